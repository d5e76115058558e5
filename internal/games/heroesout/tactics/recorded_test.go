package tactics

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
)

const (
	recordsFile = "testdata/recorded.jsonl"
	remake      = "remake it with: go test ./internal/games/heroesout/tactics -run Recorded -update"
)

// record is a whole game. Choices holds the id of each option chosen among two or more, parted by spaces.
type record struct {
	Name    string       `json:"name"`
	Setup   engine.Setup `json:"setup"`
	Seed    engine.Seed  `json:"seed"`
	Ending  string       `json:"ending"`
	Unlocks []string     `json:"unlocks"`
	Choices string       `json:"choices"`
}

// outcome is how a replay ended.
type outcome struct {
	ending  string
	unlocks []string
	state   ho.State
	// unwrapped is set if it was Cthulhu who opened the last treasure.
	unwrapped bool
}

func (r *record) replay() (out outcome, err error) {
	rules, err := scenarios.Load(ho.BuiltIn(), r.Setup)
	if err != nil {
		return out, err
	}
	game, choices, made := rules.NewGame(), strings.Fields(r.Choices), 0
	rules.Reset(game.Current(), engine.NewRand(r.Seed))
	result, err := engine.Playout(game, func(_ ho.Seat, _ engine.Prompt, options []ho.Option) int {
		if len(options) == 1 {
			return 0
		}
		if made++; made > len(choices) {
			return engine.Halt
		}
		return slices.IndexFunc(options, func(o ho.Option) bool { return rules.OptionID(o) == choices[made-1] }) // or Halt
	}, func(_ engine.Seats, e ho.Event) {
		out.unwrapped = out.unwrapped || e.Kind == ho.Opened && e.Number == ho.VaultTreasure
	})
	switch {
	case err != nil:
		return out, err
	case made > len(choices):
		return out, errors.New("the game goes on after the last choice")
	case result == nil:
		return out, fmt.Errorf("choice %d, %s, is not on offer", made, choices[made-1])
	case made < len(choices):
		return out, fmt.Errorf("the game ends with %s after %d of %d choices", result.Ending, made, len(choices))
	}
	out.ending, out.unlocks, out.state = result.Ending, rules.Unlocked(game.Current()), *game.Current()
	return out, rules.Check(game.Current())
}

// verify replays a record, and checks it against what it says and what it is for.
func (r *record) verify(w wanted) (outcome, error) {
	out, err := r.replay()
	switch {
	case err != nil:
		return out, err
	case out.ending != r.Ending || !slices.Equal(out.unlocks, r.Unlocks):
		return out, fmt.Errorf("it ends with %s and opens %v, not %s and %v", out.ending, out.unlocks, r.Ending, r.Unlocks)
	case r.Setup.Scenario != w.scenario || !w.metBy(&out):
		return out, fmt.Errorf("it is a game of %s that ends with %s and opens %v, which is not what its name says", r.Setup.Scenario, out.ending, out.unlocks)
	}
	return out, nil
}

func readRecords(t *testing.T) map[string]*record {
	t.Helper()
	text, err := os.ReadFile(recordsFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	records := map[string]*record{}
	for line := range bytes.Lines(text) {
		r := &record{}
		if err := json.Unmarshal(line, r); err != nil {
			t.Fatalf("%s: %v", recordsFile, err)
		}
		records[r.Name] = r
	}
	return records
}

func TestRecordedGamesReachEveryEndingAndPack(t *testing.T) {
	box, err := scenarios.Open(ho.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	list := wantedGames(box)
	if *update {
		updateRecords(t, list)
	}
	records, reached := readRecords(t), map[string]bool{}
	for _, w := range list {
		r := records[w.name()]
		if r == nil {
			t.Errorf("%s has no record; %s", w.name(), remake)
			continue
		}
		out, err := r.verify(w)
		if err != nil {
			t.Errorf("%s: %v. If the rules were meant to change, %s", w.name(), err, remake)
			continue
		}
		reached[ho.Unfinished.Names()[out.state.Results[out.state.Chapter]]] = true
		for _, id := range out.unlocks {
			reached[id] = true
		}
	}
	for _, ending := range ho.Unfinished.Names()[1:ho.GoalMet] { // the rest are for packs
		if !reached[ending] {
			t.Errorf("no recorded game ends with %s", ending)
		}
	}
	for _, unlock := range box.ListUnlocks() {
		if strings.HasPrefix(unlock.ID, "pack-") && !reached[unlock.ID] {
			t.Errorf("no recorded game opens %s", unlock.ID)
		}
	}
}
