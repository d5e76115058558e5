package bossmonster

import "github.com/lair/lair/internal/engine"

// Sides lists the bosses that are still in the game, each on its own.
func Sides(setup engine.Setup, view any) (sides []engine.Seats) {
	for seat := range Seat(setup.Players) {
		if !view.(*State).Players[seat].Out {
			sides = append(sides, engine.Only(seat))
		}
	}
	return sides
}
