package ui

import (
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/coach"
)

// LearnPattern is the route that starts a guided game.
const LearnPattern = "POST /learn/{game}"

// LobbyGuide is a guided game that can be started.
type LobbyGuide struct{ Game, Name, Pitch string }

func learnForm(game string, button g.Node) g.Node {
	return Form(Method("post"), Action("/learn/"+game), button)
}

// learn offers the guided games, and loudly to a visitor who has no table yet.
func (l Lobby) learn() g.Node {
	newcomer := len(l.Tables) == 0
	var offers g.Group
	for _, guide := range l.Guides {
		offers = append(offers, learnForm(guide.Game, Button(g.If(newcomer, Class("primary")),
			Span(Class("unseen"), g.Text("Learn to play ")), Strong(g.Text(guide.Name)), g.If(newcomer, Span(g.Text(guide.Pitch))))))
	}
	return g.If(len(offers) > 0, Section(ID("learn"), Class("panel"), H2(g.Text("Learn to play")),
		g.If(newcomer, P(g.Text("New to these games? Pick one. A coach takes you through a first game in about ten minutes, with no rulebook."))),
		Div(Class("lessons"), offers)))
}

// Coach is a guided game's advice at one position.
type Coach struct {
	coach.Advice
	// Position counts the moves that stand, so that the script knows what an undo has taken back.
	Position int
}

// coachPanel is where the script says one thing at a time of the advice. It takes its own
// place on the page, so it covers nothing.
func (t *TablePage) coachPanel(advice g.Node) g.Node {
	return g.If(t.Coach != nil, Section(ID("coach"), Aria("label", "Coach"),
		Div(Hidden(""), advice),
		Sprite(Shell, "coach", ID("coach-face")),
		P(Class("coach-words"), Span(ID("coach-says"), Role("status")), A(ID("coach-rule"), Href("#"+RulePrefix), Hidden(""), g.Text("Full rule"))),
		P(Class("coach-watch"), Aria("hidden", "true"), g.Text("Watch what happens…")),
		Div(Class("coach-buttons"),
			Button(ID("coach-back"), Class("quiet"), Hidden(""), g.Text("Back")),
			Button(ID("coach-next"), Class("primary"), Aria("describedby", "coach-says"), Hidden(""), g.Text("Next")),
			Button(ID("coach-play"), Class("quiet"), Hidden(""), g.Text("Do it for me")),
			Div(ID("coach-onward"), Hidden(""),
				learnForm(t.Game.ID, Button(Class("quiet"), g.Text("Learn again"))),
				A(Class("button primary"), Href("/#"+t.Game.ID), g.Text("Play a real game")))),
		Div(ID("coach-ring"), Hidden("")), Div(ID("coach-arrow"), Hidden("")),
		Script(Type("module"), Src(AssetURL(Shell, "coach.js")))))
}

// advice is data for the script, which shows it in the panel.
func (c *Coach) advice() g.Node {
	if c == nil {
		return nil
	}
	return Div(Data("position", strconv.Itoa(c.Position)), Data("most", strconv.Itoa(coach.LessonsAtOnce)),
		g.Map(c.Lessons, func(lesson coach.Lesson) g.Node {
			return P(Data("lesson", lesson.ID), ruleOf(lesson), g.If(lesson.Shows != "", Data("shows", lesson.Shows)), g.Text(lesson.Text))
		}),
		g.If(c.Reason.ID != "", P(Data("reason", c.Reason.ID), ruleOf(c.Reason), g.Text(c.Reason.Text))),
		P(Data("suggests", c.Option), g.Text(c.Say)))
}

func ruleOf(lesson coach.Lesson) g.Node {
	return g.If(lesson.Rule() != "", Data("rule", "#"+RulePrefix+lesson.Rule()))
}
