package store_test

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/store/storetest"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, what string, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("%s gives %v, want %v", what, err, want)
	}
}

func eventually(t *testing.T, what string, try func() error) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		if err := try(); err == nil {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("%s: %v", what, err)
		}
	}
}

func noted(text string) store.Change {
	return store.Change{Status: []byte(`"` + text + `"`), Entries: []engine.Entry{{Note: &engine.Note{To: engine.Everyone, Text: text}}}}
}

var hostOfSeat1 = store.Grant{Seats: engine.Only(1), Host: true}

func newTable(id string) *store.Table {
	table := &store.Table{ID: id, Header: engine.Header{Game: "toy", ContentHash: "h"}, Content: []byte("cards"), Change: noted("first")}
	table.Grants = map[string]store.Grant{"token": hostOfSeat1}
	return table
}

func create(t testing.TB, s *store.Store, ids ...string) {
	t.Helper()
	for _, id := range ids {
		must(t, s.Create(t.Context(), newTable(id)))
	}
}

func wantNotes(t *testing.T, s *store.Store, id string, want ...string) {
	t.Helper()
	table, err := s.Load(t.Context(), id)
	must(t, err)
	var notes []string
	for _, entry := range table.Entries {
		notes = append(notes, entry.Note.Text)
	}
	if !slices.Equal(notes, want) {
		t.Errorf("table %s holds %q, want %q", id, notes, want)
	}
}

func count(t *testing.T, address, rows string) (n int) {
	t.Helper()
	db := storetest.SQL(t, address)
	defer db.Close()
	must(t, db.QueryRow(`SELECT count(*) FROM `+rows).Scan(&n))
	return n
}

func TestATableSurvivesAndOnlyOneWriterWins(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		ctx, address := t.Context(), kind.Address(t)
		if kind == storetest.SQLite {
			address = filepath.Join(t.TempDir(), "a new folder", "what? #1.db")
		}
		s := storetest.Open(t, address)
		create(t, s, "a", "b")
		second := noted("second")
		second.Unlocks = []store.Unlock{{Box: "box", Game: "toy", ID: "key"}}
		must(t, s.Append(ctx, "a", 0, second))
		wantError(t, "a second append at version 0", s.Append(ctx, "a", 0, noted("late")), store.ErrConflict)
		must(t, s.Delete(ctx, "b"))
		must(t, s.Close())

		s = storetest.Open(t, address)
		wantNotes(t, s, "a", "first", "second")
		table, err := s.Load(ctx, "a")
		must(t, err)
		if table.Version != 1 || string(table.Status) != `"second"` || string(table.Content) != "cards" || table.Grants["token"] != hostOfSeat1 {
			t.Errorf("loaded %+v", table)
		}
		if listed, err := s.List(ctx, "token"); err != nil || len(listed) != 1 || listed[0].ID != "a" || listed[0].Grant != hostOfSeat1 {
			t.Errorf("listed %v: %v", listed, err)
		}
		if box, err := s.Box(ctx, "box"); err != nil || !slices.Equal(box["toy"], []string{"key"}) {
			t.Errorf("the box holds %v: %v", box, err)
		}
		for _, id := range []string{"b", "nul\x00", "not text \xff"} {
			_, err := s.Load(ctx, id)
			wantError(t, "loading "+id, err, store.ErrNotFound)
			_, err = s.Version(ctx, id)
			wantError(t, "the version of "+id, err, store.ErrNotFound)
			_, err = s.Grant(ctx, id, "token")
			wantError(t, "a grant of "+id, err, store.ErrNotFound)
		}
		if left := count(t, address, `appends WHERE table_id = 'b'`); left != 0 {
			t.Errorf("the deleted table left %d rows", left)
		}
	})
}

func TestAServerReadsOnlyWhatItLacks(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		ctx, s := t.Context(), kind.Open(t)
		create(t, s, "a", "b")
		must(t, s.Append(ctx, "a", 0, noted("second")))
		must(t, s.Append(ctx, "a", 1, store.Change{Status: []byte(`{}`), Unseen: true}))
		must(t, s.Append(ctx, "a", 2, noted("third")))
		later, err := s.Since(ctx, "a", 1)
		must(t, err)
		if later.Version != 3 || len(later.Entries) != 1 || later.Entries[0].Note.Text != "third" || later.Grants["token"] != hostOfSeat1 {
			t.Errorf("since version 1 came %+v", later)
		}
		ids := slices.Concat([]string{"a"}, slices.Repeat([]string{"gone"}, 450), []string{"b"})
		if versions, err := s.Versions(ctx, ids); err != nil || !maps.Equal(versions, map[string]int64{"a": 3, "b": 0}) {
			t.Errorf("the versions are %v: %v", versions, err)
		}
	})
}

func TestServersNumberTheirChatInTurn(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		address := kind.Address(t)
		servers := []*store.Store{storetest.Open(t, address), storetest.Open(t, address)}
		create(t, servers[0], "a")
		var speakers sync.WaitGroup
		for i := range 12 {
			speakers.Go(func() {
				if err := servers[i%2].Say(t.Context(), "a", &store.Message{Seat: -1, Text: fmt.Sprint("é", i)}); err != nil {
					t.Error(err)
				}
			})
		}
		speakers.Wait()
		if said, err := servers[1].Messages(t.Context(), "a", 2, 100); err != nil || len(said) != 10 || said[0].Number != 3 || said[9].Number != 12 {
			t.Errorf("after the second message came %v: %v", said, err)
		}
		wantError(t, "chat at no table", servers[0].Say(t.Context(), "gone", &store.Message{}), store.ErrNotFound)
	})
}

func TestADamagedTableIsReadRawAndSpoilsNoOther(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		ctx, address := t.Context(), kind.Address(t)
		s := storetest.Open(t, address)
		create(t, s, "a")
		must(t, s.Append(ctx, "a", 0, noted("second")))
		storetest.Exec(t, address, `UPDATE appends SET entries = '[{"no' WHERE version = 1`)
		storetest.Exec(t, address, `UPDATE contents SET body = 'c@rds'`)
		_, err := s.Load(ctx, "a")
		wantError(t, "loading it", err, store.ErrDamaged)
		if raw, err := s.Raw(ctx, "a"); err != nil || len(raw.Appends) != 2 || raw.Appends[1].Entries != `[{"no` || raw.Content != "c@rds" {
			t.Errorf("raw, it is %+v: %v", raw, err)
		}
		create(t, s, "b")
		if table, err := s.Load(ctx, "b"); err != nil || string(table.Content) != "cards" {
			t.Errorf("a new table with the same content is %+v: %v", table, err)
		}
	})
}

func TestContentGoesWithItsLastTableAndNoSooner(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		ctx, address := t.Context(), kind.Address(t)
		var servers sync.WaitGroup
		for _, id := range []string{"a", "b", "c"} {
			s := storetest.Open(t, address)
			servers.Go(func() {
				for range 15 {
					created := s.Create(ctx, newTable(id))
					table, loaded := s.Load(ctx, id)
					if err := errors.Join(created, loaded, s.Delete(ctx, id)); err != nil || string(table.Content) != "cards" {
						t.Errorf("table %s is %+v: %v", id, table, err)
						return
					}
				}
			})
		}
		servers.Wait()
		if left := count(t, address, "contents"); left != 0 {
			t.Errorf("%d contents are left", left)
		}
	})
}
