package table

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/lair/lair/internal/engine"
)

// hog has a client ask for thinking without end, that many pieces at a time, until stop is called.
func (l *lab) hog(client string, pieces int, priority priority) (used *atomic.Int64, stop func()) {
	ctx, cancel := context.WithCancel(WithClient(l.Context(), client))
	var hogs sync.WaitGroup
	used = new(atomic.Int64)
	for range pieces {
		hogs.Go(func() {
			for ctx.Err() == nil {
				_ = l.cores.run(ctx, ctx, priority, func(ctx context.Context) (err error) {
					used.Add(int64(timed(func() { err = sleep(ctx, turnTime) })))
					return err
				})
			}
		})
	}
	return used, func() {
		cancel()
		hogs.Wait()
	}
}

func TestAClientOverItsShareDelaysNobodyElse(t *testing.T) {
	inLab(t, func(l *lab) {
		_, stop := l.hog("hog", 20, awaited)
		defer stop()
		time.Sleep(2*thinkingBurst + turnTime/7)
		for _, second := range []string{engine.Human, "search"} {
			s := l.sit("search", second)
			l.wantThinking(1)
			if took := timed(func() { s.must(s.await(func(m *Moment) bool { return m.Journal.Moves() > 0 })) }); took > turnTime/3 {
				l.Errorf("beside a %s the bot took %v", second, took)
			}
		}
	})
}

func TestClientsOverTheirShareTakeTurnsHoweverManyTablesTheyHave(t *testing.T) {
	inLab(t, func(l *lab) {
		many, stopMany := l.hog("many", 30, unattended)
		few, stopFew := l.hog("few", 2, unattended)
		time.Sleep(5 * time.Minute)
		if ratio := float64(many.Load()) / float64(few.Load()); ratio < 0.9 || ratio > 1.1 {
			l.Errorf("one had %v and the other %v", time.Duration(many.Load()), time.Duration(few.Load()))
		}
		stopMany()
		stopFew()
	})
}

func TestAClientMayWaitForOnlySoManyHints(t *testing.T) {
	inLab(t, func(l *lab) {
		hint := func(client string) error {
			s := l.sit(engine.Human, "greedy")
			_, err := s.Hint(WithClient(l.Context(), client), s.seat(0), s.asked(0))
			return err
		}
		var asking sync.WaitGroup
		for range mostErrands {
			asking.Go(func() { _ = hint("keen") })
		}
		l.wantThinking(1)
		s := &sitting{T: l.T}
		s.wantRefusal(hint("keen"), TooMany, "which is the most")
		if took := timed(func() { s.must(hint("another")) }); took > 2*hintTime {
			l.Errorf("another client's hint took %v", took)
		}
		asking.Wait()
		s.must(hint("keen"))
	})
}

func TestBotsPlayAloneAtOnlySoManyOfAClientsTables(t *testing.T) {
	inLab(t, func(l *lab) {
		keen, s := WithClient(l.Context(), "keen"), &sitting{T: l.T}
		spec := Spec{Game: "toy", Seats: []engine.Player{{Player: "search"}, {Player: "search"}}}
		var last *Created
		for range mostUnattended {
			var err error
			last, err = l.Create(keen, spec, "")
			s.must(err)
		}
		_, err := l.Create(keen, spec, "")
		s.wantRefusal(err, TooMany, "playing alone at 100")
		played := l.sit(engine.Human, "search")
		_, _, err = played.SetPlayer(keen, played.seat(0), 0, engine.Player{Player: "search"}, "")
		s.wantRefusal(err, TooMany, "playing alone at 100")

		_, err = l.Create(WithClient(l.Context(), "another"), spec, "")
		s.must(err)
		s.must(l.Delete(keen, last.Now().ID, last.HostToken))
		_, err = l.Create(keen, spec, "")
		s.must(err)
	})
}
