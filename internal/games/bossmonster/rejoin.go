package bossmonster

// Rejoin moves from the middle of a step to a position that Step can play on from: the stack
// and the triggers resolve unanswered, and a hero leaves its room. It stops short if the game ends.
func (o *Oracle) Rejoin() *Oracle {
	g := &o.Settle().game
	g.Imagine(o.policy, func() {
		if g.resolveTriggers(); g.Stage == InTheDungeon {
			g.exitRoom()
		}
	})
	return o
}

// Decided gives the winner of a game that ended while an oracle played it.
func (r *Rules) Decided(s *State) (winner Seat, ok bool) {
	for _, seat := range s.InOrder() {
		if s.Standing == 1 || r.scoresAtOnce() && int(s.Players[seat].Souls) >= r.Numbers.SoulsToWin {
			return seat, true
		}
	}
	return 0, false
}
