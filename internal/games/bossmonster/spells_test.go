package bossmonster

import "testing"

func TestAnnihilatorBoostsAnyTrap(t *testing.T) {
	_, a, b := duel(t)
	b.Dungeon(lab)
	a.Dungeon(cave, lab).Holding("annihilator").Start(AtTheEntrance)
	a.WantOffers("cast:annihilator:", "0:1", "1:1").Play("cast:annihilator:1:1")
	b.WantDamage(4)
	a.WantDamage(3, 1)
	b.NextRound()
	b.WantDamage(1)
}

func TestAssassinStrengthensAnOpponentsHero(t *testing.T) {
	tb, a, b := duel(t)
	b.Holding("assassin")
	a.Dungeon(cave, sanctum).Holding("assassin").Entrance("nick").Start(AtTheEntrance).Reach(cave)
	a.WantNo("cast:")
	b.Play("cast:assassin:nick").WantHealth(4)
	tb.Finish().WantLog("Nick reaches Draculord with 2 health left: 1 wound, 1 in all.")
}

func TestCaveInKillsTheHeroInTheRoom(t *testing.T) {
	tb, a, b := duel(t)
	b.Dungeon(sanctum)
	a.Dungeon(lab, cave).Holding("cave-in", "cave-in").Entrance("hya").Start(AtTheEntrance).Reach(lab)
	a.WantOffers("cast:cave-in:", "0:1", "0:2").Play("cast:cave-in:0:1").WantHealth(10)
	a.Play("cast:cave-in:0:1").WantScore(2, 0)
	tb.WantDiscards("cave-in", "cave-in", lab, cave)
}

func TestCounterspellCancelsInEitherPhase(t *testing.T) {
	for _, stage := range []Stage{Building, AtTheEntrance} {
		tb, a, b := duel(t)
		b.Dungeon(cave).Holding("counterspell")
		a.Holding("freeze").Start(stage)
		a.Choose("cast:freeze:1:1")
		b.Play("cast:counterspell:freeze").WantDamage(3)
		tb.WantDiscards("freeze", "counterspell")
		a.WantReads("Your Freeze is cancelled (Counterspell).")
	}
}

func TestExhaustionDealsOnePerActiveRoom(t *testing.T) {
	tb, a, b := duel(t)
	b.Holding("freeze")
	a.Dungeon(hatchery, lab, lab, cave).Holding("exhaustion").Entrance("hya").Start(AtTheEntrance).Reach(hatchery)
	b.Play("cast:freeze:0:1")
	a.Play("cast:exhaustion:hya")
	tb.WantHealth(8)
}

func TestExhaustionIsForYourOwnDungeon(t *testing.T) {
	_, a, b := duel(t)
	b.Dungeon(lab).Holding("exhaustion", "teleportation")
	a.Dungeon(cave).Entrance("hya").Start(AtTheEntrance).Reach(cave)
	b.WantNo("cast:")
}

func TestFearSendsAnyIntruderToTheBackOfTown(t *testing.T) {
	tb, a, b := duel(t)
	b.Holding("fear")
	a.Dungeon(cave).Holding("fear").Entrance("hya", "nick")
	tb.Town("boden").Start(AtTheEntrance).Reach(cave)
	a.Play("cast:fear:hya").Reach(cave)
	b.Play("cast:fear:nick").WantTown("boden", "hya", "nick")
	tb.Finish()
	a.WantScore(0, 0)
}

func TestFreezeSwitchesARoomOffForTheRound(t *testing.T) {
	tb, a, b := duel(t)
	b.Holding("freeze")
	a.Dungeon(cave+"/"+sanctum, lab).Holding(hatchery).Entrance("hya").Start(Building)
	b.Play("cast:freeze:0:2")
	a.WantOffers("build:"+hatchery+":", "1", "3").WantTreasure(1, 0, 2, 0)
	tb.Reach(lab).WantHealth(10)
	tb.NextRound().WantLog("Draculord's Neanderthal Cave is switched off for this round (Freeze).", "Draculord's Neanderthal Cave works again.")
	a.WantDamage(3, 1)
}

func TestGiantSizeBoostsAnyMonster(t *testing.T) {
	tb, a, b := duel(t)
	b.Dungeon(sanctum)
	a.Dungeon(cave, lab).Holding("giant-size").Entrance("hya").Start(AtTheEntrance)
	a.WantOffers("cast:giant-size:", "0:2", "1:1").Play("cast:giant-size:0:2")
	tb.Reach(cave).WantHealth(5)
	tb.NextRound()
	a.WantDamage(3, 1)
}

func TestJeopardyReplacesEveryHand(t *testing.T) {
	tb, a, b, c := trio(t)
	b.Holding(cave, "fear", "assassin")
	a.Holding("jeopardy", lab).Start(Building)
	a.Play("cast:jeopardy")
	tb.WantDiscards("jeopardy", lab, cave, "fear", "assassin")
	for _, p := range []player{a, b, c} {
		p.WantHandSize(2, 1)
	}
}

func TestKoboldStrikeUndoesAndBansBuilding(t *testing.T) {
	tb, a, b, c := trio(t)
	c.Holding("kobold-strike", hatchery)
	b.Dungeon(sanctum).Holding(lab)
	a.Holding(cave).Start(Building)
	a.Build(cave + ":1")
	b.Build(lab + ":1")
	c.Play("cast:kobold-strike")
	a.WantHand(cave)
	a.WantDungeon()
	b.WantHand(lab)
	b.WantDamage(2)
	tb.passUntil("Gorgona's window", func() bool { return tb.state.Active == c.seat })
	c.WantNext(PromptAct).WantNo("build:").NextRound()
	a.Build(cave + ":1").WantDungeon("?")
}

func TestKoboldStrikeBansAnImmediateBuild(t *testing.T) {
	tb, a, _ := duel(t)
	a.Boss("cleopatra").Dungeon(hatchery, cave, cave, lab, lab).Holding("kobold-strike").Start(Building)
	a.Play("cast:kobold-strike").Asked(PromptTarget).Choose("pick:deck:the-crushinator").WantNext(PromptAct)
	tb.WantCount("builds The Crushinator", 0)
}

func TestMotivationGivesASecondPlacement(t *testing.T) {
	_, a, b := duel(t)
	b.Dungeon(sanctum).Holding("motivation")
	a.Holding("motivation", cave, hatchery, lab).Start(Building)
	a.Play("cast:motivation").Build(cave + ":1").Build(hatchery + ":2").WantNo("build:")
	b.WantNo("cast:").To(AtTheEntrance)
	a.WantDungeon(hatchery, cave)
}

func TestPrincessInPerilSummonsAnyHero(t *testing.T) {
	tb, a, _ := duel(t)
	a.Holding("princess-in-peril").Entrance("boden")
	tb.Town("nick", "hya").Start(Building)
	a.WantOffers("cast:princess-in-peril:", "nick", "hya").Play("cast:princess-in-peril:hya").WantEntrance("boden", "hya")
	tb.WantTown("nick")
}

func TestSoulHarvestTradesASoulForTwoSpells(t *testing.T) {
	_, a, b := duel(t)
	b.Souls("tieg")
	a.Holding("soul-harvest").Souls("nick", "hya").Wounds("boden").Start(Building)
	a.WantOffers("cast:soul-harvest:", "nick", "hya").Play("cast:soul-harvest:hya").WantScore(1, 1)
	a.WantHandSize(0, 2)
	a.WantEntrance()
}

func TestTeleportationRestartsAHurtHero(t *testing.T) {
	tb, a, _ := duel(t)
	a.Dungeon(cave, lab).Holding("teleportation").Entrance("delatorious").Start(AtTheEntrance).Reach(lab)
	a.Play("cast:teleportation:delatorious").WantHealth(4)
	tb.Finish().WantLog("Delatorious dies (Dark Laboratory). Draculord gains 1 soul and has 1.")
}

func TestTrepidationBarsALeadersEntrance(t *testing.T) {
	tb, a, b, c := trio(t)
	b.Souls("boden", "tieg")
	c.Souls("jesta").Holding("trepidation")
	a.Souls("hya", "acacia").Dungeon(cave, lab).Entrance("nick").Start(AtTheEntrance)
	c.WantOffers("cast:trepidation:", "0").Play("cast:trepidation:0").Finish()
	a.WantEntrance("nick")
	tb.NextRound().Until("Nick enters Draculord's dungeon.")
}

func TestZombieAttackRevivesWithTwoMoreHealth(t *testing.T) {
	tb, a, b := duel(t)
	b.Dungeon(cave).Souls("nick")
	a.Holding("zombie-attack").Souls("boden").Start(Building)
	a.WantOffers("cast:zombie-attack:", "nick").Play("cast:zombie-attack:nick")
	b.WantScore(0, 0)
	tb.Reach(cave).WantHealth(3)
}

func TestSpellsKeepToTheirPhases(t *testing.T) {
	_, a, b := duel(t)
	b.Dungeon(cave, lab).Souls("hya")
	a.Holding("giant-size", "annihilator", "trepidation", "kobold-strike", "zombie-attack", "jeopardy").Start(Building)
	a.WantOffers("cast:", "kobold-strike", "zombie-attack:hya", "jeopardy").To(AtTheEntrance)
	a.WantOffers("cast:", "giant-size:1:2", "annihilator:1:1", "trepidation:1", "jeopardy")
}
