package enginetest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/lair/lair/internal/engine"
)

// twin changes a state in every way that seat cannot know.
func (r *run[S, O, E]) twin(seat engine.Seat) func(*S) {
	return func(state *S) {
		r.Scramble(state, seat, &r.rng)
		*r.Rules.Chance(state) = r.rng.Split()
	}
}

// keepsSecrets compares the position with a twin, and plays a fork to its end.
func (r *run[S, O, E]) keepsSecrets() error {
	for seat := range r.viewers {
		twin := r.position.State
		r.twin(seat)(&twin)
		var view S
		if r.Rules.View(&twin, seat, &view); view != *r.position.View(seat) {
			return fmt.Errorf("seat %d's view shows something hidden", seat)
		}
		forks, dealer := [2]S{r.position.State, twin}, r.rng.Split()
		for i := range forks {
			same := dealer
			engine.Reimagine(r.Rules, &forks[i], seat, &same)
		}
		if forks[0] != forks[1] {
			return fmt.Errorf("seat %d's fork depends on something hidden", seat)
		}
		var again S
		if r.Rules.View(&forks[0], seat, &again); again != view {
			return fmt.Errorf("seat %d's fork moves something that it has seen", seat)
		}
		if err := r.Rules.Check(&forks[0]); err != nil {
			return fmt.Errorf("seat %d's fork: %w", seat, err)
		}
	}
	return r.forkPlays()
}

func (r *run[S, O, E]) forkPlays() error {
	seat, game := r.position.Offers[0].Seat, r.Rules.NewGame()
	var offered []O
	result, err := r.position.Fork(game, seat, &r.rng, func(_ engine.Seat, _ engine.Prompt, options []O) int {
		if offered == nil {
			offered = slices.Clone(options)
		}
		return r.rng.IntN(len(options))
	})
	switch {
	case err != nil:
		return fmt.Errorf("a fork: %w", err)
	case result == nil:
		return errors.New("a fork does not end")
	case len(r.position.Offers) > 1 && !slices.Equal(offered, r.position.Options(seat)):
		return errors.New("the options depend on something hidden")
	}
	return r.Rules.Check(game.Current())
}

// undoIsSafe checks, where undo is allowed, that the choice taught its seat
// nothing, and that undoing it restores the position.
func (r *run[S, O, E]) undoIsSafe(made engine.Offer[O]) error {
	if r.journal.CanUndo(made.Seat) != nil {
		return nil //nolint:nilerr // a barrier is always safe
	}
	view, events, err := r.aftermath(made, func(*S) {})
	twinView, twinEvents, twinErr := r.aftermath(made, r.twin(made.Seat))
	if err := errors.Join(err, twinErr); err != nil {
		return err
	}
	if view != twinView || !slices.Equal(events, twinEvents) {
		return fmt.Errorf("%s can be undone, but it shows something hidden", r.Rules.OptionID(made.Option))
	}
	after := r.journal.Match
	if err := r.journal.Undo(made.Seat, "Undone."); err != nil {
		return err
	}
	if *r.journal.Match.View(made.Seat).(*S) != *r.position.View(made.Seat) {
		return errors.New("undo does not restore the position")
	}
	if _, err := r.journal.Choose(made.Seat, r.Rules.OptionID(made.Option), "person"); err != nil {
		return err
	}
	return r.sameMatch(r.journal.Match, after)
}

// aftermath is what a seat sees of its choice, in the position as change leaves it.
func (r *run[S, O, E]) aftermath(made engine.Offer[O], change func(*S)) (view S, events []E, err error) {
	next, err := r.position.Suppose(change, made, func(to engine.Seats, event E) {
		if to.Has(made.Seat) {
			events = append(events, event)
		}
	})
	if err == nil {
		r.Rules.View(next, made.Seat, &view)
	}
	return view, events, err
}
