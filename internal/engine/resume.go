package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
)

// Resume continues a record from its latest snapshot, replaying the later
// choices and checking their events. Where the rules now play one differently
// it stops before it, and adds entries that say so.
func Resume(ruleset Ruleset, entries []Entry) (*Journal, error) {
	return ResumeWithin(context.Background(), ruleset, entries, nil)
}

// ResumeWithin is Resume that gives up when ctx ends. A game that is known to have ended keeps that result, whatever the rules now say.
func ResumeWithin(ctx context.Context, ruleset Ruleset, entries []Entry, ended *Result) (*Journal, error) {
	j := &Journal{Ruleset: ruleset}
	for i, entry := range entries {
		if err := cmp.Or(ctx.Err(), checkEntry(i, entry)); err != nil {
			return nil, err
		}
		j.add(entry)
	}
	if !slices.ContainsFunc(entries, func(e Entry) bool { return e.Note == nil }) {
		return j, nil
	}
	loaded, err := j.loadWithin(ctx, len(entries))
	if err != nil {
		return nil, err
	}
	j.Match = loaded.match
	j.honourResignation()
	if now := j.Match.Result(); ended != nil && (loaded.stopped != nil || now == nil || *now != *ended) {
		j.Match = outdated{conceded{loaded.match, ended}}
		return j, nil
	}
	if loaded.stopped == nil {
		return j, nil
	}
	j.add(Entry{Rewind: loaded.stopped, Note: &Note{Everyone,
		"A corrected rule changes what happened next, so the game goes on from here. The record keeps the later moves."}})
	if loaded.restart != nil {
		j.add(loaded.restart...)
		return j, nil
	}
	return j, j.Checkpoint()
}

// outdated is a finished game whose end no longer plays as recorded. It shows the last position that does.
type outdated struct{ conceded }

func checkEntry(index int, entry Entry) error {
	kinds := 0
	for _, set := range []bool{entry.Start, entry.Choice != nil, entry.Yield != nil, entry.Snapshot != nil, entry.Note != nil} {
		if set {
			kinds++
		}
	}
	switch {
	case kinds != 1:
		return fmt.Errorf("entry %d must be one of start, choice, yield, snapshot and note", index)
	case len(entry.Events) > 0 && !entry.Start && entry.Choice == nil:
		return fmt.Errorf("entry %d has events but no choice", index)
	case entry.Rewind != nil && (entry.Note == nil || *entry.Rewind < 1 || *entry.Rewind > index):
		return fmt.Errorf("entry %d rewinds to no earlier entry", index)
	case entry.Resign != nil && (entry.Note == nil || entry.Rewind != nil):
		return fmt.Errorf("entry %d is a resignation, and must be a plain note", index)
	case entry.Choice != nil && (entry.Choice.Seat < 0 || entry.Choice.Seat >= MaxSeats):
		return fmt.Errorf("entry %d is a choice by no seat", index)
	}
	return nil
}

type loaded struct {
	match Match
	// stopped is the first entry that no longer plays as recorded, if any.
	stopped *int
	// restart restates the snapshot, if the events before its first question changed.
	restart []Entry
}

// load rebuilds the position that stood before entry end.
func (j *Journal) load(end int) (loaded, error) { return j.loadWithin(context.Background(), end) }

func (j *Journal) loadWithin(ctx context.Context, end int) (loaded, error) {
	var snapshot *Snapshot
	var moves []int // the entries to replay, latest first, and then the one before them
	owed := 0
	for i := end - 1; i >= 0 && (snapshot == nil || owed >= 0); i-- {
		switch entry := j.entries.at(i); {
		case j.undone[i]:
		case entry.Snapshot != nil && snapshot == nil:
			snapshot, owed = entry.Snapshot, max(entry.Snapshot.Since, 0)
		case entry.Start || entry.Choice != nil:
			moves = append(moves, i)
			owed--
		}
	}
	if snapshot == nil || owed >= 0 {
		return loaded{}, errors.New("it has no snapshot to start from")
	}
	slices.Reverse(moves)
	match, outcome, err := j.Ruleset.Restore(snapshot.State)
	if err != nil {
		return loaded{}, fmt.Errorf("its snapshot of round %d cannot be used: %w", snapshot.Round, err)
	}
	before := j.entries.at(moves[0]).Events
	if !j.sameEvents(before[max(len(before)-len(outcome.Events), 0):], outcome.Events) {
		restated := &Snapshot{Round: snapshot.Round, State: snapshot.State}
		return loaded{match, new(moves[0] + 1), []Entry{{Start: true, Events: outcome.Events}, {Snapshot: restated}}}, nil
	}
	for _, i := range moves[1:] {
		if err := ctx.Err(); err != nil {
			return loaded{}, err
		}
		choice := j.entries.at(i).Choice
		if choice == nil {
			return loaded{}, fmt.Errorf("entry %d starts the game again without a snapshot", i)
		}
		next, outcome, err := match.Choose(choice.Seat, choice.Option)
		if err != nil || !j.sameEvents(j.entries.at(i).Events, outcome.Events) {
			return loaded{match: match, stopped: &i}, nil //nolint:nilerr // a move that fails now is where the game stops
		}
		match = next
	}
	return loaded{match: match}, nil
}

func (j *Journal) sameEvents(stored, fresh []Logged) bool {
	return slices.EqualFunc(stored, fresh, func(a, b Logged) bool {
		return a.To == b.To && j.Ruleset.SameEvent(a.Event, b.Event)
	})
}
