package tactics

import ho "github.com/lair/lair/internal/games/heroesout"

// far caps every distance, so that tables can be indexed by one.
const far = 15

// routes is the distances between all rooms: by any move, and by passages alone.
type routes struct {
	rooms        []ho.Room
	moves, walks [ho.MaxRooms]ho.Distances
	// byDistance lists the rooms that moves can reach from each, nearest first.
	byDistance [ho.MaxRooms][]ho.Room
	// toVault is where the heroes of each room would charge.
	toVault course
}

// course is how far each room is from what enemies make for, and the next room on the way.
type course struct {
	depth ho.Distances
	next  [ho.MaxRooms]ho.Room
}

// atlas remembers the routes of the layouts met lately.
type atlas map[uint64]*routes

func (a atlas) of(g *ho.Game) *routes {
	key := uint64(g.Story.Sealed)
	for room := range g.Built.All {
		place := &g.Places[room]
		key += mix(place.Exits[0]<<16 | uint64(room)<<8 | uint64(count(place.Portal == ho.Completed)))
	}
	r := a[key]
	if r == nil {
		if len(a) >= 256 {
			clear(a)
		}
		r = chart(g)
		a[key] = r
	}
	return r
}

func chart(g *ho.Game) *routes {
	r := &routes{}
	var ways [ho.MaxRooms]ho.Rooms
	for room := range g.Built.All {
		r.rooms = append(r.rooms, room)
		ways[room] = g.Ways(room, false)
	}
	for room := range ho.Room(ho.MaxRooms) {
		for other := range ho.MaxRooms {
			r.moves[room][other], r.walks[room][other] = far, far
		}
	}
	for _, room := range r.rooms {
		for other, steps := range g.Distances(ho.FewOf(room)) {
			r.walks[room][other] = min(steps, far)
		}
		seen := ho.FewOf(room)
		for steps, edge := int8(0), seen; !edge.Empty(); steps++ {
			var next ho.Rooms
			for reached := range edge.All {
				r.moves[room][reached] = min(steps, far)
				r.byDistance[room] = append(r.byDistance[room], reached)
				next = next.Or(ways[reached])
			}
			edge, seen = next.Without(seen), seen.Or(next)
		}
	}
	r.toVault = r.courseTo(g, ho.FewOf(g.Vault))
	return r
}

func (r *routes) courseTo(g *ho.Game, goals ho.Rooms) (c course) {
	for _, room := range r.rooms {
		c.depth[room] = far
		for goal := range goals.All {
			c.depth[room] = min(c.depth[room], r.walks[goal][room])
		}
	}
	for _, room := range r.rooms {
		if nearer := g.Nearer(room, &c.depth); !nearer.Empty() {
			c.next[room] = nearer.Nth(0)
		}
	}
	return c
}
