// Package tactics holds the Keep the Heroes Out! bots that think.
package tactics

import (
	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
)

// NewGreedy makes a bot that searches its hand for the turn that leaves the players best
// placed. It knows a scenario only by its goals, and a card only by its icons.
func NewGreedy(rules *ho.Rules) engine.Bot[ho.State, ho.Option] {
	return newGreedy(rules, breadth{weight.CardBeam, weight.IconBeam})
}

func newGreedy(rules *ho.Rules, lines breadth) *greedy {
	b := &greedy{Rules: rules, now: ho.Game{Rules: rules}}
	b.breadth = lines
	b.line.init(rules, func(_ ho.Seat, prompt engine.Prompt, options []ho.Option) int {
		return b.answer(&b.line.Game, prompt, options)
	})
	b.trial.init(rules, offhand)
	return b
}

type greedy struct {
	*ho.Rules
	judge

	// now is the seat's view, with what it cannot see guessed.
	now ho.Game
	// line plays out the turn being searched, and trial one answer to a question on the way.
	line, trial sandbox
	planner
}

// Choose answers any of the game's questions.
func (b *greedy) Choose(turn *engine.Turn[ho.State, ho.Option]) int {
	if b.planned = false; len(turn.Options) == 1 {
		return 0
	}
	b.now.State = *turn.View()
	if turn.Prompt == ho.YourTurn {
		if index := b.followPlan(turn.Seat, turn.Options); index >= 0 {
			return index
		}
	}
	b.Guess(&b.now.State, turn.Seat, turn.Rand)
	b.now.State.Chance = turn.Rand.Split()
	b.survey(&b.now, turn.Seat)
	switch turn.Prompt {
	case ho.ChooseClan:
		return chooseClan(turn.Options, turn.Rand)
	case ho.YourTurn:
		return b.takeTurn(turn.Options)
	}
	return b.answer(&b.now, turn.Prompt, turn.Options)
}

// best is the index of the option that scores highest, the first on a tie.
func best(options []ho.Option, score func(ho.Option) float64) (index int) {
	var top float64
	for i, option := range options {
		if value := score(option); i == 0 || value > top+tiny {
			index, top = i, value
		}
	}
	return index
}

// tiny is a difference that only rounding could make.
const tiny = 1e-6

// sandbox runs the real rules on a copy of a position.
type sandbox struct {
	ho.Game
	policy engine.Policy[ho.Option]
}

func (s *sandbox) init(rules *ho.Rules, policy engine.Policy[ho.Option]) {
	s.Rules, s.policy = rules, policy
}

func (s *sandbox) run(from *ho.State, rules func(*ho.Game)) *ho.Game {
	s.State = *from
	if !s.Imagine(s.policy, func() { rules(&s.Game) }) {
		s.Game = ho.Game{State: s.State, Rules: s.Rules} // the scenario ended in the middle of some action
	}
	return &s.Game
}

// offhand answers without thought: it takes the automatic choice, and always defends.
func offhand(_ ho.Seat, prompt engine.Prompt, options []ho.Option) int {
	if prompt == ho.Defending || prompt == ho.AfterDefending {
		return len(options) - 1
	}
	return 0
}
