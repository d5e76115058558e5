package darkness

import (
	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
)

// Card is what every named entry of the content has.
type Card struct {
	ID     string         `yaml:"id"`
	Name   string         `yaml:"name"`
	Source content.Source `yaml:"source"`
}

func (c *Card) card() *Card { return c }

// ClassDef is a class and its Hero.
type ClassDef struct {
	Card      `yaml:",inline"`
	Hero      string       `yaml:"hero"`
	Health    int8         `yaml:"health"`
	Mana      int8         `yaml:"mana"`
	Mechanism Mechanism    `yaml:"mechanism"`
	Tokens    Tally[Token] `yaml:"tokens"`
	Skills    []*SkillDef  `yaml:"skills"`
}

// SkillDef is a skill. One of a class with no Level is known from the start.
type SkillDef struct {
	Card     `yaml:",inline"`
	Level    int8   `yaml:"level"`
	Replaces string `yaml:"replaces"`
	// Tokens is what it adds to the Rogue's bag.
	Tokens    Tally[Token] `yaml:"tokens"`
	Spirit    *SpiritDef   `yaml:"spirit"`
	Abilities []*Ability   `yaml:"abilities"`

	// Skill is its id, and Replaced that of Replaces.
	Skill    Skill `yaml:"-"`
	Replaced Skill `yaml:"-"`
	// line holds it and the higher ranks.
	line engine.Set[Skill]
}

// SpiritDef is a Spirit at one rank.
type SpiritDef struct {
	Kind    SpiritKind `yaml:"kind"`
	Health  int8       `yaml:"health"`
	Defense Pool       `yaml:"defense"`
	Attack  Pool       `yaml:"attack"`
	Reach   Reach      `yaml:"reach"`
	// Chills makes its Mana symbols give Frost.
	Chills bool `yaml:"chills"`
}

// ArrowDef is a kind of Arrow card.
type ArrowDef struct {
	Card     `yaml:",inline"`
	Copies   int8   `yaml:"copies"`
	Marks    int8   `yaml:"marks"`
	Quick    Effect `yaml:"quick"`
	Bullseye Effect `yaml:"bullseye"`
	Overdraw Effect `yaml:"overdraw"`
}

// ItemDef is a kind of item.
type ItemDef struct {
	Card     `yaml:",inline"`
	Starting bool `yaml:"starting"`
	Copies   int8 `yaml:"copies"`
	// Tier makes it a Mob item.
	Tier      int8       `yaml:"tier"`
	Rarity    Rarity     `yaml:"rarity"`
	Kind      ItemKind   `yaml:"kind"`
	Reach     Reach      `yaml:"reach"`
	Attack    Pool       `yaml:"attack"`
	Defense   Pool       `yaml:"defense"`
	Abilities []*Ability `yaml:"abilities"`
}

// IsWeapon reports whether a Hero can attack with it.
func (d *ItemDef) IsWeapon() bool { return d.Reach != NoReach }

// Stats is the numbers on an Enemy's card. Health is for each figure of a Mob, and otherwise for each Hero.
type Stats struct {
	Health   int16 `yaml:"health"`
	Defense  Pool  `yaml:"defense"`
	Attack   Pool  `yaml:"attack"`
	Black    int8  `yaml:"black"`
	Treasure int8  `yaml:"treasure"`
}

// TierDef is the cards of some Dungeon Levels, from Level up.
type TierDef struct {
	Source  content.Source `yaml:"source"`
	Level   int8           `yaml:"level"`
	Power   int            `yaml:"power"`
	Mob     Stats          `yaml:"mob"`
	Monster Stats          `yaml:"monster"`
}

// EnemyDef is a Mob, a Roaming Monster or a Horseman.
type EnemyDef struct {
	Card      `yaml:",inline"`
	Copies    int8       `yaml:"copies"`
	Abilities []*Ability `yaml:"abilities"`

	// A Mob's changes to its tier's values.
	Health      int16 `yaml:"health"`
	LeastHealth int16 `yaml:"least-health"`
	ExtraSteps  int   `yaml:"extra-steps"`

	Reach   Reach     `yaml:"reach"`
	Tactics []*Tactic `yaml:"tactics"`

	// A Horseman's own cards, by tier, and what comes with it.
	Cards       []Stats          `yaml:"cards"`
	Token       Affliction       `yaml:"token"`
	Special     []*Ability       `yaml:"special"`
	Punishments []*PunishmentDef `yaml:"punishments"`
	Skill       *SkillDef        `yaml:"skill"`

	// Enemy is its id, and twin a Mob's second one.
	Enemy      Enemy `yaml:"-"`
	IsMob      bool  `yaml:"-"`
	IsHorseman bool  `yaml:"-"`
	twin       Enemy
	deck       engine.Set[Punishment]
}

// PunishmentDef is a Punishment card. A Greater one only sets off its Horseman's special action.
type PunishmentDef struct {
	Card      `yaml:",inline"`
	Greater   bool       `yaml:"greater"`
	Abilities []*Ability `yaml:"abilities"`
	Horseman  Enemy      `yaml:"-"`
}

// DoorCardDef is a kind of Door card.
type DoorCardDef struct {
	Card      `yaml:",inline"`
	Copies    int8       `yaml:"copies"`
	Abilities []*Ability `yaml:"abilities"`
}

// Space is a space of the Darkness track or the Boss track.
type Space struct {
	Source    content.Source `yaml:"source"`
	Abilities []*Ability     `yaml:"abilities"`
}

// LevelDef is what a level costs and gives.
type LevelDef struct {
	Source content.Source `yaml:"source"`
	XP     int8           `yaml:"xp"`
	Health int8           `yaml:"health"`
	Mana   int8           `yaml:"mana"`
	Bag    Rarity         `yaml:"bag"`
}

// JobDef is a Job, and all that a won quest must meet for it to pay.
type JobDef struct {
	Card         `yaml:",inline"`
	XP           int   `yaml:"xp"`
	Leaders      int16 `yaml:"leaders"`
	EveryChamber bool  `yaml:"every-chamber"`
	NoKO         bool  `yaml:"no-ko"`
}

// BossDef is the Boss dashboard.
type BossDef struct {
	Source       content.Source `yaml:"source"`
	OneShot      BossSide       `yaml:"one-shot"`
	Campaign     BossSide       `yaml:"campaign"`
	LeastActions int            `yaml:"least-actions"`
	Roll         Pool           `yaml:"roll"`
	// Actions goes by the number of Paws rolled.
	Actions        []BossAction `yaml:"actions"`
	CarouselWounds int          `yaml:"carousel-wounds"`
	Track          []*Space     `yaml:"track"`
}

// BossSide is one side of the dashboard.
type BossSide struct {
	Stats   `yaml:",inline"`
	Power   int  `yaml:"power"`
	MobTier int8 `yaml:"mob-tier"`
}

// BossAction is what the Horsemen do for one roll.
type BossAction struct {
	Carousel bool `yaml:"carousel"`
	Strike   bool `yaml:"strike"`
	SurePaw  bool `yaml:"sure-paw"`
}

// Numbers is the values that belong to no card, by where they come from.
type Numbers struct {
	BaseNumbers    `yaml:"base"`
	HouseNumbers   `yaml:"ours"`
	BookletNumbers `yaml:"booklet"`
}

// ByParty is a number for each size of party.
type ByParty []int8

// ChestDef is how many Treasure tokens a Chest draws, and how many of them are gained.
type ChestDef struct {
	Draw int `yaml:"draw"`
	Keep int `yaml:"keep"`
}

// BaseNumbers is the base game's values.
type BaseNumbers struct {
	Source       content.Source `yaml:"source"`
	Actions      int8           `yaml:"actions"`
	Move         int8           `yaml:"move"`
	Lifebringers ByParty        `yaml:"lifebringers"`
	MobActions   int            `yaml:"mob-actions"`
	FigureXP     int            `yaml:"figure-xp"`
	LeaderXP     int            `yaml:"leader-xp"`
	MonsterXP    int            `yaml:"monster-xp"`
	MostXP       int8           `yaml:"most-xp"`
	Fire         Pool           `yaml:"fire"`
	Trap         Pool           `yaml:"trap"`
	Fountain     int            `yaml:"fountain"`
	Forge        int            `yaml:"forge"`
	Chest        ChestDef       `yaml:"chest"`
	GreaterChest ChestDef       `yaml:"greater-chest"`
	RageLimit    int8           `yaml:"rage-limit"`
	StanceCost   int8           `yaml:"stance-cost"`
	AmuletCost   int8           `yaml:"amulet-cost"`
	BlessingCost int8           `yaml:"blessing-cost"`
	TokensDrawn  int            `yaml:"tokens-drawn"`
	Bullseye     int8           `yaml:"bullseye"`
}

// HouseNumbers is the values that we chose.
type HouseNumbers struct {
	Source           content.Source `yaml:"source"`
	Recover          int            `yaml:"recover"`
	Unarmed          Pool           `yaml:"unarmed"`
	LoneActions      int8           `yaml:"lone-actions"`
	LoneHealth       int8           `yaml:"lone-health"`
	MostPoison       int8           `yaml:"most-poison"`
	MostConditions   int8           `yaml:"most-conditions"`
	ElementTrack     int8           `yaml:"element-track"`
	BlessCost        int8           `yaml:"bless-cost"`
	BlessBonus       int            `yaml:"bless-bonus"`
	WarSwords        int16          `yaml:"war-swords"`
	WarShields       int16          `yaml:"war-shields"`
	Bag              Treasure       `yaml:"bag"`
	TownVisits       int            `yaml:"town-visits"`
	AlchemistPotions int            `yaml:"alchemist-potions"`
}

// BookletNumbers is the values that the Four Horsemen booklet gives.
type BookletNumbers struct {
	Source         content.Source `yaml:"source"`
	Loot           ByParty        `yaml:"loot"`
	TokenSupply    int8           `yaml:"token-supply"`
	Carousel       int            `yaml:"carousel"`
	Losses         int            `yaml:"losses"`
	RewardTreasure int            `yaml:"reward-treasure"`
	RewardXP       ByParty        `yaml:"reward-xp"`
	// Bags goes by the quest's place in the campaign.
	Bags []Treasure `yaml:"bags"`
}
