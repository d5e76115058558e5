package sim

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

const (
	mostFailures  = 5      // that are kept, of each variant
	longestRecord = 20_000 // decisions, since a game may fail by never ending
)

// Failure is a game whose rules or bots failed.
type Failure struct {
	// Game counts from 1.
	Game  int         `json:"game"`
	Seed  engine.Seed `json:"seed"`
	Error string      `json:"error"`
	// File is its record, once that is saved.
	File string `json:"record,omitempty"`

	game    *engine.Definition
	variant *Variant
	bots    []string
	choices []int
}

func (t *totals) failure(game int, out *outcome) Failure {
	return Failure{
		Game: game + 1, Seed: t.batch.Seed.Derive(uint64(game)), Error: out.err.Error(),
		game: t.batch.Game, variant: t.variant, bots: t.batch.seating(t.variant, game).bySeat(t.variant.Bots), choices: out.choices,
	}
}

// SaveFailures writes the record of each failure that the report lists into a folder.
func (r *Report) SaveFailures(folder string) error {
	for _, value := range r.Values() {
		for i := range value.Failures {
			if err := value.Failures[i].save(folder); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *Failure) save(folder string) error {
	data, err := json.Marshal(f.Record())
	if err != nil {
		return err
	}
	// The hash keeps one run's records from replacing another's.
	path := filepath.Join(folder, fmt.Sprintf("%s-%d-%.8s.json", f.game.ID, f.Game, content.Hash(data)))
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		return err
	}
	f.File = path
	return nil
}

// Record is the game up to its last sound position, and then a note of what went wrong.
func (f *Failure) Record() *engine.Record {
	journal := engine.Journal{Ruleset: f.variant.Ruleset, Ties: f.game.Ties}
	note := fmt.Sprintf("This simulated game failed: %s.", f.Error)
	if _, err := journal.Begin(f.Seed); err == nil {
		note += f.replay(&journal)
	}
	journal.Note(note)
	record := &engine.Record{Header: engine.NewHeader(f.game, f.variant.Setup, &f.Seed), Content: string(f.variant.Content), Entries: journal.Entries()}
	record.ContentHash = content.Hash(f.variant.Content)
	for seat, bot := range f.bots {
		record.Players = append(record.Players, engine.Player{Player: bot, Name: fmt.Sprint(names.Capital(bot), " ", seat)})
	}
	if journal.Match == nil {
		record.Players[0].Player = engine.OpenSeat // as in any record of a game that has not begun
	} else {
		record.Result = journal.Match.Result()
	}
	return record
}

// replay makes the game's choices at a table, and says where that had to stop.
func (f *Failure) replay(journal *engine.Journal) string {
	left := f.choices
	for forced := 0; journal.Match.Result() == nil && forced < longestRecord; forced++ {
		seat := journal.Match.Order()[0]
		prompt, options := journal.Match.Options(seat)
		if len(options) > 1 {
			if len(left) == 0 || left[0] < 0 || left[0] >= len(options) {
				return fmt.Sprintf(" The record stops where seat %d is asked %q.", seat, prompt)
			}
			options, left, forced = options[left[0]:], left[1:], 0
		}
		next := *journal
		outcome, err := next.Choose(seat, options[0], "")
		if err == nil && outcome.Snapshot != nil { // a broken snapshot would keep the record from opening
			_, _, err = journal.Ruleset.Restore(outcome.Snapshot.State)
		}
		if err != nil {
			return fmt.Sprintf(" The record stops before seat %d chooses %q.", seat, options[0])
		}
		*journal = next
	}
	return ""
}
