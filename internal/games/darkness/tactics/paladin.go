package tactics

import md "github.com/lair/lair/internal/games/darkness"

// blessingGain is what placing or Blessing a token earns over its price, given what the Paladin does next.
func (b *greedy) blessingGain(o, next md.Option) float64 {
	// Only Swords help before the turn is over, so the other colors get the Mana that is left.
	if o.Blessing != md.RedBlessing && next.Verb != md.EndTurn {
		return 0
	}
	lies, mana := b.hero.Blessings[o.Blessing], float64(b.hero.Mana)
	if o.Verb == md.Bless {
		return b.blessingWorth(o.Blessing, lies, 0, b.Numbers.BlessBonus, next) + b.manaGain(mana, -float64(b.Numbers.BlessCost))
	}
	gain := b.blessingWorth(o.Blessing, o.Zone, weight.Lasting, 0, next)
	if gain == 0 {
		return 0
	}
	for blessing := md.RedBlessing; blessing <= md.GreenBlessing; blessing++ {
		if at := b.hero.Blessings[blessing]; blessing == o.Blessing || at == o.Zone {
			gain -= b.blessingWorth(blessing, at, weight.Lasting, 0, next)
		}
	}
	return gain + b.manaGain(mana, -float64(b.Numbers.BlessingCost))
}

// blessingWorth is what a token does for the Heroes in a Zone, in this round and some more.
// If bonus is set, it is the worth of that much more of the same.
func (b *greedy) blessingWorth(blessing md.Blessing, zone md.Zone, rounds float64, bonus int, next md.Option) (worth float64) {
	for h := range b.Standing {
		hero := &b.Heroes[h]
		if hero.Zone != zone {
			continue
		}
		swords, shields, heal := b.blessingGives(blessing)
		if bonus > 0 {
			swords, shields, heal = when(swords > 0, float64(bonus)), when(shields > 0, float64(bonus)), when(heal > 0, float64(bonus))
		}
		if swords > 0 {
			attacks := when(!hero.Done, 1.5)
			if h == b.me {
				attacks = when(next.Verb == md.Attack, float64(b.Turn.Actions)*0.8)
			}
			var room [8]shot
			worth += when(len(b.shotsOf(h, room[:0])) > 0, weight.Red*swords*b.sword*(attacks+rounds))
		}
		if coming, health := b.peril(h), float64(hero.Health); shields > 0 {
			softer := bell{coming.mean * (1 - min(0.2*shields, 0.6)), coming.variance}
			worth += float64(weight.Blue * (1 + rounds) * (b.outlook(health, softer) - b.outlook(health, coming)))
		}
		if heal > 0 {
			worth += float64(weight.Green * (when(!hero.Done, 1) + rounds) * b.healGain(h, heal))
		}
	}
	return worth
}

func (b *greedy) blessingGives(blessing md.Blessing) (swords, shields, heal float64) {
	for skill := range b.hero.Skills.All {
		for _, a := range b.SkillDef(skill).Abilities {
			if a.Blessing == blessing {
				dice := b.swordsOf(a.Do)
				swords, shields = swords+max(dice, 0), shields+max(-dice, 0)+float64(a.Do.Amount(md.OpShields, 0))
				heal += float64(a.Do.Amount(md.OpHeal, 0))
			}
		}
	}
	return swords, shields, heal
}
