package table

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/lair/lair/internal/engine"
)

// hintTime is the longest that search thinks for a hint, and hintPatience the longest that it waits for a core.
const (
	hintTime     = 800 * time.Millisecond
	hintPatience = 10 * time.Second
)

// Hints is what a seat keeps of the hints that it took.
type Hints struct {
	// Latest is the advice for Decision.
	Decision string        `json:"decision,omitempty"`
	Latest   engine.Advice `json:"latest,omitzero"`
	// Untold is set until the others hear of a hint that was taken in a hidden window.
	Untold bool `json:"untold,omitempty"`
}

// Hint is the option that search prefers, and the seat's chance of winning after it.
type Hint struct {
	Decision string `json:"decision"`
	engine.Advice
	Label string `json:"label"`
}

// Advice is the hint that seat has taken for its open decision, or nil.
func (m *Moment) Advice(seat engine.Seat) *engine.Advice {
	if s := m.Seats[seat]; s.Decision != "" && s.Hints.Decision == s.Decision {
		return &s.Hints.Latest
	}
	return nil
}

// CanHint reports whether the game has a bot that gives advice.
func (m *Moment) CanHint() bool { return slices.Contains(m.Game.Bots, engine.SearchBot) }

// Hint advises on an open decision from what its seat knows, and tells the table. Asking again changes nothing.
func (t *Table) Hint(ctx context.Context, caller Caller, decision string) (*Hint, error) {
	if err := caller.Require(); err != nil {
		return nil, err
	}
	now := t.Now()
	seat, err := now.askedOf(caller, decision)
	if err != nil {
		return nil, err
	}
	if now.Advice(seat) == nil {
		advice, err := t.advise(ctx, now, seat)
		if err != nil && t.Now().Seats[seat].Hints.Decision != decision { // else another request has just had it
			return nil, err
		}
		if now, err = t.change(ctx, func(d *draft) error { return d.giveHint(seat, decision, advice) }); err != nil {
			return nil, err
		}
	}
	advice := now.Seats[seat].Hints.Latest
	return &Hint{decision, advice, labelOf(now.Journal.Match, seat, advice.Option, now.Names())}, nil
}

var errNotOpen = Refuse(Conflict, "that decision is not open; fetch the table for the current one")

func (m *Moment) askedOf(caller Caller, decision string) (engine.Seat, error) {
	seat := engine.Seat(slices.IndexFunc(m.Seats, func(s Seat) bool { return s.Decision == decision && decision != "" }))
	switch {
	case seat < 0:
		return seat, errNotOpen
	case !caller.Seats.Has(seat):
		return seat, errOthersDecision
	}
	return seat, nil
}

func (t *Table) advise(ctx context.Context, now *Moment, seat engine.Seat) (advice engine.Advice, err error) {
	done, err := t.manager.cores.errand(ctx)
	if err != nil {
		return advice, err
	}
	defer done()
	wanted, stop := now.while(ctx, func(m *Moment) bool {
		return m.Seats[seat].Decision == now.Seats[seat].Decision && m.Advice(seat) == nil
	})
	defer stop(nil)
	patience, giveUp := context.WithTimeout(wanted, hintPatience)
	defer giveUp()
	err = t.manager.cores.run(wanted, patience, awaited, func(ctx context.Context) (err error) {
		// Its chance owes nothing to the table's seed.
		how := engine.Thinking{Rand: new(engine.NewRand(engine.RandomSeed())), Deadline: time.Now().Add(hintTime)}
		advice, err = now.Journal.Match.Advise(ctx, seat, how)
		return err
	})
	switch {
	case errors.Is(err, context.Canceled):
		return advice, errNotOpen
	case errors.Is(err, context.DeadlineExceeded):
		return advice, Refuse(Unavailable, "the server is too busy to think of a hint; ask again in a moment")
	case errors.Is(err, errGaveWay):
		return advice, Refuse(TooMany, "your bots and hints have had their share of this server, and others are waiting; ask again in a moment")
	case err != nil:
		now.logFault(err)
		return advice, Refuse(Broken, "no hint can be given, because %w", err)
	}
	advice.Chance = math.Round(advice.Chance*1000) / 1000
	return advice, nil
}

func (d *draft) giveHint(seat engine.Seat, decision string, advice engine.Advice) error {
	s := &d.Seats[seat]
	switch {
	case s.Decision != decision:
		return errNotOpen
	case s.Hints.Decision == decision:
		return errUnchanged
	}
	s.Hints = Hints{Decision: decision, Latest: advice, Untold: true}
	s.Private++
	if !d.inHiddenWindow() {
		d.tellOfHints(seat)
	}
	return nil
}

// tellOfHintsBefore owns up along with the first choice that the others are sure to know of.
func (d *draft) tellOfHintsBefore(seat engine.Seat, option string) {
	if pass, _ := d.Journal.Match.Pass(); d.Seats[seat].Hints.Untold && (option != pass || !d.inHiddenWindow()) {
		d.tellOfHints(seat)
	}
}

func (d *draft) tellOfHints(seat engine.Seat) {
	if s := &d.Seats[seat]; s.Hints.Untold {
		s.Hints.Untold = false
		d.Journal.Note(s.Name + " has taken a hint.")
	}
}
