package tactics

import ho "github.com/lair/lair/internal/games/heroesout"

// tally is what one scoring learns of a position.
type tally struct {
	*routes
	course *course
	in     [ho.MaxRooms]occupants
	// work is what a monster could earn in each room.
	work  [ho.MaxRooms]float64
	crews [ho.MaxPlayers]ho.Rooms
	boss  *ho.Figure
	// ally is where the seat's freed ally stands, and clan where its other monsters do.
	ally ho.Room
	clan ho.Rooms
	// lying counts the tokens in the dungeon that no demand has claimed.
	lying ho.Tokens
	// inflow is how many active enemies the Vault can expect, from all sides together.
	inflow float64
	// doom is the chance that one run takes its treasure.
	doom float64
	// targets is where attacks, or the cards that a goal wants discarded, would count toward a win.
	targets ho.Rooms
}

// occupants sums up the figures of a room.
type occupants struct {
	heroes, guard, webs int8
	// hurt is the cost of all the hits that guard counts, and perHit of one.
	hurt, perHit float64
	// stirs is the chance that the next Boss card wakes the room.
	stirs float64
}

// score is how well placed the players are.
func (j *judge) score(g *ho.Game) float64 {
	switch ending := g.Results[j.chapter]; {
	case ending.Won():
		return weight.Won
	case ending != ho.Unfinished:
		return weight.Lost
	}
	j.open(g)
	score := j.figures(g) + j.fittings(g) + j.supplies(g) + j.progress(g)
	score += j.reach(g) - float64(j.caution*j.threat(g))
	return score + float64(j.clock*float64(g.GuildLeft())) + float64(j.drawsLeft*j.deckOf(&g.State, j.seat).mean())
}

// open begins the tally of a position.
func (j *judge) open(g *ho.Game) *tally {
	t := &j.tally
	*t = tally{routes: j.atlas.of(g)}
	if t.course = &t.toVault; g.Story.Quarry != 0 {
		t.course = new(t.courseTo(g, g.RoomsOf(g.OfKind(g.Story.Quarry))))
	}
	return t
}

func (j *judge) figures(g *ho.Game) (score float64) {
	t := &j.tally
	for i := range g.Figures[:g.Slots] {
		f := &g.Figures[i]
		if f.Kind == 0 {
			continue
		}
		kind, in := &j.kinds[f.Kind], &t.in[f.Room]
		health := kind.Health - f.Wounds
		switch kind.Side {
		case ho.Hero:
			cost := weight.Hero + weight.HeroNear/float64(1+t.course.depth[f.Room]) + float64(weight.HeroWound*float64(health-1))
			cost = j.menace * (cost + float64(weight.Pile*float64(in.heroes)))
			in.stirs = max(in.stirs, kind.stirs)
			switch f.Room {
			case g.Vault:
				cost = float64(cost) + float64(weight.HeroInVault)
			case g.Cells:
				cost *= weight.Jailed
			}
			in.heroes++
			t.work[f.Room] += weight.Hunt * cost / float64(in.heroes)
			score -= cost
		case ho.BossSide:
			t.boss = f
		case ho.Monster:
			score += j.monster(g, f, kind, health)
		}
	}
	return score
}

func (j *judge) monster(g *ho.Game, f *ho.Figure, kind *kindFacts, health int8) float64 {
	t := &j.tally
	in, score := &t.in[f.Room], weight.Monster+float64(kind.life*float64(health))
	if kind.owner != ho.Nobody && (kind.leader == 0 || stands(g, kind.leader, f.Room)) {
		if t.crews[kind.owner].Add(f.Room); f.Kind == j.allied {
			t.ally = f.Room
		} else if kind.owner == j.seat {
			t.clan.Add(f.Room)
		}
	} else if kind.leader != 0 {
		score -= weight.Stranded
	}
	if kind.fuel != ho.NoToken && kind.Count == 1 {
		score += float64(weight.Fuel * float64(min(g.Places[f.Room].Tokens[kind.fuel], 2)))
	}
	if kind.Is(ho.JunkBot) {
		score += weight.Bot
	}
	switch {
	case f.Down && kind.Is(ho.Sleeps):
		return score + weight.Nap
	case f.Down:
		in.webs++
		score += weight.Web / float64(in.webs)
	}
	score += float64(weight.Home*float64(health)*j.fade[t.course.depth[f.Room]]) - float64(weight.Exposed*j.arrivals[f.Room])
	in.guard += health
	in.hurt += weight.Monster + float64(kind.life*float64(health))
	return score
}

func stands(g *ho.Game, kind ho.Kind, room ho.Room) bool {
	for _, f := range g.Figures[:g.Slots] {
		if f.Kind == kind && f.Room == room {
			return true
		}
	}
	return false
}

// fittings counts treasures, portals and traps.
func (j *judge) fittings(g *ho.Game) (score float64) {
	t, portals := &j.tally, 0.0
	lasting := min(j.turnsLeft/15, 1.5)
	for _, room := range t.rooms {
		place := &g.Places[room]
		score += float64(weight.Treasure * float64(place.Treasure))
		if traps := place.Tokens[ho.Trap]; traps > 0 {
			sprung := min(0.6+float64(2*j.arrivals[room])+float64(j.minions[room]), 1) + float64(weight.Choke*j.fade[t.course.depth[room]]*j.passing(g, room))
			for range traps {
				score += float64(weight.Trap * sprung)
				sprung *= weight.MoreTraps
			}
		}
		t.work[room] += float64(weight.Health * float64(min(place.Tokens[ho.Junk], 2)))
		switch place.Portal {
		case ho.Completed:
			portals++
			score += float64(lasting*weight.Portal*min(1, 3/portals)) - j.sprouting
		case ho.Incomplete:
			t.work[room] += max(float64(lasting*weight.Portal)-j.sprouting, 0)
		}
	}
	if workshop := j.makers[ho.Trap]; g.Supply[ho.Trap] > 0 {
		t.work[workshop] += weight.Trap
	}
	return score
}

// passing grows from 0 to 1 as the treasures that keep heroes from charging into a room are lost.
func (j *judge) passing(g *ho.Game, room ho.Room) (share float64) {
	for from := range g.Places[room].Exits.All {
		if j.tally.course.next[from] == room {
			share += 1 / float64(1+g.Places[from].Treasure)
		}
	}
	return min(share, 1)
}

// reach credits the work that monsters stand near: the seat's own, and whoever's is nearest.
func (j *judge) reach(g *ho.Game) (score float64) {
	t := &j.tally
	var team ho.Rooms
	for seat := range g.Seats {
		if team = team.Or(t.crews[seat]); t.crews[seat].Empty() {
			score -= weight.Absent
		}
	}
	team = team.Without(t.crews[j.seat])
	for _, room := range t.rooms {
		if work := t.work[room]; work > 0 {
			own := t.nearest(t.crews[j.seat], room)
			near := j.fade[own]
			if t.ally != ho.Nowhere { // she answers only to her own cards, so both must be near
				near = j.fade[t.moves[t.ally][room]] + j.fade[t.nearest(t.clan, room)]
			}
			score += float64(work * (float64(weight.Reach*near) + float64(weight.TeamReach*j.fade[min(own, t.nearest(team, room))])) / 2)
		}
	}
	return score
}

// nearGoal is how near a seat's monsters are to a target in the position just scored, from 0 to 1.
func (j *judge) nearGoal(seat ho.Seat) (aim float64) {
	for room := range j.tally.targets.All {
		aim = max(aim, j.fade[j.tally.nearest(j.tally.crews[seat], room)])
	}
	return aim
}

func (r *routes) nearest(from ho.Rooms, to ho.Room) int8 {
	steps := int8(far)
	for room := range from.All {
		steps = min(steps, r.moves[room][to])
	}
	return steps
}
