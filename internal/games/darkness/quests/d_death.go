package quests

import md "github.com/lair/lair/internal/games/darkness"

func ancientWeapons(*md.RuleDef) md.Hooks {
	return md.Hooks{
		Serves: md.Reforge, Lacks: lacksForging,
		Can: func(g *md.Game, h md.HeroID) bool { return atObjective(g, h, md.Reforge) },
		Do: func(g *md.Game, h md.HeroID) {
			g.Tokens.Objectives.Remove(g.Heroes[h].Zone)
			g.GainQuestToken(h)
		},
	}
}

// magicalForges work as ordinary ones from the start in a one-shot (MD2-20).
func magicalForges(rule *md.RuleDef) md.Hooks {
	return md.Hooks{
		Serves: md.Reforge, Lacks: lacksForging,
		Setup: func(g *md.Game) {
			g.Tokens.Time = md.SetOf(g.Map().Forges)
			g.Applied(rule)
		},
		BarsForge: func(g *md.Game, zone md.Zone) bool { return g.IsCampaign && g.Tokens.Time.Has(zone) },
	}
}

func reforging(rule *md.RuleDef) md.Hooks {
	return md.Hooks{
		Serves: md.Reforge, Lacks: lacksForging,
		Can: func(g *md.Game, h md.HeroID) bool {
			hero := &g.Heroes[h]
			return g.Goal().Kind == md.Reforge && hero.Carried > 0 && g.Tokens.Time.Has(hero.Zone) && g.FiguresIn(hero.Zone) == 0
		},
		Do: func(g *md.Game, h md.HeroID) {
			tier := rule.Tier
			if g.IsCampaign {
				tier = g.DungeonTier()
			}
			g.Heroes[h].Carried--
			g.Tokens.Time.Remove(g.Heroes[h].Zone)
			g.FindMobItem(h, tier, rule.Cause())
			g.EachHeroGains(g.QuestXP(rule), rule.Cause())
			g.Advance(md.Reforge, 1)
		},
	}
}

// lacksForging is what these three rules, which only work together, find missing.
func lacksForging(quest *md.QuestDef) string {
	if quest.Follows("ancient-weapons") == nil || quest.Follows("magical-forges") == nil || quest.Follows("reforging") == nil {
		return "all of the rules ancient-weapons, magical-forges and reforging"
	}
	weapons := 0
	for _, goal := range quest.Objectives {
		if goal.Kind == md.Reforge {
			weapons += int(goal.Count)
		}
	}
	return unless(weapons <= distinct(quest.Map.Forges), "a forge on the map for each weapon")
}
