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
	return &Game{Look: bossscreen.Look(), Guide: guide.Guide(), Definition: engine.Definition{
		ID: "boss-monster", Alias: "bm", Name: "Boss Monster",
		Blurb:      "Build a dungeon, lure heroes into it with treasure, and collect ten souls before they give you five wounds.",
		MinPlayers: bossmonster.MinPlayers, MaxPlayers: bossmonster.MaxPlayers,
		Options:  bossmonster.Options(),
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
	}}
}
