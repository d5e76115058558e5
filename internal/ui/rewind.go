package ui

import (
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/names"
)

// Rewinding is what the visitor can do about going back past a roll or a draw.
type Rewinding struct {
	Allowed, Host bool
	// Possible is set if the visitor has an action to take back, and Alone if nobody else need agree.
	Possible, Alone bool
	Request         *RewindRequest
}

// RewindRequest is someone's open request to rewind.
type RewindRequest struct {
	ID, By string
	// Before is the first log line that would be taken back.
	Before  string
	Awaited []string
	// CanAgree is set if the visitor's answer is wanted, and CanRefuse if they have a say.
	CanAgree, CanRefuse bool
}

// refusal says why Undo cannot work, and offers a rewind in its place.
func (r Rewinding) refusal(why string) g.Node {
	if !r.Possible || why == "" {
		return P(g.Text(why))
	}
	action, terms := "Ask the others to rewind", "If every person agrees, the game can still go back to before your last action."
	if r.Alone {
		action, terms = "Rewind", "The game can still go back to before your last action."
	}
	offer := Form(Method("dialog"), Class("row"),
		Button(Class("primary"), Data("ask-rewind", ""), g.If(!r.Allowed, Data("allow", "")), g.Text(action)), Button(g.Text("Play on")))
	switch {
	case r.Request != nil:
		offer = P(g.Text(r.Request.By + " has already asked to rewind."))
	case !r.Allowed && !r.Host:
		offer = P(g.Text("This table does not allow that yet. Its host can allow it in the menu."))
	}
	return g.Group{
		P(g.Text(why)), P(g.Text(terms + " The log will say so. Nothing is shuffled again: the same moves meet the same dice and cards.")),
		g.If(!r.Allowed && r.Host, P(Class("hint"), g.Text("This allows rewinding at this table from now on. The menu changes it back."))), offer,
	}
}

func (r Rewinding) request() g.Node {
	asked := r.Request
	if asked == nil {
		return nil
	}
	answer := func(agree bool, class, label string) g.Node {
		return Button(Class(class), Data("rewind", asked.ID), Data("agree", strconv.FormatBool(agree)), g.Text(label))
	}
	return Div(Class("interruption"),
		P(Strong(g.Text(asked.By+" asks to rewind")), g.If(asked.Before != "", g.Text(" everything from “"+asked.Before+"” on.")),
			g.If(!asked.CanAgree, Small(g.Text(" Waiting for "+names.Join(asked.Awaited)+"…")))),
		Div(Class("row"), g.If(asked.CanAgree, answer(true, "primary", "Agree")), g.If(asked.CanRefuse, answer(false, "", "Play on"))))
}

func (r Rewinding) setting() g.Node {
	return g.If(r.Host, FieldSet(Class("stacked"), Legend(g.Text("Undo")),
		Label(Input(Type("checkbox"), Name("rewinds"), Value("rewinds"), g.If(r.Allowed, Checked())),
			g.Text("Allow rewinding past a roll or a draw, if every person agrees"))))
}
