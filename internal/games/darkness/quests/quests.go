// Package quests is the special rules of each quest, a file each, under the booklet's headings.
// Their words and numbers are in the content, under the same ids.
package quests

import md "github.com/lair/lair/internal/games/darkness"

// SpecialRules lists every rule's Go.
func SpecialRules() md.SpecialRules {
	return md.SpecialRules{
		"antidote-chambers": antidoteChambers, "sick-hostages": sickHostages, "lord-of-plague": lord,
		"scroll-fragments": scrollFragments, "lord-of-famine": lord,
		"war-reinforcements": warReinforcements, "body-count": bodyCount, "spoils-of-war": spoilsOfWar, "lord-of-war": lord,
		"ancient-weapons": ancientWeapons, "magical-forges": magicalForges, "reforging": reforging, "lord-of-death": lord,
		"apocalypse-stones": apocalypseStones, "boss-fight": bossFight, "collapsing-rings": collapsingRings, "no-campaign-loot": noCampaignLoot,
		"the-lair-wakes": theLairWakes, "lord": lord,
	}
}

// lord is the Special Setup, "Lord of ..." and "... Horseman" rules that Quests A to D share (MD2-2, MD2-4).
func lord(rule *md.RuleDef) md.Hooks {
	return md.Hooks{
		Serves: md.Defeat,
		Lacks:  func(quest *md.QuestDef) string { return unless(quest.Lord != 0, "the quest to have a horseman") },
		Setup: func(g *md.Game) {
			tier := rule.Tier
			if g.IsCampaign {
				tier = g.DungeonTier() + rule.CampaignTiersAbove
			}
			g.SpawnLord(tier, rule.Cause())
		},
		Opened: func(g *md.Game) {
			if g.Goal().Kind == md.Defeat {
				g.Applied(rule)
				g.FreeLord()
			}
		},
	}
}

// atObjective reports whether a Hero stands by an Objective token while an objective of that kind is open (MD2-12),
// unless that has a deed of its own.
func atObjective(g *md.Game, h md.HeroID, kind md.ObjectiveKind) bool {
	return g.Goal().Kind == kind && g.Goal().Deed == nil && g.Tokens.Objectives.Has(g.Heroes[h].Zone)
}

// unless gives what is lacking, unless the quest has it.
func unless(has bool, lack string) string {
	if has {
		return ""
	}
	return lack
}

func distinct(zones []md.Zone) int {
	set := md.SetOf(zones)
	return set.Len()
}
