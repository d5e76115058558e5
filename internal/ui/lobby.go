package ui

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/names"
)

// RecordField is the file in the form that opens a record.
const RecordField = "record"

// Lobby is the first page.
type Lobby struct {
	Games  []LobbyGame
	Tables []LobbyTable
	Guides []LobbyGuide
	// Problem is why the last form was refused, unless it was a game's.
	Problem string
}

// LobbyTable is one of the visitor's games.
type LobbyTable struct {
	ID, Title, Detail, State, When string
	YourTurn, Over, CanDelete      bool
	Damaged                        bool
}

// Page draws the lobby.
func (l Lobby) Page() g.Node {
	return page(l.title(), "lobby.js", names.Of(l.Games, func(game LobbyGame) string { return game.ID }),
		Main(Class("lobby"),
			Header(Class("masthead"), H1(logo()), P(g.Text("Dungeon board games, with the bookkeeping done for you.")),
				Nav(Aria("label", "Games"), g.Map(l.Games, func(game LobbyGame) g.Node { return A(Class("button"), Href("#"+game.ID), g.Text(game.Name)) }))),
			g.If(l.Problem != "", P(Class("alert"), Role("alert"), g.Text(l.Problem))),
			l.running(),
			l.learn(),
			g.Map(l.Games, LobbyGame.Form),
			l.finished(),
			Footer(
				Form(Class("import"), Method("post"), Action("/import"), EncType("multipart/form-data"),
					Label(Class("button"), g.Text("Open a saved record…"),
						Input(Class("unseen"), Type("file"), Name(RecordField), Accept(".json,application/json")))),
				P(g.Text("An unofficial fan project, with its own art and words. If you enjoy these games, buy the boxes.")))))
}

func (l Lobby) title() string {
	turns := 0
	for _, table := range l.Tables {
		if table.YourTurn {
			turns++
		}
	}
	return When(turns > 0, "Your move in "+names.Count(turns, "game")+" · ") + "Lair"
}

// Lists is the parts of the lobby that change by themselves.
func (l Lobby) Lists() g.Node {
	return g.Group{TitleEl(g.Text(l.title())), l.running(), l.finished()}
}

func (l Lobby) running() g.Node  { return Div(ID("running"), l.tables("Your games", false)) }
func (l Lobby) finished() g.Node { return Div(ID("finished"), l.tables("Finished games", true)) }

func (l Lobby) tables(title string, over bool) g.Node {
	var rows g.Group
	for _, table := range l.Tables {
		if table.Over == over {
			rows = append(rows, table.row())
		}
	}
	return g.If(len(rows) > 0, Section(Class("panel"), H2(g.Text(title)), Ul(Class("tables"), rows)))
}

func (t LobbyTable) summary() g.Node {
	return g.Group{
		Div(Class("what"), Strong(g.Text(t.Title)), Small(g.Text(t.Detail))),
		Div(Class("what state"), Span(g.If(t.YourTurn, Class("your-turn")), g.Text(t.State)), Small(g.Text(t.When))),
	}
}

func (t LobbyTable) row() g.Node {
	link, style := "Continue", "button"
	switch {
	case t.Damaged:
		link = "Details"
	case t.Over:
		link = "Look back"
	case t.YourTurn:
		link, style = "Play", "button primary"
	}
	return Li(t.summary(),
		A(Class(style), Href("/t/"+t.ID), g.Text(link)),
		g.If(t.Over, g.Group{A(Class("button"), Href("/t/"+t.ID+"/replay"), g.Text("Replay")),
			A(Class("button quiet"), Href("/api/v1/tables/"+t.ID+"/record"), Download("lair-"+t.ID+".json"), g.Text("Export"))}),
		g.If(t.CanDelete, deleteForm(Action("/t/"+t.ID+"/delete"))))
}

func deleteForm(target ...g.Node) g.Node {
	return Form(Method("post"), Data("confirm", "Delete this game for good, for everyone at its table?"), g.Group(target), Button(Class("quiet"), g.Text("Delete")))
}
