package bot

import (
	"strings"

	"github.com/lair/lair/internal/engine"
)

// The levels that the lobby offers. Normal is greedy, and hard is search.
const (
	EasyName   = "easy"
	NormalName = "normal"
	HardName   = "hard"
)

// Thinks reports whether a bot takes its time, so that a table must not wait for it.
func Thinks(spelled string) bool {
	name, _, _ := strings.Cut(spelled, ":")
	return name == SearchName || name == HardName
}

// slipOdds is how many of easy's decisions hold one slip, on average.
const slipOdds = 5

// careless is a bot that now and then takes any option at all.
type careless[S any, O comparable] struct{ careful engine.Bot[S, O] }

func (c careless[S, O]) Choose(turn *engine.Turn[S, O]) int {
	if turn.Rand.IntN(slipOdds) == 0 {
		return turn.Rand.IntN(len(turn.Options))
	}
	return c.careful.Choose(turn)
}

func withLevels[S any, O comparable](bots engine.Bots[S, O]) engine.Bots[S, O] {
	bots[EasyName] = func() engine.Bot[S, O] { return careless[S, O]{bots[GreedyName]()} }
	bots[NormalName], bots[HardName] = bots[GreedyName], bots[SearchName]
	return bots
}
