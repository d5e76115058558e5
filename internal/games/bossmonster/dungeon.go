package bossmonster

import "slices"

func roomTarget(seat Seat, index int8, card Card) Target {
	return Target{Kind: ARoom, Seat: seat, Slot: index + 1, Card: card}
}

// HasFaceDown reports whether a room of the player's waits to be revealed.
func (p *Player) HasFaceDown() bool { return p.faceDownSlots() != 0 }

// faceDownSlots has a bit for each slot with a face-down room.
func (p *Player) faceDownSlots() uint8 {
	one := func(i int) uint { return (uint(p.Slots[i].FaceDown) + 0xff) >> 8 << i }
	return uint8(one(0) | one(1) | one(2) | one(3) | one(4))
}

// activeRoom is the room at index, if there is such a slot and it works.
func (p *Player) activeRoom(index int8) Card {
	if index < 0 || index >= p.Length || !p.Slots[index].Active() {
		return NoCard
	}
	return p.Slots[index].Room
}

// source is the card whose standing or triggered ability works from index: a room, or past the slots a boss that has leveled up.
func (p *Player) source(index int8) Card {
	if index == MaxSlots && p.LeveledUp {
		return p.Boss
	}
	return p.activeRoom(index)
}

// roomBelow gives the index of the nearest active room towards the boss, or -1.
func (p *Player) roomBelow(index int8) int8 {
	next := index - 1
	for next >= 0 && !p.Slots[next].Active() {
		next--
	}
	return next
}

// find gives the index of an active room, or -1.
func (p *Player) find(card Card) int8 {
	for i := range p.Length {
		if p.activeRoom(i) == card {
			return i
		}
	}
	return -1
}

// roomCount is the count that Motivation compares (BM-23).
func (p *Player) roomCount() (count int) {
	for i := range p.Length {
		if p.Slots[i].Room != NoCard && !p.Slots[i].Frozen {
			count++
		}
	}
	return count
}

func (p *Player) removeSlot(index int8) {
	p.Length = int8(len(slices.Delete(p.Slots[:p.Length], int(index), int(index)+1)))
}

// ActiveRooms counts the player's active rooms that pass a filter.
func (r *Rules) ActiveRooms(p *Player, filter Filter) (count int) {
	for i := range p.Length {
		if r.filters[filter].Has(p.activeRoom(i)) {
			count++
		}
	}
	return count
}

// Treasures totals the icons that lure heroes to a player.
func (r *Rules) Treasures(p *Player) (total [TreasureKinds]int) {
	var icons uint64
	for i := range p.Length {
		icons += r.cards[p.activeRoom(i)].icons
	}
	icons = icons<<p.Doublings + r.cards[p.Boss].icons
	for treasure := range total {
		total[treasure] = int(uint16(icons>>(iconBits*treasure))) + int(p.ExtraIcons[treasure])
	}
	return total
}

// destroy discards an active room and uncovers what lies under it.
func (g *Game) destroy(seat Seat, index int8, cause Card) {
	card := g.Players[seat].Slots[index].Room
	g.noteIf(seat, card, WhenDestroyed, NoHero)
	g.noteRooms(seat, OnOtherDestroyed, card, NoHero) // first, so that a room it uncovers does not count
	uncovered := g.takeUp(seat, index)
	g.Discards.Add(card)
	g.tell(&Event{Kind: Destroyed, Seat: seat, Card: card, Cause: cause, Target: roomTarget(seat, index, uncovered)})
}

// takeUp removes the top room of a slot, and gives the one that lay under it.
func (g *Game) takeUp(seat Seat, index int8) (uncovered Card) {
	p, hero := &g.Players[seat], &g.Intruder
	slot := &p.Slots[index]
	inside := hero.Hero != NoHero && seat == g.Active
	if inside && hero.Where == InRoom && hero.At == index {
		hero.Where, hero.RuinDepth = InRuins, g.Depth
	}
	if buried := slot.BuriedCount(); buried > 0 {
		uncovered, slot.Buried[buried-1] = slot.Buried[buried-1], NoCard
		slot.Room, slot.Bonus, slot.Entered = uncovered, 0, Heroes{} // BM-21
	} else {
		p.removeSlot(index)
		if inside && index < hero.At {
			hero.At--
		}
	}
	return uncovered
}

// destroyChosen has seat destroy an active room of its choice, other than spared.
func (g *Game) destroyChosen(seat Seat, spared, cause Card) {
	choice, ok := g.Ask(PromptDestroy, func() {
		p := &g.Players[seat]
		for i := range p.Length {
			if room := p.activeRoom(i); room != NoCard && room != spared {
				g.Offer(seat, Option{Verb: Destroy, Card: room, Slot: i + 1})
			}
		}
	})
	if ok {
		g.destroy(seat, choice.Slot-1, cause)
	}
}
