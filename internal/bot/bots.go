// Package bot holds the bots that can play any game.
package bot

import "github.com/lair/lair/internal/engine"

// The names of the bots.
const (
	RandomName = "random"
	GreedyName = "greedy"
	SearchName = engine.SearchBot
)

// Names lists the bots that All makes: each kind, and then each level, weakest first.
func Names() []string {
	return []string{RandomName, GreedyName, SearchName, EasyName, NormalName, HardName}
}

// All makes a game's bots. If tactics is nil, search uses Plain ones and starts from greedy's choice.
func All[S any, O, E comparable](rules engine.Rules[S, O, E], greedy func() engine.Bot[S, O], tactics func() Tactics[S, O, E]) engine.Bots[S, O] {
	if tactics == nil {
		tactics = func() Tactics[S, O, E] { return Plain(rules, greedy()) }
	}
	return withLevels(engine.Bots[S, O]{
		RandomName: Random[S, O],
		GreedyName: greedy,
		SearchName: func() engine.Bot[S, O] { return Search(rules, tactics()) },
	})
}
