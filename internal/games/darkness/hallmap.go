package darkness

import (
	"slices"
	"strings"

	"github.com/lair/lair/internal/content"
)

// hallSize gives the booklet's three rings and four center Zones.
const hallSize = 6

func buildHall(f *content.Faults, def *HallDef, horsemen int) *Map {
	m := &Map{MapDef: &MapDef{ID: "hall", Source: def.Source}}
	square := len(def.Arrows) == hallSize && !slices.ContainsFunc(def.Arrows, func(row string) bool { return len(row) != hallSize })
	if !f.Unless(square, "hall.arrows", "it needs %d rows of %d arrows", hallSize, hallSize) {
		return m
	}
	ringOf := func(zone Zone) int {
		return min(zone.Row(), zone.Column(), hallSize-1-zone.Row(), hallSize-1-zone.Column())
	}
	for row, arrows := range def.Arrows {
		for column := range hallSize {
			zone, arrow, path := ZoneAt(row, column), strings.IndexByte("^<>vV", arrows[column]), content.Path("hall.arrows", row+1)
			way := Direction(clamp(arrow, 0, int(South)))
			m.Cells[zone] = Cell{Ground: Floor, Shadow: (row+column)%2 == 1, Ring: int8(ringOf(zone)), Arrow: way}
			if next := zone.Toward(way); f.Unless(arrow >= 0, path, "the arrow on Zone %v must be one of ^ < > v", zone) {
				f.Unless(next != NoZone && ringOf(next) == ringOf(zone), path, "the arrow on Zone %v leaves its ring", zone)
			}
		}
	}
	m.raiseWalls()
	f.Unless(len(def.Horsemen) == horsemen, "hall.horsemen", "it needs a starting Zone for each of the %d Horsemen, not %d", horsemen, len(def.Horsemen))
	for _, zone := range def.Horsemen {
		f.Unless(m.Cells[zone].Ground == Floor && m.Cells[zone].Ring == 0, "hall.horsemen", "Zone %v is not on the Outer Ring", zone)
	}
	return m
}
