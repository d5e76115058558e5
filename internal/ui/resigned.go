package ui

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// Resigned reports whether the game has ended by resignation, of which its view knows nothing.
func (s Scene) Resigned() bool { return s.Result != nil && s.Result.Ending == engine.Resigned }

// Resignation sums up such a game. It is nil for any other.
func (s Scene) Resignation() g.Node {
	if !s.Resigned() {
		return nil
	}
	winners := names.Of(s.Result.Winners.List(), func(seat engine.Seat) string { return s.Players[seat].Name })
	headline, text := names.Join(winners)+" win"+When(len(winners) == 1, "s"), "The game ended by resignation."
	if s.Result.Winners.Has(s.Seat) {
		headline = "You win!"
	} else if len(winners) == 0 {
		headline, text = "The game is given up", "It ended by resignation, with no winner."
	}
	return Div(Class("resignation"), H2(g.Text(headline)), P(g.Text(text)))
}
