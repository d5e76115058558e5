package engine

import (
	"errors"
	"slices"
)

// Journal is a game in play together with its record's entries.
// A method that fails changes nothing. A copy stays as it was while the original plays on.
type Journal struct {
	Ruleset Ruleset
	// Match is nil until Begin.
	Match Match
	// FinalPasses makes undo look past a person's own passes too. Among several
	// people, taking one back would show who had been asked.
	FinalPasses bool
	// Ties lists the prompts whose answers are no barrier to undo, unless a person gives them.
	Ties []Prompt
	// Ordered is the seats for which standing orders answer, which is no barrier either.
	Ordered Seats

	entries []Entry
	undone  []bool
	seen    [MaxSeats + 1]int
	moves   int
}

// Entries is the record so far. Callers must not change it.
func (j *Journal) Entries() []Entry { return j.entries }

// Undone reports whether an entry was taken back.
func (j *Journal) Undone(index int) bool { return j.undone[index] }

// Seen counts the events and notes that seat has been told of, undone or not.
func (j *Journal) Seen(seat Seat) int { return j.seen[seat+1] }

// Moves counts the choices that stand.
func (j *Journal) Moves() int { return j.moves }

func (j *Journal) add(entries ...Entry) {
	for _, entry := range entries {
		if entry.Rewind != nil {
			j.undone = slices.Clone(j.undone) // copies of the journal share it
			for i := *entry.Rewind; i < len(j.entries); i++ {
				if j.entries[i].Choice != nil && !j.undone[i] {
					j.moves--
				}
				j.undone[i] = j.entries[i].Note == nil
			}
		}
		if entry.Choice != nil {
			j.moves++
		}
		for _, event := range entry.Events {
			j.tell(event.To)
		}
		if entry.Note != nil {
			j.tell(entry.Note.To)
		}
		j.entries, j.undone = append(j.entries, entry), append(j.undone, false)
	}
}

func (j *Journal) tell(audience Seats) {
	for seat := Spectator; seat < MaxSeats; seat++ {
		if audience.Has(seat) {
			j.seen[seat+1]++
		}
	}
}

// Begin deals the game and plays to its first question.
func (j *Journal) Begin(seed Seed) (Outcome, error) {
	first, err := j.Ruleset.FirstCheckpoint(seed)
	if err != nil {
		return Outcome{}, err
	}
	match, outcome, err := j.Ruleset.Restore(first)
	if err != nil {
		return Outcome{}, err
	}
	j.Match = match
	j.add(Entry{Start: true, Events: outcome.Events}, Entry{Snapshot: &Snapshot{State: first}})
	return outcome, nil
}

// Choose answers the pending question. decision is the id that a person
// answered, and is empty when a bot or a stop setting answers.
func (j *Journal) Choose(seat Seat, option, decision string) (Outcome, error) {
	if j.Match == nil {
		return Outcome{}, errors.New("the game has not begun")
	}
	match, outcome, err := j.Match.Choose(seat, option)
	if err != nil {
		return Outcome{}, err
	}
	pass, window := j.Match.Pass()
	tie := decision == "" && (slices.Contains(j.Ties, j.Match.Prompt()) || j.Ordered.Has(seat))
	midAction := decision != "" && j.Match.MidAction(seat)
	j.Match = match
	j.add(Entry{
		Choice: &Choice{
			Seat: seat, Option: option, Decision: decision,
			Pass: window && option == pass, Tie: tie, MidAction: midAction, Barrier: outcome.Barrier,
		},
		Events: outcome.Events,
	})
	if outcome.Snapshot != nil {
		j.add(Entry{Snapshot: outcome.Snapshot})
	}
	return outcome, nil
}

// Note adds a line to everyone's log.
func (j *Journal) Note(text string) { j.add(Entry{Note: &Note{Everyone, text}}) }

// Checkpoint adds a snapshot of the latest checkpoint, unless there is one.
func (j *Journal) Checkpoint() error {
	last := len(j.entries) - 1
	for last >= 0 && (j.undone[last] || j.entries[last].Note != nil || j.entries[last].Yield != nil) {
		last--
	}
	if j.Match == nil {
		return nil
	}
	snapshot, err := j.Match.Snapshot()
	if err != nil {
		return err
	}
	if held := j.entries[last].Snapshot; held == nil || !j.Ruleset.SameSnapshot(held.State, snapshot.State) {
		j.add(Entry{Snapshot: &snapshot})
	}
	return nil
}
