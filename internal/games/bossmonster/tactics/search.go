package tactics

import (
	"cmp"
	"slices"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
)

const (
	// mostBuilds is how many builds a search tries, of those that quick play likes best.
	mostBuilds = 12
	// handicap keeps greedy's choice where the network can hardly tell the moves apart.
	handicap = 0.003
)

// NewSearch makes search's tactics. It tries greedy's choice and the other moves that could
// matter, plays the turn out quickly, and has a fitted network judge what is left.
func NewSearch(rules *bm.Rules) bot.Tactics[bm.State, bm.Option, bm.Event] {
	quick := newQuick(rules)
	return &search{
		game: bm.Game{Rules: rules}, greedy: greedy{Rules: rules}, quick: quick,
		scales: rules.NewScales(), seer: newSeer(quick, fitted()),
	}
}

type search struct {
	game   bm.Game
	greedy greedy
	quick  *quick
	scales *bm.Scales
	seer   *seer

	// guessed is the opponents whose face-down rooms a fork must guess.
	guessed engine.Seats
	// pending is guessed until a playout has improved the guesses.
	pending engine.Seats
	scores  []int
}

func (*search) Tuning() bot.Tuning { return bot.Tuning{Playouts: 1000, Doubt: 0.5, Branch: 16} }

func (s *search) Sandbox() engine.Game[bm.State, bm.Option, bm.Event] { return &s.game }

func (s *search) Candidates(turn *engine.Turn[bm.State, bm.Option], into []bot.Candidate) []bot.Candidate {
	first := s.greedy.Choose(turn)
	into = append(into, bot.Candidate{Option: first})
	view := turn.View()
	s.guessed = 0
	for _, seat := range view.InOrder() {
		if seat != turn.Seat && view.Players[seat].HasFaceDown() {
			s.guessed |= engine.Only(seat)
		}
	}
	for _, index := range s.worthTrying(view, turn) {
		if index != first {
			into = append(into, bot.Candidate{Option: index, Handicap: handicap})
		}
	}
	return into
}

// worthTrying lists the indexes of the options to search, the likeliest first.
func (s *search) worthTrying(view *bm.State, turn *engine.Turn[bm.State, bm.Option]) (indexes []int) {
	options := turn.Options
	s.quick.sit(view, turn.Seat)
	s.greedy.seat, s.greedy.view = turn.Seat, view
	switch turn.Prompt {
	case bm.PromptOrder:
		return nil
	case bm.PromptBuild, bm.PromptFirstRoom, bm.PromptBuildNow:
		return s.buildsWorthTrying(options)
	case bm.PromptAct, bm.PromptRespond:
		return s.actionsWorthTrying(view, turn)
	}
	for i := range options {
		indexes = append(indexes, i)
	}
	return indexes
}

func (s *search) buildsWorthTrying(options []bm.Option) []int {
	var builds, actions []int
	s.quick.survey()
	s.scores = s.scores[:0]
	for i, option := range options {
		s.scores = append(s.scores, s.quick.buildScore(option))
		if option.Verb != bm.Cast && option.Verb != bm.Use {
			builds = append(builds, i)
		} else if ability := &s.game.Card(option.Card).Ability; ability.Does(bm.ExtraPlacement) || fillsHand(ability) {
			actions = append(actions, i) // the rest can wait until the seat has built
		}
	}
	slices.SortStableFunc(builds, func(a, b int) int { return cmp.Compare(s.scores[b], s.scores[a]) })
	return append(builds[:min(len(builds), mostBuilds)], actions...)
}

// actionsWorthTrying is everything in the last build window, and elsewhere what cannot wait.
func (s *search) actionsWorthTrying(view *bm.State, turn *engine.Turn[bm.State, bm.Option]) []int {
	options, indexes := turn.Options, []int{0}
	if len(options) == 1 || s.greedy.tooEarly() {
		return indexes
	}
	worth := options[1:]
	if view.Depth > 0 || view.Stage != bm.Building || !view.ActiveIsLast() {
		worth = append(s.scales.Pressing(view, turn.Seat, worth), options[s.quick.choose(view, turn)])
	}
	for i := 1; i < len(options); i++ {
		if slices.Contains(worth, options[i]) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (s *search) Begin(int) { s.pending = s.guessed }

func (s *search) Play(state *bm.State, turn *engine.Turn[bm.State, bm.Option]) int {
	return s.quick.choose(state, turn)
}

// Horizon is the start of a turn. On the way there it improves the guesses, just before they are revealed.
func (s *search) Horizon(state *bm.State) bool {
	if state.Stage == bm.Revealing && s.pending != 0 {
		for _, seat := range state.InOrder() {
			if s.pending.Has(seat) {
				s.quick.rebuild(state, seat)
			}
		}
		s.pending, s.game.Cached = 0, false
	}
	return state.Stage == bm.Beginning
}

func (s *search) Chances(state *bm.State) engine.Chances { return s.seer.chances(state) }

func (*search) Chose(int) {}
