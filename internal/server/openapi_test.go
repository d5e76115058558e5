package server

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// succeeded holds each operation that some test has seen succeed as openapi.json says.
var succeeded sync.Map

// TestMain fails a whole run that leaves an operation unchecked.
func TestMain(m *testing.M) {
	code := m.Run()
	whole := !slices.ContainsFunc([]string{"test.run", "test.skip", "test.list"}, func(name string) bool { return flag.Lookup(name).Value.String() != "" })
	whole = whole && code == 0
	for _, route := range new(server).routes() {
		if _, seen := succeeded.Load(route.method + " " + route.path); whole && !seen {
			code = 1
			fmt.Printf("FAIL: no test checks a success of %s %s against openapi.json\n", route.method, route.path)
		}
	}
	os.Exit(code)
}

// description is a server's openapi.json.
type description struct {
	paths   object
	router  *http.ServeMux
	mutex   sync.Mutex
	schemas *jsonschema.Compiler
}

func describe(c *client) *description {
	answer := httptest.NewRecorder()
	c.must(c.server.openAPI(answer, nil))
	whole, err := jsonschema.UnmarshalJSON(answer.Body)
	c.must(err)
	d := &description{paths: whole.(object)["paths"].(object), router: http.NewServeMux(), schemas: jsonschema.NewCompiler()}
	c.must(d.schemas.AddResource("openapi.json", whole))
	for _, operation := range d.operations() {
		d.router.Handle(strings.Replace(operation, " ", " "+apiRoot, 1), http.NotFoundHandler())
	}
	return d
}

// operations lists such as "GET /tables/{id}".
func (d *description) operations() (listed []string) {
	for path, methods := range d.paths {
		for method := range methods.(object) {
			listed = append(listed, strings.ToUpper(method)+" "+path)
		}
	}
	return listed
}

func (d *description) operation(name string) (operation object, location string) {
	method, path, _ := strings.Cut(name, " ")
	method = strings.ToLower(method)
	return d.paths[path].(object)[method].(object), "#/paths/" + strings.NewReplacer("/", "~1", "{", "%7B", "}", "%7D").Replace(path) + "/" + method
}

// check wants an answer's status, type and body to be those described for its operation.
func (d *description) check(response *http.Response, text string) error {
	location := "#/components/responses/404"
	_, pattern := d.router.Handler(&http.Request{Method: response.Request.Method, URL: response.Request.URL})
	name, status := strings.Replace(pattern, apiRoot, "", 1), strconv.Itoa(response.StatusCode)
	if pattern != "" {
		operation, at := d.operation(name)
		described, ok := operation["responses"].(object)[status].(object)
		if !ok {
			return fmt.Errorf("%s answers %s, which openapi.json does not list: %.200s", name, status, text)
		}
		if location, ok = described["$ref"].(string); !ok {
			location = at + "/responses/" + status
		}
	}
	if wait, _ := strconv.Atoi(response.Header.Get("Retry-After")); invitesRetry(response.StatusCode) && wait < 1 {
		return fmt.Errorf("%s answers %s with no Retry-After", name, status)
	}
	if response.StatusCode != http.StatusNoContent {
		if err := d.validate(location+"/content/"+strings.ReplaceAll(response.Header.Get("Content-Type"), "/", "~1")+"/schema", text); err != nil {
			return fmt.Errorf("%s answers %s: %w", name, status, err)
		}
	}
	if response.StatusCode < http.StatusBadRequest {
		succeeded.Store(name, true)
	}
	return nil
}

func (d *description) validate(location, text string) error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	schema, unknown := d.schemas.Compile("openapi.json" + location)
	value, unreadable := jsonschema.UnmarshalJSON(strings.NewReader(text))
	if err := errors.Join(unknown, unreadable); err != nil {
		return err
	}
	return schema.Validate(value)
}

func TestTheDescriptionIsComplete(t *testing.T) {
	c := serve(t)
	served := parse[struct{ Paths object }](c, c.call(200, "GET /openapi.json", "", ""))
	if len(served.Paths) != len(c.description.paths) {
		t.Errorf("it serves %v", slices.Collect(maps.Keys(served.Paths)))
	}
	for _, name := range c.description.operations() {
		operation, location := c.description.operation(name)
		for _, wanted := range wildcard.FindAllString(name, -1) {
			if !slices.ContainsFunc(operation["parameters"].([]any), func(p any) bool { return p.(object)["name"] == strings.Trim(wanted, "{}") }) {
				t.Errorf("%s does not describe %s", name, wanted)
			}
		}
		if body, ok := operation["requestBody"].(object); ok {
			for kind := range body["content"].(object) {
				_, err := c.description.schemas.Compile("openapi.json" + location + "/requestBody/content/" + strings.ReplaceAll(kind, "/", "~1") + "/schema")
				c.must(err)
			}
		}
	}
}

func TestTheDescriptionCatchesAWrongAnswer(t *testing.T) {
	c := serve(t)
	for status, text := range map[int]string{200: `{"id":1}`, 418: `{}`, 404: `{"status":404,"detail":"as plain JSON"}`} {
		answer := &http.Response{
			StatusCode: status, Header: http.Header{"Content-Type": {"application/json"}}, Request: httptest.NewRequest(http.MethodGet, apiRoot+"/tables/x", nil),
		}
		if c.description.check(answer, text) == nil {
			t.Errorf("%d %s passes", status, text)
		}
	}
}

// The client checks each of these answers against the description.
func TestEveryOperationRefusesAsDescribed(t *testing.T) {
	c := serve(t, behindProxy(), allowing(requestBudget, 400))
	m := c.create(twoPeople)
	every := func(want int, applies func(name string, operation object) bool, id, body string, header http.Header) {
		t.Helper()
		for _, name := range c.description.operations() {
			if operation, _ := c.description.operation(name); applies(name, operation) {
				method, path, _ := strings.Cut(wildcard.ReplaceAllString(strings.Replace(name, "{id}", id, 1), "0"), " ")
				if got, text := c.send(method, apiRoot+path, body, header); got.status != want {
					t.Errorf("%s answers %d, want %d: %s", name, got.status, want, text)
				}
			}
		}
	}
	always := func(string, object) bool { return true }
	writes := func(name string, _ object) bool { return !strings.HasPrefix(name, "GET") }
	atTable := func(name string, _ object) bool { return strings.Contains(name, "{id}") }
	withBody := func(name string, operation object) bool {
		return operation["requestBody"] != nil && atTable(name, nil) && !strings.HasSuffix(name, "play-on") // which wants a finished game first
	}
	byToken := func(name string, _ object) bool {
		return atTable(name, nil) && !strings.HasSuffix(name, "/join") && !strings.HasSuffix(name, "/links")
	}
	every(403, always, m.ID, "", http.Header{"Host": {"elsewhere.example"}})
	every(403, writes, m.ID, "", http.Header{"Origin": {"http://elsewhere.example"}})
	every(404, atTable, "none", "{}", bearer(m.HostToken))
	every(401, byToken, m.ID, "{}", bearer("unknown"))
	every(400, withBody, m.ID, "{", bearer(m.Seats[0].Token))
	every(413, withBody, m.ID, strings.Repeat(" ", largestBody+1), bearer(m.Seats[0].Token))
	c.server.limits.accountOf(parseAddress(stranger)).adjust(requestBudget, -400)
	every(429, always, m.ID, "", from(stranger))
	c.db.Close()
	every(503, atTable, "unloaded", "{}", bearer(m.HostToken))
}

func TestAChangeCanBeAnsweredWithNothing(t *testing.T) {
	c := serve(t)
	m := c.create(twoPeople)
	header := bearer(m.Seats[0].Token)
	header.Set("Prefer", "return=minimal")
	if got, _ := c.send("PUT", apiRoot+m.path()+"/seats/0/ties", `{"ties":"settle"}`, header); got.status != http.StatusNoContent {
		t.Errorf("the status is %d", got.status)
	}
}
