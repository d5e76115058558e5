package quests

import md "github.com/lair/lair/internal/games/darkness"

func theLairWakes(rule *md.RuleDef) md.Hooks {
	return md.Hooks{Opened: func(g *md.Game) {
		g.Applied(rule)
		if g.EachHeroGains(g.QuestXP(rule), rule.Cause()); !g.Roamed {
			g.SpawnMonster(rule.Cause())
		}
	}}
}
