package heroesout

// ComingBoss is this scenario's boss, if it has one. In wave 1 it is the first that it might be.
func (g *Game) ComingBoss() Boss {
	if bosses := g.plan().bosses; g.Battle.Boss == 0 && len(bosses) > 0 {
		return bosses[0]
	}
	return g.Battle.Boss
}

// BossFigure is the boss in the dungeon, or nil.
func (g *Game) BossFigure() *Figure { return g.One(g.OfKind(g.Bosses[g.Battle.Boss].Figure)) }

// BossRoom is where the boss is, or would enter: its token's room, its own, or else the farthest (KHO-37).
func (g *Game) BossRoom() Room {
	def := g.Bosses[g.ComingBoss()]
	switch f, marked := g.BossFigure(), g.Holding(def.Token); {
	case f != nil:
		return f.Room
	case g.Battle.Entered:
		return g.Battle.Lair
	case !marked.Empty():
		return marked.Nth(0)
	case g.Built.Has(def.Room):
		return def.Room
	}
	return g.Farthest(Rooms{})
}

// Farthest is the room farthest from the Vault, the Cells and some others aside.
func (g *Game) Farthest(aside Rooms) (farthest Room) {
	depths := g.Distances(FewOf(g.Vault))
	for room := range g.InOrder(g.Built.Without(aside.Or(FewOf(g.Cells, g.Story.Sealed)))) {
		if farthest == Nowhere || depths[room] > depths[farthest] {
			farthest = room
		}
	}
	return farthest
}

// BossHealth is what the boss has left and had at first. Both are 0 if damage does not beat it.
func (g *Game) BossHealth() (left, full int8) {
	def := g.Bosses[g.Battle.Boss]
	if def.Figure == 0 {
		return def.Health - g.Battle.Damage, def.Health
	}
	full = g.Kinds[def.Figure].Health
	if f := g.BossFigure(); f != nil {
		return full - f.Wounds, full
	} else if g.Battle.Entered {
		return 0, full
	}
	return full, full
}

// bossStep is the boss's entry, or its turn (1.8).
func (g *Game) bossStep() {
	if !g.Battle.Entered {
		g.bossEnters()
	} else if f := g.BossFigure(); f != nil && g.IsEnemy(f) {
		g.Reactivate(g.OfKind(f.Kind))
		g.Inspire(f.Room)
	}
	g.moment(func(h *Hooks) func(*Game, *RuleDef) { return h.BeforeBossCard })
	g.fire(BeforeBossCard)
	g.DrawBossCard()
	g.moment(func(h *Hooks) func(*Game, *RuleDef) { return h.AfterBossCard })
	g.fire(AfterBossCard)
	g.Resolve()
}

func (g *Game) bossEnters() {
	def := g.Bosses[g.Battle.Boss]
	g.Battle.Lair = g.BossRoom()
	g.Battle.Entered = true
	for card, cardDef := range g.BossCards {
		for i := int8(0); cardDef.Boss == g.Battle.Boss && i < cardDef.Copies; i++ {
			g.Battle.Deck.ShuffleIn(BossCard(card))
		}
	}
	g.Tell(Event{Kind: BossEntered, Boss: g.Battle.Boss, Room: g.Battle.Lair})
	if g.Kinds[def.Figure].Side == BossSide {
		g.Summon(def.Figure, g.Battle.Lair)
	} else {
		g.Bring(def.Figure, g.Battle.Lair)
	}
}

// DrawBossCard resolves the top Boss card, which goes to the bottom.
func (g *Game) DrawBossCard() {
	if g.depth >= deepestChain {
		return
	}
	card := g.Battle.Deck.Draw(&g.State.Chance)
	g.Battle.Deck.PutUnder(card)
	g.Battle.Latest = card
	g.count(g.coverage.bossCards[card])
	g.Tell(Event{Kind: BossCardDrawn, Boss: g.Battle.Boss, BossCard: card})
	g.depth++
	switch def := g.BossCards[card]; {
	case def.Resolve == nil:
		g.run(&def.Script, cueIn(g.BossRoom(), g.BossFigure(), Nobody))
	case g.BossFigure() != nil || g.library.CardNeeds[def.Do].Boss < EmbodiedBoss:
		def.Resolve(g, &def.Effect)
	}
	g.depth--
}

// DamageBoss deals 1 damage to the boss by something other than an attack.
func (g *Game) DamageBoss() {
	if f := g.BossFigure(); f != nil {
		g.Damage(f, OtherHarm)
		return
	}
	g.Battle.Damage++
	left, _ := g.BossHealth()
	if g.Tell(Event{Kind: BossDamaged, Boss: g.Battle.Boss, Number: left}); left <= 0 {
		g.DefeatBoss()
	}
}

// DefeatBoss wins the scenario.
func (g *Game) DefeatBoss() { g.Finish(BossDefeated, g.Bosses[g.Battle.Boss].Pack) }
