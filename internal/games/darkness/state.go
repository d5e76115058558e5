package darkness

import "github.com/lair/lair/internal/engine"

// State is a position. Nothing in it is hidden but Chance: a deck is the cards
// that have not been drawn, and a draw is a random pick.
type State struct {
	Chance engine.Rand
	Stage  Stage
	// AfterSkills is where play goes once every skill has been picked.
	AfterSkills Stage
	// AllRounds counts the rounds of every attempt.
	AllRounds int16
	// Heroes holds each seat's Hero, and then the two Spirits.
	Heroes [MaxPlayers + 2]Hero
	Dungeon
	// Bag is the Treasure bag, and Stock what it holds when every token is back.
	Bag, Stock Treasure
	// Spoils is the tokens that a Hero is turning into cards.
	Spoils Treasure
	// Held counts the item cards with Heroes and Mobs. The rest are in Discards or their decks.
	Held, Discards Items
	Campaign       Campaign
	Asking         Asking
}

// Stage is what the next step plays.
type Stage uint8

// The stages.
const (
	ChoosingClasses Stage = iota
	Learning
	Arming
	ChoosingQuest
	Preparing
	RoundStart
	ChoosingHero
	HeroTurn
	Trading
	EnemyPhase
	LevelUpPhase
	DarknessPhase
	Rewarding
	Resting
	InTown
	InCamp
)

// Names lists the stages as saves spell them.
func (Stage) Names() []string {
	return []string{
		"choosing-classes", "learning", "arming", "choosing-quest", "preparing", "round-start", "choosing-hero", "hero-turn",
		"trading", "enemy-phase", "level-up-phase", "darkness-phase", "rewarding", "resting", "in-town", "in-camp",
	}
}

// Hero is a Hero or a Spirit. It stands while it has Health.
type Hero struct {
	Class     Class
	Zone      Zone
	Level, XP int8
	// Picks is how many skills it has yet to choose.
	Picks                            int8
	Health, MaxHealth, Mana, MaxMana int8
	// Skills holds those that work now, without the ranks that they replaced.
	Skills engine.Set[Skill]
	Gear   Gear
	Pack   Items
	// Carried counts the quest's tokens in its Inventory.
	Carried                     int8
	Fire, Frost, Plague, Famine int8
	// Snared is the actions that Bear Traps take from its next turn, and Guard its extra Shields this round.
	Snared, Guard int8
	// Done is set once it has had its turn, or is ready to move on between quests.
	Done    bool
	Visited Tally[Place]

	// Amulet is the Wizard's quadrant, from 1.
	Amulet    int8
	Blessings Blessings
	Blessed   Blessing
	Rage      int8
	Stance    Stance
	// Ready and Spent are the Rogue's tokens outside the bag.
	Ready, Spent Tally[Token]
	// Loosed is the Ranger's discard pile.
	Loosed   Tally[Arrow]
	Elements Tally[Element]
	// Spirit is the skill that summoned a Spirit, and Owner its Shaman.
	Spirit Skill
	Owner  HeroID
}

// Gear is what a Hero has equipped.
type Gear [slotCount]Item

// KeyKind tells the codec how to name the slots.
func (*Gear) KeyKind() any { return NoSlot }

// Blessings is where the Paladin's tokens lie.
type Blessings [GreenBlessing + 1]Zone

// KeyKind tells the codec how to name the tokens.
func (*Blessings) KeyKind() any { return NoBlessing }

// Items counts item cards by kind.
type Items [maxItems]int8

// KeyKind tells the codec how to name the items.
func (*Items) KeyKind() any { return Item(0) }

// All yields the kinds that are there.
func (items *Items) All(yield func(Item) bool) {
	const word = 8 // most are 0, so they are passed over a word at a time
	for from := 0; from < maxItems; from += word {
		if *(*[word]int8)(items[from:]) == [word]int8{} {
			continue
		}
		for item := from; item < from+word; item++ {
			if items[item] > 0 && !yield(Item(item)) {
				return
			}
		}
	}
}

// Dungeon is everything that lasts for one attempt at a quest. It is empty between quests.
type Dungeon struct {
	Quest  Quest
	Rounds int16
	// Darkness is the marker's space, from 1, on the track that Game.Track gives.
	Darkness int8
	// Reinforcements marks the spaces that hold a Spawn token, by their numbers.
	Reinforcements [maxTrack + 1]bool
	Lifebringers   int8
	// Objective is the index of the open objective, and Progress how far it has come.
	Objective, Progress int8
	// Deadline is the open objective's last round, if it has one.
	Deadline int16

	// OpenEast and OpenSouth hold the Zones with an open door on that side.
	OpenEast, OpenSouth Zones
	// Hidden is the Zones of unrevealed Chambers.
	Hidden Zones
	// Barred is the Zone of a Horseman that is still protected.
	Barred Zone
	Tokens MapTokens
	Piles  Piles

	Enemies Groups
	// Order lists the groups in play, earliest spawned first, and then zeros.
	Order [maxEnemies]Enemy
	// Marked is the Mob with the War token.
	Marked Enemy
	// The cards that are out of their decks. Dealt goes by tier, from the first.
	Dealt     [maxTiers]EnemyCards
	Punished  engine.Set[Punishment]
	DoorsDrew DoorCards
	// LastDoor is the latest Door card.
	LastDoor DoorCard
	// Roamed is set once a Roaming Monster has been drawn.
	Roamed bool
	Hall   Hall

	// Leaders and KOs are what Jobs count.
	Leaders, KOs int16
	Turn         Turn
	// RoundUses and QuestUses hold the skills that have met their limits.
	RoundUses, QuestUses       engine.Set[Skill]
	RoundCharges, QuestCharges engine.Set[Charge]
	// Combat is the latest combat, and Dice the latest roll, in a combat or not.
	Combat Combat
	Dice   [maxDice]Die
}

// MapTokens is the tokens that can leave the map. Forges, Pillars and Portals are in the Map.
type MapTokens struct {
	// Spawns and Loot lie in unrevealed Chambers. So do Caches: quest tokens that the Chamber's Mob will carry.
	Spawns, Loot, Caches  Zones
	Objectives, Time      Zones
	Chests, GreaterChests Zones
	Fountains             Zones
	SpikeTraps, BearTraps Zones
}

// Piles is the Treasure lying in each Zone.
type Piles [ZoneCount]Treasure

// KeyKind tells the codec how to name the Zones.
func (*Piles) KeyKind() any { return NoZone }

// EnemyCards counts Mob and Roaming Monster cards.
type EnemyCards [maxEnemies]int8

// KeyKind tells the codec how to name the cards.
func (*EnemyCards) KeyKind() any { return Enemy(0) }

// DoorCards counts Door cards.
type DoorCards [maxDoorCards]int8

// KeyKind tells the codec how to name the cards.
func (*DoorCards) KeyKind() any { return DoorCard(0) }

// Groups holds every group. One that is not in play is zero.
type Groups [maxEnemies]Group

// KeyKind tells the codec how to name the groups.
func (*Groups) KeyKind() any { return Enemy(0) }

// Group is a Mob, a Roaming Monster or a Boss.
type Group struct {
	Zone Zone
	// Tier is its card's, from 1. A Boss has none.
	Tier    int8
	Minions int8
	// Health is each figure's. Wounds are on the Leader or monster, and MinionWounds on the front Minion.
	Health, Wounds, MinionWounds int16
	// Weapon is a Mob's item. A Borrowed one is no card, and is not dropped (MD2-36).
	Weapon   Item
	Borrowed bool
	Treasure Treasure
	// Carries is set if it holds a quest token.
	Carries             bool
	Fire, Frost, Poison int8
	// Burner and Poisoner get the kills of those tokens.
	Burner, Poisoner HeroID
	// Due is set while it has yet to activate in this Enemy Phase.
	Due bool
	// Showing is a Horseman's Punishment in force.
	Showing Punishment
}

// Hall is the Boss Fight.
type Hall struct {
	Entered bool
	// Fallen counts the destroyed rings.
	Fallen int8
	// Actions is how many Boss actions this Enemy Phase has left, and Next the index of the Horseman whose turn it is.
	Actions, Next int8
}

// Turn is a Hero's turn.
type Turn struct {
	Hero        HeroID
	Actions, MP int8
	// Taken counts the actions begun, and Moves those that were a Move.
	Taken, Moves int8
	// Moving is set during a Move action, which NoReaction and NoTraps last for.
	Moving, NoReaction, NoTraps bool
	Recovered                   bool
	// Tokens is what the Rogue spent on this action.
	Tokens Tally[Token]
	// SpiritActed is set once a Spirit has had its free action.
	SpiritActed [2]bool
	ActionUses  Uses
	TurnUses    engine.Set[Skill]
	Charges     engine.Set[Charge]
	// In a Trade action an item moves once: none that was Received is passed on, and none Removed is put back on.
	Received, Removed [MaxPlayers]engine.Set[Item]
	ReceivedToken     [MaxPlayers]bool
	// HadHealth and HadMana are the Heroes' as the Trade began.
	HadHealth, HadMana [MaxPlayers]int8
}

// Uses holds the cards whose abilities have been used.
type Uses struct {
	Skills engine.Set[Skill]
	Items  engine.Set[Item]
}

// Campaign is what lasts between quests.
type Campaign struct {
	// Route lists the attempts so far, and then zeros.
	Route [maxAttempts]Attempt
	// Next is the quest about to start.
	Next        Quest
	Achievement bool
	Job         Job
	// JobMet is whether the quest just won met its Job.
	JobMet bool
	// XP is the reward that is left to share out.
	XP int8
	// Before is the party as the present attempt began.
	Before [MaxPlayers]Hero
}

const maxAttempts = 40

// Attempt is one finished try at a quest.
type Attempt struct {
	Quest  Quest
	Won    bool
	Rounds int16
}

// Asking is what the pending question is about. Each prompt says which fields count.
type Asking struct {
	Hero   HeroID
	Enemy  Enemy
	Item   Item
	Amount int8
	Action Verb
	Cause  Cause
}
