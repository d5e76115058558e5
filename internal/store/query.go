package store

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"
)

const (
	// longestWait bounds every call.
	longestWait = 5 * time.Second
	// shortWait bounds them while the database seems hung, since one request may make several.
	shortWait = time.Second
)

// querier runs statements on one connection, within a deadline.
type querier struct {
	ctx  context.Context
	conn *sql.Conn
	tx   *sql.Tx // nil outside a transaction
	// notices go to the other servers when the transaction commits.
	notices []Notice
	// findChanges fails unless the transaction's changes are there. Without it, a commit that gets no answer stays uncertain.
	findChanges func(*querier) error
}

type statements interface {
	ExecContext(context.Context, string, ...any) (sql.Result, error)
	QueryContext(context.Context, string, ...any) (*sql.Rows, error)
	QueryRowContext(context.Context, string, ...any) *sql.Row
}

func (q *querier) on() statements {
	if q.tx != nil {
		return q.tx
	}
	return q.conn
}

// exec gives the number of rows that the statement changed.
func (q *querier) exec(statement string, args ...any) (int64, error) {
	return affected(q.on().ExecContext(q.ctx, statement, args...))
}

func affected(result sql.Result, err error) (int64, error) {
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (q *querier) row(query string, args ...any) *sql.Row {
	return q.on().QueryRowContext(q.ctx, query, args...)
}

func (q *querier) each(read func(*sql.Rows) error, query string, args ...any) error {
	rows, err := q.on().QueryContext(q.ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := read(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// texts runs a query with one column.
func (q *querier) texts(query string, args ...any) (texts []string, err error) {
	err = q.each(func(rows *sql.Rows) error {
		var text string
		err := rows.Scan(&text)
		texts = append(texts, text)
		return err
	}, query, args...)
	return texts, err
}

// transact runs work in a transaction, which it rolls back unless work commits it.
func (q *querier) transact(options *sql.TxOptions, work func(*querier) error) error {
	tx, err := q.conn.BeginTx(q.ctx, options)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	return work(&querier{ctx: q.ctx, conn: q.conn, tx: tx})
}

var oneMoment = &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead}

// connected runs work on one of a pool's connections, for as long as ctx lasts.
func connected(ctx context.Context, pool *sql.DB, work func(*querier) error) error {
	conn, err := pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return work(&querier{ctx: ctx, conn: conn})
}

// bounded is connected with the store's own deadline. A caller who hangs up
// must neither leave a commit in doubt nor cost a connection.
func (s *Store) bounded(ctx context.Context, pool *sql.DB, work func(*querier) error) error {
	wait := s.health.patience()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), wait)
	defer cancel()
	err := connected(ctx, pool, func(q *querier) error {
		if !s.Shared() { // SQLite bounds its own waits, and would start a goroutine for each statement to watch a deadline
			q.ctx = context.WithoutCancel(ctx)
		}
		return work(q)
	})
	switch {
	case err == nil:
		s.health.answered()
		return nil
	case ctx.Err() != nil && (s.Shared() || errors.Is(err, ctx.Err())):
		s.health.timedOut(wait)
		if !isOutage(err) {
			err = outage{ErrUnreachable, err}
		}
	}
	return s.health.failed(classify(err))
}

// read runs queries that need not see the same moment.
func (s *Store) read(ctx context.Context, work func(*querier) error) error {
	return s.bounded(ctx, s.readers, work)
}

// readTogether runs queries that all see the database at one moment.
func (s *Store) readTogether(ctx context.Context, work func(*querier) error) error {
	return s.read(ctx, func(q *querier) error { return q.transact(oneMoment, work) })
}

// write runs work in a transaction, and returns once that is synced.
func (s *Store) write(ctx context.Context, work func(*querier) error) error {
	err := s.bounded(ctx, s.writers, func(q *querier) error {
		return q.transact(nil, func(q *querier) error {
			if err := work(q); err != nil {
				return err
			}
			return s.backend.commit(q)
		})
	})
	if err == nil {
		s.health.wrote()
	}
	return err
}

// health follows outages, to log each once and to stop waiting long for a database that hangs.
type health struct {
	hungUntil atomic.Int64
	failing   atomic.Bool
	full      atomic.Bool
}

func (h *health) patience() time.Duration {
	if time.Now().UnixNano() < h.hungUntil.Load() {
		return shortWait
	}
	return longestWait
}

// timedOut shortens waits only for a while, so that a database that is merely slow gets its full time again.
func (h *health) timedOut(after time.Duration) {
	if after == longestWait {
		h.hungUntil.Store(time.Now().Add(4 * longestWait).UnixNano())
	}
}

func (h *health) answered() {
	h.hungUntil.Store(0)
	if !h.full.Load() && h.failing.CompareAndSwap(true, false) {
		slog.Info("the database works again")
	}
}

func (h *health) wrote() {
	if h.full.CompareAndSwap(true, false) {
		h.answered()
	}
}

func (h *health) failed(err error) error {
	if errors.Is(err, ErrFull) {
		h.full.Store(true)
	}
	if isOutage(err) && !h.failing.Swap(true) {
		slog.Error("the database has failed, and changes are refused until it works again", "cause", detailed(err))
	}
	return err
}
