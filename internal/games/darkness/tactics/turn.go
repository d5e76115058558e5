package tactics

import md "github.com/lair/lair/internal/games/darkness"

// takeTurn uses what is free and worth its price, and otherwise takes the first step of the best plan.
func (b *greedy) takeTurn(options []md.Option) int {
	now := b.beginPlan()
	if index, gain := bestScore(options, b.freeGain); gain > 0 {
		return index
	}
	index := best(options, func(o md.Option) float64 { return b.planFrom(now, o) })
	if next := options[index]; next.Verb != md.Walk {
		if other, gain := bestScore(options, func(o md.Option) float64 { return b.settledGain(o, next) }); gain > 0 {
			return other
		}
	}
	return index
}

// planFrom is the worth of the best turn that starts with an option.
func (b *greedy) planFrom(now line, o md.Option) float64 {
	here := b.spotAt(now.zone)
	switch o.Verb {
	case md.EndTurn:
		return b.stop(&now, here)
	case md.Walk:
		if !o.Hero.IsSpirit() {
			return b.walk(now, o.Zone, b.routeTo(o.Zone, b.Turn.NoReaction && b.Turn.MP > 0))
		}
	case md.Attack:
		if o.Hero.IsSpirit() {
			now.spendAction()
			now.gain += b.spiritAttackGain(o)
			return b.search(now)
		}
		for i := range here.shots {
			if s := &here.shots[i]; s.foe.id == o.Enemy && s.item == o.Item {
				return b.attack(now, s) + weight.Step
			}
		}
	case md.Recover:
		return b.recover(now)
	case md.Drink:
		return b.drink(now)
	case md.Trade:
		return b.trade(now, here)
	case md.TakeTreasure:
		return b.loot(now)
	case md.TakeLoot:
		b.spendMP(&now, 1)
		return b.finish(now, looting, weight.Loot*float64(b.Piles[now.zone].Sum()))
	case md.UseForge:
		return b.forge(now)
	case md.DoDeed:
		return b.doDeed(now, b.RuleDef(o.Rule).Action, b.deedGain(b.RuleDef(o.Rule)))
	case md.OpenDoor:
		if o.Zone == here.door {
			return b.open(now, o.Zone)
		}
	case md.Use:
		return b.planAbility(now, o)
	}
	return never
}

// routeTo is the Hero's way to a Zone. If safe is set, leaving its own Zone draws no reaction.
func (b *greedy) routeTo(zone md.Zone, safe bool) md.Route {
	route := b.routesFrom(b.hero.Zone).To[zone]
	if safe {
		route.Wounds = max(route.Wounds-int8(b.FiguresIn(b.hero.Zone)), 0)
	}
	return route
}

// planAbility weighs the abilities that change what the rest of the turn can do.
func (b *greedy) planAbility(now line, o md.Option) float64 {
	a, top := b.AbilityOf(o), never
	now.gain -= b.optionPrice(o) + weight.Step
	steps, safeSteps := a.Do.Amount(md.OpMove, 0), a.Do.Amount(md.OpSafeMove, 0)
	switch {
	case a.When == md.AsAction:
		now.spendAction()
		if !a.Gives(md.OpHeal) && !a.Gives(md.OpMana) {
			now.gain += b.effectGain(o)
		}
		b.heal(&now, float64(a.Do.Amount(md.OpHeal, 0)))
		b.gainMana(&now, float64(a.Do.Amount(md.OpMana, 0)))
		return b.search(now)
	case o.Hero == b.me && a.Do.Amount(md.OpHeal, 0) > 0:
		b.heal(&now, float64(b.HealPoints(b.me, a.Do.Amount(md.OpHeal, 0))))
		return b.search(now)
	case a.When == md.OnMove:
		mp, safe := a.Do.Amount(md.OpMP, 0), a.Do.Amount(md.OpNoReaction, 0) > 0
		if !b.Turn.Moving || b.Spent(a) || now.mp+mp == 0 {
			b.spendMP(&now, 1)
			now.mp++
		}
		now.mp += mp
		routes := b.routesFrom(now.zone)
		for zone := range routes.Reached.All {
			if route := b.routeTo(zone, safe); int(route.Steps) <= b.reach(&now) && (!safe || route != routes.To[zone]) {
				top = max(top, b.walk(now, zone, route))
			}
		}
	case steps+safeSteps > 0:
		var routes md.Routes
		b.FindRoutes(b.me, steps+safeSteps, safeSteps, &routes)
		for zone := range routes.Reached.All {
			top = max(top, b.arrive(now, zone, routes.To[zone]))
		}
	}
	return top
}

func (b *greedy) chooseFreeMove(options []md.Option) int {
	now := b.beginPlan()
	steps, safe := int(b.Asking.Amount), 0
	if b.Asking.Action == md.Use {
		safe = steps
	}
	var routes md.Routes
	b.FindRoutes(b.me, steps, safe, &routes)
	return best(options, func(o md.Option) float64 {
		if o.Verb == md.Decline {
			return b.search(now)
		}
		return b.arrive(now, o.Zone, routes.To[o.Zone])
	})
}

// freeGain is what an option that takes no action earns over its price, if the sooner it comes the better.
func (b *greedy) freeGain(o md.Option) float64 {
	switch {
	case o.Verb == md.Attack && o.Hero.IsSpirit() && b.spiritIsFresh(o.Hero):
		return max(b.spiritAttackGain(o), tiny*2)
	case o.Verb != md.Use, o.Hero == b.me && b.AbilityOf(o).Do.Amount(md.OpHeal, 0) > 0: // its own Heals are part of the plan
		return 0
	}
	if a := b.AbilityOf(o); a.When == md.Free || a.When == md.Consume {
		return b.effectGain(o) - b.optionPrice(o)
	}
	return 0
}

// settledGain is freeGain for what depends on where the Hero has settled, given what it will do next.
func (b *greedy) settledGain(o, next md.Option) float64 {
	switch {
	case o.Verb == md.Consecrate || o.Verb == md.Bless:
		return b.blessingGain(o, next)
	case o.Verb == md.Walk && o.Hero.IsSpirit() && b.spiritIsFresh(o.Hero) && next.Verb == md.EndTurn:
		return b.spiritPlace(o.Hero, o.Zone) - b.spiritPlace(o.Hero, b.Heroes[o.Hero].Zone)
	}
	return 0
}

// effectGain is what an ability does for the party outside a combat.
func (b *greedy) effectGain(o md.Option) float64 { return b.gainOf(b.AbilityOf(o), o) }

func (b *greedy) gainOf(a *md.Ability, o md.Option) float64 {
	fighting, gain := b.engaged && b.Turn.Actions > 0, when(a.Gift != 0, weight.Loot)
	for i := range a.Do {
		switch n := float64(a.Do[i].N); a.Do[i].Op {
		case md.OpHeal:
			gain += b.healGain(o.Hero, float64(b.HealPoints(o.Hero, a.Do[i].N)))
		case md.OpMana:
			gain += when(fighting, b.manaGain(float64(b.hero.Mana), n))
		case md.OpAllMana:
			gain += when(fighting, b.manaGain(float64(b.hero.Mana), float64(b.hero.MaxMana)))
		case md.OpDamage:
			if f := b.foeOf(o.Enemy); f != nil {
				gain += f.woundGain(n) - when(a.When == md.Consume, n*weight.Bomb/f.typical)
			}
		case md.OpFire:
			if f := b.foeOf(o.Enemy); f != nil {
				gain += f.woundGain(n * b.net(b.Numbers.Fire).mean)
			}
		case md.OpGuard:
			coming, health := b.peril(b.me), float64(b.hero.Health)
			gain += b.outlook(health, bell{coming.mean - n, coming.variance}) - b.outlook(health, coming)
		case md.OpActions:
			gain += when(b.engaged, 2*n*weight.Damage)
		case md.OpElements:
			gain += float64(2 * n * weight.Element)
		case md.OpRedraw:
			gain += when(fighting, b.redrawGain())
		case md.OpSummon:
			gain += b.summonGain(o.Skill)
		case md.OpFind, md.OpTreasure, md.OpXP, md.OpPartyXP:
			gain += float64(n * weight.Loot)
		case md.OpLifebringers:
			gain += float64(n * weight.KO)
		case md.OpLose:
			gain += never
		}
	}
	return gain
}

// mayScore weighs an ability that a trigger offers.
func (b *greedy) mayScore(o md.Option) float64 {
	if o.Verb != md.Use {
		return 0
	}
	a := b.AbilityOf(o)
	switch a.When {
	case md.OnAllyTargeted:
		e, target := b.Asking.Enemy, md.HeroID(b.Asking.Amount)
		return b.blowCost(e, target, 0) - b.blowCost(e, b.me, -a.Do.Amount(md.OpShields, 0)) - b.optionPrice(o)
	case md.OnTurnEnd: // a full track can hold no more, so it is cheap
		return b.effectGain(o) - float64(b.optionPrice(o)/2)
	}
	return b.effectGain(o) - b.optionPrice(o)
}

// blowCost is what one attack by a group would cost a Hero or Spirit.
func (b *greedy) blowCost(e md.Enemy, h md.HeroID, swords int) float64 {
	wounds, health := b.woundsFrom(e, h, swords), float64(b.Heroes[h].Health)
	if wounds.add(b.scratches(float64(b.StatsOf(e).Black)), 1); h.IsSpirit() {
		return b.woundCost(h, wounds.mean)
	}
	return float64(b.vigor(health)) - float64(b.outlook(health, wounds))
}

// targetScore gives an Enemy the Hero who can best bear it.
func (b *greedy) targetScore(o md.Option) float64 {
	if e := b.Asking.Enemy; e != 0 {
		return -b.blowCost(e, o.Hero, 0)
	}
	return float64(b.Heroes[o.Hero].Health)
}

func (b *greedy) placeScore(o md.Option) float64 { return when(b.InShadow(o.Zone), 1) }

// initiative sends first those who can bear a full Mob's Scratches, hit hard, or bless the others.
func (b *greedy) initiative(o md.Option) float64 {
	hero := &b.Heroes[o.Hero]
	if !b.engaged {
		return -weight.FirstNear * float64(b.way[hero.Zone])
	}
	var room [8]shot
	strike := 0.0
	for _, s := range b.shotsOf(o.Hero, room[:0]) {
		strike = max(strike, (s.through.positive()+1)/s.foe.typical)
	}
	return float64(weight.FirstHealth*float64(hero.Health)) + float64(weight.FirstStrike*strike) + when(b.Mechanism(o.Hero) == md.ByBlessings, weight.FirstPaladin)
}
