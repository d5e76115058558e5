// Package table runs live games: seats, tokens, bots' turns, stops and undo.
package table

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/store"
)

// Table is one live game.
type Table struct {
	manager *Manager
	now     atomic.Pointer[Moment]

	mutex   sync.Mutex // held for a whole change
	deleted bool

	// client is whose request changed the table last. Its bots think on their account.
	client  atomic.Pointer[string]
	driving atomic.Bool // whether a goroutine has the driver
	driver  driver
	chart   atomic.Pointer[charting]
}

// Now is the latest moment that is on disk.
func (t *Table) Now() *Moment { return t.now.Load() }

// draft is the next moment while it is being made.
type draft struct {
	Moment
	beats     map[int][]func(engine.Seat) any
	beatCount int
	newGrants map[string]store.Grant
	unlocks   []store.Unlock
	// botFailed is set once every move of a bot has failed, so that it is not sent to think again.
	botFailed bool
}

func newDraft(from *Moment) *draft {
	d := &draft{Moment: *from, beats: map[int][]func(engine.Seat) any{}}
	d.Seats, d.followed = slices.Clone(from.Seats), false
	d.link = &link{ready: make(chan struct{})}
	return d
}

// grant adds to what a token holds.
func (d *draft) grant(token string, more store.Grant) {
	hash := hashToken(token)
	d.setGrant(hash, d.grants[hash].With(more))
}

// revoke takes seats from every token.
func (d *draft) revoke(seats engine.Seats) {
	for hash, held := range d.grants {
		if held.Seats&seats != 0 {
			d.setGrant(hash, store.Grant{Seats: held.Seats &^ seats, Host: held.Host})
		}
	}
}

func (d *draft) setGrant(hash string, grant store.Grant) {
	if d.newGrants == nil {
		d.grants, d.newGrants = maps.Clone(d.grants), map[string]store.Grant{}
	}
	d.grants[hash], d.newGrants[hash] = grant, grant
}

// changeSince is what must be stored to get here from a record of that many entries.
func (d *draft) changeSince(entries int) (store.Change, error) {
	d.Recorded, d.Writer = d.Journal.Len(), writerOf(d.Game)
	status, err := json.Marshal(d.Status)
	return store.Change{Entries: d.Journal.Since(entries), Status: status, Grants: d.newGrants, Unlocks: d.unlocks}, err
}

var (
	// errUnchanged is how an edit says that there is nothing to do.
	errUnchanged = errors.New("unchanged")
	// errOvertaken says that the database has a later version than the one that a change was made to.
	errOvertaken = errors.New("overtaken")
	errContended = Refuse(Conflict, "another server keeps changing this table; try again")
)

// mostAttempts is how often a change is made again after another server's.
const mostAttempts = 10

// change applies edit, lets quick bots and stop settings answer, and stores the lot.
// Only then does anyone see it. If anything fails, nothing has changed.
func (t *Table) change(ctx context.Context, edit func(*draft) error) (*Moment, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for range mostAttempts {
		err := t.attempt(ctx, edit)
		if err == nil || errors.Is(err, errUnchanged) {
			return t.Now(), nil
		}
		if errors.Is(err, errOvertaken) {
			err = t.catchUp(ctx)
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, errContended
}

// attempt makes a change to the table as this server knows it. The caller holds the lock.
func (t *Table) attempt(ctx context.Context, edit func(*draft) error) (err error) {
	if t.deleted {
		return errNoTable
	}
	before := t.Now()
	defer survive(before.ID, &err, func(cause error) error { return Refuse(Broken, "the table is as it was, because %w", cause) })
	d := newDraft(before)
	if err := edit(d); err != nil {
		return err
	}
	if err := d.settle(); err != nil {
		return err
	}
	t.client.Store(new(clientOf(ctx)))
	return t.commit(ctx, d, before.Journal.Len())
}

// commit stores a draft over a record of that many entries, and publishes it.
func (t *Table) commit(ctx context.Context, d *draft, storedEntries int) error {
	change, err := d.changeSince(storedEntries)
	if err != nil {
		return err
	}
	change.Unseen = t.Now() != nil && d.Version(Caller{}) == t.Now().Version(Caller{})
	m, began := t.manager, time.Now()
	if err := m.store.Append(ctx, d.ID, d.stored, change); errors.Is(err, store.ErrConflict) {
		return errOvertaken
	} else if err != nil {
		if m.counts.failures.Add(1); errors.Is(err, store.ErrUncertain) {
			m.doubt()
		}
		return storeRefusal(err)
	}
	m.counts.committed(time.Since(began))
	d.stored++
	t.publish(d)
	return nil
}

// publish makes a stored draft the present.
func (t *Table) publish(d *draft) {
	moment := d.Moment
	if err := moment.Journal.Pack(); err != nil {
		slog.Error("a record stays unpacked", "table", d.ID, "cause", err)
	}
	if before := t.now.Swap(&moment); before != nil {
		before.link.Update = Update{&moment, d.beats}
		close(before.link.ready)
		t.wakeBots()
	}
}
