// Package tabletest is the vocabulary of the rules' tests. A test lays a position out, and
// then plays through the decisions that a player gets. It fails if a move is not on offer,
// if a component is lost or doubled, or if it ends with a question left open.
package tabletest

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
)

// Table is a game under test.
type Table struct {
	t     testing.TB
	Rules *ho.Rules
	state *ho.State
	// position is nil while the state is being laid out.
	position *engine.Position[ho.State, ho.Option, ho.Event]
	events   []ho.Event
	log      []string
	askTies  bool
}

// Player is one seat at a table.
type Player struct {
	*Table
	seat ho.Seat
}

// Deal is a real game at its first question, laid out as in fixed.yaml unless an option is "built-in".
// clans has a word for each monster player, a clan
// or "any". Options read "piggyback=true". Every pack is open, unless one option is "new-box",
// and a reward applies only if an option switches it on or a new box earns it.
func Deal(t testing.TB, scenario, clans string, options ...string) *Table {
	t.Helper()
	if slices.Contains(options, "built-in") {
		return deal(t, Box(), scenario, clans, options...)
	}
	return deal(t, bench(), scenario, clans, options...)
}

func deal(t testing.TB, box *ho.Box, scenario, clans string, options ...string) *Table {
	t.Helper()
	setup := engine.Setup{Scenario: scenario, Players: len(strings.Fields(clans)), Options: map[string]string{}}
	if slices.Contains(options, "new-box") {
		for _, unlock := range Box().ListUnlocks() {
			setup.Locked = append(setup.Locked, unlock.ID)
		}
	} else {
		maps.Copy(setup.Options, map[string]string{"gadget-blueprints": "false", "junk-bots": "false", "epic-levels": "false", "secret-santa": "false"})
	}
	setup.Options["clans"] = strings.Join(strings.Fields(clans), ",")
	for _, option := range options {
		if name, value, ok := strings.Cut(option, "="); ok {
			setup.Options[name] = value
		}
	}
	if setup.Options["guild-master"] == "true" {
		setup.Players++
	}
	rules, err := box.Bind(setup)
	if err != nil {
		t.Fatal(err)
	}
	tb := &Table{t: t, Rules: rules, state: new(ho.State)}
	rules.Reset(tb.state, engine.NewRand(engine.SeedOf(1)))
	t.Cleanup(tb.wantNothingOpen)
	return tb
}

// New is a scenario with no Rookies, stripped for laying out as Strip describes.
func New(t testing.TB, scenario, clans string, options ...string) *Table {
	t.Helper()
	return Deal(t, scenario, clans, append([]string{"rookies=0"}, options...)...).Strip()
}

// Base is New for the base rules: the fixed map of 21 without its crates. Digits are treasures,
// and the Graveyard, the Vault and the Library have incomplete portals.
//
//	laboratory 1 - beast-trainer 2 - graveyard 2
//	                                     |
//	                                  sewers 3 - apothecary 2 - cells 1
//	                                     |
//	workshop 2  -  blacksmith 3  -    vault 4  -  study 3  -  library 1
func Base(t testing.TB, clans string, options ...string) *Table {
	t.Helper()
	return New(t, "21", clans, options...).Clear("graveyard")
}

// Begin takes the first answer to each question of the setup.
func (tb *Table) Begin() *Table {
	tb.t.Helper()
	for tb.at().Prompt != ho.YourTurn {
		tb.advance(tb.at().Offers[0])
	}
	return tb
}

// Strip begins the game and takes chance out of it. It is the first seat's turn, with no player's
// monster in the dungeon and no card in a hand. Each deck is in the order of its clan's table,
// every chest holds Ransack, and a Heroes phase turns up no card until Reveal or PerPhase says so.
func (tb *Table) Strip() *Table {
	tb.t.Helper()
	return tb.Begin().PerPhase(0).Chests(ho.Ransack).Edit(func(g *ho.Game) {
		for f := range g.Each(g.Where(func(f *ho.Figure) bool { return g.Owner(f.Kind) != ho.Nobody })) {
			g.Remove(f)
		}
		for seat := range g.Seats {
			p := &g.Players[seat]
			p.Deck.Absorb(&p.Hand)
			p.Deck.Shuffle()
			p.Deck.Top = p.Deck.Size
		}
		for g.Active = 0; !g.Plays(g.Active); {
			g.Active++
		}
		tb.events, tb.log = nil, nil
	})
}

// Seat is one of the players.
func (tb *Table) Seat(seat ho.Seat) Player { return Player{tb, seat} }

// Game is a copy of the position at the pending question, to look at.
func (tb *Table) Game() *ho.Game {
	tb.t.Helper()
	return tb.Rules.On(&tb.at().State)
}

// Edit changes the position. That is possible only while a player is choosing what to do on their turn.
func (tb *Table) Edit(change func(*ho.Game)) *Table {
	tb.t.Helper()
	if tb.position != nil && (tb.position.Prompt != ho.YourTurn || tb.position.Result != nil) {
		tb.fail("nothing can be laid out: %s", tb.pending())
	}
	g := tb.Rules.On(tb.state)
	change(g)
	tb.state, tb.position = &g.State, nil
	return tb
}

// at plays what has been laid out up to its first question.
func (tb *Table) at() *engine.Position[ho.State, ho.Option, ho.Event] {
	tb.t.Helper()
	if tb.position == nil {
		tb.arrive(engine.Open(tb.Rules, tb.state, tb.observer()))
	}
	return tb.position
}

func (tb *Table) advance(offer engine.Offer[ho.Option]) {
	tb.t.Helper()
	tb.arrive(tb.position.Choose(offer, tb.observer()))
}

func (tb *Table) arrive(position *engine.Position[ho.State, ho.Option, ho.Event], err error) {
	tb.t.Helper()
	if err == nil {
		err = tb.Rules.Check(&position.State)
	}
	if err != nil {
		tb.fail("%v", err)
	}
	tb.position, tb.state = position, &position.State
	if !tb.askTies && slices.Contains(scenarios.Ties(), position.Prompt) {
		tb.advance(position.Offers[0])
	}
}

func (tb *Table) observer() engine.Observer[ho.State, ho.Event] {
	names := []string{"Ann", "Ben", "Cy", "Di", "Ed", "Flo"}
	return engine.Observer[ho.State, ho.Event]{Event: func(state *ho.State, to engine.Seats, event ho.Event) {
		if !to.Has(engine.Spectator) {
			return
		}
		tb.events = append(tb.events, event)
		if line := tb.Rules.Describe(ho.Reader{Seat: engine.Spectator, View: state, Names: names}, event); line.Text != "" {
			tb.log = append(tb.log, line.Text)
		}
	}}
}

func (tb *Table) fail(format string, args ...any) {
	tb.t.Helper()
	tb.t.Logf("the log ends:\n%s", strings.Join(tb.log[max(len(tb.log)-20, 0):], "\n"))
	tb.t.Fatalf(format, args...)
}

func (tb *Table) wantNothingOpen() {
	tb.t.Helper()
	if at := tb.position; !tb.t.Failed() && at != nil && at.Result == nil && at.Prompt != ho.YourTurn && at.Prompt != ho.ChooseClan {
		tb.fail("a question is left open: %s", tb.pending())
	}
}

// lookUp finds the id that content gives a name.
func lookUp[ID ~uint8, T any](tb *Table, list []T, name string, idOf func(T) string) ID {
	tb.t.Helper()
	index := slices.IndexFunc(list, func(def T) bool { return idOf(def) == name })
	if index < 1 {
		tb.fail("the content has no %T named %q", ID(0), name)
	}
	return ID(index)
}

// Room finds a room by its id.
func (tb *Table) Room(id string) ho.Room {
	tb.t.Helper()
	return lookUp[ho.Room](tb, tb.Rules.RoomDefs, id, func(def *ho.RoomDef) string { return def.ID })
}

func (tb *Table) kind(id string) ho.Kind {
	tb.t.Helper()
	return lookUp[ho.Kind](tb, tb.Rules.Kinds, id, func(def *ho.KindDef) string { return def.ID })
}

func (tb *Table) card(id string) ho.Card {
	tb.t.Helper()
	return lookUp[ho.Card](tb, tb.Rules.Cards, id, func(def *ho.CardDef) string { return def.ID })
}

func (tb *Table) guildCard(id string) ho.GuildCard {
	tb.t.Helper()
	return lookUp[ho.GuildCard](tb, tb.Rules.GuildCards, id, func(def *ho.GuildDef) string { return def.ID })
}
