package engine

import "fmt"

// Simulator plays whole games between bots, on one goroutine.
type Simulator interface {
	Play(seed Seed) (Played, error)
	// Tally counts how often each entry of the ruleset's Coverage has taken effect.
	Tally() []int
}

// Played sums up one simulated game.
type Played struct {
	Result    Result
	Rounds    int
	Decisions int    // choices among two or more options
	Digest    uint64 // of every choice and the result
}

// Playout plays game from its current checkpoint, asking policy directly. It
// returns nil if the policy halts. listen may be nil.
func Playout[S any, O, E comparable](game Game[S, O, E], policy Policy[O], listen func(Seats, E)) (*Result, error) {
	play := game.Engine()
	play.script, play.policy, play.listen = nil, policy, listen
	if why, err := play.run(game.Step, func() {}); why != ended {
		return nil, err
	}
	return &play.result, nil
}

type simulator[S any, O, E comparable] struct {
	rules  Rules[S, O, E]
	game   Game[S, O, E]
	bots   []Bot[S, O]
	policy Policy[O]
	turn   Turn[S, O]
	chance Rand // the bots' own
	played Played
}

func newSimulator[S any, O, E comparable](rules Rules[S, O, E], bots []Bot[S, O]) *simulator[S, O, E] {
	s := &simulator[S, O, E]{rules: rules, game: rules.NewGame(), bots: bots}
	s.turn = Turn[S, O]{Rand: &s.chance, state: s.game.Current(), project: rules.View}
	s.policy = s.choose
	s.game.Engine().tally = make([]int, len(rules.Coverage()))
	return s
}

func (s *simulator[S, O, E]) Tally() []int { return s.game.Engine().tally }

func (s *simulator[S, O, E]) Play(seed Seed) (Played, error) {
	state := s.game.Current()
	s.rules.Reset(state, NewRand(seed))
	s.chance, s.played = NewRand(seed.Derive(1)), Played{}
	result, err := Playout(s.game, s.policy, nil)
	if result == nil {
		return s.played, fmt.Errorf("the game stopped before its end: %w", err)
	}
	s.played.Result, s.played.Rounds = *result, s.rules.Round(state)
	s.digest(uint64(result.Winners))
	for _, letter := range result.Ending {
		s.digest(uint64(letter))
	}
	return s.played, s.rules.Check(state)
}

func (s *simulator[S, O, E]) choose(seat Seat, prompt Prompt, options []O) int {
	if len(options) == 1 {
		return 0
	}
	s.turn.Seat, s.turn.Prompt, s.turn.Options = seat, prompt, options
	index := s.bots[seat].Choose(&s.turn)
	s.played.Decisions++
	s.digest(uint64(seat)<<32 | uint64(len(options))<<16 | uint64(index))
	return index
}

func (s *simulator[S, O, E]) digest(value uint64) {
	s.played.Digest = scramble(s.played.Digest ^ value)
}
