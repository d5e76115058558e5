package tactics

import ho "github.com/lair/lair/internal/games/heroesout"

// threat is the harm to expect from the heroes who arrive next, and from those whom they or the boss wake.
func (j *judge) threat(g *ho.Game) (cost float64) {
	t := &j.tally
	for _, room := range t.rooms {
		if in := &t.in[room]; in.guard > 0 {
			in.perHit = in.hurt / float64(in.guard)
		}
	}
	for _, room := range t.rooms {
		odds := j.arrivals[room]
		traps := g.Places[room].Tokens[ho.Trap] + min(t.in[room].webs, 1)
		harmless := traps // so many newcomers die or wait, and nothing comes of it
		if in := &t.in[room]; in.guard == 0 && room != g.Vault {
			harmless += max(g.Places[room].Treasure-in.heroes-1, 0)
		}
		if harmless < 1 {
			cost += j.run(g, room, 1-traps, min(odds, 1))
		}
		if harmless < 2 {
			cost += j.run(g, room, 2-traps, odds*j.crowding)
		}
		cost += j.run(g, room, 4-traps, odds*j.crowding*weight.Horde) + j.run(g, room, j.minions[room]-traps, weight.BossRun)
		if stirs := t.in[room].stirs; stirs > 0 {
			cost += float64(weight.Stir * stirs * j.rampage(g, room, 0, stirs))
		}
	}
	if t.boss != nil {
		cost += float64(j.run(g, t.boss.Room, 1, weight.BossRun))
	}
	vault := &t.in[g.Vault]
	flood := max(0, float64(t.inflow*float64(2+vault.heroes)/2)-float64(float64(vault.guard)/2))
	return float64(weight.Threat*cost) + float64(weight.Flood*flood*min(flood, 8)) + float64(weight.Doom*t.doom*min(t.doom, 1))
}

// run is the harm to expect from some newcomers who have got past a room's traps, given the odds that they come.
func (j *judge) run(g *ho.Game, room ho.Room, newcomers int8, odds float64) float64 {
	if newcomers <= 0 {
		return 0
	}
	return odds * j.rampage(g, room, newcomers, odds)
}

// rampage follows some active enemies and the heroes whom they wake, as RESOLVE would, until all are exhausted.
func (j *judge) rampage(g *ho.Game, room ho.Room, active int8, odds float64) (cost float64) {
	t := &j.tally
	for going := true; going; going = active > 0 {
		in, treasure := &t.in[room], g.Places[room].Treasure
		if room == g.Vault {
			t.inflow += float64(odds * float64(active))
		}
		active += in.heroes
		hits := min(active, in.guard)
		cost += float64(in.perHit * float64(hits))
		active -= hits
		switch {
		case active < treasure && room == g.Vault:
			return cost + float64(weight.Siege*float64(active*active))
		case active < treasure:
			return cost
		case treasure == ho.VaultTreasure:
			t.doom += odds
			return cost + float64(weight.Vault*(1+float64(0.1*float64(active-treasure))))
		}
		cost += float64(weight.Treasure * float64(treasure))
		if room = t.course.next[room]; room == ho.Nowhere {
			break
		}
		active -= treasure
		cost += float64(weight.Advance * float64(active))
		active -= g.Places[room].Tokens[ho.Trap] + min(t.in[room].webs, 1)
	}
	return cost
}
