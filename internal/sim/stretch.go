package sim

import (
	"context"
	"errors"
	"fmt"

	"github.com/lair/lair/internal/engine"
)

// Stretch is some consecutive games of a batch, in a form that can be sent between machines.
type Stretch struct {
	First int
	// Games holds each game's outcome in each variant.
	Games [][]StretchOutcome
	// Tallies is the games' coverage added up, by variant.
	Tallies [][]int
}

// StretchOutcome is one game of one variant.
type StretchOutcome struct {
	engine.Played
	Cast []string
	// Fault and Choices are set only for a game that failed.
	Fault   string
	Choices []int
}

// PlayStretch plays some of the batch's games on the calling goroutine.
func (b *Batch) PlayStretch(ctx context.Context, first, games int) (*Stretch, error) {
	job, err := newJob(ctx, b)
	if err != nil {
		return nil, err
	}
	stretch := &Stretch{First: first}
	for _, variant := range b.Variants {
		stretch.Tallies = append(stretch.Tallies, make([]int, len(variant.Ruleset.Coverage())))
	}
	failures := make([]int, len(b.Variants))
	for game := first; game < first+games; game++ {
		outcomes := job.play(game, nil)
		if ctx.Err() != nil {
			return nil, ctx.Err() // the game may have been cut short
		}
		sent := make([]StretchOutcome, len(outcomes))
		for v, out := range outcomes {
			sent[v] = StretchOutcome{Played: out.Played, Cast: out.cast}
			addTally(stretch.Tallies[v], out.tally)
			if out.err == nil {
				continue
			}
			if sent[v].Fault = out.err.Error(); failures[v] < mostFailures {
				sent[v].Choices = out.choices
			}
			failures[v]++
		}
		stretch.Games = append(stretch.Games, sent)
	}
	return stretch, nil
}

// Gather is Run for games that are played elsewhere. next gives the stretches in order.
func Gather(ctx context.Context, batch Batch, next func(context.Context) (*Stretch, error)) (*Report, error) {
	results := newCollector(&batch)
	for games := 0; games < batch.Games; {
		stretch, err := next(ctx)
		if ctx.Err() != nil {
			break
		}
		if err == nil {
			err = results.addStretch(games, stretch)
		}
		if err != nil && games == 0 {
			return nil, err
		} else if err != nil {
			return results.report(), errors.Join(err, results.flush())
		}
		if games += len(stretch.Games); batch.Progress != nil {
			batch.Progress(games)
		}
	}
	return results.report(), results.flush()
}

func (r *collector) addStretch(first int, stretch *Stretch) error {
	if !r.fits(first, stretch) {
		return fmt.Errorf("the results from game %d on do not fit this run; give every worker the same build of Lair", first+1)
	}
	for v, t := range r.totals {
		addTally(t.tally, stretch.Tallies[v])
	}
	outcomes := make([]outcome, len(r.totals))
	for i, sent := range stretch.Games {
		for v, out := range sent {
			if outcomes[v] = (outcome{Played: out.Played, cast: out.Cast, choices: out.Choices}); out.Fault != "" {
				outcomes[v].err = errors.New(out.Fault)
			}
		}
		if err := r.add(first+i, outcomes); err != nil {
			return err
		}
	}
	return nil
}

func (r *collector) fits(first int, stretch *Stretch) bool {
	if stretch.First != first || len(stretch.Games) == 0 || len(stretch.Tallies) != len(r.totals) {
		return false
	}
	for v, t := range r.totals {
		if len(stretch.Tallies[v]) != len(t.tally) {
			return false
		}
		for _, sent := range stretch.Games {
			if len(sent) != len(r.totals) || sent[v].Fault == "" && len(sent[v].Cast) != len(t.roles) {
				return false
			}
		}
	}
	return true
}
