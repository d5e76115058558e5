package darkness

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
	goal := g.Goal()
	if goal.Kind != kind {
		return
	}
	g.Progress = int8(min(int(g.Progress)+n, int(goal.Count)))
	g.tell(Event{Kind: Progressed, Quest: g.Quest, Index: g.Objective, Amount: int16(g.Progress)})
	if g.Progress < goal.Count {
		return
	}
	g.Objective, g.Progress = g.Objective+1, 0
	if g.Goal() == noObjective {
		g.win()
		return
	}
	g.tell(Event{Kind: ObjectiveOpened, Quest: g.Quest, Index: g.Objective})
	for _, hooks := range g.specialRules {
		if hooks.Opened != nil {
			hooks.Opened(g)
		}
	}
	g.checkCleared()
}

func (g *Game) checkCleared() {
	if g.Order[0] == 0 {
		g.Advance(Clear, 1)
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
	case Visit:
		zones = g.Tokens.Objectives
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
	case Slay, Clear:
		return !g.Protected(e)
	case Defeat:
		return e == g.QuestDef(g.Quest).Lord
	case Bosses:
		return g.IsBoss(e)
	}
	return false
}
