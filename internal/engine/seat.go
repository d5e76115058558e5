package engine

import (
	"encoding/json"
	"fmt"
)

// MaxSeats is the most seats that any game has.
const MaxSeats = 8

// Seat is a place at the table, counted from 0.
type Seat int8

// Spectator stands for anyone who holds no seat.
const Spectator Seat = -1

// Seats is a set of seats, and may hold Spectator.
type Seats uint16

// Everyone is all seats and the spectators.
const Everyone Seats = 1<<(MaxSeats+1) - 1

// Only is the set of one seat.
func Only(seat Seat) Seats { return 1 << uint(seat+1) }

// Has reports whether seat is in the set.
func (s Seats) Has(seat Seat) bool { return s&Only(seat) != 0 }

// Others is everyone outside the set.
func (s Seats) Others() Seats { return Everyone &^ s }

// List gives the members in order, and is never nil.
func (s Seats) List() []Seat {
	members := []Seat{}
	for seat := Spectator; seat < MaxSeats; seat++ {
		if s.Has(seat) {
			members = append(members, seat)
		}
	}
	return members
}

// MarshalJSON writes "all", or the members with -1 for spectators.
func (s Seats) MarshalJSON() ([]byte, error) {
	if s == Everyone {
		return []byte(`"all"`), nil
	}
	return json.Marshal(s.List())
}

// UnmarshalJSON reads what MarshalJSON writes.
func (s *Seats) UnmarshalJSON(data []byte) error {
	if string(data) == `"all"` {
		*s = Everyone
		return nil
	}
	var members []Seat
	if err := json.Unmarshal(data, &members); err != nil {
		return err
	}
	*s = 0
	for _, seat := range members {
		if seat < Spectator || seat >= MaxSeats {
			return fmt.Errorf("there is no seat %d", seat)
		}
		*s |= Only(seat)
	}
	return nil
}
