package darkness

import "github.com/lair/lair/internal/engine"

// Ids of content, each from 1 in the order of the YAML. 0 is none.
type (
	// Class is a kind of Hero.
	Class uint8
	// Skill is one rank of a skill, a class's own ability or a Horseman skill.
	Skill uint8
	// Item is a kind of item card. Its copies are alike, so they are counted.
	Item uint8
	// Enemy is a group: a Mob, a Roaming Monster or a Horseman. Each Mob also has a twin id (MD2-13).
	Enemy uint8
	// Punishment is a card of a Horseman's deck.
	Punishment uint8
	// DoorCard is a kind of Door card.
	DoorCard uint8
	// Arrow is a kind of Arrow card.
	Arrow uint8
	// Quest is a quest.
	Quest uint8
	// Rule is a quest's special rule.
	Rule uint8
	// Job is a Tavern Job.
	Job uint8
	// Charge is a limited ability whose use is not noted under its skill.
	Charge uint8
)

// Capacities, checked when content loads.
const (
	MinPlayers = 1
	MaxPlayers = 6

	maxItems      = 224
	maxEnemies    = 64
	maxDoorCards  = 32
	maxDice       = 32
	maxTrack      = 24
	maxTiers      = 6
	tallySize     = 8
	quadrants     = 4
	maxObjectives = 20
	maxLevels     = 20
	// maxAbilities is for one card, and mostIDs for any list with no smaller capacity.
	maxAbilities = 12
	mostIDs      = 255
	// maxRounds and maxActions end a quest and a turn that content would let go on for ever.
	maxRounds  = 500
	maxActions = 40
)

// Tally counts things of up to eight kinds.
type Tally[K ~uint8] [tallySize]int8

// KeyKind tells the codec how to name the kinds.
func (*Tally[K]) KeyKind() any { return K(0) }

// Sum counts them all.
func (t *Tally[K]) Sum() (sum int) {
	for _, n := range t {
		sum += int(n)
	}
	return sum
}

// All yields the kinds that are there, with their counts.
func (t *Tally[K]) All(yield func(K, int) bool) {
	for kind, n := range t {
		if n != 0 && !yield(K(kind), int(n)) {
			return
		}
	}
}

func (t *Tally[K]) add(other Tally[K]) {
	for kind, n := range other {
		t[kind] += n
	}
}

// pick returns a random one of the things, if there is any.
func (t *Tally[K]) pick(rng *engine.Rand) (K, bool) {
	if t.Sum() == 0 {
		return 0, false
	}
	kind := 0
	for skip := rng.IntN(t.Sum()); skip >= int(t[kind]); kind++ {
		skip -= int(t[kind])
	}
	return K(kind), true
}

// HeroID is a seat's Hero, by the seat's number, or a Spirit.
type HeroID int8

// The ids that are not seats.
const (
	Nobody      HeroID = -1
	FlameSpirit HeroID = MaxPlayers
	IceSpirit   HeroID = MaxPlayers + 1
)

// IsSpirit reports whether it is one of the Shaman's Spirits.
func (h HeroID) IsSpirit() bool { return h >= FlameSpirit }

// Rarity is a kind of Treasure token and deck.
type Rarity uint8

// The rarities. A Virtual token came from an empty bag, and stands for the bag's lowest rarity.
const (
	NoRarity Rarity = iota
	Common
	Rare
	Epic
	Legendary
	Virtual
)

// Names lists the rarities as content spells them.
func (Rarity) Names() []string {
	return []string{"none", "common", "rare", "epic", "legendary", "virtual"}
}

// Treasure is some Treasure tokens.
type Treasure = Tally[Rarity]

// Reach is how far an attack goes.
type Reach uint8

// The reaches.
const (
	NoReach Reach = iota
	Melee
	Magic
	Ranged
	AnyReach
)

// Names lists the reaches as content spells them.
func (Reach) Names() []string { return []string{"none", "melee", "magic", "ranged", "any"} }

// Slot is where a Hero wears an item. A two-handed one is in MainHand, and keeps OffHand empty.
type Slot uint8

// The slots.
const (
	NoSlot Slot = iota
	MainHand
	OffHand
	Head
	Body
	Feet
	Trinket
	slotCount
)

// Names lists the slots as saves spell them.
func (Slot) Names() []string {
	return []string{"none", "main-hand", "off-hand", "head", "body", "feet", "trinket"}
}

// ItemKind says how an item is worn or used.
type ItemKind uint8

// The kinds of item. Those that have one slot share its number.
const (
	NoKind ItemKind = iota
	OneHand
	TwoHands
	HeadItem
	BodyItem
	FeetItem
	TrinketItem
	Potion
)

// Names lists the kinds as content spells them.
func (ItemKind) Names() []string {
	return []string{"none", "one-hand", "two-hands", "head", "body", "feet", "trinket", "potion"}
}

// Mechanism is what makes a class play differently.
type Mechanism uint8

// The mechanisms.
const (
	NoMechanism Mechanism = iota
	ByAmulet
	ByBlessings
	ByRage
	ByTokens
	ByArrows
	ByElements
)

// Names lists the mechanisms as content spells them.
func (Mechanism) Names() []string {
	return []string{"none", "amulet", "blessings", "rage", "tokens", "arrows", "elements"}
}

// Blessing is one of the Paladin's tokens.
type Blessing uint8

// The blessings.
const (
	NoBlessing Blessing = iota
	RedBlessing
	BlueBlessing
	GreenBlessing
)

// Names lists the blessings as content spells them.
func (Blessing) Names() []string { return []string{"none", "red", "blue", "green"} }

// Stance is how the Berserker fights.
type Stance uint8

// The stances.
const (
	NoStance Stance = iota
	BloodRage
	Reckless
	Provoke
)

// Names lists the stances as content spells them.
func (Stance) Names() []string { return []string{"none", "blood-rage", "reckless", "provoke"} }

// Token is a kind of token in the Rogue's bag.
type Token uint8

// The Rogue's tokens.
const (
	NoToken Token = iota
	Blade
	Dash
	Shade
	Venom
	Focus
)

// Names lists the tokens as content spells them.
func (Token) Names() []string { return tokenNames }

var tokenNames = []string{"none", "blade", "dash", "shade", "venom", "focus"}

// Element is one of the Shaman's tracks.
type Element uint8

// The Elements.
const (
	NoElement Element = iota
	FireElement
	WaterElement
	AirElement
	EarthElement
)

// Names lists the Elements as content spells them.
func (Element) Names() []string { return []string{"none", "fire", "water", "air", "earth"} }

// SpiritKind says which of the two Spirits a skill summons.
type SpiritKind uint8

// Names lists the Spirits as content spells them.
func (SpiritKind) Names() []string { return []string{"flame", "ice"} }

// ID is the Spirit as a figure.
func (k SpiritKind) ID() HeroID { return FlameSpirit + HeroID(k) }

// Affliction is the kind of token that a Horseman brings.
type Affliction uint8

// The Horsemen's tokens.
const (
	NoAffliction Affliction = iota
	PlagueToken
	FamineToken
	WarToken
)

// Names lists the tokens as content spells them.
func (Affliction) Names() []string { return []string{"none", "plague", "famine", "war"} }

// Place is somewhere in town.
type Place uint8

// The places.
const (
	NoPlace Place = iota
	Blacksmith
	Alchemist
	GamblingDen
	Tavern
)

// Names lists the places as saves spell them.
func (Place) Names() []string {
	return []string{"none", "blacksmith", "alchemist", "gambling-den", "tavern"}
}

// NameOf spells an enum's value as content and saves do.
func NameOf[T interface {
	~uint8
	Names() []string
}](value T) string {
	return value.Names()[value]
}
