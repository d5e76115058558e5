package engine

// Role is something that differs from game to game and that results are grouped by, such as a seat's clan.
type Role struct {
	Kind string
	// Seat is Spectator for something that the table faces. It then counts as a win if seat 0 wins.
	Seat Seat
}

// Caster is Rules whose games have roles.
type Caster[S any] interface {
	Roles() []Role
	// Cast gives the id of what fills a role in a finished game, or nothing.
	Cast(state *S, role Role) string
}

// SeatRoles is a role of one kind for each seat.
func SeatRoles(kind string, seats int) (roles []Role) {
	for seat := range Seat(seats) {
		roles = append(roles, Role{kind, seat})
	}
	return roles
}

// RolesOf lists a ruleset's roles, if it has any.
func RolesOf(ruleset Ruleset) []Role {
	if caster, ok := ruleset.Rules().(interface{ Roles() []Role }); ok {
		return caster.Roles()
	}
	return nil
}

func (s *simulator[S, O, E]) Cast(role Role) string {
	return s.rules.(Caster[S]).Cast(s.game.Current(), role)
}
