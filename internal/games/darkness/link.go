package darkness

import (
	"cmp"
	"slices"

	"github.com/lair/lair/internal/content"
)

// gather lists the entries that the YAML nests in others.
func (b *Box) gather() {
	for _, class := range b.ClassDefs {
		b.SkillDefs = append(b.SkillDefs, class.Skills...)
	}
	for _, mob := range b.MobDefs {
		mob.IsMob = true
	}
	for _, horseman := range b.HorsemanDefs {
		horseman.IsHorseman = true
		b.PunishmentDefs = append(b.PunishmentDefs, horseman.Punishments...)
		if horseman.Skill != nil {
			b.SkillDefs = append(b.SkillDefs, horseman.Skill)
		}
	}
	b.EnemyDefs = slices.Concat(b.MobDefs, b.MonsterDefs, b.HorsemanDefs, b.MobDefs)
	taken := map[string]bool{}
	for _, quest := range b.QuestDefs {
		quest.gatherRules(taken)
		b.RuleDefs = append(b.RuleDefs, quest.AllRules...)
	}
	b.darkness = slices.Concat(b.DarknessDef.Front, b.DarknessDef.Back)
	for _, die := range b.DieDefs {
		b.dice[die.Color] = die
	}
}

// gatherRules adds a rule for each objective's deed. A rule whose id an earlier quest has is known by both ids.
func (d *QuestDef) gatherRules(taken map[string]bool) {
	d.AllRules = slices.Clone(d.Rules)
	for _, rule := range d.Rules {
		if len(rule.Abilities) == 0 {
			rule.Uses = cmp.Or(rule.Uses, rule.ID)
		}
		d.Abilities = append(d.Abilities, rule.Abilities...)
	}
	for i, objective := range d.Objectives {
		if objective.path = content.Path(d.path, "objectives", i+1); objective.Label != "" {
			objective.Deed = &RuleDef{
				Card:  Card{ID: d.ID + "-" + number(i+1), Name: objective.Name, Source: d.Source, path: objective.path},
				Label: objective.Label, MP: max(objective.MP, 1), Action: objective.Action, objective: objective,
			}
			d.AllRules = append(d.AllRules, objective.Deed)
		}
	}
	for _, rule := range d.AllRules {
		if taken[rule.ID] {
			rule.ID = d.ID + "-" + rule.ID
		}
		if taken[rule.ID] = true; rule.Action {
			rule.MP = 0
		}
	}
}

// link gives entries their ids, and resolves the names by which they cite each other.
func (b *Box) link() {
	for i, def := range b.SkillDefs {
		def.Skill, def.Replaced = Skill(i+1), Find[Skill](b.SkillDefs[:i], def.Replaces)
		for lower := def; lower.Skill != 0; lower = b.SkillDef(lower.Replaced) {
			lower.line.Add(def.Skill)
		}
	}
	for i, def := range b.EnemyDefs {
		if def.Enemy == 0 {
			def.Enemy = Enemy(i + 1)
		} else {
			def.twin = Enemy(i + 1)
		}
		for _, card := range def.Punishments {
			card.Horseman = def.Enemy
			def.deck.Add(Find[Punishment](b.PunishmentDefs, card.ID))
		}
		def.traitsAt = triggersOf(def.Abilities)
		def.Paws = slices.DeleteFunc(slices.Clone(def.Abilities), func(a *Ability) bool { return !pawTriggers.has(a.When) })
	}
	for i, def := range b.ItemDefs {
		switch {
		case def.Reserved, def.Starting, def.Rarity == Virtual:
		case def.Tier > 0:
			b.mobItemDecks[def.Tier] = append(b.mobItemDecks[def.Tier], Item(i+1))
		default:
			b.treasureDecks[def.Rarity] = append(b.treasureDecks[def.Rarity], Item(i+1))
		}
	}
	for i, def := range b.RuleDefs {
		def.Rule = Rule(i + 1)
	}
}

// enemyCards is each Mob, Roaming Monster and Horseman once.
func (b *Box) enemyCards() []*EnemyDef { return b.EnemyDefs[:len(b.EnemyDefs)-len(b.MobDefs)] }

// holderKind is a kind of thing that has abilities.
type holderKind uint8

const (
	onSkill holderKind = iota
	onItem
	onPotion
	onEnemy
	onSpecial // a Horseman's special action, or a Boss action
	onPunishment
	onDoorCard
	onSpace
	onRule
)

// holder is one list of abilities, and what it is on.
type holder struct {
	kind      holderKind
	path      string
	cause     Cause
	abilities []*Ability
	quest     *QuestDef
}

func (b *Box) listHolders() {
	add := func(kind holderKind, path string, cause Cause, abilities []*Ability) {
		b.holders = append(b.holders, holder{kind: kind, path: path + ".abilities", cause: cause, abilities: abilities})
	}
	for _, def := range b.SkillDefs {
		add(onSkill, def.path, Cause{Skill: def.Skill}, def.Abilities)
	}
	for i, def := range b.ItemDefs {
		add(map[bool]holderKind{false: onItem, true: onPotion}[def.Kind == Potion], def.path, Cause{Item: Item(i + 1)}, def.Abilities)
	}
	for _, def := range b.enemyCards() {
		add(onEnemy, def.path, Cause{Enemy: def.Enemy}, def.Abilities)
		b.holders = append(b.holders, holder{kind: onSpecial, path: def.path + ".special", cause: Cause{Enemy: def.Enemy}, abilities: def.Special})
	}
	for i, def := range b.PunishmentDefs {
		add(onPunishment, def.path, Cause{Punishment: Punishment(i + 1)}, def.Abilities)
	}
	for i, def := range b.DoorCardDefs {
		add(onDoorCard, def.path, Cause{DoorCard: DoorCard(i + 1)}, def.Abilities)
	}
	track := func(path string, basic Basic, spaces []*Space) {
		for i, space := range spaces {
			add(onSpace, content.Path(path, i+1), Cause{Basic: basic}, space.Abilities)
		}
	}
	track("darkness.front", ByDarkness, b.DarknessDef.Front)
	track("darkness.back", ByDarkness, b.DarknessDef.Back)
	track("boss.track", ByBossTrack, b.Boss.Track)
	for i, action := range b.Boss.Actions {
		add(onSpecial, content.Path("boss.actions", i+1), Cause{Basic: ByBossAction}, action.Abilities)
	}
	for _, quest := range b.QuestDefs {
		for _, rule := range quest.Rules {
			add(onRule, rule.path, rule.Cause(), rule.Abilities)
			b.holders[len(b.holders)-1].quest = quest
		}
	}
}

func triggersOf(abilities []*Ability) (set triggers) {
	for _, a := range abilities {
		if set |= 1 << a.When; a.When == InCombat {
			set |= 1<<OnAttack | 1<<OnDefense
		}
	}
	return set
}

func (b *Box) indexAbilities(f *content.Faults) {
	b.listHolders()
	for _, h := range b.holders {
		ways, noted := int8(0), h.kind != onSkill // a skill's first lasting limit is noted under the skill
		for i, a := range h.abilities {
			a.Cause, a.place, a.path = h.cause, int8(i+1), content.Path(h.path, i+1)
			if h.quest != nil {
				a.tokenName = h.quest.Token
			}
			if b.index(a, h.kind); a.Optional {
				a.Way, ways = ways, ways+1
			}
			if a.span() != Usual && noted {
				b.charges = append(b.charges, a.path)
				a.charge = Charge(len(b.charges))
				f.Unless(len(b.charges) != mostIDs+1, a.path, "there can be %d limited abilities on items and special rules, and this is one more", mostIDs)
			}
			noted = noted || a.span() != Usual
		}
	}
	for _, def := range b.enemyCards() {
		for _, tactic := range def.Tactics {
			tactic.If.study(b)
		}
	}
}

func (b *Box) index(a *Ability, kind holderKind) {
	a.triggers, a.Optional = triggersOf([]*Ability{a}), a.isOptional()
	a.If.study(b)
	a.Gift = Find[Item](b.ItemDefs, a.Give)
	a.giftName = b.ItemDef(a.Gift).Name
	for _, arrival := range a.Spawn {
		arrival.def = b.EnemyDef(Find[Enemy](b.EnemyDefs, arrival.EnemyID))
	}
	switch kind {
	case onRule:
		b.ruledAt, a.announced = b.ruledAt|a.triggers, a.When != OnDeed && !combatTriggers.has(a.When) && !a.explainsItself()
	case onEnemy:
		a.announced = !pawTriggers.has(a.When)
	case onSkill, onItem:
		b.ownedAt |= a.triggers
	}
	if a.Blessing != NoBlessing {
		b.blessedAt |= a.triggers
	}
	for when := range triggerCount {
		if kind == onSkill && a.triggers.has(when) {
			b.skillsAt[when].Add(a.Cause.Skill)
		}
	}
}

// explainsItself reports whether all that it does is logged with its card's name anyway.
func (a *Ability) explainsItself() bool {
	named := []Op{OpWounds, OpRollWounds, OpHeal, OpMana, OpLoseMana, OpBurn, OpFreeze, OpPlague, OpFamine, OpXP, OpPartyXP}
	return len(a.Place) == 0 && !slices.ContainsFunc(a.Do, func(action Action) bool { return !slices.Contains(named, action.Op) })
}

func (a *Ability) isOptional() bool {
	return a.Cost != Cost{} || a.Quadrant != 0 || startedTriggers.has(a.When) || a.Limit != Usual && combatTriggers.has(a.When)
}

// Gives reports whether an ability does some of an operation.
func (a *Ability) Gives(op Op) bool { return a.Do.Amount(op, 1) > 0 }

func (b *Box) linkQuests() {
	for i, quest := range b.QuestDefs {
		quest.Quest, quest.Lord = Quest(i+1), Find[Enemy](b.EnemyDefs, quest.Horseman)
		quest.Token = cmp.Or(quest.Token, "quest token")
		for n, goal := range quest.Objectives {
			b.gathers = b.gathers || goal.Kind == Arrive || goal.Kind == Leave
			b.linkObjective(quest, goal, int8(n+1))
		}
	}
}

// linkObjective fills in what an objective leaves out.
func (b *Box) linkObjective(quest *QuestDef, goal *ObjectiveDef, place int8) {
	goal.Quarry, goal.Spots = Find[Enemy](b.EnemyDefs, goal.EnemyID), SetOf(goal.At)
	if len(goal.At) == 0 && goal.Kind != Special {
		goal.Spots = SetOf(quest.Map.Objectives)
	}
	switch {
	case goal.Count > 0:
	case goal.Kind.HasTokens():
		goal.Count = int8(clamp(goal.Spots.Len(), 1, mostOfAnything))
	case goal.Kind == Bosses:
		goal.Count = int8(max(len(b.HorsemanDefs), 1))
	default:
		goal.Count = 1
	}
	goal.endless = (goal.Kind == Slay || goal.Kind == Hunt) && (goal.Quarry == 0 || b.EnemyDef(goal.Quarry).Copies > 0)
	for _, h := range b.holders {
		for _, a := range h.abilities {
			if (h.quest == nil || h.quest == quest) && goal.brought(a) > 0 && a.If.Objective <= place &&
				(goal.Kind != Special || a.If.Objective == 0 || a.If.Objective == place) {
				goal.sources = append(goal.sources, a)
			}
		}
	}
	if goal.Kind == Special {
		goal.pointAtSources(b)
	}
	goal.Text = cmp.Or(goal.Text, b.objectiveText(quest, goal))
	if goal.Label != "" {
		goal.Deed.Text = goal.Text
	}
}

// brought is how much of what an objective counts an ability brings at a time, or roughly so.
func (d *ObjectiveDef) brought(a *Ability) (n int) {
	for _, arrival := range a.Spawn {
		switch {
		case d.Kind == Slay && arrival.def.Enemy == d.Quarry && arrival.def.IsMob:
			n += 1 + MinPlayers
		case (d.Kind == Slay || d.Kind == Hunt) && arrival.def.Enemy == d.Quarry, (d.Kind == Seize || d.Kind == Deliver) && arrival.Carries:
			n++
		}
	}
	for _, laying := range a.Place {
		if d.Kind == Plunder && (laying.Token == ChestFixture || laying.Token == GreaterChestFixture) {
			n += len(laying.At)
		}
	}
	switch d.Kind {
	case Deliver:
		n += max(a.Do.Amount(OpCarry, 1), 0)
	case Special:
		n += a.Do.Amount(OpAdvance, 1)
	}
	return n
}

// pointAtSources shows pages and bots where the abilities that advance it are.
func (d *ObjectiveDef) pointAtSources(b *Box) {
	for _, a := range d.sources {
		if len(d.At) == 0 {
			d.Spots.AddAll(&a.If.Zones)
		}
		if a.When == OnDeed && d.Deed == nil {
			d.Deed = b.RuleDef(a.Cause.Rule)
		}
	}
}
