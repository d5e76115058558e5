package table

import (
	"context"
	"errors"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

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
	counts     counts

	memory   memory
	loading  singleflight.Group
	rulesets *lru.Cache[string, boundRules]
	damaged  *lru.Cache[string, struct{}]

	doubts   chan struct{}
	listener atomic.Pointer[func(store.Notice)]
}

// NewManager serves a store's tables.
func NewManager(db *store.Store, catalogue games.Catalogue) *Manager {
	m := &Manager{
		store: db, games: catalogue, packs: newPackShelf(), cores: newCores(), background: newBackground(),
		memory: memory{slots: map[string]slot{}}, doubts: make(chan struct{}, 1),
	}
	m.rulesets, _ = lru.New[string, boundRules](rulesetsKept) // the sizes are positive
	m.damaged, _ = lru.New[string, struct{}](damagedKept)
	return m
}

// Games is the catalogue.
func (m *Manager) Games() games.Catalogue { return m.games }

// Ping reports whether the database answers.
func (m *Manager) Ping(ctx context.Context) error { return m.store.Ping(ctx) }

func (m *Manager) newTable() *Table { return &Table{manager: m} }

// Get finds a table as the database has it now.
func (m *Manager) Get(ctx context.Context, id string) (*Table, error) {
	table, err := m.inMemory(ctx, id)
	if err == nil {
		err = table.refresh(ctx)
	}
	if err != nil {
		return nil, err
	}
	return table, nil
}

// GetToExport is Get, but while the database is lost it gives the table as this server last knew it.
func (m *Manager) GetToExport(ctx context.Context, id string) (*Table, error) {
	table, err := m.Get(ctx, id)
	if remembered := m.memory.peek(id); remembered != nil && refusedAs(err, Unavailable) {
		return remembered, nil
	}
	return table, err
}

func (m *Manager) inMemory(ctx context.Context, id string) (*Table, error) {
	if table := m.memory.use(id); table != nil {
		return table, nil
	}
	loaded, err, _ := m.loading.Do(id, func() (any, error) {
		table := m.newTable()
		if err := table.load(ctx, id); err != nil {
			return nil, err
		}
		return m.keep(table), nil
	})
	if err != nil {
		return nil, err
	}
	return loaded.(*Table), nil
}

// keep puts a table in memory, and sets its bots going. If another is there already, that one counts.
func (m *Manager) keep(table *Table) *Table {
	table = m.memory.add(table.Now().ID, table)
	table.wakeBots()
	return table
}

// admit makes a table of a draft that has just been stored.
func (m *Manager) admit(ctx context.Context, d *draft) *Table {
	table := m.newTable()
	table.client.Store(new(clientOf(ctx)))
	table.publish(d)
	return m.keep(table)
}

// RequireHost refuses all but a table's host, who may send several tokens joined by commas. It works on one too damaged to open.
func (m *Manager) RequireHost(ctx context.Context, id, tokens, action string) error {
	hashes, err := hashEach(tokens)
	if err != nil {
		return err
	}
	var caller Caller
	for _, hash := range hashes {
		grant, err := m.store.Grant(ctx, id, hash)
		if err != nil {
			return storeRefusal(err)
		}
		if err := (Caller{grant}).Require(); err != nil {
			return err
		}
		caller.Grant = caller.With(grant)
	}
	if !caller.Host {
		return Refuse(Forbidden, "only the host can %s; use the host's token", action)
	}
	return nil
}

// Delete removes a table for its host, even one too damaged to open.
func (m *Manager) Delete(ctx context.Context, id, tokens string) error {
	if err := m.RequireHost(ctx, id, tokens, "delete a table"); err != nil {
		return err
	}
	return m.remove(ctx, id)
}

func (m *Manager) remove(ctx context.Context, id string) error {
	if err := m.store.Delete(ctx, id); errors.Is(err, store.ErrDamaged) {
		return Refuse(Broken, "this table cannot be deleted yet, because the database's own file is damaged where it lies; "+
			"whoever runs this Lair can mend that with lair backup, and then lair restore to a new file")
	} else if err != nil {
		m.doubt()
		return storeRefusal(err)
	}
	if table := m.memory.peek(id); table != nil {
		table.drop()
	}
	m.damaged.Remove(id)
	return nil
}
