package table

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/store"
)

// Spec is a table as a person asks for it.
type Spec struct {
	Game     string
	Scenario string
	Options  map[string]string
	// Seed is nil for a secret, random one.
	Seed  *engine.Seed
	Seats []engine.Player
	// Box names the box that the table reads and adds to. With none, everything is locked.
	Box string
	// Packs is the ids of those to lay over the game, in order. If it is nil, the server's own are.
	Packs []string
	// SettleTies is the ties setting that people start with.
	SettleTies bool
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
	box, err := boxHash(spec.Box)
	if err != nil {
		return nil, err
	}
	game, err := m.games.Find(spec.Game)
	if err != nil {
		return nil, Refuse(Invalid, "%w", err)
	}
	packs, err := m.Choose(ctx, game, spec.Packs)
	if err == nil {
		game, err = m.Lay(ctx, game, packs)
	}
	if err != nil {
		return nil, err
	}
	moment, err := m.deal(ctx, game, spec, box)
	if err != nil {
		return nil, err
	}
	return m.open(ctx, moment, spec.Seats, browser, func(engine.Seat) Seat { return Seat{SettleTies: spec.SettleTies} })
}

// deal is a new table's first moment, before anyone sits at it.
func (m *Manager) deal(ctx context.Context, game *games.Game, spec Spec, boxHash string) (*Moment, error) {
	box, err := m.box(ctx, boxHash)
	if err != nil {
		return nil, err
	}
	setup, err := game.Resolve(engine.Setup{Players: len(spec.Seats), Scenario: spec.Scenario, Options: spec.Options, Locked: box.Locked(game)})
	if err != nil {
		return nil, Refuse(Invalid, "%w", err)
	}
	ruleset, err := game.Load(game.Content, setup)
	if err != nil {
		return nil, Refuse(Invalid, "%w", err)
	}
	moment := &Moment{Game: game, Header: engine.NewHeader(&game.Definition, setup, spec.Seed), content: game.Content, Status: Status{Box: boxHash}}
	if moment.Journal.Ruleset = ruleset; spec.Seed != nil {
		moment.Journal.Note("This table plays a chosen seed: whoever knows it can know every card.")
	}
	for _, laid := range game.Packs {
		moment.Journal.Note(packNote(laid))
	}
	return moment, nil
}

var errSlowRecord = Refuse(Invalid, "the record took too long to check; try again when this Lair is less busy")

// Import makes a new table that goes on from a record. It adds to no box.
func (m *Manager) Import(ctx context.Context, record *engine.Record, browser string) (*Created, error) {
	if err := m.games.VerifyWithin(ctx, record); ctx.Err() != nil {
		return nil, errSlowRecord
	} else if err != nil && !errors.Is(err, games.ErrOlderRules) {
		return nil, Refuse(Invalid, "%w", err)
	}
	game, ruleset, err := m.games.Bind(record.Header, []byte(record.Content))
	if err != nil {
		return nil, Refuse(Invalid, "%w", err)
	}
	journal, err := engine.ResumeWithin(ctx, ruleset, record.Entries, record.Result)
	if ctx.Err() != nil {
		return nil, errSlowRecord
	} else if err != nil {
		return nil, Refuse(Invalid, "%w", engine.Damaged(err))
	}
	const warning = "This table goes on from a record: whoever has that can know every card."
	if !slices.ContainsFunc(record.Entries, func(e engine.Entry) bool { return e.Note != nil && e.Note.Text == warning }) {
		journal.Note(warning)
	}
	moment := &Moment{Game: game, Header: record.Header, Journal: *journal, content: []byte(record.Content)}
	return m.goOn(ctx, moment, record, record.Players, browser)
}

// goOn opens a table whose seed is known, with the settings of a record.
func (m *Manager) goOn(ctx context.Context, moment *Moment, from *engine.Record, players []engine.Player, browser string) (*Created, error) {
	moment.Header.SeedChosen, moment.Rewinds = true, from.Rewinds
	return m.open(ctx, moment, players, browser, func(seat engine.Seat) Seat {
		return Seat{EveryWindow: from.EveryWindow.Has(seat), SettleTies: from.SettleTies.Has(seat), Orders: strings.Join(from.Orders[seat], " ")}
	})
}

// open seats the players and stores the table. Any grants that moment has carry over.
func (m *Manager) open(ctx context.Context, moment *Moment, players []engine.Player, browser string, settings func(engine.Seat) Seat) (*Created, error) {
	inherited := moment.grants
	moment.ID, moment.grants = strings.ToLower(rand.Text()[:16]), map[string]store.Grant{}
	moment.namePacks()
	d := newDraft(moment)
	for hash, grant := range inherited {
		d.setGrant(hash, grant)
	}
	created := &Created{HostToken: NewToken(), SeatTokens: make([]string, len(players))}
	d.grant(created.HostToken, store.Grant{Host: true})
	owner := store.Grant{Host: true}
	for i, typed := range players {
		player, err := resolvePlayer(d.Game, i, typed)
		if err != nil {
			return nil, err
		}
		seat := settings(engine.Seat(i))
		seat.Player, seat.EverHuman = player, seat.EverHuman || player.Player == engine.Human
		seat.Resigned = d.Journal.Resigned().Has(engine.Seat(i))
		d.Seats = append(d.Seats, seat)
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
	if d.BotsDue && !d.attended() {
		if err := m.roomForBots(ctx); err != nil {
			return nil, err
		}
	}
	change, err := d.changeSince(0)
	if err == nil {
		err = m.store.Create(ctx, &store.Table{ID: d.ID, Header: d.Header, Content: d.content, Change: change})
	}
	if err != nil {
		return nil, storeRefusal(err)
	}
	created.Table = m.admit(ctx, d)
	return created, nil
}
