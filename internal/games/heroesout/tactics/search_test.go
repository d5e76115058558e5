package tactics

import (
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
	"github.com/lair/lair/internal/games/heroesout/tabletest"
)

func searching(t *testing.T, setup engine.Setup) engine.Simulator {
	t.Helper()
	rules, err := scenarios.Load(ho.BuiltIn(), setup)
	if err != nil {
		t.Fatal(err)
	}
	bots := bot.All(rules, func() player { return NewGreedy(rules) }, func() bot.Tactics[ho.State, ho.Option, ho.Event] { return NewSearch(rules) })
	names := make([]string, setup.Players)
	for seat := range names {
		names[seat] = "search:36"
	}
	sim, err := engine.Erase(rules, setup.Players, bots).Simulator(names)
	if err != nil {
		t.Fatal(err)
	}
	return sim
}

func TestSearchFinishesEveryWayToPlay(t *testing.T) {
	for _, setup := range []engine.Setup{
		{Players: 2, Scenario: "holiday", Options: map[string]string{"rookies": "0", "difficulty": "hardcore"}},
		{Players: 6, Scenario: "30", Options: map[string]string{"rookies": "0", "piggyback": "true"}},
		{Players: 3, Scenario: "25", Options: map[string]string{"rookies": "0", "guild-master": "true"}},
	} {
		play(t, searching(t, setup), 1)
	}
}

func TestSearchKeepsNothingFromOneGameToTheNext(t *testing.T) {
	setup := engine.Setup{Players: 2, Scenario: "28", Options: map[string]string{"rookies": "0"}}
	used := searching(t, setup)
	play(t, used, 1)
	if fresh, again := play(t, searching(t, setup), 2), play(t, used, 2); fresh != again {
		t.Errorf("a seed gave %+v, and after another game %+v", fresh, again)
	}
}

func TestChancesFollowThePosition(t *testing.T) {
	chances := func(tb *tabletest.Table) engine.Chances { return NewSearch(tb.Rules).Chances(&tb.Game().State) }
	battle := func(boss string, rooms ...string) float64 {
		return chances(tabletest.Base(t, "dragon").Boss(boss).Put(append(rooms, "vault: dragon")...).Seat(0).Holding("dragon-1").Table)[0]
	}
	even := battle("sewers: raging-troll.w5")
	if winning := battle("sewers: raging-troll.w14"); winning <= even {
		t.Errorf("a boss with 1 health left gives %.2f, and one with 10 gives %.2f", winning, even)
	}
	if besieged := battle("sewers: raging-troll.w5", "study: 5 mage", "blacksmith: 4 rogue"); besieged >= even {
		t.Errorf("nine heroes beside the Vault give %.2f, and none %.2f", besieged, even)
	}
	if c := chances(tabletest.Deal(t, "21", "any any", "guild-master=true")); c[0] <= 0 || c[0] >= 1 || c[1] != c[0] || c[2] != 1-c[0] {
		t.Errorf("two clans and the Guild Master start with %v", c[:3])
	}
}
