package heroesout

import "github.com/lair/lair/internal/engine"

// EventKind is what happened.
type EventKind uint8

// The kinds of event. Noted only says that a view has changed.
const (
	Noted EventKind = iota
	ScenarioBegan
	ClanChosen
	SatOut
	GiftGiven
	TurnBegan
	HeroesBegan
	WaveBegan
	RuleEnacted
	RuleApplied
	CardPlayed
	CardDrawn
	CardDiscarded
	CardDestroyed
	CardGained
	CardBuried
	CardFound
	NothingFound
	AbilityUsed
	AbilityBorrowed
	AllyFreed
	Refused
	Placed
	Moved
	Thrown
	Forced
	Removed
	LayDown
	StoodUp
	Attacked
	Wounded
	Defeated
	Healed
	Defended
	Unhurt
	TokenPlaced
	TokenTaken
	PortalOpened
	PortalClosed
	RoomBuilt
	RoomChanged
	FlagRevealed
	GuildRevealed
	GuildJailed
	GuildBurned
	GuildSeen
	GuildBuried
	GuildShown
	Summoned
	ShowedOff
	NoneLeft
	Inspired
	Activated
	Jailed
	Caught
	Waited
	Idled
	Plundered
	Opened
	Charged
	BossEntered
	BossCardDrawn
	BossDamaged
	Promoted
	Upgraded
	Eliminated
	Unlocked
	ScenarioEnded
	Triggered
	Counted
	Exhausted
	RoomOpened
	RoomClosed
	BossHealed
)

// Names lists the kinds of event.
func (EventKind) Names() []string {
	return []string{
		"noted", "scenario-began", "clan-chosen", "sat-out", "gift-given", "turn-began", "heroes-began", "wave-began",
		"rule-enacted", "rule-applied", "card-played", "card-drawn", "card-discarded", "card-destroyed", "card-gained",
		"card-buried", "card-found", "nothing-found", "ability-used", "ability-borrowed", "ally-freed", "refused",
		"placed", "moved", "thrown", "forced", "removed", "lay-down", "stood-up", "attacked", "wounded", "defeated",
		"healed", "defended", "unhurt", "token-placed", "token-taken", "portal-opened", "portal-closed", "room-built",
		"room-changed", "flag-revealed", "guild-revealed", "guild-jailed", "guild-burned", "guild-seen", "guild-buried",
		"guild-shown", "summoned", "showed-off", "none-left", "inspired", "activated", "jailed", "caught", "waited",
		"idled", "plundered", "opened", "charged", "boss-entered", "boss-card-drawn", "boss-damaged", "promoted",
		"upgraded", "eliminated", "unlocked", "scenario-ended",
		"triggered", "counted", "exhausted", "room-opened", "room-closed", "boss-healed",
	}
}

// Event is something that happened. Figures in it are as it left them.
type Event struct {
	Kind EventKind
	Seat Seat
	// Figure acts or is acted on, and Target is attacked or carried.
	Figure, Target Figure
	Room, From     Room
	Card           Card
	Guild          GuildCard
	BossCard       BossCard
	Boss           Boss
	Clan           Clan
	Class          Kind
	Token          Token
	Type           RoomType
	Harm           Harm
	Feat           Feat
	Treasure       Treasure
	Upgrade        Upgrade
	Rule           Rule
	Counter        Counter
	Unlock         Unlock
	Scenario       Scenario
	Ending         Ending
	// Number is an amount, and Needed what it is measured against.
	Number, Needed int8
}

// Beat is true of the events that a page pauses after.
func (*Rules) Beat(e Event) bool {
	switch e.Kind {
	case TurnBegan, WaveBegan, RuleApplied, CardPlayed, CardGained, Placed, Moved, Thrown, Forced, Attacked, Wounded, Defeated,
		Defended, Unhurt, Healed, TokenPlaced, PortalOpened, RoomBuilt, GuildRevealed, GuildJailed, GuildBurned, GuildSeen, Summoned,
		ShowedOff, NoneLeft, Inspired, Jailed, Caught, Waited, Plundered, Opened, Charged, BossEntered, BossCardDrawn,
		BossDamaged, Promoted, Upgraded, Unlocked, ScenarioEnded, Triggered, Exhausted, RoomOpened, RoomClosed, BossHealed:
		return true
	}
	return false
}

// Tell tells everyone of an event.
func (g *Game) Tell(event Event) { g.Emit(engine.Everyone, event) }

// confide tells of a card that enters a hand, hiding it from those who may not see that hand.
func (g *Game) confide(event Event) {
	blind := g.blindTo(event.Seat)
	if g.Emit(blind.Others(), event); blind != 0 {
		event.Card = Unknown
		g.Emit(blind, event)
	}
}
