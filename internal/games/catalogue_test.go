package games_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/sim"
)

// Saved games rely on a revision meaning one set of rules, on every machine.
func TestAChangeOfRulesComesWithANewRevision(t *testing.T) {
	digests := map[string]string{
		"boss-monster 1": "0df2ab75b376020080a8e78b0f189a45",

		"keep-the-heroes-out 2": "a4f22ac1feba6acd9cd2d9c483aca310",

		"massive-darkness-2 2": "69359b51627c223117e5169990c8317d",
	}
	for _, game := range games.All() {
		setup, err := game.Resolve(engine.Setup{Players: game.MaxPlayers})
		if err != nil {
			t.Fatal(err)
		}
		ruleset, err := game.Load(game.Content, setup)
		if err != nil {
			t.Fatal(err)
		}
		report, err := sim.Run(t.Context(), sim.Batch{
			Game: &game.Definition, Variants: []sim.Variant{{Ruleset: ruleset, Bots: slices.Repeat([]string{bot.RandomName}, setup.Players)}},
			Games: digestGames(game), Seed: engine.SeedOf(1), Jobs: 2,
		})
		if err != nil {
			t.Fatal(err)
		}
		if key := fmt.Sprint(game.ID, " ", game.Revision); digests[key] != report.Digest {
			t.Errorf("%s plays differently, with the digest %s. Pin that here, and raise Revision unless only its YAML changed", key, report.Digest)
		}
	}
}

// A game with scenarios is many times as long as one without.
func digestGames(game *games.Game) int {
	if len(game.Scenarios) > 0 {
		return 100
	}
	return 2000
}
