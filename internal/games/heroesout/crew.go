package heroesout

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
