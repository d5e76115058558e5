package scenarios

import ho "github.com/lair/lair/internal/games/heroesout"

func underSiege() (rules, bossCards) {
	hooks := rules{
		"kings-army": {Event: func(g *game, r *rule, _ *ho.GuildDef) {
			resolveSome(g, r.N)
			g.AllDraw()
		}},
		// The rooms due an extra Slime are found after the card's own summons (KHO-29).
		"bureaucrats": {Event: func(g *game, r *rule, card *ho.GuildDef) {
			g.SummonByType(r.Figure, card.Type)
			idle := g.RoomsOf(g.Among(g.OfKind(r.Figure), func(f *figure) bool { return f.Down }))
			summonInEach(g, r.Figure, idle)
			g.InspireAll(idle)
		}},
		"flip-room": {Begins: func(g *game, r *rule) {
			if g.Built.Has(r.Room) && !g.Built.Has(r.Into) {
				g.WithdrawLoot(g.RoomDefs[r.Room].Crafts)
				g.FlipRoom(r.Room, r.Into)
			}
		}},
		"sheds": {Hit: func(g *game, r *rule, f *figure, harm ho.Harm) {
			if f == g.BossFigure() && harm == ho.MeleeHarm && g.Spare(r.Figure) > 0 {
				g.Apply(r)
				g.PlaceExhausted(r.Figure, f.Room)
			}
		}},
	}
	return hooks, bossCards{
		"absorb": func(g *game, e *ho.Effect) {
			if king := g.BossFigure(); swallow(g, e.Figure) {
				g.Heal(king, king.Wounds)
			}
		},
		"paperwork": func(g *game, e *ho.Effect) {
			if swallow(g, e.Figure) {
				g.Resolve()
				g.Reactivate(g.OfKind(g.BossFigure().Kind))
				g.DrawBossCard()
			}
		},
		"reactivate-or-summon": func(g *game, e *ho.Effect) {
			if workers := g.OfKind(e.Figure); workers.Empty() {
				summonSome(g, e.Figure, g.BossRoom(), e.N)
			} else {
				g.Reactivate(workers)
			}
		},
	}
}

// swallow removes a Bureaucrat from the boss's room, and reports whether there was one.
func swallow(g *game, kind ho.Kind) bool {
	meal := g.PickFigure(ho.WhomToHit, g.In(g.BossRoom(), g.OfKind(kind)))
	if meal != nil {
		g.Remove(meal)
	}
	return meal != nil
}
