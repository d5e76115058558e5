// Package sim plays batches of games between bots and reports on them. It knows no game.
package sim

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/lair/lair/internal/engine"
)

// Batch is a run of games. The nth game's seed depends only on Seed and n, and every variant plays it.
type Batch struct {
	Game     *engine.Definition
	Variants []Variant
	// Vary names what the variants differ in, if anything.
	Vary  string
	Games int
	Seed  engine.Seed
	Jobs  int
	// FixedSeats keeps each bot in the seat where it is listed. Otherwise all move on by one seat a game.
	FixedSeats bool
	// CSV, if set, gets a row for each game.
	CSV io.Writer
	// Progress, if set, is told a few times a second how many seeds every variant has played.
	Progress func(games int)
}

// Variant is one way to set the games up.
type Variant struct {
	// Value is what the batch's Vary is here.
	Value   string
	Setup   engine.Setup
	Content []byte
	Ruleset engine.Ruleset
	Bots    []string
}

const progressEvery = 100 * time.Millisecond

var errStopped = errors.New("the run was stopped")

// Run plays the batch. If ctx ends first, it reports at once on the games before the first that is
// unfinished, and each job stops with its present game. If the CSV fails, there is a report and an error.
func Run(ctx context.Context, batch Batch) (*Report, error) {
	results := newCollector(&batch)
	ctx, stopJobs := context.WithCancel(ctx)
	defer stopJobs()
	jobs := make([]*job, min(batch.Jobs, batch.Games))
	for i := range jobs {
		var err error
		if jobs[i], err = newJob(ctx, &batch); err != nil {
			return nil, err
		}
	}
	queue := newQueue(batch.Games, len(jobs), func(game int, outcomes []outcome) error {
		if ctx.Err() != nil {
			return errStopped // the game may have been cut short
		}
		return results.add(game, outcomes)
	})
	for _, job := range jobs {
		go queue.serve(job.play)
	}
	batch.await(ctx, queue)
	err := queue.close()
	if err == nil || errors.Is(err, errStopped) {
		err = results.flush()
	}
	return results.report(), err
}

func (b *Batch) await(ctx context.Context, queue *queue) {
	tick := time.NewTicker(progressEvery)
	defer tick.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-queue.finished:
			return
		case <-tick.C:
			if b.Progress != nil {
				b.Progress(queue.progress())
			}
		}
	}
}

// seating is how many seats on from its place in a variant's list each bot sits.
type seating struct{ shift, seats int }

func (b *Batch) seating(variant *Variant, game int) seating {
	if b.FixedSeats {
		return seating{0, len(variant.Bots)}
	}
	return seating{game % len(variant.Bots), len(variant.Bots)}
}

func (s seating) seatOf(listed int) engine.Seat { return engine.Seat((listed + s.shift) % s.seats) }

func (s seating) listedAt(seat int) int { return (seat + s.seats - s.shift) % s.seats }

func (s seating) bySeat(listed []string) []string {
	seated := make([]string, s.seats)
	for seat := range seated {
		seated[seat] = listed[s.listedAt(seat)]
	}
	return seated
}
