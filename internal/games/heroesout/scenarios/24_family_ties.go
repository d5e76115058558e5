package scenarios

import (
	"slices"

	ho "github.com/lair/lair/internal/games/heroesout"
)

func familyTies() (rules, bossCards) {
	hooks := rules{
		"shuffle-types": {Event: lurkingShadow},
		"hit-and-run":   {Event: hitAndRun},
		"stampede": {
			TurnEnds:  stampede,
			Assaulted: scatter,
			Goals: func(g *game, r *rule, goals []ho.Goal) []ho.Goal {
				return append(goals, ho.Goal{Kind: ho.Slay, Figure: r.Figure, Room: g.Vault, Vital: true},
					ho.Goal{Kind: ho.KeepOut, Figure: r.Figure, Room: g.First(g.Holding(r.Token)), Vital: true})
			},
		},
		"reunion": {
			Fell: func(g *game, r *rule, fallen figure, _ *figure) {
				if fallen.Kind == r.Others[0] && g.Spare(r.Figure) > 0 { // the seventh leaves nothing (KHO-24)
					g.Apply(r)
					g.Bring(r.Figure, fallen.Room)
				}
			},
			Moved: func(g *game, r *rule, _ *figure, _ ho.Room) {
				werewolf := g.BossFigure()
				if puppiesHome(g, r) && werewolf != nil && werewolf.Room == g.Vault && roomsOf(g, r.Others[1]).Has(g.Vault) {
					g.Finish(ho.Reunion, r.Prize)
				}
			},
			TimeUp: func(g *game, r *rule) {
				if puppiesHome(g, r) {
					g.Finish(ho.PuppiesSafe, 0)
				}
			},
			Goals: func(g *game, r *rule, goals []ho.Goal) []ho.Goal {
				return append(goals, ho.Goal{Kind: ho.Deliver, Figure: r.Figure, Room: g.Vault, N: g.Kinds[r.Figure].Count, Vital: true})
			},
		},
		"ally": {
			BeforeBossCard: comeHome,
			AfterBossCard:  werewolfActs,
			Fell: func(g *game, r *rule, fallen figure, _ *figure) {
				if fallen.Kind == g.Bosses[g.Battle.Boss].Figure {
					g.Finish(ho.WerewolfFell, 0)
				}
				comeHome(g, r)
			},
			Goals: func(g *game, _ *rule, goals []ho.Goal) []ho.Goal {
				return append(goals, ho.Goal{Kind: ho.Protect, Figure: g.Bosses[g.ComingBoss()].Figure, Vital: true})
			},
		},
	}
	return hooks, bossCards{
		"swipe": func(g *game, _ *ho.Effect) {
			if swipe(g) {
				g.DrawBossCard()
			}
		},
		"uproar": func(g *game, _ *ho.Effect) {
			for seat := range g.EachPlayer(ho.WhoDraws, ho.Anyone) {
				g.Sift(seat, ho.Melee)
			}
		},
		"dragon-mama": dragonMama,
	}
}

func lurkingShadow(g *game, r *rule, _ *ho.GuildDef) {
	var flags ho.Few[ho.RoomType]
	for room := range g.Holding(r.Token).All {
		flags = flags.Or(g.Places[room].Types)
	}
	for room := range g.Holding(r.Token).All {
		if flags.Empty() { // rooms shared a type
			break
		}
		flag := flags.Nth(g.State.Chance.IntN(flags.Len()))
		flags.Remove(flag)
		g.Places[room].Types = ho.FewOf(flag)
		g.Tell(ho.Event{Kind: ho.RoomChanged, Room: room, Type: flag})
	}
	g.DrawAndResolve()
}

// hitAndRun picks a room where a Gnoll has a target, if there is one (KHO-25).
func hitAndRun(g *game, r *rule, _ *ho.GuildDef) {
	var hostile ho.Rooms
	rooms := roomsOf(g, r.Figure)
	for room := range rooms.All {
		if !gnollsPrey(g, room).Empty() {
			hostile.Add(room)
		}
	}
	if !hostile.Empty() {
		rooms = hostile
	}
	if room := g.PickRoom(WhichGnolls, rooms); room != ho.Nowhere {
		gnolls := g.In(room, g.OfKind(r.Figure))
		g.StrikeAmong(g.One(gnolls), gnollsPrey(g, room), ho.MeleeHarm)
		flee(g, r, g.In(room, gnolls))
	}
}

// gnollsPrey leaves out the puppies, who are monsters only to heroes.
func gnollsPrey(g *game, room ho.Room) ho.Group {
	return g.Among(g.Prey(room), func(f *figure) bool { return !g.Def(f).Is(ho.BacksAway) })
}

// flee sends Gnolls a step toward the hatch. The most wounded come first to any trap.
func flee(g *game, r *rule, gnolls ho.Group) {
	for !gnolls.Empty() {
		first := g.One(gnolls)
		for gnoll := range g.Each(gnolls) {
			if gnoll.Wounds > first.Wounds {
				first = gnoll
			}
		}
		g.StepToward(first, g.Holding(r.Token))
		gnolls = g.Among(gnolls, func(f *figure) bool { return f != first })
	}
}

// stampede checks the hatch before a Gnoll moves (KHO-23).
func stampede(g *game, r *rule) {
	gnolls, hatch := g.OfKind(r.Figure), g.Holding(r.Token)
	if gnolls.Empty() {
		return
	}
	g.Apply(r)
	if !g.RoomsOf(gnolls).And(hatch).Empty() {
		g.Finish(ho.GnollEscaped, 0)
	}
	g.StepToward(g.PickFigure(WhichGnollRuns, gnolls), hatch)
}

// scatter moves the Gnolls that an icon's attacks passed over.
func scatter(g *game, r *rule, targets []figure) {
	others := g.Where(func(f *figure) bool {
		beside := slices.ContainsFunc(targets, func(hit figure) bool { return hit.Kind == r.Figure && hit.Room == f.Room })
		struck := slices.ContainsFunc(targets, func(hit figure) bool { return hit.Kind == r.Figure && hit.Tag == f.Tag })
		return f.Kind == r.Figure && beside && !struck
	})
	if !others.Empty() {
		g.Apply(r)
		flee(g, r, others)
	}
}

func puppiesHome(g *game, r *rule) bool {
	return g.In(g.Vault, g.OfKind(r.Figure)).Len() == int(g.Kinds[r.Figure].Count)
}

func comeHome(g *game, r *rule) {
	if werewolf := g.BossFigure(); werewolf != nil && g.OfKind(r.Figure).Empty() {
		g.Force(werewolf, g.Vault)
	}
}

func swipe(g *game) bool {
	return g.Assail(g.BossFigure(), g.Targets(ho.FewOf(g.BossRoom()), ho.MeleeHarm), ho.MeleeHarm)
}

func werewolfActs(g *game, r *rule) {
	if g.Apply(r); !swipe(g) && g.BossFigure() != nil {
		g.StepToward(g.BossFigure(), roomsOf(g, r.Figure))
	}
}

func dragonMama(g *game, e *ho.Effect) {
	dragon := g.One(g.OfKind(e.Figure))
	if dragon == nil {
		return
	}
	if dragon.Room != g.Vault {
		g.Inspire(dragon.Room)
		g.Force(dragon, g.Vault)
		return
	}
	reach := g.Places[g.Vault].Exits.Or(ho.FewOf(g.Vault))
	g.Assail(dragon, g.Among(g.Targets(reach, ho.OtherHarm), func(f *figure) bool { return g.Def(f).Side == ho.Stray }), ho.OtherHarm)
}
