package bot

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

const (
	// fewestRounds is the least that a candidate plays before it can be dropped or preferred.
	fewestRounds = 4
	// noticeable is the least lead that counts, so that rounding decides nothing.
	noticeable = 1e-6
)

// race shares playouts among the candidates by sequential halving. It compares each with the first
// in the same worlds, which takes most of the luck out, so the first runs to the end.
type race struct {
	runners []runner
	running []int // indexes of runners, the first candidate first
	// stages is the number of equal parts of the budget, after each of which half the challengers go.
	stage, stages int
}

type runner struct {
	handicap float64
	latest   float64
	playouts int
	// total is of its chances; lead and squares are of their excess over the first candidate's.
	total, lead, squares float64
}

// start enters as many candidates as the playouts can do justice to.
func (r *race) start(candidates []Candidate, playouts int) {
	r.runners, r.running = r.runners[:0], r.running[:0]
	for i, candidate := range candidates[:min(len(candidates), max(playouts/(3*fewestRounds), 2))] {
		r.runners, r.running = append(r.runners, runner{handicap: candidate.Handicap}), append(r.running, i)
	}
	r.stage, r.stages = 1, bits.Len(uint(max(len(r.runners)-2, 0)))+1
}

func (r *race) record(candidate int, chance float64) {
	runner := &r.runners[candidate]
	runner.latest = chance
	lead := chance - r.runners[0].latest
	runner.playouts++
	runner.total += chance
	runner.lead += lead
	runner.squares += float64(lead * lead) // the conversion bars a fused multiply, which only some machines have
}

func (r *race) endRound(spent float64) {
	if spent*float64(r.stages) < float64(r.stage) || r.runners[0].playouts < fewestRounds {
		return
	}
	r.stage++
	challengers := r.running[1:]
	slices.SortStableFunc(challengers, func(a, b int) int { return cmp.Compare(r.margin(b, 0), r.margin(a, 0)) })
	r.running = r.running[:1+(len(challengers)+1)/2]
}

// margin is a challenger's lead over the first candidate, less its handicap and so many standard errors.
func (r *race) margin(candidate int, doubt float64) float64 {
	runner := &r.runners[candidate]
	n := float64(runner.playouts)
	mean := runner.lead / n
	variance := max(runner.squares/n-float64(mean*mean), 0)
	return mean - float64(doubt*math.Sqrt(variance/(n-1))) - (runner.handicap - r.runners[0].handicap)
}

// winner is the first candidate, unless another has clearly done better.
func (r *race) winner(doubt float64) (choice int) {
	most := 0.0
	for _, candidate := range r.running[1:] {
		if r.runners[candidate].playouts < fewestRounds {
			continue
		}
		if margin := r.margin(candidate, doubt); margin > most+noticeable {
			choice, most = candidate, margin
		}
	}
	return choice
}

func (r *race) chance(candidate int) float64 {
	return r.runners[candidate].total / float64(max(r.runners[candidate].playouts, 1))
}
