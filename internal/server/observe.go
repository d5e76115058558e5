package server

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/netip"
	"strconv"
	"time"

	"golang.org/x/time/rate"
)

// A flood, or a database that is down, must not fill the log. The metrics count everything.
var (
	refusalLines = rate.NewLimiter(rate.Every(10*time.Second), 10)
	failureLines = rate.NewLimiter(1, 50)
)

func (s *server) observe(e *exchange) {
	took, status := time.Since(e.began), cmp.Or(e.status, http.StatusOK)
	s.metrics.requests.WithLabelValues(e.route, strconv.Itoa(status)).Inc()
	if !e.waits {
		s.metrics.requestTime.WithLabelValues(e.route).Observe(took.Seconds())
	}
	if ctx := context.Background(); slog.Default().Enabled(ctx, slog.LevelDebug) {
		slog.DebugContext(ctx, "request", "route", e.route, "status", status, "ms", float64(took.Microseconds())/1000, "client", e.client)
	}
}

func (s *server) noteRefusal(refusal *barrier, route string, client netip.Addr) {
	s.metrics.refusals.WithLabelValues(refusal.reason).Inc()
	if refusalLines.Allow() {
		slog.Warn("a request was refused", "reason", refusal.reason, "status", refusal.status, "route", route, "client", client)
	}
}

// logFailure tells of a request that failed through no fault of its own.
func logFailure(err error, attributes ...any) {
	if !errors.Is(err, context.Canceled) && failureLines.Allow() {
		slog.Error("a request failed", append(attributes, "cause", err)...)
	}
}
