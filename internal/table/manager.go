package table

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"strings"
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

	mutex  sync.Mutex
	tables map[string]*Table
}

// NewManager serves a store's tables.
func NewManager(db *store.Store, catalogue games.Catalogue) *Manager {
	return &Manager{store: db, games: catalogue, tables: map[string]*Table{}}
}

// Games is the catalogue.
func (m *Manager) Games() games.Catalogue { return m.games }

// Ping reports whether the database answers.
func (m *Manager) Ping(ctx context.Context) error { return m.store.Ping(ctx) }

// Spec is a table as a person asks for it.
type Spec struct {
	Game     string
	Scenario string
	Options  map[string]string
	// Seed is nil for a secret, random one.
	Seed  *engine.Seed
	Seats []engine.Player
}

// Created is a new table and its tokens. A bot's seat has none.
type Created struct {
	*Table
	HostToken  string
	SeatTokens []string
}

// Create starts a table. browser, unless empty, is a token that is also given
// the host's rights and every person's seat.
func (m *Manager) Create(ctx context.Context, spec Spec, browser string) (*Created, error) {
	game, err := m.games.Find(spec.Game)
	if err != nil {
		return nil, Refuse(Invalid, "%w", err)
	}
	setup, err := game.Resolve(engine.Setup{Players: len(spec.Seats), Scenario: spec.Scenario, Options: spec.Options})
	if err != nil {
		return nil, Refuse(Invalid, "%w", err)
	}
	ruleset, err := game.Load(game.Content, setup)
	if err != nil {
		return nil, Refuse(Invalid, "%w", err)
	}
	moment := &Moment{Game: game, Header: engine.NewHeader(&game.Definition, setup, spec.Seed), content: game.Content}
	if moment.Journal.Ruleset = ruleset; spec.Seed != nil {
		moment.Journal.Note("This table plays a chosen seed: whoever knows it can know every card.")
	}
	return m.open(ctx, moment, spec.Seats, 0, browser)
}

// Import makes a new table that goes on from a record.
func (m *Manager) Import(ctx context.Context, record *engine.Record, browser string) (*Created, error) {
	if err := m.games.Verify(record); err != nil && !errors.Is(err, games.ErrOlderRules) {
		return nil, Refuse(Invalid, "%w", err)
	}
	game, ruleset, err := m.games.Bind(record.Header, []byte(record.Content))
	if err != nil {
		return nil, Refuse(Invalid, "%w", err)
	}
	journal, err := engine.Resume(ruleset, record.Entries)
	if err != nil {
		return nil, Refuse(Invalid, "%w", engine.Damaged(err))
	}
	const warning = "This table goes on from a record: whoever has that can know every card."
	if !slices.ContainsFunc(record.Entries, func(e engine.Entry) bool { return e.Note != nil && e.Note.Text == warning }) {
		journal.Note(warning)
	}
	moment := &Moment{Game: game, Header: record.Header, Journal: *journal, content: []byte(record.Content)}
	moment.Header.SeedChosen = true
	return m.open(ctx, moment, record.Players, record.EveryWindow, browser)
}

func (m *Manager) open(ctx context.Context, moment *Moment, players []engine.Player, everyWindow engine.Seats, browser string) (*Created, error) {
	moment.ID, moment.grants = strings.ToLower(rand.Text()[:16]), map[string]store.Grant{}
	d := newDraft(moment)
	created := &Created{Table: m.newTable(), HostToken: NewToken(), SeatTokens: make([]string, len(players))}
	d.grant(created.HostToken, store.Grant{Host: true})
	owner := store.Grant{Host: true}
	for i, typed := range players {
		player, err := resolvePlayer(d.Game, i, typed)
		if err != nil {
			return nil, err
		}
		d.Seats = append(d.Seats, Seat{Player: player, EverHuman: player.Player == engine.Human, EveryWindow: everyWindow.Has(engine.Seat(i))})
		if !player.IsBot() {
			created.SeatTokens[i] = NewToken()
			d.grant(created.SeatTokens[i], store.Grant{Seats: engine.Only(engine.Seat(i))})
		}
		if player.Player == engine.Human {
			owner.Seats |= engine.Only(engine.Seat(i))
		}
	}
	if browser != "" {
		d.grant(browser, owner)
	}
	if err := d.settle(); err != nil {
		return nil, err
	}
	change, err := d.changeSince(0)
	if err == nil {
		err = m.store.Create(ctx, &store.Table{ID: d.ID, Header: d.Header, Content: d.content, Change: change})
	}
	if err != nil {
		return nil, storeRefusal(err)
	}
	created.publish(d, 0)
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.tables[d.ID] = created.Table
	return created, nil
}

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
	listed, err := m.store.List(ctx, hashToken(token))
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
