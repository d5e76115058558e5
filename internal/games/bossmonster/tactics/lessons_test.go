package tactics

import (
	"testing"

	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
)

// lesson is a game to learn from, kept as its choices, which are far smaller than its positions.
type lesson struct {
	Setup   int // in the syllabus
	Number  uint64
	Choices []uint16
}

// syllabus lists the setups that lessons take in turn, most of them for two players.
func syllabus(t *testing.T) (setups []*bm.Rules) {
	t.Helper()
	add := func(times, players int, variants ...string) {
		for range times {
			setups = append(setups, load(t, bm.BuiltIn(), players, variants...))
		}
	}
	add(20, 2)
	add(2, 3)
	add(2, 4)
	for players := bm.MinPlayers; players <= bm.MaxPlayers; players++ {
		add(1, players, "unlimited_lives")
		add(1, players, "anniversary_ending")
	}
	return setups
}

func (l *lesson) seed() engine.Seed { return engine.SeedOf(500).Derive(l.Number) }

// record plays the lesson's game.
func (l *lesson) record(t *testing.T, game *bm.Game, choose func(*engine.Turn[bm.State, bm.Option]) int) {
	t.Helper()
	rng := engine.NewRand(l.seed().Derive(1))
	turn := engine.TurnIn(game.Rules, &game.State, &rng)
	game.Reset(&game.State, engine.NewRand(l.seed()))
	l.Choices = l.Choices[:0]
	if _, err := engine.Playout(game, func(seat bm.Seat, prompt engine.Prompt, options []bm.Option) int {
		turn.Seat, turn.Prompt, turn.Options = seat, prompt, options
		index := choose(turn)
		l.Choices = append(l.Choices, uint16(index))
		return index
	}, nil); err != nil {
		t.Fatal(err)
	}
}

// replay shows the start of each turn to see, and gives the result.
func (l *lesson) replay(t *testing.T, game *bm.Game, see func(*bm.State)) engine.Result {
	t.Helper()
	game.Reset(&game.State, engine.NewRand(l.seed()))
	next := -1
	result, err := engine.Playout(game, func(bm.Seat, engine.Prompt, []bm.Option) int {
		next++
		return int(l.Choices[next])
	}, func(_ engine.Seats, event bm.Event) {
		if event.Kind == bm.StageBegan && event.Stage == bm.Beginning {
			see(&game.State)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return *result
}
