package bossmonster

import (
	"slices"

	"github.com/lair/lair/internal/content"
)

// Card is one physical boss, room or spell. Copies of a card have consecutive ids.
type Card uint8

// Hero is one hero card.
type Hero uint8

// The ids that are no card. Unknown is a view's placeholder.
const (
	NoCard  Card = 0
	Unknown Card = 255
	NoHero  Hero = 0
)

// Treasure is an icon, and what a hero seeks.
type Treasure uint8

// The treasures. FewestSouls is what the Fool seeks, and is no icon.
const (
	Cleric Treasure = iota
	Fighter
	Mage
	Thief
	FewestSouls
	TreasureKinds = FewestSouls
)

// Names lists the treasures as content spells them.
func (Treasure) Names() []string {
	return []string{"cleric", "fighter", "mage", "thief", "fewest-souls"}
}

func (t Treasure) String() string { return t.Names()[t] }

// Kind is a card's type.
type Kind uint8

// The kinds of card.
const (
	NoKind Kind = iota
	Monster
	Trap
	Spell
	Boss
)

// Names lists the kinds as content spells them.
func (Kind) Names() []string { return []string{"none", "monster", "trap", "spell", "boss"} }

func (k Kind) String() string { return k.Names()[k] }

// Phase is a part of the turn that has windows.
type Phase uint8

// The phases in which spells are cast.
const (
	BuildPhase Phase = iota
	AdventurePhase
)

// Names lists the phases as content spells them.
func (Phase) Names() []string { return []string{"build", "adventure"} }

func (p Phase) String() string { return p.Names()[p] }

// CardDef is what is printed on a boss, room or spell.
type CardDef struct {
	ID       string         `yaml:"id" doc:"Lower-case words joined by hyphens, unique among cards and heroes."`
	Name     string         `yaml:"name" doc:"The name on the card."`
	Number   int            `yaml:"number" doc:"Its number in the set, for show."`
	Copies   int            `yaml:"copies" doc:"How many of a room or spell the deck holds."`
	Kind     Kind           `yaml:"kind" doc:"A room is a monster or a trap."`
	Advanced bool           `yaml:"advanced" doc:"The room must cover an ordinary one that shares a treasure."`
	Damage   int            `yaml:"damage" doc:"What the room deals to each hero."`
	XP       int            `yaml:"xp" doc:"A boss's place in the order of play, highest first. No two are equal."`
	Treasure []Treasure     `yaml:"treasure" doc:"The icons of a room or boss. List one twice for two."`
	Phases   []Phase        `yaml:"phases" doc:"When a spell can be cast."`
	Source   content.Source `yaml:"source" doc:"Where the values come from."`
	Text     string         `yaml:"text" doc:"What players read. Left out, it is written from the ability."`
	Ability  Ability        `yaml:"ability" doc:"What the card does. A boss's works from its Level Up on."`

	original *CardDef // the built-in card of that id, in other content
	first    Card     // its lowest copy
	icons    uint64   // iconBits for each kind of treasure, so that one addition totals them all
	types    uint8    // a bit for each kind of treasure it shows
	fits     uint64   // the bytes of offerBuilds' places that the room may take
	static   Effect   // its ability, if that is static
}

const iconBits = 16

// IsRoom reports whether the card is a monster or a trap.
func (d *CardDef) IsRoom() bool { return d.Kind == Monster || d.Kind == Trap }

func (d *CardDef) shows(treasure Treasure) bool { return slices.Contains(d.Treasure, treasure) }

// HeroDef is what is printed on a hero.
type HeroDef struct {
	ID     string `yaml:"id" doc:"Lower-case words joined by hyphens, unique among cards and heroes."`
	Name   string `yaml:"name" doc:"The name on the card."`
	Number int    `yaml:"number" doc:"Its number in the set, for show."`
	// Sought is a pointer, so that leaving it out is not Cleric.
	Sought  *Treasure      `yaml:"seeks" doc:"The treasure that lures it, or fewest-souls."`
	Health  int            `yaml:"health" doc:"The damage that kills it."`
	Players int            `yaml:"players" doc:"The smallest table that uses it: 2, 3 or 4."`
	Epic    bool           `yaml:"epic" doc:"It comes once the ordinary heroes have run out."`
	Worth   int            `yaml:"worth" doc:"Its value in souls or in wounds. Left out, it is 1, or epic-worth."`
	Armour  Armour         `yaml:"armour" doc:"Lessens the damage of each room."`
	Source  content.Source `yaml:"source" doc:"Where the values come from."`

	Seeks Treasure `yaml:"-"`
}

// Armour is what a hero takes off the damage of some rooms.
type Armour struct {
	Cards  Filter `yaml:"cards" doc:"The rooms that it works against."`
	Amount int    `yaml:"amount" doc:"How much less each deals."`
}

// Numbers are the figures in the rules themselves.
type Numbers struct {
	Source          content.Source `yaml:"source" doc:"Where the values come from."`
	SoulsToWin      int            `yaml:"souls-to-win" doc:"The souls that win the game."`
	WoundsToFall    int            `yaml:"wounds-to-fall" doc:"The wounds that put a player out."`
	OpeningRooms    int            `yaml:"opening-rooms" doc:"The rooms in an opening hand."`
	OpeningSpells   int            `yaml:"opening-spells" doc:"The spells in an opening hand."`
	MulliganAt      int            `yaml:"mulligan-at" doc:"The advanced rooms, or rooms of one treasure, that allow a redraw."`
	ClassicDiscards int            `yaml:"classic-discards" doc:"The cards that each player discards under the classic variant."`
	EpicWorth       int            `yaml:"epic-worth" doc:"The souls or wounds that an epic hero counts for."`
}
