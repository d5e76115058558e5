package content

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/lair/lair/internal/names"
)

// Enum is an integer that content spells by name. It may also have Noun() string, for messages, and
// Docs() []string, with a description for each name.
type Enum interface{ Names() []string }

// Reference is an integer that content spells as the id of an entry in a list. Its value is that entry's place, from 1.
type Reference interface{ RefersTo() (noun, list string) }

// Reader is a type with a syntax of its own. It may also have Schema() map[string]any.
type Reader interface{ ReadContent(Value) error }

// Form is how a Go type is written.
type Form uint8

// The forms. Untyped takes anything, and is the form of an interface.
const (
	Untyped Form = iota
	Custom
	Named
	Referring
	Integer
	Truth
	Text
	Sequence
	Dictionary
	Record
)

// Shape is what content may say for a Go type. Decoding, packs and schemas all follow it.
type Shape struct {
	Type reflect.Type // never a pointer
	Form Form
	// Noun and Names describe an Enum, and Noun and Lists a Reference.
	Noun, Lists string
	Names       []string
	Key, Elem   *Shape
	Members     []Member
}

// Member is a struct's field that has a yaml tag.
type Member struct {
	*Shape
	Name string
	// Doc is the doc tag. Ref is the ref tag: the lists, joined by commas, whose ids the field's strings are.
	Doc, Ref string
	// Whole is set by the tag pack:"whole". The tag text:"lines" keeps a text's line breaks, and text:"name" folds its letter case.
	Whole, Lines, Folded bool
	// Least and Most are the min and max tags, which tell a schema the range that the game checks.
	Least, Most string
	index       []int
}

// Member finds a record's member in any letter case, or gives nil.
func (s *Shape) Member(key string) *Member {
	if i := slices.IndexFunc(s.Members, func(m Member) bool { return m.Name == key }); i >= 0 {
		return &s.Members[i]
	}
	if folded := names.Fold(key); folded != key {
		return s.Member(folded)
	}
	return nil
}

// Keys lists a record's members.
func (s *Shape) Keys() []string { return names.Of(s.Members, func(m Member) string { return m.Name }) }

var (
	shapesLock sync.Mutex
	shapes     = map[reflect.Type]*Shape{}
	wordStart  = regexp.MustCompile(`\B[A-Z]`)
)

// ShapeOf describes a type, or the type that it points to.
func ShapeOf(t reflect.Type) *Shape {
	shapesLock.Lock()
	defer shapesLock.Unlock()
	return shapeOf(t)
}

func shapeOf(t reflect.Type) *Shape {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if known := shapes[t]; known != nil {
		return known
	}
	s, sample := &Shape{Type: t}, reflect.New(t)
	shapes[t] = s
	_, isReader := sample.Interface().(Reader)
	switch kind := t.Kind(); {
	case isReader:
		s.Form = Custom
	case sample.Elem().CanInt() || sample.Elem().CanUint():
		s.describeInteger(sample.Interface())
	case kind == reflect.Bool:
		s.Form = Truth
	case kind == reflect.String:
		s.Form = Text
	case kind == reflect.Slice || kind == reflect.Array:
		s.Form, s.Elem = Sequence, shapeOf(t.Elem())
	case kind == reflect.Map:
		s.Form, s.Key, s.Elem = Dictionary, shapeOf(t.Key()), shapeOf(t.Elem())
	case kind == reflect.Struct:
		s.Form, s.Members = Record, membersOf(t, nil)
	}
	return s
}

func (s *Shape) describeInteger(sample any) {
	switch sample := sample.(type) {
	case Reference:
		s.Form = Referring
		s.Noun, s.Lists = sample.RefersTo()
	case Enum:
		s.Form, s.Names, s.Noun = Named, sample.Names(), strings.ToLower(wordStart.ReplaceAllString(s.Type.Name(), " $0"))
		if named, ok := sample.(interface{ Noun() string }); ok {
			s.Noun = named.Noun()
		}
	default:
		s.Form = Integer
	}
}

func membersOf(t reflect.Type, outer []int) (members []Member) {
	for field := range t.Fields() {
		index := slices.Concat(outer, field.Index)
		switch name, options, _ := strings.Cut(field.Tag.Get("yaml"), ","); {
		case options == "inline":
			members = append(members, membersOf(field.Type, index)...)
		case name != "" && name != "-":
			members = append(members, Member{
				Shape: shapeOf(field.Type), Name: name, Doc: field.Tag.Get("doc"), Ref: field.Tag.Get("ref"),
				Whole: field.Tag.Get("pack") == "whole", Lines: field.Tag.Get("text") == "lines", Folded: field.Tag.Get("text") == "name",
				Least: field.Tag.Get("min"), Most: field.Tag.Get("max"), index: index,
			})
		}
	}
	return members
}

// Range gives the least and the most that an Integer holds, within 32 bits so that every machine agrees.
func (s *Shape) Range() (least, most int) {
	bits := min(s.Type.Bits(), 32)
	if reflect.Zero(s.Type).CanUint() {
		return 0, 1<<min(bits, 31) - 1
	}
	return -1 << (bits - 1), 1<<(bits-1) - 1
}
