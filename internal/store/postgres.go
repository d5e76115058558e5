package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

// A server also has a connection that listens, and one that holds its claims.
const (
	postgresWriters = 4
	postgresReaders = 6
)

// Advisory locks have one of these keys and the schema's number, so that Lairs in different schemas never meet.
const (
	lockOpen = 0x4c616900 + iota // shared by every connection, and taken from them all by a restore
	lockMigration
)

const (
	thisSchema = `(SELECT oid::int FROM pg_namespace WHERE nspname = current_schema())`
	unbounded  = `SET statement_timeout = 0; SET lock_timeout = 0; SET idle_in_transaction_session_timeout = 0`
)

var errRestoring = errors.New("a backup is being restored to it")

type postgres struct {
	*Store
	config *pgx.ConnConfig
	schema int32
	origin string // marks this store's own notices
	doubts chan struct{}
	outbox outbox
	claims claims
}

func connectPostgres(ctx context.Context, s *Store, address string) (backend, error) {
	parsed, err := ParsePostgres(address)
	if err != nil {
		return nil, err
	}
	config := parsed.ConnConfig
	// The database keeps these too, so that a server that hangs soon loses its locks.
	wait := strconv.FormatInt(longestWait.Milliseconds(), 10)
	for name, value := range map[string]string{
		"statement_timeout": wait, "idle_in_transaction_session_timeout": wait, "lock_timeout": "2s",
		"default_transaction_isolation": "read committed", "client_encoding": "UTF8",
		"tcp_keepalives_idle": "10", "tcp_keepalives_interval": "5", "tcp_keepalives_count": "3",
	} {
		config.RuntimeParams[name] = value
	}
	if config.RuntimeParams["application_name"] == "" {
		config.RuntimeParams["application_name"] = "lair"
	}
	p := &postgres{Store: s, config: config, origin: rand.Text()[:12], doubts: make(chan struct{}, 1), claims: newClaims()}
	s.writers, s.readers = p.pool(postgresWriters), p.pool(postgresReaders)
	ctx, cancel := context.WithTimeout(ctx, 2*longestWait)
	defer cancel()
	if err := connected(ctx, s.readers, p.inspect); err != nil {
		return nil, errors.Join(err, s.writers.Close(), s.readers.Close())
	}
	return p, nil
}

func (p *postgres) pool(size int) *sql.DB {
	pool := stdlib.OpenDB(*p.config, stdlib.OptionAfterConnect(joinServers))
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	return pool
}

// joinServers makes a new connection's commits synchronous, and shows a restore that the database is in use.
func joinServers(ctx context.Context, conn *pgx.Conn) error {
	var open bool
	err := conn.QueryRow(ctx, `SELECT pg_try_advisory_lock_shared($1, coalesce(`+thisSchema+`, 0)),
		CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', false) END`, lockOpen).Scan(&open, nil)
	if err == nil && !open {
		err = errRestoring
	}
	if err != nil {
		_ = conn.Close(ctx)
	}
	return err
}

// dial makes a connection outside the pools.
func (p *postgres) dial(ctx context.Context) (*pgx.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, p.config)
	if err != nil {
		return nil, err
	}
	return conn, joinServers(ctx, conn)
}

func hangUp(conn *pgx.Conn) {
	ctx, cancel := context.WithTimeout(context.Background(), shortWait)
	defer cancel()
	_ = conn.Close(ctx)
}

func (p *postgres) inspect(q *querier) error {
	var release int
	var encoding string
	var syncs bool
	err := q.row(`SELECT coalesce(`+thisSchema+`, 0), current_setting('server_version_num')::int / 10000,
		current_setting('server_encoding'), current_setting('fsync')::bool`).Scan(&p.schema, &release, &encoding, &syncs)
	switch {
	case err != nil:
		return err
	case release < 13:
		return fmt.Errorf("it is PostgreSQL %d, and Lair needs 13 or later", release)
	case p.schema == 0:
		return errors.New("its search_path names no schema that this user may use")
	case encoding != "UTF8" && encoding != "SQL_ASCII":
		return fmt.Errorf("its encoding is %s, and Lair needs UTF8", encoding)
	case !syncs:
		slog.Warn("PostgreSQL runs with fsync off, so a power cut can lose moves")
	}
	return nil
}

func (*postgres) tableNames(q *querier) ([]string, error) {
	return q.texts(`SELECT relname FROM pg_class WHERE relnamespace = ` + thisSchema + `::oid AND relkind IN ('r', 'p') ORDER BY relname`)
}

// migrate holds a lock around all of goose's work, since goose's own does not cover making its table.
func (p *postgres) migrate(ctx context.Context, version int64) error {
	pool := stdlib.OpenDB(*p.config)
	defer pool.Close() // which frees the lock
	pool.SetMaxOpenConns(1)
	if _, err := pool.ExecContext(ctx, unbounded); err != nil {
		return err
	}
	if _, err := pool.ExecContext(ctx, `SELECT pg_advisory_lock($1, $2)`, lockMigration, p.schema); err != nil {
		return err
	}
	return runMigrations(ctx, goose.DialectPostgres, pool, version)
}

func (*postgres) prepare(context.Context) error { return nil }

// advance sends the whole batch in one round trip.
func (*postgres) advance(q *querier, batch []*pendingAppend) error {
	var statements pgx.Batch
	for _, a := range batch {
		statements.Queue(`WITH advanced AS (`+advanceTable+` RETURNING id, version),
			added AS (INSERT INTO appends (table_id, version, entries) SELECT id, version, $6::text FROM advanced WHERE $6 <> '')
			SELECT EXISTS (SELECT FROM advanced)`, a.id, a.version, a.status, a.seenAt, a.change.botsDue(), a.entries).
			QueryRow(func(row pgx.Row) error { return row.Scan(&a.won) })
	}
	return q.conn.Raw(func(conn any) error { return conn.(*stdlib.Conn).Conn().SendBatch(q.ctx, &statements).Close() })
}

func (p *postgres) commit(q *querier) error {
	var transaction string
	if err := q.row(`SELECT pg_current_xact_id()::text, (`+notify+`)`, p.channel(), p.pack(q.notices)).Scan(&transaction, new(int)); err != nil {
		return err
	}
	err := q.tx.Commit()
	if err == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*shortWait)
	defer cancel()
	switch p.outcome(ctx, transaction) {
	case "committed": // which proves too little, since after a crash the number may be another transaction's
		if q.findChanges != nil && connected(ctx, p.readers, q.findChanges) == nil {
			return nil
		}
	case "aborted":
		return err
	}
	p.doubt()
	time.AfterFunc(2*longestWait, p.doubt) // by when the database has ended it one way or the other
	return outage{ErrUncertain, err}
}

// outcome asks what became of a transaction whose commit got no answer. It is empty if that cannot be learnt in time.
func (p *postgres) outcome(ctx context.Context, transaction string) string {
	for ; ctx.Err() == nil; time.Sleep(50 * time.Millisecond) {
		var status string
		if p.readers.QueryRowContext(ctx, `SELECT pg_xact_status($1::text::xid8)`, transaction).Scan(&status) == nil && status != "in progress" {
			return status
		}
	}
	return ""
}

func (*postgres) takeTime(q *querier) error {
	_, err := q.exec(unbounded)
	return err
}

func (p *postgres) exclude(ctx context.Context) error {
	p.useOneConnection()
	return connected(ctx, p.writers, func(q *querier) error {
		// It waits for lock_timeout, since connections that have just been closed take a moment to go.
		if _, err := q.exec(`SELECT pg_advisory_lock($1, $2)`, lockOpen, p.schema); postgresState(err) == stateLocked {
			return ErrInUse
		} else if err != nil {
			return err
		}
		return p.takeTime(q)
	})
}

func (p *postgres) close() error {
	p.claims.close()
	return nil
}
