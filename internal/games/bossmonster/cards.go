package bossmonster

import "github.com/lair/lair/internal/content"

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
	ID       string         `yaml:"id"`
	Name     string         `yaml:"name"`
	Number   int            `yaml:"number"`
	Copies   int            `yaml:"copies"`
	Kind     Kind           `yaml:"kind"`
	Advanced bool           `yaml:"advanced"`
	Damage   int            `yaml:"damage"`
	XP       int            `yaml:"xp"`
	Treasure []Treasure     `yaml:"treasure"`
	Phases   []Phase        `yaml:"phases"`
	Source   content.Source `yaml:"source"`
	Text     string         `yaml:"text"`
	Ability  Ability        `yaml:"ability"`

	first  Card   // its lowest copy
	icons  uint64 // iconBits for each kind of treasure, so that one addition totals them all
	types  uint8  // a bit for each kind of treasure it shows
	fits   uint64 // the bytes of offerBuilds' places that the room may take
	static Effect // its ability, if that is static
}

const iconBits = 16

// IsRoom reports whether the card is a monster or a trap.
func (d *CardDef) IsRoom() bool { return d.Kind == Monster || d.Kind == Trap }

// HeroDef is what is printed on a hero.
type HeroDef struct {
	ID      string         `yaml:"id"`
	Name    string         `yaml:"name"`
	Number  int            `yaml:"number"`
	Sought  *Treasure      `yaml:"seeks"` // a pointer, so that leaving it out is not Cleric
	Health  int            `yaml:"health"`
	Players int            `yaml:"players"`
	Epic    bool           `yaml:"epic"`
	Source  content.Source `yaml:"source"`

	Seeks Treasure `yaml:"-"`
	// Worth is its value in souls or in wounds.
	Worth int `yaml:"-"`
}

// Numbers are the figures in the rules themselves.
type Numbers struct {
	Source          content.Source `yaml:"source"`
	SoulsToWin      int            `yaml:"souls-to-win"`
	WoundsToFall    int            `yaml:"wounds-to-fall"`
	OpeningRooms    int            `yaml:"opening-rooms"`
	OpeningSpells   int            `yaml:"opening-spells"`
	MulliganAt      int            `yaml:"mulligan-at"`
	ClassicDiscards int            `yaml:"classic-discards"`
	EpicWorth       int            `yaml:"epic-worth"`
}
