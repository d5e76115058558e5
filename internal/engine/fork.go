package engine

// Fork plays on in game from the pending question, as seat might imagine it: with
// its view, the unknown dealt by rng, and fresh chance. It returns the result, or
// nil if the policy halted; game holds the state either way.
func (p *Position[S, O, E]) Fork(game Game[S, O, E], seat Seat, rng *Rand, policy Policy[O]) (*Result, error) {
	play := game.Engine()
	return p.branch(game, func() {
		Reimagine(p.rules, game.Current(), seat, rng)
		play.script, play.policy = nil, policy
	})
}

// Reimagine replaces all of state that seat cannot know.
func Reimagine[S any, O, E comparable](rules Rules[S, O, E], state *S, seat Seat, rng *Rand) {
	*state = *viewOf(rules, state, seat)
	rules.Guess(state, seat, rng)
	*rules.Chance(state) = rng.Split()
}

// Suppose lets change alter the state under the pending question, makes one
// choice, and returns the state at the next question.
func (p *Position[S, O, E]) Suppose(change func(*S), choice Offer[O], listen func(Seats, E)) (*S, error) {
	game := p.rules.NewGame()
	play, left := game.Engine(), []Offer[O]{choice}
	_, err := p.branch(game, func() {
		change(game.Current())
		play.script, play.listen = replaying(play, &left, func() int { return Halt }), listen
	})
	return game.Current(), err
}

// branch replays to the pending question on the true state, calls there, and
// has the question listed again.
func (p *Position[S, O, E]) branch(game Game[S, O, E], there func()) (*Result, error) {
	if p.Result != nil {
		*game.Current() = p.State
		return p.Result, nil
	}
	play, left := game.Engine(), p.choices
	*game.Current() = *p.checkpoint
	play.listen = nil
	play.script = replaying(play, &left, func() int {
		there()
		return listAgain
	})
	if why, err := play.run(game.Step, func() {}); why != ended {
		return nil, err
	}
	return new(play.result), nil
}
