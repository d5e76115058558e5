package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	sqlite3 "modernc.org/sqlite/lib"
)

// The reasons why a restore is refused.
var (
	ErrInUse    = errors.New("a server or another command is using it")
	ErrNotEmpty = errors.New("it holds games, boxes or packs already")
)

// Restore makes a database hold the backup and nothing else, in one transaction. It refuses
// one that another process has open, and one that holds anything unless it may replace that.
func (u *Unpacked) Restore(ctx context.Context, address string, replace bool) error {
	err := u.restore(ctx, address, replace)
	if err == nil {
		return nil
	}
	if code := sqliteCode(err); code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB {
		err = fmt.Errorf("%w; move that file away, with any -wal and -shm beside it", err)
	}
	if errors.Is(err, errNewer) {
		err = fmt.Errorf("%w; to go back to this one, restore to a new file or an empty database", err)
	}
	if errors.Is(err, ErrUncertain) {
		return fmt.Errorf("%s holds either all of the backup or none, since %w; restore it again", Redact(address), detailed(err))
	}
	return fmt.Errorf("nothing was restored to %s: %w", Redact(address), err)
}

func (u *Unpacked) restore(ctx context.Context, address string, replace bool) error {
	tables, err := layoutAt(ctx, latestSchema())
	if err != nil {
		return err
	}
	s, err := connect(ctx, address)
	if err != nil {
		return err
	}
	defer s.Close()
	if err := s.backend.exclude(ctx); err != nil {
		return err
	}
	if err := connected(ctx, s.writers, func(q *querier) error { return s.checkRestorable(q, replace) }); err != nil {
		return err
	}
	if err := s.upgrade(ctx, latestSchema()); err != nil {
		return err
	}
	return connected(ctx, s.writers, func(q *querier) error {
		return q.transact(nil, func(q *querier) error {
			for _, table := range slices.Backward(tables) {
				if _, err := q.exec(`DELETE FROM ` + table.name); err != nil {
					return err
				}
			}
			for _, table := range tables {
				if err := u.copyRows(q, table, s.Shared()); err != nil {
					return err
				}
			}
			return s.backend.commit(q)
		})
	})
}

func (s *Store) checkRestorable(q *querier, replace bool) error {
	schema, err := s.schemaVersion(q)
	if err != nil || schema == 0 || replace {
		return err
	}
	tables, err := layoutAt(q.ctx, schema)
	for _, table := range tables {
		var used bool
		if err := q.row(`SELECT EXISTS (SELECT 1 FROM ` + table.name + `)`).Scan(&used); err != nil {
			return err
		} else if used {
			return ErrNotEmpty
		}
	}
	return err
}

// copyRows inserts many rows at a time, since each statement may be a trip across a network.
func (u *Unpacked) copyRows(to *querier, table sqlTable, strict bool) error {
	const mostValues, mostBytes = 300, 4 << 20
	var values []any
	size := 0
	flush := func() (err error) {
		if len(values) > 0 {
			_, err = to.exec(table.insertion(len(values)/len(table.columns)), values...)
		}
		values, size = values[:0], 0
		return err
	}
	if err := connected(to.ctx, u.db.readers, func(from *querier) error {
		return table.eachRow(from, func(row []any) error {
			if strict && table.conform(row) {
				u.Mended++
			}
			for _, value := range row {
				text, _ := value.(string)
				size += len(text)
			}
			if values = append(values, row...); len(values) < mostValues && size < mostBytes {
				return nil
			}
			return flush()
		})
	}); err != nil {
		return err
	}
	return flush()
}

// conform gives a row's values the types of their columns, as PostgreSQL demands and SQLite does not. It reports whether any was damaged.
func (t sqlTable) conform(row []any) (damaged bool) {
	for i, value := range row {
		number, isNumber := value.(int64)
		switch text, _ := value.(string); {
		case value == nil:
		case t.types[i] == "TEXT":
			sound := strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "\uFFFD")
			row[i], damaged = sound, damaged || sound != text
		case t.types[i] == "BOOLEAN":
			row[i], damaged = number != 0, damaged || !isNumber
		case t.types[i] == "INTEGER" || t.types[i] == "BIGINT":
			row[i], damaged = number, damaged || !isNumber
		}
	}
	return damaged
}
