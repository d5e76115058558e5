package content

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"

	"github.com/lair/lair/internal/names"
)

// listsKey finds, in a context, the ids of each top-level list.
type listsKey struct{}

// DecodeLinked is Decode for a document whose entries refer to each other by id, whatever their order.
func DecodeLinked(text []byte, into any) error {
	file, err := parser.ParseBytes(text, 0)
	if err == nil && (len(file.Docs) != 1 || file.Docs[0].Body == nil) {
		return errors.New("content is one YAML document")
	}
	if err == nil {
		ctx := context.WithValue(context.Background(), listsKey{}, idsByList(file.Docs[0].Body))
		err = yaml.NewDecoder(strings.NewReader(""), yaml.Strict()).DecodeFromNodeContext(ctx, file.Docs[0].Body, into)
	}
	if err != nil {
		return errors.New(yaml.FormatError(err, false, false))
	}
	return nil
}

func idsByList(document ast.Node) map[string][]string {
	lists := map[string][]string{}
	for _, list := range fields(document) {
		entries, _ := list.Value.(*ast.SequenceNode)
		for i := 0; entries != nil && i < len(entries.Values); i++ {
			id := ""
			for _, field := range fields(entries.Values[i]) {
				if field.Key.GetToken().Value == "id" {
					id = field.Value.GetToken().Value
				}
			}
			key := list.Key.GetToken().Value
			lists[key] = append(lists[key], id)
		}
	}
	return lists
}

func fields(node ast.Node) []*ast.MappingValueNode {
	if mapping, ok := node.(*ast.MappingNode); ok {
		return mapping.Values
	}
	return nil
}

// ReadID is the body of an id's UnmarshalYAML under DecodeLinked. It gives the entry's place in a list, counted from 1.
func ReadID[T ~uint8](ctx context.Context, into *T, kind, list string, node ast.Node) error {
	lists, _ := ctx.Value(listsKey{}).(map[string][]string)
	index, err := names.Find(kind, node.GetToken().Value, lists[list])
	if err != nil {
		at := node.GetToken().Position
		return fmt.Errorf("[%d:%d] %w", at.Line, at.Column, err)
	}
	*into = T(index + 1)
	return nil
}
