package cli

import (
	"encoding/json"
	"errors"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/games/gamestest"
	"github.com/lair/lair/internal/sim"
)

func lair(t *testing.T, wantCode int, input string, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errOut strings.Builder
	if code := run(t.Context(), append(games.All(), gamestest.Errand()), args, strings.NewReader(input), &out, &errOut); code != wantCode {
		t.Fatalf("lair %v: exit %d, want %d: %s", args, code, wantCode, &errOut)
	}
	return out.String(), errOut.String()
}

func lairJSON[T any](t *testing.T, line string) (value T) {
	t.Helper()
	out, _ := lair(t, exitSuccess, "", strings.Fields(line)...)
	if err := json.Unmarshal([]byte(out), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func wantText(t *testing.T, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("want %q in %.600q", want, got)
	}
}

func TestGames(t *testing.T) {
	game := lairJSON[[]games.Listing](t, "games --json")[0]
	if game.ID != "boss-monster" || game.Players.Min != 2 || game.Players.Max != 4 || len(game.Options) != 12 || game.Scenarios == nil {
		t.Errorf("got %+v", game)
	}
	out, _ := lair(t, exitSuccess, "", "games")
	wantText(t, out, "classic=false|true")
	wantText(t, out, "motto=TEXT")
	wantText(t, out, "Only in long.")
}

func TestRandomGamesUseEveryCardWithNoError(t *testing.T) {
	report := lairJSON[sim.Report](t, "sim bm --players 4 --bots random --games 20000 --json")
	if report.Games != 20000 || report.Errors != 0 || len(report.Coverage) < 8+31+16+41 {
		t.Errorf("%d games, %d errors, %d names", report.Games, report.Errors, len(report.Coverage))
	}
	for name, count := range report.Coverage {
		if count == 0 {
			t.Errorf("%s never took effect", name)
		}
	}
}

func TestSimFlags(t *testing.T) {
	const line = "sim Boss-Monster --bots GREEDY,random,random --games 40 --seed 3 --json "
	one := lairJSON[sim.Report](t, line+"--jobs 1")
	if len(one.Seats) != 3 || one.Seats[0].Bot != "greedy" || lairJSON[sim.Report](t, line+"--jobs 4").Digest != one.Digest {
		t.Errorf("the seats are %v, or the digest depends on --jobs", one.Seats)
	}
	if endings := lairJSON[sim.Report](t, line+"--option unlimited_lives=true").Endings; endings["out-of-heroes"] != 40 {
		t.Errorf("Unlimited Lives ends as %v", endings)
	}
	out, _ := lair(t, exitSuccess, "", "sim", "bm", "--games", "10")
	wantText(t, out, "10 games of boss-monster")
	wantText(t, out, "95% interval")
	out, _ = lair(t, exitSuccess, "", "sim", "errand")
	wantText(t, out, "games of errand short")
	wantText(t, out, "The team (random, random) wins ")
}

func TestWrongCallsNameTheCauseAndTheWayOut(t *testing.T) {
	for line, want := range map[string]string{
		"games bm":                       "takes only flags",
		"simm":                           `did you mean "sim"`,
		"sim":                            "one game, such as bm",
		"sim chess":                      "choose from boss-monster, bm",
		"sim bm --players 5":             "2 to 4 players, not 5",
		"sim bm --players two":           "--players",
		"sim bm --bots greddy":           `did you mean "greedy"`,
		"sim bm --option classik=true":   `did you mean "classic"`,
		"sim bm --option classic":        "write it as classic=true",
		"sim bm --option classic=yes":    "choose from false, true",
		"sim bm --games 0":               "1 or more",
		"sim bm --jobs -1":               "from 1 to",
		"sim bm --seed x":                "whole number",
		"sim bm --fast":                  "see lair sim --help",
		"play bm --players 1":            "2 to 4 players, not 1",
		"play bm --scenario 21":          "has no scenarios",
		"sim er --option fog=true":       "does not apply to scenario short",
		"play er --option shoes=boots":   "still locked",
		"play er --people 3 --players 2": "raise --players",
		"replay":                         "one record file",
		"serve --addr 7420":              "write it like 127.0.0.1:7420",

		"sim bm --players 3 --bots greedy,random":                       "2 bots for 3 seats",
		"sim bm --option classic=true --option CLASSIC=false":           "given twice",
		"sim bm --option unlimited_lives=true,end_of_turn_scoring=true": "keep one",
	} {
		out, errOut := lair(t, exitWrongCall, "", strings.Fields(line)...)
		if wantText(t, errOut, want); out != "" {
			t.Errorf("%s printed the result %q", line, out)
		}
	}
}

func TestServeFailures(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	db := filepath.Join(t.TempDir(), "lair.db")
	t.Setenv("LAIR_ADDR", busy.Addr().String())
	t.Setenv("LAIR_DB", db)
	t.Setenv("LAIR_NO_BROWSER", "true")
	_, errOut := lair(t, exitFailure, "")
	wantText(t, errOut, "choose another address with --addr")
	if _, err := os.Stat(db); !errors.Is(err, os.ErrNotExist) {
		t.Error("a busy port must leave no database behind")
	}
	_, errOut = lair(t, exitFailure, "", "serve", "--addr", "127.0.0.1:0", "--db", t.TempDir())
	wantText(t, errOut, "name another with --db")
	t.Setenv("LAIR_NO_BROWSER", "perhaps")
	_, errOut = lair(t, exitWrongCall, "")
	wantText(t, errOut, `LAIR_NO_BROWSER is "perhaps"`)
}

func TestPlaySaveResumeAndReplay(t *testing.T) {
	file := filepath.Join(t.TempDir(), "game.json")
	out, errOut := lair(t, exitSuccess, "99\nsomething\nu\n1\n1\nq\n", "play", "bm", "--seed", "5", "--save", file)
	wantText(t, out, "  1. Build ")
	wantText(t, out, "== Round 1 ==")
	wantText(t, errOut, `"99" is not on offer`)
	wantText(t, errOut, "nothing can be undone")

	out, _ = lair(t, exitSuccess, strings.Repeat("2\n1\n", 300), "play", "bm", "--save", file)
	wantText(t, out, "goes on from a record")
	lines := strings.Split(strings.TrimSpace(out), "\n")
	wantText(t, lines[len(lines)-1], " win")

	log, errOut := lair(t, exitSuccess, "", "replay", "--verify", file)
	wantText(t, errOut, "Verified")
	own, _ := lair(t, exitSuccess, "", "replay", "--seat", "0", file)
	if wantText(t, own, "You draw "); strings.Contains(log, "You ") || strings.Count(log, "\n") != strings.Count(own, "\n") {
		t.Error("the plain log is not a spectator's")
	}

	saved, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for want, damaged := range map[string]string{
		"not whole JSON":  string(saved[:len(saved)/2]),
		"is not on offer": strings.Replace(string(saved), `"option":"build:`, `"option":"bild:`, 1),
	} {
		if err := os.WriteFile(file, []byte(damaged), 0o600); err != nil {
			t.Fatal(err)
		}
		_, errOut = lair(t, exitFailure, "", "replay", "--verify", file)
		wantText(t, errOut, want)
		lair(t, exitFailure, "", "replay", file)
		lair(t, exitFailure, "1\n", "play", "bm", "--save", file)
		if kept, _ := os.ReadFile(file); string(kept) != damaged {
			t.Error("play overwrote a file that it could not read")
		}
	}
	_, errOut = lair(t, exitFailure, "", "replay", file+".missing")
	wantText(t, errOut, "give the path of an exported record")
}

func TestPlayingSeveralSeatsWithYieldAndTies(t *testing.T) {
	file := filepath.Join(t.TempDir(), "game.json")
	out, _ := lair(t, exitSuccess, "yield\n2\nstep:17\nt\nq\n",
		"play", "errand", "--people", "2", "--players", "3", "--option", "motto=one,Two,shoes=sandals", "--save", file)
	for _, want := range []string{"Player 2: next\n  2. next\n  3. Let Greedy bot 3 choose", "Greedy bot 3 rest", "t to let Lair settle ties", "Player 2 wind:0"} {
		wantText(t, out, want)
	}
	record, err := readRecord(file)
	if err != nil || record.Setup.Options["motto"] != "one,two" || record.Setup.Options["shoes"] != "sandals" {
		t.Errorf("the record is %+v: %v", record, err)
	}
}

func TestPlayWaitsForABotThatSearches(t *testing.T) {
	out, _ := lair(t, exitSuccess, "1\n1\nq\n", "play", "bm", "--seed", "5", "--bots", "search:20")
	if wantText(t, out, "== Round 1 =="); strings.Count(out, "q to quit > ") != 3 {
		t.Errorf("the person was not asked three times:\n%s", out)
	}
}
