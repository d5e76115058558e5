package table

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"
	"weak"

	"golang.org/x/sync/errgroup"
)

const (
	// A table is let go once nobody has asked for it in idleTime, or in finishedTime if its game is over.
	idleTime     = 5 * time.Minute
	finishedTime = 30 * time.Second
	// mostKept is how many tables are kept beyond a sweep. The longest idle go first.
	mostKept   = 5000
	sweepEvery = 15 * time.Second
)

// memory finds the tables that are loaded. It lets an idle one go by pointing to it only weakly:
// a poll, a socket or a bot that still holds it keeps it alive, and later requests find that same one.
type memory struct {
	mutex sync.Mutex
	slots map[string]slot
}

type slot struct {
	table weak.Pointer[Table]
	kept  *Table // nil once it is let go
	used  time.Time
}

// peek gives a table if it is loaded, without counting that as use.
func (m *memory) peek(id string) *Table {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.slots[id].table.Value()
}

// use gives a table if it is loaded, and keeps it.
func (m *memory) use(id string) *Table { return m.add(id, nil) }

// add keeps a table and gives it back, or else the one that is there already.
func (m *memory) add(id string, table *Table) *Table {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	s := m.slots[id]
	if s.kept = s.table.Value(); s.kept == nil {
		if table == nil {
			return nil
		}
		s.kept, s.table = table, weak.Make(table)
	}
	s.used = time.Now()
	m.slots[id] = s
	return s.kept
}

func (m *memory) forget(id string) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	delete(m.slots, id)
}

// all lists the tables that are loaded, and clears the slots of those that have left.
func (m *memory) all() (tables []*Table) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for id, s := range m.slots {
		if table := s.table.Value(); table != nil {
			tables = append(tables, table)
		} else {
			delete(m.slots, id)
		}
	}
	return tables
}

// release lets go of the tables that are idle at some time, and lists them.
func (m *memory) release(at time.Time) (released []*Table) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	var kept []slot
	for _, s := range m.slots {
		if s.kept != nil && !s.kept.Now().BotsDue {
			kept = append(kept, s)
		}
	}
	slices.SortFunc(kept, func(a, b slot) int { return b.used.Compare(a.used) })
	for rank, s := range kept {
		now, idle := s.kept.Now(), at.Sub(s.used)
		if idle >= idleTime || idle >= finishedTime && now.Result != nil || rank >= mostKept {
			released, m.slots[now.ID] = append(released, s.kept), slot{table: s.table}
		}
	}
	return released
}

// sweep lets idle tables leave memory, each with a snapshot.
func (m *Manager) sweep(ctx context.Context, at time.Time) {
	idle := m.memory.release(at)
	if len(idle) == 0 {
		return
	}
	m.counts.evictions.Add(uint64(len(idle)))
	const atOnce = 2                  // so that it delays no move
	_ = checkpoint(ctx, idle, atOnce) // without its snapshot a table only has more to replay
	runtime.GC()                      // a quiet server would keep them for minutes
	m.memory.all()
}

// Checkpoint stores a snapshot of each game in memory, so that a later
// Lair has as few moves as possible to replay under its rules.
func (m *Manager) Checkpoint(ctx context.Context) error {
	const atOnce = 256 // which share their commits
	return checkpoint(ctx, m.memory.all(), atOnce)
}

func checkpoint(ctx context.Context, tables []*Table, atOnce int) error {
	var group errgroup.Group
	var outage atomic.Bool
	group.SetLimit(atOnce)
	for _, table := range tables {
		group.Go(func() error {
			if outage.Load() || ctx.Err() != nil {
				return ctx.Err()
			}
			err := table.checkpoint(ctx)
			outage.CompareAndSwap(false, refusedAs(err, Unavailable))
			return err
		})
	}
	return group.Wait()
}

// checkpoint leaves a table to any other server that changed it last.
func (t *Table) checkpoint(ctx context.Context) (err error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	before := t.Now()
	defer survive(before.ID, &err, unopenable)
	if t.deleted || before.followed {
		return nil
	}
	d := newDraft(before)
	if err := d.Journal.Checkpoint(); err != nil || d.Journal.Len() == before.Journal.Len() {
		return err
	}
	if err := t.commit(ctx, d, before.Journal.Len()); !errors.Is(err, errOvertaken) {
		return err
	}
	return nil
}
