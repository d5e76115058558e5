package darkness

// Applies reports whether a Roaming Monster's condition holds, and for which Heroes.
func (g *Game) Applies(e Enemy, tactic *Tactic) (heroes HeroSet, applies bool) {
	if tactic.ThinnedMobs {
		for mob := range g.Groups {
			applies = applies || g.rallies(e, mob, tactic)
		}
		return 0, applies
	}
	for h := range g.HeroesAt(e, tactic.Heroes, tactic.Range).All {
		if g.meets(&tactic.If, Cause{Enemy: e}, &scope{Hero: h, Enemy: e}) {
			heroes |= 1 << h
		}
	}
	return heroes, heroes.Len() >= max(tactic.AtLeast, 1) && g.HeroesAt(e, tactic.Unless, tactic.Range) == 0
}

func (g *Game) rallies(e, mob Enemy, tactic *Tactic) bool {
	return g.lacksMinions(mob) && g.Distance(g.Enemies[e].Zone, g.Enemies[mob].Zone) <= tactic.Range
}

// follow does a tactic. Once it has moved toward a target or pulled one, it attacks that one.
func (g *Game) follow(e Enemy, tactic *Tactic, heroes HeroSet) {
	power, cause := g.Power(e), Cause{Enemy: e}
	s := strike{swords: tactic.Do.Amount(OpSwords, power)}
	for i := 0; i < len(tactic.Do) && g.InPlay(e); i++ {
		heroes = g.standingOf(heroes)
		switch op, n := tactic.Do[i].Op, tactic.Do[i].Op.within(tactic.Do[i].Amount(power)); op {
		case OpApproach:
			for heroes, s.why = g.Best(e, heroes); n > 0 && heroes&g.HeroesAt(e, Here, 0) == 0; n-- {
				heroes = g.stepToward(e, heroes, s.why)
			}
			heroes &= g.HeroesAt(e, Here, 0) | g.HeroesAt(e, InReach, 0)
		case OpPull:
			var target HeroID
			if target, s.why = g.choose(e, heroes); target != Nobody {
				g.PlaceHero(target, g.Enemies[e].Zone, cause)
				heroes = 1 << target
			}
		case OpAttack:
			g.attackSeveral(e, heroes, n, s)
		case OpAttackEach:
			g.attackSeveral(e, heroes, len(g.Heroes), s)
		case OpBackOff:
			g.backOff(e)
		case OpRally:
			for mob := range g.Groups {
				if g.rallies(e, mob, tactic) {
					g.returnMinions(mob, n, cause)
				}
			}
		case OpRegenerate, OpAct:
			g.affectGroup(op, n, &scope{Hero: Nobody, Enemy: e}, cause)
		default:
			for h := range heroes.All {
				if ops[op].class == heroOp && g.Stands(h) {
					g.affectHero(&tactic.Do[i], n, h, cause)
				}
			}
		}
	}
}

// attackSeveral attacks up to n different Heroes, best first.
func (g *Game) attackSeveral(e Enemy, among HeroSet, n int, s strike) {
	for ; n > 0 && g.InPlay(e); n-- {
		if among = g.standingOf(among); among == 0 {
			return
		}
		among &^= 1 << g.attackBest(e, among, s)
	}
}

func (g *Game) standingOf(heroes HeroSet) HeroSet {
	for h := range heroes.All {
		if !g.Stands(h) {
			heroes &^= 1 << h
		}
	}
	return heroes
}
