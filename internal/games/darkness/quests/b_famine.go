package quests

import md "github.com/lair/lair/internal/games/darkness"

// scrollFragments leave play as they are collected (MD2-16).
func scrollFragments(rule *md.RuleDef) md.Hooks {
	return md.Hooks{
		Serves: md.Visit,
		Can: func(g *md.Game, h md.HeroID) bool {
			return atObjective(g, h, md.Visit) && g.FiguresIn(g.Heroes[h].Zone) == 0
		},
		Do: func(g *md.Game, h md.HeroID) {
			g.Tokens.Objectives.Remove(g.Heroes[h].Zone)
			g.Afflict(h, md.ByFamine, -int(g.Heroes[h].Famine), rule.Cause())
			g.EachHeroGains(g.QuestXP(rule), rule.Cause())
			g.Advance(md.Visit, 1)
		},
	}
}
