package tactics

import bm "github.com/lair/lair/internal/games/bossmonster"

// The scores of the answers that need no forecast.

func (g *greedy) bossScore(option bm.Option) int { return g.prices.inPlay[option.Card] }

// mulliganScore sends back a hand that is short of ordinary rooms, or weaker than most.
func (g *greedy) mulliganScore(option bm.Option) int {
	if option.Verb != bm.Mulligan {
		return 0
	}
	rooms := g.me().Hand.And(g.Matching(bm.Rooms))
	if ordinary := rooms.And(g.Matching(bm.OrdinaryRooms)); 2*ordinary.Len() < rooms.Len() {
		return 1
	}
	shortfall := 0
	for card := range rooms.All {
		shortfall += g.prices.averageRoom - g.prices.inHand[card]
	}
	return shortfall
}

// handScore is the worth of the hand that a discard, draw or theft leaves the bot.
func (g *greedy) handScore(option bm.Option) int {
	me := g.me()
	cards := me.Hand
	cards.RemoveAll(&me.Aside)
	switch option.Verb {
	case bm.Discard:
		cards.Remove(option.Card)
	case bm.Steal:
		cards.Add(option.Card)
	}
	h, ordinary := g.price(me, cards), cards.And(g.Matching(bm.OrdinaryRooms))
	fillers := ordinary.Len()
	rooms, spells := g.HandSize(&g.view.Players[option.Target.Seat])
	switch {
	case option.Verb == bm.DrawRoom, option.Verb == bm.StealRoom && rooms > 0:
		h.rooms.add(g.prices.averageRoom)
		fillers++
	case option.Verb == bm.DrawSpell, option.Verb == bm.StealSpell && spells > 0:
		h.spells.add(g.prices.averageSpell)
	}
	return h.worth() + slotFiller*min(fillers, bm.MaxSlots-int(me.Length))
}

// orderScore takes cards first, then builds with them, and then uses the finished dungeon.
func (g *greedy) orderScore(option bm.Option) int {
	switch ability := &g.Card(option.Card).Ability; {
	case fillsHand(ability):
		return 2
	case ability.Does(bm.BuildNow), ability.Does(bm.FetchAndBuild):
		return 1
	}
	return 0
}

func (g *greedy) mayScore(option bm.Option) int {
	if option.Verb != bm.Accept {
		return 0
	}
	return abilityWorth(&g.Card(g.view.Resolving).Ability)
}
