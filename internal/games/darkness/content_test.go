package darkness_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	. "github.com/lair/lair/internal/games/darkness" //nolint:revive // the tests read like the rules
	"github.com/lair/lair/internal/games/darkness/quests"
)

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got the error %v, want one with %q", err, text)
	}
}

func TestBadSetupsNameTheRule(t *testing.T) {
	definition := engine.Definition{MinPlayers: 0, MaxPlayers: 9, Scenarios: Scenarios(), Options: Options()}
	for _, c := range []struct {
		heroes            int
		scenario, options string
		want              string
	}{
		{7, "a", "", "a party has 1 to 6 Heroes, not 7"},
		{0, "a", "", "a party has 1 to 6 Heroes, not 0"},
		{3, "a", "hero1=rogue hero3=rogue", "each Hero has a different class, but hero1 and hero3 are both the Rogue"},
		{2, "a", "hero3=rogue", "a party has one Hero for each player, and this one has 2"},
		{2, "a", "war=true", "the other three from the Roaming Monster decks"},
		{2, "final", "first_horseman=death", "the Final Quest bars"},
		{2, "campaign", "plague=true", "bar the other three"},
	} {
		setup := engine.Setup{Players: c.heroes, Scenario: c.scenario, Options: map[string]string{}}
		for option := range strings.FieldsSeq(c.options) {
			id, value, _ := strings.Cut(option, "=")
			setup.Options[id] = value
		}
		_, err := Load(BuiltIn(), setup, quests.SpecialRules())
		if _, refused := definition.Resolve(setup); refused != nil {
			wantError(t, refused, c.want)
		}
		wantError(t, err, c.want)
	}
}

func TestBadContentIsRefused(t *testing.T) {
	for _, c := range [][3]string{
		{"{tile: 2A, at: D1", "{tile: 2A, at: C1", "maps.a.tiles.2: tiles 6A and 2A overlap at Zone C"},
		{"{tile: 2A, at: D1", "{tile: 2A, at: K1", "tile 2A at K1 runs off the grid"},
		{"{tile: 2A, at: D1", "{tile: 9A, at: D1", `maps.a.tiles.2.tile: unknown entry of tiles "9A"`},
		{"doors: [[B1, B2], ", "doors: [[C2, D2], [B1, B2], ", "maps.a.doors.1: the door between Zone C2 and Zone D2 is not on a Chamber's wall"},
		{"doors: [[B1, B2], ", "doors: [[B1, B3], ", "Zone B1 and Zone B3 are not neighbors"},
		{"doors: [[B1, B2], ", "doors: [[F1, G1], [B1, B2], ", "Zone F1 and Zone G1 needs a tile's floor on both sides"},
		{"[D1, D2], [I2, J2], ", "[D1, D2], ", "maps.a.doors: no way leads from the start to Zone J2"},
		{"bridges: [[F3, H3], [F5, H5]]", "bridges: []", "maps.a.bear-traps: Zone G3 has no floor"},
		{"bridges: [[F3, H3], ", "bridges: [[F1, H1], ", "a Bridge ends at Zone F1, which is no corridor"},
		{"bridges: [[F3, H3], ", "bridges: [[D2, F2], ", "overlaps a tile or another Bridge at Zone E2"},
		{"start: D4", "start: D6", "maps.a.start: Zone D6 is in a Chamber"},
		{"start: D4", "start: Z9", `"Z9" is no Zone`},
		{`- "^v>v^v"`, `- "^v<v^v"`, "hall.arrows.3: the arrow on Zone C3 leaves its ring"},
		{"{swords: P}", "{sword: P}", `unknown action "sword"; did you mean "swords"?`},
		{"{swords: P}", "{swords: lots}", "swords needs true, a number"},
		{"{when: paw, do: {swords: P}}", "{when: paw, do: {summon: true}}", "demons.abilities.1.do.summon: summon cannot be done at the trigger paw"},
		{"attack: 1Y}", "attack: 1X}", `"1X" is not dice`},
		{"name: Silence, source: house", "name: Silence", "silence.source: mark its source"},
		{"id: darts", "id: silence", `the id "silence" is taken`},
		{"replaces: spark", "replaces: smite-1", `flame-1.replaces: "smite-1" is no earlier skill`},
		{"id: body-count", "id: body-counts", `the built-in rule "body-counts", which Lair does not have; did you mean "body-count"?`},
		{"door-cards:\n", "door-cards:\n  -\n", "door-cards.1: the list has an empty entry"},
		{"amulet-cost: 1", "amulet-cost: 0", "a turn need never end"},
		{"lifebringers: [1, 1, 2, 2, 3, 3]", "lifebringers: [1, 1, 2, 2, 3, 3, 3]", "one number for each party of 1 to 6"},
	} {
		t.Run(c[2], func(t *testing.T) {
			t.Parallel()
			if !bytes.Contains(BuiltIn(), []byte(c[0])) {
				t.Fatalf("the content has no %q", c[0])
			}
			_, err := Load(bytes.Replace(BuiltIn(), []byte(c[0]), []byte(c[1]), 1), engine.Setup{Players: 2, Scenario: "a"}, quests.SpecialRules())
			wantError(t, err, c[2])
		})
	}
}

func TestTheDecksHaveTheirSizes(t *testing.T) {
	tb := pair(t)
	treasure, mobItems, doors, arrows := Treasure{}, [7]int8{}, int8(0), int8(0)
	for _, def := range tb.ItemDefs {
		if def.Tier > 0 {
			mobItems[def.Tier] += def.Copies
		} else {
			treasure[def.Rarity] += def.Copies
		}
	}
	for _, def := range tb.DoorCardDefs {
		doors += def.Copies
	}
	for _, def := range tb.ArrowDefs {
		arrows += def.Copies
	}
	tb.want("Treasure", treasure[Common:Virtual], "[24 24 24 24]").want("Mob items", mobItems[1:], "[12 12 12 12 12 12]").want("Door cards", doors, 20).want("Arrows", arrows, 12)
	for _, class := range tb.ClassDefs {
		var levels [11]int
		for _, skill := range class.Skills {
			levels[skill.Level]++
		}
		tb.want(class.ID, levels[1:], "[4 0 4 0 0 4 0 0 0 1]")
	}
}

func TestCardsAreWordedFromWhatTheyDo(t *testing.T) {
	tb := pair(t)
	tb.want("a spell", tb.SkillDef(tb.skill("flame-2")).Text(), "Attack, quadrant 1, with a Magic weapon, 2 Mana: +4 Swords and give 1 Fire.")
	tb.want("an item", tb.ItemDef(tb.item("rare-longbow")).Text(), "Ranged, two hands: 2 yellow and 1 orange dice. Attack, 1 Mana: 1 reroll.")
	tb.want("a Mob", tb.EnemyDef(tb.enemy("fallen-angels")).Texts(2), "[Paw: the Hero loses 2 Mana.]")
	tb.want("a tactic", tb.EnemyDef(tb.enemy("death")).Tactics[0].Text(0), "If a Hero with 3 Health or less is in reach: attack each of them with +P Swords.")
	tb.want("a Punishment", tb.PunishmentText(Find[Punishment](tb.PunishmentDefs, "withering"), 1), "Attack: −1 Sword per Famine, counting at most 3.")
	tb.want("the next space", tb.SpaceText(3), "A Mob spawns on every Portal.").want("in the campaign", campaign(t, "a").SpaceText(4), "")
}

func TestCoverageListsWhatTheSetupCanReach(t *testing.T) {
	skirmish, whole := rulesFor(t, "skirmish", 2, nil).Coverage(), rulesFor(t, "campaign", 2, nil).Coverage()
	for _, name := range []string{"skill/archmage", "punishment/fever", "quest/reforging", "item/legendary-ring", "town/tavern", "rule/carousel"} {
		if slices.Contains(skirmish, name) || !slices.Contains(whole, name) {
			t.Errorf("%s belongs to the campaign and not to the Skirmish", name)
		}
	}
}

func TestASnapshotOutOfRangeIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*table){
		"a lost item":   func(tb *table) { tb.Held[tb.item("rare-ring")]++ },
		"a spare token": func(tb *table) { tb.Bag[Rare]++ },
		"Health":        func(tb *table) { tb.Heroes[0].Health = 50 },
		"level":         func(tb *table) { tb.Heroes[0].Level = 6 },
		"off the map":   func(tb *table) { tb.Heroes[0].Zone = zone("L9") },
		"a stray Enemy": func(tb *table) { tb.group("demons").Zone = zone("A3") },
		"a die":         func(tb *table) { tb.Dice[0] = Die{Color: Red, Side: 7} },
		"a tier":        func(tb *table) { tb.monster("ghoul", "A3", 1).group("ghoul").Tier = 0 },
		"the turn":      func(tb *table) { tb.Turn.Hero = 4 },
		"the Darkness":  func(tb *table) { tb.Darkness = 0 },
	} {
		tb := pair(t)
		if spoil(tb); tb.Check(&tb.State) == nil {
			t.Errorf("%s is not noticed", name)
		}
	}
}
