package tactics

import bm "github.com/lair/lair/internal/games/bossmonster"

// prices is what each card is worth, whatever the position.
type prices struct {
	// inPlay is for an ability alone: a room's while it stands, or a boss's Level Up.
	inHand, inPlay            [256]int
	averageRoom, averageSpell int
	unseen                    [256]int // each room's unseenDamage
	// someRooms and someSpells price so many unseen cards.
	someRooms, someSpells [len(shortlist{}) + 1]int
}

func newPrices(rules *bm.Rules) (p prices) {
	for card := bm.NoCard + 1; card < bm.Unknown && rules.Card(card) != nil; card++ {
		def := rules.Card(card)
		p.inPlay[card], p.unseen[card] = standingWorth(&def.Ability), unseenDamage(&def.Ability)
		if def.Kind == bm.Boss && def.Ability.When != bm.OnLevelUp {
			p.inPlay[card] = max(2*p.inPlay[card], roomWorth(def)) // it lasts
		}
		if def.Kind == bm.Spell {
			p.inHand[card] = max(abilityWorth(&def.Ability)*spellShare/100, 1)
			continue
		}
		p.inHand[card] = max(roomWorth(def)*roomShare/100, 1)
	}
	p.averageRoom, p.averageSpell = p.average(rules.Matching(bm.Rooms)), p.average(rules.Matching(bm.Spells))
	var h hand
	for count := 1; count < len(p.someRooms); count++ {
		h.rooms.add(p.averageRoom)
		h.spells.add(p.averageSpell)
		p.someRooms[count], p.someSpells[count] = h.rooms.worth(roomFade), h.spells.worth(spellFade)
	}
	return p
}

func (p *prices) average(cards *bm.Cards) int {
	total := 0
	for card := range cards.All {
		total += p.inHand[card]
	}
	return total / max(cards.Len(), 1)
}

// roomWorth guesses what a room would add to a dungeon.
func roomWorth(def *bm.CardDef) int {
	worth := printedDamage*def.Damage + printedIcon*len(def.Treasure) + standingWorth(&def.Ability)
	if def.Ability.When == bm.WhenBuilt {
		worth += abilityWorth(&def.Ability)
	}
	for _, effect := range def.Ability.Do {
		switch effect.Action {
		case bm.ArmNeighbours:
			worth += printedDamage * effect.Amount
		case bm.ArmNext:
			worth += printedDamage * effect.Amount / 2
		case bm.DamagePerRoom, bm.ArmAll:
			worth += printedDamage * effect.Amount * 3
		case bm.ExtraDamage:
			worth += printedDamage * effect.Amount / 2
		case bm.TurnBack:
			worth += printedDamage * 2
		}
	}
	return worth
}

// standingWorth is what an ability promises while its card is in play.
func standingWorth(ability *bm.Ability) int {
	worth := abilityWorth(ability)
	switch ability.When {
	case bm.Never, bm.WhenCast, bm.WhenBuilt:
		return 0
	case bm.Static, bm.OnLevelUp:
		return worth
	case bm.OnDeath:
		return worth * deathShare / 100
	case bm.WhenUsed:
		return max(worth-costWorth(&ability.Cost), 0) * useShare / 100
	}
	return worth * triggerShare / 100
}
