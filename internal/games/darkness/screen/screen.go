// Package screen draws Massive Darkness 2.
package screen

import (
	"embed"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/ui"
)

//go:embed art
var files embed.FS

// Look is the game's part of the pages.
func Look() ui.Look {
	return ui.Look{Files: files, Screen: func(ruleset engine.Ruleset) ui.Screen { return screen{ruleset.Rules().(*md.Rules)} }}
}

type screen struct{ *md.Rules }

func (s screen) Draw(scene ui.Scene) ui.Board {
	reader := md.Reader{Seat: scene.Seat, View: scene.View.(*md.State), Names: engine.Names(scene.Players)}
	return ui.Board{Regions: []ui.Region{{ID: "dungeon", Content: Pre(g.Text(s.Summary(reader)))}}}
}

func (screen) Preview(ui.Scene, any) g.Node { return nil }
func (screen) About(string) g.Node          { return nil }
