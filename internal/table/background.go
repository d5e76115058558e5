package table

import (
	"context"
	"sync"
	"time"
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

// Resume wakes the tables whose bots were due to move when a server last stopped. From then on the manager
// follows other servers, and lets idle tables go. All that stops when ctx ends, and so do the bots.
func (m *Manager) Resume(ctx context.Context) {
	context.AfterFunc(ctx, m.Close)
	m.background.start(func(ctx context.Context) { m.store.Watch(ctx, m.hear) })
	m.background.start(m.resolveDoubts)
	m.background.start(func(ctx context.Context) {
		for !m.adoptOrphans(ctx) || m.Shared() {
			if sleep(ctx, orphansEvery) != nil {
				return
			}
		}
	})
	m.background.start(func(ctx context.Context) {
		for sleep(ctx, sweepEvery) == nil {
			m.sweep(ctx, time.Now())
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
