package bot

import (
	"time"

	"github.com/lair/lair/internal/engine"
)

// timedFactor is how many times its usual playouts a search may play before its deadline.
const timedFactor = 10

// Search is information-set Monte Carlo tree search. It meets the game only in forks,
// so it knows no more than its seat does.
func Search[S any, O, E comparable](rules engine.Rules[S, O, E], tactics Tactics[S, O, E]) engine.Searcher[S, O] {
	game := tactics.Sandbox()
	s := &search[S, O, E]{tactics: tactics, state: game.Current()}
	s.asked = engine.TurnIn(rules, s.state, &s.world)
	s.forker = engine.NewForker(rules, game, s.answer, func() bool { return tactics.Horizon(s.state) })
	return s
}

type search[S any, O, E comparable] struct {
	tactics Tactics[S, O, E]
	fixed   int // playouts, unless 0

	forker *engine.Forker[S, O, E]
	state  *S                 // the fork's
	asked  *engine.Turn[S, O] // the fork's question
	world  engine.Rand        // deals the fork, and then serves its players

	candidates []Candidate
	race       race
	tree       tree[O]
}

func (s *search[S, O, E]) Fix(playouts int) { s.fixed = playouts }

func (s *search[S, O, E]) Estimate(state *S) engine.Chances { return s.tactics.Chances(state) }

func (s *search[S, O, E]) Choose(turn *engine.Turn[S, O]) int {
	choice := 0
	if s.candidates = s.tactics.Candidates(turn, s.candidates[:0]); len(s.candidates) > 1 {
		choice = s.run(turn, s.budget(turn))
	}
	return s.take(choice)
}

func (s *search[S, O, E]) Advise(turn *engine.Turn[S, O]) (index int, chance float64) {
	s.candidates = s.tactics.Candidates(turn, s.candidates[:0])
	budget := s.budget(turn)
	budget.least = 1 // an estimate needs a playout, however late it is
	choice := s.run(turn, budget)
	return s.take(choice), s.race.chance(choice)
}

func (s *search[S, O, E]) take(choice int) int {
	s.tactics.Chose(choice)
	return s.candidates[choice].Option
}

// run plays rounds, in each of which every candidate still in the race meets the same world.
func (s *search[S, O, E]) run(turn *engine.Turn[S, O], budget budget) (choice int) {
	tuning := s.tactics.Tuning()
	s.race.start(s.candidates, budget.playouts)
	s.tree.reset(len(s.candidates), tuning.Branch)
	for played := 0; ; {
		world := turn.Rand.Split()
		for _, candidate := range s.race.running {
			if budget.spent(played) >= 1 || turn.Cancelled() {
				return s.race.winner(tuning.Doubt)
			}
			s.world = world
			s.race.record(candidate, s.playout(turn, candidate))
			played++
		}
		s.race.endRound(budget.spent(played))
	}
}

func (s *search[S, O, E]) playout(turn *engine.Turn[S, O], candidate int) float64 {
	s.tactics.Begin(candidate)
	s.tree.enter(candidate)
	result, over, err := s.forker.Fork(turn, s.candidates[candidate].Option, &s.world)
	if err != nil {
		panic(err)
	}
	var chances engine.Chances
	if over {
		chances = result.Chances()
	} else {
		chances = s.tactics.Chances(s.state)
	}
	s.tree.learn(&chances)
	return chances[turn.Seat]
}

func (s *search[S, O, E]) answer(seat engine.Seat, prompt engine.Prompt, options []O) int {
	if len(options) == 1 {
		return 0
	}
	s.asked.Seat, s.asked.Prompt, s.asked.Options = seat, prompt, options
	return s.tree.choose(seat, options, s.tactics.Play(s.state, s.asked))
}

// budget is when a search ends: after so many playouts, or else at a time.
type budget struct {
	playouts, least int
	start, end      time.Time
}

func (s *search[S, O, E]) budget(turn *engine.Turn[S, O]) budget {
	switch {
	case s.fixed > 0:
		return budget{playouts: s.fixed}
	case turn.Deadline.IsZero():
		return budget{playouts: s.tactics.Tuning().Playouts}
	}
	return budget{playouts: timedFactor * s.tactics.Tuning().Playouts, start: time.Now(), end: turn.Deadline}
}

// spent is the share of the budget that is gone.
func (b *budget) spent(played int) float64 {
	share := float64(played) / float64(b.playouts)
	if b.end.IsZero() || played < b.least {
		return share
	}
	return max(share, float64(time.Since(b.start)+1)/float64(max(b.end.Sub(b.start), 1)))
}
