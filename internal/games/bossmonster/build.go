package bossmonster

import (
	"math/bits"

	"github.com/lair/lair/internal/engine"
)

func (g *Game) buildWindow() {
	seat := g.Active
	g.window()
	p := &g.Players[seat]
	if !p.HasFaceDown() && !g.NoBuilding {
		g.tell(&Event{Kind: BuiltNothing, Seat: seat})
	}
	p.Placements, p.BuildClosed = 0, true
	if next, ok := g.after(seat); ok {
		g.enter(Building, next)
	} else {
		g.enter(Revealing, seat)
	}
}

// offerBuilds offers each of cards that is a room, in each place it may go.
func (g *Game) offerBuilds(seat Seat, cards Cards) {
	p := &g.Players[seat]
	// Each byte holds places: four for an advanced room of each treasure, and one for an ordinary room.
	// Bit 0 is a new slot, which comes first (BM-4), and bit n is slot n.
	var open uint64
	if p.Length < MaxSlots {
		open = 1 << ordinaryByte
	}
	for i := range p.Length {
		if slot := &p.Slots[i]; slot.Active() && slot.Buried[maxBuried-1] == NoCard {
			open |= (bytePerTreasure(g.matchable(slot.Room)) | 1<<ordinaryByte) << (i&7 + 1)
		}
	}
	numbers := [8]int8{p.Length + 1, 1, 2, 3, 4, 5}
	g.keepDistinct(&cards, &g.filters[Rooms])
	for card := range cards.All {
		places := open & g.cards[card].fits
		places |= places >> 32
		places |= places >> 16
		for left := uint8(places | places>>8); left != 0; left &= left - 1 {
			option := g.OfferBlank(seat)
			option.Verb, option.Card, option.Slot = Build, card, numbers[bits.TrailingZeros8(left)&7]
		}
	}
}

const ordinaryByte = 32 // its lowest bit

// bytePerTreasure moves each treasure's bit to the lowest of a byte of its own.
func bytePerTreasure(types uint8) uint64 { return uint64(types) * 0x00204081 & 0x01010101 }

// matchable has a bit for each treasure by which an advanced room may cover room (BM-3).
func (r *Rules) matchable(room Card) uint8 {
	if def := r.cards[room]; def.static.Action != RefuseAdvanced && (!def.Advanced || r.AdvancedOnAdvanced) {
		return def.types
	}
	return 0
}

// Supports reports whether an advanced room may be built over room.
func (r *Rules) Supports(room, advanced Card) bool {
	return r.matchable(room)&r.cards[advanced].types != 0
}

// countRefusals counts each room that is keeping an advanced room in hand off itself.
func (g *Game) countRefusals(seat Seat) {
	p := &g.Players[seat]
	if !g.mayHave(p, staticAction(RefuseAdvanced)) {
		return
	}
	for i := range p.Length {
		if def := g.cards[p.Slots[i].Room]; def.static.Action == RefuseAdvanced && p.Slots[i].Active() {
			advanced := p.Hand.And(&g.filters[AdvancedRooms])
			for card := range advanced.All {
				if g.cards[card].types&def.types != 0 {
					g.countAbility(p.Slots[i].Room)
					break
				}
			}
		}
	}
}

// place puts a room face down.
func (g *Game) place(seat Seat, room Card, slot int8) {
	card := g.putDown(seat, room, slot)
	covered := g.Players[seat].Slots[slot-1].Room
	g.confide(engine.Only(seat), &Event{Kind: Placed, Seat: seat, Card: card, Target: Target{Kind: ARoom, Seat: seat, Slot: slot, Card: covered}})
}

func (g *Game) putDown(seat Seat, room Card, slot int8) Card {
	p := &g.Players[seat]
	card := g.bestKnownCopy(seat, room)
	p.Hand.Remove(card)
	p.Slots[slot-1].FaceDown = card
	p.Length = max(p.Length, slot)
	return card
}

// reveal turns every face-down room over together, and then resolves what that sets off.
func (g *Game) reveal() {
	var built [MaxPlayers]uint8
	for _, seat := range g.InOrder() {
		built[seat] = g.Players[seat].faceDownSlots()
		for slots := built[seat]; slots != 0; slots &= slots - 1 {
			g.turnOver(seat, int8(bits.TrailingZeros8(slots)), NoCard)
		}
	}
	for _, seat := range g.InOrder() {
		for slots := built[seat]; slots != 0; slots &= slots - 1 {
			g.noteBuilt(seat, g.Players[seat].Slots[bits.TrailingZeros8(slots)].Room)
		}
		g.testLevelUp(seat)
	}
	g.resolveTriggers()
	if g.Turn == 0 {
		g.enter(Beginning, g.Order[0])
	} else {
		g.enter(Baiting, g.Order[0])
	}
}

func (g *Game) turnOver(seat Seat, index int8, cause Card) {
	p := &g.Players[seat]
	slot := &p.Slots[index]
	card, covered := slot.FaceDown, slot.Room
	if covered != NoCard {
		slot.Buried[slot.BuriedCount()] = covered
	}
	slot.Room, slot.FaceDown, slot.Bonus, slot.Entered = card, NoCard, 0, Heroes{}
	p.forget(card)
	g.Count(g.coverage.cards[card])
	if g.cards[card].Advanced {
		g.Count(countAdvancedBuild)
	}
	g.tell(&Event{Kind: Built, Seat: seat, Card: card, Cause: cause, Target: roomTarget(seat, index, covered)})
}

func (g *Game) noteBuilt(seat Seat, card Card) {
	g.noteIf(seat, card, WhenBuilt, NoHero)
	g.noteRooms(seat, OnOtherBuilt, card, NoHero)
}

// buildNow lets seat make an immediate build with one of cards.
func (g *Game) buildNow(seat Seat, cards *Cards, cause Card) bool {
	if g.NoBuilding {
		return false
	}
	// A window, so that nobody learns whether the hand held a room that fits.
	choice := g.Window(PromptBuildNow, seat, Option{Verb: Decline}, func() {
		g.offerBuilds(seat, g.Players[seat].Hand.And(cards))
	})
	if choice.Verb != Build {
		return false
	}
	card := g.putDown(seat, choice.Card, choice.Slot)
	g.turnOver(seat, choice.Slot-1, cause)
	g.Count(countImmediateBuild)
	g.noteBuilt(seat, card)
	g.testLevelUp(seat)
	return true
}

func (g *Game) testLevelUp(seat Seat) {
	if p := &g.Players[seat]; p.Length == MaxSlots && !p.LeveledUp && g.ActiveRooms(p, Rooms) == MaxSlots {
		p.LeveledUp = true
		g.Count(countLevelUp)
		g.noteIf(seat, p.Boss, OnLevelUp, NoHero)
		g.tell(&Event{Kind: LeveledUp, Seat: seat, Card: p.Boss})
	}
}

// stopBuilding sends the face-down rooms back, and bans building for the turn.
func (g *Game) stopBuilding(cause Card) {
	g.NoBuilding = true
	for _, seat := range g.InOrder() {
		p := &g.Players[seat]
		for i := p.Length - 1; i >= 0; i-- {
			card := p.Slots[i].FaceDown
			if card == NoCard {
				continue
			}
			if p.Slots[i].FaceDown = NoCard; p.Slots[i].Room == NoCard {
				p.removeSlot(i)
			}
			p.Hand.Add(card)
			g.confide(engine.Only(seat), &Event{Kind: Unplaced, Seat: seat, Card: card, Cause: cause})
		}
	}
	g.tell(&Event{Kind: BuildingStopped, Cause: cause})
}
