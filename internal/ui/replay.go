package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// MoveField is the move in the form that plays on from it.
const MoveField = "move"

// ReplayPage is a finished game just after one move, as one seat saw it.
type ReplayPage struct {
	ID      string
	Game    *engine.Definition
	Players []engine.Player
	// Held is the visitor's seats, and Seat the one that the page looks through.
	Held       engine.Seats
	Seat       engine.Seat
	Move, Last int
	Rounds     []engine.RoundStart
	Stale      bool
	Board      Board
	// Choice words the move, if the seat could know it.
	Choice string
	// Lines is what the seat was told of the move, and Earlier the log before it.
	Earlier, Lines []engine.LogLine
}

// ReplayURL is the link to a move of a finished game.
func ReplayURL(id string, move int) string { return fmt.Sprintf("/t/%s/replay?move=%d", id, move) }

// lookBack links a finished table to its replay and its chart.
func lookBack(id string) g.Node {
	return g.Group{
		A(Class("button"), Href("/t/"+id+"/replay"), g.Text("Replay")),
		A(Class("button"), Href("/t/"+id+"/chances"), g.Text("Turning points")),
	}
}

// Regions lists the parts of the page that change from move to move.
func (r *ReplayPage) Regions() []Region {
	return append([]Region{
		{ID: "status", Content: r.Board.Status},
		{ID: "step", Content: r.step()},
		{ID: "hand", Content: r.Board.Hand},
		{ID: "log", Content: g.Group{LogLines(r.Earlier), Li(Class("this-move"), g.Textf("Move %d", r.Move)), LogLines(r.Lines)}},
	}, r.Board.Regions...)
}

// Page draws the whole page.
func (r *ReplayPage) Page() g.Node {
	content := map[string]g.Node{}
	for _, region := range r.Regions() {
		content[region.ID] = g.Group{region.attributes(), region.Content}
	}
	return page("Replay · "+r.Game.Name+" · Lair", "replay.js", []string{r.Game.ID},
		Class("table replay "+r.Game.ID), Data("table", r.ID),
		Header(Class("top"), logo(), H1(Class("unseen"), g.Text("Replay of "+r.Game.Name)), Div(content["status"]),
			askingButtons(),
			Button(Class("quiet narrow-only"), Data("toggle-log", ""), g.Text("Log")),
			Button(Class("quiet"), Data("open", "menu"), g.Text("Menu"))),
		Main(ID("board"), g.Map(r.Board.Regions, func(region Region) g.Node { return Div(content[region.ID]) })),
		Section(Class("dock"), Aria("label", "Replay"),
			Div(content["hand"]),
			Div(Class("transport"), Div(Aria("live", "polite"), content["step"]), r.tools(), r.stepper())),
		Aside(Class("side"),
			Div(ID("inspector"), P(Class("hint"), g.Text("Point at a card or a piece to read about it here."))),
			H2(g.Text("Log")), Ol(TabIndex("0"), Aria("label", "Log"), content["log"])),
		P(ID("toast"), Class("alert"), Role("alert"), Hidden("")),
		askingParts(r.Game.Name),
		dialog("zoom", "", Div(ID("zoomed"))),
		dialog("play-on", "Play on from here", r.playOn()),
		dialog("menu", "This replay", r.menu()))
}

func (r *ReplayPage) step() g.Node {
	told := Gist(r.Lines, 2)
	switch {
	case r.Stale:
		told = "A rule has been corrected since this game, so the table shows an earlier position. The log is as it was."
	case r.Move == 0:
		told = "The game is set up."
	case told == "" && r.Choice == "":
		told = "A choice is made out of sight."
	}
	return Div(Class("step"), Data("move", strconv.Itoa(r.Move)), Data("as", viewName(r.Seat)),
		P(Strong(g.Textf("Move %d of %d", r.Move, r.Last)), g.If(r.Choice != "", g.Text(" · "+r.Choice))),
		P(Class("told"), g.Text(told)))
}

// Gist joins the few lines that say most of a move, in their order.
func Gist(lines []engine.LogLine, most int) string {
	weights := map[engine.Tone]int{engine.Good: 3, engine.Bad: 3, engine.Plain: 2, engine.Notice: 3, engine.Minor: 1}
	var order []int
	for i, line := range lines {
		if weights[line.Tone] > 0 {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return weights[lines[b].Tone] - weights[lines[a].Tone] })
	order = order[:min(most, len(order))]
	slices.Sort(order)
	return strings.Join(names.Of(order, func(i int) string { return lines[i].Text }), " ")
}

func viewName(seat engine.Seat) string {
	return cmp.Or(When(seat == engine.Spectator, "spectator"), strconv.Itoa(int(seat)))
}

func (r *ReplayPage) tools() g.Node {
	var views g.Group
	for seat := engine.Spectator; int(seat) < len(r.Players); seat++ {
		name := "A spectator"
		if seat != engine.Spectator {
			name = r.Players[seat].Name
		}
		views = append(views, Option(Value(viewName(seat)), g.If(seat == r.Seat, Selected()), g.Text(name)))
	}
	return Div(Class("tools"),
		Label(Span(g.Text("View")), Select(ID("view"), AutoComplete("off"), views)),
		Button(Data("open", "menu"), g.Text("Link")),
		A(Class("button"), Href("/t/"+r.ID+"/chances"), g.Text("Chart")),
		Button(Class("primary"), Data("open", "play-on"), g.Text("Play on")))
}

func (r *ReplayPage) stepper() g.Node {
	button := func(step, sign, label, key string) g.Node {
		return Button(Data("step", step), Aria("label", label), Title(label+" ("+key+")"), g.Text(sign))
	}
	starts := names.Of(r.Rounds, func(start engine.RoundStart) string { return strconv.Itoa(start.Move) })
	return Div(Class("stepper"),
		Div(Class("step-buttons"), Role("group"), Aria("label", "Step through the game"),
			button("first", "|‹", "To the start", "Home"),
			button("round-back", "«", "Back a round", "Page Up"),
			button("back", "‹", "Back a move", "←"),
			Button(ID("run"), Title("Run through the moves (Space)"), g.Text("Run")),
			button("on", "›", "On a move", "→"),
			button("round-on", "»", "On a round", "Page Down"),
			button("last", "›|", "To the end", "End")),
		Input(ID("slider"), Type("range"), Aria("label", "Move"), AutoComplete("off"),
			Min("0"), Max(strconv.Itoa(r.Last)), Value(strconv.Itoa(r.Move)), Data("rounds", strings.Join(starts, " "))))
}

func (r *ReplayPage) playOn() g.Node {
	var seats g.Group
	for n, player := range r.Players {
		bot := cmp.Or(When(player.IsBot(), player.Player), UsualBot(r.Game.Bots))
		mine := r.Held.Has(engine.Seat(n)) || r.Held == 0 && engine.Seat(n) == max(r.Seat, 0)
		seats = append(seats, Label(Class("replay-field"), Small(g.Text(player.Name)),
			Select(Name(SeatField+strconv.Itoa(n)),
				Option(Value(engine.Human), g.If(mine, Selected()), g.Text("Me")), botOptions(r.Game.Bots, When(!mine, bot)))))
	}
	return Form(Class("prose"), Method("post"), Action("/t/"+r.ID+"/play-on"), hidden(MoveField, strconv.Itoa(r.Move)),
		P(g.Text("A new table starts just after this move, and the finished game stays as it is. The same choices bring the same cards and dice again.")),
		Div(Class("replay-seats"), seats),
		Button(Class("primary"), g.Text("Start the new table")))
}

func (r *ReplayPage) menu() g.Node {
	return Div(Class("prose"),
		Label(Class("replay-field"), Small(g.Text("The link to this move, from this view")), Input(ID("link"), Type("text"), ReadOnly())),
		Div(Class("row"), Button(ID("copy-link"), g.Text("Copy the link")), Span(ID("copied"), Class("hint"), Role("status"))),
		P(Class("hint"), g.Text("Keys: ← and → step a move, Page Up and Page Down a round, Home and End go to either end, and Space runs or stops.")),
		P(Class("links"),
			A(Href("/api/v1/tables/"+r.ID+"/record"), Download("lair-"+r.ID+".json"), g.Text("Export this game's record")),
			A(Href("/t/"+r.ID+"/log"), Target("_blank"), g.Text("Read the whole log"))),
		Div(Class("row"), A(Class("button"), Href("/t/"+r.ID), g.Text("Back to the table")), A(Class("button"), Href("/"), g.Text("Lobby"))))
}
