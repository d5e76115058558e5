package table

import (
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
)

func (s *sitting) host() Caller { return s.Now().Identify(s.created.HostToken) }

func (s *sitting) allowRewinds() {
	s.Helper()
	_, err := s.AllowRewinds(s.Context(), s.host(), true)
	s.must(err)
}

func (s *sitting) askRewind(seat int) error {
	_, err := s.AskRewind(s.Context(), s.seat(seat), s.version(seat), false)
	return err
}

func (s *sitting) answerRewind(seat int, agree bool) error {
	_, err := s.AnswerRewind(s.Context(), s.seat(seat), s.Now().Rewind.ID, agree)
	return err
}

func TestUndoTakesBackAWholeActionOrOneChoice(t *testing.T) {
	s := errand(t, Spec{}, "human")
	for _, option := range []string{"step:1", "wind:0", "step:2", "wind:1"} {
		s.move(0, option)
	}
	_, err := s.UndoAction(s.Context(), s.seat(0), s.version(0))
	if s.must(err); s.runners().At[0] != 1 || s.Now().Journal.Match.Prompt() != "turn" {
		t.Fatalf("the step and its wind should go together, and no more: the runner is at %d", s.runners().At[0])
	}
	if s.must(s.undo(0)); s.runners().At[0] != 1 || s.Now().Journal.Match.Prompt() != "wind" {
		t.Errorf("one choice back is the first wind, not %s", s.Now().Journal.Match.Prompt())
	}
	s.verifies()
}

func TestARewindNeedsTheHostsLeaveAndEveryPerson(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, engine.Human)
	s.move(0, "roll")
	rolled := s.total()
	s.wantRefusal(s.undo(0), Conflict, "drawn or rolled")
	s.wantRefusal(s.askRewind(0), Conflict, "does not allow")
	_, err := s.AskRewind(s.Context(), s.seat(0), s.version(0), true)
	s.wantRefusal(err, Conflict, "does not allow")
	_, err = s.AllowRewinds(s.Context(), s.seat(0), true)
	s.wantRefusal(err, Forbidden, "only the host")

	s.allowRewinds()
	s.wantRefusal(s.askRewind(1), Conflict, "no move")
	s.must(s.askRewind(0))
	refused := s.Now().Rewind.ID
	s.must(s.answerRewind(1, false))
	s.must(s.askRewind(0))
	_, err = s.AnswerRewind(s.Context(), s.seat(1), refused, true)
	s.wantRefusal(err, Conflict, "no longer open")
	_, err = s.AnswerRewind(s.Context(), s.host(), s.Now().Rewind.ID, true)
	s.wantRefusal(err, Forbidden, "only the people")
	if s.must(s.answerRewind(0, true)); s.total() != rolled {
		t.Fatal("the game went back before everyone agreed")
	}

	s = s.elsewhere(toy.Flaws{})
	stale := s.asked(1)
	s.must(s.answerRewind(1, true))
	if s.total() != 0 || s.asked(0) == "" || !strings.Contains(s.log(engine.Spectator), "Every person agrees") {
		t.Fatalf("the total is %d, and the log says:\n%s", s.total(), s.log(engine.Spectator))
	}
	_, err = s.Move(s.Context(), s.seat(1), stale, "add")
	s.wantRefusal(err, Conflict, "not open")
	if s.move(0, "roll"); s.total() != rolled {
		t.Errorf("the same roll gave %d and then %d, so a rewind could fish for dice", rolled, s.total())
	}
	s.verifies()
}

func TestARequestToRewindLapsesWhenAPersonPlaysOn(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, engine.Human)
	s.stops(1, EveryWindow)
	s.allowRewinds()
	s.move(0, "roll")
	s.must(s.askRewind(0))
	s.move(1, "pass")
	if _, open := s.Now().OpenRewind(); !open {
		t.Error("a request that ends with a pass shows that someone was asked")
	}
	s.move(1, "add")
	s.wantRefusal(s.answerRewind(1, true), Conflict, "no longer open")
}

func TestAPersonAloneRewindsAtOnceOverTheBotsMoves(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, "add")
	s.allowRewinds()
	s.move(0, "add")
	before := s.total()
	s.move(0, "roll")
	for _, want := range []int16{before, 0} {
		if s.must(s.askRewind(0)); s.total() != want {
			t.Errorf("the total is %d, want %d", s.total(), want)
		}
	}
	s.wantRefusal(s.askRewind(0), Conflict, "no move")
	s.verifies()
}

func TestWhatAPersonMissedStartsAfterTheirMoveOrWhatTheyWatched(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, engine.Human)
	missed := func(seen int) (events int) {
		from, returning := s.Now().Journal.Unseen(0, seen)
		if !returning {
			return -1
		}
		s.Now().Journal.Narrate(0, s.Now().Names(), from, func(int, int, engine.LogLine) { events++ })
		return events
	}
	if missed(0) != -1 {
		t.Error("someone who has only just sat down has missed nothing")
	}
	s.move(0, "add")
	watched := s.Now().Journal.Seen(0)
	if missed(watched) != 0 {
		t.Errorf("%d events are told again", missed(watched))
	}
	s.move(1, "add")
	if news := s.Now().Journal.Seen(0) - watched; news == 0 || missed(watched) != news || missed(0) < news || missed(0) >= watched+news {
		t.Errorf("%d events are new; this browser is told %d and a new one %d", news, missed(watched), missed(0))
	}
}
