package tactics

import (
	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
)

const (
	// glimpses is how often a turn under way is played out to judge it.
	glimpses = 16
	// humility is the share of such an estimate that is spread evenly, since real players find more than quick ones.
	humility = 0.1
)

// seer estimates the seats' chances.
type seer struct {
	quick    *quick
	network  *network
	features *features
	hidden   row

	// These play a turn out, and are made on first use.
	oracle *bm.Oracle
	game   *bm.Game
	turn   *engine.Turn[bm.State, bm.Option]
}

func newSeer(quick *quick, n *network) *seer {
	return &seer{quick: quick, network: n, features: newFeatures(quick.Rules, quick.traits, func(name string) int { return n.index[name] })}
}

func (s *seer) chances(state *bm.State) (chances engine.Chances) {
	switch state.Stage {
	case bm.Beginning:
		return s.betweenTurns(state)
	case bm.DealingBosses, bm.DealingHands:
		for _, seat := range state.InOrder() {
			chances[seat] = 1 / float64(state.Standing)
		}
		return chances
	}
	return s.midTurn(state)
}

// betweenTurns asks the network, which knows no other positions.
func (s *seer) betweenTurns(state *bm.State) (chances engine.Chances) {
	s.features.survey(state)
	var ratings [bm.MaxPlayers]float32
	for _, seat := range state.InOrder() {
		ratings[seat] = s.network.rate(s.features.describe(state, seat), &s.hidden)
	}
	return chancesBy(&ratings, state.InOrder())
}

func chancesBy(ratings *[bm.MaxPlayers]float32, seats []bm.Seat) (chances engine.Chances) {
	total := 0.0
	for _, seat := range seats {
		chances[seat] = bot.Odds(float64(ratings[seat] - ratings[seats[0]]))
		total += chances[seat]
	}
	for _, seat := range seats {
		chances[seat] /= total
	}
	return chances
}

// midTurn averages over the same few ways, each time, that the turn could end.
func (s *seer) midTurn(state *bm.State) (chances engine.Chances) {
	if s.game == nil {
		s.oracle, s.game = s.quick.NewOracle(), &bm.Game{Rules: s.quick.Rules}
		s.turn = engine.TurnIn(s.game.Rules, &s.game.State, nil)
	}
	start, rng := s.oracle.From(state).Rejoin().State(), engine.NewRand(engine.SeedOf(0))
	for range glimpses {
		s.game.State = *start
		s.game.State.Chance = rng.Split()
		for seat, chance := range s.finishTurn() {
			chances[seat] += float64(chance * (1 - humility) / glimpses)
		}
	}
	for _, seat := range state.InOrder() {
		chances[seat] += humility / float64(state.Standing)
	}
	return chances
}

func (s *seer) finishTurn() engine.Chances {
	g := s.game
	if winner, ok := g.Decided(&g.State); ok {
		return engine.Result{Winners: engine.Only(winner)}.Chances()
	}
	result, err := engine.PlayUntil(g, func(seat bm.Seat, prompt engine.Prompt, options []bm.Option) int {
		s.turn.Seat, s.turn.Prompt, s.turn.Options = seat, prompt, options
		return s.quick.choose(&g.State, s.turn)
	}, func() bool { return g.Stage == bm.Beginning })
	switch {
	case err != nil:
		panic(err)
	case result != nil:
		return result.Chances()
	}
	return s.betweenTurns(&g.State)
}
