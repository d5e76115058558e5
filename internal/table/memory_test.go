package table

import (
	"context"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
)

func (s *sitting) get(m *Manager, id string) {
	s.Helper()
	var err error
	s.Table, err = m.Get(s.Context(), id)
	s.must(err)
}

// leave drops the test's hold on its table.
func (s *sitting) leave() (*Manager, string) {
	m, id := s.manager, s.Now().ID
	s.Table, s.created.Table = nil, nil
	return m, id
}

func TestAnIdleTableLeavesMemoryWithASnapshotAndComesBack(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, engine.Human)
	s.move(0, "add")
	asked, version, log := s.asked(1), s.version(1), s.log(1)
	m, id := s.leave()
	if m.sweep(t.Context(), time.Now().Add(idleTime/2)); m.Stats().Evictions != 0 {
		t.Fatal("it left early")
	}
	m.sweep(t.Context(), time.Now().Add(idleTime))
	if runtime.GC(); m.Stats().Live != 0 {
		t.Fatal("it is still in memory")
	}
	s.get(m, id)
	if journal := s.Now().Journal; journal.Entry(journal.Len()-1).Snapshot == nil {
		t.Error("it has no snapshot")
	}
	if s.asked(1) != asked || s.version(1) != version || s.log(1) != log || m.Stats().Loads != 1 {
		t.Errorf("it came back changed, after %d loads", m.Stats().Loads)
	}
	s.must(s.undo(0))
}

func TestWhoeverWaitsOnAnIdleTableHearsItsNextMove(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, engine.Human)
	waiter := s.Table
	m, id := s.leave()
	m.sweep(t.Context(), time.Now().Add(idleTime))
	seen := waiter.Now()
	s.get(m, id)
	s.move(0, "add")
	if update, err := seen.Next(t.Context()); err != nil || update.Moment != s.Now() || s.Table != waiter {
		t.Errorf("the waiter was left with another table: %v", err)
	}
}

func TestSweepsDisturbNoMove(t *testing.T) {
	s := errand(t, Spec{Scenario: "long"}, engine.Human)
	m, id := s.leave()
	ctx, stop := context.WithCancel(t.Context())
	var sweeper sync.WaitGroup
	sweeper.Go(func() {
		for sleep(ctx, time.Millisecond) == nil {
			m.sweep(ctx, time.Now().Add(idleTime))
		}
	})
	const moves = 60
	for range moves {
		s.get(m, id)
		s.move(0, "rest")
		s.leave()
		time.Sleep(time.Millisecond)
	}
	stop()
	sweeper.Wait()
	if s.get(m, id); s.Now().Round != moves+1 || m.Stats().Evictions == 0 {
		t.Errorf("it is round %d, after %d evictions", s.Now().Round, m.Stats().Evictions)
	}
}

func TestATableWhoseBotsAreDueStays(t *testing.T) {
	inLab(t, func(l *lab) {
		l.sit("search", "search")
		l.wantThinking(1)
		if l.sweep(l.Context(), time.Now().Add(idleTime)); l.Stats().Evictions != 0 {
			l.Error("it was let go")
		}
	})
}

// allocated is the bytes that work allocates, on any goroutine.
func allocated(work func()) float64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc)
}

func TestAMoveCostsNoMoreLateInALongGameOnEitherServer(t *testing.T) {
	s := errand(t, Spec{Scenario: "long"}, engine.Human)
	other := s.elsewhere(toy.Flaws{})
	cost := func() (least float64) {
		for range 3 { // the least, since slices and pools grow now and then
			bytes := allocated(func() {
				for range volumeMoves {
					s.move(0, "rest")
					other.get(other.manager, s.Now().ID)
				}
			})
			if least == 0 || bytes < least {
				least = bytes
			}
		}
		return least
	}
	cost()
	early, first := cost(), s.asked(0)
	s.move(0, "rest")
	_, err := s.change(t.Context(), func(d *draft) (err error) {
		for err == nil && d.Journal.Match.Round() < 3000 {
			option, _ := d.standingAnswer(0)
			err = d.choose(0, option, "")
		}
		return err
	})
	s.must(err)
	if late := cost(); late > 1.3*early || other.manager.Stats().Loads != 1 || other.Now().Round < 3000 {
		t.Errorf("moves allocated %.0f bytes early on and %.0f late, with %d loads", early, late, other.manager.Stats().Loads)
	}
	version := s.version(0)
	if _, err := s.Move(t.Context(), s.seat(0), first, "rest"); err != nil || s.version(0) != version {
		t.Errorf("a move of long ago, sent again: %v", err)
	}
}

// volumeMoves is enough moves for the journal to pack as often in each run.
const volumeMoves = 32

func TestALongRecordTakesLittleMemory(t *testing.T) {
	s := errand(t, Spec{Scenario: "long"}, "greedy")
	s.awaitBots()
	entries := s.Now().Journal.Len()
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // for what pools held
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	s.manager.Close()
	with := heap()
	m, id := s.leave()
	m.memory.forget(id)
	if each := (with - heap()) / entries; each < 5 || each > 80 {
		t.Errorf("each of %d entries takes %d bytes", entries, each)
	}
}
