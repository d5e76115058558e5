package server

import (
	"net/http"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

func (s *server) tablePage(w http.ResponseWriter, r *http.Request) error {
	t, caller, err := s.visit(r)
	if err != nil {
		return err
	}
	browser := browserToken(w, r)
	if r.URL.Query().Has("token") { // a table made over the API, opened in a browser
		linked := t.Now().Identify(r.URL.Query().Get("token"))
		if !linked.Known() {
			return table.Refuse(table.Unidentified, "this table does not know the token in that link; ask for the link again")
		}
		if err := t.Share(r.Context(), linked, browser); err != nil {
			return err
		}
		http.Redirect(w, r, r.URL.Path, http.StatusSeeOther)
		return nil
	}
	now := t.Now()
	page, err := pageAtRest(now, caller)
	if err != nil {
		return err
	}
	page.Log = now.Journal.Log(page.Turn.Seat, now.Names(), 0)
	writeHTML(w, http.StatusOK, page.Page())
	return nil
}

func screenOf(now *table.Moment) ui.Screen { return now.Game.Look.Screen(now.Journal.Ruleset) }

// pageAtRest is the page once every beat has played.
func pageAtRest(now *table.Moment, caller table.Caller) (*ui.TablePage, error) {
	seat := now.SeatOf(caller)
	page := &ui.TablePage{ID: now.ID, Game: &now.Game.Definition, Help: now.Game.Look.Help, Setup: now.Header.Setup, Turn: ui.Turn{
		Seat: seat, Version: now.Version(caller), Over: now.Result != nil, CanExport: now.CanExport(caller) == nil,
		// Naming who is being waited for would show who holds a response.
		Waiting: "Waiting for the other players…",
	}}
	if err := now.CanUndo(now.Undoer(caller)); err != nil {
		page.Turn.NoUndo = sentence("nothing can be undone: " + err.Error())
	}
	if seat == engine.Spectator {
		page.Turn.Waiting = "Waiting for the players…"
	} else {
		page.Turn.Stops = string(now.Stops(seat))
		for _, player := range now.Players() {
			if player.IsBot() {
				page.Turn.Rival = player.Player
			}
		}
	}
	if now.Journal.Match == nil {
		page.Turn.Waiting = "The game begins once every seat is taken."
		return page, nil
	}
	decision, err := now.Decision(seat)
	if err != nil {
		return nil, err
	}
	if decision != nil {
		page.Turn.Decision, page.Turn.Question = decision.ID, &decision.Question
	}
	page.Board = screenOf(now).Draw(ui.Scene{
		Seat: seat, View: now.Journal.Match.View(seat), Players: now.Players(), Question: page.Turn.Question, Result: now.Result,
	})
	return page, nil
}

func (s *server) preview(w http.ResponseWriter, r *http.Request) error {
	t, caller, err := s.visit(r)
	if err != nil {
		return err
	}
	now := t.Now()
	seat := now.SeatOf(caller)
	var preview g.Node
	if match := now.Journal.Match; match != nil {
		if option := match.Option(seat, r.URL.Query().Get("option")); option != nil {
			preview = screenOf(now).Preview(ui.Scene{Seat: seat, View: match.View(seat), Players: now.Players()}, option)
		}
	}
	writeHTML(w, http.StatusOK, preview)
	return nil
}

func (s *server) about(w http.ResponseWriter, r *http.Request) error {
	t, _, err := s.visit(r)
	if err != nil {
		return err
	}
	const mostKeys = 256
	keys := strings.Split(r.URL.Query().Get("keys"), ",")
	writeHTML(w, http.StatusOK, g.Map(keys[:min(len(keys), mostKeys)], screenOf(t.Now()).About))
	return nil
}
