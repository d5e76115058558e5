package heroesout

import "github.com/lair/lair/internal/engine"

// Roles is each monster player's clan and, in a single scenario that has one, the boss.
func (r *Rules) Roles() []engine.Role {
	roles := engine.SeatRoles("clan", int(r.Seats))
	if !r.Campaign && len(r.chapters[0].bosses) > 0 {
		roles = append(roles, engine.Role{Kind: "boss", Seat: Nobody})
	}
	return roles
}

// Cast names a seat's latest clan, or the boss. A game lost in wave 1 counts against the boss that was coming.
func (r *Rules) Cast(s *State, role engine.Role) string {
	switch {
	case role.Seat != Nobody:
		return r.Clans[s.Players[role.Seat].Clan].ID
	case s.Battle.Boss == 0:
		return r.Bosses[r.chapters[0].bosses[0]].ID
	}
	return r.Bosses[s.Battle.Boss].ID
}
