package table

import (
	"context"
	"strings"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/store"
)

// Moment is a table as one commit left it. It never changes, so it is read
// without locks, and it links to the moment after it.
type Moment struct {
	ID      string
	Game    *games.Game
	Header  engine.Header
	Journal engine.Journal
	Status

	content []byte
	grants  map[string]store.Grant
	stored  int64 // the store's version
	// followed marks a commit of another server's.
	followed bool
	link     *link
}

// link belongs to the earlier moment, so its beats are freed once nobody is that far behind.
type link struct {
	ready chan struct{}
	Update
}

// Update is a commit, as someone watching sees it.
type Update struct {
	*Moment
	// Beats holds, by entry and event, the views to pause on. Of a long run it holds only the last.
	Beats map[int][]func(engine.Seat) any
}

// Next waits for the next commit. It fails if ctx ends or the table is deleted.
func (m *Moment) Next(ctx context.Context) (Update, error) {
	select {
	case <-ctx.Done():
		return Update{}, ctx.Err()
	case <-m.link.ready:
		if m.link.Moment == nil {
			return Update{}, errNoTable
		}
		return m.link.Update, nil
	}
}

// gone reports whether the table was deleted at this moment.
func (m *Moment) gone() bool {
	select {
	case <-m.link.ready:
		return m.link.Moment == nil
	default:
		return false
	}
}

// Commits counts the table's commits. It shows hidden passes, so no client may see it.
func (m *Moment) Commits() int64 { return m.stored }

// Identify finds what a token holds here, or several that are joined by commas.
func (m *Moment) Identify(tokens string) (caller Caller) {
	for token := range strings.SplitSeq(tokens, ",") {
		grant := m.grants[hashToken(strings.TrimSpace(token))]
		if grant == (store.Grant{}) {
			return Caller{}
		}
		caller.Grant = caller.With(grant)
	}
	return caller
}

// SeatOf is the seat that a caller looks through: the first of theirs that has a
// decision, or else their first.
func (m *Moment) SeatOf(caller Caller) engine.Seat { return m.SeatFrom(caller, engine.Spectator) }

// SeatFrom is SeatOf for a caller who looks through last, and stays there unless only others are asked.
func (m *Moment) SeatFrom(caller Caller, last engine.Seat) engine.Seat {
	seats := m.Asked(caller)
	if seats == 0 {
		seats = caller.Seats
	}
	switch {
	case seats == 0:
		return engine.Spectator
	case seats.Has(last):
		return last
	}
	return seats.List()[0]
}

// Asked lists the caller's seats that have a decision.
func (m *Moment) Asked(caller Caller) (seats engine.Seats) {
	for _, seat := range caller.Seats.List() {
		if m.Seats[seat].Decision != "" {
			seats |= engine.Only(seat)
		}
	}
	return seats
}

// Version counts the changes that a caller can see. It only grows, and nothing
// that is hidden from the caller moves it.
func (m *Moment) Version(caller Caller) (version int) {
	if caller.Seats == 0 {
		return m.Journal.Seen(engine.Spectator)
	}
	for _, seat := range caller.Seats.List() {
		version += m.Journal.Seen(seat) + m.Seats[seat].Private
	}
	return version
}

// Names lists the seats' names.
func (m *Moment) Names() []string { return engine.Names(m.Players()) }

// CanUndo returns nil if seat may undo, and otherwise the reason.
func (m *Moment) CanUndo(seat engine.Seat) error {
	switch {
	case seat == engine.Spectator || m.Seats[seat].IsBot():
		return engine.ErrNothingToUndo
	case m.Stuck:
		return nil
	}
	return m.Journal.CanUndo(seat)
}

// OpenHands reports whether the seats play together and hide nothing from each other.
func (m *Moment) OpenHands() bool { return m.Game.OpenHands != nil && m.Game.OpenHands(m.Header.Setup) }

// CanExport returns nil if the record's secrets are no longer secrets to caller.
func (m *Moment) CanExport(caller Caller) error {
	if m.Result != nil || m.Stuck && caller.Known() || m.OpenHands() && caller.Seats != 0 {
		return nil
	}
	for i, seat := range m.Seats {
		if !caller.Known() || seat.EverHuman && !caller.Seats.Has(engine.Seat(i)) {
			return Refuse(Forbidden, "the record holds every player's secrets; export it once the game is over, or send every person's token, joined by commas")
		}
	}
	return nil
}

// Record is the whole game, secrets and all.
func (m *Moment) Record() *engine.Record {
	record := &engine.Record{
		Header: m.Header, Players: m.Players(), Content: string(m.content),
		Entries: m.Journal.Entries(), Result: m.Result, Rewinds: m.Rewinds, Orders: map[engine.Seat][]string{},
	}
	if m.Journal.Match == nil && !m.Header.SeedChosen { // or it would tell what this table is about to deal
		record.Seed = engine.RandomSeed()
	}
	for i, seat := range m.Seats {
		if seat.EveryWindow {
			record.EveryWindow |= engine.Only(engine.Seat(i))
		}
		if seat.SettleTies {
			record.SettleTies |= engine.Only(engine.Seat(i))
		}
		if seat.Orders != "" {
			record.Orders[engine.Seat(i)] = strings.Fields(seat.Orders)
		}
	}
	return record
}
