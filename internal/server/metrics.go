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
	own := prometheus.WrapRegistererWithPrefix("lair_", registry)
	own.MustRegister(tableCollector(tables))
	add := promauto.With(own)
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "connections", Help: "Open connections."}, limits.connections.count)
	commits := add.NewHistogram(prometheus.HistogramOpts{Name: "commit_seconds", Help: "Time to store a change to a table.", Buckets: timeBuckets})
	tables.OnCommit(func(took time.Duration) { commits.Observe(took.Seconds()) })
	return &metrics{
		page:        promhttp.HandlerFor(registry, promhttp.HandlerOpts{DisableCompression: true}), // pages are compressed on their way out
		requests:    add.NewCounterVec(prometheus.CounterOpts{Name: "requests_total", Help: "Answered requests."}, []string{"route", "status"}),
		refusals:    add.NewCounterVec(prometheus.CounterOpts{Name: "refusals_total", Help: "Requests refused for their host or origin, or by a limit."}, []string{"reason"}),
		requestTime: add.NewHistogramVec(prometheus.HistogramOpts{Name: "request_seconds", Help: "Time to answer, apart from polls and sockets.", Buckets: timeBuckets}, []string{"route"}),
		sockets:     add.NewGauge(prometheus.GaugeOpts{Name: "sockets", Help: "Pages that are connected to a table."}),
		polls:       add.NewGauge(prometheus.GaugeOpts{Name: "polls", Help: "Polls that are waiting."}),
	}
}

// tableCollector reads the figures once for a scrape, since that walks every table in memory.
func tableCollector(tables *table.Manager) prometheus.CollectorFunc {
	return func(out chan<- prometheus.Metric) {
		const gauge, counter = prometheus.GaugeValue, prometheus.CounterValue
		report := func(kind prometheus.ValueType, name, help string, value float64) {
			out <- prometheus.MustNewConstMetric(prometheus.NewDesc(name, help, nil, nil), kind, value)
		}
		s := tables.Stats()
		report(gauge, "tables", "Tables in memory.", float64(s.Live))
		report(gauge, "damaged_tables", "Tables that were found damaged, and are not yet deleted.", float64(s.Damaged))
		report(gauge, "bots_thinking", "Bots, hints and charts that have a core.", float64(s.BotsThinking))
		report(gauge, "bots_waiting", "Bots, hints and charts that wait for a core.", float64(s.BotsWaiting))
		report(counter, "moves_total", "People's moves.", float64(s.Moves))
		report(counter, "commit_failures_total", "Changes that the database failed to store.", float64(s.Failures))
		report(counter, "table_loads_total", "Tables read from the database.", float64(s.Loads))
		report(counter, "table_evictions_total", "Idle tables that were let go.", float64(s.Evictions))
		report(counter, "bot_seconds_total", "Time that bots, hints and charts have had a core.", s.BotTime.Seconds())
	}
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
