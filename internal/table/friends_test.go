package table

import (
	"errors"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
	"github.com/lair/lair/internal/games"
)

func (s *sitting) accept(key, token, name string) error {
	_, err := s.Accept(s.Context(), Arrival{Key: key, Token: token, Name: name})
	return err
}

func (s *sitting) wantHeld(token string, host bool, seats ...engine.Seat) {
	s.Helper()
	var want Caller
	want.Host = host
	for _, seat := range seats {
		want.Seats |= engine.Only(seat)
	}
	if got := s.Now().Identify(token); got != want {
		s.Errorf("%s holds %v, host %t; want %v, host %t", token, got.Seats.List(), got.Host, seats, host)
	}
}

func (s *sitting) wantError(got, want error) {
	s.Helper()
	if !errors.Is(got, want) {
		s.Errorf("got %v, want %v", got, want)
	}
}

// realTable is one of the real games, made in the browser "ana".
func realTable(t *testing.T, spec Spec, players ...string) *sitting {
	t.Helper()
	s := sit(t, toy.Flaws{}, "human", "human")
	for _, player := range players {
		spec.Seats = append(spec.Seats, engine.Player{Player: player})
	}
	spec.Seed = new(engine.SeedOf(3))
	var err error
	s.created, err = NewManager(s.db, catalogue()).Create(t.Context(), spec, "ana")
	s.must(err)
	s.Table = s.created.Table
	return s
}

var catalogue = sync.OnceValue(games.All)

func TestOneInviteSeatsEachFriendInTurn(t *testing.T) {
	s := realTable(t, Spec{Game: "bm"}, "human", "open", "open")
	key, err := s.Invite(t.Context(), "ana")
	s.must(err)
	if again, _ := s.Invite(t.Context(), "ana"); again != key {
		t.Error("the invite must be the same each time it is shown")
	}
	_, err = s.Invite(t.Context(), "stranger")
	s.wantRefusal(err, Unidentified, "token")
	s.wantError(s.accept(key+"X", "ben", "Ben"), ErrWrongLink)
	for name, want := range map[string]string{" ": "type a name", "player 1": "already", strings.Repeat("é", 25): "at most 24", "a\nb": "one line", "\u202eneB": "one line"} {
		s.wantRefusal(s.accept(key, "ben", name), Invalid, want)
	}
	s.must(s.accept(key, "ben", " Ben "))
	s.wantError(s.accept(s.created.SeatTokens[1], "late", "Late"), ErrUsedLink)
	s.wantHeld(s.created.SeatTokens[1], false)
	if s.Now().Journal.Match != nil {
		t.Fatal("the game began with a seat open")
	}
	s.must(s.accept(key, "cy", "Cy"))
	s.wantError(s.accept(key, "late", "Late"), ErrTableFull)
	s.wantHeld("ben", false, 1)
	s.wantHeld("cy", false, 2)
	if now := s.Now(); now.Journal.Match == nil || now.NamesOf(now.People()) != "Player 1, Ben and Cy" {
		t.Errorf("the table seats %v", now.Players())
	}
	if s.db.Shared() {
		return
	}
	for _, file := range []string{s.path, s.path + "-wal"} {
		if stored, err := os.ReadFile(file); err != nil || strings.Contains(string(stored), key) || strings.Contains(string(stored), s.created.HostToken) {
			t.Errorf("%s holds a key or a token: %v", file, err)
		}
	}
}

func TestAFreedSeatIsLostToWhoeverHadIt(t *testing.T) {
	s := realTable(t, Spec{Game: "bm"}, "human", "open", "open")
	s.must(s.accept(s.created.SeatTokens[1], "prankster", "Prankster"))
	key, err := s.MoveLink(t.Context(), s.Now().Identify("prankster"))
	s.must(err)
	_, _, err = s.SetPlayer(t.Context(), s.Now().Identify("ana"), 1, engine.Player{Player: "open"}, "ana")
	s.must(err)
	s.wantHeld("prankster", false)
	s.wantError(s.accept(key, "prankster", ""), ErrUsedLink)

	_, _, err = s.SetPlayer(t.Context(), s.Now().Identify("ana"), 2, engine.Player{Player: "human"}, "ana")
	s.must(err)
	s.wantHeld("ana", true, 0, 2)
	s.wantHeld(s.created.SeatTokens[2], false)
}

func TestALinkMovesASeatOnce(t *testing.T) {
	s := realTable(t, Spec{Game: "bm"}, "human", "human")
	guest, err := s.Now().Identify("ana").Pick(1)
	s.must(err)
	stale, err := s.MoveLink(t.Context(), guest)
	s.must(err)
	key, err := s.MoveLink(t.Context(), guest)
	s.must(err)
	asked := s.asked(0) + s.asked(1)
	s.wantError(s.accept(stale, "phone", ""), ErrUsedLink)
	s.must(s.accept(key, "phone", ""))
	s.wantError(s.accept(key, "thief", ""), ErrUsedLink)
	s.wantHeld("phone", false, 1)
	s.wantHeld("ana", true, 0)

	key, err = s.MoveLink(t.Context(), s.Now().Identify("ana"))
	s.must(err)
	_, err = s.Accept(t.Context(), Arrival{Key: key, Token: "tablet", Keep: true})
	s.must(err)
	s.wantHeld("ana", true, 0)
	s.wantHeld("tablet", true, 0)

	key, err = s.RecoveryLink(t.Context(), 0)
	s.must(err)
	_, err = s.Accept(t.Context(), Arrival{Key: key, Token: "laptop", Keep: true})
	s.must(err)
	s.wantHeld("ana", false)
	s.wantHeld("tablet", false)
	s.wantHeld("laptop", true, 0)
	if !strings.Contains(s.log(1), "owner has moved Player 1's seat") || s.asked(0)+s.asked(1) != asked {
		t.Errorf("the question must stand, and the other seat be told: %s", s.log(1))
	}
	if listed, err := s.manager.List(t.Context(), "ana"); err != nil || len(listed) != 0 {
		t.Errorf("the lost browser still lists %d tables: %v", len(listed), err)
	}
}

func TestALatecomerTakesOnlyASeatThatHidesNobodysHand(t *testing.T) {
	s := realTable(t, Spec{Game: "bm"}, "human", "open", "greedy")
	s.must(s.accept(s.created.SeatTokens[1], "ben", "Ben"))
	host := s.Now().Identify("ana")
	_, _, err := s.SetPlayer(t.Context(), host, 1, engine.Player{Player: "greedy"}, "ana")
	s.must(err)
	_, err = s.InviteTo(t.Context(), host, 1)
	s.wantRefusal(err, Conflict, "Ben's")
	_, err = s.InviteTo(t.Context(), s.Now().Identify("ben"), 2)
	s.wantRefusal(err, Forbidden, "only the host")
	key, err := s.InviteTo(t.Context(), host, 2)
	s.must(err)
	s.must(s.accept(key, "cy", "Cy"))
	s.wantHeld("cy", false, 2)
	s.wantError(s.accept(key, "dee", "Dee"), ErrUsedLink)
}

func TestResigning(t *testing.T) {
	const running = "running"
	for name, c := range map[string]struct {
		spec    Spec
		players string
		// outcomes follow the resignations of seats 0, 1 and so on.
		outcomes []string
	}{
		"a duel":            {Spec{Game: "bm"}, "human human", []string{"Player 2"}},
		"against a bot":     {Spec{Game: "bm"}, "human greedy", []string{"Greedy bot 2"}},
		"against bots":      {Spec{Game: "bm"}, "human greedy greedy", []string{""}},
		"four bosses":       {Spec{Game: "bm"}, "human human human human", []string{running, running, "Player 4"}},
		"together":          {Spec{Game: "md2"}, "human human greedy", []string{running, ""}},
		"the monsters fall": {Spec{Game: "ktho", Options: map[string]string{"guild-master": "true", "unlock": "all"}}, "human human human", []string{running, "Player 3"}},
	} {
		t.Run(name, func(t *testing.T) {
			s := realTable(t, c.spec, strings.Fields(c.players)...)
			for seat, want := range c.outcomes {
				now, err := s.Resign(t.Context(), s.seat(seat), "greedy")
				s.must(err)
				got := running
				if now.Result != nil {
					got = now.NamesOf(now.Result.Winners)
				}
				if got != want || (got == running) != now.Seats[seat].IsBot() || s.asked(seat) != "" {
					t.Fatalf("after seat %d resigns the outcome is %q, want %q; the seats are %v", seat, got, want, now.Players())
				}
				if got == running {
					_, _, err = s.SetPlayer(t.Context(), s.seat(seat), seat, engine.Player{Player: "human"}, "")
					s.wantRefusal(err, Conflict, "resigned")
				}
			}
			record, err := s.Export(t.Context(), s.seat(0))
			s.must(err)
			s.must(catalogue().Verify(record))
			restarted, err := NewManager(s.db, catalogue()).Get(t.Context(), s.Now().ID)
			s.must(err)
			imported, err := s.manager.Import(t.Context(), record, "")
			s.must(err)
			for _, now := range []*Moment{restarted.Now(), imported.Now()} {
				if now.Result == nil || *now.Result != *record.Result || !now.Seats[0].Resigned || now.Awaited != 0 {
					t.Errorf("read again, the result is %v", now.Result)
				}
			}
			for _, entry := range record.Entries {
				if entry.Resign != nil && entry.Resign.Result != nil {
					entry.Resign.Result.Winners |= engine.Only(0)
				}
			}
			if err := catalogue().Verify(record); err == nil {
				t.Error("a record in which the resigned seat wins must not verify")
			}
		})
	}
}

func TestFriendsShareOneRematchAndKeepTheirSeats(t *testing.T) {
	s := realTable(t, Spec{Game: "bm"}, "human", "open")
	s.must(s.accept(s.created.SeatTokens[1], "ben", "Ben"))
	_, err := s.Resign(t.Context(), s.Now().Identify("ben"), "greedy")
	s.must(err)
	var next [2]*Table
	var clicks sync.WaitGroup
	for i, token := range []string{"ana", "ben"} {
		clicks.Go(func() {
			var err error
			if next[i], err = s.Rematch(t.Context(), s.Now().Identify(token), ""); err != nil {
				t.Error(err)
			}
		})
	}
	clicks.Wait()
	listed, err := s.manager.List(t.Context(), "ben")
	if s.must(err); next[0] != next[1] || len(listed) != 2 || s.Now().Rematch != next[0].Now().ID {
		t.Fatalf("two clicks made %d tables", len(listed)-1)
	}
	again := &sitting{T: t, Table: next[0]}
	again.wantHeld("ana", true, 0)
	again.wantHeld("ben", false, 1)
	if seat := again.Now().Seats[1]; seat.Name != "Ben" || seat.Resigned || seat.IsBot() || again.Now().Header.Seed == s.Now().Header.Seed {
		t.Errorf("Ben's new seat is %+v, or the deal is the old one", seat)
	}
	s.must(s.manager.Delete(t.Context(), again.Now().ID, "ana"))
	if third, err := s.Rematch(t.Context(), s.Now().Identify("ben"), ""); err != nil || third == next[0] {
		t.Errorf("a deleted rematch must be made anew: %v", err)
	}
}

func TestChatSurvivesARestartAndChangesNothing(t *testing.T) {
	s := sit(t, toy.Flaws{}, "human", "human")
	before := s.Now()
	for _, text := range []string{"  good\nluck ", "<b>you too</b>"} {
		_, err := s.Say(t.Context(), s.seat(1), text)
		s.must(err)
	}
	for text, want := range map[string]string{" ": "empty", strings.Repeat("é", LongestMessage+1): "the most is 300", "a\x00": "control"} {
		_, err := s.Say(t.Context(), s.seat(0), text)
		s.wantRefusal(err, Invalid, want)
	}
	_, err := s.Say(t.Context(), Caller{}, "hello")
	s.wantRefusal(err, Unidentified, "token")
	said, err := s.elsewhere(toy.Flaws{}).Chat(t.Context(), 0, 10)
	if s.must(err); len(said) != 2 || said[0].Text != "good luck" || said[1].Name != "Player 2" || said[1].Number != 2 {
		t.Errorf("the chat is %+v", said)
	}
	if s.Now() != before {
		t.Error("chat must not be a commit")
	}
}

func TestWhoIsAwaitedShowsNoResponseAndNoPass(t *testing.T) {
	s := realTable(t, Spec{Game: "bm"}, "human", "human", "human")
	for seat := range 3 {
		s.stops(seat, EveryWindow)
	}
	named, hushed := 0, 0
	for moves := 0; moves < 150; moves++ {
		before := s.Now()
		seat := before.Asked(before.Identify("ana")).List()[0]
		match := before.Journal.Match
		_, window := match.Pass()
		_, options := match.Options(seat)
		option := options[0]
		if match.Urgency(seat) == engine.OwnTurn {
			option = options[len(options)-1]
		}
		s.move(int(seat), option)
		now := s.Now()
		_, stillWindow := now.Journal.Match.Pass()
		switch asked := now.Asked(now.Identify("ana")); {
		case window && now.Version(Caller{}) == before.Version(Caller{}):
			if hushed++; now.Awaited != before.Awaited {
				t.Fatalf("an unseen %s changes the awaited from %v to %v", option, before.Awaited.List(), now.Awaited.List())
			}
		case stillWindow && now.Journal.Match.Urgency(asked.List()[0]) < engine.OwnTurn:
			if now.Awaited != 0 {
				t.Fatalf("%v is named for a response", now.Awaited.List())
			}
		default:
			if named++; now.Awaited != asked {
				t.Fatalf("after %s, %v are asked and %v awaited", option, asked.List(), now.Awaited.List())
			}
		}
	}
	if named < 10 || hushed < 10 {
		t.Errorf("only %d turns and %d unseen passes were looked at", named, hushed)
	}
}
