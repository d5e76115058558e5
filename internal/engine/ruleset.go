package engine

import (
	"bytes"
	"encoding/json"
	"fmt"
	"sync"

	"github.com/lair/lair/internal/engine/codec"
)

// Ruleset is Rules with the game's types erased, for tables and simulation.
// A view is always a pointer to the game's state type.
type Ruleset interface {
	// Rules is the typed value, for a game's own pages.
	Rules() any
	// FirstCheckpoint is the snapshot that every game with this seed starts from.
	FirstCheckpoint(seed Seed) (json.RawMessage, error)
	// Restore plays from a snapshot to its first question.
	Restore(snapshot json.RawMessage) (Match, Outcome, error)
	Simulator(bots []string) (Simulator, error)
	Coverage() []string

	SameEvent(a, b json.RawMessage) bool
	SameSnapshot(a, b json.RawMessage) bool
	Describe(event json.RawMessage, seat Seat, view any, names []string) (Line, error)
	Summary(seat Seat, view any, names []string) string
	PublishView(view any) (json.RawMessage, error)
	PublishEvent(event json.RawMessage) (json.RawMessage, error)
	// Schemas describes the JSON of a view, an event and an option, by those names.
	Schemas() map[string]codec.Schema
}

// Bots makes a game's bots by name.
type Bots[S any, O comparable] map[string]func() Bot[S, O]

// Erase makes a Ruleset.
func Erase[S any, O, E comparable](rules Rules[S, O, E], players int, bots Bots[S, O]) Ruleset {
	return EraseWithLot(rules, players, bots, Lot[O]{})
}

// EraseWithLot makes a Ruleset whose simulations answer one prompt by lot.
func EraseWithLot[S any, O, E comparable](rules Rules[S, O, E], players int, bots Bots[S, O], lot Lot[O]) Ruleset {
	spares := sync.OnceValue(func() *spares[S, O, E] { return sparesFor(rules) })
	return &ruleset[S, O, E]{rules: rules, players: players, bots: bots, lot: lot, spares: spares}
}

type ruleset[S any, O, E comparable] struct {
	rules   Rules[S, O, E]
	players int
	bots    Bots[S, O]
	lot     Lot[O]
	views   sync.Pool
	spares  func() *spares[S, O, E]
}

func (r *ruleset[S, O, E]) Rules() any         { return r.rules }
func (r *ruleset[S, O, E]) Coverage() []string { return r.rules.Coverage() }

func (r *ruleset[S, O, E]) FirstCheckpoint(seed Seed) (json.RawMessage, error) {
	var state S
	r.rules.Reset(&state, NewRand(seed))
	return r.rules.Codec().Encode(&state)
}

func (r *ruleset[S, O, E]) Restore(snapshot json.RawMessage) (Match, Outcome, error) {
	var state S
	if err := r.rules.Codec().Decode(snapshot, &state); err != nil {
		return nil, Outcome{}, err
	}
	var broken error
	if _, fault := unwind(func() { broken = r.rules.Check(&state) }); fault != nil {
		return nil, Outcome{}, fault
	} else if broken != nil {
		return nil, Outcome{}, broken
	}
	return r.observe(&state, &state, func(observer Observer[S, E]) (*Position[S, O, E], error) {
		return open(r.rules, r.spares(), &state, observer)
	})
}

func (r *ruleset[S, O, E]) Simulator(names []string) (Simulator, error) {
	if len(names) != r.players {
		return nil, fmt.Errorf("%d bots cannot fill %d seats", len(names), r.players)
	}
	bots := make([]Bot[S, O], len(names))
	for seat, name := range names {
		var err error
		if bots[seat], err = r.bots.named(name); err != nil {
			return nil, err
		}
	}
	return newSimulator(r.rules, bots, r.lot), nil
}

func (r *ruleset[S, O, E]) SameEvent(a, b json.RawMessage) bool {
	return same[E](r.rules.Codec(), a, b)
}

func (r *ruleset[S, O, E]) SameSnapshot(a, b json.RawMessage) bool {
	return same[S](r.rules.Codec(), a, b)
}

// same compares a stored value with a fresh one, however the stored one is laid out.
func same[T any](c *codec.Codec, stored, fresh json.RawMessage) bool {
	if bytes.Equal(stored, fresh) {
		return true
	}
	var value T
	if c.Decode(stored, &value) != nil {
		return false
	}
	rewritten, err := c.Encode(&value)
	return err == nil && bytes.Equal(rewritten, fresh)
}

func (r *ruleset[S, O, E]) Describe(raw json.RawMessage, seat Seat, view any, names []string) (line Line, err error) {
	var event E
	if err = r.rules.Codec().Decode(raw, &event); err != nil {
		return line, err
	}
	_, err = unwind(func() { line = r.rules.Describe(Reader[S]{seat, view.(*S), names}, event) })
	return line, err
}

func (r *ruleset[S, O, E]) Summary(seat Seat, view any, names []string) string {
	return r.rules.Summary(Reader[S]{seat, view.(*S), names})
}

func (r *ruleset[S, O, E]) PublishEvent(stored json.RawMessage) (json.RawMessage, error) {
	var event E
	if err := r.rules.Codec().Decode(stored, &event); err != nil {
		return nil, err
	}
	return r.rules.Codec().Publish(&event)
}

func (r *ruleset[S, O, E]) PublishView(view any) (json.RawMessage, error) {
	return r.rules.Codec().Publish(view)
}

func (r *ruleset[S, O, E]) Schemas() map[string]codec.Schema {
	c := r.rules.Codec()
	return map[string]codec.Schema{"view": c.Schema(new(S)), "event": c.Schema(new(E)), "option": c.Schema(new(O))}
}
