package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/sim"
)

func TestEachValueOfVaryPlaysAsItsOwnRunWould(t *testing.T) {
	for vary, alone := range map[string]string{
		"bm --vary CLASSIC=false,true":               "bm --option classic=true",
		"bm --vary players=2,4":                      "bm --players 4",
		"bm --vary bots=random,random+greedy":        "bm --bots random,greedy",
		"bm --vary Souls_To_Win=3,10":                "bm",
		"md2 --vary scenario=a,C":                    "md2 --scenario c",
		"ktho --vary clans=dragon+witches,imps+bats": "ktho --option clans=imps,bats",
	} {
		values := lairJSON[sim.Report](t, "sim --games 6 --json "+vary).Vary.Values
		if want := lairJSON[sim.Report](t, "sim --games 6 --json "+alone).Digest; values[1].Digest != want || values[0].Digest == want || values[1].Difference.Pairs != 6 {
			t.Errorf("%s gives %s and %s, and alone the second is %s", vary, values[0].Digest, values[1].Digest, want)
		}
	}
}

func TestResultsByRole(t *testing.T) {
	for line, want := range map[string]map[string]int{
		"bm --players 3": {"boss": 60}, "ktho": {"clan": 40, "boss": 20}, "ktho --scenario act-1": {"clan": 40}, "md2 --players 4": {"class": 80},
	} {
		by := lairJSON[sim.Report](t, "sim --games 20 --json "+line).By
		for kind, rates := range by {
			for _, rate := range rates {
				want[kind] -= rate.Games
			}
		}
		for kind, missing := range want {
			if missing != 0 {
				t.Errorf("%s: %d games are missing by %s in %v", line, missing, kind, by)
			}
		}
	}
}

func TestPathsListsWhatVaryTakes(t *testing.T) {
	out, _ := lair(t, exitSuccess, "", "sim", "bm", "--paths")
	out = strings.Join(strings.Fields(out), " ")
	wantText(t, out, "classic false|true")
	wantText(t, out, "rooms.dark-altar.damage 1")
}

func TestABadSimIsRefusedAndTouchesNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("old", []byte("kept"), 0o600); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		"bm --vary classik=true,false":                       `did you mean "classic"`,
		"bm --vary rooms.dark-alter.damage=1,2":              `did you mean "rooms.dark-altar.damage"`,
		"bm --vary damage=1,2":                               "such as rooms.dark-altar.damage",
		"bm --vary classic=true,flase":                       `did you mean "false"`,
		"bm --vary classic=true":                             "two or more values",
		"bm --vary classic=true,TRUE":                        "twice",
		"bm --vary dark-altar.damage=1,2.5":                  "not a whole number",
		"bm --vary dark-altar.damage=1,-4":                   "from 0 to 99",
		"md2 --vary wizard.health=4,260":                     "260",
		"bm --vary bots=greedy,serch:200":                    `did you mean "search`,
		"bm --vary bots=greedy,random --bots greedy":         "both set and varied",
		"bm --vary classic=true,false --option Classic=true": "both set and varied",
		"bm --vary players=2,5":                              "2 to 4 players, not 5",
		"bm --vary players=2,3 --bots greedy,random":         "name one for all",
		"bm --vary players=2,3 --vary classic=true,false":    "one thing at a time",
		"ktho --vary scenario=21,hungry-trol":                `did you mean "hungry-troll"`,
		"bm --games 0":                                       "1 or more",
		"bm --html missing/report.html":                      "cannot be written",
		"bm --csv new --html .":                              "cannot be written",
		"bm --html ./old":                                    "two outputs",
		"bm --html=":                                         "is empty",
	} {
		out, errOut := lair(t, exitWrongCall, "", strings.Fields("sim --csv old --html new "+line)...)
		wantText(t, errOut, want)
		files, _ := os.ReadDir(".")
		if old, _ := os.ReadFile("old"); out != "" || len(files) != 1 || string(old) != "kept" {
			t.Fatalf("%s printed %q, and left %v with %q", line, out, files, old)
		}
	}
}

func TestSimReplacesItsFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("rows.csv", []byte(strings.Repeat("old\n", 1000)), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, errOut := lair(t, exitSuccess, "", strings.Fields("sim bm --games 3 --csv rows.csv --html report.html")...); errOut != "" {
		t.Errorf("what is no terminal got %q", errOut)
	}
	rows, _ := os.ReadFile("rows.csv")
	if wantText(t, string(rows), "boss_0,boss_1,error\n1,"); strings.Count(string(rows), "\n") != 4 {
		t.Errorf("the rows are %s", rows)
	}
	page, _ := os.ReadFile("report.html")
	wantText(t, string(page), "<code>lair sim bm --games 3</code>")
	wantText(t, string(page), "Wins by boss")
}

func TestAFailedGameCanBeReplayed(t *testing.T) {
	folder := t.TempDir()
	catalogue := games.Catalogue{{Definition: engine.Definition{
		ID: "toy", Alias: "t", MinPlayers: 2, MaxPlayers: 2, Bots: []string{"add"}, Revision: 1,
		Load: func([]byte, engine.Setup) (engine.Ruleset, error) { return toy.Ruleset(toy.Flaws{PanicsFrom: 6}), nil },
	}}}
	var out strings.Builder
	if code := run(t.Context(), catalogue, []string{"sim", "toy", "--bots", "add", "--failures", folder}, nil, &out, &out); code != exitFailure {
		t.Fatalf("exit %d: %s", code, &out)
	}
	wantText(t, out.String(), "1000 games failed, such as game 1")
	files, _ := filepath.Glob(filepath.Join(folder, "*"))
	if out.Reset(); len(files) != 5 || run(t.Context(), catalogue, []string{"replay", "--verify", files[0]}, nil, &out, &out) != exitSuccess {
		t.Fatalf("%v: %s", files, &out)
	}
	wantText(t, out.String(), "add 6\nThis simulated game failed")
}
