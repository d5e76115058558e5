package bossmonster

import "slices"

// offering is an option that has yet to get its target.
type offering struct {
	seat Seat
	verb Verb
	card Card
	slot int8
	// source is the card whose ability it is.
	source Card
}

// aimAt offers an option, and leaves the rest of its target to the caller.
func (g *Game) aimAt(o offering, kind TargetKind, owner Seat) *Target {
	option := g.OfferBlank(o.seat)
	option.Verb, option.Card, option.Slot, option.Target.Kind, option.Target.Seat = o.verb, o.card, o.slot, kind, owner
	return &option.Target
}

// offerTargets offers option once for each thing that source's ability may target.
func (g *Game) offerTargets(seat Seat, source Card, option Option) {
	g.offerAimed(offering{seat, option.Verb, option.Card, option.Slot, source}, &g.cards[source].Ability)
}

func (g *Game) offerAimed(o offering, ability *Ability) {
	switch aim := ability.Target; aim {
	case NoTarget:
		g.aimAt(o, Nothing, 0)
	case OpponentsSpell:
		if g.Depth > 0 && g.Top().Seat != o.seat && g.cards[g.Top().Card].Kind == Spell { // BM-20
			g.aimAt(o, ACastSpell, g.Top().Seat).Card = g.Top().Card
		}
	case ADiscardedCard, DeckOrDiscarded:
		g.offerCards(o, ability)
	case TownHero, OrdinaryTownHero, TownOrDeckHero:
		g.offerFreeHeroes(o, ability)
	case WaitingHero:
		for _, owner := range g.InOrder() {
			for _, hero := range g.Players[owner].Entrance.List() {
				g.offerHero(o, ability, owner, hero)
			}
		}
	case HeroHere, OwnIntruder, OwnLivingIntruder, OpponentsIntruder, AnyIntruder:
		if (aim != HeroHere || g.Intruder.Where == InRoom && g.Players[o.seat].activeRoom(g.Intruder.At) == o.source) && g.intruderFits(o.seat, aim) {
			g.offerHero(o, ability, g.Active, g.Intruder.Hero)
		}
	case AnOpponent:
		for _, owner := range g.InOrder() {
			if g.leads(owner, o.seat, ability) && owner != o.seat {
				g.aimAt(o, APlayer, owner)
			}
		}
	case ThisRoom:
		var only Cards
		only.Add(o.source)
		g.offerRooms(o, o.seat, &only)
	case OwnRoom, OpponentsRoom, AnyRoom:
		for _, owner := range g.InOrder() {
			if aim == AnyRoom || (owner == o.seat) == (aim == OwnRoom) {
				g.offerRooms(o, owner, &g.filters[ability.Cards])
			}
		}
	case RoomPair:
		for _, owner := range g.InOrder() {
			g.offerRoomPairs(o, owner)
		}
	case OwnWound, OwnSoul, OpponentsSoul:
		for _, owner := range g.InOrder() {
			if heroes := g.Players[owner].scored(aim); !heroes.Empty() && (owner == o.seat) != (aim == OpponentsSoul) {
				g.offerHeroes(o, ability, owner, heroes)
			}
		}
	}
}

func (g *Game) offerCards(o offering, ability *Ability) {
	filter := &g.filters[ability.Cards]
	pile := g.Discards.And(filter)
	// Where there is another copy, leave an earlier action the one it wants.
	for _, earlier := range g.Stack[:g.Depth] {
		if wanted := earlier.Target.Card; earlier.Target.Kind == InTheDiscards {
			copies := g.copiesOf(wanted)
			if copies.Remove(wanted); copies.Meets(&pile) {
				pile.Remove(wanted)
			}
		}
	}
	g.keepDistinct(&pile, filter)
	for card := range pile.All {
		g.aimAt(o, InTheDiscards, 0).Card = card
	}
	if ability.Target == DeckOrDiscarded {
		pile = g.RoomDeck.Cards
		g.keepDistinct(&pile, filter)
		for card := range pile.All {
			g.aimAt(o, InTheDeck, 0).Card = card
		}
	}
}

func (g *Game) offerFreeHeroes(o offering, ability *Ability) {
	for _, hero := range g.Town.List() {
		if ability.Target != OrdinaryTownHero || !g.heroes[hero].Epic {
			g.offerHero(o, ability, 0, hero)
		}
	}
	if ability.Target == TownOrDeckHero {
		decks := g.OrdinaryDeck
		decks.AddAll(&g.EpicDeck)
		g.offerHeroes(o, ability, 0, &decks)
	}
}

func (g *Game) offerHeroes(o offering, ability *Ability, owner Seat, heroes *Heroes) {
	for hero := range heroes.All {
		g.offerHero(o, ability, owner, hero)
	}
}

func (g *Game) offerHero(o offering, ability *Ability, owner Seat, hero Hero) {
	if ability.Heroes.Passes(g.heroes[hero]) {
		g.aimAt(o, AHero, owner).Hero = hero
	}
}

func (g *Game) offerRooms(o offering, owner Seat, filter *Cards) {
	p := &g.Players[owner]
	for i := range p.Length {
		if slot := &p.Slots[i]; filter.Has(slot.Room) && slot.Active() {
			target := g.aimAt(o, ARoom, owner)
			target.Slot, target.Card = i+1, slot.Room
		}
	}
}

func (g *Game) offerRoomPairs(o offering, owner Seat) {
	p := &g.Players[owner]
	for i := range p.Length {
		for j := i + 1; j < p.Length; j++ {
			if p.Slots[i].Active() && p.Slots[j].Active() {
				target := g.aimAt(o, TwoRooms, owner)
				target.Slot, target.Other = i+1, j+1
			}
		}
	}
}

func (p *Player) scored(aim Aim) *Heroes {
	if aim == OwnWound {
		return &p.WoundHeroes
	}
	return &p.SoulHeroes
}

func (g *Game) leads(opponent, seat Seat, ability *Ability) bool {
	return ability.Lead == 0 || int(g.Players[opponent].Souls-g.Players[seat].Souls) >= ability.Lead
}

// intruderFits never counts a hero at an entrance (BM-16).
func (g *Game) intruderFits(seat Seat, aim Aim) bool {
	own := seat == g.Active
	switch {
	case g.Intruder.Hero == NoHero:
		return false
	case aim == HeroHere:
		return own && g.Intruder.Where != BetweenRooms
	case aim == OwnLivingIntruder:
		return own && !g.dying() // BM-18
	case aim == AnyIntruder:
		return true
	}
	return own == (aim == OwnIntruder)
}

// stillValid tests a declared action's target again, as it resolves.
func (g *Game) stillValid(action *Declared) bool {
	ability, target := &g.cards[action.Card].Ability, &action.Target
	owner := &g.Players[target.Seat]
	switch ability.Target {
	case NoTarget:
		return true
	case AnOpponent:
		return !owner.Out && g.leads(target.Seat, action.Seat, ability)
	case OpponentsSpell:
		return g.stackIndex(target.Card) >= 0
	case ADiscardedCard:
		return g.Discards.Has(target.Card)
	case WaitingHero:
		return slices.Contains(owner.Entrance.List(), target.Hero)
	case ThisRoom, OwnRoom, OpponentsRoom, AnyRoom:
		return !owner.Out && owner.find(target.Card) >= 0
	case TownHero, OrdinaryTownHero, TownOrDeckHero:
		return slices.Contains(g.Town.List(), target.Hero) || g.heroDeck(g.heroes[target.Hero]).Has(target.Hero)
	case OwnSoul, OwnWound, OpponentsSoul:
		return !owner.Out && owner.scored(ability.Target).Has(target.Hero)
	}
	return g.Intruder.Hero == target.Hero && g.intruderFits(action.Seat, ability.Target)
}
