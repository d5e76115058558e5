package server

import (
	"crypto/rand"
	"encoding/json"
	"sync"
	"time"

	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/table"
)

const (
	// A server repeats who is at each table every retellEvery, so that the others forget one that has died after crowdLife.
	retellEvery = 5 * time.Second
	crowdLife   = 3 * retellEvery
)

// relay carries presence and pointing between servers. A nil one does nothing.
type relay struct {
	tables   *table.Manager
	presence *presence
	name     string

	mutex sync.Mutex
	told  map[string]*report            // by table
	heard map[string]map[string]*report // by table and server
}

// report is the crowd on one server, with a timer to repeat or forget it.
type report struct {
	crowd
	timer *time.Timer
}

// rumour is a broadcast about one table.
type rumour struct {
	Server string    `json:"server"`
	Crowd  *crowd    `json:"crowd,omitempty"`
	Point  *pointing `json:"point,omitempty"`
}

// join has the pages here learn of chat and company on other servers.
func (p *presence) join(tables *table.Manager) {
	if tables.Shared() {
		p.relay = &relay{tables: tables, presence: p, name: rand.Text(), told: map[string]*report{}, heard: map[string]map[string]*report{}}
	}
	tables.OnNotice(func(notice store.Notice) {
		switch notice.Kind {
		case store.Said:
			p.spoken(notice.Table)
		case store.Missed:
			for _, id := range p.tables() {
				p.spoken(id)
			}
		case store.Heard:
			p.relay.hear(notice.Table, notice.Payload)
		}
	})
}

func (r *relay) send(id string, news rumour) {
	if r == nil {
		return
	}
	news.Server = r.name
	if payload, err := json.Marshal(news); err == nil {
		r.tables.Broadcast(id, payload)
	}
}

// tell sends who is at a table here, if that has changed.
func (r *relay) tell(id string) {
	if r == nil {
		return
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	var here crowd
	if guests := r.presence.at(id); len(guests) > 0 {
		here = r.presence.here(guests[0].table.Now())
	}
	if last := r.told[id]; last != nil {
		if last.crowd == here {
			return
		}
		last.timer.Stop()
	}
	r.send(id, rumour{Crowd: &here})
	if delete(r.told, id); here != (crowd{}) {
		fresh := &report{crowd: here}
		r.told[id], fresh.timer = fresh, time.AfterFunc(retellEvery, func() { r.retell(id, fresh) })
	}
}

func (r *relay) retell(id string, last *report) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.told[id] == last {
		r.send(id, rumour{Crowd: &last.crowd})
		last.timer.Reset(retellEvery)
	}
}

func (r *relay) hear(id string, payload []byte) {
	var news rumour
	switch {
	case json.Unmarshal(payload, &news) != nil:
	case news.Point != nil:
		r.presence.pointHere(id, *news.Point)
	case news.Crowd != nil:
		r.note(id, news.Server, *news.Crowd)
	}
}

// note takes another server's crowd at a table.
func (r *relay) note(id, server string, there crowd) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if last := r.heard[id][server]; last != nil {
		if last.crowd == there {
			last.timer.Reset(crowdLife)
			return
		}
		last.timer.Stop()
	}
	if there != (crowd{}) {
		if r.heard[id] == nil {
			r.heard[id] = map[string]*report{}
		}
		r.heard[id][server] = &report{there, time.AfterFunc(crowdLife, func() { r.note(id, server, crowd{}) })}
	} else if delete(r.heard[id], server); len(r.heard[id]) == 0 {
		delete(r.heard, id)
	}
	r.presence.wake(id)
}

// elsewhere is who is at a table on the other servers.
func (r *relay) elsewhere(id string) (all crowd) {
	if r == nil {
		return all
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, there := range r.heard[id] {
		all = all.with(there.crowd)
	}
	return all
}
