package darkness

// activate plays a group's activation. An extra one skips a Horseman's special action (MD2-6, MD2-37).
func (g *Game) activate(e Enemy, extra bool) {
	if !g.InPlay(e) {
		return
	}
	g.clearRoll()
	g.tell(Event{Kind: Activated, Enemy: e})
	if g.sufferConditions(e); !g.InPlay(e) {
		return
	}
	def := g.EnemyDef(e)
	if !extra && g.ShowsGreater(e) {
		g.countAt(g.coverage.specials[e])
		g.tell(Event{Kind: SpecialAction, Enemy: e, Amount: int16(g.Power(e))})
		g.resolve(def.Special, Now, scope{Hero: Nobody, Enemy: e, Power: g.Power(e)})
		return
	}
	if g.Protected(e) {
		return
	}
	if def.traitsAt.has(OnActivation) {
		if g.resolve(def.Abilities, OnActivation, g.scopeOfGroup(e)); !g.InPlay(e) {
			return
		}
	}
	for i, tactic := range def.Tactics {
		if heroes, applies := g.Applies(e, tactic); applies {
			g.countAt(g.coverage.tactics[e] + i)
			g.tell(Event{Kind: SpecialAction, Enemy: e, Index: int8(i + 1), Amount: int16(g.Power(e))})
			g.follow(e, tactic, heroes)
			return
		}
	}
	for range g.ActionsOf(e) {
		g.act(e)
	}
}

// scopeOfGroup is for what a group does by itself.
func (g *Game) scopeOfGroup(e Enemy) scope {
	return scope{Hero: Nobody, Enemy: e, Power: g.Power(e), Zone: g.Enemies[e].Zone}
}

// ActionsOf is how many actions a group's ordinary activation has.
func (g *Game) ActionsOf(e Enemy) int {
	if e == g.Marked {
		return g.Numbers.MobActions + g.Bonus(Nobody, OpMarkedActions)
	}
	return g.Numbers.MobActions
}

// StepsOf is how far a group goes with one action.
func (g *Game) StepsOf(e Enemy) int {
	if def := g.EnemyDef(e); def.IsMob {
		return 1 + def.ExtraSteps + g.Bonus(Nobody, OpMobSteps)
	}
	return 1
}

func (g *Game) sufferConditions(e Enemy) {
	group := &g.Enemies[e]
	if fire, by := group.Fire, group.Burner; fire > 0 {
		group.Fire, group.Burner = 0, 0
		g.damage(e, g.rollFire(fire, Event{Hero: Nobody, Enemy: e}), by, Cause{Basic: ByFire})
	}
	if group.Poison > 0 {
		g.count(Cause{Basic: ByPoison})
		g.damage(e, int(group.Poison), group.Poisoner, Cause{Basic: ByPoison})
	}
}

// act is one ordinary action: attack, or else back off or close in.
func (g *Game) act(e Enemy) {
	if !g.InPlay(e) || g.Protected(e) {
		return
	}
	if group := &g.Enemies[e]; group.Frost > 0 {
		group.Frost--
		g.count(Cause{Basic: ByFrost})
		g.tell(Event{Kind: EnemyFrozen, Enemy: e})
		return
	}
	if heroes := g.HeroesAt(e, InReach, 0); heroes != 0 {
		g.attackBest(e, heroes, strike{})
	} else if heroes := g.HeroesAt(e, Here, 0); heroes != 0 {
		if !g.backOff(e) {
			g.attackBest(e, heroes, strike{})
		}
	} else {
		targets, why := g.Best(e, g.HeroesAt(e, Anywhere, 0))
		for steps := g.StepsOf(e); steps > 0 && !g.threatens(e, g.Enemies[e].Zone); steps-- {
			targets = g.stepToward(e, targets, why)
		}
	}
}

// HeroesAt is the standing Heroes and Spirits who are somewhere, as a group sees it. Near is within distance.
func (g *Game) HeroesAt(e Enemy, where Whereabouts, distance int) (heroes HeroSet) {
	from, reach := g.Enemies[e].Zone, g.ReachOf(e)
	for h := range g.Targets {
		there, to := false, g.Heroes[h].Zone
		switch where {
		case Here:
			there = from == to
		case Near:
			there = g.Distance(from, to) <= distance
		case InReach:
			there = g.Reaches(reach, from, to)
		case InSight:
			there = g.Sees(from, to)
		case Anywhere:
			there = g.Distance(from, to) < Far
		}
		if there {
			heroes |= 1 << h
		}
	}
	return heroes
}

// threatens reports whether a group could attack anyone from a Zone.
func (g *Game) threatens(e Enemy, from Zone) bool {
	for h := range g.Targets {
		if g.Reaches(g.ReachOf(e), from, g.Heroes[h].Zone) {
			return true
		}
	}
	return false
}

// Best narrows some Heroes to those that a group would pick, and says what settled it.
func (g *Game) Best(e Enemy, among HeroSet) (HeroSet, Reason) {
	why := OnlyOne
	for ; why < PartysChoice && among.Len() > 1; why++ {
		var best HeroSet
		top := -Far - 1
		for h := range among.All {
			if score := g.appeal(e, h, why+1); score > top {
				top, best = score, 1<<h
			} else if score == top {
				best |= 1 << h
			}
		}
		among = best
	}
	return among, why
}

func (g *Game) appeal(e Enemy, h HeroID, by Reason) int {
	switch hero := &g.Heroes[h]; {
	case by == Nearest:
		return -g.Distance(g.Enemies[e].Zone, hero.Zone)
	case by == NotASpirit && !h.IsSpirit():
		return 1
	case by == HighestLevel:
		return int(hero.Level)
	case by == MostXP:
		return int(hero.XP)
	}
	return 0
}

// choose settles a group's target.
func (g *Game) choose(e Enemy, among HeroSet) (HeroID, Reason) {
	best, why := g.Best(e, among)
	return g.partyPicksHero(PromptTarget, Asking{Enemy: e}, best), why
}

// attackBest attacks one of some Heroes. If an earlier choice left just one, s has its reason.
func (g *Game) attackBest(e Enemy, among HeroSet, s strike) HeroID {
	target, why := g.choose(e, among)
	if s.target = target; why != OnlyOne {
		s.why = why
	}
	g.enemyAttacks(e, s)
	return target
}

// stepsToward is the first steps of the shortest paths to a Hero: those from which the group could attack, if any.
func (g *Game) stepsToward(e Enemy, target HeroID) Zones {
	from, to := g.Enemies[e].Zone, g.Heroes[target].Zone
	var steps, better Zones
	for next := range g.Exits(from) {
		if g.Distance(to, next) < g.Distance(to, from) {
			if steps.Add(next); g.threatens(e, next) {
				better.Add(next)
			}
		}
	}
	if better.Empty() {
		return steps
	}
	return better
}

// stepToward takes one step toward any of some tied targets, and returns those that it led to.
// So the party is asked about a tie only when it changes the step.
func (g *Game) stepToward(e Enemy, targets HeroSet, why Reason) (left HeroSet) {
	var steps [IceSpirit + 1]Zones
	var all Zones
	for h := range targets.All {
		steps[h] = g.stepsToward(e, h)
		all.AddAll(&steps[h])
	}
	to := g.PartyPicksZone(PromptStep, Asking{Enemy: e}, all)
	if to == NoZone {
		return targets
	}
	for h := range targets.All {
		if steps[h].Has(to) {
			left |= 1 << h
		}
	}
	if why == PartysChoice {
		why = Nearest
	}
	g.moveGroup(e, to, Event{Hero: left.first(), Why: why})
	return left
}

// backOff steps to where the group could attack, with the fewest Heroes there. It reports whether it could.
func (g *Game) backOff(e Enemy) bool {
	var steps Zones
	fewest := Far
	for next := range g.Exits(g.Enemies[e].Zone) {
		there := 0
		for h := range g.Targets {
			if g.Heroes[h].Zone == next {
				there++
			}
		}
		if !g.threatens(e, next) || there > fewest {
			continue
		}
		if there < fewest {
			fewest, steps = there, Zones{}
		}
		steps.Add(next)
	}
	if !steps.Empty() {
		g.moveGroup(e, g.PartyPicksZone(PromptStep, Asking{Enemy: e}, steps), Event{Hero: Nobody})
	}
	return !steps.Empty()
}

func (g *Game) moveGroup(e Enemy, to Zone, event Event) {
	event.Kind, event.Enemy, event.From, event.Zone = EnemyStepped, e, g.Enemies[e].Zone, to
	g.Enemies[e].Zone = to
	g.tell(event)
}
