package darkness

import "math/bits"

// Applies reports whether a Roaming Monster's condition holds, and for which Heroes.
func (g *Game) Applies(e Enemy, tactic *Tactic) (heroes HeroSet, applies bool) {
	if tactic.ThinnedMobs {
		for mob := range g.Groups {
			applies = applies || g.rallies(e, mob, tactic)
		}
		return 0, applies
	}
	for h := range g.HeroesAt(e, tactic.Heroes, tactic.Range).All {
		if g.meets(&tactic.If, &scope{Hero: h}) {
			heroes |= 1 << h
		}
	}
	return heroes, bits.OnesCount8(uint8(heroes)) >= max(tactic.AtLeast, 1) && g.HeroesAt(e, tactic.Unless, tactic.Range) == 0
}

func (g *Game) rallies(e, mob Enemy, tactic *Tactic) bool {
	return g.lacksMinions(mob) && g.Distance(g.Enemies[e].Zone, g.Enemies[mob].Zone) <= tactic.Range
}

// follow does a tactic. Once it has moved toward a target or pulled one, it attacks that one.
func (g *Game) follow(e Enemy, tactic *Tactic, heroes HeroSet) {
	power, cause := g.Power(e), Cause{Enemy: e}
	s := strike{target: Nobody, swords: tactic.Do.Amount(OpSwords, power)}
	for i := 0; i < len(tactic.Do) && g.InPlay(e); i++ {
		switch op, n := tactic.Do[i].Op, tactic.Do[i].Amount(power); op {
		case OpApproach, OpPull:
			if s.target, s.why = g.choose(e, heroes, tactic.Do.Amount(OpAttack, power) == 0); s.target == Nobody {
				return
			}
			if op == OpPull {
				g.PlaceHero(s.target, g.Enemies[e].Zone, cause)
			}
			for ; n > 0 && g.Enemies[e].Zone != g.Heroes[s.target].Zone; n-- {
				g.stepToward(e, s.target, s.why)
			}
		case OpAttack:
			if s.target == Nobody {
				g.attackSeveral(e, heroes, n, s)
			} else if from, to := g.Enemies[e].Zone, g.Heroes[s.target].Zone; from == to || g.Reaches(g.ReachOf(e), from, to) {
				g.enemyAttacks(e, s)
			}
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
		default:
			g.affectGroup(op, n, &scope{Hero: Nobody, Enemy: e}, cause)
		}
	}
}

// attackSeveral attacks up to n different Heroes, best first.
func (g *Game) attackSeveral(e Enemy, among HeroSet, n int, s strike) {
	for ; n > 0 && among != 0 && g.InPlay(e); n-- {
		among &^= 1 << g.attackBest(e, among, s)
		for h := range among.All {
			if !g.Stands(h) {
				among &^= 1 << h
			}
		}
	}
}
