package ui

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
)

// Turn is what the visitor can do at a table now. While beats play it is nothing.
type Turn struct {
	Seat     engine.Seat
	Version  int
	Decision string
	Question *engine.Question
	// Waiting is shown in place of a question.
	Waiting string
	Over    bool
	// Rival is a bot to play again, if the game was against bots.
	Rival string
	// NoUndo is why undo is not possible, or empty.
	NoUndo    string
	Stops     string
	CanExport bool
}

func (t *Turn) controls() g.Node {
	if t.Seat == engine.Spectator {
		return Span(Class("hint"), g.Text("Watching"))
	}
	// Left clickable, so that a click or a tap can say why not.
	return Button(Class("quiet"), Data("undo", t.NoUndo), g.If(t.NoUndo != "", g.Group{Aria("disabled", "true"), Title(t.NoUndo)}), g.Text("Undo"))
}

func (t *Turn) settings(table string) g.Node {
	return g.Group{
		g.If(t.Seat != engine.Spectator && !t.Over, FieldSet(Class("stacked"), Legend(g.Text("When others act, stop for me")),
			radio("stops", "matters", "Only at the last moment that something of mine could matter", t.Stops == "matters"),
			radio("stops", "every-window", "At every window", t.Stops == "every-window"),
			radio("stops", "pass-round", "Not for the rest of this round", t.Stops == "pass-round"))),
		g.If(t.CanExport, P(A(Href("/api/v1/tables/"+table+"/record"), Download("lair-"+table+".json"), g.Text("Export this game's record")))),
	}
}

// question draws every option as a real button. The script hides those that are
// reached by picking things, until the picks lead to them or the list is asked for.
func (t *Turn) question() g.Node {
	pickable, window := 0, false
	for _, option := range t.Question.Options {
		if len(option.Things) > 0 {
			pickable++
		}
		window = window || option.Pass
	}
	return g.Group{
		Div(Class("asking"),
			P(Class("prompt"), TabIndex("-1"), g.Text(t.Question.Prompt)),
			g.If(pickable > 0, P(Class("hint"), ID("pick-hint"), Aria("live", "polite")))),
		Div(ID("preview"), Aria("live", "polite")),
		Div(Class("options"),
			g.Map(t.Question.Options, func(option engine.Option) g.Node { return optionButton(option, t.Question.Urgency) }),
			g.If(window && t.Question.Urgency != engine.OwnTurn,
				Button(Class("quiet"), Data("stops", "pass-round"), Data("idle", ""), g.Text("Pass until next round"))),
			Button(Class("quiet"), Data("unpick", ""), Hidden(""), g.Text("Cancel")),
			g.If(pickable > 0, Button(Class("quiet"), Data("list", ""), Data("idle", ""), Aria("expanded", "false"),
				g.Text(fmt.Sprintf("List moves (%d)", pickable))))),
	}
}

func optionButton(option engine.Option, urgency engine.Urgency) g.Node {
	return Button(Data("option", option.ID),
		g.If(len(option.Things) > 0, g.Group{Data("things", strings.Join(option.Things, " ")), Hidden("")}),
		g.If(option.Pressing, Data("pressing", "")),
		g.If(option.Pass && urgency != engine.OwnTurn, Class("primary")),
		g.Text(option.Label))
}
