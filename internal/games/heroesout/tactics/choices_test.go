package tactics

import (
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/tabletest"
)

// playOut has the bot answer for every seat, as at a live table, until the next turn. It gives the ids chosen.
func playOut(t *testing.T, tb *tabletest.Table) (chosen []string) {
	t.Helper()
	rules, start := tb.Rules, tb.Game().State
	snapshot, err := rules.Codec().Encode(&start)
	if err != nil {
		t.Fatal(err)
	}
	ruleset := engine.Erase(rules, int(rules.Seats), engine.Bots[ho.State, ho.Option]{"": func() player { return NewGreedy(rules) }})
	match, _, err := ruleset.Restore(snapshot)
	for rng := engine.NewRand(engine.SeedOf(1)); err == nil && match.Result() == nil && match.Round() == int(start.Round); {
		seat, id := match.Waiting().List()[0], ""
		if id, err = match.BotChoice("", seat, &rng); err == nil {
			chosen = append(chosen, id)
			match, _, err = match.Choose(seat, id)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return chosen
}

func TestChoices(t *testing.T) {
	// lay gives the first seat a hand. Its use of the Cells is spent, so that nothing is left to chance.
	lay := func(tb *tabletest.Table, hand string, rooms ...string) *tabletest.Table {
		return tb.PerPhase(1).Put(rooms...).Seat(0).Holding(hand).Edit(func(g *ho.Game) { g.CellsUsed = true })
	}
	base := func(t *testing.T, clans, hand string, rooms ...string) *tabletest.Table {
		return lay(tabletest.Base(t, clans), hand, rooms...)
	}
	for _, c := range []struct {
		name  string
		table func(*testing.T) *tabletest.Table
		// Each of want begins an id chosen, in this order. None of those chosen begins with never.
		want, never string
	}{
		{"takes on the pile that would run into the Vault, not the lone hero", func(t *testing.T) *tabletest.Table {
			return base(t, "dragon", "dragon-1", "vault: dragon.w4", "study: 4 mage", "blacksmith: rogue").Plundered("study")
		}, "ranged:mage ranged:mage", "ranged:rogue"},
		{"joins two cards to reach a hero", func(t *testing.T) *tabletest.Table {
			return base(t, "dragon", "dragon-2, dragon-3", "library: dragon", "sewers: mage")
		}, "melee:mage", ""},
		{"carries a bone to craft with it", func(t *testing.T) *tabletest.Table {
			return base(t, "witches", "witches-1", "graveyard: witch, bone").Offer("oculord")
		}, "move:witch@graveyard:bone:beast-trainer act:use", ""},
		{"comes back by ambush", func(t *testing.T) *tabletest.Table { return base(t, "dragon", "dragon-2") }, "ambush", ""},
		{"uses quiet Cells", func(t *testing.T) *tabletest.Table {
			return tabletest.Base(t, "dragon").Put("vault: dragon").Seat(0).Holding("dragon-3").Table
		}, "cells", ""},
		{"leaves the Cells alone when a Mage would free a horde", func(t *testing.T) *tabletest.Table {
			return tabletest.Base(t, "imps").Put("workshop: imp", "cells: 5 rogue").Plundered("cells", "apothecary", "sewers").Guild("mage-eye")
		}, "end", "cells"},
		{"defends the last guard of the Vault", func(t *testing.T) *tabletest.Table {
			tb := lay(tabletest.Base(t, "imps witches"), "swords", "vault: witch.w1", "sewers: 4 rogue", "library: imp")
			return tb.Seat(1).Holding("witches-3").Plundered("sewers").Guild("mage-crossbones")
		}, "defend:witches-3", ""},
		{"finishes the boss before any hero", func(t *testing.T) *tabletest.Table {
			return lay(tabletest.Base(t, "dragon").Boss("sewers: raging-troll.w13", "study: 3 mage"), "dragon-1", "vault: dragon")
		}, "ranged:raging-troll ranged:raging-troll", "ranged:mage"},
		{"gives the Cauldron a Beast", func(t *testing.T) *tabletest.Table {
			return lay(tabletest.New(t, "26", "dragon").Boss(), "dragon-3, mole", "sewers: dragon")
		}, "move rule:overload:mole", ""},
		{"gives it one in a mix too", func(t *testing.T) *tabletest.Table {
			return lay(tabletest.New(t, "21", "dragon", "boss=cauldron").Boss(), "dragon-3, mole", "sewers: dragon")
		}, "move rule:overload:mole", ""},
		{"builds toward the gate", func(t *testing.T) *tabletest.Table {
			return lay(tabletest.New(t, "23", "dragon"), "dragon-3", "builder: dragon")
		}, "act:use:builder site:1-3", ""},
		{"takes the Jewel from the Reaper and goes back to strike", func(t *testing.T) *tabletest.Table {
			return lay(tabletest.New(t, "29", "dragon").Boss("vortex: mindless-reaper"), "dragon-3, dragon-1", "vortex: dragon")
		}, "move:dragon@vortex:jewel ranged:mindless-reaper", ""},
		{"carries a Gnoll away from the baby", func(t *testing.T) *tabletest.Table {
			return lay(tabletest.New(t, "h2", "dragon").Clear("sewers"), "dragon-3", "study: dragon, gnoll-puppy")
		}, "move:dragon@study:gnoll-puppy@study:library", ""},
		{"as the Guild Master, plays the card that takes the Vault", func(t *testing.T) *tabletest.Table {
			tb := lay(tabletest.Base(t, "imps", "guild-master=true"), "swords", "workshop: imp", "study: 4 rogue").Plundered("study")
			return tb.Edit(func(g *ho.Game) {
				for i, held := range g.Guild.Master.Hand[:g.Numbers.MasterHand] {
					g.Guild.Deck.ShuffleIn(held.Card)
					g.Guild.Master.Hand[i] = ho.Held{}
				}
			}).Guild("mage-hats", "mage-eye", "mage-swords")
		}, "guild:mage-eye", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			chosen, want := playOut(t, c.table(t)), strings.Fields(c.want)
			for _, id := range chosen {
				if len(want) > 0 && strings.HasPrefix(id, want[0]) {
					want = want[1:]
				}
			}
			if len(want) > 0 || c.never != "" && slices.ContainsFunc(chosen, func(id string) bool { return strings.HasPrefix(id, c.never) }) {
				t.Errorf("chose %v; want %q and never %q", chosen, c.want, c.never)
			}
		})
	}
}
