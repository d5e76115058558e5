package store_test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/store/storetest"
)

// appendTogether notes its place in the list at version 0 of each table, all in one batch.
func appendTogether(t *testing.T, s *store.Store, ids ...string) []error {
	t.Helper()
	outcomes := make([]error, len(ids))
	var appending sync.WaitGroup
	s.InOneBatch(func() {
		for i, id := range ids {
			change := noted(strconv.Itoa(i))
			change.Unlocks = []store.Unlock{{Box: "box", Game: "toy", ID: strconv.Itoa(i)}}
			appending.Go(func() { outcomes[i] = s.Append(t.Context(), id, 0, change) })
			eventually(t, "the append is not queued", func() error {
				if s.Waiting() <= i {
					return errors.New("not yet")
				}
				return nil
			})
		}
	})
	appending.Wait()
	return outcomes
}

func TestEachAppendOfABatchHasItsOwnOutcome(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		address := kind.Address(t)
		s := storetest.Open(t, address)
		create(t, s, "a", "b", "c", "d", "spoilt")
		if got, want := appendTogether(t, s, "b", "gone", "a", "b"), []error{nil, store.ErrConflict, nil, store.ErrConflict}; !slices.Equal(got, want) {
			t.Errorf("the outcomes are %v, want %v", got, want)
		}
		wantNotes(t, s, "b", "first", "0")
		if box, err := s.Box(t.Context(), "box"); err != nil || !slices.Equal(box["toy"], []string{"0", "2"}) {
			t.Errorf("the box holds %v: %v", box, err)
		}
		if kind == storetest.Postgres && count(t, address, `(SELECT DISTINCT xmin::text FROM appends WHERE version = 1) AS commits`) != 1 {
			t.Error("the batch took several commits")
		}

		storetest.Exec(t, address, `INSERT INTO appends VALUES ('spoilt', 1, '[]')`)
		if got := appendTogether(t, s, "c", "spoilt", "d"); got[0] != nil || got[1] == nil || got[2] != nil {
			t.Errorf("beside an append that fails, the outcomes are %v", got)
		}
		wantNotes(t, s, "d", "first", "2")
		if version, err := s.Version(t.Context(), "spoilt"); err != nil || version != 0 {
			t.Errorf("the failed append left version %d: %v", version, err)
		}
	})
}

func TestRacingServersAppendEachVersionOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		const versions = 10
		address, ids := kind.Address(t), strings.Split("abcdefgh", "")
		servers := []*store.Store{storetest.Open(t, address), storetest.Open(t, address)}
		create(t, servers[0], ids...)
		var won atomic.Int64
		var racing sync.WaitGroup
		for i := range 2 * len(ids) {
			racing.Go(func() {
				for version := range int64(versions) {
					if err := servers[i%2].Append(t.Context(), ids[i/2], version, noted("move")); err == nil {
						won.Add(1)
					} else {
						wantError(t, "a lost race", err, store.ErrConflict)
					}
				}
			})
		}
		racing.Wait()
		if stored := count(t, address, `appends WHERE version > 0`); stored != versions*len(ids) || won.Load() != int64(stored) {
			t.Errorf("%d appends won, and %d are stored", won.Load(), stored)
		}
	})
}

func TestCommitsAreSynchronous(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		address, query, want := kind.Address(t), `SELECT synchronous || journal_mode FROM pragma_synchronous, pragma_journal_mode`, "2wal" // 2 is full
		if kind == storetest.Postgres {
			address, query, want = address+"&synchronous_commit=off", `SHOW synchronous_commit`, "on"
		}
		var got string
		if err := storetest.Open(t, address).Writers().QueryRow(query).Scan(&got); err != nil || got != want {
			t.Errorf("%s gives %q, want %q: %v", query, got, want, err)
		}
	})
}

func TestTablesWithBotsDueAreListed(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		ctx, s, due := t.Context(), kind.Open(t), store.Change{Status: []byte(`{"bots_due":true}`)}
		create(t, s, "never", "later")
		must(t, s.Create(ctx, &store.Table{ID: "from the start", Change: due}))
		must(t, s.Create(ctx, &store.Table{ID: "no longer", Change: due}))
		must(t, errors.Join(s.Append(ctx, "later", 0, due), s.Append(ctx, "no longer", 0, noted("moved"))))
		ids, err := s.BotsDue(ctx)
		if slices.Sort(ids); err != nil || !slices.Equal(ids, []string{"from the start", "later"}) {
			t.Errorf("bots are due at %q: %v", ids, err)
		}
	})
}

// BenchmarkAppend stores moves of about a real one's size, with full sync.
func BenchmarkAppend(b *testing.B) {
	for _, kind := range storetest.Kinds {
		for _, tables := range []int{1, 500} {
			b.Run(fmt.Sprintf("%s/tables=%d", kind, tables), func(b *testing.B) {
				s, change := kind.Open(b), noted(strings.Repeat("move ", 120))
				for i := range tables {
					create(b, s, strconv.Itoa(i))
				}
				var made atomic.Int64
				var moving sync.WaitGroup
				b.ResetTimer()
				for i := range tables {
					moving.Go(func() {
						for version := int64(0); made.Add(1) <= int64(b.N); version++ {
							if err := s.Append(b.Context(), strconv.Itoa(i), version, change); err != nil {
								b.Error(err)
							}
						}
					})
				}
				moving.Wait()
			})
		}
	}
}
