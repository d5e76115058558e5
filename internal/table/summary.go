package table

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/store"
)

// Summary is a table in a lobby. If the table is damaged, Game is nil and Setup and Status are empty.
type Summary struct {
	ID   string
	Game *games.Game
	// GameName is set even for a damaged table, if that much can be read.
	GameName string
	Setup    engine.Setup
	Status
	Updated time.Time
	Grant   store.Grant
}

// List gives the tables where a token holds something, or any of several that are joined by commas, latest first.
func (m *Manager) List(ctx context.Context, tokens string) ([]Summary, error) {
	hashes, err := hashEach(tokens)
	if err != nil {
		return nil, err
	}
	var all []store.Listed
	places := map[string]int{}
	for _, hash := range hashes {
		listed, err := m.store.List(ctx, hash)
		if err != nil {
			return nil, storeRefusal(err)
		}
		for _, row := range listed {
			if at, known := places[row.ID]; known {
				all[at].Grant = all[at].Grant.With(row.Grant)
			} else {
				places[row.ID], all = len(all), append(all, row)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b store.Listed) int { return b.Updated.Compare(a.Updated) })
	return m.summarise(all), nil
}

// ListAll gives every table, for the server's owner.
func (m *Manager) ListAll(ctx context.Context) ([]Summary, error) {
	listed, err := m.store.ListAll(ctx)
	if err != nil {
		return nil, storeRefusal(err)
	}
	return m.summarise(listed), nil
}

func (m *Manager) summarise(listed []store.Listed) []Summary {
	summaries := make([]Summary, len(listed))
	for i, row := range listed {
		summary := Summary{ID: row.ID, Updated: row.Updated, Grant: row.Grant}
		var header engine.Header
		unread := json.Unmarshal(row.Header, &header)
		if game, unknown := m.games.Find(header.Game); unread == nil && unknown == nil {
			summary.GameName = game.Name
			status, err := readStatus(row.Status, header.Setup)
			if err == nil && status.has(row.Grant.Seats) && !m.damaged.Contains(row.ID) {
				summary.Game, summary.Setup, summary.Status = game, header.Setup, status
			}
		}
		summaries[i] = summary
	}
	return summaries
}
