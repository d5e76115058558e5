package tactics

import (
	"math"

	md "github.com/lair/lair/internal/games/darkness"
)

// planner searches the ways to spend the rest of a turn, with every roll at its odds.
type planner struct {
	spots   [md.ZoneCount]*spot
	studied md.Zones
	posts   []post
	// boosts is what the Hero's class adds to each attack of the turn, by hand, and refreshed the same once it has regained Mana.
	boosts, refreshed [2][deepest]boost
	// ambient is each Hero's looming Wounds.
	ambient [md.IceSpirit + 1]bell
	// firstMove and move are the MP of a Move action, and stride all that the turn could have.
	firstMove, move, stride int
	recovery, cure          float64
	gifts                   gifts
}

// deepest is the most actions that a plan looks through.
const deepest = 4

// refreshment is the Mana that a plan must regain to expect more of its attacks.
const refreshment = 2

// line is a turn as planned so far.
type line struct {
	zone                 md.Zone
	actions, mp, attacks int
	health, mana, tokens float64
	gain                 float64
	// walked is set straight after a walk, since two in a row are one longer walk.
	walked, moved, recovered, refreshed bool
	// done is the chores that the line has been paid for.
	done chore
}

type chore uint8

const (
	looting chore = 1 << iota
	forging
	trading
	doingDeed
)

// beginPlan readies the planner, and returns the turn as it stands.
func (b *greedy) beginPlan() line {
	b.countCover()
	b.findErrands()
	b.findPosts()
	b.studied, b.gifts = md.Zones{}, gifts{}
	for h := range b.Standing {
		b.ambient[h] = b.looming(h)
	}
	now := line{zone: b.hero.Zone, health: float64(b.hero.Health), mana: float64(b.hero.Mana), moved: b.Turn.Moves > 0, recovered: b.Turn.Recovered}
	b.cure, now.tokens = b.illness(b.me)
	if b.IsTurnOf(b.me) {
		now.actions, now.mp = min(int(b.Turn.Actions), deepest), int(b.Turn.MP)
	}
	b.firstMove, b.move = int(b.Numbers.Move), int(b.Numbers.Move)
	b.Abilities(b.me, md.OnMove, func(a *md.Ability) {
		if mp := a.Do.Amount(md.OpMP, 0); !a.Optional && a.Token == md.NoToken {
			if b.firstMove += mp; !a.If.FirstMove {
				b.move += mp
			}
		}
	})
	b.move, b.firstMove = max(b.move, 1), max(b.firstMove, 1)
	b.stride, b.recovery = b.reach(&now)+1, float64(b.RecoverPoints(b.me))
	b.planBoosts(now.actions)
	return now
}

// reach is the MP that a line could still spend.
func (b *greedy) reach(l *line) int {
	if l.moved || l.actions == 0 {
		return l.mp + l.actions*b.move
	}
	return l.mp + b.firstMove + (l.actions-1)*b.move
}

func (b *greedy) spendMP(l *line, mp int) {
	for l.mp -= mp; l.mp < 0; l.actions, l.moved = l.actions-1, true {
		if l.moved {
			l.mp += b.move
		} else {
			l.mp += b.firstMove
		}
	}
	l.walked = false
}

func (l *line) spendAction() { l.actions, l.mp, l.walked = l.actions-1, 0, false }

// search is the worth of the best way to go on from a line.
func (b *greedy) search(l line) float64 {
	s := b.spotAt(l.zone)
	top := b.stop(&l, s)
	if l.actions > 0 {
		for i := range s.shots {
			top = max(top, b.attack(l, &s.shots[i]))
		}
		top = max(top, b.recover(l))
		if s.crowd == 0 && b.Tokens.Fountains.Has(l.zone) {
			top = max(top, b.drink(l))
		}
		top = max(top, b.trade(l, s))
	}
	mp := b.reach(&l)
	if mp == 0 {
		return top
	}
	if b.deeds.Has(l.zone) && l.done&doingDeed == 0 {
		if action := b.deedTakesAction(l.zone); (!action || l.actions > 0) && b.deedAllows(s.crowd, action) {
			top = max(top, b.doDeed(l, action, b.progressGain()))
		}
	}
	if s.crowd == 0 {
		top = max(top, b.loot(l), b.forge(l))
	}
	if s.door != md.NoZone {
		top = max(top, b.open(l, s.door))
	}
	if !l.walked {
		routes := b.routesFrom(l.zone)
		for zone := range routes.Reached.All {
			if route := routes.To[zone]; int(route.Steps) <= mp {
				top = max(top, b.walk(l, zone, route))
			}
		}
	}
	return top
}

// stop is the worth of ending the turn, and living through the Enemy Phase.
func (b *greedy) stop(l *line, s *spot) float64 {
	coming := b.ambient
	b.land(s.blows, &coming)
	most := float64(b.hero.MaxHealth)
	health := min(l.health+s.heal, most)
	coming[b.me].mean += s.wounds
	worth := l.gain + s.place + s.post*health/most + b.outlook(health, coming[b.me]) - s.tokens - when(!l.recovered, s.hunger)
	for h := range b.Party {
		if ally := &b.Heroes[h]; h != b.me && coming[h].mean > 0 && ally.Health > 0 {
			harm := float64(b.vigor(float64(ally.Health))) - float64(b.outlook(float64(ally.Health), coming[h]))
			worth -= float64(harm * (weight.Waiting + when(ally.Done, 1-weight.Waiting)))
		}
	}
	return worth - float64(weight.SpiritWound*(coming[md.FlameSpirit].mean+coming[md.IceSpirit].mean))
}

func (b *greedy) walk(l line, to md.Zone, route md.Route) float64 {
	b.spendMP(&l, int(route.Steps))
	l.walked = true
	return b.arrive(l, to, route)
}

// arrive takes a line to a Zone, through a route's reactions and traps.
func (b *greedy) arrive(l line, to md.Zone, route md.Route) float64 {
	l.zone, l.health = to, l.health-float64(route.Wounds)
	if l.health < 0.5 {
		return never
	}
	if l.gain -= float64(weight.Step * float64(route.Steps)); route.Traps > 0 {
		var traps bell
		traps.add(b.net(b.Numbers.Trap), float64(route.Traps))
		falls, _ := traps.beyond(l.health - 0.5)
		// Somebody has to spring a trap that lies on the way, so only the risk counts in full.
		l.gain -= float64(b.fear * falls * b.knockout)
		l.health = max(l.health-float64(traps.mean*weight.Trap/2), 0.5)
	}
	return b.search(l)
}

func (b *greedy) attack(l line, s *shot) float64 {
	f := s.foe
	alive, left := f.alive, f.left
	if alive < 0.05 {
		return never
	}
	boost, through, black := b.boosts[s.hand][l.attacks], s.through, f.black
	if l.refreshed {
		boost = b.refreshed[s.hand][l.attacks]
	}
	through.mean += boost.swords
	l.mana = max(l.mana-boost.mana, 0)
	if l.attacks > 0 {
		black = f.blackAt(left)
	}
	lethal := l.health - max(math.Floor(s.sting+0.4), 0)
	falls := atLeast(int(lethal+0.5), int(black+0.5), b.scratch)
	l.health = max(l.health-float64(alive*max(float64(black*b.scratch)+s.sting, 0)), 0.5)
	survives, then := through.against(left)
	f.alive, f.left = alive*survives, then
	l.gain += float64(alive*(f.cost(left)-float64(survives*f.cost(then))-boost.cost-float64(b.fear*falls*b.knockout))) + when(l.attacks > 0, (1-alive)*weight.Spare/2)
	l.spendAction()
	l.attacks++
	worth := b.search(l)
	f.alive, f.left = alive, left
	return worth
}

// heal spends points on a line's Health and then its tokens, and returns those left over.
func (b *greedy) heal(l *line, points float64) float64 {
	healed := min(points, float64(b.hero.MaxHealth)-l.health)
	cured := min(points-healed, l.tokens)
	l.health, l.tokens, l.gain = l.health+healed, l.tokens-cured, l.gain+float64(cured*b.cure)
	return points - healed - cured
}

func (b *greedy) gainMana(l *line, mana float64) {
	l.gain += b.manaGain(l.mana, mana)
	l.refreshed = l.refreshed || min(mana, float64(b.hero.MaxMana)-l.mana) >= refreshment
	l.mana = min(l.mana+mana, float64(b.hero.MaxMana))
}

func (b *greedy) recover(l line) float64 {
	before := l
	b.gainMana(&l, b.heal(&l, b.recovery))
	if l == before && (l.recovered || b.spotAt(l.zone).hunger == 0) {
		return never
	}
	l.spendAction()
	l.recovered = true
	return b.search(l)
}

func (b *greedy) drink(l line) float64 {
	if points := float64(b.Numbers.Fountain); b.heal(&l, points) == points {
		return never
	}
	l.spendAction()
	return b.search(l)
}

// finish pays a line for a chore, a little more the sooner it comes, and goes on.
func (b *greedy) finish(l line, done chore, gain float64) float64 {
	if l.done&done != 0 || gain <= 0 {
		return never
	}
	l.done, l.gain = l.done|done, l.gain+gain+float64(weight.Step*float64(l.actions))
	return b.search(l)
}

func (b *greedy) loot(l line) float64 {
	if !b.HasTreasure(l.zone) {
		return never
	}
	b.spendMP(&l, 1)
	return b.finish(l, looting, b.lootGain(l.zone))
}

func (b *greedy) forge(l line) float64 {
	if !b.wantsForge(l.zone) {
		return never
	}
	b.spendMP(&l, 1)
	return b.finish(l, forging, weight.Forge)
}

func (b *greedy) trade(l line, s *spot) float64 {
	l.spendAction()
	return b.finish(l, trading, weight.Trade*s.trade)
}

func (b *greedy) doDeed(l line, action bool, gain float64) float64 {
	if action {
		l.spendAction()
	} else {
		b.spendMP(&l, 1)
	}
	return b.finish(l, doingDeed, gain)
}

// open ends a line, since what lies behind a door is unknown.
func (b *greedy) open(l line, behind md.Zone) float64 {
	b.spendMP(&l, 1)
	gain := b.doorGain(l.zone, behind, l.actions)
	if gain <= 0 {
		return never
	}
	return b.stop(&l, b.spotAt(l.zone)) + gain + float64(weight.Spare*(float64(l.actions)+float64(l.mp)/float64(b.move)))
}
