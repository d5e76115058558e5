package farm

import (
	"time"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/sim"
)

// plan is what a worker must know of a batch. It holds the content, so workers need no pack files.
type plan struct {
	Game       string
	Seed       engine.Seed
	FixedSeats bool
	Variants   []sim.Variant // without their rulesets
}

func planOf(batch *sim.Batch) plan {
	p := plan{Game: batch.Game.ID, Seed: batch.Seed, FixedSeats: batch.FixedSeats}
	for _, variant := range batch.Variants {
		variant.Ruleset = nil
		p.Variants = append(p.Variants, variant)
	}
	return p
}

func (p plan) batch(catalogue games.Catalogue) (*sim.Batch, error) {
	batch := &sim.Batch{Seed: p.Seed, FixedSeats: p.FixedSeats}
	for _, variant := range p.Variants {
		game, ruleset, err := catalogue.Bind(engine.Header{Game: p.Game, Setup: variant.Setup}, variant.Content)
		if err != nil {
			return nil, err
		}
		variant.Ruleset = ruleset
		batch.Game, batch.Variants = &game.Definition, append(batch.Variants, variant)
	}
	return batch, nil
}

// order is a River job: one stretch of a run.
type order struct {
	Run   int64 `json:"run"`
	First int   `json:"first"`
	Games int   `json:"games"`
}

func (order) Kind() string { return "stretch" }

// result is a worker's answer to an order.
type result struct {
	Stretch *sim.Stretch
	Took    time.Duration
	// Refusal says why there is no stretch.
	Refusal string
}
