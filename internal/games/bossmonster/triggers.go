package bossmonster

import "slices"

// note queues a triggered ability. It will resolve even if its room is gone by then.
func (g *Game) note(seat Seat, card Card) {
	if !g.spent(card) && g.TriggerCount < maxTriggers && g.Plays < maxPlays {
		g.Plays++
		g.Triggers[g.TriggerCount] = Trigger{seat, card, g.Depth}
		g.TriggerCount++
	}
}

// noteRooms queues each of seat's working abilities that watches for when. It happened
// to a hero, or to a room, which does not watch itself.
func (g *Game) noteRooms(seat Seat, when When, room Card, hero Hero) {
	if p := &g.Players[seat]; g.mayHave(p, triggeredBy(when)) {
		for i := range int8(MaxSlots + 1) {
			if card := p.source(i); card != room && (room == NoCard || g.filters[g.cards[card].Ability.triggerCards()].Has(room)) {
				g.noteIf(seat, card, when, hero)
			}
		}
	}
}

// noteIf queues a card that watches for when, and for that hero.
func (g *Game) noteIf(seat Seat, card Card, when When, hero Hero) {
	if ability := &g.cards[card].Ability; ability.When == when && ability.SetOffBy(g.heroes[hero]) {
		g.note(seat, card)
	}
}

// triggerCards is the rooms that set the ability off.
func (a *Ability) triggerCards() Filter {
	if a.Target.narrowedByCards() {
		return AnyCard
	}
	return a.Cards
}

// SetOffBy reports whether a hero is of the kind that the ability watches for.
func (a *Ability) SetOffBy(hero *HeroDef) bool { return a.triggerHeroes().Passes(hero) }

func (a *Ability) triggerHeroes() HeroFilter {
	if a.Target.isHero() {
		return AnyHero
	}
	return a.Heroes
}

// resolveTriggers goes player by player in XP order, each choosing their own order.
func (g *Game) resolveTriggers() {
	for g.TriggerCount > 0 {
		seat, ok := g.firstWithTrigger()
		if !ok {
			return
		}
		choice, _ := g.Ask(PromptOrder, func() {
			var cards Cards
			for _, trigger := range g.Triggers[:g.TriggerCount] {
				if g.ready(trigger, seat) {
					cards.Add(trigger.Card)
				}
			}
			g.keepDistinct(&cards, &cards)
			for card := range cards.All {
				g.Offer(seat, Option{Verb: Resolve, Card: card})
			}
		})
		waiting := g.Triggers[:g.TriggerCount]
		i := slices.IndexFunc(waiting, func(t Trigger) bool { return t.Card == choice.Card && g.ready(t, seat) })
		g.TriggerCount = int8(len(slices.Delete(waiting, i, i+1)))
		g.Resolving = choice.Card
		g.tell(&Event{Kind: Moved})
		for range max(g.cards[choice.Card].Ability.Times, 1) {
			if !g.resolveTrigger(seat, choice.Card) {
				break
			}
		}
		g.dropSpentTriggers()
		g.Resolving = NoCard
		g.tell(&Event{Kind: Moved})
		g.leaveRuins()
	}
}

// dropSpentTriggers spares a player from ordering an ability that can do no more.
func (g *Game) dropSpentTriggers() {
	g.TriggerCount = int8(len(slices.DeleteFunc(g.Triggers[:g.TriggerCount], func(t Trigger) bool { return g.spent(t.Card) })))
}

// ready is false while the action whose cost set a trigger off is on the stack.
func (g *Game) ready(trigger Trigger, seat Seat) bool {
	return trigger.Seat == seat && (g.Depth == 0 || trigger.Depth > g.Depth)
}

func (g *Game) firstWithTrigger() (Seat, bool) {
	for _, seat := range g.InOrder() {
		for _, trigger := range g.Triggers[:g.TriggerCount] {
			if g.ready(trigger, seat) {
				return seat, true
			}
		}
	}
	return 0, false
}

// resolveTrigger reports whether the ability took effect.
func (g *Game) resolveTrigger(seat Seat, card Card) bool {
	if !g.meetsNeeds(seat, card) {
		return false
	}
	ability := &g.cards[card].Ability
	prompt, option := PromptTarget, Option{Verb: Pick}
	if ability.Target == NoTarget {
		prompt, option = PromptMay, Option{Verb: Accept}
	}
	if ability.Target == DeckOrDiscarded {
		g.Players[seat].Searching = true // even in vain, which shows something too and so bars an undo
		g.tell(&Event{Kind: Moved})
		if wanted := &g.filters[ability.Cards]; !g.RoomDeck.Cards.Meets(wanted) && !g.Discards.Meets(wanted) {
			g.Players[seat].Searching = false
			g.tell(&Event{Kind: NothingToTake, Seat: seat, Cause: card}) // BM-28
			return false
		}
	}
	choice, ok := g.Ask(prompt, func() {
		if g.offerTargets(seat, card, option); ability.May {
			g.Offer(seat, Option{Verb: Decline})
		}
	})
	g.Players[seat].Searching = false
	if choice.Verb == Decline {
		return false // declining does not spend it
	}
	g.spend(card)
	g.tell(&Event{Kind: Moved})
	if ok {
		g.carryOut(Declared{seat, card, choice.Target})
	} else {
		g.tell(&Event{Kind: NothingToTake, Seat: seat, Cause: card}) // BM-28
	}
	return ok
}
