package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	sqliteReaders = 4
	// sqlitePoll is how often a server looks for another process's commits.
	sqlitePoll = 200 * time.Millisecond

	readerSettings = "?_pragma=busy_timeout(4000)&_pragma=query_only(1)&_pragma=cache_size(-512)"
	writerSettings = "?_pragma=busy_timeout(4000)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)&_txlock=immediate" +
		"&_pragma=cache_size(-8192)&_pragma=wal_autocheckpoint(4000)&_pragma=journal_size_limit(33554432)"
)

// sqliteFile has one connection that writes, and others that read beside it.
type sqliteFile struct {
	*Store
	update, insert *sql.Stmt
}

func connectSQLite(s *Store, path string) (_ backend, err error) {
	if path != InMemory {
		if err := createFile(path); err != nil {
			return nil, err
		}
	}
	name := "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath()
	if s.writers, err = sql.Open("sqlite", name+writerSettings); err != nil {
		return nil, err
	}
	s.writers.SetMaxOpenConns(1)
	if path == InMemory { // which no second connection can see
		s.readers = s.writers
		return &sqliteFile{Store: s}, nil
	}
	if s.readers, err = sql.Open("sqlite", name+readerSettings); err != nil {
		return nil, errors.Join(err, s.writers.Close())
	}
	s.readers.SetMaxOpenConns(sqliteReaders)
	s.readers.SetMaxIdleConns(sqliteReaders)
	return &sqliteFile{Store: s}, nil
}

// createFile makes a missing file private, and gives the system's reason if it cannot, which SQLite does not pass on.
// It leaves an existing file shut, since closing one drops the locks that this process holds on it.
func createFile(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		return file.Close()
	} else if !errors.Is(err, fs.ErrExist) {
		return err
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return errors.New("it is a folder")
	}
	return nil
}

func (*sqliteFile) tableNames(q *querier) ([]string, error) {
	return q.texts(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite\_%' ESCAPE '\' ORDER BY name`)
}

// migrate has no lock to take, since goose commits each step. Where two processes race, the
// unique index rolls back the step of the one that came second, which then looks again.
func (f *sqliteFile) migrate(ctx context.Context, version int64) error {
	return againAfterRace(func() error {
		if err := runMigrations(ctx, goose.DialectSQLite3, f.writers, 1); err != nil {
			return err
		}
		if _, err := f.writers.ExecContext(ctx, `CREATE UNIQUE INDEX IF NOT EXISTS lair_schema_once ON `+versionTable+` (version_id)`); err != nil {
			return err
		}
		return runMigrations(ctx, goose.DialectSQLite3, f.writers, version)
	})
}

func againAfterRace(work func() error) (err error) {
	for range 20 {
		err = work()
		if code := sqliteCode(err); code != sqlite3.SQLITE_BUSY && code != sqlite3.SQLITE_ERROR && code != sqlite3.SQLITE_CONSTRAINT {
			break
		}
		time.Sleep(rand.N(100 * time.Millisecond))
	}
	return err
}

func (f *sqliteFile) prepare(ctx context.Context) (err error) {
	if err := againAfterRace(func() error {
		_, err := f.writers.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
		return err
	}); err != nil {
		return err
	}
	if f.update, err = f.writers.PrepareContext(ctx, advanceTable); err != nil {
		return err
	}
	f.insert, err = f.writers.PrepareContext(ctx, insertAppend)
	return err
}

func (f *sqliteFile) advance(q *querier, batch []*pendingAppend) error {
	update, insert := q.tx.StmtContext(q.ctx, f.update), q.tx.StmtContext(q.ctx, f.insert)
	for _, a := range batch {
		updated, err := affected(update.ExecContext(q.ctx, a.id, a.version, a.status, a.seenAt, a.change.botsDue()))
		if a.won = updated == 1; err == nil && a.won && a.entries != "" {
			_, err = insert.ExecContext(q.ctx, a.id, a.version+1, a.entries)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (*sqliteFile) commit(q *querier) error {
	err := q.tx.Commit()
	if failure, ok := errors.AsType[*sqlite.Error](err); ok && failure.Code() == sqlite3.SQLITE_IOERR_FSYNC {
		return outage{ErrUncertain, err} // it is written, and a restart may find it
	}
	return err
}

func (*sqliteFile) takeTime(*querier) error { return nil }

// exclude relies on every connection to a file in WAL mode holding a shared lock for as long as it is open.
func (f *sqliteFile) exclude(ctx context.Context) error {
	f.useOneConnection()
	_, err := f.writers.ExecContext(ctx, `PRAGMA busy_timeout = 500; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK`)
	if sqliteCode(err) == sqlite3.SQLITE_BUSY {
		return ErrInUse
	}
	return err
}

// watch cannot tell what another process has changed, only that it has.
func (f *sqliteFile) watch(ctx context.Context, hear func(Notice)) {
	poll := time.NewTicker(sqlitePoll)
	defer poll.Stop()
	for seen := int64(-1); ; {
		var version int64
		// Only the commits of other connections move it, and all of ours are made on this one.
		if f.writers.QueryRowContext(context.WithoutCancel(ctx), `PRAGMA data_version`).Scan(&version) == nil && version != seen {
			seen = version
			hear(Notice{Kind: Missed})
		}
		select {
		case <-ctx.Done():
			return
		case <-poll.C:
		}
	}
}

func (*sqliteFile) broadcast(Notice) {}

func (*sqliteFile) claim(context.Context, string) (func(), error) { return func() {}, nil }

func (*sqliteFile) close() error { return nil }
