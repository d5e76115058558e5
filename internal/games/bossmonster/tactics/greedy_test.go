package tactics

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
)

// forgetful makes a new bot for each decision, as a table does.
type forgetful struct{ rules *bm.Rules }

func (f forgetful) Choose(turn *engine.Turn[bm.State, bm.Option]) int {
	return NewGreedy(f.rules).Choose(turn)
}

func load(t testing.TB, content []byte, players int, variants ...string) *bm.Rules {
	t.Helper()
	setup := engine.Setup{Players: players, Options: map[string]string{}}
	for _, id := range variants {
		setup.Options[id] = "true"
	}
	rules, err := bm.Load(content, setup)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func rulesetOf(rules *bm.Rules) engine.Ruleset {
	return engine.Erase(rules, rules.Seats, engine.Bots[bm.State, bm.Option]{
		bot.RandomName: bot.Random[bm.State, bm.Option],
		bot.GreedyName: func() engine.Bot[bm.State, bm.Option] { return NewGreedy(rules) },
		"forgetful":    func() engine.Bot[bm.State, bm.Option] { return forgetful{rules} },
	})
}

// table seats the named bots in turn, until every seat is filled.
func table(t testing.TB, rules *bm.Rules, bots ...string) engine.Simulator {
	t.Helper()
	simulator, err := rulesetOf(rules).Simulator(slices.Repeat(bots, rules.Seats)[:rules.Seats])
	if err != nil {
		t.Fatal(err)
	}
	return simulator
}

func play(t testing.TB, simulator engine.Simulator, seed int) engine.Played {
	t.Helper()
	played, err := simulator.Play(engine.SeedOf(uint64(seed)))
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	return played
}

// winsAgainstRandom plays two-player games, with the seats alternated.
func winsAgainstRandom(t *testing.T, games int, variants ...string) (wins int) {
	t.Helper()
	rules := load(t, bm.BuiltIn(), 2, variants...)
	tables := [...]engine.Simulator{
		table(t, rules, bot.GreedyName, bot.RandomName),
		table(t, rules, bot.RandomName, bot.GreedyName),
	}
	for seed := range games {
		if play(t, tables[seed%2], seed).Result.Winners.Has(engine.Seat(seed % 2)) {
			wins++
		}
	}
	t.Logf("won %d of %d games %v", wins, games, variants)
	return wins
}

func TestBeatsRandom(t *testing.T) {
	t.Parallel()
	if wins := winsAgainstRandom(t, 2000); wins < 1900 {
		t.Errorf("won %d of 2000 games, want 95%%", wins)
	}
	for _, variant := range bm.Options() {
		if wins := winsAgainstRandom(t, 200, variant.ID); wins < 170 {
			t.Errorf("won %d of 200 games with %s, want 85%%", wins, variant.ID)
		}
	}
}

func TestFinishesWithEveryVariant(t *testing.T) {
	t.Parallel()
	setups := [][]string{nil, {"classic", "i_choose_you", "machinations", "anniversary_timing", "first_print_crushinator", "unlimited_lives"}}
	for _, variant := range bm.Options() {
		setups = append(setups, []string{variant.ID})
	}
	for players := bm.MinPlayers; players <= bm.MaxPlayers; players++ {
		for i, variants := range setups {
			t.Run(fmt.Sprint(players, variants), func(t *testing.T) {
				rules := load(t, bm.BuiltIn(), players, variants...)
				alike, mixed := table(t, rules, bot.GreedyName), table(t, rules, bot.GreedyName, bot.RandomName)
				for seed := 100 * i; seed < 100*i+10; seed++ {
					if play(t, alike, seed).Result.Winners == 0 || play(t, mixed, seed).Result.Winners == 0 {
						t.Errorf("seed %d has no winner", seed)
					}
				}
			})
		}
	}
}

func TestUsesEverySpellAndAbility(t *testing.T) {
	t.Parallel()
	rules := load(t, bm.BuiltIn(), 3)
	simulator := table(t, rules, bot.GreedyName)
	for seed := range 600 {
		play(t, simulator, seed)
	}
	for i, name := range rules.Coverage() {
		if strings.HasPrefix(name, "spell/") || strings.HasPrefix(name, "ability/") {
			if simulator.Tally()[i] == 0 {
				t.Errorf("%s never took effect", name)
			}
		}
	}
}

func TestCardIdsMeanNothing(t *testing.T) {
	t.Parallel()
	renamed := bytes.ReplaceAll(bm.BuiltIn(), []byte("- id: "), []byte("- id: new-"))
	if bytes.Equal(renamed, bm.BuiltIn()) {
		t.Fatal("no card was renamed")
	}
	base, pack := table(t, load(t, bm.BuiltIn(), 2), bot.GreedyName), table(t, load(t, renamed, 2), bot.GreedyName)
	for seed := range 30 {
		if a, b := play(t, base, seed), play(t, pack, seed); a != b {
			t.Errorf("seed %d: %+v with the base set, %+v with its cards renamed", seed, a, b)
		}
	}
}

func TestNewBotForEachDecisionPlaysTheSameGame(t *testing.T) {
	t.Parallel()
	rules := load(t, bm.BuiltIn(), 3)
	kept, renewed := table(t, rules, bot.GreedyName), table(t, rules, "forgetful")
	for seed := range 30 {
		if a, b := play(t, kept, seed), play(t, renewed, seed); a != b {
			t.Errorf("seed %d: %+v with one bot, %+v with many", seed, a, b)
		}
	}
}

// An op is one whole game between four bots.
func BenchmarkGame(b *testing.B) {
	for _, name := range []string{bot.GreedyName, "forgetful"} {
		b.Run(name, func(b *testing.B) {
			simulator, seed := table(b, load(b, bm.BuiltIn(), 4), name), 0
			b.ReportAllocs()
			for b.Loop() {
				seed++
				play(b, simulator, seed)
			}
		})
	}
}
