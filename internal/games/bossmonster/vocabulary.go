package bossmonster

// Ability is what a card does, as its YAML declares it.
type Ability struct {
	When When `yaml:"when"`
	// Once limits it to once a turn, for each physical card.
	Once bool `yaml:"once"`
	// FirstPrintUnlimited lifts Once under the first_print_crushinator variant.
	FirstPrintUnlimited bool `yaml:"first-print-unlimited"`
	May                 bool `yaml:"may"`
	// Times repeats a triggered ability, with a new target each time.
	Times  int    `yaml:"times"`
	Needs  []Need `yaml:"needs"`
	Cost   Cost   `yaml:"cost"`
	Target Aim    `yaml:"target"`
	// Cards narrows the target, or the room whose building is the trigger.
	Cards Filter `yaml:"cards"`
	// Lead is how many souls ahead a targeted opponent must be.
	Lead int      `yaml:"lead"`
	Do   []Effect `yaml:"do"`
}

// Does reports whether one of the ability's effects is action.
func (a *Ability) Does(action Action) bool {
	for i := range a.Do {
		if a.Do[i].Action == action {
			return true
		}
	}
	return false
}

// Cost is what using a room takes.
type Cost struct {
	Pay    Payment `yaml:"pay"`
	Cards  Filter  `yaml:"cards"`
	Amount int     `yaml:"amount"`
}

// Effect is one thing that an ability does.
type Effect struct {
	Action Action `yaml:"action"`
	Cards  Filter `yaml:"cards"`
	Amount int    `yaml:"amount"`
}

// When is what sets an ability off.
type When uint8

// The triggers.
const (
	Never When = iota
	Static
	WhenCast
	WhenUsed
	WhenBuilt
	OnDeath
	OnLevelUp
	OnOtherBuilt
	OnOtherDestroyed
	OnSpellResolved
)

// Names lists the triggers as content spells them.
func (When) Names() []string {
	return []string{"never", "static", "cast", "use", "built", "death", "level-up", "other-built", "other-destroyed", "spell-resolved"}
}

// Need is a condition, tested on declaring and again on resolving.
type Need uint8

// The conditions.
const (
	FewerRooms Need = iota
	YetToBuild
)

// Names lists the conditions as content spells them.
func (Need) Names() []string { return []string{"fewer-rooms", "yet-to-build"} }

// Payment is a kind of cost.
type Payment uint8

// The payments.
const (
	Free Payment = iota
	Sacrifice
	DestroyOther
	DiscardCards
)

// Names lists the payments as content spells them.
func (Payment) Names() []string { return []string{"nothing", "sacrifice", "destroy-other", "discard"} }

// Filter picks out some of the rooms and spells.
type Filter uint8

// The filters.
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
	filterCount
)

// Names lists the filters as content spells them.
func (Filter) Names() []string {
	return []string{"any", "room", "spell", "monster", "trap", "ordinary", "advanced", "advanced-monster", "advanced-trap"}
}

// Aim is what an ability may target.
type Aim uint8

// The aims. An intruder is a hero inside a dungeon.
const (
	NoTarget Aim = iota
	AnOpponent
	OpponentsSpell
	ADiscardedCard
	DeckOrDiscarded
	OwnRoom
	AnyRoom
	RoomPair
	TownHero
	OrdinaryTownHero
	TownOrDeckHero
	OwnSoul
	OwnWound
	OpponentsSoul
	HeroHere
	OwnIntruder
	OwnLivingIntruder
	OpponentsIntruder
	AnyIntruder
)

// Names lists the aims as content spells them.
func (Aim) Names() []string {
	return []string{
		"nothing", "opponent", "opponents-spell", "discarded", "deck-or-discarded", "own-room", "any-room", "room-pair",
		"town-hero", "ordinary-town-hero", "town-or-deck-hero", "own-soul", "own-wound", "opponents-soul",
		"hero-here", "own-intruder", "own-living-intruder", "opponents-intruder", "any-intruder",
	}
}

// Action is an effect's verb. effects.go carries them out, apart from the static
// ones, which the rules look for where they apply.
type Action uint8

// The actions.
const (
	NoAction Action = iota
	ArmNeighbours
	ArmNext
	DamagePerRoom
	TurnBack
	RefuseAdvanced
	SpellForDraw

	DrawCards
	AllDraw
	DiscardChosen
	DiscardRandom
	DiscardHands
	Recover
	StealRandom
	LookAndSteal
	FetchAndBuild
	BuildNow
	ExtraPlacement
	StopBuilding
	SwapRooms
	FreezeRoom
	BoostRoom
	BoostDungeon
	DoubleTreasure
	Collapse
	OpponentsDestroy
	BarEntrance
	CancelSpell
	Summon
	KillHero
	DamageHero
	Exhaust
	Strengthen
	SendToTown
	Restart
	Heal
	Revive
	Banish
)

// Names lists the actions as content spells them.
func (Action) Names() []string {
	return []string{
		"nothing", "arm-neighbours", "arm-next", "damage-per-room", "turn-back", "refuse-advanced", "spell-for-draw",
		"draw", "all-draw", "discard", "discard-random", "discard-hands", "recover", "steal-random", "look-and-steal",
		"fetch-and-build", "build-now", "extra-placement", "stop-building", "swap", "freeze", "boost-room",
		"boost-dungeon", "double-treasure", "collapse", "opponents-destroy", "bar-entrance", "cancel", "summon", "kill",
		"damage", "exhaust", "strengthen", "send-to-town", "restart", "heal", "revive", "banish",
	}
}

func (a Action) static() bool { return a >= ArmNeighbours && a <= SpellForDraw }

// leavesTargets reports whether every card and hero is sure to stay a fit target after the action.
func (a Action) leavesTargets() bool {
	switch a {
	case BoostRoom, BoostDungeon, DoubleTreasure, ExtraPlacement, DamageHero, Exhaust, Strengthen, Restart:
		return true
	}
	return false
}

// aims lists the targets that an action can work on, or nil if it takes none.
func (a Action) aims() []Aim {
	intruders := []Aim{HeroHere, OwnIntruder, OwnLivingIntruder, OpponentsIntruder, AnyIntruder}
	switch a {
	case DiscardRandom, StealRandom, LookAndSteal, BarEntrance:
		return []Aim{AnOpponent}
	case Recover:
		return []Aim{ADiscardedCard}
	case FetchAndBuild:
		return []Aim{DeckOrDiscarded}
	case SwapRooms:
		return []Aim{RoomPair}
	case FreezeRoom, BoostRoom, Collapse:
		return []Aim{OwnRoom, AnyRoom}
	case CancelSpell:
		return []Aim{OpponentsSpell}
	case Summon:
		return []Aim{TownHero, OrdinaryTownHero, TownOrDeckHero}
	case KillHero:
		return append(intruders, TownHero, OrdinaryTownHero)
	case DamageHero, Exhaust, SendToTown, Restart:
		return intruders
	case Strengthen:
		return append(intruders, TownHero, OrdinaryTownHero, OpponentsSoul)
	case Heal:
		return []Aim{OwnWound}
	case Revive, Banish:
		return []Aim{OwnSoul, OpponentsSoul}
	}
	return nil
}
