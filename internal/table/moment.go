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
	link    *link
}

// link belongs to the earlier moment, so its beats are freed once nobody is that far behind.
type link struct {
	ready chan struct{}
	Update
}

// Update is a commit, as someone watching sees it.
type Update struct {
	*Moment
	// Beats holds, by entry and event, the views to pause on.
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
func (m *Moment) SeatOf(caller Caller) engine.Seat {
	held := caller.Seats.List()
	for _, seat := range held {
		if m.Seats[seat].Decision != "" {
			return seat
		}
	}
	if len(held) == 0 {
		return engine.Spectator
	}
	return held[0]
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

// Decision is a question with the id that an answer must quote.
type Decision struct {
	ID string `json:"id"`
	engine.Question
}

// Decision is what seat is being asked, or nil.
func (m *Moment) Decision(seat engine.Seat) (*Decision, error) {
	if seat == engine.Spectator || m.Seats[seat].Decision == "" {
		return nil, nil
	}
	question, err := m.Journal.Match.Question(seat, m.Names())
	return &Decision{m.Seats[seat].Decision, question}, err
}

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

// Stops is a seat's stop setting.
func (m *Moment) Stops(seat engine.Seat) Stops {
	switch {
	case m.Seats[seat].PassUntil > m.Round:
		return PassRound
	case m.Seats[seat].EveryWindow:
		return EveryWindow
	}
	return WhenItMatters
}

// CanExport returns nil if the record's secrets are no longer secrets to caller.
func (m *Moment) CanExport(caller Caller) error {
	if m.Result != nil || m.Stuck && caller.Known() {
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
		Entries: m.Journal.Entries(), Result: m.Result,
	}
	for i, seat := range m.Seats {
		if seat.EveryWindow {
			record.EveryWindow |= engine.Only(engine.Seat(i))
		}
	}
	return record
}
