package tactics

import (
	"slices"

	bm "github.com/lair/lair/internal/games/bossmonster"
)

// tooEarly holds in the build windows that the bot sits out. It waits for its
// own, and for the last, when it has seen where everyone built.
func (g *greedy) tooEarly() bool {
	view := g.view
	if view.Depth > 0 {
		return view.Top().Seat == g.seat
	}
	return view.Stage == bm.Building && view.Active != g.seat && !g.lastBuildWindow()
}

func (g *greedy) lastBuildWindow() bool { return g.view.Active == g.view.Order[g.view.Standing-1] }

// act picks a spell or a room's ability, or passes. An action must beat passing
// even after its price is paid, which is what keeps the bot from looping.
func (g *greedy) act(options []bm.Option) int {
	hero := g.view.NextHero()
	if g.view.Stage == bm.Building {
		hero = bm.NoHero
	}
	most := g.after(g.view, bm.Option{})
	was, _ := g.forecast.Of(hero)
	unwelcome := hero != bm.NoHero && (was.Seat == g.seat) == (was.Outcome == bm.Survives)
	choice := 0
	for i, option := range options {
		if !g.worthTrying(option) {
			continue
		}
		score := g.after(g.view, option)
		now, _ := g.forecast.Of(hero)
		if unwelcome && now != was && now.Outcome == was.Outcome {
			score = max(score, g.afterFollowUp(option, hero, was.Outcome))
		}
		// When the best action can wait, so does the bot: a lesser one would be wasted.
		if score > most || score == most && choice < 0 {
			if most, choice = score, -1; g.due(option, now != was) {
				choice = i
			}
		}
	}
	return max(choice, 0)
}

// worthTrying leaves out what is better judged in another window.
func (g *greedy) worthTrying(option bm.Option) bool {
	view := g.view
	switch {
	case option.Verb != bm.Cast && option.Verb != bm.Use:
		return false
	case view.Stage != bm.Building:
		return option.Target.Kind != bm.ARoom || option.Target.Seat == view.Active
	case view.Depth > 0 || g.lastBuildWindow():
		return true
	}
	ability := &g.Card(option.Card).Ability
	return ability.Does(bm.ExtraPlacement) || g.me().Placements > 0 && fillsHand(ability)
}

// afterFollowUp is the best that a second action can make of a first, which
// falls short of changing the hero's outcome.
func (g *greedy) afterFollowUp(first bm.Option, hero bm.Hero, outcome bm.Outcome) int {
	g.try(g.view, first)
	g.halfway = *g.oracle.State()
	g.followUps = append(g.followUps[:0], g.oracle.Actions(g.seat)...)
	most := never
	for _, second := range g.followUps {
		if g.worthTrying(second) {
			score := g.after(&g.halfway, second) - secondActionRisk
			if fate, _ := g.forecast.Of(hero); fate.Outcome != outcome {
				most = max(most, score)
			}
		}
	}
	return most
}

// due is false for an action that will do as much in a later window, when the
// opponents have shown more and have less time to answer.
func (g *greedy) due(option bm.Option, touchesHero bool) bool {
	view := g.view
	switch {
	case view.Depth > 0 || touchesHero:
		return slices.Contains(g.scales.Pressing(view, g.seat, []bm.Option{option}), option)
	case view.Stage == bm.Building:
		return true
	}
	// What is meant for a hero further back in the queue waits for that hero.
	return option.Target.Kind != bm.ARoom || view.NextHero() == bm.NoHero
}
