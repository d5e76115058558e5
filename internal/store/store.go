// Package store keeps tables in SQLite or PostgreSQL. A method returns once its change is synced.
package store

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/lair/lair/internal/engine"
)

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

// Create stores a new table at version 0.
func (s *Store) Create(ctx context.Context, table *Table) error {
	header, err := json.Marshal(table.Header)
	if err != nil {
		return err
	}
	entries, err := table.encodeEntries()
	if err != nil {
		return err
	}
	return s.write(ctx, func(q *querier) error {
		hash := table.Header.ContentHash
		// The update mends a damaged copy, and locks a sound one so that no other server collects it meanwhile.
		if _, err := q.exec(`INSERT INTO contents (hash, body) VALUES ($1, $2)
			ON CONFLICT (hash) DO UPDATE SET body = excluded.body WHERE contents.body <> excluded.body`, hash, string(table.Content)); err != nil {
			return err
		}
		if _, err := q.exec(`INSERT INTO tables (id, header, content_hash, version, status, updated_at, bots_due) VALUES ($1, $2, $3, 0, $4, $5, $6)`,
			table.ID, string(header), hash, string(table.Status), time.Now().UnixMilli(), table.botsDue()); err != nil {
			return err
		}
		if entries != "" {
			if _, err := q.exec(insertAppend, table.ID, 0, entries); err != nil {
				return err
			}
		}
		q.notices = append(q.notices, Notice{Kind: Changed, Table: table.ID})
		q.findChanges = func(q *querier) error { return q.row(`SELECT 1 FROM tables WHERE id = $1`, table.ID).Scan(new(int)) }
		return table.insertBeside(q, table.ID)
	})
}

// encodeEntries is empty if there are none.
func (c *Change) encodeEntries() (string, error) {
	if len(c.Entries) == 0 {
		return "", nil
	}
	text, err := json.Marshal(c.Entries)
	return string(text), err
}

// insertBeside stores the grants and unlocks.
func (c *Change) insertBeside(q *querier, id string) error {
	for hash, grant := range c.Grants {
		if _, err := q.exec(`INSERT INTO grants (table_id, token_hash, seats, host) VALUES ($1, $2, $3, $4)
			ON CONFLICT (table_id, token_hash) DO UPDATE SET seats = excluded.seats, host = excluded.host`,
			id, hash, int(grant.Seats), grant.Host); err != nil {
			return err
		}
	}
	return insertUnlocks(q, c.Unlocks)
}

// Delete removes a table with its record, grants and chat, and its content if no other table has it.
func (s *Store) Delete(ctx context.Context, id string) error {
	err := s.write(ctx, func(q *querier) error {
		q.notices = append(q.notices, Notice{Kind: Deleted, Table: id})
		_, err := q.exec(`DELETE FROM tables WHERE id = $1`, id)
		return err
	})
	if err == nil {
		_ = s.collect(ctx) // the next deletion or start tries again
	}
	return err
}

// collect deletes the contents that no table has. If another server makes a table with one meanwhile, the foreign key saves it.
func (s *Store) collect(ctx context.Context) error {
	err := s.write(ctx, func(q *querier) error {
		_, err := q.exec(`DELETE FROM contents WHERE NOT EXISTS (SELECT 1 FROM tables WHERE content_hash = hash)`)
		return err
	})
	if state := postgresState(err); state == stateForeignKey || state == stateLocked || errors.Is(err, ErrDamaged) {
		return nil
	}
	return err
}
