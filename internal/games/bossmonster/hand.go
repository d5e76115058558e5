package bossmonster

import (
	"slices"

	"github.com/lair/lair/internal/engine"
)

// draw draws rooms or spells, making a new deck from the discards when it must.
func (g *Game) draw(seat Seat, kind Filter, count int, cause Card) {
	deck := &g.deck(kind).Cards
	for range count {
		if deck.Empty() {
			if g.drawUnseen(seat, kind) {
				continue
			}
			if *deck = g.Discards.And(&g.filters[kind]); deck.Empty() {
				g.tell(&Event{Kind: NothingToDraw, Seat: seat, Spell: kind == Spells, Card: Unknown, Cause: cause})
				return
			}
			g.Discards.RemoveAll(deck)
			g.tell(&Event{Kind: Reshuffled, Spell: kind == Spells, Card: Unknown})
		}
		card := deck.Take(&g.State.Chance)
		g.Players[seat].Hand.Add(card)
		g.confide(engine.Only(seat), &Event{Kind: Drew, Seat: seat, Card: card, Cause: cause})
	}
}

// drawUnseen serves the oracle, whose decks are a view's: they have a count and no cards.
func (g *Game) drawUnseen(seat Seat, kind Filter) bool {
	deck, p := g.deck(kind), &g.Players[seat]
	if deck.Hidden == 0 {
		return false
	}
	if deck.Hidden--; kind == Spells {
		p.HiddenSpells++
	} else {
		p.HiddenRooms++
	}
	return true
}

// takeOpenly puts a card in seat's hand with everyone watching.
func (g *Game) takeOpenly(seat Seat, card Card) {
	p := &g.Players[seat]
	p.Hand.Add(card)
	for other := range Seat(g.Seats) {
		if other != seat {
			p.ShownTo[other].Add(card)
		}
	}
}

// bestKnownCopy prefers a copy in hand that others have seen, so that playing a
// card never shows them that there was a second.
func (g *Game) bestKnownCopy(seat Seat, card Card) Card {
	p := &g.Players[seat]
	if !p.Hand.Meets(&p.ShownTo[0]) && !p.Hand.Meets(&p.ShownTo[1]) && !p.Hand.Meets(&p.ShownTo[2]) && !p.Hand.Meets(&p.ShownTo[3]) {
		return card
	}
	best, mostWitnesses := card, 0
	for def, other := g.cards[card], g.cards[card].first; g.cards[other] == def; other++ {
		if !p.Hand.Has(other) {
			continue
		}
		witnesses := 0
		for i := range g.Seats {
			if p.ShownTo[i].Has(other) {
				witnesses++
			}
		}
		if witnesses > mostWitnesses {
			best, mostWitnesses = other, witnesses
		}
	}
	return best
}

// takeFromHand removes a copy of card, and returns that copy.
func (g *Game) takeFromHand(seat Seat, card Card) Card {
	card = g.bestKnownCopy(seat, card)
	g.Players[seat].release(card)
	return card
}

func (p *Player) release(card Card) {
	p.Hand.Remove(card)
	p.forget(card)
}

func (p *Player) forget(card Card) {
	for i := range p.ShownTo {
		p.ShownTo[i].Remove(card)
	}
}

// discard discards exactly this copy.
func (g *Game) discard(seat Seat, card, cause Card) {
	g.Players[seat].release(card)
	g.Discards.Add(card)
	g.tell(&Event{Kind: Discarded, Seat: seat, Card: card, Cause: cause})
}

// discardChosen asks even a forced choice if secretly is set, since not asking would show the hand to whoever moved last.
func (g *Game) discardChosen(seat Seat, filter Filter, count int, cause Card, secretly bool) {
	list := func() {
		cards := g.Players[seat].Hand
		g.keepDistinct(&cards, &g.filters[filter])
		for card := range cards.All {
			g.Offer(seat, Option{Verb: Discard, Card: card})
		}
	}
	for range count {
		if !slices.Contains(byBack, filter) && !g.Players[seat].Hand.Meets(&g.filters[filter]) {
			// Only its holder knows that a hand has no such card. They say so, or another could learn it and then undo.
			g.AskSecretly(PromptDiscard, func() { g.Offer(seat, Option{Verb: Decline}) })
			return
		}
		var choice Option
		var ok bool
		if secretly {
			choice, ok = g.AskSecretly(PromptDiscard, list)
		} else {
			choice, ok = g.Ask(PromptDiscard, list)
		}
		if ok {
			g.discard(seat, g.bestKnownCopy(seat, choice.Card), cause)
		}
	}
}

// randomCard picks from seat's hand, or says that there is nothing to pick (BM-28).
func (g *Game) randomCard(seat Seat, filter Filter, by *Declared) (Card, bool) {
	cards := g.Players[seat].Hand.And(&g.filters[filter])
	if cards.Empty() {
		g.tell(&Event{Kind: NothingToTake, Seat: by.Seat, Cause: by.Card})
		return NoCard, false
	}
	return g.bestKnownCopy(seat, cards.Pick(&g.State.Chance)), true
}

func (g *Game) stealRandom(action *Declared) {
	choice, _ := g.Ask(PromptSteal, func() {
		victim := Target{Kind: APlayer, Seat: action.Target.Seat}
		g.Offer(action.Seat, Option{Verb: StealRoom, Target: victim})
		g.Offer(action.Seat, Option{Verb: StealSpell, Target: victim})
	})
	kind := Rooms
	if choice.Verb == StealSpell {
		kind = Spells
	}
	if card, ok := g.randomCard(action.Target.Seat, kind, action); ok {
		g.steal(action, card)
	}
}

func (g *Game) lookAndSteal(action *Declared) {
	thief, victim := &g.Players[action.Seat], &g.Players[action.Target.Seat]
	victim.ShownTo[action.Seat].AddAll(&victim.Hand)
	thief.Inspecting = victim.Hand
	g.tell(&Event{Kind: LookedAtHand, Seat: action.Seat, Other: action.Target.Seat, Cause: action.Card})
	choice, ok := g.Ask(PromptSteal, func() {
		cards := victim.Hand
		g.keepDistinct(&cards, &cards)
		for card := range cards.All {
			g.Offer(action.Seat, Option{Verb: Steal, Card: card})
		}
	})
	if thief.Inspecting = (Cards{}); ok {
		g.steal(action, choice.Card)
	} else {
		g.tell(&Event{Kind: NothingToTake, Seat: action.Seat, Cause: action.Card})
	}
}

// steal moves a card that only the thief and the victim see.
func (g *Game) steal(action *Declared, card Card) {
	thief, victim := action.Seat, action.Target.Seat
	g.Players[victim].release(card)
	g.Players[thief].Hand.Add(card)
	g.Players[thief].ShownTo[victim].Add(card)
	kind := g.roomOrSpell(card)
	for other := range Seat(g.Seats) {
		if other != thief { // any such card that they knew of may be the one that went
			g.Players[victim].ShownTo[other].RemoveAll(&g.filters[kind])
		}
	}
	g.confide(engine.Only(thief)|engine.Only(victim), &Event{Kind: Stole, Seat: thief, Other: victim, Card: card, Cause: action.Card})
}
