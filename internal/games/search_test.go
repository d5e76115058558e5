package games_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/games/bossmonster"
	bosstactics "github.com/lair/lair/internal/games/bossmonster/tactics"
	"github.com/lair/lair/internal/games/darkness"
	darktactics "github.com/lair/lair/internal/games/darkness/tactics"
	"github.com/lair/lair/internal/games/heroesout"
	heroestactics "github.com/lair/lair/internal/games/heroesout/tactics"
)

func rulesetFor(tb testing.TB, id, scenario string, players int) engine.Ruleset {
	tb.Helper()
	game, err := games.All().Find(id)
	if err != nil {
		tb.Fatal(err)
	}
	setup, err := game.Resolve(engine.Setup{Players: players, Scenario: scenario})
	if err != nil {
		tb.Fatal(err)
	}
	ruleset, err := game.Load(game.Content, setup)
	if err != nil {
		tb.Fatal(err)
	}
	return ruleset
}

func TestBotsAreSpelledOrRefused(t *testing.T) {
	game := games.All()[0]
	for typed, want := range map[string]string{"Search": "search", "SEARCH:0200": "search:200", "search:100000": "search:100000"} {
		if got, err := game.Bot(typed); got != want || err != nil {
			t.Errorf("%q is spelled %q, %v", typed, got, err)
		}
	}
	const count = "from 1 to 100000"
	for typed, want := range map[string]string{
		"serch:200": `did you mean "search"?`, "greedy:5": `did you mean "greedy"?`, "human": "unknown bot",
		"search:": count, "search:0": count, "search:-1": count, "search:100001": count, "search:1e3": count, "search:1:2": count,
	} {
		if _, err := game.Bot(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", typed, err, want)
		}
	}
}

// A game must not depend on what its bots played before, or digests would depend on --jobs.
func TestSearchWithACountRepeats(t *testing.T) {
	for _, game := range games.All() {
		t.Run(game.ID, func(t *testing.T) {
			t.Parallel()
			ruleset := rulesetFor(t, game.ID, "", 2)
			play := func(seeds ...uint64) (played engine.Played) {
				simulator, err := ruleset.Simulator([]string{"search:12", "search:12"})
				for i := 0; i < len(seeds) && err == nil; i++ {
					played, err = simulator.Play(engine.SeedOf(seeds[i]))
				}
				if err != nil {
					t.Fatal(err)
				}
				return played
			}
			if fresh, used := play(1), play(2, 1); fresh != used {
				t.Errorf("%+v at first, and %+v after another game", fresh, used)
			}
		})
	}
}

func TestBotsMeetTheSameClansAndClasses(t *testing.T) {
	for id, kind := range map[string]string{"ktho": "clan", "md2": "class"} {
		ruleset := rulesetFor(t, id, "", 2)
		cast := func(name string, seed uint64) (cast []string) {
			simulator, err := ruleset.Simulator([]string{name, name})
			if err == nil {
				_, err = simulator.Play(engine.SeedOf(seed))
			}
			if err != nil {
				t.Fatal(err)
			}
			for _, role := range engine.SeatRoles(kind, 2) {
				cast = append(cast, simulator.Cast(role))
			}
			return cast
		}
		for seed := range uint64(3) {
			if random, greedy := cast(bot.RandomName, seed), cast(bot.GreedyName, seed); slices.Contains(random, "") || !slices.Equal(random, greedy) {
				t.Errorf("seed %d gives random %v and greedy %v", seed, random, greedy)
			}
		}
	}
}

// An op is one fork: the replay to the question, the seat's view, the guess, fresh chance, and the
// halt. The positions are every choice from the middle half of a game of greedy bots.
func BenchmarkFork(b *testing.B) {
	b.Run("boss-monster", func(b *testing.B) {
		rules := rulesetFor(b, "bm", "", 4).Rules().(*bossmonster.Rules)
		benchmarkFork(b, rules, bosstactics.NewGreedy(rules))
	})
	b.Run("keep-the-heroes-out", func(b *testing.B) {
		rules := rulesetFor(b, "ktho", "21", 2).Rules().(*heroesout.Rules)
		benchmarkFork(b, rules, heroestactics.NewGreedy(rules))
	})
	b.Run("massive-darkness-2", func(b *testing.B) {
		rules := rulesetFor(b, "md2", "a", 4).Rules().(*darkness.Rules)
		benchmarkFork(b, rules, darktactics.NewGreedy(rules))
	})
}

func benchmarkFork[S any, O, E comparable](b *testing.B, rules engine.Rules[S, O, E], guide engine.Bot[S, O]) {
	b.Helper()
	var first S
	var turns []*engine.Turn[S, O]
	rng := engine.NewRand(engine.SeedOf(1))
	rules.Reset(&first, rng.Split())
	position, err := engine.Open(rules, &first, engine.Observer[S, E]{})
	for err == nil && position.Result == nil {
		turn, choice := position.Turn(b.Context(), position.Offers[0].Seat, &rng), 0
		if len(turn.Options) > 1 {
			turns, choice = append(turns, turn), guide.Choose(turn)
		}
		position, err = position.Choose(engine.Offer[O]{Seat: turn.Seat, Option: turn.Options[choice]}, engine.Observer[S, E]{})
	}
	turns = turns[len(turns)/4 : len(turns)*3/4]
	forker := engine.NewForker(rules, rules.NewGame(), nil, func() bool { return true })
	b.ReportAllocs()
	const run = 100 // forks of one position in a row, as in a search
	for n := 0; b.Loop(); n++ {
		if err == nil {
			_, _, err = forker.Fork(turns[n/run%len(turns)], engine.Halt, &rng)
		}
	}
	if err != nil {
		b.Fatal(err)
	}
}

// The tests of what search cannot see use a table's positions, so a simulation must fork just the same.
func TestSearchPlaysAlikeInASimulationAndAtATable(t *testing.T) {
	const name = "search:24"
	ruleset, seed := rulesetFor(t, "bm", "", 3), engine.SeedOf(3)
	simulator, err := ruleset.Simulator([]string{name, name, name})
	if err == nil {
		_, err = simulator.Play(seed)
	}
	journal, rng := engine.Journal{Ruleset: ruleset}, engine.NewRand(seed.Derive(1))
	if err == nil {
		_, err = journal.Begin(seed)
	}
	var choices []int
	for err == nil && journal.Match.Result() == nil {
		var id string
		seat := journal.Match.Order()[0]
		if id, err = journal.Match.BotChoice(name, seat, &rng); err != nil {
			break
		}
		if _, ids := journal.Match.Options(seat); len(ids) > 1 {
			choices = append(choices, slices.Index(ids, id))
		}
		_, err = journal.Choose(seat, id, "")
	}
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(choices, simulator.Choices()) {
		t.Errorf("at a table it chose %v, and in a simulation %v", choices, simulator.Choices())
	}
}
