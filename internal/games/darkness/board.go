package darkness

// Far is the distance to a Zone that no path reaches.
const Far = 127

// Map is the map in play. It is empty between quests.
func (g *Game) Map() *Map {
	if g.Hall.Entered {
		return g.HallMap
	}
	return g.QuestDef(g.Quest).Map
}

// Walkable reports whether a Zone has a floor now. It may still be Barred.
func (g *Game) Walkable(zone Zone) bool {
	cell := &g.Map().Cells[zone]
	return cell.Ground.Walkable() && cell.Ring >= g.Hall.Fallen
}

// InShadow reports whether a Zone is Shadow.
func (g *Game) InShadow(zone Zone) bool { return g.Map().Cells[zone].Shadow }

// doorway gives the set and member that record whether a door is open.
func (g *Game) doorway(zone Zone, d Direction) (*Zones, Zone) {
	switch d {
	case North:
		return &g.OpenSouth, zone - Columns
	case West:
		return &g.OpenEast, zone - 1
	case East:
		return &g.OpenEast, zone
	}
	return &g.OpenSouth, zone
}

// IsOpen reports whether one side of a Zone has no wall and no closed door.
func (g *Game) IsOpen(zone Zone, d Direction) bool {
	edge := g.Map().Cells[zone].Edges[d]
	if edge != Door {
		return edge == Gap
	}
	open, member := g.doorway(zone, d)
	return open.Has(member)
}

// Adjacent is the adjacent Zone in a direction, or NoZone.
func (g *Game) Adjacent(zone Zone, d Direction) Zone {
	cells := &g.Map().Cells
	if edge := cells[zone].Edges[d]; edge == Gap || edge == Door && g.IsOpen(zone, d) {
		if next := cells[zone].next[d]; cells[next].Ground.Walkable() && cells[next].Ring >= g.Hall.Fallen {
			return next
		}
	}
	return NoZone
}

// Exits yields the Zones that a figure can step to, lowest first.
func (g *Game) Exits(zone Zone) func(func(Zone) bool) {
	return func(yield func(Zone) bool) {
		for d := range Directions {
			if next := g.Adjacent(zone, d); next != NoZone && next != g.Barred && !yield(next) {
				return
			}
		}
	}
}

// Sees reports whether there is line of sight between two Zones.
func (g *Game) Sees(from, to Zone) bool {
	d, length, straight := from.lineTo(to)
	cells := &g.Map().Cells
	for at := from; straight && length > 0; length-- {
		if !g.IsOpen(at, d) || at != from && cells[at].Pillar {
			return false
		}
		at = cells[at].next[d]
	}
	return straight
}

// Reaches reports whether an attack from one Zone can hit another.
func (g *Game) Reaches(reach Reach, from, to Zone) bool {
	switch {
	case from == to:
		return reach != Ranged
	case reach == Melee:
		return false
	case reach == Magic:
		if _, length, _ := from.lineTo(to); length != 1 {
			return false
		}
	}
	return g.Sees(from, to)
}

// layout is all that distances depend on.
type layout struct {
	board       *Map
	east, south Zones
	barred      Zone
	fallen      int8
}

// distances remembers the rows that have been worked out for one layout.
type distances struct {
	layout
	known Zones
	rows  [ZoneCount][ZoneCount]int8
}

// Distance is the fewest steps between two Zones through open doors, or Far.
func (g *Game) Distance(from, to Zone) int {
	memo := &g.distances
	// Field by field, since comparing whole layouts took a twelfth of greedy's time.
	if board := g.Map(); board != memo.board || g.OpenEast != memo.east || g.OpenSouth != memo.south || g.Barred != memo.barred || g.Hall.Fallen != memo.fallen {
		memo.layout, memo.known = layout{board, g.OpenEast, g.OpenSouth, g.Barred, g.Hall.Fallen}, Zones{}
	}
	if !memo.known.Has(from) {
		memo.known.Add(from)
		g.measure(from, false, &memo.rows[from])
	}
	return int(memo.rows[from][to])
}

// DistancesWithDoors fills in the MP from a Zone to each other, where a closed door costs 1 more. It is not remembered.
func (g *Game) DistancesWithDoors(from Zone, into *[ZoneCount]int8) { g.measure(from, true, into) }

func (g *Game) measure(from Zone, doors bool, row *[ZoneCount]int8) {
	for i := range row {
		row[i] = Far
	}
	row[from] = 0
	// A Zone waits at most once at a time, so the ring never overflows.
	var queue [256]Zone
	var waiting Zones
	queue[0] = from
	cells := &g.Map().Cells
	for head, tail := uint8(0), uint8(1); head != tail; head++ {
		at := queue[head]
		if waiting.Remove(at); at == g.Barred && at != from {
			continue
		}
		for d := range Directions {
			next, cost := g.Adjacent(at, d), int(row[at])+1
			if next == NoZone && doors && cells[at].Edges[d] == Door {
				next, cost = cells[at].next[d], cost+1
			}
			if next == NoZone || cost >= int(row[next]) {
				continue
			}
			if row[next] = int8(cost); !waiting.Has(next) {
				waiting.Add(next)
				queue[tail] = next
				tail++
			}
		}
	}
}

// Portals yields the Portals in play, the Roaming Monster's first (MD2-34).
func (g *Game) Portals(yield func(Zone) bool) {
	m := g.Map()
	if m.MonsterPortal == NoZone || !yield(m.MonsterPortal) {
		return
	}
	for _, portal := range m.Portals {
		if g.Party >= HeroID(portal.Heroes) && !yield(portal.At) {
			return
		}
	}
}

// Groups yields the groups in play, earliest spawned first. The loop may remove and add groups.
func (g *Game) Groups(yield func(Enemy) bool) {
	for _, e := range g.Order { // a copy
		if e == 0 || g.InPlay(e) && !yield(e) {
			return
		}
	}
}

// InPlay reports whether a group is on the map.
func (g *Game) InPlay(e Enemy) bool { return g.Enemies[e].Zone != NoZone }

// Protected reports whether a group is a Horseman that nothing can touch yet (MD2-4).
func (g *Game) Protected(e Enemy) bool { return g.InPlay(e) && g.Enemies[e].Zone == g.Barred }

// FiguresIn counts the Enemy figures in a Zone, which is also the reaction for leaving it.
func (g *Game) FiguresIn(zone Zone) (figures int) {
	for e := range g.Groups {
		if group := &g.Enemies[e]; group.Zone == zone {
			figures += 1 + int(group.Minions)
		}
	}
	return figures
}

// Stands reports whether a Hero or Spirit is on the map and not KO'd.
func (g *Game) Stands(h HeroID) bool { return g.Heroes[h].Health > 0 && g.Heroes[h].Zone != NoZone }

// Standing yields the Heroes who stand, without the Spirits.
func (g *Game) Standing(yield func(HeroID) bool) {
	for h := range g.Party {
		if g.Stands(h) && !yield(h) {
			return
		}
	}
}

// Targets yields the Heroes and Spirits who stand.
func (g *Game) Targets(yield func(HeroID) bool) {
	for h := range IceSpirit + 1 {
		if g.Stands(h) && !yield(h) {
			return
		}
	}
}
