package engine

import "slices"

// Prolonger is Rules with an action that lasts several steps.
type Prolonger interface {
	// Prolongs reports whether a prompt always belongs to an action begun before it.
	Prolongs(prompt Prompt) bool
}

// MidAction holds for a later question of the step in which seat has chosen. A window offers a new action.
func (m *match[S, O, E]) MidAction(seat Seat) bool {
	if prolonger, ok := m.rules.(Prolonger); ok && prolonger.Prolongs(m.position.Prompt) {
		return true
	}
	return !m.position.Window && slices.ContainsFunc(m.position.choices, func(made Offer[O]) bool { return made.Seat == seat })
}

// UndoAction takes back seat's latest choice with the rest of its action, as far as no barrier stands.
func (j *Journal) UndoAction(seat Seat, note string) error {
	point, err := j.UndoPoint(seat)
	if err != nil {
		return err
	}
	for j.entries.at(point).Choice.MidAction {
		earlier, err := j.undoPointBefore(seat, point)
		if err != nil || j.entries.at(earlier).Choice.Pass {
			break
		}
		point = earlier
	}
	return j.undoFrom(point, seat, note)
}

// RewindPoint finds the start of the latest action of any of seats' people, whatever has happened since.
func (j *Journal) RewindPoint(seats Seats) (point int, err error) {
	if j.Match != nil && j.Match.Result() != nil {
		return 0, ErrGameOver
	}
	for i := j.Len() - 1; i >= 0 && (j.undone[i] || !j.entries.at(i).Start); i-- {
		choice := j.entries.at(i).Choice
		if j.undone[i] || choice == nil || choice.Decision == "" || !seats.Has(choice.Seat) {
			continue
		}
		if choice.Pass && (j.FinalPasses || point > 0) {
			if point > 0 {
				break
			}
			continue
		}
		if point = i; !choice.MidAction {
			break
		}
	}
	if point == 0 {
		return 0, ErrNothingToUndo
	}
	return point, nil
}

// Rewind takes back the entries from a RewindPoint on, and tells everyone.
func (j *Journal) Rewind(point int, note string) error { return j.rewind(point, Note{Everyone, note}) }
