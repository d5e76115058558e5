package ui

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// cover stands where a hand would be, on a page that holds only what a spectator sees.
func (t *TablePage) cover() g.Node {
	seats := t.Players.those(func(s PlayerSeat) bool { return s.Own && s.Asked })
	listed := names.Of(seats, func(s PlayerSeat) string { return s.Name })
	prompt := t.Turn.Waiting
	switch len(seats) {
	case 0:
		seats = t.Players.those(func(s PlayerSeat) bool { return s.Own })
	case 1:
		prompt = "Pass the device to " + listed[0]
	default:
		prompt = names.Join(listed) + " are asked: who takes the device?"
	}
	return Div(Class("hands-covered"),
		P(Class("prompt"), TabIndex("-1"), g.Text(prompt)),
		P(Class("hint"), g.Text("Every hand is covered. Everyone may look at this screen.")),
		Div(Class("row"), g.Map(seats, func(s PlayerSeat) g.Node {
			return Button(Class("primary"), Data("uncover", seatNumber(s.Seat)), g.Textf("I am %s: show my hand", s.Name))
		})),
		Button(Class("quiet"), Data("never-cover", ""), g.Text("I play all these seats myself: stop covering")))
}

// controls is the top bar's buttons for the turn. Behind a cover, the visitor is no mere spectator.
func (t *TablePage) controls() g.Node {
	turn := t.Turn
	if !t.Players.Covers {
		return turn.controls()
	}
	if turn.Seat == engine.Spectator {
		turn.Seat = t.Players.those(func(s PlayerSeat) bool { return s.Own })[0].Seat
		return turn.controls()
	}
	return g.Group{Button(Class("quiet"), Data("uncover", seatNumber(engine.Spectator)), Title("Cover my hand"), g.Text("Cover")), turn.controls()}
}
