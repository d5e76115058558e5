package tactics

import (
	"fmt"
	"testing"

	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/tabletest"
)

func play(t testing.TB, sim engine.Simulator, seed uint64) engine.Played {
	t.Helper()
	played, err := sim.Play(engine.SeedOf(seed))
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	return played
}

func TestGreedyWinsEveryScenarioSometimes(t *testing.T) {
	const tries = 60
	for _, def := range tabletest.Box().Scenarios[1:] {
		sim, won := simulator(t, engine.Setup{Players: 2, Scenario: def.ID}, NewGreedy), false
		for seed := uint64(1); seed <= tries && !won; seed++ {
			won = play(t, sim, seed).Result.Winners.Has(0)
		}
		if !won {
			t.Errorf("scenario %s was lost %d times in a row", def.ID, tries)
		}
	}
}

// watched fails a test if its player sits out, or takes more choices over a turn than any hand could need.
type watched struct {
	player
	t              *testing.T
	round, choices int
}

func (w *watched) Choose(turn *engine.Turn[ho.State, ho.Option]) int {
	if round := int(turn.View().Round); round != w.round {
		w.round, w.choices = round, 0
	}
	index := w.player.Choose(turn)
	if w.choices++; w.choices > 300 || turn.Prompt == ho.ChooseClan && turn.Options[index].Verb == ho.Pass {
		w.t.Fatalf("choice %d of round %d answers %q with %s", w.choices, w.round, turn.Prompt, turn.Options[index].Verb)
	}
	return index
}

func TestGreedyFinishesEveryWayToPlay(t *testing.T) {
	type options = map[string]string
	box := tabletest.Box()
	setups := []engine.Setup{
		{Players: 3, Scenario: "holiday", Options: options{"difficulty": "hardcore"}},
		{Players: 6, Scenario: "29"},
		{Players: 5, Scenario: "30", Options: options{"piggyback": "true", "epic": "all", "champions": "true"}},
		{Players: 3, Scenario: "25", Options: options{"guild-master": "true"}},
	}
	for _, boss := range box.Bosses[1:] {
		if boss.Met != 0 {
			setups = append(setups, engine.Setup{Players: 2, Scenario: "22", Options: options{"boss": boss.ID, "rookies": "0"}})
		}
	}
	for _, clan := range box.Clans[1:] {
		setup := engine.Setup{Players: 1, Scenario: "22", Options: options{"clans": clan.ID, "rookies": "0"}}
		if clan.ID == "gorgon" {
			setup.Scenario = "21"
		}
		setups = append(setups, setup)
	}
	for _, setup := range setups {
		t.Run(fmt.Sprint(setup), func(t *testing.T) {
			play(t, simulator(t, setup, func(rules *ho.Rules) player { return &watched{player: NewGreedy(rules), t: t} }), 1)
		})
	}
}

// A simulation shares its games among workers, so a game must not depend on what the bot played before.
func TestASeedAlwaysGivesTheSameGame(t *testing.T) {
	setup := engine.Setup{Players: 2, Scenario: "23"}
	used := simulator(t, setup, NewGreedy)
	for seed := range uint64(3) {
		if fresh, again := play(t, simulator(t, setup, NewGreedy), seed), play(t, used, seed); fresh != again {
			t.Errorf("seed %d gave %+v, and after other games %+v", seed, fresh, again)
		}
	}
}

func BenchmarkGreedyGame(b *testing.B) {
	var sims []engine.Simulator
	for _, def := range tabletest.Box().Scenarios[1:] {
		sims = append(sims, simulator(b, engine.Setup{Players: 2, Scenario: def.ID}, NewGreedy))
	}
	games, turns := 0, 0
	for ; b.Loop(); games++ {
		turns += play(b, sims[games%len(sims)], uint64(games)).Rounds
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(turns), "ms/turn")
}
