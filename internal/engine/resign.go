package engine

import (
	"errors"
	"slices"
)

// Resigned is the ending of a game that its players gave up.
const Resigned = "resigned"

// Resignation is seats giving up for good. The rules never hear of it.
type Resignation struct {
	Seats Seats `json:"seats"`
	// Result is set if the game ends with it.
	Result *Result `json:"result,omitempty"`
}

type resignationAt struct {
	*Resignation
	entry int
}

// Resign notes that seats give up. people is the seats where a person still plays, and sides
// the groups that can still win. A side is out once its last person has resigned. The game ends
// when that leaves one side of several, which wins, or leaves no person at all.
func (j *Journal) Resign(seats, people Seats, sides []Seats, note string) {
	resigned := j.Resigned() | seats
	people &^= resigned
	left := slices.DeleteFunc(slices.Clone(sides), func(side Seats) bool { return side&resigned != 0 && side&people == 0 })
	resignation := &Resignation{Seats: seats}
	if len(left) == 1 && len(sides) > 1 {
		resignation.Result = &Result{Winners: left[0] &^ resigned, Ending: Resigned}
	} else if len(left) == 0 || people == 0 {
		resignation.Result = &Result{Ending: Resigned}
	}
	j.add(Entry{Note: &Note{Everyone, note}, Resign: resignation})
	j.honourResignation()
}

// Resigned lists the seats that have given up.
func (j *Journal) Resigned() (seats Seats) {
	for _, resignation := range j.resignations {
		seats |= resignation.Seats
	}
	return seats
}

// honourResignation stops the game where it stands, if a resignation has ended it.
func (j *Journal) honourResignation() {
	for _, resignation := range j.resignations {
		if resignation.Result != nil && j.Match != nil {
			j.Match = conceded{j.Match, resignation.Result}
		}
	}
}

// verifyResignation checks what a record can show of one: who was a person then, it does not keep.
func (j *verifier) verifyResignation(entry Entry) error {
	seats, result := entry.Resign.Seats, entry.Resign.Result
	switch {
	case j.Match == nil || j.Match.Result() != nil:
		return errors.New("a seat resigns from a game that is not running")
	case seats == 0 || (seats|result.winners())&^j.seats != 0:
		return errors.New("its resignation names no seat of this table")
	case result != nil && (result.Ending != Resigned || result.Winners&(seats|j.Resigned()) != 0):
		return errors.New("its result is not one that a resignation leads to")
	}
	j.add(entry)
	j.honourResignation()
	return nil
}

func (r *Result) winners() Seats {
	if r == nil {
		return 0
	}
	return r.Winners
}

// FirstSeats is the seats of a table for that many players.
func FirstSeats(players int) Seats { return Only(Seat(players)) - Only(0) }

// conceded is a match that a resignation has ended: it shows the last position, and asks nothing.
type conceded struct {
	Match
	result *Result
}

func (c conceded) Result() *Result               { return c.result }
func (conceded) Waiting() Seats                  { return 0 }
func (conceded) Order() []Seat                   { return nil }
func (conceded) Options(Seat) (Prompt, []string) { return "", nil }
func (conceded) Option(Seat, string) any         { return nil }
func (conceded) Pass() (string, bool)            { return "", false }

func (conceded) Choose(Seat, string) (Match, Outcome, error) { return nil, Outcome{}, ErrNotOffered }
