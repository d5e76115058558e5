package table

import (
	"cmp"
	"math"
	"slices"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/ui"
)

const (
	mostTurningPoints = 4
	// leastSwing is the change in a side's chance that makes a round a turning point.
	leastSwing = 0.08
)

// turningPoints finds the rounds that changed a side's chance most, and in each the move that did most
// of it. Whole rounds are compared because an estimate rises and falls within one, as each side acts.
func turningPoints(points []Point, sides int) []TurningPoint {
	turns := []TurningPoint{}
	for start, end := 0, 1; end < len(points); end++ {
		if points[end].Round != points[end-1].Round || end == len(points)-1 {
			turns, start = append(turns, swingOf(points[start:end+1], sides)), end
		}
	}
	size := func(t TurningPoint) float64 { return math.Abs(t.To - t.From) }
	turns = slices.DeleteFunc(turns, func(t TurningPoint) bool { return size(t) < leastSwing })
	slices.SortStableFunc(turns, func(a, b TurningPoint) int { return cmp.Compare(size(b), size(a)) })
	turns = turns[:min(len(turns), mostTurningPoints)]
	slices.SortFunc(turns, func(a, b TurningPoint) int { return a.Move - b.Move })
	return turns
}

// swingOf is the greatest change over a run of points. Of a gain and an equal loss it takes the gain.
func swingOf(run []Point, sides int) (turn TurningPoint) {
	const equal = 0.005
	most := -1.0
	for side := range sides {
		from, to := run[0].Chances[side], run[len(run)-1].Chances[side]
		if size := math.Abs(to-from) + math.Copysign(equal, to-from); size > most {
			most, turn = size, TurningPoint{Side: side, From: from, To: to}
		}
	}
	// held is how much of the change is never given back after a point, so that a passing spike counts for nothing.
	most, held := 0.0, math.Abs(turn.To-turn.From)
	for i := len(run) - 1; i > 0; i-- {
		before := min(held, max((run[i-1].Chances[turn.Side]-turn.From)*math.Copysign(1, turn.To-turn.From), 0))
		if held-before >= most {
			most, turn.Move = held-before, run[i].Move
		}
		held = before
	}
	turn.Round = run[0].Round
	return turn
}

// happening says what a turning point's move did, in the words of a spectator's log.
func (r *Replay) happening(turn TurningPoint, sides int) string {
	step, err := r.Step(turn.Move, engine.Spectator)
	if err != nil {
		return "This move cannot be replayed."
	}
	lines, tone := step.Lines, engine.Good
	if turn.To < turn.From {
		tone = engine.Bad
	}
	// With one side, good news is good for it, and is what explains a gain.
	if fitting := slices.DeleteFunc(slices.Clone(lines), func(l engine.LogLine) bool { return l.Tone != tone }); sides == 1 && len(fitting) > 0 {
		lines = fitting
	}
	if gist := ui.Gist(lines, 3); gist != "" {
		return gist
	}
	choice := step.Entry(r.Entry(turn.Move)).Choice
	if choice == nil {
		return "The game is set up."
	}
	return r.Seats[choice.Seat].Name + ": " + labelOf(r.Chosen(turn.Move), choice.Seat, choice.Option, r.Names()) + "."
}
