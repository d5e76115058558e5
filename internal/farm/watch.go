package farm

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"github.com/lair/lair/internal/names"
)

// mostLosses stops a stretch that kills its workers from killing them all.
const mostLosses = 8

// watch counts the live workers, and marks for another job each stretch whose worker has died. River rescues
// such jobs only after a fixed time, which would have to be longer than the longest game.
func (r *run) watch(ctx context.Context) error {
	renewed, err := r.pool.Exec(ctx, `UPDATE runs SET seen_at = now() WHERE id = $1`, r.id)
	if err != nil {
		return err
	} else if renewed.RowsAffected() == 0 {
		return hopeless{errors.New("the run has been removed from the database; start it again")}
	}
	jobs, err := r.openJobs(ctx)
	if err != nil {
		return err
	}
	// In this order, a running job's worker is listed, and a finished job's result is in.
	live, err := r.countWorkers(ctx)
	if err != nil {
		return err
	}
	if err := r.collect(ctx); err != nil {
		return err
	}
	for _, s := range r.stretches {
		job := jobs[s.job]
		if s.result != nil || s.job == 0 || isUnderWay(job, live) {
			continue
		}
		if _, err := r.client.JobCancel(ctx, s.job); err != nil && !errors.Is(err, river.ErrNotFound) {
			return err
		}
		if s.job, s.losses = 0, s.losses+1; s.losses == mostLosses {
			return hopeless{fmt.Errorf("workers failed %d times on games %d to %d%s", mostLosses, s.First+1, s.First+s.Games, lastError(job))}
		}
	}
	return nil
}

func (r *run) openJobs(ctx context.Context) (map[int64]*rivertype.JobRow, error) {
	var ids []int64
	for _, s := range r.stretches {
		if s.result == nil && s.job != 0 {
			ids = append(ids, s.job)
		}
	}
	jobs := map[int64]*rivertype.JobRow{}
	for page := range slices.Chunk(ids, 1000) {
		listed, err := r.client.JobList(ctx, river.NewJobListParams().IDs(page...).First(len(page)))
		if err != nil {
			return nil, err
		}
		for _, job := range listed.Jobs {
			jobs[job.ID] = job
		}
	}
	return jobs, nil
}

func isUnderWay(job *rivertype.JobRow, live []string) bool {
	if job == nil || job.FinalizedAt != nil {
		return false
	}
	return job.State != rivertype.JobStateRunning || slices.Contains(live, job.AttemptedBy[len(job.AttemptedBy)-1])
}

func lastError(job *rivertype.JobRow) string {
	if job == nil || len(job.Errors) == 0 {
		return "; see whether they ran out of memory"
	}
	return ": " + job.Errors[len(job.Errors)-1].Error
}

// countWorkers gives the ids of the live workers of this build, and tells of any change in their number.
func (r *run) countWorkers(ctx context.Context) (live []string, err error) {
	rows, _ := r.pool.Query(ctx, `SELECT id, build, jobs FROM workers WHERE seen_at > now() - $1::interval ORDER BY id`, silence) // rows keeps the error
	var id, build, stranger string
	var jobs, total int
	if _, err := pgx.ForEachRow(rows, []any{&id, &build, &jobs}, func() error {
		if build == r.Build {
			live, total = append(live, id), total+jobs
		} else {
			stranger = build
		}
		return nil
	}); err != nil {
		return nil, err
	}
	state := fmt.Sprintf("Playing on %s, %s at once.", names.Count(len(live), "worker"), names.Count(total, "game"))
	if r.jobs = total; len(live) == 0 {
		state = "Waiting for a worker; start one with lair worker and the same --db."
	}
	if stranger != "" {
		state += fmt.Sprintf(" Workers of the build %s are left out, since this is %s.", stranger, r.Build)
	}
	r.say(state)
	return live, nil
}
