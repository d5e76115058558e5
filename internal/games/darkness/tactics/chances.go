package tactics

import (
	_ "embed"
	"encoding/json"
	"sync"

	"github.com/lair/lair/internal/bot"
	md "github.com/lair/lair/internal/games/darkness"
)

//go:embed chances.json
var fittedChances []byte

// omens weighs each sign in each part of a quest. It is a logistic regression on greedy's games,
// which TestFitChances remakes. A sign that it lacks, such as a pack's own quest, counts for nothing.
type omens map[string]map[string]float64

var fitted = sync.OnceValue(func() (o omens) {
	if err := json.Unmarshal(fittedChances, &o); err != nil {
		panic(err)
	}
	return o
})

func (o omens) chance(s *signs) float64 {
	weights, score := o[s.part], 0.0
	for _, sign := range s.shown {
		score += float64(weights[sign.name] * sign.size)
	}
	return bot.Logistic(score)
}

// chance is how likely greedy is to win the quest in play. Between quests it is how the last one went.
func (b *greedy) chance(state *md.State, s *signs) float64 {
	b.State = *state
	switch attempts := b.Attempts(); {
	case b.Quest == 0 && len(attempts) > 0:
		return when(attempts[len(attempts)-1].Won, 1)
	case b.Stage == md.RoundStart && (b.spareLives() < 0 || b.Rounds >= b.LastRound() && b.Goal().Kind != md.Survive):
		return 0
	}
	b.readSigns(s)
	return fitted().chance(s)
}
