package tactics

import md "github.com/lair/lair/internal/games/darkness"

// vigor is the worth of so much Health. The last points are the dearest.
func (b *greedy) vigor(health float64) float64 {
	return b.fear * (float64(weight.Health*health) - weight.Frail/(max(health, 0)+weight.FrailShift))
}

// outlook is the worth of so much Health to a Hero with some Wounds on their way.
func (b *greedy) outlook(health float64, coming bell) float64 {
	if coming.mean <= 0 {
		return b.vigor(health)
	}
	coming.variance *= weight.Doubt
	falls, excess := coming.beyond(health - 0.5)
	// The excess keeps a slope under a Hero who is all but sure to fall.
	return float64(b.vigor(max(health-coming.mean, 0.5))) - float64(b.fear*(float64(falls*b.knockout)+float64(excess*weight.Health)))
}

// woundCost is what so many sure Wounds cost a Hero or Spirit.
func (b *greedy) woundCost(h md.HeroID, wounds float64) float64 {
	health := float64(b.Heroes[h].Health)
	if h.IsSpirit() {
		return weight.SpiritWound * min(wounds, health)
	}
	if wounds >= health {
		return float64(b.vigor(health)) - float64(b.vigor(0)) + float64(b.fear*(b.knockout+float64((wounds-health)*weight.Health)))
	}
	return float64(b.vigor(health)) - float64(b.vigor(health-wounds))
}

// illness is the worth of Healing away one of a Hero's tokens, and how many it has.
func (b *greedy) illness(h md.HeroID) (each, tokens float64) {
	plague, famine := float64(b.Heroes[h].Plague), float64(b.Heroes[h].Famine)
	return b.fear * (float64(plague*weight.Plague) + float64(famine*weight.Famine)) / max(plague+famine, 1), plague + famine
}

// healGain is what a Heal is worth to a Hero, shared at its best between Health and tokens.
func (b *greedy) healGain(h md.HeroID, points float64) (gain float64) {
	hero, coming := &b.Heroes[h], b.peril(h)
	health := float64(hero.Health)
	each, tokens := b.illness(h)
	for healed := min(points, float64(hero.MaxHealth)-health); healed >= 0; healed-- {
		gain = max(gain, b.outlook(health+healed, coming)+float64(each*min(points-healed, tokens))-b.outlook(health, coming))
	}
	return gain
}

func (b *greedy) healScore(o md.Option) float64 {
	return b.outlook(float64(b.hero.Health+o.Amount), b.peril(b.me)) + float64(b.fear*(float64(float64(o.Plague)*weight.Plague)+float64(float64(o.Famine)*weight.Famine)))
}

// manaGain is the worth of going from some Mana to so much more, or less.
func (b *greedy) manaGain(from, more float64) float64 {
	price, most := weight.Mana, max(float64(b.hero.MaxMana), 1)
	switch b.Mechanism(b.me) {
	case md.ByAmulet:
		price = weight.WizardMana
	case md.ByBlessings:
		price = weight.PaladinMana
	}
	from = min(from, most)
	to := min(from+more, most)
	return price * (to - from) * (1 + float64(weight.Plenty*(1-(from+to)/most)))
}

// price is what using an ability costs, in points.
func (b *greedy) price(a *md.Ability) float64 {
	cost := b.Price(b.me, a)
	points := float64(float64(cost.Rage)*weight.Rage*(1.5-float64(b.hero.Rage)/float64(max(b.Numbers.RageLimit, 1)))) + float64(float64(cost.Elements.Sum())*weight.Element)
	if cost.Mana > 0 {
		points -= b.manaGain(float64(b.hero.Mana), -float64(cost.Mana))
	}
	if a.When == md.OnMove && cost.Rage > a.Cost.Rage { // it will have to change stance again to fight
		points += weight.Rage
	}
	if a.Quadrant != 0 {
		points += float64(weight.Amulet * (b.turnsToAttack(a.Quadrant%quadrants+1) - b.turnsToAttack(b.hero.Amulet)))
	}
	if a.When == md.Consume {
		points += float64(float64(a.Do.Amount(md.OpHeal, 0))*weight.HealthPotion) + float64(float64(a.Do.Amount(md.OpMana, 0))*weight.ManaPotion)
	}
	return max(points, 0)
}

// optionPrice is price, with the Element that the option pays if any will do.
func (b *greedy) optionPrice(o md.Option) float64 {
	price := b.price(b.AbilityOf(o))
	if o.Element != md.NoElement {
		price += float64(weight.Channel * weight.Element * b.elementWorth(o.Element, b.hero.Elements[o.Element]))
	}
	return price
}

const quadrants = 4

// turnsToAttack is the steps from a quadrant of the amulet to the next attack spell.
func (b *greedy) turnsToAttack(from int8) float64 {
	turns := int8(quadrants)
	b.Abilities(b.me, md.OnAttack, func(a *md.Ability) {
		if a.Quadrant != 0 {
			turns = min(turns, (a.Quadrant-from+quadrants)%quadrants)
		}
	})
	return float64(turns)
}

// pretendToPay takes an ability's cost from the bot's Hero, and reports whether there was enough.
func (b *greedy) pretendToPay(a *md.Ability) bool {
	hero, cost := b.hero, b.Price(b.me, a)
	for element, n := range cost.Elements {
		if hero.Elements[element] < n {
			return false
		}
	}
	if hero.Mana < cost.Mana || hero.Rage < cost.Rage || cost.AnyElement > 0 {
		return false
	}
	hero.Mana, hero.Rage = hero.Mana-cost.Mana, hero.Rage-cost.Rage
	for element, n := range cost.Elements {
		hero.Elements[element] -= n
	}
	if a.Quadrant != 0 {
		hero.Amulet = a.Quadrant%quadrants + 1
	}
	if a.Stance != md.NoStance {
		hero.Stance = a.Stance
	}
	return true
}
