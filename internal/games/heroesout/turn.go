package heroesout

import "slices"

func (g *Game) beginTurn() {
	g.State.Round++
	g.Turn++
	g.TurnSoFar, g.Stage = TurnSoFar{}, PlayStep
	for seat := range g.Seats {
		p := &g.Players[seat]
		p.Refreshed, p.Done, p.Unwilling = false, false, false
	}
	g.Tell(Event{Kind: TurnBegan, Seat: g.Active, Number: int8(g.Partner(g.Active)), Clan: g.Players[g.Active].Clan})
	g.eliminate()
	if len(g.triggers[TurnBegins]) > 0 {
		g.fire(TurnBegins)
		g.Resolve()
	}
}

// eliminate puts out the players who have no monster and no way to bring one (1.4).
func (g *Game) eliminate() {
	standing := false
	for seat := range g.Standing {
		if !g.Crew(seat, NoCard).Members.Empty() || g.canReturn(&g.Players[seat]) || !g.OfKind(g.Story.Henchmen).Empty() {
			standing = true
			continue
		}
		g.Players[seat].Eliminated = true
		g.Tell(Event{Kind: Eliminated, Seat: seat})
	}
	if !standing {
		g.Finish(AllEliminated, 0)
	}
}

func (g *Game) canReturn(p *Player) bool {
	for _, pile := range p.piles() {
		if slices.ContainsFunc(pile.List(), func(card Card) bool { return card == Wrapped || g.Cards[card].Has(Ambush) }) {
			return true
		}
	}
	return false
}

// playOnce is one choice of the Play step. The turn goes on once every player on it is done.
func (g *Game) playOnce() {
	choice, ok := g.Ask(YourTurn, func() {
		for seat := range g.OnTurn {
			if !g.Players[seat].Done {
				g.OfferTurn(seat)
			}
		}
	})
	if ok {
		g.Do(choice)
	} else {
		g.endPlay()
	}
}

// OfferTurn lists all that a seat may do in its Play step.
func (g *Game) OfferTurn(seat Seat) {
	g.asked = seat
	p := &g.Players[seat]
	handing := DiscardCard
	if !p.Refreshed {
		handing = PlayCard
		g.offerIcons(seat)
		g.offerFreeActions(seat)
	}
	for card := range p.Hand.Distinct {
		g.Add(Option{Verb: handing, Card: card})
	}
	if p.Hand.Size > 0 {
		if g.anyOnOffer() {
			g.Add(Option{Verb: Refresh})
		}
		g.Add(Option{Verb: DiscardAndEnd})
	}
	g.Add(Option{Verb: EndTurn})
}

func (g *Game) offerFreeActions(seat Seat) {
	for r := range g.Specials {
		if r.Hooks.Frees != nil {
			r.Hooks.Frees(g, r, seat)
		}
	}
	for f := range g.Everyone {
		if g.Def(f).Is(Works) && !g.TaskBotUsed {
			g.offerRoom(f.Room, g.crewIn(f.Room, g.Crew(seat, NoCard)).Members, Option{})
		}
	}
	if !g.CellsUsed && g.GuildLeft() > 0 {
		g.Add(Option{Verb: UseCells})
	}
}

// Do carries out one of OfferTurn's options, and lets any enemy that it woke act.
func (g *Game) Do(o Option) {
	p := &g.Players[o.Seat]
	switch {
	case o.Icon.Do != NoVerb:
		g.useIcon(o)
	case o.Verb == UseRoom:
		g.TaskBotUsed = true
		g.count(g.coverage.base[coverTaskBot])
		g.useRoom(o)
	default:
		p.Playing = Playing{} // its unused icons lapse
		g.doBetweenCards(o)
	}
	g.Resolve()
	g.Tell(Event{})
}

func (g *Game) doBetweenCards(o Option) {
	p := &g.Players[o.Seat]
	switch o.Verb {
	case PlayCard:
		p.Hand.Remove(o.Card)
		p.Played.Add(o.Card)
		p.Playing.Card = o.Card
		g.Tell(Event{Kind: CardPlayed, Seat: o.Seat, Card: o.Card})
	case DiscardCard:
		g.Discard(o.Seat, o.Card)
	case UseRule:
		g.perform(o)
	case UseCells:
		g.useCells(o.Seat)
	case Refresh:
		p.Refreshed = true
		g.Tell(Event{})
		g.DiscardOne(o.Seat)
		g.refreshOffer(o.Seat)
	case DiscardAndEnd, EndTurn:
		for o.Verb == DiscardAndEnd && p.Hand.Size > 0 {
			g.Discard(o.Seat, p.Hand.Cards[0])
		}
		p.Done = true
	}
}

// useCells draws for a jailed hero before anything that it woke acts (1.5).
func (g *Game) useCells(seat Seat) {
	g.CellsUsed = true
	g.count(g.coverage.base[coverCells])
	if !g.jail(seat) {
		return
	}
	mine, partner := g.Numbers.CellsDraw, g.Partner(seat)
	if partner != Nobody && !g.Players[partner].Eliminated {
		choice, _ := g.AskSeat(seat, ShareDraws, func() {
			for count := g.Numbers.CellsDraw; count >= 0; count-- {
				g.Add(Option{Verb: PickNumber, Number: count})
			}
		})
		mine = choice.Number
	}
	for i := range g.Numbers.CellsDraw {
		if i < mine {
			g.Draw(seat)
		} else {
			g.Draw(partner)
		}
	}
}

// endPlay cleans up, applies what is timed after a turn, and opens the Heroes phase.
func (g *Game) endPlay() {
	for seat := range g.OnTurn {
		p := &g.Players[seat]
		p.Discard.Absorb(&p.Played)
		size := g.handSize(seat)
		for r := range g.Specials {
			if r.Hooks.HandBonus != nil {
				size += r.Hooks.HandBonus(g, r, seat)
			}
		}
		g.drawUpTo(seat, size)
	}
	g.moment(func(h *Hooks) func(*Game, *RuleDef) { return h.TurnEnds })
	g.fire(TurnEnds)
	g.Resolve()
	g.checkWave()
	g.Stage, g.BossDue, g.Owed = HeroesPhase, g.Wave == 2, g.Difficulty.Cards[g.Wave-1]
	g.Guild.Master.LastType = NoType
	g.Tell(Event{Kind: HeroesBegan, Number: g.Owed})
	g.buyUpgrades()
}

func (g *Game) handSize(seat Seat) int8 {
	if g.Partner(seat) != Nobody {
		return g.Numbers.PartnerHand + g.Players[seat].HandBonus
	}
	return g.Numbers.Hand + g.Players[seat].HandBonus
}

func (g *Game) nextGuildCard() {
	if g.Owed == 0 || g.GuildLeft() == 0 {
		g.Owed = 0
		g.enter(BossStep)
		return
	}
	g.Owed--
	if g.MasterSeat == Nobody {
		g.DrawAndResolve()
	} else {
		g.resolveGuildCard(g.masterPlays())
	}
}

// finishTurn is step 6: what follows the Heroes phase, the boss, and the end check.
func (g *Game) finishTurn() {
	g.moment(func(h *Hooks) func(*Game, *RuleDef) { return h.HeroesDone })
	g.fire(HeroesDone)
	g.Resolve()
	if g.BossDue && g.Battle.Boss != 0 {
		g.bossStep()
	}
	if g.Wave == 2 && g.GuildLeft() == 0 {
		g.eliminate()
		g.moment(func(h *Hooks) func(*Game, *RuleDef) { return h.TimeUp })
		g.fire(TimeUp)
		if g.Battle.Boss == 0 {
			g.Finish(HeldOut, 0)
		}
		g.Finish(OutOfTime, 0)
	}
	for g.Active = (g.Active + 1) % g.Seats; !g.leads(g.Active); {
		g.Active = (g.Active + 1) % g.Seats
	}
	g.enter(BeginningTurn)
}

// checkWave turns to wave 2 when the Guild deck first runs out (1.7).
func (g *Game) checkWave() {
	if g.Wave == 1 && g.GuildLeft() == 0 {
		g.moment(func(h *Hooks) func(*Game, *RuleDef) { return h.WaveEnds })
		g.fire(WaveEnds)
		before := g.InForce
		g.Wave, g.Battle.Boss = 2, g.ComingBoss()
		g.Tell(Event{Kind: WaveBegan, Boss: g.Battle.Boss})
		g.Earn(g.Bosses[g.Battle.Boss].Met)
		g.enactRules()
		g.Guild.Deck.Absorb(&g.Guild.Discard)
		g.Guild.Deck.Shuffle()
		g.moment(func(h *Hooks) func(*Game, *RuleDef) { return h.Reshuffled })
		g.begin(func(rule Rule) bool { return !before.Has(rule) })
		g.Resolve()
	}
	g.topUpMaster()
}
