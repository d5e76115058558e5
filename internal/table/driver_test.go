package table

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/games/gamestest"
	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/store/storetest"
)

// These tests run on synctest's clock, so their times are exact whatever the machine is doing.

// ponderer is a search that uses all the time that it is given, or ten seconds with a fixed number of playouts.
type ponderer struct {
	*lab
	fixed bool
}

func (p *ponderer) Fix(int) { p.fixed = true }

func (p *ponderer) Choose(turn *engine.Turn[toy.State, toy.Option]) int {
	p.most.Store(max(p.most.Load(), p.busy.Add(1)))
	defer p.busy.Add(-1)
	end := turn.Deadline
	if p.fixed {
		end = time.Now().Add(10 * time.Second)
	}
	for time.Now().Before(end) && !turn.Cancelled() && !p.hasty.Load() {
		time.Sleep(time.Millisecond)
	}
	return toy.Add.Choose(turn)
}

func (p *ponderer) Advise(turn *engine.Turn[toy.State, toy.Option]) (int, float64) {
	p.advised.Add(1)
	return p.Choose(turn), 0.625
}

func (p *ponderer) Estimate(s *toy.State) engine.Chances {
	p.estimated.Add(1)
	if s.Total >= 10 {
		return engine.Chances{0.1, 0.9}
	}
	return engine.Chances{0.5, 0.5}
}

// lab is a server with one core to think on.
type lab struct {
	*testing.T
	*Manager
	db                             *store.Store
	busy, most, advised, estimated atomic.Int32
	hasty                          atomic.Bool
}

func inLab(t *testing.T, test func(*lab)) {
	address := database.Address(t)
	synctest.Test(t, func(t *testing.T) {
		db, err := store.Open(t.Context(), address)
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		l := &lab{T: t, db: db}
		l.start()
		defer func() { l.Close() }()
		test(l)
	})
}

func (l *lab) start() {
	type bot = engine.Bot[toy.State, toy.Option]
	bots := engine.Bots[toy.State, toy.Option]{"greedy": func() bot { return toy.Add }, "search": func() bot { return &ponderer{lab: l} }}
	l.Manager = NewManager(l.db, games.Catalogue{{Definition: engine.Definition{
		ID: "toy", MinPlayers: 2, MaxPlayers: 2, Bots: []string{"greedy", "search"},
		Sides: func(engine.Setup, any) []engine.Seats { return []engine.Seats{engine.Only(0), engine.Only(1)} },
		Load:  func([]byte, engine.Setup) (engine.Ruleset, error) { return engine.Erase(&toy.Rules{}, 2, bots), nil },
	}}, gamestest.Errand()})
	l.cores.size = 1
}

// sit makes a toy table where only the seats named can object.
func (l *lab) sit(first, second string, objectors ...engine.Seat) *sitting {
	l.Helper()
	var odd [2]int8
	for _, seat := range objectors {
		odd[seat] = 1
	}
	seed := toy.SeedWhere(func(s [2]int8) bool { return s[0]%2 == odd[0] && s[1]%2 == odd[1] })
	return l.create(Spec{Game: "toy", Seed: &seed, Seats: []engine.Player{{Player: first}, {Player: second}}})
}

func (l *lab) create(spec Spec) *sitting {
	l.Helper()
	created, err := l.Create(l.Context(), spec, "")
	s := &sitting{T: l.T, db: l.db, created: created}
	s.must(err)
	s.Table = created.Table
	return s
}

func (l *lab) wantThinking(want int32) {
	l.Helper()
	time.Sleep(5 * time.Millisecond)
	if synctest.Wait(); l.busy.Load() != want {
		l.Fatalf("%d bots are thinking, want %d", l.busy.Load(), want)
	}
}

func timed(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}

func TestAPersonNeverWaitsOnThinking(t *testing.T) {
	inLab(t, func(l *lab) {
		s := l.sit(engine.Human, "search")
		took := timed(func() { s.move(0, "add") })
		l.wantThinking(1)
		if seat, thinking := s.Now().Thinking(); !thinking || seat != 1 || s.asked(0) != "" {
			l.Fatalf("thinking is %v of seat %d", thinking, seat)
		}
		took += timed(func() {
			_, err := l.Get(l.Context(), s.Now().ID)
			s.must(err)
			s.stops(0, EveryWindow)
			s.must(s.undo(0))
		})
		l.wantThinking(0)
		if time.Sleep(time.Minute); took != 0 || s.total() != 0 || s.prompt(0) != "turn" {
			l.Errorf("a move, a read, a setting and an undo took %v; after them the total is %d", took, s.total())
		}
	})
}

func TestAThoughtOutlivesCommitsThatLeaveItsQuestion(t *testing.T) {
	inLab(t, func(l *lab) {
		s := l.sit(engine.Human, "search")
		s.move(0, "add")
		time.Sleep(turnTime / 6)
		s.must(l.Checkpoint(l.Context()))
		s.stops(0, PassRound)
		if took := timed(s.awaitBots); took > turnTime/6+time.Millisecond || s.total() != 2 {
			l.Errorf("the bot took another %v, and left a total of %d", took, s.total())
		}
	})
}

func TestASeatTakenBackDropsTheBotsThought(t *testing.T) {
	inLab(t, func(l *lab) {
		s := l.sit("search", engine.Human)
		l.wantThinking(1)
		_, _, err := s.SetPlayer(l.Context(), s.Now().Identify(s.created.HostToken), 0, engine.Player{Player: engine.Human}, "")
		s.must(err)
		l.wantThinking(0)
		if time.Sleep(time.Minute); s.total() != 0 || s.asked(0) == "" {
			l.Errorf("the total is %d", s.total())
		}
	})
}

func TestAWholeTurnSharesOneClock(t *testing.T) {
	for _, name := range []string{"search", "search:100000"} {
		inLab(t, func(l *lab) {
			s := l.sit(engine.Human, name)
			s.move(0, "add")
			l.Close() // the test takes the driver's place, and puts one question to it 25 times
			now, d := s.Now(), &driver{}
			took := timed(func() {
				for range 25 {
					d.turn.follow(now, 1)
					option, began, err := d.think(l.Context(), l.cores, now, 1)
					if d.turn.spend(began); err != nil || option != "add" {
						l.Fatalf("%s chose %q: %v", name, option, err)
					}
				}
			})
			if took < turnTime/2 || took > turnTime+50*time.Millisecond {
				l.Errorf("25 decisions of %s took %v", name, took)
			}
		})
	}
}

func TestEachTurnHasAFreshClock(t *testing.T) {
	inLab(t, func(l *lab) {
		s := l.sit(engine.Human, "search")
		for turn := range 5 {
			s.move(0, "add")
			if took := timed(s.awaitBots); (took - turnTime/3).Abs() > 2*time.Millisecond {
				l.Errorf("turn %d took %v", turn, took)
			}
		}
	})
}

func TestABusyServerKeepsEveryTurnShortAndItsThinkingBounded(t *testing.T) {
	inLab(t, func(l *lab) {
		var tables []*sitting
		took := timed(func() {
			for range 12 {
				tables = append(tables, l.sit("search", engine.Human))
			}
			for _, s := range tables {
				if s.awaitBots(); s.prompt(1) != "turn" {
					l.Errorf("the person is asked %q", s.prompt(1))
				}
			}
		})
		if took > turnTime || l.most.Load() != 1 {
			l.Errorf("twelve turns took %v, with %d bots thinking at once", took, l.most.Load())
		}
	})
}

func TestBotsAloneGiveWayToAPersonsTable(t *testing.T) {
	inLab(t, func(l *lab) {
		alone := []*sitting{l.sit("search", "search"), l.sit("search", "search")}
		l.wantThinking(1)
		s := l.sit("search", engine.Human)
		if took := timed(s.awaitBots); took > turnTime/3+5*time.Millisecond || alone[0].total()+alone[1].total() != 0 {
			l.Errorf("the person waited %v, and the other tables moved to %d and %d", took, alone[0].total(), alone[1].total())
		}
		for _, table := range alone {
			if table.awaitBots(); table.Now().Result == nil {
				l.Error("a table of bots did not finish")
			}
		}
	})
}

func TestBotsStopWhenTheirTableIsDeleted(t *testing.T) {
	inLab(t, func(l *lab) {
		s := l.sit("search:100000", "search")
		l.wantThinking(1)
		s.must(l.Delete(l.Context(), s.Now().ID, s.created.HostToken))
		l.wantThinking(0)
		if took := timed(l.background.working.Wait); took != 0 {
			l.Errorf("its driver ran for another %v", took)
		}
	})
}

func TestBotsStopWithTheServerAndGoOnAfterARestart(t *testing.T) {
	if database == storetest.Postgres {
		t.Skip("a listening connection stops synctest's clock; TestAnotherServerTakesOverBots covers it")
	}
	inLab(t, func(l *lab) {
		life, shutDown := context.WithCancel(l.Context())
		l.Resume(life)
		s := l.sit("search", "search")
		time.Sleep(time.Second)
		shutDown()
		l.wantThinking(0)
		stopped := s.Now()
		if time.Sleep(time.Minute); s.Now() != stopped || s.total() == 0 || stopped.Result != nil {
			l.Fatalf("the table stopped at %d, or went on", s.total())
		}
		l.start()
		l.Resume(l.Context())
		time.Sleep(time.Minute) // with no visitor
		listed, err := l.List(l.Context(), s.created.HostToken)
		if s.must(err); listed[0].Result == nil {
			l.Error("the game was not finished")
		}
	})
}

func TestThinkingTimeShowsNothingOfAHiddenHand(t *testing.T) {
	type seen struct {
		commits int64
		took    time.Duration
	}
	watch := func(hasty bool, objectors ...engine.Seat) (saw seen) {
		inLab(t, func(l *lab) {
			l.hasty.Store(hasty)
			s := l.sit(engine.Human, "search", objectors...)
			saw.took = timed(func() {
				for range 4 {
					s.move(0, "add")
					s.awaitBots()
				}
			}).Round(10 * time.Millisecond)
			saw.commits = s.Now().Commits()
		})
		return saw
	}
	plain := watch(false)
	if holding, sure := watch(false, 1), watch(true); holding != plain || sure != plain {
		t.Errorf("a bot shows as %+v, one that holds a response as %+v, and one that is sure at once as %+v", plain, holding, sure)
	}
}

func TestQuickBotsAnswerInThePersonsCommit(t *testing.T) {
	inLab(t, func(l *lab) {
		s := l.sit(engine.Human, "greedy")
		now, err := s.Move(l.Context(), s.seat(0), s.asked(0), "add")
		if s.must(err); now.BotsDue || now.Commits() != 1 || now.Seats[0].Decision == "" {
			l.Errorf("after the move's commit the table is %+v", now.Status)
		}
	})
}

func TestBotsAloneGoOnInShortCommits(t *testing.T) {
	inLab(t, func(l *lab) {
		s := l.create(Spec{Game: "errand", Scenario: "long", Seats: []engine.Player{{Player: engine.Human}}})
		now := s.Now()
		_, _, err := s.SetPlayer(l.Context(), s.seat(0), 0, engine.Player{Player: "greedy"}, "")
		for s.must(err); now.Result == nil; {
			update, err := now.Next(l.Context())
			if s.must(err); update.Journal.Moves()-now.Journal.Moves() > longestUnattendedRun {
				l.Fatalf("one commit made %d choices", update.Journal.Moves()-now.Journal.Moves())
			}
			now = update.Moment
		}
		if now.Journal.Moves() < 4000 {
			l.Errorf("the game had %d choices", now.Journal.Moves())
		}
	})
}

func TestThoseWhoYieldedAreNotAskedWhileTheBotThinks(t *testing.T) {
	inLab(t, func(l *lab) {
		s := l.create(Spec{Game: "errand", Seats: []engine.Player{{Player: engine.Human}, {Player: "search"}}})
		now, err := s.Move(l.Context(), s.seat(0), s.asked(0), engine.YieldID)
		if s.must(err); !now.BotsDue || now.Seats[0].Decision != "" {
			l.Errorf("after the yield the table is %+v", now.Status)
		}
	})
}
