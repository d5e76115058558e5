package pack_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/pack"
)

type power struct {
	Cost  int8 `yaml:"cost"`
	Range int8 `yaml:"range"`
}

type beast struct {
	ID     string         `yaml:"id"`
	Name   string         `yaml:"name"`
	Source content.Source `yaml:"source"`
	Health int8           `yaml:"health"`
	Prey   []string       `yaml:"prey" ref:"beasts"`
	Power  power          `yaml:"power"`
	Curse  power          `yaml:"curse" pack:"whole"`
	Remove []int8         `yaml:"remove"`
	Cards  []struct {
		ID     string `yaml:"id"`
		Copies int8   `yaml:"copies"`
		Value  int8   `yaml:"value"`
	} `yaml:"cards"`
}

type zoo struct {
	Rules struct {
		Source content.Source  `yaml:"source"`
		Hand   int8            `yaml:"hand"`
		Boss   string          `yaml:"boss"`
		Supply map[string]int8 `yaml:"supply"`
	} `yaml:"rules"`
	Tiers  []power `yaml:"tiers"`
	Beasts []beast `yaml:"beasts"`
}

const builtIn = `# Our comment.
rules: {source: book, hand: 5, boss: wolf, supply: {coin: 5, bone: 2}}
tiers: [{cost: 1, range: 1}, {cost: 2, range: 2}]
beasts:
  - {id: wolf, name: Wolf, source: house, health: 3, prey: [hare], power: {cost: 1, range: 2}, curse: {cost: 1, range: 2}}
  - {id: hare, name: Hare, source: book, health: 1, cards: [{id: hop-1, copies: 2, value: 1}, {id: hop-2, copies: 1, value: 2}]}
  - {id: mole, name: Mole, source: book, health: 1}
`

var game = pack.Target{ID: "the-zoo", Alias: "zoo", Name: "Zoo", Text: []byte(builtIn), Document: reflect.TypeFor[zoo](), Check: func(text []byte) error {
	var z zoo
	if err := content.Decode(text, &z); err != nil {
		return err
	}
	var faults content.Faults
	for _, b := range z.Beasts {
		faults.Within(content.Path("beasts", b.ID, "health"), int(b.Health), 1, 9)
		faults.Unless(b.Power.Cost <= z.Rules.Hand, content.Path("beasts", b.ID, "power.cost"), "is more than a hand")
	}
	_, err := names.Find("beast", z.Rules.Boss, names.Of(z.Beasts, func(b beast) string { return b.ID }))
	faults.Take("rules.boss", err)
	return faults.Err()
}}

func lay(target pack.Target, texts ...string) (*pack.Overlay, error) {
	var packs []*pack.Pack
	for i, text := range texts {
		p, err := pack.Read(fmt.Sprintf("%c.yaml", 'a'+i), []byte(text))
		if err != nil {
			return nil, err
		}
		packs = append(packs, p)
	}
	return pack.Lay(target, packs...)
}

func laid(t *testing.T, texts ...string) []byte {
	t.Helper()
	overlay, err := lay(game, texts...)
	if err != nil {
		t.Fatalf("%q: %v", texts, err)
	}
	return overlay.Text
}

func valueAt(text []byte, path string) string {
	root, _ := content.Parse("", text)
	if way, whole := root.Find(path); whole {
		return way[len(way)-1].Inline()
	}
	return "gone"
}

func told(text []byte) (lines []string) {
	for _, summary := range pack.Applied(text) {
		lines = append(lines, names.Of(summary.Changes, pack.Change.String)...)
	}
	return lines
}

func TestTheSyntax(t *testing.T) {
	for _, c := range []struct{ pack, path, want, told string }{
		{"beasts:\n  - id: mole\n    health: 4", "beasts.mole", "{id: mole, name: Mole, source: pack, health: 4}", "Mole: health is now 4 (was 1)"},
		{"Beasts: {MOLE: {Health: '4', source: sourced}}", "beasts.mole", "{id: mole, name: Mole, source: sourced, health: 4}", "Mole: health is now 4 (was 1); Mole: source is now sourced (was book)"},
		{"beasts: {mole: {health: 4, source: book}}", "beasts.mole.source", "book", "Mole: health is now 4 (was 1)"},
		{"beasts: [{id: Owl, name: Owl, health: 2, prey: [MOLE]}]", "beasts.4", "{id: owl, name: Owl, health: 2, prey: [mole], source: pack}", "Adds Owl to the beasts"},
		{"beasts: [{id: mole, remove: true}]", "beasts.mole", "gone", "Removes Mole from the beasts"},
		{"beasts: {mole: null}", "beasts.mole", "gone", "Removes Mole from the beasts"},
		{"beasts: {remove: mole}", "beasts.mole", "gone", "Removes Mole from the beasts"},
		{"beasts: {mole: {remove: [1]}}", "beasts.mole.remove", "[1]", "Mole: remove is now [1]"},
		{"beasts: [{id: hare, replace: true, name: Hare, health: 1}]", "beasts.2", "{id: hare, name: Hare, health: 1, source: pack}", "Removes hop-1 from the cards of hare; Removes hop-2 from the cards of hare"},
		{"beasts: {wolf: {power: {cost: 2}}}", "beasts.wolf.power", "{cost: 2, range: 2}", "Wolf: power cost is now 2 (was 1)"},
		{"beasts: {wolf: {power: {replace: true, cost: 1}}}", "beasts.wolf.power", "{cost: 1}", "Wolf: power range is taken out (was 2)"},
		{"beasts: {wolf: {curse: {cost: 1}}}", "beasts.wolf.curse", "{cost: 1}", "Wolf: curse range is taken out (was 2)"},
		{"beasts: {wolf: {prey: null}}", "beasts.wolf.prey", "gone", "Wolf: prey is taken out (was [hare])"},
		{"beasts: {wolf: {prey: [mole]}}", "beasts.wolf.prey", "[mole]", "Wolf: prey is now [mole] (was [hare])"},
		{"beasts: {wolf: {prey: {add: [mole, wolf], remove: [Hare]}}}", "beasts.wolf.prey", "[mole, wolf]", "Wolf: prey is now [mole, wolf] (was [hare])"},
		{"beasts: {hare: {cards: [{id: hop-2, value: 7}]}}", "beasts.hare.source", "pack", "Cards hop-2: value is now 7 (was 2)"},
		{"beasts: {hare: {cards: {replace: [{id: hop-2, copies: 1, value: 2}]}}}", "beasts.hare.cards", "[{id: hop-2, copies: 1, value: 2}]", "Removes hop-1 from the cards of hare"},
		{"beasts: {hare: {cards: []}}", "beasts.hare.cards", "[]", "Removes hop-1 from the cards of hare; Removes hop-2 from the cards of hare"},
		{"tiers: {2: {range: 9}}", "tiers", "[{cost: 1, range: 1}, {cost: 2, range: 9}]", "Tiers: #2 range is now 9 (was 2)"},
		{"tiers: {1: null, 2: {cost: 3}, add: {cost: 4}}", "tiers", "[{cost: 3, range: 2}, {cost: 4}]", ""},
		{"tiers: [{cost: 7}]", "tiers", "[{cost: 7}]", "Tiers is now [{cost: 7}] (was [{cost: 1, range: 1}, {cost: 2, range: 2}])"},
		{"rules: {supply: {Coin: 1, bone: ~, egg: 3}}", "rules", "{source: pack, hand: 5, boss: wolf, supply: {coin: 1, egg: 3}}", ""},
		{"anchors: [&big {health: 9}]\nbeasts: [{id: wolf, <<: *big}, {id: mole, <<: *big}]", "beasts.mole.health", "9", ""},
	} {
		text := laid(t, c.pack)
		if got := valueAt(text, c.path); got != c.want {
			t.Errorf("%s\nmakes %s %s, want %s", c.pack, c.path, got, c.want)
		}
		if got := strings.Join(told(text), "; "); c.told != "" && got != c.told {
			t.Errorf("%s\nis told as %s, want %s", c.pack, got, c.told)
		}
	}
}

func TestAPackThatChangesNothingGivesTheSameText(t *testing.T) {
	for _, text := range []string{"game: ZOO\nname: Empty\nabout:\nbeasts:\nrules:\n", "beasts: []", "beasts: [{id: WOLF, health: '3', prey: [Hare], source: House}]", string(pack.Export(game))} {
		if got := laid(t, text); string(got) != builtIn {
			t.Errorf("%q gives\n%s", text, got)
		}
	}
}

func TestPacksAreLaidInOrderAndListed(t *testing.T) {
	text := laid(t, "name: Birds\nabout: More of them.\nbeasts: [{id: owl, name: Owl, health: 2}]", "game: zoo", "beasts: {owl: {health: 5}}")
	want := []pack.Summary{
		{Name: "Birds", About: "More of them.", Changes: []pack.Change{{Kind: pack.Added, Path: "beasts.owl", Entry: "Owl"}}},
		{Name: "c", Changes: []pack.Change{{Kind: pack.Changed, Path: "beasts.owl", Entry: "Owl", Field: "health", Old: "2", New: "5"}}},
	}
	if got := pack.Applied(text); !reflect.DeepEqual(got, want) || valueAt(text, "beasts.owl.health") != "5" {
		t.Errorf("got %+v in\n%s", got, text)
	}
	further := game
	further.Text = text
	if overlay, err := lay(further, "rules: {hand: 6}"); err != nil || len(pack.Applied(overlay.Text)) != 3 {
		t.Errorf("a further pack gives %v", err)
	}
	if again := laid(t, string(pack.Export(further))); valueAt(again, "beasts") != valueAt(text, "beasts") {
		t.Errorf("its export gives\n%s", again)
	}
}

func TestAnEditedExportMeansWhatItShows(t *testing.T) {
	export := string(pack.Export(game))
	if !strings.Contains(export, "# Our comment.") {
		t.Error("the export lacks the comments")
	}
	edited := strings.NewReplacer("  - {id: mole, name: Mole, source: book, health: 1}\n", "", "health: 3, prey: [hare]", "health: 4", "hand: 5, ", "",
		"tiers: [{cost: 1, range: 1}, {cost: 2, range: 2}]\n", "").Replace(export)
	text := laid(t, edited)
	if got := strings.Join(told(text), "; "); got != "Wolf: health is now 4 (was 3); Wolf: prey is taken out (was [hare]); Removes Mole from the beasts" {
		t.Error(got)
	}
	if got := valueAt(text, "beasts.wolf.source") + " " + valueAt(text, "beasts.hare.source"); got != "pack book" {
		t.Errorf("the sources are %s", got)
	}
	if got := told(laid(t, strings.Replace(edited, "replace: true\n", "", 1))); len(got) != 1 {
		t.Errorf("without its replace line it does %v", got)
	}
}

func TestFaultsPointIntoThePack(t *testing.T) {
	for text, want := range map[string]string{
		"beasts:\n  - id: wolv\n    health: 4":               `a.yaml:2:9: beasts.wolv: unknown id "wolv"; did you mean "wolf"? To add a new entry, give it keys like its neighbours', such as name`,
		"beasts: [{id: wolv, name: Dire Wolf}]":              `a.yaml:1:15: beasts.wolv: unknown id "wolv"; did you mean "wolf"? To add a new entry, give it keys like its neighbours', such as health`,
		"beasts: {hare: {cards: [{id: hop1, value: 3}]}}":    `a.yaml:1:30: beasts.hare.cards.hop1: unknown id "hop1"; did you mean "hop-1"? To add a new entry, give it keys like its neighbours', such as copies`,
		"beasts: [{id: mol, remove: true}]":                  `a.yaml:1:15: beasts.mol: there is no "mol" to remove; did you mean "mole"?`,
		"beasts: {wolf: {prey: {remove: hair}}}":             `a.yaml:1:32: beasts.wolf.prey: there is no "hair" to remove; choose from hare`,
		"rules: {supply: {coins: null}}":                     `a.yaml:1:18: rules.supply.coins: there is no "coins" to take out; did you mean "coin"?`,
		"beasts:\n  - {id: mole, health: 2}\n  - {id: Mole}": `a.yaml:3:10: beasts: duplicate id "Mole", which line 2 already gives; make one entry of the two`,
		"beasts:\n  id: mole":                                `a.yaml:2:3: beasts: needs a list; start each entry with "- "`,
		"beasts: [{health: 2}]":                              `a.yaml:1:10: beasts: each entry here needs an id, which says what it adds or changes`,
		"beasts: 3\nrules: [a]":                              "a.yaml:1:9: beasts: needs a list, such as [3]\na.yaml:2:8: rules: needs keys and values, not a list",
		"rules:\n  hand:\n":                                  `a.yaml:2:8: rules.hand: has no value; give one, or write null to take the key out`,
		"tiers: {3: {cost: 1}}":                              `a.yaml:1:9: tiers: "3" is no place in this list of 2; write a list, or give a place from 1, add, remove or replace`,
		"beast: []\npacks: []":                               "a.yaml:1:1: beast: unknown key \"beast\"; did you mean \"beasts\"?\na.yaml:2:1: packs: unknown key \"packs\"; choose from rules, tiers, beasts, game, format, name, about, replace",
		"game: farm":                                         `a.yaml:1:7: game: the pack is for "farm", and this game is the-zoo (zoo)`,
		"format: 2\nnovelty: 1":                              `a.yaml:1:9: format: the pack is in format 2, and this Lair reads up to 1; upgrade Lair`,
		"# later\n":                                          `a.yaml:1:1: the pack is empty`,
		"- a":                                                `a.yaml:1:1: a pack is keys and values, such as game: and a section below it, not a list`,
		"beasts:\n  - {id: mole, health: 2}\n  - {id: hare, remove: true}": `a.yaml:3:5: beasts.wolf.prey.1: unknown entry of beasts "hare", since the pack removes beasts.hare; keep it, or change this too`,
		"beasts:\n  remove: [wolf]\n  mole: {health: 2}":                   `a.yaml:2:12: rules.boss: unknown beast "wolf", since the pack removes beasts.wolf; keep it, or change this too`,
		"\n\nrules: {hand: 0}":                                       `a.yaml:3:15: beasts.wolf.power.cost: is more than a hand`,
		"beasts:\n  - {id: mole, health: null}":                      `a.yaml:2:5: beasts.mole.health: is 0, and must be from 1 to 9`,
		"replace: true\nbeasts: [{id: mole, name: Mole, health: 2}]": "a.yaml:1:1: replace: this line removes every entry that the pack's lists leave out; delete it if they should stay\na.yaml:2:1: rules.boss: unknown beast \"wolf\", since the pack removes beasts.wolf; keep it, or change this too",

		// All at once, and none that only follows from another.
		"beasts:\n  - {id: wolf, health: lots, name: A, name: B}\n  - {id: mole, health: 10, nam: C}\n  - {id: owl, name: Owl, helth: 2}\n  - {id: hare, health: 0}": `a.yaml:2:24: beasts.wolf.health: needs a whole number, not "lots"
a.yaml:2:39: duplicate key "name", which line 2 already gives; keep one
a.yaml:3:24: beasts.mole.health: is 10, and must be from 1 to 9
a.yaml:3:28: beasts.mole.nam: unknown key "nam"; did you mean "name"?
a.yaml:4:26: beasts.owl.helth: unknown key "helth"; did you mean "health"?
a.yaml:5:24: beasts.hare.health: is 0, and must be from 1 to 9`,
	} {
		if _, err := lay(game, text); err == nil || err.Error() != want {
			t.Errorf("%s\ngives %v\n want %s", text, err, want)
		}
	}
}

func TestAFaultNamesThePackThatCausedIt(t *testing.T) {
	_, err := lay(game, "beasts: {wolf: {health: 12}}", "beasts: {wolf: {name: Dog}, mole: {health: 0}}")
	faults := content.FaultsOf(err)
	if len(faults) != 2 || faults[0].Place != (content.Place{File: "a.yaml", Line: 1, Column: 25}) || faults[1].File != "b.yaml" {
		t.Error(err)
	}
}
