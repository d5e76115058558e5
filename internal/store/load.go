package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lair/lair/internal/engine"
)

// RawTable is a table's text as it is stored, however damaged. It holds every secret of the game, but no grant.
type RawTable struct {
	ID      string `json:"id"`
	Version int64  `json:"version"`
	Header  string `json:"header"`
	Status  string `json:"status"`
	// Content is empty if it is missing, which ContentMissing then says.
	Content        string      `json:"content"`
	ContentMissing bool        `json:"content_missing,omitempty"`
	Appends        []RawAppend `json:"appends"`
}

// RawAppend should hold a JSON list of the entries that one change added to the record.
type RawAppend struct {
	Version int64  `json:"version"`
	Entries string `json:"entries"`
}

// wholeTable is the version to read after to get everything.
const wholeTable = -1

func (s *Store) readRaw(ctx context.Context, id string, after int64) (*RawTable, map[string]Grant, error) {
	raw, grants := &RawTable{ID: id}, map[string]Grant{}
	var version number
	garbled := false
	err := s.readTogether(ctx, func(q *querier) (err error) {
		if after == wholeTable {
			err = q.row(`SELECT version, status, header, coalesce(body, ''), body IS NULL
				FROM tables LEFT JOIN contents ON hash = content_hash WHERE id = $1`, id).
				Scan(&version, &raw.Status, &raw.Header, &raw.Content, &raw.ContentMissing)
		} else {
			err = q.row(`SELECT version, status FROM tables WHERE id = $1`, id).Scan(&version, &raw.Status)
		}
		if raw.Version, garbled = version.value, version.damaged; err != nil {
			return err
		}
		if err := q.each(func(rows *sql.Rows) error {
			var entries string
			err := rows.Scan(&version, &entries)
			raw.Appends, garbled = append(raw.Appends, RawAppend{version.value, entries}), garbled || version.damaged
			return err
		}, `SELECT version, entries FROM appends WHERE table_id = $1 AND version > $2 ORDER BY version`, id, after); err != nil {
			return err
		}
		return q.each(func(rows *sql.Rows) error {
			var hash string
			var held grantRow
			err := rows.Scan(&hash, &held.seats, &held.host)
			grants[hash], garbled = held.grant(), garbled || held.damaged()
			return err
		}, `SELECT token_hash, seats, host FROM grants WHERE table_id = $1`, id)
	})
	if err == nil && garbled {
		err = fmt.Errorf("%w: one of its numbers cannot be read", ErrDamaged)
	}
	return raw, grants, orNotFound(err)
}

// orNotFound also covers an id that PostgreSQL does not take for text.
func orNotFound(err error) error {
	if errors.Is(err, sql.ErrNoRows) || postgresState(err) == stateNotText {
		return ErrNotFound
	}
	return err
}

// Raw reads a table without decoding it. Where the database's own pages are damaged, it gives what lies before them.
func (s *Store) Raw(ctx context.Context, id string) (*RawTable, error) {
	raw, _, err := s.readRaw(ctx, id, wholeTable)
	if err != nil && (!errors.Is(err, ErrDamaged) || raw.Header == "") {
		return nil, err
	}
	return raw, nil
}

// Load reads a whole table.
func (s *Store) Load(ctx context.Context, id string) (*Table, error) {
	return s.Since(ctx, id, wholeTable)
}

// Since reads a table's version, status and grants, and the entries added after a version. It leaves out the header and content.
func (s *Store) Since(ctx context.Context, id string, version int64) (*Table, error) {
	raw, grants, err := s.readRaw(ctx, id, version)
	if err != nil {
		return nil, err
	}
	if raw.ContentMissing {
		return nil, fmt.Errorf("%w: its content is missing", ErrDamaged)
	}
	table := &Table{ID: id, Version: raw.Version, Change: Change{Status: []byte(raw.Status), Grants: grants}}
	if version == wholeTable {
		table.Content = []byte(raw.Content)
		if err := decode(raw.Header, &table.Header); err != nil {
			return nil, err
		}
	}
	for _, row := range raw.Appends {
		var entries []engine.Entry
		if err := decode(row.Entries, &entries); err != nil {
			return nil, err
		}
		table.Entries = append(table.Entries, entries...)
	}
	return table, nil
}

func decode(text string, into any) error {
	if err := json.Unmarshal([]byte(text), into); err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return nil
}

// Version gives a table's version without reading the rest.
func (s *Store) Version(ctx context.Context, id string) (version int64, err error) {
	err = s.read(ctx, func(q *querier) error { return q.row(`SELECT version FROM tables WHERE id = $1`, id).Scan(&version) })
	return version, orNotFound(err)
}

// Versions gives the versions of those tables that exist.
func (s *Store) Versions(ctx context.Context, ids []string) (map[string]int64, error) {
	const perQuery = 200
	versions := make(map[string]int64, len(ids))
	err := s.read(ctx, func(q *querier) error {
		for some := range slices.Chunk(ids, perQuery) {
			args := make([]any, perQuery) // padded with NULL, so that there is one statement to prepare
			for i, id := range some {
				args[i] = id
			}
			if err := q.each(func(rows *sql.Rows) error {
				var id string
				var version number
				err := rows.Scan(&id, &version)
				versions[id] = version.value
				return err
			}, `SELECT id, version FROM tables WHERE id IN (`+placeholders(0, perQuery)+`)`, args...); err != nil {
				return err
			}
		}
		return nil
	})
	return versions, err
}

// placeholders lists that many parameters, after those that a statement has already.
func placeholders(after, count int) string {
	list := make([]string, count)
	for i := range list {
		list[i] = "$" + strconv.Itoa(after+i+1)
	}
	return strings.Join(list, ", ")
}

// Grant gives a token's grant without reading the table's record. It is empty if there is none.
func (s *Store) Grant(ctx context.Context, id, tokenHash string) (Grant, error) {
	var held grantRow
	err := s.read(ctx, func(q *querier) error {
		return q.row(`SELECT coalesce(seats, 0), coalesce(host, FALSE)
			FROM tables LEFT JOIN grants ON table_id = id AND token_hash = $1 WHERE id = $2`, tokenHash, id).Scan(&held.seats, &held.host)
	})
	return held.grant(), orNotFound(err)
}
