// Package store keeps tables on disk. A method returns once its change is synced.
package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/lair/lair/internal/engine"
)

// The errors that callers tell apart.
var (
	ErrNotFound = errors.New("there is no such table")
	ErrConflict = errors.New("the table has changed since it was read")
	ErrDamaged  = errors.New("its stored record is damaged")
)

// Store is one database.
type Store struct{ db *sql.DB }

// Close closes the database.
func (s *Store) Close() error { return s.db.Close() }

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error { return s.db.PingContext(ctx) }

// Grant is what a token may do at one table.
type Grant struct {
	Seats engine.Seats
	Host  bool
}

// With joins two grants.
func (g Grant) With(more Grant) Grant { return Grant{g.Seats | more.Seats, g.Host || more.Host} }

// Change is what one commit does to a table.
type Change struct {
	Entries []engine.Entry
	// Status replaces what the table keeps beside its record.
	Status json.RawMessage
	// Grants adds or replaces grants, by the hash of their tokens.
	Grants map[string]Grant
	// Unlocks are added to their boxes.
	Unlocks []Unlock
	// Unseen leaves the time of the table's last change as it is, since lobbies show it to every seat.
	Unseen bool
}

// Table is a stored table. Its Change holds every entry and grant.
type Table struct {
	ID      string
	Header  engine.Header
	Content []byte
	// Version counts the changes since it was created.
	Version int64
	Change
}

func (s *Store) transact(ctx context.Context, work func(*sql.Tx) error) error {
	// A caller who hangs up must not leave it unknown whether the commit happened.
	tx, err := s.db.BeginTx(context.WithoutCancel(ctx), nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// Create stores a new table at version 0.
func (s *Store) Create(ctx context.Context, table *Table) error {
	header, err := json.Marshal(table.Header)
	if err != nil {
		return err
	}
	return s.transact(ctx, func(tx *sql.Tx) error {
		hash := table.Header.ContentHash
		if _, err := tx.Exec(`INSERT INTO contents (hash, body) VALUES ($1, $2) ON CONFLICT DO NOTHING`, hash, string(table.Content)); err != nil {
			return err
		}
		if _, err := tx.Exec(`INSERT INTO tables (id, header, content_hash, version, status, updated_at) VALUES ($1, $2, $3, 0, $4, $5)`,
			table.ID, string(header), hash, string(table.Status), time.Now().UnixMilli()); err != nil {
			return err
		}
		return insert(tx, table.ID, 0, table.Change)
	})
}

// Append applies a change, but only to a table that is still at version.
func (s *Store) Append(ctx context.Context, id string, version int64, change Change) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		result, err := tx.Exec(`UPDATE tables SET version = version + 1, status = $1,
			updated_at = CASE WHEN $5 THEN updated_at ELSE $2 END WHERE id = $3 AND version = $4`,
			string(change.Status), time.Now().UnixMilli(), id, version, change.Unseen)
		if err != nil {
			return err
		}
		if updated, err := result.RowsAffected(); err != nil {
			return err
		} else if updated == 0 {
			return ErrConflict
		}
		return insert(tx, id, version+1, change)
	})
}

func insert(tx *sql.Tx, id string, version int64, change Change) error {
	for hash, grant := range change.Grants {
		if _, err := tx.Exec(`INSERT INTO grants (table_id, token_hash, seats, host) VALUES ($1, $2, $3, $4)
			ON CONFLICT (table_id, token_hash) DO UPDATE SET seats = excluded.seats, host = excluded.host`,
			id, hash, int(grant.Seats), grant.Host); err != nil {
			return err
		}
	}
	if err := insertUnlocks(tx, change.Unlocks); err != nil || len(change.Entries) == 0 {
		return err
	}
	entries, err := json.Marshal(change.Entries)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`INSERT INTO appends (table_id, version, entries) VALUES ($1, $2, $3)`, id, version, string(entries))
	return err
}

// Load reads a whole table.
func (s *Store) Load(ctx context.Context, id string) (*Table, error) {
	table := &Table{ID: id, Change: Change{Grants: map[string]Grant{}}}
	return table, s.transact(ctx, func(tx *sql.Tx) error {
		var header []byte
		err := tx.QueryRow(`SELECT header, body, version, status FROM tables JOIN contents ON hash = content_hash WHERE id = $1`, id).
			Scan(&header, &table.Content, &table.Version, (*[]byte)(&table.Status))
		if errors.Is(err, sql.ErrNoRows) {
			return ErrNotFound
		} else if err != nil {
			return err
		}
		return errors.Join(
			decode(header, &table.Header),
			each(tx, `SELECT entries FROM appends WHERE table_id = $1 ORDER BY version`, id, func(rows *sql.Rows) error {
				var text []byte
				var entries []engine.Entry
				if err := rows.Scan(&text); err != nil {
					return err
				}
				err := decode(text, &entries)
				table.Entries = append(table.Entries, entries...)
				return err
			}),
			each(tx, `SELECT token_hash, seats, host FROM grants WHERE table_id = $1`, id, func(rows *sql.Rows) error {
				var hash string
				var grant Grant
				err := rows.Scan(&hash, &grant.Seats, &grant.Host)
				table.Grants[hash] = grant
				return err
			}))
	})
}

func decode(text []byte, into any) error {
	if err := json.Unmarshal(text, into); err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return nil
}

func each(tx *sql.Tx, query, key string, read func(*sql.Rows) error) error {
	rows, err := tx.Query(query, key)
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

// Listed is a table as a lobby needs it. Its JSON is unread, so that one
// damaged table cannot spoil a list.
type Listed struct {
	ID             string
	Header, Status []byte
	Updated        time.Time
	Grant          Grant
}

// List gives the tables where a token holds something, latest change first.
func (s *Store) List(ctx context.Context, tokenHash string) ([]Listed, error) {
	return s.list(ctx, `grants JOIN tables ON id = table_id WHERE token_hash = $1 AND (seats <> 0 OR host)`, tokenHash)
}

// ListAll is List for every table.
func (s *Store) ListAll(ctx context.Context) ([]Listed, error) {
	return s.list(ctx, `tables LEFT JOIN grants ON id = table_id AND token_hash = $1`, "")
}

func (s *Store) list(ctx context.Context, source, tokenHash string) (tables []Listed, err error) {
	err = s.transact(ctx, func(tx *sql.Tx) error {
		return each(tx, `SELECT id, header, status, updated_at, coalesce(seats, 0), coalesce(host, FALSE)
			FROM `+source+` ORDER BY updated_at DESC, id`, tokenHash, func(rows *sql.Rows) error {
			var table Listed
			var updated int64
			err := rows.Scan(&table.ID, &table.Header, &table.Status, &updated, &table.Grant.Seats, &table.Grant.Host)
			table.Updated = time.UnixMilli(updated)
			tables = append(tables, table)
			return err
		})
	})
	return tables, err
}

// Version gives a table's version without reading the rest.
func (s *Store) Version(ctx context.Context, id string) (version int64, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT version FROM tables WHERE id = $1`, id).Scan(&version)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNotFound
	}
	return version, err
}

// Grant gives a token's grant without reading the table's record. It is empty if there is none.
func (s *Store) Grant(ctx context.Context, id, tokenHash string) (grant Grant, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT coalesce(seats, 0), coalesce(host, FALSE)
		FROM tables LEFT JOIN grants ON table_id = id AND token_hash = $1 WHERE id = $2`, tokenHash, id).Scan(&grant.Seats, &grant.Host)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNotFound
	}
	return grant, err
}

// Delete removes a table with its record and grants.
func (s *Store) Delete(ctx context.Context, id string) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM tables WHERE id = $1`, id)
	return err
}
