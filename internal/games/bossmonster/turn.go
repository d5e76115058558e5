package bossmonster

func (g *Game) beginTurn() {
	g.Turn++
	g.Used, g.Plays = Cards{}, 0 // a Level Up in the End phase may have spent something
	g.tell(&Event{Kind: RoundBegan, Amount: g.Turn})
	g.revealHeroes()
	for _, seat := range g.InOrder() {
		g.draw(seat, g.beginningDraw(seat), 1, NoCard)
		g.Players[seat].Placements = 1
	}
	for _, seat := range g.InOrder() {
		g.noteRooms(seat, OnRoundStart, NoCard, NoHero)
	}
	g.enter(Building, g.Order[0])
	g.resolveTriggers()
}

// revealHeroes reveals one for each seat, eliminated or not (BM-9).
func (g *Game) revealHeroes() {
	g.EmptyTurns++
	for range g.Seats {
		deck := &g.OrdinaryDeck
		if deck.Empty() {
			deck = &g.EpicDeck
		}
		if deck.Empty() {
			return
		}
		hero := deck.Take(&g.State.Chance)
		g.Town.push(hero)
		g.EmptyTurns = 0
		g.tell(&Event{Kind: HeroArrived, Hero: hero})
	}
}

func (g *Game) beginningDraw(seat Seat) Filter {
	p := &g.Players[seat]
	if !g.mayHave(p, staticAction(SpellForDraw)) {
		return Rooms
	}
	for i := range int8(MaxSlots + 1) {
		if card := p.source(i); g.cards[card].static.Action == SpellForDraw {
			if g.chooseDraw(seat, false).Verb == DrawRoom {
				break // a second library gives no second choice (BM-28)
			}
			g.countAbility(card)
			return Spells
		}
	}
	return Rooms
}

func (g *Game) chooseDraw(seat Seat, may bool) Option {
	choice, _ := g.Ask(PromptDraw, func() {
		g.Offer(seat, Option{Verb: DrawRoom})
		g.Offer(seat, Option{Verb: DrawSpell})
		if may {
			g.Offer(seat, Option{Verb: Decline})
		}
	})
	return choice
}

func (g *Game) endTurn() {
	g.Used, g.NoBuilding = Cards{}, false
	clear(g.HealthBonus[:])
	for seat := range Seat(g.Seats) {
		g.Players[seat].expire()
	}
	g.tell(&Event{Kind: Moved})
	for _, seat := range g.InOrder() {
		g.thaw(seat)
		g.testLevelUp(seat) // BM-19
	}
	g.resolveTriggers()
	g.testEndOfTurn()
	for _, seat := range g.InOrder() {
		if g.Machinations && !g.Players[seat].Scored {
			switch g.chooseDraw(seat, true).Verb {
			case DrawRoom:
				g.draw(seat, Rooms, 1, NoCard)
			case DrawSpell:
				g.draw(seat, Spells, 1, NoCard)
			}
		}
	}
	for seat := range g.Seats {
		g.Players[seat].Scored = false
	}
	g.enter(Beginning, g.Order[0])
}

// expire ends what lasts "this turn".
func (p *Player) expire() {
	p.Placements, p.BuildClosed, p.DamageBonus, p.Doublings, p.Barred = 0, false, 0, 0, false
	clear(p.ExtraIcons[:])
	for i := range p.Length {
		p.Slots[i].Bonus, p.Slots[i].Entered = 0, Heroes{}
	}
}

func (g *Game) thaw(seat Seat) {
	p := &g.Players[seat]
	for i := range p.Length {
		if slot := &p.Slots[i]; slot.Frozen {
			slot.Frozen = false
			g.tell(&Event{Kind: Thawed, Seat: seat, Card: slot.Room})
		}
	}
}
