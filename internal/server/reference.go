package server

import (
	"net/http"
	"strings"
	"sync"

	g "maragu.dev/gomponents"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

// gameReference is a game's rules and cards with the server's packs, and the browser's box for spoilers.
func (s *server) gameReference(w http.ResponseWriter, r *http.Request) error {
	game, err := s.gameInPath(r)
	if err != nil {
		return err
	}
	game = s.tables.Usual(game)
	screen, setup, err := s.awayFromTables(r, game, browserToken(w, r))
	if err != nil {
		return err
	}
	writeReference(w, r, ui.NewReference(&game.Definition, screen, setup, nil), "/")
	return nil
}

func (s *server) tableReference(w http.ResponseWriter, r *http.Request) error {
	t, caller, err := s.visit(r)
	if err != nil {
		return err
	}
	now := t.Now()
	writeReference(w, r, referenceAt(now, now.SeatOf(caller)), "/t/"+now.ID)
	return nil
}

func referenceAt(now *table.Moment, seat engine.Seat) *ui.Reference {
	return ui.NewReference(&now.Game.Definition, screenOf(now), now.Header.Setup, viewIfBegun(now, seat))
}

func viewIfBegun(now *table.Moment, seat engine.Seat) any {
	if match := now.Journal.Match; match != nil {
		return match.View(seat)
	}
	return nil
}

func writeReference(w http.ResponseWriter, r *http.Request, reference *ui.Reference, back string) {
	query := r.URL.Query()
	reference.Address, reference.Back, reference.Spoilers = r.URL.Path, back, query.Get("spoilers") == "1"
	if query.Has("part") {
		writeHTML(w, http.StatusOK, reference.Part())
	} else {
		writeHTML(w, http.StatusOK, reference.Page())
	}
}

// about says what things are: a screen's keys, or entries of the reference.
func (s *server) about(w http.ResponseWriter, r *http.Request) error {
	t, caller, err := s.visit(r)
	if err != nil {
		return err
	}
	const mostKeys = 256
	now, keys := t.Now(), strings.Split(r.URL.Query().Get("keys"), ",")
	screen, reference := screenOf(now), sync.OnceValue(func() *ui.Reference { return referenceAt(now, now.SeatOf(caller)) })
	writeHTML(w, http.StatusOK, g.Map(keys[:min(len(keys), mostKeys)], func(key string) g.Node {
		anchor, isEntry := strings.CutPrefix(key, ui.RulePrefix)
		if !isEntry {
			return screen.About(key)
		}
		entry, known := reference().Find(anchor)
		return g.If(known, entry.Draw())
	}))
	return nil
}

// whyNot says why the caller's seat cannot pick a thing, from that seat's view and question alone.
func (s *server) whyNot(w http.ResponseWriter, r *http.Request) error {
	t, caller, err := s.visit(r)
	if err != nil {
		return err
	}
	now, query := t.Now(), r.URL.Query()
	seat := now.LookThrough(caller, seatWanted(r))
	if now.Journal.Match == nil {
		writeHTML(w, http.StatusOK, nil)
		return nil
	}
	decision, err := now.Decision(seat)
	if err != nil {
		return err
	}
	scene := ui.Scene{Seat: seat, View: now.Journal.Match.View(seat), Players: now.Players(), Result: now.Result}
	if decision != nil {
		scene.Question = &decision.Question
	}
	writeHTML(w, http.StatusOK, ui.Reason(ui.WhyNot(screenOf(now), scene, query.Get("thing"), strings.Fields(query.Get("picked")))))
	return nil
}
