package heroesout

// RoomType is a symbol on a room and on a Guild card.
type RoomType uint8

// The room types. Swords to Crossbones are the four common ones.
const (
	NoType RoomType = iota
	Swords
	Hats
	Eye
	Crossbones
	Gem
	Special
	Skull
)

const commonTypes = 4

var typeNames = []string{"none", "swords", "hats", "eye", "crossbones", "gem", "special", "skull"}

// Names lists the room types.
func (RoomType) Names() []string  { return typeNames }
func (t RoomType) String() string { return typeNames[t] }

// Token is something that lies in a room.
type Token uint8

// The tokens. Coin to Book are the resources, and those up to Junk can be carried.
const (
	NoToken Token = iota
	Coin
	Bone
	Frog
	Book
	Trap
	Crate
	Key
	Ticket
	Jewel
	Junk
	Egg
	Hatch
	Flag
	tokenCount
)

var tokenNames = []string{"none", "coin", "bone", "frog", "book", "trap", "crate", "key", "ticket", "jewel", "junk", "egg", "hatch", "flag"}

// Names lists the tokens.
func (Token) Names() []string  { return tokenNames }
func (t Token) String() string { return tokenNames[t] }

// Tokens counts tokens by kind.
type Tokens [tokenCount]int8

// KeyKind tells the codec how to name the keys.
func (*Tokens) KeyKind() any { return NoToken }

// CardKind is what sort of card a player holds.
type CardKind uint8

// The kinds of card. Tactics are a clan's own, and the rest are Loot.
const (
	NoKind CardKind = iota
	Tactics
	Equipment
	Beast
	Scroll
	Potion
	Gadget
)

var cardKindNames = []string{"none", "tactics", "equipment", "beast", "scroll", "potion", "gadget"}

// Names lists the kinds of card.
func (CardKind) Names() []string  { return cardKindNames }
func (k CardKind) String() string { return cardKindNames[k] }

// Work is what activating a room does.
type Work uint8

// The room actions.
const (
	NoWork Work = iota
	Make
	Craft
	Experiment
	Build
	Vortex
	OwnWork // a script
)

// Names lists the room actions.
func (Work) Names() []string {
	return []string{"none", "make", "craft", "experiment", "build", "vortex", "own"}
}

// Side is whom a figure fights for.
type Side uint8

// The sides. A Stray is an enemy that heroes ignore, and everyone ignores a Bystander.
const (
	NoSide Side = iota
	Monster
	Hero
	BossSide
	Stray
	Bystander
)

// Names lists the sides.
func (Side) Names() []string {
	return []string{"none", "monster", "hero", "boss", "stray", "bystander"}
}
func (s Side) String() string { return s.Names()[s] }

// Size decides who can carry or throw whom.
type Size uint8

// The sizes.
const (
	NoSize Size = iota
	Small
	Medium
	Huge
)

// Names lists the sizes.
func (Size) Names() []string  { return []string{"none", "small", "medium", "huge"} }
func (s Size) String() string { return s.Names()[s] }

// Role is a clan's job. Partners take different ones.
type Role uint8

// The roles.
const (
	NoRole Role = iota
	CrowdControl
	Defender
	Supporter
)

// Names lists the roles.
func (Role) Names() []string  { return []string{"none", "crowd-control", "defender", "supporter"} }
func (r Role) String() string { return r.Names()[r] }

// Trait is something that is always true of a figure or a clan.
type Trait uint8

// The traits.
const (
	NoTrait     Trait = iota
	Sleeps            // lying down is a nap, not a web
	Tiny              // ranged attacks cannot hurt it
	Splits            // a melee wound summons a minion
	JunkBot           // built from a junk pile
	StrikesBack       // a wound deals 1 damage to an enemy
	Tinkers           // trades traps for Gadgets
	Works             // uses its room once a turn
	Frees             // wakes the Cells
	Lone              // its card summons one
	Drops             // leaves a resource
	Shields           // must be the target
	Swoops            // ignores treasure and charges alone
	Touchy            // attacking it has a price, so no attack on it is automatic
	Carried           // carried like a resource
	NoPortals         // but not through portals
	BacksAway         // an attack drives it away from the Vault
	BacksIn           // an attack drives it toward the Vault
)

// Names lists the traits.
func (Trait) Names() []string {
	return []string{
		"none", "sleeps", "tiny", "splits", "junk-bot", "strikes-back", "tinkers", "works", "frees", "lone",
		"drops", "shields", "swoops", "touchy", "carried", "no-portals", "backs-away", "backs-in",
	}
}

// Feat is what a hero does to show off, or as it charges.
type Feat uint8

// The feats.
const (
	NoFeat Feat = iota
	Loots
	Disarms
	Shoots
	Strikes
	Closes
)

// Names lists the feats.
func (Feat) Names() []string {
	return []string{"none", "loots", "disarms", "shoots", "strikes", "closes"}
}

// Treasure is what a chest does when it is opened.
type Treasure uint8

// The treasure effects.
const (
	NoTreasure Treasure = iota
	Ransack
	Curse
	Rally
	Prisoner
	treasureCount
)

// Names lists the treasure effects.
func (Treasure) Names() []string  { return []string{"none", "ransack", "curse", "heal", "prisoner"} }
func (t Treasure) String() string { return t.Names()[t] }

// Upgrade is what the Guild Master buys for a class (KHO-36).
type Upgrade uint8

// The upgrades.
const (
	NoUpgrade Upgrade = iota
	Tough
	Fierce
	Nimble
	upgradeCount
)

// Names lists the upgrades.
func (Upgrade) Names() []string  { return []string{"none", "tough", "fierce", "nimble"} }
func (u Upgrade) String() string { return u.Names()[u] }

// Reward is a Chronicle's prize, and the option that switches it off.
type Reward uint8

// The rewards.
const (
	NoReward Reward = iota
	GadgetBlueprints
	JunkBots
	EpicLevels
	SecretSanta
	rewardCount
)

// Names lists the rewards.
func (Reward) Names() []string {
	return []string{"none", "gadget-blueprints", "junk-bots", "epic-levels", "secret-santa"}
}
func (r Reward) String() string { return r.Names()[r] }
