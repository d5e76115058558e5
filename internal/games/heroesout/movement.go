package heroesout

// Ways is where a monster can move from a room: by passage or portal, and through walls if it haunts.
func (g *Game) Ways(room Room, haunts bool) Rooms {
	ways := g.Places[room].Exits
	if g.Places[room].Portal == Completed {
		ways = ways.Or(g.Portals())
	}
	if haunts {
		ways = ways.Or(g.Touching(room))
	}
	return ways.Without(FewOf(room, g.Story.Sealed))
}

// offerMoves lists each monster's moves, empty-handed and with each load. wallsOnly leaves out what a plain move could do.
func (g *Game) offerMoves(crew Crew, haunts, wallsOnly bool, o Option) {
	for f := range g.Each(g.Distinct(g.awake(crew).Members)) {
		ways := g.Ways(f.Room, haunts)
		if wallsOnly {
			ways = ways.Without(g.Ways(f.Room, false))
		}
		o.Figure, o.Target, o.Token = f.Alike(), Figure{}, NoToken
		g.addInEach(ways, o)
		g.addWithTokens(f.Room, ways, o)
		for rider := range g.Each(g.Distinct(g.riders(crew.Seat, f))) {
			if o.Target = rider.Alike(); g.Def(rider).Is(NoPortals) {
				g.addInEach(ways.And(g.footpaths(f.Room, haunts)), o)
			} else {
				g.addInEach(ways, o)
			}
		}
	}
}

func (g *Game) footpaths(room Room, haunts bool) Rooms {
	if haunts {
		return g.Touching(room)
	}
	return g.Places[room].Exits
}

func (g *Game) addWithTokens(from Room, ways Rooms, o Option) {
	for o.Token = Coin; o.Token <= Junk; o.Token++ {
		if g.Places[from].Tokens[o.Token] > 0 {
			g.addInEach(ways, o)
		}
	}
}

// riders is whom a monster can carry. Piggyback Riders adds monsters no bigger than it, and not Huge.
func (g *Game) riders(seat Seat, carrier *Figure) Group {
	return g.Where(func(f *Figure) bool {
		if f.Room != carrier.Room || f == carrier {
			return false
		}
		return g.Def(f).Is(Carried) || g.Piggyback && g.liftable(seat, f, min(g.Def(carrier).Size, Medium))
	})
}

// liftable is true of a Junk-bot or a willing player's monster, up to a size.
func (g *Game) liftable(seat Seat, f *Figure, largest Size) bool {
	def := g.Def(f)
	if def.Side != Monster || def.Size > largest {
		return false
	}
	if owner := g.Owner(f.Kind); owner != Nobody {
		return owner == seat || !g.Players[owner].Unwilling
	}
	return def.Is(JunkBot) || f.Kind == g.Story.Henchmen
}

// consented asks another player before their monster is carried or thrown. A refusal costs no icon, and stands for the turn.
func (g *Game) consented(o Option) bool {
	if o.Target.Kind == 0 || o.Verb != Move && o.Verb != Haunt && o.Verb != Throw {
		return true
	}
	owner := g.Owner(o.Target.Kind)
	if owner == Nobody || owner == o.Seat || g.Clans[g.Players[o.Seat].Clan].Minion == o.Target.Kind {
		return true
	}
	g.Blow.Victim = *g.Find(o.Target)
	g.Tell(Event{})
	agreed := g.Confirm(owner, Consent)
	if g.Blow.Victim = (Figure{}); !agreed {
		g.Players[owner].Unwilling = true
		g.Tell(Event{Kind: Refused, Seat: owner})
	}
	return agreed
}

// moveBy carries out a move's option with one monster, and reports whether it was made.
func (g *Game) moveBy(o Option, f *Figure) bool {
	var rider *Figure
	if o.Target.Kind != 0 {
		rider = g.One(g.Where(func(other *Figure) bool { return other != f && other.Alike() == o.Target }))
	}
	from := f.Room
	if !g.leave(f, o.Token) {
		return false
	}
	// A defence on the way out may have taken the load elsewhere.
	if g.Places[from].Tokens[o.Token] == 0 {
		o.Token = NoToken
	}
	event := Event{Kind: Moved, Seat: o.Seat, From: from, Token: o.Token}
	f.Room, f.Down = o.Room, false
	if rider != nil && rider.Room == from {
		rider.Room, rider.Down = o.Room, g.Asleep(rider)
		event.Target = *rider
		if !g.Def(rider).Is(Carried) {
			g.count(g.coverage.base[coverPiggyback])
		}
	}
	g.shift(o.Token, from, o.Room)
	event.Figure = *f
	g.Tell(event)
	g.settle(f, from, o.Token)
	if event.Target.Kind != 0 && rider.Alive() {
		g.settle(rider, from, NoToken)
	}
	return true
}

// leave applies what punishes a departure, and reports whether the monster can still go.
func (g *Game) leave(f *Figure, load Token) bool {
	from := f.Room
	for r := range g.Specials {
		if r.Hooks.Leaving != nil && f.Room == from {
			r.Hooks.Leaving(g, r, f, load)
		}
	}
	return f.Room == from
}

// settle applies what follows a monster's arrival. The trap that it brought cannot spring (KHO-22).
func (g *Game) settle(f *Figure, from Room, load Token) {
	room := f.Room
	g.noticeMove(f, from)
	for r := range g.Specials {
		if r.Hooks.Entered != nil && f.Alive() && (load != Trap || g.Places[room].Tokens[Trap] > 1) {
			r.Hooks.Entered(g, r, f)
		}
	}
	g.fireFor(Arrives, f)
}

func (g *Game) noticeMove(f *Figure, from Room) {
	for r := range g.Specials {
		if r.Hooks.Moved != nil && f.Alive() {
			r.Hooks.Moved(g, r, f, from)
		}
	}
}

// Bring places a spare monster, stray or bystander. It is nil if there is none.
func (g *Game) Bring(kind Kind, room Room) *Figure {
	f := g.Stand(kind, room)
	if f != nil {
		g.Tell(Event{Kind: Placed, Figure: *f})
		g.land(f, Nowhere)
	}
	return f
}

// Force moves a figure by someone else's doing. An enemy meets traps and webs, and inspires nobody.
func (g *Game) Force(f *Figure, to Room) { g.displace(f, to, Forced) }

func (g *Game) displace(f *Figure, to Room, how EventKind) {
	from := f.Room
	if !g.Built.Has(to) || to == from || !f.Alive() {
		return
	}
	if f.Room = to; g.InWeb(f) {
		f.Down = false
	}
	g.Tell(Event{Kind: how, Figure: *f, From: from})
	g.land(f, from)
}

func (g *Game) land(f *Figure, from Room) {
	if g.IsEnemy(f) {
		g.noticeMove(f, from)
		g.arrive(f, forcedIn)
	} else {
		g.settle(f, from, NoToken)
	}
}

// StepToward forces a figure one room nearer the nearest of some rooms, if there is a way.
func (g *Game) StepToward(f *Figure, goals Rooms) { g.Force(f, g.WayToward(f.Room, goals)) }

// WayToward has the players choose among the first steps from a room to the nearest of some. It may be Nowhere.
func (g *Game) WayToward(from Room, goals Rooms) Room {
	distances := g.Distances(goals)
	return g.PickRoom(WhichWay, g.Nearer(from, &distances))
}
