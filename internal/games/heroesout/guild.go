package heroesout

func (g *Game) buildGuildDeck() {
	for family, def := range g.Families {
		if def.Hero != 0 && !def.Event && !def.Padding {
			g.addGuildCards(Family(family), 1)
		}
	}
	g.Guild.Rookies, g.Guild.Epic = g.Box.rookies, g.epic
	for range min(g.Settings.rookies+g.Losses*g.Numbers.RookiesPerLoss, g.Guild.Rookies.Size) {
		g.Guild.Deck.ShuffleIn(g.anyRookie)
		g.Guild.InGame++
	}
}

// addGuildCards shuffles in some sets of a family.
func (g *Game) addGuildCards(family Family, sets int8) {
	for card := 0; sets > 0 && card < len(g.GuildCards); card++ {
		if def := g.GuildCards[card]; def.Family == family {
			for i := 0; i < int(sets)*int(max(def.PerType, 1)) && g.Guild.InGame < MaxPile; i++ {
				g.Guild.Deck.ShuffleIn(GuildCard(card))
				g.Guild.InGame++
			}
		}
	}
}

// RemoveGuildCards takes up to some cards of a family out of the deck and the discard pile.
func (g *Game) RemoveGuildCards(family Family, most int8) {
	gone := func(card GuildCard) bool {
		if g.GuildCards[card].Family != family || most == 0 {
			return false
		}
		most--
		return true
	}
	g.Guild.InGame -= g.Guild.Deck.RemoveIf(gone) + g.Guild.Discard.RemoveIf(gone)
}

// GuildLeft counts the cards left in this wave, in a state or a view.
func (s *State) GuildLeft() int8 {
	left := s.Guild.Deck.Size
	for _, held := range s.Guild.Master.Hand {
		if held.Card > UnknownGuildCard {
			left++
		}
	}
	return left
}

// drawFromDeck takes the top card, and finds out which Rookie it is.
func (g *Game) drawFromDeck() Held {
	card := g.Guild.Deck.Draw(&g.State.Chance)
	if card == g.anyRookie {
		return Held{g.Guild.Rookies.Draw(&g.State.Chance), true}
	}
	return Held{Card: card}
}

// turnUp discards the top Guild card, or with the deck gone a random one of the Guild Master's. It is nil if there is none.
func (g *Game) turnUp(how EventKind, seat Seat) *GuildDef {
	var card GuildCard
	switch left := g.GuildLeft(); {
	case g.Guild.Deck.Size > 0:
		card = g.drawFromDeck().Card
	case left > 0:
		card = g.Guild.Master.take(g.State.Chance.IntN(int(left)))
	default:
		return nil
	}
	return g.show(card, how, seat)
}

func (g *Game) show(card GuildCard, how EventKind, seat Seat) *GuildDef {
	g.Guild.Discard.Add(card)
	g.Guild.Latest = card
	def := g.GuildCards[card]
	g.Tell(Event{Kind: how, Seat: seat, Guild: card, Class: g.Ranked(def.Hero)})
	return def
}

// Ranked is the kind that a class's cards summon now: itself, or its Epic version.
func (g *Game) Ranked(class Kind) Kind {
	if g.Guild.Epic.Has(class) {
		return g.Kinds[class].Epic
	}
	return class
}

// Promote makes a class Epic, its heroes in the dungeon included (KHO-32).
func (g *Game) Promote(class Kind) {
	g.Guild.Epic.Add(class)
	for f := range g.Each(g.OfKind(class)) {
		g.Transform(f, g.Kinds[class].Epic)
	}
	g.Tell(Event{Kind: Promoted, Class: class})
}

// Burn discards the top Guild card unresolved. It is nil if there is none.
func (g *Game) Burn() *GuildDef { return g.turnUp(GuildBurned, Nobody) }

// DrawAndResolve resolves the top Guild card, if there is one.
func (g *Game) DrawAndResolve() {
	if def := g.turnUp(GuildRevealed, Nobody); def != nil {
		g.resolveGuildCard(def)
	}
}

func (g *Game) resolveGuildCard(def *GuildDef) {
	g.count(g.coverage.families[def.Family])
	if !def.Event {
		g.SummonByType(g.Ranked(def.Hero), def.Type)
	}
	if def.Written() {
		g.run(&def.Script, g.cueOfCard(def, Nowhere))
	}
	for r := range g.Specials {
		if def.Event && r.Card == def.Family && r.Hooks.Event != nil {
			g.Apply(r)
			if !def.Written() { // the card's own effect takes the place of the rule's
				r.Hooks.Event(g, r, def)
			}
		}
	}
	g.Resolve()
}

// SummonByType summons a card's heroes: one in each of two rooms of its type, or a lone one in any (KHO-4).
func (g *Game) SummonByType(kind Kind, symbol RoomType) {
	rooms := g.OfType(symbol)
	rooms.Remove(g.Story.Sealed)
	if rooms.Empty() || g.Story.VaultStandsIn && rooms.Len() < 2 && !g.Kinds[kind].Is(Lone) {
		rooms.Add(g.Vault)
	}
	switch {
	case g.Spare(kind) == 0:
		g.rally(kind)
		return
	case g.Kinds[kind].Is(Lone):
		rooms = FewOf(g.PickRoom(WhereToSummon, rooms))
	case rooms.Len() > 2:
		rooms = g.twoOf(rooms)
	}
	if g.Spare(kind) == 1 && rooms.Len() > 1 {
		first := g.PickRoom(WhichRooms, rooms)
		rooms.Remove(first)
		g.Summon(kind, first) // a trap may hand its token back
	}
	for room := range g.InOrder(rooms) {
		g.SummonOrRally(kind, room)
	}
}

// twoOf picks two of several rooms. One with every common type always takes a hero.
func (g *Game) twoOf(rooms Rooms) (two Rooms) {
	universal := rooms.And(g.RoomsWhere(func(place *Place) bool { return place.Types.Len() > 1 }))
	for two.Len() < 2 {
		from := universal.Without(two)
		if from.Empty() {
			from = rooms.Without(two)
		}
		two.Add(g.PickRoom(WhichRooms, from))
	}
	return two
}

// SummonOrRally summons a Guild card's hero or, with no token left, inspires every room that holds its class.
func (g *Game) SummonOrRally(kind Kind, room Room) {
	if g.Spare(kind) > 0 {
		g.Summon(kind, room)
	} else {
		g.rally(kind)
	}
}

func (g *Game) rally(kind Kind) {
	g.count(g.coverage.base[coverShortage])
	g.Tell(Event{Kind: NoneLeft, Class: kind})
	g.InspireAll(g.RoomsOf(g.Where(func(f *Figure) bool { return g.Def(f).Class == g.Kinds[kind].Class })))
}

// jail sends the top Guild card to the Cells, and reports whether it was a hero card.
func (g *Game) jail(seat Seat) bool {
	def := g.turnUp(GuildJailed, seat)
	if def == nil || def.Hero == 0 {
		return false
	}
	g.SummonOrRally(g.Ranked(def.Hero), g.Cells)
	return true
}

// SendToCells jails the top Guild card's hero, and lets any enemy that it woke act.
func (g *Game) SendToCells() {
	g.jail(Nobody)
	g.Resolve()
}
