package engine

import (
	"errors"
	"fmt"
)

// Journal is a game in play together with its record's entries.
// A method that fails changes nothing.
type Journal struct {
	Ruleset Ruleset
	// Match is nil until Begin.
	Match Match

	entries []Entry
	undone  []bool
	seen    [MaxSeats + 1]int
}

// Entries is the record so far. Callers must not change it.
func (j *Journal) Entries() []Entry { return j.entries }

// Undone reports whether an entry was taken back.
func (j *Journal) Undone(index int) bool { return j.undone[index] }

// Seen counts the events and notes that seat has been told of, undone or not.
func (j *Journal) Seen(seat Seat) int { return j.seen[seat+1] }

func (j *Journal) add(entries ...Entry) {
	for _, entry := range entries {
		if entry.Rewind != nil {
			for i := *entry.Rewind; i < len(j.entries); i++ {
				j.undone[i] = j.entries[i].Note == nil
			}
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
	j.Match = match
	j.add(Entry{
		Choice: &Choice{Seat: seat, Option: option, Decision: decision, Pass: window && option == pass, Barrier: outcome.Barrier},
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
	for last >= 0 && (j.undone[last] || j.entries[last].Note != nil) {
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

// LogLine is a line of one seat's log, with the event it words if there is one.
type LogLine struct {
	Line
	Event []byte
}

// Log words the standing entries from index from on, as seat may know them.
func (j *Journal) Log(seat Seat, names []string, from int) []LogLine {
	var view any
	if j.Match != nil {
		view = j.Match.View(seat)
	}
	var lines []LogLine
	for i := from; i < len(j.entries); i++ {
		if j.undone[i] {
			continue
		}
		if note := j.entries[i].Note; note != nil && note.To.Has(seat) {
			lines = append(lines, LogLine{Line: Line{note.Text, Notice}})
		}
		for _, logged := range j.entries[i].Events {
			if !logged.To.Has(seat) {
				continue
			}
			line, err := j.Ruleset.Describe(logged.Event, seat, view, names)
			if err != nil {
				line = Line{fmt.Sprintf("(An event cannot be read: %v.)", err), Notice}
			}
			if line.Text != "" {
				lines = append(lines, LogLine{line, logged.Event})
			}
		}
	}
	return lines
}
