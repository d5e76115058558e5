package darkness

// fillBag makes the bag for the coming quest (MD2-31).
func (g *Game) fillBag() {
	if g.Stock = g.Numbers.Bag; g.IsCampaign {
		g.Stock = g.Numbers.Bags[min(g.Wins(), len(g.Numbers.Bags)-1)]
	}
	g.Bag = g.Stock
}

// addToBag adds tokens, which never happens in the campaign.
func (g *Game) addToBag(rarity Rarity, n int) {
	if !g.IsCampaign {
		n = adjust(&g.Stock[rarity], n, mostOfAnything)
		g.Bag[rarity] += int8(n)
		g.tell(Event{Kind: BagGrew, Index: int8(rarity), Amount: int16(n)})
	}
}

func (g *Game) drawTreasure(n int) (drawn Treasure) {
	for range n {
		rarity, ok := g.Bag.pick(g.rng())
		if ok {
			g.Bag[rarity]--
		} else {
			rarity = Virtual
		}
		drawn[rarity]++
	}
	return drawn
}

// DeckOf is the deck that a Treasure token draws from.
func (g *Game) DeckOf(token Rarity) Rarity {
	if token != Virtual {
		return token
	}
	for rarity := range g.Stock.All {
		return rarity
	}
	return Common
}

// takeSpoil returns the best token of the spoils to the bag, and gives its deck.
func (g *Game) takeSpoil() Rarity {
	token := Virtual
	for rarity := range g.Spoils.All {
		if rarity != Virtual {
			token = rarity
		}
	}
	if g.Spoils[token]--; token != Virtual {
		g.Bag[token]++
	}
	return g.DeckOf(token)
}

func (g *Game) collectSpoils(h HeroID, cause Cause) {
	for g.Spoils.Sum() > 0 {
		g.find(h, g.drawItem(g.treasureDecks[g.takeSpoil()]), cause)
	}
}

// drawItem draws from a deck, reshuffling its discards if it is empty. It gives 0 if there is no card.
func (g *Game) drawItem(deck []Item) Item {
	left := func(i int) int8 { return g.ItemDef(deck[i]).Copies - g.Held[deck[i]] - g.Discards[deck[i]] }
	index := g.drawFrom(len(deck), left)
	if index < 0 {
		for _, item := range deck {
			g.Discards[item] = 0
		}
		if index = g.drawFrom(len(deck), left); index < 0 {
			return 0
		}
	}
	g.Held[deck[index]]++
	return deck[index]
}

// takeCopy takes a named item from its deck or its discards. It gives 0 if every copy is held.
func (g *Game) takeCopy(item Item) Item {
	switch def := g.ItemDef(item); {
	case def.Starting:
		return item
	case g.Held[item] == def.Copies:
		return 0
	case g.Held[item]+g.Discards[item] == def.Copies:
		g.Discards[item]--
	}
	g.Held[item]++
	return item
}

// release puts a card in its deck's discards. Starting gear has no deck.
func (g *Game) release(item Item) {
	if !g.ItemDef(item).Starting {
		g.Held[item]--
		g.Discards[item]++
	}
}

// FindMobItem gives a Hero a Mob item of one tier, if any is left.
func (g *Game) FindMobItem(h HeroID, tier int8, cause Cause) {
	g.find(h, g.drawItem(g.mobItemDecks[clamp(int(tier), 1, len(g.TierDefs))]), cause)
}

// ChestsBarred reports whether a special rule keeps the Chests shut.
func (g *Game) ChestsBarred() bool {
	for _, hooks := range g.specialRules {
		if hooks.BarsChests != nil && hooks.BarsChests(g) {
			return true
		}
	}
	return false
}

// HasTreasure reports whether there is anything to take in a Zone.
func (g *Game) HasTreasure(zone Zone) bool {
	return g.Piles[zone] != Treasure{} || (g.Tokens.Chests.Has(zone) || g.Tokens.GreaterChests.Has(zone)) && !g.ChestsBarred()
}

// chestIsAChoice reports whether the party might want a Zone's Treasure without its Chest, which would end the objective.
func (g *Game) chestIsAChoice(zone Zone) bool {
	goal := g.Goal()
	return goal.Kind == Plunder && g.Progress+1 >= goal.Count && g.Piles[zone] != Treasure{} &&
		(g.Tokens.Chests.Has(zone) || g.Tokens.GreaterChests.Has(zone))
}

func (g *Game) takeTreasure(h HeroID, chests bool) {
	zone := g.Heroes[h].Zone
	g.Spoils, g.Piles[zone] = g.Piles[zone], Treasure{}
	g.collectSpoils(h, Cause{Basic: ByLoot})
	if chests && !g.ChestsBarred() { // MD2-19
		g.openChest(h, &g.Tokens.Chests, g.Numbers.Chest)
		g.openChest(h, &g.Tokens.GreaterChests, g.Numbers.GreaterChest)
	}
}

// openChest gains the rarest of the tokens that it draws.
func (g *Game) openChest(h HeroID, chests *Zones, chest ChestDef) {
	zone := g.Heroes[h].Zone
	if !chests.Has(zone) {
		return
	}
	chests.Remove(zone)
	g.count(Cause{Basic: ByChest})
	g.Spoils = g.drawTreasure(chest.Draw)
	g.tell(Event{Kind: ChestOpened, Hero: h, Zone: zone, Amount: int16(chest.Draw), Total: int16(chest.Keep)})
	for kept := 0; g.Spoils.Sum() > 0; kept++ {
		if deck := g.takeSpoil(); kept < chest.Keep {
			g.find(h, g.drawItem(g.treasureDecks[deck]), Cause{Basic: ByChest})
		}
	}
	for _, hooks := range g.specialRules {
		if hooks.ChestTaken != nil {
			hooks.ChestTaken(g)
		}
	}
	objective := g.Objective
	if g.happen(OnChestTaken, scope{Hero: h}); g.Objective == objective {
		g.Advance(Plunder, 1)
	}
}

// CanForgeAt reports whether a Zone has a Forge that does ordinary work.
func (g *Game) CanForgeAt(zone Zone) bool {
	if !g.Map().Cells[zone].Forge {
		return false
	}
	for _, hooks := range g.specialRules {
		if hooks.BarsForge != nil && hooks.BarsForge(g, zone) {
			return false
		}
	}
	return true
}

// Forged is the deck that a Forge draws from, given the lowest rarity put in.
func (r *Rules) Forged(lowest Rarity) Rarity {
	if r.IsCampaign {
		return min(lowest+1, Legendary)
	}
	return min(lowest+1, Epic)
}

func (g *Game) forge(h HeroID, cause Cause) {
	g.count(Cause{Basic: ByForge})
	lowest := g.giveUp(h, g.Numbers.Forge, cause)
	g.find(h, g.drawItem(g.treasureDecks[g.Forged(lowest)]), cause)
}

// giveUp has a Hero discard items, and returns the lowest rarity among them.
func (g *Game) giveUp(h HeroID, n int, cause Cause) Rarity {
	lowest := Legendary
	for ; n > 0; n-- {
		choice, _ := g.ask(PromptDiscard, Asking{Hero: h, Amount: int8(n), Cause: cause}, func() {
			g.eachItem(h, func(item Item) { g.offer(Option{Verb: Discard, Hero: h, Item: item}) })
		})
		lowest = min(lowest, g.ItemDef(choice.Item).Rarity)
		g.discard(h, choice.Item)
		g.tell(Event{Kind: Discarded, Hero: h, Item: choice.Item, Cause: cause})
	}
	return lowest
}
