package heroesout

import (
	"slices"

	"github.com/lair/lair/internal/content"
)

// Rooms is every room that a map has, or can have built.
func (m *Map) Rooms() Rooms { return m.laid().Or(FewOf(m.Unbuilt...)) }

func (m *Map) laid() (rooms Rooms) {
	for _, tile := range m.Tiles {
		rooms.Add(tile.Room)
	}
	return rooms
}

func (c checker) checkMap(scenario *ScenarioDef, p *plan) {
	path, m := content.Path("scenarios", scenario.ID, "map"), &scenario.Map
	layout := c.checkTiles(path, m)
	c.within(path, "rows", m.Rows, 0, mostSquares)
	c.within(path, "columns", m.Columns, 0, mostSquares)
	c.Unless(layout.Built.Has(c.Vault), content.Path(path, "rooms"), "needs the Vault")
	c.Unless(layout.Built.Has(c.Cells), content.Path(path, "rooms"), "needs the Cells")
	for i, room := range m.Unbuilt {
		c.Unless(!layout.Built.Has(room) && slices.Index(m.Unbuilt, room) == i, content.Path(path, "unbuilt", i+1), "the map has the %s already", c.RoomDefs[room].ID)
	}
	for n, chain := range m.Passages {
		for i, room := range chain {
			at, name := content.Path(path, "passages", n+1, i+1), c.RoomDefs[room].ID
			if c.Unless(layout.Built.Has(room), at, "the %s is not on this map", name) && i > 0 && layout.Built.Has(chain[i-1]) {
				c.Unless(layout.Touching(room).Has(chain[i-1]), at, "a passage joins the %s and the %s, which do not touch", c.RoomDefs[chain[i-1]].ID, name)
				layout.join(chain[i-1], room)
			}
		}
	}
	var gates Rooms
	types := Few[RoomType]{}
	for room := range m.Rooms().All {
		types.Add(c.RoomDefs[room].Type)
	}
	for _, planned := range p.rules {
		r := c.RuleDefs[planned.rule]
		if c.library.RuleNeeds[r.Do].Gate {
			gates.Add(r.Room)
		}
		for room := range layout.Built.All {
			types = types.Or(FewOf(r.Retype[room]...))
		}
	}
	c.Unless(!types.And(FewOf(Swords, Hats, Eye, Crossbones)).Empty(), content.Path(path, "rooms"),
		"heroes have no entrance but the Vault: the map needs a room whose type is swords, hats, eye or crossbones")
	depths := layout.Distances(FewOf(c.Vault))
	for i, tile := range m.Tiles {
		c.Unless(depths[tile.Room] != Unreachable || gates.Has(tile.Room) || !layout.Built.Has(c.Vault) || tile.Room == Nowhere, content.Path(path, "rooms", i+1),
			"the %s is unreachable: no passages lead from it to the Vault", c.RoomDefs[tile.Room].ID)
	}
}

func (c checker) checkTiles(path string, m *Map) (layout Layout) {
	var chests [VaultTreasure + 1]int
	portals := 0
	for i, tile := range m.Tiles {
		at, name := content.Path(path, "rooms", i+1), c.RoomDefs[tile.Room].ID
		if !c.Unless(tile.Room != Nowhere, content.Path(at, "room"), "needs a room") ||
			!c.Unless(!layout.Built.Has(tile.Room), content.Path(at, "room"), "the map has the %s twice", name) {
			continue
		}
		c.within(at, "row", tile.Row, 0, mostSquares-1)
		c.within(at, "column", tile.Column, 0, mostSquares-1)
		other := layout.At(tile.Row, tile.Column)
		c.Unless(other == Nowhere, at, "the %s is on a square that the %s has taken", name, c.RoomDefs[other].ID)
		if c.Unless(tile.Treasure >= 0 && tile.Treasure <= VaultTreasure && (tile.Treasure == VaultTreasure) == (tile.Room == c.Vault), content.Path(at, "treasure"),
			"the %s has treasure %d; the Vault holds 4, and other rooms 0 to 3", name, tile.Treasure) {
			chests[tile.Treasure]++
		}
		if layout.lay(tile, NoType); tile.Portal {
			portals++
		}
	}
	for value := int8(1); value < VaultTreasure; value++ {
		c.Unless(chests[value] <= int(c.chests.Of(value)), content.Path(path, "rooms"),
			"needs %d treasures of value %d, and numbers.treasures has %d", chests[value], value, c.chests.Of(value))
	}
	c.Unless(portals <= int(c.Numbers.Portals), content.Path(path, "rooms"), "needs %d portals, and numbers.portals is %d", portals, c.Numbers.Portals)
	return layout
}

// checkPlan checks that a scenario's rules and bosses, its own or a mix's, find what they need in it.
func (b *Box) checkPlan(faults *content.Faults, p *plan) {
	c, scenario := checker{b, faults}, b.Scenarios[p.scenario]
	path, rooms := content.Path("scenarios", scenario.ID), scenario.Map.Rooms()
	for _, planned := range p.rules {
		rooms.Add(b.RuleDefs[planned.rule].Into)
	}
	rooms.Add(Nowhere)
	for _, planned := range p.rules {
		r, at := b.RuleDefs[planned.rule], content.Path(path, "bosses")
		if i := slices.Index(scenario.Rules, r.Rule); i >= 0 {
			at = content.Path(path, "rules", i+1)
			for _, placed := range r.Place {
				c.Unless(rooms.Has(placed.Room), at, "the rule %s places something in the %s, which is not on this map", r.ID, b.RoomDefs[placed.Room].ID)
			}
		}
		if lack := b.lackOf(r, p, planned.boss); lack != "" {
			c.Add(at, "the rule %s needs %s", r.ID, lack)
		}
		for room := range r.namedRooms().Without(rooms).All {
			c.Add(at, "the rule %s needs the %s, which is not on this map", r.ID, b.RoomDefs[room].ID)
		}
	}
	for _, boss := range p.bosses {
		for _, card := range b.Bosses[boss].Deck {
			for room := range card.Script.namedRooms().Without(rooms).All {
				c.Add(content.Path(path, "bosses"), "the Boss card %s needs the %s, which is not on this map", card.ID, b.RoomDefs[room].ID)
			}
		}
	}
	open := slices.ContainsFunc(b.Clans[1:], func(def *ClanDef) bool { return !p.barred.Has(Clan(slices.Index(b.Clans, def))) && def.Replaces == 0 })
	c.Unless(open, content.Path(path, "bars"), "no clan is left to play it")
	cards := b.guildSize(p)
	c.Unless(cards <= MaxPile, content.Path(path, "rules"), "its Guild deck can hold %d cards, and the most is %d", cards, MaxPile)
	c.checkLoops(p)
}

// lackOf says what a rule needs and does not find in a scenario, or is empty.
func (b *Box) lackOf(r *RuleDef, p *plan, only Boss) string {
	needs, scenario := b.library.RuleNeeds[r.Do], b.Scenarios[p.scenario]
	if r.When == BeforeBossCard || r.When == AfterBossCard {
		needs.Boss = AnyBoss
	}
	if r.hurtsBoss {
		needs.Boss = MortalBoss
	}
	bosses := p.bosses
	if only != 0 || len(bosses) == 0 {
		bosses = []Boss{only}
	}
	for _, boss := range bosses {
		if lack := b.lacking(needs.Boss, boss); lack != "" {
			return lack
		}
	}
	if r.Do != "" && r.Room != Nowhere && !scenario.Map.laid().Has(r.Room) && scenario.Map.Rooms().Has(r.Room) {
		return "the " + b.RoomDefs[r.Room].ID + " to be built from the start"
	}
	if needs.Also != nil {
		return needs.Also(b, scenario, r)
	}
	return ""
}

func (r *RuleDef) namedRooms() Rooms {
	rooms := r.Script.namedRooms().Or(FewOf(r.Room))
	for i := range r.Triggers {
		rooms = rooms.Or(r.Triggers[i].namedRooms()).Or(FewOf(r.Triggers[i].Room))
	}
	for _, aim := range r.Aims {
		rooms.Add(aim.Room)
	}
	return rooms
}

func (s *Script) namedRooms() (rooms Rooms) {
	conditions := slices.Clone(s.If)
	for a := range s.Actions {
		rooms.Add(a.Room)
		conditions = append(conditions, a.If...)
		for _, where := range [...]*Where{a.To, a.Toward} {
			if where != nil {
				rooms.Add(where.Room)
			}
		}
	}
	for _, condition := range conditions {
		rooms.Add(condition.Room)
	}
	return rooms
}

// guildSize counts the Guild cards that a scenario can come to have, with every Rookie.
func (b *Box) guildSize(p *plan) (cards int) {
	for family, def := range b.Families[1:] {
		sets := 1
		if def.Event {
			sets = 0
		}
		for _, planned := range p.rules {
			sets += int(b.RuleDefs[planned.rule].AddCards[Family(family+1)])
		}
		cards += sets * max(commonTypes*int(def.PerType), 1)
	}
	return cards
}
