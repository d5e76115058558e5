package darkness

import "github.com/lair/lair/internal/engine"

// Roles is each seat's class.
func (r *Rules) Roles() []engine.Role { return engine.SeatRoles("class", int(r.Party)) }

// Cast names a seat's class.
func (r *Rules) Cast(s *State, role engine.Role) string {
	return r.ClassDef(s.Heroes[role.Seat].Class).ID
}
