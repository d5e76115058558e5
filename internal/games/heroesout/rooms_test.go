package heroesout_test

import (
	"slices"
	"testing"

	ho "github.com/lair/lair/internal/games/heroesout"
	tt "github.com/lair/lair/internal/games/heroesout/tabletest"
)

func TestFiveRoomsMakeATokenAsOftenAsTheyAreActivatedEvenAmongEnemies(t *testing.T) {
	for room, token := range map[string]string{"vault": "coin", "workshop": "trap", "library": "book", "graveyard": "bone", "sewers": "frog"} {
		t.Run(room, func(t *testing.T) {
			tb := tt.Base(t, "gnolls").Put(room+": gnoll, rogue", "cells: 3 "+token).Play("toil-scroll", "act:use:"+room, "act:use:"+room)
			tb.Want(room + ": gnoll, rogue, 2 " + token).WantRefused("act:use") // the supply is empty
		})
	}
}

func TestFourRoomsCraftTheirKindOfLootForAResourceThatLiesThere(t *testing.T) {
	cards := map[string]string{"blacksmith": "swords", "beast-trainer": "mole", "study": "fire-scroll", "apothecary": "act-potion"}
	for room, token := range map[string]string{"blacksmith": "coin", "beast-trainer": "bone", "study": "book", "apothecary": "frog"} {
		t.Run(room, func(t *testing.T) {
			tb := tt.Base(t, "gnolls").Offer("swords, mole, fire-scroll, act-potion, witches-1").Put(room+": gnoll", "cells: gnoll, "+token)
			tb.Play("grub").WantRefused("act:use").Put(room + ": " + token)
			for other, card := range cards {
				if other != room {
					tb.WantRefused("act:use:" + card)
				}
			}
			tb.Choose("act:use:" + cards[room]).Want(room + ": gnoll").Seat(0).WantDiscards(cards[room])
			tt.Equal(tb, "a gap in the offer", slices.Contains(tb.Game().Offered[:], ho.NoCard), false)
		})
	}
}

func TestTheCellsHaveNoAction(t *testing.T) {
	tt.Base(t, "gnolls").Put("cells: gnoll, coin, bone, frog, book, trap").Play("grub").WantRefused("act")
}

func TestTheLaboratoryJailsACardWithNoDrawAndTakesAClansCard(t *testing.T) {
	tb := tt.Base(t, "gnolls").Put("laboratory: gnoll").Offer("swords, mole, boots, axe, tiger").Guild("rogue-eye")
	tb.Play("grub").WantRefused("act:use").Offer("witches-1").Choose("act:use:witches-1:laboratory")
	tb.Seat(0).WantDiscards("witches-1").WantHand("").Want("cells: rogue").WantOffered("cells")
}

func TestTheBuilderAddsAFaceUpRoomWithATreasureWorthTheCoinsSpent(t *testing.T) {
	tb := tt.New(t, "23", "gnolls").Clear("builder").Put("builder: gnoll").Play("grub").WantRefused("act:use").Put("builder: 4 coin")
	var plans []string
	for _, room := range tb.Game().Unbuilt.Cards[:3] {
		plans = append(plans, tb.Rules.RoomDefs[room].ID)
	}
	tb.Choose("act:use:builder").WantOptions("room:"+plans[0], "room:"+plans[1], "room:"+plans[2]).Choose("room:" + plans[1])
	tb.WantRefused("site:1-4", "site:1-1", "site:1-5").Choose("site:0-2:from-builder").WantOptions("number:1", "number:2", "number:3").Choose("number:3")
	tb.Want("builder: gnoll, coin").WantTreasure(plans[1], 3)
	g := tb.Game()
	tt.Equal(tb, "its passages", g.Places[tb.Room(plans[1])].Exits, ho.FewOf(tb.Room("builder")))
	tt.Equal(tb, "face-up and all unbuilt rooms", [2]int8{g.Unbuilt.Top, g.Unbuilt.Size}, [2]int8{3, 6})
}

// E2.
func TestTheGuardiansTradeATrapForTheTopGadget(t *testing.T) {
	tb := tt.New(t, "27", "imps").Put("guardians: imp").Play("imps-3").WantRefused("act:use").Put("guardians: trap")
	top := tb.Rules.Cards[tb.Game().Gadgets.FaceUp()].ID
	tb.Choose("act:use:guardians").Want("guardians: imp").Seat(0).WantDiscards(top)
	tt.Equal(tb, "Gadgets left", tb.Game().Gadgets.Size, 5)
	tt.Equal(tb, "cards on offer", len(slices.Collect(tb.Game().OnOffer)), 6)
}

func TestRefreshingMayAlsoBuryTheTopGadget(t *testing.T) {
	tb := tt.New(t, "27", "imps").Offer("swords")
	top := tb.Game().Gadgets.FaceUp()
	tb.Seat(0).Holding("2 imps-1").Choose("refresh", "card:swords", "card:"+tb.Rules.Cards[top].ID, "pass")
	pile := tb.Game().Gadgets
	tt.Equal(tb, "the bottom Gadget", pile.Cards[5], top)
	tt.Equal(tb, "another is face up", pile.FaceUp() != top && pile.FaceUp() != ho.NoCard, true)
}

func TestThereAreNoGadgetsWithoutTheGuardians(t *testing.T) {
	tb := tt.Base(t, "imps")
	tt.Equal(tb, "Gadgets", tb.Game().Gadgets.Size, 0)
}

// E5.
func TestASwarmInTheVortexTradesEachMonsterForADestroyedCard(t *testing.T) {
	tb := tt.New(t, "28", "imps").Put("vortex: 3 imp")
	imps := tb.Seat(0).Discarded("3 imps-3").Play("shovel", "swarm:act:vortex", "act:use:imp:vortex", "act:use:imp:vortex", "act:use:imp:vortex")
	imps.WantDiscards("").WantDeck("4 imps-1, 3 imps-2").WantHand("").Want("vortex:")
}

// Junk-bots, KHO-17.

func junkyard(t *testing.T, clans string) *tt.Table {
	t.Helper()
	return tt.Base(t, clans, "junk-bots=true")
}

func TestJunkPilesAndGadgetsNeedTheBlacksmithAndNoGuardians(t *testing.T) {
	tb := junkyard(t, "imps").Want("blacksmith: 4 junk")
	tt.Equal(tb, "Gadgets", tb.Game().Gadgets.Size, 6)
	tt.New(t, "27", "imps", "junk-bots=true").Want("blacksmith:")
	tb = tt.New(t, "23", "imps", "junk-bots=true")
	tt.Equal(tb, "junk piles in 23", tb.Game().Holding(ho.Junk).Len(), 0)
}

func TestJunkPilesAreCarriedAndBuiltIntoFourBots(t *testing.T) {
	tb := junkyard(t, "gnolls").Put("blacksmith: gnoll").Play("gnolls-1", "move:gnoll:junk:vault").Want("vault: gnoll, junk")
	tb.Choose("act:assemble:vault").Put("blacksmith: gnoll")
	tb.Play("toil-scroll", "act:assemble", "act:assemble", "act:assemble")
	g, health := tb.Game(), map[string]int8{}
	for f := range g.Everyone {
		health[g.Def(f).ID] += g.Health(f)
	}
	tt.Equal(tb, "the bots' health", [3]int8{health["battle-bot"], health["tinker-bot"], health["task-bot"]}, [3]int8{2 * 3, 2, 2})
}

func TestWarriorsCannotDiscardJunkPiles(t *testing.T) {
	junkyard(t, "imps").Reveal("warrior-swords").Want("blacksmith: 4 junk, warrior")
}

func TestJunkBotsNeverMoveOrAttackByCard(t *testing.T) {
	junkyard(t, "imps").Put("vault: battle-bot, rogue").Play("claws").WantRefused("move", "melee", "swarm")
}

func TestAJunkBotIsAMediumMonsterToCarry(t *testing.T) {
	tb := tt.Base(t, "gnolls imps", "junk-bots=true", "piggyback=true").Put("vault: gnoll, imp, 2 battle-bot")
	tb.Play("mole", "move:gnoll:battle-bot:study").Want("study: gnoll, battle-bot").EndTurn().Play("tiger").WantRefused("move:imp:battle-bot")
}

func TestABattleBotStrikesBackUnlessItIsDestroyedAndThenStaysGone(t *testing.T) {
	tb := junkyard(t, "imps").Put("study: battle-bot.w1").Reveal("rogue-eye").Want("study: battle-bot.w2")
	tb.Reveal("mage-eye").Want("study: mage", "blacksmith: 4 junk")
}

func TestAnyPlayerActivatesTheTinkerBotToTradeATrapForAGadget(t *testing.T) {
	tb := junkyard(t, "imps").Put("study: tinker-bot", "vault: trap").Play("grub").WantRefused("act:tinker").Put("study: trap")
	top := tb.Rules.Cards[tb.Game().Gadgets.FaceUp()].ID
	tb.Choose("act:tinker").Want("study: tinker-bot").Seat(0).WantDiscards(top)
}

func TestTheTaskBotUsesItsRoomForFreeOnceATurn(t *testing.T) {
	tb := junkyard(t, "imps gnolls").Put("vault: task-bot").Choose("task-bot:use:vault").WantRefused("task-bot")
	tb.EndTurn().Choose("task-bot:use:vault").Want("vault: task-bot, 2 coin")
}
