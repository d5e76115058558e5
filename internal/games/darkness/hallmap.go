package darkness

import (
	"fmt"
	"slices"
	"strings"
)

// hallSize gives the booklet's three rings and four center Zones.
const hallSize = 6

func buildHall(def *HallDef, horsemen int) (*Map, error) {
	m := &Map{MapDef: &MapDef{ID: "hall", Source: def.Source}}
	if len(def.Arrows) != hallSize || slices.ContainsFunc(def.Arrows, func(row string) bool { return len(row) != hallSize }) {
		return nil, fmt.Errorf("it needs %d rows of %d arrows", hallSize, hallSize)
	}
	for row, arrows := range def.Arrows {
		for column := range hallSize {
			zone, arrow := ZoneAt(row, column), strings.IndexByte("^<>v", arrows[column])
			if arrow < 0 {
				return nil, fmt.Errorf("the arrow on Zone %v must be one of ^ < > v", zone)
			}
			ring := min(row, column, hallSize-1-row, hallSize-1-column)
			m.Cells[zone] = Cell{Ground: Floor, Shadow: (row+column)%2 == 1, Ring: int8(ring), Arrow: Direction(arrow)}
		}
	}
	m.raiseWalls()
	for zone := range Zone(ZoneCount) {
		cell := &m.Cells[zone]
		if next := &m.Cells[cell.next[cell.Arrow]]; cell.Ground == Floor && (next.Ground != Floor || next.Ring != cell.Ring) {
			return nil, fmt.Errorf("the arrow on Zone %v leaves its ring", zone)
		}
	}
	if len(def.Horsemen) != horsemen {
		return nil, fmt.Errorf("it needs a starting Zone for each of the %d Horsemen", horsemen)
	}
	for _, zone := range def.Horsemen {
		if cell := &m.Cells[zone]; cell.Ground != Floor || cell.Ring != 0 {
			return nil, fmt.Errorf("a Horseman starts on Zone %v, which is not on the Outer Ring", zone)
		}
	}
	return m, nil
}
