package heroesout

import "github.com/lair/lair/internal/engine"

// ChapterOf is the scenario in play.
func (r *Rules) ChapterOf(view any) engine.Chapter {
	s := view.(*State)
	return engine.Chapter{Number: int(s.Chapter), Title: r.Scenarios[s.Scenario].Title(), Round: int(s.Turn), RoundName: "turn"}
}

// ChapterWinners is who would have won the game, had that scenario been its last.
func (r *Rules) ChapterWinners(view any, number int) (winners engine.Seats, decided bool) {
	s := view.(*State)
	if s.Results[number] == Unfinished {
		return 0, false
	}
	return r.On(s).result(s.Results[number]).Winners, true
}
