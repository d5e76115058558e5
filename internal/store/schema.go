package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/pressly/goose/v3"
)

// Both databases run the same migrations.
//
//go:embed migrations/*.sql
var migrations embed.FS

const versionTable = "lair_schema"

func latestSchema() int64 {
	files, _ := migrations.ReadDir("migrations") // it is embedded
	version, _ := goose.NumericComponent(files[len(files)-1].Name())
	return version
}

func runMigrations(ctx context.Context, dialect goose.Dialect, db *sql.DB, version int64) error {
	folder, _ := fs.Sub(migrations, "migrations") // the name is valid
	provider, err := goose.NewProvider(dialect, db, folder, goose.WithTableName(versionTable))
	if err != nil {
		return err
	}
	_, err = provider.UpTo(ctx, version)
	return err
}

var (
	errForeign = errors.New("it belongs to another program")
	errNewer   = errors.New("a newer Lair wrote it")
)

// schemaVersion is 0 for an empty database. It refuses another program's, and a newer Lair's.
func (s *Store) schemaVersion(q *querier) (version int64, err error) {
	names, err := s.backend.tableNames(q)
	switch {
	case err != nil || len(names) == 0:
		return 0, err
	case !slices.Contains(names, versionTable):
		return 0, errForeign
	}
	if err := q.row(`SELECT coalesce(max(version_id), 0) FROM ` + versionTable).Scan(&version); err != nil {
		return 0, err
	}
	return version, checkNotNewer(version)
}

func checkNotNewer(version int64) error {
	if version > latestSchema() {
		return fmt.Errorf("%w (schema %d, and this one knows %d), so it needs that Lair", errNewer, version, latestSchema())
	}
	return nil
}

func (s *Store) upgrade(ctx context.Context, to int64) error {
	var version int64
	look, cancel := context.WithTimeout(ctx, 2*longestWait)
	defer cancel()
	err := connected(look, s.readers, func(q *querier) (err error) {
		version, err = s.schemaVersion(q)
		return err
	})
	if err != nil || version >= to {
		return err
	}
	return s.backend.migrate(ctx, to)
}
