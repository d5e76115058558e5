package games_test

import (
	"bytes"
	"flag"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/unicode"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/pack"
	"github.com/lair/lair/internal/sim"
)

var update = flag.Bool("update", false, "rewrite the files in schemas/")

func withPacks(game *games.Game, texts ...string) (*games.Game, error) {
	var packs []*pack.Pack
	for _, text := range texts {
		p, err := pack.Read("test.yaml", []byte(text))
		if err != nil {
			return nil, err
		}
		packs = append(packs, p)
	}
	return game.WithPacks(packs...)
}

func digestOf(t *testing.T, game *games.Game) string {
	t.Helper()
	setup, err := game.Resolve(engine.Setup{Players: 2})
	if err != nil {
		t.Fatal(err)
	}
	ruleset, err := game.Load(game.Content, setup)
	if err != nil {
		t.Fatal(err)
	}
	report, err := sim.Run(t.Context(), sim.Batch{
		Game: &game.Definition, Variants: []sim.Variant{{Ruleset: ruleset, Bots: slices.Repeat([]string{bot.RandomName}, 2)}},
		Games: 10, Seed: engine.SeedOf(1), Jobs: 1,
	})
	if err != nil {
		t.Fatal(err)
	}
	return report.Digest
}

// retyped writes a pack again with each of its nodes changed.
func retyped(text string, change func(*content.Node)) string {
	root, _ := content.Parse("", []byte(text))
	for nodes := []*content.Node{root}; len(nodes) > 0; nodes = append(nodes[1:], nodes[0].Children...) {
		change(nodes[0])
	}
	return string(root.YAML())
}

var (
	lowerName = regexp.MustCompile(`^[a-z0-9:_-]+$`)
	upperName = regexp.MustCompile(`^[A-Z0-9+]+$`)
)

func savedForms(text string) map[string]string {
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
	plain := retyped(text, func(*content.Node) {}) // no text of which spans lines
	return map[string]string{
		"as exported": text, "byte-order mark": "\ufeff" + text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "UTF-16LE": little, "UTF-16BE": big,
		"no-break spaces": strings.ReplaceAll(text, " ", "\u00a0"),
		"trailing spaces": strings.ReplaceAll(text, "\n", "  \t\n"),
		"blank lines":     "\n" + strings.ReplaceAll(plain, "\n", "\n\n  \n"),
		"comments":        strings.ReplaceAll(plain, "\n", " # it's: [so]\n# and, so\n"),
		"quoted numbers": retyped(text, func(n *content.Node) {
			_, err := strconv.Atoi(n.Text)
			n.Quoted = n.Quoted || err == nil
		}),
		"another letter case": retyped(text, func(n *content.Node) {
			if n.Key = strings.ToUpper(n.Key); lowerName.MatchString(n.Text) {
				n.Text = strings.ToUpper(n.Text)
			} else if upperName.MatchString(n.Text) {
				n.Text = strings.ToLower(n.Text)
			}
		}),
	}
}

func TestAnExportPlaysAsTheBuiltInGameInEverySavedForm(t *testing.T) {
	for _, game := range games.All() {
		want := digestOf(t, game)
		for form, text := range savedForms(string(game.Export())) {
			t.Run(game.Alias+"/"+form, func(t *testing.T) {
				// The sprite changes no rule, but makes the game load from what the export says.
				laid, err := withPacks(game, text, "sprites: [{id: spare, rows: .}]")
				if err != nil {
					t.Fatalf("%.1500v", err)
				}
				if len(laid.Packs) != 1 {
					t.Errorf("it changes %.1500v", laid.Packs[0].Changes)
				}
				if got := digestOf(t, laid); got != want || bytes.Equal(laid.Content, game.Content) {
					t.Errorf("the digest is %s, want %s from a text written afresh", got, want)
				}
			})
		}
	}
}

func TestAPacksGameIsToldFromItsSections(t *testing.T) {
	for text, want := range map[string]string{
		"rooms:\n  - id: dark-altar\n    damage: 2": "boss-monster",
		"rooms: {vault: {name: Safe}}":              "keep-the-heroes-out",
		"rules: {souls-to-win: 7}":                  "boss-monster",
		"tiers: {1: {power: 2}}":                    "massive-darkness-2",
		"game: KTHO":                                "keep-the-heroes-out",
		"name: x\ngame: boss-monstr":                `test.yaml:2:7: game: unknown game "boss-monstr"; did you mean "boss-monster"?`,
		"bosses: [{id: mine, name: Mine}]":          `test.yaml:1:1: its sections do not tell which game it is for; start it with "game: bm" or "game: ktho"`,
	} {
		p, _ := pack.Read("test.yaml", []byte(text))
		if game, err := games.All().GameOf(p); err == nil && game.ID != want || err != nil && err.Error() != want {
			t.Errorf("%s\ngives %v, want %s", text, err, want)
		}
	}
}

func TestARecordsOwnScenarioIsFoundInItsContent(t *testing.T) {
	for _, alias := range []string{"ktho", "md2"} {
		game, _ := games.All().Find(alias)
		header := engine.Header{Game: game.ID, Setup: engine.Setup{Players: 1, Scenario: game.Guide.Scenario}}
		if _, _, err := games.All().Bind(header, game.Content); err == nil {
			t.Errorf("%s has the scenario built in", alias)
		}
		if bound, _, err := games.All().Bind(header, game.Guide.Content(game.Content)); err != nil || len(bound.Scenarios) != len(game.Scenarios)+1 {
			t.Errorf("%s: %v", alias, err)
		}
	}
}

func TestANumberThatAPackWroteCanBeVaried(t *testing.T) {
	game, _ := games.All().Find("bm")
	laid, err := withPacks(game, "rooms: {Dark-Altar: {damage: '3'}}")
	if err != nil {
		t.Fatal(err)
	}
	damage := func(text []byte) content.Number {
		numbers, _ := content.Numbers(text)
		return content.FindNumbers(numbers, "dark-altar.damage")[0]
	}
	varied, err := game.WithContent(damage(laid.Content).Set(laid.Content, 4))
	if err != nil || damage(laid.Content).Value != 3 || damage(varied.Content).Value != 4 {
		t.Error(err, damage(laid.Content))
	}
}

func TestThePublishedSchemasAreCurrent(t *testing.T) {
	for _, game := range games.All() {
		file := "../../schemas/" + game.ID + ".json"
		if *update {
			if err := os.WriteFile(file, game.Schema(), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if published, _ := os.ReadFile(file); !bytes.Equal(bytes.ReplaceAll(published, []byte("\r"), nil), game.Schema()) {
			t.Errorf("%s is out of date; run go test ./internal/games -run Schemas -update", file)
		}
	}
}

func TestTheSchemasTakeRightPacksAndRefuseWrongOnes(t *testing.T) {
	right := map[string][]string{
		"bm":   {"rooms: [{id: dark-altar, damage: 2, ability: {replace: true, when: use}}, {id: open-grave, remove: true}]", "rooms: {dark-altar: {text: null}}"},
		"ktho": {"numbers: {supply: {coin: 4}}", "scenarios: {'21': {rules: {add: [superfan], remove: its-alive}}}"},
		"md2":  {"tiers: {'2': {mob: {health: 3}}}", "items: {replace: []}"},
	}
	wrong := map[string][]string{
		"bm":   {"rooms: [{id: dark-altar, damge: 2}]", "rooms: [{id: dark-altar, kind: trapp}]", "game: md2", "format: 2"},
		"ktho": {"numbers: {supply: {coins: 4}}", "numbers: {hand: 300}", "scenario: []"},
		"md2":  {"tiers: {second: {power: 3}}", "items: [{id: sword, starting: 3}]"},
	}
	for _, game := range games.All() {
		compiler := jsonschema.NewCompiler()
		document, err := jsonschema.UnmarshalJSON(bytes.NewReader(game.Schema()))
		if err == nil {
			err = compiler.AddResource("pack.json", document)
		}
		if err != nil {
			t.Fatal(err)
		}
		schema := compiler.MustCompile("pack.json")
		for _, text := range slices.Concat([]string{string(game.Export())}, examplesOf(t, game), right[game.Alias], wrong[game.Alias]) {
			var value any
			if err := yaml.Load([]byte(retyped(text, func(*content.Node) {})), &value); err != nil {
				t.Fatal(err)
			}
			if err := schema.Validate(value); (err != nil) != slices.Contains(wrong[game.Alias], text) {
				t.Errorf("%s: %.80q gives %.1500v", game.Alias, text, err)
			}
		}
	}
}
