package farm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"github.com/lair/lair/internal/sim"
)

const (
	// A stretch is sized to take about stretchTime: long beside the queue's cost, and little to lose.
	stretchTime    = 500 * time.Millisecond
	longestStretch = 5000 // games of all variants
	// Each of the workers' jobs has queuedPerJob stretches waiting or in play. Beyond one that is slow,
	// aheadPerJob may wait to be collected, which bounds the memory.
	queuedPerJob = 3
	aheadPerJob  = 16
	pollEvery    = 25 * time.Millisecond
)

// run is one batch while workers play it.
type run struct {
	*Farm
	id     int64
	batch  *sim.Batch
	client *river.Client[pgx.Tx]
	tell   func(string)
	told   string

	stretches []*stretch // queued and not yet collected, in order
	queued    int        // games
	size      int        // of the next stretch
	jobs      int        // of all live workers
	watched   time.Time
}

type stretch struct {
	order
	job      int64 // River's id, or 0 while it needs a job
	absences int   // watches in a row at which no worker was playing its running job
	losses   int
	result   *result
}

// Run is sim.Run on the farm's workers. It waits for workers and for a lost database, and tells of both.
func (f *Farm) Run(ctx context.Context, batch sim.Batch, tell func(string)) (*sim.Report, error) {
	// Workers remember plans by id, so an id must not come again in a database that is made anew.
	r := &run{Farm: f, id: rand.Int64(), batch: &batch, tell: tell, size: 1}
	var err error
	if r.client, err = f.newClient(&river.Config{}); err != nil {
		return nil, err
	}
	data, err := json.Marshal(planOf(&batch))
	if err != nil {
		return nil, err
	}
	if err := f.exec(ctx, `INSERT INTO runs (id, plan) VALUES ($1, $2)`, r.id, data); err != nil {
		return nil, fmt.Errorf("the run cannot be queued: %w", err)
	}
	defer r.withdraw(ctx)
	return sim.Gather(ctx, batch, r.next)
}

// withdraw is done as well as it can be: workers sweep up the rest, and the report stands either way.
func (r *run) withdraw(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), leavingTimeout)
	defer cancel()
	_ = r.exec(ctx, `DELETE FROM runs WHERE id = $1`, r.id)
	for _, s := range r.stretches {
		if s.result == nil && s.job != 0 {
			_, _ = r.client.JobCancel(ctx, s.job)
		}
	}
}

// hopeless is a fault that waiting will not mend.
type hopeless struct{ error }

func (r *run) next(ctx context.Context) (*sim.Stretch, error) {
	for first := true; len(r.stretches) == 0 || r.stretches[0].result == nil; first = false {
		if !first {
			select {
			case <-ctx.Done():
				return nil, ctx.Err()
			case <-time.After(pollEvery):
			}
		}
		if err := r.advance(ctx); errors.As(err, new(hopeless)) {
			return nil, err
		} else if err != nil && ctx.Err() == nil {
			r.say("The database does not answer; the run goes on when it does.")
		}
	}
	done := r.stretches[0].result
	r.stretches = r.stretches[1:]
	if done.Stretch == nil {
		return nil, fmt.Errorf("a worker cannot play this run: %s", done.Refusal)
	}
	return done.Stretch, nil
}

// say tells of a new state of affairs, once.
func (r *run) say(state string) {
	if state != r.told {
		r.told = state
		r.tell(state)
	}
}

func (r *run) advance(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	if time.Since(r.watched) >= beatEvery {
		if err := r.watch(ctx); err != nil {
			return err
		}
		r.watched = time.Now()
	}
	if err := r.collect(ctx); err != nil {
		return err
	}
	r.cut()
	return r.enqueue(ctx)
}

// collect takes the results that have arrived. If they are lost on the way, watch has them played again.
func (r *run) collect(ctx context.Context) error {
	rows, _ := r.pool.Query(ctx, `DELETE FROM results WHERE run_id = $1 RETURNING first_game, result`, r.id) // rows keeps the error
	var first int
	var data []byte
	_, err := pgx.ForEachRow(rows, []any{&first, &data}, func() error {
		for _, s := range r.stretches {
			if s.First != first || s.result != nil {
				continue
			}
			s.result = new(result)
			if err := json.Unmarshal(data, s.result); err != nil {
				return hopeless{fmt.Errorf("a worker's result cannot be read: %w; give every worker the same build of Lair", err)}
			}
			fitting := int(int64(s.Games) * int64(stretchTime) / int64(max(s.result.Took, time.Millisecond)))
			r.size = max(1, min(fitting, 8*s.Games, longestStretch/len(r.batch.Variants)))
		}
		return nil
	})
	return err
}

// cut adds stretches until every worker has enough to do.
func (r *run) cut() {
	jobs, open := max(r.jobs, 1), 0
	for _, s := range r.stretches {
		if s.result == nil {
			open++
		}
	}
	for ; r.queued < r.batch.Games && open < queuedPerJob*jobs && len(r.stretches) < aheadPerJob*jobs; open++ {
		left := r.batch.Games - r.queued
		games := min(r.size, (left+jobs-1)/jobs) // the last are short, so that all finish together
		r.stretches = append(r.stretches, &stretch{order: order{r.id, r.queued, games}})
		r.queued += games
	}
}

func (r *run) enqueue(ctx context.Context) error {
	var waiting []*stretch
	var jobs []river.InsertManyParams
	for _, s := range r.stretches {
		if s.job != 0 || s.result != nil {
			continue
		}
		options := &river.InsertOpts{Queue: r.queue(), MaxAttempts: 1, Priority: 2} // watch is what tries again
		if s.losses > 0 {
			options.Priority = 1 // later results wait for it
		}
		waiting, jobs = append(waiting, s), append(jobs, river.InsertManyParams{Args: s.order, InsertOpts: options})
	}
	if len(jobs) == 0 {
		return nil
	}
	inserted, err := r.client.InsertMany(ctx, jobs)
	for i, row := range inserted {
		waiting[i].job = row.Job.ID
	}
	return err
}
