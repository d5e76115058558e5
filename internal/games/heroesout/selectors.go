package heroesout

// cue is what a script is about: its rooms, its figure, and the player who acts. Any may be missing.
type cue struct {
	here Rooms
	it   *Figure
	seat Seat
}

func cueIn(room Room, it *Figure, seat Seat) cue {
	c := cue{it: it, seat: seat}
	if room != Nowhere {
		c.here.Add(room)
	}
	return c
}

// rooms is all that a selector fits, before it picks one.
func (g *Game) rooms(w *Where, c cue) Rooms {
	rooms := g.area(w.In, c)
	if !w.Given() && !c.here.Empty() {
		rooms = c.here
	}
	if w.Room != Nowhere {
		rooms = rooms.And(FewOf(w.Room))
	}
	if w.Type != NoType {
		rooms = rooms.And(g.OfType(w.Type))
	}
	if w.Holding != NoToken {
		rooms = rooms.And(g.Holding(w.Holding))
	}
	if w.With != 0 {
		rooms = rooms.And(g.RoomsOf(g.figuresIn(g.Built, Whom{Figure: w.With}, c)))
	}
	return rooms.And(g.Built).Without(FewOf(g.Story.Sealed))
}

func (g *Game) area(area Area, c cue) Rooms {
	switch area {
	case Here:
		return c.here
	case NextDoor:
		return g.Adjacent(c.here)
	case WithBoss:
		return FewOf(g.BossRoom())
	case BesideBoss:
		return g.Places[g.BossRoom()].Exits
	case OpenPortals:
		return g.Portals()
	case Treasured:
		return g.RoomsWhere(func(place *Place) bool { return place.Treasure > 0 })
	case Guarded:
		return g.RoomsOf(g.figuresIn(g.Built, Whom{Who: TheMonsters}, c))
	case Unguarded:
		return g.Built.Without(g.area(Guarded, c))
	case Raided:
		return g.RoomsOf(g.Where(g.IsHero))
	}
	return g.Built
}

// pickOne narrows some rooms as a selector says. Ties go to the first in reading order.
func (g *Game) pickOne(rooms Rooms, pick Pick) Rooms {
	switch {
	case pick == EachRoom || rooms.Len() < 2:
		return rooms
	case pick == Chosen:
		return FewOf(g.PickRoom(ChooseRoom, rooms))
	case pick == AtRandom:
		return FewOf(rooms.Nth(g.State.Chance.IntN(rooms.Len())))
	}
	depths, best := g.Distances(FewOf(g.Vault)), g.First(rooms)
	for room := range g.InOrder(rooms) {
		if pick == NearestRoom && depths[room] < depths[best] || pick == FarthestRoom && depths[room] > depths[best] {
			best = room
		}
	}
	return FewOf(best)
}

// fits reports whether a figure is one of those named.
func (g *Game) fits(f *Figure, whom Whom, c cue) bool {
	if whom.Figure != 0 && f.Kind != whom.Figure && g.Def(f).Class != whom.Figure {
		return false
	}
	switch whom.Who {
	case It:
		return f == c.it
	case TheBoss:
		return f.Kind == g.Bosses[g.Battle.Boss].Figure
	}
	return whom.Who.takes(g.Def(f).Side)
}

func (w Who) takes(side Side) bool {
	switch w {
	case TheBoss:
		return side == BossSide
	case TheHeroes:
		return side == Hero
	case TheEnemies:
		return side == Hero || side == BossSide || side == Stray
	case TheMonsters:
		return side == Monster
	}
	return true
}

func (g *Game) figuresIn(rooms Rooms, whom Whom, c cue) Group {
	return g.Where(func(f *Figure) bool { return rooms.Has(f.Room) && g.fits(f, whom, c) })
}

// figures is those that two selectors name. The boss and "it" are found wherever they are, unless rooms are given.
func (g *Game) figures(whom Whom, where *Where, c cue) Group {
	rooms := g.Built
	if where.Given() || whom.Who != It && whom.Who != TheBoss {
		rooms = g.rooms(where, c)
	}
	group := g.figuresIn(rooms, whom, c)
	if where.Pick != EachRoom {
		group = g.figuresIn(g.pickOne(g.RoomsOf(group), where.Pick), whom, c)
	}
	return group
}

// tally reads a count. It never asks or draws, since content that would is refused.
func (g *Game) tally(count *Count, c cue) (total int) {
	switch {
	case count.Counter != 0:
		return int(g.Story.Counters[count.Counter])
	case count.Whom.Given():
		return g.figures(count.Whom, &count.Where, c).Len()
	}
	switch count.Of {
	case OfWave:
		return int(g.Wave)
	case OfTurn:
		return int(g.Turn)
	case OfGuildCards:
		return int(g.GuildLeft())
	case OfBossHealth:
		left, _ := g.BossHealth()
		return int(left)
	case OfPlayers:
		for range g.Standing {
			total++
		}
		return total
	}
	for room := range g.pickOne(g.rooms(&count.Where, c), count.Pick).All {
		switch count.Of {
		case OfRooms:
			total++
		case OfTreasure:
			total += int(g.Places[room].Treasure)
		default:
			total += int(g.Places[room].Tokens[count.Token])
		}
	}
	return total
}

func (g *Game) hold(conditions []Condition, c cue) bool {
	for i := range conditions {
		condition := &conditions[i]
		n, least, most := g.tally(&condition.Count, c), condition.AtLeast, condition.AtMost
		if least != nil && n < int(*least) || most != nil && n > int(*most) || least == nil && most == nil && n == 0 {
			return false
		}
	}
	return true
}
