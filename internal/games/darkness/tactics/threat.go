package tactics

import md "github.com/lair/lair/internal/games/darkness"

// blow is the attacks that one foe is expected to make on one Hero in the coming Enemy Phase.
type blow struct {
	foe    *foe
	target md.HeroID
	times  float64
	// wounds is those of one attack, without the Scratches, which fall as Minions die.
	wounds bell
	// trampling marks the Doom Carousel's Wounds, for which no die is rolled.
	trampling bool
}

// unlikely is a chance too small to plan for.
const unlikely = 0.04

// hits counts the attacks on each Hero and Spirit.
type hits [md.IceSpirit + 1]float64

// foreseeBlows appends what every foe would do if the Heroes stayed where they are.
func (b *greedy) foreseeBlows(blows []blow) []blow {
	for i := range b.foes {
		f := &b.foes[i]
		var hits hits
		swords := 0
		switch {
		case b.IsBoss(f.id):
			blows = b.foreseeBoss(f, &hits, blows)
		case !b.ShowsGreater(f.id):
			swords = b.foreseeActivation(f.id, b.ActionsOf(f.id)-int(b.Enemies[f.id].Frost), 1, &hits)
			if f.encore > 0 {
				b.foreseeActivation(f.id, b.ActionsOf(f.id), f.encore, &hits)
			}
		}
		b.Enemies[f.id].Zone = f.zone
		for h, times := range hits {
			if times > 0 {
				blows = append(blows, blow{foe: f, target: md.HeroID(h), times: times, wounds: b.woundsFrom(f.id, md.HeroID(h), swords)})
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
func (b *greedy) foreseeActivation(e md.Enemy, actions int, chance float64, hits *hits) (swords int) {
	for _, tactic := range b.EnemyDef(e).Tactics {
		heroes, applies := b.Applies(e, tactic)
		if !applies || tactic.ThinnedMobs {
			continue
		}
		power := b.Power(e)
		attacks := tactic.Do.Amount(md.OpAttack, power) + tactic.Do.Amount(md.OpAttackEach, power)*len(hits)
		for ; attacks > 0 && heroes != 0; attacks-- {
			heroes &^= 1 << b.strike(e, heroes, chance, hits)
		}
		return tactic.Do.Amount(md.OpSwords, power)
	}
	for ; actions > 0; actions-- {
		if heroes := b.HeroesAt(e, md.InReach, 0); heroes != 0 {
			b.strike(e, heroes, chance*float64(actions), hits)
			break
		}
		if heroes := b.HeroesAt(e, md.Here, 0); heroes != 0 { // it backs off, and then shoots
			b.strike(e, heroes, chance*float64(actions-1), hits)
			break
		}
		b.closeIn(e)
	}
	return 0
}

func (b *greedy) closeIn(e md.Enemy) {
	heroes := b.HeroesAt(e, md.Near, md.Columns)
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

// foreseeBoss counts a Horseman's Strikes, from each place where the Carousel may have taken it by then,
// and appends the blows of the Carousel itself.
func (b *greedy) foreseeBoss(f *foe, hits *hits, blows []blow) []blow {
	e := f.id
	// turns is the chance of each number of Carousels so far, and strikes the Strikes made after that many.
	var turns, strikes [md.MaxPlayers + 2]float64
	turns[0] = 1
	rotation := b.Hall.Next
	for range min(int(b.BossActions()), md.MaxPlayers) {
		actor, index := b.NextBoss()
		b.Hall.Next = index + 1
		before := turns
		turns = [len(turns)]float64{}
		for paws, action := range b.Boss.Actions {
			for n, chance := range before[:len(before)-1] {
				if chance *= b.bossOdds[paws]; action.Carousel {
					n++
				}
				turns[n] += float64(chance)
				strikes[n] += when(action.Strike && actor == e, chance)
			}
		}
	}
	b.Hall.Next = rotation
	// The track may turn the Carousel once more.
	extra, further := 0, 1.0
	for _, a := range b.Track()[b.NextSpace()-1].Abilities {
		extra += a.Do.Amount(md.OpCarousel, 0)
	}
	for n, times := range strikes {
		if times > unlikely {
			heroes := b.HeroesAt(e, md.InReach, 0)
			if heroes == 0 {
				heroes = b.HeroesAt(e, md.Anywhere, 0)
			}
			b.strike(e, heroes, times, hits)
		}
		b.Enemies[e].Zone = b.CarouselFrom(b.Enemies[e].Zone)
		if n >= extra {
			further -= turns[n-extra]
		}
		for h := range b.Standing {
			if further > unlikely && b.Heroes[h].Zone == b.Enemies[e].Zone {
				blows = append(blows, blow{foe: f, target: h, times: further, wounds: bell{mean: float64(b.Boss.CarouselWounds)}, trampling: true})
			}
		}
	}
	return blows
}

// strike counts attacks on whomever a group would pick, and returns that Hero. An ally who
// has yet to act may step away, and then the bot's Hero is next if it is about as near.
func (b *greedy) strike(e md.Enemy, among md.HeroSet, times float64, hits *hits) md.HeroID {
	target := b.victim(e, among)
	if target == md.Nobody {
		return target
	}
	if among.Has(b.me) && !target.IsSpirit() && !b.Heroes[target].Done {
		hits[b.me] += float64(times * weight.Deserted)
		times *= 1 - weight.Deserted
	}
	hits[target] += times
	return target
}

// encore is the chance that a Mob activates again in this round: by War's command, or as its name is drawn for a spawn.
func (b *greedy) encore(f *foe) float64 {
	if !f.mob {
		return 0
	}
	nearest := true
	for i := range b.foes {
		nearest = nearest && (!b.foes[i].mob || b.foes[i].gap >= f.gap)
	}
	for _, horseman := range b.HorsemanDefs {
		if horseman.Token == md.WarToken && b.ShowsGreater(horseman.Enemy) && (b.Marked == f.id || b.Marked == 0 && nearest) {
			return 1
		}
	}
	return when(!b.Hall.Entered, min(weight.Namesake*b.mobsDue(), 1))
}

// mobsDue counts the Mobs that this round's Darkness Phase draws.
func (b *greedy) mobsDue() float64 {
	next := b.NextSpace()
	mobs := when(b.Reinforcements[next], 1)
	for _, a := range b.Track()[next-1].Abilities {
		for range b.Portals {
			mobs += float64(a.Do.Amount(md.OpSpawnMobs, 0))
		}
	}
	return mobs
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
			kills, _ := bell{f.cover, float64(f.cover*f.cover/4) + 1}.beyond(left)
			alive, left = alive*(1-kills), max(left-f.cover, 1)
		}
		wounds := blow.wounds
		wounds.add(b.scratches(f.blackAt(left)), when(!blow.trampling, 1))
		on[blow.target].add(wounds, blow.times*alive)
		on[blow.target].variance += float64(alive * (1 - alive) * blow.times * blow.times * wounds.mean * wounds.mean)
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
					wounds.mean += float64(float64(action.Amount(b.Power(horseman.Enemy))) * timesPer(a, hero.Plague+1, hero.Famine+1))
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
	return float64([...]int8{md.Once: 1, md.PerPlague: plague, md.PerFamine: famine, md.PerHalfPlague: (plague + 1) / 2, md.PerTwoPlague: plague / 2, md.PerCarried: 1, md.PerFigure: 1}[a.Per])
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
