// Package server is the routes: the pages, their live connection and the JSON API.
package server

import (
	"io/fs"
	"net/http"

	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

type server struct {
	tables           *table.Manager
	presence         presence
	owner, reachable string
}

const apiRoot = "/api/v1"

// New serves a manager's tables.
func New(tables *table.Manager, options ...Option) http.Handler {
	s := &server{tables: tables}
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
		"GET /healthz":      s.health,
		"/": func(http.ResponseWriter, *http.Request) error {
			return table.Refuse(table.NotFound, "there is no page at this address")
		},
	} {
		mux.Handle(pattern, refusing(writeProblemPage, handle))
	}
	folders := map[string]fs.FS{}
	for _, game := range tables.Games() {
		folders[game.ID] = game.Look.Files
	}
	mux.Handle(ui.AssetPattern, ui.Assets(folders))

	// Cookies hold seats, so another site's page must not be able to post here.
	protection := http.NewCrossOriginProtection()
	protection.SetDenyHandler(refusing(writeProblem, func(http.ResponseWriter, *http.Request) error {
		return table.Refuse(table.Forbidden, "requests from another site's pages are refused; use Lair's own page")
	}))
	return withPolicy(protection.Handler(compressPages(mux)))
}

type handler func(http.ResponseWriter, *http.Request) error

func refusing(write func(http.ResponseWriter, int, string), handle handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if err := handle(w, r); err != nil {
			write(w, statusOf(err), err.Error())
		}
	})
}

func (s *server) health(w http.ResponseWriter, r *http.Request) error {
	if err := s.tables.Ping(r.Context()); err != nil {
		return table.Refuse(table.Unavailable, "the database does not answer: %w", err)
	}
	_, _ = w.Write([]byte("ok\n")) // a client that has gone needs no answer
	return nil
}
