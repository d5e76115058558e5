package heroesout

import "github.com/lair/lair/internal/engine"

// Sides is the monsters, and against them any Guild Master, who has the last seat.
func Sides(setup engine.Setup, _ any) []engine.Seats {
	if setup.Options["guild-master"] != "true" {
		return []engine.Seats{engine.FirstSeats(setup.Players)}
	}
	return []engine.Seats{engine.FirstSeats(setup.Players - 1), engine.Only(Seat(setup.Players - 1))}
}
