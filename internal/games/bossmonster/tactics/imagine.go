package tactics

import (
	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
)

// prepare readies the view for the oracle. Hidden hands and decks are dealt at
// random, so that draws and thefts have cards to move; such a card is then
// priced as an average one. Face-down rooms stay unknown.
func (g *greedy) prepare(rng *engine.Rand) {
	view := g.view
	searched := view.RoomDeck.Cards
	g.Guess(view, g.seat, rng)
	view.Chance = rng.Split()
	g.unseen = view.RoomDeck.Cards
	g.unseen.RemoveAll(&searched)
	g.unseen.AddAll(&view.SpellDeck.Cards)
	for seat := range bm.Seat(g.Seats) {
		if seat == g.seat {
			continue
		}
		p := &view.Players[seat]
		g.unseen.AddAll(&p.Hand)
		for i := range p.Length {
			if p.Slots[i].FaceDown != bm.NoCard {
				p.Slots[i].FaceDown = bm.Unknown
			}
		}
	}
	g.outlook.survey(view)
}

// after judges the position that an option leads to.
func (g *greedy) after(from *bm.State, option bm.Option) int {
	g.try(from, option)
	return g.judge()
}

// try leaves the oracle where the option and the whole stack have resolved.
func (g *greedy) try(from *bm.State, option bm.Option) {
	p := &g.oracle.From(from).State().Players[g.seat]
	// The oracle pays with any card, so it is left only those that the bot would give up.
	var kept bm.Cards
	if cost := &g.Card(option.Card).Ability.Cost; option.Verb == bm.Use && cost.Pay == bm.DiscardCards {
		kept = g.keptAfterPaying(p, cost)
		p.Hand.RemoveAll(&kept)
	}
	g.oracle.Try(g.seat, option)
	p.Hand.AddAll(&kept)
	g.oracle.Settle()
}
