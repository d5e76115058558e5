package codec

import (
	"bytes"
	"encoding"
	"encoding/json"
	"fmt"
	"math/bits"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Encode writes what pointer points to for storage: zero fields are left out.
func (c *Codec) Encode(pointer any) (json.RawMessage, error) { return c.encode(pointer, false) }

// Publish writes for players' programs. Zero fields are written too, and a name
// loses its "#n", since which copy of a card was played hints at the rest of a hand.
// In both forms an array ends at its last element that is not zero.
func (c *Codec) Publish(pointer any) (json.RawMessage, error) { return c.encode(pointer, true) }

// spelling is a shape's names as JSON.
type spelling struct {
	quoted []string
	// sorted lists the indices by name, as an object's keys go. Of equal names the last comes first.
	sorted []int
}

func spell(names []string, public bool) spelling {
	names = slices.Clone(names)
	s := spelling{quoted: make([]string, len(names))}
	for i, name := range slices.Backward(names) {
		if public {
			names[i], _, _ = strings.Cut(name, "#")
		}
		if name != "" {
			quoted, _ := json.Marshal(names[i]) // strings always encode
			s.quoted[i] = string(quoted)
		}
		s.sorted = append(s.sorted, i)
	}
	slices.SortStableFunc(s.sorted, func(a, b int) int { return strings.Compare(names[a], names[b]) })
	return s
}

// encoder writes straight to its text, because every move encodes a view, its options and its events.
type encoder struct {
	text   []byte
	public bool
	err    error
}

var encoders = sync.Pool{New: func() any { return new(encoder) }}

func (c *Codec) encode(pointer any, public bool) (json.RawMessage, error) {
	value := reflect.ValueOf(pointer).Elem()
	s, err := c.shapeOf(value.Type())
	if err != nil {
		return nil, err
	}
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	*e = encoder{text: e.text[:0], public: public}
	if e.write(s, value); e.err != nil {
		return nil, e.err
	}
	return bytes.Clone(e.text), nil
}

func (e *encoder) write(s *shape, value reflect.Value) {
	switch s.form {
	case formBool:
		e.text = strconv.AppendBool(e.text, value.Bool())
	case formInt:
		e.text = strconv.AppendInt(e.text, value.Int(), 10)
	case formName:
		e.name(s, int(value.Uint()), value)
	case formText:
		text, err := json.Marshal(value.Interface().(encoding.TextMarshaler))
		if e.text = append(e.text, text...); err != nil {
			e.err = err
		}
	case formSet:
		e.writeSet(s, value)
	case formMap:
		e.writeMap(s, value)
	case formArray:
		e.writeArray(s, value)
	case formStruct:
		e.writeStruct(s, value)
	}
}

func (e *encoder) writeSet(s *shape, value reflect.Value) {
	e.put('[')
	for i := range value.Len() {
		for word := value.Index(i).Uint(); word != 0; word &= word - 1 {
			e.name(s, i*64+bits.TrailingZeros64(word), value)
			e.put(',')
		}
	}
	e.end(']')
}

func (e *encoder) writeMap(s *shape, value reflect.Value) {
	e.put('{')
	length, names, written := usedLength(value), e.spelling(s), ""
	if length > len(s.names) {
		e.name(s, length-1, value) // to fail
	}
	for _, key := range names.sorted {
		if key >= length || value.Index(key).IsZero() || written != "" && names.quoted[key] == written {
			continue
		}
		written = names.quoted[key]
		e.member(s, key, value, s.element, value.Index(key))
	}
	e.end('}')
}

func (e *encoder) writeArray(s *shape, value reflect.Value) {
	e.put('[')
	for i := range usedLength(value) {
		e.write(s.element, value.Index(i))
		e.put(',')
	}
	e.end(']')
}

func (e *encoder) writeStruct(s *shape, value reflect.Value) {
	e.put('{')
	for _, i := range s.stored.sorted {
		if field := value.Field(i); e.public && s.fields[i].form != formText || !field.IsZero() {
			e.member(s, i, value, s.fields[i], field)
		}
	}
	e.end('}')
}

// usedLength is an array's length without the zeros at its end.
func usedLength(array reflect.Value) int {
	if array.IsZero() {
		return 0
	}
	length := array.Len()
	for array.Index(length - 1).IsZero() {
		length--
	}
	return length
}

func (e *encoder) member(of *shape, key int, in reflect.Value, s *shape, value reflect.Value) {
	e.name(of, key, in)
	e.put(':')
	e.write(s, value)
	e.put(',')
}

func (e *encoder) put(char byte) { e.text = append(e.text, char) }

// end closes a list or an object, in place of any last comma.
func (e *encoder) end(bracket byte) {
	if last := len(e.text) - 1; e.text[last] == ',' {
		e.text = e.text[:last]
	}
	e.put(bracket)
}

func (e *encoder) spelling(s *shape) *spelling {
	if e.public {
		return &s.public
	}
	return &s.stored
}

func (e *encoder) name(s *shape, index int, in reflect.Value) {
	quoted := e.spelling(s).quoted
	if index >= len(quoted) || quoted[index] == "" {
		e.err = fmt.Errorf("%d has no name in %v", index, in.Type())
		return
	}
	e.text = append(e.text, quoted[index]...)
}
