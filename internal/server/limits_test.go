package server

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/lair/lair/internal/table"
)

// Addresses set aside for examples. They appear only in headers.
const (
	stranger  = "203.0.113.7"
	neighbour = "203.0.113.8"
)

func behindProxy() Option { return Trusting(netip.MustParsePrefix("127.0.0.0/8")) }

func from(address string) http.Header { return http.Header{"X-Forwarded-For": {address}} }

// allowing shrinks a budget, which then comes back too slowly for a test to notice.
func allowing(b budget, burst int) Option {
	return func(s *server) { s.limits.allowances[b].burst, s.limits.allowances[b].perSecond = burst, 0.001 }
}

func (c *client) answers(want int, request, body string, header http.Header) (reply, string) {
	c.Helper()
	method, path, _ := strings.Cut(request, " ")
	got, text := c.send(method, path, body, header)
	if got.status != want {
		c.Fatalf("%s with %v: status %d, want %d: %.300s", request, header, got.status, want, text)
	}
	return got, text
}

func (c *client) eventually(what string, holds func() bool) {
	c.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			c.Fatalf("never: %s", what)
		}
	}
}

func (c *client) measures(line string) {
	c.Helper()
	c.eventually(line, func() bool {
		answer := httptest.NewRecorder()
		c.server.metrics.page.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/metrics", nil))
		return strings.Contains(answer.Body.String(), "\n"+line+"\n")
	})
}

// dial opens a bare connection, and writes the start of a request on it.
func (c *client) dial(start string) net.Conn {
	c.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(c.url, "http://"))
	c.must(err)
	c.Cleanup(func() { conn.Close() })
	c.must(conn.SetDeadline(time.Now().Add(time.Minute)))
	_, err = io.WriteString(conn, start)
	c.must(err)
	return conn
}

func (c *client) hears(conn net.Conn, want int) {
	c.Helper()
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	c.must(err)
	defer response.Body.Close()
	if text, _ := io.ReadAll(response.Body); response.StatusCode != want {
		c.Fatalf("status %d, want %d: %.300s", response.StatusCode, want, text)
	}
}

func posting(path string, length int) string {
	return fmt.Sprintf("POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n", path, length)
}

// socket opens a table's live connection, and is nil if that is refused.
func (c *client) socket(id string, header http.Header) (*websocket.Conn, int) {
	c.Helper()
	socket, response, err := websocket.Dial(c.Context(), c.url+"/t/"+id+"/live", &websocket.DialOptions{HTTPClient: c.web, HTTPHeader: header}) //nolint:bodyclose // Dial closes it
	if response == nil {
		c.Fatal(err)
	}
	if socket != nil {
		socket.SetReadLimit(-1)
		c.Cleanup(func() { _ = socket.CloseNow() })
	}
	return socket, response.StatusCode
}

const listGames = "GET " + apiRoot + "/games"

func TestEachClientHasItsOwnRate(t *testing.T) {
	c := serve(t, behindProxy(), allowing(requestBudget, 2))
	for _, same := range [][3]string{
		{stranger, "::ffff:" + stranger, neighbour + ", " + stranger + ":4711, 127.0.0.2"},
		{"2001:db8:0:1::1", "2001:db8:0:1::2", "2001:db8:0:1:ffff::3"},
	} {
		c.answers(200, listGames, "", from(same[0]))
		c.answers(200, listGames, "", from(same[1]))
		c.answers(429, listGames, "", from(same[2]))
	}
	c.answers(200, listGames, "", from(neighbour))
	c.answers(200, listGames, "", from("2001:db8:0:2::1"))

	browser := from(stranger)
	browser.Set("Accept", "text/html")
	if got, page := c.answers(429, "GET /", "", browser); !strings.Contains(page, "<p>Your address has sent too many requests; try again in "+got.header.Get("Retry-After")+" seconds.") {
		t.Errorf("a browser is shown %s", page)
	}
	c.answers(200, "GET /assets/lair/style.css", "", browser)
	c.answers(200, "GET /healthz", "", browser)
	c.measures(`lair_refusals_total{reason="requests"} 3`)
}

func TestOnlyATrustedProxyNamesTheClient(t *testing.T) {
	c := serve(t, allowing(requestBudget, 1))
	c.answers(200, listGames, "", from(stranger))
	c.answers(429, listGames, "", from(neighbour))
}

func TestLimitsCanBeLifted(t *testing.T) {
	c := serve(t, allowing(requestBudget, 1), allowing(tableBudget, 1), func(s *server) { s.limits.connections.all, s.limits.openRequests.each = 0, 0 }, Unlimited())
	c.create(twoPeople)
	c.create(twoPeople)
	c.hears(c.dial(posting("/import", largestRecord+1)), 413)
}

func TestOnlyTablesThatAreMadeCount(t *testing.T) {
	c := serve(t, allowing(tableBudget, 2*movesPerTable))
	for range 3 {
		c.call(422, "POST /tables", "", `{"game":"chess"}`)
	}
	c.create(twoPeople)
	c.page(200, "POST", "/tables", "game=bm&players=2&seat.0=human&seat.1=random")
	c.refused(429, "POST /tables", "", twoPeople, "started too many tables")
	c.refused(429, "POST /records", "", "{}", "started too many tables")
}

func TestABotOnThisComputerPlaysFlatOut(t *testing.T) {
	c := serve(t, allowing(requestBudget, 10), allowing(tableBudget, movesPerTable))
	m := c.create(twoPeople)
	for range 2 * movesPerTable {
		c.step(m)
	}
	c.create(twoPeople)
}

func TestEveryLimitedRouteExists(t *testing.T) {
	c := serve(t)
	routes := []string{movePattern, pollPattern}
	for route := range budgetOf {
		routes = append(routes, route)
	}
	for route := range largestUpload {
		routes = append(routes, route)
	}
	for _, route := range routes {
		method, path, _ := strings.Cut(wildcard.ReplaceAllString(route, "x"), " ")
		c.send(method, path, "", nil)
		c.eventually(route, func() bool { return c.server.metrics.requestTime.DeleteLabelValues(route) })
	}
	for _, route := range c.server.routes() {
		if route.answer == "Tokens" && budgetOf[route.method+" "+apiRoot+route.path] != tableBudget {
			t.Errorf("%s makes a table that is not counted", route.path)
		}
	}
}

func TestChatHasItsOwnRate(t *testing.T) {
	c := serve(t, allowing(chatBudget, 1))
	m := c.create(twoPeople)
	c.call(201, "POST "+m.path()+"/chat", m.HostToken, `{"text":"Hello"}`)
	c.refused(429, "POST "+m.path()+"/chat", m.HostToken, `{"text":"Hello"}`, "too many messages")
	c.step(m)
}

func TestAClubBehindOneAddressMeetsNoLimit(t *testing.T) {
	club := newLimits().accountOf(parseAddress(stranger))
	for route, each := range map[string]int{"GET /assets/{owner}/{file}": 250, "GET /t/{id}/preview": 50, "POST /tables": 5, "POST /api/v1/tables/{id}/chat": 5} {
		for range 30 * each {
			if refusal := club.admit(route); refusal != nil {
				t.Fatalf("%s: %s", route, refusal.detail)
			}
		}
	}
}

func TestTheLimiterForgetsQuietClients(t *testing.T) {
	l, address := newLimits(), parseAddress("2001:db8::")
	for range rememberedClients + 100 {
		address = address.Next()
		l.accountOf(address)
		l.openRequests.take(address, 1)
		l.openRequests.release(address, 1)
	}
	if l.accounts.Len() != rememberedClients || len(l.openRequests.held) != 0 {
		t.Errorf("it keeps %d accounts and %d counts", l.accounts.Len(), len(l.openRequests.held))
	}
}

func TestOpenSocketsAreLimited(t *testing.T) {
	c := serve(t, behindProxy(), func(s *server) { s.limits.openRequests.each, s.limits.openRequests.all = 2, 3 })
	m := c.create(twoPeople)
	c.eventually("nothing is open", func() bool { return c.server.limits.openRequests.count() == 0 })
	first, _ := c.socket(m.ID, from(stranger))
	c.socket(m.ID, from(stranger))
	c.answers(429, "GET "+apiRoot+m.path()+"?after=999", "", from(stranger))
	c.socket(m.ID, from(neighbour))
	if _, status := c.socket(m.ID, from(neighbour)); status != 503 {
		t.Errorf("a full server answers %d", status)
	}
	c.measures("lair_sockets 3")
	c.must(first.CloseNow())
	c.eventually("a socket is given back", func() bool { return c.server.limits.openRequests.count() == 2 })
	c.answers(200, listGames, "", from(stranger))
}

func TestASocketsMessagesAreLimited(t *testing.T) {
	c := serve(t)
	m := c.create(twoPeople)
	for want, messages := range map[websocket.StatusCode][]string{
		websocket.StatusMessageTooBig:   {strings.Repeat(" ", largestMessage) + "{}"},
		websocket.StatusPolicyViolation: slices.Repeat([]string{"{}"}, 10*messageBurst),
	} {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		socket, _ := c.socket(m.ID, nil)
		for _, message := range messages {
			_ = socket.Write(ctx, websocket.MessageText, []byte(message)) // reading tells why it was closed
		}
		var err error
		for err == nil {
			_, _, err = socket.Read(ctx)
		}
		if cancel(); websocket.CloseStatus(err) != want {
			t.Errorf("the socket ends with %v, want %v", err, want)
		}
	}
}

func TestConnectionsAreLimited(t *testing.T) {
	const health = "GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"
	for status, option := range map[int]Option{
		429: func(s *server) { s.limits.connections.each = 2 },
		503: func(s *server) { behindProxy()(s); s.limits.connections.each, s.limits.connections.all = 1, 2 },
	} {
		c := serve(t, option)
		first, second := c.dial(health), c.dial(health)
		c.hears(second, 200)
		c.hears(c.dial(health), status)
		c.must(first.Close())
		c.measures("lair_connections 1")
		c.hears(c.dial(health), 200)
	}
}

func TestSlowClientsAreLetGo(t *testing.T) {
	c := serve(t, func(s *server) { s.limits.headerTime, s.limits.requestTime = time.Second, time.Second })
	m := c.create(twoPeople)
	poll := c.dial(fmt.Sprintf("GET %s%s?after=%d HTTP/1.1\r\nHost: localhost\r\n\r\n", apiRoot, m.path(), c.look(m, "").Version))
	c.measures("lair_polls 1")
	silent, slow := c.dial(""), c.dial(posting(apiRoot+m.path()+"/join", 10)+"{")
	if _, err := io.ReadAll(silent); err != nil {
		t.Errorf("a silent connection ends with %v", err)
	}
	c.hears(slow, 408)
	c.measures("lair_polls 1") // waiting is not slowness
	c.stop()
	c.hears(poll, 200)
}

func TestUploadsAreBounded(t *testing.T) {
	c := serve(t, allowing(checkBudget, 1_000_000))
	m := c.create(againstBot)
	record := c.call(200, "GET "+m.path()+"/record", m.Seats[0].Token, "")
	c.hears(c.dial(posting(apiRoot+"/records", largestRecord+1)), 413)

	slow := c.dial(posting("/import", largestRecord))
	c.eventually("one upload is under way", func() bool { return c.server.limits.uploadBytes.count() == largestRecord })
	c.call(201, "POST /records", "", record)
	c.eventually("that upload is done", func() bool { return c.server.limits.uploadBytes.count() == largestRecord })
	c.dial(posting("/import", largestRecord))
	c.eventually("two are under way", func() bool { return c.server.limits.uploadBytes.count() == 2*largestRecord })
	c.refused(429, "POST /records", "", record, "too many uploads")
	c.must(slow.Close())
	c.eventually("one has given up", func() bool { return c.server.limits.uploadBytes.count() == largestRecord })

	c = serve(t, allowing(checkBudget, 3))
	c.call(201, "POST /records", "", record)
	c.refused(429, "POST /records", "", record, "too many records")
}

func BenchmarkGate(b *testing.B) {
	s, mux := &server{limits: newLimits()}, http.NewServeMux()
	s.metrics = newMetrics(table.NewManager(nil, nil), s.limits)
	mux.HandleFunc(movePattern, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusOK) })
	gate, answer, request := s.gate(mux), httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "http://localhost/api/v1/tables/x/moves", nil)
	request.RemoteAddr = "127.0.0.1:4711"
	b.ReportAllocs()
	for b.Loop() {
		gate.ServeHTTP(answer, request)
	}
}
