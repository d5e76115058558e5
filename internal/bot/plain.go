package bot

import "github.com/lair/lair/internal/engine"

// Plain is tactics for any game: it tries every option, a bot's choice first, in random playouts.
// It knows nothing of campaigns, and has no opinion of a game that is not over.
func Plain[S any, O, E comparable](rules engine.Rules[S, O, E], first engine.Bot[S, O]) Tactics[S, O, E] {
	return &plain[S, O, E]{rules: rules, first: first}
}

// plainSteps bounds a playout of a long game.
const plainSteps = 200

type plain[S any, O, E comparable] struct {
	rules engine.Rules[S, O, E]
	first engine.Bot[S, O]
	steps int
}

func (*plain[S, O, E]) Tuning() Tuning { return Tuning{Playouts: 200, Doubt: 1, Branch: 8} }

func (p *plain[S, O, E]) Sandbox() engine.Game[S, O, E] { return p.rules.NewGame() }

func (p *plain[S, O, E]) Candidates(turn *engine.Turn[S, O], into []Candidate) []Candidate {
	first := p.first.Choose(turn)
	for i := range turn.Options {
		into = append(into, Candidate{Option: (first + i) % len(turn.Options)})
	}
	return into
}

func (p *plain[S, O, E]) Begin(int) { p.steps = 0 }

func (*plain[S, O, E]) Play(_ *S, turn *engine.Turn[S, O]) int {
	return turn.Rand.IntN(len(turn.Options))
}

func (p *plain[S, O, E]) Horizon(*S) bool {
	p.steps++
	return p.steps >= plainSteps
}

func (*plain[S, O, E]) Chances(*S) (chances engine.Chances) {
	for seat := range chances {
		chances[seat] = 0.5
	}
	return chances
}

func (*plain[S, O, E]) Chose(int) {}
