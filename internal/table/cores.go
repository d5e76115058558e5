package table

import (
	"context"
	"runtime"
	"slices"
	"sync"
)

// priority is how soon a piece of thinking is needed.
type priority int

const (
	unattended priority = iota // a table with no person, which gives way to the others
	awaited                    // a person is waiting
)

// cores bounds all of a server's thinking, so that requests always find room.
type cores struct {
	mutex            sync.Mutex
	size             int
	running, waiting []*claim
}

type claim struct {
	priority priority
	granted  chan struct{}
	cancel   context.CancelFunc
}

func newCores() *cores { return &cores{size: max(runtime.GOMAXPROCS(0)-1, 1)} }

// run waits for a core until patience ends, and works on it. Unattended work has its
// context cancelled when a person needs the core.
func (c *cores) run(ctx, patience context.Context, priority priority, work func(context.Context) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	own := &claim{priority: priority, granted: make(chan struct{}), cancel: cancel}
	c.rearrange(func() { c.waiting = append(c.waiting, own) })
	defer c.rearrange(func() {
		isOwn := func(other *claim) bool { return other == own }
		c.running, c.waiting = slices.DeleteFunc(c.running, isOwn), slices.DeleteFunc(c.waiting, isOwn)
	})
	select {
	case <-own.granted:
		return work(ctx)
	case <-patience.Done():
		return patience.Err()
	}
}

func (c *cores) rearrange(change func()) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	change()
	slices.SortStableFunc(c.waiting, func(a, b *claim) int { return int(b.priority - a.priority) })
	for len(c.waiting) > 0 && len(c.running) < c.size {
		close(c.waiting[0].granted)
		c.running, c.waiting = append(c.running, c.waiting[0]), c.waiting[1:]
	}
	needed := 0
	for _, waiting := range c.waiting {
		if waiting.priority == awaited {
			needed++
		}
	}
	for _, running := range c.running { // those evicted already come first, so they are counted
		if needed > 0 && running.priority == unattended {
			needed--
			running.cancel()
		}
	}
}
