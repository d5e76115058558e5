package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

//go:embed migrations/*.sql
var migrations embed.FS

// InMemory is the path of a database that lasts as long as its Store.
const InMemory = ":memory:"

// DefaultPath is the database in the user's data folder.
func DefaultPath() string { return filepath.Join(xdg.DataHome, "lair", "lair.db") }

// Open opens a SQLite file, creating or upgrading it, and checks that it can be written.
func Open(ctx context.Context, path string) (*Store, error) {
	if scheme, _, isURL := strings.Cut(path, "://"); isURL {
		return nil, fmt.Errorf("this Lair keeps its games in a SQLite file, and cannot use a %s:// URL; give --db a file's path", scheme)
	}
	db, err := open(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("the database %s cannot be used: %w; put that right, or name another file with --db", path, err)
	}
	return &Store{db}, nil
}

func open(ctx context.Context, path string) (*sql.DB, error) {
	if path != InMemory {
		// Opening it here gives the system's reason, which SQLite does not pass on.
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return nil, err
		}
		file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
		if err != nil {
			return nil, err
		}
		if err := file.Close(); err != nil {
			return nil, err
		}
	}
	settings := "?_pragma=busy_timeout(5000)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)&_txlock=immediate"
	db, err := sql.Open("sqlite", "file:"+(&url.URL{Path: filepath.ToSlash(path)}).EscapedPath()+settings)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1) // SQLite has one writer, and a memory database one connection
	if err := migrate(ctx, db); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func migrate(ctx context.Context, db *sql.DB) error {
	var tables, ours int
	err := db.QueryRowContext(ctx, `SELECT count(*), count(*) FILTER (WHERE name = $1) FROM sqlite_schema WHERE type = 'table'`, versionTable).Scan(&tables, &ours)
	if err != nil {
		return err
	}
	if tables > 0 && ours == 0 {
		return errors.New("it belongs to another program")
	}
	folder, _ := fs.Sub(migrations, "migrations") // the name is valid
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, folder, goose.WithTableName(versionTable))
	if err != nil {
		return err
	}
	current, latest, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > latest {
		return fmt.Errorf("a newer Lair wrote it (schema %d, and this one knows %d), so it needs that Lair", current, latest)
	}
	if _, err := db.ExecContext(ctx, `PRAGMA journal_mode = WAL`); err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `DELETE FROM contents WHERE hash NOT IN (SELECT content_hash FROM tables)`) // also proves that it can be written
	return err
}

const versionTable = "lair_schema"
