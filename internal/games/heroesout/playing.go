package heroesout

import "slices"

// Usable reports whether an icon of the card in play is still to be used.
func (p *Playing) Usable(def *CardDef, side, icon int) bool {
	state := &p.Sides[side]
	return !state.Closed && !state.Used[icon] && (!def.Sides[side].Chain || icon == 0 || state.Used[icon-1])
}

// slotFor is where an icon can be used on a side, or -1.
func (p *Playing) slotFor(def *CardDef, side int, icon Icon) int {
	for i, other := range def.Sides[side].Icons {
		if other == icon && p.Usable(def, side, i) {
			return i
		}
	}
	return -1
}

// spend uses an icon up, and closes the sides that lack it.
func (p *Playing) spend(def *CardDef, icon Icon) {
	for side := range def.Sides {
		if slot := p.slotFor(def, side, icon); slot >= 0 {
			p.Sides[side].Used[slot] = true
		} else {
			p.Sides[side].Closed = true
		}
	}
}

// breakChain forfeits what hangs on an icon that was not really carried out.
func (p *Playing) breakChain(def *CardDef) {
	for i, side := range def.Sides {
		p.Sides[i].Closed = p.Sides[i].Closed || side.Chain
	}
}

// spares reports whether every side with an act left also has this icon, so that an ability need not do the same.
func (p *Playing) spares(def *CardDef, icon Icon) bool {
	spared := false
	for side := range def.Sides {
		if p.slotFor(def, side, Icon{Do: Act}) >= 0 {
			if spared = p.slotFor(def, side, icon) >= 0; !spared {
				break
			}
		}
	}
	return spared
}

// offerIcons lists the uses of the card in play.
func (g *Game) offerIcons(seat Seat) {
	playing := &g.Players[seat].Playing
	if playing.Card == NoCard {
		return
	}
	def, crew := g.Cards[playing.Card], g.Crew(seat, playing.Card)
	seen := make([]Icon, 0, MaxSides*MaxIcons)
	for s, side := range def.Sides {
		for i, icon := range side.Icons {
			if !playing.Usable(def, s, i) || slices.Contains(seen, icon) {
				continue
			}
			seen = append(seen, icon)
			switch {
			case side.Chain && i > 0 && playing.Room != Nowhere:
				g.offerIcon(g.crewIn(playing.Room, crew), icon, Option{Icon: icon})
			case side.Chain && icon.Do == Ranged: // the chain goes on where the shot came from
				for room := range crew.Rooms.All {
					g.offerIcon(g.crewIn(room, crew), icon, Option{Icon: icon, From: room})
				}
			default:
				g.offerIcon(crew, icon, Option{Icon: icon})
			}
		}
	}
}

func (g *Game) useIcon(o Option) {
	if !g.consented(o) {
		return
	}
	playing := &g.Players[o.Seat].Playing
	playing.spend(g.Cards[playing.Card], o.Icon)
	g.count(g.coverage.cards[playing.Card])
	g.Tell(Event{})
	playing.Room = g.perform(o)
}

// offerIcon lists what a crew can do with one icon. o says what that spends.
func (g *Game) offerIcon(crew Crew, icon Icon, o Option) {
	o.Verb = icon.Do
	switch icon.Do {
	case Move, Haunt:
		g.offerMoves(crew, icon.Do == Haunt, false, o)
	case Melee, Ranged:
		g.offerAttacks(crew, o)
	case Act:
		g.offerActs(crew, o)
	case PutCoin, PutBone, PutFrog, PutBook, PutTrap:
		if g.Supply[icon.Do.Token()] > 0 {
			g.addInEach(crew.Rooms, o)
		}
	case Portal:
		g.addInEach(crew.Rooms.And(g.RoomsWhere(func(place *Place) bool {
			return place.Portal == NoPortal && g.PortalsLeft > 0 || place.Portal == Incomplete && o.Ability == 0 // any act completes one
		})), o)
	case Pay:
		o.Token = icon.Token
		g.addInEach(crew.Rooms.And(g.Holding(icon.Token)), o)
	case Ambush, Summon, Minion:
		g.offerArrivals(crew, icon, o)
	case Swarm:
		g.offerSwarms(crew, icon.Of, o)
	case Gain:
		o.Zone = InOffer
		g.addOffered(icon.Kind, o)
	case Nap:
		g.addEach(g.Among(crew.Members, func(f *Figure) bool { return g.Def(f).Is(Sleeps) }), o)
	case Draw, Sift, Search, Destroy, Banish, Oracle, Fetch:
		if o.Of = icon.Of; g.canUseCards(crew.Seat, icon.Do) {
			g.Add(o)
		}
	default:
		g.offerNewAction(crew, o)
	}
}

func (g *Game) canUseCards(seat Seat, verb Verb) bool {
	switch verb {
	case Search, Fetch:
		return g.Players[seat].Deck.Size > 0
	case Destroy:
		return g.CanDestroy(seat)
	case Banish, Oracle:
		return g.GuildLeft() > 0
	}
	return g.canDraw(seat)
}

func (g *Game) addInEach(rooms Rooms, o Option) {
	for o.Room = range rooms.All {
		g.Add(o)
	}
}

func (g *Game) addEach(group Group, o Option) {
	for f := range g.Each(g.Distinct(group)) {
		o.Figure = f.Alike()
		g.Add(o)
	}
}

func (g *Game) addOffered(kind CardKind, o Option) {
	o.Zone = InOffer
	for card := range g.OnOffer {
		if g.Cards[card].Kind == kind {
			o.Card = card
			g.Add(o)
		}
	}
}

// offerArrivals lists ambushes and summons. Only a summon can bring minions, and only to their Overlord.
func (g *Game) offerArrivals(crew Crew, icon Icon, o Option) {
	for _, clan := range crew.Clans {
		def := g.Clans[clan]
		switch {
		case clan == 0:
		case icon.Do == Ambush:
			if o.Kind, o.Number = def.Figure, min(icon.Count, g.Spare(def.Figure)); o.Number > 0 {
				g.addInEach(g.RoomsFor(icon.Type), o)
			}
		default:
			if icon.Do == Summon {
				g.offerSummons(def.Figure, crew.Rooms, icon.Count, o)
			}
			if def.Minion != 0 {
				g.offerSummons(def.Minion, crew.Rooms.And(g.RoomsOf(g.OfKind(def.Figure))), icon.Count, o)
			}
		}
	}
}

func (g *Game) offerSummons(kind Kind, rooms Rooms, most int8, o Option) {
	o.Kind = kind
	for o.Number = min(most, g.Spare(kind)); o.Number > 0; o.Number-- {
		g.addInEach(rooms, o)
	}
}

// perform carries out an icon's option, and gives the room where a chain would go on.
func (g *Game) perform(o Option) Room {
	if o.Ability != 0 {
		g.payFor(o)
	}
	switch o.Verb {
	case Move, Haunt:
		if playing := &g.Players[o.Seat].Playing; !g.moveBy(o, g.Find(o.Figure)) {
			playing.breakChain(g.Cards[playing.Card])
		}
	case Melee, Ranged:
		g.assault(func() { g.attack(o) })
		if o.Verb == Ranged {
			return o.From
		}
		return o.Target.Room
	case PutCoin, PutBone, PutFrog, PutBook, PutTrap:
		g.Put(o.Verb.Token(), o.Room)
	case Portal, CompletePortal:
		g.openPortal(o.Room)
	case Pay:
		g.Take(o.Token, o.Room)
	case Ambush:
		g.ambush(o)
	case Summon, Minion:
		for range o.Number {
			g.Bring(o.Kind, o.Room)
		}
	case Swarm:
		g.swarm(o)
	case Gain:
		g.Acquire(o.Seat, o.Card)
	case Nap:
		f := g.Find(o.Figure)
		g.setDown(f, !f.Down)
		return f.Room
	case Draw:
		g.Draw(o.Seat)
	case Sift:
		g.Sift(o.Seat, o.Of)
	case Search, Fetch:
		g.search(o.Seat, o.Of)
	case Destroy:
		g.DestroyOne(o.Seat)
	case Banish:
		g.Burn()
	case UseRoom:
		g.useRoom(o)
	case Assemble, Tinker:
		g.useJunk(o)
	case UseRule:
		r := g.RuleDefs[o.Rule]
		g.Apply(r)
		r.Hooks.Does(g, r, o)
	default:
		g.performNewAction(o)
	}
	return o.Room
}

// ambush places the first figure where the option says, and asks about the others.
func (g *Game) ambush(o Option) {
	g.Bring(o.Kind, o.Room)
	symbol := o.Icon.Type
	if o.Ability != 0 {
		symbol = g.Clans[o.Ability].Ability.Do.Type
	}
	for left := o.Number - 1; left > 0 && g.Spare(o.Kind) > 0; left-- {
		choice, _ := g.AskSeat(o.Seat, AmbushMore, func() {
			g.AddRooms(g.RoomsFor(symbol))
			g.Add(Option{Verb: Pass})
		})
		if choice.Verb == Pass {
			return
		}
		g.Bring(o.Kind, choice.Room)
	}
}

func (g *Game) setDown(f *Figure, down bool) {
	if f.Down = down; down {
		g.Tell(Event{Kind: LayDown, Figure: *f})
	} else {
		g.Tell(Event{Kind: StoodUp, Figure: *f})
	}
}
