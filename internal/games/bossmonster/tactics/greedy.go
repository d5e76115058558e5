// Package tactics holds the Boss Monster bots that think.
package tactics

import (
	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
)

// NewGreedy makes a bot that takes the option that leaves it best placed after this turn.
func NewGreedy(rules *bm.Rules) engine.Bot[bm.State, bm.Option] {
	return &greedy{Rules: rules, oracle: rules.NewOracle()}
}

type greedy struct {
	*bm.Rules
	oracle   *bm.Oracle
	forecast bm.Forecast
}

func (g *greedy) Choose(turn *engine.Turn[bm.State, bm.Option]) int {
	if turn.Prompt != bm.PromptBuild {
		return 0
	}
	view, best, most := turn.View(), 0, -1<<30
	for i, option := range turn.Options {
		if option.Verb != bm.Pass && option.Verb != bm.Build {
			continue
		}
		g.oracle.From(view).Try(turn.Seat, option).Forecast(&g.forecast)
		score := 2*g.forecast.Souls[turn.Seat] - 3*g.forecast.Wounds[turn.Seat]
		p := &g.oracle.State().Players[turn.Seat]
		for slot := range p.Length {
			score += 1 + g.Damage(p, slot)
		}
		if score > most {
			best, most = i, score
		}
	}
	return best
}
