package quests

import md "github.com/lair/lair/internal/games/darkness"

// theLairWakes applies as the second objective opens.
func theLairWakes(rule *md.RuleDef) md.Hooks {
	return md.Hooks{
		Lacks: func(quest *md.QuestDef) string { return unless(len(quest.Objectives) > 1, "a second objective") },
		Opened: func(g *md.Game) {
			if g.Objective != 1 {
				return
			}
			g.Applied(rule)
			if g.EachHeroGains(g.QuestXP(rule), rule.Cause()); !g.Roamed {
				g.SpawnMonster(rule.Cause())
			}
		},
	}
}
