package bossmonster

import "slices"

// offerTargets offers option once for each thing that source's ability may target.
func (g *Game) offerTargets(seat Seat, source Card, option Option) {
	ability := &g.cards[source].Ability
	offer := func(target Target) {
		option.Target = target
		g.Offer(seat, option)
	}
	switch ability.Target {
	case NoTarget:
		offer(Target{})
	case OpponentsSpell:
		if g.Depth > 0 && g.Top().Seat != seat && g.cards[g.Top().Card].Kind == Spell { // BM-20
			offer(Target{Kind: ACastSpell, Seat: g.Top().Seat, Card: g.Top().Card})
		}
	case ADiscardedCard, DeckOrDiscarded:
		g.listCards(ability, offer)
	case TownHero, OrdinaryTownHero, TownOrDeckHero:
		g.listFreeHeroes(ability.Target, offer)
	case HeroHere, OwnIntruder, OwnLivingIntruder, OpponentsIntruder, AnyIntruder:
		here := g.Intruder.Where == InRoom && g.Intruder.At == option.Slot-1
		if g.intruderFits(seat, ability.Target) && (here || ability.Target != HeroHere) {
			offer(Target{Kind: AHero, Seat: g.Active, Hero: g.Intruder.Hero})
		}
	default:
		for _, owner := range g.InOrder() {
			g.listBelongings(seat, owner, ability, offer)
		}
	}
}

func (g *Game) listCards(ability *Ability, offer func(Target)) {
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
	for card := range g.distinct(pile) {
		offer(Target{Kind: InTheDiscards, Card: card})
	}
	if ability.Target == DeckOrDiscarded {
		for card := range g.distinct(g.RoomDeck.Cards.And(filter)) {
			offer(Target{Kind: InTheDeck, Card: card})
		}
	}
}

func (g *Game) listFreeHeroes(aim Aim, offer func(Target)) {
	for _, hero := range g.Town.List() {
		if aim != OrdinaryTownHero || !g.heroes[hero].Epic {
			offer(Target{Kind: AHero, Hero: hero})
		}
	}
	if aim == TownOrDeckHero {
		decks := g.OrdinaryDeck
		decks.AddAll(&g.EpicDeck)
		for hero := range decks.All {
			offer(Target{Kind: AHero, Hero: hero})
		}
	}
}

// listBelongings lists the targets that are owner, or owner's rooms or scored heroes.
func (g *Game) listBelongings(seat, owner Seat, ability *Ability, offer func(Target)) {
	p, own, aim := &g.Players[owner], seat == owner, ability.Target
	switch {
	case aim == AnOpponent && !own && g.leads(owner, seat, ability):
		offer(Target{Kind: APlayer, Seat: owner})
	case aim == AnyRoom, aim == OwnRoom && own:
		for i := range p.Length {
			if room := p.activeRoom(i); g.filters[ability.Cards].Has(room) {
				offer(roomTarget(owner, i, room))
			}
		}
	case aim == RoomPair:
		for i := range p.Length {
			for j := i + 1; j < p.Length; j++ {
				if p.Slots[i].Active() && p.Slots[j].Active() {
					offer(Target{Kind: TwoRooms, Seat: owner, Slot: i + 1, Other: j + 1})
				}
			}
		}
	case aim == OwnWound && own, aim == OwnSoul && own, aim == OpponentsSoul && !own:
		for hero := range p.scored(aim).All {
			offer(Target{Kind: AHero, Seat: owner, Hero: hero})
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
	case OwnRoom, AnyRoom:
		return !owner.Out && owner.find(target.Card) >= 0
	case TownHero, OrdinaryTownHero, TownOrDeckHero:
		return slices.Contains(g.Town.List(), target.Hero) || g.heroDeck(g.heroes[target.Hero]).Has(target.Hero)
	case OwnSoul, OwnWound, OpponentsSoul:
		return !owner.Out && owner.scored(ability.Target).Has(target.Hero)
	}
	return g.Intruder.Hero == target.Hero && g.intruderFits(action.Seat, ability.Target)
}
