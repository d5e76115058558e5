package scenarios

import ho "github.com/lair/lair/internal/games/heroesout"

func gorgonsGroove() (rules, bossCards) {
	hooks := rules{
		"bigger-hand": {
			HandBonus: func(g *game, r *rule, seat ho.Seat) int8 {
				if !withMonsterIn(g, seat, g.Holding(r.Token)) {
					return 0
				}
				g.Apply(r)
				return r.N
			},
			Goals: func(_ *game, r *rule, goals []ho.Goal) []ho.Goal {
				return append(goals, ho.Goal{Kind: ho.StandBy, Token: r.Token})
			},
		},
		"fans": {Event: func(g *game, r *rule, card *ho.GuildDef) {
			for room := range g.Holding(r.Token).All {
				for range r.N {
					g.SummonOrRally(g.Ranked(card.Hero), room)
				}
			}
		}},
	}
	return hooks, bossCards{
		"sing": func(g *game, _ *ho.Effect) { g.InspireAll(g.Places[g.BossRoom()].Exits) },
		"shoot-or-jail": func(g *game, _ *ho.Effect) {
			if atGoal(g) {
				g.SendToCells()
			} else {
				g.Shoot(g.BossFigure(), 1)
			}
		},
		"wants-or-guild": func(g *game, e *ho.Effect) {
			if !bossTakes(g, e.Token) {
				g.DrawAndResolve()
			}
		},
	}
}
