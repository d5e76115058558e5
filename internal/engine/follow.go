package engine

import "errors"

// ErrDiverged says that entries cannot be followed one by one, and need Resume.
var ErrDiverged = errors.New("the entries do not follow from this position")

// Follow adds an entry that was made elsewhere, and gives its beats. It costs what the move did, however long the record.
func (j *Journal) Follow(entry Entry) (beats []func(Seat) any, err error) {
	if err := checkEntry(j.Len(), entry); err != nil {
		return nil, err
	}
	switch {
	case entry.Start || j.Match == nil && entry.Note == nil:
		return nil, ErrDiverged
	case entry.Rewind != nil:
		return nil, j.rewind(*entry.Rewind, *entry.Note)
	case entry.Choice != nil:
		match, outcome, err := j.Match.Choose(entry.Choice.Seat, entry.Choice.Option)
		if err != nil || !j.sameEvents(entry.Events, outcome.Events) {
			return nil, ErrDiverged
		}
		j.Match, beats = match, outcome.Beats
	}
	if j.add(entry); entry.Resign != nil {
		j.honourResignation()
	}
	return beats, nil
}
