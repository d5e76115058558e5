package darkness

import (
	"embed"
	"fmt"
	"reflect"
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
	Numbers   Numbers   `yaml:"rules" doc:"The numbers that belong to no card."`
	DieDefs   []*DieDef `yaml:"dice" doc:"The seven dice."`
	LevelDefs struct {
		OneShot  []LevelDef `yaml:"one-shot" doc:"In a one-shot."`
		Campaign []LevelDef `yaml:"campaign" doc:"In the campaign."`
	} `yaml:"levels" doc:"What each level from the second costs and gives."`
	DarknessDef struct {
		Front []*Space `yaml:"front" doc:"The spaces that the marker walks once, starting on the first."`
		Back  []*Space `yaml:"back" doc:"The spaces on which it then loops."`
	} `yaml:"darkness" doc:"The Darkness track."`
	JobDefs      []*JobDef      `yaml:"jobs" doc:"The Tavern's Jobs."`
	ClassDefs    []*ClassDef    `yaml:"classes" doc:"The classes, with their skills."`
	ArrowDefs    []*ArrowDef    `yaml:"arrows" doc:"The Ranger's deck."`
	ItemDefs     []*ItemDef     `yaml:"items" doc:"Starting gear, the Treasure decks and the Mob items."`
	DoorCardDefs []*DoorCardDef `yaml:"door-cards" doc:"The Door deck."`
	TierDefs     []*TierDef     `yaml:"tiers" doc:"The Enemies' numbers, by Dungeon Level."`
	MobDefs      []*EnemyDef    `yaml:"mobs" doc:"The Mobs."`
	MonsterDefs  []*EnemyDef    `yaml:"monsters" doc:"The Roaming Monsters."`
	HorsemanDefs []*EnemyDef    `yaml:"horsemen" doc:"The Horsemen, in the order in which they draw Punishments and take Boss actions."`
	Boss         BossDef        `yaml:"boss" doc:"The Boss dashboard of the Apocalypse Hall."`
	TileDefs     []*TileDef     `yaml:"tiles" doc:"The tiles that maps lay."`
	MapDefs      []*MapDef      `yaml:"maps" doc:"The quests' maps."`
	HallDef      HallDef        `yaml:"hall" doc:"The Apocalypse Hall."`
	QuestDefs    []*QuestDef    `yaml:"quests" doc:"The quests, each of which is a scenario."`

	// These are gathered from the lists above. EnemyDefs ends with the Mobs again, for their twins.
	SkillDefs      []*SkillDef      `yaml:"-"`
	EnemyDefs      []*EnemyDef      `yaml:"-"`
	PunishmentDefs []*PunishmentDef `yaml:"-"`
	RuleDefs       []*RuleDef       `yaml:"-"`
	Maps           []*Map           `yaml:"-"`
	HallMap        *Map             `yaml:"-"`

	darkness []*Space
	dice     [tallySize]*DieDef
	skillsAt [triggerCount]engine.Set[Skill]
	// The triggers at which a blessing, a special rule, and a skill or item has some ability.
	blessedAt, ruledAt, ownedAt triggers
	// gathers is set if some objective asks for Heroes in Zones.
	gathers       bool
	holders       []holder
	charges       []string
	faults        content.Faults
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

// loadBox gives a box even if its checks fail, so that the faults of its special rules can join theirs.
var loadBox = content.Cached(func(text []byte) (*Box, error) {
	box := new(Box)
	if err := content.Decode(text, box); err != nil {
		return nil, err
	}
	box.build()
	return box, nil
})

// open loads content, and gives the Go of each special rule by its id.
func open(text []byte, special SpecialRules) (*Box, []Hooks, error) {
	box, err := loadBox(text)
	var hooks []Hooks
	if err == nil {
		f := slices.Clone(box.faults)
		hooks = box.bind(&f, special)
		err = f[:min(len(f), content.MostFaults)].Err()
	}
	if err != nil {
		return nil, nil, fmt.Errorf("the Massive Darkness 2 content cannot be used: %w", err)
	}
	return box, hooks, nil
}

func (b *Box) build() {
	f := &b.faults
	checkRanges(f, reflect.ValueOf(b).Elem(), "", "")
	if b.gather(); !b.checkCapacities(f) {
		b.QuestDefs = nil // the ids would not fit, so nothing more can be checked
		return
	}
	b.link()
	b.indexAbilities(f)
	b.buildMaps(f)
	b.linkQuests()
	b.validate(f)
	b.nameIDs()
}

func idsOf[T carded](list []T) []string {
	ids := []string{"none"}
	for _, def := range list {
		ids = append(ids, def.card().ID)
	}
	return ids
}

func (b *Box) nameIDs() {
	if len(b.faults) > 0 {
		return
	}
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
	codec.Name[Charge](&b.codec, append([]string{"none"}, b.charges[:min(len(b.charges), mostIDs)]...))
}
