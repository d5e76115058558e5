package bossmonster

import "github.com/lair/lair/internal/engine"

// Roles is each seat's boss.
func (r *Rules) Roles() []engine.Role { return engine.SeatRoles("boss", r.Seats) }

// Cast names a seat's boss.
func (r *Rules) Cast(s *State, role engine.Role) string { return r.cards[s.Players[role.Seat].Boss].ID }
