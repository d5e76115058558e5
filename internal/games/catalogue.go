// Package games is the catalogue: the only place that names every game.
package games

import (
	"context"
	"errors"
	"fmt"

	"github.com/lair/lair/internal/coach"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/pack"
	"github.com/lair/lair/internal/ui"
)

// Game is a game's rules and its pages.
type Game struct {
	engine.Definition
	Look ui.Look
	// Guide is its guided first game, if it has one.
	Guide *coach.Guide
	// Document is a value of the struct that its content decodes into.
	Document any
	// Open checks a content text and says what it offers. It runs for every record that is loaded, so it caches.
	Open func(text []byte) (Offer, error)
	// Check, if set, makes the slower checks of a text that Open has passed, such as setting up every scenario.
	Check func(text []byte) error
	// Packs lists those that made its content.
	Packs []pack.Summary

	overlay *pack.Overlay
}

// Catalogue lists games.
type Catalogue []*Game

// All is every game that Lair referees.
func All() Catalogue { return Catalogue{bossMonster(), heroesOut(), massiveDarkness()} }

// Find looks a game up by its id or alias.
func (c Catalogue) Find(typed string) (*Game, error) {
	var known []string
	for _, game := range c {
		known = append(known, game.ID, game.Alias)
	}
	index, err := names.Find("game", typed, known)
	if err != nil {
		return nil, err
	}
	return c[index/2], nil
}

// Listing is a game as `lair games --json` and the API describe it.
type Listing struct {
	ID      string `json:"id"`
	Alias   string `json:"alias"`
	Name    string `json:"name"`
	Players struct {
		Min int `json:"min"`
		Max int `json:"max"`
	} `json:"players"`
	Scenarios []engine.Scenario   `json:"scenarios"`
	Options   []engine.OptionSpec `json:"options"`
	Bots      []string            `json:"bots"`
}

// Listings describes every game.
func (c Catalogue) Listings() []Listing {
	listings := make([]Listing, len(c))
	for i, game := range c {
		listings[i] = Listing{
			ID: game.ID, Alias: game.Alias, Name: game.Name, Bots: game.Bots,
			Scenarios: append([]engine.Scenario{}, game.Scenarios...), Options: append([]engine.OptionSpec{}, game.Options...),
		}
		for n, option := range game.Options {
			listings[i].Options[n].Values = append([]string{}, option.Values...)
		}
		listings[i].Players.Min, listings[i].Players.Max = game.MinPlayers, game.MaxPlayers
	}
	return listings
}

// Bind gives the game as a record's content has it, and the rules that it was played with.
func (c Catalogue) Bind(header engine.Header, content []byte) (*Game, engine.Ruleset, error) {
	game, err := c.Find(header.Game)
	if err != nil {
		return nil, nil, err
	}
	if header.Revision > game.Revision {
		return nil, nil, fmt.Errorf("it was played with revision %d of the rules, and this Lair has %d; upgrade Lair", header.Revision, game.Revision)
	}
	if game, err = game.WithContent(content); err != nil {
		return nil, nil, fmt.Errorf("its content cannot be used: %w", err)
	}
	setup, err := game.Resolve(header.Setup)
	if err != nil {
		return nil, nil, err
	}
	ruleset, err := game.Load(content, setup)
	return game, ruleset, err
}

// ErrOlderRules is why a record cannot be played again from its seed.
var ErrOlderRules = errors.New("it was played with earlier rules, so it can be read and continued, but not verified")

// Verify plays a record again from its seed.
func (c Catalogue) Verify(record *engine.Record) error {
	return c.VerifyWithin(context.Background(), record)
}

// VerifyWithin is Verify that gives up when ctx ends.
func (c Catalogue) VerifyWithin(ctx context.Context, record *engine.Record) error {
	game, ruleset, err := c.Bind(record.Header, []byte(record.Content))
	if err != nil {
		return fmt.Errorf("the record cannot be used: %w", err)
	}
	for seat, player := range record.Players {
		if _, err := game.Bot(player.Player); player.IsBot() && err != nil {
			return engine.Damaged(fmt.Errorf("seat %d has an %w", seat, err))
		}
	}
	if err := engine.Verify(ctx, ruleset, record); ctx.Err() != nil {
		return ctx.Err()
	} else if err != nil {
		if record.Revision < game.Revision {
			return fmt.Errorf("%w (%w)", ErrOlderRules, err)
		}
		return engine.Damaged(err)
	}
	return nil
}
