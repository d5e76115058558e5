package pack

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"

	"github.com/lair/lair/internal/content"
)

type object = map[string]any

// Schema is the JSON Schema of a game's packs. It wants names in the letter case that the game writes.
func Schema(game Target) []byte {
	s := schemer{defs: object{}, names: map[reflect.Type]string{}}
	properties := s.properties(game.shape())
	for _, member := range headerShape.Members {
		properties[member.Name] = described(s.of(member.Shape), member.Doc)
	}
	maps.Copy(properties["game"].(object), object{"enum": []string{game.ID, game.Alias}})
	maps.Copy(properties["format"].(object), object{"minimum": 1, "maximum": Format})
	text, err := json.MarshalIndent(object{
		"$schema": "http://json-schema.org/draft-07/schema#", "title": "A Lair pack for " + game.Name,
		"type": "object", "properties": properties, "additionalProperties": false, "definitions": s.defs,
	}, "", " ")
	if err != nil {
		panic(err) // a type's Schema method gave something that is not JSON
	}
	return append(text, '\n')
}

type schemer struct {
	defs  object
	names map[reflect.Type]string
}

func described(schema object, doc string) object {
	if doc != "" {
		schema["description"] = doc
	}
	return schema
}

func anyOf(schemas ...object) object { return object{"anyOf": schemas} }

func orNull(schema object) object { return anyOf(schema, object{"type": "null"}) }

var typeArguments = regexp.MustCompile(`\[.*\.|\]`)

// define gives a reference to a named type's schema, which it makes once.
func (s schemer) define(t reflect.Type, build func() object) object {
	name, known := s.names[t]
	if !known {
		if name = typeArguments.ReplaceAllString(t.Name(), ""); name == "" {
			return build()
		}
		if s.defs[name] != nil {
			name = fmt.Sprint(name, len(s.defs))
		}
		s.names[t], s.defs[name] = name, true
		s.defs[name] = build()
	}
	return object{"$ref": "#/definitions/" + name}
}

func (s schemer) of(shape *content.Shape) object {
	sample := reflect.New(shape.Type).Interface()
	switch shape.Form {
	case content.Custom:
		if own, ok := sample.(interface{ Schema() map[string]any }); ok {
			return s.define(shape.Type, own.Schema)
		}
	case content.Named:
		return s.define(shape.Type, func() object { return enumeration(shape, sample) })
	case content.Referring:
		return object{"type": []string{"string", "integer"}, "description": "An id from " + shape.Lists + "."}
	case content.Integer:
		least, most := shape.Range()
		return object{"type": "integer", "minimum": least, "maximum": most}
	case content.Truth:
		return object{"type": "boolean"}
	case content.Text:
		return object{"type": []string{"string", "number"}}
	case content.Sequence:
		return s.sequence(shape)
	case content.Dictionary:
		schema := object{"type": "object", "properties": directives(object{}), "additionalProperties": orNull(s.of(shape.Elem))}
		if shape.Key.Form == content.Named {
			for _, name := range shape.Key.Names {
				schema["properties"].(object)[name] = schema["additionalProperties"]
			}
			schema["additionalProperties"] = false
		}
		return schema
	case content.Record:
		return s.define(shape.Type, func() object {
			return object{"type": "object", "properties": directives(s.properties(shape)), "additionalProperties": false}
		})
	}
	return object{}
}

func enumeration(shape *content.Shape, sample any) object {
	var schema struct{ names, docs []string }
	var docs []string
	if documented, ok := sample.(interface{ Docs() []string }); ok {
		docs = documented.Docs()
	}
	for i, name := range shape.Names {
		if name != "" && !slices.Contains(schema.names, name) {
			if schema.names = append(schema.names, name); i < len(docs) {
				schema.docs = append(schema.docs, docs[i])
			}
		}
	}
	if schema.docs == nil {
		return object{"enum": schema.names}
	}
	return object{"enum": schema.names, "enumDescriptions": schema.docs} // editors show these beside each completion
}

func (s schemer) properties(shape *content.Shape) object {
	properties := object{}
	for _, member := range shape.Members {
		properties[member.Name] = described(orNull(s.of(member.Shape)), member.Doc)
		if member.Most != "" {
			narrow(properties[member.Name], json.Number(cmp.Or(member.Least, "0")), json.Number(member.Most))
		}
	}
	return properties
}

// narrow sets the range of each number that a member's schema holds.
func narrow(schema any, least, most json.Number) {
	switch schema := schema.(type) {
	case []object:
		for _, part := range schema {
			narrow(part, least, most)
		}
	case object:
		if schema["type"] == "integer" {
			schema["minimum"], schema["maximum"] = least, most
		}
		for _, part := range schema {
			narrow(part, least, most)
		}
	}
}

func directives(properties object) object {
	for key, doc := range map[string]string{replaceKey: "Start from nothing, and not from what the game has.", removeKey: "Take this out of the game."} {
		directive := object{"type": "boolean", "description": doc}
		if own, taken := properties[key].(object); taken {
			directive = anyOf(own, directive)
		}
		properties[key] = directive
	}
	return properties
}

func (s schemer) sequence(shape *content.Shape) object {
	entry := s.of(shape.Elem)
	list := object{"type": "array", "items": entry}
	if shape.Type.Kind() == reflect.Array {
		list["minItems"], list["maxItems"] = shape.Type.Len(), shape.Type.Len()
	}
	name := object{"type": []string{"string", "integer"}}
	edits := object{"type": "object", "additionalProperties": orNull(entry), "properties": object{
		addKey:     anyOf(object{"type": "array", "items": entry}, entry),
		replaceKey: list,
		removeKey:  anyOf(object{"type": "array", "items": name}, name),
	}}
	if shape.Elem.Member("id") == nil {
		edits["propertyNames"] = object{"pattern": "^([1-9][0-9]*|add|remove|replace)$"}
	}
	return anyOf(list, edits)
}
