package store

import (
	"context"
	"database/sql"
)

// Flagged lists the tables whose status sets a field to true, latest change first.
func (s *Store) Flagged(ctx context.Context, field string) (ids []string, err error) {
	err = s.transact(ctx, func(tx *sql.Tx) error {
		return each(tx, `SELECT id FROM tables WHERE status LIKE $1 ORDER BY updated_at DESC`, `%"`+field+`":true%`, func(rows *sql.Rows) error {
			var id string
			err := rows.Scan(&id)
			ids = append(ids, id)
			return err
		})
	})
	return ids, err
}
