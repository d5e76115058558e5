package farm

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"github.com/lair/lair/internal/names"
)

const (
	// mostAbsences leaves a worker time to say that it has begun a job.
	mostAbsences = 3
	// mostLosses stops a stretch that kills its workers from killing them all.
	mostLosses = 8
)

// watch counts the live workers, and marks for another job each stretch that none is playing, as when one
// was killed or lost its connection. River rescues such jobs only after a fixed time, which must outlast any game.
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
	playing, err := r.countWorkers(ctx)
	if err != nil {
		return err
	}
	if err := r.collect(ctx); err != nil { // after the list, so that a finished job's result is in
		return err
	}
	for _, s := range r.stretches {
		job := jobs[s.job]
		if s.result != nil || s.job == 0 || s.isUnderWay(job, playing) {
			continue
		}
		if _, err := r.client.JobCancel(ctx, s.job); err != nil && !errors.Is(err, river.ErrNotFound) {
			return err
		}
		if s.job, s.absences, s.losses = 0, 0, s.losses+1; s.losses == mostLosses {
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

func (s *stretch) isUnderWay(job *rivertype.JobRow, playing []int64) bool {
	if job == nil || job.FinalizedAt != nil {
		return false
	}
	if s.absences++; job.State != rivertype.JobStateRunning || slices.Contains(playing, job.ID) {
		s.absences = 0
	}
	return s.absences < mostAbsences
}

func lastError(job *rivertype.JobRow) string {
	if job == nil || len(job.Errors) == 0 {
		return "; see whether they ran out of memory"
	}
	return ": " + job.Errors[len(job.Errors)-1].Error
}

// countWorkers tells of any change in the number of live workers of this build, and gives the jobs that they are playing.
func (r *run) countWorkers(ctx context.Context) (playing []int64, err error) {
	var workers int
	var stranger string
	err = r.pool.QueryRow(ctx, `WITH live AS (SELECT * FROM workers WHERE seen_at > now() - $1::interval)
		SELECT count(*), coalesce(sum(jobs), 0), array(SELECT unnest(playing) FROM live), (SELECT coalesce(min(build), '') FROM live WHERE build <> $2)
		FROM live WHERE build = $2`, silence, r.Build).Scan(&workers, &r.jobs, &playing, &stranger)
	if err != nil {
		return nil, err
	}
	state := fmt.Sprintf("Playing on %s, %s at once.", names.Count(workers, "worker"), names.Count(r.jobs, "game"))
	if workers == 0 {
		state = "Waiting for a worker; start one with lair worker and the same --db."
	}
	if stranger != "" {
		state += fmt.Sprintf(" Workers of the build %s are left out, since this is %s.", stranger, r.Build)
	}
	r.say(state)
	return playing, nil
}
