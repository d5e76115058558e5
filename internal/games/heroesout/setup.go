package heroesout

import "slices"

// prepare lays the next scenario out, so that players see it before they choose their clans.
func (g *Game) prepare() {
	g.State = State{Chance: g.State.Chance, Round: g.State.Round + 1, Chronicle: g.Chronicle, Wave: 1}
	g.Scenario = g.plan().scenario
	g.Supply, g.PortalsLeft, g.Chests = g.supply, g.Numbers.Portals, g.chests
	g.layOut(&g.Scenarios[g.Scenario].Map)
	g.buildGuildDeck()
	for card, def := range g.Cards {
		if def.Kind > Tactics && def.Kind != Gadget {
			g.bringCopies(Card(card), &g.Loot)
		}
	}
	g.Tell(Event{Kind: ScenarioBegan, Scenario: g.Scenario, Number: g.Guild.InGame})
	g.enactRules()
	g.setOutGadgets()
	g.enter(ChoosingClans)
}

func (g *Game) layOut(m *Map) {
	for _, tile := range m.Tiles {
		if g.lay(tile, g.RoomDefs[tile.Room].Type); tile.Portal {
			g.PortalsLeft--
		}
	}
	for _, chain := range m.Passages {
		for i := 1; i < len(chain); i++ {
			g.join(chain[i-1], chain[i])
		}
	}
	for _, room := range m.Unbuilt {
		g.Unbuilt.ShuffleIn(room)
	}
	g.turnUpRooms()
}

func (g *Game) bringCopies(card Card, into *Pile[Card]) {
	for range g.Cards[card].Copies {
		into.ShuffleIn(card)
		g.CardsInGame++
	}
}

// BringDeck shuffles a clan's starting cards into a deck.
func (g *Game) BringDeck(clan Clan, into *Pile[Card]) {
	for card, def := range g.Cards {
		if def.Clan == clan {
			g.bringCopies(Card(card), into)
		}
	}
}

// workshopFor is the room on the map whose action crafts a kind of card, if any.
func (g *Game) workshopFor(kind CardKind) Room {
	for room := range g.Built.All {
		if g.RoomDefs[room].Crafts == kind {
			return room
		}
	}
	return Nowhere
}

// setOutGadgets makes the pile if the Guardians or a Tinker-bot can give from it (KHO-17, KHO-22).
func (g *Game) setOutGadgets() {
	guardians, blacksmith := g.workshopFor(Gadget), g.workshopFor(Equipment)
	junk := g.Enjoys(JunkBots) && guardians == Nowhere && blacksmith != Nowhere
	for kind, def := range g.Kinds {
		for i := int8(0); junk && def.Is(JunkBot) && i < def.Count && g.Put(Junk, blacksmith); i++ {
			g.Unassembled.ShuffleIn(Kind(kind))
		}
	}
	if !junk && (guardians == Nowhere || g.Places[guardians].Closed) {
		return
	}
	for card, def := range g.Cards {
		if reward := g.Unlocks[def.Pack].Reward; def.Kind == Gadget && g.IsOpen(def.Pack) && !g.rewardsOff.Has(reward) {
			g.bringCopies(Card(card), &g.Gadgets)
		}
	}
}

// Available reports whether a clan is unlocked, not barred and not in play.
func (g *Game) Available(clan Clan) bool {
	return clan != 0 && g.IsOpen(g.Clans[clan].Pack) && !g.Barred(clan) &&
		!slices.ContainsFunc(g.Players[:g.Seats], func(p Player) bool { return p.Clan == clan || p.Ally == clan })
}

// Barred reports whether this scenario bars a clan.
func (g *Game) Barred(clan Clan) bool { return g.plan().barred.Has(clan) }

func (g *Game) undecided(seat Seat) bool { return !g.Plays(seat) && !g.Players[seat].SitsOut }

// chooseClan has any undecided seat choose.
func (g *Game) chooseClan() {
	for seat := range g.Seats {
		if clan := g.fixed[seat]; clan != 0 && g.undecided(seat) && !g.Barred(clan) {
			g.takeClan(seat, clan)
		}
	}
	choice, ok := g.Ask(ChooseClan, func() {
		for g.asked = range g.Seats {
			if g.undecided(g.asked) {
				g.offerClans(g.asked)
			}
		}
	})
	switch {
	case !ok:
		g.enter(Dealing)
	case choice.Verb == Pass:
		g.Players[choice.Seat].SitsOut = true
		g.Tell(Event{Kind: SatOut, Seat: choice.Seat})
	default:
		g.takeClan(choice.Seat, choice.Clan)
	}
}

func (g *Game) takeClan(seat Seat, clan Clan) {
	g.Players[seat].Clan = clan
	g.Tell(Event{Kind: ClanChosen, Seat: seat, Clan: clan})
}

func (g *Game) offerClans(seat Seat) {
	taken, others := NoRole, false
	if g.Partners && g.Plays(seat^1) {
		taken = g.Clans[g.Players[seat^1].Clan].Role
	}
	if !g.offerClansBut(taken) { // a small box can run out of other roles
		g.offerClansBut(NoRole)
	}
	for other := range g.Seats {
		others = others || other != seat && !g.Players[other].SitsOut
	}
	if g.Campaign && others {
		g.Add(Option{Verb: Pass})
	}
}

func (g *Game) offerClansBut(role Role) (offered bool) {
	for clan, def := range g.Clans {
		free := def.Role != role && g.Available(Clan(clan))
		for seat := Seat(0); free && seat < g.Seats; seat++ {
			free = !g.Plays(seat) || !g.clash(Clan(clan), g.Players[seat].Clan)
		}
		if free {
			g.Add(Option{Verb: PickClan, Clan: Clan(clan)})
			offered = true
		}
	}
	return offered
}

// deal makes the decks. From here until the first turn, Active walks through the seats.
func (g *Game) deal() {
	for seat := range g.Standing {
		g.BringDeck(g.Players[seat].Clan, &g.Players[seat].Deck)
		g.DealScrolls(seat)
	}
	g.stockLaboratory()
	if g.Active = g.nextPlayer(Nobody); g.Enjoys(SecretSanta) {
		g.enter(Gifting)
	} else {
		g.drawHands()
	}
}

func (g *Game) nextPlayer(after Seat) Seat {
	for seat := after + 1; seat < g.Seats; seat++ {
		if g.Plays(seat) {
			return seat
		}
	}
	return Nobody
}

// DealScrolls shuffles the random Scrolls that a clan starts with into its deck.
func (g *Game) DealScrolls(seat Seat) {
	from := &g.Loot
	if g.ScrollPile {
		from = &g.Scrolls
	}
	for range g.Clans[g.Players[seat].Clan].Scrolls {
		var scrolls Pile[Card]
		for _, card := range from.List() {
			if g.Cards[card].Kind == Scroll {
				scrolls.ShuffleIn(card)
			}
		}
		if scrolls.Size > 0 {
			card := scrolls.Draw(&g.State.Chance)
			from.Remove(card)
			g.Players[seat].Deck.ShuffleIn(card)
		}
	}
}

// stockLaboratory mixes the cards of a base clan that nobody plays into the Loot.
func (g *Game) stockLaboratory() {
	var idle Pile[Clan]
	stocked := false
	for room := range g.Built.All {
		stocked = stocked || g.RoomDefs[room].Work == Experiment
	}
	for clan := 0; stocked && clan < len(g.Clans); clan++ {
		promised := slices.ContainsFunc(g.plan().rules, func(planned plannedRule) bool { return g.RuleDefs[planned.rule].Clan == Clan(clan) })
		if g.Clans[clan].Base && g.Owner(g.Clans[clan].Figure) == Nobody && !promised {
			idle.Add(Clan(clan))
		}
	}
	if idle.Size > 0 {
		g.BringDeck(idle.Draw(&g.State.Chance), &g.Loot)
	}
}

// giveGift is one player's part of Secret Santa. A lone player keeps the gift.
func (g *Game) giveGift() {
	giver, receiver := g.Active, g.Active
	for i := Seat(1); i < g.Seats && receiver == giver; i++ {
		if seat := (giver + g.Seats - i) % g.Seats; g.Plays(seat) {
			receiver = seat
		}
	}
	for i := 0; i < giftChoices && len(g.Loot.Shuffled()) > 0; i++ {
		g.Dealt[i] = g.Loot.Draw(&g.State.Chance)
	}
	g.Tell(Event{})
	choice, ok := g.AskSecretly(ChooseGift, func() {
		g.asked = giver
		for i, card := range g.Dealt {
			if card != NoCard && !slices.Contains(g.Dealt[:i], card) {
				g.Add(Option{Verb: PickCard, Card: card, Zone: InDeal})
			}
		}
	})
	if ok {
		g.wrap(giver, receiver, choice.Card)
	}
	if next := g.nextPlayer(giver); next != Nobody {
		g.Active = next
	} else {
		g.drawHands()
	}
}

func (g *Game) wrap(giver, receiver Seat, gift Card) {
	p, dealt := &g.Players[receiver], g.Dealt
	dealt[slices.Index(dealt[:], gift)], g.Dealt = NoCard, [giftChoices]Card{}
	p.Gift, p.Giver = gift, giver
	p.Deck.ShuffleIn(Wrapped)
	slices.Sort(dealt[:]) // their order would hint at the gift's place
	for _, card := range dealt {
		if card != NoCard {
			g.Loot.PutUnder(card)
		}
	}
	g.count(g.coverage.base[coverSecretSanta])
	g.Tell(Event{Kind: GiftGiven, Seat: giver, Number: int8(receiver)})
}

func (g *Game) drawHands() {
	g.Active = g.nextPlayer(Nobody)
	for seat := range g.Standing {
		g.drawUpTo(seat, g.handSize(seat))
	}
	g.RefillOffer()
	g.enter(Placing)
}

// RoomsFor is where figures start or ambush: rooms of a type, or the Vault for want of them (KHO-21).
func (g *Game) RoomsFor(symbol RoomType) Rooms {
	rooms := g.OfType(symbol)
	rooms.Remove(g.Story.Sealed)
	if rooms.Empty() || g.Story.VaultStandsIn && rooms.Len() < 2 {
		rooms.Add(g.Vault)
	}
	return rooms
}

func (g *Game) placeMonsters() {
	seat := g.Active
	clan := g.Clans[g.Players[seat].Clan]
	rooms := g.RoomsFor(clan.StartIn)
	if g.Story.StartIn != Nowhere {
		rooms = FewOf(g.Story.StartIn)
	}
	for placed := int8(0); placed < clan.Start && g.Spare(clan.Figure) > 0; placed++ {
		choice, _ := g.AskSeat(seat, ChooseStart, func() { g.AddRooms(rooms) })
		g.Bring(clan.Figure, choice.Room)
		for i := int8(0); placed == 0 && i < clan.StartMinions; i++ {
			g.Bring(clan.Minion, choice.Room)
		}
	}
	if next := g.nextPlayer(seat); next != Nobody {
		g.Active = next
		g.Tell(Event{})
		return
	}
	g.chooseFirstPlayer()
	g.enter(BeginningTurn)
	g.begin(func(Rule) bool { return true })
}

// chooseFirstPlayer finds the clan with the fewest figures, minions aside (KHO-18).
func (g *Game) chooseFirstPlayer() {
	var sizes [MaxPlayers]int8
	fewest := int8(MaxFigures)
	for seat := range g.Standing {
		leader, size := seat, g.Kinds[g.Clans[g.Players[seat].Clan].Figure].Count
		if !g.leads(seat) {
			leader--
		}
		if sizes[leader] == 0 || size < sizes[leader] {
			sizes[leader] = size
		}
		fewest = min(fewest, size)
	}
	g.Active = g.nextPlayer(Nobody)
	choice, _ := g.Decide(WhoStarts, func() {
		for seat, size := range sizes {
			if size == fewest {
				g.Add(Option{Verb: PickSeat, Number: int8(seat)})
			}
		}
	})
	g.Active = Seat(choice.Number)
}
