package darkness

// ownHooks gives the deed of a rule that has no Go: an objective's, or that of its abilities.
func (d *RuleDef) ownHooks() Hooks {
	switch {
	case d.objective != nil:
		return Hooks{Can: d.objective.canDo, Do: d.objective.do}
	case d.hasDeed():
		return Hooks{Can: d.canDo, Do: func(g *Game, h HeroID) { g.resolve(d.Abilities, OnDeed, scope{Hero: h, Power: g.TrackPower()}) }}
	}
	return Hooks{}
}

func (d *RuleDef) hasDeed() bool { return triggersOf(d.Abilities).has(OnDeed) }

func (d *RuleDef) canDo(g *Game, h HeroID) bool {
	for _, a := range d.Abilities {
		if a.When == OnDeed && !g.Spent(a) && g.times(a, &scope{Hero: h}) > 0 {
			return true
		}
	}
	return false
}

func (d *ObjectiveDef) canDo(g *Game, h HeroID) bool {
	hero := &g.Heroes[h]
	return g.Goal() == d && g.Tokens.Objectives.Has(hero.Zone) && (d.Kind != Deliver || hero.Carried > 0) &&
		(!d.Guarded || g.FiguresIn(hero.Zone) == 0)
}

// do leaves a token in place if there are fewer of them than deliveries.
func (d *ObjectiveDef) do(g *Game, h HeroID) {
	hero := &g.Heroes[h]
	if int(d.Count) <= d.Spots.Len() {
		g.Tokens.Objectives.Remove(hero.Zone)
	}
	switch d.Kind {
	case Collect:
		g.GainQuestToken(h)
	case Deliver:
		hero.Carried--
	}
	g.Advance(d.Kind, 1)
}
