package engine_test

import (
	"errors"
	"reflect"
	"runtime"
	"strconv"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
)

// wavering is a toy game whose every move but the last few was taken back, with notes between them.
func wavering(t *testing.T, after func(*engine.Journal)) *engine.Journal {
	journal := played(t, toy.Flaws{}, "add pass")
	for i := range 70 {
		if _, err := journal.Choose(1, "add", "id"+strconv.Itoa(i)); err != nil {
			t.Fatal(err)
		}
		if err := journal.Undo(1, "Back."); err != nil {
			t.Fatal(err)
		}
		after(journal)
	}
	play(t, journal, "add pass roll")
	journal.Resign(engine.Only(0), engine.FirstSeats(2), []engine.Seats{engine.Only(0), engine.Only(1)}, "A resigns.")
	return journal
}

func TestAPackedJournalReadsAndPlaysAsALooseOne(t *testing.T) {
	loose := wavering(t, func(*engine.Journal) {})
	packed := wavering(t, func(journal *engine.Journal) {
		if err := journal.Pack(); err != nil {
			t.Fatal(err)
		}
	})
	runtime.GC()
	if !reflect.DeepEqual(packed.Entries(), loose.Entries()) || logOf(packed, 0) != logOf(loose, 0) {
		t.Fatal("the records differ")
	}
	for i := range 70 {
		if index, found := packed.Answered("id" + strconv.Itoa(i)); !found || index != 4+2*i || !packed.Undone(index) {
			t.Errorf("decision %d is at %d: %v", i, index, found)
		}
	}
	if _, found := packed.Answered("id70"); found {
		t.Error("a decision that nobody answered was found")
	}
	for move := range loose.Replay().Last() + 1 {
		want, _ := loose.Replay().At(move)
		got, err := packed.Replay().At(move)
		if err != nil || total(&got.Journal) != total(&want.Journal) || !reflect.DeepEqual(got.Entries(), want.Entries()) {
			t.Errorf("move %d differs: %v", move, err)
		}
		if over := got.Match.Result() != nil; over != (move == loose.Replay().Last()) {
			t.Errorf("after move %d, that the game is over is %v", move, over)
		}
	}
}

func TestFollowingEntriesLeadsToTheSameGame(t *testing.T) {
	leader, follower := wavering(t, func(*engine.Journal) {}), played(t, toy.Flaws{}, "")
	for _, entry := range leader.Since(follower.Len()) {
		if _, err := follower.Follow(entry); err != nil {
			t.Fatal(err)
		}
	}
	if !reflect.DeepEqual(follower.Entries(), leader.Entries()) || total(follower) != total(leader) || follower.Match.Result() == nil {
		t.Error("the games differ")
	}
	corrected := played(t, toy.Flaws{AddsTwo: true}, "")
	if _, err := corrected.Follow(leader.Entry(2)); !errors.Is(err, engine.ErrDiverged) || corrected.Len() != 2 {
		t.Errorf("other rules followed a move: %v", err)
	}
}
