package bossmonster

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestSetupDealsAndOrdersByXP(t *testing.T) {
	for players := MinPlayers; players <= MaxPlayers; players++ {
		tb := unseated(t, uint64(players), players).Start(DealingBosses)
		var xp []int
		for _, seat := range tb.state.InOrder() {
			xp = append(xp, -tb.rules.Card(tb.state.Players[seat].Boss).XP)
			tb.Seat(seat).WantNext(PromptMulligan).Choose("pass").WantHandSize(5, 2)
		}
		tb.Want("highest XP first", slices.IsSorted(xp) && len(slices.Compact(xp)) == players, true)
		tb.Seat(tb.state.Order[0]).WantNext(PromptFirstRoom).WantNo("cast:")
	}
}

func TestARoundBeginsWithHeroesAndARoom(t *testing.T) {
	tb, a, b, c := trio(t)
	tb.Town("boden").Start(Beginning)
	tb.Want("heroes in town", tb.state.Town.Length, 4)
	tb.WantCount("epic", 0)
	for _, p := range []player{a, b, c} {
		p.WantHandSize(1, 0)
	}
}

func TestADungeonHoldsFiveSlotsFrozenOrNot(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon(cave, cave, lab, lab, sanctum).Holding(cave, "freeze").Start(Building)
	a.Play("cast:freeze:0:2").WantOffers("build:"+cave+":", "1", "3", "4", "5")
}

func TestAFaceDownRoomShutsItsSlot(t *testing.T) {
	_, a, b := duel(t)
	b.Holding("freeze")
	a.Dungeon("jackpot-stash", lab).Holding(cave, cave).Start(Building)
	a.Build(cave+":2").WantOffers("", "pass").WantTreasure(1, 0, 2, 0)
	b.WantOffers("cast:freeze:", "0:1")
}

func TestTriggersGoByXPAndThenByChoice(t *testing.T) {
	tb, me, rival := aboutToLevel(t, "gorgona", 2)
	rival.Holding("monstrous-monument")
	me.Holding("mimic-vault")
	tb.Discards(cave).Town("nick").Start(Building)
	rival.Build("monstrous-monument:1")
	me.Build("mimic-vault:5").Asked(PromptOrder).WantOffers("resolve:", "gorgona", "mimic-vault")
	rival.WantHand(cave)
	me.Choose("resolve:gorgona").WantScore(1, 0)
	tb.WantLog("Mimic Vault finds nothing to take.")
}

func TestANotedTriggerOutlivesItsRoom(t *testing.T) {
	tb, a, b := duel(t)
	b.Dungeon(lab, lab).Holding("fear")
	a.Holding("motivation", "construction-zone", sanctum, cave).Start(Building)
	a.Play("cast:motivation").Build("construction-zone:1").Build(sanctum + ":2")
	a.Asked(PromptOrder).Choose("resolve:construction-zone", "build:"+cave+":2")
	tb.WantLog("Draculord builds Neanderthal Cave over Specter's Sanctum (Construction Zone).", "Cerebellus discards Fear (Specter's Sanctum).")
}

func TestBaitNeedsASoleLeader(t *testing.T) {
	tb, a, b, c := trio(t)
	a.Dungeon(lab, cave+"/"+lab).Entrance("jesta")
	b.Dungeon("golem-factory")
	tb.Town("tieg", "boden", "joman-chimm", "nick").Start(Baiting).WantTown("boden")
	a.WantEntrance("jesta", "tieg", "nick")
	c.WantEntrance("joman-chimm")
	tb.WantLog("Tieg goes to Draculord: 2 Mage against 1.", "Boden stays in town: tied at 1 Fighter.")
}

func TestHeroesWalkOneAtATimeInXPOrder(t *testing.T) {
	tb, a, b := duel(t)
	a.Boss("robobo").Dungeon(cave, cave, sanctum, "beast-menagerie").Entrance("nick", "hya")
	b.Entrance("katelyn").Start(AtTheEntrance).Finish()
	tb.WantLog("Katelyn reaches Cerebellus with 11 health left: 2 wounds, 2 in all.",
		"Nick dies (Neanderthal Cave). Robobo gains 1 soul and has 1.", "Hya enters Robobo's dungeon.",
		"Hya dies (Beast Menagerie). Robobo gains 2 souls and has 3.")
}

func TestPriorityIsTheActivePlayerThenXP(t *testing.T) {
	_, a, b, c := trio(t)
	c.Dungeon("jackpot-stash").Start(Building)
	b.Asked(PromptBuild).Choose("pass")
	a.WantNext(PromptAct).Choose("pass")
	c.WantNext(PromptAct).Choose("use:jackpot-stash:1")
	b.WantNext(PromptRespond).Choose("pass")
	a.WantNext(PromptRespond).Choose("pass")
	b.WantNext(PromptBuild) // it starts again, and the room may still be placed
}

func TestAnEarlierPlayersAnswerResolvesFirst(t *testing.T) {
	tb, a, b := duel(t)
	b.Dungeon("ligers-den").Holding("fear")
	a.Dungeon("bottomless-pit").Holding(cave).Entrance("hya").Start(AtTheEntrance).Reach("bottomless-pit")
	b.Choose("cast:fear:hya")
	a.WantNext(PromptRespond).Play("use:bottomless-pit:1:hya").WantScore(2, 0)
	tb.WantLog("Cerebellus's Fear does nothing: its target or condition no longer holds.")
	tb.WantDiscards("fear", "bottomless-pit")
	b.WantHand() // it counts as cancelled
}

func TestALaterPlayerMayOnlyCancel(t *testing.T) {
	_, a, b, c := trio(t)
	a.Dungeon(cave).Holding("freeze", lab)
	b.Holding("jeopardy")
	c.Holding("freeze", "counterspell").Start(Building)
	b.Choose("cast:jeopardy")
	a.WantNext(PromptRespond).WantOffers("", "pass", "cast:freeze:0:1").Choose("pass")
	c.WantNext(PromptRespond).WantOffers("", "pass", "cast:counterspell:jeopardy").Choose("cast:counterspell:jeopardy")
	a.WantNext(PromptRespond).WantOffers("", "pass") // nothing but a cancel answers a cancel
}

func TestATargetIsTheCardAndNotTheSlot(t *testing.T) {
	tb, a, b := duel(t)
	b.Holding("freeze", "freeze")
	a.Dungeon(cave, "jackpot-stash/"+lab, "jackpot-stash").Start(AtTheEntrance)
	b.Choose("cast:freeze:0:3")
	a.Play("use:jackpot-stash:1").WantDamage(1)
	b.Choose("cast:freeze:0:1")
	a.Play("use:jackpot-stash:1").WantDamage(1)
	tb.WantCount("Freeze does nothing", 1)
}

func TestAConditionIsTestedAgainOnResolving(t *testing.T) {
	tb, a, b := duel(t)
	b.Holding("trepidation")
	a.Souls("nick", "boden").Holding("soul-harvest").Start(AtTheEntrance)
	b.Choose("cast:trepidation:0")
	a.Play("cast:soul-harvest:nick")
	tb.WantCount("Trepidation does nothing", 1)
}

func TestATriggerFromACostWaitsForItsAction(t *testing.T) {
	tb, a, b := duel(t)
	a.Holding("jeopardy")
	b.Dungeon("jackpot-stash", "recycling-center").Start(AtTheEntrance)
	b.Choose("use:jackpot-stash:2")
	a.Choose("cast:jeopardy")
	b.Asked(PromptMay).Choose("accept").WantHandSize(4, 1)
	tb.WantLog("The treasure in Cerebellus's rooms counts double this round (Jackpot Stash).", "Cerebellus draws a room (Recycling Center).")
}

func TestDestroyingUncoversWithoutBuildingOrSacrificing(t *testing.T) {
	tb, a, b := duel(t)
	b.Holding("fear", cave)
	a.Dungeon(lab, "torture-chamber/"+sanctum).Holding("cave-in").Start(AtTheEntrance)
	a.Play("cast:cave-in:0:1").WantDungeon(lab, sanctum)
	b.WantHand("fear", cave)
	tb.WantLog("Draculord's Torture Chamber is destroyed, uncovering Specter's Sanctum (Cave-In).")
}

func TestAHeroLeavesItsDestroyedRoom(t *testing.T) {
	t.Run("dead, with no death ability", func(t *testing.T) {
		_, a, _ := duel(t)
		a.Dungeon("golem-factory/golem-factory", "the-crushinator").Entrance("the-fool").Start(AtTheEntrance).Reach("golem-factory")
		a.Play("use:the-crushinator:1").WantScore(1, 0)
		a.WantHand()
	})
	t.Run("for the boss", func(t *testing.T) {
		_, a, _ := duel(t)
		a.Dungeon("jackpot-stash/" + cave).Entrance("nick").Start(AtTheEntrance).Reach("jackpot-stash")
		a.Play("use:jackpot-stash:1").WantScore(0, 1)
	})
	for _, pile := range []string{"jackpot-stash", "jackpot-stash/bottomless-pit"} {
		t.Run("for the room after "+pile, func(t *testing.T) {
			tb, a, _ := duel(t)
			a.Dungeon(cave, pile, sanctum).Entrance("hya").Start(AtTheEntrance).Reach("jackpot-stash")
			a.Play("use:jackpot-stash:2").WantNo("use:")
			tb.Reach(sanctum).WantHealth(11 - 3 - 1 - 2)
		})
	}
}

func TestAHeroDiesBetweenRoomsWithNoDeathAbility(t *testing.T) {
	tb, a, _ := duel(t)
	a.Dungeon("golem-factory", hatchery).Holding("teleportation", "exhaustion").Entrance("nick").Start(AtTheEntrance).Reach("golem-factory")
	a.Play("cast:teleportation:nick").Play("cast:exhaustion:nick")
	tb.Finish().WantLog("Nick dies. Draculord gains 1 soul and has 1.")
	a.WantHand()
}

func TestAFrozenRoomBreaksAdjacency(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon("goblin-armory", "dizzygas-hallway", cave, lab).Holding("freeze", "freeze").Start(AtTheEntrance)
	a.Play("cast:freeze:0:2").WantDamage(1, 1, 1)

	_, a, _ = duel(t)
	a.Dungeon("goblin-armory", cave).Holding("freeze").Start(AtTheEntrance)
	a.Play("cast:freeze:0:2").WantDamage(3)
}

func TestMovingClearsDamageAndABonusLastsTheRound(t *testing.T) {
	tb, a, b := duel(t)
	b.Holding("assassin", "fear")
	a.Dungeon(cave).Entrance("nick").Start(AtTheEntrance).Reach(cave)
	b.Play("cast:assassin:nick").Play("cast:fear:nick")
	nick := tb.state.Town.Heroes[0]
	tb.Want("health in town", tb.rules.Health(tb.state, nick), 7)
	tb.NextRound().Want("health next round", tb.rules.Health(tb.state, nick), 4)
}

func TestAnEmptyDeckIsMadeFromItsOwnKindOfDiscard(t *testing.T) {
	tb, a, b := duel(t)
	tb.Deck(Rooms).Discards(cave, "fear").Start(Beginning).WantDiscards("fear")
	a.WantHand(cave)
	b.WantHand()
	tb.WantLog("The discarded rooms are shuffled into a new deck.", "Cerebellus cannot draw a room: none is left.")
}

func TestOnceARoundIsForEachCopy(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon("witchs-kitchen", "witchs-kitchen").Holding(cave, cave).Start(Building)
	a.Play("use:witchs-kitchen:1").To(AtTheEntrance)
	a.WantOffers("use:", "witchs-kitchen:2")
}

func TestSummaryShowsWhereTheHeroStands(t *testing.T) {
	tb, a, _ := duel(t)
	a.Dungeon(cave, lab).Holding("teleportation").Entrance("hya").Start(AtTheEntrance).Reach(lab)
	for _, path := range []string{
		"Neanderthal Cave 3 > Dark Laboratory 1 (Hya, epic Thief 7) > boss",
		"entrance (nobody) > (Hya, epic Thief 7) > Neanderthal Cave 3",
	} {
		summary := tb.rules.Summary(tb.reader(tb.state, a.seat))
		tb.Want(fmt.Sprintf("%q holds %q", summary, path), strings.Contains(summary, path), true)
		if len(a.offers()) > 1 {
			a.Play("cast:teleportation:hya")
		}
	}
}
