package darkness

import "github.com/lair/lair/internal/engine"

// Event is something that happened, which everyone sees. log.go shows which fields each kind uses.
type Event struct {
	Kind       EventKind
	Hero, To   HeroID
	Enemy      Enemy
	Zone, From Zone
	Item       Item
	Quest      Quest
	Cause      Cause
	// What is the condition or token concerned, and Why the reason for a target.
	What Basic
	Why  Reason
	// Index is of an objective, a space, or a value of the kind's own enum.
	Index         int8
	Amount, Total int16
	Roll          Roll
}

// Cause is the card or rule behind something. At most one field is set.
type Cause struct {
	Skill      Skill
	Item       Item
	Enemy      Enemy
	Punishment Punishment
	DoorCard   DoorCard
	Rule       Rule
	Basic      Basic
}

// Basic is one of the base rules.
type Basic uint8

// The base rules that events cite.
const (
	NoBasic Basic = iota
	ByAttack
	ByReaction
	ByFire
	ByFrost
	ByPoison
	ByPlague
	ByFamine
	BySpikeTrap
	ByBearTrap
	ByFountain
	ByRecover
	ByForge
	ByChest
	ByLoot
	ByKill
	ByManaSymbol
	ByArrow
	ByDarkness
	ByBossTrack
	ByBossAction
	ByCarousel
	ByCollapse
	ByReward
	ByJob
	ByTown
	basicCount
)

// Names lists them as saves spell them.
func (Basic) Names() []string {
	return []string{
		"none", "attack", "reaction", "fire", "frost", "poison", "plague", "famine", "spike-trap", "bear-trap", "fountain",
		"recover", "forge", "chest", "loot", "kill", "mana-symbol", "arrow", "darkness", "boss-track", "boss-action",
		"carousel", "collapse", "reward", "job", "town",
	}
}

// Reason is what settled an Enemy's choice of target.
type Reason uint8

// The reasons, in the order that they are tried.
const (
	OnlyOne Reason = iota
	Nearest
	NotASpirit
	HighestLevel
	MostXP
	PartysChoice
	Taunted
)

// Names lists the reasons as saves spell them.
func (Reason) Names() []string {
	return []string{"only-one", "nearest", "not-a-spirit", "highest-level", "most-xp", "party", "taunted"}
}

// EventKind is what happened.
type EventKind uint8

// The kinds of event.
const (
	Changed EventKind = iota // the view changed in a way that needs no log line
	ClassChosen
	Learned
	Armed
	QuestBegan
	RoundBegan
	Revived
	TurnBegan
	TurnEnded
	EnemyPhaseBegan
	DarknessAdvanced
	BagGrew
	Stepped
	Placed
	DoorOpened
	DoorCardDrawn
	TrapSprung
	ActionLost
	AbilityUsed
	RuleApplied
	Progressed
	ObjectiveOpened
	WardBroken
	Attacked
	Targeted
	ArrowDrawn
	Rolled
	Rerolled
	CombatResolved
	HeroWounded
	Healed
	ManaChanged
	Afflicted
	KnockedOut
	Survived
	Vanished
	AmuletTurned
	StanceTaken
	Consecrated
	BlessingRaised
	TokensDrawn
	TokenSpent
	ElementRaised
	Summoned
	Spawned
	AlreadyInPlay
	Activated
	SpecialAction
	EnemyStepped
	EnemyFrozen
	EnemyWounded
	EnemyHealed
	EnemyAfflicted
	MinionsReturned
	Killed
	MobMarked
	PunishmentDrawn
	ChestOpened
	Found
	QuestTokenGained
	Equipped
	Unequipped
	Gave
	Discarded
	XPGained
	LeveledUp
	HallEntered
	CarouselTurned
	RingFell
	QuestWon
	QuestLost
	AchievementGained
	JobTaken
	JobPaid
	TownReached
	PlaceVisited
	Readied
	CampaignWon
	CampaignLost
	AbilityApplied
)

// Names lists the kinds as saves spell them.
func (EventKind) Names() []string {
	return []string{
		"changed", "class-chosen", "learned", "armed", "quest-began", "round-began", "revived", "turn-began", "turn-ended",
		"enemy-phase-began", "darkness-advanced", "bag-grew", "stepped", "placed", "door-opened", "door-card-drawn",
		"trap-sprung", "action-lost", "ability-used", "rule-applied", "progressed", "objective-opened", "ward-broken",
		"attacked", "targeted", "arrow-drawn", "rolled", "rerolled", "combat-resolved", "hero-wounded", "healed",
		"mana-changed", "afflicted", "knocked-out", "survived", "vanished", "amulet-turned", "stance-taken", "consecrated",
		"blessing-raised", "tokens-drawn", "token-spent", "element-raised", "summoned", "spawned", "already-in-play",
		"activated", "special-action", "enemy-stepped", "enemy-frozen", "enemy-wounded", "enemy-healed", "enemy-afflicted",
		"minions-returned", "killed", "mob-marked", "punishment-drawn", "chest-opened", "found", "quest-token-gained",
		"equipped", "unequipped", "gave", "discarded", "xp-gained", "leveled-up", "hall-entered", "carousel-turned",
		"ring-fell", "quest-won", "quest-lost", "achievement-gained", "job-taken", "job-paid", "town-reached",
		"place-visited", "readied", "campaign-won", "campaign-lost", "ability-applied",
	}
}

// Beat reports whether a page should pause after the event.
func (*Rules) Beat(e Event) bool {
	switch e.Kind {
	case QuestBegan, RoundBegan, Revived, TurnBegan, DarknessAdvanced, Stepped, Placed, DoorOpened, DoorCardDrawn,
		ObjectiveOpened, WardBroken, ArrowDrawn, Rolled, Rerolled, HeroWounded, Healed, KnockedOut, Summoned,
		Spawned, SpecialAction, EnemyStepped, EnemyFrozen, EnemyWounded, Killed, PunishmentDrawn,
		HallEntered, CarouselTurned, RingFell, QuestWon, QuestLost, Targeted, Found, LeveledUp, Progressed, AbilityApplied:
		return true
	case CombatResolved: // Wounds have their own beat, and a miss needs one too
		return e.Amount <= e.Total
	}
	return false
}

func (g *Game) tell(event Event) {
	g.listing.untold = false
	g.Emit(engine.Everyone, event)
}

func (g *Game) tellUntold() {
	if g.listing.untold {
		g.tell(Event{Kind: Changed})
	}
}
