package heroesout

import "slices"

func (p *Player) piles() [4]*Pile[Card] {
	return [4]*Pile[Card]{&p.Hand, &p.Played, &p.Deck, &p.Discard}
}

// CanOwnMore reports whether a player's cards would still fit in one pile with another clan's deck added.
func (g *Game) CanOwnMore(seat Seat) bool {
	p := &g.Players[seat]
	return p.Hand.Size+p.Played.Size+p.Deck.Size+p.Discard.Size < MaxPile-mostDeck-mostScrolls
}

// DeckSize counts a deck, in a state or a view.
func (p *Player) DeckSize() int8 {
	if p.Hand.Cards[0] == Unknown {
		return p.Deck.Size - p.Hand.Size
	}
	return p.Deck.Size
}

// nextCard takes the top card of a deck, which the discard pile refills. It is NoCard if both are empty.
func (g *Game) nextCard(seat Seat) Card {
	p := &g.Players[seat]
	if p.Deck.Size == 0 {
		p.Deck.Absorb(&p.Discard)
		p.Deck.Shuffle()
	}
	if p.Deck.Size == 0 {
		return NoCard
	}
	card := p.Deck.Draw(&g.State.Chance)
	if card == Wrapped {
		card, p.Gift, p.Giver = p.Gift, NoCard, 0
	}
	return card
}

func (g *Game) canDraw(seat Seat) bool {
	return g.Players[seat].Deck.Size+g.Players[seat].Discard.Size > 0
}

// Draw has a player draw a card, if there is one.
func (g *Game) Draw(seat Seat) {
	if card := g.nextCard(seat); card != NoCard {
		g.Players[seat].Hand.Add(card)
		g.confide(Event{Kind: CardDrawn, Seat: seat, Card: card})
	}
}

func (g *Game) drawUpTo(seat Seat, size int8) {
	for g.Players[seat].Hand.Size < size && g.canDraw(seat) {
		g.Draw(seat)
	}
}

// Discard moves a card from a hand to its discard pile.
func (g *Game) Discard(seat Seat, card Card) {
	g.Players[seat].Hand.Remove(card)
	g.Players[seat].Discard.Add(card)
	g.Tell(Event{Kind: CardDiscarded, Seat: seat, Card: card})
}

// AddCards offers each card of a pile that passes a test.
func (g *Game) AddCards(pile *Pile[Card], zone Zone, test func(*CardDef) bool) {
	for card := range pile.Distinct {
		if test(g.Cards[card]) {
			g.Add(Option{Verb: PickCard, Card: card, Zone: zone})
		}
	}
}

func anyCard(*CardDef) bool { return true }

// DiscardOne has a player discard a card of their choice, if they hold any.
func (g *Game) DiscardOne(seat Seat) { g.DiscardMatching(seat, anyCard) }

// DiscardMatching has a player discard a card that passes a test, and reports whether they held one.
func (g *Game) DiscardMatching(seat Seat, test func(*CardDef) bool) bool {
	choice, ok := g.AskHand(seat, DiscardWhich, func() { g.AddCards(&g.Players[seat].Hand, InHand, test) })
	if ok {
		g.Discard(seat, choice.Card)
	}
	return ok
}

// CanDestroy reports whether a player has a card in hand or in the discard pile.
func (g *Game) CanDestroy(seat Seat) bool {
	return g.Players[seat].Hand.Size+g.Players[seat].Discard.Size > 0
}

// AddDestroyable offers the cards that a player may destroy.
func (g *Game) AddDestroyable(seat Seat) {
	g.AddCards(&g.Players[seat].Hand, InHand, anyCard)
	g.AddCards(&g.Players[seat].Discard, InDiscard, anyCard)
}

// DestroyOne has a player destroy a card of their choice, and reports whether they had one.
func (g *Game) DestroyOne(seat Seat) bool {
	choice, ok := g.AskHand(seat, DestroyWhich, func() { g.AddDestroyable(seat) })
	if ok {
		g.Destroy(choice)
	}
	return ok
}

// Destroy removes one of AddDestroyable's cards from the game.
func (g *Game) Destroy(choice Option) {
	if p := &g.Players[choice.Seat]; choice.Zone == InHand {
		p.Hand.Remove(choice.Card)
	} else {
		p.Discard.Remove(choice.Card)
	}
	g.box(choice.Seat, choice.Card)
}

// DestroyTop destroys the top card of a deck, if there is one.
func (g *Game) DestroyTop(seat Seat) {
	if card := g.nextCard(seat); card != NoCard {
		g.box(seat, card)
	}
}

func (g *Game) box(seat Seat, card Card) {
	g.CardsInGame--
	g.Tell(Event{Kind: CardDestroyed, Seat: seat, Card: card})
}

// Sift turns up the top cards of a deck, takes those that show an icon and discards the rest.
func (g *Game) Sift(seat Seat, icon Verb) {
	var turned [maxSift]Card
	for i := range g.Numbers.Sift {
		turned[i] = g.nextCard(seat)
	}
	// All are placed before any is told of, so that no event shows a card missing.
	p := &g.Players[seat]
	for _, card := range turned {
		if card != NoCard && g.Cards[card].Shows(icon) {
			p.Hand.Add(card)
		} else if card != NoCard {
			p.Discard.Add(card)
		}
	}
	for _, card := range turned {
		if card != NoCard && g.Cards[card].Shows(icon) {
			g.Tell(Event{Kind: CardFound, Seat: seat, Card: card})
		} else if card != NoCard {
			g.Tell(Event{Kind: CardDiscarded, Seat: seat, Card: card})
		}
	}
}

// search takes a card that shows an icon from a deck, or any card for NoVerb, and shuffles it.
func (g *Game) search(seat Seat, icon Verb) {
	p := &g.Players[seat]
	g.unwrap(p)
	p.Deck.Shuffle()
	g.Tell(Event{})
	choice, ok := g.AskHand(seat, TakeWhich, func() {
		g.AddCards(&p.Deck, InDeck, func(card *CardDef) bool { return icon == NoVerb || card.Shows(icon) })
	})
	if !ok {
		g.Tell(Event{Kind: NothingFound, Seat: seat})
		return
	}
	p.Deck.Remove(choice.Card)
	p.Hand.Add(choice.Card)
	g.confide(Event{Kind: CardFound, Seat: seat, Card: choice.Card})
}

// unwrap shows a gift to a player who looks through their deck.
func (g *Game) unwrap(p *Player) {
	if at := slices.Index(p.Deck.List(), Wrapped); at >= 0 {
		p.Deck.RemoveAt(at)
		p.Deck.ShuffleIn(p.Gift)
		p.Gift, p.Giver = NoCard, 0
	}
}

// ChangeClan swaps a player's starting cards for another clan's, keeps the rest, and deals a new hand (KHO-31).
func (g *Game) ChangeClan(seat Seat, clan Clan) {
	p := &g.Players[seat]
	for _, pile := range [3]*Pile[Card]{&p.Hand, &p.Played, &p.Discard} {
		p.Deck.Absorb(pile)
	}
	p.Deck.Shuffle()
	g.CardsInGame -= int16(p.Deck.RemoveIf(func(card Card) bool { return g.Cards[card].Clan == p.Clan }))
	p.Playing, p.Eliminated = Playing{}, false
	g.BringDeck(clan, &p.Deck)
	g.takeClan(seat, clan)
	g.DealScrolls(seat)
	g.drawUpTo(seat, g.handSize(seat))
}
