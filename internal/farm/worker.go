package farm

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"github.com/lair/lair/internal/sim"
)

const batchesKept = 8

type worker struct {
	river.WorkerDefaults[order]
	farm    *Farm
	log     *slog.Logger
	batches *lru.Cache[int64, *sim.Batch]
	playing sync.Map // its keys are jobs' ids
}

// Work plays queued stretches, that many at once, until ctx ends. It then hands back those that are unfinished.
func (f *Farm) Work(ctx context.Context, jobs int, log *slog.Logger) error {
	batches, err := lru.New[int64, *sim.Batch](batchesKept)
	if err != nil {
		return err
	}
	w, workers := &worker{farm: f, log: log, batches: batches}, river.NewWorkers()
	river.AddWorker(workers, w)
	client, err := f.newClient(&river.Config{
		Queues: map[string]river.QueueConfig{f.queue(): {MaxWorkers: jobs}}, Workers: workers,
		FetchCooldown: 10 * time.Millisecond,
		JobTimeout:    -1, // one game of search can take an hour; a run notices dead workers by their silence

		CompletedJobRetentionPeriod: time.Hour, CancelledJobRetentionPeriod: time.Hour,
	})
	if err != nil {
		return err
	}
	beat := func() error {
		var playing []int64
		for id := range w.playing.Range {
			playing = append(playing, id.(int64))
		}
		return f.exec(ctx, `INSERT INTO workers (id, build, jobs, playing) VALUES ($1, $2, $3, $4)
			ON CONFLICT (id) DO UPDATE SET seen_at = now(), playing = $4`, client.ID(), f.Build, jobs, playing)
	}
	if err := errors.Join(beat(), f.sweep(ctx)); err != nil {
		return err
	}
	if err := client.Start(context.WithoutCancel(ctx)); err != nil {
		return err
	}
	log.Info("waiting for simulations", "build", f.Build, "jobs", jobs)
	keepBeating(ctx, beat, log)

	leaving, cancel := context.WithTimeout(context.WithoutCancel(ctx), leavingTimeout)
	defer cancel()
	return errors.Join(client.StopAndCancel(leaving), f.exec(leaving, `DELETE FROM workers WHERE id = $1`, client.ID()))
}

func keepBeating(ctx context.Context, beat func() error, log *slog.Logger) {
	tick := time.NewTicker(beatEvery)
	defer tick.Stop()
	for lost := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
		}
		err := beat()
		switch {
		case ctx.Err() != nil:
		case err != nil && !lost:
			log.Warn("the database does not answer; trying again", "error", err)
		case err == nil && lost:
			log.Info("the database answers again")
		}
		lost = err != nil
	}
}

// sweep removes what killed processes left behind.
func (f *Farm) sweep(ctx context.Context) error {
	return f.exec(ctx, `WITH gone AS (DELETE FROM workers WHERE seen_at < now() - interval '7 days')
		DELETE FROM runs WHERE seen_at < now() - interval '7 days'`)
}

func (w *worker) Work(ctx context.Context, job *river.Job[order]) error {
	w.playing.Store(job.ID, true)
	defer w.playing.Delete(job.ID)
	answer, err := w.play(ctx, job.Args)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return nil // the run has ended
	case ctx.Err() != nil:
		return river.JobSnooze(0) // another worker may take it at once
	case err != nil:
		return err
	}
	data, err := json.Marshal(answer)
	if err != nil {
		return err
	}
	return w.farm.exec(ctx, `INSERT INTO results (run_id, first_game, result) SELECT id, $2, $3 FROM runs WHERE id = $1
		ON CONFLICT DO NOTHING`, job.Args.Run, job.Args.First, data)
}

// play's error is one that may pass. Any other is the result's refusal.
func (w *worker) play(ctx context.Context, wanted order) (result, error) {
	batch, known := w.batches.Get(wanted.Run)
	if !known {
		var data []byte
		if err := w.farm.pool.QueryRow(ctx, `SELECT plan FROM runs WHERE id = $1`, wanted.Run).Scan(&data); err != nil {
			return result{}, err
		}
		var p plan
		refusal := json.Unmarshal(data, &p)
		if refusal == nil {
			batch, refusal = p.batch(w.farm.games)
		}
		if refusal != nil {
			return result{Refusal: refusal.Error()}, nil //nolint:nilerr // the run is told, since trying again would not help
		}
		if again, _ := w.batches.ContainsOrAdd(wanted.Run, batch); !again {
			w.log.Info("joined a run", "run", wanted.Run, "game", p.Game)
		}
	}
	started := time.Now()
	stretch, refusal := batch.PlayStretch(ctx, wanted.First, wanted.Games)
	if refusal != nil {
		return result{Refusal: refusal.Error()}, ctx.Err()
	}
	return result{Stretch: stretch, Took: time.Since(started)}, nil
}
