package tactics

import bm "github.com/lair/lair/internal/games/bossmonster"

// trait is what playouts need of a card, laid out for speed.
type trait struct {
	damage   int
	icons    [bm.TreasureKinds]int8
	advanced bool
	// effect is its ability's first, which tells what the card is for.
	effect bm.Effect
	static bool
	// affects holds the cards that pass the effect's filter.
	affects *bm.Cards
}

type traits [256]trait

func newTraits(rules *bm.Rules) *traits {
	t := new(traits)
	for card := bm.NoCard + 1; card < bm.Unknown && rules.Card(card) != nil; card++ {
		def, it := rules.Card(card), &t[card]
		it.damage, it.advanced, it.static = def.Damage, def.Advanced, def.Ability.When == bm.Static
		for _, treasure := range def.Treasure {
			it.icons[treasure]++
		}
		if len(def.Ability.Do) > 0 {
			it.effect = def.Ability.Do[0]
			it.affects = rules.Matching(it.effect.Cards)
		}
		if it.damage += unseenDamage(&def.Ability); it.effect.Action == bm.ExtraDamage && def.Ability.Heroes == bm.AnyHero {
			it.damage += (it.effect.Amount + 1) / 2 // its conditions hold about half the time
		}
	}
	return t
}

// layout is the top rooms of a dungeon, from the boss outwards.
type layout [bm.MaxSlots]bm.Card

// shown is a dungeon as opponents know it.
func shown(p *bm.Player) (l layout) {
	for i := range p.Length {
		l[i] = p.Slots[i].Room
	}
	return l
}

// planned is a dungeon as its owner knows that it will be.
func planned(p *bm.Player) layout {
	l := shown(p)
	for i := range p.Length {
		if card := p.Slots[i].FaceDown; card != bm.NoCard {
			l[i] = card
		}
	}
	return l
}

// damage is totalDamage for a layout.
func (t *traits) damage(l *layout) (total int) {
	statics := false
	for _, card := range l {
		total += t[card].damage
		statics = statics || t[card].static
	}
	if !statics {
		return total
	}
	var extra [bm.MaxSlots]int
	for i, card := range l {
		it := &t[card]
		if !it.static {
			continue
		}
		for j, other := range l {
			if action := it.effect.Action; it.affects.Has(other) {
				switch {
				case action == bm.DamagePerRoom:
					extra[i] += it.effect.Amount
				case action == bm.ArmNeighbours && (j == i+1 || j == i-1), action == bm.ArmNext && j == i-1, action == bm.ArmAll && j != i:
					extra[j] += it.effect.Amount
				}
			}
		}
	}
	for i, more := range extra {
		if total += more; i > 0 && t[l[i-1]].effect.Action == bm.TurnBack {
			total += t[l[i]].damage + more
		}
	}
	return total
}

// strength is what a dungeon does to heroes.
type strength struct {
	damage int
	icons  [bm.TreasureKinds]int8
}

func (t *traits) strength(boss bm.Card, l *layout) strength {
	s := strength{t.damage(l), t[boss].icons}
	for _, card := range l {
		for treasure, icons := range t[card].icons {
			s.icons[treasure] += icons
		}
	}
	return s
}
