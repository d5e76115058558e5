package darkness_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/enginetest"
	. "github.com/lair/lair/internal/games/darkness" //nolint:revive,staticcheck // the tests read like the rules
	"github.com/lair/lair/internal/games/darkness/quests"
)

func rulesFor(t testing.TB, scenario string, heroes int, options map[string]string) *Rules {
	t.Helper()
	rules, err := Load(BuiltIn(), engine.Setup{Players: heroes, Scenario: scenario, Options: options}, quests.SpecialRules())
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func subject(rules *Rules, thorough int) enginetest.Subject[State, Option, Event] {
	nothingIsHidden := func(*State, engine.Seat, *engine.Rand) {} // but the generator, which the suite replaces itself
	return enginetest.Subject[State, Option, Event]{Rules: rules, Players: int(rules.Party), Scramble: nothingIsHidden, Thorough: thorough}
}

func TestEngineSuite(t *testing.T) {
	for i, scenario := range Scenarios() {
		for heroes := MinPlayers; heroes <= MaxPlayers; heroes++ {
			t.Run(fmt.Sprint(scenario.ID, "/", heroes), func(t *testing.T) {
				t.Parallel()
				thorough := 60
				if scenario.Campaign {
					thorough = 600
				}
				enginetest.Run(t, subject(rulesFor(t, scenario.ID, heroes, nil), thorough), uint64(10*i+heroes))
			})
		}
	}
}

func randomSimulator(t testing.TB, rules *Rules) engine.Simulator {
	t.Helper()
	bots := engine.Bots[State, Option]{bot.RandomName: bot.Random[State, Option]}
	simulator, err := engine.Erase(rules, int(rules.Party), bots).Simulator(slices.Repeat([]string{bot.RandomName}, int(rules.Party)))
	if err != nil {
		t.Fatal(err)
	}
	return simulator
}

func TestRandomPlayDoesNotAllocate(t *testing.T) {
	for _, scenario := range Scenarios() {
		simulator, seed := randomSimulator(t, rulesFor(t, scenario.ID, MaxPlayers, nil)), uint64(0)
		allocations := testing.AllocsPerRun(20, func() {
			seed++
			if _, err := simulator.Play(engine.SeedOf(seed)); err != nil {
				t.Fatal(err)
			}
		})
		if allocations != 0 {
			t.Errorf("a game of %s makes %v allocations", scenario.ID, allocations)
		}
	}
}

// An op is one whole game of Quest A with four Heroes. A decision is a choice among two or more options.
func BenchmarkRandomPlay(b *testing.B) {
	simulator, decisions, seed := randomSimulator(b, rulesFor(b, "a", 4, nil)), 0, uint64(0)
	b.ReportAllocs()
	for b.Loop() {
		seed++
		played, err := simulator.Play(engine.SeedOf(seed))
		if err != nil {
			b.Fatal(err)
		}
		decisions += played.Decisions
	}
	b.ReportMetric(float64(decisions)/b.Elapsed().Seconds(), "decisions/s")
	b.ReportMetric(float64(decisions)/float64(seed), "decisions/op")
}
