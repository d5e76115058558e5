package screen

import (
	"testing"

	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/games/darkness/quests"
)

func TestEveryItemSkillAndPunishmentHasItsOwnSprite(t *testing.T) {
	rules, err := md.Load(md.BuiltIn(), engine.Setup{Scenario: "a", Players: 1}, quests.SpecialRules())
	if err != nil {
		t.Fatal(err)
	}
	var ids []string
	for _, def := range rules.ItemDefs {
		ids = append(ids, def.ID)
	}
	for _, def := range rules.SkillDefs {
		ids = append(ids, def.ID)
	}
	for _, def := range rules.PunishmentDefs {
		ids = append(ids, def.ID)
	}
	for _, id := range ids {
		if cardSprite(id, "") == "" {
			t.Errorf("%s has no sprite", id)
		}
	}
}
