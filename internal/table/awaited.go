package table

import (
	"slices"

	"github.com/lair/lair/internal/engine"
)

// noteAwaited says whom everyone may know that the table waits for. Where hands are hidden, nobody is
// named for a response, and what is said as windows open stands until something public happens:
// a change in between would show who had passed.
func (d *draft) noteAwaited() {
	var asked engine.Seats
	for i, seat := range d.Seats {
		if seat.Decision != "" {
			asked |= engine.Only(engine.Seat(i))
		}
	}
	if d.OpenHands() || d.Result != nil {
		d.Awaited, d.AwaitedSince = asked, 0
		return
	}
	public := d.lastPublicEntry()
	if public == d.AwaitedSince {
		d.Awaited &= d.People()
		return
	}
	d.Awaited, d.AwaitedSince = asked, 0
	if _, window := d.Journal.Match.Pass(); window && asked != 0 {
		if d.AwaitedSince = public; d.Journal.Match.Urgency(asked.List()[0]) < engine.OwnTurn {
			d.Awaited = 0
		}
	}
}

// lastPublicEntry counts the entries up to the latest that changed the game in everyone's sight.
func (m *Moment) lastPublicEntry() int {
	for i := m.Journal.Len() - 1; i >= 0; i-- {
		entry := m.Journal.Entry(i)
		if entry.Start || entry.Rewind != nil && entry.Note.To.Has(engine.Spectator) ||
			slices.ContainsFunc(entry.Events, func(event engine.Logged) bool { return event.To.Has(engine.Spectator) }) {
			return i + 1
		}
	}
	return 0
}
