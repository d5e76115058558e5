package codec

import (
	"bytes"
	"encoding"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// Decode replaces what pointer points to. It refuses unknown fields and names,
// numbers that overflow, and arrays that are too long.
func (c *Codec) Decode(data []byte, pointer any) error {
	value := reflect.ValueOf(pointer).Elem()
	s, err := c.shapeOf(value.Type())
	if err != nil {
		return err
	}
	var tree any
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if err := decoder.Decode(&tree); err != nil {
		return err
	}
	value.SetZero()
	return s.fill(value, tree)
}

func (s *shape) fill(value reflect.Value, tree any) error {
	switch tree := tree.(type) {
	case bool:
		if s.form == formBool {
			value.SetBool(tree)
			return nil
		}
	case json.Number:
		if number, err := tree.Int64(); s.form == formInt && err == nil && !value.OverflowInt(number) {
			value.SetInt(number)
			return nil
		}
	case string:
		if s.form == formText {
			return value.Addr().Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(tree))
		}
		if s.form == formName {
			index, err := s.indexOf(tree)
			value.SetUint(uint64(index))
			return err
		}
	case []any:
		if s.form == formSet {
			return s.fillSet(value, tree)
		}
		if s.form == formArray {
			return s.fillArray(value, tree)
		}
	case map[string]any:
		if s.form == formStruct || s.form == formMap {
			return s.fillObject(value, tree)
		}
	}
	return fmt.Errorf("%.40s does not fit %v", fmt.Sprint(tree), value.Type())
}

func (s *shape) indexOf(name any) (int, error) {
	text, _ := name.(string)
	index, ok := s.indices[text]
	if !ok {
		return 0, fmt.Errorf("unknown name %q", fmt.Sprint(name))
	}
	return index, nil
}

func (s *shape) fillSet(value reflect.Value, members []any) error {
	for _, member := range members {
		id, err := s.indexOf(member)
		if err != nil {
			return err
		}
		word := value.Index(id / 64)
		word.SetUint(word.Uint() | 1<<(id%64))
	}
	return nil
}

func (s *shape) fillArray(value reflect.Value, elements []any) error {
	if len(elements) > s.length {
		return fmt.Errorf("%d elements do not fit in %d", len(elements), s.length)
	}
	for i, element := range elements {
		if err := s.element.fill(value.Index(i), element); err != nil {
			return fmt.Errorf("%d: %w", i, err)
		}
	}
	return nil
}

func (s *shape) fillObject(value reflect.Value, object map[string]any) error {
	for _, name := range slices.Sorted(maps.Keys(object)) {
		index, err := s.indexOf(name)
		if err != nil {
			return err
		}
		if s.form == formMap {
			err = s.element.fill(value.Index(index), object[name])
		} else {
			err = s.fields[index].fill(value.Field(index), object[name])
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}
