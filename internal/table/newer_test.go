package table

import (
	"context"
	"errors"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
	"github.com/lair/lair/internal/store/storetest"
)

// upgraded is the table on a later Lair, in which adding adds two.
func (s *sitting) upgraded() *sitting {
	s.Helper()
	later := *s
	later.connect()
	m := toyManager(later.db, toy.Flaws{AddsTwo: true})
	m.games[0].Revision++
	later.get(m, s.Now().ID)
	return &later
}

func (s *sitting) wantLeftToANewerLair(m *Manager) {
	s.Helper()
	id := s.Now().ID
	before, err := s.db.Version(s.Context(), id)
	s.must(err)
	_, err = m.Get(s.Context(), id)
	s.wantRefusal(err, Broken, "a newer Lair")
	s.wantRefusal(m.DeleteDamaged(s.Context(), id), Broken, "a newer Lair")
	if after, _ := s.db.Version(s.Context(), id); after != before || errors.Is(err, ErrDamaged) || m.Stats().Damaged != 0 {
		s.Errorf("it went from version %d to %d, or counts as damaged", before, after)
	}
}

func TestAnOlderLairLeavesANewerOnesMovesAlone(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, engine.Human)
	later := s.upgraded()
	s.elsewhere(toy.Flaws{}) // a look changes nothing
	later.move(0, "add")
	s.wantRefusal(s.try(0, "peek"), Broken, "a newer Lair")
	s.wantLeftToANewerLair(s.manager)
	s.wantLeftToANewerLair(toyManager(s.db, toy.Flaws{}))
	if total := s.upgraded().total(); total != 2 {
		t.Errorf("the total is %d", total)
	}
}

func TestATableOfANewerFormatIsNotTakenForDamaged(t *testing.T) {
	for _, column := range []string{"header", "status"} {
		s := sit(t, toy.Flaws{}, engine.Human, engine.Human)
		storetest.Exec(t, s.path, `UPDATE tables SET `+column+` = replace(`+column+`, '"format":1', '"format":2')`)
		s.wantLeftToANewerLair(toyManager(s.db, toy.Flaws{}))
		storetest.Exec(t, s.path, `UPDATE appends SET entries = '{"unheard":"of"}'`)
		s.wantLeftToANewerLair(toyManager(s.db, toy.Flaws{}))
	}
}

func playedOut(t *testing.T) *sitting {
	s := sit(t, toy.Flaws{}, engine.Human, "add")
	for s.Now().Result == nil {
		s.move(0, s.Now().offered(0)[0])
	}
	return s
}

func TestACorrectedRuleReopensNoFinishedGame(t *testing.T) {
	s := playedOut(t)
	later, result := s.upgraded(), *s.Now().Result
	if plain, err := engine.Resume(later.Now().Journal.Ruleset, s.Now().Journal.Entries()); err != nil || plain.Match.Result() != nil {
		t.Fatalf("the correction does not touch the game's end: %v", err)
	}
	s.must(later.manager.Checkpoint(t.Context()))
	if now := later.Now(); now.Result == nil || *now.Result != result || now.Commits() != s.Now().Commits() || later.log(0) != s.log(0) {
		t.Fatalf("the result is %v, and the log %q", now.Result, later.log(0))
	}
	record, err := later.Export(t.Context(), later.seat(0))
	s.must(err)
	imported, err := later.manager.Import(t.Context(), record, "")
	s.must(err)
	for _, now := range []*Moment{imported.Now(), s.upgraded().Now()} {
		if now.Result == nil || *now.Result != result {
			t.Errorf("the result is %v", now.Result)
		}
	}
}

func TestCheckingARecordEndsWhenItsTimeIsUp(t *testing.T) {
	s := playedOut(t)
	record := s.Now().Record()
	late, end := context.WithCancel(t.Context())
	end()
	_, err := s.manager.Import(late, record, "")
	s.wantRefusal(err, Invalid, "too long")
	_, resumed := engine.ResumeWithin(late, s.Now().Journal.Ruleset, record.Entries, nil)
	if verified := engine.Verify(late, s.Now().Journal.Ruleset, record); !errors.Is(verified, context.Canceled) || !errors.Is(resumed, context.Canceled) {
		t.Errorf("verifying gives %v, and resuming %v", verified, resumed)
	}
}
