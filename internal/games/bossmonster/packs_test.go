package bossmonster_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/enginetest"
	"github.com/lair/lair/internal/games"
	bm "github.com/lair/lair/internal/games/bossmonster"
	"github.com/lair/lair/internal/games/bossmonster/tactics"
	"github.com/lair/lair/internal/pack"
)

var inventions = flag.Int("inventions", 16, "how many boxes of random abilities to play")

func withBots(rules *bm.Rules) engine.Ruleset {
	bots := bot.All(rules, func() engine.Bot[bm.State, bm.Option] { return tactics.NewGreedy(rules) },
		func() bot.Tactics[bm.State, bm.Option, bm.Event] { return tactics.NewSearch(rules) })
	return engine.Erase(rules, rules.Seats, bots)
}

func simulatorOf(t *testing.T, rules *bm.Rules, seats ...string) engine.Simulator {
	t.Helper()
	simulator, err := withBots(rules).Simulator(seats)
	if err != nil {
		t.Fatal(err)
	}
	return simulator
}

func TestWhateverLoadsPlays(t *testing.T) {
	for seed := range uint64(*inventions) {
		t.Run(fmt.Sprint("box-", seed), func(t *testing.T) {
			rules := bm.InventedRules(seed, 2+int(seed%3))
			for player, count := range map[string]uint64{"random": 60, "greedy": 3, "search:4": 1} {
				simulator := simulatorOf(t, rules, slices.Repeat([]string{player}, rules.Seats)...)
				for game := range count {
					if _, err := simulator.Play(engine.SeedOf(game)); err != nil {
						if fault, ok := errors.AsType[*engine.Fault](err); ok {
							t.Logf("%s", fault.Stack)
						}
						t.Fatalf("%s game %d: %v", player, game, err)
					}
				}
			}
			enginetest.Run(t, bm.Subject(rules, 8), seed)
			playOnThePage(t, withBots(rules), rules.Seats, seed)
			for _, def := range slices.Concat(rules.BossDefs, rules.RoomDefs, rules.SpellDefs) {
				if strings.ContainsAny(def.Text, "{}") || strings.Contains(def.Text, "  ") || !strings.HasSuffix(def.Text, ".") {
					t.Errorf("%s reads %q", def.ID, def.Text)
				}
			}
		})
	}
}

func drownedVaults(t *testing.T, players int) *bm.Rules {
	t.Helper()
	const file = "../../../examples/drowned-vaults.yaml"
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	read, err := pack.Read(file, data)
	if err != nil {
		t.Fatal(err)
	}
	game, err := games.All()[0].WithPacks(read)
	if err != nil {
		t.Fatal(err)
	}
	rules, err := bm.Load(game.Content, engine.Setup{Players: players})
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestTheExpansionPassesTheEngineSuite(t *testing.T) {
	for players := bm.MinPlayers; players <= bm.MaxPlayers; players++ {
		t.Run(fmt.Sprint(players), func(t *testing.T) {
			enginetest.Run(t, bm.Subject(drownedVaults(t, players), 3), uint64(players), uint64(players)+10)
		})
	}
}

func TestGreedyUsesEveryCardOfTheExpansionAndWins(t *testing.T) {
	rules := drownedVaults(t, 2)
	alike, contest, wins := simulatorOf(t, rules, "greedy", "greedy"), simulatorOf(t, rules, "greedy", "random"), 0
	const count = 150
	for game := range uint64(count) {
		_, first := alike.Play(engine.SeedOf(game))
		played, second := contest.Play(engine.SeedOf(game))
		if err := errors.Join(first, second); err != nil {
			t.Fatal(err)
		}
		if played.Result.Winners.Has(0) {
			wins++
		}
	}
	builtIn := bm.RulesFor(t, 2).Coverage()
	for i, name := range rules.Coverage() {
		if !slices.Contains(builtIn, name) && alike.Tally()[i] == 0 {
			t.Errorf("greedy never used %s", name)
		}
	}
	if wins < count*9/10 {
		t.Errorf("greedy beat random in only %d of %d games", wins, count)
	}
}
