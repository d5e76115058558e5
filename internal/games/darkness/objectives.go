package darkness

import "slices"

var noObjective = &ObjectiveDef{}

// Goal is the open objective. It is blank between quests and after a win.
func (g *Game) Goal() *ObjectiveDef {
	if objectives := g.QuestDef(g.Quest).Objectives; int(g.Objective) < len(objectives) {
		return objectives[g.Objective]
	}
	return noObjective
}

// Advance counts n toward the open objective, if it is of that kind (MD2-12).
func (g *Game) Advance(kind ObjectiveKind, n int) {
	goal, objective := g.Goal(), g.Objective
	if goal.Kind != kind || g.Progress == goal.Count {
		return
	}
	g.Progress = int8(min(int(g.Progress)+n, int(goal.Count)))
	g.tell(Event{Kind: Progressed, Quest: g.Quest, Index: g.Objective, Amount: int16(g.Progress)})
	at := scope{Hero: Nobody}
	if g.Stage == HeroTurn {
		at.Hero = g.Turn.Hero
	}
	if g.happen(OnProgress, at); g.Objective != objective || g.Progress < goal.Count {
		return
	}
	g.Objective, g.Progress = g.Objective+1, 0
	if g.Goal() == noObjective {
		g.win()
		return
	}
	if kind.HasTokens() {
		g.Tokens.Objectives = Zones{}
	}
	g.layOutObjective()
	g.tell(Event{Kind: ObjectiveOpened, Quest: g.Quest, Index: g.Objective})
	g.beginObjective()
}

// layOutObjective gives the open objective its tokens and its clock.
func (g *Game) layOutObjective() {
	goal := g.Goal()
	if goal.Kind.HasTokens() {
		g.Tokens.Objectives = goal.Spots
	}
	if g.Deadline = 0; goal.Within > 0 {
		g.Deadline = g.Rounds + goal.Within
	}
}

func (g *Game) beginObjective() {
	objective := g.Objective
	for _, hooks := range g.specialRules {
		if hooks.Opened != nil && g.Objective == objective {
			hooks.Opened(g)
		}
	}
	if g.Objective == objective {
		g.happen(OnObjective, scope{Hero: Nobody})
	}
	if g.Hall.Entered { // whatever led here was happening on another map
		g.tellUntold()
		g.EndStep()
	}
	g.makeUpShortfall()
	g.checkCleared()
}

// LastRound is the round by whose end the open objective must be met.
func (g *Game) LastRound() int16 {
	last := int16(maxRounds)
	for _, round := range [...]int16{g.Deadline, g.QuestDef(g.Quest).Within} {
		if round > 0 {
			last = min(last, round)
		}
	}
	return last
}

// HasClock reports whether the quest or its open objective sets a last round.
func (g *Game) HasClock() bool { return g.Deadline > 0 || g.QuestDef(g.Quest).Within > 0 }

// makeUpShortfall counts what was used up before its objective opened, so that no quest becomes impossible (MD2-45).
func (g *Game) makeUpShortfall() {
	if goal := g.Goal(); !goal.endless && !slices.ContainsFunc(goal.sources, g.mayYetApply) {
		if short := int(goal.Count-g.Progress) - g.stockOf(goal); short > 0 {
			g.Advance(goal.Kind, short)
		}
	}
}

func (g *Game) mayYetApply(a *Ability) bool {
	switch {
	case a.When == OnSetup, a.When == OnObjective, a.Limit == OnceAQuest && g.Spent(a), a.If.Objective != 0 && a.If.Objective != g.Objective+1:
		return false
	case a.When == OnChamberFilled && a.Cause.Rule != 0 && len(a.If.At) > 0:
		return g.Hidden.Meets(&a.If.Zones)
	}
	return a.When != OnChamberFilled || !g.Hidden.Empty()
}

// stockOf is how many more times an objective can be advanced with what is in play.
func (g *Game) stockOf(goal *ObjectiveDef) (stock int) {
	switch goal.Kind {
	case Plunder:
		return g.Tokens.Chests.Len() + g.Tokens.GreaterChests.Len()
	case Reveal:
		for i := range g.Map().Chambers {
			if g.Hidden.Meets(&g.Map().Chambers[i]) {
				stock++
			}
		}
		return stock
	case Seize:
		stock = g.Tokens.Caches.Len()
	case Deliver:
		for h := range g.Party {
			stock += int(g.Heroes[h].Carried)
		}
		stock += g.Tokens.Caches.Len()
	case Slay, Hunt, Defeat, Bosses:
	default:
		return int(goal.Count)
	}
	for e := range g.Groups {
		switch group := &g.Enemies[e]; {
		case goal.Kind == Slay && g.IsGoal(e):
			stock += 1 + int(group.Minions)
		case g.IsGoal(e), goal.Kind == Deliver && group.Carries:
			stock++
		}
	}
	return stock
}

func (g *Game) checkCleared() {
	if g.Order[0] == 0 || g.Order[1] == 0 && g.Protected(g.Order[0]) {
		g.Advance(Clear, 1)
	}
}

// checkGathered meets an objective that asks for Heroes in some Zones.
func (g *Game) checkGathered() {
	goal := g.Goal()
	if goal.Kind != Arrive && goal.Kind != Leave {
		return
	}
	there, wanted := 0, min(int(goal.Count), int(g.Party))
	if goal.Kind == Leave {
		wanted = int(g.Party)
	}
	for h := range g.Standing {
		if goal.Spots.Has(g.Heroes[h].Zone) {
			there++
		}
	}
	if there >= wanted {
		g.Advance(goal.Kind, int(goal.Count))
	}
}

// GoalZones is where a Hero can further the open objective, whether or not doors lie between.
// For Nobody, it is where anyone could.
func (g *Game) GoalZones(h HeroID) (zones Zones) {
	carrying := h == Nobody || g.Heroes[h].Carried > 0
	kind := g.Goal().Kind
	switch kind {
	case Seize:
		zones = g.Tokens.Caches
	case Deliver:
		if carrying {
			zones = g.Tokens.Objectives
		}
	case Visit, Collect:
		zones = g.Tokens.Objectives
	case Arrive, Leave, Special:
		zones = g.Goal().Spots
	case Slay, Hunt:
		if g.Goal().Quarry != 0 && g.namesake(g.EnemyDef(g.Goal().Quarry)) == 0 { // it may be behind a door
			zones = g.Hidden
		}
	case Reforge:
		if zones = g.Tokens.Objectives; carrying {
			zones.AddAll(&g.Tokens.Time)
		}
	case Plunder:
		zones = g.Tokens.Chests
		zones.AddAll(&g.Tokens.GreaterChests)
	case Reveal:
		zones = g.Hidden
	}
	for e := range g.Groups {
		if g.IsGoal(e) {
			zones.Add(g.Enemies[e].Zone)
		}
	}
	return zones
}

// IsGoal reports whether killing a group furthers the open objective.
func (g *Game) IsGoal(e Enemy) bool {
	switch g.Goal().Kind {
	case Seize:
		return g.Enemies[e].Carries
	case Slay, Hunt, Clear:
		return !g.Protected(e) && g.isQuarry(e)
	case Defeat:
		return e == g.QuestDef(g.Quest).Lord
	case Bosses:
		return g.IsBoss(e)
	}
	return false
}

// isQuarry reports whether the open objective names a group's card, or none.
func (g *Game) isQuarry(e Enemy) bool {
	quarry := g.Goal().Quarry
	return quarry == 0 || quarry == g.EnemyDef(e).Enemy
}
