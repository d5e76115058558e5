package table

import (
	"context"
	"errors"
	"slices"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/store"
)

// load reads the table from the store. If a corrected rule has set its game
// back, that is stored before anyone sees it. The caller holds the lock.
func (t *Table) load(ctx context.Context, id string) error {
	for range mostAttempts {
		if err := t.loadOnce(ctx, id); !errors.Is(err, errOvertaken) {
			err = t.manager.tellNewerFromDamaged(ctx, id, err)
			t.manager.noteDamage(id, err)
			return err
		}
	}
	return errContended
}

func (t *Table) loadOnce(ctx context.Context, id string) (err error) {
	defer survive(id, &err, unopenable)
	stored, err := t.manager.store.Load(ctx, id)
	if err != nil {
		return storeRefusal(err)
	}
	t.manager.counts.loads.Add(1)
	moment, err := t.manager.restore(context.WithoutCancel(ctx), stored) // others may be waiting for it
	if err != nil {
		return unopenable(err)
	}
	d := newDraft(moment)
	corrected := d.Journal.Len() > len(stored.Entries)
	if corrected {
		d.withdrawQuestions()
	}
	d.Stuck = d.Stuck && d.Journal.Stuck() // the rules may have been mended
	if d.applySettings(); corrected || !d.waitsForBots() {
		if err := d.settle(); err != nil {
			return err
		}
	}
	if d.Journal.Len() > len(stored.Entries) || !slices.Equal(d.Seats, moment.Seats) || d.BotsDue != moment.BotsDue {
		return t.commit(ctx, d, len(stored.Entries))
	}
	t.publish(d)
	return nil
}

func (m *Manager) restore(ctx context.Context, stored *store.Table) (*Moment, error) {
	rules, err := m.bind(stored.Header, stored.Content)
	if err != nil {
		return nil, err
	}
	moment := &Moment{ID: stored.ID, Header: stored.Header, Game: rules.game, content: rules.content}
	if err := moment.take(stored, len(stored.Entries)); err != nil {
		return nil, err
	}
	journal, err := engine.ResumeWithin(ctx, rules.ruleset, stored.Entries, moment.Result)
	if err != nil {
		return nil, err
	}
	moment.Journal = *journal
	return moment, nil
}

// take sets a stored status and grants, which must go with a record of that many entries.
func (m *Moment) take(stored *store.Table, entries int) (err error) {
	if m.Status, err = readStatus(stored.Status, m.Header.Setup); err != nil {
		return err
	}
	if m.Header.Format > engine.RecordFormat || m.Writer.newerThan(writerOf(m.Game)) {
		return errNewer
	}
	if m.Recorded != 0 && m.Recorded != entries {
		return errors.New("a part of its stored record is missing")
	}
	for _, grant := range stored.Grants {
		if !m.has(grant.Seats) {
			return errors.New("a token holds a seat that it does not have")
		}
	}
	m.grants, m.stored = stored.Grants, stored.Version
	return nil
}

// waitsForBots reports whether the status and the game agree that the driver moves next.
func (m *Moment) waitsForBots() bool {
	return m.BotsDue && m.Journal.Match != nil && m.botsWaiting() != 0 && m.peopleWaiting() == 0
}

// refresh makes sure that the table holds every change that was acknowledged before the call, on any server.
func (t *Table) refresh(ctx context.Context) error {
	before := t.Now()
	version, err := t.manager.store.Version(ctx, before.ID)
	switch {
	case errors.Is(err, store.ErrNotFound):
		t.drop()
		return errNoTable
	case err != nil && t.manager.store.Shared():
		return Refuse(Unavailable, "%w, so this table cannot be shown as it stands; nothing is lost, so try again shortly", err)
	case err != nil:
		return nil //nolint:nilerr // one server's memory is as good as its database
	}
	return t.reach(ctx, before, version)
}

// reach catches up with a version that the database has had since the table was at before.
func (t *Table) reach(ctx context.Context, before *Moment, version int64) error {
	reached := func() bool { return before.stored <= version && version <= t.Now().stored }
	if reached() {
		return nil // a read need not wait for a change that is being made
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if reached() {
		return nil
	}
	return t.catchUp(ctx)
}

// catchUp plays what other servers have added, beats and all. The caller holds the lock.
func (t *Table) catchUp(ctx context.Context) (err error) {
	before := t.Now()
	defer survive(before.ID, &err, unopenable)
	later, err := t.manager.store.Since(ctx, before.ID, before.stored)
	switch {
	case t.deleted || errors.Is(err, store.ErrNotFound):
		t.dropLocked()
		return errNoTable
	case err != nil:
		return storeRefusal(err)
	case later.Version == before.stored:
		return nil
	}
	d := newDraft(before)
	if later.Version < before.stored || !d.follow(later) {
		return t.load(ctx, before.ID)
	}
	t.publish(d)
	return nil
}

// follow reports false if the changes do not follow from here under this server's rules.
func (d *draft) follow(later *store.Table) bool {
	for _, entry := range later.Entries {
		index := d.Journal.Len()
		beats, err := d.Journal.Follow(entry)
		if err != nil {
			return false
		}
		d.keepBeats(index, beats)
	}
	if d.take(later, d.Journal.Len()) != nil {
		return false
	}
	d.followed = true
	d.applySettings()
	return d.BotsDue == d.waitsForBots()
}

// drop ends a table that the database no longer has, and every wait on it.
func (t *Table) drop() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.dropLocked()
}

func (t *Table) dropLocked() {
	if !t.deleted {
		t.deleted = true
		close(t.Now().link.ready)
		t.manager.memory.forget(t.Now().ID)
	}
}
