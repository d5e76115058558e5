package table

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"runtime"
	"slices"
	"sync"
	"time"
)

const (
	// A client may have thinking done for thinkingBurst, and earns that back at a second in every thinkingShare.
	// One that has used more comes after all the others.
	thinkingBurst = 5 * time.Second
	thinkingShare = 4
	// mostErrands is how many hints and charts one client may be waiting for.
	mostErrands = 16
	// mostUnattended is how many of one client's tables may be playing with no person.
	mostUnattended = 100
)

type clientKey struct{}

// WithClient says whose request ctx is, so that the thinking which it causes counts against them.
func WithClient(ctx context.Context, client string) context.Context {
	return context.WithValue(ctx, clientKey{}, client)
}

func clientOf(ctx context.Context) string {
	client, _ := ctx.Value(clientKey{}).(string)
	return client
}

// roomForBots refuses a client one more table that bots play alone. Those stay in memory until they end.
func (m *Manager) roomForBots(ctx context.Context) error {
	client, playing := clientOf(ctx), 0
	for _, table := range m.memory.all() {
		if now := table.Now(); now.BotsDue && !now.attended() && table.payer() == client {
			playing++
		}
	}
	if playing >= mostUnattended {
		return Refuse(TooMany, "bots are playing alone at %d of your tables, which is the most; wait for one to end, or delete one", mostUnattended)
	}
	return nil
}

// priority is how soon a piece of thinking is needed.
type priority int

const (
	unattended priority = iota // a table with no person, which gives way to the others
	awaited                    // a person is waiting
)

// cores bounds all of a server's thinking, so that requests always find room, and shares it between clients.
type cores struct {
	mutex            sync.Mutex
	size             int
	running, waiting []*claim
	accounts         map[string]*account
	used             time.Duration
}

// account is what one client has had of late.
type account struct {
	// repaid is when it will have earned back all that it used.
	repaid, served  time.Time
	claims, errands int
}

type claim struct {
	*account
	priority priority
	granted  chan struct{}
	cancel   context.CancelCauseFunc
}

// rank is higher for the claim that goes first.
func (c *claim) rank(now time.Time) priority {
	if c.repaid.Sub(now) > thinkingBurst*thinkingShare {
		return c.priority
	}
	return c.priority + awaited + 1
}

var errGaveWay = errors.New("other thinking needed the core")

func newCores() *cores {
	return &cores{size: max(runtime.GOMAXPROCS(0)-1, 1), accounts: map[string]*account{}}
}

// run waits for a core until patience ends, and works on it for ctx's client. If a claim of higher
// rank needs the core, work has its context cancelled, and its failure becomes errGaveWay.
func (c *cores) run(ctx, patience context.Context, priority priority, work func(context.Context) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	own := &claim{priority: priority, granted: make(chan struct{}), cancel: cancel}
	c.rearrange(func() {
		own.account, c.waiting = c.accountOf(ctx), append(c.waiting, own)
		own.claims++
	})
	var took time.Duration
	defer c.rearrange(func() {
		isOwn := func(other *claim) bool { return other == own }
		c.running, c.waiting = slices.DeleteFunc(c.running, isOwn), slices.DeleteFunc(c.waiting, isOwn)
		c.used += took
		own.claims--
		own.charge(took)
	})
	select {
	case <-own.granted:
	case <-patience.Done():
		return patience.Err()
	}
	began := time.Now()
	err := work(ctx)
	if took = time.Since(began); errors.Is(err, context.Canceled) && errors.Is(context.Cause(ctx), errGaveWay) {
		return errGaveWay
	}
	return err
}

// charge caps a debt, so that using an idle server is soon forgiven.
func (a *account) charge(used time.Duration) {
	owed := max(time.Until(a.repaid), 0) + used*thinkingShare
	a.repaid = time.Now().Add(min(owed, 2*thinkingBurst*thinkingShare))
}

func (c *cores) accountOf(ctx context.Context) *account {
	client := clientOf(ctx)
	if c.accounts[client] == nil {
		maps.DeleteFunc(c.accounts, func(_ string, a *account) bool { return a.claims+a.errands == 0 && time.Until(a.repaid) <= 0 })
		c.accounts[client] = &account{}
	}
	return c.accounts[client]
}

// errand counts a hint or a chart against ctx's client until done is called.
func (c *cores) errand(ctx context.Context) (done func(), err error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	a := c.accountOf(ctx)
	if a.errands >= mostErrands {
		return nil, Refuse(TooMany, "you are waiting for %d hints and charts, which is the most; ask again once one has come", mostErrands)
	}
	a.errands++
	return func() { c.rearrange(func() { a.errands-- }) }, nil
}

func (c *cores) rearrange(change func()) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	change()
	now := time.Now()
	sooner := func(a, b *claim) int {
		return cmp.Or(cmp.Compare(b.rank(now), a.rank(now)), a.served.Compare(b.served))
	}
	for slices.SortStableFunc(c.waiting, sooner); len(c.waiting) > 0 && len(c.running) < c.size; slices.SortStableFunc(c.waiting, sooner) {
		next := c.waiting[0]
		c.running, c.waiting, next.served = append(c.running, next), c.waiting[1:], now
		close(next.granted)
	}
	// Those that are giving way already come first again, so they are counted.
	slices.SortStableFunc(c.running, func(a, b *claim) int { return cmp.Compare(a.rank(now), b.rank(now)) })
	for i := range min(len(c.running), len(c.waiting)) {
		if c.running[i].rank(now) < c.waiting[i].rank(now) {
			c.running[i].cancel(errGaveWay)
		}
	}
}

func (c *cores) usage() (running, waiting int, used time.Duration) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return len(c.running), len(c.waiting), c.used
}
