package games_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
)

// Random play reaches questions that no good bot would, and a person may ask for a hint at any of them.
func TestEveryWaitingSeatCanBeAdvised(t *testing.T) {
	on := func(ids ...string) map[string]string {
		options := map[string]string{}
		for _, id := range ids {
			options[id] = "true"
		}
		return options
	}
	for _, c := range []struct {
		game  string
		setup engine.Setup
	}{
		{"bm", engine.Setup{Players: 2, Options: on("optional_first_room", "end_of_turn_scoring")}},
		{"bm", engine.Setup{Players: 4, Options: on("classic", "i_choose_you", "machinations", "anniversary_timing")}},
		{"ktho", engine.Setup{Players: 2, Scenario: "act-1", Options: on("partners")}},
		{"ktho", engine.Setup{Players: 3, Scenario: "25", Options: on("guild-master")}},
		{"md2", engine.Setup{Players: 2, Scenario: "campaign"}},
	} {
		t.Run(fmt.Sprint(c.game, c.setup), func(t *testing.T) {
			t.Parallel()
			game, _ := games.All().Find(c.game)
			setup, err := game.Resolve(c.setup)
			if err != nil {
				t.Fatal(err)
			}
			ruleset, err := game.Load(game.Content, setup)
			if err == nil {
				err = adviseThroughout(t, ruleset, 1, 300)
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
}

func adviseThroughout(t *testing.T, ruleset engine.Ruleset, seed uint64, questions int) error {
	t.Helper()
	journal, rng := engine.Journal{Ruleset: ruleset}, engine.NewRand(engine.SeedOf(seed))
	hurried := engine.Thinking{Rand: &rng, Deadline: time.Now(), Mind: new(engine.Mind)}
	_, err := journal.Begin(engine.SeedOf(seed).Derive(0))
	for ; err == nil && questions > 0 && journal.Match.Result() == nil; questions-- {
		match := journal.Match
		chances, failed := match.Estimate(hurried.Mind)
		var seat engine.Seat
		var ids []string
		for _, seat = range match.Order() {
			_, ids = match.Options(seat)
			advice, err := match.Advise(t.Context(), seat, hurried)
			if chances = append(chances, advice.Chance); err != nil || !slices.Contains(ids, advice.Option) {
				return fmt.Errorf("at %s, seat %d is advised %q: %w", match.Prompt(), seat, advice.Option, err)
			}
		}
		if failed != nil || !(slices.Min(chances) >= 0 && slices.Max(chances) <= 1) { // this way round catches NaN
			return fmt.Errorf("at %s the chances are %v: %w", match.Prompt(), chances, failed)
		}
		_, err = journal.Choose(seat, ids[rng.IntN(len(ids))], "")
	}
	return err
}
