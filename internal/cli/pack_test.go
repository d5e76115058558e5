package cli

import (
	"encoding/binary"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/pack"
	"github.com/lair/lair/internal/sim"
)

// inFolderWith moves the test to a new folder that holds these files.
func inFolderWith(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		write(t, name, text)
	}
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func output(t *testing.T, line string) string {
	t.Helper()
	out, _ := lair(t, exitSuccess, "", strings.Fields(line)...)
	return out
}

func digest(t *testing.T, flags string) string {
	t.Helper()
	return lairJSON[sim.Report](t, "sim --games 20 --json "+flags).Digest
}

func soulsToWin(souls int) string { return fmt.Sprintf("rules: {souls-to-win: %d}\n", souls) }

// asNotepadSaves gives a text in UTF-16, with a byte-order mark and CRLF.
func asNotepadSaves(text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"))) {
		data = binary.LittleEndian.AppendUint16(data, unit)
	}
	return string(data)
}

func TestAnExportPlaysAsTheGameDoes(t *testing.T) {
	for _, game := range games.All() {
		inFolderWith(t, map[string]string{"all.yaml": asNotepadSaves(output(t, "pack export "+game.Alias))})
		if got, want := digest(t, game.Alias+" --pack all.yaml"), digest(t, game.Alias); got != want {
			t.Errorf("%s: the digest is %s with its export, and %s without", game.ID, got, want)
		}
		wantText(t, output(t, "pack check --strict all.yaml"), "This changes nothing in "+game.Name)
	}
}

func TestAnExportHoldsThePacksLaidOverIt(t *testing.T) {
	inFolderWith(t, map[string]string{"short.yaml": soulsToWin(1)})
	write(t, "all.yaml", output(t, "pack export bm --pack short.yaml"))
	if got := digest(t, "bm --pack all.yaml"); got != digest(t, "bm --pack short.yaml") || got == digest(t, "bm") {
		t.Error("the export does not play as the pack does")
	}
}

func TestVaryTakesWhatPathsLists(t *testing.T) {
	inFolderWith(t, map[string]string{"pit.yaml": "rooms: [{id: pit, name: Pit, kind: trap, damage: 7, copies: 9}]"})
	for _, game := range games.All() {
		listed := output(t, "pack export --paths "+game.Alias)
		if listed != output(t, "sim --paths "+game.Alias) {
			t.Errorf("%s: sim lists other names", game.ID)
		}
		lines := strings.Split(strings.TrimSpace(listed), "\n")
		for i := 0; i < len(lines); i += 1 + len(lines)/12 {
			name := strings.Fields(lines[i])[0]
			if k, err := (draft{game: game, content: game.Content}).findKnob(name); err != nil || k.name != name {
				t.Errorf("%s: --vary takes %s as %q: %v", game.ID, name, k.name, err)
			}
		}
	}
	wantText(t, strings.Join(strings.Fields(output(t, "pack export bm --paths --pack pit.yaml")), " "), "rooms.pit.damage 7")
	values := lairJSON[sim.Report](t, "sim bm --games 20 --json --pack pit.yaml --vary rooms.pit.damage=0,7").Vary.Values
	if want := digest(t, "bm --pack pit.yaml"); values[0].Digest == want || values[1].Digest != want {
		t.Errorf("the digests are %s and %s, and the pack's own is %s", values[0].Digest, values[1].Digest, want)
	}
}

const faultyPack = `game: bm
rooms:
  - id: open-grav
    damage: 3
  - id: dark-altar
    damge: 3
  - id: mimic-vault
    damage: 300
spells:
  - id: fear
    ability: {do: [{action: send-to-twn}]}
`

func TestCheckReportsEveryFaultOfEveryFile(t *testing.T) {
	inFolderWith(t, map[string]string{"bad.yaml": faultyPack, "tab.yaml": "rules:\n\tsouls-to-win: 3\n", "huge.yaml": strings.Repeat("#\n", pack.MaxBytes)})
	out, errOut := lair(t, exitFailure, "", "pack", "check", "bad.yaml", "tab.yaml", "huge.yaml", "gone.yaml")
	for _, want := range []string{
		`bad.yaml:3:9: rooms.open-grav: unknown id "open-grav"; did you mean "open-grave"?`,
		`bad.yaml:6:5: rooms.dark-altar.damge: unknown key "damge"; did you mean "damage"?`,
		"bad.yaml:8:13: rooms.mimic-vault.damage: is 300, and must be from 0 to 99",
		`bad.yaml:11:29: spells.fear.ability.do.1.action: unknown action "send-to-twn"; did you mean "send-to-town"?`,
		"tab.yaml:2:1: ", "2 MB", "gone.yaml: it cannot be read",
	} {
		wantText(t, out, want)
	}
	wantText(t, errOut, "7 faults found")

	out, _ = lair(t, exitFailure, "", "pack", "check", "--json", "bad.yaml")
	var report checkReport
	if err := json.Unmarshal([]byte(out), &report); err != nil || len(report.Faults) != 4 || report.Faults[1].Place != (content.Place{File: "bad.yaml", Line: 6, Column: 5}) {
		t.Errorf("%v in %s", err, out)
	}
}

func TestCheckWarnsOfWhatNeverTookEffect(t *testing.T) {
	inFolderWith(t, map[string]string{"idle.yaml": "spells:\n  - id: trepidation\n    ability: {lead: 90}\nrooms:\n  - id: open-grave\n    damage: 3\n"})
	out := output(t, "pack check idle.yaml --games 6")
	for _, want := range []string{"Open Grave: damage is now 3 (was 2)", "idle.yaml:2:5: warning: spells.trepidation: it never took effect in ", "No faults, 1 warning."} {
		wantText(t, out, want)
	}
	_, errOut := lair(t, exitFailure, "", "pack", "check", "idle.yaml", "--games", "6", "--strict")
	wantText(t, errOut, "1 warning found")
	if out := output(t, "pack check idle.yaml --games 0 --strict"); strings.Contains(out, "Played") {
		t.Errorf("--games 0 printed %s", out)
	}
}

func TestSchemaPrintsTheGamesOwn(t *testing.T) {
	for alias, section := range map[string]string{"bm": "spells", "ktho": "clans", "md2": "quests"} {
		if schema := lairJSON[struct{ Properties map[string]any }](t, "pack schema "+alias); schema.Properties[section] == nil {
			t.Errorf("the schema of %s has no %s", alias, section)
		}
	}
}

func TestPacksAreLaidInOrder(t *testing.T) {
	inFolderWith(t, map[string]string{"one.yaml": soulsToWin(1), "two.yaml": soulsToWin(2)})
	one, two := digest(t, "bm --pack one.yaml"), digest(t, "bm --pack two.yaml")
	if one == two || digest(t, "bm --pack one.yaml --pack two.yaml") != two || digest(t, "bm --pack two.yaml --pack one.yaml") != one {
		t.Error("the last pack does not decide")
	}
	wantText(t, output(t, "sim bm --games 1 --pack two.yaml --pack one.yaml"), "With the pack two\nWith the pack one\n")
	wantText(t, output(t, "games --pack two.yaml"), "with the pack")
}

func TestASavedGameKeepsItsPack(t *testing.T) {
	inFolderWith(t, map[string]string{"pit.yaml": "rooms: [{id: pit, name: Tar Pit, kind: trap, damage: 7, copies: 120}]"})
	out, _ := lair(t, exitSuccess, "q\n", strings.Fields("play bm --seed 5 --pack pit.yaml --save game.json")...)
	wantText(t, out, "Playing with the pack pit.")
	wantText(t, out, "Build Tar Pit")

	write(t, "pit.yaml", "rooms: [{id: pit, name: Ash Pit, kind: trap, damage: 1, copies: 1}]")
	for _, flags := range []string{"", "--pack pit.yaml"} {
		out, _ = lair(t, exitSuccess, "1\n1\nq\n", strings.Fields("play bm --save game.json "+flags)...)
		if wantText(t, out, "Tar Pit"); strings.Contains(out, "Ash Pit") {
			t.Error("the edited pack reached a running game")
		}
	}
	wantText(t, output(t, "replay --verify game.json"), "Tar Pit")
}

func TestServeLaysItsPacksInOrder(t *testing.T) {
	inFolderWith(t, map[string]string{"one.yaml": soulsToWin(1), "two.yaml": soulsToWin(2)})
	lobbySays := func(want string) func(string) {
		return func(address string) {
			request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
			response, err := http.DefaultClient.Do(request)
			if err != nil {
				t.Fatal(err)
			}
			defer response.Body.Close()
			page, _ := io.ReadAll(response.Body)
			wantText(t, string(page), want)
		}
	}
	t.Setenv("LAIR_PACK", "two.yaml"+string(filepath.ListSeparator)+"one.yaml")
	whileServing(t, lobbySays("is now 1 (was 2)"))
	whileServing(t, lobbySays("is now 2 (was 1)"), "serve", "--pack", "one.yaml", "--pack", "two.yaml")
}

func TestNothingIsPlayedWithAFaultyPack(t *testing.T) {
	inFolderWith(t, map[string]string{"bad.yaml": faultyPack})
	db := filepath.Join(t.TempDir(), "lair.db")
	for _, line := range []string{"sim bm --csv rows.csv", "play bm --save game.json", "pack export bm", "games", "serve --no-browser --addr 127.0.0.1:0 --db " + db} {
		out, errOut := lair(t, exitFailure, "", strings.Fields(line+" --pack bad.yaml")...)
		wantText(t, errOut, "bad.yaml:6:5: ")
		if files, _ := os.ReadDir("."); out != "" || len(files) != 1 {
			t.Errorf("%s printed %q and left %v", line, out, files)
		}
	}
}

func TestWrongCallsOfPack(t *testing.T) {
	inFolderWith(t, map[string]string{"short.yaml": soulsToWin(1) + "game: bm"})
	for line, want := range map[string]string{
		"pack":                             "check, export or schema",
		"pack chek":                        `did you mean "check"`,
		"pack check":                       "one or more files",
		"pack check short.yaml --games -1": "0 or more",
		"pack export":                      "one game",
		"pack schema chess":                "choose from",
		"sim ktho --pack short.yaml":       "short.yaml is a pack for Boss Monster",
		"sim bm --pack=":                   "is empty",
	} {
		_, errOut := lair(t, exitWrongCall, "", strings.Fields(line)...)
		wantText(t, errOut, want)
	}
}

func TestAPacksTextStaysText(t *testing.T) {
	const markup = `=1+1 <script>%s</script>`
	inFolderWith(t, map[string]string{
		"+odd.yaml":   "name: \"" + markup + "\\nDigest 0\"\nrooms: [{id: dark-altar, name: '" + markup + "', copies: 120}]",
		"escape.yaml": `rooms: [{id: dark-altar, name: "\e[2J"}, {id: "\e[2J"}]`,
		"id.yaml":     `bosses: [{id: "=1+1", name: Sum, xp: 1}]`,
	})
	wantText(t, output(t, "pack check +odd.yaml --games 0"), markup+" Digest 0 makes")
	wantText(t, output(t, "sim bm --games 3 --pack +odd.yaml --html page.html --csv rows.csv"), markup+" Digest 0\n")
	out, _ := lair(t, exitSuccess, "q\n", strings.Fields("play bm --seed 5 --pack +odd.yaml")...)
	wantText(t, out, "Build "+markup)
	page, _ := os.ReadFile("page.html")
	if wantText(t, string(page), "&lt;script&gt;%s"); strings.Contains(string(page), "<script") {
		t.Error("the page holds the pack's markup")
	}
	text, _ := os.ReadFile("rows.csv")
	if rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll(); err != nil || len(rows) != 4 || strings.Contains(string(text), "=1") {
		t.Errorf("%v in %s", err, text)
	}

	for _, line := range []string{"pack check escape.yaml", "play bm --pack escape.yaml"} {
		out, errOut := lair(t, exitFailure, "", strings.Fields(line)...)
		if wantText(t, out+errOut, "control character"); strings.Contains(out+errOut, "\x1b") {
			t.Errorf("%s printed an escape", line)
		}
	}
	// Ids are all of a pack that a CSV file holds.
	_, errOut := lair(t, exitFailure, "", "sim", "bm", "--pack", "id.yaml", "--csv", "rows.csv")
	wantText(t, errOut, `"=1+1"`)
}

func TestACSVFileHoldsNoFormula(t *testing.T) {
	t.Chdir(t.TempDir())
	output(t, "sim errand --games 1 --vary motto==a1,@sum(a1),-a1 --csv rows.csv")
	rows, _ := os.ReadFile("rows.csv")
	for _, want := range []string{",'=a1,", ",'@sum(a1),", ",'-a1,"} {
		wantText(t, string(rows), want)
	}
}
