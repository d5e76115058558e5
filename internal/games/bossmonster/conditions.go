package bossmonster

import "slices"

func (g *Game) meetsNeeds(seat Seat, card Card) bool {
	for _, need := range g.cards[card].Ability.Needs {
		if !g.meets(need, seat, card) {
			return false
		}
	}
	return true
}

func (g *Game) meets(need Need, seat Seat, card Card) bool {
	switch p := &g.Players[seat]; need {
	case FewerRooms:
		return g.anyoneHasMoreRooms(p.roomCount())
	case YetToBuild: // BM-23
		return !p.BuildClosed
	case FewerSouls:
		return slices.ContainsFunc(g.InOrder(), func(other Seat) bool { return g.Players[other].Souls > p.Souls })
	default:
		return g.holds(need, p, card)
	}
}

func (g *Game) anyoneHasMoreRooms(than int) bool {
	for _, seat := range g.InOrder() {
		if p := &g.Players[seat]; int(p.Length) > than && p.roomCount() > than {
			return true
		}
	}
	return false
}

// holds tests a condition that concerns only the card's owner.
func (r *Rules) holds(need Need, p *Player, card Card) bool {
	switch need {
	case HasWound:
		return p.Wounds > 0
	case HasLeveledUp:
		return p.LeveledUp
	case NoSpells:
		return r.measure(PerSpellHeld, p) == 0
	case FirstRoom:
		return p.activeRoom(p.roomBelow(p.Length)) == card
	}
	index := p.find(card)
	return index >= 0 && p.roomBelow(index) < 0
}

// amount is an effect's amount for its owner.
func (r *Rules) amount(effect *Effect, p *Player) int {
	if effect.Per == Flat {
		return effect.Amount
	}
	return min(effect.Amount*r.measure(effect.Per, p), actions[effect.Action].most)
}

func (r *Rules) measure(per Measure, p *Player) int {
	switch per {
	case PerWound:
		return int(p.Wounds)
	case PerSoul:
		return int(p.Souls)
	case PerMonster:
		return r.ActiveRooms(p, Monsters)
	case PerTrap:
		return r.ActiveRooms(p, Traps)
	}
	rooms, spells := r.HandSize(p)
	if per == PerRoomHeld {
		return rooms
	}
	return spells
}
