package tactics

import (
	"math"

	md "github.com/lair/lair/internal/games/darkness"
)

// survey is what the bot makes of the Enemies.
type survey struct {
	foes []foe
	// engaged is set if a foe is near some Hero, and sword is about what a Wound to the nearest is worth.
	engaged bool
	sword   float64
	// fear scales all harm, and knockout is the cost of a KO.
	fear, knockout float64
	// perils is what each Hero can expect before its next turn if nobody moves. It is worked out on demand.
	perils      [md.IceSpirit + 1]bell
	knowsPerils bool
}

// foe is a group that can be fought.
type foe struct {
	id   md.Enemy
	zone md.Zone
	mob  bool
	// gap is the steps to the nearest Hero.
	gap int
	// alive is the chance that it outlives its Fire, its Poison and the attacks planned so far, and left its Health if so.
	alive, left float64
	// figure is one figure's Health, black its black dice now, and typical the Wounds that one attack deals it.
	figure, black, typical float64
	// cover is the Wounds that allies will deal it later in this round.
	cover         float64
	stake, trophy float64
	// encore is the chance that it activates twice.
	encore float64
}

func (b *greedy) lookAround() {
	b.fear = b.temper.fear / (1 + float64(b.overdue()))
	b.knockout = weight.LastKO
	might, standing := 0.0, 0.0
	for h := range b.Standing {
		might, standing = might+b.might(h), standing+1
	}
	if b.spareLives() > 0 {
		b.knockout = weight.KO
	}
	b.foes, b.engaged, b.sword, b.knowsPerils = b.foes[:0], false, 0, false
	nearest := md.Far + 1
	for e := range b.Groups {
		if b.Protected(e) {
			continue
		}
		b.foes = append(b.foes, b.sizeUp(e, might/max(standing, 1)))
		if f := &b.foes[len(b.foes)-1]; f.gap < nearest {
			nearest, b.engaged = f.gap, float64(f.gap) <= weight.Alert
			b.sword = f.cost(f.left+1) - f.cost(f.left)
		}
	}
	for i := range b.foes {
		b.foes[i].encore = b.encore(&b.foes[i])
	}
}

// overdue grows with each round that a quest has run past the bot's patience.
// A clock that is running out counts for much more.
func (b *greedy) overdue() float64 {
	const hurry = 0.4
	if b.rushed() {
		return hurry * float64(lastMinute-b.LastRound()+b.Rounds)
	}
	return weight.Haste * max(float64(b.Rounds)-weight.Patience, 0)
}

// might is about the Swords of a Hero's attack, with the Shadow die and its skills.
func (b *greedy) might(h md.HeroID) (swords float64) {
	for item := range b.Weapons(h) {
		_, pool := b.Weapon(h, item)
		swords = max(swords, b.net(pool).mean)
	}
	return swords + b.value[md.Shadow].mean + 1 + float64(b.Heroes[h].Level)/3
}

func (b *greedy) sizeUp(e md.Enemy, might float64) foe {
	group, stats := &b.Enemies[e], b.StatsOf(e)
	f := foe{
		id: e, zone: group.Zone, mob: b.EnemyDef(e).IsMob, gap: md.Far, alive: 1, left: float64(b.HealthLeft(e)),
		figure: float64(group.Health), black: float64(stats.Black), typical: max(might+b.net(stats.Defense).mean, 1),
		stake: b.stakeOf(e), trophy: weight.Kill,
	}
	if group.Fire > 0 || group.Poison > 0 {
		burn := bell{mean: float64(group.Poison)}
		burn.add(b.net(b.Numbers.Fire), float64(group.Fire))
		f.alive, f.left = burn.against(f.left)
		f.alive = max(f.alive, 0.1) // still worth a spare action
	}
	if b.IsGoal(e) {
		f.trophy += when(b.lastStep() && b.nextGoal() == md.NoObjective && b.Goal().Kind != md.Clear, weight.Win)
	}
	for h := range b.Standing {
		f.gap = min(f.gap, b.Distance(f.zone, b.Heroes[h].Zone))
	}
	return f
}

// stakeOf is how much it matters to kill a group soon.
func (b *greedy) stakeOf(e md.Enemy) float64 {
	def, stake := b.EnemyDef(e), 1+float64(weight.Pressed*b.spawnsWithin(2))
	if b.IsGoal(e) {
		stake *= b.temper.goal
	} else {
		stake *= b.temper.others
	}
	switch {
	case b.IsBoss(e):
		stake *= weight.Boss
		weakest := true
		for other := range b.Groups {
			weakest = weakest && (!b.IsBoss(other) || b.HealthLeft(other) >= b.HealthLeft(e))
		}
		stake *= 1 + when(weakest, weight.Weakest-1)
		return stake * [...]float64{md.NoAffliction: 1, md.PlagueToken: weight.PlagueBoss, md.FamineToken: weight.FamineBoss, md.WarToken: weight.WarBoss}[def.Token]
	case b.IsGoal(e) && def.IsHorseman:
		return stake * weight.Lord
	case b.IsGoal(e):
		return stake * weight.Quarry
	case !def.IsMob:
		return stake * weight.Monster
	}
	return stake
}

// spawnsWithin counts the spawns that the track brings in some rounds.
func (b *greedy) spawnsWithin(rounds int) (spawns float64) {
	marker := b.Darkness
	for range rounds {
		b.Darkness = b.NextSpace()
		spawns += when(b.Reinforcements[b.Darkness], 1)
		for _, a := range b.Track()[b.Darkness-1].Abilities {
			spawns += float64(a.Do.Amount(md.OpSpawnMobs, 0) + a.Do.Amount(md.OpSpawnMonster, 0))
		}
	}
	b.Darkness = marker
	return spawns
}

func (b *greedy) foeOf(e md.Enemy) *foe {
	for i := range b.foes {
		if b.foes[i].id == e {
			return &b.foes[i]
		}
	}
	return nil
}

// blackAt is about how many black dice it rolls with so much Health left.
func (f *foe) blackAt(left float64) float64 {
	if !f.mob {
		return f.black
	}
	return min(max((left-0.5)/f.figure-0.5, 0), f.black)
}

// cost is the work and the Wounds that killing it will take.
func (f *foe) cost(left float64) float64 {
	if left <= 0 {
		return 0
	}
	attacks := left / f.typical
	return float64(f.stake*(float64(attacks*(weight.Damage+float64(weight.Swarm*f.blackAt(left))))+float64(weight.Focus*math.Sqrt(attacks)))) + f.trophy
}

// woundGain is what so many sure Wounds to it are worth.
func (f *foe) woundGain(wounds float64) float64 {
	return f.alive * (f.cost(f.left) - f.cost(f.left-wounds))
}

// countCover shares out the attacks of the allies who have yet to act.
func (b *greedy) countCover() {
	for h := range b.Standing {
		ally := &b.Heroes[h]
		if h == b.me || ally.Done {
			continue
		}
		var target *foe
		nearest := md.Far
		for i := range b.foes {
			f := &b.foes[i]
			if gap := b.Distance(f.zone, ally.Zone); gap < nearest && f.cover < f.left {
				target, nearest = f, gap
			}
		}
		if target != nil {
			attacks := min(float64(b.Numbers.Actions)-float64(nearest/2), float64(ally.Health-1)/(float64(target.black*b.scratch)+0.3))
			target.cover += float64(weight.Cover * max(attacks, 0) * target.typical)
		}
	}
}
