package tactics

import bm "github.com/lair/lair/internal/games/bossmonster"

// shortlist keeps the highest prices of one kind of card, highest first. Cards
// beyond it are worth nothing: there will never be time to play them.
type shortlist [6]int

func (l *shortlist) add(price int) {
	for i := range l {
		if price > l[i] {
			l[i], price = price, l[i]
		}
	}
}

// worth counts each card for a percentage of the one before.
func (l *shortlist) worth(fade int) (total int) {
	for i := len(l) - 1; i >= 0; i-- {
		total = l[i] + total*fade/100
	}
	return total
}

// hand is a hand of cards as prices.
type hand struct{ rooms, spells shortlist }

func (h *hand) worth() int { return h.rooms.worth(roomFade) + h.spells.worth(spellFade) }

// price reckons the cards as p's hand.
func (g *greedy) price(p *bm.Player, cards bm.Cards) (h hand) {
	for card := range cards.All {
		def, price := g.Card(card), g.prices.inHand[card]
		switch {
		case def.Kind == bm.Spell && g.unseen.Has(card):
			h.spells.add(g.prices.averageSpell)
		case def.Kind == bm.Spell:
			h.spells.add(price)
		case g.unseen.Has(card):
			h.rooms.add(g.prices.averageRoom)
		case def.Advanced && !g.fits(p, card):
			h.rooms.add(price * misfitShare / 100)
		default:
			h.rooms.add(price)
		}
	}
	return h
}

func (g *greedy) handWorth(p *bm.Player, cards bm.Cards) int {
	h := g.price(p, cards)
	return h.worth()
}

// holdings prices a hand: the bot's card by card, and an opponent's by its size.
func (g *greedy) holdings(seat bm.Seat, p *bm.Player) int {
	if seat == g.seat {
		return g.handWorth(p, p.Hand)
	}
	rooms, spells := g.HandSize(p)
	return g.prices.someRooms[min(rooms, len(shortlist{}))] + g.prices.someSpells[min(spells, len(shortlist{}))]
}

// keptAfterPaying is p's hand without the cheapest cards that pay a cost.
func (g *greedy) keptAfterPaying(p *bm.Player, cost *bm.Cost) bm.Cards {
	kept := p.Hand
	for range cost.Amount {
		payable, choice, most := kept.And(g.Matching(cost.Cards)), kept, never
		for card := range payable.All {
			rest := kept
			rest.Remove(card)
			if worth := g.handWorth(p, rest); worth > most {
				choice, most = rest, worth
			}
		}
		kept = choice
	}
	return kept
}
