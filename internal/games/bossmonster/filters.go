package bossmonster

// Filter picks out some of the rooms and spells.
type Filter uint8

// The filters. The last four are in the order of the treasures.
const (
	AnyCard Filter = iota
	Rooms
	Spells
	Monsters
	Traps
	OrdinaryRooms
	AdvancedRooms
	AdvancedMonsters
	AdvancedTraps
	ClericRooms
	FighterRooms
	MageRooms
	ThiefRooms
	filterCount
)

var filters = []term{
	AnyCard:          {"any", "Any room or spell.", "card"},
	Rooms:            {"room", "Any room.", "room"},
	Spells:           {"spell", "Any spell.", "spell"},
	Monsters:         {"monster", "Monster rooms.", "monster room"},
	Traps:            {"trap", "Trap rooms.", "trap room"},
	OrdinaryRooms:    {"ordinary", "Rooms that are not advanced.", "ordinary room"},
	AdvancedRooms:    {"advanced", "Advanced rooms.", "advanced room"},
	AdvancedMonsters: {"advanced-monster", "Advanced monster rooms.", "advanced monster room"},
	AdvancedTraps:    {"advanced-trap", "Advanced trap rooms.", "advanced trap room"},
	ClericRooms:      {"cleric", "Rooms with Cleric treasure.", "Cleric room"},
	FighterRooms:     {"fighter", "Rooms with Fighter treasure.", "Fighter room"},
	MageRooms:        {"mage", "Rooms with Mage treasure.", "Mage room"},
	ThiefRooms:       {"thief", "Rooms with Thief treasure.", "Thief room"},
}

// Names lists the filters as content spells them.
func (Filter) Names() []string { return termNames(filters) }

// Docs explains each filter.
func (Filter) Docs() []string { return termDocs(filters) }

// Noun is what messages call one.
func (Filter) Noun() string { return "kind of card" }

func (f Filter) String() string { return filters[f].name }

func (f Filter) plural() string { return filters[f].phrase + "s" }

func (f Filter) passes(def *CardDef) bool {
	if f >= ClericRooms {
		return def.IsRoom() && def.shows(Treasure(f-ClericRooms))
	}
	return [...]bool{
		AnyCard:          def.Kind != Boss,
		Rooms:            def.IsRoom(),
		Spells:           def.Kind == Spell,
		Monsters:         def.Kind == Monster,
		Traps:            def.Kind == Trap,
		OrdinaryRooms:    def.IsRoom() && !def.Advanced,
		AdvancedRooms:    def.Advanced,
		AdvancedMonsters: def.Advanced && def.Kind == Monster,
		AdvancedTraps:    def.Advanced && def.Kind == Trap,
	}[f]
}

// HeroFilter picks out some of the heroes.
type HeroFilter uint8

// The filters. The last four are in the order of the treasures.
const (
	AnyHero HeroFilter = iota
	OrdinaryHeroes
	EpicHeroes
	Clerics
	Fighters
	Mages
	Thieves
)

var heroFilters = []term{
	AnyHero:        {"any", "Any hero.", "hero"},
	OrdinaryHeroes: {"ordinary", "Heroes that are not epic.", "ordinary hero"},
	EpicHeroes:     {"epic", "Epic heroes.", "epic hero"},
	Clerics:        {"cleric", "Heroes that seek Cleric treasure.", "Cleric"},
	Fighters:       {"fighter", "Heroes that seek Fighter treasure.", "Fighter"},
	Mages:          {"mage", "Heroes that seek Mage treasure.", "Mage"},
	Thieves:        {"thief", "Heroes that seek Thief treasure.", "Thief"},
}

// Names lists the filters as content spells them.
func (HeroFilter) Names() []string { return termNames(heroFilters) }

// Docs explains each filter.
func (HeroFilter) Docs() []string { return termDocs(heroFilters) }

// Noun is what messages call one.
func (HeroFilter) Noun() string { return "kind of hero" }

// Passes reports whether the filter picks a hero out.
func (f HeroFilter) Passes(def *HeroDef) bool {
	if f >= Clerics {
		return def.Seeks == Treasure(f-Clerics)
	}
	return f == AnyHero || def.Epic == (f == EpicHeroes)
}

// Aim is what an ability may target.
type Aim uint8

// The aims: cards, then rooms, then heroes. An intruder is a hero inside a dungeon.
const (
	NoTarget Aim = iota
	AnOpponent
	OpponentsSpell
	ADiscardedCard
	DeckOrDiscarded
	ThisRoom
	OwnRoom
	OpponentsRoom
	AnyRoom
	RoomPair
	TownHero
	OrdinaryTownHero
	TownOrDeckHero
	WaitingHero
	OwnSoul
	OwnWound
	OpponentsSoul
	HeroHere
	OwnIntruder
	OwnLivingIntruder
	OpponentsIntruder
	AnyIntruder
)

var aims = []term{
	NoTarget:          {"nothing", "No target.", ""},
	AnOpponent:        {"opponent", "An opponent.", "an opponent"},
	OpponentsSpell:    {"opponents-spell", "The spell that an opponent has just cast.", "a spell that an opponent has just cast"},
	ADiscardedCard:    {"discarded", "A card in the discards.", "{a card} in the discards"},
	DeckOrDiscarded:   {"deck-or-discarded", "A card in the room deck or the discards. For triggered abilities.", "{a card} in the room deck or the discards"},
	ThisRoom:          {"this-room", "The room that has the ability.", "this room"},
	OwnRoom:           {"own-room", "One of the owner's working rooms.", "one of your {room}s"},
	OpponentsRoom:     {"opponents-room", "A working room of an opponent's.", "an opponent's {room}"},
	AnyRoom:           {"any-room", "A working room in any dungeon.", "any {room}"},
	RoomPair:          {"room-pair", "Two working rooms of one dungeon. For triggered abilities.", "two rooms of one dungeon"},
	TownHero:          {"town-hero", "A hero in town.", "{hero} in town"},
	OrdinaryTownHero:  {"ordinary-town-hero", "A hero in town that is not epic.", "{hero} in town that is not epic"},
	TownOrDeckHero:    {"town-or-deck-hero", "A hero in town or in either hero deck.", "{hero} in town or in the hero decks"},
	WaitingHero:       {"waiting-hero", "A hero at any entrance.", "{hero} at any entrance"},
	OwnSoul:           {"own-soul", "A hero among the owner's souls.", "{hero} among your souls"},
	OwnWound:          {"own-wound", "A hero among the owner's wounds.", "{hero} among your wounds"},
	OpponentsSoul:     {"opponents-soul", "A hero among an opponent's souls.", "{hero} among an opponent's souls"},
	HeroHere:          {"hero-here", "The hero standing in this room. For use and enter.", "{hero} standing in this room"},
	OwnIntruder:       {"own-intruder", "The hero inside the owner's dungeon.", "{hero} inside your dungeon"},
	OwnLivingIntruder: {"own-living-intruder", "The same, while it has health left.", "{hero} inside your dungeon that has health left"},
	OpponentsIntruder: {"opponents-intruder", "The hero inside an opponent's dungeon.", "{hero} inside an opponent's dungeon"},
	AnyIntruder:       {"any-intruder", "The hero inside any dungeon.", "{hero} inside a dungeon"},
}

// Names lists the aims as content spells them.
func (Aim) Names() []string { return termNames(aims) }

// Docs explains each aim.
func (Aim) Docs() []string { return termDocs(aims) }

// Noun is what messages call one.
func (Aim) Noun() string { return "target" }

func (a Aim) String() string { return aims[a].name }

// narrowedByCards reports whether an ability's Cards are about its target.
func (a Aim) narrowedByCards() bool {
	return a == ADiscardedCard || a == DeckOrDiscarded || a >= OwnRoom && a <= AnyRoom
}

func (a Aim) isHero() bool     { return a >= TownHero }
func (a Aim) isIntruder() bool { return a >= HeroHere }
