package heroesout

import "github.com/lair/lair/internal/engine"

// Add offers an option to the seat whose question is being listed.
func (g *Game) Add(option Option) {
	option.Seat = g.asked
	g.Offer(g.asked, option)
}

// AskSeat asks one player.
func (g *Game) AskSeat(seat Seat, prompt engine.Prompt, list func()) (Option, bool) {
	return g.Ask(prompt, func() {
		g.asked = seat
		list()
	})
}

// AskHand asks a player about their own cards. A hidden hand is asked even when it has no choice.
func (g *Game) AskHand(seat Seat, prompt engine.Prompt, list func()) (Option, bool) {
	if g.blindTo(seat) == 0 {
		return g.AskSeat(seat, prompt, list)
	}
	return g.AskSecretly(prompt, func() {
		g.asked = seat
		list()
	})
}

// Decide asks the active player, who makes the players' choices (1.1). Either Partner may answer.
func (g *Game) Decide(prompt engine.Prompt, list func()) (Option, bool) {
	choice, ok := g.askTeam(g.Active, prompt, list)
	if ok {
		g.Tell(Event{}) // what follows may change the view, and then ask again before any event
	}
	return choice, ok
}

func (g *Game) askTeam(seat Seat, prompt engine.Prompt, list func()) (Option, bool) {
	partner := g.Partner(seat)
	if g.asked = seat; partner == Nobody || len(g.Listed(list)) < 2 {
		return g.AskSeat(seat, prompt, list)
	}
	return g.Ask(prompt, func() {
		g.asked = seat
		list()
		g.asked = partner
		list()
	})
}

// AddRooms offers rooms, in reading order.
func (g *Game) AddRooms(rooms Rooms) {
	for room := range g.InOrder(rooms) {
		g.Add(Option{Verb: PickRoom, Room: room})
	}
}

// AddFigures offers one of each sort of figure in a group, by room and then by age.
func (g *Game) AddFigures(group Group) {
	group = g.Distinct(group)
	for room := range g.InOrder(g.RoomsOf(group)) {
		for f := range g.Each(g.In(room, group)) {
			g.Add(Option{Verb: PickFigure, Figure: f.Alike()})
		}
	}
}

// PickRoom has the players choose a room. It is Nowhere if there is none.
func (g *Game) PickRoom(prompt engine.Prompt, rooms Rooms) Room {
	if rooms.Len() == 1 {
		return rooms.Nth(0)
	}
	choice, _ := g.Decide(prompt, func() { g.AddRooms(rooms) })
	return choice.Room
}

// PickFigure has the players choose from a group. It is nil if there is none.
func (g *Game) PickFigure(prompt engine.Prompt, group Group) *Figure {
	if group.Len() < 2 {
		return g.One(group)
	}
	choice, ok := g.Decide(prompt, func() { g.AddFigures(group) })
	if !ok {
		return nil
	}
	return &g.Figures[g.slotOf(choice.Figure, group)]
}

// Confirm asks a player for a yes or a no.
func (g *Game) Confirm(seat Seat, prompt engine.Prompt) bool {
	choice, _ := g.AskSeat(seat, prompt, func() {
		g.Add(Option{Verb: Yes})
		g.Add(Option{Verb: Pass})
	})
	return choice.Verb == Yes
}
