package table

import (
	"context"

	"github.com/lair/lair/internal/engine"
)

// SharesDevice reports whether a caller holds several seats that hide cards from each other.
func (m *Moment) SharesDevice(caller Caller) bool {
	return len(caller.Seats.List()) > 1 && !m.OpenHands() && m.Journal.Match != nil && m.Result == nil
}

// Covers reports whether a caller's page hides each hand until its player uncovers it.
func (m *Moment) Covers(caller Caller) bool {
	return m.SharesDevice(caller) && caller.Seats&^m.Uncovered != 0
}

// LookThrough is SeatFrom for a page. One that covers hands never turns to a seat by itself,
// and shows what a spectator sees instead.
func (m *Moment) LookThrough(caller Caller, last engine.Seat) engine.Seat {
	if seat := m.SeatFrom(caller, last); seat == last || !m.Covers(caller) {
		return seat
	}
	return engine.Spectator
}

// SetCover turns the cover between a caller's seats on or off.
func (t *Table) SetCover(ctx context.Context, caller Caller, cover bool) (*Moment, error) {
	return t.change(ctx, func(d *draft) error {
		if len(caller.Seats.List()) < 2 {
			return Refuse(Invalid, "a cover goes between seats that share a device; send all their tokens, joined by commas")
		}
		before := d.Uncovered
		if d.Uncovered |= caller.Seats; cover {
			d.Uncovered &^= caller.Seats
		}
		if d.Uncovered == before {
			return errUnchanged
		}
		for _, seat := range caller.Seats.List() {
			d.Seats[seat].Private++
		}
		return nil
	})
}
