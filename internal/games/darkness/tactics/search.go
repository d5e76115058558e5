package tactics

import (
	"math"
	"slices"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
)

// NewSearch makes search's tactics. Where the quest hangs on a fight, it sets greedy's move against those
// that greedy would make in another temper, and has greedy play each of them on.
func NewSearch(rules *md.Rules) bot.Tactics[md.State, md.Option, md.Event] {
	return &searcher{mind: newGreedy(rules), sandbox: rules.At(&md.State{})}
}

type searcher struct {
	mind    *greedy
	sandbox *md.Game
	signs   signs

	// The question being searched.
	hero     md.HeroID
	round    int16
	attempts int
	seed     engine.Seed
	trials   []trial

	// The playout in hand.
	temper  temper
	luck    engine.Seed
	stage   md.Stage
	attacks [md.MaxPlayers]uint64
}

// trial is a candidate, and the temper in which its Hero plays the rest of its turn.
type trial struct {
	option   int
	attacks  bool
	temper   temper
	playouts uint64
}

// tempers are those that search tries besides greedy's own.
var tempers = []temper{
	{fear: 3, goal: 1, others: 1},
	{fear: 0.3, goal: 1, others: 1},
	{fear: 1, goal: 2, others: 0.2},
	{fear: 1, goal: 0.5, others: 2},
	{fear: 10, goal: 1, others: 1},
}

const (
	// lookAhead is the rounds that a playout plays after the one in which it starts.
	lookAhead = 1
	// danger is the chance of a KO in this round from which any fight is searched.
	danger = 0.15
	// settled is how near to certain a quest must be for search to leave it to greedy.
	settled = 0.04
	// lastRound is when it leaves any quest to greedy, whose haste ends a stand-off.
	lastRound = 50
	// A runner-up is tried if greedy puts it within so many points of the best, up to so many candidates in all.
	runnerUpMargin, mostTrials = 4, 5
)

func (*searcher) Tuning() bot.Tuning { return bot.Tuning{Playouts: 200, Doubt: 0.5} }

func (s *searcher) Sandbox() engine.Game[md.State, md.Option, md.Event] { return s.sandbox }

func (s *searcher) Candidates(turn *engine.Turn[md.State, md.Option], into []bot.Candidate) []bot.Candidate {
	view, b := turn.View(), s.mind
	s.hero, s.round, s.attempts, s.trials = md.HeroID(turn.Seat), view.Rounds, len(view.Attempts()), s.trials[:0]
	b.temper = evenTemper
	s.try(turn, b.Choose(turn), evenTemper)
	if turn.Prompt == md.PromptTurn && s.isTense(view) {
		for _, temper := range tempers {
			b.temper = temper
			s.try(turn, b.answer(view, s.hero, turn.Prompt, turn.Options), temper)
		}
		if len(s.trials) > 1 {
			s.tryRunnersUp(turn, view)
		}
	}
	s.seed = engine.SeedOf(uint64(turn.Rand.IntN(math.MaxInt32)))
	for _, trial := range s.trials {
		into = append(into, bot.Candidate{Option: trial.option})
	}
	return into
}

func (s *searcher) try(turn *engine.Turn[md.State, md.Option], option int, temper temper) {
	if !slices.ContainsFunc(s.trials, func(t trial) bool { return t.option == option }) {
		s.trials = append(s.trials, trial{option: option, attacks: turn.Options[option].Verb == md.Attack, temper: temper})
	}
}

// tryRunnersUp adds the moves that greedy likes next best, and the potion or bomb that would do most.
func (s *searcher) tryRunnersUp(turn *engine.Turn[md.State, md.Option], view *md.State) {
	b := s.mind
	b.temper, b.State = evenTemper, *view
	b.lookAround()
	now, worth := b.beginPlan(), make([]float64, len(turn.Options))
	if index, gain := bestScore(turn.Options, func(o md.Option) float64 {
		if o.Verb == md.Use && b.AbilityOf(o).When == md.Consume {
			return b.effectGain(o)
		}
		return 0
	}); gain > 0 {
		s.try(turn, index, evenTemper)
	}
	for i, option := range turn.Options {
		worth[i] = b.planFrom(now, option)
	}
	for least := slices.Max(worth) - runnerUpMargin; len(s.trials) < mostTrials; {
		next := slices.Index(worth, slices.Max(worth))
		if worth[next] < least || worth[next] <= never/2 {
			return
		}
		s.try(turn, next, evenTemper)
		worth[next] = never
	}
}

// isTense reports whether a turn can swing the quest. Greedy has just looked at it.
func (s *searcher) isTense(view *md.State) bool {
	b, falls := s.mind, 0.0
	for h := range b.Standing {
		chance, _ := b.peril(h).beyond(float64(b.Heroes[h].Health) - 0.5)
		falls += chance
	}
	if kind := b.Goal().Kind; kind != md.Defeat && kind != md.Bosses && falls < danger {
		return false
	}
	chance := b.chance(view, &s.signs)
	return min(chance, 1-chance) > settled && b.Rounds < lastRound
}

func (s *searcher) Begin(candidate int) {
	trial := &s.trials[candidate]
	trial.playouts++
	s.temper, s.luck, s.stage, s.attacks = trial.temper, s.seed.Derive(trial.playouts), md.HeroTurn, [md.MaxPlayers]uint64{}
	if trial.attacks {
		s.attacks[s.hero]++
	}
}

func (s *searcher) Play(state *md.State, turn *engine.Turn[md.State, md.Option]) int {
	if turn.Prompt == md.PromptClass {
		return s.mind.Choose(turn)
	}
	h := md.HeroID(turn.Seat)
	ownTurn := h == s.hero && state.Rounds == s.round && !state.Heroes[h].Done
	if s.mind.temper = evenTemper; ownTurn {
		s.mind.temper = s.temper
	}
	index := s.mind.answer(state, h, turn.Prompt, turn.Options)
	if turn.Options[index].Verb == md.Attack {
		// The searched Hero's first attack keeps the fork's own dice, as it must when it is the candidate.
		if s.attacks[h]++; !ownTurn || s.attacks[h] > 1 {
			s.shareLuck(uint64(h+1)<<8 | s.attacks[h])
		}
	}
	return index
}

// shareLuck gives every candidate the same imagined dice and cards at the same moment of a round, however
// many it has used before. Otherwise one more roll would shift them all, and luck would drown the difference.
func (s *searcher) shareLuck(moment uint64) {
	s.sandbox.State.Chance = engine.NewRand(s.luck.Derive(uint64(s.sandbox.Rounds)<<16 | moment))
}

func (s *searcher) Horizon(state *md.State) bool {
	// Entering the Hall starts a round too, but in mid-turn, where no other candidate need be.
	if stage := state.Stage; stage != s.stage && (stage == md.EnemyPhase || stage == md.DarknessPhase || stage == md.RoundStart && s.stage == md.DarknessPhase) {
		s.stage, s.attacks = stage, [md.MaxPlayers]uint64{}
		s.shareLuck(uint64(stage))
	}
	return len(state.Attempts()) > s.attempts || state.Stage == md.RoundStart && state.Rounds >= s.round+lookAhead
}

func (s *searcher) Chances(state *md.State) (chances engine.Chances) {
	chance := s.mind.chance(state, &s.signs)
	for h := range s.mind.Party {
		chances[h] = chance
	}
	return chances
}

func (*searcher) Chose(int) {}
