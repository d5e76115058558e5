package tactics

import (
	"slices"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
)

// NewSearch makes the tactics of search. Its candidates are whole turns, planned in several moods.
// A playout takes one through the Heroes phase and the Boss step, to where the odds are judged.
func NewSearch(rules *ho.Rules) bot.Tactics[ho.State, ho.Option, ho.Event] {
	return &searcher{
		player:  newGreedy(rules, breadth{weight.WideCards, weight.WideIcons}),
		standIn: newGreedy(rules, breadth{1, 1}),
		odds:    oddsmaker{game: ho.Game{Rules: rules}},
		fork:    fork{Game: &ho.Game{Rules: rules}},
	}
}

type searcher struct {
	// player plans and answers in the real game, and standIn in playouts.
	player, standIn *greedy
	odds            oddsmaker
	fork            fork

	lines []line
	// round and chapter are those of the question. worlds gives each round of playouts its luck.
	round        int16
	chapter      int8
	worlds, luck engine.Rand
}

// line is what follows a candidate's option.
type line struct {
	plan []step
	end  mark
}

// mood scales what heroes, their runs, wounds to the boss and a better deck are worth.
type mood struct{ menace, caution, damage, deck float64 }

var moods = []mood{
	{1, 4, 1, 1},
	{2, 1, 0.5, 0.5},
	{0.5, 0.5, 2, 2},
	{2, 8, 0.3, 0.3},
	{0.5, 2, 1, 1},
	{1, 0.2, 1, 1},
}

// fork keeps the Guild's and the boss's luck apart from the players', so that
// turns which draw different numbers of cards still meet the same heroes.
type fork struct {
	*ho.Game
	luck engine.Rand
}

func (f *fork) Step() {
	if f.Stage == ho.HeroesPhase || f.Stage == ho.BossStep {
		f.State.Chance = f.luck.Split()
	}
	f.Game.Step()
}

func (s *searcher) Sandbox() engine.Game[ho.State, ho.Option, ho.Event] { return &s.fork }

func (*searcher) Tuning() bot.Tuning { return bot.Tuning{Playouts: 200, Doubt: weight.Doubt} }

func (s *searcher) Candidates(turn *engine.Turn[ho.State, ho.Option], into []bot.Candidate) []bot.Candidate {
	b := s.player
	into = append(into, bot.Candidate{Option: b.Choose(turn)})
	s.lines = append(s.lines[:0], line{slices.Clone(b.plan), b.end})
	view := turn.View()
	s.round, s.chapter, s.worlds = view.Round, view.Chapter, turn.Rand.Split()
	// A line that draws is planned again once the card is seen, so it is too soon to weigh it.
	if !b.planned || b.end.drew || b.end.won || weight.Moods == 0 {
		return into
	}
	chance := s.odds.of(&b.now.State)
	top, usual, wide := b.end.final(), b.outlook, b.breadth
	b.breadth = breadth{weight.CardBeam, weight.IconBeam}
	for _, m := range moods {
		b.menace, b.caution, b.damage = m.menace*usual.menace, m.caution, m.damage*usual.damage
		b.drawsLeft = m.deck * usual.drawsLeft
		b.readDemands(&b.now)
		b.planTurn()
		g := b.rehearse()
		b.outlook = usual
		b.readDemands(&b.now)
		if len(b.plan) == 0 || b.end.drew || slices.ContainsFunc(s.lines, func(l line) bool { return l.end.at == b.end.at }) {
			continue
		}
		into = append(into, bot.Candidate{
			Option:   slices.Index(turn.Options, b.plan[0].option),
			Handicap: weight.Prior * chance * (1 - chance) * (top - b.score(g) - b.end.earned - b.holding(&g.Players[b.seat]).kept),
		})
		s.lines = append(s.lines, line{slices.Clone(b.plan[1:]), b.end})
	}
	b.breadth = wide
	return into
}

// rehearse gives the position where the plan ends.
func (b *greedy) rehearse() *ho.Game {
	return b.line.run(&b.now.State, func(g *ho.Game) {
		for _, next := range b.plan {
			g.Do(next.option)
		}
	})
}

func (s *searcher) Begin(candidate int) {
	if candidate == 0 { // it opens every round
		s.luck = s.worlds.Split()
	}
	s.fork.luck = s.luck
	s.standIn.adopt(&s.lines[candidate])
}

func (s *searcher) Chose(candidate int) { s.player.adopt(&s.lines[candidate]) }

func (b *greedy) adopt(l *line) { b.plan, b.end = append(b.plan[:0], l.plan...), l.end }

func (s *searcher) Play(_ *ho.State, turn *engine.Turn[ho.State, ho.Option]) int {
	return s.standIn.Choose(turn)
}

func (s *searcher) Horizon(state *ho.State) bool {
	return state.Chapter != s.chapter || state.Round > s.round+int16(weight.Deep*count(state.Wave == 2))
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
