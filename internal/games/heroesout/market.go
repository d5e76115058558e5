package heroesout

import "slices"

// OnOffer yields each card that can be crafted, the tops of the Scroll and Gadget piles included.
func (m *Market) OnOffer(yield func(Card) bool) {
	for i, card := range m.Offered {
		if card != NoCard && !slices.Contains(m.Offered[:i], card) && !yield(card) {
			return
		}
	}
	for _, card := range [2]Card{m.Scrolls.FaceUp(), m.Gadgets.FaceUp()} {
		if card != NoCard && !yield(card) {
			return
		}
	}
}

func (m *Market) anyOnOffer() bool {
	for range m.OnOffer {
		return true
	}
	return false
}

// RefillOffer deals into every gap, and turns up the tops of the piles.
func (g *Game) RefillOffer() {
	places := g.Offered[:]
	if g.ScrollPile {
		places = places[:OfferSize-1]
	}
	for i := range places {
		if places[i] == NoCard && g.Loot.Size > 0 {
			places[i] = g.Loot.Draw(&g.State.Chance)
		}
	}
	g.Scrolls.Expose(&g.State.Chance)
	g.Gadgets.Expose(&g.State.Chance)
}

// lift takes a card off the offer, and gives the pile that it would go under.
func (m *Market) lift(card Card) *Pile[Card] {
	if place := slices.Index(m.Offered[:], card); place >= 0 {
		m.Offered[place] = NoCard
		return &m.Loot
	}
	pile := &m.Gadgets
	if m.Scrolls.FaceUp() == card {
		pile = &m.Scrolls
	}
	pile.Remove(card)
	return pile
}

// Acquire gives a player a card from the offer.
func (g *Game) Acquire(seat Seat, card Card) {
	if !g.CanOwnMore(seat) {
		return
	}
	g.lift(card)
	if p := &g.Players[seat]; g.Enjoys(EpicLevels) {
		p.Deck.PutOnTop(card)
		g.count(g.coverage.base[coverEpicLevels])
	} else {
		p.Discard.Add(card)
	}
	g.RefillOffer()
	g.Tell(Event{Kind: CardGained, Seat: seat, Card: card})
}

// refreshOffer buries one or more cards of the offer, and only then deals their replacements.
func (g *Game) refreshOffer(seat Seat) {
	for buried := 0; ; buried++ {
		choice, ok := g.AskSeat(seat, BuryWhich, func() {
			for card := range g.OnOffer {
				g.Add(Option{Verb: PickCard, Card: card, Zone: InOffer})
			}
			if buried > 0 {
				g.Add(Option{Verb: Pass})
			}
		})
		if !ok || choice.Verb == Pass {
			break
		}
		g.lift(choice.Card).PutUnder(choice.Card)
		g.Tell(Event{Kind: CardBuried, Seat: seat, Card: choice.Card})
	}
	g.RefillOffer()
	g.count(g.coverage.base[coverRefresh])
	g.Tell(Event{})
}

// WithdrawLoot takes a kind of card out of the offer and its decks, but not from players.
func (g *Game) WithdrawLoot(kind CardKind) {
	gone := func(card Card) bool { return g.Cards[card].Kind == kind && card != NoCard }
	for i, card := range g.Offered {
		if gone(card) {
			g.Offered[i] = NoCard
			g.CardsInGame--
		}
	}
	g.CardsInGame -= int16(g.Loot.RemoveIf(gone) + g.Scrolls.RemoveIf(gone) + g.Gadgets.RemoveIf(gone))
	g.RefillOffer()
}
