package content_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/games"
)

const document = `rules: {goal: 10, dice: 2B} # 7
rooms:
  - id: "21"
    name: Crypte
    damage: -1
  - {id: altar, name: "Autel doré", damage: 2, costs: [3, 4]}
  - {id: pit}
  - name: Hall
`

func numbersOf(t *testing.T, text []byte) []content.Number {
	t.Helper()
	numbers, err := content.Numbers(text)
	if err != nil {
		t.Fatal(err)
	}
	return numbers
}

func TestNumbersAreFoundByTheEndsOfTheirPaths(t *testing.T) {
	numbers := numbersOf(t, []byte(document))
	for typed, want := range map[string]string{
		"GOAL": "rules.goal=10", "21.damage": "rooms.21.damage=-1", "rooms.altar.costs.2": "rooms.altar.costs.2=4", "dice": "", "oal": "",
		"damage": "rooms.21.damage=-1 rooms.altar.damage=2 rooms.pit.damage=0 rooms.4.damage=0",
	} {
		var got []string
		for _, number := range content.FindNumbers(numbers, typed) {
			got = append(got, fmt.Sprint(number.Path, "=", number.Value))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s finds %v", typed, got)
		}
	}
}

func TestSettingANumberChangesNothingElse(t *testing.T) {
	numbers := numbersOf(t, []byte(document))
	for path, change := range map[string][2]string{
		"goal": {"goal: 10", "goal: 123"}, "21.damage": {"-1", "123"}, "altar.costs.1": {"[3,", "[123,"},
		"pit.damage": {"{id: pit", "{id: pit, damage: 123"}, "4.damage": {"name: Hall", "name: Hall\n    damage: 123"},
	} {
		got := content.FindNumbers(numbers, path)[0].Set([]byte(document), 123)
		want, _ := content.Parse("", []byte(strings.Replace(document, change[0], change[1], 1)))
		if string(got) != string(want.YAML()) {
			t.Errorf("setting %s gives\n%s", path, got)
		}
	}
}

func TestEveryNumberOfEveryGameIsFoundByItsPath(t *testing.T) {
	for _, game := range games.All() {
		root, _ := content.Parse("", game.Content)
		for _, number := range numbersOf(t, root.YAML()) {
			way, whole := root.Find(number.Path)
			if whole == number.Omitted || whole && way[len(way)-1].Text != fmt.Sprint(number.Value) || !whole && len(way) != 1+strings.Count(number.Path, ".") {
				t.Errorf("%s: %+v leads to %s", game.ID, number, way[len(way)-1].Inline())
			}
		}
	}
}

func TestSettingAnAliasedNumberLeavesItsAnchor(t *testing.T) {
	text := []byte("a: &shared {n: 1}\nb: *shared\n")
	if got := numbersOf(t, numbersOf(t, text)[1].Set(text, 5)); !slices.Equal(got, []content.Number{{Path: "a.n", Value: 1}, {Path: "b.n", Value: 5}}) {
		t.Error(got)
	}
}
