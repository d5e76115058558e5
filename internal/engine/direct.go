package engine

import (
	"cmp"
	"context"
	"fmt"
	"math"
)

// Simulator plays whole games between bots, on one goroutine.
type Simulator interface {
	Play(seed Seed) (Played, error)
	// StopWith makes a game end early, with ctx's error, once ctx is done.
	StopWith(ctx context.Context)
	// Limit makes a game fail once it has had about that many decisions.
	Limit(decisions int)
	// Tally counts how often each entry of the ruleset's Coverage has taken effect.
	Tally() []int
	// Choices gives the index taken at each decision of the latest game. The next game reuses the slice.
	Choices() []int
	// Cast says what filled one of the ruleset's roles in the latest game, if that finished.
	Cast(role Role) string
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
	taken  []int
	ctx    context.Context
	limit  int

	lot     Lot[O]
	lots    Rand              // apart from the bots', so that all bots meet the same lots
	tracker *tracker[S, O, E] // nil unless a bot forks
}

func newSimulator[S any, O, E comparable](rules Rules[S, O, E], bots []Bot[S, O], lot Lot[O]) *simulator[S, O, E] {
	s := &simulator[S, O, E]{rules: rules, game: rules.NewGame(), bots: bots, lot: lot, ctx: context.Background(), limit: math.MaxInt}
	s.turn = Turn[S, O]{Rand: &s.chance, state: s.game.Current(), project: rules.View}
	s.policy, s.tracker = s.choose, trackerFor(s.game, bots, &s.turn)
	s.game.Engine().tally = make([]int, len(rules.Coverage()))
	return s
}

func (s *simulator[S, O, E]) Tally() []int { return s.game.Engine().tally }

func (s *simulator[S, O, E]) Choices() []int { return s.taken }

func (s *simulator[S, O, E]) Play(seed Seed) (Played, error) {
	s.played, s.taken = Played{}, s.taken[:0]
	var err error
	if _, fault := unwind(func() { err = s.play(seed) }); fault != nil { // in dealing or in the last check
		err = fault
	}
	return s.played, err
}

func (s *simulator[S, O, E]) play(seed Seed) error {
	state := s.game.Current()
	s.rules.Reset(state, NewRand(seed))
	s.chance = NewRand(seed.Derive(1))
	s.lots = NewRand(seed.Derive(1).Derive(1))
	result, err := s.playout()
	if result == nil && s.played.Decisions >= s.limit {
		return fmt.Errorf("the game is not over after %d decisions", s.limit)
	} else if result == nil {
		return fmt.Errorf("the game stopped before its end: %w", cmp.Or(err, s.ctx.Err()))
	}
	s.played.Result, s.played.Rounds = *result, s.rules.Round(state)
	s.digest(uint64(result.Winners))
	for _, letter := range result.Ending {
		s.digest(uint64(letter))
	}
	return s.rules.Check(state)
}

func (s *simulator[S, O, E]) StopWith(ctx context.Context) {
	if s.ctx = ctx; s.tracker != nil {
		s.tracker.ctx = ctx
	}
}

func (s *simulator[S, O, E]) Limit(decisions int) { s.limit = decisions }

func (s *simulator[S, O, E]) playout() (*Result, error) {
	if s.tracker != nil {
		return s.tracker.playout(s.policy)
	}
	return Playout(s.game, s.policy, nil)
}

func (s *simulator[S, O, E]) choose(seat Seat, prompt Prompt, options []O) int {
	if len(options) == 1 {
		return 0
	}
	const lookEvery = 128
	if n := s.played.Decisions; n%lookEvery == lookEvery-1 && (n >= s.limit || s.ctx.Err() != nil) {
		return Halt
	}
	var index int
	if prompt == s.lot.Prompt {
		index = s.lot.draw(options, &s.lots)
	} else {
		s.turn.Seat, s.turn.Prompt, s.turn.Options = seat, prompt, options
		index = s.bots[seat].Choose(&s.turn)
	}
	s.played.Decisions++
	s.taken = append(s.taken, index)
	s.digest(uint64(seat)<<32 | uint64(len(options))<<16 | uint64(index))
	return index
}

func (s *simulator[S, O, E]) digest(value uint64) {
	s.played.Digest = scramble(s.played.Digest ^ value)
}
