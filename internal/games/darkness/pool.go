package darkness

// Combat is one attack, by either side, with all that has been added to its dice.
type Combat struct {
	// Open is set until it is resolved.
	Open         bool
	Hero         HeroID
	Enemy        Enemy
	EnemyAttacks bool
	Weapon       Item
	Reach        Reach
	Pool         Pool
	// Sure counts always, and the others if that symbol shows.
	Sure, OnPaw, OnFace Bonus
	// PawMatters is set if a Paw would do anything, and SurePaw if it fires whatever the dice show.
	PawMatters, SurePaw            bool
	IgnoredScratches, FirstScratch int8
	NoManaSymbols                  bool
	// Rerolls is those that are left.
	Rerolls int8
	// The conditions for the Enemy, if it survives.
	Fire, Frost, Poison int8
	Uses                Uses
	// The Ranger's Arrows: those that count, the latest, and how many were dropped.
	Arrows    Tally[Arrow]
	LastArrow Arrow
	Dropped   int8
}

// Bonus is added to the attacker's Swords, the defender's Shields and the Hero's Wounds.
type Bonus struct{ Swords, Shields, Wounds int16 }

func (b *Bonus) add(other Bonus) {
	b.Swords, b.Shields, b.Wounds = b.Swords+other.Swords, b.Shields+other.Shields, b.Wounds+other.Wounds
}

// take adds an action if it is one that changes the sums. attacker says whose it is.
func (b *Bonus) take(op Op, n int, attacker bool) bool {
	switch op {
	case OpSwords:
		if attacker {
			b.Swords += int16(n)
		}
	case OpPierce:
		if attacker {
			b.Shields -= int16(n)
		}
	case OpShields:
		if !attacker {
			b.Shields += int16(n)
		}
	case OpEnemySwords:
		if !attacker {
			b.Swords += int16(n)
		}
	case OpWounds:
		b.Wounds += int16(n)
	default:
		return false
	}
	return true
}

// Outcome is what a roll comes to.
type Outcome struct {
	// Swords and Shields are the totals, with every bonus.
	Swords, Shields int
	// ToEnemy and ToHero are Wounds, whether or not there is that much Health.
	ToEnemy, ToHero int
}

// sums is the dice with the bonuses, which may be below 0.
func (c *Combat) sums(roll Roll) Bonus {
	sum := c.Sure
	if sum.add(Bonus{Swords: roll.Swords, Shields: roll.Shields}); roll.Paws > 0 || c.SurePaw {
		sum.add(c.OnPaw)
	}
	if roll.Face {
		sum.add(c.OnFace)
	}
	return sum
}

// Outcome works out a roll.
func (c *Combat) Outcome(roll Roll) Outcome {
	sum := c.sums(roll)
	out := Outcome{Swords: max(int(sum.Swords), 0), Shields: max(int(sum.Shields), 0), ToHero: max(int(sum.Wounds), 0)}
	if scratches := int(roll.Scratches) - int(c.IgnoredScratches); scratches > 0 {
		out.ToHero += scratches + int(c.FirstScratch)
	}
	if through := max(out.Swords-out.Shields, 0); c.EnemyAttacks {
		out.ToHero += through
	} else {
		out.ToEnemy = through
	}
	return out
}

func (g *Game) scopeOf(c *Combat) scope {
	return scope{Hero: c.Hero, Enemy: c.Enemy, Power: g.Power(c.Enemy), Reach: c.Reach, Weapon: c.Weapon, EnemyAttacks: c.EnemyAttacks}
}

// Weapon gives the reach and dice of a Hero's attack with an item, or with none.
func (g *Game) Weapon(h HeroID, item Item) (Reach, Pool) {
	switch {
	case h.IsSpirit():
		spirit := g.SkillDef(g.Heroes[h].Spirit).Spirit
		return spirit.Reach, spirit.Attack
	case item == 0:
		return Melee, g.Numbers.Unarmed
	}
	return g.ItemDef(item).Reach, g.ItemDef(item).Attack
}

// Defense is a Hero's defense dice, before abilities.
func (g *Game) Defense(h HeroID) (pool Pool) {
	if h.IsSpirit() {
		return g.SkillDef(g.Heroes[h].Spirit).Spirit.Defense
	}
	for _, item := range g.Heroes[h].Gear {
		g.addDice(&pool, g.ItemDef(item).Defense)
	}
	return pool
}

// PlanAttack is a Hero's attack from where it stands, before its tokens, Arrows and optional abilities.
func (g *Game) PlanAttack(h HeroID, e Enemy, weapon Item) Combat {
	spent := g.Turn.Tokens // they belong to an earlier action
	g.Turn.Tokens = Tally[Token]{}
	c := g.planAttack(h, e, weapon, false)
	g.Turn.Tokens = spent
	return c
}

func (g *Game) planAttack(h HeroID, e Enemy, weapon Item, counted bool) Combat {
	c, stats := Combat{Hero: h, Enemy: e, Weapon: weapon}, g.StatsOf(e)
	reach, dice := g.Weapon(h, weapon)
	c.Reach = reach
	g.addDice(&c.Pool, dice)
	g.addDice(&c.Pool, stats.Defense)
	if g.InShadow(g.Heroes[h].Zone) && !h.IsSpirit() {
		g.addDice(&c.Pool, Pool{Shadow: 1})
	}
	if e == g.Marked {
		c.Sure.Shields += g.Numbers.WarShields
	}
	g.finishPlan(&c, OnAttack, stats.Black, counted)
	return c
}

// PlanDefense is a group's attack on a Hero, before optional abilities.
func (g *Game) PlanDefense(h HeroID, e Enemy) Combat { return g.planDefense(h, e, false) }

func (g *Game) planDefense(h HeroID, e Enemy, counted bool) Combat {
	c, stats := Combat{Hero: h, Enemy: e, EnemyAttacks: true, Weapon: g.Enemies[e].Weapon, Reach: g.ReachOf(e)}, g.StatsOf(e)
	g.addDice(&c.Pool, stats.Attack)
	g.addDice(&c.Pool, g.Defense(h))
	if c.Sure.Shields = int16(g.Heroes[h].Guard); e == g.Marked {
		c.Sure.Swords += g.Numbers.WarSwords
	}
	g.finishPlan(&c, OnDefense, stats.Black, counted)
	return c
}

// finishPlan adds the black dice, the standing abilities, and what a Paw or Face would add.
func (g *Game) finishPlan(c *Combat, when Trigger, black int8, counted bool) {
	g.addDice(&c.Pool, Pool{Black: black})
	at := g.scopeOf(c)
	g.Abilities(c.Hero, when, func(a *Ability) {
		times := g.times(a, &at)
		if a.Optional || times == 0 {
			return
		}
		for i := range a.Do {
			g.change(c, &a.Do[i], a.Do[i].Op.within(g.amount(a, &a.Do[i], 0)*times), false)
		}
		if counted && a.Cause.Punishment == 0 {
			g.count(a.Cause)
		}
	})
	foresee := func(a *Ability, into *Bonus, attacker bool) (more bool) {
		for i, times := 0, g.times(a, &at); i < len(a.Do) && times > 0; i++ {
			more = a.When == AfterPaw || !into.take(a.Do[i].Op, a.Do[i].Op.within(a.Do[i].Amount(at.Power)*times), attacker) || more
		}
		return more || a.When == AfterPaw && len(a.Do) == 0
	}
	for _, a := range g.EnemyDef(c.Enemy).Abilities {
		if pawTriggers.has(a.When) {
			c.PawMatters = foresee(a, &c.OnPaw, c.EnemyAttacks) || c.PawMatters || c.OnPaw != Bonus{}
		} else if a.triggers.has(OnAttack + OnDefense - when) { // the Enemy attacks when the Hero defends
			g.addTrait(c, a, &at, counted)
		}
	}
	if !c.EnemyAttacks {
		g.Abilities(c.Hero, OnFace, func(a *Ability) { foresee(a, &c.OnFace, true) })
	}
}

// addTrait adds what an Enemy has in every attack or defense.
func (g *Game) addTrait(c *Combat, a *Ability, at *scope, counted bool) {
	times := g.times(a, at)
	for i := 0; i < len(a.Do) && times > 0; i++ {
		g.change(c, &a.Do[i], a.Do[i].Op.within(a.Do[i].Amount(at.Power)*times), true)
	}
	if counted && times > 0 {
		g.countAt(g.coverage.traits[a.Cause.Enemy])
	}
}

// change adds an action to a combat, if it is one that belongs to a combat. It returns any new dice.
func (g *Game) change(c *Combat, action *Action, n int, byEnemy bool) (added Pool, ok bool) {
	switch action.Op {
	case OpDice:
		for range n {
			for color, more := range g.addDice(&c.Pool, action.Dice) {
				added[color] += more
			}
		}
	case OpRerolls:
		adjust(&c.Rerolls, n, maxDice)
	case OpIgnoreScratch:
		adjust(&c.IgnoredScratches, n, maxDice)
	case OpFirstScratch:
		adjust(&c.FirstScratch, n, mostOfAnything)
	case OpNoManaSymbols:
		c.NoManaSymbols = true
	case OpFire:
		adjust(&c.Fire, n, mostOfAnything)
	case OpFrost:
		adjust(&c.Frost, n, mostOfAnything)
	case OpPoison:
		adjust(&c.Poison, n, mostOfAnything)
	default:
		return added, c.Sure.take(action.Op, n, byEnemy == c.EnemyAttacks)
	}
	return added, true
}

// With is a combat as it would be with an ability's actions added, for weighing that ability.
func (g *Game) With(c Combat, a *Ability) Combat {
	for i := range a.Do {
		g.change(&c, &a.Do[i], g.amount(a, &a.Do[i], 0), false)
	}
	return c
}

// addToCombat changes the open combat. Dice that come after the roll are rolled at once.
func (g *Game) addToCombat(action *Action, n int, byEnemy bool) bool {
	added, ok := g.change(&g.Combat, action, n, byEnemy)
	if added != (Pool{}) && g.Dice[0].Color != NoColor {
		g.throwAll(added)
		g.tell(Event{Kind: Rerolled, Hero: g.Combat.Hero, Roll: g.Symbols()})
	}
	return ok
}
