package table

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/store"
)

// damagedKept is how many damaged tables a server remembers, to mark them in lists.
const damagedKept = 1024

// ErrDamaged is in the refusal of a table that cannot be opened.
var ErrDamaged = errors.New("this table cannot be opened")

// Damage is ErrDamaged with its cause.
type Damage struct{ Cause error }

func (d Damage) Error() string   { return ErrDamaged.Error() + ": " + d.Cause.Error() }
func (d Damage) Unwrap() []error { return []error{ErrDamaged, d.Cause} }

func unopenable(cause error) error {
	return Refuse(Broken, "%w; its host or the server's owner can export what is left of it, or delete it", Damage{cause})
}

// survive, when deferred, keeps a panic to its own table and words it as an error.
func survive(id string, err *error, word func(cause error) error) {
	if cause := recover(); cause != nil {
		slog.Error("a table has failed", "table", id, "cause", cause, "stack", string(debug.Stack()))
		*err = word(fmt.Errorf("Lair has failed on it (%v)", cause)) //nolint:staticcheck // Lair is a name
	}
}

// noteDamage remembers how loading a table went.
func (m *Manager) noteDamage(id string, err error) {
	if err == nil || errors.Is(err, errNoTable) {
		m.damaged.Remove(id)
	} else if errors.Is(err, ErrDamaged) {
		if known, _ := m.damaged.ContainsOrAdd(id, struct{}{}); !known {
			slog.Error("a table is damaged", "table", id, "cause", err)
		}
	}
}

// requireDamaged keeps a sound table's secrets, and the table itself, from those who may rescue a damaged one.
func (m *Manager) requireDamaged(ctx context.Context, id string) error {
	if _, err := m.Get(ctx, id); err == nil {
		return Refuse(Conflict, "this table is not damaged, so its players can export its record and its host can delete it")
	} else if !errors.Is(err, ErrDamaged) {
		return err
	}
	return nil
}

// DeleteDamaged is Delete for the server's owner, who may remove only a table that cannot be opened.
func (m *Manager) DeleteDamaged(ctx context.Context, id string) error {
	if err := m.requireDamaged(ctx, id); err != nil {
		return err
	}
	return m.remove(ctx, id)
}

// Remains gives a damaged table's text as it is stored. Only its host or the server's owner may be given it.
func (m *Manager) Remains(ctx context.Context, id string) (*store.RawTable, error) {
	if err := m.requireDamaged(ctx, id); err != nil {
		return nil, err
	}
	raw, err := m.store.Raw(ctx, id)
	if err != nil {
		return nil, storeRefusal(err)
	}
	return raw, nil
}

// Salvage makes a record of a damaged table, up to its first entry that cannot be read or played. It is nil if there is none to make.
func (m *Manager) Salvage(raw *store.RawTable) *engine.Record {
	record := &engine.Record{Content: raw.Content}
	if json.Unmarshal([]byte(raw.Header), &record.Header) != nil || record.Setup.Players < 1 || record.Setup.Players > engine.MaxSeats {
		return nil
	}
	if game, err := m.games.Find(record.Game); err == nil && content.Hash(game.Content) == record.ContentHash {
		record.Content = string(game.Content)
	}
	for _, row := range raw.Appends {
		var entries []engine.Entry
		if json.Unmarshal([]byte(row.Entries), &entries) != nil {
			break
		}
		record.Entries = append(record.Entries, entries...)
	}
	if status, err := readStatus([]byte(raw.Status), record.Setup); err == nil {
		record.Players, record.Result = status.Players(), status.Result
	} else {
		for seat := range record.Setup.Players {
			record.Players = append(record.Players, engine.Player{Player: engine.Human, Name: fmt.Sprintf("Player %d", seat+1)})
		}
	}
	// A record that these rules cannot judge is kept whole, for a Lair that can.
	if _ = m.cutToSound(raw.ID, record); len(record.Entries) == 0 {
		return nil
	}
	note := &engine.Note{To: engine.Everyone, Text: "This record was saved from a damaged table, so it may end before the last move that was made there."}
	record.Entries = append(record.Entries, engine.Entry{Note: note})
	return record
}

func (m *Manager) cutToSound(id string, record *engine.Record) (err error) {
	defer survive(id, &err, unopenable)
	rules, err := m.bind(record.Header, []byte(record.Content))
	if err == nil && rules.game.Revision == record.Revision {
		engine.CutToSound(rules.ruleset, record)
	}
	return err
}
