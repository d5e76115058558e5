package darkness

import "slices"

// namesake is the oldest group in play with a card's name, or 0.
func (g *Game) namesake(def *EnemyDef) Enemy {
	for e := range g.Groups {
		if g.EnemyDef(e) == def {
			return e
		}
	}
	return 0
}

// roams reports whether a card belongs in this quest's decks.
func (g *Game) roams(def *EnemyDef) bool {
	return !def.IsHorseman || def.Enemy == g.QuestDef(g.Quest).Lord || g.mixedIn.Has(def.Enemy)
}

// drawCard draws from one tier's deck of Mobs or of monsters, leaving out any card that has been set aside.
func (g *Game) drawCard(mobs bool, tier int8, aside *EnemyDef) *EnemyDef {
	defs, dealt := g.MobDefs, &g.Dealt[tier-1]
	if !mobs {
		defs = g.EnemyDefs[len(g.MobDefs) : len(g.EnemyDefs)-len(g.MobDefs)]
	}
	left := func(i int) int8 {
		if def := defs[i]; def != aside && g.roams(def) {
			return max(def.Copies-dealt[def.Enemy], 0)
		}
		return 0
	}
	index := g.drawFrom(len(defs), left)
	if index < 0 {
		for _, def := range defs {
			if def != aside {
				dealt[def.Enemy] = g.cardsInPlay(def, tier)
			}
		}
		if index = g.drawFrom(len(defs), left); index < 0 {
			return nil
		}
	}
	dealt[defs[index].Enemy]++
	return defs[index]
}

func (g *Game) cardsInPlay(def *EnemyDef, tier int8) (cards int8) {
	for e := range g.Groups {
		if g.EnemyDef(e) == def && g.Enemies[e].Tier == tier {
			cards++
		}
	}
	return cards
}

// SpawnMob draws a Mob for a Zone and returns it. If that name is in play it activates instead, and this returns 0.
func (g *Game) SpawnMob(zone Zone, cause Cause) Enemy {
	tier := g.DungeonTier()
	if g.Hall.Entered {
		tier = g.BossSide().MobTier
	}
	def := g.drawCard(true, tier, nil)
	if def == nil || g.activateNamesake(def) {
		return 0
	}
	g.place(def.Enemy, tier, zone, cause)
	g.greet(def.Enemy)
	return def.Enemy
}

// spawnNamed brings an Enemy without a draw. If no figure of it is left, the one in play activates instead.
func (g *Game) spawnNamed(arrival *Arrival, zone Zone, cause Cause) {
	def, tier := arrival.def, g.DungeonTier()
	if boss, _ := g.NextBoss(); g.Hall.Entered {
		zone, tier = g.Enemies[boss].Zone, g.BossSide().MobTier
	} else if zone == NoZone || zone == g.Barred || g.Hidden.Has(zone) {
		zone = g.Map().MonsterPortal
	}
	e := def.Enemy
	if g.InPlay(e) && def.IsMob {
		e = def.twin
	}
	switch {
	case g.InPlay(e):
		e = g.namesake(def)
		g.Enemies[e].Carries = g.Enemies[e].Carries || arrival.Carries
		g.activateNamesake(def)
	case zone != NoZone:
		g.place(e, tier, zone, cause)
		g.Enemies[e].Carries = arrival.Carries
		g.greet(e)
	}
}

// greet applies what a new group's card and the special rules do as it spawns.
func (g *Game) greet(e Enemy) {
	g.resolve(g.EnemyDef(e).Abilities, OnSpawned, g.scopeOfGroup(e))
	g.happen(OnSpawned, g.scopeOfGroup(e))
}

// SpawnCarrier is SpawnMob for a Mob that must really appear, since it carries one of the quest's tokens (MD2-13).
func (g *Game) SpawnCarrier(zone Zone, cause Cause) {
	const tries = 1000 // a pack might leave no card that will do
	tier, allInPlay := g.DungeonTier(), !slices.ContainsFunc(g.MobDefs, func(def *EnemyDef) bool { return def.Copies > 0 && g.namesake(def) == 0 })
	for range tries {
		def := g.drawCard(true, tier, nil)
		if def == nil {
			break
		}
		e := def.Enemy
		if g.InPlay(e) {
			e = def.twin
		}
		if !g.InPlay(e) && (allInPlay || g.namesake(def) == 0) {
			g.place(e, tier, zone, cause)
			g.Enemies[e].Carries = true
			g.greet(e)
			return
		}
	}
}

func (g *Game) activateNamesake(def *EnemyDef) bool {
	e := g.namesake(def)
	if e != 0 {
		g.Count(countNamesake)
		g.tell(Event{Kind: AlreadyInPlay, Enemy: e})
		g.activate(e, true)
	}
	return e != 0
}

// SpawnMonster draws a Roaming Monster for its Portal.
func (g *Game) SpawnMonster(cause Cause) {
	if g.Hall.Entered {
		return
	}
	tier, def := g.DungeonTier(), g.EnemyDef(g.drawnTop)
	if g.drawnTop != 0 && !g.Roamed {
		g.Dealt[tier-1][g.drawnTop]++
	} else if def = g.drawCard(false, tier, nil); def != nil && g.Protected(def.Enemy) { // MD2-3
		def = g.drawCard(false, tier, def)
	}
	if g.Roamed = true; def != nil && !g.activateNamesake(def) {
		g.place(def.Enemy, tier, g.Map().MonsterPortal, cause)
		g.greet(def.Enemy)
	}
}

// SpawnLord puts the quest's Horseman in its Zone, protected (MD2-4).
func (g *Game) SpawnLord(tier int8, cause Cause) {
	lord := g.QuestDef(g.Quest).Lord
	tier = int8(clamp(int(tier), 1, len(g.TierDefs)))
	g.Dealt[tier-1][lord]++
	g.Barred = g.Map().Horseman
	g.place(lord, tier, g.Barred, cause)
	g.greet(lord)
}

// FreeLord ends the protection of the quest's Horseman (MD2-5).
func (g *Game) FreeLord() {
	g.Barred = NoZone
	g.tell(Event{Kind: WardBroken, Enemy: g.QuestDef(g.Quest).Lord})
}

// place puts a new group on the map. A Boss has the tier 0.
func (g *Game) place(e Enemy, tier int8, zone Zone, cause Cause) {
	def, group := g.EnemyDef(e), &g.Enemies[e]
	*group = Group{Zone: zone, Tier: tier}
	g.Order[slices.Index(g.Order[:], 0)] = e
	stats := g.StatsOf(e)
	if group.Health = stats.Health * int16(g.Party); def.IsMob {
		group.Health, group.Minions = stats.Health, int8(g.Party)
		if group.Weapon = g.drawItem(g.mobItemDecks[tier]); group.Weapon == 0 {
			group.Weapon, group.Borrowed = g.lightMelee(tier), true
		}
	}
	if !g.Hall.Entered {
		group.Treasure = g.drawTreasure(int(stats.Treasure))
	}
	g.count(Cause{Enemy: def.Enemy})
	g.tell(Event{Kind: Spawned, Enemy: e, Zone: zone, Item: group.Weapon, Index: tier, Amount: int16(group.Minions), Total: group.Health, Cause: cause})
}

// lightMelee is the item of a Mob that finds its deck empty (MD2-36).
func (b *Box) lightMelee(tier int8) Item {
	for _, item := range b.mobItemDecks[tier] {
		if def := b.ItemDef(item); def.Kind == OneHand && def.Reach == Melee {
			return item
		}
	}
	return b.mobItemDecks[tier][0]
}
