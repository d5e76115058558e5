package codec

import "reflect"

// Schema is a JSON Schema.
type Schema map[string]any

// Schema describes what Publish writes for pointer's type.
// It panics on a type that Publish refuses.
func (c *Codec) Schema(pointer any) Schema {
	s, err := c.shapeOf(reflect.TypeOf(pointer).Elem())
	if err != nil {
		panic(err)
	}
	return s.schema()
}

func (s *shape) schema() Schema {
	switch s.form {
	case formBool:
		return Schema{"type": "boolean"}
	case formInt:
		return Schema{"type": "integer"}
	case formText:
		return Schema{"type": "string"}
	case formName:
		return s.nameSchema()
	case formSet:
		return Schema{"type": "array", "items": s.nameSchema()}
	case formMap:
		return Schema{"type": "object", "propertyNames": s.nameSchema(), "additionalProperties": s.element.schema()}
	case formArray:
		return Schema{"type": "array", "items": s.element.schema(), "maxItems": s.length}
	}
	properties := Schema{}
	for i, field := range s.fields {
		properties[s.names[i]] = field.schema()
	}
	return Schema{"type": "object", "properties": properties, "additionalProperties": false}
}

func (s *shape) nameSchema() Schema {
	if s.ofContent {
		return Schema{"type": "string", "description": "A content id, \"none\" or \"unknown\"."}
	}
	return Schema{"type": "string", "enum": s.names}
}
