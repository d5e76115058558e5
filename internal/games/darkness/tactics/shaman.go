package tactics

import md "github.com/lair/lair/internal/games/darkness"

// elementWorth is how much the nth point of a track is wanted, where 1 is a point that a skill can use.
func (b *greedy) elementWorth(element md.Element, nth int8) (worth float64) {
	for skill := range b.hero.Skills.All {
		def := b.SkillDef(skill)
		for _, a := range def.Abilities {
			switch cost := a.Cost.Elements[element]; {
			case cost == 0:
			case def.Spirit != nil && nth <= cost:
				worth = max(worth, 1+when(!b.Stands(def.Spirit.Kind.ID()), 1.5)+float64(0.1*float64(nth)))
			case a.When == md.OnTurnEnd:
				worth = max(worth, float64(0.1*float64(nth))+when(a.Do.Amount(md.OpHeal, 0) > 0, 0.2))
			case def.Spirit == nil:
				worth = max(worth, 1+float64((b.swordsOf(a.Do)+float64(float64(a.Do.Amount(md.OpShields, 0))/2))/3)-float64(0.2*float64(nth)))
			}
		}
	}
	return worth
}

func (b *greedy) elementScore(o md.Option) float64 {
	if o.Verb == md.TakeMana {
		return 0.5
	}
	return b.elementWorth(o.Element, b.hero.Elements[o.Element]+1)
}

// summonGain calls a Spirit that is missing, and calls back one that is nearly spent or has been left behind.
func (b *greedy) summonGain(skill md.Skill) float64 {
	def := b.SkillDef(skill).Spirit
	spirit := &b.Heroes[def.Kind.ID()]
	if !b.Stands(def.Kind.ID()) {
		return weight.Summon
	}
	return when(b.engaged && b.Distance(spirit.Zone, b.hero.Zone) > int(b.Numbers.Move)+1, weight.Recall)
}

func (b *greedy) spiritIsFresh(h md.HeroID) bool { return !b.Turn.SpiritActed[h-md.FlameSpirit] }

func (b *greedy) spiritAttackGain(o md.Option) float64 {
	f := b.foeOf(o.Enemy)
	c := b.PlanAttack(o.Hero, o.Enemy, o.Item)
	through, sting := b.forecast(&c)
	survives, left := through.against(f.left)
	return float64(f.alive*(f.cost(f.left)-float64(survives*f.cost(left)))) - b.woundCost(o.Hero, float64(f.black*b.scratch)+sting)
}

// spiritPlace draws a Spirit to the nearest foe, whose blows it then takes, or else along with its Shaman.
func (b *greedy) spiritPlace(h md.HeroID, zone md.Zone) float64 {
	if !b.engaged {
		return -float64(b.Distance(zone, b.hero.Zone))
	}
	reach, _ := b.Weapon(h, 0)
	worth := never
	for i := range b.foes {
		at := b.foes[i].zone
		worth = max(worth, when(b.Reaches(reach, zone, at), 1)-float64(b.Distance(zone, at)))
	}
	return worth
}
