package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
	"github.com/lair/lair/internal/names"
)

// bossMonsterTruths hides every room and spell, in a hand, face down or in a deck, of which no copy is in sight.
func bossMonsterTruths(t *testing.T, record *engine.Record, viewer engine.Seat) []truth {
	rules, err := bm.Load([]byte(record.Content), record.Setup)
	must(t, err)
	return truths(t, rules, record, func(states []*bm.State) truth {
		hidden := map[string]bool{}
		for _, def := range slices.Concat(rules.RoomDefs, rules.SpellDefs) {
			hidden[def.ID], hidden[def.Name] = true, true
		}
		see := func(cards ...bm.Card) {
			for _, card := range cards {
				if card != bm.NoCard {
					delete(hidden, rules.Card(card).ID)
					delete(hidden, rules.Card(card).Name)
				}
			}
		}
		seeAll := func(cards bm.Cards) { see(slices.Collect(cards.All)...) }
		for _, s := range states {
			seeAll(s.Discards)
			seeAll(s.Gone)
			seeAll(s.Used)
			see(s.Resolving)
			for _, declared := range s.Stack[:s.Depth] {
				see(declared.Card)
			}
			for seat, p := range s.Players {
				own := engine.Seat(seat) == viewer
				for _, slot := range p.Slots[:p.Length] {
					if see(append(slot.Buried[:], slot.Room)...); own {
						see(slot.FaceDown)
					}
				}
				if own {
					seeAll(p.Hand)
				} else if viewer != engine.Spectator {
					seeAll(p.ShownTo[viewer])
				}
				if own && p.Searching {
					seeAll(s.RoomDeck.Cards)
				}
			}
		}
		return truth{hidden: hidden}
	})
}

// partnersTruths hides the cards of each other player's clan, unless a copy is in play or has just been discarded.
func partnersTruths(t *testing.T, record *engine.Record, viewer engine.Seat) []truth {
	rules, err := scenarios.Load([]byte(record.Content), record.Setup)
	must(t, err)
	others := slices.DeleteFunc([]engine.Seat{0, 1}, func(seat engine.Seat) bool { return seat == viewer })
	return truths(t, rules, record, func(states []*ho.State) truth {
		hidden, last := map[string]bool{}, states[len(states)-1]
		for card, def := range rules.Cards {
			if def != nil && def.Clan != 0 && slices.ContainsFunc(others, func(seat engine.Seat) bool { return last.Players[seat].Clan == def.Clan }) {
				hidden[def.ID], hidden[rules.CardName(ho.Card(card))] = true, true
			}
		}
		for i, s := range states {
			for seat, p := range s.Players[:2] {
				seen := append(slices.Clone(p.Played.List()), p.Playing.Card)
				before := states[max(i-1, 0)].Players[seat].Discard
				for _, card := range p.Discard.List() {
					if copies(card, p.Discard.List()) > copies(card, before.List()) {
						seen = append(seen, card)
					}
				}
				for _, card := range slices.DeleteFunc(seen, func(card ho.Card) bool { return card == ho.NoCard }) {
					delete(hidden, rules.Cards[card].ID)
					delete(hidden, rules.CardName(card))
				}
			}
		}
		return truth{hidden: hidden, checkView: func(view json.RawMessage) error { return checkDecks(rules, last, viewer, view) }}
	})
}

func copies(card ho.Card, among []ho.Card) int {
	return len(slices.DeleteFunc(slices.Clone(among), func(other ho.Card) bool { return other != card }))
}

// checkDecks wants each deck sorted, with any hidden hand among its cards: a list without them would give the hand away.
func checkDecks(rules *ho.Rules, state *ho.State, viewer engine.Seat, view json.RawMessage) error {
	var shown struct {
		Players []struct{ Deck struct{ Cards []string } }
	}
	if err := json.Unmarshal(view, &shown); err != nil {
		return err
	}
	for seat, p := range state.Players[:2] {
		unordered := slices.Clone(p.Deck.Shuffled())
		if engine.Seat(seat) != viewer {
			unordered = append(unordered, p.Hand.List()...)
		}
		slices.Sort(unordered)
		deck := slices.Concat(p.Deck.List()[:p.Deck.Top], unordered, p.Deck.List()[p.Deck.Size-p.Deck.Bottom:])
		if want := names.Of(deck, func(card ho.Card) string { return rules.Cards[card].ID }); !slices.Equal(shown.Players[seat].Deck.Cards, want) {
			return fmt.Errorf("the deck of seat %d is %v, not %v", seat, shown.Players[seat].Deck.Cards, want)
		}
	}
	return nil
}
