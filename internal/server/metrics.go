package server

import (
	"context"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/lair/lair/internal/table"
)

const (
	healthPattern  = "GET /healthz"
	metricsPattern = "GET /metrics"

	longestPing = 3 * time.Second
)

var timeBuckets = []float64{.001, .0025, .005, .01, .025, .05, .1, .25, 1, 5}

type metrics struct {
	page               http.Handler
	requests, refusals *prometheus.CounterVec
	requestTime        *prometheus.HistogramVec
	sockets, polls     prometheus.Gauge
}

func newMetrics(tables *table.Manager, limits *limits) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(prometheus.WrapRegistererWithPrefix("lair_", registry))
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "connections", Help: "Open connections."}, limits.connections.count)
	measureTables(add, tables)
	return &metrics{
		page:        promhttp.HandlerFor(registry, promhttp.HandlerOpts{DisableCompression: true}), // pages are compressed on their way out
		requests:    add.NewCounterVec(prometheus.CounterOpts{Name: "requests_total", Help: "Answered requests."}, []string{"route", "status"}),
		refusals:    add.NewCounterVec(prometheus.CounterOpts{Name: "refusals_total", Help: "Requests refused for their host or origin, or by a limit."}, []string{"reason"}),
		requestTime: add.NewHistogramVec(prometheus.HistogramOpts{Name: "request_seconds", Help: "Time to answer, apart from polls and sockets.", Buckets: timeBuckets}, []string{"route"}),
		sockets:     add.NewGauge(prometheus.GaugeOpts{Name: "sockets", Help: "Pages that are connected to a table."}),
		polls:       add.NewGauge(prometheus.GaugeOpts{Name: "polls", Help: "Polls that are waiting."}),
	}
}

func measureTables(add promauto.Factory, tables *table.Manager) {
	gauge := func(name, help string, read func(table.Stats) int) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read(tables.Stats())) })
	}
	counter := func(name, help string, read func(table.Stats) uint64) {
		add.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return float64(read(tables.Stats())) })
	}
	gauge("tables", "Tables in memory.", func(s table.Stats) int { return s.Live })
	gauge("damaged_tables", "Tables that were found damaged, and are not yet deleted.", func(s table.Stats) int { return s.Damaged })
	gauge("bots_thinking", "Bots, hints and charts that have a core.", func(s table.Stats) int { return s.BotsThinking })
	gauge("bots_waiting", "Bots, hints and charts that wait for a core.", func(s table.Stats) int { return s.BotsWaiting })
	counter("moves_total", "People's moves.", func(s table.Stats) uint64 { return s.Moves })
	counter("commit_failures_total", "Changes that the database failed to store.", func(s table.Stats) uint64 { return s.Failures })
	counter("table_loads_total", "Tables read from the database.", func(s table.Stats) uint64 { return s.Loads })
	counter("table_evictions_total", "Idle tables that were let go.", func(s table.Stats) uint64 { return s.Evictions })
	add.NewCounterFunc(prometheus.CounterOpts{Name: "bot_seconds_total", Help: "Time that bots, hints and charts have had a core."},
		func() float64 { return tables.Stats().BotTime.Seconds() })
	commits := add.NewHistogram(prometheus.HistogramOpts{Name: "commit_seconds", Help: "Time to store a change to a table.", Buckets: timeBuckets})
	tables.OnCommit(func(took time.Duration) { commits.Observe(took.Seconds()) })
}

// countWait counts a socket or a poll until it is done.
func (m *metrics) countWait(socket bool) (done func()) {
	gauge := m.polls
	if socket {
		gauge = m.sockets
	}
	gauge.Inc()
	return gauge.Dec
}

func (s *server) serveMetrics(w http.ResponseWriter, r *http.Request) error {
	switch token, sent := tokenOf(r); {
	case s.metricsToken == "" && !isFromThisComputer(r):
		return table.Refuse(table.Forbidden, "the metrics are for the server's own computer; to read them from elsewhere, start Lair with LAIR_METRICS_TOKEN")
	case s.metricsToken != "" && (!sent || !matchesSecret(token, s.metricsToken)):
		return table.Refuse(table.Unidentified, "send the server's LAIR_METRICS_TOKEN as Authorization: Bearer TOKEN")
	}
	s.metrics.page.ServeHTTP(w, r)
	return nil
}

func (s *server) health(w http.ResponseWriter, r *http.Request) error {
	ctx, cancel := context.WithTimeout(r.Context(), longestPing)
	defer cancel()
	if err := s.tables.Ping(ctx); err != nil {
		logFailure(err, "route", healthPattern) // anyone may ask, so the cause stays in the log
		write(w, "text/plain; charset=utf-8", http.StatusServiceUnavailable, []byte("the database is failing; Lair's log says why\n"))
		return nil
	}
	write(w, "text/plain; charset=utf-8", http.StatusOK, []byte("ok\n"))
	return nil
}
