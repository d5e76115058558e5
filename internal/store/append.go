package store

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"
)

const (
	// advanceTable takes a table's id, its version, its new status, the time or else NULL, and whether bots are due.
	advanceTable = `UPDATE tables SET version = version + 1, status = $3, updated_at = coalesce($4, updated_at), bots_due = $5
		WHERE id = $1 AND version = $2`
	insertAppend = `INSERT INTO appends (table_id, version, entries) VALUES ($1, $2, $3)`

	longestBatch = 500
)

// pendingAppend is a change that waits for a commit. Its caller has done the encoding, so that the writer need not.
type pendingAppend struct {
	id              string
	version         int64
	status, entries string
	seenAt          any
	change          *Change

	won  bool
	done chan error
}

// appendQueue gathers the appends that arrive during one commit for the next.
type appendQueue struct {
	mutex      sync.Mutex
	waiting    []*pendingAppend
	committing bool
}

// Append applies a change, but only to a table that is still at version.
// Concurrent appends share a commit, and each has its own outcome.
func (s *Store) Append(_ context.Context, id string, version int64, change Change) error {
	entries, err := change.encodeEntries()
	if err != nil {
		return err
	}
	a := &pendingAppend{id: id, version: version, status: string(change.Status), entries: entries, change: &change, done: make(chan error, 1)}
	if !change.Unseen {
		a.seenAt = time.Now().UnixMilli()
	}
	if first := s.appends.add(a); first {
		go s.commitWaiting()
	}
	return <-a.done
}

func (q *appendQueue) add(a *pendingAppend) (first bool) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	first, q.committing, q.waiting = !q.committing, true, append(q.waiting, a)
	return first
}

// take gives nothing once the queue is empty, and the next to add is then the first again.
func (q *appendQueue) take() (batch []*pendingAppend) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if len(q.waiting) > longestBatch {
		batch, q.waiting = q.waiting[:longestBatch], q.waiting[longestBatch:]
		return batch
	}
	batch, q.waiting, q.committing = q.waiting, nil, len(q.waiting) > 0
	return batch
}

// refuse fails all that wait.
func (q *appendQueue) refuse(err error) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	answer(q.waiting, err)
	q.waiting = nil
}

func (s *Store) commitWaiting() {
	for batch := s.appends.take(); len(batch) > 0; batch = s.appends.take() {
		// Servers that lock rows in one order cannot deadlock.
		slices.SortStableFunc(batch, func(a, b *pendingAppend) int { return cmp.Compare(a.id, b.id) })
		began := time.Now()
		err := s.commitAppends(batch)
		if len(batch) > 1 && mayBeOnesFault(err) {
			s.commitApart(batch)
			continue
		}
		answer(batch, err)
		if isOutage(err) && time.Since(began) >= shortWait { // those behind have waited as long for the same database
			s.appends.refuse(outage{ErrUnreachable, err})
		}
	}
}

func mayBeOnesFault(err error) bool {
	lost := errors.Is(err, ErrUnreachable) || errors.Is(err, ErrUncertain)
	return err != nil && (!lost || postgresState(err) == stateLocked)
}

// commitApart finds which append spoilt a batch, by giving each a commit of its own.
func (s *Store) commitApart(batch []*pendingAppend) {
	var each sync.WaitGroup
	for one := range slices.Chunk(batch, 1) {
		each.Go(func() { answer(one, s.commitAppends(one)) })
	}
	each.Wait()
}

func (s *Store) commitAppends(batch []*pendingAppend) error {
	return s.write(s.life, func(q *querier) error {
		if err := s.backend.advance(q, batch); err != nil {
			return err
		}
		for _, a := range batch {
			if !a.won {
				continue
			}
			if err := a.change.insertBeside(q, a.id); err != nil {
				return err
			}
			q.notices = append(q.notices, Notice{Kind: Changed, Table: a.id, Version: a.version + 1})
		}
		q.findChanges = func(q *querier) error { return findAppends(q, batch) }
		return nil
	})
}

func findAppends(q *querier, batch []*pendingAppend) error {
	for _, a := range batch {
		if !a.won {
			continue
		}
		query, text := `SELECT 1 FROM appends WHERE table_id = $1 AND version = $2 AND entries = $3`, a.entries
		if a.entries == "" {
			query, text = `SELECT 1 FROM tables WHERE id = $1 AND version = $2 AND status = $3`, a.status
		}
		if err := q.row(query, a.id, a.version+1, text).Scan(new(int)); err != nil {
			return err
		}
	}
	return nil
}

func answer(batch []*pendingAppend, err error) {
	for _, a := range batch {
		if err == nil && !a.won {
			a.done <- ErrConflict
		} else {
			a.done <- err
		}
	}
}
