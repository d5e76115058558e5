package scenarios

import ho "github.com/lair/lair/internal/games/heroesout"

func gildedLoyalty() (rules, bossCards) {
	hooks := rules{
		"imps-arrive": {TurnEnds: impArrives},
		"get-em-boys": {Event: func(g *game, r *rule, _ *ho.GuildDef) {
			if g.Story.Henchmen == 0 {
				resolveSome(g, r.N)
			}
			for room := range g.InOrder(roomsOf(g, g.Story.Henchmen)) {
				g.Put(ho.Trap, room)
			}
		}},
		"slash-them": {Event: func(g *game, r *rule, _ *ho.GuildDef) {
			for i := int8(0); g.Story.Henchmen == 0 && i < r.N; i++ {
				g.Burn()
			}
			for imp := range g.Each(g.OfKind(g.Story.Henchmen)) {
				g.Assail(imp, g.Targets(ho.FewOf(imp.Room), ho.MeleeHarm), ho.MeleeHarm)
			}
		}},
		"night-shift": {Begins: nightShift, Goals: func(g *game, r *rule, goals []ho.Goal) []ho.Goal {
			if g.Wave == 2 {
				return goals
			}
			return deliver(1)(g, r, goals)
		}},
	}
	return hooks, bossCards{
		"read-and-suffer": func(g *game, e *ho.Effect) {
			books := g.TakeAll(e.Token, g.BossRoom())
			if books == 0 {
				g.SendToCells()
			}
			for range books {
				g.DamageBoss()
			}
		},
	}
}

// impArrives turns up a flag, and places an Imp for whichever side pays them (KHO-26).
func impArrives(g *game, r *rule) {
	hostile := g.Kinds[r.Figure].Side == ho.Hero
	if !hostile && g.Story.Henchmen == 0 {
		return
	}
	g.Apply(r)
	all := ho.FewOf(ho.Swords, ho.Hats, ho.Eye, ho.Crossbones)
	if g.Story.Flags == all {
		g.Story.Flags = ho.Few[ho.RoomType]{}
	}
	left := all.Without(g.Story.Flags)
	flag := left.Nth(g.State.Chance.IntN(left.Len()))
	g.Story.Flags.Add(flag)
	g.Tell(ho.Event{Kind: ho.FlagRevealed, Type: flag})
	if g.Spare(r.Figure) == 0 {
		return
	}
	if room := g.PickRoom(WhereImpGoes, g.OfType(flag).Or(g.OfType(ho.Special))); hostile {
		g.Summon(r.Figure, room)
	} else {
		g.Bring(r.Figure, room)
	}
}

// nightShift hires the Imps where they stand, and keeps one of their cards for each further coin.
func nightShift(g *game, r *rule) {
	coins, imps := &g.Places[r.Room].Tokens[r.Token], g.OfKind(r.Others[0])
	var choice ho.Option
	if *coins > 0 {
		choice, _ = g.Decide(HireImps, func() {
			g.Add(ho.Option{Verb: ho.Yes})
			g.Add(ho.Option{Verb: ho.Pass})
		})
	}
	hired := choice.Verb == ho.Yes && g.Take(r.Token, r.Room)
	for imp := range g.Each(imps) {
		if hired && g.Spare(r.Figure) > 0 {
			imp.Kind, imp.Down, imp.Wounds = r.Figure, false, 0
		} else {
			g.Remove(imp)
		}
	}
	unpaid := g.Guild.Discard
	if hired {
		g.Story.Henchmen = r.Figure
		g.Apply(r)
		payForCards(g, r, &unpaid)
	}
	for _, family := range r.Cards {
		copies := unpaid.RemoveIf(func(card ho.GuildCard) bool { return g.GuildCards[card].Family == family })
		g.RemoveGuildCards(family, copies)
	}
}

// payForCards takes a card out of unpaid for each coin that the players spend.
func payForCards(g *game, r *rule, unpaid *ho.Pile[ho.GuildCard]) {
	for g.Places[r.Room].Tokens[r.Token] > 0 {
		choice, _ := g.Decide(KeepWhich, func() {
			for _, family := range r.Cards {
				for card := range unpaid.Distinct {
					if g.GuildCards[card].Family == family {
						g.Add(ho.Option{Verb: ho.PickGuild, Guild: card, Zone: ho.InDeck})
					}
				}
			}
			g.Add(ho.Option{Verb: ho.Pass})
		})
		if choice.Verb == ho.Pass {
			return
		}
		g.Take(r.Token, r.Room)
		unpaid.Remove(choice.Guild)
	}
}
