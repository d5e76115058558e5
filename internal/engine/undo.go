package engine

import "errors"

// Reasons why a seat cannot undo.
var (
	ErrNothingToUndo = errors.New("you have no move to take back")
	ErrGameOver      = errors.New("the game is over")
	ErrOtherActed    = errors.New("another player has acted since your last move")
	ErrChanceUsed    = errors.New("something has been drawn or rolled since your last move")
	ErrSecretShown   = errors.New("something hidden has been shown since your last move")
)

// CanUndo returns nil if Undo would work, and otherwise the reason.
func (j *Journal) CanUndo(seat Seat) error {
	_, err := j.UndoPoint(seat)
	return err
}

// UndoPoint finds the latest choice that seat's person made, if no barrier
// stands after it. Passes, and what a person's settings answered, are no barrier.
func (j *Journal) UndoPoint(seat Seat) (int, error) {
	if j.Match != nil && j.Match.Result() != nil {
		return 0, ErrGameOver
	}
	return j.undoPointBefore(seat, j.Len())
}

func (j *Journal) undoPointBefore(seat Seat, end int) (int, error) {
	for i := end - 1; i >= 0; i-- {
		choice := j.entries.at(i).Choice
		switch {
		case j.undone[i]:
		case j.entries.at(i).Start:
			return 0, ErrNothingToUndo
		case choice == nil:
		case choice.Barrier == ChanceUsed:
			return 0, ErrChanceUsed
		case choice.Barrier != "":
			return 0, ErrSecretShown
		case choice.Seat == seat && choice.Decision != "" && (!choice.Pass || !j.FinalPasses):
			return i, nil
		case choice.Pass || choice.Tie:
		case choice.Seat != seat:
			return 0, ErrOtherActed
		default:
			return 0, ErrNothingToUndo
		}
	}
	return 0, ErrNothingToUndo
}

// Undo takes back seat's latest choice.
func (j *Journal) Undo(seat Seat, note string) error {
	point, err := j.UndoPoint(seat)
	if err != nil {
		return err
	}
	return j.undoFrom(point, seat, note)
}

// undoFrom gives the note only to those who saw something come of the choices:
// to others it would show that the seat had been asked.
func (j *Journal) undoFrom(point int, seat Seat, note string) error {
	witnesses := Only(seat)
	for i := point; i < j.Len(); i++ {
		for _, event := range j.entries.at(i).Events {
			if !j.undone[i] {
				witnesses |= event.To
			}
		}
	}
	return j.rewind(point, Note{witnesses, note})
}

// Stuck reports whether every answer to the pending question fails.
func (j *Journal) Stuck() bool {
	for _, seat := range j.Match.Waiting().List() {
		_, options := j.Match.Options(seat)
		for _, option := range options {
			if _, _, err := j.Match.Choose(seat, option); err == nil {
				return false
			}
		}
	}
	return j.Match.Result() == nil
}

// RewindRound is the way out of a stuck game. It ignores barriers, and goes back
// to the start of the latest round in which a person chose.
func (j *Journal) RewindRound(note string) error {
	point := 0
	for i := j.Len() - 1; i >= 0; i-- {
		entry := j.entries.at(i)
		if j.undone[i] {
			continue
		}
		if entry.Choice != nil && entry.Choice.Decision != "" {
			point = i
		}
		if point > 0 && (entry.Start || entry.Snapshot != nil && entry.Snapshot.Since == 0) {
			return j.rewind(point, Note{Everyone, note})
		}
	}
	return ErrNothingToUndo
}

func (j *Journal) rewind(to int, note Note) error {
	loaded, err := j.load(to)
	if err != nil {
		return err
	}
	if loaded.stopped != nil {
		return errors.New("the rules have been corrected since that move")
	}
	j.Match = loaded.match
	j.add(Entry{Rewind: &to, Note: &note})
	return nil
}
