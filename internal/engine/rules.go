package engine

import "github.com/lair/lair/internal/engine/codec"

// Game is one long-lived value that embeds a state, its content and a Play.
type Game[S any, O, E comparable] interface {
	Current() *S
	Engine() *Play[O, E]
	// Step plays to the next checkpoint, and leaves in the state what comes next.
	Step()
}

// Rules is a game with its content and setup fixed, over its flat state S, option
// O and event E. It is immutable and may be shared between goroutines.
type Rules[S any, O, E comparable] interface {
	Wording[S, O, E]

	NewGame() Game[S, O, E]
	// Reset makes state the first checkpoint.
	Reset(state *S, chance Rand)
	// Chance finds the state's generator.
	Chance(state *S) *Rand
	// Round changes when a snapshot is due.
	Round(state *S) int
	// Check reports a component that is lost, doubled or out of place.
	Check(state *S) error

	// View adds what seat may see of state to an empty S.
	View(state *S, seat Seat, into *S)
	// Guess deals the placeholders of seat's view, making it a state again.
	Guess(view *S, seat Seat, rng *Rand)
	// Secrets counts what seat, or a spectator, may not see. When it falls, undo meets a barrier.
	Secrets(state *S, seat Seat) int

	// OptionID is an option's stable name, such as "build:dark-altar:2".
	OptionID(option O) string
	// Weigh says how much an open window needs seat, and for which of its options.
	Weigh(view *S, seat Seat, prompt Prompt, options []O) (Urgency, []O)
	// Beat reports whether a page should pause after the event.
	Beat(event E) bool

	// Codec knows the names of the content's ids.
	Codec() *codec.Codec
	// Coverage lists the cards and rules that Play.Count counts.
	Coverage() []string
}

// Unlocker is Rules whose games add to a box.
type Unlocker[S any] interface {
	// Unlocked lists the ids that the game has opened so far.
	Unlocked(state *S) []string
}

// Wording is the part of the rules that only people need.
type Wording[S any, O, E comparable] interface {
	PromptText(reader Reader[S], prompt Prompt, pressing []O) string
	Label(reader Reader[S], prompt Prompt, option O) string
	// Things names up to three things on the table that an option refers to,
	// in the order that a player picks them.
	Things(view *S, seat Seat, option O) []string
	// Describe gives an event's log line, which is empty if it has none.
	Describe(reader Reader[S], event E) Line
	// Summary is a view as plain text.
	Summary(reader Reader[S]) string
}

// Reader is who a text is written for.
type Reader[S any] struct {
	Seat  Seat
	View  *S
	Names []string // of the seats
}

// Line is one line of a log.
type Line struct {
	Text string
	Tone Tone
	// Ref is the anchor of the rule or card that explains it, in the game's reference.
	Ref string
}

// Tone is how a line stands out.
type Tone string

// The tones. Good and Bad are so for the reader.
const (
	Plain   Tone = ""
	Heading Tone = "heading"
	Minor   Tone = "minor"
	Good    Tone = "good"
	Bad     Tone = "bad"
	Notice  Tone = "notice"
)

// Urgency is how much a question needs its seat.
type Urgency uint8

// The urgencies, least first.
const (
	Idle       Urgency = iota // a window where nothing is lost by passing
	LastChance                // the last window where something held could matter
	OwnTurn                   // nobody may answer for the seat
)
