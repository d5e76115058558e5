package screen

import (
	"testing"

	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
)

func TestEveryLootBossAndEventCardHasItsOwnSprite(t *testing.T) {
	rules, err := scenarios.Load(ho.BuiltIn(), engine.Setup{Scenario: "21", Players: 1})
	if err != nil {
		t.Fatal(err)
	}
	var wanted []string
	for _, def := range rules.Cards {
		if def.Kind > ho.Tactics {
			wanted = append(wanted, "loot-"+def.ID)
		}
	}
	for _, def := range rules.BossCards[1:] {
		wanted = append(wanted, "boss-card-"+def.ID)
	}
	for _, def := range rules.Families {
		if def.Event {
			wanted = append(wanted, "guild-"+def.ID)
		}
	}
	for _, name := range wanted {
		if spriteOr(name, "") == "" {
			t.Errorf("there is no sprite %s", name)
		}
	}
}
