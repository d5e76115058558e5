package quests

import md "github.com/lair/lair/internal/games/darkness"

// warReinforcements fire once each, after their spaces' own effects (MD2-17).
func warReinforcements(rule *md.RuleDef) md.Hooks {
	return md.Hooks{
		Lacks: func(*md.QuestDef) string { return unless(len(rule.Spaces) > 0, "spaces") },
		Setup: func(g *md.Game) {
			for _, space := range rule.Spaces {
				g.Reinforcements[space] = true
			}
		},
		Darkness: func(g *md.Game) {
			if g.Reinforcements[g.Darkness] {
				g.Reinforcements[g.Darkness] = false
				g.Applied(rule)
				g.SpawnMob(g.Map().MonsterPortal, rule.Cause())
			}
		},
	}
}

func bodyCount(rule *md.RuleDef) md.Hooks {
	return md.Hooks{
		Lacks: func(quest *md.QuestDef) string {
			return unless(quest.Asks(md.Slay) != nil, "an objective of the kind slay")
		},
		BarsChests: func(g *md.Game) bool { return g.Goal().Kind == md.Slay },
		Opened: func(g *md.Game) {
			if g.Goal().Kind == md.Plunder {
				g.Applied(rule)
			}
		},
	}
}

func spoilsOfWar(rule *md.RuleDef) md.Hooks {
	return md.Hooks{ChestTaken: func(g *md.Game) {
		g.Applied(rule)
		g.EachHeroGains(g.QuestXP(rule), rule.Cause())
	}}
}
