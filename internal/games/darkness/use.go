package darkness

import "github.com/lair/lair/internal/engine"

func (u *Uses) has(cause Cause) bool {
	return cause.Skill != 0 && u.Skills.Has(cause.Skill) || cause.Item != 0 && u.Items.Has(cause.Item)
}

func (u *Uses) add(cause Cause) {
	if cause.Skill != 0 {
		u.Skills.Add(cause.Skill)
	} else if cause.Item != 0 {
		u.Items.Add(cause.Item)
	}
}

// span is the limit that an ability has, if that outlasts an action.
func (a *Ability) span() Limit {
	if a.Limit == Usual && a.Optional && (a.When == Free || a.When == OnTurnEnd || a.When == OnTurnStart) {
		return OnceATurn
	}
	return a.Limit
}

// ledger finds where a lasting limit is noted.
func (g *Game) ledger(span Limit) (*engine.Set[Skill], *engine.Set[Charge]) {
	switch span {
	case OnceAQuest:
		return &g.QuestUses, &g.QuestCharges
	case OnceARound:
		return &g.RoundUses, &g.RoundCharges
	}
	return &g.Turn.TurnUses, &g.Turn.Charges
}

// uses finds where the usual limit of an optional ability is noted, if it has one.
func (g *Game) uses(a *Ability) *Uses {
	switch {
	case !a.Optional, a.When == Consume, a.When == AsAction, a.When == OnAllyTargeted, a.When == OnArrow:
		return nil
	case a.When == OnMove, a.When == OnStep, a.When == AnyAction:
		return &g.Turn.ActionUses
	}
	return &g.Combat.Uses
}

// Spent reports whether an ability has met its limit.
func (g *Game) Spent(a *Ability) bool {
	if span := a.span(); span != Usual {
		skills, charges := g.ledger(span)
		return charges.Has(a.charge) || a.charge == 0 && skills.Has(a.Cause.Skill)
	}
	uses := g.uses(a)
	return uses != nil && uses.has(a.Cause)
}

func (g *Game) spend(a *Ability) {
	if span := a.span(); span == Usual {
		if uses := g.uses(a); uses != nil {
			uses.add(a.Cause)
		}
	} else if skills, charges := g.ledger(span); a.charge != 0 {
		charges.Add(a.charge)
	} else {
		skills.Add(a.Cause.Skill)
	}
}

// Price is what an ability costs a Hero now, with the turns of the amulet or the change of stance that it needs.
func (g *Game) Price(h HeroID, a *Ability) Cost {
	hero, cost := &g.Heroes[h], a.Cost
	if a.Quadrant != 0 {
		turns := (a.Quadrant - hero.Amulet + quadrants) % quadrants
		cost.Mana = max(cost.Mana-int8(g.Bonus(h, OpCheaperSpells)), 0) + turns*g.Numbers.AmuletCost
	}
	if a.Stance != NoStance && a.Stance != hero.Stance {
		cost.Rage += g.Numbers.StanceCost
	}
	return cost
}

func (hero *Hero) affords(cost Cost) bool {
	for element, n := range cost.Elements {
		if hero.Elements[element] < n {
			return false
		}
	}
	return hero.Mana >= cost.Mana && hero.Rage >= cost.Rage
}

// usable reports whether a Hero may use an optional ability, leaving aside whether that would help.
func (g *Game) usable(a *Ability, at *scope) bool {
	hero := &g.Heroes[at.Hero]
	if !a.Optional || g.times(a, at) == 0 || g.Spent(a) && (a.When != OnMove || a.Limit != Usual) { // a Move ability can begin a new action
		return false
	}
	return hero.affords(g.Price(at.Hero, a)) && hero.Elements.Sum() >= int(a.Cost.AnyElement)
}

// offerAbility offers each way of using an ability outside a combat that would do some good.
func (g *Game) offerAbility(a *Ability, at scope) {
	if !g.usable(a, &at) {
		return
	}
	option := Option{Verb: Use, Hero: at.Hero, Skill: a.Cause.Skill, Item: a.Cause.Item, Way: a.Way}
	switch {
	case a.Target == AtAlly:
		for ally := range g.alliesHelped(a, at.Hero).All {
			option.Hero = ally
			g.offerPayments(at.Hero, a, option)
		}
	case a.Target.AtGroup():
		for option.Enemy = range g.Groups {
			if g.canAim(a.Target, g.Heroes[at.Hero].Zone, option.Enemy) {
				g.offerPayments(at.Hero, a, option)
			}
		}
	case g.helps(a, at.Hero):
		g.offerPayments(at.Hero, a, option)
	}
}

// offerPayments offers an option, once for each Element that could pay if any will do.
func (g *Game) offerPayments(h HeroID, a *Ability, option Option) {
	if a.Cost.AnyElement == 0 {
		g.offer(option)
		return
	}
	for element, n := range g.Heroes[h].Elements.All {
		if option.Element = element; n >= int(a.Cost.AnyElement+a.Cost.Elements[element]) {
			g.offer(option)
		}
	}
}

func (g *Game) alliesHelped(a *Ability, h HeroID) (allies HeroSet) {
	for ally := range g.Standing {
		if g.helps(a, ally) && g.Distance(g.Heroes[h].Zone, g.Heroes[ally].Zone) <= 1 {
			allies |= 1 << ally
		}
	}
	return allies
}

func (g *Game) canAim(aim Aim, from Zone, e Enemy) bool {
	to := g.Enemies[e].Zone
	switch {
	case g.Protected(e):
		return false
	case aim == AtGroupHere:
		return from == to
	}
	return g.Distance(from, to) <= 1 && (aim == AtGroupNear || g.Sees(from, to))
}

// helps reports whether an ability would change anything for a Hero.
func (g *Game) helps(a *Ability, h HeroID) bool {
	hero := &g.Heroes[h]
	for i := range a.Do {
		helps := true
		switch a.Do[i].Op {
		case OpHeal:
			helps = g.CanHeal(h)
		case OpMana, OpAllMana:
			helps = hero.Mana < hero.MaxMana
		case OpMove, OpSafeMove:
			helps = false
			for range g.Exits(hero.Zone) {
				helps = true
			}
		case OpNoReaction:
			helps = g.FiguresIn(hero.Zone) > 0
			for next := range g.Exits(hero.Zone) {
				helps = helps || g.FiguresIn(next) > 0
			}
		case OpPlague, OpFamine:
			helps = a.Do[i].N > 0 || hero.Plague > 0 && a.Do[i].Op == OpPlague || hero.Famine > 0 && a.Do[i].Op == OpFamine || !a.Optional
		case OpRedraw:
			helps = hero.Ready.Sum() > 0 && g.Turn.Actions > 0
		case OpElements:
			helps = hero.Elements.Sum() < int(EarthElement)*int(g.Numbers.ElementTrack)
		case OpSummon:
			def := g.SkillDef(a.Cause.Skill).Spirit
			spirit := &g.Heroes[def.Kind.ID()]
			helps = spirit.Zone != hero.Zone || spirit.Health < def.Health || spirit.Spirit != a.Cause.Skill
		}
		if helps {
			return true
		}
	}
	return len(a.Spawn) > 0 || a.Gift != 0
}

// pay spends all that an optional ability costs its user.
func (g *Game) pay(h HeroID, a *Ability, choice Option) {
	hero, cost := &g.Heroes[h], g.Price(h, a)
	hero.Mana, hero.Rage = hero.Mana-cost.Mana, hero.Rage-cost.Rage
	hero.Elements[choice.Element] -= cost.AnyElement
	for element, n := range cost.Elements {
		hero.Elements[element] -= n
	}
	if a.Quadrant != 0 {
		hero.Amulet = a.Quadrant%quadrants + 1
	}
	if a.Stance != NoStance && a.Stance != hero.Stance {
		g.takeStance(h, a.Stance)
	}
	if a.When == Consume {
		g.discard(h, a.Cause.Item)
	}
	g.spend(a)
	g.count(a.Cause)
	g.tell(Event{Kind: AbilityUsed, Hero: h, Cause: a.Cause})
}

// use pays for the ability that a Hero chose, and applies it to its target.
func (g *Game) use(choice Option, at scope) {
	a := g.AbilityOf(choice)
	times := max(g.times(a, &at), 1)
	g.pay(at.Hero, a, choice)
	if at.Hero = choice.Hero; choice.Enemy != 0 {
		at.Enemy = choice.Enemy
	}
	g.perform(a, times, &at)
}
