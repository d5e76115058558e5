package bossmonster

import (
	"slices"

	"github.com/lair/lair/internal/names"
)

// Action is an effect's verb. effects.go carries them out, apart from the static
// ones, which the rules look for where they apply.
type Action uint8

// The actions: the static ones, and then those on cards, on dungeons and on heroes.
const (
	NoAction Action = iota
	ArmNeighbours
	ArmNext
	ArmAll
	DamagePerRoom
	ExtraDamage
	TurnBack
	RefuseAdvanced
	SpellForDraw

	DrawCards
	AllDraw
	DiscardChosen
	DiscardRandom
	OpponentsDiscard
	DiscardHands
	Recover
	StealRandom
	LookAndSteal
	Fetch
	FetchAndBuild

	BuildNow
	ExtraPlacement
	StopBuilding
	SwapRooms
	FreezeRoom
	BoostRoom
	BoostDungeon
	DoubleTreasure
	AddTreasure
	DestroyRoom
	ReturnToHand
	Collapse
	OpponentsDestroy
	BarEntrance
	CancelSpell

	Summon
	KillHero
	DamageHero
	Exhaust
	Strengthen
	Weaken
	SendToTown
	PushBack
	Restart
	Heal
	Revive
	Banish
)

// The most that an amount may be, after its measure has multiplied it.
const (
	mostCards  = 5
	mostPoints = 20
)

// actionSpec is an action's words, and the fields that it takes.
type actionSpec struct {
	term
	// aims is nil for an action that takes no target, and cards for one that takes no filter.
	aims  []Aim
	cards []Filter
	// most bounds the amount, and is 0 if it takes none.
	most int
}

var (
	opponents   = []Aim{AnOpponent}
	singleRooms = []Aim{ThisRoom, OwnRoom, OpponentsRoom, AnyRoom}
	intruders   = []Aim{HeroHere, OwnIntruder, OwnLivingIntruder, OpponentsIntruder, AnyIntruder}
	outsiders   = []Aim{TownHero, OrdinaryTownHero, WaitingHero}
	souls       = []Aim{OwnSoul, OpponentsSoul}

	decks = []Filter{Rooms, Spells}
	// byBack is what opponents can count in a hand, so that finding none shows them nothing.
	byBack      = []Filter{AnyCard, Rooms, Spells}
	roomFilters = []Filter{AnyCard, Rooms, Monsters, Traps, OrdinaryRooms, AdvancedRooms, AdvancedMonsters, AdvancedTraps, ClericRooms, FighterRooms, MageRooms, ThiefRooms}
	allFilters  = append(slices.Clone(roomFilters), Spells)
)

var actions = []actionSpec{
	NoAction:       {term: term{"nothing", "No action.", ""}},
	ArmNeighbours:  {term{"arm-neighbours", "Static: the matching room on each side deals more damage.", "the {room} on each side of this one deals {n} more damage"}, nil, roomFilters, mostPoints},
	ArmNext:        {term{"arm-next", "Static: a matching room straight after this one deals more damage.", "{a room} straight after this one deals {n} more damage"}, nil, roomFilters, mostPoints},
	ArmAll:         {term{"arm-all", "Static: each of the owner's other matching rooms deals more damage.", "your {other}{room}s deal {n} more damage"}, nil, roomFilters, mostPoints},
	DamagePerRoom:  {term{"damage-per-room", "Static: this room deals more damage for each matching room, itself included.", "deals {n} more damage for each of your {room}s"}, nil, roomFilters, mostPoints},
	ExtraDamage:    {term{"extra-damage", "Static: this room deals more damage, subject to needs and heroes.", "deals {n} more damage{per}{against}"}, nil, nil, mostPoints},
	TurnBack:       {term: term{"turn-back", "Static: each hero's first visit of a round sends it back a room.", "each hero's first visit of the round sends it back a room"}},
	RefuseAdvanced: {term: term{"refuse-advanced", "Static: no advanced room can cover this one.", "only ordinary rooms can cover this one"}},
	SpellForDraw:   {term: term{"spell-for-draw", "Static: the draw at the start of a round may be a spell.", "your draw at the start of a round may be a spell"}},

	DrawCards:        {term{"draw", "The owner draws rooms or spells.", "draw {cards}{per}"}, nil, decks, mostCards},
	AllDraw:          {term{"all-draw", "Everyone draws rooms or spells.", "have everyone draw {cards}{per}"}, nil, decks, mostCards},
	DiscardChosen:    {term{"discard", "The owner picks cards to discard.", "discard {cards}{per}"}, nil, allFilters, mostCards},
	DiscardRandom:    {term{"discard-random", "The opponent discards a card at random.", "make {target} discard {a card} at random"}, opponents, byBack, 0},
	OpponentsDiscard: {term{"opponents-discard", "Each opponent picks cards to discard.", "make each opponent discard {cards}{per}"}, nil, byBack, mostCards},
	DiscardHands:     {term: term{"discard-hands", "Everyone discards their hand.", "have everyone discard their hand"}},
	Recover:          {term: term{"recover", "The owner takes the discarded card.", "recover {target}"}, aims: []Aim{ADiscardedCard}},
	StealRandom:      {term: term{"steal-random", "The owner steals a random room or a random spell.", "steal a random room or spell from {target}"}, aims: opponents},
	LookAndSteal:     {term: term{"look-and-steal", "The owner sees the opponent's hand and steals a card.", "see the hand of {target} and steal a card"}, aims: opponents},
	Fetch:            {term: term{"fetch", "The owner takes the card that they found.", "fetch {target}"}, aims: []Aim{DeckOrDiscarded}},
	FetchAndBuild:    {term: term{"fetch-and-build", "The same, and they may build it at once.", "fetch {target}, to build at once or keep"}, aims: []Aim{DeckOrDiscarded}},

	BuildNow:         {term: term{"build-now", "The owner may build a room at once, face up.", "build one more room at once, if you wish"}},
	ExtraPlacement:   {term{"extra-placement", "The owner may place more rooms in this Build phase.", "place {n} more {room|rooms} this round{per}"}, nil, nil, MaxSlots},
	StopBuilding:     {term: term{"stop-building", "Face-down rooms go back, and nobody builds this round.", "send face-down rooms back and stop all building this round"}},
	SwapRooms:        {term: term{"swap", "The two rooms trade places.", "swap {target}"}, aims: []Aim{RoomPair}},
	FreezeRoom:       {term: term{"freeze", "The room stops working for the round.", "switch off {target} for the round"}, aims: singleRooms},
	BoostRoom:        {term{"boost-room", "The room deals more damage this round.", "give {target} +{n} damage{per} this round"}, singleRooms, nil, mostPoints},
	BoostDungeon:     {term{"boost-dungeon", "Each of the owner's rooms deals more damage this round.", "give all your rooms +{n} damage{per} this round"}, nil, nil, mostPoints},
	DoubleTreasure:   {term: term{"double-treasure", "The owner's rooms' treasure counts twice this round.", "count your rooms' treasure twice this round"}},
	AddTreasure:      {term{"add-treasure", "The owner has more of one treasure this round.", "gain {n} {treasure} treasure{per} this round"}, nil, nil, mostPoints},
	DestroyRoom:      {term: term{"destroy", "The room is destroyed.", "destroy {target}"}, aims: singleRooms},
	ReturnToHand:     {term: term{"return-to-hand", "The room goes back to its owner's hand.", "return {target} to its owner's hand"}, aims: singleRooms},
	Collapse:         {term: term{"collapse", "The room is destroyed, and a hero in it dies.", "destroy {target}, killing any hero in it"}, aims: singleRooms},
	OpponentsDestroy: {term: term{"opponents-destroy", "Each opponent picks one of their rooms to destroy.", "make each opponent destroy one of their rooms"}},
	BarEntrance:      {term: term{"bar-entrance", "No more heroes enter the opponent's dungeon this round.", "keep heroes from visiting {target} this round"}, aims: opponents},
	CancelSpell:      {term: term{"cancel", "The spell does nothing.", "cancel {target}"}, aims: []Aim{OpponentsSpell}},

	Summon:     {term: term{"summon", "The hero comes to the owner's entrance.", "bring {target} to your entrance"}, aims: append(slices.Clone(outsiders), TownOrDeckHero)},
	KillHero:   {term: term{"kill", "The hero dies: an intruder for its dungeon, any other for the owner.", "kill {target}"}, aims: slices.Concat(intruders, outsiders)},
	DamageHero: {term{"damage", "The hero takes damage.", "deal {n} damage{per} to {target}"}, intruders, nil, mostPoints},
	Exhaust:    {term{"exhaust", "The hero takes damage for each room of the dungeon that it is in.", "deal {target} {n} damage for each room there"}, intruders, nil, mostPoints},
	Strengthen: {term{"strengthen", "The hero has more health this round.", "give {target} +{n} health{per} this round"}, slices.Concat(intruders, outsiders, souls, []Aim{TownOrDeckHero}), nil, mostPoints},
	Weaken:     {term{"weaken", "The hero has less health this round, but at least 1.", "give {target} −{n} health{per} this round, down to 1"}, slices.Concat(outsiders, souls, []Aim{TownOrDeckHero}), nil, mostPoints},
	SendToTown: {term: term{"send-to-town", "The hero goes back to town.", "send {target} back to town"}, aims: append(slices.Clone(intruders), WaitingHero)},
	PushBack:   {term: term{"push-back", "The hero walks on from the room before the one that it is in.", "push {target} back a room"}, aims: intruders},
	Restart:    {term: term{"restart", "The hero starts again from the first room, still hurt.", "send {target} back to the first room"}, aims: intruders},
	Heal:       {term: term{"heal", "The wound becomes a soul.", "turn {target} into a soul"}, aims: []Aim{OwnWound}},
	Revive:     {term: term{"revive", "The soul returns to its dungeon's entrance, alive.", "raise {target} at that entrance"}, aims: souls},
	Banish:     {term: term{"banish", "The soul leaves the game.", "banish {target}"}, aims: souls},
}

// Names lists the actions as content spells them.
func (Action) Names() []string { return names.Of(actions, func(a actionSpec) string { return a.name }) }

// Docs explains each action.
func (Action) Docs() []string { return names.Of(actions, func(a actionSpec) string { return a.doc }) }

func (a Action) String() string { return actions[a].name }

func (a Action) static() bool  { return a >= ArmNeighbours && a <= SpellForDraw }
func (a Action) onCards() bool { return a >= DrawCards && a <= FetchAndBuild }

// leaves reports whether a target is sure to be as fit after the action as before.
func (a Action) leaves(aim Aim) bool {
	switch a {
	case BoostRoom, BoostDungeon, DoubleTreasure, AddTreasure, ExtraPlacement, DamageHero, Exhaust, Strengthen, Weaken, PushBack, Restart:
		return true
	case DrawCards, AllDraw: // which may shuffle the discards
		return aim != ADiscardedCard && aim != DeckOrDiscarded
	case DiscardChosen, OpponentsDiscard, DiscardHands:
		return true
	}
	return aim == AnOpponent
}
