package tactics

import (
	"slices"

	ho "github.com/lair/lair/internal/games/heroesout"
)

// cellsPay weighs three more cards against each Guild card that might be jailed, and the time that it burns.
func (b *greedy) cellsPay(cells ho.Option) bool {
	deck := &b.now.Guild.Deck
	cards := deck.List()
	if deck.Top > 0 {
		cards = cards[:1]
	}
	if len(cards) == 0 || b.now.Wave == 2 && b.now.GuildLeft() == 1 && b.clock > 0 {
		return len(cards) > 0 // this turn is the last either way
	}
	before, gain := b.score(&b.now), 0.0
	outcomes := map[ho.Kind]float64{}
	for _, card := range cards {
		class := b.GuildCards[card].Hero
		if _, known := outcomes[class]; !known {
			g := b.trial.run(&b.now.State, func(g *ho.Game) {
				g.Guild.Deck.Remove(card)
				g.Guild.Deck.PutOnTop(card)
				g.Do(cells)
			})
			outcomes[class] = max(b.score(g)-before, -weight.Ruin)
			if class != 0 {
				outcomes[class] += float64(weight.Drawn * float64(b.Numbers.CellsDraw) * b.decks[b.seat].mean())
			}
		}
		gain += outcomes[class]
	}
	return gain > 0
}

// keeping is what a card gains by staying in hand, over the one that would be drawn in its place.
func (b *greedy) keeping(card ho.Card) float64 {
	value := float64(weight.Kept*(b.worth(b.seat, card)-b.decks[b.seat].mean())) + b.saved(card)
	if b.Cards[card].Has(ho.Defend) {
		value += weight.Shield
	}
	if b.Cards[card].Has(ho.Ambush) && b.absent[b.seat] {
		value += weight.Absent
	}
	return value
}

// holding is what a hand is worth: still to be played, played at a target, and kept when the turn ends.
type holding struct{ unplayed, blows, kept float64 }

func (b *greedy) holding(player *ho.Player) (h holding) {
	for _, card := range player.Hand.List() {
		h.unplayed += float64(weight.Unplayed*b.worth(b.seat, card)) + b.saved(card)
		h.blows += float64(weight.Aim * b.blow(card))
		h.kept += max(b.keeping(card), 0)
	}
	if player.Hand.Size > 0 && b.starved {
		h.kept += weight.Refresh
	}
	return h
}

// windUp spends a spare card on a better offer, discards the poor ones and ends the turn.
func (b *greedy) windUp(options []ho.Option) int {
	hand := b.now.Players[b.seat].Hand.List()
	poor := func(card ho.Card) bool { return b.keeping(card) <= 0 }
	if refresh := indexOf(options, ho.Refresh); refresh >= 0 && !b.now.Players[b.seat].Refreshed &&
		(b.starved || slices.ContainsFunc(hand, poor) && b.offerIsStale()) {
		return refresh
	}
	switch {
	case !slices.ContainsFunc(hand, poor):
		return indexOf(options, ho.EndTurn)
	case !slices.ContainsFunc(hand, func(card ho.Card) bool { return !poor(card) }):
		return indexOf(options, ho.DiscardAndEnd)
	}
	return slices.IndexFunc(options, func(o ho.Option) bool {
		return (o.Verb == ho.PlayCard || o.Verb == ho.DiscardCard) && poor(o.Card)
	})
}

func (b *greedy) offerIsStale() bool {
	stale := 0
	for card := range b.now.OnOffer {
		stale += count(b.unwanted(card))
	}
	return stale >= 2 && b.turnsLeft > 2*float64(b.Seats)
}

// unwanted is true of a card on offer that a random one would probably beat.
func (b *greedy) unwanted(card ho.Card) bool {
	kind := b.Cards[card].Kind
	if b.offering.Has(kind) {
		return false
	}
	return b.starved && kind != ho.Gadget || !b.craftable.Has(kind) || b.gain(b.seat, card) < float64(0.4*b.bestGain)+tiny
}
