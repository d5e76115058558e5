package ui

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/pack"
)

// TablePage is a table's page for one seat.
type TablePage struct {
	ID       string
	Game     *engine.Definition
	Help     g.Node
	Setup    engine.Setup
	Packs    []pack.Summary
	Board    Board
	Turn     Turn
	Settings Settings
	Coach    *Coach
	Players  Players
	Log      []engine.LogLine
	// Company and Invite are drawn only with the whole page.
	Company Company
	Invite  g.Node
}

// Regions lists every part of the page that can change.
func (t *TablePage) Regions() []Region {
	return append([]Region{
		{ID: "status", Content: t.Board.Status},
		{ID: "controls", Content: t.controls()},
		{ID: "roster", Content: t.Players.dialog(t.Turn.Over)},
		{ID: "settings", Content: t.settings()},
		{ID: "orders", Content: g.If(!t.Turn.Over, g.Group{standingOrders(t.Turn.Orders), t.Turn.Rewinding.setting()})},
		{ID: "no-undo", Content: t.Turn.Rewinding.refusal(t.Turn.NoUndo)},
		{ID: "rewind", Content: t.Turn.Rewinding.request()},
		{ID: "decision", Content: t.decision()},
		{ID: "coaching", Content: t.Coach.advice()},
		{ID: "tray", Content: t.Board.Tray},
		{ID: "hand", Content: t.Board.Hand},
	}, t.Board.Regions...)
}

// Page draws the whole page.
func (t *TablePage) Page() g.Node {
	regions := map[string]g.Node{}
	for _, region := range t.Regions() {
		regions[region.ID] = Div(region.attributes(), region.Content)
	}
	return page(t.Game.Name+" · Lair", "table.js", []string{t.Game.ID},
		Classes("table", t.Game.ID, When(t.Players.Gathering, "before-start")), Data("table", t.ID),
		shortcuts(),
		Div(Class("overhead"), Header(Class("top"), logo(), H1(Class("unseen"), g.Text(t.Game.Name)), regions["status"], regions["controls"],
			askingButtons(),
			Button(Class("quiet narrow-only"), Data("toggle-log", ""), g.Text("Log")),
			Button(Class("quiet wide-only"), Data("open", "help"), g.Text("How to play")),
			Button(Class("quiet"), Data("open", "menu"), g.Text("Menu"))),
			t.Company.strip()),
		t.Company.chat(),
		Main(ID("board"), g.Map(t.Board.Regions, func(region Region) g.Node { return regions[region.ID] }), t.Invite),
		Section(Class("dock"), Aria("label", "Your move"),
			Div(Aria("live", "polite"), Div(ID("missed")), regions["rewind"]),
			t.coachPanel(regions["coaching"]), regions["tray"],
			Div(Class("bar"), regions["decision"],
				Div(Class("playing"), P(ID("caption")), Button(ID("skip"), g.Text("Skip ▸▸")))),
			regions["hand"]),
		Aside(Class("side"),
			Div(ID("inspector"), P(Class("hint"), g.Text("Point at a card or a piece to read about it here."))),
			H2(g.Text("Log")), Ol(ID("log"), Aria("label", "Log"), TabIndex("0"), LogLines(t.Log))),
		P(ID("toast"), Class("alert"), Role("alert"), Hidden("")),
		P(ID("offline"), Class("alert"), Role("status"), Hidden(""), g.Text("Lair cannot be reached. Your game is saved; trying again…")),
		spoken(),
		askingParts(t.Game.Name),
		dialog("zoom", "", Div(ID("zoomed"))),
		dialog("help", "How to play "+t.Game.Name, Div(Class("prose"), P(RuleLink("", "Search the full rules and every card")),
			g.If(len(t.Packs) > 0, P(Class("hint"), g.Text("This summary is of the game without packs. The menu lists what this table's packs change."))), t.Help)),
		dialog("undo", "Undo", Div(Class("prose"), regions["no-undo"])),
		dialog("players", "Players", regions["roster"]),
		dialog("link", "Link", Div(ID("link-card"))),
		dialog("menu", "Menu", P(Class("menu-rules narrow-only"), RuleLink("", "Rules and cards")), t.menu(g.Group{regions["settings"], regions["orders"], P(inWordsButton())})))
}

func (t *TablePage) decision() g.Node {
	turn, own := &t.Turn, t.Turn.Own()
	content := t.idle()
	switch {
	case own.Question != nil:
		content = turn.question()
	case turn.Over:
		content = g.Group{Div(Class("ending"), t.Board.Ending), Div(Class("options"),
			t.again(),
			lookBack(t.ID),
			A(Class("button"), Href("/"), g.Text("Lobby")))}
	}
	return Div(Class("decision"), Data("version", strconv.Itoa(turn.Version)), Data("seat", seatNumber(turn.Seat)),
		Data("seen", strconv.Itoa(turn.Seen)),
		Data("held", strings.Join(names.Of(turn.Held.List(), seatNumber), " ")),
		g.If(own.Decision != "", Data("decision", own.Decision)), g.If(turn.Over, Data("over", "")), content)
}
