package server

import (
	"bytes"
	"context"
	"crypto/tls"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"testing"
)

func TestOnlyKnownHostsAreAnswered(t *testing.T) {
	plain, shared := serve(t), serve(t, OnNetwork(), KnownAs("den.local"))
	for host, want := range map[string][2]int{
		"localhost:7420": {200, 200}, "LocalHost.": {200, 200}, "[::1]:80": {200, 200}, "ana.localhost": {200, 200},
		"192.0.2.5:7420": {403, 200}, "[2001:db8::5]": {403, 200}, "Den.local:7420": {403, 200},
		"elsewhere.example": {403, 403}, "localhost.example": {403, 403}, "127.0.0.1.example": {403, 403},
	} {
		for i, c := range []*client{plain, shared} {
			c.answers(want[i], listGames, "", http.Header{"Host": {host}})
			c.answers(200, "GET /healthz", "", http.Header{"Host": {host}})
		}
	}
}

func TestAnotherSitesPageCannotWriteOrListen(t *testing.T) {
	c := serve(t)
	m := c.create(twoPeople)
	for _, header := range []http.Header{
		{"Origin": {"http://elsewhere.example"}}, {"Origin": {"null"}}, {"Origin": {"http://127.0.0.1:1"}}, {"Sec-Fetch-Site": {"same-site"}},
	} {
		c.answers(403, "POST /tables", "", header)
		c.answers(403, "GET "+apiRoot+m.path()+"/record", "", header)
		c.answers(200, "GET /t/"+m.ID, "", header)
		if _, status := c.socket(m.ID, header); status != 403 {
			t.Errorf("a socket with %v gets %d", header, status)
		}
	}
	if _, status := c.socket(m.ID, http.Header{"Origin": {c.url}}); status != 101 {
		t.Errorf("its own page's socket gets %d", status)
	}
}

func TestEveryAnswerHasThePolicy(t *testing.T) {
	c := serve(t)
	for _, path := range []string{"/", "/t/" + c.create(twoPeople).ID, "/rules/bm", "/nowhere", "/assets/lair/table.js", apiRoot + "/games"} {
		for _, header := range []http.Header{nil, {"Host": {"elsewhere.example"}}} {
			got, _ := c.send("GET", path, "", header)
			if csp := got.header.Get("Content-Security-Policy"); !strings.HasPrefix(csp, "default-src 'none';") || strings.Contains(csp, "unsafe") || got.header.Get("Referrer-Policy") != "strict-origin" {
				t.Errorf("%s has the headers %v", path, got.header)
			}
		}
	}
}

// throughProxy serves behind a TLS proxy whose certificate names example.com, and gives a browser that finds it under that name.
func throughProxy(t *testing.T, keepsHost bool, options ...Option) *client {
	public := &url.URL{Scheme: "https", Host: "example.com"}
	c := serve(t, append(options, PublicAt(public), behindProxy())...)
	lair, err := url.Parse(c.url)
	c.must(err)
	proxy := httptest.NewTLSServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(lair)
		if r.SetXForwarded(); keepsHost {
			r.Out.Host = r.In.Host
		}
	}})
	t.Cleanup(proxy.Close)
	trusting := proxy.Client().Transport.(*http.Transport).TLSClientConfig.Clone()
	c.url, c.web.Transport = public.String(), &http.Transport{DialTLSContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
		return (&tls.Dialer{Config: trusting}).DialContext(ctx, network, proxy.Listener.Addr().String())
	}}
	return c
}

func TestBehindATLSProxy(t *testing.T) {
	for _, keepsHost := range []bool{true, false} {
		c := throughProxy(t, keepsHost, ReachableAt(lanAddress))
		const form = "game=bm&players=2&seat.0=human&name.0=Ana&seat.1=open"
		header := http.Header{"Content-Type": {"application/x-www-form-urlencoded"}, "Origin": {c.url}}
		c.web.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		made, _ := c.answers(303, "POST /tables", form, header)
		for _, cookie := range made.header["Set-Cookie"] {
			if !strings.Contains(cookie, "; Secure") {
				t.Errorf("the cookie is %s", cookie)
			}
		}
		table := made.header.Get("Location")
		got, page := c.answers(200, "GET "+table, "", nil)
		if !strings.Contains(page, `value="https://example.com`+table+"/join/") || !strings.Contains(page, `class="qr"`) || got.header.Get("Strict-Transport-Security") == "" {
			t.Errorf("the host's waiting room is %v %s", got.header, page)
		}
		id := strings.TrimPrefix(table, "/t/")
		socket, status := c.socket(id, header)
		if socket == nil {
			t.Fatalf("the socket gets %d", status)
		}
		_, _, err := socket.Read(t.Context())
		c.must(err)
		for _, origin := range []string{"http://example.com", "https://example.com:8443", "https://elsewhere.example"} {
			header.Set("Origin", origin)
			c.answers(403, "POST /tables", form, header)
			if _, status := c.socket(id, header); status != 403 {
				t.Errorf("a socket from %s gets %d", origin, status)
			}
		}
		c.answers(403, "GET /metrics", "", nil)
	}
}

func TestWhoMayReadTheMetrics(t *testing.T) {
	c := serve(t)
	c.create(twoPeople)
	c.measures(`lair_requests_total{route="POST /api/v1/tables",status="201"} 1`)
	c.answers(200, "GET /metrics", "", nil)
	c.answers(403, "GET /metrics", "", from(stranger))
	c.answers(403, "GET /metrics", "", http.Header{"Host": {"elsewhere.example"}})

	c = throughProxy(t, true, MetricsFor("SECRET"))
	c.answers(401, "GET /metrics", "", nil)
	c.answers(401, "GET /metrics", "", bearer("guess"))
	if _, text := c.answers(200, "GET /metrics", "", bearer("SECRET")); !strings.Contains(text, "\nlair_sockets 0\n") {
		t.Errorf("the metrics are %s", text)
	}
}

func TestHealthFollowsTheDatabase(t *testing.T) {
	c := serve(t)
	c.answers(200, "GET /healthz", "", nil)
	c.db.Close()
	c.answers(503, "GET /healthz", "", nil)
}

// transcript is everything that is logged during a test.
type transcript struct {
	mutex sync.Mutex
	text  bytes.Buffer
}

func listenToLog(t *testing.T) *transcript {
	heard, usual := &transcript{}, slog.Default()
	slog.SetDefault(slog.New(slog.NewTextHandler(heard, &slog.HandlerOptions{Level: slog.LevelDebug})))
	t.Cleanup(func() { slog.SetDefault(usual) })
	return heard
}

func (t *transcript) Write(line []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.text.Write(line)
}

func (t *transcript) String() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.text.String()
}

func TestNoSecretIsLoggedOrMeasured(t *testing.T) {
	const owner, box = "OWNERSECRET", "boxsecret"
	heard, c := listenToLog(t), serve(t, OwnedBy(owner))
	m := c.create(`{"game":"bm","box":"` + box + `","seats":[{"player":"human"},{"player":"open"}]}`)
	key := parse[struct{ Key string }](c, c.call(201, "POST "+m.path()+"/links", m.HostToken, `{"kind":"invite"}`)).Key
	visit := func(header http.Header) {
		for _, path := range []string{
			"/t/" + m.ID + "?token=" + m.Seats[0].Token, joinPath(m.ID, key), "/t/" + m.ID + "/join", "//owner/" + owner, OwnerPath + owner, OwnerPath + owner + "/x",
			apiRoot + "/boxes/" + box, apiRoot + m.path(),
		} {
			c.send("GET", path, "", header)
		}
	}
	visit(http.Header{"Authorization": {"Bearer " + m.HostToken}, "Referer": {c.url + OwnerPath + owner}})
	visit(http.Header{"Host": {"elsewhere.example"}})
	c.db.Close()
	visit(nil)
	_, measured := c.answers(200, "GET /metrics", "", nil)
	c.stop()
	site, _ := url.Parse(c.url)
	for _, secret := range []string{owner, box, key, m.ID, m.HostToken, m.Seats[0].Token, c.web.Jar.Cookies(site)[0].Value} {
		if strings.Contains(heard.String()+measured, secret) {
			t.Errorf("%s is in the log or the metrics", secret)
		}
	}
	if !strings.Contains(heard.String(), `route="GET /owner/{token}" status=200`) {
		t.Errorf("the log is %s", heard)
	}
}

func TestAPanicIsALogged500(t *testing.T) {
	heard, c, mux := listenToLog(t), serve(t), http.NewServeMux()
	mux.HandleFunc("GET /faulty/{key}", func(http.ResponseWriter, *http.Request) { panic("a slip") })
	answer := httptest.NewRecorder()
	c.server.gate(mux).ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "http://localhost/faulty/SECRET", nil))
	if answer.Code != 500 || !strings.Contains(answer.Body.String(), "a fault in Lair") || c.server.limits.openRequests.count() != 0 {
		t.Errorf("the answer is %d %s", answer.Code, answer.Body)
	}
	if log := heard.String(); !strings.Contains(log, `route="GET /faulty/{key}" cause="a slip"`) || strings.Contains(log, "SECRET") {
		t.Errorf("the log is %s", log)
	}
}

func TestShutdownFinishesAMoveAndEndsSockets(t *testing.T) {
	c := serve(t)
	m := c.create(twoPeople)
	seat, now := c.asked(m)
	socket, _ := c.socket(m.ID, nil)
	body := moveBody(now.Decision.ID, now.Decision.Options[0].ID)
	move := c.dial(strings.Replace(posting(apiRoot+m.path()+"/moves", len(body)), "Host:", "Authorization: Bearer "+m.Seats[seat].Token+"\r\nHost:", 1))
	c.eventually("the move is under way", func() bool { return c.server.limits.openRequests.count() == 2 })
	go c.stop()
	for ended := error(nil); ended == nil; {
		_, _, ended = socket.Read(t.Context())
	}
	_, err := io.WriteString(move, body)
	c.must(err)
	c.hears(move, 200)
}
