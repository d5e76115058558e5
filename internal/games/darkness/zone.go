package darkness

import (
	"strconv"
	"sync"

	"github.com/lair/lair/internal/engine"
)

// The grid that every map lies on.
const (
	Rows    = 12
	Columns = 12
	// ZoneCount is the length of an array that Zones index.
	ZoneCount = Rows*Columns + 1
)

// Zone is a square of the grid, named like "C4". Ids rise by row and then column.
type Zone uint8

// NoZone is off the grid.
const NoZone Zone = 0

// Zones is a set of Zones.
type Zones = engine.Set[Zone]

// ZoneAt finds a Zone by its row and column, both from 0.
func ZoneAt(row, column int) Zone {
	if row < 0 || row >= Rows || column < 0 || column >= Columns {
		return NoZone
	}
	return Zone(1 + row*Columns + column)
}

// Row counts from 0 in the north.
func (z Zone) Row() int { return int(z-1) / Columns }

// Column counts from 0 in the west.
func (z Zone) Column() int { return int(z-1) % Columns }

func (z Zone) String() string { return zoneNames()[z] }

// Names lists every Zone's name.
func (Zone) Names() []string { return zoneNames() }

var zoneNames = sync.OnceValue(func() []string {
	all := []string{"none"}
	for z := Zone(1); z < ZoneCount; z++ {
		all = append(all, string(rune('A'+z.Column()))+strconv.Itoa(z.Row()+1))
	}
	return all
})

// Direction is a side of a Zone. They are ordered so that the neighbors' ids rise.
type Direction uint8

// The directions.
const (
	North Direction = iota
	West
	East
	South
	// Directions is how many there are.
	Directions
)

// Opposite is the way back.
func (d Direction) Opposite() Direction { return South - d }

// Toward is the next square, whatever lies between.
func (z Zone) Toward(d Direction) Zone {
	return ZoneAt(z.Row()+[...]int{-1, 0, 0, 1}[d], z.Column()+[...]int{0, -1, 1, 0}[d])
}

// lineTo gives the direction and length of the row or column to another Zone.
func (z Zone) lineTo(other Zone) (d Direction, length int, straight bool) {
	rows, columns := other.Row()-z.Row(), other.Column()-z.Column()
	switch {
	case rows != 0 && columns != 0:
		return 0, 0, false
	case rows < 0:
		return North, -rows, true
	case rows > 0:
		return South, rows, true
	case columns < 0:
		return West, -columns, true
	}
	return East, columns, true
}

// SetOf makes a set of some Zones.
func SetOf(zones []Zone) (set Zones) {
	for _, zone := range zones {
		set.Add(zone)
	}
	return set
}
