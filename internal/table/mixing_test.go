package table

import (
	"bytes"
	"encoding/json"
	"testing"
	"time"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
)

// These tests are of features that work alone, where they meet.

func (s *sitting) hand(token string, seat int, player string) {
	s.Helper()
	_, _, err := s.SetPlayer(s.Context(), s.Now().Identify(token), seat, engine.Player{Player: player}, token)
	s.must(err)
}

func (s *sitting) order(token string, seat int, ids ...string) {
	s.Helper()
	_, err := s.SetOrders(s.Context(), s.Now().Identify(token), seat, ids)
	s.must(err)
}

func (s *sitting) resign(token string) {
	s.Helper()
	_, err := s.Resign(s.Context(), s.Now().Identify(token), "greedy")
	s.must(err)
}

// imported is the table that the browser "ana" gets from this one's record, as a file.
func (s *sitting) imported() *Created {
	s.Helper()
	file, err := json.Marshal(s.Now().Record())
	s.must(err)
	record, err := engine.ReadRecord(bytes.NewReader(file))
	s.must(err)
	created, err := s.manager.Import(s.Context(), record, "ana")
	s.must(err)
	return created
}

func (s *sitting) moveLink(token string, seat int) string {
	s.Helper()
	caller, err := s.Now().Identify(token).Pick(seat)
	s.must(err)
	key, err := s.MoveLink(s.Context(), caller)
	s.must(err)
	return key
}

func TestSettingsGoAlongToEveryTableThatFollows(t *testing.T) {
	s := realTable(t, Spec{Game: "bm"}, "human", "human")
	s.allowRewinds()
	s.stops(0, EveryWindow)
	s.ties(1, SettleTies)
	s.order("ana", 1, "never-respond", "pass-unless-targeted")
	following := map[string]*Table{"import": s.imported().Table}
	s.resign(s.created.SeatTokens[0])
	playedOn, err := s.manager.PlayOn(t.Context(), s.replay(), 0, nil, "ana")
	s.must(err)
	following["play-on"] = playedOn.Table
	following["rematch"], err = s.Rematch(t.Context(), s.Now().Identify("ana"), "")
	s.must(err)
	for name, next := range following {
		now := next.Now()
		if !now.Rewinds || now.Stops(0) != EveryWindow || now.Ties(1) != SettleTies ||
			now.Seats[0].Orders != "" || now.Seats[1].Orders != "never-respond pass-unless-targeted" {
			t.Errorf("%s: rewinds %t, seats %+v", name, now.Rewinds, now.Seats)
		}
	}
}

func TestAHostWhoGivesASeatBackDoesNotGetIt(t *testing.T) {
	s := realTable(t, Spec{Game: "md2"}, "human", "open")
	s.must(s.accept(s.created.SeatTokens[1], "ben", "Ben"))
	s.hand("ana", 1, "greedy")
	s.hand("ana", 1, engine.Human)
	s.wantHeld("ana", true, 0)
	s.wantHeld("ben", false, 1)
}

func TestOnlyAHostsLinkToAllTheirSeatsMakesAHost(t *testing.T) {
	s := realTable(t, Spec{Game: "bm"}, "human", "human")
	forBen := s.moveLink("ana", 1)
	s.must(s.accept(s.moveLink("ana", 0), "ana's phone", ""))
	s.must(s.accept(forBen, "ben", ""))
	s.wantHeld("ben", false, 1)
	s.wantHeld("ana", true)

	s = realTable(t, Spec{Game: "bm"}, "human", "greedy")
	s.must(s.accept(s.moveLink(s.created.SeatTokens[0], 0), "guest", ""))
	s.wantHeld("guest", false, 0)
	s.wantHeld("ana", true)
}

func TestALatecomerInheritsNoSettings(t *testing.T) {
	s := realTable(t, Spec{Game: "md2"}, "human", "human")
	s.order("ana", 1, "keep-defense")
	s.stops(1, EveryWindow)
	s.stops(1, PassRound)
	s.hand("ana", 1, "greedy")
	key, err := s.InviteTo(t.Context(), s.host(), 1)
	s.must(err)
	if s.must(s.accept(key, "cy", "Cy")); s.Now().Seats[1].Orders != "" || s.Now().Stops(1) != WhenItMatters {
		t.Errorf("the table answers for Cy by another's settings: %+v", s.Now().Seats[1])
	}
}

func TestUndoCannotReviveAStuckGameThatWasGivenUp(t *testing.T) {
	s := sit(t, toy.Flaws{PanicsFrom: 2}, engine.Human, engine.Human)
	s.move(0, "peek")
	s.move(1, "peek")
	s.wantRefusal(s.try(0, "add"), Broken, "was not made")
	_, err := s.Resign(t.Context(), s.Now().Identify(s.created.SeatTokens[0]+","+s.created.SeatTokens[1]), "add")
	s.must(err)
	s.wantRefusal(s.undo(0), Conflict, "game is over")

	record := s.Now().Record()
	record.Entries = append(record.Entries, engine.Entry{Rewind: new(3), Note: &engine.Note{}})
	if record.Result = nil; engine.Verify(s.Context(), s.Now().Journal.Ruleset, record) == nil {
		t.Error("a record that goes on after its resignation must not verify")
	}
}

func TestARematchOfAnImportWaitsForNoSeatThatNobodyHolds(t *testing.T) {
	s := realTable(t, Spec{Game: "bm"}, "human", "human", "human")
	s.resign(s.created.SeatTokens[2])
	s.resign(s.created.SeatTokens[1])
	past := s.imported()
	next, err := past.Rematch(t.Context(), past.Now().Identify("ana"), "")
	s.must(err)
	if now := next.Now(); now.People() != now.Identify("ana").Seats {
		t.Errorf("people sit in %v, and the only browser holds %v", now.People().List(), now.Identify("ana").Seats.List())
	}
}

func TestALobbysTimeShowsNoHiddenPass(t *testing.T) {
	s := realTable(t, Spec{Game: "bm"}, "human", "human", "human")
	for seat := range 3 {
		s.stops(seat, EveryWindow)
	}
	updated := func() time.Time {
		listed, err := s.manager.List(t.Context(), "ana")
		s.must(err)
		return listed[0].Updated
	}
	for unseen := 0; unseen < 3; {
		before, then := s.Now(), updated()
		time.Sleep(time.Until(then.Add(time.Millisecond))) // the store counts in those
		seat := before.Asked(before.Identify("ana")).List()[0]
		_, options := before.Journal.Match.Options(seat)
		s.move(int(seat), options[0])
		seen := s.Now().Version(Caller{}) > before.Version(Caller{})
		if moved := updated().After(then); moved != seen {
			t.Fatalf("%s: seen by all %t, but the time moved %t", options[0], seen, moved)
		}
		if !seen {
			unseen++
		}
	}
}
