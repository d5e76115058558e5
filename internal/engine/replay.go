package engine

import (
	"fmt"
	"slices"
)

// Replay finds the past positions of a journal. Its moves are the choices that
// stand, less the passes of which nothing came, and a resignation that ended the game.
// Move 0 is the first question.
type Replay struct {
	journal *Journal
	moves   []int // the entry of each
	// Rounds lists the moves after which a round began.
	Rounds []RoundStart
}

// RoundStart is the move that led into a round.
type RoundStart struct {
	Round int `json:"round"`
	Move  int `json:"move"`
}

// Replay indexes a game that has begun.
func (j *Journal) Replay() *Replay {
	r := &Replay{journal: j, Rounds: []RoundStart{}}
	round := 0
	for i, entry := range j.Entries() {
		switch {
		case j.undone[i]:
		case entry.Start && len(r.moves) == 0, entry.Resign != nil && entry.Resign.Result != nil,
			entry.Choice != nil && (!entry.Choice.Pass || len(entry.Events) > 0):
			r.moves = append(r.moves, i)
		case entry.Snapshot != nil && entry.Snapshot.Round != round:
			round = entry.Snapshot.Round
			r.Rounds = append(r.Rounds, RoundStart{round, len(r.moves) - 1})
		}
	}
	return r
}

// Last is the number of the last move.
func (r *Replay) Last() int { return len(r.moves) - 1 }

// Entry is the index of a move's entry.
func (r *Replay) Entry(move int) int { return r.moves[move] }

// Until is the record as it stood just after a move.
func (r *Replay) Until(move int) []Entry { return r.journal.entries.between(0, r.end(move)) }

// end counts the entries of Until.
func (r *Replay) end(move int) int {
	entries, end := &r.journal.entries, r.moves[move]+1
	if move == r.Last() { // a pass may end a game in silence
		for i := end; i < entries.len(); i++ {
			if entries.at(i).Choice != nil && !r.journal.undone[i] {
				end = i + 1
			}
		}
	}
	if end < entries.len() && entries.at(end).Snapshot != nil && !r.journal.undone[end] {
		end++
	}
	return end
}

// Past is a game as it stood after one move. Its journal is for reading.
type Past struct {
	Journal
	// Stale is set if a rule has been corrected since, so that Match is the last position before that still plays as recorded.
	Stale bool
}

// At goes to a move from the nearest snapshot before it.
func (r *Replay) At(move int) (*Past, error) {
	end := r.end(move)
	loaded, err := r.journal.load(end)
	if err != nil {
		return nil, fmt.Errorf("move %d cannot be replayed: %w", move, err)
	}
	past := &Past{Journal: *r.journal, Stale: loaded.stopped != nil}
	past.Match, past.entries, past.undone = loaded.match, past.entries.until(end), slices.Clip(past.undone[:end])
	past.resignations = slices.DeleteFunc(slices.Clone(past.resignations), func(r resignationAt) bool { return r.entry >= end })
	past.honourResignation()
	return past, nil
}

// Walk goes through a replay's moves in turn, each from the one before.
type Walk struct {
	replay *Replay
	move   int
	match  Match
}

// Walk starts before move 0.
func (r *Replay) Walk() *Walk { return &Walk{replay: r, move: -1} }

// More reports whether a move is left.
func (w *Walk) More() bool { return w.move < w.replay.Last() }

// Next gives the position after the next move. It is nil if a corrected rule has put it out of reach.
func (w *Walk) Next() (move int, match Match, err error) {
	w.move++
	if w.match = w.replay.step(w.match, w.move); w.match == nil {
		past, err := w.replay.At(w.move)
		if err != nil || past.Stale {
			return w.move, nil, err
		}
		w.match = past.Match
	}
	return w.move, w.match, nil
}

// step plays one move on from the move before, and gives nil if it cannot.
func (r *Replay) step(match Match, move int) Match {
	if match == nil || r.journal.entries.at(r.moves[move]).Choice == nil {
		return nil
	}
	entries, end := &r.journal.entries, r.end(move)
	for i := r.moves[move-1] + 1; i < end; i++ {
		if choice := entries.at(i).Choice; choice != nil && !r.journal.undone[i] {
			next, outcome, err := match.Choose(choice.Seat, choice.Option)
			if err != nil || !r.journal.sameEvents(entries.at(i).Events, outcome.Events) {
				return nil
			}
			match = next
		}
	}
	return match
}

// Chosen gives the position in which a move was chosen, or nil if it is out of reach.
func (r *Replay) Chosen(move int) Match {
	loaded, err := r.journal.load(r.moves[move])
	if err != nil || loaded.stopped != nil {
		return nil
	}
	return loaded.match
}
