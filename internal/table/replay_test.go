package table

import (
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
)

// finished plays a toy game with an undo and a peek in it, and gives the total after each move.
func finished(s *sitting) (totals []int16) {
	s.move(0, "add")
	s.must(s.undo(0))
	totals = []int16{0}
	for seat, option := 0, "peek"; s.Now().Result == nil; seat, option = 1-seat, "add" {
		s.move(seat, option)
		totals = append(totals, s.total())
	}
	return totals
}

func (s *sitting) replay() *Replay {
	s.Helper()
	replay, err := s.Now().Replay()
	s.must(err)
	return replay
}

func (s *sitting) step(move int, seat engine.Seat) (*Step, *toy.State) {
	s.Helper()
	step, err := s.replay().Step(move, seat)
	s.must(err)
	return step, step.Match.View(seat).(*toy.State)
}

// moveTo is the first move that leaves a total.
func (s *sitting) moveTo(total int16) (move int) {
	for _, view := s.step(0, 0); view.Total != total; _, view = s.step(move, 0) {
		move++
	}
	return move
}

func TestARunningGameHasNoReplayAndNoChart(t *testing.T) {
	inLab(t, func(l *lab) {
		s := l.sit(engine.Human, "greedy")
		s.move(0, "add")
		_, err := s.Now().Replay()
		s.wantRefusal(err, Conflict, "not over")
		_, err = s.Chances(l.Context())
		s.wantRefusal(err, Conflict, "not over")
	})
}

func TestAReplayShowsEachMoveAsItsSeatSawIt(t *testing.T) {
	inLab(t, func(l *lab) {
		s := l.sit(engine.Human, engine.Human)
		want := slices.Compact(finished(s))
		var totals []int16
		for walk := s.replay().Walk(); walk.More(); {
			move, walked, err := walk.Next()
			s.must(err)
			_, view := s.step(move, 0)
			if totals = append(totals, view.Total); !reflect.DeepEqual(walked.View(0), view) {
				l.Errorf("walking to move %d and jumping to it differ", move)
			}
		}
		if !slices.Equal(slices.Compact(totals), want) || len(s.replay().Rounds) != 5 {
			l.Errorf("the totals are %v, want %v; the rounds are %v", totals, want, s.replay().Rounds)
		}
		_, before := s.step(0, 0)
		own, after := s.step(1, 0)
		other, _ := s.step(1, 1)
		if before.Secret[1] != 0 || after.Secret[1] == 0 || own.Choice.Label != "peek" || other.Choice != nil || other.Lines[0].Text != "Player 1 peek 0" {
			l.Errorf("the peek shows to its seat as %+v, and to the other as %+v", own, other)
		}
		_, err := s.replay().Step(s.replay().Last()+1, 0)
		s.wantRefusal(err, NotFound, "there is no move")
	})
}

func TestAReplayAfterACorrectedRuleSaysSoAndKeepsItsLog(t *testing.T) {
	s := sit(t, toy.Flaws{}, "add", "add")
	s.awaitBots()
	corrected := *s.Now()
	corrected.Journal.Ruleset = toy.Ruleset(toy.Flaws{AddsTwo: true})
	replay, err := corrected.Replay()
	s.must(err)
	start := replay.Rounds[1].Move
	for move, stale := range map[int]bool{start: false, start + 1: true} {
		step, err := replay.Step(move, 0)
		if s.must(err); step.Stale != stale || step.Match.View(0).(*toy.State).Total != 8 || stale && step.Lines[0].Text != "Add bot 1 add 9" {
			t.Errorf("move %d is %+v", move, step)
		}
	}
}

func TestPlayingOnMakesANewTableWhoseRecordVerifies(t *testing.T) {
	inLab(t, func(l *lab) {
		s := l.sit(engine.Human, engine.Human)
		finished(s)
		past := s.Now()
		for _, move := range []int{0, s.replay().Rounds[0].Move, s.moveTo(7)} {
			created, err := l.PlayOn(l.Context(), s.replay(), move, []engine.Player{{Player: "human"}, {Player: "human"}}, "")
			s.must(err)
			next := &sitting{T: l.T, Table: created.Table, created: created}
			if _, view := s.step(move, 0); next.total() != view.Total || !strings.Contains(next.log(1), "plays on from a finished game") {
				l.Errorf("from move %d the total is %d, and the log %q", move, next.total(), next.log(1))
			}
			next.move(int(next.Now().Journal.Match.Order()[0]), "roll")
			s.must(engine.Verify(t.Context(), past.Journal.Ruleset, next.Now().Record()))
		}
		s.must(engine.Verify(t.Context(), past.Journal.Ruleset, past.Record()))
		for text, try := range map[string]struct {
			move    int
			players []engine.Player
		}{
			"ended the game": {s.replay().Last(), nil},
			"2 seats, not 1": {1, []engine.Player{{Player: "human"}}},
			"an open seat":   {1, []engine.Player{{Player: "human"}, {Player: "Open"}}},
			`"greedy"`:       {1, []engine.Player{{Player: "human"}, {Player: "gredy"}}},
		} {
			_, err := l.PlayOn(l.Context(), s.replay(), try.move, try.players, "")
			s.wantRefusal(err, Invalid, text)
		}
	})
}

func TestAResignationIsAReplaysLastMove(t *testing.T) {
	inLab(t, func(l *lab) {
		s := l.sit(engine.Human, engine.Human)
		s.move(0, "add")
		_, err := s.Resign(l.Context(), s.seat(0), "greedy")
		s.must(err)
		last := s.replay().Last()
		chances, err := s.Chances(l.Context())
		s.must(err)
		if step, _ := s.step(last, 1); step.Match.Result() == nil || !slices.Equal(chances.Chapters[0].Points[last].Chances, []float64{0, 1}) {
			l.Errorf("the last move is %+v, and the chart %+v", step, chances)
		}
		created, err := l.PlayOn(l.Context(), s.replay(), last-1, nil, "")
		if s.must(err); created.Now().Result != nil || created.Now().Seats[0].Resigned {
			l.Error("playing on must undo the resignation")
		}
	})
}

func TestTheChartMarksTheMoveThatTurnedTheGameAndIsMadeOnce(t *testing.T) {
	inLab(t, func(l *lab) {
		s := l.sit("greedy", "greedy")
		s.awaitBots()
		var askers sync.WaitGroup
		s.mutex.Lock() // which the chart must not need
		for range 3 {
			askers.Go(func() {
				if _, err := s.Chances(l.Context()); err != nil {
					l.Error(err)
				}
			})
		}
		askers.Wait()
		s.mutex.Unlock()
		chances, err := s.Chances(l.Context())
		s.must(err)
		want := []TurningPoint{
			{Move: s.moveTo(10), Round: 2, Side: 1, From: 0.5, To: 0.9, Text: "Greedy bot 2 add 10"},
			{Move: s.replay().Last(), Round: 4, Side: 1, From: 0.9, To: 1, Text: "Greedy bot 2 add 20"},
		}
		if got := chances.Chapters[0].TurningPoints; !slices.Equal(got, want) || len(chances.Sides) != 2 || int(l.estimated.Load()) != s.replay().Last() {
			l.Errorf("%d estimates gave the sides %v and the turning points %+v", l.estimated.Load(), chances.Sides, got)
		}
	})
}

func TestAPassingSpikeIsNoTurningPoint(t *testing.T) {
	var points []Point
	for move, chance := range []float64{0.5, 0.95, 0.45, 0.1, 0.5, 0.55, 0.8, 0.8, 0.82} {
		points = append(points, Point{Move: move, Round: move / 7, Chances: []float64{chance}})
	}
	if got, want := turningPoints(points, 1), []TurningPoint{{Move: 6, From: 0.5, To: 0.8}}; !slices.Equal(got, want) {
		t.Errorf("the turning points are %+v", got)
	}
}
