package engine

// TurnAt is a turn for a bot that is asked about a view, outside any game. The options may be fewer than the question's.
func TurnAt[S any, O comparable](view *S, seat Seat, prompt Prompt, options []O, rng *Rand) *Turn[S, O] {
	return &Turn[S, O]{
		Seat: seat, Prompt: prompt, Options: options, Rand: rng,
		state: view, project: func(view *S, _ Seat, into *S) { *into = *view },
	}
}
