package tactics

import (
	"slices"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
)

const (
	// runnersUp is how many of the next best lines are candidates, beside the best and one for each mood.
	runnersUp = 5
	// doubt is in standard errors, and prior is the log-odds that a point of greedy's score counts for beside the playouts.
	doubt, prior = 0.5, 0.005
)

// The usual mood is planned widely, the others less so, and a playout whose plan is upset in haste.
var wide, moody, hasty = breadth{24, 2}, breadth{5, 2}, breadth{1, 1}

// NewSearch makes the tactics of search. Its candidates are plans for the rest of the turn.
// A playout takes one through the Heroes phase and the Boss step, to where the odds are judged.
func NewSearch(rules *ho.Rules) bot.Tactics[ho.State, ho.Option, ho.Event] {
	player := newGreedy(rules, wide)
	player.finishes, player.workspace = make([]mark, 0, 1+runnersUp), new(workspace)
	return &searcher{
		player:  player,
		standIn: newGreedy(rules, hasty),
		odds:    oddsmaker{game: ho.Game{Rules: rules}},
	}
}

type searcher struct {
	// player plans and answers in the real game, and standIn in playouts.
	player, standIn *greedy
	odds            oddsmaker

	lines []line
	// round and chapter are those of the question.
	round   int16
	chapter int8
	// worlds gives each round of playouts its luck, of which each playout spends a copy.
	worlds, luck, luckLeft engine.Rand
}

// line is what follows a candidate's option.
type line struct {
	plan []step
	end  mark
}

// mood scales what heroes, their runs, wounds to the boss and a better deck are worth.
type mood struct{ menace, caution, damage, deck float64 }

var moods = []mood{
	{menace: 1, caution: 4, damage: 1, deck: 1},
	{menace: 0.5, caution: 1, damage: 2, deck: 2},
	{menace: 2, caution: 6, damage: 0.4, deck: 0.4},
}

func (s *searcher) Sandbox() engine.Game[ho.State, ho.Option, ho.Event] { return s.player.NewGame() }

func (*searcher) Tuning() bot.Tuning { return bot.Tuning{Playouts: 200, Doubt: doubt} }

func (s *searcher) Candidates(turn *engine.Turn[ho.State, ho.Option], into []bot.Candidate) []bot.Candidate {
	b := s.player
	into = append(into, bot.Candidate{Option: b.Choose(turn)})
	s.lines = append(s.lines[:0], line{slices.Clone(b.plan), b.end})
	view := turn.View()
	s.round, s.chapter, s.worlds = view.Round, view.Chapter, turn.Rand.Split()
	// A line that draws is planned again once the card is seen, so it is too soon to weigh it.
	if !b.planned || b.end.drew || b.end.won {
		return into
	}
	top, chance := b.end.final(), s.odds.of(&b.now.State)
	enter := func(end mark, worth float64) {
		plan := b.lineTo(end, nil)
		if len(plan) == 0 || end.drew || slices.ContainsFunc(s.lines, func(l line) bool { return l.end.at.board == end.at.board }) {
			return
		}
		s.lines = append(s.lines, line{plan[1:], end})
		into = append(into, bot.Candidate{Option: slices.Index(turn.Options, plan[0].option), Handicap: prior * chance * (1 - chance) * (top - worth)})
	}
	for _, end := range b.finishes {
		enter(end, end.final())
	}
	for _, m := range moods {
		worth := b.planIn(m)
		enter(b.end, worth)
	}
	return into
}

// planIn plans the turn in a mood, and gives what the plan is worth in the usual one.
func (b *greedy) planIn(m mood) float64 {
	usual, demands, lines := b.outlook, slices.Clone(b.demands), b.breadth
	b.menace, b.caution, b.damage, b.drawsLeft = m.menace*b.menace, m.caution, m.damage*b.damage, m.deck*b.drawsLeft
	b.breadth = moody
	b.readDemands(&b.now)
	b.planTurn()
	g := b.line.run(&b.now.State, func(g *ho.Game) {
		for _, next := range b.plan {
			g.Do(next.option)
		}
	})
	b.outlook, b.demands, b.breadth = usual, demands, lines
	return b.score(g) + b.end.earned + b.holding(&g.Players[b.seat]).kept
}

func (s *searcher) Begin(candidate int) {
	if candidate == 0 { // it opens every round
		s.luck = s.worlds.Split()
	}
	s.luckLeft = s.luck
	s.standIn.adopt(&s.lines[candidate])
}

func (s *searcher) Chose(candidate int) { s.player.adopt(&s.lines[candidate]) }

func (b *greedy) adopt(l *line) { b.plan, b.end = append(b.plan[:0], l.plan...), l.end }

func (s *searcher) Play(_ *ho.State, turn *engine.Turn[ho.State, ho.Option]) int {
	return s.standIn.Choose(turn)
}

// Horizon also keeps the Guild's and the boss's luck apart from the players', so that
// turns which draw different numbers of cards still meet the same heroes.
func (s *searcher) Horizon(state *ho.State) bool {
	if state.Stage == ho.HeroesPhase || state.Stage == ho.BossStep {
		state.Chance = s.luckLeft.Split()
	}
	return state.Chapter != s.chapter || state.Round > s.round
}

func (s *searcher) Chances(state *ho.State) (chances engine.Chances) {
	rules, chance := s.player.Rules, s.odds.of(state)
	for seat := range rules.Seats {
		chances[seat] = chance
	}
	if rules.MasterSeat != ho.Nobody {
		chances[rules.MasterSeat] = 1 - chance
	}
	return chances
}
