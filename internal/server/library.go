package server

import (
	"net/http"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

// packPages is the libraries, the page of packs, and their files.
func (s *server) packPages() map[string]handler {
	library := ui.LibraryPath("{game}")
	return map[string]handler{
		"GET " + library:                          s.gameLibrary,
		"GET " + library + "/" + ui.ExportFile:    s.gameExport,
		"GET " + library + "/" + ui.SchemaFile:    s.packSchema,
		"GET /t/{id}/library":                     s.tableLibrary,
		"GET /t/{id}/library/" + ui.ExportFile:    s.tableExport,
		"GET " + ui.PacksPath:                     s.packsPage,
		"POST " + ui.PacksPath:                    s.packsPage,
		"GET " + ui.PacksPath + "/{pack}":         s.downloadPack,
		"POST " + ui.PacksPath + "/{pack}/delete": s.deletePackFromPage,
		"GET " + ui.NewGamePath:                   s.newGameForm,
	}
}

func (s *server) gameInPath(r *http.Request) (*games.Game, error) {
	game, err := s.tables.Games().Find(r.PathValue("game"))
	if err != nil {
		return nil, table.Refuse(table.NotFound, "%w", err)
	}
	return game, nil
}

// awayFromTables is a game's screen for a reader with no table, whose box says what is no spoiler.
func (s *server) awayFromTables(r *http.Request, game *games.Game, token string) (ui.Screen, engine.Setup, error) {
	box, err := s.tables.Box(r.Context(), browserBox(token))
	if err != nil {
		return nil, engine.Setup{}, err
	}
	var ruleset engine.Ruleset
	var setup engine.Setup
	// A pack's first scenario may need more than the fewest players.
	for players := game.MinPlayers; players <= game.MaxPlayers; players++ {
		if setup, err = game.Resolve(engine.Setup{Players: players, Locked: box.Locked(game)}); err != nil {
			break
		}
		if ruleset, err = game.Load(game.Content, setup); err == nil {
			return game.Look.Screen(ruleset), setup, nil
		}
	}
	return nil, setup, table.Refuse(table.Invalid, "%w", err)
}

func (s *server) gameLibrary(w http.ResponseWriter, r *http.Request) error {
	game, err := s.gameInPath(r)
	if err != nil {
		return err
	}
	token, query := browserToken(w, r), r.URL.Query()
	known, err := s.tables.Packs(r.Context(), table.Uploader{Token: token})
	if err != nil {
		return err
	}
	game, choice, refusal := s.layChosen(r.Context(), game, chosenPacks(query), known)
	library, status := ui.Library{Game: &game.Definition, Packs: game.Packs, Choice: choice, Query: query}, http.StatusOK
	if refusal != nil {
		library.Problem, status = sentence(refusal.Error()), statusOf(refusal)
	}
	screen, _, err := s.awayFromTables(r, game, token)
	if err != nil {
		return err
	}
	return writeLibrary(w, status, library, screen, nil)
}

func (s *server) tableLibrary(w http.ResponseWriter, r *http.Request) error {
	t, caller, err := s.visit(r)
	if err != nil {
		return err
	}
	now := t.Now()
	library := ui.Library{Game: &now.Game.Definition, Packs: now.Game.Packs, Table: now.ID, Query: r.URL.Query()}
	return writeLibrary(w, http.StatusOK, library, screenOf(now), viewIfBegun(now, now.SeatOf(caller)))
}

func writeLibrary(w http.ResponseWriter, status int, library ui.Library, screen ui.Screen, view any) (err error) {
	if library.Shelves, err = ui.Shelves(library.Game, library.Packs, screen, view); err == nil {
		writeHTML(w, status, library.Page())
	}
	return err
}

func (s *server) gameExport(w http.ResponseWriter, r *http.Request) error {
	game, err := s.gameInPath(r)
	if err == nil {
		game, _, err = s.layChosen(r.Context(), game, chosenPacks(r.URL.Query()), nil)
	}
	if err == nil {
		writeYAML(w, game.ID, game.Export())
	}
	return err
}

func (s *server) tableExport(w http.ResponseWriter, r *http.Request) error {
	t, _, err := s.visit(r)
	if err == nil {
		writeYAML(w, t.Now().Game.ID, t.Now().Game.Export())
	}
	return err
}

func (s *server) packSchema(w http.ResponseWriter, r *http.Request) error {
	game, err := s.gameInPath(r)
	if err == nil {
		w.Header().Set("Access-Control-Allow-Origin", "*") // for editors that run in a browser
		write(w, "application/schema+json", http.StatusOK, game.Schema())
	}
	return err
}
