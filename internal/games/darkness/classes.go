package darkness

// This file has what a class does in its turn besides abilities, and the two simplest
// mechanisms: the Wizard's amulet and the Berserker's Rage.

func (g *Game) offerMechanism(h HeroID) {
	switch hero := &g.Heroes[h]; g.Mechanism(h) {
	case ByAmulet:
		if hero.Mana >= g.Numbers.AmuletCost {
			g.offer(Option{Verb: TurnAmulet, Hero: h, Amount: hero.Amulet%quadrants + 1})
		}
	case ByRage:
		if hero.Rage >= g.Numbers.StanceCost {
			g.offerStances(h)
		}
	case ByBlessings:
		g.offerBlessings(h)
	case ByElements:
		g.offerSpirits(h)
	}
}

func (g *Game) workMechanism(h HeroID, choice Option) {
	switch hero := &g.Heroes[h]; choice.Verb {
	case TurnAmulet:
		hero.Mana -= g.Numbers.AmuletCost
		g.turnAmulet(h, choice.Amount)
	case TakeStance:
		hero.Rage -= g.Numbers.StanceCost
		g.takeStance(h, choice.Stance)
	case Consecrate:
		g.consecrate(h, choice.Blessing, choice.Zone)
	case Bless:
		g.bless(h, choice.Blessing)
	}
}

func (g *Game) offerQuadrants(h HeroID) {
	for quadrant := int8(1); quadrant <= quadrants; quadrant++ {
		g.offer(Option{Verb: TurnAmulet, Hero: h, Amount: quadrant})
	}
}

func (g *Game) turnAmulet(h HeroID, quadrant int8) {
	g.Heroes[h].Amulet = quadrant
	g.tell(Event{Kind: AmuletTurned, Hero: h, Index: quadrant})
}

// Spell is the skill that a Wizard has in a quadrant.
func (g *Game) Spell(h HeroID, quadrant int8) Skill {
	for skill := range g.Heroes[h].Skills.All {
		for _, a := range g.SkillDef(skill).Abilities {
			if a.Quadrant == quadrant {
				return skill
			}
		}
	}
	return 0
}

func (g *Game) offerStances(h HeroID) {
	for stance := BloodRage; stance <= Provoke; stance++ {
		if stance != g.Heroes[h].Stance {
			g.offer(Option{Verb: TakeStance, Hero: h, Stance: stance})
		}
	}
}

func (g *Game) takeStance(h HeroID, stance Stance) {
	g.Heroes[h].Stance = stance
	g.tell(Event{Kind: StanceTaken, Hero: h, Index: int8(stance)})
}

// RageLimit is the most Rage that a Berserker holds.
func (g *Game) RageLimit(h HeroID) int8 {
	return int8(min(int(g.Numbers.RageLimit)+g.Bonus(h, OpRageLimit), mostOfAnything))
}

func (g *Game) gainRage(h HeroID, n int) {
	if g.Mechanism(h) == ByRage {
		adjust(&g.Heroes[h].Rage, n, g.RageLimit(h))
	}
}
