package quests

import (
	"slices"

	md "github.com/lair/lair/internal/games/darkness"
)

// antidoteChambers makes the Fountain tokens Antidotes, each carried by its Chamber's Mob (MD2-13).
func antidoteChambers(rule *md.RuleDef) md.Hooks {
	return md.Hooks{
		Serves: md.Seize,
		Lacks: func(quest *md.QuestDef) string {
			m, goal := quest.Map, quest.Asks(md.Seize)
			inCorridor := slices.ContainsFunc(m.Fountains, func(zone md.Zone) bool { return m.Cells[zone].Chamber == 0 })
			return unless(goal == nil || !inCorridor && distinct(m.Fountains) >= int(goal.Count), "a fountain on the map for each token to seize, all in Chambers")
		},
		Setup: func(g *md.Game) { g.Tokens.Caches, g.Tokens.Fountains = g.Tokens.Fountains, md.Zones{} },
		Reveal: func(g *md.Game, chamber *md.Zones) bool {
			antidotes, spawns := g.Tokens.Caches.And(chamber), g.Tokens.Spawns.And(chamber)
			if antidotes.Empty() {
				return false
			}
			g.Tokens.Caches.RemoveAll(chamber)
			g.Tokens.Spawns.RemoveAll(chamber)
			g.Applied(rule)
			for zone := range antidotes.All {
				for zone = range spawns.All { // or where the Antidote lies, on a map with no Spawn token there
					break
				}
				spawns.Remove(zone)
				g.SpawnCarrier(zone, rule.Cause())
			}
			for zone := range spawns.All {
				g.SpawnMob(zone, md.Cause{})
			}
			return true
		},
	}
}

func sickHostages(rule *md.RuleDef) md.Hooks {
	return md.Hooks{
		Serves: md.Deliver,
		Lacks: func(quest *md.QuestDef) string {
			return unless(!slices.ContainsFunc(quest.Objectives, func(goal *md.ObjectiveDef) bool {
				return goal.Kind == md.Deliver && goal.Label == "" && int(goal.Count) > goal.Spots.Len()
			}), "a Zone for each delivery")
		},
		Can: func(g *md.Game, h md.HeroID) bool { return atObjective(g, h, md.Deliver) && g.Heroes[h].Carried > 0 },
		Do: func(g *md.Game, h md.HeroID) {
			zone := g.Heroes[h].Zone
			g.Heroes[h].Carried--
			g.Tokens.Objectives.Remove(zone)
			for ally := range g.Standing {
				if g.Heroes[ally].Zone == zone {
					g.HealFully(ally, rule.Cause())
				}
			}
			g.EachHeroGains(g.QuestXP(rule), rule.Cause())
			g.Advance(md.Deliver, 1)
		},
	}
}
