package scenarios

import ho "github.com/lair/lair/internal/games/heroesout"

func santaBaby() (rules, bossCards) {
	return rules{
		"epic-class": {Begins: func(g *game, r *rule) { g.Guild.Epic.Add(r.Figure) }},
		"wakes-and-unwraps": {
			Begins: keepQuiet,
			Moved:  thankYouSanta,
			// He opens his first chest after the current Heroes phase, or the next (KHO-35).
			HeroesDone: func(g *game, r *rule) {
				if g.Story.Awake {
					g.Apply(r)
					g.OpenTreasure(r.Room, ho.Opened)
				}
			},
			Goals: keepOut,
		},
	}, nil
}

func thankYouSanta(g *game, r *rule, f *figure, _ ho.Room) {
	if f.Kind != r.Figure || f.Room != r.Room {
		return
	}
	if !g.Story.Awake {
		g.Story.Awake = true
		g.HoardTreasures()
		g.Apply(r)
	}
	g.Remove(f)
}
