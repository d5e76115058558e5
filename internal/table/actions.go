package table

import (
	"context"
	"errors"
	"slices"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// Move answers a decision. Sending an applied move again changes nothing.
func (t *Table) Move(ctx context.Context, caller Caller, decision, option string) (*Moment, error) {
	if err := caller.Require(); err != nil {
		return nil, err
	}
	var fault error
	moment, err := t.change(ctx, func(d *draft) error {
		if entry, past := t.answered[decision]; past {
			return d.answerAgain(caller, entry, option)
		}
		seat := engine.Seat(slices.IndexFunc(d.Seats, func(s Seat) bool { return s.Decision == decision && decision != "" }))
		if seat < 0 {
			return Refuse(Conflict, "that decision is not open; fetch the table for the current one")
		}
		if !caller.Seats.Has(seat) {
			return errOthersDecision
		}
		if option == engine.YieldID && d.canYield() {
			d.Journal.Yield(d.Asked(caller), decision)
			for _, yielding := range d.Asked(caller).List() {
				d.Seats[yielding].withdrawQuestion()
			}
			return nil
		}
		err := d.choose(seat, option, decision)
		if errors.Is(err, engine.ErrNotOffered) {
			return Refuse(Invalid, "%q is not on offer; %s", option, names.Advice(option, d.offered(seat)))
		}
		if err != nil {
			if fault = Refuse(Broken, "that move was not made, because %w; try another", err); !d.markIfStuck() {
				return fault
			}
		}
		return nil
	})
	if err == nil && fault != nil {
		return nil, fault
	}
	return moment, err
}

var errOthersDecision = Refuse(Forbidden, "that decision belongs to another seat; answer with that seat's token")

func (d *draft) answerAgain(caller Caller, entry int, option string) error {
	seats, answer := engine.Seats(0), engine.YieldID
	if made := d.Journal.Entries()[entry]; made.Choice != nil {
		seats, answer = engine.Only(made.Choice.Seat), made.Choice.Option
	} else {
		seats = made.Yield.Seats
	}
	switch {
	case caller.Seats&seats == 0:
		return errOthersDecision
	case d.Journal.Undone(entry):
		return Refuse(Conflict, "that move was undone; fetch the table for the current decision")
	case answer != option:
		return Refuse(Conflict, "that decision was already answered with %q; fetch the table for the current one", answer)
	}
	return errUnchanged
}

// Undo takes back the caller's latest choice, if they have seen the table as it is.
func (t *Table) Undo(ctx context.Context, caller Caller, version int) (*Moment, error) {
	return t.undo(ctx, caller, version, (*engine.Journal).Undo)
}

// UndoAction is Undo for the whole action to which that choice belongs.
func (t *Table) UndoAction(ctx context.Context, caller Caller, version int) (*Moment, error) {
	return t.undo(ctx, caller, version, (*engine.Journal).UndoAction)
}

func (t *Table) undo(ctx context.Context, caller Caller, version int, takeBack func(*engine.Journal, engine.Seat, string) error) (*Moment, error) {
	if err := caller.Require(); err != nil {
		return nil, err
	}
	if caller.Seats == 0 {
		return nil, Refuse(Forbidden, "the host's token holds no seat; undo with the seat's token")
	}
	return t.change(ctx, func(d *draft) error {
		if now := d.Version(caller); version != now {
			return Refuse(Conflict, "the table has moved on from version %d to %d; look again before undoing", version, now)
		}
		seat := d.Undoer(caller)
		err := d.CanUndo(seat)
		if name := d.Seats[seat].Name; err == nil && d.Stuck {
			err = d.Journal.RewindRound(name + " rewinds the game.")
		} else if err == nil {
			err = takeBack(&d.Journal, seat, name+" takes back a move.")
		}
		if err != nil {
			return Refuse(Conflict, "nothing can be undone: %w", err)
		}
		if d.Seats[seat].withdrawQuestion(); d.Stuck {
			d.withdrawQuestions()
		}
		d.Stuck, d.Seats[seat].PassUntil = false, 0
		return nil
	})
}

// Undoer is the caller's seat with the latest choice that can be undone, or else the one that they look through.
func (m *Moment) Undoer(caller Caller) engine.Seat {
	undoer, latest := m.SeatOf(caller), -1
	for _, seat := range caller.Seats.List() {
		if point, _ := m.Journal.UndoPoint(seat); m.CanUndo(seat) == nil && point > latest {
			undoer, latest = seat, point
		}
	}
	return undoer
}

func (d *draft) checkSeat(seat int) error {
	if seat < 0 || seat >= len(d.Seats) {
		return Refuse(NotFound, "there is no seat %d; this table's are 0 to %d", seat, len(d.Seats)-1)
	}
	return nil
}

// Export gives the record, with a fresh snapshot, and tells the table.
func (t *Table) Export(ctx context.Context, caller Caller) (*engine.Record, error) {
	moment, err := t.change(ctx, func(d *draft) error {
		if err := d.CanExport(caller); err != nil {
			return err
		}
		if !caller.Known() {
			return errUnchanged // or any visitor could fill a finished game's log
		}
		who := "The host"
		if seat := d.SeatOf(caller); seat != engine.Spectator {
			who = d.Seats[seat].Name
		}
		d.Journal.Note(who + " exports the record.")
		return d.Journal.Checkpoint()
	})
	if refusal, ok := errors.AsType[*Refusal](err); ok && refusal.Reason == Unavailable {
		return t.Now().Record(), nil // a failing disk is the best reason to export
	}
	if err != nil {
		return nil, err
	}
	return moment.Record(), nil
}
