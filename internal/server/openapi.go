package server

import (
	_ "embed"
	"net/http"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/lair/lair/internal/engine"
)

//go:embed schemas.yaml
var schemasYAML []byte

type object = map[string]any

func reference(schema string) object { return object{"$ref": "#/components/schemas/" + schema} }

func carrying(kind, schema string) object { return object{kind: object{"schema": reference(schema)}} }

// openAPI is made from the routes themselves, so that it cannot miss one.
func (s *server) openAPI(w http.ResponseWriter, _ *http.Request) error {
	schemas, err := s.schemas()
	if err != nil {
		return err
	}
	paths := map[string]object{}
	for _, route := range s.routes() {
		if paths[route.path] == nil {
			paths[route.path] = object{}
		}
		paths[route.path][strings.ToLower(route.method)] = route.operation()
	}
	return writeJSON(w, http.StatusOK, object{
		"openapi":  "3.1.0",
		"info":     object{"title": "Lair", "version": "1"},
		"servers":  []object{{"url": apiRoot}},
		"security": []object{{"token": []string{}}, {}},
		"paths":    paths,
		"components": object{
			"schemas":         schemas,
			"securitySchemes": object{"token": object{"type": "http", "scheme": "bearer"}},
		},
	})
}

func (s *server) schemas() (schemas object, err error) {
	if err := yaml.Unmarshal(schemasYAML, &schemas); err != nil {
		return nil, err
	}
	choices := map[string][]object{}
	for _, game := range s.tables.Games() {
		setup, err := game.Resolve(engine.Setup{Players: usualPlayers(game)})
		if err != nil {
			return nil, err
		}
		content := game.Content
		if game.Guide != nil && game.Guide.Content != nil { // a guided game's views name its own scenario
			content = game.Guide.Content(content)
		}
		ruleset, err := game.Load(content, setup)
		if err != nil {
			return nil, err
		}
		for part, schema := range ruleset.Schemas() {
			schemas[game.ID+"."+part] = schema
			choices[part] = append(choices[part], reference(game.ID+"."+part))
		}
	}
	for name, part := range map[string]string{"View": "view", "Event": "event", "Detail": "option"} {
		schemas[name] = object{"anyOf": choices[part]}
	}
	return schemas, nil
}

func (r route) operation() object {
	parameters := []object{}
	add := func(name, in, kind, description string) {
		parameters = append(parameters, object{"name": name, "in": in, "required": in == "path", "schema": object{"type": kind}, "description": description})
	}
	if strings.Contains(r.path, "{id}") {
		add("id", "path", "string", "The table.")
		add("seat", "query", "integer", "Which of the token's seats to act as.")
	}
	if strings.Contains(r.path, "{name}") {
		add("name", "path", "string", "The box.")
	}
	if strings.Contains(r.path, "{n}") {
		add("n", "path", "integer", "The seat, from 0.")
	}
	if r.method == http.MethodGet && r.answer == "Table" {
		add("after", "query", "integer", "Wait up to 25 seconds for a version after this one.")
	}
	if r.answer == "Chat" {
		add("after", "query", "integer", "Give only the messages after this number.")
	}
	if r.answer == "Step" {
		add("move", "query", "integer", "The move to go to. 0, the default, is the start.")
		add("as", "query", "string", "A seat's number, or spectator. The default is the caller's own view.")
	}
	success := object{"description": http.StatusText(r.status)}
	if r.answer != "" {
		success["content"] = carrying("application/json", r.answer)
	}
	operation := object{"summary": r.summary, "parameters": parameters, "responses": object{
		strconv.Itoa(r.status): success,
		"default":              object{"description": "A refusal.", "content": carrying("application/problem+json", "Problem")},
	}}
	if r.body != "" {
		operation["requestBody"] = object{"required": true, "content": carrying("application/json", r.body)}
	}
	return operation
}
