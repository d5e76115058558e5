package heroesout

type arrival uint8

const (
	summonedIn arrival = iota
	chargedIn
	forcedIn
)

// Summon brings a spare enemy in, active. It does nothing if there is none (KHO-10).
func (g *Game) Summon(kind Kind, room Room) {
	if f := g.Stand(kind, room); f != nil {
		g.Tell(Event{Kind: Summoned, Figure: *f})
		g.noticeMove(f, Nowhere)
		g.arrive(f, summonedIn)
	}
}

// PlaceExhausted puts a spare enemy in a room, where it does nothing and nothing happens to it.
func (g *Game) PlaceExhausted(kind Kind, room Room) {
	if f := g.Stand(kind, room); f != nil {
		f.Down = true
		g.Tell(Event{Kind: Placed, Figure: *f})
	}
}

// arrive is ARRIVE (1.6).
func (g *Game) arrive(f *Figure, how arrival) {
	g.meetRoom(f, how)
	g.fireFor(Arrives, f)
}

func (g *Game) meetRoom(f *Figure, how arrival) {
	def, room := g.Def(f), f.Room
	jailed := how == summonedIn && room == g.Cells && def.Side == Hero && !def.Is(Swoops) // only a monster stops a Bat
	switch {
	case jailed && def.Is(Frees):
		g.Tell(Event{Kind: ShowedOff, Figure: *f})
		g.Inspire(room)
	case how == summonedIn:
		g.stunt(f, def.Summoned)
	case how == chargedIn:
		g.stunt(f, def.Charging)
	}
	for f.Alive() && !g.Holds(f, Nimble) && g.Take(Trap, room) {
		g.count(g.coverage.base[coverTrap])
		g.Damage(f, TrapHarm)
	}
	if !f.Alive() || def.Side == Stray || g.caught(f) {
		return
	}
	if jailed && !def.Is(Frees) {
		f.Down = true
		g.Tell(Event{Kind: Jailed, Figure: *f})
		return
	}
	if !f.Down && how != forcedIn {
		g.Inspire(room)
	}
	if how == chargedIn {
		g.stunt(f, def.Charged)
	}
}

// stunt does a hero's feat, if there is anything to do it to.
func (g *Game) stunt(f *Figure, stunt Stunt) {
	place := &g.Places[f.Room]
	showOff := func(possible bool) bool {
		if possible {
			g.count(g.coverage.feats[f.Kind])
			g.Tell(Event{Kind: ShowedOff, Figure: *f, Feat: stunt.Does})
		}
		return possible
	}
	switch room := f.Room; stunt.Does {
	case Loots:
		if showOff(place.Tokens[Coin]+place.Tokens[Bone]+place.Tokens[Frog]+place.Tokens[Book] > 0) {
			g.ransack(room, max(stunt.N, 1))
		}
	case Disarms:
		if showOff(place.Tokens[Trap] > 0) {
			g.takeSome(Trap, room, min(max(stunt.N, 1), place.Tokens[Trap]))
		}
	case Shoots:
		if showOff(!g.inSights(room).Empty()) {
			g.Shoot(f, max(stunt.N, 1))
		}
	case Strikes:
		for i := int8(0); i < max(stunt.N, 1) && f.Alive() && showOff(!g.Prey(room).Empty()); i++ {
			g.Strike(f, room, MeleeHarm)
		}
	case Closes:
		if showOff(place.Portal == Completed) {
			place.Portal = Incomplete
			g.Tell(Event{Kind: PortalClosed, Room: room})
		}
	}
}

// inSights is the adjacent rooms nearer the Vault that hold a monster (KHO-5).
func (g *Game) inSights(room Room) (rooms Rooms) {
	depths := g.Depths()
	for next := range g.Nearer(room, &depths).All {
		if !g.Prey(next).Empty() {
			rooms.Add(next)
		}
	}
	return rooms
}

// Shoot has an enemy make some ranged attacks into one room nearer the Vault. With no monster there it misses.
func (g *Game) Shoot(f *Figure, shots int8) {
	room := g.PickRoom(WhereToShoot, g.inSights(f.Room))
	for i := int8(0); room != Nowhere && i < shots; i++ {
		g.Strike(f, room, RangedHarm)
	}
}

// caught springs the webs of an enemy's room, and reports whether there were any.
func (g *Game) caught(enemy *Figure) bool {
	webs := g.Where(func(f *Figure) bool { return f.Room == enemy.Room && g.InWeb(f) })
	if webs.Empty() {
		return false
	}
	enemy.Down = true
	for f := range g.Each(webs) {
		f.Down = false
	}
	g.Tell(Event{Kind: Caught, Figure: *enemy})
	return true
}

// Inspire makes every hero in a room active. A boss is never inspired (KHO-8).
func (g *Game) Inspire(room Room) {
	woken := int8(0)
	for f := range g.Everyone {
		if f.Room == room && f.Down && g.IsHero(f) {
			f.Down = false
			woken++
		}
	}
	if woken > 0 {
		g.Tell(Event{Kind: Inspired, Room: room, Number: woken})
	}
}

// InspireAll inspires some rooms.
func (g *Game) InspireAll(rooms Rooms) {
	for room := range rooms.All {
		g.Inspire(room)
	}
}

// Reactivate makes some enemies active, and inspires nobody.
func (g *Game) Reactivate(group Group) {
	for f := range g.Each(group) {
		if f.Down {
			f.Down = false
			g.Tell(Event{Kind: Activated, Figure: *f})
		}
	}
}
