package scenarios

import ho "github.com/lair/lair/internal/games/heroesout"

// shared is what several scenarios use.
func shared() (rules, bossCards) {
	hooks := rules{
		"minions": {BeforeBossCard: func(g *game, r *rule) {
			g.Apply(r)
			summonSome(g, r.Figure, g.BossRoom(), r.N)
		}},
		// A boss that cannot be attacked is hurt by cards discarded in its room (KHO-9).
		"appease": {
			Frees: func(g *game, r *rule, seat ho.Seat) { offerDiscards(g, r, seat, ho.FewOf(g.BossRoom())) },
			Does: func(g *game, _ *rule, o ho.Option) {
				g.Discard(o.Seat, o.Card)
				g.DamageBoss()
			},
			Goals: func(g *game, r *rule, goals []ho.Goal) []ho.Goal {
				left := g.Bosses[g.ComingBoss()].Health - g.Battle.Damage
				return append(goals, ho.Goal{Kind: ho.Sacrifice, Cards: r.Kind, Room: g.BossRoom(), N: left, Vital: true})
			},
		},
		"quiet": {Begins: keepQuiet},
	}
	return hooks, bossCards{
		"summon":     func(g *game, e *ho.Effect) { g.Summon(e.Figure, g.BossRoom()) },
		"reactivate": func(g *game, e *ho.Effect) { g.Reactivate(g.OfKind(e.Figure)) },
		"rouse":      func(g *game, e *ho.Effect) { rouse(g, e.Figure) },
		// The extra attack does not exhaust the boss, and counts even if it is defended (KHO-8).
		"bite": func(g *game, e *ho.Effect) {
			boss := g.BossFigure()
			if room := boss.Room; g.Strike(boss, room, ho.MeleeHarm) {
				g.Heal(boss, e.N)
				g.Put(e.Token, room)
			}
		},
		"clear-traps": func(g *game, e *ho.Effect) {
			for room := range g.Built.Without(roomsOf(g, e.Figure)).All {
				g.TakeAll(ho.Trap, room)
			}
		},
	}
}

func keepQuiet(g *game, r *rule) { g.Story.Quiet = r.Room }

func roomsOf(g *game, kind ho.Kind) ho.Rooms { return g.RoomsOf(g.OfKind(kind)) }

// rouse wakes every hero of a kind, and those in its rooms.
func rouse(g *game, kind ho.Kind) { g.InspireAll(roomsOf(g, kind)) }

func summonSome(g *game, kind ho.Kind, room ho.Room, count int8) {
	for range count {
		g.Summon(kind, room)
	}
}

func resolveSome(g *game, count int8) {
	for range count {
		g.DrawAndResolve()
	}
}

func jailSome(g *game, count int8) {
	for range count {
		g.SendToCells()
	}
}

// bossTakes has the boss take a token from its room. If it does, everyone draws.
func bossTakes(g *game, token ho.Token) bool {
	if !g.Take(token, g.BossRoom()) {
		return false
	}
	g.AllDraw()
	g.TokenClaimed(token)
	return true
}

// atGoal reports whether the boss has reached the Vault, or whatever enemies make for.
func atGoal(g *game) bool { return g.Depths()[g.BossRoom()] == 0 }

// offerDiscards offers a seat's cards of the rule's kind, for each of some rooms where it has a monster, once the boss has entered.
func offerDiscards(g *game, r *rule, seat ho.Seat, rooms ho.Rooms) {
	if !g.Battle.Entered {
		return
	}
	for card := range g.Players[seat].Hand.Distinct {
		if g.Cards[card].Kind != r.Kind {
			continue
		}
		for room := range rooms.And(g.Crew(seat, card).Rooms).All {
			g.Add(ho.Option{Verb: ho.UseRule, Rule: r.Rule, Card: card, Room: room})
		}
	}
}

// deliver is the goal of a rule that wants its token in its room.
func deliver(count int8) func(*game, *rule, []ho.Goal) []ho.Goal {
	return func(_ *game, r *rule, goals []ho.Goal) []ho.Goal {
		return append(goals, ho.Goal{Kind: ho.Deliver, Token: r.Token, Room: r.Room, N: count})
	}
}

// withMonsterIn is true of the players who have a monster in one of some rooms.
func withMonsterIn(g *game, seat ho.Seat, rooms ho.Rooms) bool {
	return !g.Crew(seat, ho.NoCard).Rooms.And(rooms).Empty()
}
