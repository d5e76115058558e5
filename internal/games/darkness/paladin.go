package darkness

// blessingsOf visits the abilities that a Paladin's tokens give a Hero.
func (g *Game) blessingsOf(h HeroID, when Trigger, visit func(*Ability)) {
	zone := g.Heroes[h].Zone
	for paladin := range g.Party {
		if g.Mechanism(paladin) != ByBlessings {
			continue
		}
		owner := &g.Heroes[paladin]
		skills := owner.Skills.And(&g.skillsAt[when])
		for skill := range skills.All {
			for _, a := range g.SkillDef(skill).Abilities {
				if a.Blessing != NoBlessing && a.triggers.has(when) &&
					(zone != NoZone && owner.Blessings[a.Blessing] == zone || h == paladin && g.Bonus(h, OpEveryBlessing) > 0) {
					visit(a)
				}
			}
		}
	}
}

func (g *Game) isBlessed(a *Ability) bool {
	for h := range g.Party {
		if hero := &g.Heroes[h]; hero.Blessed == a.Blessing && hero.Skills.Has(a.Cause.Skill) {
			return true
		}
	}
	return false
}

// HasBlessing reports whether a Paladin's token of one color does anything, and so can be placed.
func (g *Game) HasBlessing(h HeroID, blessing Blessing) bool {
	for skill := range g.Heroes[h].Skills.All {
		for _, a := range g.SkillDef(skill).Abilities {
			if a.Blessing == blessing {
				return true
			}
		}
	}
	return false
}

func (g *Game) offerBlessings(h HeroID) {
	hero := &g.Heroes[h]
	var seen Zones
	if hero.Mana >= g.Numbers.BlessingCost {
		seen = g.InSight(hero.Zone)
	}
	for blessing := RedBlessing; blessing <= GreenBlessing; blessing++ {
		if !g.HasBlessing(h, blessing) {
			continue
		}
		for zone := range seen.All {
			if zone != hero.Blessings[blessing] && zone != g.Barred && !g.Hidden.Has(zone) {
				g.offer(Option{Verb: Consecrate, Blessing: blessing, Zone: zone})
			}
		}
		if hero.Blessed == NoBlessing && hero.Mana >= g.Numbers.BlessCost &&
			(hero.Blessings[blessing] != NoZone || g.Bonus(h, OpEveryBlessing) > 0) {
			g.offer(Option{Verb: Bless, Blessing: blessing})
		}
	}
}

// InSight is the Zones with a floor that a Zone sees, itself included.
func (g *Game) InSight(from Zone) (seen Zones) {
	seen.Add(from)
	cells := &g.Map().Cells
	for d := range Directions {
		for at := from; g.IsOpen(at, d) && (at == from || !cells[at].Pillar); {
			if at = cells[at].next[d]; g.Walkable(at) {
				seen.Add(at)
			}
		}
	}
	return seen
}

// consecrate puts a token on a Zone. Any other there is withdrawn, which is free.
func (g *Game) consecrate(h HeroID, blessing Blessing, zone Zone) {
	hero := &g.Heroes[h]
	hero.Mana -= g.Numbers.BlessingCost
	for other, at := range hero.Blessings {
		if at == zone {
			hero.Blessings[other] = NoZone
		}
	}
	hero.Blessings[blessing] = zone
	g.tell(Event{Kind: Consecrated, Hero: h, Index: int8(blessing), Zone: zone})
}

func (g *Game) bless(h HeroID, blessing Blessing) {
	hero := &g.Heroes[h]
	hero.Mana, hero.Blessed = hero.Mana-g.Numbers.BlessCost, blessing
	g.tell(Event{Kind: BlessingRaised, Hero: h, Index: int8(blessing)})
}
