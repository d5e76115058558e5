package table

import (
	"context"

	"github.com/lair/lair/internal/coach"
	"github.com/lair/lair/internal/engine"
)

// CreateGuided starts a game's guided first game for a browser. It has no box, so everything
// is locked whatever the player has opened, and it opens nothing.
func (m *Manager) CreateGuided(ctx context.Context, typed, browser string) (*Created, error) {
	game, err := m.games.Find(typed)
	if err != nil {
		return nil, Refuse(Invalid, "%w", err)
	}
	guide := game.Guide
	if guide == nil {
		return nil, Refuse(Invalid, "%s has no guided game; start an ordinary one", game.Name)
	}
	players := []engine.Player{{Player: engine.Human}}
	for _, bot := range guide.Rivals {
		players = append(players, engine.Player{Player: bot, Name: "Practice bot"})
	}
	definition := game.Definition
	if guide.Content != nil {
		definition.Content = guide.Content(game.Content)
	}
	setup, err := game.Resolve(engine.Setup{
		Guided: true, Players: len(players), Scenario: guide.Scenario, Options: guide.Options, Locked: Box{}.Locked(game),
	})
	if err != nil {
		return nil, Refuse(Broken, "the guided game cannot begin: %w", err)
	}
	moment := &Moment{Game: game, Header: engine.NewHeader(&definition, setup, new(engine.SeedOf(guide.Seed))), content: definition.Content}
	if moment.Journal.Ruleset, err = game.Load(definition.Content, setup); err != nil {
		return nil, Refuse(Broken, "the guided game cannot begin: %w", err)
	}
	moment.Journal.Note("This guided game is dealt from a fixed seed.")
	return m.open(ctx, moment, players, browser, func(engine.Seat) Seat { return Seat{SettleTies: true} })
}

// Coaching is what the coach tells seat now. It is nil unless seat is a guided game's learner.
func (m *Moment) Coaching(seat engine.Seat) (*coach.Advice, error) {
	if !m.Header.Setup.Guided || m.Game.Guide == nil || seat != coach.Learner || m.Journal.Match == nil {
		return nil, nil
	}
	advice, err := m.Game.Guide.Coach(&m.Journal, m.Names())
	return &advice, err
}
