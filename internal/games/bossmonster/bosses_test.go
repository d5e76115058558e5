package bossmonster

import "testing"

// aboutToLevel gives seat 0 that boss and four rooms, and a fifth in hand.
func aboutToLevel(t *testing.T, boss string, players int, variants ...string) (tb *table, me, rival player) {
	t.Helper()
	tb = newTable(t, players, variants...)
	me, rival = tb.Seat(0).Boss(boss), tb.Seat(1)
	if boss == "cerebellus" {
		rival.Boss("robobo")
	}
	me.Dungeon("golem-factory", "dizzygas-hallway", sanctum, lab).Holding(hatchery)
	return tb, me, rival
}

func (p player) LevelUp() player {
	p.t.Helper()
	p.Start(Building)
	return p.Build(hatchery + ":5")
}

func TestDraculordLooksAndSteals(t *testing.T) {
	tb, me, victim := aboutToLevel(t, "draculord", 3)
	victim.Holding("fear", cave, "open-grave")
	me.LevelUp().Asked(PromptTarget).WantOffers("pick:", "1", "2").Choose("pick:1")
	me.WantOffers("steal:", "fear", cave, "open-grave").Choose("steal:fear")
	me.WantHand("fear")
	victim.WantHand(cave, "open-grave")
	me.WantKnows(victim, cave, "open-grave")
	tb.Seat(2).WantKnows(victim)
	victim.WantReads("Draculord looks at your hand.", "Draculord steals Fear from you (Level Up).")
	tb.Seat(2).WantReads("Draculord has five rooms and levels up!", "Draculord steals a spell from Cerebellus (Level Up).")
}

func TestCleopatraFetchesAndBuilds(t *testing.T) {
	tb, me, _ := aboutToLevel(t, "cleopatra", 2)
	me.Holding(cave)
	tb.Discards("recycling-center", "ligers-den", "dark-altar").Deck(Rooms, "the-crushinator", "beast-menagerie", "open-grave")
	me.LevelUp().Asked(PromptTarget).WantOffers("", "pick:recycling-center", "pick:deck:the-crushinator", "decline")
	me.Choose("pick:deck:the-crushinator")
	me.WantOffers("", "decline", "build:the-crushinator:3", "build:the-crushinator:5").Choose("build:the-crushinator:3")
	me.WantDungeon(hatchery, "golem-factory", "the-crushinator/dizzygas-hallway", sanctum, lab)
	tb.WantLog("Cleopatra fetches The Crushinator from the room deck.", "Cleopatra builds The Crushinator over Dizzygas Hallway (Level Up).")
}

func TestKingCroakFetchesAndKeeps(t *testing.T) {
	tb, me, rival := aboutToLevel(t, "king-croak", 2)
	tb.Discards("recycling-center", "ligers-den").Deck(Rooms, "the-crushinator", "beast-menagerie", cave)
	me.LevelUp().Asked(PromptTarget).WantOffers("", "pick:ligers-den", "pick:deck:beast-menagerie", "decline")
	me.Choose("pick:ligers-den", "decline").WantHand("ligers-den")
	rival.WantKnows(me, "ligers-den")
	tb.WantDiscards("recycling-center")
}

func TestXyzaxRecoversTwo(t *testing.T) {
	tb, me, _ := aboutToLevel(t, "xyzax", 2)
	tb.Discards("fear", cave, "open-grave")
	me.LevelUp().Asked(PromptTarget).WantNo("decline").Choose("pick:fear", "pick:"+cave)
	me.WantHand("fear", cave)
	tb.WantDiscards("open-grave")
}

func TestXyzaxSaysOnceThatNothingIsThere(t *testing.T) {
	tb, me, _ := aboutToLevel(t, "xyzax", 2)
	me.LevelUp().Finish()
	tb.WantCount("Xyzax finds nothing to take.", 1)
}

func TestCerebellusDrawsThreeAndDiscardsAny(t *testing.T) {
	tb, me, _ := aboutToLevel(t, "cerebellus", 2)
	me.Holding("jeopardy", cave)
	tb.Deck(Spells, "fear", "freeze", "assassin")
	me.LevelUp().Asked(PromptMay).Choose("accept")
	me.WantOffers("discard:", "fear", "freeze", "assassin", "jeopardy").Choose("discard:jeopardy")
	me.WantHand("fear", "freeze", "assassin", cave)
}

func TestCerebellusMayDecline(t *testing.T) {
	_, me, _ := aboutToLevel(t, "cerebellus", 2)
	me.Holding("fear").LevelUp().Asked(PromptMay).Choose("decline").WantHand("fear")
}

func TestSeduciaSummonsFromTownOrDeck(t *testing.T) {
	tb, me, _ := aboutToLevel(t, "seducia", 2)
	tb.HeroDecks("nick", "hya").Town("the-fool")
	me.LevelUp().Asked(PromptTarget).WantOffers("", "pick:the-fool", "pick:nick", "pick:hya", "decline")
	me.WantLabel("pick:hya", "Pick Hya (epic Thief, 11 health) from the deck")
	me.Choose("pick:hya").WantEntrance("hya")
}

func TestGorgonaScoresAHeroInTown(t *testing.T) {
	tb, me, _ := aboutToLevel(t, "gorgona", 2)
	tb.Town("nick", "hya")
	me.LevelUp().Asked(PromptTarget).WantOffers("", "pick:nick", "pick:hya").Choose("pick:hya")
	me.WantScore(2, 0)
	me.WantReads("Hya dies (Level Up). You gain 2 souls and have 2.")
}

func TestRoboboHasEachOpponentDestroyARoom(t *testing.T) {
	tb, me, b := aboutToLevel(t, "robobo", 3)
	b.Dungeon(cave, "open-grave")
	c := tb.Seat(2).Dungeon("mimic-vault")
	me.LevelUp()
	b.Asked(PromptDestroy).WantOffers("destroy:", cave+":2", "open-grave:1").Choose("destroy:open-grave:1")
	b.WantDungeon(cave)
	c.WantDungeon()
	me.WantDungeon(hatchery, "golem-factory", "dizzygas-hallway", sanctum, lab)
	b.WantReads("Your Open Grave is destroyed (Robobo's Level Up).")
}

func TestLevelUpHappensOnce(t *testing.T) {
	tb, me, _ := aboutToLevel(t, "gorgona", 2)
	me.Holding("cave-in", cave).LevelUp().To(AtTheEntrance)
	me.Play("cast:cave-in:0:5").NextRound()
	me.Build(cave + ":5").To(AtTheEntrance)
	tb.WantCount("levels up", 1)
}

func TestLevelUpFollowsAnImmediateBuild(t *testing.T) {
	tb, a, _ := duel(t)
	a.Dungeon(cave, cave, lab).Holding("construction-zone", hatchery).Start(Building)
	a.Build("construction-zone:4").Asked(PromptBuildNow)
	tb.WantCount("levels up", 0)
	a.Choose("build:" + hatchery + ":5")
	tb.WantCount("levels up", 1)
}

func TestTheFoolSeeksTheFewestSouls(t *testing.T) {
	tb, a, b, c := trio(t)
	a.Souls("hya")
	b.Souls("nick").Wounds("tempros", "katelyn")
	c.Souls("boden", "tieg")
	tb.Town("the-fool").Start(Baiting)
	b.WantEntrance("the-fool")
	b.WantReads("The Fool goes to you, with the fewest souls.")
}

func TestTheFoolStaysOnATie(t *testing.T) {
	tb, a, _, _ := trio(t)
	a.Souls("nick")
	tb.Town("the-fool").Start(Baiting).WantTown("the-fool")
	tb.WantLog("The Fool stays in town: tied at 0 souls.")
}
