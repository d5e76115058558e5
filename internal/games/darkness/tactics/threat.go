package tactics

import md "github.com/lair/lair/internal/games/darkness"

// blow is the attacks that one foe is expected to make on one Hero in the coming Enemy Phase.
type blow struct {
	foe    *foe
	target md.HeroID
	times  float64
	// wounds is those of one attack, without the Scratches, which fall as Minions die.
	wounds bell
}

// foreseeBlows appends what every foe would do if the Heroes stayed where they are.
func (b *greedy) foreseeBlows(blows []blow) []blow {
	for i := range b.foes {
		f := &b.foes[i]
		var hits [md.IceSpirit + 1]float64
		swords := 0
		switch {
		case b.IsBoss(f.id):
			b.foreseeBoss(f.id, &hits)
		case !b.ShowsGreater(f.id):
			swords = b.foreseeActivation(f.id, &hits)
			b.Enemies[f.id].Zone = f.zone
		}
		for h, times := range hits {
			if times > 0 {
				blows = append(blows, blow{f, md.HeroID(h), times, b.woundsFrom(f.id, md.HeroID(h), swords)})
			}
		}
	}
	return blows
}

func (b *greedy) woundsFrom(e md.Enemy, h md.HeroID, swords int) bell {
	c := b.PlanDefense(h, e)
	c.Sure.Swords += int16(swords)
	through, sting := b.forecast(&c)
	chance, mean := through.beyond(0)
	return bell{mean + sting, through.variance * chance}
}

// foreseeActivation moves a group as it would go, counts its attacks, and returns their extra Swords.
func (b *greedy) foreseeActivation(e md.Enemy, hits *[md.IceSpirit + 1]float64) (swords int) {
	for _, tactic := range b.EnemyDef(e).Tactics {
		heroes, applies := b.Applies(e, tactic)
		if !applies || tactic.ThinnedMobs {
			continue
		}
		power := b.Power(e)
		attacks := tactic.Do.Amount(md.OpAttack, power) + tactic.Do.Amount(md.OpAttackEach, power)*len(hits)
		for ; attacks > 0 && heroes != 0; attacks-- {
			target := b.victim(e, heroes)
			hits[target]++
			heroes &^= 1 << target
		}
		return tactic.Do.Amount(md.OpSwords, power)
	}
	for actions := b.ActionsOf(e) - int(b.Enemies[e].Frost); actions > 0; actions-- {
		if heroes := b.HeroesAt(e, md.InReach, 0); heroes != 0 {
			hits[b.victim(e, heroes)] += float64(actions)
			break
		}
		if actions == 1 {
			break
		}
		if heroes := b.HeroesAt(e, md.Here, 0); heroes != 0 { // it backs off, and then shoots
			hits[b.victim(e, heroes)] += float64(actions - 1)
			break
		}
		b.closeIn(e)
	}
	return 0
}

func (b *greedy) closeIn(e md.Enemy) {
	heroes := b.HeroesAt(e, md.Near, (b.ActionsOf(e)-1)*b.StepsOf(e)+md.Columns/2)
	if heroes == 0 {
		return
	}
	group, to := &b.Enemies[e], b.Heroes[b.victim(e, heroes)].Zone
	for steps := b.StepsOf(e); steps > 0 && !b.Reaches(b.ReachOf(e), group.Zone, to); steps-- {
		from := group.Zone
		for next := range b.Exits(from) {
			if b.Distance(to, next) < b.Distance(to, from) && (group.Zone == from || b.Reaches(b.ReachOf(e), next, to)) {
				group.Zone = next
			}
		}
	}
}

// foreseeBoss counts a Horseman's Strikes. The Carousel may carry it off first, so half are spread over the party.
func (b *greedy) foreseeBoss(e md.Enemy, hits *[md.IceSpirit + 1]float64) {
	heroes := b.HeroesAt(e, md.InReach, 0)
	if heroes == 0 {
		heroes = b.HeroesAt(e, md.Anywhere, 0)
	}
	if heroes == 0 {
		return
	}
	strikes := float64(b.BossActions()) / float64(max(b.Goal().Count-b.Progress, 1)) * (1 - (1-b.paw)*(1-b.paw))
	hits[b.victim(e, heroes)] += strikes / 2
	for h := range b.Standing {
		hits[h] += strikes / 2 / float64(b.Party)
	}
}

// victim is whom a group would pick. The party gives it the healthiest on a tie.
func (b *greedy) victim(e md.Enemy, among md.HeroSet) md.HeroID {
	tied, _ := b.Best(e, among)
	victim := md.Nobody
	for h := range tied.All {
		if victim == md.Nobody || b.Heroes[h].Health > b.Heroes[victim].Health {
			victim = h
		}
	}
	return victim
}

// land adds up some blows on each Hero, as their foes now stand.
func (b *greedy) land(blows []blow, on *[md.IceSpirit + 1]bell) {
	for i := range blows {
		blow := &blows[i]
		f := blow.foe
		alive, left := f.alive, f.left
		if f.cover > 0 {
			kills, _ := bell{f.cover, f.cover*f.cover/4 + 1}.beyond(left)
			alive, left = alive*(1-kills), max(left-f.cover, 1)
		}
		wounds := blow.wounds
		wounds.add(b.scratches(f.blackAt(left)), 1)
		on[blow.target].add(wounds, blow.times*alive)
		on[blow.target].variance += alive * (1 - alive) * blow.times * blow.times * wounds.mean * wounds.mean
	}
}

// looming is the Wounds that will find a Hero wherever it stands: its Fire, and a Horseman's special action.
func (b *greedy) looming(h md.HeroID) (wounds bell) {
	hero := &b.Heroes[h]
	if hero.Fire > 0 {
		wounds.add(b.net(b.Numbers.Fire), float64(hero.Fire))
	}
	for _, horseman := range b.HorsemanDefs {
		if !b.ShowsGreater(horseman.Enemy) {
			continue
		}
		for _, a := range horseman.Special {
			for i := range a.Do {
				switch action := &a.Do[i]; {
				case a.Target != md.AtEachHero:
				case action.Op == md.OpWounds:
					wounds.mean += float64(action.Amount(b.Power(horseman.Enemy))) * timesPer(a, hero.Plague+1, hero.Famine+1)
				case action.Op == md.OpRollWounds:
					wounds.add(b.scratches(float64(action.Dice[md.Black])), 1)
				case action.Op == md.OpDrain && hero.Mana <= hero.Famine:
					wounds.mean++
				}
			}
		}
	}
	return wounds
}

// timesPer is how many times over an ability applies to a Hero with some tokens.
func timesPer(a *md.Ability, plague, famine int8) float64 {
	return float64([...]int8{md.Once: 1, md.PerPlague: plague, md.PerFamine: famine, md.PerHalfPlague: (plague + 1) / 2, md.PerTwoPlague: plague / 2}[a.Per])
}

// peril is the Wounds that a Hero can expect before its next turn, if nobody moves.
func (b *greedy) peril(h md.HeroID) bell {
	if !b.knowsPerils {
		b.knowsPerils, b.perils = true, [md.IceSpirit + 1]bell{}
		for h := range b.Standing {
			b.perils[h] = b.looming(h)
		}
		var room [16]blow
		b.land(b.foreseeBlows(room[:0]), &b.perils)
	}
	return b.perils[h]
}
