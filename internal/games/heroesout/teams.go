package heroesout

import "github.com/lair/lair/internal/engine"

// Plays reports whether a seat has a clan in this scenario.
func (s *State) Plays(seat Seat) bool {
	return seat >= 0 && seat < MaxPlayers && s.Players[seat].Clan != 0
}

func (r *Rules) partnerIn(s *State, seat Seat) Seat {
	if r.Partners && s.Plays(seat) && s.Plays(seat^1) {
		return seat ^ 1
	}
	return Nobody
}

// Partner is the seat that shares a seat's turn, or Nobody.
func (g *Game) Partner(seat Seat) Seat { return g.partnerIn(&g.State, seat) }

// blindTo is who may not see a seat's hand: its Partner, and so the spectators too.
func (g *Game) blindTo(seat Seat) engine.Seats {
	if partner := g.Partner(seat); partner != Nobody {
		return engine.Only(partner) | engine.Only(engine.Spectator)
	}
	return 0
}

func (g *Game) leads(seat Seat) bool {
	return g.Plays(seat) && (seat&1 == 0 || g.Partner(seat) == Nobody)
}

// Standing yields the players who are not eliminated, from the active one on.
func (g *Game) Standing(yield func(Seat) bool) {
	for i := range g.Seats {
		if seat := (g.Active + i) % g.Seats; g.Plays(seat) && !g.Players[seat].Eliminated && !yield(seat) {
			return
		}
	}
}

// OnTurn yields the players whose turn it is.
func (g *Game) OnTurn(yield func(Seat) bool) {
	for _, seat := range [2]Seat{g.Active, g.Partner(g.Active)} {
		if seat != Nobody && !g.Players[seat].Eliminated && !yield(seat) {
			return
		}
	}
}

// EachPlayer yields every player who passes a test, but of Partners only the one that they choose.
func (g *Game) EachPlayer(prompt engine.Prompt, test func(Seat) bool) func(yield func(Seat) bool) {
	return func(yield func(Seat) bool) {
		for i := range g.Seats {
			if seat := g.oneOfTeam((g.Active+i)%g.Seats, prompt, test); seat != Nobody && !yield(seat) {
				return
			}
		}
	}
}

func (g *Game) oneOfTeam(leader Seat, prompt engine.Prompt, test func(Seat) bool) Seat {
	if !g.leads(leader) {
		return Nobody
	}
	choice, ok := g.askTeam(leader, prompt, func() {
		for _, seat := range [2]Seat{leader, g.Partner(leader)} {
			if seat != Nobody && !g.Players[seat].Eliminated && test(seat) {
				g.Add(Option{Verb: PickSeat, Number: int8(seat)})
			}
		}
	})
	if !ok {
		return Nobody
	}
	return Seat(choice.Number)
}

// Anyone passes every seat.
func Anyone(Seat) bool { return true }

// AllDraw has every player draw a card.
func (g *Game) AllDraw() {
	for seat := range g.EachPlayer(WhoDraws, Anyone) {
		g.Draw(seat)
	}
}

// AllDiscard has every player discard a card of their choice.
func (g *Game) AllDiscard() {
	for seat := range g.EachPlayer(WhoLoses, func(seat Seat) bool { return g.Players[seat].Hand.Size > 0 }) {
		g.DiscardOne(seat)
	}
}
