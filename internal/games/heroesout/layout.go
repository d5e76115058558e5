package heroesout

// MaxRooms is one more than the most rooms that content may have.
const MaxRooms = 32

// VaultTreasure is the value of the treasure that loses the game.
const VaultTreasure = 4

// PortalState is how far a room's portal has come.
type PortalState uint8

// The states of a portal.
const (
	NoPortal PortalState = iota
	Incomplete
	Completed
)

// Names lists the states of a portal.
func (PortalState) Names() []string { return []string{"none", "incomplete", "completed"} }

// Place is a room on the table. A closed one has no action.
type Place struct {
	Row, Column int8
	Treasure    int8
	Portal      PortalState
	Closed      bool
	Tokens      Tokens
	Types       Few[RoomType]
	Exits       Rooms
}

// Places holds the rooms by id.
type Places [MaxRooms]Place

// KeyKind tells the codec how to name the keys.
func (*Places) KeyKind() any { return Nowhere }

// Layout is the dungeon without its figures.
type Layout struct {
	Built  Rooms
	Places Places
}

func (l *Layout) lay(tile Tile, symbol RoomType) {
	l.Built.Add(tile.Room)
	l.Places[tile.Room] = Place{Row: tile.Row, Column: tile.Column, Treasure: tile.Treasure, Types: FewOf(symbol)}
	if tile.Portal {
		l.Places[tile.Room].Portal = Incomplete
	}
}

func (l *Layout) join(a, b Room) {
	l.Places[a].Exits.Add(b)
	l.Places[b].Exits.Add(a)
}

// At is the room on a square, if any.
func (l *Layout) At(row, column int8) Room {
	for room := range l.Built.All {
		if place := &l.Places[room]; place.Row == row && place.Column == column {
			return room
		}
	}
	return Nowhere
}

// RoomsWhere is the rooms that pass a test.
func (l *Layout) RoomsWhere(test func(*Place) bool) (rooms Rooms) {
	for room := range l.Built.All {
		if test(&l.Places[room]) {
			rooms.Add(room)
		}
	}
	return rooms
}

// OfType is the rooms that have a type.
func (l *Layout) OfType(symbol RoomType) Rooms {
	return l.RoomsWhere(func(place *Place) bool { return place.Types.Has(symbol) })
}

// Holding is the rooms where a token lies.
func (l *Layout) Holding(token Token) Rooms {
	return l.RoomsWhere(func(place *Place) bool { return place.Tokens[token] > 0 })
}

// Portals is the rooms with a completed portal.
func (l *Layout) Portals() Rooms {
	return l.RoomsWhere(func(place *Place) bool { return place.Portal == Completed })
}

func (l *Layout) beside(row, column int8) Rooms {
	return l.RoomsWhere(func(place *Place) bool {
		down, across := place.Row-row, place.Column-column
		return max(down, -down)+max(across, -across) == 1
	})
}

// Touching is the rooms that share a wall or a passage with one.
func (l *Layout) Touching(room Room) Rooms {
	return l.beside(l.Places[room].Row, l.Places[room].Column)
}

// Adjacent is the rooms one passage from any of some rooms.
func (l *Layout) Adjacent(rooms Rooms) (next Rooms) {
	for room := range rooms.All {
		next = next.Or(l.Places[room].Exits)
	}
	return next
}

// Distances holds a count of passages for each room.
type Distances [MaxRooms]int8

// Unreachable is the distance of a room that no passages lead to.
const Unreachable = 99

// Distances counts the passages from each room to the nearest of some.
func (l *Layout) Distances(from Rooms) (distances Distances) {
	for room := range distances {
		distances[room] = Unreachable
	}
	for steps, seen := int8(0), from; !from.Empty(); steps++ {
		for room := range from.All {
			distances[room] = steps
		}
		from = l.Adjacent(from).Without(seen)
		seen = seen.Or(from)
	}
	return distances
}

// Nearer is the rooms adjacent to one that are a step down the distances.
func (l *Layout) Nearer(room Room, distances *Distances) (nearer Rooms) {
	for next := range l.Places[room].Exits.All {
		if distances[next] < distances[room] {
			nearer.Add(next)
		}
	}
	return nearer
}

// Beyond is the room past next, in a straight line from room through a passage, if any.
func (l *Layout) Beyond(room, next Room) Room {
	from, to := &l.Places[room], &l.Places[next]
	if past := l.At(2*to.Row-from.Row, 2*to.Column-from.Column); to.Exits.Has(past) {
		return past
	}
	return Nowhere
}

// First is the room of some that comes first in reading order.
func (l *Layout) First(rooms Rooms) (first Room) {
	for room := range rooms.All {
		a, b := &l.Places[room], &l.Places[first]
		if first == Nowhere || a.Row < b.Row || a.Row == b.Row && a.Column < b.Column {
			first = room
		}
	}
	return first
}

// InOrder yields rooms in reading order.
func (l *Layout) InOrder(rooms Rooms) func(yield func(Room) bool) {
	return func(yield func(Room) bool) {
		for !rooms.Empty() {
			room := l.First(rooms)
			if rooms.Remove(room); !yield(room) {
				return
			}
		}
	}
}
