package games_test

import (
	"slices"
	"testing"
	"time"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/sim"
)

// An op is one whole game, of each scenario that is no campaign.
func BenchmarkGreedyOneShot(b *testing.B) {
	players := map[string]int{"bm": 4, "ktho": 2, "md2": 4}
	for _, game := range games.All() {
		scenarios := game.Scenarios
		if len(scenarios) == 0 {
			scenarios = []engine.Scenario{{}}
		}
		for _, scenario := range scenarios {
			if scenario.Campaign {
				continue
			}
			b.Run(game.ID+"/"+scenario.ID, func(b *testing.B) {
				seats := players[game.Alias]
				simulator, err := rulesetFor(b, game.ID, scenario.ID, seats).Simulator(slices.Repeat([]string{bot.GreedyName}, seats))
				for seed := uint64(1); err == nil && b.Loop(); seed++ {
					_, err = simulator.Play(engine.SeedOf(seed))
				}
				if err != nil {
					b.Fatal(err)
				}
			})
		}
	}
}

// An op is one batch with one job and the same with two. Short games leave the jobs the most to share.
func BenchmarkJobs(b *testing.B) {
	variant := sim.Variant{Ruleset: rulesetFor(b, "bm", "", 4), Bots: slices.Repeat([]string{bot.RandomName}, 4)}
	var took [2]time.Duration
	for b.Loop() {
		var digests [2]string
		for i := range took {
			started := time.Now()
			report, err := sim.Run(b.Context(), sim.Batch{Game: &engine.Definition{}, Variants: []sim.Variant{variant}, Games: 40_000, Seed: engine.SeedOf(1), Jobs: i + 1})
			if err != nil {
				b.Fatal(err)
			}
			took[i], digests[i] = took[i]+time.Since(started), report.Digest
		}
		if digests[0] != digests[1] {
			b.Fatalf("one job gives the digest %s, and two give %s", digests[0], digests[1])
		}
	}
	b.ReportMetric(float64(took[0])/float64(took[1]), "speedup")
}
