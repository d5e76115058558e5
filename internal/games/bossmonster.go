package games

import (
	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games/bossmonster"
	bossscreen "github.com/lair/lair/internal/games/bossmonster/screen"
	bosstactics "github.com/lair/lair/internal/games/bossmonster/tactics"
)

func bossMonster() *Game {
	type bots = engine.Bots[bossmonster.State, bossmonster.Option]
	return &Game{Look: bossscreen.Look(), Definition: engine.Definition{
		ID: "boss-monster", Alias: "bm", Name: "Boss Monster",
		Blurb:      "Build a dungeon, lure heroes into it with treasure, and collect ten souls before they give you five wounds.",
		MinPlayers: bossmonster.MinPlayers, MaxPlayers: bossmonster.MaxPlayers,
		Options:  bossmonster.Options(),
		Bots:     []string{bot.RandomName, bot.GreedyName},
		Separate: []engine.Prompt{bossmonster.PromptBoss},
		Revision: bossmonster.Revision,
		Content:  bossmonster.BuiltIn(),
		Load: func(content []byte, setup engine.Setup) (engine.Ruleset, error) {
			rules, err := bossmonster.Load(content, setup)
			if err != nil {
				return nil, err
			}
			return engine.Erase(rules, setup.Players, bots{
				bot.RandomName: bot.Random[bossmonster.State, bossmonster.Option],
				bot.GreedyName: func() engine.Bot[bossmonster.State, bossmonster.Option] { return bosstactics.NewGreedy(rules) },
			}), nil
		},
	}}
}
