package darkness

import (
	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
)

// Card is what every named entry of the content has.
type Card struct {
	ID     string         `yaml:"id" doc:"Its id: lower-case letters, digits and hyphens."`
	Name   string         `yaml:"name" doc:"The name that pages show."`
	Source content.Source `yaml:"source" doc:"Where its values come from."`

	path string
}

// Path is the entry's place in the content.
func (c *Card) Path() string { return c.path }

func (c *Card) card() *Card { return c }

// ClassDef is a class and its Hero.
type ClassDef struct {
	Card      `yaml:",inline"`
	Hero      string       `yaml:"hero" doc:"Its Hero's name."`
	Health    int8         `yaml:"health" min:"1" max:"50" doc:"Maximum Health at level 1."`
	Mana      int8         `yaml:"mana" max:"50" doc:"Maximum Mana at level 1."`
	Mechanism Mechanism    `yaml:"mechanism" doc:"What makes it play differently."`
	Tokens    Tally[Token] `yaml:"tokens" doc:"The Rogue's bag."`
	Skills    []*SkillDef  `yaml:"skills" doc:"Its skills, each after any that it replaces."`
}

// SkillDef is a skill. One of a class with no Level is known from the start.
type SkillDef struct {
	Card      `yaml:",inline"`
	Level     int8         `yaml:"level" max:"21" doc:"The level from which it can be picked. Left out, it is known from the start."`
	Replaces  string       `yaml:"replaces" text:"name" doc:"The id of the earlier skill of its class that it needs and takes the place of."`
	Tokens    Tally[Token] `yaml:"tokens" doc:"What it adds to the Rogue's bag."`
	Spirit    *SpiritDef   `yaml:"spirit" doc:"The Spirit that it summons."`
	Abilities []*Ability   `yaml:"abilities" doc:"What it does."`

	// Skill is its id, and Replaced that of Replaces.
	Skill    Skill `yaml:"-"`
	Replaced Skill `yaml:"-"`
	// line holds it and the higher ranks.
	line engine.Set[Skill]
}

// SpiritDef is a Spirit at one rank.
type SpiritDef struct {
	Kind    SpiritKind `yaml:"kind" doc:"Which of the two figures it is."`
	Health  int8       `yaml:"health" min:"1" max:"50" doc:"Its Health."`
	Defense Pool       `yaml:"defense" doc:"Its defense dice."`
	Attack  Pool       `yaml:"attack" doc:"Its attack dice."`
	Reach   Reach      `yaml:"reach" doc:"How far it attacks."`
	Chills  bool       `yaml:"chills" doc:"Its Mana symbols give Frost."`
}

// ArrowDef is a kind of Arrow card.
type ArrowDef struct {
	Card     `yaml:",inline"`
	Copies   int8   `yaml:"copies" min:"1" max:"15" doc:"How many the deck holds."`
	Marks    int8   `yaml:"marks" min:"1" max:"15" doc:"What it counts toward a bullseye."`
	Quick    Effect `yaml:"quick" doc:"What it adds to a quick shot."`
	Bullseye Effect `yaml:"bullseye" doc:"What it adds to a bullseye."`
	Overdraw Effect `yaml:"overdraw" doc:"What it adds to an overdraw."`
}

// ItemDef is a kind of item.
type ItemDef struct {
	Card      `yaml:",inline"`
	Starting  bool       `yaml:"starting" doc:"It is starting gear, which is in no deck and never runs out."`
	Copies    int8       `yaml:"copies" max:"20" doc:"How many its deck holds."`
	Reserved  bool       `yaml:"reserved" doc:"It is in no deck, and comes only from an ability that gives it."`
	Set       string     `yaml:"set" text:"name" doc:"The name of its set, for the condition set-pieces."`
	Tier      int8       `yaml:"tier" max:"6" doc:"Makes it a Mob item of that tier. Otherwise it is in its rarity's Treasure deck."`
	Rarity    Rarity     `yaml:"rarity" doc:"Its rarity."`
	Kind      ItemKind   `yaml:"kind" doc:"Where it is worn, or potion for anything that is used up."`
	Reach     Reach      `yaml:"reach" doc:"Makes it a weapon that attacks so far."`
	Attack    Pool       `yaml:"attack" doc:"A weapon's dice."`
	Defense   Pool       `yaml:"defense" doc:"The dice that it adds to a defense."`
	Abilities []*Ability `yaml:"abilities" doc:"What it does."`
}

// IsWeapon reports whether a Hero can attack with it.
func (d *ItemDef) IsWeapon() bool { return d.Reach != NoReach }

// Stats is the numbers on an Enemy's card. Health is for each figure of a Mob, and otherwise for each Hero.
type Stats struct {
	Health   int16 `yaml:"health" min:"1" max:"999" doc:"Health for each figure of a Mob, and otherwise for each Hero."`
	Defense  Pool  `yaml:"defense" doc:"Defense dice."`
	Attack   Pool  `yaml:"attack" doc:"Attack dice. A Mob rolls its item's instead."`
	Black    int8  `yaml:"black" max:"9" doc:"Black dice. A Mob rolls one for each Minion instead."`
	Treasure int8  `yaml:"treasure" max:"9" doc:"The Treasure tokens that it holds."`
}

// TierDef is the cards of some Dungeon Levels, from Level up.
type TierDef struct {
	Source  content.Source `yaml:"source" doc:"Where its values come from."`
	Level   int8           `yaml:"level" min:"1" max:"21" doc:"The Dungeon Level from which its cards are drawn."`
	Power   int            `yaml:"power" min:"1" max:"9" doc:"What P stands for."`
	Mob     Stats          `yaml:"mob" doc:"The numbers of a Mob with no cards of its own."`
	Monster Stats          `yaml:"monster" doc:"The numbers of a Roaming Monster with no cards of its own."`
}

// EnemyDef is a Mob, a Roaming Monster or a Horseman.
type EnemyDef struct {
	Card      `yaml:",inline"`
	Copies    int8       `yaml:"copies" max:"20" doc:"How many each tier's deck holds. With none, it appears only when an ability names it."`
	Abilities []*Ability `yaml:"abilities" doc:"What its Paw does, and what it does at other moments."`

	Health      int16 `yaml:"health" min:"-99" max:"99" doc:"What it adds to its tier's Health."`
	LeastHealth int16 `yaml:"least-health" max:"99" doc:"Its Health is never below this."`
	ExtraSteps  int   `yaml:"extra-steps" max:"9" doc:"A Mob's further steps for each action."`

	Reach   Reach     `yaml:"reach" doc:"How far a Roaming Monster or Horseman attacks."`
	Tactics []*Tactic `yaml:"tactics" doc:"A Roaming Monster follows the first that applies, and otherwise acts like a Mob."`

	Cards       []Stats          `yaml:"cards" doc:"Its own numbers for each tier, which a Horseman needs."`
	Token       Affliction       `yaml:"token" doc:"The tokens that a Horseman brings into play."`
	Special     []*Ability       `yaml:"special" doc:"A Horseman's activation while its Greater Punishment shows."`
	Punishments []*PunishmentDef `yaml:"punishments" doc:"A Horseman's deck."`
	Skill       *SkillDef        `yaml:"skill" doc:"The skill that winning a Horseman's quest gives in the campaign."`

	// Enemy is its id, and twin a Mob's second one.
	Enemy      Enemy `yaml:"-"`
	IsMob      bool  `yaml:"-"`
	IsHorseman bool  `yaml:"-"`
	// Paws is the Abilities that a Paw fires.
	Paws     []*Ability `yaml:"-"`
	traitsAt triggers
	twin     Enemy
	deck     engine.Set[Punishment]
}

// PunishmentDef is a Punishment card. A Greater one only sets off its Horseman's special action.
type PunishmentDef struct {
	Card      `yaml:",inline"`
	Greater   bool       `yaml:"greater" doc:"While it shows, its Horseman takes its special action."`
	Abilities []*Ability `yaml:"abilities" doc:"What it does as it is drawn, and to every Hero while it shows."`
	Horseman  Enemy      `yaml:"-"`
}

// DoorCardDef is a kind of Door card.
type DoorCardDef struct {
	Card      `yaml:",inline"`
	Copies    int8       `yaml:"copies" min:"1" max:"20" doc:"How many the deck holds."`
	Abilities []*Ability `yaml:"abilities" doc:"What it does as it is drawn, or once the Chamber is filled."`
}

// Space is a space of the Darkness track or the Boss track.
type Space struct {
	Source    content.Source `yaml:"source" doc:"Where its values come from."`
	Abilities []*Ability     `yaml:"abilities" doc:"What happens when the marker reaches it."`
}

// LevelDef is what a level costs and gives.
type LevelDef struct {
	Source content.Source `yaml:"source" doc:"Where its values come from."`
	XP     int8           `yaml:"xp" min:"1" max:"99" doc:"What it costs."`
	Health int8           `yaml:"health" max:"9" doc:"The maximum Health that it adds."`
	Mana   int8           `yaml:"mana" max:"9" doc:"The maximum Mana that it adds."`
	Bag    Rarity         `yaml:"bag" doc:"The token that it adds to the Treasure bag in a one-shot."`
}

// JobDef is a Job, and all that a won quest must meet for it to pay.
type JobDef struct {
	Card         `yaml:",inline"`
	XP           int   `yaml:"xp" max:"99" doc:"What it pays each Hero."`
	Leaders      int16 `yaml:"leaders" max:"99" doc:"The Leaders to kill."`
	EveryChamber bool  `yaml:"every-chamber" doc:"Every Chamber must be revealed."`
	EveryChest   bool  `yaml:"every-chest" doc:"Every Chest must be taken."`
	NoKO         bool  `yaml:"no-ko" doc:"Nobody may be KO'd."`
	Within       int16 `yaml:"within" max:"500" doc:"The quest must be won by this round."`
}

// BossDef is the Boss dashboard.
type BossDef struct {
	Source         content.Source `yaml:"source" doc:"Where its values come from."`
	OneShot        BossSide       `yaml:"one-shot" doc:"Each Horseman's numbers in a one-shot."`
	Campaign       BossSide       `yaml:"campaign" doc:"Each Horseman's numbers in the campaign."`
	LeastActions   int            `yaml:"least-actions" max:"20" doc:"The Horsemen share an action for each Hero, but at least so many."`
	Roll           Pool           `yaml:"roll" doc:"The dice that decide an action."`
	Actions        []BossAction   `yaml:"actions" doc:"What they do, by the number of Paws rolled, from none."`
	CarouselWounds int            `yaml:"carousel-wounds" max:"99" doc:"The Wounds that each Horseman deals where the Carousel ends."`
	Track          []*Space       `yaml:"track" doc:"The Boss track, which loops."`
}

// BossSide is one side of the dashboard.
type BossSide struct {
	Stats   `yaml:",inline"`
	Power   int  `yaml:"power" min:"1" max:"9" doc:"What P stands for in the Hall."`
	MobTier int8 `yaml:"mob-tier" min:"1" max:"6" doc:"The tier of the Mobs that spawn in the Hall."`
}

// BossAction is what the Horsemen do for one roll.
type BossAction struct {
	Carousel  bool       `yaml:"carousel" doc:"The Horsemen ride the Doom Carousel."`
	Strike    bool       `yaml:"strike" doc:"The Horseman attacks, dragging its target into reach."`
	SurePaw   bool       `yaml:"sure-paw" doc:"That attack fires its Paw, whatever the dice show."`
	Abilities []*Ability `yaml:"abilities" doc:"What the Horseman does after those."`
}

// Numbers is the values that belong to no card, by where they come from.
type Numbers struct {
	BaseNumbers    `yaml:"base" doc:"The base game's numbers."`
	HouseNumbers   `yaml:"ours" doc:"The numbers that no source gave."`
	BookletNumbers `yaml:"booklet" doc:"The Four Horsemen booklet's numbers."`
}

// ByParty is a number for each size of party, from one Hero up.
type ByParty []int8

// ChestDef is how many Treasure tokens a Chest draws, and how many of them are gained.
type ChestDef struct {
	Draw int `yaml:"draw" min:"1" max:"9" doc:"The Treasure tokens drawn."`
	Keep int `yaml:"keep" max:"9" doc:"How many of the rarest are gained."`
}

// BaseNumbers is the base game's values.
type BaseNumbers struct {
	Source       content.Source `yaml:"source" doc:"Where its values come from."`
	Actions      int8           `yaml:"actions" min:"1" max:"9" doc:"A Hero's actions in a turn."`
	Move         int8           `yaml:"move" min:"1" max:"9" doc:"The MP of a Move action."`
	Lifebringers ByParty        `yaml:"lifebringers" max:"50" doc:"Lifebringer tokens, for 1 to 6 Heroes."`
	MobActions   int            `yaml:"mob-actions" min:"1" max:"9" doc:"The actions of an ordinary activation."`
	FigureXP     int            `yaml:"figure-xp" max:"99" doc:"The XP for killing a figure."`
	LeaderXP     int            `yaml:"leader-xp" max:"99" doc:"Every Hero's XP for a Leader."`
	MonsterXP    int            `yaml:"monster-xp" max:"99" doc:"Every Hero's XP for a Roaming Monster."`
	MostXP       int8           `yaml:"most-xp" min:"1" max:"99" doc:"The most XP that a Hero holds."`
	Fire         Pool           `yaml:"fire" doc:"The dice of each Fire token."`
	Trap         Pool           `yaml:"trap" doc:"The dice of a trap."`
	Fountain     int            `yaml:"fountain" max:"99" doc:"What a Fountain Heals."`
	Forge        int            `yaml:"forge" min:"1" max:"9" doc:"The items that a Forge takes."`
	Chest        ChestDef       `yaml:"chest" doc:"What a Chest gives."`
	GreaterChest ChestDef       `yaml:"greater-chest" doc:"What a Greater Chest gives."`
	RageLimit    int8           `yaml:"rage-limit" max:"20" doc:"The most Rage."`
	StanceCost   int8           `yaml:"stance-cost" max:"20" doc:"The Rage that a change of stance costs."`
	AmuletCost   int8           `yaml:"amulet-cost" max:"20" doc:"The Mana that a step of the amulet costs."`
	BlessingCost int8           `yaml:"blessing-cost" max:"20" doc:"The Mana that laying a Paladin's token costs."`
	TokensDrawn  int            `yaml:"tokens-drawn" max:"9" doc:"The Rogue's tokens each round."`
	Bullseye     int8           `yaml:"bullseye" min:"1" max:"20" doc:"The marks of a bullseye."`
}

// HouseNumbers is the values that we chose.
type HouseNumbers struct {
	Source           content.Source `yaml:"source" doc:"Where its values come from."`
	Recover          int            `yaml:"recover" min:"1" max:"20" doc:"The points of a Recover action."`
	Unarmed          Pool           `yaml:"unarmed" doc:"The dice of bare hands."`
	LoneActions      int8           `yaml:"lone-actions" min:"1" max:"9" doc:"A lone Hero's actions."`
	LoneHealth       int8           `yaml:"lone-health" max:"20" doc:"A lone Hero's extra Health."`
	MostPoison       int8           `yaml:"most-poison" max:"20" doc:"The most Poison on a group."`
	MostConditions   int8           `yaml:"most-conditions" max:"20" doc:"The most Fire, and the most Frost."`
	ElementTrack     int8           `yaml:"element-track" min:"1" max:"20" doc:"The length of each Element's track."`
	BlessCost        int8           `yaml:"bless-cost" max:"20" doc:"The Mana that a Bless costs."`
	BlessBonus       int            `yaml:"bless-bonus" max:"20" doc:"What a Bless adds."`
	WarSwords        int16          `yaml:"war-swords" max:"20" doc:"The Swords that the War token adds."`
	WarShields       int16          `yaml:"war-shields" max:"20" doc:"The Shields that the War token adds."`
	Bag              Treasure       `yaml:"bag" doc:"The Treasure bag of a one-shot."`
	TownVisits       int            `yaml:"town-visits" max:"4" doc:"The places that each Hero may visit in town."`
	AlchemistPotions int            `yaml:"alchemist-potions" max:"9" doc:"The potions that the Alchemist gives."`
}

// BookletNumbers is the values that the Four Horsemen booklet gives.
type BookletNumbers struct {
	Source         content.Source `yaml:"source" doc:"Where its values come from."`
	Loot           ByParty        `yaml:"loot" max:"9" doc:"The tokens on a Loot spot, for 1 to 6 Heroes."`
	TokenSupply    int8           `yaml:"token-supply" max:"49" doc:"The Plague tokens, and the Famine tokens."`
	Carousel       int            `yaml:"carousel" max:"20" doc:"The steps of the Doom Carousel."`
	Losses         int            `yaml:"losses" min:"1" max:"40" doc:"The losses of one quest that end the campaign."`
	RewardTreasure int            `yaml:"reward-treasure" max:"9" doc:"The Treasures for a won quest."`
	RewardXP       ByParty        `yaml:"reward-xp" max:"99" doc:"The XP to share for a won quest, for 1 to 6 Heroes."`
	Bags           []Treasure     `yaml:"bags" doc:"The campaign's Treasure bags, by the quests won so far."`
}
