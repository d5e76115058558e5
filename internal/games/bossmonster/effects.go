package bossmonster

// carryOut applies an ability whose target is known to be valid.
func (g *Game) carryOut(action Declared) {
	ability := &g.cards[action.Card].Ability
	if len(ability.Do) > 1 || !ability.Does(BuildNow) { // that one counts only if a room is built
		g.countAbility(action.Card)
	}
	for i := range ability.Do {
		effect := ability.Do[i]
		effect.Amount = g.amount(&effect, &g.Players[action.Seat])
		switch {
		case effect.Action <= FetchAndBuild:
			g.affectCards(&action, &effect)
		case effect.Action <= CancelSpell:
			g.affectDungeons(&action, &effect)
		default:
			g.affectHero(&action, &effect)
		}
	}
}

func (g *Game) affectCards(action *Declared, effect *Effect) {
	seat, cause, target := action.Seat, action.Card, &action.Target
	switch effect.Action {
	case DrawCards:
		g.draw(seat, effect.Cards, effect.Amount, cause)
	case AllDraw:
		for _, each := range g.InOrder() {
			g.draw(each, effect.Cards, effect.Amount, cause)
		}
	case DiscardChosen:
		first := &g.cards[cause].Ability.Do[0]
		drew := first.Action == DrawCards && first.Per == Flat // which bars an undo already
		g.discardChosen(seat, effect.Cards, effect.Amount, cause, !drew)
	case DiscardRandom:
		if card, ok := g.randomCard(target.Seat, effect.Cards, action); ok {
			g.discard(target.Seat, card, cause)
		}
	case OpponentsDiscard:
		for _, other := range g.InOrder() {
			if other != seat {
				g.discardChosen(other, effect.Cards, effect.Amount, cause, true)
			}
		}
	case DiscardHands: // BM-26
		for _, each := range g.InOrder() {
			for card := range g.Players[each].Hand.All {
				g.discard(each, card, cause)
			}
		}
	case Recover:
		g.Discards.Remove(target.Card)
		g.takeOpenly(seat, target.Card)
		g.tell(&Event{Kind: Recovered, Seat: seat, Card: target.Card, Cause: cause})
	case StealRandom:
		g.stealRandom(action)
	case LookAndSteal:
		g.lookAndSteal(action)
	case Fetch, FetchAndBuild:
		g.Discards.Remove(target.Card)
		g.RoomDeck.Cards.Remove(target.Card)
		g.takeOpenly(seat, target.Card)
		g.tell(&Event{Kind: Fetched, Seat: seat, Card: target.Card, Cause: cause, Target: *target})
		if effect.Action == FetchAndBuild {
			var fetched Cards
			fetched.Add(target.Card)
			g.buildNow(seat, &fetched, cause)
		}
	}
}

func (g *Game) affectDungeons(action *Declared, effect *Effect) {
	seat, cause, target, amount := action.Seat, action.Card, action.Target, int16(effect.Amount)
	p, owner := &g.Players[seat], &g.Players[target.Seat]
	switch effect.Action {
	case BuildNow:
		if g.buildNow(seat, &g.filters[Rooms], cause) {
			g.countAbility(cause)
		}
	case ExtraPlacement:
		p.Placements = min(p.Placements+int8(amount), maxFigure)
		g.tell(&Event{Kind: ExtraPlacementGained, Seat: seat, Cause: cause, Amount: amount})
	case StopBuilding:
		g.stopBuilding(cause)
	case SwapRooms:
		a, b := &owner.Slots[target.Slot-1], &owner.Slots[target.Other-1]
		*a, *b = *b, *a
		g.tell(&Event{Kind: Swapped, Seat: seat, Card: a.Room, Cause: cause, Target: roomTarget(target.Seat, target.Other-1, b.Room)})
	case FreezeRoom:
		owner.Slots[owner.find(target.Card)].Frozen = true
		g.tell(&Event{Kind: Froze, Seat: seat, Cause: cause, Target: target})
	case BoostRoom:
		index := owner.find(target.Card)
		owner.Slots[index].Bonus = min(owner.Slots[index].Bonus+amount, maxBonus)
		g.tell(&Event{Kind: RoomBoosted, Seat: seat, Cause: cause, Target: target, Amount: amount})
		g.hitLate(target.Seat, index, effect.Amount, cause)
	case BoostDungeon: // BM-21
		p.DamageBonus = min(p.DamageBonus+amount, maxBonus)
		g.tell(&Event{Kind: DungeonBoosted, Seat: seat, Cause: cause, Amount: amount})
		g.hitLate(seat, g.Intruder.At, effect.Amount, cause)
	case DoubleTreasure:
		p.Doublings = min(p.Doublings+1, maxDoublings)
		g.tell(&Event{Kind: TreasureDoubled, Seat: seat, Cause: cause})
	case AddTreasure:
		p.ExtraIcons[effect.Treasure] = min(p.ExtraIcons[effect.Treasure]+int8(amount), maxFigure)
		g.tell(&Event{Kind: TreasureAdded, Seat: seat, Cause: cause, Amount: amount, Treasure: effect.Treasure})
	case DestroyRoom:
		g.destroy(target.Seat, owner.find(target.Card), cause)
	case ReturnToHand:
		index := owner.find(target.Card)
		uncovered := g.takeUp(target.Seat, index)
		g.takeOpenly(target.Seat, target.Card)
		g.tell(&Event{Kind: Returned, Seat: target.Seat, Card: target.Card, Cause: cause, Target: roomTarget(target.Seat, index, uncovered)})
	case Collapse:
		index := owner.find(target.Card)
		crushes := g.intruderIn(target.Seat, index)
		if g.destroy(target.Seat, index, cause); crushes {
			g.killIntruder(cause) // with no death ability (BM-25)
		}
	case OpponentsDestroy: // BM-27
		for _, other := range g.InOrder() {
			if other != seat {
				g.destroyChosen(other, NoCard, cause)
			}
		}
	case BarEntrance:
		owner.Barred = true
		g.tell(&Event{Kind: EntranceBarred, Seat: target.Seat, Cause: cause})
	case CancelSpell:
		g.unstack(g.stackIndex(target.Card), &g.Discards)
		g.Count(countCancel)
		g.tell(&Event{Kind: Cancelled, Seat: seat, Cause: cause, Target: target})
	}
}

func (g *Game) intruderIn(seat Seat, index int8) bool {
	return seat == g.Active && g.Intruder.Where == InRoom && g.Intruder.At == index
}

// hitLate deals a boost to the hero already in the room, where the variant allows it (BM-15).
func (g *Game) hitLate(seat Seat, index int8, damage int, cause Card) {
	if g.AnniversaryTiming && g.intruderIn(seat, index) && g.Players[seat].Slots[index].Active() {
		g.damageIntruder(Hurt, damage, cause)
	}
}

// callAway takes a hero from wherever it waits or walks. owner's is the entrance that it may be at.
func (g *Game) callAway(hero Hero, owner Seat) {
	if hero == g.Intruder.Hero {
		g.removeIntruder()
	}
	g.Town.remove(hero)
	g.Players[owner].Entrance.remove(hero)
	g.heroDeck(g.heroes[hero]).Remove(hero)
}

func (g *Game) affectHero(action *Declared, effect *Effect) {
	seat, cause, hero, owner := action.Seat, action.Card, action.Target.Hero, action.Target.Seat
	switch effect.Action {
	case Summon:
		g.callAway(hero, owner)
		g.Players[seat].Entrance.push(hero)
		g.tell(&Event{Kind: Summoned, Seat: seat, Hero: hero, Cause: cause})
	case KillHero:
		if hero == g.Intruder.Hero {
			g.killIntruder(cause)
		} else {
			g.callAway(hero, owner)
			g.scoreSoul(Died, seat, hero, cause)
		}
	case DamageHero:
		g.damageIntruder(Hurt, effect.Amount, cause)
	case Exhaust:
		g.damageIntruder(Hurt, effect.Amount*g.ActiveRooms(&g.Players[owner], Rooms), cause)
	case Strengthen:
		g.HealthBonus[hero] = min(g.HealthBonus[hero]+int16(effect.Amount), maxBonus)
		g.tell(&Event{Kind: Strengthened, Seat: owner, Hero: hero, Cause: cause, Amount: int16(effect.Amount), Total: int16(g.Health(&g.State, hero))})
	case Weaken:
		loss := int16(max(min(effect.Amount, g.Health(&g.State, hero)-1), 0))
		g.HealthBonus[hero] -= loss
		g.tell(&Event{Kind: Weakened, Seat: owner, Hero: hero, Cause: cause, Amount: loss, Total: int16(g.Health(&g.State, hero))})
	case SendToTown:
		g.callAway(hero, owner)
		g.Town.push(hero)
		g.tell(&Event{Kind: Fled, Seat: owner, Hero: hero, Cause: cause})
	case PushBack:
		at := g.Intruder.At + 1
		if g.Intruder.Where == InRoom {
			at++
		}
		g.Intruder = Intruder{Hero: hero, At: min(at, g.Players[owner].Length), Damage: g.Intruder.Damage}
		g.tell(&Event{Kind: TurnedBack, Seat: owner, Hero: hero, Cause: cause})
	case Restart: // BM-18
		g.Intruder = Intruder{Hero: hero, At: g.Players[owner].Length, Damage: g.Intruder.Damage}
		g.tell(&Event{Kind: Restarted, Seat: owner, Hero: hero, Cause: cause})
	case Heal:
		g.Players[owner].WoundHeroes.Remove(hero)
		g.Players[owner].Wounds -= int16(g.heroes[hero].Worth)
		g.scoreSoul(Healed, owner, hero, cause)
	case Revive: // BM-24
		g.loseSoul(owner, hero)
		g.Players[owner].Entrance.push(hero)
		g.tell(&Event{Kind: Revived, Seat: owner, Hero: hero, Cause: cause, Total: g.Players[owner].Souls})
	case Banish:
		g.loseSoul(owner, hero)
		g.GoneHeroes.Add(hero)
		g.tell(&Event{Kind: Banished, Seat: owner, Hero: hero, Cause: cause, Total: g.Players[owner].Souls})
	}
}
