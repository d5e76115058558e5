package scenarios

import ho "github.com/lair/lair/internal/games/heroesout"

func ultimatePrice() (rules, bossCards) {
	hooks := rules{
		"summons": {Event: func(g *game, r *rule, card *ho.GuildDef) { g.SummonByType(r.Figure, card.Type) }},
		"multiply": {Struck: func(g *game, r *rule, attacker figure) {
			if attacker.Kind == r.Figure && g.Spare(r.Figure) > 0 {
				g.Apply(r)
				g.PlaceExhausted(r.Figure, attacker.Room)
			}
		}},
		"necromancer": {Event: func(g *game, r *rule, _ *ho.GuildDef) {
			if g.OfKind(r.Figure).Empty() {
				summonSome(g, r.Figure, r.Room, r.N)
			} else {
				rouse(g, r.Figure)
			}
		}},
		"high-witch": {Begins: highWitch},
		"demons-jewel": {
			Begins:     func(g *game, r *rule) { g.Put(r.Token, g.BossRoom()) },
			TurnEnds:   jewelsPrice,
			HeroesDone: fetchJewel,
			Protects: func(g *game, r *rule, f *figure) bool {
				return g.Def(f).Side == ho.BossSide && g.Places[f.Room].Tokens[r.Token] > 0
			},
			Moved: func(g *game, r *rule, f *figure, from ho.Room) {
				if g.Def(f).Side == ho.BossSide && g.Places[from].Tokens[r.Token] > 0 {
					g.Send(r.Token, from, f.Room)
				}
			},
			Goals: func(_ *game, r *rule, goals []ho.Goal) []ho.Goal {
				return append(goals, ho.Goal{Kind: ho.Separate, Token: r.Token, Vital: true})
			},
		},
	}
	return hooks, bossCards{
		"raise": func(g *game, e *ho.Effect) { summonInEach(g, e.Figure, g.Holding(e.Token)) },
	}
}

// highWitch turns the Witches into Cynthia, who keeps either figure with its wounds (KHO-31).
func highWitch(g *game, r *rule) {
	cynthia := g.Clans[r.Clan]
	witches := g.Clans[cynthia.Replaces].Figure
	seat := g.Owner(witches)
	if seat == ho.Nobody || g.Players[seat].Clan != cynthia.Replaces || g.Owner(cynthia.Figure) != ho.Nobody || !g.CanOwnMore(seat) {
		return
	}
	g.Apply(r)
	g.Earn(cynthia.Pack)
	if choice, ok := g.AskSeat(seat, WhichWitch, func() { g.AddFigures(g.OfKind(witches)) }); ok && g.Spare(cynthia.Figure) > 0 {
		g.Transform(g.Find(choice.Figure), cynthia.Figure)
	}
	for witch := range g.Each(g.OfKind(witches)) {
		g.Remove(witch)
	}
	g.ChangeClan(seat, r.Clan)
}

// jewelsPrice taxes only the players whose turn is ending.
func jewelsPrice(g *game, r *rule) {
	for seat := range g.OnTurn {
		for room := range g.Holding(r.Token).And(g.Crew(seat, ho.NoCard).Rooms).All {
			g.Apply(r)
			choice, _ := g.AskHand(seat, JewelsPrice, func() {
				g.AddFigures(g.In(room, g.Crew(seat, ho.NoCard).Members))
				g.AddDestroyable(seat)
			})
			if choice.Verb == ho.PickFigure {
				g.Remove(g.Find(choice.Figure))
			} else {
				g.Destroy(choice)
			}
		}
	}
}

// fetchJewel has one hero take the Jewel to the Reaper, meeting nothing on the way.
func fetchJewel(g *game, r *rule) {
	reaper := g.BossFigure()
	for room := range g.Holding(r.Token).All {
		if reaper == nil || reaper.Room == room || g.Heroes(room).Empty() {
			continue
		}
		g.Apply(r)
		hero := g.PickFigure(WhoFetches, g.Heroes(room))
		hero.Room, hero.Down = reaper.Room, true
		g.Tell(ho.Event{Kind: ho.Forced, Figure: *hero, From: room})
		g.Send(r.Token, room, reaper.Room)
	}
}
