package tactics

import bm "github.com/lair/lair/internal/games/bossmonster"

// build picks a room and its place, or the option to build nothing.
func (g *greedy) build(options []bm.Option) int {
	// Without this, a placement not taken would be priced as one still to come.
	me := g.me()
	placements := me.Placements
	me.Placements = 0
	choice := best(options, g.buildScore)
	me.Placements = placements
	return choice
}

func (g *greedy) buildScore(option bm.Option) int {
	if option.Verb == bm.Cast || option.Verb == bm.Use {
		return never
	}
	ability := &g.Card(option.Card).Ability
	switch {
	case ability.When != bm.WhenBuilt:
		return g.after(g.view, option)
	case ability.Target == bm.TownHero || ability.Target == bm.OrdinaryTownHero:
		return g.afterPickingFromTown(option, ability)
	}
	return g.after(g.view, option) + g.builtWorth(option, ability)
}

// afterPickingFromTown plays a room's ability out, since the hero that it must take may be deadly.
func (g *greedy) afterPickingFromTown(option bm.Option, ability *bm.Ability) int {
	most := never
	for _, hero := range g.view.Town.List() {
		if def := g.Hero(hero); (ability.Target == bm.TownHero || !def.Epic) && ability.Heroes.Passes(def) {
			g.try(g.view, option)
			g.oracle.State().Resolving = option.Card
			g.oracle.Try(g.seat, bm.Option{Verb: bm.Pick, Target: bm.Target{Kind: bm.AHero, Hero: hero}})
			most = max(most, g.judge())
		}
	}
	if most == never || ability.May {
		most = max(most, g.after(g.view, option))
	}
	return most
}

// builtWorth prices an ability that fires on building, which a forecast leaves out.
func (g *greedy) builtWorth(option bm.Option, ability *bm.Ability) int {
	switch {
	case ability.Target == bm.ADiscardedCard && !g.view.Discards.Meets(g.Matching(ability.Cards)):
		return 0
	case ability.Does(bm.BuildNow):
		return g.placementWorth(&g.oracle.From(g.view).Try(g.seat, option).State().Players[g.seat])
	}
	return abilityWorth(ability)
}

// placementWorth guesses what one more build would bring the bot.
func (g *greedy) placementWorth(p *bm.Player) int {
	switch {
	case p.Length < bm.MaxSlots && p.Hand.Meets(g.Matching(bm.OrdinaryRooms)):
		return newSlotBuild
	case p.Hand.Meets(g.Matching(bm.Rooms)):
		return coveringBuild
	}
	return 0
}
