package games

import (
	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/games/darkness/guide"
	"github.com/lair/lair/internal/games/darkness/quests"
	"github.com/lair/lair/internal/games/darkness/screen"
	"github.com/lair/lair/internal/games/darkness/tactics"
)

func massiveDarkness() *Game {
	return builtIn(&Game{Look: screen.Look(), Guide: guide.Guide(), Document: darkness.Box{}, Open: openDarkness, Definition: engine.Definition{
		ID: "massive-darkness-2", Alias: "md2", Name: "Massive Darkness 2",
		Blurb:      "Fight through the Dungeon together, grow your Heroes, and bring down the Four Horsemen.",
		MinPlayers: darkness.MinPlayers, MaxPlayers: darkness.MaxPlayers,
		Ties:      darkness.Ties(),
		Separate:  darkness.Separate(),
		NoWindows: true,
		OpenHands: func(engine.Setup) bool { return true },
		Bots:      bot.Names(),
		Revision:  darkness.Revision,
		Content:   darkness.BuiltIn(),
		Load: wiring[*darkness.Rules, darkness.State, darkness.Option, darkness.Event]{
			rules: func(content []byte, setup engine.Setup) (*darkness.Rules, error) {
				return darkness.Load(content, setup, quests.SpecialRules())
			},
			greedy:  tactics.NewGreedy,
			tactics: tactics.NewSearch,
			lot:     engine.Lot[darkness.Option]{Prompt: darkness.PromptClass},
		}.load,
	}})
}

func openDarkness(text []byte) (Offer, error) {
	scenarios, options, err := darkness.Offered(text, quests.SpecialRules())
	return Offer{Scenarios: scenarios, Options: options}, err
}
