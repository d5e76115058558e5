package ui

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
)

// Turn is what the visitor can do at a table now. While beats play it is nothing.
type Turn struct {
	// Seat is the one that the page looks through, of those Held.
	Seat    engine.Seat
	Held    engine.Seats
	Version int
	// Asked is the questions of the visitor's seats. If there are any, Seat has one.
	Asked []Asked
	// Waiting is shown in place of a question.
	Waiting    string
	Over       bool
	CanRematch bool
	CanHint    bool
	// NoUndo is why undo is not possible, or empty.
	NoUndo    string
	Rewinding Rewinding
	Orders    []Order
	// Seen counts what Seat has been told of, so that a browser can say how far it has watched.
	Seen int
}

// Asked is one seat's question.
type Asked struct {
	Seat           engine.Seat
	Name, Decision string
	Tie            bool
	*engine.Question
	// Advice is the hint that the seat has taken, if any.
	Advice *engine.Advice
}

// Own is the question of the seat that the page looks through. It is empty if there is none.
func (t *Turn) Own() Asked {
	if index := slices.IndexFunc(t.Asked, func(a Asked) bool { return a.Seat == t.Seat }); index >= 0 {
		return t.Asked[index]
	}
	return Asked{}
}

// Question is what the game's screen is told is being asked, or nil.
func (t *Turn) Question() *engine.Question {
	own := t.Own()
	if own.Question == nil {
		return nil
	}
	question := *own.Question
	question.Options = nil
	for _, c := range own.choices() {
		question.Options = append(question.Options, c.Option)
	}
	return &question
}

func (t *Turn) controls() g.Node {
	if t.Seat == engine.Spectator {
		return Span(Class("hint"), g.Text("Watching"))
	}
	// Left clickable, so that a click or a tap can say why not.
	return Button(Class("quiet"), Data("undo", t.NoUndo), g.If(t.Rewinding.Possible, Data("rewindable", "")),
		g.If(t.NoUndo != "", g.Group{Aria("disabled", "true"), Title(t.NoUndo)}), g.Text("Undo"))
}

func seatNumber(seat engine.Seat) string { return strconv.Itoa(int(seat)) }

// choice is an option and whose it is.
type choice struct {
	engine.Option
	of Asked
}

func (a Asked) choices() (choices []choice) {
	for _, option := range a.Options {
		if option.ID != engine.YieldID {
			choices = append(choices, choice{option, a})
		}
	}
	return choices
}

// choices lists the options to show. When the question is only which of the
// visitor's seats steps forward, each having one option, it pools them.
func (t *Turn) choices() (choices []choice, pooled bool) {
	for _, asked := range t.Asked {
		if len(t.Asked) == 1 || len(asked.choices()) != 1 {
			return t.Own().choices(), false
		}
		choices = append(choices, asked.choices()...)
	}
	if slices.ContainsFunc(choices[1:], func(c choice) bool { return c.Label == choices[0].Label }) {
		for i, c := range choices {
			choices[i].Label = c.of.Name + ": " + c.Label
		}
	}
	return choices, true
}

// sameTie reports whether several of the visitor's seats are asked one tie, so that any may answer.
func (t *Turn) sameTie() bool {
	return len(t.Asked) > 1 && !slices.ContainsFunc(t.Asked, func(a Asked) bool {
		return !a.Tie || !slices.EqualFunc(a.Options, t.Asked[0].Options, func(x, y engine.Option) bool { return x.ID == y.ID })
	})
}

// question draws every option as a real button. The script hides those that are
// reached by picking things, until the picks lead to them or the list is asked for.
func (t *Turn) question() g.Node {
	own := t.Own()
	choices, pooled := t.choices()
	pickable, window := 0, false
	for _, c := range choices {
		if len(c.Things) > 0 {
			pickable++
		}
		window = window || c.Pass
	}
	last, class := own.Options[len(own.Options)-1], "options"
	if pickable == 0 && len(choices) > manyButtons {
		class += " many"
	}
	return g.Group{
		g.If(len(t.Held.List()) > 1 && !pooled && !t.sameTie(), Div(Class("acting"), Role("group"), Aria("label", "Playing as"), g.Map(t.Asked, t.seatTab))),
		Div(Class("asking"),
			P(Class("prompt"), TabIndex("-1"), g.Text(own.Prompt)),
			g.If(pickable > 0, P(Class("hint"), ID("pick-hint"), Aria("live", "polite")))),
		Div(ID("preview"), Aria("live", "polite")),
		Div(Class(class),
			g.Map(choices, func(c choice) g.Node { return c.button(pooled, len(choices) <= fewOptions && (pooled || own.Tie)) }),
			g.If(last.ID == engine.YieldID, Button(Data("option", last.ID), g.Text(last.Label))),
			g.If(window && own.Urgency != engine.OwnTurn,
				Button(Class("quiet"), Data("stops", "pass-round"), Data("idle", ""), g.Text("Pass until next round"))),
			g.If(own.Tie, Button(Class("quiet"), Data("ties", "settle"), Data("idle", ""),
				Title("From now on. The menu changes it back."), g.Text("Let Lair settle ties"))),
			t.hint(),
			Button(Class("quiet"), Data("unpick", ""), Hidden(""), g.Text("Cancel")),
			g.If(pickable > 0 && (len(choices) > fewOptions || !pooled && !own.Tie), Button(Class("quiet"), Data("list", ""), Data("idle", ""),
				Aria("expanded", "false"), g.Text("List moves"), Span(Class("wide-only"), g.Textf(" (%d)", pickable))))),
	}
}

// fewOptions is how many answers to a tie, or seats to step forward, are shown without being asked for.
const fewOptions = 6

// manyButtons is how many plain options fit the bar at full size.
const manyButtons = 8

func (t *Turn) seatTab(asked Asked) g.Node {
	if len(t.Asked) == 1 {
		return Strong(g.Text(asked.Name))
	}
	return Button(Data("as", seatNumber(asked.Seat)), Aria("pressed", strconv.FormatBool(asked.Seat == t.Seat)), g.Text(asked.Name))
}

func (c choice) button(pooled, atHand bool) g.Node {
	return Button(Data("option", c.ID),
		g.If(pooled, g.Group{Data("answers", c.of.Decision), Data("seat", seatNumber(c.of.Seat))}),
		g.If(len(c.Things) > 0, g.Group{Data("things", strings.Join(c.Things, " ")), g.If(atHand, Data("at-hand", "")), g.If(!atHand, Hidden(""))}),
		g.If(c.Pressing, Data("pressing", "")),
		g.If(c.Pass && c.of.Urgency != engine.OwnTurn, Class("primary")),
		g.Text(c.Label))
}
