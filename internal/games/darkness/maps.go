package darkness

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/names"
)

const tileSize = 3

// TileDef is a tile, as three rows of three Zones.
type TileDef struct {
	ID     string         `yaml:"id" doc:"Its id, such as 1A."`
	Source content.Source `yaml:"source" doc:"Where its values come from."`
	Rows   []string       `yaml:"rows" doc:"Three rows of three Zones, north to south. L is Light and S Shadow; then . is corridor and a letter names a Chamber. ## is Abyss."`
}

// MapDef is a map as content lays it out.
type MapDef struct {
	ID      string         `yaml:"id" doc:"Its id."`
	Source  content.Source `yaml:"source" doc:"Where its values come from."`
	Tiles   []Placement    `yaml:"tiles" doc:"The tiles that it lays."`
	Bridges [][]Zone       `yaml:"bridges" doc:"Each gives the corridor Zones at its two ends, with one square between."`
	Doors   [][]Zone       `yaml:"doors" doc:"Each gives the Zones on its two sides."`

	Start         Zone     `yaml:"start" doc:"Where the Heroes start."`
	Horseman      Zone     `yaml:"horseman" doc:"Where the quest's Horseman waits."`
	FirstMob      Zone     `yaml:"first-mob" doc:"Where a Mob is drawn at setup. Left out, none is."`
	MonsterPortal Zone     `yaml:"monster-portal" doc:"The Roaming Monster Portal, which also brings Mobs."`
	Portals       []Portal `yaml:"portals" doc:"The other Portals."`

	Spawns        []Zone `yaml:"spawns" doc:"Where Mobs are drawn as their Chambers are revealed."`
	Loot          []Zone `yaml:"loot" doc:"Where Treasure is laid as its Chamber is revealed."`
	Objectives    []Zone `yaml:"objectives" doc:"The Zones of objectives that give none of their own."`
	Chests        []Zone `yaml:"chests" doc:"The Zones with a Chest."`
	GreaterChests []Zone `yaml:"greater-chests" doc:"The Zones with a Greater Chest."`
	Fountains     []Zone `yaml:"fountains" doc:"The Zones with a Fountain."`
	Forges        []Zone `yaml:"forges" doc:"The Zones with a Forge."`
	Pillars       []Zone `yaml:"pillars" doc:"The Zones with a Pillar."`
	SpikeTraps    []Zone `yaml:"spike-traps" doc:"The Zones with a Spike Trap."`
	BearTraps     []Zone `yaml:"bear-traps" doc:"The Zones with a Bear Trap."`
}

// Placement puts a tile's north-west Zone somewhere, after quarter turns clockwise.
type Placement struct {
	Tile  string `yaml:"tile" ref:"tiles" doc:"The tile's id."`
	At    Zone   `yaml:"at" doc:"Where its north-west Zone lies, once it is turned."`
	Turns uint8  `yaml:"turns" max:"3" doc:"Quarter turns clockwise."`
}

// Portal is in play with at least that many Heroes.
type Portal struct {
	At     Zone `yaml:"at" doc:"Its Zone."`
	Heroes int  `yaml:"heroes" max:"6" doc:"It is in play with at least so many Heroes."`
}

// HallDef is the Apocalypse Hall: a square of Carousel arrows, and where each Horseman starts.
type HallDef struct {
	Source   content.Source `yaml:"source" doc:"Where its values come from."`
	Arrows   []string       `yaml:"arrows" doc:"Six rows of six Carousel arrows, each one of ^ < > v."`
	Horsemen []Zone         `yaml:"horsemen" doc:"Where each Horseman starts, on the Outer Ring."`
}

// Map is a map ready for play. It fits in Height rows and Width columns.
type Map struct {
	*MapDef
	Height, Width int
	Cells         [ZoneCount]Cell
	// Chambers holds each Chamber's Zones. Cell.Chamber counts them from 1.
	Chambers []Zones

	// unsound is set if it has faults, so that its quests are not blamed for them.
	unsound bool
}

// Cell is what never changes about a Zone.
type Cell struct {
	Ground        Ground
	Shadow        bool
	Chamber       int
	Forge, Pillar bool
	Edges         [Directions]Edge
	// Ring counts from 0 at the Hall's edge, and Arrow is the way its Carousel goes.
	Ring  int8
	Arrow Direction

	tile int // from 1
	next [Directions]Zone
}

// Ground is what a square is made of.
type Ground uint8

// The grounds.
const (
	OffMap Ground = iota
	Abyss
	Floor
	Bridge
)

// Walkable reports whether a figure can stand on it.
func (g Ground) Walkable() bool { return g >= Floor }

// Edge is what lies between two squares.
type Edge uint8

// The edges. The map's rim and a Bridge's sides are walls.
const (
	Wall Edge = iota
	Gap
	Door
)

var tilePattern = regexp.MustCompile(`^(([LS][.a-z]|##)( +|$)){3}$`)

// sound reports whether a tile can be laid.
func (d *TileDef) sound() bool {
	return len(d.Rows) == tileSize && !slices.ContainsFunc(d.Rows, func(row string) bool { return !tilePattern.MatchString(row) })
}

// Drawn is a map of the tile by itself.
func (d *TileDef) Drawn() *Map {
	m := &Map{MapDef: &MapDef{ID: d.ID, Source: d.Source}}
	m.lay(new(content.Faults), d, Placement{At: ZoneAt(0, 0)}, 1)
	m.raiseWalls()
	return m
}

func (b *Box) buildMaps(f *content.Faults) {
	tiles, maps := map[string]*TileDef{}, map[string]*Map{"": {MapDef: &MapDef{}, unsound: true}}
	for i, tile := range b.TileDefs {
		for n, row := range tile.Rows {
			tile.Rows[n] = strings.NewReplacer(" l", " L", " s", " S").Replace(" " + names.Fold(row))[1:]
		}
		f.Unless(tile.ID != "", content.Path("tiles", i+1, "id"), "it needs an id")
		if f.Unless(tile.sound(), content.Path("tiles", tile.ID, "rows"), `it needs three rows such as "Sa L. ##"`) {
			tiles[tile.ID] = tile
		}
	}
	for i, def := range b.MapDefs {
		m, before := &Map{MapDef: def}, len(*f)
		if f.Unless(def.ID != "", content.Path("maps", i+1, "id"), "it needs an id") {
			m.unsound = !m.build(f, tiles) || len(*f) > before
			maps[def.ID], b.Maps = m, append(b.Maps, m)
		}
	}
	for _, quest := range b.QuestDefs {
		quest.Map = maps[quest.MapID]
	}
	b.HallMap = buildHall(f, &b.HallDef, len(b.HorsemanDefs))
}

func (m *Map) path(steps ...any) string {
	return content.Path(append([]any{"maps", m.ID}, steps...)...)
}

// build reports whether the tiles could be laid, since every other check rests on that.
func (m *Map) build(f *content.Faults, tiles map[string]*TileDef) bool {
	laid := f.Unless(len(m.Tiles) > 0, m.path("tiles"), "it needs some")
	for i, placed := range m.Tiles {
		named := f.Unless(placed.Tile != "" && placed.At != NoZone, m.path("tiles", i+1), "it needs a tile, and the Zone that it is at")
		laid = named && tiles[placed.Tile] != nil && m.lay(f, tiles[placed.Tile], placed, i+1) && laid
	}
	if !laid {
		return false
	}
	m.raiseWalls()
	m.layBridges(f)
	m.hangDoors(f)
	if m.placeTokens(f); m.Cells[m.Start].Ground.Walkable() {
		m.checkReachable(f)
	}
	return true
}

func (m *Map) lay(f *content.Faults, tile *TileDef, placed Placement, number int) bool {
	chambers := map[byte]int{}
	for row, text := range tile.Rows {
		for column, code := range strings.Fields(text) {
			r, c := row, column
			for range placed.Turns % 4 {
				r, c = c, tileSize-1-r
			}
			zone := ZoneAt(placed.At.Row()+r, placed.At.Column()+c)
			cell := &m.Cells[zone]
			if zone == NoZone {
				f.Add(m.path("tiles", number), "tile %s at %v runs off the grid, which ends at %v", tile.ID, placed.At, Zone(ZoneCount-1))
				return false
			} else if cell.Ground != OffMap {
				f.Add(m.path("tiles", number), "tiles %s and %s overlap at Zone %v", m.Tiles[cell.tile-1].Tile, tile.ID, zone)
				return false
			}
			if cell.Ground, cell.Shadow, cell.tile = Floor, code[0] == 'S', number; code == "##" {
				cell.Ground = Abyss
			} else if letter := code[1]; letter != '.' {
				if chambers[letter] == 0 {
					m.Chambers = append(m.Chambers, Zones{})
					chambers[letter] = len(m.Chambers)
				}
				cell.Chamber = chambers[letter]
				m.Chambers[cell.Chamber-1].Add(zone)
			}
		}
	}
	return true
}

// raiseWalls leaves a wall wherever a Chamber meets anything but itself.
func (m *Map) raiseWalls() {
	for zone := Zone(1); zone < ZoneCount; zone++ {
		cell := &m.Cells[zone]
		for d := range Directions {
			cell.next[d] = zone.Toward(d)
			if other := &m.Cells[cell.next[d]]; cell.Ground != OffMap && other.Ground != OffMap && cell.Chamber == other.Chamber {
				cell.Edges[d] = Gap
			}
		}
		if cell.Ground != OffMap {
			m.Height, m.Width = max(m.Height, zone.Row()+1), max(m.Width, zone.Column()+1)
		}
	}
}

func (m *Map) setEdge(zone Zone, d Direction, edge Edge) {
	m.Cells[zone].Edges[d], m.Cells[zone.Toward(d)].Edges[d.Opposite()] = edge, edge
}

func (m *Map) layBridges(f *content.Faults) {
	for i, ends := range m.Bridges {
		path := m.path("bridges", i+1)
		if !f.Unless(len(ends) == 2, path, "a Bridge needs the Zones at its two ends") {
			continue
		}
		d, length, _ := ends[0].lineTo(ends[1])
		zone := ends[0].Toward(d)
		sound := f.Unless(length == 2, path, "the Bridge from Zone %v to Zone %v must span one square", ends[0], ends[1]) &&
			f.Unless(m.Cells[zone].Ground == OffMap, path, "a Bridge overlaps a tile or another Bridge at Zone %v", zone)
		for _, end := range ends {
			sound = sound && f.Unless(m.Cells[end].Ground == Floor && m.Cells[end].Chamber == 0, path, "a Bridge ends at Zone %v, which is no corridor", end)
		}
		if sound {
			m.Cells[zone].Ground, m.Cells[zone].Shadow = Bridge, true
			m.setEdge(zone, d, Gap)
			m.setEdge(zone, d.Opposite(), Gap)
		}
	}
}

func (m *Map) hangDoors(f *content.Faults) {
	for i, sides := range m.Doors {
		path := m.path("doors", i+1)
		if !f.Unless(len(sides) == 2, path, "a door needs the Zones on its two sides") {
			continue
		}
		d, length, _ := sides[0].lineTo(sides[1])
		switch near, far := &m.Cells[sides[0]], &m.Cells[sides[1]]; {
		case length != 1:
			f.Add(path, "Zone %v and Zone %v are not neighbors, so no door can join them", sides[0], sides[1])
		case near.Ground != Floor || far.Ground != Floor:
			f.Add(path, "the door between Zone %v and Zone %v needs a tile's floor on both sides", sides[0], sides[1])
		case near.Chamber == far.Chamber:
			f.Add(path, "the door between Zone %v and Zone %v is not on a Chamber's wall", sides[0], sides[1])
		case near.Edges[d] == Door:
			f.Add(path, "there are two doors between Zone %v and Zone %v", sides[0], sides[1])
		default:
			m.setEdge(sides[0], d, Door)
		}
	}
}

func (m *Map) placeTokens(f *content.Faults) {
	const anywhere, inCorridor, inChamber = 0, 1, 2
	check := func(key string, where int, zones ...Zone) {
		for _, zone := range zones {
			switch cell, path := &m.Cells[zone], m.path(key); {
			case zone == NoZone:
				f.Add(path, "it needs a Zone")
			case !cell.Ground.Walkable():
				f.Add(path, "Zone %v has no floor", zone)
			case zone == m.Horseman && key != "horseman":
				f.Add(path, "Zone %v is the Horseman's, and can hold nothing else", zone)
			case where == inCorridor && cell.Chamber != 0:
				f.Add(path, "Zone %v is in a Chamber, and this needs a corridor", zone)
			case where == inChamber && cell.Chamber == 0:
				f.Add(path, "Zone %v is in no Chamber", zone)
			}
		}
	}
	check("start", inCorridor, m.Start)
	check("monster-portal", inCorridor, m.MonsterPortal)
	if m.FirstMob != NoZone {
		check("first-mob", inCorridor, m.FirstMob)
	}
	if m.Horseman != NoZone {
		check("horseman", inCorridor, m.Horseman)
	}
	f.Unless(len(m.Portals) <= MaxPlayers, m.path("portals"), "there can be at most %d", MaxPlayers)
	for i, portal := range m.Portals {
		check(content.Path("portals", i+1), inCorridor, portal.At)
	}
	check("spawns", inChamber, m.Spawns...)
	check("loot", inChamber, m.Loot...)
	for i, zones := range [][]Zone{m.Objectives, m.Chests, m.GreaterChests, m.Fountains, m.Forges, m.Pillars, m.SpikeTraps, m.BearTraps} {
		check([]string{"objectives", "chests", "greater-chests", "fountains", "forges", "pillars", "spike-traps", "bear-traps"}[i], anywhere, zones...)
	}
	for _, zone := range m.Forges {
		m.Cells[zone].Forge = true
	}
	for _, zone := range m.Pillars {
		m.Cells[zone].Pillar = true
	}
}

// flood is the Zones that can be walked to from one, with every door open.
func (m *Map) flood(from Zone) Zones {
	reached := SetOf([]Zone{from})
	for queue := []Zone{from}; len(queue) > 0; queue = queue[1:] {
		cell := &m.Cells[queue[0]]
		for d, next := range cell.next {
			if queue[0] != m.Horseman && cell.Edges[d] != Wall && m.Cells[next].Ground.Walkable() && !reached.Has(next) {
				reached.Add(next)
				queue = append(queue, next)
			}
		}
	}
	return reached
}

// checkReachable gives one fault for each part of the map that is cut off.
func (m *Map) checkReachable(f *content.Faults) {
	reached := m.flood(m.Start)
	for zone := range Zone(ZoneCount) {
		if cell := &m.Cells[zone]; cell.Ground.Walkable() && !reached.Has(zone) {
			if cell.Chamber != 0 {
				f.Add(m.path("doors"), "no way leads from the start to Zone %v, even with every door open: its Chamber needs a door", zone)
			} else {
				f.Add(m.path("tiles"), "no way leads from the start to Zone %v, even with every door open", zone)
			}
			part := m.flood(zone)
			reached.AddAll(&part)
		}
	}
}
