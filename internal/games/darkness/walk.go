package darkness

// Route is the best way to a Zone: the fewest steps, then the fewest reaction Wounds, then the fewest traps.
type Route struct {
	Steps, Wounds, Traps int8
	// From is the Zone before the last step.
	From Zone
}

// Routes holds the way to every Zone within some steps. Reached has those Zones, without the start.
type Routes struct {
	Reached Zones
	To      [ZoneCount]Route
}

// FindRoutes fills in the ways that a Hero or Spirit can go in so many steps, of which the first safe ones draw no reaction.
func (g *Game) FindRoutes(h HeroID, steps, safe int, routes *Routes) {
	var figures [ZoneCount]int8
	for e := range g.Groups {
		figures[g.Enemies[e].Zone] += 1 + g.Enemies[e].Minions
	}
	start := g.Heroes[h].Zone
	routes.Reached, routes.To[start] = Zones{}, Route{}
	var queue [ZoneCount]Zone
	queue[0] = start
	for head, tail := 0, 1; head < tail && int(routes.To[queue[head]].Steps) < steps; head++ {
		at := queue[head]
		for d := range Directions {
			next := g.Adjacent(at, d)
			if next == NoZone || next == start || next == g.Barred {
				continue
			}
			route := routes.To[at]
			if route.Steps, route.From = route.Steps+1, at; int(route.Steps) > safe {
				adjust(&route.Wounds, int(figures[at]), mostOfAnything)
			}
			if !h.IsSpirit() && g.Trapped(next) {
				route.Traps++
			}
			switch known := routes.To[next]; {
			case !routes.Reached.Has(next):
				routes.Reached.Add(next)
				queue[tail] = next
				tail++
			case known.Steps < route.Steps, known.Wounds < route.Wounds, known.Wounds == route.Wounds && known.Traps <= route.Traps:
				continue
			}
			routes.To[next] = route
		}
	}
}

// Trapped reports whether a trap lies in a Zone.
func (g *Game) Trapped(zone Zone) bool {
	return g.Tokens.SpikeTraps.Has(zone) || g.Tokens.BearTraps.Has(zone)
}

// moveGain is the MP that a Move action gives the Hero whose turn it is, before any token or paid ability.
func (g *Game) moveGain(first bool) int {
	mp := int(g.Numbers.Move)
	g.Abilities(g.Turn.Hero, OnMove, func(a *Ability) {
		if !a.Optional && a.Token == NoToken && a.sureMP(first) {
			mp += a.Do.Amount(OpMP, 0)
		}
	})
	return max(mp, 0)
}

// sureMP reports whether a Move ability applies to the turn's first or later Move, wherever that begins.
func (a *Ability) sureMP(first bool) bool {
	return a.Stance == NoStance && a.Per == Once && a.Limit == Usual && (!a.If.some || first && a.If.FirstMove)
}

// MovePoints is the MP that the Hero whose turn it is has, or would have by Moving with every action left.
func (g *Game) MovePoints() int {
	mp := int(g.Turn.MP)
	if g.Turn.Actions > 0 {
		mp += g.moveGain(g.Turn.Moves == 0) + int(g.Turn.Actions-1)*g.moveGain(false)
	}
	return mp
}

// ActionsFor is how many new Move actions the Hero whose turn it is needs, to spend so many MP.
func (g *Game) ActionsFor(mp int) (actions int) {
	for mp -= int(g.Turn.MP); mp > 0; actions++ {
		mp -= max(g.moveGain(g.Turn.Moves == 0 && actions == 0), 1)
	}
	return actions
}

// safeSteps is how many of a walk's first steps draw no reaction.
func (g *Game) safeSteps(h HeroID) int {
	if g.Turn.NoReaction && !h.IsSpirit() {
		return int(g.Turn.MP)
	}
	return 0
}

// Path is what a walk would take.
type Path struct {
	// Zones lists the steps, one MP each.
	Zones []Zone
	// Actions counts the Move actions that it begins.
	Actions, Wounds, Traps int
}

// PathOf describes a Walk option of the turn prompt, or a PickZone option of the move prompt.
func (g *Game) PathOf(o Option) Path {
	h, safe := o.Hero, g.safeSteps(o.Hero)
	if o.Verb == PickZone {
		if h, safe = g.Asking.Hero, 0; g.Asking.Action == Use {
			safe = Far
		}
	}
	g.FindRoutes(h, Far-1, safe, &g.routes)
	if !g.routes.Reached.Has(o.Zone) {
		return Path{}
	}
	route := g.routes.To[o.Zone]
	path := Path{Zones: g.routes.steps(o.Zone, new([ZoneCount]Zone)), Wounds: int(route.Wounds), Traps: int(route.Traps)}
	switch {
	case o.Verb != Walk:
	case !h.IsSpirit():
		path.Actions = g.ActionsFor(len(path.Zones))
	case g.Turn.SpiritActed[h-FlameSpirit]:
		path.Actions = 1
	}
	return path
}

func (r *Routes) steps(to Zone, room *[ZoneCount]Zone) []Zone {
	steps := room[:r.To[to].Steps]
	for i := len(steps) - 1; i >= 0; i-- {
		steps[i], to = to, r.To[to].From
	}
	return steps
}

func (g *Game) offerWalks(h HeroID, mp int) {
	g.FindRoutes(h, mp, 0, &g.routes)
	for zone := range g.routes.Reached.All {
		g.offer(Option{Verb: Walk, Hero: h, Zone: zone})
	}
}

func (g *Game) beginMove() {
	g.beginAction(Walk)
	g.Turn.MP, g.Turn.Moving, g.Turn.Moves = g.Numbers.Move, true, g.Turn.Moves+1
	g.trigger(OnMove, scope{Hero: g.Turn.Hero})
}

// continuesMove reports whether a Move ability would serve the Move action under way, rather than begin another.
func (g *Game) continuesMove(a *Ability) bool {
	return g.Turn.Moving && !g.Turn.ActionUses.has(a.Cause) && (g.Turn.MP > 0 || a.Do.Amount(OpMP, 0) > 0)
}

// freshMoveMatters reports whether a new Move action could do what the MP left from this one cannot.
func (g *Game) freshMoveMatters(h HeroID) (matters bool) {
	if g.Turn.MP == 0 || g.Turn.Actions == 0 {
		return false
	}
	hero := &g.Heroes[h]
	g.Abilities(h, OnMove, func(a *Ability) {
		protects := !g.Turn.NoReaction && a.Do.Amount(OpNoReaction, 0) > 0 || !g.Turn.NoTraps && a.Do.Amount(OpNoTraps, 0) > 0
		matters = matters || protects && hero.Ready[a.Token] > 0
	})
	g.Abilities(h, OnStep, func(a *Ability) { matters = matters || g.Spent(a) && hero.affords(g.Price(h, a)) })
	return matters
}

// spendMP begins Move actions as they are needed, and reports whether there were enough.
func (g *Game) spendMP(mp int8) bool {
	for ; mp > 0; mp-- {
		if g.Turn.MP == 0 {
			if g.Turn.Actions == 0 {
				return false
			}
			if g.beginMove(); g.Turn.MP == 0 { // an ability has taken them all
				return false
			}
		}
		g.Turn.MP = max(g.Turn.MP-1, 0)
	}
	return true
}

// walk follows the route to a Zone. A trap or a KO may cut it short.
func (g *Game) walk(h HeroID, to Zone) {
	var room [ZoneCount]Zone
	g.FindRoutes(h, g.Distance(g.Heroes[h].Zone, to), g.safeSteps(h), &g.routes)
	if h.IsSpirit() {
		g.beginActionOf(h, Walk)
	}
	for _, next := range g.routes.steps(to, &room) {
		if h.IsSpirit() && g.Stands(h) {
			g.step(h, next, false, true)
		} else if !h.IsSpirit() && g.Walkable(next) && g.spendMP(1) && g.Stands(h) {
			g.step(h, next, g.Turn.NoReaction, g.Turn.NoTraps)
			g.trigger(OnStep, scope{Hero: h})
		}
		if g.Heroes[h].Zone != next || !g.Stands(h) {
			return
		}
	}
}

// freeMove is "Move n": up to n ordinary steps that cost no MP.
func (g *Game) freeMove(h HeroID, n int, safe bool, a *Ability) bool {
	about, safeSteps := Asking{Hero: h, Amount: int8(n), Cause: a.Cause, Action: Walk}, 0
	if safe {
		about.Action, safeSteps = Use, n
	}
	choice, _ := g.ask(PromptMove, about, func() {
		if !a.Optional {
			g.offer(Option{Verb: Decline})
		}
		g.FindRoutes(h, n, safeSteps, &g.routes)
		for zone := range g.routes.Reached.All {
			g.offer(Option{Verb: PickZone, Zone: zone})
		}
	})
	if choice.Verb != PickZone {
		return false
	}
	var room [ZoneCount]Zone
	for _, next := range g.routes.steps(choice.Zone, &room) {
		if g.Stands(h) {
			g.step(h, next, safe, false)
		}
	}
	return true
}

func (g *Game) step(h HeroID, to Zone, noReaction, noTraps bool) {
	hero := &g.Heroes[h]
	from := hero.Zone
	if figures := g.FiguresIn(from); figures > 0 && !noReaction {
		g.count(Cause{Basic: ByReaction})
		if g.wound(h, figures, Cause{Basic: ByReaction}); !g.Stands(h) {
			return
		}
	}
	hero.Zone = to
	g.tell(Event{Kind: Stepped, Hero: h, From: from, Zone: to})
	if noTraps {
		return
	}
	if g.Tokens.SpikeTraps.Has(to) {
		g.wound(h, g.spring(h, &g.Tokens.SpikeTraps, BySpikeTrap), Cause{Basic: BySpikeTrap})
	}
	if g.Tokens.BearTraps.Has(to) && g.spring(h, &g.Tokens.BearTraps, ByBearTrap) > 0 && g.loseActions(1, Cause{Basic: ByBearTrap}) == 0 {
		adjust(&hero.Snared, 1, mostOfAnything)
	}
}

// spring removes the trap under a Hero, and returns the Swords that it rolls.
func (g *Game) spring(h HeroID, traps *Zones, trap Basic) int {
	traps.Remove(g.Heroes[h].Zone)
	g.count(Cause{Basic: trap})
	g.tell(Event{Kind: TrapSprung, Hero: h, Zone: g.Heroes[h].Zone, What: trap})
	return int(g.rollAlone(g.Numbers.Trap, Event{Hero: h, Cause: Cause{Basic: trap}}).Swords)
}

// PlaceHero puts a Hero or Spirit in a Zone, with no reaction and no trap.
func (g *Game) PlaceHero(h HeroID, zone Zone, cause Cause) {
	from := g.Heroes[h].Zone
	g.Heroes[h].Zone = zone
	g.tell(Event{Kind: Placed, Hero: h, From: from, Zone: zone, Cause: cause})
}
