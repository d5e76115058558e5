package darkness

import "slices"

// IsBoss reports whether a group is a Horseman in the Hall.
func (g *Game) IsBoss(e Enemy) bool { return g.Hall.Entered && g.EnemyDef(e).IsHorseman }

// BossSide is the side of the Boss dashboard for this mode.
func (r *Rules) BossSide() *BossSide {
	if r.IsCampaign {
		return &r.Boss.Campaign
	}
	return &r.Boss.OneShot
}

// CardStats is the numbers on a card of one tier, from 1.
func (b *Box) CardStats(def *EnemyDef, tier int8) Stats {
	stats := b.TierDefs[tier-1].Monster
	if len(def.Cards) > 0 {
		stats = def.Cards[tier-1]
	} else if def.IsMob {
		stats = b.TierDefs[tier-1].Mob
	}
	stats.Health = max(stats.Health+def.Health, def.LeastHealth, 1)
	return stats
}

// StatsOf is a group's numbers now. A Mob attacks with its item, and rolls a black die for each Minion.
func (g *Game) StatsOf(e Enemy) Stats {
	if g.IsBoss(e) {
		return g.BossSide().Stats
	}
	def, group := g.EnemyDef(e), &g.Enemies[e]
	stats := g.CardStats(def, group.Tier)
	if def.IsMob {
		stats.Attack, stats.Black = g.ItemDef(group.Weapon).Attack, group.Minions
	}
	return stats
}

// Power is what P stands for on a group's card.
func (g *Game) Power(e Enemy) int {
	if tier := g.Enemies[e].Tier; tier > 0 {
		return g.TierDefs[tier-1].Power
	}
	return g.TrackPower()
}

// ReachOf is how far a group attacks.
func (g *Game) ReachOf(e Enemy) Reach {
	if def := g.EnemyDef(e); !def.IsMob {
		return def.Reach
	}
	return g.ItemDef(g.Enemies[e].Weapon).Reach
}

// HealthLeft is the Wounds that would kill a whole group.
func (g *Game) HealthLeft(e Enemy) int {
	group := &g.Enemies[e]
	return int(group.Health)*(1+int(group.Minions)) - int(group.Wounds) - int(group.MinionWounds)
}

// FiguresSlain is how many of a group's figures so many Wounds would kill.
func (g *Game) FiguresSlain(e Enemy, wounds int) int {
	group := &g.Enemies[e]
	if wounds >= g.HealthLeft(e) {
		return 1 + int(group.Minions)
	}
	return min((wounds+int(group.MinionWounds))/int(group.Health), int(group.Minions))
}

// damage Wounds a group, Minions first, and gives by whatever dies.
func (g *Game) damage(e Enemy, n int, by HeroID, cause Cause) {
	if n <= 0 || !g.InPlay(e) || g.Protected(e) {
		return
	}
	group := &g.Enemies[e]
	n = min(n, g.HealthLeft(e))
	slain := g.FiguresSlain(e, n)
	minions := min(int8(slain), group.Minions)
	left := int16(n) + group.MinionWounds - int16(minions)*group.Health
	if group.Minions, group.MinionWounds = group.Minions-minions, 0; group.Minions > 0 {
		group.MinionWounds = left
	} else {
		group.Wounds += left
	}
	g.tell(Event{Kind: EnemyWounded, Enemy: e, Hero: by, Amount: int16(n), Total: int16(g.HealthLeft(e)), Index: minions, Cause: cause})
	if slain == 0 {
		return
	}
	if by == Nobody {
		by = g.partyPicksHero(PromptTarget, Asking{Cause: Cause{Basic: ByKill}}, 1<<g.Party-1)
	}
	if !g.IsCampaign && !g.IsBoss(e) {
		g.gainXP(by, slain*g.Numbers.FigureXP, Cause{Basic: ByKill})
	}
	counts, objective := g.isQuarry(e), g.Objective
	if group.Wounds >= group.Health {
		g.kill(e, by)
	}
	if counts && g.Objective == objective {
		g.Advance(Slay, slain) // MD2-18
	}
}

func (g *Game) kill(e Enemy, by HeroID) {
	def, group, boss := g.EnemyDef(e), g.Enemies[e], g.IsBoss(e)
	at, hunted, objective := g.scopeOfGroup(e), g.isQuarry(e), g.Objective
	g.remove(e)
	g.tell(Event{Kind: Killed, Enemy: e, Hero: by, Zone: group.Zone})
	switch {
	case def.IsMob:
		g.Leaders++
		g.EachHeroGains(g.Numbers.LeaderXP, Cause{Basic: ByKill})
	case !boss: // MD2-27
		g.EachHeroGains(g.Numbers.MonsterXP, Cause{Basic: ByKill})
	}
	g.Spoils = group.Treasure
	if def.IsMob && !group.Borrowed {
		g.find(by, group.Weapon, Cause{Basic: ByKill})
	}
	g.collectSpoils(by, Cause{Basic: ByKill})
	if group.Carries {
		g.GainQuestToken(by)
	}
	at.Hero = by
	g.resolve(def.Abilities, OnKilled, at)
	if at.Power = 0; g.ownedAt.has(OnKilled) {
		g.trigger(OnKilled, at)
	}
	g.happen(OnKilled, at)
	for _, hooks := range g.specialRules {
		if hooks.Killed != nil {
			hooks.Killed(g, e)
		}
	}
	// One death counts toward one objective: that which was open.
	if kind := g.Goal().Kind; g.Objective == objective &&
		(kind == Seize && group.Carries || kind == Hunt && hunted || kind == Bosses && boss || kind == Defeat && e == g.QuestDef(g.Quest).Lord) {
		g.Advance(kind, 1)
	}
	g.checkCleared()
}

// remove takes a group off the map. What it held is left to the caller.
func (g *Game) remove(e Enemy) {
	g.Enemies[e] = Group{}
	index := slices.Index(g.Order[:], e)
	copy(g.Order[index:], g.Order[index+1:])
	g.Order[maxEnemies-1] = 0
	if g.Marked == e {
		g.Marked = 0
	}
	if def := g.EnemyDef(e); def.IsHorseman {
		g.liftCurse(def)
	}
}

// afflictGroup gives a group Fire, Frost or Poison. Only Mobs freeze.
func (g *Game) afflictGroup(e Enemy, what Basic, n int, by HeroID) {
	if n <= 0 || !g.InPlay(e) || g.Protected(e) || what == ByFrost && !g.EnemyDef(e).IsMob {
		return
	}
	group := &g.Enemies[e]
	counter, most := &group.Frost, g.Numbers.MostConditions
	switch what {
	case ByFire:
		counter, group.Burner = &group.Fire, by
	case ByPoison:
		counter, most, group.Poisoner = &group.Poison, g.Numbers.MostPoison, by
	}
	if n = adjust(counter, n, most); n > 0 {
		g.tell(Event{Kind: EnemyAfflicted, Enemy: e, What: what, Amount: int16(n), Total: int16(*counter)})
	}
}

// healGroup takes Wounds off a group's damaged figure.
func (g *Game) healGroup(e Enemy, n int) {
	group := &g.Enemies[e]
	wounds := &group.Wounds
	if group.MinionWounds > 0 {
		wounds = &group.MinionWounds
	}
	if healed := min(int16(n), *wounds); healed > 0 {
		*wounds -= healed
		g.tell(Event{Kind: EnemyHealed, Enemy: e, Amount: healed, Total: int16(g.HealthLeft(e))})
	}
}

func (g *Game) lacksMinions(e Enemy) bool {
	return g.EnemyDef(e).IsMob && g.Enemies[e].Minions < int8(g.Party)
}

func (g *Game) returnMinions(e Enemy, n int, cause Cause) {
	if g.lacksMinions(e) {
		n = adjust(&g.Enemies[e].Minions, n, int8(g.Party))
		g.tell(Event{Kind: MinionsReturned, Enemy: e, Amount: int16(n), Cause: cause})
	}
}
