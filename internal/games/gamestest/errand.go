// Package gamestest holds Errand, a tiny co-operative game for testing tables and pages.
//
// Each round the runners take a turn each, in an order of their choosing. A runner
// rests, or steps to a neighbouring cell, after which the wind turns left or right: a
// tie. All win once one reaches the goal, which opens the boots, and lose when time is up.
package gamestest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/codec"
	"github.com/lair/lair/internal/games"
)

// The field. Runner n starts on the first cell of row n.
const (
	columns, rows = 16, 10
	goal          = 3
)

// Errand is the game. Its greedy bot always rests.
func Errand() *games.Game {
	return &games.Game{Look: look(), Definition: engine.Definition{
		ID: "errand", Alias: "er", Name: "Errand", Blurb: "Run to the goal.", MinPlayers: 1, MaxPlayers: 4, Revision: 1,
		Scenarios: []engine.Scenario{{ID: "short", Name: "Short", Summary: "Five rounds."}, {ID: "long", Name: "Long", Summary: "Ages.", Campaign: true}},
		Options: []engine.OptionSpec{
			{ID: "shoes", Name: "Shoes", Values: []string{"clogs", "sandals", "boots"}, Default: "clogs", Needs: map[string]string{"boots": "boots"}},
			{ID: "fog", Name: "Fog", Summary: "Hands are hidden.", Values: []string{"false", "true"}, Default: "false", Scenarios: []string{"long"}, Barred: "fog takes ages"},
			{ID: "motto", Name: "Motto", Advanced: true},
			{ID: "unlock", Name: "Unlock", Values: []string{"box", "all"}, Default: "box"},
		},
		Bots:      bot.Names(),
		Unlocks:   []engine.Unlock{{ID: "boots", Name: "Parcel A", Holds: "Fine boots"}, {ID: "hat", Name: "Parcel B", Holds: "A hat"}},
		Ties:      []engine.Prompt{"wind"},
		NoWindows: true,
		OpenHands: func(setup engine.Setup) bool { return setup.Options["fog"] == "" },
		Load:      load,
	}}
}

func load(_ []byte, setup engine.Setup) (engine.Ruleset, error) {
	if setup.Options["shoes"] == "boots" && slices.Contains(setup.Locked, "boots") && setup.Options["unlock"] != "all" {
		return nil, errors.New("the boots are still locked")
	}
	r := &rules{players: engine.Seat(setup.Players), rounds: map[string]int16{"short": 5, "long": 4000}[setup.Scenario]}
	return engine.Erase(r, setup.Players, bot.All(r, func() engine.Bot[State, Move] { return idler{} }, nil)), nil
}

type idler struct{}

func (idler) Choose(*engine.Turn[State, Move]) int { return 0 }

// State is a position.
type State struct {
	Chance engine.Rand
	Round  int16
	At     [4]int16
	Done   [4]bool
	Active engine.Seat
	Won    bool
}

// Verb is a kind of move.
type Verb uint8

const (
	next Verb = iota
	rest
	step
	wind
)

// Names lists the verbs.
func (Verb) Names() []string { return []string{"next", "rest", "step", "wind"} }

// Move is an option, and also the event that tells of it.
type Move struct {
	Verb Verb
	Seat engine.Seat
	To   int16
}

type rules struct {
	players engine.Seat
	rounds  int16
	codec   codec.Codec
}

type game struct {
	State
	engine.Play[Move, Move]
	*rules
}

func (g *game) Current() *State                  { return &g.State }
func (g *game) Engine() *engine.Play[Move, Move] { return &g.Play }

func (g *game) Step() {
	first, anyone := g.Ask("next", func() {
		for seat := range g.players {
			if !g.Done[seat] {
				g.Offer(seat, Move{Verb: next, Seat: seat})
			}
		}
	})
	if anyone {
		g.Active = first.Seat
		g.Emit(engine.Everyone, first)
		g.turn(first.Seat)
		return
	}
	if g.State.Round++; g.State.Round > g.rounds {
		g.End(engine.Result{Ending: "late"})
	}
	g.Done = [4]bool{}
}

func (g *game) turn(seat engine.Seat) {
	move, _ := g.Ask("turn", func() {
		g.Offer(seat, Move{Verb: rest, Seat: seat})
		at := g.At[seat]
		for _, to := range []int16{at + 1, at + columns, at - 1, at - columns} {
			if to >= 0 && to < columns*rows && (to/columns == at/columns || to%columns == at%columns) {
				g.Offer(seat, Move{step, seat, to})
			}
		}
	})
	if g.Done[seat] = true; move.Verb == rest {
		g.Emit(engine.Everyone, move)
		return
	}
	g.At[seat], g.Won = move.To, move.To == goal
	if g.Emit(engine.Everyone, move); g.Won {
		g.End(engine.Result{Winners: engine.Only(g.players) - engine.Only(0), Ending: "goal"})
	}
	gust, _ := g.Ask("wind", func() {
		g.Offer(seat, Move{wind, seat, 0})
		g.Offer(seat, Move{wind, seat, 1})
	})
	g.Emit(engine.Everyone, gust)
}

func (r *rules) NewGame() engine.Game[State, Move, Move] { return &game{rules: r} }

func (*rules) Reset(s *State, chance engine.Rand) {
	*s = State{Chance: chance, Round: 1, At: [4]int16{0, columns, 2 * columns, 3 * columns}}
}

func (*rules) View(s *State, _ engine.Seat, v *State) {
	*v = *s
	v.Chance = engine.Rand{}
}

func (*rules) Unlocked(s *State) []string {
	if s.Won {
		return []string{"boots"}
	}
	return nil
}

func (*rules) Things(_ *State, _ engine.Seat, o Move) []string {
	runner := fmt.Sprint("runner:", o.Seat)
	return map[Verb][]string{next: {runner}, step: {runner, fmt.Sprint("cell:", o.To)}}[o.Verb]
}

func (*rules) OptionID(o Move) string {
	if o.Verb == step || o.Verb == wind {
		return fmt.Sprint(o.Verb.Names()[o.Verb], ":", o.To)
	}
	return o.Verb.Names()[o.Verb]
}

func (r *rules) Describe(reader engine.Reader[State], e Move) engine.Line {
	return engine.Line{Text: reader.Names[e.Seat] + " " + r.OptionID(e)}
}

func (*rules) Weigh(*State, engine.Seat, engine.Prompt, []Move) (engine.Urgency, []Move) {
	return engine.OwnTurn, nil
}

func (*rules) PromptText(_ engine.Reader[State], prompt engine.Prompt, _ []Move) string {
	return string(prompt)
}

func (r *rules) Label(_ engine.Reader[State], _ engine.Prompt, o Move) string { return r.OptionID(o) }
func (*rules) Summary(reader engine.Reader[State]) string                     { return fmt.Sprint(reader.View.At) }
func (*rules) Guess(*State, engine.Seat, *engine.Rand)                        {}
func (*rules) Secrets(*State, engine.Seat) int                                { return 0 }
func (*rules) Check(*State) error                                             { return nil }
func (*rules) Chance(s *State) *engine.Rand                                   { return &s.Chance }
func (*rules) Round(s *State) int                                             { return int(s.Round) }
func (*rules) Beat(e Move) bool                                               { return e.Verb != next }
func (r *rules) Codec() *codec.Codec                                          { return &r.codec }
func (*rules) Coverage() []string                                             { return nil }
