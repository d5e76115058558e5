package server

import (
	"net/http"

	"github.com/lair/lair/internal/ui"
)

// inWords gives what a page's seat can see as text, its map included.
func (s *server) inWords(w http.ResponseWriter, r *http.Request) error {
	t, caller, err := s.visit(r)
	if err != nil {
		return err
	}
	now, text := t.Now(), "The game has not begun."
	if match := now.Journal.Match; match != nil {
		seat := now.LookThrough(caller, seatWanted(r))
		if teller, ok := ui.Able[ui.Teller](screenOf(now)); ok {
			text = teller.InWords(ui.Scene{Seat: seat, View: match.View(seat), Players: now.Players()})
		} else {
			text = now.Journal.Ruleset.Summary(seat, match.View(seat), now.Names())
		}
	}
	writeHTML(w, http.StatusOK, ui.InWords(text))
	return nil
}
