package bossmonster

import (
	"slices"

	"github.com/lair/lair/internal/engine"
)

func (g *Game) dealBosses() {
	deck := g.bosses
	for _, seat := range g.InOrder() {
		if p := &g.Players[seat]; g.IChooseYou {
			p.BossChoices.Add(deck.Take(&g.State.Chance))
			p.BossChoices.Add(deck.Take(&g.State.Chance))
		} else {
			p.Boss = deck.Take(&g.State.Chance)
		}
	}
	if g.IChooseYou {
		g.chooseBosses()
	}
	slices.SortFunc(g.InOrder(), func(a, b Seat) int { return g.xp(b) - g.xp(a) })
	g.enter(DealingHands, g.Order[0])
	for _, seat := range g.InOrder() {
		boss := g.Players[seat].Boss
		g.Players[seat].BossChoices = Cards{}
		g.Count(g.coverage.cards[boss])
		g.tell(&Event{Kind: BossShown, Seat: seat, Card: boss})
	}
}

func (g *Game) xp(seat Seat) int { return g.cards[g.Players[seat].Boss].XP }

// chooseBosses lets everyone choose at once, and in secret.
func (g *Game) chooseBosses() {
	for range g.Seats {
		choice, _ := g.Ask(PromptBoss, func() {
			for _, seat := range g.InOrder() {
				if p := &g.Players[seat]; p.Boss == NoCard {
					for boss := range p.BossChoices.All {
						g.Offer(seat, Option{Verb: KeepBoss, Card: boss})
					}
				}
			}
		})
		for _, seat := range g.InOrder() {
			if p := &g.Players[seat]; p.BossChoices.Has(choice.Card) {
				p.Boss = choice.Card
				g.confide(engine.Only(seat), &Event{Kind: BossChosen, Seat: seat, Card: choice.Card})
			}
		}
	}
}

func (g *Game) dealHands() {
	for _, seat := range g.InOrder() {
		g.dealHand(seat)
	}
	for _, seat := range g.InOrder() {
		for taken := 0; g.takesMulligan(seat, taken); taken++ {
			hand := &g.Players[seat].Hand
			for card := range hand.All {
				g.deck(g.roomOrSpell(card)).Cards.Add(card)
			}
			*hand = Cards{}
			g.dealHand(seat)
			g.Count(countMulligan)
			g.tell(&Event{Kind: Mulliganed, Seat: seat})
		}
	}
	if g.SeededDiscard {
		g.seedDiscards(&g.RoomDeck, seededRooms)
		g.seedDiscards(&g.SpellDeck, seededSpells)
	}
	if g.Classic {
		g.enter(Discarding, g.Order[0])
	} else {
		g.enter(FirstRooms, g.Order[0])
	}
}

func (g *Game) dealHand(seat Seat) {
	g.deal(&g.RoomDeck.Cards, &g.Players[seat].Hand, g.Numbers.OpeningRooms)
	g.deal(&g.SpellDeck.Cards, &g.Players[seat].Hand, g.Numbers.OpeningSpells)
	g.tell(&Event{Kind: HandDealt, Seat: seat})
}

func (g *Game) deal(from, to *Cards, count int) {
	for range min(count, from.Len()) {
		to.Add(from.Take(&g.State.Chance))
	}
}

func (g *Game) seedDiscards(deck *Deck, count int) {
	var turned Cards
	g.deal(&deck.Cards, &turned, count)
	for card := range turned.All {
		g.Discards.Add(card)
		g.tell(&Event{Kind: DiscardSeeded, Card: card})
	}
}

// takesMulligan is a window, so that keeping a poor hand tells nobody of it.
// A hand with no ordinary room goes back whatever the answer.
func (g *Game) takesMulligan(seat Seat, taken int) bool {
	hand := &g.Players[seat].Hand
	choice := g.Window(PromptMulligan, seat, Option{}, func() {
		if taken < maxMulligans && g.canKeep(hand) && g.deservesMulligan(hand) {
			g.Offer(seat, Option{Verb: Mulligan})
		}
	})
	return choice.Verb == Mulligan || !g.canKeep(hand)
}

// canKeep is false for a hand that could not build the first room (BM-7).
func (r *Rules) canKeep(hand *Cards) bool {
	return r.OptionalFirstRoom || hand.Meets(&r.filters[OrdinaryRooms])
}

// deservesMulligan counts cards, so a double icon counts once (BM-5).
func (g *Game) deservesMulligan(hand *Cards) bool {
	advanced := hand.And(&g.filters[AdvancedRooms])
	most := advanced.Len()
	for treasure := range TreasureKinds {
		showing := hand.And(&g.showing[treasure])
		most = max(most, showing.Len())
	}
	return most >= g.Numbers.MulliganAt
}

// discardForClassic lets everyone pick in secret, then discards together (BM-6).
func (g *Game) discardForClassic() {
	for {
		choice, ok := g.Ask(PromptClassic, func() {
			for _, seat := range g.InOrder() {
				g.offerClassicDiscards(seat)
			}
		})
		if !ok {
			break
		}
		for _, seat := range g.InOrder() {
			if p := &g.Players[seat]; p.Hand.Has(choice.Card) {
				p.Aside.Add(choice.Card)
				g.Emit(engine.Only(seat), Event{Kind: SetAside, Seat: seat, Card: choice.Card})
				g.Emit(engine.Only(seat).Others(), Event{Kind: Moved, Seat: seat})
			}
		}
	}
	for _, seat := range g.InOrder() {
		aside := g.Players[seat].Aside
		g.Players[seat].Aside = Cards{}
		for card := range aside.All {
			g.discard(seat, card, NoCard)
		}
	}
	g.enter(FirstRooms, g.Order[0])
}

func (g *Game) offerClassicDiscards(seat Seat) {
	p := &g.Players[seat]
	if p.Aside.Len() >= g.Numbers.ClassicDiscards {
		return
	}
	left := p.Hand
	left.RemoveAll(&p.Aside)
	if ordinary := left.And(&g.filters[OrdinaryRooms]); ordinary.Len() == 1 && !g.OptionalFirstRoom {
		left.RemoveAll(&ordinary) // BM-7
	}
	g.keepDistinct(&left, &left)
	for card := range left.All {
		g.Offer(seat, Option{Verb: Discard, Card: card})
	}
}

func (g *Game) placeFirstRooms() {
	seat := g.Active
	choice, ok := g.AskSecretly(PromptFirstRoom, func() {
		if g.OptionalFirstRoom {
			g.Offer(seat, Option{Verb: Decline})
		}
		g.offerBuilds(seat, g.Players[seat].Hand)
	})
	if ok && choice.Verb == Build {
		g.place(seat, choice.Card, choice.Slot)
	} else {
		g.tell(&Event{Kind: BuiltNothing, Seat: seat})
	}
	if next, ok := g.after(seat); ok {
		g.enter(FirstRooms, next)
	} else {
		g.enter(Revealing, seat) // BM-8
	}
}
