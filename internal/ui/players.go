package ui

import (
	"fmt"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
)

// Players is who sits at a table, and what the visitor may do about it.
type Players struct {
	Seats []PlayerSeat
	// Bots is the game's.
	Bots []string
	// Gathering is set until the game begins.
	Gathering bool
	// SharesDevice is set if the visitor's seats hide cards from each other, and Covers if the page does too.
	SharesDevice, Covers bool
	LongestName          int
	// Rematch is the id of the table that follows this one, if there is one.
	Rematch string
}

// PlayerSeat is a seat, and what the visitor may do with it.
type PlayerSeat struct {
	engine.Player
	Seat engine.Seat
	// Role is what the game calls the seat, if anything.
	Role string
	// Own is true of the visitor's seats, even while a bot plays them.
	Own, EverHuman, Resigned, Asked bool
	// CanChange allows handing it to a bot or back to its person, CanTake sitting down in it, and CanInvite giving it to a friend.
	CanChange, CanTake, CanInvite bool
}

func (p Players) those(test func(PlayerSeat) bool) []PlayerSeat {
	return slices.DeleteFunc(slices.Clone(p.Seats), func(seat PlayerSeat) bool { return !test(seat) })
}

func (s PlayerSeat) isOpen() bool { return s.Player.Player == engine.OpenSeat }

func (s PlayerSeat) standing() string {
	switch {
	case s.isOpen():
		return "waiting for a friend"
	case s.Resigned:
		return "resigned"
	case s.IsBot() && s.EverHuman:
		return "the " + s.Player.Player + " bot stands in"
	case s.IsBot():
		return s.Player.Player + " bot"
	case s.Own:
		return "on this device"
	}
	return "on another device"
}

func (s PlayerSeat) button(label string, more ...g.Node) g.Node {
	return Button(Data("seat", seatNumber(s.Seat)), g.Group(more), g.Text(label), Span(Class("unseen"), g.Textf(" (seat %d, %s)", s.Seat+1, s.Name)))
}

func (s PlayerSeat) handTo(player, label string, more ...g.Node) g.Node {
	return s.button(label, Data("player", player), g.Group(more))
}

// handToBot is a choice of bot, and the button that gives it the seat.
func (s PlayerSeat) handToBot(bots []string, label string, more ...g.Node) g.Node {
	return Span(Class("hand-over"), Select(Aria("label", fmt.Sprint("Bot for seat ", s.Seat+1)), botOptions(bots, UsualBot(bots))),
		s.handTo(UsualBot(bots), label, more...))
}

// dialog is the content of the dialog called Players.
func (p Players) dialog(over bool) g.Node {
	own := p.those(func(s PlayerSeat) bool { return s.Own && !s.isOpen() })
	playing := p.those(func(s PlayerSeat) bool { return s.Own && !s.Resigned && !over && !p.Gathering })
	move := "Move my seat to another device"
	if len(own) > 1 {
		move = "Move all my seats to another device"
	}
	return Div(Class("prose"), p.roster(over, len(own) > 1),
		g.If(p.SharesDevice, Label(Input(Type("checkbox"), Name("cover"), Value("cover"), g.If(p.Covers, Checked())),
			g.Text(" Cover each hand until its player has this device"))),
		Div(Class("row"),
			g.If(len(own) > 0, Button(Data("link", "move"), g.Text(move))),
			Button(Data("link", "watch"), g.Text("Link for spectators")),
			g.If(len(playing) == 1 && len(own) == 1 || len(playing) > 0 && !p.Covers, Button(Class("grave"), Data("resign", ""), p.resignWarning(playing), g.Text("Resign")))))
}

func (p Players) resignWarning(leaving []PlayerSeat) g.Node {
	if len(p.those(func(s PlayerSeat) bool { return !s.IsBot() && !slices.Contains(leaving, s) })) == 0 {
		return Data("confirm", "Resign? That ends the game, a whole campaign too, and cannot be undone.")
	}
	return Data("confirm", "Resign for good? If the game can go on without you, a bot plays your seat. To come back later, hand your seat to a bot instead.")
}

func (p Players) roster(over, several bool) g.Node {
	return Ol(Class("roster"), g.Map(p.Seats, func(s PlayerSeat) g.Node {
		name := s.Name
		if s.isOpen() {
			name = "Empty seat"
		}
		return Li(g.If(s.isOpen(), Class("empty")), Span(Strong(g.Text(name)), g.If(s.Role != "", g.Text(" · "+s.Role)), Small(g.Text(" "+s.standing()))),
			g.If(!over && !s.Resigned, Div(Class("row"), p.actions(s, several))))
	}))
}

func (p Players) actions(s PlayerSeat, several bool) g.Node {
	switch {
	case s.isOpen():
		return g.Group{g.If(s.CanChange, s.handToBot(p.Bots, "Seat a bot")), g.If(s.CanTake, s.handTo(engine.Human, "Play it on this device"))}
	case s.IsBot() && s.Own:
		return s.handTo(engine.Human, "Take my seat back", Class("primary"))
	case s.IsBot():
		return g.Group{
			g.If(s.CanChange && s.EverHuman, s.handTo(engine.Human, "Give it back")),
			g.If(s.CanTake && !s.EverHuman, s.handTo(engine.Human, "Take this seat")),
			g.If(s.CanInvite && !p.Gathering, s.button("Invite a friend to it", Data("link", "invite"))),
			g.If(s.CanChange && p.Gathering, s.handTo(engine.OpenSeat, "Open it to a friend")),
		}
	}
	last := len(p.those(func(s PlayerSeat) bool { return !s.IsBot() })) == 1
	return g.Group{
		g.If(s.Own, s.button("Rename", Data("rename", s.Name), Data("longest", strconv.Itoa(p.LongestName)))),
		g.If(s.CanChange && p.Gathering, s.handTo(engine.OpenSeat, "Free the seat", Data("confirm", "Take "+s.Name+" out of this seat?"))),
		g.If(s.CanChange && !p.Gathering, s.handToBot(p.Bots, "Hand to a bot",
			g.If(last, Data("confirm", "With no person left, the bots play on to the end unless you take a seat back. Go on?")))),
		g.If(s.Own && several, s.button("Move to another device", Data("link", "move"))),
		g.If(s.Own && p.Covers, s.button("Resign", Class("grave"), Data("resign", ""), p.resignWarning([]PlayerSeat{s}))),
	}
}

// WaitingRoom is the board of a game that has not begun.
func (t *TablePage) WaitingRoom() Board {
	title := t.Game.Name
	if scenario := t.Game.Scenario(t.Setup); scenario.ID != "" {
		title += " · " + scenario.Name
	}
	return Board{Status: Strong(g.Text("Waiting room")), Regions: []Region{
		{ID: "gathering", Content: Section(Class("panel"), H2(g.Text(title)), t.Players.roster(false, false), tablePacks(t.ID, t.Packs, H3))},
	}}
}

// idle is what the bar shows a visitor who is not asked.
func (t *TablePage) idle() g.Node {
	p := t.Players
	if p.Covers && t.Turn.Seat == engine.Spectator && t.Turn.Waiting != "" {
		return t.cover()
	}
	away := p.those(func(s PlayerSeat) bool { return s.Own && s.IsBot() && !s.Resigned })
	if len(away) > 0 && len(away) == len(p.those(func(s PlayerSeat) bool { return s.Own })) {
		return g.Group{Div(Class("asking"), P(Class("prompt waiting"), g.Text("A bot is playing for you."))),
			Div(Class("options"), away[0].handTo(engine.Human, "Take my seat back", Class("primary")))}
	}
	return P(Class("prompt waiting"), g.If(p.Gathering, Data("gathering", "")), g.Text(t.Turn.Waiting))
}

// again offers a finished game's rematch.
func (t *TablePage) again() g.Node {
	p := t.Players
	switch {
	case !t.Turn.CanRematch:
		return g.If(p.Rematch != "", A(Class("button primary"), Href("/t/"+p.Rematch), g.Text("Watch the rematch")))
	case p.Rematch != "":
		return g.Group{Form(Method("post"), Action("/t/"+t.ID+"/again"), Data("rematch", ""), Button(Class("primary"), g.Text("Join the rematch"))),
			Button(Data("stay", ""), Hidden(""), g.Text("Stay here"))}
	}
	label := "Play again"
	if len(p.those(func(s PlayerSeat) bool { return s.EverHuman && !s.Own })) > 0 {
		label = "Rematch"
	}
	return Form(Method("post"), Action("/t/"+t.ID+"/again"), Button(Class("primary"), g.Text(label)))
}
