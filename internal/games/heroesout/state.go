package heroesout

import "github.com/lair/lair/internal/engine"

// Seat is a place at the table.
type Seat = engine.Seat

// Nobody is no seat.
const Nobody = engine.Spectator

// Capacities, with headroom for packs.
const (
	MinPlayers    = 1
	MaxPlayers    = 6
	MaxSides      = 3
	MaxIcons      = 5 // on a side
	MaxChapters   = 16
	MaxCounters   = 16 // one more than content may have
	MaxMasterHand = 5
	OfferSize     = 5
	maxSift       = 8
	faceUpRooms   = 3
	giftChoices   = 3
)

// Stage is what the next step plays.
type Stage uint8

// The stages, in order.
const (
	Preparing Stage = iota
	ChoosingClans
	Dealing
	Gifting
	Placing
	BeginningTurn
	PlayStep
	HeroesPhase
	BossStep
	Over
)

// Names lists the stages.
func (Stage) Names() []string {
	return []string{"preparing", "choosing-clans", "dealing", "gifting", "placing", "beginning-turn", "play", "heroes", "boss", "over"}
}

// State is a position, or a view of one.
type State struct {
	Chance engine.Rand
	// Round counts the turns of every scenario played.
	Round int16
	Chronicle

	Scenario Scenario
	Stage    Stage
	Wave     int8
	Turn     int16
	// Active is whose turn it is: of Partners, the first.
	Active  Seat
	InForce engine.Set[Rule]
	Players [MaxPlayers]Player
	TurnSoFar

	Layout
	Board
	Supply      Tokens
	PortalsLeft int8
	// Chests counts the effects not yet seen. Hoard counts, by value from 1, the treasures under the Vault's.
	Chests Chests
	Hoard  [VaultTreasure]int8
	// Unbuilt holds the Builder's rooms, the first three face up, and Building the one being built.
	Unbuilt  Pile[Room]
	Building Room
	// Unassembled is the Junk-bots still in their piles.
	Unassembled Pile[Kind]

	Market
	Guild  Guild
	Battle Battle
	Story  Story
	// Swarm and Blow are the actions under way, which a question may be about.
	Swarm SwarmLeft
	Blow  Blow
	// Asking is the number of the script's action under way.
	Asking int16
}

// Chronicle is what outlasts a scenario.
type Chronicle struct {
	Chapter int8
	// Losses counts those of the current Act.
	Losses  int8
	Results [MaxChapters]Ending
	Earned  engine.Set[Unlock]
}

// TurnSoFar is what is forgotten when a turn ends.
type TurnSoFar struct {
	CellsUsed, TaskBotUsed bool
	// Owed is the Guild cards left in this Heroes phase, and BossDue whether it began in wave 2.
	Owed    int8
	BossDue bool
	// Deeds counts what scripts have done, and FreeUses the free actions that they gave.
	Deeds    int16
	FreeUses int8
}

// Player is a monster player. In a view, a hidden hand's cards are counted in with the deck's.
type Player struct {
	Clan Clan
	// Ally is a second clan that the player has freed, and Borrowed whose ability it has taken.
	Ally, Borrowed Clan
	HandBonus      int8
	SitsOut        bool
	Eliminated     bool
	// Refreshed and Done mark how far the turn has gone, and Unwilling a refusal to be thrown or carried in it.
	Refreshed, Done, Unwilling bool
	// Gift is the card that Wrapped stands for, which only its Giver knows.
	Gift  Card
	Giver Seat

	Playing                     Playing
	Hand, Played, Deck, Discard Pile[Card]
}

// Playing is the card in play. Every side stays open until an icon that it lacks is used.
type Playing struct {
	Card  Card
	Sides [MaxSides]SideInPlay
	// Room is where a chain must go on.
	Room Room
}

// SideInPlay is how much of a side is left.
type SideInPlay struct {
	Closed bool
	Used   [MaxIcons]bool
}

// Market is the Loot that nobody owns. In a view, hidden gifts are counted in with the Loot deck.
type Market struct {
	Offered                [OfferSize]Card
	Loot, Scrolls, Gadgets Pile[Card]
	// ScrollPile is set while the Scrolls take one place of the offer.
	ScrollPile bool
	// Dealt is what the active player is choosing a gift from.
	Dealt [giftChoices]Card
	// CardsInGame counts every Tactics and Loot card, to check that none is lost.
	CardsInGame int16
}

// Guild is the heroes' cards. In a view, a hidden hand's cards are counted in with the deck's.
type Guild struct {
	Deck, Discard Pile[GuildCard]
	// Rookies holds the Rookie cards not yet seen, from which each one in the deck gets its type.
	Rookies Pile[GuildCard]
	// Latest is the card last turned up.
	Latest GuildCard
	Epic   engine.Set[Kind]
	InGame int8
	Master Master
}

// Master is the Guild Master's part (KHO-36).
type Master struct {
	Hand  [MaxMasterHand]Held
	Shown bool
	Gold  int8
	// Upgraded is the class that holds each upgrade.
	Upgraded [upgradeCount]Kind
	// LastType is what the next hero card of this phase may not share.
	LastType RoomType
}

// Held is a card in the Guild Master's hand. A fresh one is a Rookie whose type only they have seen.
type Held struct {
	Card  GuildCard
	Fresh bool
}

// Battle is the boss's part. Boss is set as wave 2 begins, and Lair when it enters.
type Battle struct {
	Boss    Boss
	Entered bool
	Lair    Room
	// Damage is for a boss that has no figure.
	Damage int8
	Deck   Pile[BossCard]
	Latest BossCard
}

// Story is what special rules remember.
type Story struct {
	// Henchmen are monsters that every player commands.
	Henchmen Kind
	// Quarry is what enemies make for in place of the Vault.
	Quarry Kind
	// Quiet is a room where no swarm may start.
	Quiet Room
	// Gate gains a passage to every room built beside it. Until the first it is also Sealed, and nothing may enter.
	Gate, Sealed Room
	// VaultStandsIn lets the Vault take the place of a type's missing second room.
	VaultStandsIn bool
	StartIn       Room
	// Flags is the room types turned up since they were last shuffled.
	Flags    Few[RoomType]
	Awake    bool
	Counters Counters
}

// Counters holds the numbers that scripts keep.
type Counters [MaxCounters]int8

// KeyKind tells the codec how to name the keys.
func (*Counters) KeyKind() any { return Counter(0) }

// SwarmLeft is how many of a swarm have yet to act.
type SwarmLeft struct {
	Does Verb
	Room Room
	Left int8
}

// Blow is one damage on its way to a monster.
type Blow struct {
	By, Victim Figure
	Harm       Harm
}

// Chests counts treasure effects, by value from 1.
type Chests [VaultTreasure - 1]Effects

// Effects counts treasure effects.
type Effects [treasureCount]int8

// KeyKind tells the codec how to name the keys.
func (*Effects) KeyKind() any { return NoTreasure }

// Of counts the chests of a value.
func (c *Chests) Of(value int8) (count int8) {
	for _, n := range c[value-1] {
		count += n
	}
	return count
}
