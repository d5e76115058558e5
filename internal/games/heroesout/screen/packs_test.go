package screen

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
	"github.com/lair/lair/internal/games/heroesout/tabletest"
	"github.com/lair/lair/internal/ui"
)

var mutants = flag.Uint64("mutants", 2, "how many randomly changed packs to draw")

// read checks the reference and the library, and gives their text.
func (r *reviewer) read(s screen) string {
	var page strings.Builder
	for _, chapter := range slices.Concat(s.Reference(nil), s.Library()) {
		for _, entry := range chapter.Entries {
			page.WriteString(ui.Render(entry.Draw()))
		}
	}
	r.checkSprites(page.String())
	return textOf(page.String())
}

// The pack's own sprites are not given here, so everything has to take a default.
func TestTheExampleCanBePlayedOnThePage(t *testing.T) {
	rules, err := scenarios.Load(tabletest.Example(), engine.Setup{Scenario: "royal-audit", Players: 2, Options: map[string]string{"clans": "snapchests"}})
	if err != nil {
		t.Fatal(err)
	}
	r := newReviewer(t)
	if !r.playOn(screen{rules}, 2, 1) {
		t.Error("the game ended before the boss")
	}
	if text := r.read(screen{rules}); !strings.Contains(text, "Seize Assets") || !strings.Contains(text, "Furnace – Workshop") {
		t.Error("the library lacks its Boss cards or its map")
	}
}

func TestARewrittenChestIsInTheRules(t *testing.T) {
	rules, err := tabletest.With(t, "treasure-effects: {curse: {do: [{action: burn}]}}").Bind(engine.Setup{Players: 1})
	if err != nil {
		t.Fatal(err)
	}
	if text := newReviewer(t).read(screen{rules}); !strings.Contains(text, "Ransack: the room loses a resource. Curse: Burn 1 Guild card.") {
		t.Error("the rules do not say what the chests do")
	}
}

func TestARandomlyChangedPackCanBePlayedOnThePage(t *testing.T) {
	for seed := range *mutants {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			m, r := tabletest.Mutate(t, seed), newReviewer(t)
			t.Log(m.Pack)
			r.anyContent = true
			r.read(screen{m.Rules})
			r.playOn(screen{m.Rules}, m.Players, seed)
		})
	}
}
