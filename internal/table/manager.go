package table

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/store"
)

// Manager holds the tables of one database.
type Manager struct {
	store *store.Store
	games games.Catalogue
	packs *packShelf

	cores      *cores
	background *background

	mutex  sync.Mutex
	tables map[string]*Table
}

// NewManager serves a store's tables.
func NewManager(db *store.Store, catalogue games.Catalogue) *Manager {
	return &Manager{store: db, games: catalogue, packs: newPackShelf(), cores: newCores(), background: newBackground(), tables: map[string]*Table{}}
}

// Games is the catalogue.
func (m *Manager) Games() games.Catalogue { return m.games }

// Ping reports whether the database answers.
func (m *Manager) Ping(ctx context.Context) error { return m.store.Ping(ctx) }

func (m *Manager) newTable() *Table { return &Table{manager: m, answered: map[string]int{}} }

// Get finds a table as the database has it now.
func (m *Manager) Get(ctx context.Context, id string) (*Table, error) {
	table, err := m.inMemory(ctx, id)
	if err != nil {
		return nil, err
	}
	return table, table.catchUp(ctx)
}

func (m *Manager) inMemory(ctx context.Context, id string) (*Table, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if table, ok := m.tables[id]; ok {
		return table, nil
	}
	table := m.newTable()
	if err := table.load(ctx, id); err != nil {
		return nil, err
	}
	m.tables[id] = table
	return table, nil
}

// Delete removes a table for its host. It works on one too damaged to open.
func (m *Manager) Delete(ctx context.Context, id, token string) error {
	grant, err := m.store.Grant(ctx, id, hashToken(token))
	if err != nil {
		return storeRefusal(err)
	}
	if err := (Caller{grant}).Require(); err != nil {
		return err
	}
	if !grant.Host {
		return Refuse(Forbidden, "only the host can delete a table; use the host's token")
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	table, live := m.tables[id]
	if live {
		table.mutex.Lock()
		defer table.mutex.Unlock()
	}
	if err := m.store.Delete(ctx, id); err != nil {
		return storeRefusal(err)
	}
	if live {
		table.deleted = true
		close(table.Now().link.ready)
		delete(m.tables, id)
	}
	return nil
}

// Summary is a table in a lobby. Game is nil if the table is damaged.
type Summary struct {
	ID    string
	Game  *games.Game
	Setup engine.Setup
	Status
	Updated time.Time
	Grant   store.Grant
}

// List gives the tables where a token holds something, latest first.
func (m *Manager) List(ctx context.Context, token string) ([]Summary, error) {
	return m.summarise(m.store.List(ctx, hashToken(token)))
}

// ListAll gives every table, for the server's owner.
func (m *Manager) ListAll(ctx context.Context) ([]Summary, error) {
	return m.summarise(m.store.ListAll(ctx))
}

func (m *Manager) summarise(listed []store.Listed, err error) ([]Summary, error) {
	if err != nil {
		return nil, storeRefusal(err)
	}
	summaries := make([]Summary, len(listed))
	for i, row := range listed {
		summary := Summary{ID: row.ID, Updated: row.Updated, Grant: row.Grant}
		var header engine.Header
		if json.Unmarshal(row.Header, &header) == nil && json.Unmarshal(row.Status, &summary.Status) == nil {
			summary.Game, _ = m.games.Find(header.Game) // nil marks it as damaged
			summary.Setup = header.Setup
		}
		summaries[i] = summary
	}
	return summaries, nil
}

// Checkpoint stores a snapshot of each running game in memory, so that a later
// Lair has as few moves as possible to replay under its rules.
func (m *Manager) Checkpoint(ctx context.Context) (failed error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for _, table := range m.tables {
		_, err := table.change(ctx, func(d *draft) error {
			before := len(d.Journal.Entries())
			if err := d.Journal.Checkpoint(); err != nil || len(d.Journal.Entries()) > before {
				return err
			}
			return errUnchanged
		})
		if !errors.Is(err, errNoTable) { // another server may have deleted it
			failed = errors.Join(failed, err)
		}
	}
	return failed
}
