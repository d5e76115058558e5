package tactics

import bm "github.com/lair/lair/internal/games/bossmonster"

// makeLasting strips an imagined dungeon of what ends with the turn.
func makeLasting(p *bm.Player) {
	p.DamageBonus, p.Doublings = 0, 0
	clear(p.ExtraIcons[:])
	for i := range p.Length {
		slot := &p.Slots[i]
		slot.Frozen, slot.Bonus = false, 0
		if slot.FaceDown != bm.NoCard && slot.FaceDown != bm.Unknown { // built after the reveal
			slot.Room, slot.FaceDown = slot.FaceDown, bm.NoCard
		}
	}
}

// totalDamage is what a hero takes from one end of a dungeon to the other.
func (g *greedy) totalDamage(p *bm.Player) (total int) {
	previous := 0
	for i := p.Length - 1; i >= 0; i-- {
		damage := 0
		if slot := &p.Slots[i]; slot.Active() {
			damage = g.Damage(p, i) + g.prices.unseen[slot.Room]
			if g.Card(slot.Room).Ability.Does(bm.TurnBack) {
				total += previous
			}
		}
		total += damage
		previous = damage
	}
	return total
}

// dungeonWorth prices a dungeon's abilities and its progress towards Level Up.
func (g *greedy) dungeonWorth(p *bm.Player) (worth int) {
	rooms := 0
	for i := range p.Length {
		if slot := &p.Slots[i]; slot.Active() {
			rooms++
			worth += roomInPlay + g.prices.inPlay[slot.Room]
		}
	}
	if p.LeveledUp || rooms == bm.MaxSlots {
		worth += g.prices.inPlay[p.Boss] * levelUpShare / 100
	}
	return worth
}

// fits reports whether the dungeon has a room that an advanced one could cover, now or next turn.
func (g *greedy) fits(p *bm.Player, advanced bm.Card) bool {
	for i := range p.Length {
		room := p.Slots[i].Room
		if p.Slots[i].FaceDown != bm.NoCard {
			room = p.Slots[i].FaceDown
		}
		if g.Supports(room, advanced) {
			return true
		}
	}
	return false
}
