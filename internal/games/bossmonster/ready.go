package bossmonster

import (
	"math/bits"

	"github.com/lair/lair/internal/engine"
)

// Most windows hold only a pass, which a simulation skips. The tests here find nearly all
// of those without listing anything. They may allow too much, and never too little.

// moment is a set of facts about a window, as one seat sees it, that rule most cards out.
type moment uint8

const (
	inAdventure moment = 1 << iota
	ownIntruder
	othersIntruder
	othersOnStack
	onlyCancels
	momentCount = onlyCancels << 1
)

// moments has a bit for each moment.
type moments uint32

func (m moments) has(now moment) bool { return m>>(now%momentCount)&1 != 0 }

// readiness says which cards might be played at which moments.
type readiness struct {
	spells [momentCount]Cards
	cards  [256]moments
	// plain marks the cards that are always promising.
	plain [256]bool
}

func (b *Box) planReadiness(card Card, def *CardDef) {
	ability := &def.Ability
	b.readiness.plain[card] = ability.Target != OwnSoul && ability.Target != OpponentsSoul && ability.Lead == 0 && len(ability.Needs) == 0
	for now := range momentCount {
		castable := b.castable[now.phase()].Has(card)
		if !now.allows(ability.Target) || !castable && !b.activated.Has(card) {
			continue
		}
		if b.readiness.cards[card] |= 1 << now; castable {
			b.readiness.spells[now].Add(card)
		}
	}
}

func (m moment) phase() Phase {
	if m&inAdventure != 0 {
		return AdventurePhase
	}
	return BuildPhase
}

func (m moment) allows(aim Aim) bool {
	switch {
	case aim == OpponentsSpell:
		return m&othersOnStack != 0
	case m&onlyCancels != 0:
		return false
	case aim == HeroHere, aim == OwnIntruder, aim == OwnLivingIntruder:
		return m&ownIntruder != 0
	case aim == OpponentsIntruder:
		return m&othersIntruder != 0
	case aim == AnyIntruder:
		return m&(ownIntruder|othersIntruder) != 0
	}
	return true
}

// present gives the moment for the active player and for the others, leaving the stack aside.
func (s *State) present() (active, others moment) {
	if s.Stage != Building {
		active, others = inAdventure, inAdventure
	}
	if s.Intruder.Hero != NoHero {
		return active | ownIntruder, others | othersIntruder
	}
	return active, others
}

func (s *State) momentOf(seat Seat) moment {
	active, now := s.present()
	if seat == s.Active {
		now = active
	}
	if s.Depth > 0 && s.Top().Seat != seat {
		now |= othersOnStack
	}
	return now
}

// ofRooms is when one of the player's rooms might be used. Slots past Length are empty.
func (r *readiness) ofRooms(p *Player) moments {
	return r.cards[p.Slots[0].Room] | r.cards[p.Slots[1].Room] | r.cards[p.Slots[2].Room] | r.cards[p.Slots[3].Room] | r.cards[p.Slots[4].Room]
}

func (g *Game) mightRespond(seat Seat, now moment) bool {
	p := &g.Players[seat]
	return p.Hand.Meets(&g.readiness.spells[now]) || g.readiness.ofRooms(p).has(now) || g.AsksEveryWindow()
}

// spoils is 0 for each kind of event that gives nobody a card to play, but through the moment.
// Every other change comes with an event of another kind, which makes the game take stock again.
var spoils = func() (kinds [256]uint8) {
	for kind := range kinds {
		kinds[kind] = 1
	}
	for _, kind := range []EventKind{StageBegan, Placed, BuiltNothing, KeptOut, SteppedIn, TurnedBack, Armed, Hit, Wounded} {
		kinds[kind] = 0
	}
	return kinds
}()

// stock is when each seat might act, and when any might.
type stock struct {
	seats  [MaxPlayers]moments
	any    moments
	spoilt uint8
}

func (g *Game) stockHolds() bool { return g.Cached && g.stock.spoilt == 0 }

func (g *Game) takeStock() {
	g.stock, g.Cached = stock{}, true
	for _, seat := range g.InOrder() {
		var when moments
		p, ready := &g.Players[seat], &g.readiness
		if p.Hand.Meets(&g.filters[Spells]) {
			for i, spells := range &g.filters[Spells] {
				for word := p.Hand[i] & spells; word != 0; word &= word - 1 {
					if card := Card(i<<6 + bits.TrailingZeros64(word)); ready.plain[card] || g.promising(seat, card) {
						when |= ready.cards[card]
					}
				}
			}
		}
		if ready.ofRooms(p) != 0 {
			for i := range p.Length {
				if slot := &p.Slots[i]; ready.cards[slot.Room] != 0 && g.usable(p, slot) && g.promising(seat, slot.Room) {
					when |= ready.cards[slot.Room]
				}
			}
		}
		g.stock.seats[seat] = when
		g.stock.any |= when
	}
}

// promising is false if the scores or a card's needs keep it from being played.
func (g *Game) promising(seat Seat, card Card) bool {
	ability, p := &g.cards[card].Ability, &g.Players
	switch own := p[seat].Souls; ability.Target {
	case OwnSoul:
		return own > 0
	case OpponentsSoul:
		return p[0].Souls+p[1].Souls+p[2].Souls+p[3].Souls > own
	case AnOpponent:
		return int(max(p[0].Souls, p[1].Souls, p[2].Souls, p[3].Souls)-own) >= ability.Lead
	}
	for _, need := range ability.Needs {
		// The other conditions can come true through an event that leaves the stock as it is.
		if need <= YetToBuild && !g.meets(need, seat, card) {
			return false
		}
	}
	return true
}

// mightAct is the seats that a window with an empty stack cannot skip. A fork deals
// the hands again at a question, so the answer must not be kept across one.
func (g *Game) mightAct(active, others moment) engine.Seats {
	if g.AsksEveryWindow() {
		return engine.Everyone
	}
	if !g.stockHolds() {
		g.takeStock()
	}
	of, others := &g.stock.seats, others%momentCount
	seats := of[0]>>others&1 | of[1]>>others&1<<1 | of[2]>>others&1<<2 | of[3]>>others&1<<3
	seat := g.Active & (MaxPlayers - 1)
	if seats &^= 1 << seat; of[seat].has(active) || g.mayPlace(seat) {
		seats |= 1 << seat
	}
	return engine.Seats(seats) * engine.Only(0)
}
