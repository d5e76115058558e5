package codec

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
)

// Encode writes what pointer points to for storage: zero fields are left out.
func (c *Codec) Encode(pointer any) (json.RawMessage, error) { return c.encode(pointer, false) }

// Publish writes for players' programs. Zero fields are written too, and a name
// loses its "#n", since which copy of a card was played hints at the rest of a hand.
// In both forms an array ends at its last element that is not zero.
func (c *Codec) Publish(pointer any) (json.RawMessage, error) { return c.encode(pointer, true) }

func (c *Codec) encode(pointer any, public bool) (json.RawMessage, error) {
	value := reflect.ValueOf(pointer).Elem()
	s, err := c.shapeOf(value.Type())
	if err != nil {
		return nil, err
	}
	e := encoder{public: public}
	tree := e.tree(s, value)
	if e.err != nil {
		return nil, e.err
	}
	return json.Marshal(tree)
}

type encoder struct {
	public bool
	err    error
}

func (e *encoder) tree(s *shape, value reflect.Value) any {
	switch s.form {
	case formBool:
		return value.Bool()
	case formInt:
		return value.Int()
	case formName:
		return e.name(s, int(value.Uint()), value)
	case formText:
		return value.Interface().(encoding.TextMarshaler)
	case formSet:
		members := []string{}
		for id := range value.Len() * 64 {
			if value.Index(id/64).Uint()>>(id%64)&1 != 0 {
				members = append(members, e.name(s, id, value))
			}
		}
		return members
	case formMap:
		object := map[string]any{}
		for key := range value.Len() {
			if entry := value.Index(key); !entry.IsZero() {
				object[e.name(s, key, value)] = e.tree(s.element, entry)
			}
		}
		return object
	case formArray:
		length := value.Len()
		for length > 0 && value.Index(length-1).IsZero() {
			length--
		}
		elements := make([]any, length)
		for i := range elements {
			elements[i] = e.tree(s.element, value.Index(i))
		}
		return elements
	}
	object := map[string]any{}
	for i, inner := range s.fields {
		if field := value.Field(i); !field.IsZero() || e.public && inner.form != formText {
			object[s.names[i]] = e.tree(inner, field)
		}
	}
	return object
}

func (e *encoder) name(s *shape, index int, in reflect.Value) string {
	if index >= len(s.names) || s.names[index] == "" {
		e.err = fmt.Errorf("%d has no name in %v", index, in.Type())
		return ""
	}
	if e.public {
		name, _, _ := strings.Cut(s.names[index], "#")
		return name
	}
	return s.names[index]
}
