package bossmonster

// Health is a hero's remaining health, which can be negative.
func (r *Rules) Health(s *State, hero Hero) int {
	health := r.heroes[hero].Health + int(s.HealthBonus[hero])
	if hero == s.Intruder.Hero {
		health -= int(s.Intruder.Damage)
	}
	return health
}

func (g *Game) dying() bool { return g.Health(&g.State, g.Intruder.Hero) <= 0 }

func (g *Game) entryWindow() {
	g.window()
	g.admitHero()
}

// admitHero lets the next hero in, or ends this player's part of the phase.
func (g *Game) admitHero() {
	p := &g.Players[g.Active]
	if p.Entrance.Length > 0 && !p.Barred {
		g.stepIn()
		return
	}
	if p.Entrance.Length > 0 {
		g.tell(&Event{Kind: KeptOut, Seat: g.Active, Amount: int16(p.Entrance.Length)})
	}
	g.nextDungeon()
}

func (g *Game) stepIn() {
	p := &g.Players[g.Active]
	hero := p.Entrance.Heroes[0]
	p.Entrance.removeAt(0)
	g.Intruder, g.Stage = Intruder{Hero: hero, At: p.Length}, InTheDungeon
	g.tell(&Event{Kind: SteppedIn, Seat: g.Active, Hero: hero})
}

// nextDungeon goes by XP, since the active player may just have left the order.
func (g *Game) nextDungeon() {
	for _, seat := range g.InOrder() {
		if g.xp(seat) < g.xp(g.Active) {
			g.enter(AtTheEntrance, seat)
			return
		}
	}
	g.enter(Ending, g.Order[0])
}

// moveHero takes the intruder into its next room, through the window there, and out.
func (g *Game) moveHero() {
	if g.advance() {
		g.noteEntry()
	} else {
		g.reachBoss()
	}
	if g.resolveTriggers(); g.Intruder.Hero != NoHero {
		g.window()
	}
	g.exitRoom()
}

func (g *Game) noteEntry() {
	if p := &g.Players[g.Active]; g.mayHave(p, triggeredBy(OnEntry)) {
		g.noteIf(g.Active, p.Slots[g.Intruder.At].Room, OnEntry, g.Intruder.Hero)
		g.tell(&Event{Kind: Moved})
	}
}

// advance enters the nearest active room ahead, and is false if there is none.
func (g *Game) advance() bool {
	next := g.roomAhead()
	if next >= 0 {
		g.enterRoom(next)
	}
	return next >= 0
}

func (g *Game) roomAhead() int8 { return g.Players[g.Active].roomBelow(g.Intruder.At) }

func (g *Game) enterRoom(index int8) {
	p, hero := &g.Players[g.Active], &g.Intruder
	slot := &p.Slots[index]
	hero.At, hero.Where = index, InRoom
	switch g.cards[slot.Room].static.Action {
	case TurnBack: // BM-17
		first := !slot.Entered.Has(hero.Hero)
		slot.Entered.Add(hero.Hero)
		if first && p.activeRoom(index+1) != NoCard {
			g.countAbility(slot.Room)
			g.tell(&Event{Kind: TurnedBack, Seat: g.Active, Hero: hero.Hero, Cause: slot.Room})
			g.enterRoom(index + 1)
			return
		}
	case DamagePerRoom:
		g.countAbility(slot.Room)
	case ExtraDamage:
		if g.Counting() && g.cards[slot.Room].Ability.Heroes.Passes(g.heroes[hero.Hero]) && g.extraDamage(p, slot.Room) > 0 {
			g.countAbility(slot.Room)
		}
	}
	if g.mayArm(p) {
		for from := int8(MaxSlots); from >= 0; from-- {
			g.tellOfArming(p, from, index)
		}
	}
	g.damageIntruder(Hit, g.DamageTo(hero.Hero, p, index), slot.Room) // fixed on entry (BM-15)
}

func (g *Game) tellOfArming(p *Player, from, to int8) {
	if extra := g.arming(p, from, to); extra > 0 {
		g.countAbility(p.source(from))
		g.tell(&Event{Kind: Armed, Seat: g.Active, Card: p.Slots[to].Room, Cause: p.source(from), Amount: int16(extra)})
	}
}

func (g *Game) damageIntruder(kind EventKind, damage int, cause Card) {
	hero := g.Intruder.Hero
	g.Intruder.Damage = min(g.Intruder.Damage+int16(damage), maxDamage)
	g.tell(&Event{Kind: kind, Seat: g.Active, Hero: hero, Cause: cause, Amount: int16(damage), Total: int16(g.Health(&g.State, hero))})
}

// exitRoom is where a hero at 0 health dies, once the room's window has closed (BM-13).
func (g *Game) exitRoom() {
	if g.Intruder.Hero != NoHero {
		if !g.dying() {
			return
		}
		room, hero := NoCard, g.Intruder.Hero
		if g.Intruder.Where == InRoom {
			room = g.Players[g.Active].activeRoom(g.Intruder.At)
		}
		g.killIntruder(room)
		g.noteIf(g.Active, room, OnDeath, hero)
		g.noteRooms(g.Active, OnAnyDeath, NoCard, hero)
		g.resolveTriggers()
	}
	if g.Players[g.Active].Out {
		g.nextDungeon()
	} else {
		g.enter(AtTheEntrance, g.Active)
	}
}

// leaveRuins moves on a hero whose room was destroyed by an action that has now resolved.
func (g *Game) leaveRuins() {
	hero := &g.Intruder
	if hero.Where != InRuins || g.Depth >= hero.RuinDepth && g.Depth > 0 {
		return
	}
	hero.Where, hero.RuinDepth = BetweenRooms, 0
	switch {
	case g.dying():
		g.killIntruder(NoCard)
	case g.roomAhead() < 0:
		g.reachBoss()
	}
}

func (g *Game) removeIntruder() Hero {
	hero := g.Intruder.Hero
	g.Intruder = Intruder{}
	return hero
}

func (g *Game) killIntruder(cause Card) { g.scoreSoul(Died, g.Active, g.removeIntruder(), cause) }

func (g *Game) reachBoss() {
	health := g.Health(&g.State, g.Intruder.Hero)
	g.scoreWound(g.Active, g.removeIntruder(), health)
}
