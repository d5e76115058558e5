package heroesout

import "github.com/lair/lair/internal/engine"

// Depths is how far each room is from what enemies make for: the Vault, or the nearest quarry.
func (g *Game) Depths() Distances {
	if g.Story.Quarry != 0 {
		return g.Distances(g.RoomsOf(g.OfKind(g.Story.Quarry)))
	}
	return g.Distances(FewOf(g.Vault))
}

// longestChase tires out enemies whom content has given a quarry that they can never catch.
const longestChase = 1000

// Resolve is RESOLVE (1.6): while any enemy is active, one of those nearest the Vault acts.
func (g *Game) Resolve() {
	for acts := 0; ; acts++ {
		active := g.Where(func(f *Figure) bool { return !f.Down && g.Raids(f) })
		if active.Empty() || acts == longestChase {
			g.exhaust(active)
			g.fire(Ever)
			return
		}
		depths, least := g.Depths(), int8(Unreachable)
		for f := range g.Each(active) {
			least = min(least, depths[f.Room])
		}
		g.enemyActs(g.nextToAct(g.Among(active, func(f *Figure) bool { return depths[f.Room] == least })), &depths)
	}
}

// nextToAct breaks a tie. Heroes that can only wait go first unasked, since their order changes nothing.
func (g *Game) nextToAct(nearest Group) *Figure {
	for f := range g.Each(nearest) {
		if g.Prey(f.Room).Empty() && !g.Def(f).Is(Swoops) && g.band(f).Len() < int(g.Places[f.Room].Treasure) {
			return f
		}
	}
	return g.pickEnemy(WhoActs, nearest, func(f, other *Figure) bool {
		return g.Prey(f.Room).Empty() && !g.Def(f).Is(Swoops) && !g.Def(other).Is(Swoops) // they act as one band
	})
}

// pickEnemy asks only among enemies for which it could matter. Those of one room are as good as each other if they are ordinary, or pass same.
func (g *Game) pickEnemy(prompt engine.Prompt, group Group, same func(f, other *Figure) bool) *Figure {
	var different Group
	for slot := range group.slots {
		f := &g.Figures[slot]
		twins := g.Among(different, func(other *Figure) bool {
			return f.Room == other.Room && (g.ordinary(f) && g.ordinary(other) || same != nil && same(f, other))
		})
		if f.Alive() && twins.Empty() {
			different.add(slot)
		}
	}
	return g.PickFigure(prompt, different)
}

// ordinary is true of a regular hero of the Guild, which once summoned is like any other.
func (g *Game) ordinary(f *Figure) bool {
	def := g.Def(f)
	return def.Epic != 0 && !def.Is(Drops) && g.Health(f) == 1 && !g.Holds(f, Fierce) && !g.Holds(f, Nimble)
}

// band is the active enemies that plunder, wait and charge with one. Bats go alone (KHO-27).
func (g *Game) band(leader *Figure) Group {
	alone := g.Def(leader).Is(Swoops)
	return g.Where(func(f *Figure) bool {
		return f == leader || !alone && f.Room == leader.Room && !f.Down && g.Raids(f) && !g.Def(f).Is(Swoops)
	})
}

// enemyActs applies the first rule that fits: attack, plunder, wait or charge.
func (g *Game) enemyActs(f *Figure, depths *Distances) {
	room, band := f.Room, g.band(f)
	value, ways := g.Places[room].Treasure, g.Nearer(room, depths)
	if g.Def(f).Is(Swoops) {
		value = 0
	}
	switch {
	case !g.Prey(room).Empty():
		g.enemyAttacks(f)
	case value > 0 && band.Len() >= int(value):
		g.plunder(room, band)
	case value > 0:
		g.exhaust(band)
		g.Tell(Event{Kind: Waited, Figure: *f, Room: room, Number: int8(band.Len()), Needed: value})
	case ways.Empty():
		g.exhaust(band)
		g.Tell(Event{Kind: Idled, Figure: *f, Room: room})
	default:
		g.Charge(band, g.PickRoom(WhichWay, ways))
	}
}

func (g *Game) exhaust(group Group) {
	for f := range g.Each(group) {
		f.Down = true
	}
}

func (g *Game) enemyAttacks(f *Figure) {
	f.Down = true
	was := *f
	if g.Strike(f, f.Room, MeleeHarm); g.Holds(f, Fierce) {
		g.Strike(f, f.Room, MeleeHarm)
	}
	for r := range g.Specials {
		if r.Hooks.Struck != nil {
			r.Hooks.Struck(g, r, was)
		}
	}
	g.fireFor(Attacks, f)
}

func (g *Game) plunder(room Room, band Group) {
	value := g.Places[room].Treasure
	if band.Len() == int(value) || value == VaultTreasure {
		g.exhaust(band)
	} else {
		for range value {
			g.pickEnemy(WhoPlunders, g.Among(band, func(f *Figure) bool { return !f.Down }), nil).Down = true
		}
	}
	if g.MasterSeat != Nobody {
		g.Guild.Master.Gold += value
	}
	g.OpenTreasure(room, Plundered)
}

// OpenTreasure removes a room's treasure for good, and applies it.
func (g *Game) OpenTreasure(room Room, how EventKind) {
	value, effect := g.Places[room].Treasure, NoTreasure
	if value == 0 {
		return
	}
	if value < VaultTreasure {
		for skip := int8(g.State.Chance.IntN(int(g.Chests.Of(value)))); skip >= 0; skip -= g.Chests[value-1][effect] {
			effect++
		}
		g.Chests[value-1][effect]--
	}
	if g.Places[room].Treasure = 0; room == g.Vault {
		g.raiseFromHoard()
	}
	g.count(g.coverage.treasures[effect])
	g.Tell(Event{Kind: how, Room: room, Number: value, Treasure: effect})
	if own := g.ChestDefs[effect]; own != nil && own.Written() {
		g.run(&own.Script, cueIn(room, nil, Nobody))
	} else {
		g.applyTreasure(effect, room)
	}
	g.fireAll(IsPlundered, Figure{}, cueIn(room, nil, Nobody))
}

func (g *Game) applyTreasure(effect Treasure, room Room) {
	switch effect {
	case NoTreasure:
		g.Finish(VaultPlundered, 0)
	case Ransack:
		g.ransack(room, 1)
	case Curse:
		g.AllDiscard()
	case Rally:
		g.Inspire(room)
	case Prisoner:
		g.SendToCells()
	}
}

// HoardTreasures piles every treasure in the Vault, the lowest on top.
func (g *Game) HoardTreasures() {
	for room := range g.Built.All {
		if place := &g.Places[room]; place.Treasure > 0 {
			g.Hoard[place.Treasure-1]++
			place.Treasure = 0
		}
	}
	g.raiseFromHoard()
}

func (g *Game) raiseFromHoard() {
	for i := range g.Hoard {
		if g.Hoard[i] > 0 {
			g.Hoard[i]--
			g.Places[g.Vault].Treasure = int8(i + 1)
			return
		}
	}
}

// Charge moves some enemies of one room together, and has each arrive in turn.
func (g *Game) Charge(band Group, to Room) { g.moveBand(band, to, Charged, chargedIn) }

// Hurl throws some heroes to a room, where they arrive as forced.
func (g *Game) Hurl(band Group, to Room) { g.moveBand(band, to, Thrown, forcedIn) }

func (g *Game) moveBand(band Group, to Room, told EventKind, how arrival) {
	first := g.One(band)
	if first == nil || !g.Built.Has(to) {
		return
	}
	from := first.Room
	for f := range g.Each(band) {
		f.Room = to
	}
	g.Tell(Event{Kind: told, Figure: *first, From: from, Room: to, Number: int8(band.Len())})
	for f := range g.Each(band) {
		g.noticeMove(f, from)
	}
	for band = g.In(to, band); !band.Empty(); band = g.In(to, band) {
		next := g.One(band)
		if g.perilous(to) {
			next = g.pickEnemy(WhoArrivesFirst, band, nil)
		}
		band = g.Among(band, func(f *Figure) bool { return f != next })
		g.arrive(next, how)
	}
}

// perilous reports whether a room has a trap or a web, which the first to arrive meets.
func (g *Game) perilous(room Room) bool {
	return g.Places[room].Tokens[Trap] > 0 || !g.Where(func(f *Figure) bool { return f.Room == room && g.InWeb(f) }).Empty()
}
