package table

import (
	"context"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// Stops is when a table stops for a person in a response window.
type Stops string

// The stop settings. A seat's own turn always stops.
const (
	WhenItMatters Stops = "matters"
	EveryWindow   Stops = "every-window"
	// PassRound passes until the round ends, and then gives way to the earlier setting.
	PassRound Stops = "pass-round"
)

// Ties is who answers a person's ties.
type Ties string

// The ties settings.
const (
	AskTies    Ties = "ask"
	SettleTies Ties = "settle"
)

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

// Ties is a seat's ties setting.
func (m *Moment) Ties(seat engine.Seat) Ties {
	if m.Seats[seat].SettleTies {
		return SettleTies
	}
	return AskTies
}

// SetStops changes when the table stops for a seat.
func (t *Table) SetStops(ctx context.Context, caller Caller, seat int, typed string) (*Moment, error) {
	settings := []string{string(WhenItMatters), string(EveryWindow), string(PassRound)}
	return t.setOneOf(ctx, caller, seat, "stop setting", typed, settings, func(d *draft, s *Seat, setting string) {
		if Stops(setting) == PassRound {
			s.PassUntil = d.Round + 1
		} else {
			s.PassUntil, s.EveryWindow = 0, Stops(setting) == EveryWindow
		}
	})
}

// SetTies changes whether the table settles a seat's ties, an open one included.
func (t *Table) SetTies(ctx context.Context, caller Caller, seat int, typed string) (*Moment, error) {
	return t.setOneOf(ctx, caller, seat, "ties setting", typed, []string{string(AskTies), string(SettleTies)}, func(_ *draft, s *Seat, setting string) {
		s.SettleTies = Ties(setting) == SettleTies
	})
}

func (t *Table) setOneOf(ctx context.Context, caller Caller, seat int, kind, typed string, settings []string, apply func(*draft, *Seat, string)) (*Moment, error) {
	return t.set(ctx, caller, seat, func(d *draft, s *Seat) error {
		index, err := names.Find(kind, typed, settings)
		if err == nil {
			apply(d, s, settings[index])
		}
		return err
	})
}

// set changes a seat's own settings. Nobody else is told.
func (t *Table) set(ctx context.Context, caller Caller, seat int, apply func(*draft, *Seat) error) (*Moment, error) {
	return t.change(ctx, func(d *draft) error {
		if err := d.checkSeat(seat); err != nil {
			return err
		}
		if _, err := caller.Pick(seat); err != nil {
			return err
		}
		s, before := &d.Seats[seat], d.Seats[seat]
		if err := apply(d, s); err != nil {
			return Refuse(Invalid, "%w", err)
		}
		if *s == before {
			return errUnchanged
		}
		s.Private++
		return nil
	})
}
