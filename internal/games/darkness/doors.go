package darkness

import "github.com/lair/lair/internal/engine"

func (g *Game) openDoor(h HeroID, behind Zone) {
	from := g.Heroes[h].Zone
	d, _, _ := from.lineTo(behind)
	open, member := g.doorway(from, d)
	open.Add(member)
	if !g.Hidden.Has(behind) {
		g.tell(Event{Kind: DoorOpened, Hero: h, From: from, Zone: behind})
		return
	}
	chamber := &g.Map().Chambers[g.Map().Cells[behind].Chamber-1]
	g.Hidden.RemoveAll(chamber)
	g.tell(Event{Kind: DoorOpened, Hero: h, From: from, Zone: behind, Amount: 1})

	objective := g.Objective
	at, card := scope{Hero: h, Zone: behind, Power: g.TrackPower()}, &noDoorCard
	if !g.revealSpecially(chamber) {
		card = g.drawDoorCard(h)
		g.resolve(card.Abilities, Now, at)
		at.NewMobs = g.spawnIn(chamber)
	}
	loot := g.Tokens.Loot.And(chamber)
	for zone := range loot.All {
		g.Piles[zone].add(g.drawTreasure(int(g.ForParty(g.Numbers.Loot)))) // MD2-33
	}
	g.Tokens.Loot.RemoveAll(chamber)
	g.resolve(card.Abilities, OnChamberFilled, at)
	at.Chamber = uint8(g.Map().Cells[behind].Chamber)
	if g.happen(OnChamberFilled, at); g.Objective == objective {
		g.Advance(Reveal, 1)
	}
}

func (g *Game) revealSpecially(chamber *Zones) bool {
	for _, hooks := range g.specialRules {
		if hooks.Reveal != nil && hooks.Reveal(g, chamber) {
			return true
		}
	}
	return false
}

func (g *Game) spawnIn(chamber *Zones) (spawned engine.Set[Enemy]) {
	spawns := g.Tokens.Spawns.And(chamber)
	g.Tokens.Spawns.RemoveAll(chamber)
	for zone := range spawns.All {
		if e := g.SpawnMob(zone, Cause{}); e != 0 {
			spawned.Add(e)
		}
	}
	return spawned
}

// drawFrom picks one card from a deck of n kinds, given how many of each are left. It gives -1 if none is.
func (g *Game) drawFrom(kinds int, left func(kind int) int8) int {
	total := 0
	for kind := range kinds {
		total += int(left(kind))
	}
	if total == 0 {
		return -1
	}
	kind := 0
	for skip := g.rng().IntN(total); skip >= int(left(kind)); kind++ {
		skip -= int(left(kind))
	}
	return kind
}

func (g *Game) drawDoorCard(h HeroID) *DoorCardDef {
	left := func(i int) int8 { return g.DoorCardDefs[i].Copies - g.DoorsDrew[i+1] }
	index := g.drawFrom(len(g.DoorCardDefs), left)
	if index < 0 {
		g.DoorsDrew = DoorCards{}
		index = g.drawFrom(len(g.DoorCardDefs), left)
	}
	g.LastDoor = DoorCard(index + 1)
	g.DoorsDrew[g.LastDoor]++
	g.count(Cause{DoorCard: g.LastDoor})
	g.tell(Event{Kind: DoorCardDrawn, Hero: h, Cause: Cause{DoorCard: g.LastDoor}, Amount: int16(g.TrackPower())})
	return g.DoorCardDef(g.LastDoor)
}
