package table

import (
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/lair/lair/internal/engine"
)

func (s *sitting) hint(seat int) *Hint {
	s.Helper()
	hint, err := s.Hint(s.Context(), s.seat(seat), s.asked(seat))
	s.must(err)
	return hint
}

func (s *sitting) hintsTold(seat engine.Seat) int {
	return strings.Count(s.log(seat), "has taken a hint")
}

func TestAHintIsToldToAllAndGivenOnce(t *testing.T) {
	inLab(t, func(l *lab) {
		s := l.sit(engine.Human, engine.Human)
		asked := s.asked(0)
		want := Hint{Decision: asked, Advice: engine.Advice{Option: "add", Chance: 0.625}, Label: "add"}
		if first, again := s.hint(0), s.hint(0); *first != want || *again != want || l.advised.Load() != 1 {
			l.Errorf("%d searches gave %+v and %+v", l.advised.Load(), first, again)
		}
		if s.hintsTold(1) != 1 || s.hintsTold(engine.Spectator) != 1 || s.Now().Advice(1) != nil || s.asked(0) != asked {
			l.Errorf("the other seat reads %q", s.log(1))
		}
		_, err := s.Hint(l.Context(), s.seat(1), asked)
		s.wantRefusal(err, Forbidden, "another seat")
		s.move(0, "add")
		_, err = s.Hint(l.Context(), s.seat(0), asked)
		s.wantRefusal(err, Conflict, "not open")
		if s.must(s.undo(0)); s.Now().Advice(0) != nil || s.hintsTold(1) != 1 {
			l.Error("undo must not bring the hint back, nor hide that it was taken")
		}
	})
}

func TestHintsAskedForTogetherShareOneSearch(t *testing.T) {
	inLab(t, func(l *lab) {
		s := l.sit(engine.Human, engine.Human)
		var askers sync.WaitGroup
		for range 5 {
			askers.Go(func() {
				if hint, err := s.Hint(l.Context(), s.seat(0), s.asked(0)); err != nil || hint.Option != "add" {
					l.Errorf("the hint is %+v: %v", hint, err)
				}
			})
		}
		if took := timed(askers.Wait); took > hintTime+10*time.Millisecond || s.hintsTold(1) != 1 {
			l.Errorf("five requests took %v, and the log is %q", took, s.log(1))
		}
	})
}

func TestAHintThatComesTooLateIsNotTold(t *testing.T) {
	inLab(t, func(l *lab) {
		s, refused := l.sit(engine.Human, engine.Human), make(chan error)
		go func() {
			_, err := s.Hint(l.Context(), s.seat(0), s.asked(0))
			refused <- err
		}()
		l.wantThinking(1)
		took := timed(func() { s.move(0, "add") })
		if s.wantRefusal(<-refused, Conflict, "not open"); took != 0 || s.hintsTold(1) != 0 {
			l.Errorf("the move took %v, and the log is %q", took, s.log(1))
		}
	})
}

func TestAHintInAHiddenWindowIsToldWithTheSeatsNextOpenMove(t *testing.T) {
	inLab(t, func(l *lab) {
		s := l.sit(engine.Human, engine.Human, 1)
		s.stops(1, EveryWindow)
		s.move(0, "add")
		version, watchers := s.version(0), s.Now().Version(Caller{})
		if s.hint(1); s.version(0) != version || s.Now().Version(Caller{}) != watchers {
			l.Error("the hint shows that the seat was stopped in a window")
		}
		if s.move(1, "pass"); s.hintsTold(0) != 0 {
			l.Error("the hint was told with a pass")
		}
		if s.move(1, "add"); s.hintsTold(0) != 1 {
			l.Errorf("the other seat reads %q", s.log(0))
		}
	})
}
