package heroesout

import "github.com/lair/lair/internal/engine"

// View shows nearly everything, since decks keep no order. A hidden card gives way to a
// placeholder and is counted in with the deck that it came from.
func (r *Rules) View(s *State, seat Seat, v *State) {
	*v = *s
	v.Chance = engine.Rand{}
	for owner := range r.Seats {
		p := &v.Players[owner]
		if r.handHidden(s, owner, seat) {
			for i, card := range p.Hand.List() {
				p.Deck.ShuffleIn(card)
				p.Hand.Cards[i] = Unknown
			}
		}
		if p.Giver != seat {
			hide(&p.Gift, &v.Loot)
		}
	}
	for i := 0; seat != s.Active && i < giftChoices; i++ {
		hide(&v.Dealt[i], &v.Loot)
	}
	for i, held := range s.Guild.Master.Hand {
		if held.Card == 0 || !r.masterHidden(s, seat) {
			break
		}
		if v.Guild.Master.Hand[i] = (Held{Card: UnknownGuildCard}); held.Fresh {
			v.Guild.Rookies.ShuffleIn(held.Card)
			held.Card = r.anyRookie
		}
		v.Guild.Deck.ShuffleIn(held.Card)
	}
}

func hide(card *Card, among *Pile[Card]) {
	if *card != NoCard {
		among.ShuffleIn(*card)
		*card = Unknown
	}
}

func (r *Rules) handHidden(s *State, owner, viewer Seat) bool {
	partner := r.partnerIn(s, owner)
	return partner != Nobody && (viewer == partner || viewer == engine.Spectator)
}

func (r *Rules) masterHidden(s *State, viewer Seat) bool {
	return r.MasterSeat != Nobody && viewer != r.MasterSeat && !s.Guild.Master.Shown
}

// Guess deals a view's placeholders.
func (r *Rules) Guess(v *State, _ Seat, rng *engine.Rand) {
	for owner := range r.Seats {
		p := &v.Players[owner]
		for i := range p.Hand.List() {
			guess(&p.Hand.Cards[i], &p.Deck, rng)
		}
		guess(&p.Gift, &v.Loot, rng)
	}
	for i := range v.Dealt {
		guess(&v.Dealt[i], &v.Loot, rng)
	}
	for i, held := range v.Guild.Master.Hand {
		if deck := &v.Guild.Deck; held.Card == UnknownGuildCard {
			held.Card = deck.RemoveAt(int(deck.Top) + rng.IntN(len(deck.Shuffled())))
			if held.Fresh = held.Card == r.anyRookie; held.Fresh {
				held.Card = v.Guild.Rookies.Draw(rng)
			}
			v.Guild.Master.Hand[i] = held
		}
	}
}

func guess(card *Card, among *Pile[Card], rng *engine.Rand) {
	if *card != Unknown {
		return
	}
	first := 0
	if among.Shuffled()[0] == Wrapped { // it sorts first, and is never in a hand
		first++
	}
	*card = among.RemoveAt(int(among.Top) + first + rng.IntN(len(among.Shuffled())-first))
}

// Secrets counts the cards that a seat cannot see.
func (r *Rules) Secrets(s *State, seat Seat) (count int) {
	for owner := range r.Seats {
		p := &s.Players[owner]
		if r.handHidden(s, owner, seat) {
			count += int(p.Hand.Size)
		}
		if p.Gift != NoCard && p.Giver != seat {
			count++
		}
	}
	for _, card := range s.Dealt {
		if card != NoCard && seat != s.Active {
			count++
		}
	}
	if r.masterHidden(s, seat) {
		count += int(s.GuildLeft() - s.Guild.Deck.Size)
	}
	return count
}
