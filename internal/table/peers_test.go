package table

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
	"github.com/lair/lair/internal/store/storetest"
)

// listening has the table's server follow the others until the test ends.
func (s *sitting) listening() *sitting {
	s.manager.Resume(s.Context())
	s.Cleanup(s.manager.Close)
	return s
}

// await waits on the table as a poll does, without asking the database.
func (s *sitting) await(done func(*Moment) bool) error {
	ctx, cancel := context.WithTimeout(s.Context(), time.Minute)
	defer cancel()
	for now := s.Now(); !done(now); now = s.Now() {
		if _, err := now.Next(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (s *sitting) awaitLevelWith(other *sitting) {
	s.Helper()
	s.must(s.await(func(m *Moment) bool { return m.Commits() >= other.Now().Commits() }))
}

func (s *sitting) moveAtOnce(token, decision, option string) *Moment {
	s.Helper()
	identify := func(m *Moment) (Caller, error) { return m.Identify(token), nil }
	now, _, err := s.manager.MoveAtOnce(s.Context(), s.Now().ID, identify, decision, option)
	s.must(err)
	return now
}

// behindProxy is the table on a server whose way to PostgreSQL can fail.
func (s *sitting) behindProxy() (*sitting, *storetest.Proxy) {
	if !s.db.Shared() {
		s.Skip("SQLite has no connection to lose")
	}
	proxy, far := storetest.NewProxy(s.T, s.path), *s
	far.path = proxy.URL
	return far.elsewhere(toy.Flaws{}).listening(), proxy
}

func TestAWaitEndsWithAnotherServersMoveAndItsBeats(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, engine.Human)
	other := s.elsewhere(toy.Flaws{}).listening()
	here, there := s.Now(), other.Now()
	s.move(0, "add")
	other.awaitLevelWith(s)
	made, _ := here.Next(t.Context())
	heard, _ := there.Next(t.Context())
	if len(made.Beats) == 0 || len(heard.Beats) != len(made.Beats) || other.asked(1) != s.asked(1) {
		t.Errorf("a move with %d beats arrived with %d", len(made.Beats), len(heard.Beats))
	}
	s.must(s.undo(0))
	if other.awaitLevelWith(s); other.log(0) != s.log(0) || other.manager.Stats().Loads != 1 {
		t.Errorf("after an undo and %d loads the log is %q", other.manager.Stats().Loads, other.log(0))
	}
	s.must(s.manager.Delete(t.Context(), s.Now().ID, s.created.SeatTokens[0]+", "+s.created.HostToken))
	other.wantRefusal(other.await(func(*Moment) bool { return false }), NotFound, "no such table")
}

func TestAQuickMoveIsNeverJudgedOnStaleState(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, engine.Human)
	stale, decision := s.elsewhere(toy.Flaws{}), s.asked(0)
	key, err := s.MoveLink(t.Context(), s.seat(0))
	s.must(err)
	s.must(s.accept(key, "phone", ""))
	if stale.moveAtOnce(s.created.SeatTokens[0], decision, "add") != nil || stale.moveAtOnce("phone", decision, "add") != nil {
		t.Fatal("a server that had not heard of the seat's move gave an answer")
	}
	stale.get(stale.manager, s.Now().ID)
	if stale.moveAtOnce("phone", decision, "add") == nil || stale.total() != 1 || stale.manager.Stats().Moves != 1 {
		t.Errorf("the total is %d", stale.total())
	}
}

func TestAServerRefusesWhileItsDatabaseIsLostAndThenCatchesUp(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, engine.Human)
	far, proxy := s.behindProxy()
	proxy.Cut()
	far.wantRefusal(far.try(0, "peek"), Unavailable, "nothing has changed")
	s.move(0, "add")
	_, err := far.manager.Get(t.Context(), s.Now().ID)
	far.wantRefusal(err, Unavailable, "cannot be shown")
	rescued, err := far.manager.GetToExport(t.Context(), s.Now().ID)
	far.must(err)
	_, err = rescued.Export(t.Context(), s.Now().Identify(strings.Join(s.created.SeatTokens, ",")))
	far.must(err)
	proxy.Restore()
	far.awaitLevelWith(s)
	if far.move(1, "add"); far.total() != 2 {
		t.Errorf("the total is %d", far.total())
	}
}

func TestACommitOfUnknownOutcomeCountsOnceAndShowsByItself(t *testing.T) {
	for _, delivered := range []bool{true, false} {
		far, proxy := sit(t, toy.Flaws{}, engine.Human, engine.Human).behindProxy()
		decision := far.asked(0)
		proxy.BreakNextCommit(func() bool {
			proxy.Cut()
			return delivered
		})
		far.wantRefusal(far.try(0, "add"), Unavailable, "may not have been saved")
		if proxy.Restore(); delivered {
			far.must(far.await(func(m *Moment) bool { return m.Seats[1].Decision != "" }))
		}
		_, err := far.Move(t.Context(), far.seat(0), decision, "add")
		if far.must(err); far.total() != 1 {
			t.Errorf("delivered is %v, and the total %d", delivered, far.total())
		}
	}
}

func TestBotsGoOnAfterAnOutage(t *testing.T) {
	s := errand(t, Spec{Scenario: "long"}, engine.Human)
	far, proxy := s.behindProxy()
	handed, _, err := far.SetPlayer(t.Context(), far.seat(0), 0, engine.Player{Player: "greedy"}, "")
	far.must(err)
	far.must(far.await(func(m *Moment) bool { return m.Commits() > handed.Commits() })) // so the driver has its claim
	for proxy.Cut(); far.manager.Stats().Failures == 0; time.Sleep(time.Millisecond) {
		if far.Now().Result != nil {
			t.Skip("the bots finished before the cut")
		}
	}
	proxy.Restore()
	far.must(far.await(func(m *Moment) bool { return m.Result != nil }))
	far.must(far.manager.games.Verify(s.elsewhere(toy.Flaws{}).Now().Record()))
}

func TestAnotherServerTakesOverBots(t *testing.T) {
	s := errand(t, Spec{}, engine.Human)
	s.manager.Close() // as if it hung with the table's bots claimed, and then died
	_, err := s.db.Claim(t.Context(), s.Now().ID)
	s.must(err)
	_, _, err = s.SetPlayer(t.Context(), s.seat(0), 0, engine.Player{Player: "search:2"}, "")
	s.must(err)
	other := s.elsewhere(toy.Flaws{}).listening()
	if time.Sleep(2 * claimEvery); s.db.Shared() && other.manager.Stats().BotTime != 0 {
		t.Error("two servers think for one table")
	}
	s.must(s.db.Close())
	other.must(other.await(func(m *Moment) bool { return m.Result != nil }))
	other.must(other.manager.games.Verify(other.Now().Record()))
}

func TestAServerFindsBotsThatNobodyVisits(t *testing.T) {
	s := errand(t, Spec{}, engine.Human)
	s.manager.Close()
	_, _, err := s.SetPlayer(t.Context(), s.seat(0), 0, engine.Player{Player: "search:2"}, "")
	s.must(err)
	heir := toyManager(storetest.Open(t, s.path), toy.Flaws{})
	defer heir.Close()
	if !heir.adoptOrphans(t.Context()) || heir.Stats().Live != 1 {
		t.Fatal("the table was not loaded")
	}
	s.Table = heir.memory.peek(s.Now().ID)
	s.must(s.await(func(m *Moment) bool { return m.Result != nil }))
}
