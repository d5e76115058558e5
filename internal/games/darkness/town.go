package darkness

func (g *Game) reachTown() {
	g.fillBag()
	g.tell(Event{Kind: TownReached})
}

// camp plays one move between quests: a trade, a visit if the party is in town, or a Hero being ready.
func (g *Game) camp() {
	choice, ok := g.askEach(PromptCamp, true, func(h HeroID) {
		if g.Heroes[h].Done {
			return
		}
		g.offer(Option{Verb: BeReady, Hero: h})
		for place := Blacksmith; place <= Tavern; place++ {
			if g.CanVisit(h, place) {
				g.offer(Option{Verb: GoTo, Hero: h, Place: place})
			}
		}
		g.eachTrade(h, g.offer)
	})
	switch {
	case !ok:
		g.unready()
		g.Stage = ChoosingQuest
	case choice.Verb == BeReady:
		g.beReady(choice.Hero)
	case choice.Verb == GoTo:
		g.visit(choice.Hero, choice.Place)
	default:
		g.moveItem(choice)
		if choice.Verb == Give && g.Heroes[choice.To].Done { // so that a gift can still be equipped
			g.Heroes[choice.To].Done = !g.canEquip(choice.To, choice.Item)
		}
	}
}

func (g *Game) canEquip(h HeroID, item Item) (can bool) {
	g.eachSlot(h, item, func(Slot) { can = true })
	return can
}

// CanVisit reports whether a Hero may go to a place now.
func (g *Game) CanVisit(h HeroID, place Place) bool {
	visited := &g.Heroes[h].Visited
	switch {
	case g.Stage != InTown, visited[place] > 0, visited.Sum() >= g.Numbers.TownVisits:
		return false
	case place == Blacksmith:
		return g.ItemCount(h) >= g.Numbers.Forge
	case place == Tavern: // the Final Quest ends the campaign, so its Job could never pay (MD2-44)
		return g.Campaign.Job == 0 && len(g.JobDefs) > 0 && !g.onlyFinaleLeft()
	}
	return g.ItemCount(h) > 0
}

func (g *Game) visit(h HeroID, place Place) {
	cause := Cause{Basic: ByTown}
	g.Heroes[h].Visited[place]++
	g.countAt(g.coverage.places[place])
	g.tell(Event{Kind: PlaceVisited, Hero: h, Index: int8(place)})
	switch place {
	case Blacksmith:
		g.forge(h, cause)
	case Alchemist:
		g.giveUp(h, 1, cause)
		for range g.Numbers.AlchemistPotions {
			choice, _ := g.ask(PromptPurchase, Asking{Hero: h, Cause: cause}, func() { g.offerStartingGear(h, Potion) })
			g.find(h, choice.Item, cause)
		}
	case GamblingDen:
		g.giveUp(h, 1, cause)
		g.Spoils = g.drawTreasure(1)
		g.collectSpoils(h, cause)
	case Tavern:
		choice, _ := g.ask(PromptPurchase, Asking{Hero: h, Cause: Cause{Basic: ByJob}}, func() {
			for i := range g.JobDefs {
				g.offer(Option{Verb: PickJob, Job: Job(i + 1)})
			}
		})
		g.Campaign.Job = choice.Job
		g.tell(Event{Kind: JobTaken, Hero: h, Index: int8(choice.Job)})
	}
}
