package scenarios

import ho "github.com/lair/lair/internal/games/heroesout"

func safetyDrill() (rules, bossCards) {
	hooks := rules{
		// The frog is paid with no monster there (KHO-28).
		"brew": {
			Event: func(g *game, r *rule, _ *ho.GuildDef) {
				if g.Take(r.Token, r.Room) {
					g.AllDraw()
					return
				}
				for seat := range g.EachPlayer(ho.WhoLoses, g.CanDestroy) {
					g.DestroyOne(seat)
				}
			},
			Goals: deliver(1),
		},
	}
	return hooks, bossCards{
		"sprout": func(g *game, e *ho.Effect) { summonInEach(g, e.Figure, g.Portals()) },
	}
}

// summonInEach has the players choose the rooms if figures run short.
func summonInEach(g *game, kind ho.Kind, rooms ho.Rooms) {
	for !rooms.Empty() && g.Spare(kind) > 0 {
		room := g.First(rooms)
		if int(g.Spare(kind)) < rooms.Len() {
			room = g.PickRoom(ho.WhichRooms, rooms)
		}
		rooms.Remove(room)
		g.Summon(kind, room)
	}
}
