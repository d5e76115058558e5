package heroesout

func (g *Game) offerSwarms(crew Crew, verb Verb, o Option) {
	o.Of = verb
	for room := range g.swarmers(crew, verb).Rooms.All {
		idle := room == g.Story.Quiet ||
			verb == Melee && g.Targets(FewOf(room), MeleeHarm).Empty() ||
			verb == Ranged && g.Targets(g.Places[room].Exits, RangedHarm).Empty() ||
			verb.Token() != NoToken && g.Supply[verb.Token()] == 0
		if !idle {
			o.Room = room
			g.Add(o)
		}
	}
}

func (g *Game) swarmers(crew Crew, verb Verb) Crew {
	if verb == Move || verb == Melee || verb == Ranged {
		return g.awake(crew)
	}
	return crew
}

// swarm has each monster in a room act once. Who takes part is fixed at the start (KHO-15).
func (g *Game) swarm(o Option) {
	crew := g.crewIn(o.Room, g.swarmers(g.Crew(o.Seat, g.Players[o.Seat].Playing.Card), o.Of))
	outer := g.Swarm
	g.count(g.coverage.base[coverSwarm])
	g.assault(func() {
		for going := true; going && !crew.Members.Empty(); crew = g.crewIn(o.Room, crew) {
			g.Swarm = SwarmLeft{o.Of, o.Room, int8(crew.Members.Len())}
			g.Tell(Event{})
			going = g.swarmOnce(&crew, o.Of)
		}
	})
	g.Swarm = outer
	g.Tell(Event{})
}

// swarmOnce has one member act, and reports whether the swarm goes on.
func (g *Game) swarmOnce(crew *Crew, verb Verb) bool {
	choice, ok := g.AskSeat(crew.Seat, Swarming, func() { g.offerSwarming(*crew, verb) })
	if !ok || choice.Verb == Pass {
		return false
	}
	if !g.consented(choice) {
		return true
	}
	if choice.Verb == MoveAll {
		for f := range g.Each(crew.Members) {
			if f.Room == g.Swarm.Room {
				g.moveBy(Option{Seat: crew.Seat, Room: choice.Room}, f)
			}
		}
		return false
	}
	slot := g.slotOf(choice.Figure, crew.Members)
	for other := range crew.Members.slots { // the Overlord is best kept for last, and is first in the list
		if slot < 0 || choice.Figure.Kind == 0 {
			slot = other
		}
	}
	crew.Members.remove(slot)
	switch verb {
	case Melee, Ranged:
		g.attack(choice)
	case Move:
		g.moveBy(choice, &g.Figures[slot])
	default:
		g.perform(choice)
		g.Resolve()
		g.checkWave() // the Laboratory may have used the last card
	}
	return true
}

func (g *Game) offerSwarming(crew Crew, verb Verb) {
	icon, room := Icon{Do: verb}, g.Swarm.Room
	g.offerIcon(crew, icon, Option{Icon: icon})
	switch {
	case verb == Move && crew.Members.Len() > 1:
		g.addInEach(g.Ways(room, false), Option{Verb: MoveAll})
	case verb == Melee && g.plainTarget(FewOf(room), MeleeHarm), verb == Ranged && g.plainTarget(g.Places[room].Exits, RangedHarm):
		return
	}
	g.Add(Option{Verb: Pass})
}

// plainTarget reports whether attacks into some rooms have at most one target, which there is no reason to spare.
func (g *Game) plainTarget(rooms Rooms, harm Harm) bool {
	targets := g.Distinct(g.Targets(rooms, harm))
	return targets.Empty() || targets.Len() == 1 && !g.Def(g.One(targets)).Is(Touchy)
}
