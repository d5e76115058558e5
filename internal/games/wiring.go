package games

import (
	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
)

// wiring joins a game's rules, of type R, to its bots.
type wiring[R engine.Rules[S, O, E], S any, O, E comparable] struct {
	rules  func(content []byte, setup engine.Setup) (R, error)
	greedy func(R) engine.Bot[S, O]
	// tactics may be nil, which leaves search with plain ones.
	tactics func(R) bot.Tactics[S, O, E]
	lot     engine.Lot[O]
}

// load is a Definition's Load.
func (w wiring[R, S, O, E]) load(content []byte, setup engine.Setup) (engine.Ruleset, error) {
	rules, err := w.rules(content, setup)
	if err != nil {
		return nil, err
	}
	var tactics func() bot.Tactics[S, O, E]
	if w.tactics != nil {
		tactics = func() bot.Tactics[S, O, E] { return w.tactics(rules) }
	}
	bots := bot.All(rules, func() engine.Bot[S, O] { return w.greedy(rules) }, tactics)
	return engine.EraseWithLot(rules, setup.Players, bots, w.lot), nil
}
