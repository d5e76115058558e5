package darkness

import "github.com/lair/lair/internal/engine"

// ChapterOf is the attempt in play.
func (r *Rules) ChapterOf(view any) engine.Chapter {
	s := view.(*State)
	chapter := engine.Chapter{Number: len(s.Attempts()), Round: int(s.Rounds), RoundName: "round"}
	if s.Quest != 0 {
		chapter.Title = r.QuestDef(s.Quest).Name
	}
	return chapter
}

// ChapterWinners is the party, if it won that attempt.
func (r *Rules) ChapterWinners(view any, number int) (winners engine.Seats, decided bool) {
	attempts := view.(*State).Attempts()
	if number >= len(attempts) {
		return 0, false
	}
	for h := range r.Party {
		if attempts[number].Won {
			winners |= engine.Only(engine.Seat(h))
		}
	}
	return winners, true
}
