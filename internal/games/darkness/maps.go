package darkness

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lair/lair/internal/content"
)

const tileSize = 3

// TileDef is a tile, as three rows of three Zones.
type TileDef struct {
	ID     string         `yaml:"id"`
	Source content.Source `yaml:"source"`
	Rows   []string       `yaml:"rows"`
}

// MapDef is a map as content lays it out.
type MapDef struct {
	ID     string         `yaml:"id"`
	Source content.Source `yaml:"source"`
	Tiles  []Placement    `yaml:"tiles"`
	// A Bridge and a door are given by the Zones on both sides.
	Bridges [][]Zone `yaml:"bridges"`
	Doors   [][]Zone `yaml:"doors"`

	Start         Zone     `yaml:"start"`
	Horseman      Zone     `yaml:"horseman"`
	FirstMob      Zone     `yaml:"first-mob"`
	MonsterPortal Zone     `yaml:"monster-portal"`
	Portals       []Portal `yaml:"portals"`

	Spawns        []Zone `yaml:"spawns"`
	Loot          []Zone `yaml:"loot"`
	Objectives    []Zone `yaml:"objectives"`
	Chests        []Zone `yaml:"chests"`
	GreaterChests []Zone `yaml:"greater-chests"`
	Fountains     []Zone `yaml:"fountains"`
	Forges        []Zone `yaml:"forges"`
	Pillars       []Zone `yaml:"pillars"`
	SpikeTraps    []Zone `yaml:"spike-traps"`
	BearTraps     []Zone `yaml:"bear-traps"`
}

// Placement puts a tile's north-west Zone somewhere, after quarter turns clockwise.
type Placement struct {
	Tile  string `yaml:"tile"`
	At    Zone   `yaml:"at"`
	Turns uint8  `yaml:"turns"`
}

// Portal is in play with at least that many Heroes.
type Portal struct {
	At     Zone `yaml:"at"`
	Heroes int  `yaml:"heroes"`
}

// HallDef is the Apocalypse Hall: a square of Carousel arrows, and where each Horseman starts.
type HallDef struct {
	Source   content.Source `yaml:"source"`
	Arrows   []string       `yaml:"arrows"`
	Horsemen []Zone         `yaml:"horsemen"`
}

// Map is a map ready for play. It fits in Height rows and Width columns.
type Map struct {
	*MapDef
	Height, Width int
	Cells         [ZoneCount]Cell
	// Chambers holds each Chamber's Zones. Cell.Chamber counts them from 1.
	Chambers []Zones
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

func (b *Box) buildMaps() error {
	var faults []error
	maps := map[string]*Map{}
	for _, def := range b.MapDefs {
		m := &Map{MapDef: def}
		if err := m.build(b.TileDefs); err != nil {
			faults = append(faults, fmt.Errorf("map %s: %w", def.ID, err))
		}
		maps[def.ID] = m
	}
	for _, quest := range b.QuestDefs {
		quest.Map = maps[quest.MapID]
	}
	var err error
	if b.HallMap, err = buildHall(&b.HallDef, len(b.HorsemanDefs)); err != nil {
		faults = append(faults, fmt.Errorf("hall: %w", err))
	}
	return errors.Join(faults...)
}

// build stops at the first fault, since the later checks rest on the earlier.
func (m *Map) build(tiles []*TileDef) error {
	for i, placed := range m.Tiles {
		index := slices.IndexFunc(tiles, func(tile *TileDef) bool { return tile.ID == placed.Tile })
		if index < 0 {
			return fmt.Errorf("there is no tile %q to lay at %v", placed.Tile, placed.At)
		}
		if err := m.lay(tiles[index], placed, i+1); err != nil {
			return err
		}
	}
	m.raiseWalls()
	for _, step := range []func() error{m.layBridges, m.hangDoors, m.placeTokens, m.checkReachable} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (m *Map) lay(tile *TileDef, placed Placement, number int) error {
	chambers := map[byte]int{}
	for row, text := range tile.Rows {
		for column, code := range strings.Fields(text) {
			r, c := row, column
			for range placed.Turns % 4 {
				r, c = c, tileSize-1-r
			}
			zone := ZoneAt(placed.At.Row()+r, placed.At.Column()+c)
			if zone == NoZone || placed.At == NoZone {
				return fmt.Errorf("tile %s at %v runs off the grid, which ends at %v", tile.ID, placed.At, Zone(ZoneCount-1))
			}
			cell := &m.Cells[zone]
			if cell.Ground != OffMap {
				return fmt.Errorf("tiles %s and %s overlap at Zone %v", m.Tiles[cell.tile-1].Tile, tile.ID, zone)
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
	return nil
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

func (m *Map) layBridges() error {
	for _, ends := range m.Bridges {
		if len(ends) != 2 {
			return fmt.Errorf("the Bridge %v needs the Zones at its two ends", ends)
		}
		d, length, _ := ends[0].lineTo(ends[1])
		if length != 2 {
			return fmt.Errorf("the Bridge from Zone %v to Zone %v must span one square", ends[0], ends[1])
		}
		zone := ends[0].Toward(d)
		if m.Cells[zone].Ground != OffMap {
			return fmt.Errorf("a Bridge overlaps a tile or another Bridge at Zone %v", zone)
		}
		for _, end := range ends {
			if cell := &m.Cells[end]; cell.Ground != Floor || cell.Chamber != 0 {
				return fmt.Errorf("a Bridge ends at Zone %v, which is no corridor", end)
			}
		}
		m.Cells[zone].Ground, m.Cells[zone].Shadow = Bridge, true
		m.setEdge(zone, d, Gap)
		m.setEdge(zone, d.Opposite(), Gap)
	}
	return nil
}

func (m *Map) hangDoors() error {
	for _, sides := range m.Doors {
		if len(sides) != 2 {
			return fmt.Errorf("the door %v needs the Zones on its two sides", sides)
		}
		d, length, _ := sides[0].lineTo(sides[1])
		near, far := &m.Cells[sides[0]], &m.Cells[sides[1]]
		switch {
		case length != 1 || near.Chamber == far.Chamber:
			return fmt.Errorf("the door between Zone %v and Zone %v is not on a Chamber's wall", sides[0], sides[1])
		case near.Ground != Floor || far.Ground != Floor:
			return fmt.Errorf("the door between Zone %v and Zone %v needs a tile's floor on both sides", sides[0], sides[1])
		case near.Edges[d] == Door:
			return fmt.Errorf("there are two doors between Zone %v and Zone %v", sides[0], sides[1])
		}
		m.setEdge(sides[0], d, Door)
	}
	return nil
}

func (m *Map) placeTokens() error {
	corridor := []Zone{m.Start, m.FirstMob, m.MonsterPortal}
	if slices.Contains(corridor, NoZone) {
		return errors.New("it needs a start, a first-mob and a monster-portal")
	}
	for _, portal := range m.Portals {
		corridor = append(corridor, portal.At)
	}
	chamber := slices.Concat(m.Spawns, m.Loot)
	others := slices.Concat(m.Objectives, m.Chests, m.GreaterChests, m.Fountains, m.Forges, m.Pillars, m.SpikeTraps, m.BearTraps)
	for _, zone := range slices.Concat(corridor, chamber, others) {
		switch cell := &m.Cells[zone]; {
		case !cell.Ground.Walkable():
			return fmt.Errorf("something is placed on Zone %v, which has no floor", zone)
		case zone == m.Horseman:
			return fmt.Errorf("something else is placed on Zone %v, the Horseman's", zone)
		case cell.Chamber != 0 && slices.Contains(corridor, zone):
			return fmt.Errorf("a start or Portal is on Zone %v, which is in a Chamber", zone)
		case cell.Chamber == 0 && slices.Contains(chamber, zone):
			return fmt.Errorf("the Spawn or Loot token on Zone %v is in no Chamber", zone)
		}
	}
	if cell := &m.Cells[m.Horseman]; m.Horseman != NoZone && (!cell.Ground.Walkable() || cell.Chamber != 0) {
		return fmt.Errorf("the Horseman's Zone %v is no corridor", m.Horseman)
	}
	for _, zone := range m.Forges {
		m.Cells[zone].Forge = true
	}
	for _, zone := range m.Pillars {
		m.Cells[zone].Pillar = true
	}
	return nil
}

func (m *Map) checkReachable() error {
	reached := SetOf([]Zone{m.Start})
	for queue := []Zone{m.Start}; len(queue) > 0; queue = queue[1:] {
		cell := &m.Cells[queue[0]]
		for d, next := range cell.next {
			if queue[0] != m.Horseman && cell.Edges[d] != Wall && m.Cells[next].Ground.Walkable() && !reached.Has(next) {
				reached.Add(next)
				queue = append(queue, next)
			}
		}
	}
	for zone := range Zone(ZoneCount) {
		if m.Cells[zone].Ground.Walkable() && !reached.Has(zone) {
			return fmt.Errorf("no way leads from the start to Zone %v, even with every door open", zone)
		}
	}
	return nil
}
