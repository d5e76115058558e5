package sim

import (
	"context"
	"encoding/csv"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine/toy"
)

func inStretches(batch *Batch, size int) func(context.Context) (*Stretch, error) {
	first := -size
	return func(ctx context.Context) (*Stretch, error) {
		first += size
		return batch.PlayStretch(ctx, first, min(size, batch.Games-first))
	}
}

func TestStretchesOfAnySizeGiveALocalRunsReportRowsAndFailures(t *testing.T) {
	batch := toyBatch(toy.Flaws{}, "roll", "add")
	batch.Vary, batch.Variants = "flaw", append(batch.Variants, toyVariant("panics", toy.Flaws{PanicsFrom: 9}, "add", "roll"))
	local, localRows := run(t.Context(), t, batch)
	if failing := local.Vary.Values[1]; failing.Errors <= mostFailures {
		t.Fatalf("only %d games fail", failing.Errors)
	}
	for _, size := range []int{1, 37, batch.Games} {
		var file strings.Builder
		batch.CSV = &file
		report, err := Gather(t.Context(), batch, inStretches(&batch, size))
		if err != nil {
			t.Fatal(err)
		}
		rows, _ := csv.NewReader(strings.NewReader(file.String())).ReadAll()
		if report.Seconds = 0; !reflect.DeepEqual(report, local) || !reflect.DeepEqual(rows, localRows) {
			t.Errorf("in stretches of %d: %+v\nlocally: %+v", size, report, local)
		}
	}
}

func TestGatheringKeepsTheGamesBeforeAFault(t *testing.T) {
	batch := toyBatch(toy.Flaws{}, "roll", "add")
	for cause, spoil := range map[string]func(*Stretch) (*Stretch, error){
		"no worker":  func(*Stretch) (*Stretch, error) { return nil, errors.New("no worker") },
		"do not fit": func(s *Stretch) (*Stretch, error) { s.Tallies[0] = append(s.Tallies[0], 1); return s, nil },
	} {
		next := inStretches(&batch, 100)
		report, err := Gather(t.Context(), batch, func(ctx context.Context) (*Stretch, error) {
			stretch, err := next(ctx)
			if stretch.First == 200 {
				return spoil(stretch)
			}
			return stretch, err
		})
		if err == nil || !strings.Contains(err.Error(), cause) || report.Games != 200 || !report.Interrupted {
			t.Errorf("%s: %v, with %+v", cause, err, report)
		}
	}
}
