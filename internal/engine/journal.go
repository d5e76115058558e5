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

	entries ledger
	undone  []bool
	seen    [MaxSeats + 1]int
	moves   int
	// resignations repeats those among the entries, so that nothing has to search for them.
	resignations []resignationAt
}

// Len counts the entries.
func (j *Journal) Len() int { return j.entries.len() }

// Entry gives one entry.
func (j *Journal) Entry(index int) Entry { return *j.entries.at(index) }

// Since gives the entries from an index on. Callers must not change them.
func (j *Journal) Since(index int) []Entry { return j.entries.between(index, j.Len()) }

// Entries is the whole record so far, which may have to be unpacked. Callers must not change it.
func (j *Journal) Entries() []Entry { return j.Since(0) }

// Answered gives the index of the entry with which a person answered a decision.
func (j *Journal) Answered(decision string) (index int, found bool) { return j.entries.find(decision) }

// Pack shrinks the older entries in memory. They read as before, only more slowly.
func (j *Journal) Pack() error { return j.entries.pack(pressFor(j.Ruleset)) }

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
			for i := *entry.Rewind; i < j.Len(); i++ {
				if j.entries.at(i).Choice != nil && !j.undone[i] {
					j.moves--
				}
				j.undone[i] = j.entries.at(i).Note == nil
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
		if entry.Resign != nil {
			j.resignations = append(slices.Clip(j.resignations), resignationAt{entry.Resign, j.Len()})
		}
		j.entries.loose, j.undone = append(j.entries.loose, entry), append(j.undone, false)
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
	if _, stale := j.Match.(outdated); stale || j.Match == nil {
		return nil
	}
	last := j.Len() - 1
	for last >= 0 && (j.undone[last] || j.entries.at(last).Note != nil || j.entries.at(last).Yield != nil) {
		last--
	}
	snapshot, err := j.Match.Snapshot()
	if err != nil {
		return err
	}
	if held := j.entries.at(last).Snapshot; held == nil || !j.Ruleset.SameSnapshot(held.State, snapshot.State) {
		j.add(Entry{Snapshot: &snapshot})
	}
	return nil
}
