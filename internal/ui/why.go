package ui

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
)

// Explainer is a Screen that knows why things cannot be used.
type Explainer interface {
	// Explain says what in the rules keeps the scene's seat from picking a thing next, after those picked.
	// It is empty if the rules have nothing to say, as when the question is about something else.
	Explain(scene Scene, thing string, picked []string) engine.Line
}

// Why marks a thing that is not on offer, so that it can be asked why not.
func Why(thing string) g.Node { return Data("why", thing) }

// Prompt is the kind of the scene's question, or empty.
func (s Scene) Prompt() engine.Prompt {
	if s.Question == nil {
		return ""
	}
	return s.Question.Kind
}

// WhyNot says why the scene's seat cannot pick a thing after those picked. It is empty if it can.
func WhyNot(screen Screen, scene Scene, thing string, picked []string) engine.Line {
	switch {
	case scene.Result != nil:
		return engine.Line{Text: "The game is over."}
	case scene.Seat == engine.Spectator:
		return engine.Line{Text: "You are watching, and hold no seat."}
	}
	var options []engine.Option
	if scene.Question != nil {
		options = scene.Question.Options
	}
	if slices.ContainsFunc(options, func(option engine.Option) bool { return leadsTo(option, thing, picked) }) {
		return engine.Line{}
	}
	if at := slices.IndexFunc(options, func(o engine.Option) bool { return slices.Contains(o.Things, thing) }); at >= 0 && len(picked) == 0 {
		return engine.Line{Text: "This is a target. First pick what is to be used on it, as in “" + options[at].Label + "”."}
	}
	if explainer, ok := Able[Explainer](screen); ok {
		if reason := explainer.Explain(scene, thing, picked); reason.Text != "" {
			return reason
		}
	}
	if scene.Question == nil {
		return engine.Line{Text: "Nothing is being asked of you just now."}
	}
	return engine.Line{Text: "It is no answer to the question before you: “" + scene.Question.Prompt + "”"}
}

// leadsTo reports whether a click on thing goes toward an option, as picker.js has it:
// it starts the option, or follows the first pick.
func leadsTo(option engine.Option, thing string, picked []string) bool {
	kind := func(thing string) string {
		kind, _, _ := strings.Cut(thing, ":")
		return kind
	}
	return slices.Contains(option.Things, thing) && (kind(thing) == kind(option.Things[0]) || len(picked) > 0 && slices.Contains(option.Things, picked[0]))
}

// Reason shows why not, with a link to the rule. It is nil for no reason.
func Reason(reason engine.Line) g.Node {
	return g.If(reason.Text != "", P(Class("why-not"), Strong(g.Text("Not now. ")), g.Text(reason.Text+" "), g.If(reason.Ref != "", RuleLink(reason.Ref, "The rule"))))
}

// askingParts is what a table's page needs for its reference and for answers.
func askingParts(game string) g.Node {
	return g.Group{
		Div(ID("why"), Role("status")),
		Div(ID("asking"), Hidden(""), P(Role("status"), g.Text("Ask about anything")), Button(Data("asking", ""), g.Text("Done"))),
		dialog("rules", game+": rules and cards", Div(ID("reference"))),
	}
}

func askingButtons() g.Node {
	return g.Group{
		Button(Class("quiet"), Data("asking", ""), Aria("pressed", "false"), Aria("label", "Ask what something is"), Title("Ask what something is (?)"), g.Text("?")),
		A(Class("button quiet wide-only"), Href("#"+RulePrefix), g.Text("Rules")),
	}
}
