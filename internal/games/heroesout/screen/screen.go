// Package screen draws Keep the Heroes Out!.
package screen

import (
	"embed"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/ui"
)

//go:embed art
var files embed.FS

// Look is the game's part of the pages.
func Look() ui.Look {
	return ui.Look{Files: files, Screen: func(ruleset engine.Ruleset) ui.Screen { return screen{ruleset.Rules().(*ho.Rules)} }}
}

type screen struct{ *ho.Rules }

func (s screen) Draw(scene ui.Scene) ui.Board {
	reader := ho.Reader{Seat: scene.Seat, View: scene.View.(*ho.State), Names: engine.Names(scene.Players)}
	return ui.Board{Regions: []ui.Region{{ID: "dungeon", Content: Pre(g.Text(s.Summary(reader)))}}}
}

func (screen) Preview(ui.Scene, any) g.Node { return nil }
func (screen) About(string) g.Node          { return nil }
