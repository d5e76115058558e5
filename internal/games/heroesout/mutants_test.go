package heroesout_test

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/enginetest"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/tabletest"
	"github.com/lair/lair/internal/games/heroesout/tactics"
)

var (
	mutants     = flag.Uint64("mutants", 10, "how many randomly changed packs to play")
	firstMutant = flag.Uint64("first-mutant", 0, "the seed of the first")
)

func playMany(driven engine.Rules[ho.State, ho.Option, ho.Event], rules *ho.Rules, player string, seats, games int) (wins int, err error) {
	bots := bot.All(rules, func() engine.Bot[ho.State, ho.Option] { return tactics.NewGreedy(rules) },
		func() bot.Tactics[ho.State, ho.Option, ho.Event] { return tactics.NewSearch(rules) })
	simulator, err := engine.Erase(driven, seats, bots).Simulator(slices.Repeat([]string{player}, seats))
	if err != nil {
		return 0, err
	}
	simulator.Limit(20_000)
	for seed := range uint64(games) {
		played, err := simulator.Play(engine.SeedOf(seed))
		if err != nil {
			return 0, fmt.Errorf("%s game %d: %w", player, seed, err)
		}
		if played.Result.Winners.Has(0) {
			wins++
		}
	}
	return wins, nil
}

func TestARandomlyChangedPackIsRefusedOrPlays(t *testing.T) {
	for i := range *mutants {
		seed := *firstMutant + i
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			m := tabletest.Mutate(t, seed)
			_, err := playMany(lasting{m.Rules}, m.Rules, "random", m.Players, 60)
			if err == nil {
				_, err = playMany(lasting{m.Rules}, m.Rules, "greedy", m.Players, 2)
			}
			if err == nil {
				err = enginetest.Check(enginetest.Subject[ho.State, ho.Option, ho.Event]{Rules: lasting{m.Rules}, Players: m.Players, Scramble: scrambler(m.Rules), Thorough: *thorough}, seed)
			}
			if fault, ok := errors.AsType[*engine.Fault](err); ok {
				t.Logf("%s", fault.Stack)
			}
			if t.Logf("%d changes were refused, and these were not:\n%s", m.Refused, m.Pack); err != nil {
				t.Errorf("broke: %v", err)
			}
		})
	}
}
