package darkness

import (
	"maps"
	"slices"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/names"
)

func (b *Box) checkQuests(f *content.Faults) {
	finale, route := "", 0
	for _, quest := range b.QuestDefs {
		if quest.Finale {
			f.Unless(finale == "", quest.path+".finale", "the campaign has one finale, and that is %s", finale)
			finale = quest.ID
		}
		if quest.InCampaign() {
			route++
		}
		f.Unless(len(quest.Objectives) > 0, quest.path+".objectives", "it needs some")
		if !f.Unless(quest.MapID != "", quest.path+".map", "it needs the id of a map") || quest.Map.unsound {
			continue
		}
		f.Unless(quest.Horseman == "" || quest.Map.Horseman != NoZone, quest.path+".horseman", "the map %s has no Zone for a Horseman", quest.MapID)
		b.checkObjectives(f, quest)
		for _, rule := range quest.Rules {
			b.checkRule(f, quest, rule)
		}
	}
	f.Unless(b.Numbers.Losses*route <= maxAttempts, "rules.booklet.losses", "with %d quests the campaign could take %d attempts, and there is room for %d", route, b.Numbers.Losses*route, maxAttempts)
}

// checkZones wants Zones that a Hero can stand in.
func (d *QuestDef) checkZones(f *content.Faults, path string, zones ...Zone) {
	for _, zone := range zones {
		f.Unless(d.Map.Cells[zone].Ground.Walkable(), path, "Zone %v has no floor on the map %s", zone, d.MapID)
		f.Unless(zone != d.Map.Horseman || d.Lord == 0, path, "Zone %v is the Horseman's, which nothing can enter", zone)
	}
}

func (b *Box) checkRule(f *content.Faults, quest *QuestDef, rule *RuleDef) {
	f.Unless(rule.Label != "" || !rule.hasDeed(), rule.path+".label", "a rule with a deed needs a label for it")
	for _, space := range rule.Spaces {
		f.Unless(int(space) <= len(b.darkness), rule.path+".spaces", "the Darkness track has no space %d", space)
	}
	for _, a := range rule.Abilities {
		f.Unless(int(a.If.Objective) <= len(quest.Objectives), a.path+".if.objective", "the quest has only %s", names.Count(len(quest.Objectives), "objective"))
		quest.checkZones(f, a.path+".if.at", a.If.At...)
		for i, arrival := range a.Spawn {
			if path := content.Path(a.path, "spawn", i+1, "at"); arrival.At != NoZone {
				quest.checkZones(f, path, arrival.At)
				f.Unless(a.When != OnSetup || quest.Map.Cells[arrival.At].Chamber == 0, path, "Zone %v is in a Chamber, which is hidden at setup; spawn it at chamber-filled", arrival.At)
			}
		}
		for i, laying := range a.Place {
			quest.checkZones(f, content.Path(a.path, "place", i+1, "at"), laying.At...)
		}
	}
}

// supply is how much the abilities that feed an objective can bring in all.
func (d *ObjectiveDef) supply() (n int) {
	for _, a := range d.sources {
		if a.When != OnSetup && (a.Limit != OnceAQuest || a.Target.atHeroes()) && (a.When != OnObjective || a.If.Objective == 0) {
			return Far * maxObjectives
		}
		n += d.brought(a)
	}
	return n
}

func (b *Box) checkObjectives(f *content.Faults, quest *QuestDef) {
	m, asked := quest.Map, map[ObjectiveKind]int{}
	for i, goal := range quest.Objectives {
		kind, path := goal.Kind, goal.path
		asked[kind] += int(goal.Count)
		enough := func(has int, noun string) {
			f.Unless(asked[kind] <= has, path, "it cannot be met: the quest needs %d %s by now, and has %d", asked[kind], noun, has)
		}
		checkObjectiveKeys(f, quest, goal)
		switch kind {
		case Visit, Collect, Reforge:
			f.Unless(int(goal.Count) <= goal.Spots.Len() || goal.Spots.Empty(), path+".count", "it cannot be met: it needs %d tokens, and has %d Zones", goal.Count, goal.Spots.Len())
		case Deliver:
			enough(asked[Seize]+asked[Collect]+goal.supply(), "carried tokens, from an earlier collect or seize or from an ability,")
		case Plunder:
			chests, greater := SetOf(m.Chests), SetOf(m.GreaterChests)
			enough(chests.Len()+greater.Len()+goal.supply(), "Chests")
		case Reveal:
			enough(len(m.Chambers), "Chambers")
		case Slay, Hunt:
			b.checkQuarry(f, quest, goal)
		case Defeat:
			f.Unless(quest.Lord != 0, path, "it cannot be met: the quest has no horseman")
			enough(1, "Horsemen")
		case Bosses:
			f.Unless(i == len(quest.Objectives)-1, path, "the party never leaves the Hall, so this must be the last objective")
			enough(len(b.HorsemanDefs), "Horsemen")
		case Special:
			f.Unless(int(goal.Count) <= goal.supply(), path, "it cannot be met: it needs %d, and the special rules advance it by %d", goal.Count, goal.supply())
		case Survive:
			f.Unless(goal.Within == 0 || goal.Within >= int16(goal.Count), path+".within", "it cannot be met: it lasts %d rounds", goal.Count)
			f.Unless(quest.Within == 0 || int(quest.Within) >= asked[kind], path, "it cannot be met: the quest ends after round %d", quest.Within)
		}
	}
}

// checkObjectiveKeys refuses the keys that mean nothing for an objective's kind.
func checkObjectiveKeys(f *content.Faults, quest *QuestDef, goal *ObjectiveDef) {
	kind, path := goal.Kind, goal.path
	placed, deed := kind.HasTokens() || kind == Arrive || kind == Leave, kind.HasTokens() && kind != Reforge
	f.Unless(kind != NoObjective, path+".kind", "it needs a kind: %s", names.Join(kind.Names()[1:]))
	f.Unless(goal.Name != "", path+".name", "it needs a name")
	f.Unless(!placed || !goal.Spots.Empty(), path+".at", "it needs Zones, here or as its map's objectives")
	f.Unless(placed || kind == Special || len(goal.At) == 0, path+".at", "an objective of the kind %s has no Zones", NameOf(kind))
	f.Unless(goal.EnemyID == "" || kind == Slay || kind == Hunt, path+".enemy", "only slay and hunt name an Enemy")
	f.Unless(deed || goal.Label == "", path+".label", "only visit, collect and deliver have a deed")
	f.Unless(goal.Label != "" || goal.MP == 0 && !goal.Action && !goal.Guarded, path+".label", "mp, action and guarded are about a deed, which needs a label")
	f.Unless(goal.Count == 1 || kind != Leave && kind != Clear, path+".count", "an objective of the kind %s has no count", NameOf(kind))
	f.Unless(kind != Arrive || goal.Count <= MaxPlayers, path+".count", "a party has at most %d Heroes", MaxPlayers)
	quest.checkZones(f, path+".at", goal.At...)
}

func (b *Box) checkQuarry(f *content.Faults, quest *QuestDef, goal *ObjectiveDef) {
	if !goal.endless {
		f.Unless(int(goal.Count) <= goal.supply(), goal.path, "it cannot be met: it needs %d, %s is in no deck, and abilities bring %d for a lone Hero", goal.Count, goal.EnemyID, goal.supply())
		return
	}
	spawns := func(a *Ability) bool { return len(a.Spawn) > 0 || a.Gives(OpSpawnMobs) || a.Gives(OpSpawnMonster) }
	spawnsOn := func(space *Space) bool { return slices.ContainsFunc(space.Abilities, spawns) }
	if !slices.ContainsFunc(b.darkness, spawnsOn) && !slices.ContainsFunc(quest.Abilities, spawns) {
		most := 1 + len(quest.Map.Spawns)
		if goal.Kind == Slay {
			most *= 1 + MinPlayers
		}
		f.Unless(int(goal.Count) <= most, goal.path, "it cannot be met: it needs %d, the map has %d at most for a lone Hero, and nothing brings more", goal.Count, most)
	}
}

// bind finds each special rule's Go, and checks that the rules and the objectives have what they need of each other.
func (b *Box) bind(f *content.Faults, special SpecialRules) []Hooks {
	hooks := make([]Hooks, len(b.RuleDefs)+1)
	for _, quest := range b.QuestDefs {
		served, known := map[ObjectiveKind]bool{}, true
		for _, rule := range quest.AllRules {
			hooks[rule.Rule] = rule.ownHooks()
			if bind, ok := special[rule.Uses]; ok {
				hooks[rule.Rule] = bindRule(f, quest, rule, bind(rule), served)
			} else if rule.Uses != "" && !f.Full() {
				known = false
				f.Add(rule.path, "it has no abilities, or uses the built-in rule %s, which Lair does not have; %s", names.Quote(rule.Uses), names.Advice(rule.Uses, slices.Sorted(maps.Keys(special))))
			}
		}
		if known {
			checkServed(f, quest, served)
		}
	}
	return hooks
}

func bindRule(f *content.Faults, quest *QuestDef, rule *RuleDef, hooks Hooks, served map[ObjectiveKind]bool) Hooks {
	twice := quest.Follows(rule.Uses) != rule || hooks.Serves == Defeat && served[Defeat]
	served[hooks.Serves] = true
	f.Unless(!twice, rule.path, "the quest has this built-in rule already")
	f.Unless(rule.Text != "", rule.path+".text", "a built-in rule needs a text")
	f.Unless(hooks.Can == nil || rule.Label != "", rule.path+".label", "%s has a deed, which needs a label", rule.Uses)
	f.Unless(!rule.hasDeed(), rule.path+".abilities", "a built-in rule cannot be given another deed")
	f.Unless(hooks.Serves == NoObjective || hooks.Serves == Defeat || quest.Asks(hooks.Serves) != nil, rule.path, "%s needs an objective of the kind %s", rule.Uses, NameOf(hooks.Serves))
	if hooks.Lacks != nil && !quest.Map.unsound {
		lack := hooks.Lacks(quest)
		f.Unless(lack == "", rule.path, "%s needs %s", rule.Uses, lack)
	}
	return hooks
}

func checkServed(f *content.Faults, quest *QuestDef, served map[ObjectiveKind]bool) {
	f.Unless(quest.Lord == 0 || served[Defeat], quest.path+".horseman", "nothing brings the Horseman; add a special rule with uses: lord")
	for _, goal := range quest.Objectives {
		if served[goal.Kind] || goal.Label != "" {
			continue
		}
		switch goal.Kind {
		case Visit, Collect, Deliver:
			f.Add(goal.path+".label", "it cannot be met: it needs a label for the deed that Heroes do at its tokens")
		case Seize:
			f.Unless(int(goal.Count) <= goal.supply(), goal.path, "it cannot be met: it needs %d Enemies that carry a token, and the special rules spawn %d", goal.Count, goal.supply())
		case Reforge:
			f.Add(goal.path, "it cannot be met without the built-in rules ancient-weapons, magical-forges and reforging")
		case Bosses:
			f.Add(goal.path, "it cannot be met without the built-in rule boss-fight")
		}
	}
}
