package bossmonster

import "testing"

func TestBM16TheEntranceIsOutside(t *testing.T) {
	_, a, b := duel(t)
	b.Holding("assassin", "fear")
	a.Dungeon(cave).Holding("exhaustion", "fear", "teleportation").Entrance("nick").Start(AtTheEntrance)
	a.WantNo("cast:")
	b.WantNo("cast:")
}

func TestBM16TrepidationSparesTheHeroInsideAndTheLure(t *testing.T) {
	tb, a, b := duel(t)
	b.Holding("trepidation")
	a.Souls("hya").Dungeon(cave, lab).Entrance("nick")
	tb.Town("boden").Start(Baiting).Reach(cave)
	b.Play("cast:trepidation:0").Finish()
	a.WantScore(3, 0)
	a.WantEntrance("boden")
}

func TestBM17EveryHeroTurnsBackOnceAtEachMaze(t *testing.T) {
	tb, a, _ := duel(t)
	a.Dungeon(lab, "minotaurs-maze", sanctum, "minotaurs-maze").Entrance("delatorious", "johnny").Start(AtTheEntrance).Finish()
	tb.WantLog("Delatorious reaches Draculord with 2 health left: 1 wound, 1 in all.", "Johnny reaches Draculord with 2 health left: 1 wound, 2 in all.")
}

func TestBM17AMazeWithNoActiveRoomBeforeItDoesNothing(t *testing.T) {
	tb, a, _ := duel(t)
	a.Dungeon(cave, lab, "minotaurs-maze").Holding("freeze").Entrance("hya").Start(AtTheEntrance)
	a.Play("cast:freeze:0:2").Finish()
	tb.WantCount("turns Hya back", 0)
}

// No base card gives a Maze a neighbour in mid-walk, so this reads the Maze's own record.
func TestBM17AnEntryThatDidNothingStillCounts(t *testing.T) {
	tb, a, _ := duel(t)
	a.Dungeon("minotaurs-maze").Entrance("hya").Start(AtTheEntrance).Reach("minotaurs-maze")
	tb.Want("the hero is noted", a.own().Slots[0].Entered.Has(tb.state.Intruder.Hero), true)
}

func TestBM17OnceARoundHoweverTheHeroReturns(t *testing.T) {
	tb, a, _ := duel(t)
	tb.HeroDecks()
	a.Dungeon(lab, "minotaurs-maze").Holding("teleportation", "fear").Entrance("frankov").Start(AtTheEntrance).Reach("minotaurs-maze")
	a.Play("cast:teleportation:frankov").Reach("minotaurs-maze").WantCount("turns Frankov back", 1)
	a.Play("cast:fear:frankov").NextRound().Finish().WantCount("turns Frankov back", 2)
}

func TestBM17ABouncedHeroTakesNoMazeDamageAndMayDieBehind(t *testing.T) {
	tb, a, _ := duel(t)
	a.Dungeon("golem-factory", "minotaurs-maze").Holding("giant-size").Entrance("nick", "hya").Start(AtTheEntrance)
	a.Play("cast:giant-size:0:1").Until("Nick dies (Golem Factory). Draculord gains 1 soul and has 1.")
	a.WantHandSize(1, 0)
	tb.Reach("minotaurs-maze").WantHealth(11 - 2 - 2 - 3)
}

func TestBM18TeleportationLeavesTheHeroBetweenRooms(t *testing.T) {
	tb, a, _ := duel(t)
	a.Dungeon("bottomless-pit", cave).Holding("teleportation", "teleportation").Entrance("acacia", "nick").Start(AtTheEntrance).Reach(cave)
	a.Play("cast:teleportation:acacia").WantNo("use:").WantEntrance("nick")
	tb.Reach("bottomless-pit").WantHealth(1)
	tb.Reach(cave).WantHealth(-2)
	a.WantNo("cast:")
}

func TestBM19FreezeDelaysALevelUp(t *testing.T) {
	tb, me, rival := aboutToLevel(t, "draculord", 2)
	rival.Holding("freeze")
	me.LevelUp()
	rival.Play("cast:freeze:0:1").Finish().WantCount("levels up", 0)
	tb.NextRound().WantLog("Draculord's Dark Laboratory works again.", "Draculord has five rooms and levels up!", "Round 2")
}

func TestBM19OnlyWithFiveRoomsStill(t *testing.T) {
	tb, me, rival := aboutToLevel(t, "draculord", 2)
	rival.Holding("freeze")
	me.Holding("cave-in").LevelUp()
	rival.Play("cast:freeze:0:1").To(AtTheEntrance)
	me.Play("cast:cave-in:0:5")
	tb.NextRound().WantCount("levels up", 0)
}

func TestBM19AHeroFinishesItsWindowInAFrozenRoom(t *testing.T) {
	tb, a, b := duel(t)
	b.Holding("freeze")
	a.Dungeon(sanctum, "golem-factory").Holding("fear").Entrance("nick").Start(AtTheEntrance).Reach("golem-factory")
	b.Play("cast:freeze:0:1").WantHealth(0)
	a.WantOffers("cast:", "fear:nick")
	tb.Finish()
	a.WantScore(1, 0)
	a.WantHand("fear") // the frozen Factory drew nothing
}

func TestBM20ACounterspellCanBeCancelled(t *testing.T) {
	tb, a, b := duel(t)
	b.Holding("counterspell")
	a.Dungeon(cave).Holding("giant-size", "counterspell").Start(AtTheEntrance)
	a.Choose("cast:giant-size:0:1")
	b.Choose("cast:counterspell:giant-size")
	a.Play("cast:counterspell:counterspell").WantDamage(6)
	tb.WantDiscards("giant-size", "counterspell", "counterspell")
}

func TestBM20AbilitiesCannotBeCancelled(t *testing.T) {
	tb, a, b := duel(t)
	b.Dungeon("all-seeing-eye", "jackpot-stash").Holding("fear")
	a.Dungeon(cave).Holding("giant-size", "counterspell").Start(AtTheEntrance)
	b.Choose("use:jackpot-stash:1")
	a.WantNext(PromptRespond).WantOffers("cast:", "giant-size:0:1").Settle()
	a.Choose("cast:giant-size:0:1")
	b.Choose("use:all-seeing-eye:1:giant-size")
	a.WantNext(PromptAct).WantDamage(3)
	tb.WantLog("Draculord's Giant Size is cancelled (All-Seeing Eye).")
}

func TestBM20ALevelUpCannotBeCancelled(t *testing.T) {
	_, me, rival := aboutToLevel(t, "draculord", 2)
	rival.Holding("counterspell")
	me.LevelUp().passUntil("the theft", func() bool {
		rival.Want("the rival has a choice beyond passing", len(rival.offers()) > 1, false)
		return me.state.Stage > Revealing
	})
	me.WantHand("counterspell")
}

func TestBM20ACancelledSpellDoesNotFeedTheDen(t *testing.T) {
	_, a, b := duel(t)
	b.Holding("counterspell")
	a.Dungeon("ligers-den").Holding("giant-size").Start(AtTheEntrance)
	a.Choose("cast:giant-size:0:1")
	b.Play("cast:counterspell:giant-size")
	a.WantHand()
}

func TestBM20NobodyCancelsTheirOwnSpell(t *testing.T) {
	_, a, _ := duel(t, "anniversary_timing")
	a.Dungeon("all-seeing-eye").Holding("annihilator", "counterspell").Start(AtTheEntrance)
	a.Choose("cast:annihilator:0:1").WantNext(PromptRespond).WantOffers("", "pass")
}

func TestBM21TheCrushinatorsBonusReachesLaterRoomsAndOutlastsIt(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon(lab+"/"+sanctum, "the-crushinator/"+hatchery).Holding(cave, "cave-in").Start(Building)
	a.Play("use:the-crushinator:1").WantNo("use:").Build(cave + ":3").To(AtTheEntrance)
	a.WantNo("use:").WantDamage(5, 4, 4)
	a.Play("cast:cave-in:0:1").WantDamage(5, 4, 2)
}

func TestBM21TwoCrushinatorsGiveFour(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon(lab, lab, "the-crushinator", "the-crushinator").Start(AtTheEntrance)
	a.Play("use:the-crushinator:1", "destroy:"+lab+":4").Play("use:the-crushinator:2", "destroy:"+lab+":3").WantDamage(6, 6)
}

func TestBM21TwoStashesQuadrupleEvenLaterRooms(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon("jackpot-stash/"+lab, "jackpot-stash").Holding(cave).Start(Building)
	a.Play("use:jackpot-stash:2").Play("use:jackpot-stash:1").Build(cave + ":2").To(AtTheEntrance)
	a.WantTreasure(1, 4, 8, 0)
}

func TestBM21ASpellBonusGoesWithItsCard(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon("jackpot-stash/" + lab).Holding("annihilator").Start(AtTheEntrance)
	a.Play("cast:annihilator:0:1").WantDamage(4)
	a.Play("use:jackpot-stash:1").WantDamage(1)
}

func TestBM22NothingRecoversWhatItPaid(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon("dracolich-lair", "dark-altar").Holding(cave, lab).Start(Building)
	a.WantNo("use:")

	tb, a, _ := duel(t)
	a.Dungeon("dracolich-lair", "dark-altar").Holding(cave, lab)
	tb.Discards(sanctum).Start(Building)
	a.WantOffers("use:", "dracolich-lair:2:"+sanctum, "dark-altar:1:"+sanctum)
}

func TestBM23TheExtraRoomGoesFaceDownElsewhere(t *testing.T) {
	_, a, b := duel(t)
	b.Dungeon(lab, lab)
	a.Dungeon(sanctum).Holding("motivation", cave, hatchery).Start(Building)
	a.Build(cave + ":2").Play("cast:motivation") // a new face-down room is not yet counted
	a.WantOffers("build:"+hatchery+":", "1", "3").Build(hatchery+":1").WantDungeon("?", "?/"+sanctum)
}

func TestBM23NotAfterYourOwnBuild(t *testing.T) {
	_, a, b := duel(t)
	b.Dungeon(lab)
	a.Holding("motivation", cave).Start(Building)
	a.WantOffers("cast:", "motivation")
	b.Asked(PromptBuild)
	a.WantNo("cast:")
}

func TestBM23CoveredRoomsCountAndFrozenOnesDoNot(t *testing.T) {
	_, a, b := duel(t)
	b.Dungeon(lab).Holding("motivation", "freeze", cave)
	a.Dungeon(sanctum, sanctum).Holding(cave).Start(Building)
	a.Build(cave + ":1")
	b.WantOffers("cast:motivation", "").Play("cast:freeze:0:2").WantNo("cast:motivation")
}

func TestBM24AZombieReturnsAtFullHealth(t *testing.T) {
	tb, a, b := duel(t)
	b.Dungeon("zombie-prison")
	a.Dungeon(cave, lab).Entrance("nick").Start(AtTheEntrance).Until("Nick dies (Dark Laboratory). Draculord gains 1 soul and has 1.")
	b.Play("use:zombie-prison:1:nick")
	a.WantScore(0, 0)
	tb.Reach(cave).WantHealth(1)
}

func TestBM24AHealedHeroRisesAndWaitsIfLate(t *testing.T) {
	tb, a, b := duel(t)
	b.Dungeon("zombie-prison")
	a.Dungeon(lab, "vampire-bordello").Wounds("hya").Entrance("nick").Start(AtTheEntrance)
	a.Asked(PromptTarget).Choose("pick:hya").Finish()
	b.Play("use:zombie-prison:1:hya").NextRound()
	a.WantScore(1, 0)
	a.WantEntrance("hya")
	tb.WantCount("Hya enters", 0)
}

func TestBM25ExhaustionSetsOffADeathAbility(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon("golem-factory", hatchery).Holding("exhaustion").Entrance("nick").Start(AtTheEntrance).Reach("golem-factory")
	a.Play("cast:exhaustion:nick").Finish()
	a.WantHandSize(1, 0)
}

func TestBM25CaveInSetsOffNone(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon("golem-factory/golem-factory").Holding("cave-in").Entrance("the-fool").Start(AtTheEntrance).Reach("golem-factory")
	a.Play("cast:cave-in:0:1").Finish()
	a.WantScore(1, 0)
	a.WantHand()
}

func TestBM25OnlyCaveInNeedsNoHero(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon("bottomless-pit", "boulder-ramp").Holding("cave-in").Entrance("nick").Start(AtTheEntrance)
	a.WantOffers("", "pass", "cast:cave-in:0:1", "cast:cave-in:0:2")
}

func TestBM26JeopardySparesWhatIsPlacedOrDeclared(t *testing.T) {
	tb, a, b := duel(t)
	b.Holding("freeze", "fear")
	a.Dungeon(lab).Holding(cave, "jeopardy").Start(Building)
	a.Build(cave + ":2")
	b.Choose("cast:freeze:0:1")
	a.Play("cast:jeopardy").WantDungeon("?", lab)
	tb.WantLog("Cerebellus discards Fear (Jeopardy).", "Draculord draws a spell (Jeopardy).", "Cerebellus draws a spell (Jeopardy).",
		"Draculord's Dark Laboratory is switched off for this round (Freeze).")
}

func TestBM26DiscardsFeedAnEmptyDeckInXPOrder(t *testing.T) {
	tb, a, b := duel(t)
	a.Holding("jeopardy")
	b.Holding("fear", cave)
	tb.Deck(Rooms).Deck(Spells).Start(Building)
	a.Play("cast:jeopardy").WantHand("fear", cave)
	b.WantHand()
}

func TestBM27RoboboCannotUndoALevelUp(t *testing.T) {
	tb, me, b := aboutToLevel(t, "robobo", 3)
	b.Boss("gorgona").Dungeon(cave, cave, lab, lab).Holding(hatchery)
	c := tb.Seat(2).Boss("xyzax").Dungeon(sanctum, cave)
	tb.Town("nick").Start(Building)
	b.Build(hatchery + ":5")
	me.Build(hatchery + ":5")
	c.Asked(PromptDestroy).Choose("destroy:" + cave + ":1")
	b.WantNext(PromptDestroy).Choose("destroy:"+hatchery+":5").WantScore(1, 0)
}

func TestBM28APickWithNothingThereIsWasted(t *testing.T) {
	tb, a, b, c := trio(t)
	c.Holding("fear")
	b.Holding("mimic-vault")
	a.Holding(sanctum)
	tb.Town("frankov").Start(Building)
	a.Build(sanctum + ":1")
	b.Build("mimic-vault:1")
	a.Asked(PromptTarget).Choose("pick:1")
	tb.WantLog("Specter's Sanctum finds nothing to take.", "Mimic Vault finds nothing to take.")
	c.WantHand("fear")
}

func TestBM28AnEmptySearchIsWasted(t *testing.T) {
	tb, me, _ := aboutToLevel(t, "cleopatra", 2)
	tb.Deck(Rooms, "ligers-den")
	me.LevelUp().Finish().WantLog("Cleopatra finds nothing to take.")
}

func TestBM28SeduciaUsesTheTownWithEmptyDecks(t *testing.T) {
	tb, me, _ := aboutToLevel(t, "seducia", 2)
	tb.HeroDecks().Town("the-fool")
	me.LevelUp().Asked(PromptTarget).Choose("pick:the-fool").WantEntrance("the-fool")
}

func TestBM28TwoLibrariesReplaceOneDraw(t *testing.T) {
	for choice, spells := range map[string]int{"draw-room": 0, "draw-spell": 1} {
		_, a, _ := duel(t)
		a.Dungeon("haunted-library", "haunted-library").Start(Beginning)
		a.Choose(choice).WantNext(PromptBuild).WantHandSize(1-spells, spells)
	}
}
