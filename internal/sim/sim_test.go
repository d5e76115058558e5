package sim

import (
	"context"
	"reflect"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
)

func run(ctx context.Context, t *testing.T, flaws toy.Flaws, seed uint64, jobs int, bots ...string) *Report {
	t.Helper()
	report, err := Run(ctx, Batch{Game: "toy", Ruleset: toy.Ruleset(flaws), Bots: bots, Games: 500, Seed: engine.SeedOf(seed), Jobs: jobs})
	if err != nil {
		t.Fatal(err)
	}
	report.Seconds = 0
	return report
}

func TestTheReportDependsOnTheSeedAndNotOnJobs(t *testing.T) {
	one := run(t.Context(), t, toy.Flaws{}, 1, 1, "roll", "add")
	if many := run(t.Context(), t, toy.Flaws{}, 1, 7, "roll", "add"); !reflect.DeepEqual(one, many) {
		t.Errorf("one job: %+v\nseven: %+v", one, many)
	}
	if other := run(t.Context(), t, toy.Flaws{}, 2, 1, "roll", "add"); other.Digest == one.Digest {
		t.Error("another seed gives the same digest")
	}
}

func TestTheReportCounts(t *testing.T) {
	// Seat 0 adds 20 times and wins, while seat 1 peeks 19 times.
	report := run(t.Context(), t, toy.Flaws{}, 1, 2, "add", "peek")
	if report.Seats[0].WinRate != 1 || report.Seats[1].WinRate != 0 || report.Endings["goal"] != 500 || report.Coverage["rule/peek"] != 19*500 {
		t.Errorf("%+v", report)
	}
	// A window counts as a decision only for an odd secret, which about half are.
	if windows := report.Decisions - 39*500; windows%19 != 0 || windows < 19*400 || windows > 19*600 {
		t.Errorf("%d decisions", report.Decisions)
	}
}

func TestFailedGamesAreCounted(t *testing.T) {
	report := run(t.Context(), t, toy.Flaws{PanicsOnPeek: true}, 1, 2, "add", "peek")
	if report.Errors != 500 || len(report.Endings) != 0 || !strings.HasPrefix(report.FirstError, "game 1 (seed ") {
		t.Errorf("%+v", report)
	}
}

func TestAnInterruptedRunReportsWhatWasPlayed(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if report := run(ctx, t, toy.Flaws{}, 1, 2, "add", "add"); report.Games != 0 || report.Seats[0].CI95 != [2]float64{0, 1} {
		t.Errorf("%+v", report)
	}
}

func TestWilsonInterval(t *testing.T) {
	if got := [][2]float64{wilson(50, 100), wilson(0, 10)}; got[0] != [2]float64{0.4038, 0.5962} || got[1] != [2]float64{0, 0.2775} {
		t.Errorf("got %v", got)
	}
}
