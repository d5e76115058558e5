package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/hex"
	"errors"
	"fmt"
)

// Store is one database: a SQLite file, or a schema of a PostgreSQL database.
type Store struct {
	writers, readers *sql.DB
	backend          backend
	appends          appendQueue
	health           health

	life context.Context
	end  context.CancelFunc
}

// backend is all that differs between the two databases.
type backend interface {
	// tableNames lists the SQL tables.
	tableNames(*querier) ([]string, error)
	// migrate brings the schema to a version, even while another process does the same.
	migrate(ctx context.Context, version int64) error
	// prepare readies a migrated database for play.
	prepare(context.Context) error
	// advance stores the status and entries of each append whose table is at its version, and marks it as won.
	advance(*querier, []*pendingAppend) error
	// commit ends a transaction and sends its notices.
	commit(*querier) error
	// takeTime lifts the database's own limits on how long a connection's work may take.
	takeTime(*querier) error
	// exclude keeps every other Lair out until the store closes, and leaves it one connection. It fails if one is there.
	exclude(context.Context) error

	watch(context.Context, func(Notice))
	broadcast(Notice)
	claim(ctx context.Context, id string) (release func(), err error)
	close() error
}

// Open opens a SQLite file or a postgres:// URL, creates or upgrades its schema, and checks that it can be written.
func Open(ctx context.Context, address string) (*Store, error) {
	s, err := connect(ctx, address)
	if err == nil {
		if err = s.start(ctx); err != nil {
			_ = s.Close()
		}
	}
	if err != nil {
		return nil, unusable(address, err)
	}
	return s, nil
}

func unusable(address string, err error) error {
	return fmt.Errorf("the database %s cannot be used: %w; put that right, or name another with --db", Redact(address), detailed(err))
}

// connect changes nothing in the database.
func connect(ctx context.Context, address string) (s *Store, err error) {
	s = &Store{}
	s.life, s.end = context.WithCancel(context.Background())
	switch {
	case IsPostgres(address):
		s.backend, err = connectPostgres(ctx, s, address)
	case isFile(address):
		s.backend, err = connectSQLite(s, address)
	default:
		err = errors.New("it is neither a file's path nor a URL like postgres://user:password@host/database")
	}
	if err != nil {
		s.end()
		return nil, err
	}
	return s, nil
}

func (s *Store) start(ctx context.Context) error {
	if err := s.upgrade(ctx, latestSchema()); err != nil {
		return err
	}
	if err := s.backend.prepare(ctx); err != nil {
		return err
	}
	return s.collect(ctx) // also proves that it can be written
}

func (s *Store) useOneConnection() {
	if s.readers != s.writers {
		_ = s.readers.Close()
	}
	s.readers = s.writers
	s.writers.SetMaxOpenConns(1)
}

// Close closes the database.
func (s *Store) Close() error {
	s.end()
	return errors.Join(s.backend.close(), s.readers.Close(), s.writers.Close())
}

// Shared reports whether the database is PostgreSQL.
func (s *Store) Shared() bool {
	_, shared := s.backend.(*postgres)
	return shared
}

// Ping reports whether the database answers and, if its disk was full, whether it can be written again.
func (s *Store) Ping(ctx context.Context) error {
	if s.health.full.Load() {
		return s.probeForRoom(ctx)
	}
	return s.read(ctx, func(q *querier) error { return q.row(`SELECT count(*) FROM ` + versionTable).Scan(new(int)) })
}

// probeForRoom stores as much as a large move, in a form that cannot be compressed away.
func (s *Store) probeForRoom(ctx context.Context) error {
	filler := make([]byte, 32<<10)
	_, _ = rand.Read(filler) // it never fails
	err := s.write(ctx, func(q *querier) error {
		_, err := q.exec(`INSERT INTO contents (hash, body) VALUES ($1, $2)`, rand.Text(), hex.EncodeToString(filler))
		return err
	})
	if err != nil {
		return err
	}
	return s.collect(ctx)
}
