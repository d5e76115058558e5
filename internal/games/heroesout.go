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
	return builtIn(&Game{Look: screen.Look(), Guide: guide.Guide(), Document: heroesout.Box{}, Open: openHeroesOut, Definition: engine.Definition{
		ID: "keep-the-heroes-out", Alias: "ktho", Name: "Keep the Heroes Out!",
		Blurb:      "Play the monsters together: guard the Vault through two waves of heroes, craft Loot, and beat the boss.",
		MinPlayers: heroesout.MinPlayers, MaxPlayers: heroesout.MaxPlayers,
		Ties:      scenarios.Ties(),
		Separate:  []engine.Prompt{heroesout.ChooseClan},
		OpenHands: heroesout.OpenHands,
		Sides:     heroesout.Sides,
		Bots:      bot.Names(),
		Revision:  heroesout.Revision,
		Content:   heroesout.BuiltIn(),
		Load: wiring[*heroesout.Rules, heroesout.State, heroesout.Option, heroesout.Event]{
			rules:   scenarios.Load,
			greedy:  tactics.NewGreedy,
			tactics: tactics.NewSearch,
			lot:     engine.Lot[heroesout.Option]{Prompt: heroesout.ChooseClan, Never: func(o heroesout.Option) bool { return o.Verb == heroesout.Pass }},
		}.load,
	}})
}

func openHeroesOut(text []byte) (Offer, error) {
	box, err := scenarios.Open(text)
	if err != nil {
		return Offer{}, err
	}
	return Offer{Scenarios: box.ListScenarios(), Options: box.ListOptions(), Unlocks: box.ListUnlocks()}, nil
}
