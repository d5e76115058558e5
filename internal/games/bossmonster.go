package games

import (
	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games/bossmonster"
	"github.com/lair/lair/internal/games/bossmonster/guide"
	bossscreen "github.com/lair/lair/internal/games/bossmonster/screen"
	bosstactics "github.com/lair/lair/internal/games/bossmonster/tactics"
)

func bossMonster() *Game {
	return builtIn(&Game{Look: bossscreen.Look(), Guide: guide.Guide(), Document: bossmonster.Box{}, Open: openBossMonster, Definition: engine.Definition{
		ID: "boss-monster", Alias: "bm", Name: "Boss Monster",
		Blurb:      "Build a dungeon, lure heroes into it with treasure, and collect ten souls before they give you five wounds.",
		MinPlayers: bossmonster.MinPlayers, MaxPlayers: bossmonster.MaxPlayers,
		Bots:     bot.Names(),
		Separate: []engine.Prompt{bossmonster.PromptBoss},
		Sides:    bossmonster.Sides,
		Revision: bossmonster.Revision,
		Content:  bossmonster.BuiltIn(),
		Load: wiring[*bossmonster.Rules, bossmonster.State, bossmonster.Option, bossmonster.Event]{
			rules:   bossmonster.Load,
			greedy:  bosstactics.NewGreedy,
			tactics: bosstactics.NewSearch,
		}.load,
	}})
}

func openBossMonster(text []byte) (Offer, error) {
	_, err := bossmonster.Load(text, engine.Setup{Players: bossmonster.MinPlayers})
	return Offer{Options: bossmonster.Options()}, err
}
