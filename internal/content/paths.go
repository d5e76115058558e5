package content

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/lair/lair/internal/names"
)

// Number is a whole number in a document. Its path joins the keys that lead to it with
// dots, and names a list's entry by its id, or else by its place from 1: rooms.dark-altar.damage.
type Number struct {
	Path  string
	Value int
	// Omitted marks a key that this entry leaves to its default and others in its list set. It has no Value.
	Omitted bool

	// The text at this place, of that width, gives way to before, the new value and after.
	line, column, width int
	before, after       string
}

// Numbers lists a document's numbers.
func Numbers(text []byte) ([]Number, error) {
	file, err := parser.ParseBytes(text, 0)
	if err != nil {
		return nil, errors.New(yaml.FormatError(err, false, false))
	}
	var numbers []Number
	for _, document := range file.Docs {
		numbers = appendNumbers(numbers, "", document.Body)
	}
	return numbers, nil
}

func appendNumbers(numbers []Number, path string, node ast.Node) []Number {
	switch node := node.(type) {
	case *ast.IntegerNode:
		if value, err := strconv.Atoi(node.Token.Value); err == nil {
			at := node.Token.Position
			numbers = append(numbers, Number{Path: path, Value: value, line: at.Line, column: at.Column, width: len(node.Token.Value)})
		}
	case *ast.MappingNode:
		for _, field := range node.Values {
			if key := keyOf(field); key != "id" {
				numbers = appendNumbers(numbers, strings.TrimPrefix(path+"."+key, "."), field.Value)
			}
		}
	case *ast.SequenceNode:
		keys := numberKeys(node)
		for i, entry := range node.Values {
			name := strconv.Itoa(i + 1)
			if id := fieldOf(entry, "id"); id != nil {
				name = id.Value.GetToken().Value
			}
			numbers = appendNumbers(numbers, path+"."+name, entry)
			numbers = appendOmitted(numbers, path+"."+name, entry, keys)
		}
	}
	return numbers
}

// numberKeys lists the keys that hold a number in any entry of a list.
func numberKeys(list *ast.SequenceNode) (keys []string) {
	for _, entry := range list.Values {
		for _, field := range fields(entry) {
			if key := keyOf(field); field.Value.GetToken().Type == token.IntegerType && key != "id" && !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

func appendOmitted(numbers []Number, path string, entry ast.Node, keys []string) []Number {
	mapping, ok := entry.(*ast.MappingNode)
	if !ok || len(mapping.Values) == 0 {
		return numbers
	}
	at, after := mapping.Values[0].Key.GetToken().Position, ", "
	if !mapping.IsFlowStyle {
		after = "\n" + strings.Repeat(" ", at.Column-1)
	}
	for _, key := range keys {
		if fieldOf(entry, key) == nil {
			numbers = append(numbers, Number{Path: path + "." + key, Omitted: true, line: at.Line, column: at.Column, before: key + ": ", after: after})
		}
	}
	return numbers
}

func keyOf(field *ast.MappingValueNode) string { return field.Key.GetToken().Value }

func fieldOf(node ast.Node, key string) *ast.MappingValueNode {
	for _, field := range fields(node) {
		if keyOf(field) == key {
			return field
		}
	}
	return nil
}

// Endings lists the path and what is left of it as each leading step is dropped.
func (n Number) Endings() (endings []string) {
	for rest, more := n.Path, true; more; _, rest, more = strings.Cut(rest, ".") {
		endings = append(endings, rest)
	}
	return endings
}

// FindNumbers gives the number that has a path, or else all whose paths end in it.
func FindNumbers(numbers []Number, typed string) (found []Number) {
	for _, number := range numbers {
		switch slices.IndexFunc(number.Endings(), func(ending string) bool { return names.Same(ending, typed) }) {
		case -1:
		case 0:
			return []Number{number}
		default:
			found = append(found, number)
		}
	}
	return found
}

// Set gives a copy of the text that listed n, in which n has another value and all else is as it was.
func (n Number) Set(text []byte, value int) []byte {
	at := 0
	for range n.line - 1 {
		at += bytes.IndexByte(text[at:], '\n') + 1
	}
	for range n.column - 1 {
		_, size := utf8.DecodeRune(text[at:])
		at += size
	}
	return slices.Concat(text[:at], fmt.Append(nil, n.before, value, n.after), text[at+n.width:])
}
