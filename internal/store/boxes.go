package store

import (
	"context"
	"database/sql"
)

// Unlock is one thing in a box, which is known by the hash of its name.
type Unlock struct{ Box, Game, ID string }

func insertUnlocks(q *querier, unlocks []Unlock) error {
	for _, unlock := range unlocks {
		if _, err := q.exec(`INSERT INTO unlocks (box_hash, game, id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
			unlock.Box, unlock.Game, unlock.ID); err != nil {
			return err
		}
	}
	return nil
}

// Box lists the ids that a box holds, by game. A box that nobody has added to is empty.
func (s *Store) Box(ctx context.Context, boxHash string) (map[string][]string, error) {
	held := map[string][]string{}
	return held, s.read(ctx, func(q *querier) error {
		return q.each(func(rows *sql.Rows) error {
			var game, id string
			err := rows.Scan(&game, &id)
			held[game] = append(held[game], id)
			return err
		}, `SELECT game, id FROM unlocks WHERE box_hash = $1 ORDER BY game, id`, boxHash)
	})
}
