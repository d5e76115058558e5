package games

import (
	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
	"github.com/lair/lair/internal/games/heroesout/screen"
	"github.com/lair/lair/internal/games/heroesout/tactics"
)

func heroesOut() *Game {
	content := heroesout.BuiltIn()
	box, err := scenarios.Open(content)
	if err != nil {
		panic(err) // the content is embedded, and tested
	}
	return &Game{Look: screen.Look(), Definition: engine.Definition{
		ID: "keep-the-heroes-out", Alias: "ktho", Name: "Keep the Heroes Out!",
		Blurb:      "Play the monsters together: guard the Vault through two waves of heroes, craft Loot, and beat the boss.",
		MinPlayers: heroesout.MinPlayers, MaxPlayers: heroesout.MaxPlayers,
		Scenarios: box.ListScenarios(),
		Options:   box.ListOptions(),
		Unlocks:   box.ListUnlocks(),
		Ties:      scenarios.Ties(),
		Separate:  []engine.Prompt{heroesout.ChooseClan},
		OpenHands: heroesout.OpenHands,
		Bots:      []string{bot.RandomName, bot.GreedyName},
		Revision:  heroesout.Revision,
		Content:   content,
		Load: func(content []byte, setup engine.Setup) (engine.Ruleset, error) {
			rules, err := scenarios.Load(content, setup)
			if err != nil {
				return nil, err
			}
			return engine.Erase(rules, setup.Players, engine.Bots[heroesout.State, heroesout.Option]{
				bot.RandomName: bot.Random[heroesout.State, heroesout.Option],
				bot.GreedyName: func() engine.Bot[heroesout.State, heroesout.Option] { return tactics.NewGreedy(rules) },
			}), nil
		},
	}}
}
