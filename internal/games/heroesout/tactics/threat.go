package tactics

import ho "github.com/lair/lair/internal/games/heroesout"

// threat is the harm to expect from the heroes who arrive next, and from those whom they or the boss wake.
func (j *judge) threat(g *ho.Game) (cost float64) {
	t := &j.tally
	for _, room := range t.rooms {
		odds := j.arrivals[room]
		traps := g.Places[room].Tokens[ho.Trap] + min(t.in[room].webs, 1)
		one, two := j.run(g, room, 1-traps), j.run(g, room, 2-traps)
		cost += min(odds, 1)*(one+weight.Horde*j.run(g, room, 4-traps)) + odds*weight.Crowd*two
	}
	if t.boss != nil {
		cost += weight.BossRun * j.run(g, t.boss.Room, 1)
	}
	return weight.Threat * cost
}

// run follows some newcomers and the heroes whom they wake, as RESOLVE would, until all are exhausted.
func (j *judge) run(g *ho.Game, room ho.Room, active int8) (cost float64) {
	t := &j.tally
	for active > 0 {
		in, treasure := &t.in[room], g.Places[room].Treasure
		active += in.heroes
		if in.guard > 0 {
			hits := min(active, in.guard)
			cost += in.hurt * float64(hits) / float64(in.guard)
			active -= hits
		}
		switch {
		case active < treasure && room == g.Vault:
			return cost + weight.Siege*float64(active*active)
		case active < treasure:
			return cost
		case treasure == ho.VaultTreasure:
			return cost + weight.Vault*(1+0.1*float64(active-treasure))
		}
		cost += weight.Treasure * float64(treasure)
		if room = t.course.next[room]; room == ho.Nowhere {
			break
		}
		active -= treasure
		cost += weight.Advance * float64(active)
		active -= g.Places[room].Tokens[ho.Trap] + min(t.in[room].webs, 1)
	}
	return cost
}
