package table

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/lair/lair/internal/store"
)

const (
	// orphansEvery is how often a server looks for bots that another has left behind.
	orphansEvery = 5 * time.Second
	// claimEvery is how often it asks for the bots of a table that it has loaded, while another server has them.
	claimEvery = 500 * time.Millisecond
	// longestStall is how long it leaves them to a server that makes no move.
	longestStall = 10 * time.Second
)

// OnNotice has hear told what other servers say: chat, broadcasts, and that some may have been missed. It must be quick.
func (m *Manager) OnNotice(hear func(store.Notice)) { m.listener.Store(&hear) }

// Broadcast passes something that is not worth storing to the other servers, if it can.
func (m *Manager) Broadcast(table string, payload []byte) { m.store.Broadcast(table, payload) }

// Shared reports whether other servers can hear broadcasts.
func (m *Manager) Shared() bool { return m.store.Shared() }

func (m *Manager) hear(notice store.Notice) {
	table := m.memory.peek(notice.Table)
	switch {
	case notice.Kind == store.Missed:
		m.doubt()
	case notice.Kind == store.Deleted:
		if m.damaged.Remove(notice.Table); table != nil {
			m.background.start(func(context.Context) { table.drop() })
		}
	case notice.Kind == store.Changed && table != nil:
		if now := table.Now(); notice.Version > now.stored {
			m.background.start(func(ctx context.Context) {
				if refusedAs(table.reach(ctx, now, notice.Version), Unavailable) {
					m.doubt()
				}
			})
		}
	}
	if hear := m.listener.Load(); hear != nil {
		(*hear)(notice)
	}
}

// doubt has every loaded table compared with the database, as soon as that answers.
func (m *Manager) doubt() {
	select {
	case m.doubts <- struct{}{}:
	default:
	}
}

func (m *Manager) resolveDoubts(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-m.doubts:
		}
		for !m.refreshAll(ctx) {
			if sleep(ctx, retryTime) != nil {
				return
			}
		}
	}
}

// refreshAll reports false if the database failed.
func (m *Manager) refreshAll(ctx context.Context) bool {
	tables := m.memory.all()
	ids, moments := make([]string, len(tables)), make([]*Moment, len(tables))
	for i, table := range tables {
		moments[i] = table.Now()
		ids[i] = moments[i].ID
	}
	versions, err := m.store.Versions(ctx, ids)
	if err != nil {
		return false
	}
	for i, table := range tables {
		if version, exists := versions[ids[i]]; !exists {
			table.drop()
		} else if ctx.Err() != nil || refusedAs(table.reach(ctx, moments[i], version), Unavailable) {
			return false
		}
	}
	return true
}

// adoptOrphans loads the tables whose bots are due and have no server. It reports false if the database failed.
func (m *Manager) adoptOrphans(ctx context.Context) bool {
	ids, err := m.store.BotsDue(ctx)
	for _, id := range ids {
		if ctx.Err() != nil || m.memory.peek(id) != nil || m.damaged.Contains(id) {
			continue
		}
		release, err := m.store.Claim(ctx, id)
		if errors.Is(err, store.ErrClaimed) {
			continue
		} else if err != nil {
			return false
		}
		release() // for its driver to take
		if _, err := m.Get(ctx, id); refusedAs(err, Unavailable) {
			return false
		}
	}
	return err == nil
}

// claimBots waits until this server is the one to think for the table's bots, or none is due.
// That only saves work: a move counts once because its commit is conditional.
func (t *Table) claimBots(ctx context.Context) (release func()) {
	last, moved := t.Now(), time.Now()
	for now := last; now.BotsDue && !now.gone(); now = t.Now() {
		release, err := t.manager.store.Claim(ctx, now.ID)
		switch {
		case err == nil:
			return release
		case now != last || !errors.Is(err, store.ErrClaimed):
			last, moved = now, time.Now()
		case time.Since(moved) > longestStall:
			slog.Warn("another server has a table's bots and does not move them, so this one does", "table", now.ID)
			return func() {}
		}
		if sleep(ctx, claimEvery) != nil {
			break
		}
	}
	return nil
}
