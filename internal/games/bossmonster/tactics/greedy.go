// Package tactics holds the Boss Monster bots that think.
package tactics

import (
	"slices"

	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
)

// NewGreedy makes a bot that tries each option, forecasts the rest of the turn
// and takes the option that leaves it best placed. It knows cards only by their
// declared abilities, and remembers nothing from one decision to the next.
func NewGreedy(rules *bm.Rules) engine.Bot[bm.State, bm.Option] { return &greedy{Rules: rules} }

type greedy struct {
	*bm.Rules
	*workspace // made on first use, since most decisions are a plain pass

	seat bm.Seat
	view *bm.State
	// unseen holds the cards whose places in view are only a guess.
	unseen bm.Cards
}

// workspace is the memory that decisions reuse.
type workspace struct {
	oracle   *bm.Oracle
	scales   *bm.Scales
	forecast bm.Forecast
	prices   prices
	outlook  outlook
	// halfway is the position between the two actions of a plan.
	halfway   bm.State
	followUps []bm.Option
}

// Choose answers any of the game's questions.
func (g *greedy) Choose(turn *engine.Turn[bm.State, bm.Option]) int {
	options := turn.Options
	if len(options) == 1 {
		return 0
	}
	g.seat, g.view, g.unseen = turn.Seat, turn.View(), bm.Cards{}
	window := turn.Prompt == bm.PromptAct || turn.Prompt == bm.PromptRespond
	if window && (g.tooEarly() || !slices.ContainsFunc(options, g.worthTrying)) {
		return 0
	}
	if g.workspace == nil {
		g.workspace = &workspace{oracle: g.NewOracle(), prices: newPrices(g.Rules)}
	}
	switch turn.Prompt {
	case bm.PromptBoss:
		return best(options, g.bossScore)
	case bm.PromptMulligan:
		return best(options, g.mulliganScore)
	case bm.PromptClassic, bm.PromptDiscard, bm.PromptDraw, bm.PromptSteal:
		return best(options, g.handScore)
	case bm.PromptOrder:
		return best(options, g.orderScore)
	case bm.PromptMay:
		return best(options, g.mayScore)
	case bm.PromptAct, bm.PromptRespond:
		g.prepare(turn.Rand)
		return g.act(options)
	case bm.PromptBuild:
		g.prepare(turn.Rand)
		if choice := g.build(options); choice != 0 {
			return choice
		}
		return g.act(options)
	case bm.PromptFirstRoom, bm.PromptBuildNow:
		g.prepare(turn.Rand)
		return g.build(options)
	}
	g.prepare(turn.Rand)
	return best(options, func(option bm.Option) int { return g.after(g.view, option) })
}

func (g *greedy) me() *bm.Player { return &g.view.Players[g.seat] }

// best gives the index of the first option with the highest score.
func best(options []bm.Option, score func(bm.Option) int) int {
	choice, most := 0, never
	for i, option := range options {
		if value := score(option); value > most {
			choice, most = i, value
		}
	}
	return choice
}
