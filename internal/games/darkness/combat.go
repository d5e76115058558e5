package darkness

// Weapons yields the different things that a Hero or Spirit can attack with. 0 stands for no item.
func (g *Game) Weapons(h HeroID) func(func(Item) bool) {
	return func(yield func(Item) bool) {
		main, off := g.Heroes[h].Gear[MainHand], g.Heroes[h].Gear[OffHand]
		mainArmed, offArmed := g.ItemDef(main).IsWeapon(), g.ItemDef(off).IsWeapon() && off != main
		switch {
		case !mainArmed && !offArmed:
			yield(0)
		case mainArmed && !yield(main):
		case offArmed:
			yield(off)
		}
	}
}

func (g *Game) offerAttacks(h HeroID) {
	for e := range g.Groups {
		for weapon := range g.Weapons(h) {
			if reach, _ := g.Weapon(h, weapon); !g.Protected(e) && g.Reaches(reach, g.Heroes[h].Zone, g.Enemies[e].Zone) {
				g.offer(Option{Verb: Attack, Hero: h, Enemy: e, Item: weapon})
			}
		}
	}
}

func (g *Game) heroAttacks(h HeroID, e Enemy, weapon Item) {
	g.clearRoll()
	g.Combat = g.planAttack(h, e, weapon, true)
	g.Combat.Open = true
	g.tell(Event{Kind: Attacked, Hero: h, Enemy: e, Item: weapon})
	if g.Mechanism(h) == ByArrows && g.Combat.Reach == Ranged {
		g.drawArrows(h)
	}
	g.fight()
}

// strike is an attack that a group makes.
type strike struct {
	target  HeroID
	why     Reason
	swords  int
	surePaw bool
}

func (g *Game) enemyAttacks(e Enemy, s strike) {
	taunt, taunted := g.askTaunt(e, s.target)
	if taunted {
		s.target, s.why = taunt.Hero, Taunted
		g.pay(s.target, g.AbilityOf(taunt), taunt)
	}
	g.clearRoll()
	g.Combat = g.planDefense(s.target, e, true)
	if taunted {
		g.Combat = g.With(g.Combat, g.AbilityOf(taunt))
	}
	c := &g.Combat
	c.Open, c.SurePaw, c.Sure.Swords = true, s.surePaw, c.Sure.Swords+int16(s.swords)
	g.tell(Event{Kind: Targeted, Enemy: e, Hero: s.target, Why: s.why})
	g.fight()
}

// askTaunt lets a Hero whom the group could attack step in for its target.
func (g *Game) askTaunt(e Enemy, target HeroID) (Option, bool) {
	from := g.Enemies[e].Zone
	for h := range g.Standing {
		hero := &g.Heroes[h]
		if h == target || !hero.Skills.Meets(&g.skillsAt[OnAllyTargeted]) ||
			hero.Zone != g.Heroes[target].Zone && !g.Reaches(g.ReachOf(e), from, hero.Zone) {
			continue
		}
		choice, _ := g.ask(PromptMay, Asking{Hero: h, Enemy: e, Amount: int8(target)}, func() {
			g.offer(Option{Verb: Decline})
			g.Abilities(h, OnAllyTargeted, func(a *Ability) { g.offerAbility(a, scope{Hero: h}) })
		})
		if choice.Verb == Use {
			return choice, true
		}
	}
	return Option{}, false
}

// fight rolls the open combat, lets the Heroes work on it, and resolves it.
func (g *Game) fight() {
	c := &g.Combat
	g.throwAll(c.Pool)
	g.tell(Event{Kind: Rolled, Hero: c.Hero, Enemy: c.Enemy, Roll: g.Symbols(), Cause: Cause{Basic: ByAttack}})
	g.improve(c.Hero)
	if c.EnemyAttacks && !c.Hero.IsSpirit() {
		for ally := range g.Standing {
			hero := &g.Heroes[ally]
			if ally != c.Hero && hero.Skills.Meets(&g.skillsAt[OnAllyDefense]) && g.Distance(hero.Zone, g.Heroes[c.Hero].Zone) <= 1 {
				g.improve(ally)
			}
		}
	}
	g.resolveCombat()
}

func (g *Game) resolveCombat() {
	c, roll := &g.Combat, g.Symbols()
	h, e, out, at := c.Hero, c.Enemy, c.Outcome(roll), g.scopeOf(c)
	pawed, master := roll.Paws > 0 || c.SurePaw, g.master(h)
	g.tell(Event{Kind: CombatResolved, Hero: h, Enemy: e, Amount: int16(out.Swords), Total: int16(out.Shields), Roll: roll})

	// What the symbols add to the sums is in the outcome already, so it is set aside again.
	sure := c.Sure
	at.Fighting = true
	if !c.EnemyAttacks {
		g.takeManaSymbols(h, int(roll.Mana))
		if roll.Face {
			g.trigger(OnFace, at)
		}
	}
	if pawed && c.PawMatters {
		g.countAt(g.coverage.paws[g.EnemyDef(e).Enemy])
		g.tell(Event{Kind: AbilityUsed, Hero: h, Cause: Cause{Enemy: e}, Amount: int16(at.Power)})
		g.resolve(g.EnemyDef(e).Abilities, OnPaw, at)
	}
	c.Sure, c.Open, at.Fighting = sure, false, false

	fell := g.loseHealth(h, out.ToHero, Cause{Enemy: e})
	g.damage(e, out.ToEnemy, master, Cause{Basic: ByAttack})
	g.afflictGroup(e, ByFire, int(c.Fire), master)
	g.afflictGroup(e, ByFrost, int(c.Frost), master)
	g.afflictGroup(e, ByPoison, int(c.Poison), master)
	if fell {
		g.fall(h)
	}
	if pawed {
		g.resolve(g.EnemyDef(e).Abilities, AfterPaw, at)
	}
	if at.Face = roll.Face; at.EnemyAttacks {
		at.Wounded = out.ToHero > 0
		g.trigger(AfterDefense, at)
	} else {
		at.Wounded = out.ToEnemy > 0
		g.trigger(AfterAttack, at)
	}
}

func (g *Game) takeManaSymbols(h HeroID, symbols int) {
	if symbols == 0 {
		return
	}
	cause, master := Cause{Basic: ByManaSymbol}, g.master(h)
	switch {
	case h.IsSpirit() && g.SkillDef(g.Heroes[h].Spirit).Spirit.Chills:
		adjust(&g.Combat.Frost, symbols, mostOfAnything)
	case g.Combat.NoManaSymbols || h.IsSpirit() && g.deniedManaSymbols(master):
	case g.Mechanism(master) == ByElements:
		for range symbols {
			g.manaOrElement(master, cause)
		}
	default:
		g.changeMana(master, symbols, cause)
	}
}

func (g *Game) deniedManaSymbols(h HeroID) (denied bool) {
	at := scope{Hero: h}
	g.Abilities(h, OnAttack, func(a *Ability) {
		denied = denied || a.Do.Amount(OpNoManaSymbols, 0) > 0 && g.times(a, &at) > 0
	})
	return denied
}
