package darkness

import "github.com/lair/lair/internal/engine"

// scope is what an ability is about.
type scope struct {
	Hero  HeroID
	Enemy Enemy
	Power int
	// Fighting is set while the ability can still change the open combat.
	Fighting bool
	// The facts of the combat, for conditions.
	Reach                       Reach
	Weapon                      Item
	EnemyAttacks, Wounded, Face bool
	// Zone and NewMobs are behind a door just opened.
	Zone    Zone
	NewMobs engine.Set[Enemy]
	// These let a trigger's abilities be done in two parts.
	SkipOwn, SkipPunishments bool
}

// Abilities visits those that a Hero has at a trigger: from skills, items, blessings and the Punishments in force.
// A Spirit has only the last.
func (g *Game) Abilities(h HeroID, when Trigger, visit func(*Ability)) {
	hero := &g.Heroes[h]
	skills := hero.Skills.And(&g.skillsAt[when])
	for skill := range skills.All {
		visitAt(g.SkillDefs[skill-1].Abilities, when, visit)
	}
	if when == Consume {
		for item := range hero.Pack.All {
			visitAt(g.ItemDefs[item-1].Abilities, when, visit)
		}
		return
	}
	for slot, item := range hero.Gear {
		if item == 0 {
			continue
		}
		def := g.ItemDefs[item-1]
		twice := Slot(slot) == OffHand && item == hero.Gear[MainHand]
		for _, a := range def.Abilities {
			if a.triggers.has(when) && (!twice || !a.Optional && !def.IsWeapon()) {
				visit(a)
			}
		}
	}
	if g.blessedAt.has(when) && !h.IsSpirit() {
		g.blessingsOf(h, when, visit)
	}
	for card := range g.Punishments {
		visitAt(g.PunishmentDefs[card-1].Abilities, when, visit)
	}
}

func visitAt(abilities []*Ability, when Trigger, visit func(*Ability)) {
	for _, a := range abilities {
		if a.triggers.has(when) && a.Blessing == NoBlessing {
			visit(a)
		}
	}
}

// Bonus sums a Hero's standing changes of one kind. For Nobody, it sums the Punishments'.
func (g *Game) Bonus(h HeroID, op Op) (sum int) {
	add := func(a *Ability) { sum += a.Do.Amount(op, 0) }
	if h != Nobody {
		g.Abilities(h, Always, add)
		return sum
	}
	for card := range g.Punishments {
		visitAt(g.PunishmentDef(card).Abilities, Always, add)
	}
	return sum
}

var unconditional Needs

func (g *Game) meets(needs *Needs, at *scope) bool {
	if *needs == unconditional {
		return true
	}
	if at.Hero == Nobody {
		return false
	}
	hero := &g.Heroes[at.Hero]
	switch {
	case needs.Magic && !at.EnemyAttacks && at.Reach != Magic,
		needs.Ranged && (at.EnemyAttacks || at.Reach != Ranged),
		needs.EnemyAttacks && !at.EnemyAttacks,
		needs.Wounded && !at.Wounded,
		needs.Face && !at.Face,
		needs.InShadow && !g.InShadow(hero.Zone),
		needs.ShadowOrCompany && !g.InShadow(hero.Zone) && !g.hasCompany(at.Hero),
		needs.FirstMove && g.Turn.Moves != 1,
		needs.NotRecovered && g.Turn.Recovered,
		needs.NotBurning && hero.Fire > 0,
		needs.NotFrozen && hero.Frost > 0,
		needs.NoMana && (hero.Mana > 0 || at.Hero.IsSpirit()),
		needs.HealthAtMost > 0 && hero.Health > needs.HealthAtMost:
		return false
	}
	return hero.Plague >= needs.Plague && hero.Famine >= needs.Famine
}

func (g *Game) hasCompany(h HeroID) bool {
	for other := range g.Standing {
		if other != h && g.Heroes[other].Zone == g.Heroes[h].Zone {
			return true
		}
	}
	return false
}

// times is how many times over an ability applies: 0 if it does not.
func (g *Game) times(a *Ability, at *scope) int {
	if punishment := a.Cause.Punishment != 0; at.SkipOwn && !punishment || at.SkipPunishments && punishment || !g.meets(&a.If, at) {
		return 0
	}
	if a.Cause.Item != 0 && a.When == OnAttack && g.ItemDef(a.Cause.Item).IsWeapon() && a.Cause.Item != at.Weapon {
		return 0
	}
	if at.Hero == Nobody {
		return 1
	}
	n, hero := int8(1), &g.Heroes[at.Hero]
	switch a.Per {
	case PerPlague:
		n = hero.Plague
	case PerFamine:
		n = hero.Famine
	case PerHalfPlague:
		n = (hero.Plague + 1) / 2
	case PerTwoPlague:
		n = hero.Plague / 2
	}
	if a.Most > 0 {
		n = min(n, a.Most)
	}
	if a.Token != NoToken {
		return int(n) * int(g.Turn.Tokens[a.Token])
	}
	if a.Stance != NoStance && a.Stance != hero.Stance && (!a.Optional || !g.IsTurnOf(at.Hero)) {
		return 0
	}
	return int(n)
}

// IsTurnOf reports whether a Hero is taking its turn.
func (s *State) IsTurnOf(h HeroID) bool {
	return (s.Stage == HeroTurn || s.Stage == Trading) && s.Turn.Hero == h
}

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

// ledger finds where an ability's use is noted, if it is limited. Only skills have limits that outlast an action.
func (g *Game) ledger(a *Ability) (*Uses, *engine.Set[Skill]) {
	switch {
	case a.Limit == OnceAQuest:
		return nil, &g.QuestUses
	case a.Limit == OnceARound:
		return nil, &g.RoundUses
	case a.Limit == OnceATurn, a.Optional && (a.When == Free || a.When == OnTurnEnd || a.When == OnTurnStart):
		return nil, &g.Turn.TurnUses
	case !a.Optional, a.When == Consume, a.When == AsAction, a.When == OnAllyTargeted, a.When == OnArrow:
		return nil, nil
	case a.When == OnMove, a.When == OnStep, a.When == AnyAction:
		return &g.Turn.ActionUses, nil
	}
	return &g.Combat.Uses, nil
}

// Spent reports whether an ability has met its limit.
func (g *Game) Spent(a *Ability) bool {
	uses, skills := g.ledger(a)
	return uses != nil && uses.has(a.Cause) || skills != nil && skills.Has(a.Cause.Skill)
}

func (g *Game) spend(a *Ability) {
	if uses, skills := g.ledger(a); uses != nil {
		uses.add(a.Cause)
	} else if skills != nil {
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
	if !a.Optional || g.times(a, at) == 0 || g.Spent(a) && a.When != OnMove { // a Move ability can begin a new action
		return false
	}
	return hero.affords(g.Price(at.Hero, a)) && hero.Elements.Sum() >= int(a.Cost.AnyElement)
}

// offerAbility offers each way of using an ability outside a combat that would do some good.
func (g *Game) offerAbility(a *Ability, at scope) {
	if !g.usable(a, &at) {
		return
	}
	option := Option{Verb: Use, Hero: at.Hero, Skill: a.Cause.Skill, Item: a.Cause.Item}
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
	return false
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

// trigger applies a Hero's abilities of one trigger, and then offers the optional ones.
func (g *Game) trigger(when Trigger, at scope) {
	optional := false
	g.Abilities(at.Hero, when, func(a *Ability) {
		if optional = optional || a.Optional; !a.Optional && g.Stands(at.Hero) {
			g.apply(a, at)
		}
	})
	for optional && when != OnMove && g.Stands(at.Hero) { // Move abilities are offered with the turn
		choice, _ := g.ask(PromptMay, Asking{Hero: at.Hero}, func() {
			g.offer(Option{Verb: Decline})
			g.Abilities(at.Hero, when, func(a *Ability) { g.offerAbility(a, at) })
		})
		if choice.Verb != Use {
			return
		}
		g.use(choice, at)
	}
}

// resolve applies a card's abilities of one trigger.
func (g *Game) resolve(abilities []*Ability, when Trigger, at scope) {
	for _, a := range abilities {
		if a.triggers.has(when) {
			g.apply(a, at)
		}
	}
}

// apply does an ability that nobody chose, to each of its targets.
func (g *Game) apply(a *Ability, at scope) {
	switch a.Target {
	case AtEachHero, AtHeroesHere:
		g.applyToHeroes(a, at)
	case AtEachMob, AtNewMobs:
		for at.Enemy = range g.Groups {
			if g.EnemyDef(at.Enemy).IsMob && (a.Target == AtEachMob || at.NewMobs.Has(at.Enemy)) {
				g.applyOnce(a, &at)
			}
		}
	case AtHealthiest:
		if at.Hero = g.partyPicksHero(PromptTarget, Asking{Cause: a.Cause}, g.healthiest()); at.Hero != Nobody {
			g.applyOnce(a, &at)
		}
	case AtAlly:
		allies := g.alliesHelped(a, at.Hero)
		if choice, ok := g.ask(PromptAlly, Asking{Hero: at.Hero, Cause: a.Cause}, func() {
			for ally := range allies.All {
				g.offer(Option{Verb: PickHero, Hero: ally})
			}
		}); ok {
			at.Hero = choice.Hero
			g.applyOnce(a, &at)
		}
	default:
		g.applyOnce(a, &at)
	}
}

func (g *Game) applyOnce(a *Ability, at *scope) {
	times := g.times(a, at)
	if times == 0 || a.Limit != Usual && (g.Spent(a) || !g.helps(a, at.Hero)) {
		return
	}
	if g.perform(a, times, at) {
		g.spend(a)
		if a.Cause.Skill != 0 || a.Cause.Item != 0 { // other cards are counted as they are drawn
			g.count(a.Cause)
		}
	}
}

func (g *Game) applyToHeroes(a *Ability, at scope) {
	var left HeroSet
	heroes := 0
	for h := range g.Standing {
		if a.Target == AtEachHero || g.Heroes[h].Zone == g.Heroes[at.Hero].Zone {
			left, heroes = left|1<<h, heroes+1
		}
	}
	for ; heroes > 0; heroes-- {
		for at.Hero = range left.All {
			break
		}
		if g.runsShort(a.Do, heroes, at.Power) { // MD2-10
			at.Hero = g.partyPicksHero(PromptScarce, Asking{Cause: a.Cause}, left)
		}
		left &^= 1 << at.Hero
		g.applyOnce(a, &at)
	}
}

func (g *Game) healthiest() (heroes HeroSet) {
	most := int8(0)
	for h := range g.Standing {
		if health := g.Heroes[h].Health; health > most {
			most, heroes = health, 1<<h
		} else if health == most {
			heroes |= 1 << h
		}
	}
	return heroes
}
