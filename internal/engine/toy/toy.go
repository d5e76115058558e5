// Package toy is a tiny game for testing what lies above the rules. Its Flaws
// break it on purpose, or stand for a corrected rule.
//
// Each of two players has a secret number. On a turn a player adds 1 to the total,
// rolls a die for it, or peeks at the other's number; the other may then object,
// once a game, if their number is odd. Whoever takes the total to Goal wins.
package toy

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/codec"
)

// Goal is the total that wins.
const Goal = 20

// State is a position. A view's unknown secret is 0.
type State struct {
	Chance           engine.Rand
	Turn, Total      int16
	Secret           [2]int8
	Peeked, Objected [2]bool
}

// Option is a move.
type Option uint8

// The moves.
const (
	Pass Option = iota
	Add
	Roll
	Peek
	Object
)

// Names lists the moves' ids.
func (Option) Names() []string { return []string{"pass", "add", "roll", "peek", "object"} }

// Event is a move and its number.
type Event struct {
	Move   Option
	Seat   engine.Seat
	Number int16
}

// Flaws are ways in which the rules can differ.
type Flaws struct {
	AddsTwo        bool  // as a corrected rule might
	OpensTurnAloud bool  // another correction: an event before a step's first question
	PanicsOnPeek   bool  // one move fails
	PanicsFrom     int16 // every move fails from this turn on, unless it is 0
	LoopsOnPeek    bool
	ViewLeaks      bool
	PeekIsNoSecret bool // Secrets overlooks it, so undo would cross it
	SilentAdd      bool
}

// Rules is the game.
type Rules struct {
	Flaws
	codec codec.Codec
}

// Ruleset is the game with its types erased. Its bots each prefer the move that they are named after.
func Ruleset(flaws Flaws) engine.Ruleset {
	bots := engine.Bots[State, Option]{}
	for _, move := range []Option{Add, Roll, Peek} {
		bots[move.Names()[move]] = func() engine.Bot[State, Option] { return move }
	}
	return engine.Erase(&Rules{Flaws: flaws}, 2, bots)
}

// Choose makes this move when it can, and otherwise the first.
func (o Option) Choose(turn *engine.Turn[State, Option]) int {
	return max(slices.Index(turn.Options, o), 0)
}

type game struct {
	State
	engine.Play[Option, Event]
	Flaws
}

func (g *game) Current() *State                     { return &g.State }
func (g *game) Engine() *engine.Play[Option, Event] { return &g.Play }

func (g *game) Step() {
	seat := engine.Seat(g.Turn % 2)
	other := 1 - seat
	if g.OpensTurnAloud {
		g.Emit(engine.Everyone, Event{Seat: seat, Number: -1})
	}
	move, _ := g.Ask("turn", func() {
		g.Offer(seat, Add)
		g.Offer(seat, Roll)
		g.Offer(seat, Peek)
	})
	g.make(seat, move)
	if g.Total >= Goal {
		g.End(engine.Result{Winners: engine.Only(seat), Ending: "goal"})
	}
	if g.Window("object", other, Pass, func() {
		if g.Secret[other]%2 == 1 && !g.Objected[other] {
			g.Offer(other, Object)
		}
	}) == Object {
		g.Objected[other], g.Total = true, g.Total-1
		g.Emit(engine.Everyone, Event{Object, other, g.Total})
	}
	g.Turn++
	g.Emit(engine.Everyone, Event{Seat: other, Number: g.Turn})
}

func (g *game) make(seat engine.Seat, move Option) {
	if g.PanicsFrom > 0 && g.Turn >= g.PanicsFrom || g.PanicsOnPeek && move == Peek {
		panic("a flaw")
	}
	switch move {
	case Peek:
		g.Peeked[seat] = true
		g.Count(0)
		g.Emit(engine.Only(seat), Event{Peek, seat, int16(g.Secret[1-seat])})
		for again := true; again; again = g.LoopsOnPeek {
			g.Emit(engine.Only(seat).Others(), Event{Peek, seat, 0})
		}
		return
	case Roll:
		g.Total += int16(g.Chance.IntN(3))
	default:
		if g.AddsTwo {
			g.Total++
		}
	}
	if g.Total++; !g.SilentAdd {
		g.Emit(engine.Everyone, Event{move, seat, g.Total})
	}
}

// NewGame implements engine.Rules, as do the methods below.
func (r *Rules) NewGame() engine.Game[State, Option, Event] { return &game{Flaws: r.Flaws} }

// Reset deals the secrets.
func (*Rules) Reset(s *State, chance engine.Rand) {
	*s = State{Chance: chance}
	s.Secret = [2]int8{Secret(&s.Chance), Secret(&s.Chance)}
}

// Secret deals one secret number.
func Secret(rng *engine.Rand) int8 { return int8(1 + rng.IntN(100)) }

// Knows reports whether seat has seen owner's secret.
func (s *State) Knows(seat, owner engine.Seat) bool {
	return seat == owner || seat != engine.Spectator && s.Peeked[seat]
}

// View hides the secrets that seat has not seen.
func (r *Rules) View(s *State, seat engine.Seat, v *State) {
	v.Turn, v.Total, v.Peeked, v.Objected = s.Turn, s.Total, s.Peeked, s.Objected
	for owner := range engine.Seat(2) {
		if s.Knows(seat, owner) || r.ViewLeaks {
			v.Secret[owner] = s.Secret[owner]
		}
	}
}

// Guess deals the unknown secrets.
func (*Rules) Guess(v *State, _ engine.Seat, rng *engine.Rand) {
	for owner, secret := range v.Secret {
		if secret == 0 {
			v.Secret[owner] = Secret(rng)
		}
	}
}

// Secrets is 1 until seat has peeked.
func (r *Rules) Secrets(s *State, seat engine.Seat) int {
	if s.Knows(seat, 0) && s.Knows(seat, 1) && !r.PeekIsNoSecret {
		return 0
	}
	return 1
}

// Check wants both secrets there.
func (*Rules) Check(s *State) error {
	if s.Secret[0] == 0 || s.Secret[1] == 0 {
		return errors.New("a secret is lost")
	}
	return nil
}

// Weigh says that an objection matters from a total of 3.
func (*Rules) Weigh(v *State, _ engine.Seat, _ engine.Prompt, options []Option) (engine.Urgency, []Option) {
	if len(options) > 1 && v.Total >= 3 {
		return engine.LastChance, options[1:]
	}
	return engine.Idle, nil
}

// Chance finds the generator.
func (*Rules) Chance(s *State) *engine.Rand { return &s.Chance }

// Round is four turns long.
func (*Rules) Round(s *State) int { return int(s.Turn / 4) }

// OptionID is the move's name.
func (*Rules) OptionID(o Option) string { return o.Names()[o] }

// Beat is every event.
func (*Rules) Beat(Event) bool { return true }

// Codec needs no content ids.
func (r *Rules) Codec() *codec.Codec { return &r.codec }

// Coverage counts peeks.
func (*Rules) Coverage() []string { return []string{"rule/peek"} }

// PromptText is the prompt.
func (*Rules) PromptText(_ engine.Reader[State], prompt engine.Prompt, _ []Option) string {
	return string(prompt)
}

// Label is the id.
func (r *Rules) Label(_ engine.Reader[State], _ engine.Prompt, o Option) string { return r.OptionID(o) }

// Things is none.
func (*Rules) Things(*State, engine.Seat, Option) []string { return nil }

// Describe gives "Ann add 3", and nothing for the turn's own events.
func (r *Rules) Describe(reader engine.Reader[State], e Event) engine.Line {
	if e.Move == Pass {
		return engine.Line{}
	}
	return engine.Line{Text: fmt.Sprint(reader.Names[e.Seat], " ", r.OptionID(e.Move), " ", e.Number)}
}

// Summary is the total.
func (*Rules) Summary(reader engine.Reader[State]) string {
	return strconv.Itoa(int(reader.View.Total))
}

// SeedWhere finds a seed that deals secrets that pass a test.
func SeedWhere(test func(secrets [2]int8) bool) engine.Seed {
	for n := uint64(0); ; n++ {
		var s State
		if new(Rules).Reset(&s, engine.NewRand(engine.SeedOf(n))); test(s.Secret) {
			return engine.SeedOf(n)
		}
	}
}
