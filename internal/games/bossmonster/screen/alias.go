package screen

import (
	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
	"github.com/lair/lair/internal/ui"
)

// Alias is a seat's boss.
func (s screen) Alias(scene ui.Scene, seat engine.Seat) string {
	return s.Card(scene.View.(*bm.State).Players[seat].Boss).Name
}
