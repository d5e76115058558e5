// Package server is the routes: the pages, their live connection and the JSON API.
package server

import (
	"context"
	"io/fs"
	"net/http"

	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

type server struct {
	site
	tables   *table.Manager
	presence presence
	limits   *limits
	metrics  *metrics
	// closing ends at shutdown, and with it every poll and socket.
	closing      context.Context
	beginClosing context.CancelFunc
}

const apiRoot = "/api/v1"

// New serves a manager's tables.
func New(tables *table.Manager, options ...Option) *Server {
	s := &server{tables: tables, limits: newLimits()}
	s.metrics = newMetrics(tables, s.limits)
	s.presence.join(tables)
	s.closing, s.beginClosing = context.WithCancel(context.Background())
	for _, option := range options {
		option(s)
	}
	mux := http.NewServeMux()
	for _, route := range s.routes() {
		mux.Handle(route.method+" "+apiRoot+route.path, refusing(writeProblem, route.handle))
	}
	mux.Handle(apiRoot+"/", refusing(writeProblem, s.noRoute))

	for pattern, handle := range map[string]handler{
		"GET /{$}":            s.lobby,
		"POST /tables":        s.startFromLobby,
		ui.LearnPattern:       s.learn,
		"POST /import":        s.importFromLobby,
		"GET /t/{id}":         s.tablePage,
		"POST /t/{id}/delete": s.deleteFromLobby,
		"POST /t/{id}/again":  s.playAgain,
		"GET /t/{id}/log":     s.wholeLog,
		"GET /t/{id}/live":    s.live,
		"GET /t/{id}/preview": s.preview,
		"GET /t/{id}/missed":  s.missed,
		"GET /t/{id}/words":   s.inWords,
		"GET /t/{id}/about":   s.about,

		"GET /t/{id}/replay":         s.replayPage,
		"GET /t/{id}/replay/regions": s.replayRegions,
		"GET /t/{id}/chances":        s.chancesPage,
		"POST /t/{id}/play-on":       s.playOnFromPage,

		"GET /lists":                s.lobbyLists,
		"POST /t/{id}/links":        s.linkCard,
		"GET /t/{id}/join/{key...}": s.joinPage,
		"POST /t/{id}/join/{key}":   s.joinPage,
		"GET /owner/{token}":        s.ownerPage,
		"POST /owner/{token}":       s.ownerPage,

		"GET /t/{id}/why":   s.whyNot,
		"GET /t/{id}/rules": s.tableReference,
		"GET /rules/{game}": s.gameReference,
		healthPattern:       s.health,
		metricsPattern:      s.serveMetrics,
		"/": func(http.ResponseWriter, *http.Request) error {
			return table.Refuse(table.NotFound, "there is no page at this address")
		},
	} {
		mux.Handle(pattern, refusing(writeProblemPage, handle))
	}
	for pattern, handle := range s.packPages() {
		mux.Handle(pattern, refusing(writeProblemPage, handle))
	}
	folders := map[string]fs.FS{}
	for _, game := range tables.Games() {
		folders[game.ID] = game.Look.Files
	}
	mux.Handle(ui.AssetPattern, ui.Assets(folders))
	return &Server{s.gate(mux), s}
}

type handler func(http.ResponseWriter, *http.Request) error

func refusing(write func(http.ResponseWriter, int, string, ...ui.QuotedFault), handle handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if err := handle(w, r); err != nil {
			write(w, statusOf(err, "route", r.Pattern), err.Error(), faultsOf(err)...)
		}
	})
}
