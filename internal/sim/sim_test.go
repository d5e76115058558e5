package sim

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
)

func toyVariant(value string, flaws toy.Flaws, bots ...string) Variant {
	return Variant{Value: value, Setup: engine.Setup{Players: 2}, Ruleset: toy.Ruleset(flaws), Bots: bots}
}

func toyBatch(flaws toy.Flaws, bots ...string) Batch {
	return Batch{Game: &engine.Definition{ID: "toy", Revision: 1}, Variants: []Variant{toyVariant("", flaws, bots...)}, Games: 500, Seed: engine.SeedOf(1), Jobs: 2}
}

func run(ctx context.Context, t *testing.T, batch Batch) (*Report, [][]string) {
	t.Helper()
	var file strings.Builder
	batch.CSV = &file
	report, err := Run(ctx, batch)
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(file.String())).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	report.Seconds = 0
	return report, rows
}

func TestTheReportAndRowsDependOnTheSeedAndNotOnJobs(t *testing.T) {
	batch := toyBatch(toy.Flaws{}, "roll", "add")
	batch.Games, batch.Jobs = 4*lead, 1
	one, rows := run(t.Context(), t, batch)
	batch.Jobs = 7
	if many, manyRows := run(t.Context(), t, batch); !reflect.DeepEqual(one, many) || !reflect.DeepEqual(rows, manyRows) {
		t.Errorf("one job: %+v\nseven: %+v", one, many)
	}
	batch.Seed = engine.SeedOf(2)
	if other, _ := run(t.Context(), t, batch); other.Digest == one.Digest {
		t.Error("another seed gives the same digest")
	}
}

func TestTheReportCounts(t *testing.T) {
	// Seat 0 adds 20 times and wins, while seat 1 peeks 19 times.
	batch := toyBatch(toy.Flaws{}, "add", "peek")
	batch.FixedSeats = true
	report, _ := run(t.Context(), t, batch)
	if report.Positions[0].WinRate != 1 || report.Seats[1].WinRate != 0 || report.Endings["goal"] != 500 || report.Coverage["rule/peek"] != 19*500 {
		t.Errorf("%+v", report)
	}
	// A window counts as a decision only for an odd secret, which about half are.
	if windows := report.Decisions - 39*500; windows%19 != 0 || windows < 19*400 || windows > 19*600 {
		t.Errorf("%d decisions", report.Decisions)
	}
}

func TestRotationPartsTheBotFromTheSeat(t *testing.T) {
	report, rows := run(t.Context(), t, toyBatch(toy.Flaws{}, "add", "peek"))
	if report.Seats[0].Bot != "add" || report.Seats[0].WinRate != 1 || report.Positions[0].WinRate != 0.5 || report.Together {
		t.Errorf("%+v", report)
	}
	if got := fmt.Sprint(rows[0][6:], rows[2][0], rows[2][6:]); got != "[first_bot_seat first_bot_won bot_0 won_0 bot_1 won_1 error]2[1 1 peek 0 add 1 ]" {
		t.Errorf("the second game is %s", got)
	}
	// Between two that only add, seat 1 always makes the 20th point.
	report, _ = run(t.Context(), t, toyBatch(toy.Flaws{}, "add", "add"))
	if report.Seats[0].WinRate != 0.5 || report.Positions[1].WinRate != 1 {
		t.Errorf("%+v", report)
	}
}

func TestVariantsAreComparedSeedBySeed(t *testing.T) {
	batch := toyBatch(toy.Flaws{})
	batch.Vary, batch.Variants = "<b>", []Variant{
		toyVariant("a", toy.Flaws{}, "roll", "add"), toyVariant("=b", toy.Flaws{}, "roll", "add"), toyVariant("-1", toy.Flaws{}, "peek", "add"),
	}
	report, rows := run(t.Context(), t, batch)
	again, worse := report.Vary.Values[1], report.Vary.Values[2].Difference
	if d := again.Difference; again.Digest != report.Digest || d.Pairs != 500 || d.Gained+d.Lost != 0 || d.WinRate.Clear() || d.Rounds.Clear() {
		t.Errorf("the same games differ by %+v", d)
	}
	if worse.WinRate.Mean != -report.Seats[0].WinRate || worse.Gained != 0 || !worse.WinRate.Clear() || worse.Rounds.CI95[0] <= 0 {
		t.Errorf("never adding differs by %+v", worse)
	}
	if len(rows) != 1501 || rows[2][1] != rows[1][1] || rows[2][2] != "'=b" || rows[3][2] != "-1" {
		t.Errorf("%d rows, from %v", len(rows), rows[:4])
	}
	var page strings.Builder
	if err := report.WriteHTML(&page, "Toy", "lair sim toy"); err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{report.Text(), page.String()} {
		if !strings.Contains(text, "-1: fewer wins, and longer games.") || !strings.Contains(text, "=b: every choice and result is the same as with a.") {
			t.Errorf("no verdicts in %s", text)
		}
	}
	for _, unwanted := range []string{"<b>", "<script", "src=", "href=", "url(", "NaN", "Inf"} {
		if strings.Contains(page.String(), unwanted) {
			t.Errorf("the page holds %s", unwanted)
		}
	}
}

func TestFailedGamesAreCountedAndAFewSaved(t *testing.T) {
	report, rows := run(t.Context(), t, toyBatch(toy.Flaws{PanicsFrom: 9}, "add", "roll"))
	if report.Errors != 500 || len(report.Endings) != 0 || len(report.Failures) != mostFailures || !strings.Contains(rows[500][12], "a flaw") {
		t.Fatalf("%+v", report)
	}
	folder := t.TempDir()
	if err := report.SaveFailures(folder); err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(report.Failures[1].File)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	record, err := engine.ReadRecord(file)
	if err == nil {
		err = engine.Verify(t.Context(), toy.Ruleset(toy.Flaws{PanicsFrom: 9}), record)
	}
	if err != nil {
		t.Fatal(err)
	}
	note := record.Entries[len(record.Entries)-1].Note.Text
	if record.Players[0].Player != "roll" || !strings.HasSuffix(note, `a flaw. The record stops before seat 1 chooses "add".`) {
		t.Errorf("%v: %s", record.Players, note)
	}
}

// stalling is rules whose games, after the first few, stand still until they are released.
type stalling struct {
	*toy.Rules
	left     atomic.Int32
	stalled  func()
	released chan struct{}
}

func (s *stalling) Reset(state *toy.State, chance engine.Rand) {
	if s.left.Add(-1) < 0 {
		s.stalled()
		<-s.released
	}
	s.Rules.Reset(state, chance)
}

func TestAnInterruptedRunReportsAtOnceOnTheGamesSoFar(t *testing.T) {
	for _, games := range []int{0, 30} {
		ctx, cancel := context.WithCancel(t.Context())
		rules := &stalling{Rules: &toy.Rules{}, stalled: cancel, released: make(chan struct{})}
		rules.left.Store(int32(games))
		batch := toyBatch(toy.Flaws{}, "roll", "roll")
		whole := batch
		batch.Jobs, batch.Variants = 1, []Variant{{Bots: []string{"roll", "roll"}, Ruleset: engine.Erase(rules, 2, engine.Bots[toy.State, toy.Option]{
			"roll": func() engine.Bot[toy.State, toy.Option] { return toy.Roll },
		})}}
		report, rows := run(ctx, t, batch)
		close(rules.released)
		if report.Games != games || !report.Interrupted || len(rows) != games+1 || report.Errors != 0 {
			t.Errorf("%d rows, %+v", len(rows), report)
		}
		var page strings.Builder
		if err := report.WriteHTML(&page, "Toy", ""); err != nil || !strings.Contains(page.String(), fmt.Sprint("stopped after ", games)) {
			t.Errorf("%v in %s", err, &page)
		}
		if whole.Games = games; games > 0 {
			if want, _ := run(t.Context(), t, whole); want.Digest != report.Digest {
				t.Error("the games so far are not the first games")
			}
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, os.ErrInvalid }

func TestACSVThatFailsEndsTheRunWithAReport(t *testing.T) {
	batch := toyBatch(toy.Flaws{}, "add", "add")
	batch.CSV = fullDisk{}
	if report, err := Run(t.Context(), batch); !errors.Is(err, os.ErrInvalid) || report.Games == 0 || !report.Interrupted {
		t.Errorf("%v, %+v", err, report)
	}
}
