package darkness

import "slices"

// ItemCount counts a Hero's items, equipped or not.
func (g *Game) ItemCount(h HeroID) (n int) {
	hero := &g.Heroes[h]
	for _, copies := range &hero.Pack {
		n += int(copies)
	}
	for _, item := range hero.Gear {
		if item != 0 {
			n++
		}
	}
	return n
}

// eachItem visits each kind of item that a Hero has, once.
func (g *Game) eachItem(h HeroID, visit func(Item)) {
	hero := &g.Heroes[h]
	for item := range hero.Pack.All {
		visit(item)
	}
	for slot, item := range hero.Gear {
		if item != 0 && hero.Pack[item] == 0 && slices.Index(hero.Gear[:], item) == slot {
			visit(item)
		}
	}
}

// takeFrom removes one item from a Hero: a spare if there is one, or else the one equipped.
func (g *Game) takeFrom(h HeroID, item Item) {
	hero := &g.Heroes[h]
	if hero.Pack[item] > 0 {
		hero.Pack[item]--
		return
	}
	hero.Gear[slices.Index(hero.Gear[:], item)] = 0
	g.refit(h)
}

func (g *Game) discard(h HeroID, item Item) {
	g.takeFrom(h, item)
	g.release(item)
}

// Displaced is what would leave a Hero's slots if an item went into one. Either may be none.
func (g *Game) Displaced(h HeroID, item Item, slot Slot) [2]Item {
	gear := &g.Heroes[h].Gear
	if slot <= OffHand && (g.ItemDef(item).Kind == TwoHands || g.ItemDef(gear[MainHand]).Kind == TwoHands) {
		return [2]Item{gear[MainHand], gear[OffHand]}
	}
	return [2]Item{gear[slot]}
}

// eachSlot visits the different ways in which a Hero could equip an item.
func (g *Game) eachSlot(h HeroID, item Item, visit func(Slot)) {
	gear, def := &g.Heroes[h].Gear, g.ItemDef(item)
	main, off := gear[MainHand], gear[OffHand]
	switch {
	case def.Kind == Potion, def.IsWeapon() && (main == item || off == item):
	case def.Kind > TwoHands:
		if gear[def.Kind] != item {
			visit(Slot(def.Kind))
		}
	case def.Kind == TwoHands, main == 0, g.ItemDef(main).Kind == TwoHands:
		visit(MainHand)
	case off == 0:
		visit(OffHand)
	default:
		if main != item {
			visit(MainHand)
		}
		if off != item && off != main {
			visit(OffHand)
		}
	}
}

func (g *Game) equip(h HeroID, item Item, slot Slot) {
	hero := &g.Heroes[h]
	for _, old := range g.Displaced(h, item, slot) {
		if old != 0 {
			hero.Pack[old]++
		}
	}
	if g.ItemDef(item).Kind == TwoHands {
		hero.Gear[OffHand] = 0
	}
	hero.Pack[item]--
	hero.Gear[slot] = item
	g.refit(h)
	g.tell(Event{Kind: Equipped, Hero: h, Item: item})
}

// find gives a Hero an item, which may be equipped at once. It is, unasked, where that displaces nothing.
func (g *Game) find(h HeroID, item Item, cause Cause) {
	if item == 0 {
		return
	}
	hero := &g.Heroes[h]
	adjust(&hero.Pack[item], 1, mostOfAnything)
	g.count(Cause{Item: item})
	g.tell(Event{Kind: Found, Hero: h, Item: item, Cause: cause})
	choice, _ := g.ask(PromptEquip, Asking{Hero: h, Item: item}, func() {
		costly := false
		g.eachSlot(h, item, func(slot Slot) {
			costly = costly || g.Displaced(h, item, slot) != [2]Item{}
			g.offer(Option{Verb: Equip, Hero: h, Item: item, Slot: slot})
		})
		if costly {
			g.offer(Option{Verb: Decline})
		}
	})
	if choice.Verb == Equip {
		g.equip(h, item, choice.Slot)
	}
}

// mostCarried leaves room for one Hero to be given all the others'.
const mostCarried = 20

// GainQuestToken puts one of the quest's tokens in a Hero's Inventory.
func (g *Game) GainQuestToken(h HeroID) {
	if hero := &g.Heroes[h]; hero.Carried < mostCarried {
		hero.Carried++
	}
	g.tell(Event{Kind: QuestTokenGained, Hero: h, Quest: g.Quest})
}
