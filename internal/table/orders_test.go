package table

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
)

func TestStandingOrdersAnswerForAnAbsentPlayer(t *testing.T) {
	s := &sitting{T: t, path: filepath.Join(t.TempDir(), "lair.db")}
	s.connect()
	var err error
	spec := Spec{Game: "bm", Seed: new(engine.SeedOf(1)), Seats: []engine.Player{{Player: engine.Human}, {Player: engine.Human}}}
	s.created, err = NewManager(s.db, games.All()).Create(t.Context(), spec, "")
	s.must(err)
	s.Table = s.created.Table
	order := func(caller Caller, ids ...string) error {
		_, err := s.SetOrders(s.Context(), caller, 1, ids)
		return err
	}
	s.wantRefusal(order(s.seat(1), "pass-al"), Invalid, "pass-all")
	s.wantRefusal(order(s.seat(0), "pass-all"), Forbidden, "seat 1")

	reacting := func() bool {
		return s.asked(1) != "" && slices.Contains([]engine.Prompt{"act", "respond"}, s.Now().Journal.Match.Prompt())
	}
	playOn := func() {
		seat := s.Now().Journal.Match.Order()[0]
		option, err := s.Now().Journal.Match.BotChoice("greedy", seat, new(engine.NewRand(engine.SeedOf(1))))
		s.must(err)
		s.move(int(seat), option)
	}
	for s.stops(1, EveryWindow); !reacting(); {
		playOn()
	}
	s.must(order(s.seat(1), "PASS-ALL", "pass-all"))
	for s.Now().Round < 4 {
		if reacting() {
			t.Fatalf("the table waits for %q", s.prompt(1))
		}
		playOn()
	}
	if !slices.ContainsFunc(s.Now().Journal.Entries(), func(e engine.Entry) bool {
		return e.Choice != nil && e.Choice.Seat == 1 && e.Choice.Decision != "" && strings.HasPrefix(e.Choice.Option, "build:")
	}) {
		t.Error("the player should still be asked to build")
	}
	for s.must(order(s.seat(1))); !reacting(); {
		playOn()
	}
	s.verifies()
}
