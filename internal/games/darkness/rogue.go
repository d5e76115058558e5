package darkness

// TokenBag is what a Rogue has yet to draw.
func (g *Game) TokenBag(h HeroID) Tally[Token] {
	hero := &g.Heroes[h]
	bag := g.ClassDef(hero.Class).Tokens
	for skill := range hero.Skills.All {
		for token, n := range g.SkillDef(skill).Tokens.All {
			adjust(&bag[token], n, mostOfAnything)
		}
	}
	for token := range bag {
		bag[token] = max(bag[token]-hero.Ready[token]-hero.Spent[token], 0) // a higher rank may have fewer
	}
	return bag
}

func (g *Game) drawTokens(h HeroID, n int) {
	hero := &g.Heroes[h]
	for range n {
		bag := g.TokenBag(h)
		if bag.Sum() == 0 {
			bag, hero.Spent = hero.Spent, Tally[Token]{}
		}
		if token, ok := bag.pick(g.rng()); ok {
			hero.Ready[token]++
			g.tell(Event{Kind: TokensDrawn, Hero: h, Index: int8(token)})
		}
	}
}

func (g *Game) discardTokens(h HeroID) {
	hero := &g.Heroes[h]
	hero.Spent.add(hero.Ready)
	hero.Ready = Tally[Token]{}
}

// Suits reports whether a Rogue's token helps an action: Walk, Attack or any other verb.
func (g *Game) Suits(h HeroID, token Token, action Verb) (suits bool) {
	check := func(a *Ability) { suits = suits || a.Token == token }
	g.Abilities(h, AnyAction, check)
	switch action {
	case Walk:
		g.Abilities(h, OnMove, check)
	case Attack:
		g.Abilities(h, OnAttack, check)
	}
	return suits
}

// spendTokens has the Rogue spend one token on an action, and then any more that a skill allows.
func (g *Game) spendTokens(h HeroID, action Verb) {
	hero := &g.Heroes[h]
	for i := range 1 + g.Bonus(h, OpExtraSpends) {
		choice, _ := g.ask(PromptSpend, Asking{Hero: h, Action: action}, func() {
			if i > 0 {
				g.offer(Option{Verb: Decline})
			}
			for token := range hero.Ready.All {
				if i == 0 || g.Suits(h, token, action) {
					g.offer(Option{Verb: SpendToken, Token: token})
				}
			}
		})
		if choice.Verb != SpendToken {
			return
		}
		hero.Ready[choice.Token]--
		hero.Spent[choice.Token]++
		g.Turn.Tokens[choice.Token]++
		g.tell(Event{Kind: TokenSpent, Hero: h, Index: int8(choice.Token)})
	}
}

func (g *Game) redrawToken(h HeroID) {
	hero := &g.Heroes[h]
	if choice, ok := g.ask(PromptRedraw, Asking{Hero: h}, func() {
		for token := range hero.Ready.All {
			g.offer(Option{Verb: SpendToken, Token: token})
		}
	}); ok {
		hero.Ready[choice.Token]--
		hero.Spent[choice.Token]++
		g.drawTokens(h, 1)
	}
}
