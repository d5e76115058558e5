package darkness

import (
	"slices"

	"github.com/lair/lair/internal/engine"
)

// coverage gives each card, ability and rule of a setup its index in a simulation's tally.
// What the setup cannot reach has the index 0, and is not counted.
type coverage struct {
	names []string

	basics                                   [basicCount]int
	skills, items, doors, rules              [256]int
	classes, jobs, punishments               [256]int
	enemies, paws, traits, specials, tactics [maxEnemies]int
	places                                   [Tavern + 1]int
	achievement, tokensHealed, warToken      int
}

// The rules that every setup counts come first.
const (
	countLevelUp = iota
	countKO
	countRevival
	countReroll
	countTrade
	countNamesake
	countQuickShot
	countBullseye
	countOverdraw
)

// Coverage lists what a simulation counts. An item counts when it is found or its ability applies.
func (r *Rules) Coverage() []string { return r.coverage.names }

func (r *Rules) planCoverage() {
	c := &r.coverage
	c.names = []string{
		"rule/level-up", "rule/ko", "rule/revival", "rule/reroll", "rule/trade", "rule/already-in-play",
		"rule/quick-shot", "rule/bullseye", "rule/overdraw",
	}
	add := func(name string) int {
		c.names = append(c.names, name)
		return len(c.names) - 1
	}
	quests := slices.DeleteFunc(slices.Clone(r.QuestDefs), func(quest *QuestDef) bool {
		return quest.Quest != r.OneShot && (!r.IsCampaign || !quest.InCampaign())
	})
	inAny := func(test func(*QuestDef) bool) bool { return slices.ContainsFunc(quests, test) }
	finale := inAny(func(q *QuestDef) bool { return q.Asks(Bosses) != nil })
	named := r.namedBy(quests)
	for basic, counted := range [basicCount]bool{
		ByReaction: true, ByFire: true, ByFrost: true, ByPoison: true, ByRecover: true, ByChest: true,
		BySpikeTrap: inAny(func(q *QuestDef) bool { return len(q.Map.SpikeTraps) > 0 }),
		ByBearTrap:  inAny(func(q *QuestDef) bool { return len(q.Map.BearTraps) > 0 }),
		ByFountain:  inAny(func(q *QuestDef) bool { return len(q.Map.Fountains) > 0 && q.Follows("antidote-chambers") == nil }),
		ByForge:     inAny(func(q *QuestDef) bool { return len(q.Map.Forges) > 0 }),
		ByCarousel:  finale, ByBossAction: finale,
	} {
		if counted {
			c.basics[basic] = add("rule/" + NameOf(Basic(basic)))
		}
	}
	for _, quest := range quests {
		for _, rule := range quest.AllRules {
			c.rules[rule.Rule] = add("quest/" + rule.ID)
		}
	}
	r.planCards(named, add)
	for i, def := range r.enemyCards() {
		roams := !def.IsHorseman && (def.Copies > 0 || named.enemies.Has(def.Enemy)) || r.mixedIn.Has(def.Enemy) || inAny(func(q *QuestDef) bool { return q.Lord == def.Enemy })
		if roams || finale && def.IsHorseman {
			r.planEnemy(Enemy(i+1), roams, add)
		}
	}
	if r.IsCampaign {
		c.achievement = add("rule/achievement")
		for place := Blacksmith; place <= Tavern; place++ {
			c.places[place] = add("town/" + NameOf(place))
		}
		for i, def := range r.JobDefs {
			c.jobs[i+1] = add("job/" + def.ID)
		}
	}
}

// cited is the Enemies and items that abilities bring by name.
type cited struct {
	enemies engine.Set[Enemy]
	items   engine.Set[Item]
}

func (b *Box) namedBy(quests []*QuestDef) (named cited) {
	for _, h := range b.holders {
		if h.quest != nil && !slices.Contains(quests, h.quest) {
			continue
		}
		for _, a := range h.abilities {
			named.items.Add(a.Gift)
			for _, arrival := range a.Spawn {
				named.enemies.Add(arrival.def.Enemy)
			}
		}
	}
	return named
}

func (r *Rules) planCards(named cited, add func(string) int) {
	c, top := &r.coverage, int8(len(r.Levels())+1)
	for i, class := range r.ClassDefs {
		c.classes[i+1] = add("class/" + class.ID)
		for _, skill := range class.Skills {
			if skill.Level <= top {
				c.skills[skill.Skill] = add("skill/" + skill.ID)
			}
		}
	}
	legendary := r.Numbers.Bag[Legendary] > 0 || slices.ContainsFunc(r.Levels(), func(level LevelDef) bool { return level.Bag == Legendary })
	for i, def := range r.ItemDefs {
		drawn := r.IsCampaign || def.Tier > 0 && r.TierDefs[def.Tier-1].Level <= top || def.Tier == 0 && (def.Rarity < Legendary || legendary)
		if def.Starting && len(def.Abilities) > 0 || !def.Starting && !def.Reserved && drawn || named.items.Has(Item(i+1)) {
			c.items[i+1] = add("item/" + def.ID)
		}
	}
	for i, def := range r.DoorCardDefs {
		c.doors[i+1] = add("door/" + def.ID)
	}
}

func (r *Rules) planEnemy(e Enemy, roams bool, add func(string) int) {
	c, def := &r.coverage, r.EnemyDef(e)
	if c.enemies[e] = add("enemy/" + def.ID); len(def.Paws) > 0 {
		c.paws[e] = add("paw/" + def.ID)
	}
	if len(def.Abilities) > len(def.Paws) {
		c.traits[e] = add("trait/" + def.ID)
	}
	for card := range def.deck.All {
		if roams || !r.PunishmentDef(card).Greater {
			c.punishments[card] = add("punishment/" + r.PunishmentDef(card).ID)
		}
	}
	if def.Token == WarToken {
		c.warToken = add("rule/war-token")
	} else if def.Token != NoAffliction && c.tokensHealed == 0 {
		c.tokensHealed = add("rule/tokens-healed")
	}
	if !roams {
		return
	}
	c.tactics[e] = len(c.names)
	for i := range def.Tactics {
		add("tactic/" + def.ID + "-" + number(i+1))
	}
	if def.IsHorseman {
		if c.specials[e] = add("special/" + def.ID); r.IsCampaign && def.Skill != nil {
			c.skills[def.Skill.Skill] = add("skill/" + def.Skill.ID)
		}
	}
}

// count notes that a card or rule took effect. Each table has 0 for no id, so the sum is the one that is set.
func (g *Game) count(cause Cause) {
	if c := &g.coverage; g.Counting() {
		g.countAt(c.skills[cause.Skill] + c.items[cause.Item] + c.enemies[cause.Enemy] + c.punishments[cause.Punishment] +
			c.doors[cause.DoorCard] + c.rules[cause.Rule] + c.basics[cause.Basic])
	}
}

func (g *Game) countAt(index int) {
	if index != 0 {
		g.Count(index)
	}
}
