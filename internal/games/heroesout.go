package games

import (
	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/guide"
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
	return &Game{Look: screen.Look(), Guide: guide.Guide(), Definition: engine.Definition{
		ID: "keep-the-heroes-out", Alias: "ktho", Name: "Keep the Heroes Out!",
		Blurb:      "Play the monsters together: guard the Vault through two waves of heroes, craft Loot, and beat the boss.",
		MinPlayers: heroesout.MinPlayers, MaxPlayers: heroesout.MaxPlayers,
		Scenarios: box.ListScenarios(),
		Options:   box.ListOptions(),
		Unlocks:   box.ListUnlocks(),
		Ties:      scenarios.Ties(),
		Separate:  []engine.Prompt{heroesout.ChooseClan},
		OpenHands: heroesout.OpenHands,
		Sides:     heroesout.Sides,
		Bots:      bot.Names(),
		Revision:  heroesout.Revision,
		Content:   content,
		Load: wiring[*heroesout.Rules, heroesout.State, heroesout.Option, heroesout.Event]{
			rules:   scenarios.Load,
			greedy:  tactics.NewGreedy,
			tactics: tactics.NewSearch,
			lot:     engine.Lot[heroesout.Option]{Prompt: heroesout.ChooseClan, Never: func(o heroesout.Option) bool { return o.Verb == heroesout.Pass }},
		}.load,
	}}
}
