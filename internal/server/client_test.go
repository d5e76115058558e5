package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/games/gamestest"
	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/table"
)

// client talks to a real server, and checks every API answer against openapi.json.
type client struct {
	*testing.T
	url, file   string
	tables      *table.Manager
	web         *http.Client
	db          *store.Store
	server      *server
	stop        func()
	description *description
}

func serve(t *testing.T, options ...Option) *client {
	t.Helper()
	c := &client{T: t}
	c.file = filepath.Join(t.TempDir(), "lair.db")
	db, err := store.Open(t.Context(), c.file)
	c.must(err)
	c.tables = table.NewManager(db, append(games.All(), gamestest.Errand()))
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	c.must(err)
	web := New(c.tables, options...)
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error, 1)
	go func() { stopped <- web.Serve(ctx, listener) }()
	c.db, c.server, c.stop = db, web.state, sync.OnceFunc(func() {
		stop()
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(func() {
		http.DefaultClient.CloseIdleConnections() // the server would wait for one that was never used
		c.stop()
		c.tables.Close()
		db.Close()
	})
	c.url, c.description = "http://"+listener.Addr().String(), describe(c)
	return c.otherBrowser()
}

func (c *client) otherBrowser() *client {
	other := *c
	jar, _ := cookiejar.New(nil)
	other.web = &http.Client{Jar: jar}
	return &other
}

func (c *client) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

type reply struct {
	status     int
	kind, path string
	header     http.Header
}

func (c *client) send(method, path, body string, header http.Header) (reply, string) {
	c.Helper()
	request, err := http.NewRequestWithContext(c.Context(), method, c.url+path, strings.NewReader(body))
	c.must(err)
	if header != nil {
		request.Header, request.Host = header.Clone(), cmp.Or(header.Get("Host"), request.Host)
	}
	response, err := c.web.Do(request)
	c.must(err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	c.must(err)
	if strings.HasPrefix(path, apiRoot) {
		c.must(c.description.check(response, string(text)))
	}
	return reply{response.StatusCode, response.Header.Get("Content-Type"), response.Request.URL.Path, response.Header}, string(text)
}

func bearer(token string) http.Header {
	if token == "" {
		return nil
	}
	return http.Header{"Authorization": {"Bearer " + token}}
}

// call makes an API request such as "GET /games", and wants a status.
func (c *client) call(want int, request, token, body string) string {
	c.Helper()
	method, path, _ := strings.Cut(request, " ")
	got, text := c.send(method, apiRoot+path, body, bearer(token))
	if got.status != want {
		c.Fatalf("%s %.200s: status %d, want %d: %.300s", request, body, got.status, want, text)
	}
	return text
}

func (c *client) refused(status int, request, token, body, detail string) {
	c.Helper()
	if got := parse[problem](c, c.call(status, request, token, body)).Detail; !strings.Contains(got, detail) {
		c.Errorf("%s %.200s: %q, want %q", request, body, got, detail)
	}
}

func parse[T any](c *client, text string) (value T) {
	c.Helper()
	c.must(json.NewDecoder(bytes.NewReader([]byte(text))).Decode(&value))
	return value
}

type made struct {
	ID        string
	HostToken string `json:"host_token"`
	Seats     []struct{ Token string }
}

func (m made) path() string { return "/tables/" + m.ID }

func (c *client) create(body string) made {
	c.Helper()
	return parse[made](c, c.call(201, "POST /tables", "", body))
}

func (c *client) look(m made, token string) tableAnswer {
	c.Helper()
	return parse[tableAnswer](c, c.call(200, "GET "+m.path(), token, ""))
}

// awaitEnd waits while bots finish a game.
func (c *client) awaitEnd(m made) {
	c.Helper()
	for now := c.look(m, ""); now.Result == nil; {
		_, text := c.send("GET", fmt.Sprint(apiRoot, m.path(), "?after=", now.Version), "", nil)
		now = parse[tableAnswer](c, text)
	}
}

func moveBody(decision, option string) string {
	return `{"decision":"` + decision + `","option":"` + option + `"}`
}

// asked finds a seat that has a decision. seat is -1 once the game is over.
func (c *client) asked(m made) (seat int, now tableAnswer) {
	c.Helper()
	for seat, s := range m.Seats {
		if s.Token != "" {
			if now = c.look(m, s.Token); now.Decision != nil {
				return seat, now
			}
		}
	}
	return -1, now
}

// step has whoever is asked build if they can, and otherwise take the first option.
func (c *client) step(m made) (seat int, option string) {
	c.Helper()
	seat, now := c.asked(m)
	if seat < 0 {
		return seat, ""
	}
	option = now.Decision.Options[0].ID
	for _, o := range now.Decision.Options {
		if strings.HasPrefix(o.ID, "build:") && !strings.HasPrefix(option, "build:") {
			option = o.ID
		}
	}
	c.call(200, "POST "+m.path()+"/moves", m.Seats[seat].Token, moveBody(now.Decision.ID, option))
	return seat, option
}

func (c *client) stepUntil(m made, kind string) {
	c.Helper()
	for _, now := c.asked(m); string(now.Decision.Kind) != kind; _, now = c.asked(m) {
		c.step(m)
	}
}

func (c *client) stopEverywhere(m made) {
	c.Helper()
	for seat, s := range m.Seats {
		c.call(200, fmt.Sprintf("PUT %s/seats/%d/stops", m.path(), seat), s.Token, `{"stops":"every-window"}`)
	}
}
