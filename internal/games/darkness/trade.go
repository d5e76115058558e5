package darkness

import "github.com/lair/lair/internal/engine"

// eachTrade visits what can be done with one Hero's items, among the Heroes who share its Zone.
// Between quests, that is everyone. A KO'd Hero can only be relieved of quest tokens (MD2-14).
func (g *Game) eachTrade(h HeroID, visit func(Option)) {
	hero, turn := &g.Heroes[h], &g.Turn
	give := func(item Item) {
		for to := range g.Party {
			if other := &g.Heroes[to]; to != h && other.Zone == hero.Zone && other.Health > 0 {
				visit(Option{Verb: Give, Hero: h, To: to, Item: item})
			}
		}
	}
	if hero.Carried > 0 && !turn.ReceivedToken[h] {
		give(0)
	}
	if hero.Health == 0 {
		return
	}
	g.eachItem(h, func(item Item) {
		if hero.Pack[item] > 0 && !turn.Removed[h].Has(item) {
			g.eachSlot(h, item, func(slot Slot) { visit(Option{Verb: Equip, Hero: h, Item: item, Slot: slot}) })
		}
		// Bare hands reach the Hero's own Zone, so a bow is the only thing worth merely taking off.
		if g.ItemDef(item).Reach == Ranged && (hero.Gear[MainHand] == item || hero.Gear[OffHand] == item) {
			visit(Option{Verb: Unequip, Hero: h, Item: item})
		}
		if !turn.Received[h].Has(item) {
			give(item)
		}
	})
}

func (g *Game) eachTradeIn(zone Zone, visit func(Option)) {
	for h := range g.Party {
		if g.Heroes[h].Zone == zone {
			g.eachTrade(h, visit)
		}
	}
}

func (g *Game) canTrade(h HeroID) bool {
	can := g.hasCompany(h) && g.Heroes[h].Gear != Gear{}
	if !can {
		g.eachTradeIn(g.Heroes[h].Zone, func(Option) { can = true })
	}
	return can
}

func (g *Game) beginTrade() {
	g.Stage = Trading
	for h := range g.Party {
		g.Turn.HadHealth[h], g.Turn.HadMana[h] = g.Heroes[h].Health, g.Heroes[h].Mana
	}
	g.Count(countTrade)
}

// trade plays one move of a Trade and Equip action. Together they are one decision, the acting Hero's (MD2-38).
func (g *Game) trade() {
	turn := &g.Turn
	choice, _ := g.ask(PromptTrade, Asking{Hero: turn.Hero}, func() {
		g.offer(Option{Verb: BeReady, Hero: turn.Hero})
		g.eachTradeIn(g.Heroes[turn.Hero].Zone, g.offer)
	})
	switch choice.Verb {
	case BeReady:
		g.Stage = HeroTurn
		turn.Received, turn.Removed, turn.ReceivedToken = [MaxPlayers]engine.Set[Item]{}, [MaxPlayers]engine.Set[Item]{}, [MaxPlayers]bool{}
		return
	case Give:
		if choice.Item == 0 {
			turn.ReceivedToken[choice.To] = true
		} else {
			turn.Received[choice.To].Add(choice.Item)
		}
	case Unequip:
		turn.Removed[choice.Hero].Add(choice.Item)
	case Equip:
		for _, old := range g.Displaced(choice.Hero, choice.Item, choice.Slot) {
			if old != 0 {
				turn.Removed[choice.Hero].Add(old)
			}
		}
	}
	g.moveItem(choice)
}

func (g *Game) moveItem(choice Option) {
	h, item := choice.Hero, choice.Item
	hero := &g.Heroes[h]
	switch {
	case choice.Verb == Equip:
		g.equip(h, item, choice.Slot)
		return
	case choice.Verb == Unequip:
		if hero.Pack[item]++; hero.Gear[OffHand] == item {
			hero.Gear[OffHand] = 0
		} else {
			hero.Gear[MainHand] = 0
		}
		g.refit(h)
		g.tell(Event{Kind: Unequipped, Hero: h, Item: item})
		return
	case item == 0:
		hero.Carried--
		g.Heroes[choice.To].Carried++
	default:
		g.takeFrom(h, item)
		adjust(&g.Heroes[choice.To].Pack[item], 1, mostOfAnything)
	}
	g.tell(Event{Kind: Gave, Hero: h, To: choice.To, Item: item, Quest: g.Quest})
}
