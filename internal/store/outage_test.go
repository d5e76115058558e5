package store_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/store/storetest"
)

func TestAFullDiskRefusesChangesUntilThereIsRoom(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		ctx, address, large := t.Context(), kind.Address(t), strings.Repeat("large ", 5000)
		s := storetest.Open(t, address)
		create(t, s, "a")
		fill, free := `PRAGMA max_page_count = 1`, `PRAGMA max_page_count = 1000000`
		if kind == storetest.Postgres {
			fill, free = `CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
				CREATE TRIGGER no_room BEFORE INSERT ON appends EXECUTE FUNCTION no_room();
				CREATE TRIGGER no_room BEFORE INSERT ON contents EXECUTE FUNCTION no_room()`, `DROP FUNCTION no_room CASCADE`
		}
		_, err := s.Writers().Exec(fill)
		must(t, err)
		wantError(t, "an append", s.Append(ctx, "a", 0, noted(large)), store.ErrFull)
		wantNotes(t, s, "a", "first")
		wantError(t, "a ping", s.Ping(ctx), store.ErrFull)

		_, err = s.Writers().Exec(free)
		must(t, err)
		must(t, s.Ping(ctx))
		must(t, s.Append(ctx, "a", 0, noted(large)))
		wantNotes(t, s, "a", "first", large)
		if contents := count(t, address, "contents"); contents != 1 {
			t.Errorf("after the pings there are %d contents", contents)
		}
	})
}

func behindProxy(t *testing.T) (*store.Store, *storetest.Proxy) {
	t.Helper()
	network := storetest.NewProxy(t, storetest.Postgres.Address(t))
	s := storetest.Open(t, network.URL)
	create(t, s, "a")
	return s, network
}

func TestALostOrHungDatabaseRefusesEveryCallAndRecovers(t *testing.T) {
	t.Parallel()
	for name, fail := range map[string]func(*storetest.Proxy){"cut": (*storetest.Proxy).Cut, "hung": (*storetest.Proxy).Hang} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ctx := t.Context()
			s, network := behindProxy(t)
			fail(network)
			calls := map[string]func() error{
				"a ping":     func() error { return s.Ping(ctx) },
				"a new one":  func() error { return s.Create(ctx, newTable("b")) },
				"a deletion": func() error { return s.Delete(ctx, "a") },
				"a message":  func() error { return s.Say(ctx, "a", &store.Message{}) },
				"a load":     func() error { _, err := s.Load(ctx, "a"); return err },
				"a claim":    func() error { _, err := s.Claim(ctx, "a"); return err },
			}
			for i := range 30 {
				calls[fmt.Sprint("append ", i)] = func() error { return s.Append(ctx, "a", 0, noted("refused")) }
			}
			var calling sync.WaitGroup
			for what, call := range calls {
				calling.Go(func() {
					if err := call(); !errors.Is(err, store.ErrUnreachable) || err.Error() != "the database does not answer" {
						t.Errorf("%s gives %v", what, err)
					}
				})
			}
			calling.Wait()
			network.Restore()
			eventually(t, "it does not recover", func() error { return s.Append(ctx, "a", 0, noted("second")) })
			wantNotes(t, s, "a", "first", "second")
		})
	}
}

func TestACommitWithNoAnswerIsLookedInto(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	s, network := behindProxy(t)
	network.BreakNextCommit(func() bool { return true })
	must(t, s.Append(ctx, "a", 0, noted("arrived")))
	network.BreakNextCommit(func() bool { return false })
	wantError(t, "a commit that never arrived", s.Append(ctx, "a", 1, noted("lost")), store.ErrUnreachable)
	wantNotes(t, s, "a", "first", "arrived")

	network.BreakNextCommit(func() bool { network.Cut(); return true })
	wantError(t, "a commit that cannot be asked about", s.Append(ctx, "a", 1, noted("in doubt")), store.ErrUncertain)
	network.Restore()
	eventually(t, "a second try is not told that the first counted", func() error {
		if err := s.Append(ctx, "a", 1, noted("again")); !errors.Is(err, store.ErrConflict) {
			return fmt.Errorf("it gives %w", err)
		}
		return nil
	})
	wantNotes(t, s, "a", "first", "arrived", "in doubt")
}

func TestAWatcherIsToldOfItsOwnUncertainCommit(t *testing.T) {
	t.Parallel()
	s, network := behindProxy(t)
	w := watch(t, s)
	network.BreakNextCommit(func() bool { return true })
	wantError(t, "a deletion with no answer", s.Delete(t.Context(), "a"), store.ErrUncertain)
	w.want(store.Notice{Kind: store.Missed})
}

func TestAStuckWriterHoldsUpNoReaderAndNobodyForEver(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		t.Parallel()
		address := kind.Address(t)
		s := storetest.Open(t, address)
		create(t, s, "a", "b")
		other := storetest.SQL(t, address)
		defer other.Close()
		stuck, err := other.Begin()
		must(t, err)
		_, err = stuck.Exec(`UPDATE tables SET status = 'stuck' WHERE id = 'a'`)
		must(t, err)

		outcomes := appendTogether(t, s, "a", "b")
		wantError(t, "an append behind it", outcomes[0], store.ErrUnreachable)
		if kind == storetest.Postgres { // which locks only the row
			must(t, outcomes[1])
		}
		must(t, stuck.Rollback())
		must(t, s.Append(t.Context(), "a", 0, noted("second")))

		own, err := s.Writers().Begin()
		must(t, err)
		wantNotes(t, s, "a", "first", "second")
		must(t, own.Rollback())
	})
}
