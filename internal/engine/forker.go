package engine

// trail is how a question was reached: a checkpoint and the choices since.
type trail[S any, O comparable] struct {
	checkpoint *S
	choices    []Offer[O]
	// direct is set if a policy made the choices, so that forced ones are missing.
	direct bool
}

// Forker plays forks of bots' turns, one after another in the same game, without allocating.
type Forker[S any, O, E comparable] struct {
	rules Rules[S, O, E]
	play  *Play[O, E]
	state *S

	policy  Policy[O]
	horizon func() bool

	turn   *Turn[S, O]
	choice int
	rng    *Rand
	left   []Offer[O]

	// The methods as values, made once.
	step, between func()
	replay, begin func() int
	replayPolicy  Policy[O]
}

// NewForker makes a Forker that plays in game. policy answers every question after a
// fork's first, and horizon is asked at each checkpoint whether to stop there.
func NewForker[S any, O, E comparable](rules Rules[S, O, E], game Game[S, O, E], policy Policy[O], horizon func() bool) *Forker[S, O, E] {
	f := &Forker[S, O, E]{rules: rules, play: game.Engine(), state: game.Current(), policy: policy, horizon: horizon, step: game.Step}
	f.between, f.begin = f.stopAtHorizon, f.makeChoice
	f.replay = replaying(f.play, &f.left, f.reimagine)
	f.replayPolicy = func(Seat, Prompt, []O) int { return f.replay() }
	return f
}

// Fork takes turn.Options[choice] in a world that the seat might imagine: its view, the unknown
// dealt by rng, and fresh chance. It plays on until the game ends, which it reports, or it is
// stopped by the horizon or a Halt, which choice may be too. The game holds the state either way.
func (f *Forker[S, O, E]) Fork(turn *Turn[S, O], choice int, rng *Rand) (result Result, over bool, err error) {
	f.turn, f.choice, f.rng, f.left = turn, choice, rng, turn.trail.choices
	*f.state = *turn.trail.checkpoint
	f.play.listen, f.play.script, f.play.policy = nil, f.replay, f.replayPolicy
	if turn.trail.direct {
		f.play.script = nil
	}
	why, err := f.play.run(f.step, f.between)
	return f.play.result, why == ended, err
}

func (f *Forker[S, O, E]) reimagine() int {
	if f.play.prompt != f.turn.Prompt || *f.rules.Chance(f.state) != *f.rules.Chance(f.turn.state) {
		panic("a fork's game did not replay to the question")
	}
	var empty S
	*f.state = empty
	f.rules.View(f.turn.state, f.turn.Seat, f.state)
	f.rules.Guess(f.state, f.turn.Seat, f.rng)
	*f.rules.Chance(f.state) = f.rng.Split()
	f.play.script, f.play.policy = f.begin, f.policy
	if f.rules.Secrets(f.turn.state, f.turn.Seat) == 0 { // only chance has changed, so the listing stands
		return f.makeChoice()
	}
	return listAgain
}

// makeChoice answers the question, where the seat need not be the first.
func (f *Forker[S, O, E]) makeChoice() int {
	if f.play.script = nil; f.choice == Halt {
		return Halt
	}
	for i, option := range f.play.options {
		if option == f.turn.Options[f.choice] && f.play.seats[i] == f.turn.Seat {
			return i
		}
	}
	panic("a seat's options depend on something that it cannot see")
}

func (f *Forker[S, O, E]) stopAtHorizon() {
	if f.horizon() {
		panic(halted)
	}
}

// PlayUntil is Playout that stops, with no result, at the first later checkpoint where horizon holds.
func PlayUntil[S any, O, E comparable](game Game[S, O, E], policy Policy[O], horizon func() bool) (*Result, error) {
	play := game.Engine()
	play.script, play.policy, play.listen = nil, policy, nil
	why, err := play.run(game.Step, func() {
		if horizon() {
			panic(halted)
		}
	})
	if why != ended {
		return nil, err
	}
	return &play.result, nil
}
