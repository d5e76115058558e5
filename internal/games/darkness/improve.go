package darkness

// stakes is what could still be gained in the open combat.
type stakes struct {
	// sums is set if more Swords, or in defense more Shields, would change the Wounds.
	sums     bool
	survives bool
	roll     Roll
	outcome  Outcome
}

// improve lets one Hero use abilities and rerolls until it accepts the roll. Only those that could change the result are offered.
func (g *Game) improve(user HeroID) {
	c := &g.Combat
	at := g.scopeOf(c)
	at.Hero, at.Fighting = user, true
	for {
		choice, _ := g.ask(PromptCombat, Asking{Hero: user, Enemy: c.Enemy}, func() { g.offerImprovements(&at) })
		switch choice.Verb {
		case Accept:
			return
		case Use:
			g.use(choice, at)
		}
		if choice.Die.Color != NoColor {
			g.reroll(choice.Die)
		}
	}
}

// combatAbilities visits those that a Hero could pay for in the open combat.
func (g *Game) combatAbilities(at *scope, visit func(*Ability)) {
	usable := func(a *Ability) {
		if g.usable(a, at) {
			visit(a)
		}
	}
	switch {
	case !at.EnemyAttacks:
		g.Abilities(at.Hero, OnAttack, usable)
	case at.Hero == g.Combat.Hero:
		g.Abilities(at.Hero, OnDefense, usable)
		fallthrough
	default:
		g.Abilities(at.Hero, OnAllyDefense, usable)
	}
}

func (g *Game) offerImprovements(at *scope) {
	g.offer(Option{Verb: Accept})
	s := g.weighStakes(at)
	free := g.Combat.Rerolls > 0 && at.Hero == g.Combat.Hero
	if free {
		g.offerRerolls(&s, func(die Die) { g.offer(Option{Verb: Reroll, Die: die}) })
	}
	g.combatAbilities(at, func(a *Ability) {
		option := Option{Verb: Use, Hero: at.Hero, Skill: a.Cause.Skill, Item: a.Cause.Item, Way: a.Way}
		switch rerolls := a.Do.Amount(OpRerolls, 0) > 0; {
		case g.improves(a, &s):
			g.offerPayments(at.Hero, a, option)
		case rerolls && !free:
			g.offerRerolls(&s, func(die Die) {
				option.Die = die
				g.offerPayments(at.Hero, a, option)
			})
		}
	})
}

func (g *Game) weighStakes(at *scope) stakes {
	c := &g.Combat
	s := stakes{roll: g.Symbols()}
	s.outcome = c.Outcome(s.roll)
	if s.survives = s.outcome.ToEnemy < g.HealthLeft(c.Enemy); c.EnemyAttacks {
		s.sums = s.outcome.Swords > s.outcome.Shields
		return s
	}
	// An attack that falls short needs enough to get past the Shields. This bounds what it could gain.
	const rerollGain = 6
	gain := int(c.Rerolls) * rerollGain
	g.combatAbilities(at, func(a *Ability) {
		for i := range a.Do {
			switch action := &a.Do[i]; action.Op {
			case OpSwords, OpPierce:
				gain += action.N
			case OpRerolls:
				gain += action.N * rerollGain
			case OpDice:
				for color, n := range action.Dice {
					if n > 0 {
						gain += int(n) * g.bestValue(Color(color))
					}
				}
			}
		}
	})
	s.sums = s.survives && int(c.sums(s.roll).Swords)+gain > s.outcome.Shields
	return s
}

func (g *Game) bestValue(color Color) (best int) {
	for _, face := range g.dice[color].Faces {
		if best = max(best, int(face.Value)); face.Face {
			best = max(best, int(g.Combat.OnFace.Swords))
		}
	}
	return best
}

// improves reports whether an ability could change the result by anything but a reroll.
func (g *Game) improves(a *Ability, s *stakes) bool {
	c := &g.Combat
	group := &g.Enemies[c.Enemy]
	for i := range a.Do {
		matters := true
		switch action := &a.Do[i]; action.Op {
		case OpSwords:
			matters = s.sums && !c.EnemyAttacks
		case OpPierce:
			matters = s.sums && !c.EnemyAttacks && s.outcome.Shields > 0
		case OpShields:
			matters = s.sums && c.EnemyAttacks
		case OpDice:
			pool := c.Pool
			matters = s.sums && g.addDice(&pool, action.Dice) != Pool{}
		case OpIgnoreScratch:
			matters = s.roll.Scratches > int16(c.IgnoredScratches)
		case OpRerolls:
			matters = false
		case OpHeal:
			matters = g.CanHeal(g.Asking.Hero)
		case OpFire:
			matters = s.survives && group.Fire+c.Fire < g.Numbers.MostConditions
		case OpFrost:
			matters = s.survives && g.EnemyDef(c.Enemy).IsMob && group.Frost+c.Frost < g.Numbers.MostConditions
		case OpPoison:
			matters = s.survives && group.Poison+c.Poison < g.Numbers.MostPoison
		}
		if matters {
			return true
		}
	}
	return false
}

// offerRerolls visits each different die that has a better side.
func (g *Game) offerRerolls(s *stakes, visit func(Die)) {
	var seen [tallySize][Sides + 1]bool
	for die := range g.Showing {
		if !die.Rerolled && !seen[die.Color][die.Side] && g.hasBetterSide(*die, s) {
			seen[die.Color][die.Side] = true
			visit(*die)
		}
	}
}

func (g *Game) hasBetterSide(die Die, s *stakes) bool {
	c, now := &g.Combat, g.FaceOf(die)
	hero := &g.Heroes[c.Hero]
	ours := die.Color != Black && die.Color.Defends() == c.EnemyAttacks
	wantsMana := !c.EnemyAttacks && !c.NoManaSymbols && c.Rerolls > 0 &&
		(int(hero.Mana)+int(s.roll.Mana) < int(hero.MaxMana) || g.Mechanism(c.Hero) == ByElements)
	for _, side := range g.dice[die.Color].Faces {
		switch {
		case s.sums && (ours && side.Value > now.Value || !ours && side.Value < now.Value),
			now.Scratch && !side.Scratch && s.roll.Scratches > int16(c.IgnoredScratches),
			now.Paw && !side.Paw && c.PawMatters && !c.SurePaw,
			ours && side.Face && !now.Face,
			ours && wantsMana && side.Mana > now.Mana:
			return true
		}
	}
	return false
}

func (g *Game) reroll(like Die) {
	for die := range g.Showing {
		if *die == like {
			*die = g.throw(like.Color)
			die.Rerolled = true
			break
		}
	}
	g.Combat.Rerolls = max(g.Combat.Rerolls-1, 0)
	g.Count(countReroll)
	g.tell(Event{Kind: Rerolled, Hero: g.Combat.Hero, Index: int8(like.Color), Roll: g.Symbols()})
}
