package bossmonster

import (
	"slices"
	"testing"

	"github.com/lair/lair/internal/engine"
)

// everyAction lists what a seat may cast or use, with no shortcut.
func (g *Game) everyAction(seat Seat) []Option {
	p := &g.Players[seat]
	return slices.Clone(g.Listed(func() {
		last := NoCard
		for card := range p.Hand.All {
			if first := g.cards[card].first; first != last && g.castable[g.phase()].Has(card) && g.meetsNeeds(seat, card) {
				last = first
				g.offerTargets(seat, card, Option{Verb: Cast, Card: card})
			}
		}
		for i := range p.Length {
			if slot := &p.Slots[i]; g.activated.Has(slot.Room) && g.usable(p, slot) && g.meetsNeeds(seat, slot.Room) {
				g.offerTargets(seat, slot.Room, Option{Verb: Use, Card: slot.Room, Slot: i + 1})
			}
		}
	}))
}

func TestShortcutsMissNoActionWhateverTheCards(t *testing.T) {
	ruledOut := 0
	for seed := range uint64(40) {
		rng := engine.NewRand(engine.SeedOf(seed))
		rules := InventedRules(seed, 4)
		game, scratch, patience := &Game{Rules: rules}, &Game{Rules: rules}, 0
		check := func(seat Seat) {
			scratch.State = game.State
			all, now := scratch.everyAction(seat), scratch.momentOf(seat)
			if listed := scratch.Listed(func() { scratch.offerActions(seat, now) }); !slices.Equal(listed, all) && game.Depth < maxStack && game.Plays < maxPlays {
				t.Fatalf("seed %d: seat %d is offered %v, not %v", seed, seat, listed, all)
			}
			if game.stockHolds() && !game.stock.seats[seat].has(now) || !scratch.mightRespond(seat, now) {
				if ruledOut++; len(all) > 0 {
					t.Fatalf("seed %d: seat %d would be skipped with %v", seed, seat, all)
				}
			}
		}
		for range 5 {
			rules.Reset(&game.State, rng.Split())
			patience = 200
			_, err := engine.Playout(game, func(_ Seat, _ engine.Prompt, options []Option) int {
				if patience--; patience < 0 {
					return engine.Halt
				}
				return rng.IntN(len(options))
			}, func(_ engine.Seats, event Event) {
				if spoils[event.Kind] == 0 { // the stock is trusted just after these
					for _, seat := range game.InOrder() {
						check(seat)
					}
				}
			})
			if err != nil || t.Failed() {
				t.Fatal(err)
			}
		}
	}
	if ruledOut < 1000 {
		t.Errorf("only %d windows were ruled out", ruledOut)
	}
}

func TestKeepDistinctFindsTheLowestCopies(t *testing.T) {
	box, rng := rulesFor(t, 2).Box, engine.NewRand(engine.SeedOf(1))
	for size := range 100 {
		var cards, want Cards
		for range size {
			cards.Add(box.filters[AnyCard].Pick(&rng))
		}
		last := NoCard
		for card := range cards.All {
			if first := box.cards[card].first; first != last {
				last = first
				want.Add(card)
			}
		}
		if box.keepDistinct(&cards, &cards); cards != want {
			t.Fatalf("got %x, want %x", cards, want)
		}
	}
}
