package scenarios

import ho "github.com/lair/lair/internal/games/heroesout"

func stoneTroll() (rules, bossCards) {
	hooks := rules{
		"deliver": {
			Event: func(g *game, r *rule, _ *ho.GuildDef) {
				if g.TakeAll(r.Token, r.Room) > 0 {
					g.AllDraw()
				} else {
					g.AllDiscard()
				}
			},
			Goals: deliver(5),
		},
		"cave-in": {Reshuffled: clumsyTroll},
	}
	return hooks, bossCards{
		"throw": throwHeroes,
		"barge": func(g *game, _ *ho.Effect) {
			depths := g.Depths()
			g.Charge(g.OfKind(g.BossFigure().Kind), g.PickRoom(ho.WhichWay, g.Nearer(g.BossRoom(), &depths)))
		},
		"wants-or-discard": func(g *game, e *ho.Effect) {
			if !bossTakes(g, e.Token) {
				g.AllDiscard()
			}
		},
	}
}

// clumsyTroll drops a hero into the Laboratory for each crate that never got there (KHO-19).
func clumsyTroll(g *game, r *rule) {
	crates := int8(0)
	for room := range g.Built.All {
		crates += g.TakeAll(r.Token, room)
	}
	if crates > 0 {
		g.Apply(r)
	}
	for range crates {
		if card := g.Burn(); card != nil {
			g.PlaceExhausted(g.Ranked(card.Hero), r.Room)
		}
	}
}

// throwHeroes follows a straight line for as long as it gets nearer the Vault (KHO-11).
func throwHeroes(g *game, _ *ho.Effect) {
	from, depths := g.BossRoom(), g.Depths()
	heroes := g.Heroes(from)
	if heroes.Empty() {
		return
	}
	to := g.PickRoom(ho.WhichWay, g.Nearer(from, &depths))
	for to != ho.Nowhere && depths[g.Beyond(from, to)] < depths[to] {
		from, to = to, g.Beyond(from, to)
	}
	g.Hurl(heroes, to)
}
