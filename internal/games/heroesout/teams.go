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

// Owner is the player whose clan a monster belongs to, or else whose minion it is, or Nobody.
func (g *Game) Owner(kind Kind) Seat {
	owner := Nobody
	for seat := range g.Seats {
		p := &g.Players[seat]
		if g.Clans[p.Clan].Figure == kind || g.Clans[p.Ally].Figure == kind {
			return seat
		}
		if g.Clans[p.Clan].Minion == kind {
			owner = seat
		}
	}
	return owner
}

// Crew is the monsters that a player can use for an icon.
type Crew struct {
	Seat Seat
	// Clans are those whose abilities and lairs the card reaches.
	Clans   [2]Clan
	Members Group
	Rooms   Rooms
}

// Crew is the monsters that a seat commands with a card, or with any if it is NoCard.
// A freed ally answers only to its own cards and to Loot, minions only beside their Overlord (KHO-15),
// and henchmen only on the seat's own turn.
func (g *Game) Crew(seat Seat, card Card) Crew {
	p, def := &g.Players[seat], g.Cards[card]
	crew := Crew{Seat: seat, Clans: [2]Clan{p.Clan, p.Ally}}
	if def.Kind == Tactics && def.Clan == p.Ally {
		crew.Clans[0] = 0
	} else if def.Kind == Tactics {
		crew.Clans[1] = 0
	}
	clan, ally := g.Clans[crew.Clans[0]], g.Clans[crew.Clans[1]]
	henchmen := g.Story.Henchmen
	if henchmen != 0 && (p.Eliminated || seat != g.Active && seat != g.Partner(g.Active)) {
		henchmen = 0
	}
	crew.Members = g.Where(func(f *Figure) bool { return f.Kind == clan.Figure || f.Kind == ally.Figure || f.Kind == henchmen })
	if clan.Minion != 0 {
		led := g.RoomsOf(g.OfKind(clan.Figure))
		for slot := range g.OfKind(clan.Minion).slots {
			if led.Has(g.Figures[slot].Room) {
				crew.Members.add(slot)
			}
		}
	}
	crew.Rooms = g.RoomsOf(crew.Members)
	return crew
}

// narrow keeps the members of a crew that pass a test.
func (g *Game) narrow(crew Crew, test func(*Figure) bool) Crew {
	crew.Members = g.Among(crew.Members, test)
	crew.Rooms = g.RoomsOf(crew.Members)
	return crew
}

func (g *Game) crewIn(room Room, crew Crew) Crew {
	return g.narrow(crew, func(f *Figure) bool { return f.Room == room })
}

func (g *Game) awake(crew Crew) Crew {
	return g.narrow(crew, func(f *Figure) bool { return !g.Asleep(f) })
}

// passive is the standing ability of a monster's clan, which may be borrowed (KHO-16).
func (g *Game) passive(f *Figure, trait Trait) bool {
	owner := g.Owner(f.Kind)
	if owner == Nobody || g.Clans[g.Players[owner].Clan].Figure != f.Kind {
		return false
	}
	for _, clan := range [2]Clan{g.Players[owner].Clan, g.Players[owner].Borrowed} {
		if g.Clans[clan].Ability.Passive == trait {
			g.count(g.coverage.abilities[clan])
			return true
		}
	}
	return false
}
