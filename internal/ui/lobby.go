package ui

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// The lobby's form fields. A game's option is a field named OptionField and its id.
const (
	GameField    = "game"
	PlayersField = "players"
	BotField     = "bot"
	OptionField  = "option."
	RecordField  = "record"
)

// Lobby is the first page.
type Lobby struct {
	Games  []LobbyGame
	Tables []LobbyTable
	// Problem is why the last form was refused, if it was.
	Problem string
}

// LobbyGame is a game that can be started. Chosen fills in its form.
type LobbyGame struct {
	*engine.Definition
	Cover  g.Node
	Chosen engine.Setup
	Bot    string
}

// LobbyTable is one of the visitor's games.
type LobbyTable struct {
	ID, Title, Detail, State, When string
	YourTurn, Over, CanDelete      bool
}

// Page draws the lobby.
func (l Lobby) Page() g.Node {
	return page("Lair", "lobby.js", names.Of(l.Games, func(game LobbyGame) string { return game.ID }),
		Main(Class("lobby"),
			Header(Class("masthead"), H1(logo()), P(g.Text("Dungeon board games, with the bookkeeping done for you."))),
			g.If(l.Problem != "", P(Class("alert"), Role("alert"), g.Text(l.Problem))),
			l.tables("Your games", false),
			g.Map(l.Games, LobbyGame.form),
			l.tables("Finished games", true),
			Footer(
				Form(Class("import"), Method("post"), Action("/import"), EncType("multipart/form-data"),
					Label(Class("button quiet"), g.Text("Open a saved record…"),
						Input(Class("unseen"), Type("file"), Name(RecordField), Accept(".json,application/json")))),
				P(g.Text("An unofficial fan project, with its own art and words. If you enjoy these games, buy the boxes.")))))
}

func (l Lobby) tables(title string, over bool) g.Node {
	var rows g.Group
	for _, table := range l.Tables {
		if table.Over == over {
			rows = append(rows, table.row())
		}
	}
	return g.If(len(rows) > 0, Section(Class("panel"), H2(g.Text(title)), Ul(Class("tables"), rows)))
}

func (t LobbyTable) row() g.Node {
	link, style := "Continue", "button primary"
	if t.Over {
		link, style = "Look back", "button"
	}
	return Li(
		Div(Class("what"), Strong(g.Text(t.Title)), Small(g.Text(t.Detail))),
		Div(Class("what state"), Span(g.If(t.YourTurn, Class("your-turn")), g.Text(t.State)), Small(g.Text(t.When))),
		A(Class(style), Href("/t/"+t.ID), g.Text(link)),
		g.If(t.CanDelete, Form(Method("post"), Action("/t/"+t.ID+"/delete"), Data("confirm", "Delete this game for good?"),
			Button(Class("quiet"), g.Text("Delete")))))
}

var botLevels = map[string]string{"random": "Random (easy)", "greedy": "Greedy (normal)"}

func (l LobbyGame) form() g.Node {
	var counts, bots g.Group
	for players := l.MinPlayers; players <= l.MaxPlayers; players++ {
		counts = append(counts, radio(PlayersField, strconv.Itoa(players), names.Count(players-1, "bot"), players == l.Chosen.Players))
	}
	for _, bot := range l.Bots {
		bots = append(bots, radio(BotField, bot, botLevels[bot], bot == l.Bot))
	}
	return Form(Class("panel new-game"), Method("post"), Action("/tables"), hidden(GameField, l.ID),
		l.Cover,
		H2(g.Text(l.Name)), P(g.Text(l.Blurb)),
		Div(Class("choices"),
			FieldSet(Legend(g.Text("Against")), counts),
			FieldSet(Legend(g.Text("Their skill")), bots),
			Button(Class("primary start"), g.Text("Play"))),
		Details(g.If(len(l.Chosen.Options) > 0, g.Attr("open")),
			Summary(g.Text(fmt.Sprintf("Variants (%d)", len(l.Options)))),
			Div(Class("variants"), g.Map(l.Options, l.option))))
}

func radio(name, value, label string, checked bool) g.Node {
	return Label(Class("segment"), Input(Class("unseen"), Type("radio"), Name(name), Value(value), g.If(checked, Checked())), g.Text(label))
}

// option is a tick box for a switch, and a list for anything else.
func (l LobbyGame) option(spec engine.OptionSpec) g.Node {
	chosen, set := l.Chosen.Options[spec.ID]
	if !set {
		chosen = spec.Default
	}
	control := Input(Type("checkbox"), Name(OptionField+spec.ID), Value("true"), g.If(chosen == "true", Checked()),
		g.If(spec.Group != "", Data("group", spec.Group)))
	if spec.Default != "false" {
		control = Select(Name(OptionField+spec.ID), g.Map(spec.Values, func(value string) g.Node {
			return Option(g.If(value == chosen, Selected()), g.Text(value))
		}))
	}
	return Label(control, Span(Strong(g.Text(spec.Name)), Small(g.Text(spec.Summary))))
}
