package store

import (
	"bytes"
	"context"
	"database/sql"
	"time"
)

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
	err = s.read(ctx, func(q *querier) error {
		return q.each(func(rows *sql.Rows) error {
			var table Listed
			var updated number
			var held grantRow
			err := rows.Scan(&table.ID, &table.Header, &table.Status, &updated, &held.seats, &held.host)
			table.Updated, table.Grant = time.UnixMilli(updated.value), held.grant()
			tables = append(tables, table)
			return err
		}, `SELECT id, header, status, updated_at, coalesce(seats, 0), coalesce(host, FALSE) FROM `+source+` ORDER BY updated_at DESC, id`, tokenHash)
	})
	return tables, err
}

// BotsDue lists the tables whose status sets bots_due, latest change first.
func (s *Store) BotsDue(ctx context.Context) (ids []string, err error) {
	err = s.read(ctx, func(q *querier) error {
		ids, err = q.texts(`SELECT id FROM tables WHERE bots_due ORDER BY updated_at DESC`)
		return err
	})
	return ids, err
}

func (c *Change) botsDue() bool { return bytes.Contains(c.Status, []byte(`"bots_due":true`)) }
