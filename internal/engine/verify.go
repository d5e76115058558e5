package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
)

type verifier struct {
	Journal
	seats Seats
	due   *Snapshot // what the next entry must hold, if it is a snapshot
}

// Verify plays a record again from its seed, and reports the first choice, event,
// snapshot or result that differs.
func Verify(ctx context.Context, ruleset Ruleset, record *Record) error {
	j := &verifier{Journal: Journal{Ruleset: ruleset}, seats: FirstSeats(record.Setup.Players)}
	for i, entry := range record.Entries {
		if err := cmp.Or(ctx.Err(), checkEntry(i, entry)); err != nil {
			return err
		}
		if err := j.verifyEntry(entry, record.Seed); err != nil {
			return fmt.Errorf("entry %d: %w", i, err)
		}
	}
	var result *Result
	if j.Match != nil {
		result = j.Match.Result()
	}
	if (result == nil) != (record.Result == nil) || result != nil && *result != *record.Result {
		return errors.New("its result is not the one that its moves lead to")
	}
	return nil
}

func (j *verifier) verifyEntry(entry Entry, seed Seed) error {
	switch {
	case entry.Rewind != nil:
		if _, over := j.Match.(conceded); over {
			return errors.New("it takes back moves of a game that was given up")
		}
		return j.rewind(*entry.Rewind, *entry.Note)
	case entry.Resign != nil:
		return j.verifyResignation(entry)
	case entry.Start:
		if j.Match != nil {
			return errors.New("the game starts twice")
		}
		fresh := &Journal{Ruleset: j.Ruleset}
		outcome, err := fresh.Begin(seed)
		if err != nil {
			return err
		}
		if !j.sameEvents(entry.Events, outcome.Events) {
			return errors.New("the seed deals another game")
		}
		j.Match, j.due = fresh.Match, fresh.Entry(1).Snapshot
	case entry.Note != nil:
	case j.Match == nil:
		return errors.New("it comes before the start")
	case entry.Yield != nil:
	case entry.Choice != nil:
		choice := entry.Choice
		match, outcome, err := j.Match.Choose(choice.Seat, choice.Option)
		if err != nil {
			return fmt.Errorf("seat %d chose %q: %w", choice.Seat, choice.Option, err)
		}
		pass, window := j.Match.Pass()
		if !j.sameEvents(entry.Events, outcome.Events) || choice.Barrier != outcome.Barrier || choice.Pass != (window && choice.Option == pass) {
			return fmt.Errorf("%q does not lead to the recorded events", choice.Option)
		}
		j.Match, j.due = match, outcome.Snapshot
	default:
		fresh, err := j.nextSnapshot()
		if j.due = nil; err != nil {
			return err
		}
		if entry.Snapshot.Since != fresh.Since || entry.Snapshot.Round != fresh.Round || !j.Ruleset.SameSnapshot(entry.Snapshot.State, fresh.State) {
			return errors.New("the snapshot is not the position that the moves lead to")
		}
	}
	j.add(entry)
	return nil
}

// nextSnapshot is what a snapshot must hold if it comes next.
func (j *verifier) nextSnapshot() (*Snapshot, error) {
	if j.due != nil {
		return j.due, nil
	}
	latest, err := j.Match.Snapshot()
	return &latest, err
}
