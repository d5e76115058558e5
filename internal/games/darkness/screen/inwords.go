package screen

import (
	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/ui"
)

// InWords tells the map Zone by Zone.
func (s screen) InWords(scene ui.Scene) string {
	return s.Rules.InWords(md.Reader{Seat: scene.Seat, View: scene.View.(*md.State), Names: engine.Names(scene.Players)})
}
