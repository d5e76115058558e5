package scenarios

import ho "github.com/lair/lair/internal/games/heroesout"

func foreverKing() (rules, bossCards) {
	hooks := rules{
		"start-in":           {Begins: func(g *game, r *rule) { g.Story.StartIn = r.Room }},
		"opportunity-attack": {Leaving: opportunityAttack},
		"epic-training":      {Event: epicTraining},
		"caged-dragon": {
			Acts: func(g *game, r *rule, rooms ho.Rooms, o ho.Option) {
				if o.Room = r.Room; rooms.And(g.Holding(r.Token)).Has(r.Room) && caged(g, r) && g.Owner(g.Clans[r.Clan].Figure) == ho.Nobody {
					g.Add(o)
				}
			},
			Does: freeDragon,
			WaveEnds: func(g *game, r *rule) {
				if dragon := g.One(g.OfKind(r.Figure)); dragon == nil {
					g.Battle.Boss = g.Scenarios[g.Scenario].Bosses[1]
				}
			},
			Goals: func(g *game, r *rule, goals []ho.Goal) []ho.Goal {
				if !caged(g, r) {
					king := g.Bosses[g.Scenarios[g.Scenario].Bosses[1]]
					return append(goals, ho.Goal{Kind: ho.Slay, Figure: king.Figure, Token: king.Token, Room: r.Room, Vital: true, Later: true})
				}
				return append(goals, ho.Goal{Kind: ho.DeliverAndAct, Token: r.Token, Room: r.Room, N: 1})
			},
		},
		"dragon-rage": {Begins: func(g *game, r *rule) {
			for f := range g.Each(g.Where(func(f *figure) bool { return f.Room == r.Room })) {
				g.Remove(f)
			}
			g.WithdrawLoot(r.Kind)
		}},
		"calm": {Moved: calm, Goals: func(g *game, r *rule, goals []ho.Goal) []ho.Goal {
			if g.Owner(r.Figure) == ho.Nobody {
				return goals
			}
			return append(goals, ho.Goal{Kind: ho.Deliver, Figure: r.Figure, Room: g.BossRoom(), N: g.Kinds[r.Figure].Count})
		}},
		"take-token": {BeforeBossCard: func(g *game, r *rule) {
			for room := range g.Holding(r.Token).All {
				g.Apply(r)
				g.Take(r.Token, room)
			}
		}},
	}
	return hooks, bossCards{
		"breathe": func(g *game, e *ho.Effect) {
			if atGoal(g) {
				g.Heal(g.BossFigure(), e.N)
			} else {
				g.Shoot(g.BossFigure(), 2)
			}
		},
		"scorch": func(g *game, _ *ho.Effect) {
			for room := range g.Places[g.BossRoom()].Exits.Or(ho.FewOf(g.BossRoom())).All {
				g.TakeResources(room)
			}
		},
		"fire-rain":       fireRain,
		"read-and-relent": pageTurner,
	}
}

// opportunityAttack is one damage a departure, however many heroes are there (KHO-32).
func opportunityAttack(g *game, r *rule, f *figure, load ho.Token) {
	hero := g.One(g.Among(g.Heroes(f.Room), func(hero *figure) bool { return hero.Down }))
	if hero != nil && load != r.Token && !g.Asleep(f) {
		g.Apply(r)
		g.Tell(ho.Event{Kind: ho.Attacked, Figure: *hero, Target: *f, Harm: ho.MeleeHarm})
		g.Hurt(f, ho.MeleeHarm, hero)
	}
}

func epicTraining(g *game, _ *rule, _ *ho.GuildDef) {
	choice, ok := g.Decide(WhoTrains, func() {
		for _, class := range g.Classes {
			if !g.Guild.Epic.Has(class) {
				g.Add(ho.Option{Verb: ho.PickClass, Kind: class})
			}
		}
	})
	if g.Guild.Deck.Shuffle(); ok {
		g.Promote(choice.Kind)
	}
	g.AllDraw()
	g.DrawAndResolve()
}

func caged(g *game, r *rule) bool { return !g.OfKind(r.Figure).Empty() }

func freeDragon(g *game, r *rule, o ho.Option) {
	p := &g.Players[o.Seat]
	if g.Remove(g.One(g.OfKind(r.Figure))); p.Ally != 0 || !g.CanOwnMore(o.Seat) {
		return
	}
	p.Ally, p.HandBonus = r.Clan, p.HandBonus+r.N
	p.Deck.Shuffle()
	g.BringDeck(r.Clan, &p.Deck)
	g.Tell(ho.Event{Kind: ho.AllyFreed, Seat: o.Seat, Clan: r.Clan})
	g.Bring(g.Clans[r.Clan].Figure, r.Room)
}

func calm(g *game, r *rule, _ *figure, _ ho.Room) {
	if dragon := g.BossFigure(); dragon != nil && g.In(dragon.Room, g.OfKind(r.Figure)).Len() == int(g.Kinds[r.Figure].Count) {
		g.Apply(r)
		g.Finish(ho.DragonCalmed, r.Prize)
	}
}

// fireRain takes from the hand and the discard pile, and then from the deck (KHO-33).
func fireRain(g *game, e *ho.Effect) {
	room := ho.FewOf(g.BossRoom())
	for seat := range g.EachPlayer(ho.WhoLoses, func(seat ho.Seat) bool { return withMonsterIn(g, seat, room) }) {
		for range e.N {
			if !g.DestroyOne(seat) {
				g.DestroyTop(seat)
			}
		}
	}
}

func pageTurner(g *game, e *ho.Effect) {
	if g.TakeAll(e.Token, g.BossRoom()) == 0 {
		g.DrawAndResolve()
		return
	}
	for seat := range g.EachPlayer(ho.WhoLoses, g.CanDestroy) {
		choice, _ := g.AskHand(seat, MayDestroy, func() {
			g.AddDestroyable(seat)
			g.Add(ho.Option{Verb: ho.Pass})
		})
		if choice.Verb != ho.Pass {
			g.Destroy(choice)
		}
	}
}
