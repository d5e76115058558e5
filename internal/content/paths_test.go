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
		"pit.damage": {"{id: pit", "{damage: 123, id: pit"}, "4.damage": {"name: Hall", "damage: 123\n    name: Hall"},
	} {
		got := content.FindNumbers(numbers, path)[0].Set([]byte(document), 123)
		if string(got) != strings.Replace(document, change[0], change[1], 1) {
			t.Errorf("setting %s gives\n%s", path, got)
		}
	}
}

func TestEveryNumberOfEveryGameCanBeSet(t *testing.T) {
	for _, game := range games.All() {
		text, want := game.Content, map[string]int{}
		// From the end, so that no change moves the places of those still to come. An omitted key goes before its entry's own.
		for _, omitted := range []bool{false, true} {
			for i, number := range slices.Backward(numbersOf(t, text)) {
				if number.Omitted == omitted && (!omitted || strings.Count(number.Path, ".") == 2) {
					text, want[number.Path] = number.Set(text, 1000+i), 1000+i
				}
			}
		}
		for _, number := range numbersOf(t, text) {
			if number.Value != want[number.Path] {
				t.Errorf("%s: %s is %d, not %d", game.ID, number.Path, number.Value, want[number.Path])
			}
			delete(want, number.Path)
		}
		if len(want) > 0 {
			t.Errorf("%s lost %v", game.ID, want)
		}
	}
}
