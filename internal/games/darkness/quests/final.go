package quests

import md "github.com/lair/lair/internal/games/darkness"

func apocalypseStones(rule *md.RuleDef) md.Hooks {
	return md.Hooks{
		Serves: md.Visit,
		Can:    func(g *md.Game, h md.HeroID) bool { return atObjective(g, h, md.Visit) },
		Do: func(g *md.Game, h md.HeroID) {
			g.Tokens.Objectives.Remove(g.Heroes[h].Zone)
			g.EachHeroGains(g.QuestXP(rule), rule.Cause())
			g.Advance(md.Visit, 1)
		},
	}
}

// bossFight takes the party to the Hall (MD2-21). The dashboard and the Doom Carousel are in the base rules' hall.go.
func bossFight(rule *md.RuleDef) md.Hooks {
	return md.Hooks{Serves: md.Bosses, Opened: func(g *md.Game) {
		if g.Goal().Kind != md.Bosses {
			return
		}
		g.Applied(rule)
		g.EnterHall()
		for h := range g.Party {
			g.PlaceHero(h, g.PartyPicksZone(md.PromptEnter, md.Asking{Hero: h}, g.Ring(md.InnerRing)), rule.Cause())
			g.Afflict(h, md.ByFamine, g.QuestTokens(rule), rule.Cause())
			g.Afflict(h, md.ByPlague, g.QuestTokens(rule), rule.Cause())
		}
		g.DrawPunishments()
		g.LevelUp(md.RoundStart)
	}}
}

// collapsingRings leaves the Inner Ring standing (MD2-25).
func collapsingRings(rule *md.RuleDef) md.Hooks {
	return md.Hooks{
		Lacks: func(quest *md.QuestDef) string {
			return unless(quest.Follows("boss-fight") != nil, "the rule boss-fight")
		},
		Killed: func(g *md.Game, e md.Enemy) {
			if g.IsBoss(e) && g.Hall.Fallen < md.InnerRing {
				g.Applied(rule)
				g.CollapseRing()
			}
		},
	}
}

func noCampaignLoot(rule *md.RuleDef) md.Hooks {
	return md.Hooks{Setup: func(g *md.Game) {
		if g.IsCampaign {
			g.Tokens.Loot = md.Zones{}
			g.Applied(rule)
		}
	}}
}
