// Package table runs live games: seats, tokens, bots' turns, stops and undo.
package table

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/store"
)

// Table is one live game.
type Table struct {
	manager *Manager
	now     atomic.Pointer[Moment]

	mutex    sync.Mutex     // held for a whole change
	answered map[string]int // from a decision's id to its entry
	deleted  bool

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
	d.Seats = slices.Clone(from.Seats)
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
	status, err := json.Marshal(d.Status)
	return store.Change{Entries: d.Journal.Entries()[entries:], Status: status, Grants: d.newGrants, Unlocks: d.unlocks}, err
}

// errUnchanged is how an edit says that there is nothing to do.
var errUnchanged = errors.New("unchanged")

// change applies edit, lets quick bots and stop settings answer, and stores the lot.
// Only then does anyone see it. If anything fails, nothing has changed.
func (t *Table) change(ctx context.Context, edit func(*draft) error) (*Moment, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	const attempts = 3
	for range attempts {
		if t.deleted {
			return nil, errNoTable
		}
		before := t.Now()
		d := newDraft(before)
		if err := edit(d); errors.Is(err, errUnchanged) {
			return before, nil
		} else if err != nil {
			return nil, err
		}
		if err := d.settle(); err != nil {
			return nil, err
		}
		storedEntries := len(before.Journal.Entries())
		err := t.save(ctx, d, storedEntries)
		if err == nil {
			t.publish(d, storedEntries)
			return t.Now(), nil
		}
		if !errors.Is(err, store.ErrConflict) {
			return nil, storeRefusal(err)
		}
		if err := t.load(ctx, before.ID); err != nil { // another server moved first
			return nil, err
		}
	}
	return nil, Refuse(Conflict, "another server keeps changing this table; try again")
}

func (t *Table) save(ctx context.Context, d *draft, storedEntries int) error {
	change, err := d.changeSince(storedEntries)
	if err != nil {
		return err
	}
	change.Unseen = t.Now() != nil && d.Version(Caller{}) == t.Now().Version(Caller{})
	if err := t.manager.store.Append(ctx, d.ID, d.stored, change); err != nil {
		return err
	}
	d.stored++
	return nil
}

// publish makes a stored draft the present. Its entries from newFrom on are new.
func (t *Table) publish(d *draft, newFrom int) {
	for i, entry := range d.Journal.Entries()[newFrom:] {
		if decision := entry.Decision(); decision != "" {
			t.answered[decision] = newFrom + i
		}
	}
	moment := d.Moment
	if before := t.now.Swap(&moment); before != nil {
		before.link.Update = Update{&moment, d.beats}
		close(before.link.ready)
	}
	t.wakeBots()
}

// catchUp loads the table again if another server on the same database has changed it.
func (t *Table) catchUp(ctx context.Context) error {
	now := t.Now()
	if version, err := t.manager.store.Version(ctx, now.ID); err == nil && (version == now.stored || version == t.Now().stored) {
		return nil // a read need not wait for a change that is being made
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	now = t.Now()
	version, err := t.manager.store.Version(ctx, now.ID)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return errNoTable
	case err == nil && version != now.stored:
		return t.load(ctx, now.ID)
	}
	return nil // while the database fails, the table can still be read and exported
}

// load reads the table from the store. If a corrected rule has set its game
// back, that is stored before anyone sees it.
func (t *Table) load(ctx context.Context, id string) error {
	stored, err := t.manager.store.Load(ctx, id)
	if err != nil {
		return storeRefusal(err)
	}
	moment := &Moment{ID: id, Header: stored.Header, content: stored.Content, grants: stored.Grants, stored: stored.Version}
	if err := json.Unmarshal(stored.Status, &moment.Status); err != nil {
		return unopenable(err)
	}
	if len(moment.Seats) != stored.Header.Setup.Players {
		return unopenable(errors.New("its seats do not match its setup"))
	}
	game, ruleset, err := t.manager.games.Bind(stored.Header, stored.Content)
	if err != nil {
		return unopenable(err)
	}
	journal, err := engine.Resume(ruleset, stored.Entries)
	if err != nil {
		return unopenable(err)
	}
	moment.Game, moment.Journal = game, *journal
	d := newDraft(moment)
	if len(d.Journal.Entries()) > len(stored.Entries) {
		d.withdrawQuestions()
	}
	d.Stuck = d.Stuck && d.Journal.Stuck() // the rules may have been mended
	if err := d.settle(); err != nil {
		return err
	}
	if len(d.Journal.Entries()) > len(stored.Entries) || !slices.Equal(d.Seats, moment.Seats) || d.BotsDue != moment.BotsDue {
		if err := t.save(ctx, d, len(stored.Entries)); err != nil {
			return storeRefusal(err)
		}
	}
	t.publish(d, 0)
	return nil
}
