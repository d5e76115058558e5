package table

import (
	"errors"
	"strings"
	"sync"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/games/gamestest"
	"github.com/lair/lair/internal/store"
)

// sitting is a toy table on a real database. Only seat 1 can object.
type sitting struct {
	*testing.T
	*Table
	db      *store.Store
	path    string
	created *Created
}

func toyManager(db *store.Store, flaws toy.Flaws) *Manager {
	return NewManager(db, games.Catalogue{{Definition: engine.Definition{
		ID: "toy", MinPlayers: 2, MaxPlayers: 2, Revision: 1, Bots: []string{"add", "peek"},
		Load: func([]byte, engine.Setup) (engine.Ruleset, error) { return toy.Ruleset(flaws), nil },
	}}, gamestest.Errand()})
}

func sit(t *testing.T, flaws toy.Flaws, first, second string) *sitting {
	t.Helper()
	s := &sitting{T: t, path: database.Address(t)}
	s.connect()
	seed := toy.SeedWhere(func(s [2]int8) bool { return s[0]%2 == 0 && s[1]%2 == 1 })
	var err error
	s.created, err = toyManager(s.db, flaws).Create(t.Context(), Spec{Game: "toy", Seed: &seed, Seats: []engine.Player{{Player: first}, {Player: second}}}, "")
	s.must(err)
	s.Table = s.created.Table
	return s
}

func (s *sitting) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *sitting) connect() {
	db, err := store.Open(s.Context(), s.path)
	s.must(err)
	s.Cleanup(func() { db.Close() })
	s.db = db
}

// elsewhere is the same table on another server, or after a restart.
func (s *sitting) elsewhere(flaws toy.Flaws) *sitting {
	s.Helper()
	other := *s
	other.connect()
	var err error
	other.Table, err = toyManager(other.db, flaws).Get(s.Context(), s.Now().ID)
	s.must(err)
	return &other
}

func (s *sitting) seat(n int) Caller  { return s.Now().Identify(s.created.SeatTokens[n]) }
func (s *sitting) asked(n int) string { return s.Now().Seats[n].Decision }
func (s *sitting) version(n int) int  { return s.Now().Version(s.seat(n)) }
func (s *sitting) total() int16       { return s.Now().Journal.Match.View(0).(*toy.State).Total }

func (s *sitting) try(seat int, option string) error {
	_, err := s.Move(s.Context(), s.seat(seat), s.asked(seat), option)
	return err
}

func (s *sitting) move(seat int, option string) {
	s.Helper()
	s.must(s.try(seat, option))
}

func (s *sitting) stops(seat int, stops Stops) {
	s.Helper()
	_, err := s.SetStops(s.Context(), s.seat(seat), seat, string(stops))
	s.must(err)
}

func (s *sitting) undo(seat int) error {
	_, err := s.Undo(s.Context(), s.seat(seat), s.version(seat))
	return err
}

func (s *sitting) prompt(seat engine.Seat) string {
	decision, err := s.Now().Decision(seat)
	if s.must(err); decision == nil {
		return ""
	}
	return decision.Prompt
}

func (s *sitting) log(seat engine.Seat) string {
	var texts []string
	for _, line := range s.Now().Journal.Log(seat, s.Now().Names(), 0) {
		texts = append(texts, line.Text)
	}
	return strings.Join(texts, "\n")
}

func (s *sitting) wantRefusal(err error, reason Reason, text string) {
	s.Helper()
	if refusal, ok := errors.AsType[*Refusal](err); !ok || refusal.Reason != reason || !strings.Contains(err.Error(), text) {
		s.Errorf("got %v, want reason %d and %q", err, reason, text)
	}
}

func TestByDefaultATableStopsOnlyWhenItMatters(t *testing.T) {
	s := sit(t, toy.Flaws{}, "add", engine.Human)
	if s.prompt(1) != "turn" {
		t.Fatalf("at a total of 1 the seat is asked %q", s.prompt(1))
	}
	if s.move(1, "add"); s.prompt(1) != "object" {
		t.Errorf("at a total of 3 the seat is asked %q", s.prompt(1))
	}
}

func TestEveryWindowStopsEvenWithOnlyAPass(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, "add")
	s.stops(0, EveryWindow)
	if s.move(0, "add"); s.prompt(0) != "object" {
		t.Errorf("the seat is asked %q", s.prompt(0))
	}
}

func TestPassingLastsOneRoundAndSparesTheSeatsOwnTurn(t *testing.T) {
	s := sit(t, toy.Flaws{}, "add", engine.Human)
	s.move(1, "add")
	if s.stops(1, PassRound); s.prompt(1) != "turn" {
		t.Fatalf("the seat is asked %q", s.prompt(1))
	}
	if s.move(1, "add"); s.prompt(1) != "object" || s.Now().Stops(1) != WhenItMatters {
		t.Errorf("in the next round the seat is asked %q", s.prompt(1))
	}
}

func TestNobodyIsToldWhoWasAskedOrPassed(t *testing.T) {
	type seen struct {
		version, spectators int
		canUndo             bool
		log                 string
	}
	watch := func(stops Stops) seen {
		s := sit(t, toy.Flaws{}, engine.Human, engine.Human)
		s.stops(1, stops)
		if s.move(0, "add"); stops == EveryWindow {
			s.move(1, "pass")
		}
		return seen{s.version(0), s.Now().Version(Caller{}), s.Now().CanUndo(0) == nil, s.log(0)}
	}
	if byHand, bySetting := watch(EveryWindow), watch(WhenItMatters); byHand != bySetting || !byHand.canUndo {
		t.Errorf("a pass by hand shows as %+v, and one by the table as %+v", byHand, bySetting)
	}
}

func TestAnAnswerCountsOnce(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, engine.Human)
	first := s.asked(0)
	var racers sync.WaitGroup
	for range 8 {
		racers.Go(func() {
			if _, err := s.Move(t.Context(), s.seat(0), first, "add"); err != nil {
				t.Error(err)
			}
		})
	}
	racers.Wait()
	s = s.elsewhere(toy.Flaws{})
	version := s.version(0)
	_, err := s.Move(t.Context(), s.seat(0), first, "add")
	if s.must(err); s.total() != 1 || s.version(0) != version {
		t.Errorf("the total is %d", s.total())
	}
	_, err = s.Move(t.Context(), s.seat(0), first, "roll")
	s.wantRefusal(err, Conflict, `already answered with "add"`)

	s.must(s.undo(0))
	_, err = s.Move(t.Context(), s.seat(0), first, "add")
	s.wantRefusal(err, Conflict, "was undone")
	if s.total() != 0 || s.asked(0) == first || s.asked(1) != "" || s.version(0) <= version {
		t.Error("after undo the question must have a new id, and the version must have grown")
	}
}

func TestARestartKeepsQuestionsAndVersions(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, "add")
	s.move(0, "roll")
	s.must(s.manager.Checkpoint(t.Context()))
	if again := s.elsewhere(toy.Flaws{}); again.asked(0) != s.asked(0) || again.version(0) != s.version(0) || again.log(0) != s.log(0) {
		t.Error("the table differs after a restart")
	}
}

func TestAMoveThatCannotBeStoredDidNotHappen(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, "add")
	before := s.Now()
	s.must(s.db.Close())
	s.wantRefusal(s.try(0, "add"), Unavailable, "nothing has changed")
	if s.Now() != before || s.total() != 0 {
		t.Error("the table moved on")
	}
	if record, err := s.Export(t.Context(), s.seat(0)); err != nil || len(record.Entries) == 0 {
		t.Errorf("the record cannot be rescued: %v", err)
	}
}

func TestTwoServersCannotBothWin(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, "add")
	other := s.elsewhere(toy.Flaws{})
	s.move(0, "add")
	s.wantRefusal(other.try(0, "peek"), Conflict, `already answered with "add"`)
	if other.total() != 2 {
		t.Errorf("the other server is at %d", other.total())
	}
}

func TestACorrectedRuleIsToldAndStored(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, "peek")
	s.move(0, "add")
	corrected := s.elsewhere(toy.Flaws{AddsTwo: true})
	if corrected.total() != 0 || corrected.version(0) <= s.version(0) || corrected.asked(0) == s.asked(0) {
		t.Errorf("the total is %d, or the old question is still open", corrected.total())
	}
	if log := s.elsewhere(toy.Flaws{AddsTwo: true}).log(0); strings.Count(log, "A corrected rule") != 1 {
		t.Errorf("the log is %q", log)
	}
}

func TestOneFailingMoveLeavesTheRest(t *testing.T) {
	s := sit(t, toy.Flaws{PanicsOnPeek: true}, engine.Human, "peek")
	s.wantRefusal(s.try(0, "peek"), Broken, "try another")
	if s.move(0, "add"); s.total() != 2 || s.Now().Stuck {
		t.Errorf("the bot should have made another move, but the total is %d", s.total())
	}
}

func TestAStuckTableSaysSoAndAllowsRewindingAndExport(t *testing.T) {
	s := sit(t, toy.Flaws{PanicsFrom: 2}, engine.Human, engine.Human)
	s.move(0, "peek")
	s.move(1, "peek")
	s.wantRefusal(s.Now().CanExport(s.seat(0)), Forbidden, "secrets")
	s.wantRefusal(s.try(0, "add"), Broken, "was not made")
	if !strings.Contains(s.log(1), "Every move on offer fails") || s.Now().CanExport(s.seat(0)) != nil {
		t.Fatalf("the log is %q", s.log(1))
	}
	if s.elsewhere(toy.Flaws{}).Now().Stuck {
		t.Error("mended rules must free the table")
	}
	if s.must(s.undo(0)); s.Now().Stuck || s.Now().Journal.Moves() != 0 {
		t.Error("undo must go back to the start of the round")
	}
}

func TestOpenSeatsAndSeatChanges(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, engine.OpenSeat)
	set := func(by Caller, player string) error {
		_, _, err := s.SetPlayer(t.Context(), by, 1, engine.Player{Player: player}, "")
		return err
	}
	if s.asked(0) != "" {
		t.Fatal("the game began with an open seat")
	}
	s.wantRefusal(set(s.seat(0), engine.Human), Forbidden, "does not hold seat 1")
	s = s.elsewhere(toy.Flaws{})
	s.must(set(s.seat(1), engine.Human))
	s.move(0, "add")
	s.must(set(s.Now().Identify(s.created.HostToken), "add"))
	if s.total() != 2 || s.asked(1) != "" || !strings.Contains(s.log(0), "The add bot takes over seat 2") {
		t.Errorf("total %d, log %q", s.total(), s.log(0))
	}
	s.wantRefusal(s.Now().CanExport(s.seat(0)), Forbidden, "every person's token")
	s.must(set(s.seat(1), engine.Human))
	if s.move(0, "add"); s.asked(1) == "" {
		t.Error("the seat was not given back")
	}
}

func TestAmongPeopleAPassIsNeverTakenBack(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, engine.Human)
	s.stops(1, EveryWindow)
	s.move(0, "add")
	s.move(1, "pass")
	s.wantRefusal(s.undo(1), Conflict, "another player has acted")

	alone := sit(t, toy.Flaws{}, "add", engine.Human)
	alone.move(1, "add")
	alone.move(1, "pass")
	if alone.must(alone.undo(1)); alone.prompt(1) != "object" {
		t.Errorf("against bots, undoing a pass leads to %q", alone.prompt(1))
	}
}

func TestAServerSeesAnothersMovesAndDeletes(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, "add")
	other, id := s.elsewhere(toy.Flaws{}), s.Now().ID
	s.move(0, "add")
	_, err := other.manager.Get(t.Context(), id)
	if s.must(err); other.asked(0) != s.asked(0) {
		t.Error("the other server still shows the old question")
	}
	s.must(s.manager.Delete(t.Context(), id, s.created.HostToken))
	_, err = other.manager.Get(t.Context(), id)
	s.wantRefusal(err, NotFound, "no such table")
	s.must(other.manager.Checkpoint(t.Context()))
}

func TestAnInvitationThatNobodyTookHoldsNothing(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, engine.OpenSeat)
	_, _, err := s.SetPlayer(t.Context(), s.Now().Identify(s.created.HostToken), 1, engine.Player{Player: "add"}, "")
	if s.must(err); s.elsewhere(toy.Flaws{}).seat(1).Known() || s.Now().CanExport(s.seat(0)) != nil {
		t.Error("the unused token still works, or it keeps the only person from exporting")
	}
}

func TestARecordKeepsStopsAndNeedsEveryToken(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, engine.Human)
	s.stops(1, EveryWindow)
	s.move(0, "add")
	record, err := s.Export(t.Context(), s.Now().Identify(strings.Join(s.created.SeatTokens, ",")))
	s.must(err)
	again, err := s.manager.Import(t.Context(), record, "")
	if s.must(err); (&sitting{T: t, Table: again.Table}).prompt(1) != "object" {
		t.Error("the imported table passed for a seat that stops at every window")
	}
}
