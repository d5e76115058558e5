package table

import (
	"cmp"
	"context"
	"errors"

	"github.com/lair/lair/internal/engine"
)

// CanRematch reports whether a game is over, and caller was at its table.
func (m *Moment) CanRematch(caller Caller) bool {
	return m.Result != nil && caller.Known() && !m.Header.Setup.Guided // its coach offers another
}

// Rematch gives the table that follows a finished one, making it if nobody has. Every token holds there
// what it held here. It has the same content, and the same box or the one named if there was none.
func (t *Table) Rematch(ctx context.Context, caller Caller, box string) (*Table, error) {
	m, past := t.manager, t.Now()
	if !past.CanRematch(caller) {
		return nil, Refuse(Forbidden, "only a finished game that had no coach can be played again, and only by those at its table; start one from the lobby")
	}
	if past.Rematch != "" {
		if next, err := m.Get(ctx, past.Rematch); !errors.Is(err, errNoTable) {
			return next, err
		}
	}
	next, err := m.openRematch(ctx, past, caller, box)
	if err != nil {
		return nil, err
	}
	id := next.Now().ID
	now, err := t.change(ctx, func(d *draft) error {
		if d.Rematch != past.Rematch {
			return errUnchanged
		}
		_, name := d.Speaker(caller)
		d.Rematch = id
		d.Journal.Note(name + " starts a rematch.")
		return nil
	})
	if err == nil && now.Rematch == id {
		return next.Table, nil
	}
	if err := errors.Join(err, m.Delete(ctx, id, next.HostToken)); err != nil {
		return nil, err
	}
	return m.Get(ctx, now.Rematch) // a friend asked at the same moment
}

func (m *Manager) openRematch(ctx context.Context, past *Moment, caller Caller, box string) (*Created, error) {
	hash, err := boxHash(box)
	if err != nil {
		return nil, err
	}
	setup, players := past.Header.Setup, past.Players()
	for i, seat := range past.Seats {
		// A friend who left for a bot can take the seat back. Nobody holds one that was resigned before an import.
		if seat.Resigned && seat.EverHuman || caller.Seats.Has(engine.Seat(i)) {
			players[i].Player = engine.Human
		}
	}
	moment, err := m.deal(ctx, past.Game, Spec{Scenario: setup.Scenario, Options: setup.Options, Seats: players}, cmp.Or(past.Box, hash))
	if err != nil {
		return nil, err
	}
	moment.grants, moment.Uncovered, moment.Rewinds, moment.LaterBoxes = past.grants, past.Uncovered, past.Rewinds, past.LaterBoxes
	return m.open(ctx, moment, players, "", func(seat engine.Seat) Seat {
		s := past.Seats[seat]
		return Seat{EverHuman: s.EverHuman, EveryWindow: s.EveryWindow, SettleTies: s.SettleTies, Orders: s.Orders}
	})
}
