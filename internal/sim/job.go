package sim

import (
	"context"
	"slices"

	"github.com/lair/lair/internal/engine"
)

// outcome is one game of one variant.
type outcome struct {
	engine.Played
	cast  []string // by role
	tally []int
	err   error
	// choices is kept only for a game that failed.
	choices []int
}

// job plays games on one goroutine.
type job struct {
	ctx   context.Context
	batch *Batch
	// By variant:
	roles      [][]engine.Role
	simulators [][engine.MaxSeats]engine.Simulator // for each shift of the seats, made when first needed
}

func newJob(ctx context.Context, batch *Batch) (*job, error) {
	j := &job{ctx: ctx, batch: batch, simulators: make([][engine.MaxSeats]engine.Simulator, len(batch.Variants))}
	for v, variant := range batch.Variants {
		var err error
		if j.simulators[v][0], err = variant.Ruleset.Simulator(variant.Bots); err != nil {
			return nil, err
		}
		j.roles = append(j.roles, engine.RolesOf(variant.Ruleset))
	}
	return j, nil
}

func (j *job) play(game int, outcomes []outcome) []outcome {
	if outcomes == nil {
		outcomes = make([]outcome, len(j.batch.Variants))
	}
	for v := range outcomes {
		j.playVariant(v, game, &outcomes[v])
	}
	return outcomes
}

func (j *job) playVariant(v, game int, out *outcome) {
	variant := &j.batch.Variants[v]
	*out = outcome{cast: out.cast[:0], tally: out.tally[:0]}
	seating := j.batch.seating(variant, game)
	if alike(variant.Bots) {
		seating.shift = 0
	}
	kept := &j.simulators[v][seating.shift]
	if *kept == nil {
		if *kept, out.err = variant.Ruleset.Simulator(seating.bySeat(variant.Bots)); out.err != nil {
			return
		}
	}
	simulator := *kept
	simulator.StopWith(j.ctx)
	out.Played, out.err = simulator.Play(j.batch.Seed.Derive(uint64(game)))
	out.tally = append(out.tally, simulator.Tally()...)
	clear(simulator.Tally())
	if out.err != nil {
		choices := simulator.Choices()
		out.choices = slices.Clone(choices[:min(len(choices), longestRecord)])
		*kept = nil // a panic may have left it or its bots in any state
		return
	}
	for _, role := range j.roles[v] {
		out.cast = append(out.cast, simulator.Cast(role))
	}
}

func alike(bots []string) bool {
	return !slices.ContainsFunc(bots, func(bot string) bool { return bot != bots[0] })
}
