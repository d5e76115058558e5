package bossmonster

import (
	"slices"

	"github.com/lair/lair/internal/names"
)

// Ability is what a card does, as its YAML declares it.
type Ability struct {
	When                When       `yaml:"when" doc:"What sets the ability off."`
	Once                bool       `yaml:"once" doc:"Once a round, for each copy of a room or boss."`
	FirstPrintUnlimited bool       `yaml:"first-print-unlimited" doc:"The first_print_crushinator variant lifts once."`
	May                 bool       `yaml:"may" doc:"The owner may decline a triggered ability."`
	Times               int        `yaml:"times" doc:"Repeats a triggered ability, with a new target each time. Up to 5."`
	Needs               []Need     `yaml:"needs" doc:"Conditions that must all hold, on playing and again on resolving."`
	Cost                Cost       `yaml:"cost" doc:"What using a room takes."`
	Target              Aim        `yaml:"target" doc:"What the owner picks. All the effects share it."`
	Cards               Filter     `yaml:"cards" doc:"Narrows a target that is a card or room; failing that, the room that sets the ability off."`
	Heroes              HeroFilter `yaml:"heroes" doc:"Narrows a target that is a hero; failing that, the hero that sets the ability off or takes extra-damage."`
	Lead                int        `yaml:"lead" doc:"How many souls ahead a targeted opponent must be."`
	Do                  []Effect   `yaml:"do" doc:"The effects, in order. Up to 6."`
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

func (a *Ability) doesAny(actions ...Action) bool { return slices.ContainsFunc(actions, a.Does) }

// asks reports whether carrying the ability out can put a question to anyone.
func (a *Ability) asks() bool {
	return a.doesAny(DiscardChosen, OpponentsDiscard, StealRandom, LookAndSteal, FetchAndBuild, BuildNow, OpponentsDestroy)
}

// Cost is what using a room takes.
type Cost struct {
	Pay    Payment `yaml:"pay" doc:"The kind of price."`
	Cards  Filter  `yaml:"cards" doc:"Which cards a discard takes."`
	Amount int     `yaml:"amount" doc:"How many cards a discard takes."`
}

// Effect is one thing that an ability does.
type Effect struct {
	Action   Action   `yaml:"action" doc:"What is done."`
	Cards    Filter   `yaml:"cards" doc:"The cards that the action draws, discards, arms or counts."`
	Amount   int      `yaml:"amount" doc:"How many cards, or how much damage, health or treasure."`
	Per      Measure  `yaml:"per" doc:"Multiplies the amount by something that the owner has."`
	Treasure Treasure `yaml:"treasure" doc:"What add-treasure adds: cleric, if it is left out."`
}

// term is a word of the vocabulary, with its meaning and the way that a card's text says it.
type term struct{ name, doc, phrase string }

func termNames(terms []term) []string { return names.Of(terms, func(t term) string { return t.name }) }
func termDocs(terms []term) []string  { return names.Of(terms, func(t term) string { return t.doc }) }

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
	WhenDestroyed
	OnEntry
	OnAnyDeath
	OnWound
	OnRoundStart
)

var whens = []term{
	Never:            {"never", "No ability.", ""},
	Static:           {"static", "Always, while the room works.", ""},
	WhenCast:         {"cast", "The spell is cast.", ""},
	WhenUsed:         {"use", "The owner uses the room, in any window.", ""},
	WhenBuilt:        {"built", "This room is built.", "On building"},
	OnDeath:          {"death", "A hero dies of damage in this room.", "{hero} dies here"},
	OnLevelUp:        {"level-up", "This boss first has five rooms.", ""},
	OnOtherBuilt:     {"other-built", "The owner builds another room.", "You build {another}"},
	OnOtherDestroyed: {"other-destroyed", "Another of the owner's rooms is destroyed.", "You lose {another}"},
	OnSpellResolved:  {"spell-resolved", "One of the owner's spells resolves.", "One of your spells resolves"},
	WhenDestroyed:    {"destroyed", "This room is destroyed or sacrificed.", "This room is destroyed"},
	OnEntry:          {"enter", "A hero has stepped into this room and taken its damage.", "{hero} enters"},
	OnAnyDeath:       {"any-death", "A hero dies of damage in any of the owner's rooms.", "{hero} dies in your dungeon"},
	OnWound:          {"wound", "A hero wounds the owner.", "{hero} wounds you"},
	OnRoundStart:     {"round-start", "A round has begun, and everyone has drawn.", "Each round"},
}

// Names lists the triggers as content spells them.
func (When) Names() []string { return termNames(whens) }

// Docs explains each trigger.
func (When) Docs() []string { return termDocs(whens) }

// Noun is what messages call one.
func (When) Noun() string { return "trigger" }

func (w When) String() string { return whens[w].name }

// declared is true of what a player chooses to play, and triggered of what fires by itself.
func (w When) declared() bool  { return w == WhenCast || w == WhenUsed }
func (w When) triggered() bool { return w > WhenUsed }

func (w When) aboutRoom() bool { return w == OnOtherBuilt || w == OnOtherDestroyed }
func (w When) aboutHero() bool {
	return w == OnDeath || w == OnEntry || w == OnAnyDeath || w == OnWound
}

// Need is a condition, tested on declaring and again on resolving.
type Need uint8

// The conditions. Those from HasWound on concern only the owner.
const (
	FewerRooms Need = iota
	YetToBuild
	FewerSouls
	HasWound
	HasLeveledUp
	NoSpells
	FirstRoom
	LastRoom
)

var needs = []term{
	FewerRooms:   {"fewer-rooms", "An opponent has more rooms than the owner.", "an opponent has more rooms than you"},
	YetToBuild:   {"yet-to-build", "The owner's turn to build is not over.", "your turn to build is not over"},
	FewerSouls:   {"fewer-souls", "An opponent has more souls than the owner.", "an opponent has more souls than you"},
	HasWound:     {"wounded", "The owner has a wound.", "you have a wound"},
	HasLeveledUp: {"leveled-up", "The owner's boss has leveled up.", "your boss has leveled up"},
	NoSpells:     {"no-spells", "The owner holds no spell.", "you hold no spell"},
	FirstRoom:    {"first-room", "This room is the first that heroes enter.", "this is your first room"},
	LastRoom:     {"last-room", "This room is the last before the boss.", "this is your last room"},
}

// Names lists the conditions as content spells them.
func (Need) Names() []string { return termNames(needs) }

// Docs explains each condition.
func (Need) Docs() []string { return termDocs(needs) }

// Noun is what messages call one.
func (Need) Noun() string { return "condition" }

func (n Need) String() string { return needs[n].name }

// Payment is a kind of cost.
type Payment uint8

// The payments.
const (
	Free Payment = iota
	Sacrifice
	DestroyOther
	DiscardCards
)

var payments = []term{
	Free:         {"nothing", "It is free, and so needs once.", ""},
	Sacrifice:    {"sacrifice", "Destroy this room.", "Sacrifice this room"},
	DestroyOther: {"destroy-other", "Destroy another of the owner's rooms.", "Destroy another of your rooms"},
	DiscardCards: {"discard", "Discard an amount of cards from the hand.", "Pay {cards} from your hand"},
}

// Names lists the payments as content spells them.
func (Payment) Names() []string { return termNames(payments) }

// Docs explains each payment.
func (Payment) Docs() []string { return termDocs(payments) }

// Noun is what messages call one.
func (Payment) Noun() string { return "payment" }

// Measure is something that a player has, by which an amount is multiplied.
type Measure uint8

// The measures.
const (
	Flat Measure = iota
	PerWound
	PerSoul
	PerSpellHeld
	PerRoomHeld
	PerMonster
	PerTrap
)

var measures = []term{
	Flat:         {"nothing", "The amount stands as it is.", ""},
	PerWound:     {"wound", "The owner's wounds.", " for each of your wounds"},
	PerSoul:      {"soul", "The owner's souls.", " for each of your souls"},
	PerSpellHeld: {"spell-held", "The spells in the owner's hand.", " for each spell you hold"},
	PerRoomHeld:  {"room-held", "The rooms in the owner's hand.", " for each room you hold"},
	PerMonster:   {"monster", "The owner's working monster rooms.", " for each of your monsters"},
	PerTrap:      {"trap", "The owner's working trap rooms.", " for each of your traps"},
}

// Names lists the measures as content spells them.
func (Measure) Names() []string { return termNames(measures) }

// Docs explains each measure.
func (Measure) Docs() []string { return termDocs(measures) }

// Noun is what messages call one.
func (Measure) Noun() string { return "measure" }
