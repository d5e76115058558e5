package heroesout_test

import (
	"bytes"
	"strings"
	"testing"

	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
)

func TestABadSetupNamesTheRuleThatItBreaks(t *testing.T) {
	for _, test := range []struct{ setup, locked, want string }{
		{"21 2 clans=stone-troll", "", "stone-troll cannot play scenario 21: its Special Setup bars"},
		{"27 2 clans=any,king-slime", "", "king-slime cannot play scenario 27"},
		{"21 2 clans=vampire boss=vampire", "", "a mix bars the clans that its host or its boss's scenario bars (KHO-37)"},
		{"21 2 clans=imps,imps", "", "imps is named twice; each player takes a different clan"},
		{"21 2 clans=witches,cynthia", "", "one replaces the other"},
		{"21 2 clans=imps,witches partners=true", "", "both have the role supporter; Partners in Crime take different roles"},
		{"21 2 clans=imps,gnolls,slimes", "", "names 3 clans for 2 monster players"},
		{"21 2 clans=imps,gnolls guild-master=true", "", "names 2 clans for 1 monster player"},
		{"21 2 clans=gnols", "", `unknown clan "gnols"; did you mean "gnolls"?`},
		{"21 2 clans=gorgon", "pack-m", "gorgon is locked in Pack M"},
		{"21 7", "", "takes 1 to 6 players, not 7"},
		{"21 5 partners=false", "", "only Partners in Crime takes more than 4"},
		{"21 1 partners=true", "", "Partners in Crime needs 2 monster players"},
		{"21 1 guild-master=true", "", "one against all needs 2 players"},
		{"24 2 boss=troll", "", "scenario 24 cannot host another boss"},
		{"30 2 boss=mad-dragon", "", "scenario 30 cannot host another boss"},
		{"h1 2 boss=troll", "", "scenario h1 cannot host another boss"},
		{"21 2 boss=werewolf", "", "werewolf cannot leave its scenario"},
		{"act-1 2 boss=gorgon", "", "mix-and-match is for one-shots"},
		{"21 2 boss=gorgon", "met-gorgon", "locked until you reach it in wave 2 of scenario 22"},
	} {
		setup := setupOf(test.setup)
		setup.Locked = strings.Fields(test.locked)
		if _, err := scenarios.Load(ho.BuiltIn(), setup); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", test.setup, err, test.want)
		}
		if setup.Options["unlock"] = "all"; test.locked != "" {
			if _, err := scenarios.Load(ho.BuiltIn(), setup); err != nil {
				t.Errorf("%s with everything open: %v", test.setup, err)
			}
		}
	}
}

func TestHandsAreOpenUnlessPartnersOrAGuildMasterHideThem(t *testing.T) {
	for setup, want := range map[string]bool{"21 1": true, "21 4": true, "21 5": false, "21 2 partners=true": false, "21 2 guild-master=true": false} {
		if got := ho.OpenHands(setupOf(setup)); got != want {
			t.Errorf("%s: got %v", setup, got)
		}
	}
}

func TestFaultyContentIsRefusedWithItsCause(t *testing.T) {
	for _, test := range []struct{ old, faulty, want string }{
		{"room: laboratory, row: 0", "room: laboratoryy, row: 0", `unknown room "laboratoryy"; did you mean "laboratory"?`},
		{"[[ranged, ranged], [act]]", "[[ranged, rangd], [act]]", `unknown icon "rangd"`},
		{"[[ranged, ranged], [act]]", "[[ranged, throw], [act]]", `unknown icon "throw"`},
		{"[[ranged, ranged], [act]]", "[[ranged, then], [act]]", "lacks an icon"},
		{"[[ranged, ranged], [act]]", "[[move, ranged, then, act]]", `"then" between all of its icons or none`},
		{"[[ranged, ranged], [act]]", "[]", "dragon-1.sides: needs 1 to 3 sides"},
		{`"ambush:1:gem"`, `"ambush:0:gem"`, "ambush takes a count from 1 up"},
		{`"ambush:1:gem"`, `"move:2"`, "write it as move"},
		{"do: cave-in", "do: cavein", `did you mean "cave-in"?`},
		{"do: barge", "do: barj", `bosses.troll.deck.charge.do: unknown effect "barj"`},
		{"id: dragon-2", "id: dragon-1", `the id "dragon-1" is taken`},
		{"room: sewers, row: 1, column: 2", "room: sewers, row: 0, column: 2", "scenarios.21.map.rooms.4: the sewers is on a square that the graveyard has taken"},
		{"[cells, apothecary, sewers]", "[cells, sewers]", "scenarios.21.map.passages.2.2: a passage joins the cells and the sewers, which do not touch"},
		{"[cells, apothecary, sewers]", "[cells, apothecary]", "scenarios.21.map.rooms.6: the cells is unreachable"},
		{"column: 0, treasure: 1}", "column: 0, treasure: 4}", "the Vault holds 4"},
		{"cards: [1, 2]", "cards: [1]", "difficulties.family.cards: needs a count of cards"},
	} {
		text := bytes.Replace(ho.BuiltIn(), []byte(test.old), []byte(test.faulty), 1)
		if _, err := ho.Open(text, scenarios.Library()); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", test.faulty, err, test.want)
		}
	}
}
