package heroesout

import (
	"errors"
	"fmt"
)

type faults []error

func (f *faults) unless(ok bool, format string, args ...any) {
	if !ok {
		*f = append(*f, fmt.Errorf(format, args...))
	}
}

// Check reports a component that is lost, doubled or out of place.
func (r *Rules) Check(s *State) error {
	var f faults
	if f.unless(s.Chapter >= 0 && int(s.Chapter) < len(r.chapters), "there is no chapter %d", s.Chapter); s.Scenario == 0 || len(f) > 0 {
		return errors.Join(f...)
	}
	r.checkTokens(s, &f)
	r.checkFigures(s, &f)
	r.checkCardsOf(s, &f)
	if held := s.GuildLeft() + s.Guild.Discard.Size; held != s.Guild.InGame {
		f.unless(false, "%d Guild cards are to be found, of %d", held, s.Guild.InGame)
	}
	return errors.Join(f...)
}

func (r *Rules) checkTokens(s *State, f *faults) {
	tokens, portals := s.Supply, s.PortalsLeft
	for room := range s.Built.All {
		place := &s.Places[room]
		for token, count := range place.Tokens {
			if tokens[token] += count; count < 0 || s.Supply[token] < 0 {
				f.unless(false, "there are fewer than no %s tokens", Token(token))
			}
		}
		if place.Portal != NoPortal {
			portals++
		}
	}
	f.unless(tokens == r.supply && portals == r.Numbers.Portals, "a token or a portal is lost or doubled")
}

func (r *Rules) checkFigures(s *State, f *faults) {
	var placed [mostIDs]int8
	for figure := range s.Everyone {
		def := r.Def(figure)
		placed[def.Class]++
		if !s.Built.Has(figure.Room) || figure.Wounds < 0 || figure.Wounds > def.Health || placed[def.Class] > r.Kinds[def.Class].Count {
			f.unless(false, "%s is off the map, has impossible wounds, or is one too many", r.FigureID(*figure))
		}
	}
}

func (r *Rules) checkCardsOf(s *State, f *faults) {
	var copies [mostIDs]int8
	total := int16(0)
	count := func(cards ...Card) {
		for _, card := range cards {
			if card == NoCard || card == Wrapped {
				continue
			}
			total++
			if copies[card]++; card == Unknown || copies[card] > r.Cards[card].Copies {
				f.unless(false, "there are too many of the card %s", r.Cards[card].ID)
			}
		}
	}
	for seat := range r.Seats {
		for _, pile := range s.Players[seat].piles() {
			count(pile.List()...)
		}
		count(s.Players[seat].Gift)
	}
	for _, cards := range [...][]Card{s.Offered[:], s.Dealt[:], s.Loot.List(), s.Scrolls.List(), s.Gadgets.List()} {
		count(cards...)
	}
	if total != s.CardsInGame {
		f.unless(false, "%d cards are to be found, of %d", total, s.CardsInGame)
	}
}
