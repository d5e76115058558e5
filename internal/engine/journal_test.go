package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
)

var (
	bothOdd = toy.SeedWhere(func(s [2]int8) bool { return s[0]%2 == 1 && s[1]%2 == 1 })
	players = []string{"A", "B"}
)

// played begins a toy game and has whoever is asked make each move.
func played(t *testing.T, flaws toy.Flaws, moves string) *engine.Journal {
	t.Helper()
	journal := &engine.Journal{Ruleset: toy.Ruleset(flaws)}
	if _, err := journal.Begin(bothOdd); err != nil {
		t.Fatal(err)
	}
	play(t, journal, moves)
	return journal
}

func play(t *testing.T, journal *engine.Journal, moves string) {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		if _, err := journal.Choose(journal.Match.Waiting().List()[0], move, "person"); err != nil {
			t.Fatalf("%s: %v", move, err)
		}
	}
}

func total(journal *engine.Journal) int16 { return journal.Match.View(0).(*toy.State).Total }

func logOf(journal *engine.Journal, seat engine.Seat) string {
	var texts []string
	for _, line := range journal.Log(seat, players, 0) {
		texts = append(texts, line.Text)
	}
	return strings.Join(texts, "; ")
}

func TestUndoBarriers(t *testing.T) {
	for moves, want := range map[string]error{
		"":                        engine.ErrNothingToUndo,
		"add":                     nil,
		"add pass":                nil,
		"add object":              engine.ErrOtherActed,
		"add pass add":            engine.ErrOtherActed,
		"roll":                    engine.ErrChanceUsed,
		"roll pass":               engine.ErrChanceUsed,
		"peek":                    engine.ErrSecretShown,
		"peek pass add pass peek": nil, // the second look shows nothing new
	} {
		if got := played(t, toy.Flaws{}, moves).CanUndo(0); !errors.Is(got, want) {
			t.Errorf("after %q: %v, want %v", moves, got, want)
		}
	}
}

func TestUndoIsAppendedAndLeavesCopiesAlone(t *testing.T) {
	journal := played(t, toy.Flaws{}, "add pass")
	before := *journal
	if err := journal.Undo(0, "Undone."); err != nil {
		t.Fatal(err)
	}
	if total(journal) != 0 || journal.Moves() != 0 || logOf(journal, 1) != "Undone." {
		t.Errorf("total %d, %d moves, log %q", total(journal), journal.Moves(), logOf(journal, 1))
	}
	if len(journal.Entries()) != len(before.Entries())+1 || journal.Seen(1) != before.Seen(1)+1 {
		t.Error("the record and the count of what was seen must only grow")
	}
	if got := logOf(&before, 1); got != "A add 1" {
		t.Errorf("the earlier copy's log became %q", got)
	}
}

func TestUndoCrossesASnapshot(t *testing.T) {
	journal := played(t, toy.Flaws{}, "add pass add pass add pass add pass")
	if journal.Match.Round() != 1 {
		t.Fatal("a new round should have begun")
	}
	if err := journal.Undo(1, "Undone."); err != nil {
		t.Fatal(err)
	}
	resumed, err := engine.Resume(journal.Ruleset, journal.Entries())
	if err != nil || total(resumed) != 3 || resumed.Match.Round() != 0 {
		t.Errorf("resumed at total %d: %v", total(resumed), err)
	}
}

func TestEventsReachOnlyTheirAudience(t *testing.T) {
	journal := played(t, toy.Flaws{}, "peek")
	if own := logOf(journal, 0); own == "A peek 0" || logOf(journal, 1) != "A peek 0" || logOf(journal, engine.Spectator) != "A peek 0" {
		t.Errorf("logs: %q and %q", own, logOf(journal, 1))
	}
}

func TestAFailedMoveChangesNothing(t *testing.T) {
	for _, flaws := range []toy.Flaws{{PanicsOnPeek: true}, {LoopsOnPeek: true}} {
		journal := played(t, flaws, "")
		entries := len(journal.Entries())
		if _, err := journal.Choose(0, "peek", "person"); !errors.As(err, new(*engine.Fault)) {
			t.Fatalf("got %v, want a fault", err)
		}
		if _, err := journal.Choose(1, "add", "person"); !errors.Is(err, engine.ErrNotOffered) {
			t.Fatalf("a move out of turn gave %v", err)
		}
		if len(journal.Entries()) != entries || journal.Stuck() {
			t.Error("the record grew, or the game counts as stuck")
		}
		if play(t, journal, "add"); total(journal) != 1 {
			t.Error("the game does not go on")
		}
	}
}

func TestACorrectedRuleStopsTheGameWhereItFirstMatters(t *testing.T) {
	// Round 0 lies behind a snapshot, so only the add in round 1 is played again.
	old := played(t, toy.Flaws{}, "add pass add pass add pass add pass peek pass add pass peek")
	corrected := toy.Ruleset(toy.Flaws{AddsTwo: true})
	journal, err := engine.Resume(corrected, slices.Clone(old.Entries()))
	if err != nil {
		t.Fatal(err)
	}
	if total(journal) != 4 || !journal.Match.Waiting().Has(1) || !strings.Contains(logOf(journal, 0), "A corrected rule") {
		t.Fatalf("total %d, log %q", total(journal), logOf(journal, 0))
	}
	if !strings.HasPrefix(logOf(journal, 0), "A add 1; B add 2") || len(journal.Entries()) <= len(old.Entries()) {
		t.Error("the old log and the later moves must be kept")
	}
	play(t, journal, "add")
	again, err := engine.Resume(corrected, slices.Clone(journal.Entries()))
	if err != nil || total(again) != 6 || len(again.Entries()) != len(journal.Entries()) {
		t.Errorf("loading again gives total %d: %v", total(again), err)
	}
}

func TestASnapshotAtShutdownOutlivesACorrectedRule(t *testing.T) {
	old := played(t, toy.Flaws{}, "add pass add pass")
	if err := old.Checkpoint(); err != nil {
		t.Fatal(err)
	}
	journal, err := engine.Resume(toy.Ruleset(toy.Flaws{AddsTwo: true}), old.Entries())
	if err != nil || total(journal) != 2 || len(journal.Entries()) != len(old.Entries()) {
		t.Errorf("total %d: %v", total(journal), err)
	}
}

func TestACorrectionBeforeTheFirstQuestionIsToldOnce(t *testing.T) {
	entries := played(t, toy.Flaws{}, "add pass add pass add pass add pass add").Entries()
	corrected := toy.Ruleset(toy.Flaws{OpensTurnAloud: true})
	for range 2 {
		journal, err := engine.Resume(corrected, slices.Clone(entries))
		if err != nil {
			t.Fatal(err)
		}
		if log := logOf(journal, 0); total(journal) != 4 || strings.Count(log, "A corrected rule") != 1 {
			t.Fatalf("total %d, log %q", total(journal), log)
		}
		entries = journal.Entries()
	}
}

func TestAForkKeepsWhatWasSeenAndDealsTheRest(t *testing.T) {
	rules := new(toy.Rules)
	var first toy.State
	rules.Reset(&first, engine.NewRand(bothOdd))
	var quiet engine.Observer[toy.State, toy.Event]
	position, err := engine.Open(rules, &first, quiet)
	if err != nil {
		t.Fatal(err)
	}
	if position, err = position.Choose(engine.Offer[toy.Option]{Seat: 0, Option: toy.Peek}, quiet); err != nil {
		t.Fatal(err)
	}
	rng, game := engine.NewRand(engine.SeedOf(1)), rules.NewGame()
	guesses := [2]map[[2]int8]bool{{}, {}}
	for range 20 {
		for seat := range engine.Seat(2) {
			if _, err := position.Fork(game, seat, &rng, func(engine.Seat, engine.Prompt, []toy.Option) int { return engine.Halt }); err != nil {
				t.Fatal(err)
			}
			guesses[seat][game.Current().Secret] = true
		}
	}
	if len(guesses[0]) != 1 || !guesses[0][first.Secret] || len(guesses[1]) < 10 {
		t.Errorf("the seat that peeked imagines %v, and the other %v", guesses[0], guesses[1])
	}
}
