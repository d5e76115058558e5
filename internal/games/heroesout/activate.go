package heroesout

// offerActs lists the uses of an act icon: rooms, portals, Junk-bots, special rules and abilities.
func (g *Game) offerActs(crew Crew, o Option) {
	for room := range crew.Rooms.All {
		g.offerRoom(room, g.In(room, crew.Members), o)
		if place := &g.Places[room]; place.Portal == Incomplete {
			g.Add(Option{Verb: CompletePortal, Icon: o.Icon, Room: room})
		}
		if g.Places[room].Tokens[Junk] > 0 && g.Unassembled.Size > 0 {
			g.Add(Option{Verb: Assemble, Icon: o.Icon, Room: room})
		}
	}
	for f := range g.Everyone {
		if g.Def(f).Is(Tinkers) && g.Places[f.Room].Tokens[Trap] > 0 {
			g.addOffered(Gadget, Option{Verb: Tinker, Icon: o.Icon, Room: f.Room})
		}
	}
	for r := range g.Specials {
		if r.Hooks.Acts != nil {
			r.Hooks.Acts(g, r, crew.Rooms, Option{Verb: UseRule, Icon: o.Icon, Rule: r.Rule})
		}
	}
	p := &g.Players[crew.Seat]
	for _, clan := range crew.Clans {
		if clan != 0 {
			g.offerAbility(crew, clan, clan, o)
		}
		if clan == p.Clan && p.Borrowed != 0 {
			g.offerAbility(crew, clan, p.Borrowed, o)
		}
	}
}

// HasAction reports whether a room's action is in working order.
func (g *Game) HasAction(room Room) bool {
	for r := range g.Specials {
		if r.Hooks.Blocks != nil && r.Hooks.Blocks(g, r, room) {
			return false
		}
	}
	return g.RoomDefs[room].Work != NoWork && !g.Places[room].Closed
}

// offerRoom lists the ways to use a room's action. here is the user's monsters in it.
func (g *Game) offerRoom(room Room, here Group, o Option) {
	if !g.HasAction(room) {
		return
	}
	def := g.RoomDefs[room]
	paid := g.Places[room].Tokens[def.Token] > 0
	o.Verb, o.Room = UseRoom, room
	switch {
	case def.Work == Make && g.Supply[def.Token] > 0, def.Work == Build && paid && g.canBuild(room):
		g.Add(o)
	case def.Work == OwnWork && (paid || def.Token == NoToken) && g.hold(def.If, cueIn(room, nil, g.asked)):
		g.Add(o)
	case def.Work == Craft && paid:
		g.addOffered(def.Crafts, o)
	case def.Work == Experiment && g.GuildLeft() > 0:
		g.addOffered(Tactics, o)
	case def.Work == Vortex && g.CanDestroy(g.asked):
		g.addEach(here, o)
	}
}

func (g *Game) useRoom(o Option) {
	g.count(g.coverage.rooms[o.Room])
	switch def := g.RoomDefs[o.Room]; def.Work {
	case Make:
		g.Put(def.Token, o.Room)
	case Craft:
		g.Take(def.Token, o.Room)
		g.Acquire(o.Seat, o.Card)
	case Experiment:
		g.SendToCells()
		for card := range g.OnOffer { // a defence on the way may have changed the offer
			if card == o.Card {
				g.Acquire(o.Seat, card)
				break
			}
		}
	case Build:
		g.build(o.Seat, o.Room)
	case Vortex:
		g.Remove(g.Find(o.Figure))
		g.DestroyOne(o.Seat)
	case OwnWork:
		g.Take(def.Token, o.Room)
		g.Tell(Event{Kind: Triggered, Seat: o.Seat, Room: o.Room})
		g.doAll(def.Do, cueIn(o.Room, nil, o.Seat))
	}
	g.fireAll(RoomUsed, Figure{}, cueIn(o.Room, nil, o.Seat))
}

func (g *Game) useJunk(o Option) {
	if o.Verb == Tinker {
		g.count(g.coverage.base[coverTinkerBot])
		g.Take(Trap, o.Room)
		g.Acquire(o.Seat, o.Card)
		return
	}
	g.count(g.coverage.base[coverJunk])
	g.Take(Junk, o.Room)
	g.Bring(g.Unassembled.Draw(&g.State.Chance), o.Room)
}
