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

// packText is the schema of the one body that is not JSON.
const (
	packText = "PackText"
	yamlType = "application/yaml"
)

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
			"responses":       refusalResponses(),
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
		ruleset, err := game.Load(game.Content, setup)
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
	if strings.Contains(r.path, "{pack}") {
		add("pack", "path", "string", "The pack's id.")
	}
	if r.body == packText {
		add("file", "query", "string", "The file's name, for messages and for a pack that has no name.")
		add("over", "query", "string", "The ids of packs that this one builds on, joined by commas.")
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
	responses := object{strconv.Itoa(r.status): success}
	if r.answer == "Table" && r.body != "" && r.body != "Join" {
		add("Prefer", "header", "string", "return=minimal asks for 204 in place of the table.")
		responses[strconv.Itoa(http.StatusNoContent)] = object{"description": "Done, for a caller who sent Prefer: return=minimal."}
	}
	for _, status := range r.refusals() {
		responses[strconv.Itoa(status)] = object{"$ref": "#/components/responses/" + strconv.Itoa(status)}
	}
	id := strings.ToLower(r.method) + strings.NewReplacer("/", "-", ".", "-", "{", "", "}", "").Replace(r.path)
	operation := object{"operationId": id, "summary": r.summary, "parameters": parameters, "responses": responses}
	if r.body != "" {
		kind := "application/json"
		if r.body == packText {
			kind = yamlType
		}
		operation["requestBody"] = object{"required": true, "content": carrying(kind, r.body)}
	}
	return operation
}

// refusals lists the statuses with which a route can refuse.
func (r route) refusals() []int {
	listed := []int{http.StatusForbidden, http.StatusTooManyRequests, http.StatusInternalServerError, http.StatusServiceUnavailable}
	if r.body != "" {
		listed = append(listed, http.StatusBadRequest, http.StatusRequestTimeout, http.StatusRequestEntityTooLarge, http.StatusUnprocessableEntity)
	}
	if strings.Contains(r.path, "{id}") {
		listed = append(listed, http.StatusBadRequest, http.StatusUnauthorized, http.StatusNotFound)
		if r.method != http.MethodGet || r.answer == "Step" || r.answer == "Chances" {
			listed = append(listed, http.StatusConflict, http.StatusUnprocessableEntity)
		}
	}
	return append(listed, otherRefusals[r.method+" "+r.path]...)
}

// otherRefusals holds those that do not follow from a route's form.
var otherRefusals = map[string][]int{
	"GET /tables":              {http.StatusUnauthorized},
	"GET /tables/{id}/remains": {http.StatusConflict},
	"GET /boxes/{name}":        {http.StatusUnprocessableEntity},
	"POST /packs":              {http.StatusUnauthorized, http.StatusConflict},
	"GET /packs/{pack}":        {http.StatusNotFound},
	"DELETE /packs/{pack}":     {http.StatusUnauthorized, http.StatusNotFound},
}

func refusalResponses() object {
	responses := object{}
	for status, meaning := range map[int]string{
		http.StatusBadRequest:            "The body or a parameter cannot be read.",
		http.StatusUnauthorized:          "The token is missing or unknown.",
		http.StatusForbidden:             "It is not this caller's to do, or the request names another host or comes from another site's page.",
		http.StatusNotFound:              "What the request names does not exist.",
		http.StatusRequestTimeout:        "The body came too slowly.",
		http.StatusConflict:              "It is too late or too early for this.",
		http.StatusRequestEntityTooLarge: "The body is over its limit.",
		http.StatusUnprocessableEntity:   "It can be read, and is not allowed.",
		http.StatusTooManyRequests:       "The caller's address is over a limit.",
		http.StatusInternalServerError:   "A table is damaged, or Lair has a fault.",
		http.StatusServiceUnavailable:    "The database is failing, or the server is full.",
	} {
		response := object{"description": meaning, "content": carrying(problemType, "Problem")}
		if invitesRetry(status) {
			response["headers"] = object{"Retry-After": object{"description": "Seconds to wait.", "required": true, "schema": object{"type": "integer"}}}
		}
		responses[strconv.Itoa(status)] = response
	}
	return responses
}
