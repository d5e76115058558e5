package server

import (
	"fmt"
	"math"
	"net/http"
	"net/netip"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

// budget is a kind of thing that a client spends, and that comes back with time.
type budget int

const (
	requestBudget budget = iota
	fileBudget
	tableBudget
	chatBudget
	checkBudget // in milliseconds
	budgetCount
)

// allowance is the size of a budget.
type allowance struct {
	name, excess string
	perSecond    rate.Limit
	burst        int
	// price is what one request takes from it.
	price int
}

const (
	// A move made on this computer pays back a share of a table, and its own request with a look from each seat, so that a bot can play flat out.
	movesPerTable   = 10
	requestsPerMove = 8

	// rememberedClients bounds the limiter's memory. The client that is forgotten has been quiet for the longest.
	rememberedClients = 20_000
)

// docs/hosting.md states these.
var usualAllowances = [budgetCount]allowance{
	requestBudget: {"requests", "sent too many requests", 200, 2000, 1},
	fileBudget:    {"files", "sent too many requests", 1000, 10_000, 1},
	tableBudget:   {"tables", "started too many tables", 120.0 * movesPerTable / 3600, 300 * movesPerTable, movesPerTable},
	chatBudget:    {"chat", "sent too many messages", 2, 200, 1},
	checkBudget:   {"checks", "sent too many records and packs to check", 100, 60_000, 1},
}

// budgetOf lists the routes that spend something else than requestBudget, or more.
var budgetOf = map[string]budget{
	ui.AssetPattern: fileBudget,
	healthPattern:   fileBudget,
	metricsPattern:  fileBudget,

	"POST /api/v1/tables/{id}/chat": chatBudget,

	"POST /api/v1/tables":              tableBudget,
	"POST /api/v1/records":             tableBudget,
	"POST /api/v1/tables/{id}/play-on": tableBudget,
	"POST /api/v1/tables/{id}/rematch": tableBudget,
	"POST /tables":                     tableBudget,
	"POST /import":                     tableBudget,
	"POST /t/{id}/again":               tableBudget,
	"POST /t/{id}/play-on":             tableBudget,
	ui.LearnPattern:                    tableBudget,
}

const movePattern = "POST /api/v1/tables/{id}/moves"

// limits is what clients may use. Each server of a cluster counts for itself.
type limits struct {
	lifted     bool
	allowances [budgetCount]allowance
	accounts   *lru.Cache[netip.Addr, *account]

	connections, openRequests, uploadBytes tally
	// checking is held while an upload is checked.
	checking chan struct{}
	// turningAway bounds the connections that are being told that there are too many.
	turningAway chan struct{}

	headerTime, requestTime, checkTime time.Duration
}

func newLimits() *limits {
	accounts, _ := lru.New[netip.Addr, *account](rememberedClients) // the size is positive
	return &limits{
		allowances: usualAllowances, accounts: accounts, checking: make(chan struct{}, 1), turningAway: make(chan struct{}, 256),
		headerTime: longestHeaders, requestTime: longestRequest, checkTime: longestCheck,
		connections:  tally{name: "connections", what: "connections", each: 1000, all: 10_000},
		openRequests: tally{name: "open_requests", what: "pages and requests open", each: 500, all: 8000},
		uploadBytes:  tally{name: "uploads", what: "uploads under way", each: 2 * largestRecord, all: 4 * largestRecord},
	}
}

// Unlimited lifts the limits on clients' requests, connections and tables. Those on sizes and times stay.
func Unlimited() Option {
	return func(s *server) {
		l := s.limits
		l.lifted, l.connections.each, l.connections.all, l.openRequests.each, l.openRequests.all = true, math.MaxInt, math.MaxInt, math.MaxInt, math.MaxInt
	}
}

// account is one client's budgets. A nil account has no limits.
type account struct {
	allowances *[budgetCount]allowance
	left       [budgetCount]*rate.Limiter
}

func (l *limits) accountOf(client netip.Addr) *account {
	if l.lifted {
		return nil
	}
	if known, ok := l.accounts.Get(client); ok {
		return known
	}
	fresh := &account{allowances: &l.allowances}
	for b, allowance := range l.allowances {
		fresh.left[b] = rate.NewLimiter(allowance.perSecond, allowance.burst)
	}
	if known, ok, _ := l.accounts.PeekOrAdd(client, fresh); ok {
		return known
	}
	return fresh
}

// pay takes one request's price from a budget, or says how long to wait.
func (a *account) pay(b budget) *barrier {
	if a == nil || a.left[b].AllowN(time.Now(), a.allowances[b].price) {
		return nil
	}
	allowance := a.allowances[b]
	wait := max(1, int(math.Ceil((float64(allowance.price)-a.left[b].Tokens())/float64(allowance.perSecond))))
	return &barrier{allowance.name, http.StatusTooManyRequests, wait,
		fmt.Sprintf("your address has %s; try again in %s", allowance.excess, names.Count(wait, "second"))}
}

// adjust adds to a budget, or takes from it even into debt.
func (a *account) adjust(b budget, amount int) {
	if a != nil {
		a.left[b].ReserveN(time.Now(), min(-amount, a.allowances[b].burst))
	}
}

// admit pays for a request to a route.
func (a *account) admit(route string) *barrier {
	b := budgetOf[route]
	if b != requestBudget && b != fileBudget {
		if refusal := a.pay(requestBudget); refusal != nil {
			return refusal
		}
	}
	return a.pay(b)
}

// settle pays back what an answered request should not cost.
func (a *account) settle(route string, client netip.Addr, done bool) {
	switch {
	case !done && budgetOf[route] == tableBudget:
		a.adjust(tableBudget, movesPerTable)
	case done && route == movePattern && client.IsLoopback():
		a.adjust(requestBudget, requestsPerMove)
		a.adjust(tableBudget, 1)
	}
}

// tally counts something that clients hold for a while. It keeps only those who hold some.
type tally struct {
	name, what string
	each, all  int

	mutex sync.Mutex
	held  map[netip.Addr]int
	total int
}

// take adds to what a client holds. A proxy holds for many clients, and passes the zero address, which has no limit of its own.
func (t *tally) take(client netip.Addr, amount int) *barrier {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	switch {
	case client.IsValid() && t.held[client]+amount > t.each:
		return &barrier{t.name, http.StatusTooManyRequests, usualWait, "your address has too many " + t.what + "; end some and try again"}
	case t.total+amount > t.all:
		return &barrier{t.name, http.StatusServiceUnavailable, usualWait, "this Lair has too many " + t.what + "; try again in a moment"}
	case t.held == nil:
		t.held = map[netip.Addr]int{}
	}
	t.held[client] += amount
	t.total += amount
	return nil
}

func (t *tally) release(client netip.Addr, amount int) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.total -= amount
	if t.held[client] -= amount; t.held[client] == 0 {
		delete(t.held, client)
	}
}

func (t *tally) count() float64 {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return float64(t.total)
}
