package ui

import (
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/pack"
)

// The fields of the form that accepts a link. In a new game's form, NameField is followed by a dot and a seat's number.
const (
	NameField = "name"
	KeepField = "keep"
)

// Join is the page that a link opens. Nothing happens until its form is sent.
type Join struct {
	// Game is the id of the game whose Cover heads the page.
	Game, Title string
	Cover       g.Node
	// Company says who is at the table.
	Company string
	Table   string
	Packs   []pack.Summary
	// Moving names the seats that the link would bring to this device. It is empty for an invite.
	Moving      string
	Recovering  bool
	Name        string
	LongestName int
	Problem     string
}

// Page draws it.
func (j Join) Page() g.Node {
	heading, fields := "Join "+j.Title, g.Group{
		Label(Class("field"), Span(g.Text("Your name "), Small(g.Textf("up to %d characters", j.LongestName))),
			nameInput(NameField, j.Name, j.LongestName, Required(), AutoFocus())),
		Button(Class("primary start"), g.Text("Sit down")),
	}
	if j.Moving != "" {
		heading, fields = "Play "+j.Title+" on this device", g.Group{
			P(g.Text("This link brings the seat of "), Strong(g.Text(j.Moving)), g.Text(" here, and takes it from any other device. "),
				g.If(j.Recovering, g.Text("Everyone at the table will be told."))),
			g.If(!j.Recovering, Label(Input(Type("checkbox"), Name(KeepField), Value("true")), g.Text(" Keep it on the other device too"))),
			Button(Class("primary start"), g.Text("Move the seat here")),
		}
	}
	return page(heading+" · Lair", "", []string{j.Game},
		Main(Class("lobby narrow"), Header(Class("masthead"), logo()),
			Form(Class("panel new-game"), Method("post"), j.Cover, H1(g.Text(heading)), g.If(j.Company != "", P(g.Text(j.Company))),
				tablePacks(j.Table, j.Packs, H2),
				g.If(j.Problem != "", P(Class("alert"), Role("alert"), g.Text(j.Problem))), fields)))
}

func nameInput(field, name string, longest int, more ...g.Node) g.Node {
	return Input(Type("text"), Name(field), Value(name), MaxLength(strconv.Itoa(longest)), AutoComplete("nickname"), g.Group(more))
}

// DeadLinkPage says why a link gives no seat, and what to do instead.
func DeadLinkPage(title, detail, table string) g.Node {
	return page(title+" · Lair", "", nil,
		Main(Class("lobby narrow"), Header(Class("masthead"), logo()),
			Section(Class("panel problem"), H1(g.Text(title)), P(g.Text(detail)),
				P(g.Text("If you have a seat here already, open the table in the browser that you joined with. "+
					"If that is lost, whoever runs this Lair can recover your seat with the owner's link.")),
				Div(Class("row"), A(Class("button primary"), Href("/t/"+table), g.Text("Watch the game")), A(Class("button"), Href("/"), g.Text("Go to the lobby"))))))
}
