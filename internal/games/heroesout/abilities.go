package heroesout

// offerAbility lists what a clan's own figures can do with an ability, its own or a borrowed one.
func (g *Game) offerAbility(crew Crew, clan, owner Clan, o Option) {
	ability, figure, rooms := &g.Clans[owner].Ability, g.Clans[clan].Figure, crew.Rooms
	crew.Clans = [2]Clan{clan}
	crew.Members = g.Where(func(f *Figure) bool {
		return f.Kind == figure && rooms.Has(f.Room) && (!ability.Asleep || g.Asleep(f))
	})
	if crew.Rooms = g.RoomsOf(crew.Members); crew.Members.Empty() || ability.Do.Do == NoVerb {
		return
	}
	o.Ability = owner
	if ability.Cost != NoToken {
		for o.From = range crew.Rooms.And(g.Holding(ability.Cost)).All {
			g.offerIcon(g.crewIn(o.From, crew), ability.Do, o)
		}
		return
	}
	// Where the card has the same icon to spare, using the act for it could only be worse.
	playing := &g.Players[crew.Seat].Playing
	spared := func(icon Icon) bool { return g.Swarm.Does != Act && playing.spares(g.Cards[playing.Card], icon) }
	if ability.Do.Do == Haunt && spared(Icon{Do: Move}) {
		o.Verb = Haunt
		g.offerMoves(crew, true, true, o)
	} else if !spared(ability.Do) {
		g.offerIcon(crew, ability.Do, o)
	}
}

func (g *Game) payFor(o Option) {
	g.count(g.coverage.abilities[o.Ability])
	g.Tell(Event{Kind: AbilityUsed, Seat: o.Seat, Clan: o.Ability})
	if cost := g.Clans[o.Ability].Ability.Cost; cost != NoToken {
		g.Take(cost, o.From)
	}
}

// offerNewAction lists the uses of an action that only abilities have.
func (g *Game) offerNewAction(crew Crew, o Option) {
	switch o.Verb {
	case Heal:
		g.addEach(g.Among(crew.Members, func(f *Figure) bool { return f.Wounds > 0 }), o)
	case Web:
		g.addEach(g.Among(crew.Members, func(f *Figure) bool { return !f.Down }), o)
	case Invoke:
		conditions := g.Clans[o.Ability].Ability.Script.If
		g.addEach(g.Among(crew.Members, func(f *Figure) bool { return g.hold(conditions, cueIn(f.Room, f, crew.Seat)) }), o)
	case Throw:
		g.offerThrows(crew, o)
	case Borrow:
		for clan := range g.Clans {
			if o.Clan = Clan(clan); g.Available(o.Clan) && o.Clan != g.Players[crew.Seat].Borrowed {
				g.Add(o)
			}
		}
	case MindControl:
		g.offerMindControl(o)
	case Bark:
		g.offerBarks(crew, o)
	case Echolocate:
		g.offerFlights(crew, o)
	}
}

func (g *Game) performNewAction(o Option) {
	switch f := g.Find(o.Figure); o.Verb {
	case Heal:
		g.Heal(f, f.Wounds)
	case Web:
		g.setDown(f, true)
	case Invoke:
		g.doAll(g.Clans[o.Ability].Ability.Script.Do, cueIn(f.Room, f, o.Seat))
	case Oracle:
		g.consultOracle(o.Seat)
	case Borrow:
		g.Players[o.Seat].Borrowed = o.Clan
		g.Tell(Event{Kind: AbilityBorrowed, Seat: o.Seat, Clan: o.Clan})
	case Throw:
		g.throw(o)
	case MindControl:
		g.mindControl(f, o)
	case Bark:
		g.bark(f, o.Room)
	case Echolocate:
		g.fly(f, o.Room)
	}
}

// LineEnds is the rooms at the ends of the straight lines from one (KHO-11).
func (g *Game) LineEnds(room Room) (ends Rooms) {
	for next := range g.Places[room].Exits.All {
		for from := room; g.Beyond(from, next) != Nowhere; {
			from, next = next, g.Beyond(from, next)
		}
		ends.Add(next)
	}
	return ends
}

func (g *Game) offerThrows(crew Crew, o Option) {
	for room := range crew.Rooms.All {
		ends, size := g.LineEnds(room), g.Def(g.One(crew.Members)).Size
		o.From, o.Target = room, Figure{}
		g.addWithTokens(room, ends, o)
		for f := range g.Each(g.Distinct(g.Where(func(f *Figure) bool {
			return f.Room == room && (g.Def(f).Is(Carried) || g.liftable(crew.Seat, f, size-1))
		}))) {
			o.Target = f.Alike()
			g.addInEach(ends, o)
		}
	}
}

func (g *Game) throw(o Option) {
	switch f := g.Find(o.Target); {
	case g.Places[o.From].Tokens[o.Token] > 0: // unless it has just paid for the throw
		g.shift(o.Token, o.From, o.Room)
		g.Tell(Event{Kind: Thrown, Token: o.Token, From: o.From, Room: o.Room})
	case f != nil && g.leave(f, NoToken):
		g.displace(f, o.Room, Thrown)
	}
}

// consultOracle shows the top Guild card or, with the deck gone, a random one of the Guild Master's (KHO-36).
func (g *Game) consultOracle(seat Seat) {
	seen := Event{Kind: GuildSeen, Seat: seat}
	if g.Guild.Deck.Size > 0 {
		seen.Guild = g.drawFromDeck().Card
		g.Guild.Deck.PutOnTop(seen.Guild)
	} else {
		seen.Seat, seen.Guild = g.MasterSeat, g.Guild.Master.Hand[g.State.Chance.IntN(int(g.GuildLeft()))].Card
	}
	seen.Class = g.Ranked(g.GuildCards[seen.Guild].Hero)
	g.Tell(seen)
	if g.Guild.Deck.Size > 1 && g.Confirm(seat, BuryGuildCard) {
		g.Guild.Deck.PutUnder(g.Guild.Deck.RemoveAt(0))
		g.Tell(Event{Kind: GuildBuried, Seat: seat})
	}
}

// offerMindControl lists a step or an attack for each exhausted hero or boss, anywhere (KHO-12).
func (g *Game) offerMindControl(o Option) {
	for f := range g.Each(g.Distinct(g.Where(func(f *Figure) bool { return f.Down && g.Raids(f) }))) {
		o.Figure, o.Target = f.Alike(), Figure{}
		g.addInEach(g.Places[f.Room].Exits, o)
		for target := range g.Each(g.Distinct(g.rivals(f))) {
			o.Target = target.Alike()
			g.Add(o)
		}
	}
}

// rivals is whom a controlled enemy may strike. Only a Champion itself is free of its own protection.
func (g *Game) rivals(controlled *Figure) Group {
	return g.Where(func(f *Figure) bool {
		return f != controlled && f.Room == controlled.Room && g.Raids(f) && g.forbids(f, MeleeHarm, controlled) == Allowed
	})
}

func (g *Game) mindControl(f *Figure, o Option) {
	if o.Target.Kind == 0 {
		g.Force(f, o.Room)
		return
	}
	target := &g.Figures[g.slotOf(o.Target, g.rivals(f))]
	g.Tell(Event{Kind: Attacked, Figure: *f, Target: *target, Harm: MeleeHarm})
	g.Damage(target, OtherHarm)
}

func (g *Game) offerBarks(crew Crew, o Option) {
	own := g.Clans[crew.Clans[0]]
	for f := range g.Each(g.Distinct(g.Where(func(f *Figure) bool {
		theirs := g.Def(f).Side == Monster && f.Kind != own.Figure && g.Owner(f.Kind) != Nobody && g.Owner(f.Kind) != crew.Seat
		return crew.Rooms.Has(f.Room) && (theirs || f.Down && g.Raids(f))
	}))) {
		o.Figure = f.Alike()
		g.addInEach(g.Places[f.Room].Exits, o)
	}
}

// bark chases a figure out. A monster springs traps as a hero would (KHO-13).
func (g *Game) bark(f *Figure, to Room) {
	if g.IsEnemy(f) {
		g.Force(f, to)
		return
	}
	if !g.leave(f, NoToken) {
		return
	}
	for g.Force(f, to); f.Room == to && g.Take(Trap, to); {
		g.Hurt(f, TrapHarm, nil)
	}
}

// offerFlights lists the nearest rooms with a hero or boss, by passages, for each monster that shares its own with none.
func (g *Game) offerFlights(crew Crew, o Option) {
	occupied := g.RoomsOf(g.Where(g.Raids))
	distances := g.Distances(occupied)
	for f := range g.Each(g.Distinct(crew.Members)) {
		if nearest := distances[f.Room]; nearest > 0 && nearest != Unreachable {
			o.Figure = f.Alike()
			away := g.Distances(FewOf(f.Room))
			for o.Room = range occupied.All {
				if away[o.Room] == nearest {
					g.Add(o)
				}
			}
		}
	}
}

// fly takes a monster room by room, so that it meets whatever lies on the way.
func (g *Game) fly(f *Figure, to Room) {
	for steps := 0; f.Alive() && f.Room != to && steps < MaxRooms; steps++ {
		g.moveBy(Option{Seat: g.Owner(f.Kind), Room: g.WayToward(f.Room, FewOf(to))}, f)
	}
}
