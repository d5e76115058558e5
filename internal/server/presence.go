package server

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/table"
)

// lingering is how long a page counts as online after it has gone, so that a reload shows nobody leaving.
const lingering = 2 * time.Second

// presence knows the pages that are connected to each table. None of it is stored.
type presence struct {
	mutex  sync.Mutex
	guests map[string][]*guest
	// relay is nil unless other servers share the database.
	relay *relay
}

// guest is one connected page.
type guest struct {
	token string
	table *table.Table
	// news says that there may be something to tell it.
	news   chan struct{}
	points chan pointing
	// unheard says that there may be chat to fetch for it.
	unheard atomic.Bool
}

func (g *guest) wake() {
	select {
	case g.news <- struct{}{}:
	default:
	}
}

func (p *presence) arrive(t *table.Table, token string) (g *guest, leave func()) {
	const pointsQueued = 8
	id := t.Now().ID
	g = &guest{token: token, table: t, news: make(chan struct{}, 1), points: make(chan pointing, pointsQueued)}
	g.unheard.Store(true)
	p.edit(id, func(guests []*guest) []*guest { return append(guests, g) })
	return g, func() {
		time.AfterFunc(lingering, func() {
			p.edit(id, func(guests []*guest) []*guest {
				return slices.DeleteFunc(guests, func(other *guest) bool { return other == g })
			})
		})
	}
}

func (p *presence) edit(id string, change func([]*guest) []*guest) {
	p.mutex.Lock()
	if p.guests == nil {
		p.guests = map[string][]*guest{}
	}
	if p.guests[id] = change(slices.Clone(p.guests[id])); len(p.guests[id]) == 0 {
		delete(p.guests, id)
	}
	p.mutex.Unlock()
	p.relay.tell(id)
	p.wake(id)
}

func (p *presence) wake(id string) {
	for _, g := range p.at(id) {
		g.wake()
	}
}

func (p *presence) at(id string) []*guest {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.guests[id]
}

// tables lists those that have a page here.
func (p *presence) tables() []string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.Collect(maps.Keys(p.guests))
}

func (p *presence) spoken(id string) {
	for _, g := range p.at(id) {
		g.unheard.Store(true)
		g.wake()
	}
}

// point passes a pointing on. A page that is too far behind misses it.
func (p *presence) point(id string, at pointing) {
	p.relay.send(id, rumour{Point: &at})
	p.pointHere(id, at)
}

func (p *presence) pointHere(id string, at pointing) {
	for _, g := range p.at(id) {
		select {
		case g.points <- at:
		default:
		}
	}
}

// crowd is the seats that are online at a table, and how many browsers only watch.
type crowd struct {
	Online   engine.Seats `json:"online,omitempty"`
	Watching int          `json:"watching,omitempty"`
}

func (c crowd) with(more crowd) crowd {
	return crowd{c.Online | more.Online, c.Watching + more.Watching}
}

// count covers every server.
func (p *presence) count(now *table.Moment) (online engine.Seats, watching int) {
	all := p.here(now).with(p.relay.elsewhere(now.ID))
	return all.Online, all.Watching
}

func (p *presence) here(now *table.Moment) (c crowd) {
	counted := map[string]bool{}
	for _, g := range p.at(now.ID) {
		caller := now.Identify(g.token)
		if c.Online |= caller.Seats; caller.Seats == 0 && !counted[g.token] {
			c.Watching++
		}
		counted[g.token] = g.token != ""
	}
	return c
}
