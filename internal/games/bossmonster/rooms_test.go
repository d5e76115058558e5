package bossmonster

import "testing"

func TestDarkAltarRecoversAnyCard(t *testing.T) {
	tb, a, _ := duel(t)
	a.Dungeon(cave, "dark-altar")
	tb.Discards("fear", lab).Start(Building)
	a.WantOffers("use:dark-altar:1:", "fear", lab).Play("use:dark-altar:1:fear")
	a.WantHand("fear")
	a.WantDungeon(cave)
	tb.WantDiscards("dark-altar", lab)
	a.WantReads("You use Dark Altar to recover Fear.", "You sacrifice Dark Altar.", "You recover Fear from the discards (Dark Altar).")
}

func TestOpenGraveRecoversARoomOnceARound(t *testing.T) {
	tb, a, _ := duel(t)
	a.Dungeon(sanctum, "open-grave").Entrance("nick", "boden")
	tb.Discards("fear", lab, cave).Start(AtTheEntrance)
	a.Asked(PromptTarget).WantOffers("", "pick:"+lab, "pick:"+cave).Choose("pick:" + lab).Finish()
	a.WantHand(lab)
	a.WantScore(2, 0)
}

func TestSpectersSanctumCostsAnOpponentASpell(t *testing.T) {
	tb, a, b, c := trio(t)
	b.Holding("fear")
	c.Holding("assassin", cave)
	a.Holding(sanctum).Start(Building)
	a.Build(sanctum+":1").Asked(PromptTarget).WantOffers("", "pick:1", "pick:2").Choose("pick:2")
	b.WantHand("fear")
	c.WantHand(cave)
	tb.WantDiscards("assassin")
}

func TestSuccubusSpaStealsOnceARound(t *testing.T) {
	for choice, loot := range map[string]string{"steal-room:1": lab, "steal-spell:1": "fear"} {
		_, a, b := duel(t)
		b.Holding(lab, "fear")
		a.Dungeon(cave, "succubus-spa").Entrance("nick", "boden").Start(AtTheEntrance)
		a.Asked(PromptSteal).Choose(choice).Finish()
		a.WantHand(loot)
		a.WantScore(2, 0)
	}
}

func TestDracolichLairTradesTwoRoomsForOne(t *testing.T) {
	tb, a, _ := duel(t)
	a.Dungeon("dracolich-lair").Holding(cave, lab, sanctum, "fear")
	tb.Discards("open-grave", "freeze").Start(AtTheEntrance)
	a.WantOffers("use:dracolich-lair:1:", "open-grave").Choose("use:dracolich-lair:1:open-grave")
	a.WantOffers("discard:", cave, lab, sanctum).Play("discard:"+cave, "discard:"+lab)
	a.WantHand("open-grave", sanctum, "fear")
	a.WantNo("use:").NextRound()
	a.WantOffers("use:dracolich-lair:1:", cave, lab)
}

func TestDracolichLairNeedsTwoRooms(t *testing.T) {
	tb, a, _ := duel(t)
	a.Dungeon("dracolich-lair").Holding(cave, "fear")
	tb.Discards("open-grave").Start(Building)
	a.WantNo("use:")
}

func TestVampireBordelloHealsAndDecliningDoesNotSpendIt(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon(lab, "vampire-bordello").Wounds("hya", "jesta").Entrance("nick", "boden", "tieg").Start(AtTheEntrance)
	a.Asked(PromptTarget).WantOffers("", "pick:hya", "pick:jesta", "decline").Choose("decline")
	a.Asked(PromptTarget).Choose("pick:hya").WantScore(4, 1)
	a.Finish()
	a.WantScore(5, 1)
}

func TestGoblinArmoryArmsNeighbouringMonsters(t *testing.T) {
	tb, a, b := duel(t)
	a.Dungeon(cave, sanctum, "goblin-armory", hatchery).Entrance("hya")
	b.Dungeon(lab, "goblin-armory", "goblin-armory").Start(AtTheEntrance)
	a.WantDamage(3, 3, 1, 1)
	b.WantDamage(1, 2, 2)
	tb.Reach(hatchery).WantHealth(3)
	tb.WantLog("Goblin Armory adds 1 damage to Specter's Sanctum.", "Hya takes 3 damage in Specter's Sanctum: 5 health left.")
}

func TestGolemFactoryDrawsOnceForADeathInIt(t *testing.T) {
	tb, a, b := duel(t)
	a.Dungeon(sanctum, "golem-factory").Entrance("nick", "boden")
	b.Dungeon("golem-factory", sanctum).Entrance("tieg")
	tb.Start(AtTheEntrance).Finish()
	a.WantHandSize(1, 0)
	b.WantHandSize(0, 0)
}

func TestMinotaursMazeSendsAHeroBack(t *testing.T) {
	tb, a, _ := duel(t)
	a.Dungeon(cave, "minotaurs-maze", lab).Entrance("hya").Start(AtTheEntrance)
	tb.Reach(lab).WantHealth(11 - 3 - 3 - 1)
	tb.WantCount("Minotaur's Maze turns Hya back a room.", 1)
}

func TestNeanderthalCaveRefusesAdvancedRooms(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon("golem-factory", cave).Holding("beast-menagerie", lab).Start(Building)
	a.WantOffers("build:beast-menagerie:", "2").WantOffers("build:"+lab+":", "1", "2", "3")
}

func TestBeastMenagerieDrawsForAnotherMonster(t *testing.T) {
	for place, drawn := range map[string]int{cave + ":2": 1, "open-grave:2": 0, cave + ":1": 0} {
		tb, a, _ := duel(t)
		a.Dungeon("beast-menagerie").Holding(cave, "open-grave").Start(Building)
		a.Build(place).Finish()
		tb.WantCount("draws a room (Beast Menagerie)", drawn)
	}
}

func TestBeastMenagerieIgnoresItself(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon("golem-factory").Holding("beast-menagerie").Start(Building)
	a.Build("beast-menagerie:1").Finish()
	a.WantHand()
}

func TestBeastMenagerieIsNotOrderedOnceSpent(t *testing.T) {
	tb, a, b := duel(t)
	b.Dungeon(lab, lab)
	a.Dungeon("beast-menagerie").Holding("motivation", cave, sanctum).Start(Building)
	a.Play("cast:motivation").Build(cave + ":2").Build(sanctum + ":3")
	a.Asked(PromptOrder).Choose("resolve:beast-menagerie").WantNext(PromptAct)
	tb.WantCount("draws a room (Beast Menagerie)", 1)
}

func TestMonstersBallroomCountsActiveMonsters(t *testing.T) {
	_, a, b := duel(t)
	b.Dungeon(cave)
	a.Dungeon(cave, lab+"/"+sanctum, hatchery, "monsters-ballroom").Holding("freeze").Start(AtTheEntrance)
	a.WantDamage(3, 1, 0, 3)
	a.Play("cast:freeze:0:4").WantDamage(1, 0, 2)
}

func TestBrainsuckerHiveMayDrawASpell(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon(sanctum, "brainsucker-hive").Entrance("nick", "boden", "tieg").Start(AtTheEntrance)
	a.Asked(PromptMay).Choose("decline").WantHandSize(0, 0)
	a.Asked(PromptMay).Choose("accept").Finish()
	a.WantHandSize(0, 1)
}

func TestDarkLaboratoryDrawsTwoAndDiscardsAny(t *testing.T) {
	tb, a, _ := duel(t)
	a.Holding(lab, cave, "assassin")
	tb.Deck(Spells, "fear", "freeze").Start(Building)
	a.Build(lab+":1").Asked(PromptDiscard).WantOffers("discard:", "assassin", "fear", "freeze").Choose("discard:assassin")
	a.WantHand(cave, "fear", "freeze")
}

func TestHauntedLibraryMayDrawASpellInstead(t *testing.T) {
	_, a, b := duel(t)
	a.Dungeon("haunted-library")
	b.Dungeon(cave + "/haunted-library").Start(Beginning)
	a.WantOffers("", "draw-room", "draw-spell").Choose("draw-spell").WantHandSize(0, 1)
	b.WantHandSize(1, 0)
	a.NextRound()
	a.Choose("draw-room").WantHandSize(1, 1)
}

func TestWitchsKitchenTradesAMonsterForASpell(t *testing.T) {
	tb, a, b := duel(t)
	b.Dungeon("witchs-kitchen").Holding(lab)
	a.Dungeon("witchs-kitchen").Holding(cave, "ligers-den", lab)
	tb.Deck(Spells, "fear").Start(Building)
	a.Choose("use:witchs-kitchen:1").WantOffers("discard:", cave, "ligers-den").Play("discard:ligers-den")
	a.WantHand(cave, lab, "fear")
	a.WantNo("use:")
	b.WantNo("use:")
}

func TestAllSeeingEyeCancelsOnceARound(t *testing.T) {
	tb, a, b := duel(t)
	b.Dungeon("all-seeing-eye").Holding("fear", "assassin")
	a.Dungeon(cave).Holding("giant-size", "giant-size").Start(AtTheEntrance)
	a.Choose("cast:giant-size:0:1")
	b.Play("use:all-seeing-eye:1:giant-size", "discard:fear")
	a.WantDamage(3)
	tb.WantDiscards("giant-size", "fear")
	a.Choose("cast:giant-size:0:1")
	b.WantNext(PromptRespond).WantNo("use:")
}

func TestLigersDenDrawsOnceForItsOwnersSpell(t *testing.T) {
	tb, a, b := duel(t)
	b.Dungeon("ligers-den")
	a.Dungeon("ligers-den").Holding("giant-size", "giant-size")
	tb.Deck(Spells, "fear", "fear").Start(AtTheEntrance)
	a.Play("cast:giant-size:0:1").WantHand("giant-size", "fear")
	a.Play("cast:giant-size:0:1").WantHand("fear")
	b.WantHand()
}

func TestBottomlessPitKillsTheHeroInIt(t *testing.T) {
	tb, a, _ := duel(t)
	a.Dungeon(lab, "bottomless-pit").Entrance("hya").Start(AtTheEntrance).Reach(lab)
	a.WantNo("use:").Reach("bottomless-pit")
	a.Play("use:bottomless-pit:1:hya").WantScore(2, 0)
	a.WantDungeon(lab)
	tb.WantDiscards("bottomless-pit")
}

func TestBoulderRampDealsFiveForEachRoom(t *testing.T) {
	tb, a, _ := duel(t)
	a.Dungeon(hatchery, "boulder-ramp", cave).Entrance("hya").Start(AtTheEntrance).Reach("boulder-ramp")
	a.Choose("use:boulder-ramp:2:hya").WantOffers("destroy:", hatchery+":3", cave+":1").Play("destroy:" + cave + ":1")
	tb.WantHealth(5)
	a.Play("use:boulder-ramp:1:hya").WantNo("use:").WantDungeon("boulder-ramp")
	tb.Finish().WantLog("Hya takes 5 damage from Boulder Ramp: 0 health left.")
	a.WantScore(2, 0)
}

func TestDizzygasHallwayArmsTheNextTrap(t *testing.T) {
	_, a, b := duel(t)
	a.Dungeon(lab, "dizzygas-hallway", lab, lab)
	b.Dungeon("dizzygas-hallway", cave).Start(AtTheEntrance)
	a.WantDamage(1, 1, 3, 1)
	b.WantDamage(1, 3)
}

func TestJackpotStashDoublesRoomsButNotTheBoss(t *testing.T) {
	tb, a, b := duel(t)
	b.Dungeon(lab)
	a.Dungeon(lab, sanctum, "jackpot-stash")
	tb.Town("tieg").Start(Building)
	a.Play("use:jackpot-stash:1").WantTreasure(3, 0, 4, 0)
	tb.To(AtTheEntrance).WantLog("Tieg goes to Draculord: 4 Mage against 3.")
	tb.NextRound()
	a.WantTreasure(2, 0, 2, 0)
}

func TestRecyclingCenterDrawsForEachOtherRoomDestroyed(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon("jackpot-stash", "jackpot-stash", "recycling-center").Holding("cave-in").Start(AtTheEntrance)
	a.Choose("use:jackpot-stash:3").Asked(PromptMay).Choose("accept").WantHandSize(2, 1)
	a.Choose("use:jackpot-stash:2").Asked(PromptMay).Choose("accept").WantHandSize(4, 1)
	a.Play("cast:cave-in:0:1").WantNext(PromptAct).WantHandSize(4, 0)
}

func TestRecyclingCenterMustAlreadyBeActive(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon("jackpot-stash/recycling-center").Start(AtTheEntrance)
	a.Play("use:jackpot-stash:1").WantNext(PromptAct).WantDungeon("recycling-center")
}

func TestTheCrushinatorBoostsEveryRoom(t *testing.T) {
	_, a, b := duel(t)
	b.Dungeon("the-crushinator")
	a.Dungeon(lab, cave, "the-crushinator").Start(AtTheEntrance)
	a.Choose("use:the-crushinator:1").WantOffers("destroy:", lab+":3", cave+":2").Play("destroy:" + lab + ":3")
	a.WantDamage(5, 4)
	b.WantNo("use:").WantDamage(2)
	a.NextRound()
	a.WantDamage(3, 2)
}

func TestCentipedeTunnelSwapsPilesInOneDungeon(t *testing.T) {
	_, a, b := duel(t)
	b.Dungeon(cave+"/"+hatchery, lab)
	a.Dungeon(sanctum).Holding("centipede-tunnel").Start(Building)
	a.Build("centipede-tunnel:2").Asked(PromptTarget).WantOffers("", "pick:0:1:2", "pick:1:1:2", "decline").Choose("pick:1:1:2")
	b.WantDungeon(lab, cave+"/"+hatchery)
}

func TestConstructionZoneBuildsAgainWithTriggers(t *testing.T) {
	tb, a, b := duel(t)
	b.Holding("fear")
	a.Holding("construction-zone", sanctum, "the-crushinator", "ligers-den").Start(Building)
	a.Build("construction-zone:1").Asked(PromptBuildNow)
	a.WantOffers("", "decline", "build:"+sanctum+":1", "build:"+sanctum+":2", "build:the-crushinator:1")
	a.Choose("build:"+sanctum+":2").WantDungeon(sanctum, "construction-zone")
	tb.WantDiscards("fear")
}

func TestDragonHatcheryHoldsEveryTreasure(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon(hatchery).Start(Building)
	a.WantTreasure(2, 1, 1, 1)
}

func TestMimicVaultMustSummonAnOrdinaryHero(t *testing.T) {
	tb, a, _ := duel(t)
	a.Holding("mimic-vault").Entrance("nick")
	tb.Town("frankov", "boden", "the-fool").Start(Building)
	a.Build("mimic-vault:1").Asked(PromptTarget).WantOffers("", "pick:boden", "pick:the-fool").Choose("pick:boden")
	a.WantEntrance("nick", "boden")
}

func TestMonstrousMonumentRecoversAMonster(t *testing.T) {
	tb, a, _ := duel(t)
	a.Holding("monstrous-monument")
	tb.Discards(cave, "ligers-den", lab, "fear").Start(Building)
	a.Build("monstrous-monument:1").Asked(PromptTarget).WantOffers("", "pick:"+cave, "pick:ligers-den")
	a.Choose("pick:ligers-den").WantHand("ligers-den")
}

func TestTortureChamberCostsAnOpponentARoom(t *testing.T) {
	tb, a, b := duel(t)
	b.Holding(cave, "fear")
	a.Dungeon("torture-chamber").Start(Building)
	a.WantOffers("use:torture-chamber:1:", "1").Play("use:torture-chamber:1:1")
	b.WantHand("fear")
	tb.WantDiscards("torture-chamber", cave)
}

func TestZombiePrisonRevivesAnOpponentsSoul(t *testing.T) {
	tb, a, b := duel(t)
	b.Souls("nick", "hya").Wounds("boden").Entrance("tieg")
	a.Dungeon("zombie-prison").Souls("jesta").Start(Building)
	a.WantOffers("use:zombie-prison:1:", "nick", "hya")
	a.WantLabel("use:zombie-prison:1:hya", "Use Zombie Prison on Cerebellus's soul Hya (epic Thief, 11 health)")
	a.Play("use:zombie-prison:1:hya")
	b.WantScore(1, 1)
	b.WantEntrance("tieg", "hya")
	tb.WantDiscards("zombie-prison")
}
