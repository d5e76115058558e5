package darkness

// EnterHall swaps the Dungeon for the Apocalypse Hall, and ends the round (MD2-21). The Heroes
// stand, with full Health and Mana, but are yet to be placed.
func (g *Game) EnterHall() {
	g.clearMap()
	g.Dungeon = Dungeon{
		Quest: g.Quest, Rounds: g.Rounds, Darkness: 1, Lifebringers: g.Lifebringers, Objective: g.Objective,
		Leaders: g.Leaders, KOs: g.KOs, QuestUses: g.QuestUses, QuestCharges: g.QuestCharges, Deadline: g.Deadline, Hall: Hall{Entered: true},
	}
	g.Stage = RoundStart
	g.Heroes[FlameSpirit], g.Heroes[IceSpirit] = Hero{}, Hero{}
	for h := range g.Party {
		hero := &g.Heroes[h]
		hero.Health, hero.Mana = hero.MaxHealth, hero.MaxMana
		hero.Zone, hero.Fire, hero.Frost, hero.Blessings = NoZone, 0, 0, Blessings{}
	}
	g.tell(Event{Kind: HallEntered})
	for i, horseman := range g.HorsemanDefs {
		g.place(horseman.Enemy, 0, g.HallDef.Horsemen[i], Cause{})
	}
}

// clearMap returns the tokens and items that lie on the map and on Enemies.
func (g *Game) clearMap() {
	for e := range g.Groups {
		if group := &g.Enemies[e]; group.Weapon != 0 && !group.Borrowed {
			g.release(group.Weapon)
		}
	}
	g.Bag = g.Stock
}

// InnerRing is the number of the ring of the Hall's four center Zones.
const InnerRing = hallSize/2 - 1

// Ring is the Zones of one of the Hall's rings, from 0 outside.
func (b *Box) Ring(ring int8) (zones Zones) {
	for zone := range Zone(ZoneCount) {
		if cell := &b.HallMap.Cells[zone]; cell.Ground == Floor && cell.Ring == ring {
			zones.Add(zone)
		}
	}
	return zones
}

// CollapseRing destroys the outermost ring, and puts everyone on it in the closest Zone left (MD2-24).
func (g *Game) CollapseRing() {
	g.Hall.Fallen++
	least, most := int(g.Hall.Fallen), hallSize-1-int(g.Hall.Fallen)
	closest := func(zone Zone) Zone { return ZoneAt(clamp(zone.Row(), least, most), clamp(zone.Column(), least, most)) }
	for e := range g.Groups {
		g.Enemies[e].Zone = closest(g.Enemies[e].Zone)
	}
	for h := range g.Heroes {
		hero := &g.Heroes[h]
		if hero.Zone != NoZone {
			hero.Zone = closest(hero.Zone)
		}
		for blessing, zone := range hero.Blessings {
			if !g.Walkable(zone) {
				hero.Blessings[blessing] = NoZone
			}
		}
	}
	g.tell(Event{Kind: RingFell, Index: g.Hall.Fallen})
}

// rouseBosses opens an Enemy Phase in the Hall.
func (g *Game) rouseBosses() {
	for _, horseman := range g.HorsemanDefs {
		if g.InPlay(horseman.Enemy) {
			g.sufferConditions(horseman.Enemy)
		}
	}
	g.Hall.Actions = g.BossActions()
}

// BossActions is how many actions the Horsemen share in a round.
func (r *Rules) BossActions() int8 { return int8(max(int(r.Party), r.Boss.LeastActions)) }

// NextBoss is the living Horseman whose turn it is in the rotation, and its index.
func (g *Game) NextBoss() (Enemy, int8) {
	for i := range len(g.HorsemanDefs) {
		index := (int(g.Hall.Next) + i) % len(g.HorsemanDefs)
		if e := g.HorsemanDefs[index].Enemy; g.InPlay(e) {
			return e, int8(index)
		}
	}
	return 0, 0
}

func (g *Game) bossAction() {
	e, index := g.NextBoss()
	if e == 0 {
		return
	}
	g.Hall.Next = (index + 1) % int8(len(g.HorsemanDefs))
	paws := g.rollAlone(g.Boss.Roll, Event{Hero: Nobody, Enemy: e, Cause: Cause{Basic: ByBossAction}}).Paws
	action := g.Boss.Actions[min(int(paws), len(g.Boss.Actions)-1)]
	if action.Carousel {
		g.carousel()
	}
	if action.Strike {
		g.count(Cause{Basic: ByBossAction})
		g.bossStrikes(e, strike{surePaw: action.SurePaw})
	}
	if len(action.Abilities) > 0 && g.InPlay(e) {
		g.resolve(action.Abilities, Now, g.scopeOfGroup(e))
	}
}

// bossStrikes attacks the best Hero in reach, or first drags the best of all into reach.
func (g *Game) bossStrikes(e Enemy, s strike) {
	if heroes := g.HeroesAt(e, InReach, 0); heroes != 0 {
		g.attackBest(e, heroes, s)
		return
	}
	if s.target, s.why = g.choose(e, g.HeroesAt(e, Anywhere, 0)); s.target == Nobody {
		return
	}
	var nearest Zones
	from, seen, least := g.Enemies[e].Zone, g.InSight(g.Enemies[e].Zone), Far
	for zone := range seen.All {
		distance := g.Distance(g.Heroes[s.target].Zone, zone)
		if !g.Reaches(g.ReachOf(e), from, zone) || distance > least {
			continue
		}
		if distance < least {
			least, nearest = distance, Zones{}
		}
		nearest.Add(zone)
	}
	g.PlaceHero(s.target, g.PartyPicksZone(PromptPlace, Asking{Hero: s.target, Enemy: e}, nearest), Cause{Enemy: e})
	g.enemyAttacks(e, s)
}

// CarouselFrom is where the Doom Carousel takes a Horseman.
func (b *Box) CarouselFrom(zone Zone) Zone {
	for range b.Numbers.Carousel {
		zone = zone.Toward(b.HallMap.Cells[zone].Arrow)
	}
	return zone
}

func (g *Game) carousel() {
	if !g.Hall.Entered {
		return
	}
	var riders [ZoneCount]int8
	for e := range g.Groups {
		if group := &g.Enemies[e]; g.IsBoss(e) {
			group.Zone = g.CarouselFrom(group.Zone)
			riders[group.Zone]++
		}
	}
	g.count(Cause{Basic: ByCarousel})
	g.tell(Event{Kind: CarouselTurned})
	for h := range g.Standing {
		g.wound(h, int(riders[g.Heroes[h].Zone])*g.Boss.CarouselWounds, Cause{Basic: ByCarousel})
	}
}

func (g *Game) spawnEscort(cause Cause) {
	if e, _ := g.NextBoss(); g.Hall.Entered && e != 0 && !g.anyMob() {
		g.SpawnMob(g.Enemies[e].Zone, cause)
	}
}
