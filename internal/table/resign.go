package table

import (
	"context"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// Resign gives up the caller's seats for good. If others play on, bot takes them over.
func (t *Table) Resign(ctx context.Context, caller Caller, bot string) (*Moment, error) {
	if err := caller.Require(); err != nil {
		return nil, err
	}
	if caller.Seats == 0 {
		return nil, Refuse(Forbidden, "the host's token holds no seat; resign with the seat's token")
	}
	return t.change(ctx, func(d *draft) error {
		seats := caller.Seats &^ d.Journal.Resigned()
		switch {
		case seats == 0:
			return errUnchanged
		case d.Journal.Match == nil:
			return Refuse(Conflict, "the game has not begun; open the seat again to leave it")
		case d.Result != nil:
			return Refuse(Conflict, "the game is over already")
		}
		note := d.NamesOf(seats) + " resigns."
		if len(seats.List()) > 1 {
			note = d.NamesOf(seats) + " resign."
		}
		d.Journal.Resign(seats, d.People(), d.sides(), note)
		for _, seat := range seats.List() {
			s := &d.Seats[seat]
			if s.Resigned = true; d.Journal.Match.Result() == nil && !s.IsBot() {
				s.Player.Player = bot
				d.Journal.Note(seatNote(int(seat), s.Player))
			}
		}
		return nil
	})
}

func (m *Moment) sides() []engine.Seats {
	if m.Game.Sides == nil {
		return []engine.Seats{engine.FirstSeats(len(m.Seats))}
	}
	return m.Game.Sides(m.Header.Setup, m.Journal.Match.View(engine.Spectator))
}

// NamesOf joins some seats' names.
func (s *Status) NamesOf(seats engine.Seats) string {
	return names.Join(names.Of(seats.List(), func(seat engine.Seat) string { return s.Seats[seat].Name }))
}
