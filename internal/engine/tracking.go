package engine

import "context"

// Lot is a question that simulations answer at random whatever the bots, such as the choice of a clan.
type Lot[O comparable] struct {
	Prompt Prompt
	// Never, if set, is true of the options that the lot leaves out.
	Never func(O) bool
}

func (l *Lot[O]) draw(options []O, rng *Rand) int {
	for range 1000 {
		if index := rng.IntN(len(options)); l.Never == nil || !l.Never(options[index]) {
			return index
		}
	}
	return 0
}

// tracker keeps the trail that a simulation's forks start from.
type tracker[S any, O, E comparable] struct {
	ctx        context.Context
	game       Game[S, O, E]
	turn       *Turn[S, O]
	checkpoint S
}

// trackerFor is nil unless one of the bots forks.
func trackerFor[S any, O, E comparable](game Game[S, O, E], bots []Bot[S, O], turn *Turn[S, O]) *tracker[S, O, E] {
	for _, bot := range bots {
		if _, forks := bot.(Searcher[S, O]); forks {
			return &tracker[S, O, E]{ctx: context.Background(), game: game, turn: turn}
		}
	}
	return nil
}

// playout is Playout, keeping the turn's trail. Once the context is done, it stops with its error.
func (t *tracker[S, O, E]) playout(policy Policy[O]) (*Result, error) {
	play, kept := t.game.Engine(), &t.turn.trail
	t.turn.ctx, kept.checkpoint, kept.direct = t.ctx, &t.checkpoint, true
	play.script, play.listen = nil, nil
	play.policy = func(seat Seat, prompt Prompt, options []O) int {
		index := policy(seat, prompt, options)
		if index == Halt || t.turn.Cancelled() {
			return Halt
		}
		kept.choices = append(kept.choices, Offer[O]{seat, options[index]})
		return index
	}
	mark := func() { t.checkpoint, kept.choices = *t.game.Current(), kept.choices[:0] }
	mark()
	switch why, err := play.run(t.game.Step, mark); {
	case why == ended:
		return &play.result, nil
	case err != nil:
		return nil, err
	}
	return nil, t.ctx.Err()
}
