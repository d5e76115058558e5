package games

import (
	"regexp"
	"testing"

	"github.com/lair/lair/internal/ui"
)

func TestNoTwoCardsShareAPicture(t *testing.T) {
	for _, game := range All() {
		sprites, err := ui.Sprites(game.Look.Files)
		if err != nil {
			t.Fatal(err)
		}
		seen, isCard := map[string]string{}, regexp.MustCompile(`^(card|loot|guild|boss|room|spell|hero|figure|mob|leader|monster)-`)
		for name, picture := range sprites {
			if !isCard.MatchString(name) {
				continue
			}
			if twin, taken := seen[string(picture)]; taken {
				t.Errorf("%s: %s and %s look the same", game.Alias, name, twin)
			}
			seen[string(picture)] = name
		}
	}
}
