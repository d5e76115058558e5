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
	// Counter is a number that scripts keep.
	Counter uint8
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
	ID     string         `yaml:"id" doc:"The name by which content refers to it."`
	Name   string         `yaml:"name" doc:"The name that players see."`
	Source content.Source `yaml:"source" doc:"Where its values come from."`
}

func (e *Entry) entry() *Entry { return e }

// Numbers are the base game's amounts.
type Numbers struct {
	Source         content.Source      `yaml:"source" doc:"Where the values come from."`
	Hand           int8                `yaml:"hand" min:"1" max:"12" doc:"Cards drawn up to after a turn."`
	PartnerHand    int8                `yaml:"partner-hand" min:"1" max:"12" doc:"The same, for Partners."`
	CellsDraw      int8                `yaml:"cells-draw" min:"0" max:"8" doc:"Cards drawn for jailing a hero."`
	Sift           int8                `yaml:"sift" min:"1" max:"8" doc:"Cards that a sift turns up."`
	Portals        int8                `yaml:"portals" min:"0" max:"30" doc:"Portal tokens."`
	Supply         map[Token]int8      `yaml:"supply" doc:"How many there are of each token."`
	Treasures      map[Treasure][]int8 `yaml:"treasures" doc:"How many chests of value 1, 2 and 3 hold each effect."`
	RookiesPerLoss int8                `yaml:"rookies-per-loss" min:"0" max:"6" doc:"Rookies added for each loss in an Act."`
	MasterHand     int8                `yaml:"master-hand" min:"1" max:"5" doc:"The Guild Master's hand."`
	UpgradePrice   int8                `yaml:"upgrade-price" min:"1" max:"30" doc:"The gold that an upgrade costs."`
}

// Difficulty is how fast the Guild deck burns, and how much it is padded.
type Difficulty struct {
	Entry   `yaml:",inline"`
	Cards   []int8 `yaml:"cards" doc:"Guild cards in each Heroes phase of waves 1 and 2."`
	Rookies int8   `yaml:"rookies" min:"0" max:"30" doc:"Rookie cards in the Guild deck."`
}

// RoomDef describes a room. Token is what its action makes or spends.
type RoomDef struct {
	Entry  `yaml:",inline"`
	Type   RoomType `yaml:"type" doc:"Its symbol, by which Guild cards and ambushes find it."`
	Work   Work     `yaml:"work" doc:"Its action, unless do gives it one of its own."`
	Token  Token    `yaml:"token" doc:"What its action makes or spends."`
	Crafts CardKind `yaml:"crafts" doc:"The kind of card that it crafts."`
	Script `yaml:",inline"`
	Text   string `yaml:"text" doc:"What players read. Left empty, it is worded from the actions."`
}

// Stunt is a feat, done up to N times.
type Stunt struct {
	Does Feat `yaml:"does" doc:"The feat."`
	N    int8 `yaml:"n" doc:"How many times, at most."`
}

// KindDef describes a sort of figure.
type KindDef struct {
	Entry    `yaml:",inline"`
	Side     Side      `yaml:"side" doc:"Whom it fights for."`
	Count    int8      `yaml:"count" min:"1" max:"30" doc:"How many there are. It is 1 unless given."`
	Health   int8      `yaml:"health" min:"0" max:"100" doc:"The damage that defeats one. It is 1 unless given."`
	Size     Size      `yaml:"size" doc:"Decides who can carry or throw it."`
	Traits   []Trait   `yaml:"traits" doc:"What is always true of it."`
	Epic     Kind      `yaml:"epic" doc:"Makes it a class of the Guild, with this Epic version."`
	Summoned Stunt     `yaml:"summoned" doc:"Its feat when summoned."`
	Charging Stunt     `yaml:"charging" doc:"Its feat as it charges in, before the room's traps."`
	Charged  Stunt     `yaml:"charged" doc:"Its feat after the room's traps."`
	Triggers []Trigger `yaml:"triggers" doc:"Its own effects. Here is its room."`
	Sprite   string    `yaml:"sprite" text:"name" doc:"Its picture: hero-ID for a hero, boss-ID for a boss and figure-ID for others, unless given."`
	Text     string    `yaml:"text" doc:"What players read. Left empty, it is worded from the actions."`

	// Class is the kind whose tokens it uses: itself, unless it is Epic.
	Class  Kind `yaml:"-"`
	traits Few[Trait]
}

// Is reports whether the kind has a trait.
func (k *KindDef) Is(trait Trait) bool { return k.traits.Has(trait) }

// Ability is what a clan's act can do, or what is always true of it.
type Ability struct {
	Does    Doing          `yaml:"do" doc:"What an act can do: an icon, or a list of actions. It is the acting monster, and here its room."`
	If      []Condition    `yaml:"if" doc:"Conditions for using a list of actions."`
	Cost    Token          `yaml:"cost" doc:"A token spent from the monster's room."`
	Asleep  bool           `yaml:"asleep" doc:"Only a sleeping monster can use it."`
	Passive Trait          `yaml:"passive" doc:"A standing trait: tiny or splits."`
	Source  content.Source `yaml:"source" doc:"Where the ability comes from."`
	Text    string         `yaml:"text" doc:"What players read. Left empty, it is worded from the actions."`

	// Do is the icon that an act becomes: Invoke, for a script.
	Do     Icon   `yaml:"-"`
	Script Script `yaml:"-"`
}

// ClanDef describes a clan.
type ClanDef struct {
	Entry        `yaml:",inline"`
	Figure       Kind       `yaml:"figure" doc:"Its monsters."`
	Minion       Kind       `yaml:"minion" doc:"The figures that it commands in its own room."`
	Role         Role       `yaml:"role" doc:"Partners take different roles."`
	Base         bool       `yaml:"base" doc:"The Laboratory may offer its cards."`
	Pack         Unlock     `yaml:"pack" doc:"What a box must hold for it to be chosen."`
	Start        int8       `yaml:"start" min:"1" max:"30" doc:"Monsters placed at setup."`
	StartMinions int8       `yaml:"start-minions" min:"0" max:"30" doc:"Minions placed with the first."`
	StartIn      RoomType   `yaml:"start-in" doc:"The type of room that they start in."`
	Replaces     Clan       `yaml:"replaces" doc:"A clan that cannot be played beside it."`
	Scrolls      int8       `yaml:"scrolls" min:"0" max:"5" doc:"Random Scrolls in its starting deck."`
	Ability      Ability    `yaml:"ability" doc:"Its ability."`
	Deck         []*CardDef `yaml:"deck" doc:"Its starting cards."`
}

// CardDef describes a Tactics or Loot card.
type CardDef struct {
	Entry   `yaml:",inline"`
	Kind    CardKind   `yaml:"kind" doc:"The kind of Loot."`
	Printed *int8      `yaml:"copies" min:"0" max:"24" doc:"How many there are. It is 1 unless given."`
	Pack    Unlock     `yaml:"pack" doc:"What a box must hold for a Gadget to be in the pile."`
	Sides   []CardSide `yaml:"sides" doc:"Its sides, of which a player uses one: each a list of icons."`

	Copies     int8 `yaml:"-"`
	Clan       Clan `yaml:"-"`
	shows, has Few[Verb]
}

// FamilyDef describes Guild cards. Padding marks the Rookies, whose types are unknown until they are seen.
type FamilyDef struct {
	Entry   `yaml:",inline"`
	Hero    Kind `yaml:"hero" doc:"The hero that it summons, and that the Cells get."`
	Event   bool `yaml:"event" doc:"An event summons nobody by itself, and is in the deck only where a rule adds it."`
	PerType int8 `yaml:"per-type" min:"0" max:"8" doc:"Copies for each of the four common room types."`
	Padding bool `yaml:"padding" doc:"It is a Rookie card, of which the difficulty deals some."`
	Script  `yaml:",inline"`
	Text    string `yaml:"text" doc:"What players read. Left empty, it is worded from the actions."`
}

// ChestDef rewrites what a treasure does when it is opened.
type ChestDef struct {
	Script `yaml:",inline"`
	Text   string `yaml:"text" doc:"What players read. Left empty, it is worded from the actions."`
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
	Holds  string `yaml:"holds" doc:"What it opens, in words."`
	Reward Reward `yaml:"reward" doc:"The Chronicle reward that it is."`
}

// ActDef is a run of scenarios. An extra one is no part of the whole Chronicle.
type ActDef struct {
	Entry     `yaml:",inline"`
	Scenarios []Scenario `yaml:"scenarios" doc:"Its scenarios, in order."`
	Reward    Unlock     `yaml:"reward" doc:"What winning the last one opens."`
	Extra     bool       `yaml:"extra" doc:"It is no part of the whole Chronicle."`
}

// Effect is a script, or else names Go code and gives it the things and the number that it works with.
type Effect struct {
	Does   Doing       `yaml:"do" doc:"A list of actions, or the name of a built-in effect."`
	If     []Condition `yaml:"if" doc:"Conditions for a list of actions."`
	Else   []Action    `yaml:"else" doc:"What happens instead when a condition fails."`
	Text   string      `yaml:"text" doc:"What players read. Left empty, it is worded from the actions."`
	N      int8        `yaml:"n" doc:"A built-in effect's number."`
	Token  Token       `yaml:"token" doc:"A built-in effect's token, or what an act or free action spends from its room."`
	Room   Room        `yaml:"room" doc:"The room that it is about."`
	Into   Room        `yaml:"into" doc:"The room that flip-room turns its room into."`
	Figure Kind        `yaml:"figure" doc:"The figure that it is about."`
	Others []Kind      `yaml:"others" doc:"A built-in effect's further figures."`
	Card   Family      `yaml:"card" doc:"The event card that sets it off."`
	Cards  []Family    `yaml:"cards" doc:"A built-in effect's further Guild cards."`
	Kind   CardKind    `yaml:"kind" doc:"A built-in effect's kind of card, or the kind that an act or free action discards."`
	Type   RoomType    `yaml:"type" doc:"A built-in effect's room type."`
	Clan   Clan        `yaml:"clan" doc:"A built-in effect's clan."`
	Icons  []Verb      `yaml:"icons" doc:"A built-in effect's icons."`
	Prize  Unlock      `yaml:"prize" doc:"What a built-in effect's win opens."`

	// Do is the name, as the library spells it.
	Do     string `yaml:"-"`
	Script Script `yaml:"-"`
}

// Placement is some tokens or figures in a room. To remove, no room means every room.
type Placement struct {
	Token  Token `yaml:"token" doc:"A token."`
	Figure Kind  `yaml:"figure" doc:"A figure."`
	N      int8  `yaml:"n" doc:"How many are placed. It is 1 unless given."`
	Room   Room  `yaml:"room" doc:"Where."`
}

// RuleDef describes a special rule.
type RuleDef struct {
	Entry    `yaml:",inline"`
	Effect   `yaml:",inline"`
	When     Moment    `yaml:"when" doc:"When its list of actions happens: for its card if it has one, and otherwise as it begins, unless given."`
	Who      Who       `yaml:"who" doc:"Narrows a moment that has a figure."`
	Triggers []Trigger `yaml:"triggers" doc:"Further moments and their actions."`
	Aims     []Aim     `yaml:"goals" doc:"What it asks of the players, for bots and the page. A goal may decide the game."`
	Immune   *Immunity `yaml:"immune" doc:"Enemies that nothing can hurt."`

	Wave int8 `yaml:"wave" min:"0" max:"2" doc:"Limits it to wave 1 or 2."`
	Boss Boss `yaml:"boss" doc:"Limits it to games against this boss."`

	Retype      map[Room][]RoomType `yaml:"retype" doc:"Rooms' new types, as it comes into force."`
	Close       []Room              `yaml:"close" doc:"Rooms that lose their action."`
	Place       []Placement         `yaml:"place" doc:"Tokens and figures placed as it comes into force."`
	Remove      []Placement         `yaml:"remove" doc:"Tokens and figures removed as it comes into force."`
	AddCards    map[Family]int8     `yaml:"add-cards" doc:"Sets of Guild cards shuffled in."`
	RemoveCards []Family            `yaml:"remove-cards" doc:"Guild cards taken out."`
	Opens       Unlock              `yaml:"opens" doc:"What it opens for the box."`

	Rule  Rule  `yaml:"-"`
	Hooks Hooks `yaml:"-"`
	// own is its script as a trigger, and hurtsBoss is set if that is no use before the boss enters.
	own       *Trigger
	hurtsBoss bool
}

// BossCardDef describes a Boss card.
type BossCardDef struct {
	Entry   `yaml:",inline"`
	Effect  `yaml:",inline"`
	Printed *int8 `yaml:"copies" min:"0" max:"24" doc:"How many there are. It is 1 unless given."`

	Copies  int8                 `yaml:"-"`
	Boss    Boss                 `yaml:"-"`
	Resolve func(*Game, *Effect) `yaml:"-"`
}

// BossDef describes a boss. It enters in its token's room, or else in its own.
type BossDef struct {
	Entry  `yaml:",inline"`
	Goal   string         `yaml:"goal" doc:"The goal of wave 2, in words."`
	Figure Kind           `yaml:"figure" doc:"Its figure, whose health is the boss's."`
	Health int8           `yaml:"health" min:"0" max:"100" doc:"The health of a boss that has no figure."`
	Room   Room           `yaml:"room" doc:"Where it enters. Without that room it enters farthest from the Vault."`
	Token  Token          `yaml:"token" doc:"It enters where this token lies, if any does."`
	Pack   Unlock         `yaml:"pack" doc:"What beating it opens."`
	Met    Unlock         `yaml:"met" doc:"What meeting it opens. A boss with one can visit other scenarios."`
	Rules  []Rule         `yaml:"rules" doc:"Rules that always come with it."`
	Abroad []Rule         `yaml:"abroad" doc:"Rules that come with it only in another scenario."`
	Deck   []*BossCardDef `yaml:"deck" doc:"Its cards. It is the boss, and here its room."`

	Home Scenario `yaml:"-"`
}

// Tile is a room on a map.
type Tile struct {
	Room     Room `yaml:"room" doc:"The room."`
	Row      int8 `yaml:"row" min:"0" max:"11" doc:"Its row, from 0."`
	Column   int8 `yaml:"column" min:"0" max:"11" doc:"Its column, from 0."`
	Treasure int8 `yaml:"treasure" min:"0" max:"4" doc:"Its treasure: 4 in the Vault, and 0 to 3 elsewhere."`
	Portal   bool `yaml:"portal" doc:"It starts with an unfinished portal."`
}

// Map is a scenario's dungeon. Rows and Columns, if given, leave room to build.
type Map struct {
	Source   content.Source `yaml:"source" doc:"Where the map comes from."`
	Tiles    []Tile         `yaml:"rooms" doc:"The rooms, with the Vault and the Cells among them."`
	Passages [][]Room       `yaml:"passages" doc:"Chains of rooms. A passage joins each neighbouring pair."`
	Rows     int8           `yaml:"rows" min:"0" max:"12" doc:"The grid's height, to leave room to build."`
	Columns  int8           `yaml:"columns" min:"0" max:"12" doc:"The grid's width, to leave room to build."`
	Unbuilt  []Room         `yaml:"unbuilt" doc:"The rooms that the Builder can add."`
}

// ScenarioDef describes a scenario. Goal is wave 1's. A mix opens no pack.
type ScenarioDef struct {
	Entry   `yaml:",inline"`
	Summary string `yaml:"summary" doc:"A line for the lobby."`
	Goal    string `yaml:"goal" doc:"The goal of wave 1, in words."`
	Host    bool   `yaml:"host" doc:"Another scenario's boss may take over wave 2."`
	Mix     bool   `yaml:"mix" doc:"It opens nothing for the box."`
	Bars    []Clan `yaml:"bars" doc:"Clans that cannot play it."`
	Rules   []Rule `yaml:"rules" doc:"Its special rules."`
	Story   []Rule `yaml:"story" doc:"Rules that it drops when it hosts another boss."`
	Bosses  []Boss `yaml:"bosses" doc:"Its boss. With none, lasting both waves wins."`
	Map     Map    `yaml:"map" doc:"Its dungeon."`
}
