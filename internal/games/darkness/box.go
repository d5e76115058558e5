package darkness

import (
	"embed"
	"fmt"
	"slices"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/codec"
)

//go:embed content/*.yaml
var files embed.FS

// BuiltIn is the game's own content as one YAML document.
func BuiltIn() []byte { return content.Join(files) }

// Box is loaded content. It never changes. An id is its entry's place in a list, from 1.
type Box struct {
	Numbers   Numbers   `yaml:"rules"`
	DieDefs   []*DieDef `yaml:"dice"`
	LevelDefs struct {
		OneShot  []LevelDef `yaml:"one-shot"`
		Campaign []LevelDef `yaml:"campaign"`
	} `yaml:"levels"`
	DarknessDef struct {
		Front []*Space `yaml:"front"`
		Back  []*Space `yaml:"back"`
	} `yaml:"darkness"`
	JobDefs      []*JobDef      `yaml:"jobs"`
	ClassDefs    []*ClassDef    `yaml:"classes"`
	ArrowDefs    []*ArrowDef    `yaml:"arrows"`
	ItemDefs     []*ItemDef     `yaml:"items"`
	DoorCardDefs []*DoorCardDef `yaml:"door-cards"`
	TierDefs     []*TierDef     `yaml:"tiers"`
	MobDefs      []*EnemyDef    `yaml:"mobs"`
	MonsterDefs  []*EnemyDef    `yaml:"monsters"`
	HorsemanDefs []*EnemyDef    `yaml:"horsemen"`
	Boss         BossDef        `yaml:"boss"`
	TileDefs     []*TileDef     `yaml:"tiles"`
	MapDefs      []*MapDef      `yaml:"maps"`
	HallDef      HallDef        `yaml:"hall"`
	QuestDefs    []*QuestDef    `yaml:"quests"`

	// These are gathered from the lists above. EnemyDefs ends with the Mobs again, for their twins.
	SkillDefs      []*SkillDef      `yaml:"-"`
	EnemyDefs      []*EnemyDef      `yaml:"-"`
	PunishmentDefs []*PunishmentDef `yaml:"-"`
	RuleDefs       []*RuleDef       `yaml:"-"`
	HallMap        *Map             `yaml:"-"`

	darkness      []*Space
	dice          [tallySize]*DieDef
	skillsAt      [triggerCount]engine.Set[Skill]
	blessedAt     triggers
	treasureDecks [Virtual][]Item
	mobItemDecks  [maxTiers + 1][]Item
	codec         codec.Codec
}

// entry finds an id's definition, which is blank for 0.
func entry[T any, K ~uint8](list []*T, id K, blank *T) *T {
	if id == 0 {
		return blank
	}
	return list[id-1]
}

var (
	noClass      ClassDef
	noSkill      SkillDef
	noItem       ItemDef
	noEnemy      EnemyDef
	noPunishment PunishmentDef
	noDoorCard   DoorCardDef
	noArrow      ArrowDef
	noRule       RuleDef
	noJob        JobDef
	noQuest      = QuestDef{Map: &Map{MapDef: &MapDef{}}}
)

// ClassDef describes a class. Here and below, the id 0 has a blank description.
func (b *Box) ClassDef(id Class) *ClassDef { return entry(b.ClassDefs, id, &noClass) }

// SkillDef describes a skill.
func (b *Box) SkillDef(id Skill) *SkillDef { return entry(b.SkillDefs, id, &noSkill) }

// ItemDef describes an item.
func (b *Box) ItemDef(id Item) *ItemDef { return entry(b.ItemDefs, id, &noItem) }

// EnemyDef describes a group's card.
func (b *Box) EnemyDef(id Enemy) *EnemyDef { return entry(b.EnemyDefs, id, &noEnemy) }

// PunishmentDef describes a Punishment.
func (b *Box) PunishmentDef(id Punishment) *PunishmentDef {
	return entry(b.PunishmentDefs, id, &noPunishment)
}

// DoorCardDef describes a Door card.
func (b *Box) DoorCardDef(id DoorCard) *DoorCardDef { return entry(b.DoorCardDefs, id, &noDoorCard) }

// ArrowDef describes an Arrow.
func (b *Box) ArrowDef(id Arrow) *ArrowDef { return entry(b.ArrowDefs, id, &noArrow) }

// QuestDef describes a quest.
func (b *Box) QuestDef(id Quest) *QuestDef { return entry(b.QuestDefs, id, &noQuest) }

// RuleDef describes a special rule.
func (b *Box) RuleDef(id Rule) *RuleDef { return entry(b.RuleDefs, id, &noRule) }

// JobDef describes a Job.
func (b *Box) JobDef(id Job) *JobDef { return entry(b.JobDefs, id, &noJob) }

// DieDef describes a die.
func (b *Box) DieDef(color Color) *DieDef { return b.dice[color] }

// EnemyID is a group's id as text. A twin's ends in "-2".
func (b *Box) EnemyID(id Enemy) string {
	def := b.EnemyDef(id)
	if def.Enemy != id {
		return def.ID + "-2"
	}
	return def.ID
}

type carded interface{ card() *Card }

// Find gives the id of the entry with a text id, or 0.
func Find[K ~uint8, T carded](list []T, id string) K {
	return K(1 + slices.IndexFunc(list, func(def T) bool { return def.card().ID == id }))
}

var loadBox = content.Cached(func(text []byte) (*Box, error) {
	box := new(Box)
	err := content.Decode(text, box)
	if err == nil {
		err = box.build()
	}
	if err != nil {
		return nil, fmt.Errorf("the Massive Darkness 2 content cannot be used: %w", err)
	}
	return box, nil
})

func (b *Box) build() error {
	if err := refuseBlanks(b); err != nil {
		return err
	}
	b.gather()
	if err := b.validate(); err != nil {
		return err
	}
	b.link()
	b.indexAbilities()
	b.nameIDs()
	return b.buildMaps()
}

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
	for _, quest := range b.QuestDefs {
		b.RuleDefs = append(b.RuleDefs, quest.Rules...)
	}
	b.darkness = slices.Concat(b.DarknessDef.Front, b.DarknessDef.Back)
	for _, die := range b.DieDefs {
		b.dice[die.Color] = die
	}
}

// link gives entries their ids, and resolves the names by which they cite each other.
func (b *Box) link() {
	for i, def := range b.SkillDefs {
		def.Skill, def.Replaced = Skill(i+1), Find[Skill](b.SkillDefs, def.Replaces)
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
	}
	for i, def := range b.ItemDefs {
		if def.Tier > 0 {
			b.mobItemDecks[def.Tier] = append(b.mobItemDecks[def.Tier], Item(i+1))
		} else if !def.Starting {
			b.treasureDecks[def.Rarity] = append(b.treasureDecks[def.Rarity], Item(i+1))
		}
	}
	for i, def := range b.RuleDefs {
		def.Rule = Rule(i + 1)
	}
	for i, def := range b.QuestDefs {
		def.Quest, def.Lord = Quest(i+1), Find[Enemy](b.EnemyDefs, def.Horseman)
		for _, objective := range def.Objectives {
			objective.Count = max(objective.Count, 1)
		}
	}
}

func (b *Box) indexAbilities() {
	index := func(abilities []*Ability, cause Cause) {
		for _, a := range abilities {
			a.Cause, a.triggers, a.Optional = cause, 1<<a.When, a.isOptional()
			if a.When == InCombat {
				a.triggers |= 1<<OnAttack | 1<<OnDefense
			}
			if a.Blessing != NoBlessing {
				b.blessedAt |= a.triggers
			}
			for when := range triggerCount {
				if cause.Skill != 0 && a.triggers.has(when) {
					b.skillsAt[when].Add(cause.Skill)
				}
			}
		}
	}
	for _, def := range b.SkillDefs {
		index(def.Abilities, Cause{Skill: def.Skill})
	}
	for i, def := range b.ItemDefs {
		index(def.Abilities, Cause{Item: Item(i + 1)})
	}
	for _, def := range b.EnemyDefs {
		index(def.Abilities, Cause{Enemy: def.Enemy})
		index(def.Special, Cause{Enemy: def.Enemy})
	}
	for i, def := range b.PunishmentDefs {
		index(def.Abilities, Cause{Punishment: Punishment(i + 1)})
	}
	for i, def := range b.DoorCardDefs {
		index(def.Abilities, Cause{DoorCard: DoorCard(i + 1)})
	}
	for _, space := range b.darkness {
		index(space.Abilities, Cause{Basic: ByDarkness})
	}
	for _, space := range b.Boss.Track {
		index(space.Abilities, Cause{Basic: ByBossTrack})
	}
}

func (a *Ability) isOptional() bool {
	return a.Cost != Cost{} || a.Quadrant != 0 || startedTriggers.has(a.When) || a.Limit != Usual && combatTriggers.has(a.When)
}

func idsOf[T carded](list []T) []string {
	ids := []string{"none"}
	for _, def := range list {
		ids = append(ids, def.card().ID)
	}
	return ids
}

func (b *Box) nameIDs() {
	enemies := idsOf(b.EnemyDefs)
	for _, mob := range b.MobDefs {
		enemies[mob.twin] = b.EnemyID(mob.twin)
	}
	codec.Name[Enemy](&b.codec, enemies)
	codec.Name[Class](&b.codec, idsOf(b.ClassDefs))
	codec.Name[Skill](&b.codec, idsOf(b.SkillDefs))
	codec.Name[Item](&b.codec, idsOf(b.ItemDefs))
	codec.Name[Punishment](&b.codec, idsOf(b.PunishmentDefs))
	codec.Name[DoorCard](&b.codec, idsOf(b.DoorCardDefs))
	codec.Name[Arrow](&b.codec, idsOf(b.ArrowDefs))
	codec.Name[Quest](&b.codec, idsOf(b.QuestDefs))
	codec.Name[Rule](&b.codec, idsOf(b.RuleDefs))
	codec.Name[Job](&b.codec, idsOf(b.JobDefs))
}
