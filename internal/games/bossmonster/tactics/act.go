package tactics

import bm "github.com/lair/lair/internal/games/bossmonster"

// tooEarly holds in the build windows that the bot sits out. It waits for its
// own, and for the last, when it has seen where everyone built.
func (g *greedy) tooEarly() bool {
	view := g.view
	if view.Depth > 0 {
		return view.Top().Seat == g.seat
	}
	return view.Stage == bm.Building && view.Active != g.seat && !view.ActiveIsLast()
}

// act picks a spell or a room's ability, or passes. An action must beat passing
// even after its price is paid, which is what keeps the bot from looping.
func (g *greedy) act(options []bm.Option) int {
	hero := g.view.NextHero()
	if g.view.Stage == bm.Building {
		hero = bm.NoHero
	}
	choice, bestNow, bestLater := 0, g.after(g.view, bm.Option{}), never
	was, _ := g.forecast.Of(hero)
	unwelcome := hero != bm.NoHero && (was.Seat == g.seat) == (was.Outcome == bm.Survives)
	turnsOutcome := func() bool {
		fate, _ := g.forecast.Of(hero)
		return fate.Outcome != was.Outcome
	}
	for i, option := range options {
		if !g.worthTrying(option) {
			continue
		}
		score := g.after(g.view, option)
		fate, _ := g.forecast.Of(hero)
		if unwelcome && fate != was && fate.Outcome == was.Outcome { // two may do what one cannot
			score = max(score, g.afterFollowUp(option, turnsOutcome)-secondActionRisk)
		}
		switch {
		case score <= bestNow:
		case g.due(option, fate != was):
			choice, bestNow = i, score
		default:
			bestLater = max(bestLater, score)
		}
	}
	// A better action that can wait may make this one needless.
	if choice != 0 && bestLater > bestNow && g.afterFollowUp(options[choice], func() bool { return true }) <= bestLater {
		return 0
	}
	return choice
}

// worthTrying leaves out what is better judged in another window.
func (g *greedy) worthTrying(option bm.Option) bool {
	view := g.view
	switch {
	case option.Verb != bm.Cast && option.Verb != bm.Use:
		return false
	case view.Stage != bm.Building:
		return option.Target.Kind != bm.ARoom || option.Target.Seat == view.Active
	case view.Depth > 0 || view.ActiveIsLast():
		return true
	}
	ability := &g.Card(option.Card).Ability
	return ability.Does(bm.ExtraPlacement) || g.me().Placements > 0 && fillsHand(ability)
}

// afterFollowUp is the best that a second action can make of a first, among
// those whose forecast is wanted.
func (g *greedy) afterFollowUp(first bm.Option, wanted func() bool) int {
	g.try(g.view, first)
	g.halfway = *g.oracle.State()
	g.followUps = append(g.followUps[:0], g.oracle.Actions(g.seat)...)
	most := never
	for _, second := range g.followUps {
		if !g.worthTrying(second) {
			continue
		}
		if score := g.after(&g.halfway, second); wanted() {
			most = max(most, score)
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
		if g.scales == nil {
			g.scales = g.NewScales()
		}
		return len(g.scales.Pressing(view, g.seat, []bm.Option{option})) > 0
	case view.Stage == bm.Building:
		return true
	}
	// What is meant for a hero further back in the queue waits for that hero.
	return option.Target.Kind != bm.ARoom || view.NextHero() == bm.NoHero
}
