package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"net/netip"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/lair/lair/internal/table"
)

// exchange is one request and its answer, as logs, metrics and limits know them.
type exchange struct {
	http.ResponseWriter
	// route is a pattern, since paths and queries hold secrets.
	route   string
	client  netip.Addr
	account *account
	began   time.Time
	status  int
	// waits marks a socket or a poll.
	waits bool
}

func (e *exchange) WriteHeader(status int) {
	e.status = cmp.Or(e.status, status)
	e.ResponseWriter.WriteHeader(status)
}

func (e *exchange) Write(body []byte) (int, error) {
	e.status = cmp.Or(e.status, http.StatusOK)
	return e.ResponseWriter.Write(body)
}

func (e *exchange) Unwrap() http.ResponseWriter { return e.ResponseWriter }

// barrier is a refusal that comes before any route.
type barrier struct {
	// reason labels it in logs and metrics.
	reason string
	status int
	// wait is the seconds of Retry-After, if trying again can help.
	wait   int
	detail string
}

// gate is what every request passes on its way to mux.
func (s *server) gate(mux *http.ServeMux) http.Handler {
	routes := compressPages(mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		e := &exchange{ResponseWriter: w, route: routeOf(mux, r), client: s.clientOf(r), began: time.Now()}
		e.waits = isSocket(r) || e.route == pollPattern && r.URL.Query().Has("after")
		defer s.observe(e)
		defer recoverInto(e, r)
		maps.Copy(w.Header(), policy)
		if refusal := s.pass(e, r, routes); refusal != nil {
			s.noteRefusal(refusal, e.route, e.client)
			refusal.write(e, r)
		}
	})
}

const pollPattern = "GET /api/v1/tables/{id}"

func routeOf(mux *http.ServeMux, r *http.Request) string {
	if _, pattern := mux.Handler(r); pattern != "" && pattern[0] != '/' { // for a redirect it may give the path
		return pattern
	}
	return "other"
}

// pass hands a request on, unless it is refused.
func (s *server) pass(e *exchange, r *http.Request, next http.Handler) *barrier {
	// A proxy or a collector may know the server by any name.
	if host := hostOf(r); !s.answersTo(host) && e.route != healthPattern && e.route != metricsPattern {
		return &barrier{"host", http.StatusForbidden, 0,
			fmt.Sprintf("this Lair was not set up for the name %.100q; whoever runs it can add that with --allow-host or --public-url", host)}
	}
	if s.restorePublic(r); isSecure(r) {
		e.Header()["Strict-Transport-Security"] = onlyTLS
	}
	if s.isForeign(r) {
		return &barrier{"origin", http.StatusForbidden, 0, "requests from another site's pages are refused; use Lair's own page"}
	}
	e.account = s.limits.accountOf(e.client)
	if refusal := e.account.admit(e.route); refusal != nil {
		return refusal
	}
	refusal := s.serveAdmitted(e, r.WithContext(table.WithClient(r.Context(), e.client.String())), next)
	e.account.settle(e.route, e.client, refusal == nil && e.status < http.StatusBadRequest)
	return refusal
}

func (s *server) serveAdmitted(e *exchange, r *http.Request, next http.Handler) *barrier {
	if budgetOf[e.route] != fileBudget { // a proxy's HTTP/2 asks for a page's files all at once
		if refusal := s.limits.openRequests.take(e.client, 1); refusal != nil {
			return refusal
		}
		defer s.limits.openRequests.release(e.client, 1)
	}
	if isUpload(e.route, r) {
		return s.limits.serveUpload(e, r, next)
	}
	if e.waits {
		ctx, end := context.WithCancel(r.Context())
		defer end()
		defer context.AfterFunc(s.closing, end)()
		defer s.metrics.countWait(isSocket(r))()
		r = r.WithContext(ctx)
	}
	next.ServeHTTP(e, r)
	return nil
}

// write answers a browser's visit with a page, and anything else with JSON.
func (b *barrier) write(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if b.wait > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(b.wait))
	}
	if strings.Contains(r.Header.Get("Accept"), "text/html") && !strings.HasPrefix(r.URL.Path, apiRoot) {
		writeProblemPage(w, b.status, b.detail)
	} else {
		writeProblem(w, b.status, b.detail)
	}
}

// recoverInto turns a handler's panic into a logged 500.
func recoverInto(e *exchange, r *http.Request) {
	cause := recover()
	if cause == nil {
		return
	}
	if err, _ := cause.(error); errors.Is(err, http.ErrAbortHandler) {
		panic(cause)
	}
	slog.Error("a request panicked", "route", e.route, "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
	if e.status != 0 {
		e.status = http.StatusInternalServerError
		panic(http.ErrAbortHandler) // half an answer must not pass for a whole one
	}
	(&barrier{status: http.StatusInternalServerError, detail: "this request met a fault in Lair, which its log records; try again"}).write(e, r)
}
