package table

import (
	"cmp"
	"context"
	"errors"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// Move answers a decision. Sending an applied move again changes nothing.
func (t *Table) Move(ctx context.Context, caller Caller, decision, option string) (*Moment, error) {
	if err := caller.Require(); err != nil {
		return nil, err
	}
	m := move{decision: decision, option: option}
	moment, err := t.change(ctx, func(d *draft) error { return m.apply(d, caller) })
	if err = cmp.Or(err, m.fault); err != nil {
		return nil, err
	}
	if m.made {
		t.manager.counts.moves.Add(1)
	}
	return moment, nil
}

// MoveAtOnce is Get and Move without first asking the database for news: a commit that succeeds shows that there
// was none. Any refusal could come of stale state, so then it gives neither a moment nor an error, and Move must judge.
func (m *Manager) MoveAtOnce(ctx context.Context, id string, identify func(*Moment) (Caller, error), decision, option string) (*Moment, Caller, error) {
	t, caller := m.memory.use(id), Caller{}
	if t == nil {
		return nil, caller, nil
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	err := t.attempt(ctx, func(d *draft) (err error) {
		if caller, err = identify(&d.Moment); err != nil {
			return err
		}
		made := move{decision: decision, option: option}
		err = made.apply(d, caller)
		return cmp.Or(err, made.fault)
	})
	switch {
	case err == nil:
		m.counts.moves.Add(1)
		return t.Now(), caller, nil
	case refusedAs(err, Unavailable):
		return nil, caller, err
	}
	return nil, caller, nil
}

// move is a person's answer, and what came of applying it last.
type move struct {
	decision, option string
	made             bool
	// fault is set if the rules failed. The draft is still to be stored if that leaves the table stuck.
	fault error
}

func (m *move) apply(d *draft, caller Caller) error {
	m.made, m.fault = false, nil
	seat, err := d.askedOf(caller, m.decision)
	if errors.Is(err, errNotOpen) {
		if entry, past := d.Journal.Answered(m.decision); past {
			return d.answerAgain(caller, entry, m.option)
		}
	}
	if err != nil {
		return err
	}
	if m.made = true; m.option == engine.YieldID && d.canYield() {
		d.Journal.Yield(d.Asked(caller), m.decision)
		for _, yielding := range d.Asked(caller).List() {
			d.Seats[yielding].withdrawQuestion()
		}
		return nil
	}
	err = d.choose(seat, m.option, m.decision)
	if errors.Is(err, engine.ErrNotOffered) {
		return Refuse(Invalid, "%q is not on offer; %s", m.option, names.Advice(m.option, d.offered(seat)))
	}
	if err != nil {
		if m.fault = Refuse(Broken, "that move was not made, because %w; try another", err); !d.markIfStuck() {
			return m.fault
		}
	}
	return nil
}

var errOthersDecision = Refuse(Forbidden, "that decision belongs to another seat; answer with that seat's token")

func (d *draft) answerAgain(caller Caller, entry int, option string) error {
	seats, answer := engine.Seats(0), engine.YieldID
	if made := d.Journal.Entry(entry); made.Choice != nil {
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
	if refusedAs(err, Unavailable) {
		return t.Now().Record(), nil // a failing disk is the best reason to export
	}
	if err != nil {
		return nil, err
	}
	return moment.Record(), nil
}
