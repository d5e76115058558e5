package table

import (
	"context"
	"log/slog"
	"sync"
)

// background is the work that a manager does outside any request.
type background struct {
	mutex   sync.Mutex
	life    context.Context
	end     context.CancelFunc
	working sync.WaitGroup
}

func newBackground() *background {
	life, end := context.WithCancel(context.Background())
	return &background{life: life, end: end}
}

// start does nothing once the manager is closed.
func (b *background) start(work func(context.Context)) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.life.Err() == nil {
		b.working.Go(func() { work(b.life) })
	}
}

// Resume wakes the tables whose bots were due to move when a server last stopped.
// All bots stop when ctx ends.
func (m *Manager) Resume(ctx context.Context) {
	context.AfterFunc(ctx, m.Close)
	m.background.start(func(ctx context.Context) {
		ids, err := m.store.Flagged(ctx, "bots_due")
		if err != nil {
			slog.Error("bots cannot be woken until their tables are visited", "cause", err)
		}
		for _, id := range ids {
			if _, err := m.Get(ctx, id); err != nil && ctx.Err() == nil {
				slog.Error("a table's bots cannot be woken", "table", id, "cause", err)
			}
		}
	})
}

// Close stops every bot, and waits until they have stopped.
func (m *Manager) Close() {
	m.background.mutex.Lock()
	m.background.end()
	m.background.mutex.Unlock()
	m.background.working.Wait()
}
