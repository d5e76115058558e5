package table

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/store"
)

const longestBoxName = 64

// Box is the ids of the unlocks that play has opened, by game.
type Box map[string][]string

// Open lists a game's unlocks that the box holds.
func (b Box) Open(game *games.Game) []engine.Unlock {
	return slices.DeleteFunc(slices.Clone(game.Unlocks), func(u engine.Unlock) bool { return !slices.Contains(b[game.ID], u.ID) })
}

// Locked lists the ids of a game's unlocks that the box lacks.
func (b Box) Locked(game *games.Game) (ids []string) {
	for _, unlock := range game.Unlocks {
		if !slices.Contains(b[game.ID], unlock.ID) {
			ids = append(ids, unlock.ID)
		}
	}
	return ids
}

// boxHash is how a box is stored, since its name is all that it takes to use it. No name gives no box.
func boxHash(name string) (string, error) {
	switch name = strings.ToLower(strings.TrimSpace(name)); {
	case name == "":
		return "", nil
	case utf8.RuneCountInString(name) > longestBoxName || strings.ContainsFunc(name, unicode.IsControl):
		return "", Refuse(Invalid, "a box's name is one line of at most %d characters", longestBoxName)
	}
	return hashToken(name), nil
}

// Box reads a box. One that no table has added to is empty.
func (m *Manager) Box(ctx context.Context, name string) (Box, error) {
	hash, err := boxHash(name)
	if err != nil {
		return nil, err
	}
	return m.box(ctx, hash)
}

func (m *Manager) box(ctx context.Context, hash string) (Box, error) {
	box, err := m.store.Box(ctx, hash)
	if err != nil {
		return nil, storeRefusal(err)
	}
	return box, nil
}

// bankUnlocks has this commit add to the table's box what the game has newly opened.
func (d *draft) bankUnlocks() {
	if d.Box == "" {
		return
	}
	for _, id := range d.Journal.Match.Unlocked() {
		if !slices.Contains(d.Banked, id) {
			d.Banked = append(slices.Clip(d.Banked), id)
			for _, box := range append([]string{d.Box}, d.LaterBoxes...) {
				d.unlocks = append(d.unlocks, store.Unlock{Box: box, Game: d.Game.ID, ID: id})
			}
		}
	}
}

const mostLaterBoxes = 8

// shareBox gives another box all that the table's own holds, now and from now on.
func (d *draft) shareBox(ctx context.Context, m *Manager, name string) error {
	later, err := boxHash(name)
	if err != nil || d.Box == "" || later == "" || later == d.Box {
		return err
	}
	held, err := m.box(ctx, d.Box)
	for game, ids := range held {
		for _, id := range ids {
			d.unlocks = append(d.unlocks, store.Unlock{Box: later, Game: game, ID: id})
		}
	}
	if !slices.Contains(d.LaterBoxes, later) {
		d.LaterBoxes = append(slices.Clone(d.LaterBoxes[max(len(d.LaterBoxes)+1-mostLaterBoxes, 0):]), later)
	}
	return err
}
