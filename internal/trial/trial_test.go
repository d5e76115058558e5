package trial

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/pack"
)

const twoRooms = `game: bm
rooms:
  - {id: harmless, name: Harmless, kind: trap, damage: 1, copies: 3}
  - {id: cursed, name: Cursed, kind: trap, damage: 1, copies: 3}
`

func gameWith(t *testing.T, text string) *games.Game {
	t.Helper()
	read, err := pack.Read("p.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	game, err := games.All().GameOf(read)
	if err == nil {
		game, err = game.WithPacks(read)
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// cursedRules fails each game in which the cursed room is built, having counted it so many times.
type cursedRules struct {
	engine.Ruleset
	times int
}

type cursedSimulator struct {
	engine.Simulator
	room, times int
}

func (r cursedRules) Simulator(bots []string) (engine.Simulator, error) {
	simulator, err := r.Ruleset.Simulator(bots)
	return cursedSimulator{simulator, slices.Index(r.Coverage(), "room/cursed"), r.times}, err
}

func (s cursedSimulator) Play(seed engine.Seed) (engine.Played, error) {
	played, err := s.Simulator.Play(seed)
	if s.Tally()[s.room] > 0 {
		s.Tally()[s.room], err = s.times, errors.New("it broke")
	}
	return played, err
}

func TestFailedGamesAreBlamedOnTheirEntry(t *testing.T) {
	for times, want := range map[int]string{1: "most games in which this takes effect fail", 500: "this loops, and took effect 500 times in a game that failed"} {
		game := gameWith(t, twoRooms)
		load := game.Load
		game.Load = func(text []byte, setup engine.Setup) (engine.Ruleset, error) {
			ruleset, err := load(text, setup)
			return cursedRules{ruleset, times}, err
		}
		want = "p.yaml:4:5: rooms.cursed: " + want + ": it broke; to see it, give these packs to lair sim bm --players "
		if faults := Run(t.Context(), game, 100).Faults; len(faults) != 1 || !strings.HasPrefix(faults.Error(), want) {
			t.Errorf("got %v\nwant %s", faults, want)
		}
	}
}

func TestAWarningNamesThePartThatNeverTookEffect(t *testing.T) {
	game := gameWith(t, `rooms: [{id: open-grave, ability: {replace: true, when: built, target: opponent, lead: 90, do: [{action: steal-random}]}}]`)
	if warnings := Run(t.Context(), game, 10).Warnings; len(warnings) != 1 || !strings.HasPrefix(warnings[0].Message, "ability/open-grave never took effect") {
		t.Errorf("got %v", warnings)
	}
}

func TestAStoppedTrialAccusesNothing(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if report := Run(ctx, gameWith(t, twoRooms), DefaultGames); !report.Stopped || len(report.Faults)+len(report.Warnings) > 0 {
		t.Errorf("got %+v", report)
	}
}

func TestAnEntryThatNothingNamesGetsAWarning(t *testing.T) {
	game := gameWith(t, `game: ktho
special-rules:
  - {id: unused, name: Unused, do: [{action: draw}]}
  - {id: used, name: Used, do: [{action: draw}]}
scenarios: [{id: "21", rules: {add: [used]}}]`)
	const want = "p.yaml:3:5: special-rules.unused: nothing names it, so no game has it"
	if warnings := Run(t.Context(), game, 1).Warnings; warnings.Error() != want {
		t.Errorf("got %v", warnings)
	}
}
