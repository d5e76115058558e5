package darkness

import "cmp"

// perform does an ability's actions. It reports false if they were a move that the Hero declined.
func (g *Game) perform(a *Ability, times int, at *scope) bool {
	done := true
	for i := range a.Do {
		action := &a.Do[i]
		n := action.Op.within(g.amount(a, action, at.Power) * times)
		if at.Fighting && g.addToCombat(action, n, a.Cause.Enemy != 0) {
			continue
		}
		switch class := ops[action.Op].class; {
		case class == dungeonOp:
			g.affectDungeon(action.Op, n, at, a.Cause)
		case class == groupOp && g.InPlay(at.Enemy):
			g.affectGroup(action.Op, n, at, a.Cause)
		case at.Hero == Nobody || !g.Stands(at.Hero):
		case class == heroOp:
			g.affectHero(action, n, at.Hero, a.Cause)
		case action.Op == OpMove, action.Op == OpSafeMove:
			done = g.freeMove(at.Hero, n, action.Op == OpSafeMove, a)
		case class == turnOp:
			g.affectTurn(action.Op, n, at.Hero, a.Cause)
		}
	}
	g.bring(a, at)
	return done
}

// bring adds the Enemies, tokens and item that an ability names.
func (g *Game) bring(a *Ability, at *scope) {
	for _, arrival := range a.Spawn {
		g.spawnNamed(arrival, cmp.Or(arrival.At, g.zoneOf(at)), a.Cause)
	}
	for i := 0; i < len(a.Place) && !g.Hall.Entered; i++ {
		tokens := [...]*Zones{
			ChestFixture: &g.Tokens.Chests, GreaterChestFixture: &g.Tokens.GreaterChests, FountainFixture: &g.Tokens.Fountains,
			SpikeTrapFixture: &g.Tokens.SpikeTraps, BearTrapFixture: &g.Tokens.BearTraps,
		}[a.Place[i].Token]
		for _, zone := range a.Place[i].At {
			tokens.Add(zone)
		}
		g.tell(Event{Kind: Changed})
	}
	if a.Gift != 0 && at.Hero != Nobody && g.Stands(at.Hero) {
		g.find(g.master(at.Hero), g.takeCopy(a.Gift), a.Cause)
	}
}

// zoneOf is where a trigger happened, if anywhere.
func (g *Game) zoneOf(at *scope) Zone {
	if at.Zone == NoZone && at.Hero != Nobody {
		return g.Heroes[at.Hero].Zone
	}
	return at.Zone
}

// amount is an action's number, with what a Bless adds.
func (g *Game) amount(a *Ability, action *Action, power int) int {
	n := action.Amount(power)
	if a.Blessing != NoBlessing && (action.Op == OpSwords || action.Op == OpShields || action.Op == OpHeal) && g.isBlessed(a) {
		n += g.Numbers.BlessBonus
	}
	return n
}

func (g *Game) affectHero(action *Action, n int, h HeroID, cause Cause) {
	hero := &g.Heroes[h]
	switch action.Op {
	case OpWounds:
		g.wound(h, n, cause)
	case OpRollWounds:
		roll := g.rollAlone(action.Dice, Event{Hero: h, Cause: cause})
		g.wound(h, int(roll.Swords+roll.Scratches), cause)
	case OpHeal:
		g.heal(h, n, cause)
	case OpMana:
		g.changeMana(h, n, cause)
	case OpAllMana:
		g.changeMana(h, int(hero.MaxMana), cause)
	case OpLoseMana:
		g.changeMana(h, -n, cause)
	case OpDrain:
		short := n > int(hero.Mana)
		if g.changeMana(h, -n, cause); short {
			g.wound(h, 1, cause)
		}
	case OpBurn:
		g.Afflict(h, ByFire, n, cause)
	case OpFreeze:
		g.Afflict(h, ByFrost, n, cause)
	case OpPlague:
		g.Afflict(h, ByPlague, n, cause)
	case OpFamine:
		g.Afflict(h, ByFamine, n, cause)
	case OpGuard:
		adjust(&hero.Guard, n, mostOfAnything)
	case OpXP:
		g.gainXP(g.master(h), n, cause)
	case OpFind:
		g.Spoils = g.drawTreasure(n)
		g.collectSpoils(g.master(h), cause)
	case OpCarry:
		for range n {
			g.GainQuestToken(g.master(h))
		}
		adjust(&hero.Carried, min(n, 0), mostOfAnything)
	}
}

func (g *Game) affectTurn(op Op, n int, h HeroID, cause Cause) {
	switch op {
	case OpActions:
		if !g.IsTurnOf(g.master(h)) {
			return
		}
		if n < 0 {
			g.loseActions(-n, cause)
		} else if g.Turn.Taken < maxActions {
			adjust(&g.Turn.Actions, n, mostOfAnything)
		}
	case OpMP:
		if g.IsTurnOf(g.master(h)) {
			adjust(&g.Turn.MP, n, mostOfAnything)
		}
	case OpNoReaction:
		g.Turn.NoReaction = true
	case OpNoTraps:
		g.Turn.NoTraps = true
	case OpRage:
		g.gainRage(h, n)
	case OpSetAmulet:
		choice, _ := g.ask(PromptAmulet, Asking{Hero: h, Cause: cause}, func() { g.offerQuadrants(h) })
		g.turnAmulet(h, choice.Amount)
	case OpRedraw:
		g.redrawToken(h)
	case OpElements:
		g.raiseElements(h, n, cause)
	case OpSummon:
		g.summon(h, cause.Skill)
	}
}

func (g *Game) affectGroup(op Op, n int, at *scope, cause Cause) {
	by := at.Hero
	if by != Nobody {
		by = g.master(by)
	}
	switch e := at.Enemy; op {
	case OpDamage:
		g.damage(e, n, by, cause)
	case OpFire:
		g.afflictGroup(e, ByFire, n, by)
	case OpFrost:
		g.afflictGroup(e, ByFrost, n, by)
	case OpPoison:
		g.afflictGroup(e, ByPoison, n, by)
	case OpRegenerate:
		g.healGroup(e, n)
	case OpMinions:
		g.returnMinions(e, n, cause)
	case OpAct:
		for range n {
			g.act(e)
		}
	}
}

func (g *Game) affectDungeon(op Op, n int, at *scope, cause Cause) {
	switch op {
	case OpPartyXP:
		g.EachHeroGains(n, cause)
	case OpTreasure:
		if zone := g.zoneOf(at); zone != NoZone && g.Piles[zone].Sum() < mostOfAnything {
			g.Piles[zone].add(g.drawTreasure(n))
		}
	case OpAddRare:
		g.addToBag(Rare, n)
	case OpAddEpic:
		g.addToBag(Epic, n)
	case OpSpawnMobs:
		for portal := range g.Portals {
			g.SpawnMob(portal, cause)
		}
	case OpSpawnMonster:
		g.SpawnMonster(cause)
	case OpAssignWar:
		g.assignWar()
	case OpCommand:
		g.command(cause)
	case OpCarousel:
		g.carousel()
	case OpSpawnEscort:
		g.spawnEscort(cause)
	case OpLifebringers:
		adjust(&g.Lifebringers, n, mostOfAnything)
	case OpAdvance:
		g.Advance(g.Goal().Kind, n)
	case OpLose:
		g.lose(LostByRule, cause)
		g.EndStep()
	}
}
