package tactics

import (
	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
)

// likings rates an option, for the questions that the score of a position cannot settle.
var likings = map[engine.Prompt]func(*greedy, *ho.Game, ho.Option) float64{
	ho.ChooseGift:        func(b *greedy, _ *ho.Game, o ho.Option) float64 { return b.worth(o.Seat, o.Card) },
	ho.TakeWhich:         func(b *greedy, _ *ho.Game, o ho.Option) float64 { return b.worth(o.Seat, o.Card) },
	ho.GainWhich:         func(b *greedy, _ *ho.Game, o ho.Option) float64 { return b.gain(o.Seat, o.Card) },
	ho.ChooseDestination: (*greedy).likeDestination,
	ho.DiscardWhich:      func(b *greedy, _ *ho.Game, o ho.Option) float64 { return -b.keeping(o.Card) },
	ho.DestroyWhich:      (*greedy).likeLosing,
	ho.BuryWhich:         (*greedy).likeBurying,
	ho.BuryGuildCard:     (*greedy).likeOracle,
	ho.WhoDraws:          func(_ *greedy, g *ho.Game, o ho.Option) float64 { return -handSize(g, o) },
	ho.WhoLoses:          func(_ *greedy, g *ho.Game, o ho.Option) float64 { return handSize(g, o) },
	ho.WhatIsTaken:       func(b *greedy, _ *ho.Game, o ho.Option) float64 { return -b.demandOf(o.Token) },
	ho.BuildWhich:        (*greedy).likeRoom,
	ho.BuildWhere:        (*greedy).likeSite,
	ho.BuildWorth:        (*greedy).likeWorth,
	ho.PlayGuildCard:     (*greedy).likeGuildCard,
	ho.BuyUpgrade:        (*greedy).likeUpgrade,

	scenarios.MayDestroy:    (*greedy).likeLosing,
	scenarios.JewelsPrice:   (*greedy).likeLosing,
	scenarios.WhereEggGoes:  (*greedy).likeNest,
	scenarios.WhoTrains:     (*greedy).likeTraining,
	scenarios.WhichWitch:    func(_ *greedy, _ *ho.Game, o ho.Option) float64 { return -float64(o.Figure.Wounds) },
	scenarios.WhoGetsScroll: func(b *greedy, _ *ho.Game, o ho.Option) float64 { return -b.decks[o.Number].size },
}

func handSize(g *ho.Game, o ho.Option) float64 { return float64(g.Players[o.Number].Hand.Size) }

// chooseClan takes any clan, so that its games vary. It never sits out.
func chooseClan(options []ho.Option, rng *engine.Rand) int {
	clans := len(options) - count(indexOf(options, ho.Pass) >= 0)
	return rng.IntN(max(clans, 1))
}

func (b *greedy) likeLosing(g *ho.Game, o ho.Option) float64 {
	switch {
	case o.Verb == ho.Pass:
		return 0
	case o.Verb == ho.PickFigure:
		return b.after(g, func(g *ho.Game) { g.Remove(g.Find(o.Figure)) }) - b.after(g, func(*ho.Game) {})
	case o.Zone == ho.InHand:
		return -b.loss(g, o.Seat, o.Card) - float64(weight.Spent*b.worth(o.Seat, o.Card))
	}
	return -b.loss(g, o.Seat, o.Card)
}

func (b *greedy) likeBurying(_ *ho.Game, o ho.Option) float64 {
	switch {
	case o.Verb == ho.Pass:
		return 0
	case b.unwanted(o.Card):
		return 1
	}
	return -1 - max(b.gain(o.Seat, o.Card), 0)
}

// likeOracle buries a Guild card that would do more harm than a hero usually does.
func (b *greedy) likeOracle(g *ho.Game, o ho.Option) float64 {
	if o.Verb == ho.Yes {
		return b.score(g) - b.clock - float64(3*weight.Hero)
	}
	return b.after(g, (*ho.Game).DrawAndResolve)
}

func (j *judge) demandOf(token ho.Token) float64 {
	for _, d := range j.demands {
		if d.token == token {
			return d.worth
		}
	}
	return 0
}

// likeDestination sends enemies far from the Vault, and anything else to where there is work or a demand for it.
func (b *greedy) likeDestination(g *ho.Game, o ho.Option) float64 {
	b.score(g)
	t, action := &b.tally, g.Asked()
	switch {
	case action == nil:
		return 0
	case action.Token != ho.NoToken:
		for _, d := range b.demands {
			if d.token == action.Token {
				return -float64(t.moves[o.Room][d.room])
			}
		}
	case action.Who == ho.TheBoss, action.Who == ho.TheHeroes, action.Who == ho.TheEnemies, b.Kinds[action.Figure].Side == ho.Hero:
		return float64(t.course.depth[o.Room])
	}
	return t.work[o.Room]
}

// likeRoom prefers a room that takes a type's heroes off the Vault, that crafts what a goal wants, or that can be put to use at once.
func (b *greedy) likeRoom(g *ho.Game, o ho.Option) (value float64) {
	def := b.RoomDefs[o.Room]
	if g.RoomsFor(def.Type).Has(g.Vault) {
		value = 2.5
	}
	switch {
	case b.offering.Has(def.Crafts):
		value += 3
	case def.Token == ho.Trap:
		value += 2
	case def.Work == ho.Craft && b.makers[def.Token] != ho.Nowhere, def.Work == ho.Make && b.wanted.Has(def.Token):
		value++
	}
	return value
}

// likeSite heads for the sealed room, and otherwise builds far from the Vault.
func (b *greedy) likeSite(g *ho.Game, o ho.Option) float64 {
	value := float64(b.atlas.of(g).toVault.depth[o.From])
	if sealed := g.Story.Sealed; sealed != ho.Nowhere {
		value -= float64(far * float64(squares(o.Row, o.Column, &g.Places[sealed])))
	}
	return value
}

// likeWorth saves coins for as long as more rooms are needed.
func (b *greedy) likeWorth(g *ho.Game, o ho.Option) float64 {
	if g.Story.Sealed != ho.Nowhere && gap(g, g.Story.Sealed) > 1 {
		return -float64(o.Number)
	}
	return float64(o.Number)
}

// likeNest spares the rooms that make what is wanted, and keeps the eggs together.
func (b *greedy) likeNest(g *ho.Game, o ho.Option) float64 {
	if def := b.RoomDefs[o.Room]; g.HasAction(o.Room) {
		return -1 - b.demandOf(def.Token)
	}
	return 0
}

// likeTraining promotes the class that gains the least by it.
func (b *greedy) likeTraining(_ *ho.Game, o ho.Option) float64 {
	epic := b.Kinds[b.Kinds[o.Kind].Epic]
	return -float64(2*int(epic.Health) + count(epic.Charged.Does != ho.NoFeat))
}

// likeGuildCard is the Guild Master's liking: whatever leaves the players worst placed.
func (b *greedy) likeGuildCard(g *ho.Game, o ho.Option) float64 {
	return -b.after(g, func(g *ho.Game) {
		g.Guild.Deck.PutOnTop(o.Guild)
		g.DrawAndResolve()
	})
}

// likeUpgrade buys the strongest upgrade, for the class most in evidence.
func (b *greedy) likeUpgrade(g *ho.Game, o ho.Option) float64 {
	if o.Verb == ho.Pass {
		return 0
	}
	heroes := b.Kinds[o.Kind].Count - g.Spare(o.Kind)
	for _, card := range g.Guild.Deck.List() {
		heroes += int8(count(b.GuildCards[card].Hero == o.Kind))
	}
	return float64(1+heroes) / float64(o.Upgrade)
}
