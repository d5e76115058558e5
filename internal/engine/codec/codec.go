// Package codec writes flat game values as JSON, by field name and content id,
// and reads them back without losing anything silently.
package codec

import (
	"encoding"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"unicode"
)

// Codec knows the names of one content's ids. Enums name themselves, with a
// Names method. Once its names are set, it may be shared between goroutines.
type Codec struct {
	names  map[reflect.Type][]string
	shapes sync.Map // reflect.Type to *shape
}

// Name gives the values of T their names. An empty name marks an unused value.
func Name[T ~uint8](c *Codec, names []string) {
	if c.names == nil {
		c.names = map[reflect.Type][]string{}
	}
	c.names[reflect.TypeFor[T]()] = names
}

type form uint8

const (
	formBool form = iota
	formInt
	formName
	formText
	formStruct
	formArray
	formSet
	formMap
)

// shape is how one type is written.
type shape struct {
	form    form
	names   []string       // of values, members, keys or fields
	indices map[string]int // the reverse of names
	element *shape
	fields  []*shape
	length  int
	// ofContent marks names that are content ids, which packs may change.
	ofContent bool
	// stored and public are the names as each form writes them.
	stored, public spelling
}

func (c *Codec) shapeOf(t reflect.Type) (*shape, error) {
	if known, ok := c.shapes.Load(t); ok {
		return known.(*shape), nil
	}
	s, err := c.newShape(t)
	if err != nil {
		return nil, err
	}
	s.indices = map[string]int{}
	for i, name := range s.names {
		if name != "" {
			s.indices[name] = i
		}
	}
	s.stored, s.public = spell(s.names, false), spell(s.names, true)
	c.shapes.Store(t, s)
	return s, nil
}

func (c *Codec) newShape(t reflect.Type) (*shape, error) {
	switch value := reflect.New(t).Interface().(type) {
	case encoding.TextUnmarshaler:
		return &shape{form: formText}, nil
	case interface{ MemberKind() any }:
		return c.named(formSet, reflect.TypeOf(value.MemberKind()))
	case interface{ KeyKind() any }:
		s, err := c.named(formMap, reflect.TypeOf(value.KeyKind()))
		if err != nil {
			return nil, err
		}
		s.element, err = c.shapeOf(t.Elem())
		return s, err
	}
	switch t.Kind() {
	case reflect.Bool:
		return &shape{form: formBool}, nil
	case reflect.Int8, reflect.Int16, reflect.Int32:
		return &shape{form: formInt}, nil
	case reflect.Uint8:
		return c.named(formName, t)
	case reflect.Array:
		element, err := c.shapeOf(t.Elem())
		return &shape{form: formArray, element: element, length: t.Len()}, err
	case reflect.Struct:
		return c.structShape(t)
	}
	return nil, fmt.Errorf("%v is not flat: use bools, int8 to int32, named uint8s, arrays and structs", t)
}

func (c *Codec) structShape(t reflect.Type) (*shape, error) {
	s := &shape{form: formStruct}
	for field := range t.Fields() {
		if !field.IsExported() {
			return nil, fmt.Errorf("%v.%s is unexported, so it would be lost", t, field.Name)
		}
		inner, err := c.shapeOf(field.Type)
		if err != nil {
			return nil, fmt.Errorf("%v.%s: %w", t, field.Name, err)
		}
		s.names, s.fields = append(s.names, snakeCase(field.Name)), append(s.fields, inner)
	}
	return s, nil
}

// named is a shape that is written with the names of t's values.
func (c *Codec) named(form form, t reflect.Type) (*shape, error) {
	if names, ok := c.names[t]; ok {
		return &shape{form: form, names: names, ofContent: true}, nil
	}
	if enum, ok := reflect.Zero(t).Interface().(interface{ Names() []string }); ok {
		return &shape{form: form, names: enum.Names()}, nil
	}
	return nil, fmt.Errorf("the values of %v have no names", t)
}

func snakeCase(name string) string {
	var snake strings.Builder
	for i, letter := range name {
		if i > 0 && unicode.IsUpper(letter) && !unicode.IsUpper(rune(name[i-1])) {
			snake.WriteByte('_')
		}
		snake.WriteRune(unicode.ToLower(letter))
	}
	return snake.String()
}
