package scenarios

import ho "github.com/lair/lair/internal/games/heroesout"

func moreTheMerrier() (rules, bossCards) {
	return rules{
		"pandemonium": {Event: pandemonium},
		"wakes-and-loses": {
			Begins: keepQuiet,
			Moved: func(g *game, r *rule, f *figure, _ ho.Room) {
				if f.Kind == r.Figure && f.Room == r.Room {
					g.Story.Awake = true
					g.Finish(ho.CthulhuWoke, 0)
				}
			},
			Goals: keepOut,
		},
	}, nil
}

func pandemonium(g *game, r *rule, _ *ho.GuildDef) {
	room := g.PickRoom(WhichGnolls, roomsOf(g, r.Figure))
	to := g.WayToward(room, ho.FewOf(g.Vault))
	for gnoll := range g.Each(g.In(room, g.OfKind(r.Figure))) {
		g.Force(gnoll, to)
	}
}

func keepOut(g *game, r *rule, goals []ho.Goal) []ho.Goal {
	if g.Story.Awake {
		return goals
	}
	return append(goals, ho.Goal{Kind: ho.KeepOut, Figure: r.Figure, Room: r.Room, Vital: true})
}
