package content

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"github.com/lair/lair/internal/names"
)

// Value is a part of a document that is being decoded. Its methods' errors are faults with its place.
type Value struct {
	node    *Node
	path    string
	decoder *decoder
}

// Field is a key with its value.
type Field struct{ Key, Value Value }

// Fault is an error at this value.
func (v Value) Fault(format string, args ...any) error {
	return Fault{Place: v.node.Place, Path: v.path, Message: fmt.Sprintf(format, args...)}
}

func (v Value) needs(what string) error {
	return v.Fault("needs %s, not %s", what, v.node.Described())
}

// IsList reports whether the value is a list.
func (v Value) IsList() bool { return v.node.Kind == List }

// IsMapping reports whether the value is keys and values.
func (v Value) IsMapping() bool { return v.node.Kind == Mapping }

// Word gives a single value as it is written, without quotes and outer spaces.
func (v Value) Word() (string, error) {
	if v.node.Kind != Scalar {
		return "", v.needs("one word")
	}
	v.node.Text = strings.TrimSpace(v.node.Text)
	if _, err := strconv.Atoi(v.node.Text); err == nil {
		v.node.Quoted = false
	}
	return v.node.Text, nil
}

var zeroFraction = regexp.MustCompile(`\.0+$`)

// Int gives a whole number within a range.
func (v Value) Int(least, most int) (int, error) {
	word := strings.TrimSpace(v.node.Text)
	number, err := strconv.Atoi(word)
	if err != nil {
		number, err = strconv.Atoi(zeroFraction.ReplaceAllString(word, ""))
	}
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return 0, v.needs("a whole number")
	case err != nil || number < least || number > most:
		return 0, v.Fault("%s is out of range; it holds no less than %d and no more than %d", names.Clip(word, 30), least, most)
	}
	v.node.Text, v.node.Quoted = strconv.Itoa(number), false
	return number, nil
}

// Name gives the index of the value among known names, in any letter case.
func (v Value) Name(noun string, known []string) (int, error) {
	if v.node.Kind != Scalar {
		return 0, v.Fault("the %s must be one word, not %s", noun, v.node.Described())
	}
	index, err := names.Find(noun, v.node.Text, known)
	if err != nil {
		return 0, v.Fault("%v", err)
	}
	v.node.Text, v.node.Quoted = known[index], true
	return index, nil
}

// Items gives the entries of a list.
func (v Value) Items() ([]Value, error) {
	if v.node.Kind != List && v.node.Kind != Blank {
		return nil, v.needs("a list, such as [a, b]")
	}
	items := make([]Value, len(v.node.Children))
	for i := range items {
		items[i] = v.child(i)
	}
	return items, nil
}

// Fields gives a mapping's keys and values, in order.
func (v Value) Fields() ([]Field, error) {
	if v.node.Kind != Mapping && v.node.Kind != Blank {
		return nil, v.needs("keys and values, such as {key: value}")
	}
	fields := make([]Field, len(v.node.Children))
	for i, child := range v.node.Children {
		fields[i] = Field{Key: Value{&Node{Place: child.KeyPlace, Kind: Scalar, Text: child.Key}, v.path, v.decoder}, Value: v.child(i)}
	}
	return fields, nil
}

func (v Value) child(index int) Value {
	return Value{v.node.Children[index], Below(v.path, names.Clip(v.node.Step(index), 80)), v.decoder}
}

// Decode reads the value into what a pointer points to, and gives all its faults.
func (v Value) Decode(into any) error {
	before, target := len(v.decoder.faults), reflect.ValueOf(into)
	v.decoder.read(v, target.Elem(), Member{Shape: ShapeOf(target.Type())})
	faults := append(Faults{}, v.decoder.faults[before:]...)
	v.decoder.faults = v.decoder.faults[:before]
	return faults.Err()
}
