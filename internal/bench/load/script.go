package main

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/table"
)

// script is a seeded game with its people's moves, chosen beforehand so that playing it costs the client nothing.
type script struct {
	// newTable is the request that starts it.
	newTable []byte
	// options are the moves, as JSON strings, and chapters the scenario in which each is made.
	options  [][]byte
	chapters []string
	// tokens are the people's, at each of saves.
	tokens []string
	saves  []save
}

// save is a table as the database held it before one of a script's moves.
type save struct {
	move int
	*store.Table
}

const (
	seedsEach = 5
	saveEvery = 25
)

// rehearseMix plays each game with two people, and with a person and a bot.
func rehearseMix(ctx context.Context) (scripts []*script, err error) {
	for seed := range uint64(seedsEach) {
		for _, game := range [][2]string{{"bm", ""}, {"ktho", "21"}, {"md2", "a"}} {
			for _, second := range []string{engine.Human, bot.GreedyName} {
				spec := table.Spec{
					Game: game[0], Scenario: game[1], Seed: new(engine.SeedOf(seed + 1)),
					Seats: []engine.Player{{Player: engine.Human}, {Player: second}},
				}
				s, err := rehearse(ctx, spec, func(s *script) bool { return len(s.options)%saveEvery == 0 })
				if err != nil {
					return nil, err
				}
				scripts = append(scripts, s)
			}
		}
	}
	return scripts, nil
}

// rehearse plays a game whose people choose as greedy does. wanted says whether to save it before the next move.
func rehearse(ctx context.Context, spec table.Spec, wanted func(*script) bool) (*script, error) {
	db, err := store.Open(ctx, store.InMemory)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	tables := table.NewManager(db, games.All())
	defer tables.Close()
	t, err := tables.Create(ctx, spec, "")
	if err != nil {
		return nil, err
	}
	s := &script{tokens: strings.Fields(strings.Join(t.SeatTokens, " "))}
	if s.newTable, err = json.Marshal(map[string]any{"game": spec.Game, "scenario": spec.Scenario, "seed": spec.Seed, "seats": spec.Seats}); err != nil {
		return nil, err
	}
	people, chance := t.Now().Identify(strings.Join(s.tokens, ",")), engine.NewRand(*spec.Seed)
	for now := t.Now(); now.Result == nil; {
		if s.chapters = append(s.chapters, chapterOf(now)); wanted(s) {
			stored, err := db.Load(ctx, now.ID)
			if err != nil {
				return nil, err
			}
			s.saves = append(s.saves, save{len(s.options), stored})
		}
		seat := now.SeatOf(people)
		option, err := now.Journal.Match.BotChoice(bot.GreedyName, seat, &chance)
		if err == nil {
			now, err = t.Move(ctx, people, now.Seats[seat].Decision, option)
		}
		if err != nil {
			return nil, fmt.Errorf("rehearsing %s: %w", s.newTable, err)
		}
		quoted, _ := json.Marshal(option) // strings always encode
		s.options = append(s.options, quoted)
	}
	return s, nil
}

func chapterOf(now *table.Moment) string {
	if campaign, ok := now.Journal.Ruleset.Rules().(engine.Campaigner); ok {
		return campaign.ChapterOf(now.Journal.Match.View(engine.Spectator)).Title
	}
	return ""
}
