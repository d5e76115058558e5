package bossmonster

import (
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
)

func TestBadContentNamesItsCause(t *testing.T) {
	const freeze = "target: any-room, do: [{action: freeze}]"
	for _, c := range []struct{ from, to, want string }{
		{"xp: 900", "xp: [900", "] is missing"},
		{"xp: 900", "xp: lots", "5:9: bosses.draculord.xp: needs a whole number"},
		{"number: 56, seeks: cleric,", "number: 56,", "heroes.nick.seeks: it needs seeks"},
		{"treasure: [cleric]", "treasure: [[cleric]]", "the treasure must be one word"},
		{"xp: 900", "exp: 900", `unknown key "exp"`},
		{"xp: 900", "xp: 900\n    xp: 901", `duplicate key "xp"`},
		{"xp: 900", "xp: 750", "bosses.draculord.xp: xyzax has 750 XP too"},
		{"id: xyzax", "id: draculord", "is taken"},
		{"id: xyzax", "id: Xy zax", `the id "Xy zax" must be lower-case`},
		{"name: Xyzax", `name: ""`, "bosses.xyzax.name: it needs a name"},
		{"bosses:\n", "bosses:\n  - null\n", "list has an empty entry"},
		{"source: sourced\n", "\n", "draculord.source: it needs a source"},
		{"source: book", "", "rules.source: it needs a source"},
		{"treasure: [cleric]", "treasure: [clerik]", `did you mean "cleric"`},
		{"once: true, may: true, target: own-wound, do: [{action: heal}]", "target: own-soul, do: [{action: revive}]", "vampire-bordello.ability: this can loop without end"},
		{"treasure: [cleric]", "treasure: [fewest-souls]", "fewest-souls is not a treasure"},
		{"damage: 4\n    treasure: [fighter]", "damage: 4", "beast-menagerie.treasure: an advanced room needs a treasure"},
		{"kind: trap", "kind: spell", "dark-altar.kind: a room's kind is monster or trap"},
		{"kind: trap", "kind:", "dark-altar.kind: a room's kind is monster or trap"},
		{"copies: 3", "copies: 0", "dark-altar.copies: it needs copies"},
		{"copies: 3", "copies: 200", "dark-altar.copies: there are 311 bosses, rooms and spells"},
		{"damage: 1", "damage: -1", "dark-altar.damage: is -1"},
		{"health: 4", "health: 0", "nick.health: is 0"},
		{"players: 2", "players: 5", "nick.players: is 5"},
		{"phases: [adventure]", "phases: []", "annihilator.phases: a spell needs phases"},
		{"phases: [adventure]", "phases: [adventure]\n    treasure: [mage]", "annihilator.treasure: a spell has no treasure"},
		{"souls-to-win: 10", "souls-to-win: 0", "rules.souls-to-win: is 0"},
		{"opening-rooms: 5", "opening-rooms: 20", "rules.opening-rooms: the deck has 59 ordinary rooms"},
		{"classic-discards: 2", "classic-discards: 7", "classic-discards: is 7"},
		{"when: level-up", "when: built", "draculord.ability.when: a boss's ability cannot have when: built"},
		{"cost: {pay: sacrifice}, ", "", "dark-altar.ability: this can loop without end: it costs nothing"},
		{"cards: room, amount: 2}", "cards: room}", "dracolich-lair.ability.cost.amount: is 0"},
		{"action: draw, cards: spell", "action: draw", "cerebellus.ability.do.1.cards: draw needs cards"},
		{"lead: 2", "lead: -2", "trepidation.ability.lead: is -2"},
		{freeze, "target: any-room", "freeze.ability.do: an ability needs something"},
		{freeze, "target: any-room, do: [{action: frieze}]", `did you mean "freeze"`},
		{freeze, "target: opponent, do: [{action: freeze}]", "freeze cannot work on the target opponent"},
		{freeze, "do: [{action: turn-back}]", "turn-back does not go with when: cast"},
		{freeze, "times: 2, " + freeze, "freeze.ability.times: only a triggered ability repeats"},
		{freeze, "target: any-room, do: [{action: collapse}, {action: freeze}]", "freeze cannot follow collapse"},
	} {
		text := strings.Replace(string(BuiltIn()), c.from, c.to, 1)
		if _, err := Load([]byte(text), engine.Setup{Players: 2}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q: got %v, want %q", c.to, err, c.want)
		}
	}
}

func TestWhatIsNoContentIsRefused(t *testing.T) {
	for _, text := range []string{"", "null", "[]", "7", "rooms: 7", "rooms: [7]", "rooms: [{}]", "rooms: *nowhere", "\x00\xff", "{"} {
		if _, err := Load([]byte(text), engine.Setup{Players: 2}); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestLoadRefusesABadPlayerCount(t *testing.T) {
	for _, players := range []int{-1, 1, 5} {
		if _, err := Load(BuiltIn(), engine.Setup{Players: players}); err == nil || !strings.Contains(err.Error(), "2 to 4 players") {
			t.Errorf("%d players: %v", players, err)
		}
	}
}

func TestDoublingIsCapped(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon(cave, "jackpot-stash").own().Doublings = 8
	a.Start(Building)
	a.Play("use:jackpot-stash:1").WantTreasure(1, 256, 0, 0)
}
