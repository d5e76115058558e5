package main

import (
	"bytes"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/coder/websocket"
)

// wire carries one device's traffic to Lair under a name that is no secure context. It keeps
// all that the device receives, apart from the files that everyone gets, and it can be cut.
type wire struct {
	origin string
	cut    atomic.Bool

	mutex    sync.Mutex
	step     int
	received []received
	hangUps  []context.CancelFunc
}

// received is a response's body or a socket's message, and the test's step at the time.
type received struct {
	step       int
	path, body string
}

func wireTo(lair *process) *wire {
	w := &wire{}
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: lair.addr})
	proxy.ErrorHandler = func(out http.ResponseWriter, _ *http.Request, _ error) { out.WriteHeader(http.StatusBadGateway) }
	proxy.ModifyResponse = func(answer *http.Response) error {
		body, err := io.ReadAll(answer.Body)
		if path := answer.Request.URL.Path; !strings.HasPrefix(path, "/assets/") {
			w.keep(path, body)
		}
		answer.Body = io.NopCloser(bytes.NewReader(body))
		return err
	}
	running := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		r.Header.Del("Accept-Encoding")
		switch {
		case w.cut.Load():
			panic(http.ErrAbortHandler)
		case r.Header.Get("Upgrade") != "":
			w.relay(out, r, lair.addr)
		default:
			proxy.ServeHTTP(out, r)
		}
	}))
	lair.t.Cleanup(func() {
		w.drop()
		running.CloseClientConnections()
		running.Close()
	})
	_, port, _ := net.SplitHostPort(running.Listener.Addr().String())
	w.origin = "http://" + net.JoinHostPort(insecureHost, port)
	return w
}

func (w *wire) keep(path string, body []byte) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.received = append(w.received, received{w.step, path, string(body)})
}

func (w *wire) nextStep() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.step++
}

func (w *wire) all() []received {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.received
}

// drop cuts the wire, until cut is cleared.
func (w *wire) drop() {
	w.cut.Store(true)
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for _, hangUp := range w.hangUps {
		hangUp()
	}
}

func (w *wire) relay(out http.ResponseWriter, r *http.Request, addr string) {
	ctx, hangUp := context.WithCancel(r.Context())
	defer hangUp()
	w.mutex.Lock()
	w.hangUps = append(w.hangUps, hangUp)
	w.mutex.Unlock()
	server, _, err := websocket.Dial(ctx, "ws://"+addr+r.URL.RequestURI(), &websocket.DialOptions{HTTPHeader: http.Header{"Cookie": r.Header["Cookie"]}}) //nolint:bodyclose // Dial closes it
	if err != nil {
		out.WriteHeader(http.StatusBadGateway)
		return
	}
	defer func() { _ = server.CloseNow() }()
	server.SetReadLimit(-1)
	browser, err := websocket.Accept(out, r, nil)
	if err != nil {
		return
	}
	defer func() { _ = browser.CloseNow() }()
	pass := func(from, to *websocket.Conn) {
		defer hangUp()
		for {
			kind, message, err := from.Read(ctx)
			if code := websocket.CloseStatus(err); code >= 0 {
				_ = to.Close(code, "")
			}
			if err == nil && from == server {
				w.keep("socket", message)
			}
			if err != nil || to.Write(ctx, kind, message) != nil {
				return
			}
		}
	}
	go pass(browser, server)
	pass(server, browser)
}

// device is a browser with cookies and a wire of its own. It plays moves out at once, and says yes when asked to confirm.
type device struct {
	*tab
	*wire
}

func (b *tab) newDevice(lair *process, width, height int64) *device {
	b.t.Helper()
	d := &device{newTab(b.ctx, b.t, width, height, chromedp.WithNewBrowserContext()), wireTo(lair)}
	_, err := chromedp.Call(d.ctx, page.AddScriptToEvaluateOnNewDocument,
		page.AddScriptToEvaluateOnNewDocumentParams{Source: `localStorage.setItem("pace", "instant"); window.confirm = () => true`})
	must(b.t, err)
	return d
}

// visit opens a path, or any device's link, over this device's wire.
func (d *device) visit(link string) {
	d.t.Helper()
	address, err := url.Parse(link)
	must(d.t, err)
	d.do(chromedp.Navigate(d.origin + address.RequestURI()))
}
