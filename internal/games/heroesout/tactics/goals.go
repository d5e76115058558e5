package tactics

import ho "github.com/lair/lair/internal/games/heroesout"

// progress scores the goals that are not demands for tokens, and marks the rooms where they can be advanced.
func (j *judge) progress(g *ho.Game) (score float64) {
	for i := range j.goals {
		switch goal := &j.goals[i]; {
		case goal.Kind == ho.Slay:
			score += j.slay(g, goal)
		case goal.Kind == ho.Sacrifice:
			j.sacrifice(g, goal)
		case goal.Later:
		case goal.Kind == ho.Deliver && goal.Figure != 0:
			score += j.rescue(g, goal)
		case goal.Kind == ho.Connect:
			score -= float64(weight.Build * float64(gap(g, goal.Room)))
		case goal.Kind == ho.KeepOut:
			score -= j.keepOut(g, goal)
		case goal.Kind == ho.Protect:
			score -= j.protect(g, goal)
		case goal.Kind == ho.Separate:
			score += j.separate(g, goal)
		case goal.Kind == ho.StandBy && !g.Holding(goal.Token).And(j.tally.crews[j.seat]).Empty():
			score += weight.StandBy
		}
	}
	return score
}

// deed is the worth of using a goal's own action.
func (j *judge) deed(o ho.Option) float64 {
	for _, goal := range j.goals {
		switch {
		case o.Verb != ho.UseRule || goal.Rule != o.Rule:
		case goal.Kind == ho.DeliverAndAct:
			return weight.Unlock
		case goal.Vital:
			return weight.Sacrifice + weight.Offering
		default:
			return weight.Delivery
		}
	}
	return 0
}

// imminence grows from 0 to 1 as a goal of wave 2 draws near.
func (j *judge) imminence(goal *ho.Goal) float64 {
	if !goal.Later {
		return 1
	}
	return max(0, 1-j.waveTurns/6)
}

func (j *judge) slay(g *ho.Game, goal *ho.Goal) (score float64) {
	t, kind := &j.tally, &j.kinds[goal.Figure]
	var found ho.Rooms
	for _, f := range g.Figures[:g.Slots] {
		if f.Kind == goal.Figure {
			found.Add(f.Room)
			score -= float64(j.damage * float64(kind.Health-f.Wounds))
		}
	}
	pull := 1.0
	t.targets = t.targets.Or(found)
	if goal.Later || kind.Side == ho.BossSide && t.boss == nil { // it has yet to enter, and will meet the traps laid for it
		pull = j.imminence(goal)
		lair := goal.Room
		if marked := g.Holding(goal.Token); goal.Token != ho.NoToken && !marked.Empty() {
			lair = marked.Nth(0)
		}
		found.Add(lair)
		score += float64(weight.Damage * (0.1 + float64(0.5*pull)) * float64(g.Places[lair].Tokens[ho.Trap]))
		pull /= 2
	}
	for room := range found.All {
		t.work[room] += pull * weight.BossPull / float64(min(found.Len(), 2))
	}
	for _, f := range g.Figures[:g.Slots] {
		if f.Kind != 0 && j.kinds[f.Kind].owner == j.seat {
			score += float64(pull * weight.SwarmPull * (0.1 + float64(min(j.swarming[j.seat], 4)/6)) * j.fade[t.nearest(found, f.Room)])
		}
	}
	if t.boss != nil {
		score -= float64(weight.Healing * j.damage * j.healing(g))
	}
	return score
}

// healing is how much the boss can expect to heal with its next card, given who shares its room.
func (j *judge) healing(g *ho.Game) (healed float64) {
	boss := j.tally.boss
	cards := nextBossCards(g)
	for _, card := range cards {
		switch effect := &g.BossCards[card].Effect; {
		case effect.N > 0 && effect.Do == "bite" && j.tally.in[boss.Room].guard > 0,
			effect.N > 0 && effect.Do == "breathe" && j.tally.course.depth[boss.Room] == 0:
			healed += float64(min(effect.N, boss.Wounds))
		case effect.Figure != 0 && effect.Do == "absorb" && stands(g, effect.Figure, boss.Room):
			healed += float64(boss.Wounds)
		}
	}
	return healed / float64(max(len(cards), 1))
}

func (j *judge) sacrifice(g *ho.Game, goal *ho.Goal) {
	if token := g.RuleDefs[goal.Rule].Token; goal.Vital && (token == ho.NoToken || g.Places[goal.Room].Tokens[token] > 0) {
		j.tally.work[goal.Room] += float64(weight.Shrine * j.imminence(goal))
		if g.Battle.Entered {
			j.tally.targets.Add(goal.Room)
		}
	}
}

// rescue wants figures brought to a room. A player's own are gathered only as the nearest work is.
func (j *judge) rescue(g *ho.Game, goal *ho.Goal) (score float64) {
	t := &j.tally
	for _, f := range g.Figures[:g.Slots] {
		switch steps := t.moves[f.Room][goal.Room]; {
		case f.Kind != goal.Figure:
		case !goal.Vital:
			score += float64(weight.RescueStep * j.fade[steps])
		case steps > 0:
			t.work[f.Room] += float64(weight.Rescue / 2)
			score += float64(weight.Rescue*0.7) - float64(weight.RescueStep*float64(steps))
		default:
			score += weight.Rescue
			t.in[f.Room].hurt += weight.RescueStep
		}
	}
	return score
}

// gap counts the rooms still to be built before one touches the sealed room.
func gap(g *ho.Game, sealed ho.Room) int8 {
	least := int8(far)
	if g.Story.Sealed != sealed {
		return 0
	}
	for room := range g.Built.All {
		if place := &g.Places[room]; room != sealed {
			least = min(least, squares(place.Row, place.Column, &g.Places[sealed])-1)
		}
	}
	return least
}

func squares(row, column int8, to *ho.Place) int8 {
	return max(row-to.Row, to.Row-row) + max(column-to.Column, to.Column-column)
}

func (j *judge) keepOut(g *ho.Game, goal *ho.Goal) (cost float64) {
	t := &j.tally
	for _, f := range g.Figures[:g.Slots] {
		if f.Kind != goal.Figure {
			continue
		}
		danger := weight.Escape * power(0.35, t.walks[f.Room][goal.Room]-1)
		if f.Room == goal.Room {
			danger = -weight.Lost / 2
		}
		cost += danger
		t.work[f.Room] += float64(min(danger, weight.Escape) / 2)
		if j.kinds[f.Kind].Is(ho.BacksIn) { // a hit drives it a room nearer
			t.in[f.Room].hurt += 2*danger - weight.Monster - weight.Health
		}
	}
	if g.Story.Awake {
		cost += weight.Vault
	}
	return cost
}

// protect grows steeply as the last hits that the figures can take draw near.
func (j *judge) protect(g *ho.Game, goal *ho.Goal) float64 {
	var hits int8
	for _, f := range g.Figures[:g.Slots] {
		if f.Kind == goal.Figure {
			hits += j.kinds[f.Kind].Health - f.Wounds
		}
	}
	if hits == 0 {
		return 0
	}
	danger := weight.Vault * power(0.4, hits)
	for _, f := range g.Figures[:g.Slots] {
		if f.Kind == goal.Figure {
			j.tally.in[f.Room].hurt += float64(danger)
		}
	}
	return danger
}

// separate wants the token away from the boss, from heroes who would fetch it, and from monsters who would pay for it.
func (j *judge) separate(g *ho.Game, goal *ho.Goal) (score float64) {
	t := &j.tally
	for room := range g.Holding(goal.Token).All {
		if t.crews[j.seat].Has(room) {
			score -= weight.Toll
		}
		if t.boss == nil || t.boss.Room == room {
			continue
		}
		safe := 1 - min(j.arrivals[room], 0.6)
		if t.in[room].heroes > 0 {
			safe = 0.3
		}
		if t.course.next[t.boss.Room] == room {
			safe *= 0.7
		}
		score += float64(weight.Separate * (0.3 + safe))
	}
	return score
}
