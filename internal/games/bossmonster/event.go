package bossmonster

// Event is something that happened. log.go shows which fields each kind uses.
type Event struct {
	Kind        EventKind
	Seat, Other Seat
	Card        Card
	// Spell tells an Unknown spell from an Unknown room.
	Spell bool
	// Cause is the card behind it, or none for a rule.
	Cause         Card
	Hero          Hero
	Target        Target
	Stage         Stage
	Treasure      Treasure
	Amount, Total int16
}

// EventKind is what happened.
type EventKind uint8

// The kinds of event.
const (
	StageBegan EventKind = iota
	Moved                // the view changed in a way that needs no log line
	BossChosen
	BossShown
	HandDealt
	Mulliganed
	SetAside
	DiscardSeeded
	RoundBegan
	HeroArrived
	Drew
	NothingToDraw
	Reshuffled
	Discarded
	Recovered
	Fetched
	LookedAtHand
	Stole
	NothingToTake
	Placed
	BuiltNothing
	Unplaced
	BuildingStopped
	ExtraPlacementGained
	Built
	LeveledUp
	Swapped
	Froze
	Thawed
	RoomBoosted
	DungeonBoosted
	TreasureDoubled
	Destroyed
	SpellCast
	RoomUsed
	Cancelled
	Fizzled
	Lured
	Stayed
	Summoned
	EntranceBarred
	KeptOut
	SteppedIn
	TurnedBack
	Armed
	Hit
	Hurt
	Strengthened
	Fled
	Restarted
	Died
	Wounded
	Healed
	Revived
	Banished
	Eliminated
	WonBySouls
	WonBySurviving
	WonOnScore
	WonOnXP
	TreasureAdded
	Returned
	Weakened
)

// Names lists the kinds as saves spell them.
func (EventKind) Names() []string {
	return []string{
		"stage-began", "moved", "boss-chosen", "boss-shown", "hand-dealt", "mulliganed", "set-aside", "discard-seeded",
		"round-began", "hero-arrived", "drew", "nothing-to-draw", "reshuffled", "discarded", "recovered", "fetched",
		"looked-at-hand", "stole", "nothing-to-take", "placed", "built-nothing", "unplaced", "building-stopped",
		"extra-placement", "built", "leveled-up", "swapped", "froze", "thawed", "room-boosted", "dungeon-boosted",
		"treasure-doubled", "destroyed", "spell-cast", "room-used", "cancelled", "fizzled", "lured", "stayed",
		"summoned", "entrance-barred", "kept-out", "stepped-in", "turned-back", "armed", "hit", "hurt", "strengthened",
		"fled", "restarted", "died", "wounded", "healed", "revived", "banished", "eliminated",
		"won-by-souls", "won-by-surviving", "won-on-score", "won-on-xp", "treasure-added", "returned", "weakened",
	}
}

// Beat reports whether a page should pause after the event.
func (*Rules) Beat(e Event) bool {
	switch e.Kind {
	case StageBegan, Moved, BossChosen, BossShown, HandDealt, SetAside, DiscardSeeded, RoundBegan,
		NothingToDraw, Reshuffled, Thawed, SteppedIn, Armed:
		return false
	case Drew, Discarded:
		return false // these come in runs, and the next beat shows them
	}
	return true
}
