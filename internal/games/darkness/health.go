package darkness

// wound takes Health, and KOs the Hero if that was the last.
func (g *Game) wound(h HeroID, n int, cause Cause) {
	if g.loseHealth(h, n, cause) {
		g.fall(h)
	}
}

// loseHealth reports whether the Hero has just reached 0.
func (g *Game) loseHealth(h HeroID, n int, cause Cause) bool {
	if n <= 0 || !g.Stands(h) {
		return false
	}
	hero := &g.Heroes[h]
	left := max(int(hero.Health)-n, 0)
	var savior Cause
	if left == 0 {
		g.Abilities(h, OnFalling, func(a *Ability) {
			if left == 0 && !g.Spent(a) && g.times(a, &scope{Hero: h}) > 0 {
				g.spend(a)
				g.count(a.Cause)
				left, savior = min(a.Do.Amount(OpSurvive, 0), int(hero.Health)), a.Cause
			}
		})
	}
	g.gainRage(h, int(hero.Health)-left)
	hero.Health = int8(left)
	g.tell(Event{Kind: HeroWounded, Hero: h, Amount: int16(n), Total: int16(left), Cause: cause})
	if savior != (Cause{}) {
		g.tell(Event{Kind: Survived, Hero: h, Cause: savior})
	}
	return left == 0
}

// fall is a KO, or a Spirit's end.
func (g *Game) fall(h HeroID) {
	if h.IsSpirit() {
		g.Heroes[h] = Hero{}
		g.tell(Event{Kind: Vanished, Hero: h})
		return
	}
	hero := &g.Heroes[h]
	hero.Fire, hero.Frost, hero.Plague, hero.Famine, hero.Rage, hero.Blessings = 0, 0, 0, 0, 0, Blessings{}
	g.KOs++
	g.Count(countKO)
	g.tell(Event{Kind: KnockedOut, Hero: h})
	for spirit := range g.SpiritsOf(h).All {
		g.fall(spirit)
	}
}

// CanHeal reports whether a Heal would do a Hero any good.
func (g *Game) CanHeal(h HeroID) bool {
	hero := &g.Heroes[h]
	return g.Stands(h) && (hero.Health < hero.MaxHealth || hero.Plague > 0 || hero.Famine > 0)
}

// HealPoints is what a numbered Heal gives a Hero now.
func (g *Game) HealPoints(h HeroID, n int) int {
	return max(n-g.Bonus(h, OpWeakerHeals), min(n, 1))
}

func (g *Game) heal(h HeroID, n int, cause Cause) { g.spendHeal(h, g.HealPoints(h, n), cause) }

// HealFully gives as many points as the Hero's maximum Health (MD2-9).
func (g *Game) HealFully(h HeroID, cause Cause) { g.spendHeal(h, int(g.Heroes[h].MaxHealth), cause) }

// spendHeal has the Hero share points between Health, Plague and Famine (MD2-9).
func (g *Game) spendHeal(h HeroID, n int, cause Cause) {
	if n <= 0 || !g.CanHeal(h) {
		return
	}
	hero := &g.Heroes[h]
	missing := hero.MaxHealth - hero.Health
	points := int8(min(n, int(missing)+int(hero.Plague)+int(hero.Famine)))
	choice, _ := g.ask(PromptHeal, Asking{Hero: h, Amount: points, Cause: cause}, func() {
		for health := min(points, missing); health >= 0; health-- {
			for plague := min(points-health, hero.Plague); plague >= 0; plague-- {
				if famine := points - health - plague; famine <= hero.Famine {
					g.offer(Option{Verb: SplitHeal, Amount: health, Plague: plague, Famine: famine})
				}
			}
		}
	})
	if choice.Amount > 0 {
		hero.Health += choice.Amount
		g.tell(Event{Kind: Healed, Hero: h, Amount: int16(choice.Amount), Total: int16(hero.Health), Cause: cause})
	}
	if choice.Amount < points {
		g.countAt(g.coverage.tokensHealed)
	}
	g.Afflict(h, ByPlague, -int(choice.Plague), cause)
	g.Afflict(h, ByFamine, -int(choice.Famine), cause)
}

func (g *Game) changeMana(h HeroID, n int, cause Cause) {
	hero := &g.Heroes[h]
	if n = adjust(&hero.Mana, n, hero.MaxMana); n != 0 {
		g.tell(Event{Kind: ManaChanged, Hero: h, Amount: int16(n), Total: int16(hero.Mana), Cause: cause})
	}
}

// RecoverPoints is what the Recover action gives a Hero.
func (g *Game) RecoverPoints(h HeroID) int { return g.Numbers.Recover + g.Bonus(h, OpBetterRecover) }

func (g *Game) recover(h HeroID) {
	hero, points := &g.Heroes[h], g.RecoverPoints(h)
	g.Turn.Recovered = true
	g.count(Cause{Basic: ByRecover})
	g.tell(Event{Kind: AbilityUsed, Hero: h, Cause: Cause{Basic: ByRecover}})
	need := int(hero.MaxHealth-hero.Health) + int(hero.Plague) + int(hero.Famine)
	gains := func(mana int) (int, int) {
		return min(g.HealPoints(h, points-mana), need), min(mana, int(hero.MaxMana-hero.Mana))
	}
	choice, _ := g.ask(PromptRecover, Asking{Hero: h, Amount: int8(points)}, func() {
		for mana := 0; mana <= points; mana++ {
			// A split is worth offering if it Heals more than the next, and gives more Mana than the last.
			heal, gained := gains(mana)
			if nextHeal, nextGained := gains(mana + 1); mana < points && nextHeal == heal && nextGained > gained || gained < mana {
				continue
			}
			g.offer(Option{Verb: SplitRecover, Amount: int8(points - mana), Mana: int8(mana)})
		}
	})
	g.heal(h, int(choice.Amount), Cause{Basic: ByRecover})
	g.changeMana(h, int(choice.Mana), Cause{Basic: ByRecover})
}

// Afflict gives a standing Hero Fire, Frost, Plague or Famine, or takes some away. A Spirit takes none.
func (g *Game) Afflict(h HeroID, what Basic, n int, cause Cause) {
	if n == 0 || h.IsSpirit() || !g.Stands(h) {
		return
	}
	hero := &g.Heroes[h]
	counter, most := &hero.Fire, g.Numbers.MostConditions
	switch what {
	case ByFrost:
		counter = &hero.Frost
	case ByPlague:
		counter, most = &hero.Plague, hero.Plague+g.Supply(PlagueToken)
	case ByFamine:
		counter, most = &hero.Famine, hero.Famine+g.Supply(FamineToken)
	}
	if n = adjust(counter, n, most); n != 0 {
		g.tell(Event{Kind: Afflicted, Hero: h, What: what, Amount: int16(n), Total: int16(*counter), Cause: cause})
	}
}
