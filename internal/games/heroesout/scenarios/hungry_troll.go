package scenarios

import ho "github.com/lair/lair/internal/games/heroesout"

// hungryTroll is the booklet's example of a mix: base scenario 13 with the Troll (KHO-37).
func hungryTroll() (rules, bossCards) {
	return rules{
		"hunted": {
			Begins: func(g *game, r *rule) { g.Story.Quarry = r.Figure },
			Fell: func(g *game, r *rule, _ figure, _ *figure) {
				if g.OfKind(r.Figure).Empty() {
					g.Finish(ho.Extinct, 0)
				}
			},
			Goals: func(_ *game, r *rule, goals []ho.Goal) []ho.Goal {
				return append(goals, ho.Goal{Kind: ho.Protect, Figure: r.Figure, Vital: true})
			},
		},
		"breed": {Event: hatchling},
		"hungry": {
			Fell: func(g *game, r *rule, fallen figure, by *figure) {
				if fallen.Kind == r.Figure && by != nil && by == g.BossFigure() {
					g.Apply(r)
					g.DamageBoss()
				}
			},
			TokenTaken: func(g *game, r *rule, _ ho.Token) {
				g.Apply(r)
				g.DamageBoss()
			},
		},
	}, nil
}

func hatchling(g *game, r *rule, _ *ho.GuildDef) {
	var nests ho.Rooms
	for room := range roomsOf(g, r.Figure).All {
		if g.In(room, g.OfKind(r.Figure)).Len() >= int(r.N) {
			nests.Add(room)
		}
	}
	if nests.Empty() {
		g.AllDiscard()
	} else if g.Spare(r.Figure) > 0 {
		g.Bring(r.Figure, g.PickRoom(WhereHatchling, nests))
	}
}
