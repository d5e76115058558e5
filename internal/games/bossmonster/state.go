package bossmonster

import (
	"slices"

	"github.com/lair/lair/internal/engine"
)

// Capacities. The first three are rules; the rest leave headroom for packs.
const (
	MinPlayers   = 2
	MaxPlayers   = 4
	MaxSlots     = 5
	MaxHeroes    = 96
	maxBuried    = 27   // a full pile cannot be built on
	maxStack     = 32   // a full stack cannot be answered
	maxTriggers  = 64   // a full queue notes no more
	maxDoublings = 8    // further ones add nothing
	maxBonus     = 999  // of damage or health in a round
	maxDamage    = 9999 // on one hero
	maxPlays     = 100  // of spells, uses and triggers in a round, so that no cards can loop
	maxMulligans = 50   // that one player chooses to take
)

type (
	// Seat is a player's place at the table.
	Seat = engine.Seat
	// Cards is a set of bosses, rooms and spells.
	Cards = engine.Set[Card]
	// Heroes is a set of heroes.
	Heroes = engine.Set[Hero]
)

// State is a whole position, or one seat's view of it.
type State struct {
	Chance engine.Rand
	Turn   int16
	Stage  Stage
	Active Seat
	// Order lists by XP the Standing players, who are not yet out.
	Order    [MaxPlayers]Seat
	Standing int8
	Players  [MaxPlayers]Player

	RoomDeck, SpellDeck Deck
	Discards            Cards
	// Gone holds the spells that left the game with their casters.
	Gone Cards

	// What the hero decks hold is public: it is every hero not yet seen.
	OrdinaryDeck, EpicDeck Heroes
	Town                   Queue
	GoneHeroes             Heroes
	Intruder               Intruder
	// EmptyTurns counts the turns running that revealed no hero (BM-10).
	EmptyTurns int8

	Stack        [maxStack]Declared
	Depth        int8
	Triggers     [maxTriggers]Trigger
	TriggerCount int8
	// Resolving is the card whose text the pending question comes from.
	Resolving Card

	// The rest lasts one turn.
	Used        Cards
	HealthBonus engine.Map[Hero, int16]
	NoBuilding  bool
	Plays       int8
}

// Deck is a face-down deck. A view has only the count, unless its seat is searching.
type Deck struct {
	Cards  Cards
	Hidden int16
}

// Len counts the deck, in a state or a view.
func (d *Deck) Len() int { return d.Cards.Len() + int(d.Hidden) }

// Player is one seat's boss, hand, dungeon and score.
// A player who is Out keeps them, but they have left the game (BM-2).
type Player struct {
	Boss Card
	// BossChoices are the two bosses of I Choose You.
	BossChoices Cards
	Out         bool
	LeveledUp   bool

	Hand Cards
	// Aside marks the cards in Hand that are picked for Classic's discard.
	Aside Cards
	// A view of another's hand has these counts instead.
	HiddenRooms, HiddenSpells, HiddenAside int16
	// ShownTo is what each other seat knows to be in Hand or face down.
	ShownTo   [MaxPlayers]Cards
	Searching bool
	// Inspecting is the opponent's hand that the player is stealing from. None of it can be face down.
	Inspecting Cards

	// Slots counts from the boss outwards, so heroes walk from Length-1 to 0.
	Slots    [MaxSlots]Slot
	Length   int8
	Entrance Queue

	SoulHeroes, WoundHeroes Heroes
	Souls, Wounds           int16

	// The rest lasts one turn.
	Placements  int8
	BuildClosed bool
	DamageBonus int16
	Doublings   int8
	ExtraIcons  [TreasureKinds]int8
	Barred      bool
	Scored      bool
}

// Slot is a pile of rooms. A new one has only a FaceDown card.
type Slot struct {
	Room     Card
	FaceDown Card
	Frozen   bool
	Bonus    int16
	// Buried lists the covered rooms, deepest first.
	Buried [maxBuried]Card
	// Entered is who has been in this room this turn, if it turns heroes back.
	Entered Heroes
}

// Active reports whether the slot has a room that works.
func (s *Slot) Active() bool { return s.Room != NoCard && s.FaceDown == NoCard && !s.Frozen }

// BuriedCount counts the covered rooms.
func (s *Slot) BuriedCount() int {
	if count := slices.Index(s.Buried[:], NoCard); count >= 0 {
		return count
	}
	return maxBuried
}

// Queue is a line of heroes, oldest first.
type Queue struct {
	Heroes [MaxHeroes]Hero
	Length int8
}

// List is the queue as a slice, which its next change spoils.
func (q *Queue) List() []Hero { return q.Heroes[:q.Length] }

func (q *Queue) push(hero Hero) {
	q.Heroes[q.Length] = hero
	q.Length++
}

func (q *Queue) remove(hero Hero) {
	if i := slices.Index(q.List(), hero); i >= 0 {
		q.removeAt(i)
	}
}

func (q *Queue) removeAt(i int) {
	copy(q.Heroes[i:], q.Heroes[i+1:q.Length])
	q.Length--
	q.Heroes[q.Length] = NoHero
}

// Intruder is the hero inside the active player's dungeon, if any.
type Intruder struct {
	Hero Hero
	// At is the index of its slot. Wherever it stands, the slots below At lie ahead.
	At     int8
	Where  Where
	Damage int16
	// RuinDepth is the stack's depth when its room was destroyed.
	RuinDepth int8
}

// Where is how an intruder stands.
type Where uint8

// InRuins is a destroyed room, which the hero leaves once that action resolves.
const (
	BetweenRooms Where = iota
	InRoom
	InRuins
)

// Names lists the places as saves spell them.
func (Where) Names() []string { return []string{"between-rooms", "in-room", "in-ruins"} }

// Declared is a spell or a room's ability, with its owner and target.
type Declared struct {
	Seat   Seat
	Card   Card
	Target Target
}

// Trigger is an ability that has been set off and not yet resolved.
type Trigger struct {
	Seat Seat
	Card Card
	// Depth is the stack's depth then: it waits for the action that caused it.
	Depth int8
}

// Stage is the step that the game is in.
type Stage uint8

// The stages, in the order of play.
const (
	DealingBosses Stage = iota
	DealingHands
	Discarding
	FirstRooms
	Beginning
	Building
	Revealing
	Baiting
	AtTheEntrance
	InTheDungeon
	Ending
)

// Names lists the stages as saves spell them.
func (Stage) Names() []string {
	return []string{"bosses", "hands", "classic", "first-rooms", "beginning", "build", "reveal", "bait", "entrance", "dungeon", "end"}
}

// InOrder lists the players still in the game, highest XP first.
func (s *State) InOrder() []Seat { return s.Order[:s.Standing] }

// after is the player who follows seat in XP order.
func (s *State) after(seat Seat) (next Seat, ok bool) {
	order := s.InOrder()
	if i := slices.Index(order, seat) + 1; i < len(order) {
		return order[i], true
	}
	return 0, false
}

// ActiveIsLast reports whether nobody follows the active player in this phase.
func (s *State) ActiveIsLast() bool { return s.Active == s.Order[s.Standing-1] }

// Top is the newest item of a stack that is not empty.
func (s *State) Top() *Declared { return &s.Stack[s.Depth-1] }

func (s *State) heroDeck(def *HeroDef) *Heroes {
	if def.Epic {
		return &s.EpicDeck
	}
	return &s.OrdinaryDeck
}

func (s *State) deck(kind Filter) *Deck {
	if kind == Spells {
		return &s.SpellDeck
	}
	return &s.RoomDeck
}
