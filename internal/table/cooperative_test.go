package table

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
	"github.com/lair/lair/internal/games/gamestest"
)

// errand seats players at the co-operative toy. The browser's token holds every person's seat.
func errand(t *testing.T, spec Spec, players ...string) *sitting {
	t.Helper()
	s := &sitting{T: t, path: database.Address(t)}
	s.connect()
	return s.another(spec, players...)
}

const browser = "a browser's token"

func (s *sitting) another(spec Spec, players ...string) *sitting {
	s.Helper()
	spec.Game = "errand"
	for _, player := range players {
		spec.Seats = append(spec.Seats, engine.Player{Player: player})
	}
	created, err := toyManager(s.db, toy.Flaws{}).Create(s.Context(), spec, browser)
	s.must(err)
	return &sitting{s.T, created.Table, s.db, s.path, created}
}

// awaitBots waits until they have nothing left to do.
func (s *sitting) awaitBots() {
	s.Helper()
	for now := s.Now(); now.BotsDue; now = s.Now() {
		_, err := now.Next(s.Context())
		s.must(err)
	}
}

func (s *sitting) wantOptions(seat engine.Seat, want ...string) {
	s.Helper()
	var got []string
	decision, err := s.Now().Decision(seat)
	if s.must(err); decision != nil {
		for _, option := range decision.Options {
			got = append(got, option.ID)
		}
	}
	if !slices.Equal(got, want) {
		s.Fatalf("seat %d is offered %v, want %v", seat, got, want)
	}
}

func (s *sitting) runners() *gamestest.State {
	return s.Now().Journal.Match.View(0).(*gamestest.State)
}

func (s *sitting) ties(seat int, ties Ties) {
	s.Helper()
	_, err := s.SetTies(s.Context(), s.seat(seat), seat, string(ties))
	s.must(err)
}

func (s *sitting) verifies() {
	s.Helper()
	s.must(s.manager.games.Verify(s.Now().Record()))
}

func TestBotsWaitUntilEveryPersonYields(t *testing.T) {
	s := errand(t, Spec{}, "greedy", "human", "human")
	s.wantOptions(1, "next", "yield")
	yielded := s.asked(1)
	s.move(1, "yield")
	s = s.elsewhere(toy.Flaws{})
	s.wantOptions(1)
	s.wantOptions(2, "next", "yield")
	if s.runners().Done[0] {
		t.Fatal("the bot did not wait for the second person")
	}
	s.move(2, "yield")
	if s.wantOptions(1, "next"); !s.runners().Done[0] {
		t.Fatal("the bot did not take its turn")
	}
	s.wantRefusal(s.try(1, "yield"), Invalid, "not on offer")

	before := s.Now()
	if now, err := s.Move(t.Context(), s.seat(1), yielded, "yield"); err != nil || now != before {
		t.Errorf("sending a yield again gives %v, or changes the table", err)
	}
	_, err := s.Move(t.Context(), s.seat(1), yielded, "next")
	s.wantRefusal(err, Conflict, `already answered with "yield"`)
	s.verifies()
}

func TestAYieldLastsOneQuestionAndNeedsABot(t *testing.T) {
	s := errand(t, Spec{}, "human", "human", "greedy")
	s.move(0, "yield")
	s.move(1, "next")
	s.move(1, "rest")
	s.wantOptions(0, "next", "yield")

	s = errand(t, Spec{}, "human", "human", "greedy")
	s.move(0, "yield")
	_, _, err := s.SetPlayer(t.Context(), s.Now().Identify(browser), 2, engine.Player{Player: engine.Human}, browser)
	s.must(err)
	if s.wantOptions(0, "next"); !s.Now().Identify(browser).Seats.Has(2) {
		t.Error("the browser does not hold the seat that it took")
	}
}

func TestOneTokenYieldsAndUndoesForAllItsSeats(t *testing.T) {
	s := errand(t, Spec{}, "human", "human", "greedy")
	both := s.Now().Identify(browser)
	_, err := s.Move(t.Context(), both, s.asked(0), "yield")
	if s.must(err); !s.runners().Done[2] {
		t.Fatal("the bot still waits")
	}
	s.move(1, "next")
	s.move(1, "rest")
	s.move(0, "rest")
	for _, want := range []struct {
		seat   engine.Seat
		prompt string
	}{{0, "turn"}, {1, "turn"}, {1, "next"}} {
		_, err := s.Undo(t.Context(), both, s.Now().Version(both))
		if s.must(err); s.prompt(want.seat) != want.prompt {
			t.Fatalf("undo did not go back to %v", want)
		}
	}
	s.wantRefusal(s.undo(1), Conflict, "another player has acted")
}

func TestTheTableSettlesTiesAndUndoLooksPastThem(t *testing.T) {
	s := errand(t, Spec{}, "human")
	s.move(0, "step:1")
	if decision, _ := s.Now().Decision(0); !decision.Tie {
		t.Fatalf("%+v is not marked as a tie", decision)
	}
	s.ties(0, SettleTies)
	s = s.elsewhere(toy.Flaws{})
	if s.move(0, "step:2"); s.prompt(0) != "turn" || s.log(0) != "Player 1 next\nPlayer 1 step:1\nPlayer 1 wind:0\nPlayer 1 next\nPlayer 1 step:2\nPlayer 1 wind:0\nPlayer 1 next" {
		t.Fatalf("the log is %q", s.log(0))
	}
	if s.must(s.undo(0)); s.runners().At[0] != 1 || s.prompt(0) != "turn" {
		t.Errorf("undo left the runner at %d", s.runners().At[0])
	}
	s.verifies()
	imported, err := s.manager.Import(t.Context(), s.Now().Record(), "")
	if s.must(err); imported.Now().Ties(0) != SettleTies {
		t.Error("the record lost the setting")
	}
	s.ties(0, AskTies)
	s.move(0, "step:2")
	s.wantOptions(0, "wind:0", "wind:1")
}

func (s *sitting) win() {
	for _, option := range []string{"step:1", "step:2", "step:3"} {
		s.move(0, option)
	}
}

func (s *sitting) wantLocked(now *Moment, want ...string) {
	s.Helper()
	if got := now.Record().Setup.Locked; !slices.Equal(got, want) {
		s.Errorf("%v are locked, want %v", got, want)
	}
}

func TestABoxKeepsWhatItsTablesOpen(t *testing.T) {
	ours := Spec{Box: "Ours", SettleTies: true}
	s := errand(t, ours, "human")
	early := s.Now().Record()
	_, err := s.Rematch(t.Context(), s.Now().Identify(browser), "")
	s.wantRefusal(err, Forbidden, "finished game")

	imported, err := s.manager.Import(t.Context(), early, "")
	s.must(err)
	(&sitting{T: t, Table: imported.Table, created: imported}).win()
	s.another(Spec{SettleTies: true}, "human").win()
	s.wantLocked(s.another(ours, "human").Now(), "boots", "hat")

	s.win()
	s.wantLocked(s.elsewhere(toy.Flaws{}).Now(), "boots", "hat")
	again, err := s.Rematch(t.Context(), s.Now().Identify(browser), "another")
	s.must(err)
	s.wantLocked(again.Now(), "hat")
	s.must(s.manager.Delete(t.Context(), s.Now().ID, browser))
	s.wantLocked(s.another(Spec{Box: " ours"}, "human").Now(), "hat")
	s.wantLocked(s.another(Spec{Box: "theirs"}, "human").Now(), "boots", "hat")
	s.wantLocked(s.another(Spec{}, "human").Now(), "boots", "hat")
}

func TestAnySeatExportsWhenHandsAreOpen(t *testing.T) {
	s := errand(t, Spec{}, "human", "human")
	s.must(s.Now().CanExport(s.seat(1)))
	s.wantRefusal(s.Now().CanExport(Caller{}), Forbidden, "secrets")
	s = s.another(Spec{Scenario: "long", Options: map[string]string{"fog": "true"}}, "human", "human")
	s.wantRefusal(s.Now().CanExport(s.seat(1)), Forbidden, "secrets")
}

func TestAHostCannotTakeAnotherPersonsHiddenHand(t *testing.T) {
	s := sit(t, toy.Flaws{}, "human", "human")
	host := s.Now().Identify(s.created.HostToken)
	for _, player := range []string{"add", "human"} {
		_, _, err := s.SetPlayer(t.Context(), host, 1, engine.Player{Player: player}, s.created.HostToken)
		s.must(err)
	}
	if seats := s.Now().Identify(s.created.HostToken).Seats; seats != 0 {
		t.Errorf("the host holds %v", seats.List())
	}
}

func TestOnlyTheLastBeatsOfALongRunAreKept(t *testing.T) {
	s := errand(t, Spec{Scenario: "long"}, "human", "greedy")
	d := newDraft(s.Now())
	for range 2 * mostBeats {
		seat := d.Journal.Match.Order()[0]
		option, err := d.Journal.Match.BotChoice("greedy", seat, d.botRand())
		s.must(errors.Join(err, d.choose(seat, option, "")))
	}
	if last := slices.Max(slices.Collect(maps.Keys(d.beats))); len(d.beats) != mostBeats || last < len(d.Journal.Entries())-2 {
		t.Errorf("the beats of %d entries are kept, up to entry %d", len(d.beats), last)
	}
}

func TestARematchGivesAPersonTheirSeatBack(t *testing.T) {
	s := errand(t, Spec{}, "human", "greedy")
	_, _, err := s.SetPlayer(t.Context(), s.seat(0), 0, engine.Player{Player: "greedy"}, "")
	s.must(err)
	s.awaitBots()
	again, err := s.Rematch(t.Context(), s.Now().Identify(browser), "")
	if s.must(err); again.Now().Seats[0].IsBot() {
		t.Error("a rematch must give the person their seat back")
	}
}
