package tactics

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
)

var update = flag.Bool("update", false, "remake the recorded games that are missing or no longer replay")

// recording is a whole game. Choices holds the option ids of the first seat asked, wherever it had more than one.
type recording struct {
	Setup   engine.Setup `json:"setup"`
	Seed    uint64       `json:"seed"`
	Ending  string       `json:"ending"`
	Choices string       `json:"choices"`
}

func TestRecordedGames(t *testing.T) {
	for i, scenario := range md.Scenarios() {
		loss, setup := md.EndingDefeat, engine.Setup{Scenario: scenario.ID, Players: 4}
		if scenario.Campaign {
			loss = md.EndingThreeLosses
		}
		for _, ending := range []string{md.EndingVictory, loss} {
			if ending == md.EndingDefeat {
				setup.Players = 1 + i%md.MaxPlayers
			}
			name := scenario.ID + "-" + ending
			t.Run(name, func(t *testing.T) {
				path := filepath.Join("testdata", name+".json")
				err := replay(t, path, scenario.ID, ending)
				if err != nil && *update {
					record(t, path, setup, ending)
					err = replay(t, path, scenario.ID, ending)
				}
				if err != nil {
					t.Fatalf("%v; if the rules were meant to change, run this test with -update", err)
				}
			})
		}
	}
}

// replay answers a table's questions from a file, with no bot, and checks where that leads.
func replay(t *testing.T, path, scenario, ending string) error {
	var game recording
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &game)
	}
	if err != nil {
		return err
	}
	if game.Setup.Scenario != scenario || game.Ending != ending {
		return fmt.Errorf("%s holds a %s in %s", path, game.Ending, game.Setup.Scenario)
	}
	var start md.State
	var unheard engine.Observer[md.State, md.Event]
	rules, left := load(t, game.Setup), strings.Fields(game.Choices)
	rules.Reset(&start, engine.NewRand(engine.SeedOf(game.Seed)))
	position, err := engine.Open(rules, &start, unheard)
	for err == nil && position.Result == nil {
		offer := position.Offers[0]
		if options := position.Options(offer.Seat); len(options) > 1 {
			index := slices.IndexFunc(options, func(o md.Option) bool { return len(left) > 0 && rules.OptionID(o) == left[0] })
			if index < 0 {
				return fmt.Errorf("with %d choices left, the next is not among those of the prompt %s", len(left), position.Prompt)
			}
			offer.Option, left = options[index], left[1:]
		}
		position, err = position.Choose(offer, unheard)
	}
	if err != nil {
		return fmt.Errorf("with %d choices left: %w", len(left), err)
	}
	if got := position.Result.Ending; got != ending || len(left) > 0 {
		return fmt.Errorf("the game ends in %s with %d choices left", got, len(left))
	}
	return rules.Check(&position.State)
}

// record tries seeds until a game ends as wanted. A loss comes of careless play, and only after an objective has advanced.
func record(t *testing.T, path string, setup engine.Setup, ending string) {
	const mostSeeds = 500
	rules := load(t, setup)
	chooser := NewGreedy(rules)
	if ending != md.EndingVictory {
		chooser = careless(rules, 6)
	}
	for seed := range uint64(mostSeeds) {
		var choices []string
		advanced := false
		played := play(t, rules, policy(func(turn *engine.Turn[md.State, md.Option]) int {
			index, view := chooser.Choose(turn), turn.View()
			choices = append(choices, rules.OptionID(turn.Options[index]))
			advanced = advanced || view.Wins() > 0 || !rules.IsCampaign && view.Objective+view.Progress > 0
			return index
		}), seed)
		if played.Result.Ending != ending || !advanced {
			continue
		}
		data, err := json.MarshalIndent(recording{setup, seed, ending, strings.Join(choices, " ")}, "", "  ")
		if err == nil {
			err = errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, append(data, '\n'), 0o644))
		}
		if err != nil {
			t.Fatal(err)
		}
		return
	}
	t.Fatalf("none of %d seeds ends in %s", mostSeeds, ending)
}
