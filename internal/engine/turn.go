package engine

import (
	"context"
	"time"
)

// Bot chooses for a seat. One value serves one goroutine. What it remembers from one
// question to the next it must check, since a game may be undone or a new one begun.
type Bot[S any, O comparable] interface {
	// Choose returns an index into turn.Options.
	Choose(turn *Turn[S, O]) int
}

// Searcher is a Bot that plays forks. A simulation keeps the trail for them only if one is seated.
type Searcher[S any, O comparable] interface {
	Bot[S, O]
	// Fix makes it play exactly so many playouts in each search, whatever the deadline.
	Fix(playouts int)
	// Advise is Choose, with the seat's chance of winning after that choice.
	Advise(turn *Turn[S, O]) (index int, chance float64)
	// Estimate judges a state at a glance.
	Estimate(state *S) Chances
}

// Chances holds each seat's chance of winning, from 0 to 1.
type Chances [MaxSeats]float64

// Chances is 1 for each winner.
func (r Result) Chances() (chances Chances) {
	for seat := range Seat(MaxSeats) {
		if r.Winners.Has(seat) {
			chances[seat] = 1
		}
	}
	return chances
}

// Turn is all that a bot may know.
type Turn[S any, O comparable] struct {
	Seat    Seat
	Prompt  Prompt
	Options []O
	Rand    *Rand
	// Deadline, unless it is zero, is when a search should have ended.
	Deadline time.Time

	ctx     context.Context // may be nil
	trail   trail[S, O]
	state   *S
	project func(state *S, seat Seat, into *S)
	view    S
}

// TurnIn makes a Turn with which to ask bots about a state that the caller owns, such as a fork's.
// The caller fills in each question. It cannot be forked.
func TurnIn[S any, O, E comparable](rules Rules[S, O, E], state *S, rng *Rand) *Turn[S, O] {
	return &Turn[S, O]{Rand: rng, state: state, project: rules.View}
}

// Turn is the pending question as a bot in seat gets it. Once ctx is done, its answer is no longer wanted.
func (p *Position[S, O, E]) Turn(ctx context.Context, seat Seat, rng *Rand) *Turn[S, O] {
	turn := TurnIn(p.rules, &p.State, rng)
	turn.Seat, turn.Prompt, turn.Options = seat, p.Prompt, p.Options(seat)
	turn.ctx, turn.trail = ctx, trail[S, O]{checkpoint: p.checkpoint, choices: p.choices}
	return turn
}

// View is the seat's view, made on demand. The next call overwrites it.
func (t *Turn[S, O]) View() *S {
	var empty S
	t.view = empty
	t.project(t.state, t.Seat, &t.view)
	return &t.view
}

// Cancelled reports whether the answer is no longer wanted.
func (t *Turn[S, O]) Cancelled() bool { return t.ctx != nil && t.ctx.Err() != nil }
