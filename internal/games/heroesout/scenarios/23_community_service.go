package scenarios

import ho "github.com/lair/lair/internal/games/heroesout"

func communityService() (rules, bossCards) {
	hooks := rules{
		"find-the-gate": {
			Begins: func(g *game, r *rule) { g.Story.Gate, g.Story.Sealed, g.Story.VaultStandsIn = r.Room, r.Room, true },
			WaveEnds: func(g *game, _ *rule) {
				if g.Story.Sealed != ho.Nowhere {
					g.Finish(ho.GateUnreached, 0)
				}
			},
			Goals: func(g *game, r *rule, goals []ho.Goal) []ho.Goal {
				if g.Story.Sealed == ho.Nowhere {
					return goals
				}
				return append(goals, ho.Goal{Kind: ho.Connect, Room: r.Room, Vital: true})
			},
		},
		"scroll-pile":  {Begins: pileScrolls},
		"devils-share": {Event: devilsShare, Goals: deliver(2)},
		"treacherous-traps": {Entered: func(g *game, r *rule, f *figure) {
			if g.Def(f).Side == ho.Monster && g.Places[f.Room].Tokens[ho.Trap] > 0 {
				g.Apply(r)
				g.Take(ho.Trap, f.Room)
				g.Hurt(f, ho.MeleeHarm, nil)
			}
		}},
	}
	return hooks, bossCards{
		"deploy": func(g *game, e *ho.Effect) {
			for spider := range g.Each(g.OfKind(e.Figure)) {
				g.Put(ho.Trap, spider.Room)
			}
		},
	}
}

func pileScrolls(g *game, _ *rule) {
	g.ScrollPile = true
	g.Loot.RemoveIf(func(card ho.Card) bool {
		if g.Cards[card].Kind == ho.Scroll {
			g.Scrolls.ShuffleIn(card)
		}
		return g.Cards[card].Kind == ho.Scroll
	})
}

func devilsShare(g *game, r *rule, _ *ho.GuildDef) {
	books := g.TakeAll(r.Token, r.Room)
	if books == 0 {
		jailSome(g, r.N)
	}
	for ; books > 0 && g.Scrolls.FaceUp() != ho.NoCard; books-- {
		choice, _ := g.Decide(WhoGetsScroll, func() {
			for seat := range g.Standing {
				g.Add(ho.Option{Verb: ho.PickSeat, Number: int8(seat)})
			}
		})
		g.Acquire(ho.Seat(choice.Number), g.Scrolls.FaceUp())
	}
}
