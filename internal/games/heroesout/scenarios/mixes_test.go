package scenarios_test

import (
	"strings"
	"testing"

	ho "github.com/lair/lair/internal/games/heroesout"
	tt "github.com/lair/lair/internal/games/heroesout/tabletest"
)

// Mix-and-match, KHO-37.

func TestAGuestBossEntersInItsOwnRoomOrElseTheFarthest(t *testing.T) {
	for _, c := range []struct{ host, boss, card, room string }{
		{"hungry-troll", "gorgon", "sing-with-me", "laboratory"},
		{"22", "troll", "throw", "graveyard"}, // first in reading order of the Graveyard and the Library, the Cells aside
		{"21", "gorgon", "sing-with-me", "laboratory"},
		{"26", "guardians", "refresh", "guardians"},
		{"27", "guardians", "refresh", "vortex"}, // the Guardians have been flipped
		{"21", "vampire", "bite", "cells"},
		{"22", "vampiric-king", "bloodlust", "cells"},
		{"21", "cauldron", "march", "apothecary"},
		{"28", "king-slime", "absorb", "vortex"},
		{"27", "reaper", "undead-parade", "vortex"},
		{"26", "reaper", "undead-parade", "apothecary"},
		{"21", "mad-dragon", "scorched-earth", "beast-trainer"},
	} {
		t.Run(c.host+" "+c.boss, func(t *testing.T) {
			tb := tt.New(t, c.host, "ratkin", "boss="+c.boss).Clear("graveyard").Wave2().BossCard(c.card).WantEvents(ho.BossEntered, 1)
			entered := tb.Events(ho.BossEntered)[0]
			tt.Equal(tb, "the boss and its room", tb.Rules.Bosses[entered.Boss].ID+" "+tb.Rules.RoomDefs[entered.Room].ID, c.boss+" "+c.room)
		})
	}
}

func TestAHostKeepsItsSetupAndWave2StepsButNotItsOwnBoss(t *testing.T) {
	tb := tt.New(t, "21", "imps", "boss=gorgon").WantTypes("laboratory", ho.Skull).Wave2().WantGuild("0 assembling-the-troll")
	tt.Equal(tb, "the Clumsy Troll's heroes", tb.Game().Heroes(tb.Room("laboratory")).Len(), 5)

	tt.New(t, "22", "imps", "boss=troll").Wave2().WantGuild("4 fanclub")
	tt.New(t, "23", "imps", "boss=troll").Wave2().WantEnding(ho.GateUnreached)
	tt.New(t, "25", "gnolls", "boss=troll").Put("builder: coin", "vault: guild-imp").Wave2().Choose("yes").Want("vault: imp")
	tt.New(t, "26", "imps", "boss=troll").Wave2().WantGuild("2 magic-cauldron").BossCard("throw").WantEvents(ho.Summoned, 1)
	tt.New(t, "27", "imps", "boss=troll").Put("guardians: bureaucrat, coin").Wave2().Want("vortex: coin").WantGuild("0 king-bruce")
	tt.New(t, "29", "witches", "boss=troll").Put("vault: witch").Wave2().Want("vortex:", "vault: witch").WantGuild("0 rigor-mortis, 4 skeleton")
}

func TestPesticideInAHostRemovesEggsButWinsNothing(t *testing.T) {
	tb := tt.New(t, "28", "imps", "boss=troll").Boss("beast-trainer: imp", "study: raging-troll").BossCard("throw").WantEvents(ho.Summoned, 0)
	tb.Seat(0).Holding("act-potion").Choose("rule:pesticide").Want("beast-trainer: imp").WantEnding(ho.Unfinished)
}

func TestAGuestBossBringsItsOwnRules(t *testing.T) {
	tb := tt.New(t, "22", "imps", "boss=guardians")
	tt.Equal(tb, "the Scroll pile", tb.Game().Scrolls.Size, 8)
	tb.Wave2().Put("vault: imp", "workshop: trap").Play("mole", "move:imp:workshop").Want("workshop:")

	tb = tt.New(t, "22", "imps", "boss=king-slime").Boss("vault: imp, merged-slime")
	tb.Play("axe", "melee").Want("vault: imp, merged-slime.w1, bureaucrat")

	tb = tt.New(t, "22", "imps", "boss=reaper").Wave2().Want("graveyard: jewel").Boss("vault: mindless-reaper", "sewers: undead, imp")
	tb.BossCard("undead-parade").Want("sewers: 2 undead")

	tb = tt.New(t, "22", "puppies", "boss=mad-dragon").Boss("vault: mad-dragon, 5 puppy", "workshop: puppy")
	tb.Play("mole", "move:puppy@workshop:vault").WantEnding(ho.DragonCalmed).WantEarned()
}

func TestTheTreantLaysThreeEggsFarthestFromTheVault(t *testing.T) {
	tb := tt.Base(t, "imps", "boss=treant").Wave2().Want("laboratory: egg", "beast-trainer: egg", "graveyard: egg", "cells:")
	tb.Boss("laboratory: imp", "beast-trainer: imp", "graveyard: imp").Play("grub").WantRefused("act:use")
	tb.Seat(0).Holding("act-potion, move-potion, trap-potion")
	tb.Choose("rule:act-potion:laboratory", "rule:move-potion:graveyard", "rule:trap-potion").WantEnding(ho.BossDefeated).WantEarned()
}

func TestAMixBarsTheClansOfBothSides(t *testing.T) {
	tt.Deal(t, "22", "any", "boss=vampire").WantRefused("clan:gorgon", "clan:imps", "clan:vampire", "clan:bats").WantOffered("clan:stone-troll")
}

func TestReachingABossOpensItForMixesButAMixOpensNothing(t *testing.T) {
	tb := tt.New(t, "22", "imps", "new-box")
	tt.Equal(tb, "unlocks in wave 1", len(tb.Rules.Unlocked(&tb.Game().State)), 0)
	tt.Equal(tb, "unlocks in wave 2", strings.Join(tb.Rules.Unlocked(&tb.Wave2().Game().State), " "), "met-gorgon")

	tb = tt.New(t, "22", "imps", "boss=troll").Boss("vault: imp, raging-troll.w14").Play("axe", "melee").WantEnding(ho.BossDefeated)
	tt.Equal(tb, "unlocks of a mix", len(tb.Rules.Unlocked(&tb.Game().State)), 0)
}

// Hungry Troll, E10.
//
//	cells 2 - beast-trainer 1 - graveyard 2 - apothecary 3 - vault - blacksmith 3 - workshop 2 - library 1 - study 2 - laboratory 1
//	vault - sewers 3

// endangered leaves only the Lizardfolk given.
func endangered(t *testing.T, options []string, rooms ...string) *tt.Table {
	t.Helper()
	return tt.New(t, "hungry-troll", "imps", options...).Clear("cells", "sewers", "study").Put(rooms...)
}

func TestHeroesMakeForTheNearestLizardfolkWhoCanBeCarriedAndDefended(t *testing.T) {
	tb := endangered(t, nil, "study: 2 rare-lizardfolk, imp").Plundered("workshop").Play("crossbow", "move:imp:rare-lizardfolk:library")
	tb.Seat(0).Holding("swords").Reveal("rookie-swords").Choose("room:workshop", "figure:rare-lizardfolk", "defend:swords")
	tb.Want("library: imp, rare-lizardfolk, rookie", "blacksmith:")
}

func TestAHatchlingJoinsTwoOrMoreOrElseEveryoneDiscards(t *testing.T) {
	tb := endangered(t, nil, "study: 2 rare-lizardfolk", "cells: rare-lizardfolk").Reveal("hatchling").Want("study: 3 rare-lizardfolk").WantHands(5)
	tb.Clear("study").Reveal("hatchling").Choose("card:imps-2").Want("cells: rare-lizardfolk").WantHands(4)
}

func TestTheHungryTrollChargesAndThrowsTowardTheNearestLizardfolk(t *testing.T) {
	tb := endangered(t, nil, "library: rare-lizardfolk", "cells: rare-lizardfolk").WantTypes("laboratory", ho.Skull)
	tb.Boss("vault: raging-troll, rogue").BossCard("throw").Want("workshop: rogue", "vault: raging-troll")
	tb.BossCard("charge").Want("blacksmith: raging-troll")
}

func TestTheHungryTrollTakesADamageForEachLizardfolkAndBone(t *testing.T) {
	tb := endangered(t, nil).Put("study: 3 rare-lizardfolk").Boss("study: raging-troll.w12, bone").BossCard("feed-the-troll")
	tb.Want("study: raging-troll.w14, 2 rare-lizardfolk").BossCard("charge").WantEnding(ho.BossDefeated).WantEarned()
}

func TestLosingEveryLizardfolkOrRunningOutOfTimeLoses(t *testing.T) {
	endangered(t, nil, "study: rare-lizardfolk").Reveal("mage-eye").WantEnding(ho.Extinct)
	tb := endangered(t, nil, "cells: rare-lizardfolk").Boss("blacksmith: raging-troll").LastCards("hatchling").BossDeck("throw")
	tb.Reveal().Choose("card:imps-1").WantEnding(ho.OutOfTime)
}

func TestAnotherBossHuntsTheLizardfolkButIsNotHungry(t *testing.T) {
	tb := endangered(t, []string{"boss=gorgon"}, "library: 2 rare-lizardfolk").Plundered("workshop").Boss("workshop: diva-gorgon")
	tb.BossCard("sing-with-me").Want("library: diva-gorgon, rare-lizardfolk")
}
