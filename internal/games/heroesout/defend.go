package heroesout

import "github.com/lair/lair/internal/engine"

// defended offers each player with a monster in the room the chance to cancel a damage, its owner first.
func (g *Game) defended(victim *Figure, harm Harm, by *Figure) bool {
	first, room, outer := g.Owner(victim.Kind), victim.Room, g.Blow
	if first == Nobody {
		first = g.Active
	}
	if g.Blow = (Blow{Victim: *victim, Harm: harm}); by != nil {
		g.Blow.By = *by
	}
	for i := range g.Seats {
		seat := (first + i) % g.Seats
		if card := g.askToDefend(seat, room); card != NoCard {
			g.Blow = outer
			g.defend(seat, card, *victim)
			return true
		}
	}
	g.Blow = outer
	return false
}

func (g *Game) askToDefend(seat Seat, room Room) Card {
	p := &g.Players[seat]
	if p.Hand.Size == 0 || !g.Crew(seat, NoCard).Rooms.Has(room) {
		return NoCard
	}
	list := func() {
		g.asked = seat
		for card := range p.Hand.Distinct {
			if g.Cards[card].Has(Defend) && g.Crew(seat, card).Rooms.Has(room) {
				g.Add(Option{Verb: Defend, Card: card})
			}
		}
	}
	if g.blindTo(seat) == 0 && len(g.Listed(list)) == 0 {
		return NoCard
	}
	return g.Window(Defending, seat, Option{Verb: Pass, Seat: seat}, list).Card
}

// defend discards a card, whose other icons on that side resolve at once.
func (g *Game) defend(seat Seat, card Card, victim Figure) {
	p := &g.Players[seat]
	outer, swarm := p.Playing, g.Swarm
	p.Hand.Remove(card)
	p.Discard.Add(card)
	p.Playing, g.Swarm = Playing{Card: card, Room: victim.Room}, SwarmLeft{}
	p.Playing.spend(g.Cards[card], Icon{Do: Defend})
	g.count(g.coverage.cards[card])
	g.count(g.coverage.base[coverDefend])
	g.Tell(Event{Kind: Defended, Seat: seat, Card: card, Figure: victim})
	for {
		choice, _ := g.AskSeat(seat, AfterDefending, func() {
			g.offerIcons(seat)
			g.Add(Option{Verb: Pass})
		})
		if choice.Verb == Pass {
			break
		}
		g.useIcon(choice)
	}
	p.Playing, g.Swarm = outer, swarm
	g.Tell(Event{})
}

// Weigh stops a player who could defend.
func (*Rules) Weigh(_ *State, _ Seat, _ engine.Prompt, options []Option) (engine.Urgency, []Option) {
	if len(options) < 2 {
		return engine.Idle, nil
	}
	return engine.LastChance, options[1:]
}
