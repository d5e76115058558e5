package sim

import (
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
)

// A fault may come anywhere, so a record must be able to follow a simulated game to its end.
func TestARecordFollowsASimulationOfEveryGame(t *testing.T) {
	for _, game := range games.All() {
		setup, err := game.Resolve(engine.Setup{Players: 3})
		if err != nil {
			t.Fatal(err)
		}
		variant := Variant{Setup: setup, Content: game.Content, Bots: []string{"random", "random", "random"}}
		if variant.Ruleset, err = game.Load(game.Content, setup); err != nil {
			t.Fatal(err)
		}
		simulator, err := variant.Ruleset.Simulator(variant.Bots)
		if err != nil {
			t.Fatal(err)
		}
		played, err := simulator.Play(engine.SeedOf(7))
		failure := Failure{Seed: engine.SeedOf(7), game: &game.Definition, variant: &variant, bots: variant.Bots, choices: simulator.Choices()}
		record := failure.Record()
		if err != nil || record.Result == nil || *record.Result != played.Result {
			t.Errorf("%s: %v; the record ends in %v, not %v", game.ID, err, record.Result, played.Result)
		}
		if err := games.All().Verify(record); err != nil {
			t.Error(err)
		}
	}
}
