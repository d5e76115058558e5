package enginetest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/lair/lair/internal/engine"
)

// NewSearcher makes a search whose forks follow rules.
type NewSearcher[S, O, E comparable] func(rules engine.Rules[S, O, E]) engine.Searcher[S, O]

var errPeeks = errors.New("search's advice depends on something that its seat cannot know")

// SearchIsBlind wants the same choice, and the very same estimate, in so many pairs of positions that
// differ only in what the seat cannot know. To show that it would notice, it also wants a search
// that is let in on the secrets to be caught. guide plays the games, and skips Thorough questions on average.
func SearchIsBlind[S, O, E comparable](t *testing.T, subject Subject[S, O, E], guide engine.Bot[S, O], newSearcher NewSearcher[S, O, E], pairs int) {
	t.Helper()
	if err := compareTwins(t.Context(), subject, guide, func() engine.Searcher[S, O] { return newSearcher(subject.Rules) }, pairs); err != nil {
		t.Error(err)
	}
	cheat := func() engine.Searcher[S, O] { return newSearcher(&leaky[S, O, E]{Rules: subject.Rules}) }
	if err := compareTwins(t.Context(), subject, guide, cheat, pairs); !errors.Is(err, errPeeks) {
		t.Errorf("a search that sees everything was not caught: %v", err)
	}
}

// leaky is rules whose forks keep the true cards and the coming rolls.
type leaky[S, O, E comparable] struct {
	engine.Rules[S, O, E]
	unused engine.Rand
}

func (*leaky[S, O, E]) View(state *S, _ engine.Seat, into *S) { *into = *state }
func (*leaky[S, O, E]) Guess(*S, engine.Seat, *engine.Rand)   {}
func (l *leaky[S, O, E]) Chance(*S) *engine.Rand              { return &l.unused }

func compareTwins[S, O, E comparable](ctx context.Context, subject Subject[S, O, E], guide engine.Bot[S, O], newSearcher func() engine.Searcher[S, O], pairs int) error {
	r := &run[S, O, E]{Subject: subject, rng: engine.NewRand(engine.SeedOf(7))}
	observer := engine.Observer[S, E]{Checkpoint: func(state *S) { r.first, r.made = *state, nil }}
	for asked := 0; pairs > 0; asked++ {
		var err error
		switch {
		case asked == longestGame:
			return fmt.Errorf("%d positions were still to be given a twin", pairs)
		case r.position == nil || r.position.Result != nil:
			r.Rules.Reset(&r.first, r.rng.Split())
			r.made = nil
			if r.position, err = engine.Open(r.Rules, &r.first, observer); err != nil {
				return err
			}
		}
		seat := r.position.Offers[0].Seat
		turn := r.position.Turn(ctx, seat, &r.rng)
		if len(turn.Options) > 1 && r.rng.IntN(r.Thorough) == 0 {
			if twin := r.twinPosition(seat); twin != nil {
				if err := sameAdvice(ctx, r.position, twin, seat, newSearcher); err != nil {
					return fmt.Errorf("question %d (%s): %w", asked, turn.Prompt, err)
				}
				pairs--
			}
		}
		offer := engine.Offer[O]{Seat: seat, Option: turn.Options[guide.Choose(turn)]}
		r.made = append(r.made, offer)
		if r.position, err = r.position.Choose(offer, observer); err != nil {
			return err
		}
	}
	return nil
}

// twinPosition makes the same choices from a twin of the latest checkpoint, r.first.
// It is nil if that leads to something that seat could tell apart.
func (r *run[S, O, E]) twinPosition(seat engine.Seat) *engine.Position[S, O, E] {
	checkpoint := r.first
	r.twin(seat)(&checkpoint)
	twin, err := engine.Open(r.Rules, &checkpoint, engine.Observer[S, E]{})
	for i := 0; i < len(r.made) && err == nil; i++ {
		twin, err = twin.Choose(r.made[i], engine.Observer[S, E]{})
	}
	if err != nil || twin.Prompt != r.position.Prompt || *twin.View(seat) != *r.position.View(seat) ||
		!slices.Equal(twin.Options(seat), r.position.Options(seat)) {
		return nil
	}
	return twin
}

func sameAdvice[S, O, E comparable](ctx context.Context, a, b *engine.Position[S, O, E], seat engine.Seat, newSearcher func() engine.Searcher[S, O]) error {
	advise := func(position *engine.Position[S, O, E]) (int, float64) {
		rng := engine.NewRand(engine.SeedOf(1))
		return newSearcher().Advise(position.Turn(ctx, seat, &rng))
	}
	choice, chance := advise(a)
	if twinChoice, twinChance := advise(b); choice != twinChoice || chance != twinChance {
		return fmt.Errorf("%w: option %d at %v, or %d at %v", errPeeks, choice, chance, twinChoice, twinChance)
	}
	return nil
}
