package tactics

import (
	"testing"

	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
)

// turnsToFell lists, for each Horseman of the games that greedy wins, how many Heroes' turns attacked it.
func turnsToFell(t *testing.T, quest string, heroes int) (turns []int) {
	rules := load(t, engine.Setup{Scenario: quest, Players: heroes})
	thinker := NewGreedy(rules)
	for seed := range uint64(*checkGames) {
		attacked := map[md.Enemy]map[[2]int]bool{}
		played := play(t, rules, policy(func(turn *engine.Turn[md.State, md.Option]) int {
			index := thinker.Choose(turn)
			if o := turn.Options[index]; o.Verb == md.Attack && rules.EnemyDef(o.Enemy).IsHorseman {
				if attacked[o.Enemy] == nil {
					attacked[o.Enemy] = map[[2]int]bool{}
				}
				attacked[o.Enemy][[2]int{int(turn.View().Rounds), int(turn.Seat)}] = true
			}
			return index
		}), unusedSeed+seed)
		for _, by := range attacked {
			if played.Result.Ending == md.EndingVictory {
				turns = append(turns, len(by))
			}
		}
	}
	return turns
}

func TestAHorsemanOutlastsOneTurn(t *testing.T) {
	for _, quest := range []string{"a", "b", "c", "d", "final"} {
		for _, heroes := range []int{2, 4} {
			turns, sum, swift := turnsToFell(t, quest, heroes), 0, 0
			for _, n := range turns {
				if sum += n; n == 1 {
					swift++
				}
			}
			t.Logf("%s with %d: %d Horsemen took a mean of %.1f turns, and %d only one", quest, heroes, len(turns), float64(sum)/float64(len(turns)), swift)
			if len(turns) == 0 || 5*swift > len(turns) {
				t.Errorf("in %s with %d Heroes, %d of %d Horsemen fell in one turn", quest, heroes, swift, len(turns))
			}
		}
	}
}
