package heroesout

import "github.com/lair/lair/internal/content"

// Content's ids. Each indexes a list of the Box, and 0 is none.
type (
	// Room is a tile. No map has one twice.
	Room uint8
	// Kind is a sort of figure.
	Kind uint8
	// Clan is what a player plays.
	Clan uint8
	// Card is a Tactics or Loot card. Copies share one id.
	Card uint8
	// GuildCard is a hero or event card. Copies share one id.
	GuildCard uint8
	// Family is the Guild cards that differ only in their room type.
	Family uint8
	// Boss is a boss with its deck.
	Boss uint8
	// BossCard is a card of a boss's deck.
	BossCard uint8
	// Rule is a special rule.
	Rule uint8
	// Scenario is a map with its rules.
	Scenario uint8
	// Unlock is a pack, a reward or a boss that has been met.
	Unlock uint8
)

// Ids with a meaning of their own.
const (
	Nowhere Room = 0
	NoCard  Card = 0
	// Unknown stands in a view for a hidden card, and Wrapped in a deck for a gift that nobody has drawn yet.
	Unknown Card = 1
	Wrapped Card = 2
	// UnknownGuildCard stands in a view for a card of the Guild Master's.
	UnknownGuildCard GuildCard = 1
)

// Entry is what all content has.
type Entry struct {
	ID     string         `yaml:"id"`
	Name   string         `yaml:"name"`
	Source content.Source `yaml:"source"`
}

func (e *Entry) entry() *Entry { return e }

// Numbers are the base game's amounts.
type Numbers struct {
	Source         content.Source      `yaml:"source"`
	Hand           int8                `yaml:"hand"`
	PartnerHand    int8                `yaml:"partner-hand"`
	CellsDraw      int8                `yaml:"cells-draw"`
	Sift           int8                `yaml:"sift"`
	Portals        int8                `yaml:"portals"`
	Supply         map[Token]int8      `yaml:"supply"`
	Treasures      map[Treasure][]int8 `yaml:"treasures"`
	RookiesPerLoss int8                `yaml:"rookies-per-loss"`
	MasterHand     int8                `yaml:"master-hand"`
	UpgradePrice   int8                `yaml:"upgrade-price"`
}

// Difficulty is how fast the Guild deck burns, and how much it is padded.
type Difficulty struct {
	Entry   `yaml:",inline"`
	Cards   []int8 `yaml:"cards"`
	Rookies int8   `yaml:"rookies"`
}

// RoomDef describes a room. Token is what its action makes or spends.
type RoomDef struct {
	Entry  `yaml:",inline"`
	Type   RoomType `yaml:"type"`
	Work   Work     `yaml:"work"`
	Token  Token    `yaml:"token"`
	Crafts CardKind `yaml:"crafts"`
}

// Stunt is a feat, done up to N times.
type Stunt struct {
	Does Feat `yaml:"does"`
	N    int8 `yaml:"n"`
}

// KindDef describes a sort of figure.
type KindDef struct {
	Entry  `yaml:",inline"`
	Side   Side    `yaml:"side"`
	Count  int8    `yaml:"count"`
	Health int8    `yaml:"health"`
	Size   Size    `yaml:"size"`
	Traits []Trait `yaml:"traits"`
	Epic   Kind    `yaml:"epic"`
	// Charging comes before a room's traps, and Charged after them.
	Summoned Stunt  `yaml:"summoned"`
	Charging Stunt  `yaml:"charging"`
	Charged  Stunt  `yaml:"charged"`
	Sprite   string `yaml:"sprite"`
	Text     string `yaml:"text"`

	// Class is the kind whose tokens it uses: itself, unless it is Epic.
	Class  Kind `yaml:"-"`
	traits Few[Trait]
}

// Is reports whether the kind has a trait.
func (k *KindDef) Is(trait Trait) bool { return k.traits.Has(trait) }

// Ability is what a clan's act can do, or what is always true of it.
type Ability struct {
	Do      Icon           `yaml:"do"`
	Cost    Token          `yaml:"cost"`
	Asleep  bool           `yaml:"asleep"`
	Passive Trait          `yaml:"passive"`
	Source  content.Source `yaml:"source"`
	Text    string         `yaml:"text"`
}

// ClanDef describes a clan.
type ClanDef struct {
	Entry        `yaml:",inline"`
	Figure       Kind     `yaml:"figure"`
	Minion       Kind     `yaml:"minion"`
	Role         Role     `yaml:"role"`
	Base         bool     `yaml:"base"`
	Pack         Unlock   `yaml:"pack"`
	Start        int8     `yaml:"start"`
	StartMinions int8     `yaml:"start-minions"`
	StartIn      RoomType `yaml:"start-in"`
	// Replaces is a clan that cannot be played beside it, and Scrolls how many it starts with.
	Replaces Clan       `yaml:"replaces"`
	Scrolls  int8       `yaml:"scrolls"`
	Ability  Ability    `yaml:"ability"`
	Deck     []*CardDef `yaml:"deck"`
}

// CardDef describes a Tactics or Loot card.
type CardDef struct {
	Entry  `yaml:",inline"`
	Kind   CardKind   `yaml:"kind"`
	Copies int8       `yaml:"copies"`
	Pack   Unlock     `yaml:"pack"`
	Sides  []CardSide `yaml:"sides"`

	Clan       Clan `yaml:"-"`
	shows, has Few[Verb]
}

// FamilyDef describes Guild cards. Padding marks the Rookies, whose types are unknown until they are seen.
type FamilyDef struct {
	Entry   `yaml:",inline"`
	Hero    Kind `yaml:"hero"`
	Event   bool `yaml:"event"`
	PerType int8 `yaml:"per-type"`
	Padding bool `yaml:"padding"`
}

// GuildDef is one member of a family.
type GuildDef struct {
	*FamilyDef
	ID     string
	Family Family
	Type   RoomType
}

// UnlockDef describes something that a box keeps.
type UnlockDef struct {
	Entry  `yaml:",inline"`
	Holds  string `yaml:"holds"`
	Reward Reward `yaml:"reward"`
}

// ActDef is a run of scenarios. An extra one is no part of the whole Chronicle.
type ActDef struct {
	Entry     `yaml:",inline"`
	Scenarios []Scenario `yaml:"scenarios"`
	Reward    Unlock     `yaml:"reward"`
	Extra     bool       `yaml:"extra"`
}

// Effect names Go code, and gives it the things and the number that it works with.
type Effect struct {
	Do     string   `yaml:"do"`
	Text   string   `yaml:"text"`
	N      int8     `yaml:"n"`
	Token  Token    `yaml:"token"`
	Room   Room     `yaml:"room"`
	Into   Room     `yaml:"into"`
	Figure Kind     `yaml:"figure"`
	Others []Kind   `yaml:"others"`
	Card   Family   `yaml:"card"`
	Cards  []Family `yaml:"cards"`
	Kind   CardKind `yaml:"kind"`
	Type   RoomType `yaml:"type"`
	Clan   Clan     `yaml:"clan"`
	Icons  []Verb   `yaml:"icons"`
	Prize  Unlock   `yaml:"prize"`
}

// Placement is some tokens or figures in a room. To remove, no room means every room.
type Placement struct {
	Token  Token `yaml:"token"`
	Figure Kind  `yaml:"figure"`
	N      int8  `yaml:"n"`
	Room   Room  `yaml:"room"`
}

// RuleDef describes a special rule.
type RuleDef struct {
	Entry  `yaml:",inline"`
	Effect `yaml:",inline"`
	// Wave and Boss, if set, limit when it is in force.
	Wave int8 `yaml:"wave"`
	Boss Boss `yaml:"boss"`

	Retype      map[Room][]RoomType `yaml:"retype"`
	Close       []Room              `yaml:"close"`
	Place       []Placement         `yaml:"place"`
	Remove      []Placement         `yaml:"remove"`
	AddCards    map[Family]int8     `yaml:"add-cards"`
	RemoveCards []Family            `yaml:"remove-cards"`
	Opens       Unlock              `yaml:"opens"`

	Rule  Rule  `yaml:"-"`
	Hooks Hooks `yaml:"-"`
}

// BossCardDef describes a Boss card.
type BossCardDef struct {
	Entry  `yaml:",inline"`
	Effect `yaml:",inline"`
	Copies int8 `yaml:"copies"`

	Boss    Boss                 `yaml:"-"`
	Resolve func(*Game, *Effect) `yaml:"-"`
}

// BossDef describes a boss. It enters in its token's room, or else in its own.
type BossDef struct {
	Entry  `yaml:",inline"`
	Goal   string `yaml:"goal"`
	Figure Kind   `yaml:"figure"`
	// Health is for a boss that has no figure.
	Health int8           `yaml:"health"`
	Room   Room           `yaml:"room"`
	Token  Token          `yaml:"token"`
	Pack   Unlock         `yaml:"pack"`
	Met    Unlock         `yaml:"met"`
	Rules  []Rule         `yaml:"rules"`
	Abroad []Rule         `yaml:"abroad"`
	Deck   []*BossCardDef `yaml:"deck"`

	Home Scenario `yaml:"-"`
}

// Tile is a room on a map.
type Tile struct {
	Room     Room `yaml:"room"`
	Row      int8 `yaml:"row"`
	Column   int8 `yaml:"column"`
	Treasure int8 `yaml:"treasure"`
	Portal   bool `yaml:"portal"`
}

// Map is a scenario's dungeon. Rows and Columns, if given, leave room to build.
type Map struct {
	Source   content.Source `yaml:"source"`
	Tiles    []Tile         `yaml:"rooms"`
	Passages [][]Room       `yaml:"passages"`
	Rows     int8           `yaml:"rows"`
	Columns  int8           `yaml:"columns"`
	Unbuilt  []Room         `yaml:"unbuilt"`
}

// ScenarioDef describes a scenario. Goal is wave 1's. A mix opens no pack.
type ScenarioDef struct {
	Entry   `yaml:",inline"`
	Summary string `yaml:"summary"`
	Goal    string `yaml:"goal"`
	Host    bool   `yaml:"host"`
	Mix     bool   `yaml:"mix"`
	Bars    []Clan `yaml:"bars"`
	Rules   []Rule `yaml:"rules"`
	Story   []Rule `yaml:"story"`
	Bosses  []Boss `yaml:"bosses"`
	Map     Map    `yaml:"map"`
}
