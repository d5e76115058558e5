package table

import (
	"context"
	"crypto/rand"
	"slices"

	"github.com/lair/lair/internal/engine"
)

// Rewinding is whether a table lets its people agree to go back past an undo barrier, and who is asking to.
type Rewinding struct {
	Rewinds bool          `json:"rewinds,omitempty"`
	Rewind  RewindRequest `json:"rewind,omitzero"`
}

// RewindRequest is a person's wish to take back their latest action.
type RewindRequest struct {
	ID     string       `json:"id"`
	Seat   engine.Seat  `json:"seat"`
	Agreed engine.Seats `json:"agreed"`
	// Point is the first entry to take back, and Asked how many there were at the time.
	Point int `json:"point"`
	Asked int `json:"asked"`
}

// OpenRewind is the request that awaits answers. One lapses when a person plays on; a pass, which may be hidden, does not count.
func (m *Moment) OpenRewind() (RewindRequest, bool) {
	request := m.Rewind
	if request.ID == "" || m.Result != nil || request.Asked > m.Journal.Len() {
		return request, false
	}
	return request, !slices.ContainsFunc(m.Journal.Since(request.Asked), func(e engine.Entry) bool {
		return e.Rewind != nil || e.Choice != nil && e.Choice.Decision != "" && !e.Choice.Pass
	})
}

// YetToAgree lists the people who have not answered the open request.
func (m *Moment) YetToAgree() engine.Seats { return m.People() &^ m.Rewind.Agreed }

// RewindPoint is where a request of caller's would lead, if the table allows them.
func (m *Moment) RewindPoint(caller Caller) (int, error) {
	return m.Journal.RewindPoint(caller.Seats & m.People())
}

// AllowRewinds is the host's choice of whether people may agree to rewind.
func (t *Table) AllowRewinds(ctx context.Context, caller Caller, allowed bool) (*Moment, error) {
	if err := caller.Require(); err != nil {
		return nil, err
	}
	if !caller.Host {
		return nil, Refuse(Forbidden, "only the host decides whether the table allows rewinding")
	}
	return t.change(ctx, func(d *draft) error {
		if d.Rewinds == allowed {
			return errUnchanged
		}
		d.allowRewinds(allowed)
		return nil
	})
}

func (d *draft) allowRewinds(allowed bool) {
	if d.Rewinding = (Rewinding{Rewinds: allowed}); allowed {
		d.Journal.Note("The host allows rewinding past a roll or a draw, if every person agrees.")
	} else {
		d.Journal.Note("The host no longer allows rewinding.")
	}
}

// AskRewind asks to take back caller's latest action, whatever has happened since.
// If caller holds every person's seat, it is done at once. With allow, a host allows rewinds first.
func (t *Table) AskRewind(ctx context.Context, caller Caller, version int, allow bool) (*Moment, error) {
	if err := caller.Require(); err != nil {
		return nil, err
	}
	return t.change(ctx, func(d *draft) error {
		point, err := d.RewindPoint(caller)
		switch _, open := d.OpenRewind(); {
		case !d.Rewinds && (!allow || !caller.Host):
			return Refuse(Conflict, "this table does not allow rewinding; its host can allow it")
		case version != d.Version(caller):
			return Refuse(Conflict, "the table has moved on from version %d to %d; look again before rewinding", version, d.Version(caller))
		case open:
			return Refuse(Conflict, "%s has already asked to rewind; answer that first", d.Seats[d.Rewind.Seat].Name)
		case err != nil:
			return Refuse(Conflict, "nothing can be rewound: %w", err)
		}
		if !d.Rewinds {
			d.allowRewinds(true)
		}
		d.Rewind = RewindRequest{ID: rand.Text(), Seat: d.Journal.Entry(point).Choice.Seat, Agreed: caller.Seats, Point: point, Asked: d.Journal.Len()}
		if d.YetToAgree() == 0 {
			return d.rewind()
		}
		d.Journal.Note(d.Seats[d.Rewind.Seat].Name + " asks to rewind to before their last action.")
		return nil
	})
}

// AnswerRewind agrees to the request with that id for all of caller's seats, or ends it.
func (t *Table) AnswerRewind(ctx context.Context, caller Caller, id string, agree bool) (*Moment, error) {
	if err := caller.Require(); err != nil {
		return nil, err
	}
	return t.change(ctx, func(d *draft) error {
		request, open := d.OpenRewind()
		voters := caller.Seats & d.People()
		switch {
		case voters == 0:
			return Refuse(Forbidden, "only the people who are playing have a say in a rewind; use a seat's token")
		case !open || request.ID != id:
			return Refuse(Conflict, "that request to rewind is no longer open")
		}
		name := d.Seats[voters.List()[0]].Name
		d.Rewind.Agreed |= voters
		switch {
		case !agree:
			d.Rewind = RewindRequest{}
			d.Journal.Note(name + " would rather play on, so there is no rewind.")
		case d.YetToAgree() == 0:
			return d.rewind()
		case d.Rewind == request:
			return errUnchanged
		default:
			d.Journal.Note(name + " agrees to rewind.")
		}
		return nil
	})
}

func (d *draft) rewind() error {
	note := "Every person agrees, so the game is rewound to before " + d.Seats[d.Rewind.Seat].Name +
		"'s last action, past anything rolled, drawn or shown since."
	if err := d.Journal.Rewind(d.Rewind.Point, note); err != nil {
		return Refuse(Conflict, "nothing can be rewound: %w", err)
	}
	d.withdrawQuestions()
	for i := range d.Seats {
		d.Seats[i].PassUntil = 0
	}
	d.Rewind, d.Stuck = RewindRequest{}, false
	return nil
}
