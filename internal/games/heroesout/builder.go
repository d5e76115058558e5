package heroesout

func (g *Game) turnUpRooms() {
	for pile := &g.Unbuilt; pile.Top < faceUpRooms && pile.Top < pile.Size; pile.Top++ {
		room := pile.RemoveAt(int(pile.Top) + g.State.Chance.IntN(int(pile.Size-pile.Top)))
		pile.insert(int(pile.Top), room)
	}
}

// chestsLeft counts the treasures of a value that are neither opened nor in the dungeon.
func (g *Game) chestsLeft(value int8) int8 {
	return g.Chests.Of(value) - g.Hoard[value-1] - int8(g.RoomsWhere(func(place *Place) bool { return place.Treasure == value }).Len())
}

// worths yields the treasure values that the coins in the Builder can pay for.
func (g *Game) worths(builder Room) func(yield func(int8) bool) {
	return func(yield func(int8) bool) {
		for value := int8(1); value < VaultTreasure && value <= g.Places[builder].Tokens[g.RoomDefs[builder].Token]; value++ {
			if g.chestsLeft(value) > 0 && !yield(value) {
				return
			}
		}
	}
}

// Sites yields each free square beside the dungeon, once for every room that its passage could come from.
func (g *Game) Sites(yield func(Option) bool) {
	m := &g.Scenarios[g.Scenario].Map
	for row := range m.Rows {
		for column := range m.Columns {
			if g.At(row, column) != Nowhere {
				continue
			}
			for from := range g.beside(row, column).All {
				if from != g.Story.Sealed && !yield(Option{Verb: PickSite, Row: row, Column: column, From: from}) {
					return
				}
			}
		}
	}
}

func (g *Game) canBuild(builder Room) bool {
	for range g.worths(builder) {
		for range g.Sites {
			return g.Unbuilt.Size > 0
		}
	}
	return false
}

// build adds a face-up room to the dungeon. Beside the gate it opens a way in (KHO-21).
func (g *Game) build(seat Seat, builder Room) {
	picked, _ := g.AskSeat(seat, BuildWhich, func() {
		for _, room := range g.Unbuilt.Cards[:g.Unbuilt.Top] {
			g.Add(Option{Verb: PickRoom, Room: room, Zone: InOffer})
		}
	})
	g.Building = picked.Room
	g.Tell(Event{})
	site, _ := g.AskSeat(seat, BuildWhere, func() {
		for site := range g.Sites {
			g.Add(site)
		}
	})
	worth, _ := g.AskSeat(seat, BuildWorth, func() {
		for value := range g.worths(builder) {
			g.Add(Option{Verb: PickNumber, Number: value})
		}
	})
	g.Building = Nowhere
	g.takeSome(g.RoomDefs[builder].Token, builder, worth.Number)
	g.Unbuilt.Remove(picked.Room)
	g.turnUpRooms()
	g.lay(Tile{Room: picked.Room, Row: site.Row, Column: site.Column, Treasure: worth.Number}, g.RoomDefs[picked.Room].Type)
	g.join(picked.Room, site.From)
	if g.Touching(picked.Room).Has(g.Story.Gate) {
		g.join(picked.Room, g.Story.Gate)
		g.Story.Sealed = Nowhere
	}
	g.Tell(Event{Kind: RoomBuilt, Seat: seat, Room: picked.Room, From: site.From, Number: worth.Number})
}

// FlipRoom turns a room into another, with all that is in it.
func (g *Game) FlipRoom(room, into Room) {
	g.Built.Remove(room)
	g.Built.Add(into)
	g.Places[into], g.Places[room] = g.Places[room], Place{}
	g.Places[into].Types = FewOf(g.RoomDefs[into].Type)
	for next := range g.Places[into].Exits.All {
		g.Places[next].Exits.Remove(room)
		g.join(next, into)
	}
	for f := range g.Everyone {
		if f.Room == room {
			f.Room = into
		}
	}
	g.Tell(Event{Kind: RoomChanged, Room: into, From: room})
}
