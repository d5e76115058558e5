package tactics

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/tabletest"
)

var fitGames = flag.Int("fit", 0, "refit the odds to this many games of each setup")

// reader notes the position at a game's first question, and as each turn begins.
type reader struct {
	player
	odds  *oddsmaker
	game  *example
	round *int16
}

func (r reader) Choose(turn *engine.Turn[ho.State, ho.Option]) int {
	if view := turn.View(); view.Round != *r.round {
		when, signs := r.odds.read(view)
		*r.round, r.game.phases, r.game.readings = view.Round, append(r.game.phases, when), append(r.game.readings, signs)
	}
	return r.player.Choose(turn)
}

// examples has greedy play some games, from a seed that is the setup's own.
func examples(t *testing.T, setup engine.Setup, seed uint64, games int) (list []example) {
	var game example
	var round int16
	sim := simulator(t, setup, func(rules *ho.Rules) player {
		return reader{NewGreedy(rules), &oddsmaker{game: ho.Game{Rules: rules}}, &game, &round}
	})
	for i := range games {
		game, round = example{scenario: setup.Scenario}, 0
		played, err := sim.Play(engine.SeedOf(seed).Derive(uint64(i)))
		if err != nil {
			t.Fatal(err)
		}
		game.won = played.Result.Winners.Has(0)
		list = append(list, game)
	}
	return list
}

// TestFitOdds rewrites fitted.go, and says how well the new odds suit a quarter of the games, which it leaves out.
func TestFitOdds(t *testing.T) {
	if *fitGames == 0 {
		t.Skip("-fit says how many games")
	}
	var taught, unseen []example
	seed := uint64(100)
	for _, def := range tabletest.Box().Scenarios[1:] {
		rates, fights := def.ID, []int{}
		for _, table := range []struct {
			players    int
			difficulty string
		}{{1, "family"}, {2, "family"}, {4, "family"}, {2, "hardcore"}} {
			seed++
			setup, wins := engine.Setup{Players: table.players, Scenario: def.ID, Options: map[string]string{"difficulty": table.difficulty}}, 0
			for i, game := range examples(t, setup, seed, *fitGames) {
				if game.won && len(def.Bosses) > 0 {
					fights = append(fights, game.bossTurns())
				}
				if wins += count(game.won); i%4 == 0 {
					unseen = append(unseen, game)
				} else {
					taught = append(taught, game)
				}
			}
			rates += fmt.Sprintf(", %d on %s %d%%", table.players, table.difficulty, 100*wins / *fitGames)
		}
		if slices.Sort(fights); len(fights) > 0 {
			quick, _ := slices.BinarySearch(fights, 2)
			rates += fmt.Sprintf("; the median win took %d turns against the boss, and %d%% took under 2", fights[len(fights)/2], 100*quick/len(fights))
		}
		t.Log(rates)
	}
	m := fit(taught, 0.6)
	for _, fifth := range m.reliability(unseen) {
		t.Logf("%d positions given %.0f%% were won in %.0f%%", int(fifth.positions), 100*fifth.given/fifth.positions, 100*fifth.won/fifth.positions)
	}
	source, err := m.source()
	if err == nil {
		err = os.WriteFile("fitted.go", source, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// bossTurns counts the turns that began with the boss in play.
func (e *example) bossTurns() (turns int) {
	for turn, when := range e.phases {
		turns += count(when == secondWave && e.readings[turn][bossDue] == 0)
	}
	return turns
}

type band struct{ positions, given, won float64 }

// reliability sorts positions into fifths by the chance that they are given.
func (m *model) reliability(games []example) (fifths [5]band) {
	for _, game := range games {
		for turn := range game.readings {
			chance := m.chance(&game, turn)
			b := &fifths[min(int(chance*5), 4)]
			b.positions, b.given, b.won = b.positions+1, b.given+chance, b.won+float64(count(game.won))
		}
	}
	return fifths
}

// It fails when the signs or the content have changed so much that the odds need refitting.
func TestTheOddsForetellGamesThatTheyHaveNotSeen(t *testing.T) {
	var games []example
	for i, id := range []string{"21", "23", "25", "28"} {
		games = append(games, examples(t, engine.Setup{Players: 2, Scenario: id, Options: map[string]string{"difficulty": "hardcore"}}, uint64(i), 6)...)
		games = append(games, examples(t, engine.Setup{Players: 2, Scenario: id}, uint64(i), 6)...)
	}
	var opening, closing float64
	for _, game := range games {
		squaredMiss := func(turn int) float64 {
			miss := fitted.chance(&game, turn) - float64(count(game.won))
			return miss * miss / float64(len(games))
		}
		opening, closing = opening+squaredMiss(0), closing+squaredMiss(len(game.readings)-1)
	}
	if opening > 0.25 || closing > 0.15 { // always saying a half scores 0.25
		t.Errorf("the Brier score is %.3f at setup and %.3f as the last turn begins", opening, closing)
	}
}
