package darkness

// stirElements raises a track, or all four, as the Shaman's turn starts.
func (g *Game) stirElements(h HeroID) {
	if g.Bonus(h, OpEveryElement) == 0 {
		g.raiseElements(h, 1, Cause{})
		return
	}
	for element := FireElement; element <= EarthElement; element++ {
		g.raise(h, element)
	}
}

func (g *Game) offerElements(h HeroID, except *Tally[Element]) {
	for element := FireElement; element <= EarthElement; element++ {
		if except[element] == 0 && g.Heroes[h].Elements[element] < g.Numbers.ElementTrack {
			g.offer(Option{Verb: Raise, Element: element})
		}
	}
}

// raiseElements raises n different tracks by 1.
func (g *Game) raiseElements(h HeroID, n int, cause Cause) {
	var raised Tally[Element]
	for range n {
		if choice, ok := g.ask(PromptElement, Asking{Hero: h, Cause: cause}, func() { g.offerElements(h, &raised) }); ok {
			raised[choice.Element]++
			g.raise(h, choice.Element)
		}
	}
}

func (g *Game) manaOrElement(h HeroID, cause Cause) {
	choice, _ := g.ask(PromptElement, Asking{Hero: h, Cause: cause}, func() {
		if hero := &g.Heroes[h]; hero.Mana < hero.MaxMana {
			g.offer(Option{Verb: TakeMana})
		}
		g.offerElements(h, &Tally[Element]{})
	})
	if choice.Verb == Raise {
		g.raise(h, choice.Element)
	} else {
		g.changeMana(h, 1, cause)
	}
}

func (g *Game) raise(h HeroID, element Element) {
	if track := &g.Heroes[h].Elements[element]; adjust(track, 1, g.Numbers.ElementTrack) > 0 {
		g.tell(Event{Kind: ElementRaised, Hero: h, Index: int8(element), Total: int16(*track)})
	}
}

// SpiritsOf is the Spirits that a Hero has on the map.
func (g *Game) SpiritsOf(h HeroID) (spirits HeroSet) {
	for spirit := FlameSpirit; spirit <= IceSpirit; spirit++ {
		if g.Heroes[spirit].Zone != NoZone && g.Heroes[spirit].Owner == h {
			spirits |= 1 << spirit
		}
	}
	return spirits
}

// summon brings a Spirit to its Shaman at full Health, from wherever it was.
func (g *Game) summon(h HeroID, skill Skill) {
	def := g.SkillDef(skill).Spirit
	g.Heroes[def.Kind.ID()] = Hero{Spirit: skill, Owner: h, Zone: g.Heroes[h].Zone, Health: def.Health, MaxHealth: def.Health}
	g.tell(Event{Kind: Summoned, Hero: h, To: def.Kind.ID(), Zone: g.Heroes[h].Zone})
}

func (g *Game) offerSpirits(h HeroID) {
	for spirit := range g.SpiritsOf(h).All {
		if g.Turn.Actions > 0 || !g.Turn.SpiritActed[spirit-FlameSpirit] {
			g.offerAttacks(spirit)
			g.offerWalks(spirit, int(g.Numbers.Move))
		}
	}
}
