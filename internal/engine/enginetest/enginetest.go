// Package enginetest is the suite that every game, scenario, option and player
// count passes under seeded random play.
package enginetest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/lair/lair/internal/engine"
)

// Subject is one setup of a game.
type Subject[S, O, E comparable] struct {
	Rules   engine.Rules[S, O, E]
	Players int
	// Scramble rearranges what seat cannot know. It must not use View or Guess,
	// since it is what they are tested against.
	Scramble func(state *S, seat engine.Seat, rng *engine.Rand)
	// Thorough is how many questions apart the costly checks are. 1 is all.
	Thorough int
}

const longestGame = 100_000 // questions

// Run checks one random game for each seed.
func Run[S, O, E comparable](t *testing.T, subject Subject[S, O, E], seeds ...uint64) {
	t.Helper()
	for _, seed := range seeds {
		if err := Check(subject, seed); err != nil {
			var fault *engine.Fault
			if errors.As(err, &fault) {
				t.Logf("%s", fault.Stack)
			}
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

// Check plays one random game and reports the first promise that it breaks.
func Check[S, O, E comparable](subject Subject[S, O, E], seed uint64) error {
	r := &run[S, O, E]{Subject: subject, seed: engine.SeedOf(seed), rng: engine.NewRand(engine.SeedOf(seed).Derive(7))}
	r.ruleset = engine.Erase(subject.Rules, subject.Players, nil)
	r.journal = &engine.Journal{Ruleset: r.ruleset}
	for seat := range subject.Players {
		r.names = append(r.names, fmt.Sprint("Player ", seat+1))
	}
	r.Rules.Reset(&r.first, engine.NewRand(r.seed))
	var err error
	if r.position, err = engine.Open(r.Rules, &r.first, engine.Observer[S, E]{}); err != nil {
		return err
	}
	if _, err = r.journal.Begin(r.seed); err != nil {
		return err
	}
	for asked := 0; r.position.Result == nil; asked++ {
		if asked == longestGame {
			return errors.New("the game does not end")
		}
		if err := r.question(); err != nil {
			return fmt.Errorf("question %d (%s): %w", asked, r.position.Prompt, err)
		}
	}
	return errors.Join(r.Rules.Check(&r.position.State), r.driversAgree(), r.recordVerifies(), r.logReads())
}

type run[S, O, E comparable] struct {
	Subject[S, O, E]
	ruleset  engine.Ruleset
	names    []string
	seed     engine.Seed
	rng      engine.Rand
	first    S
	position *engine.Position[S, O, E]
	journal  *engine.Journal
	made     []engine.Offer[O] // the choices that were not forced
}

// viewers is the spectator and every seat.
func (r *run[S, O, E]) viewers(yield func(engine.Seat) bool) {
	for seat := engine.Spectator; int(seat) < r.Players && yield(seat); seat++ { //nolint:revive // yield is the work
	}
}

func (r *run[S, O, E]) question() error {
	before := r.position
	if len(before.Offers) == 0 {
		return errors.New("it has no answer")
	}
	if err := r.Rules.Check(&before.State); err != nil {
		return err
	}
	// The first seat answers a shared decision, as in simulation.
	seat := before.Offers[0].Seat
	options := before.Options(seat)
	offer := engine.Offer[O]{Seat: seat, Option: options[r.rng.IntN(len(options))]}
	odds := r.Thorough
	if len(before.Offers) == 1 {
		odds *= 4 // lone passes are most questions, and much alike
	}
	thorough := r.rng.IntN(odds) == 0
	if thorough {
		if err := errors.Join(r.wordsWell(seat), r.savesAndLoads(), r.keepsSecrets()); err != nil {
			return err
		}
	}
	if len(before.Offers) > 1 {
		r.made = append(r.made, offer)
	}
	var told engine.Seats
	next, err := before.Choose(offer, engine.Observer[S, E]{Event: func(_ *S, to engine.Seats, _ E) { told |= to }})
	if err != nil {
		return err
	}
	for viewer := range r.viewers {
		if viewer != seat && !told.Has(viewer) && *before.View(viewer) != *next.View(viewer) {
			return fmt.Errorf("%s changed seat %d's view with no event", r.Rules.OptionID(offer.Option), viewer)
		}
	}
	if _, err := r.journal.Choose(seat, r.Rules.OptionID(offer.Option), "person"); err != nil {
		return err
	}
	if thorough {
		if err := r.undoIsSafe(offer); err != nil {
			return err
		}
	}
	r.position = next
	return nil
}

func (r *run[S, O, E]) wordsWell(seat engine.Seat) error {
	question, err := r.journal.Match.Question(seat, r.names)
	if err != nil {
		return err
	}
	if r.position.Window { // Match.Urgency would hide a panic
		r.Rules.Weigh(r.position.View(seat), seat, r.position.Prompt, r.position.Options(seat))
	}
	if question.Prompt == "" || r.ruleset.Summary(seat, r.position.View(seat), r.names) == "" {
		return errors.New("it has no prompt or no summary")
	}
	ids := map[string]bool{}
	for _, option := range question.Options {
		if ids[option.ID] || option.Label == "" || len(option.Things) > 3 {
			return fmt.Errorf("%s is offered twice, has no label, or refers to too much", option.ID)
		}
		ids[option.ID] = true
	}
	return nil
}

// savesAndLoads loads the game from its last round's snapshot, and from one taken now.
func (r *run[S, O, E]) savesAndLoads() error {
	loaded := r.journal
	for range 2 {
		entries := slices.Clone(loaded.Entries())
		var err error
		if loaded, err = engine.Resume(r.ruleset, entries); err != nil {
			return err
		}
		if len(loaded.Entries()) != len(entries) {
			return errors.New("its own record does not replay")
		}
		if err := errors.Join(r.sameMatch(loaded.Match, r.journal.Match), loaded.Checkpoint()); err != nil {
			return fmt.Errorf("after loading: %w", err)
		}
	}
	return nil
}

func (r *run[S, O, E]) sameMatch(a, b engine.Match) error {
	first, errA := a.Snapshot()
	second, errB := b.Snapshot()
	if err := errors.Join(errA, errB); err != nil {
		return err
	}
	if first.Since != second.Since || !bytes.Equal(first.State, second.State) {
		return errors.New("the checkpoint differs")
	}
	for seat := range r.viewers {
		_, mine := a.Options(seat)
		_, theirs := b.Options(seat)
		if *a.View(seat).(*S) != *b.View(seat).(*S) || !slices.Equal(mine, theirs) {
			return fmt.Errorf("seat %d's view or options differ", seat)
		}
	}
	return nil
}

func (r *run[S, O, E]) driversAgree() error {
	game, left := r.Rules.NewGame(), r.made
	*game.Current() = r.first
	result, err := engine.Playout(game, func(seat engine.Seat, _ engine.Prompt, options []O) int {
		if len(left) == 0 || left[0].Seat != seat {
			return engine.Halt
		}
		index := slices.Index(options, left[0].Option)
		left = left[1:]
		return index
	}, nil)
	if err != nil {
		return err
	}
	if result == nil || *result != *r.position.Result || *game.Current() != r.position.State {
		return errors.New("the direct driver plays the same choices differently")
	}
	return nil
}

func (r *run[S, O, E]) recordVerifies() error {
	saved, err := json.Marshal(engine.Record{
		Header: engine.Header{Seed: r.seed}, Entries: r.journal.Entries(), Result: r.journal.Match.Result(),
	})
	if err != nil {
		return err
	}
	var record engine.Record
	if err := json.Unmarshal(saved, &record); err != nil {
		return err
	}
	return engine.Verify(context.Background(), r.ruleset, &record)
}

func (r *run[S, O, E]) logReads() error {
	seat := engine.Seat(r.rng.IntN(r.Players+1) - 1)
	view := r.journal.Match.View(seat)
	for _, entry := range r.journal.Entries() {
		for _, logged := range entry.Events {
			if _, err := r.ruleset.Describe(logged.Event, seat, view, r.names); err != nil {
				return fmt.Errorf("the event %s: %w", logged.Event, err)
			}
		}
	}
	return nil
}
