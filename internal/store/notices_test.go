package store_test

import (
	"bytes"
	"reflect"
	"testing"
	"time"

	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/store/storetest"
)

type watcher struct {
	*testing.T
	notices chan store.Notice
}

// watch returns once the store is listening.
func watch(t *testing.T, s *store.Store) watcher {
	w := watcher{t, make(chan store.Notice, 1000)}
	go s.Watch(t.Context(), func(notice store.Notice) { w.notices <- notice })
	w.want(store.Notice{Kind: store.Missed})
	return w
}

func (w watcher) want(notices ...store.Notice) {
	w.Helper()
	for _, want := range notices {
		select {
		case got := <-w.notices:
			if !reflect.DeepEqual(got, want) {
				w.Fatalf("heard %+v, want %+v", got, want)
			}
		case <-time.After(time.Minute):
			w.Fatalf("never heard %+v", want)
		}
	}
}

func TestAServerHearsOfOthersButNotOfItself(t *testing.T) {
	ctx, address := t.Context(), storetest.Postgres.Address(t)
	here, there := storetest.Open(t, address), storetest.Open(t, address)
	w := watch(t, here)
	create(t, here, "own")
	create(t, storetest.Postgres.Open(t), "in another schema")
	create(t, there, "a")
	must(t, there.Append(ctx, "a", 0, noted("second")))
	wantError(t, "a late append", there.Append(ctx, "a", 0, noted("late")), store.ErrConflict)
	must(t, there.Say(ctx, "a", &store.Message{Text: "hello"}))
	must(t, there.Delete(ctx, "a"))
	w.want(store.Notice{Kind: store.Changed, Table: "a"}, store.Notice{Kind: store.Changed, Table: "a", Version: 1},
		store.Notice{Kind: store.Said, Table: "a", Version: 1}, store.Notice{Kind: store.Deleted, Table: "a"})

	longest := bytes.Repeat([]byte{0}, store.LongestBroadcast)
	for range 20 {
		there.Broadcast("a", longest)
	}
	for range 20 {
		w.want(store.Notice{Kind: store.Heard, Table: "a", Payload: longest})
	}
}

func TestAWatcherIsToldWhatALostConnectionMayHaveCost(t *testing.T) {
	address := storetest.Postgres.Address(t)
	network := storetest.NewProxy(t, address)
	w, there := watch(t, storetest.Open(t, network.URL)), storetest.Open(t, address)
	network.Cut()
	w.want(store.Notice{Kind: store.Deaf})
	create(t, there, "unheard")
	network.Restore()
	w.want(store.Notice{Kind: store.Missed})
	create(t, there, "a")
	w.want(store.Notice{Kind: store.Changed, Table: "a"})
}

func TestAServerNoticesAnotherOnItsSQLiteFile(t *testing.T) {
	address := storetest.SQLite.Address(t)
	here, there := storetest.Open(t, address), storetest.Open(t, address)
	w := watch(t, here)
	create(t, here, "own")
	select {
	case notice := <-w.notices:
		t.Errorf("its own commit gives %+v", notice)
	case <-time.After(500 * time.Millisecond):
	}
	create(t, there, "a")
	w.want(store.Notice{Kind: store.Missed})
}

func TestAClaimLastsUntilItIsReleasedOrItsServerIsLost(t *testing.T) {
	ctx, address := t.Context(), storetest.Postgres.Address(t)
	network := storetest.NewProxy(t, address)
	here, there := storetest.Open(t, address), storetest.Open(t, network.URL)
	claim := func(s *store.Store, id string) error {
		_, err := s.Claim(ctx, id)
		return err
	}
	release, err := here.Claim(ctx, "a")
	must(t, err)
	wantError(t, "a second claim", claim(there, "a"), store.ErrClaimed)
	must(t, claim(there, "b"))
	release()
	must(t, claim(there, "a"))
	network.Cut()
	eventually(t, "a lost server's claim stays", func() error { return claim(here, "a") })
	wantError(t, "a claim without a database", claim(there, "c"), store.ErrUnreachable)
	network.Restore()
	must(t, claim(there, "c"))
}
