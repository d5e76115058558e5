package heroesout

// Put takes a token from the supply to a room, and reports whether there was one.
func (g *Game) Put(token Token, room Room) bool { return g.putSome(token, room, 1) > 0 }

func (g *Game) putSome(token Token, room Room, most int8) int8 {
	if !g.Built.Has(room) {
		return 0
	}
	count := min(most, g.Supply[token])
	if count > 0 {
		g.Supply[token] -= count
		g.Places[room].Tokens[token] += count
		g.Tell(Event{Kind: TokenPlaced, Token: token, Room: room, Number: count})
	}
	return count
}

// Take returns a token from a room to the supply, and reports whether there was one.
func (g *Game) Take(token Token, room Room) bool {
	return g.takeSome(token, room, min(g.Places[room].Tokens[token], 1)) > 0
}

// TakeAll returns every such token in a room to the supply, and counts them.
func (g *Game) TakeAll(token Token, room Room) int8 {
	return g.takeSome(token, room, g.Places[room].Tokens[token])
}

func (g *Game) takeSome(token Token, room Room, count int8) int8 {
	if count > 0 {
		g.Places[room].Tokens[token] -= count
		g.Supply[token] += count
		g.Tell(Event{Kind: TokenTaken, Token: token, Room: room, Number: count})
	}
	return count
}

// shift moves a token between rooms. The caller tells of it.
func (g *Game) shift(token Token, from, to Room) {
	if token != NoToken {
		g.Places[from].Tokens[token]--
		g.Places[to].Tokens[token]++
	}
}

// Send moves a token from its room to another.
func (g *Game) Send(token Token, from, to Room) {
	g.shift(token, from, to)
	g.Tell(Event{Kind: Forced, Token: token, From: from, Room: to})
}

func (g *Game) addResources(tokens *Tokens) {
	for token := Coin; token <= Book; token++ {
		if tokens[token] > 0 {
			g.Add(Option{Verb: PickToken, Token: token})
		}
	}
}

// ransack discards as many resources from a room as it can, up to a number. The players pick which.
func (g *Game) ransack(room Room, most int8) {
	tokens := &g.Places[room].Tokens
	if tokens[Coin]+tokens[Bone]+tokens[Frog]+tokens[Book] <= most {
		g.TakeResources(room)
		return
	}
	for range most {
		choice, _ := g.Decide(WhatIsTaken, func() { g.addResources(tokens) })
		g.Take(choice.Token, room)
	}
}

// TakeResources returns every resource in a room to the supply.
func (g *Game) TakeResources(room Room) {
	for token := Coin; token <= Book; token++ {
		g.TakeAll(token, room)
	}
}

func (g *Game) openPortal(room Room) {
	if g.Places[room].Portal == NoPortal {
		g.PortalsLeft--
	}
	g.Places[room].Portal = Completed
	g.count(g.coverage.base[coverPortal])
	g.Tell(Event{Kind: PortalOpened, Room: room})
}
