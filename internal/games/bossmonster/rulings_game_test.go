package bossmonster

import (
	"testing"

	"github.com/lair/lair/internal/engine"
)

func TestBM1TenSoulsWinAtOnce(t *testing.T) {
	tb, a, _ := duel(t)
	a.NineSouls().FourWounds().Dungeon(cave, lab).Entrance("nick", "katelyn").Start(AtTheEntrance).Finish()
	a.WantWins(TenSouls)
	a.WantEntrance("katelyn")
	tb.WantLog("Draculord wins with 10 souls!")
}

func TestBM1AtEndOfTurnWoundsComeFirst(t *testing.T) {
	tb, a, b := duel(t, "end_of_turn_scoring")
	a.NineSouls().FourWounds().Dungeon(cave, lab).Entrance("nick", "katelyn").Start(AtTheEntrance).Finish().WantPlaying()
	a.WantScore(10, 6)
	tb.NextRound()
	b.WantWins(LastStanding)
}

func TestBM1SeveralWithTenSoulsGoByScore(t *testing.T) {
	tb, a, b, c := trio(t, "end_of_turn_scoring")
	a.NineSouls().Souls("nick").Wounds("boden", "tieg")
	b.Souls("katelyn", "kerberos", "frankov", "nate", "tempros").Wounds("jesta")
	c.Souls("chia-kang", "hya", "blackbeard-jake", "acacia", "charles", "johnny")
	tb.Start(Ending)
	b.WantWins(TenSouls)
}

func TestBM1AllFallTogether(t *testing.T) {
	tb, a, b := duel(t, "end_of_turn_scoring")
	a.FourWounds().Wounds("nick").Souls("tieg")
	b.Wounds("katelyn", "frankov", "boden")
	tb.Start(Ending)
	a.WantWins(AllFell)
}

func TestBM2EliminationIsInstantAndTakesEverything(t *testing.T) {
	tb, a, b, _ := trio(t)
	b.Holding("freeze", "zombie-attack").Dungeon(cave, sanctum).Entrance("tieg")
	a.FourWounds().Souls("jesta").Dungeon(lab).Holding("fear", cave).Entrance("nick", "boden").Start(AtTheEntrance).Finish()
	tb.WantLog("Draculord has 5 wounds and is out of the game.", "Tieg enters Cerebellus's dungeon.")
	tb.WantCount("Boden", 0)
	tb.WantDiscards()
	tb.WantTown()
	a.WantEntrance()
	tb.NextRound()
	b.WantNext(PromptBuild).WantOffers("cast:", "freeze:1:1", "freeze:1:2")
}

func TestBM2PendingActionsGoToo(t *testing.T) {
	tb, a, _, _ := trio(t, "anniversary_timing")
	a.FourWounds().Dungeon("jackpot-stash").Holding("jeopardy").Entrance("nick").Start(AtTheEntrance).Reach("jackpot-stash")
	a.Play("cast:jeopardy", "use:jackpot-stash:1")
	tb.WantLog("Draculord has 5 wounds and is out of the game.")
	tb.WantCount("(Jeopardy)", 0)
	tb.WantDiscards("jackpot-stash")
}

func TestBM2TheLastBossWins(t *testing.T) {
	_, a, b := duel(t)
	a.FourWounds().Entrance("nick").Start(AtTheEntrance).Finish()
	b.WantWins(LastStanding)
}

func TestBM3AdvancedRoomsCoverMatchingOrdinaryOnes(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon("ligers-den", cave, "centipede-tunnel", lab).Holding("all-seeing-eye", hatchery).Start(Building)
	a.WantOffers("build:all-seeing-eye:", "1", "2").WantOffers("build:"+hatchery+":", "1", "2", "3", "4", "5")
}

func TestBM3GovernsImmediateBuilds(t *testing.T) {
	for variant, slots := range map[string][]string{"classic": nil, "advanced_on_advanced": {"1"}} {
		_, a, _ := duel(t, variant)
		a.Dungeon("ligers-den").Holding("construction-zone", "all-seeing-eye").Start(Building)
		a.Build("construction-zone:2").Asked(PromptBuildNow).WantOffers("build:all-seeing-eye:", slots...)
	}
}

func TestBM4PlacingIsInOrderAndTheRevealTogether(t *testing.T) {
	tb, a, b, c := trio(t)
	a.Boss("robobo").Dungeon(sanctum, lab).Holding(cave)
	b.Dungeon(sanctum).Holding(hatchery)
	c.Holding(cave).Start(Building)
	b.WantNext(PromptBuild).Choose("build:" + hatchery + ":1")
	c.Asked(PromptBuild).WantReads("Cerebellus places a room face down over Specter's Sanctum.")
	a.Build(cave+":3").WantDungeon("?", sanctum, lab)
	b.WantDungeon("?/" + sanctum)
	tb.To(AtTheEntrance).WantLog("Gorgona builds nothing.", "Cerebellus builds Dragon Hatchery over Specter's Sanctum.", "Robobo builds Neanderthal Cave.")
	a.WantDungeon(cave, sanctum, lab)
}

// dealt starts a game in which Draculord is dealt these five rooms and two spells.
func dealt(t *testing.T, rooms []string, variants ...string) (*table, player) {
	t.Helper()
	tb, a, b := duel(t, variants...)
	b.Holding(cave) // the decks are empty by then
	tb.Deck(Rooms, rooms...).Deck(Spells, "fear", "freeze").Start(DealingHands)
	return tb, a
}

var fourAdvanced = []string{"ligers-den", "dracolich-lair", "beast-menagerie", "the-crushinator", "open-grave"}

func TestBM5WhichHandsMayGoBack(t *testing.T) {
	for _, hand := range []struct {
		rooms  []string
		offers []string
	}{
		{fourAdvanced, []string{"pass", "mulligan"}},
		{[]string{"ligers-den", "dracolich-lair", "beast-menagerie", "boulder-ramp", "open-grave"}, []string{"pass"}},
		{[]string{lab, "mimic-vault", hatchery, "ligers-den", cave}, []string{"pass", "mulligan"}},
		{[]string{lab, lab, lab, sanctum, cave}, []string{"pass"}}, // six Mage icons, on three cards
	} {
		_, a := dealt(t, hand.rooms)
		a.WantNext(PromptMulligan).WantOffers("", hand.offers...)
	}
}

func TestBM5AllSevenGoBackUnseenAndMayAgain(t *testing.T) {
	tb, a := dealt(t, fourAdvanced)
	a.Choose("mulligan", "mulligan").WantHandSize(5, 2) // only its own cards were there to deal
	tb.WantDiscards()
	tb.WantCount("Draculord takes a mulligan.", 2)
	tb.WantCount("Liger's Den", 0)
	a.Choose("pass")
	tb.Seat(1).WantNext(PromptMulligan).WantKnows(a)
}

func TestBM6TheMulliganComesBeforeClassic(t *testing.T) {
	_, a := dealt(t, fourAdvanced, "classic")
	a.WantNext(PromptMulligan).WantHandSize(5, 2)
	a.Choose("pass").Wait().WantNext(PromptClassic)
}

func TestBM6DiscardsAreSecretUntilAllAreChosen(t *testing.T) {
	tb, a, b := duel(t, "classic")
	a.Holding(cave, lab, sanctum, "fear")
	b.Holding(cave, lab, hatchery, "freeze").Start(Discarding)
	b.Choose("discard:freeze")
	a.Choose("discard:fear", "discard:"+lab)
	tb.WantDiscards()
	tb.WantCount("Fear", 0)
	b.WantKnows(a)
	b.Choose("discard:"+cave).WantDiscards("freeze", "fear", lab, cave)
}

func TestBM7FiveAdvancedRoomsForceAMulligan(t *testing.T) {
	hand := []string{"ligers-den", "ligers-den", "dracolich-lair", "beast-menagerie", "the-crushinator"}
	tb, a := dealt(t, hand)
	a.WantOffers("", "pass").WantLabel("pass", "Draw a new hand: this one has no ordinary room")
	a.Choose("pass").WantNext(PromptMulligan)
	tb.WantLog("Draculord takes a mulligan.")

	tb, a = dealt(t, hand, "optional_first_room")
	a.WantOffers("", "pass", "mulligan").Choose("pass")
	tb.WantCount("mulligan", 0)
}

func TestBM7ClassicLeavesAnOrdinaryRoom(t *testing.T) {
	for variant, offers := range map[string][]string{"hard_mode": {"ligers-den", "fear"}, "optional_first_room": {"ligers-den", "fear", lab}} {
		_, a, _ := duel(t, "classic", variant)
		a.Holding(cave, lab, "ligers-den", "fear").Start(Discarding)
		a.Choose("discard:"+cave).WantOffers("discard:", offers...)
	}
}

func TestBM7TheFirstRoomIsRequiredAndOrdinary(t *testing.T) {
	_, a, _ := duel(t)
	a.Holding(cave, lab, "ligers-den", "jeopardy").Start(FirstRooms)
	a.WantOffers("", "build:"+cave+":1", "build:"+lab+":1")
}

func TestBM8FirstRoomsAreRevealedAndFire(t *testing.T) {
	tb, a, b := duel(t)
	a.Holding(sanctum)
	b.Holding("mimic-vault", "fear").Start(FirstRooms)
	a.Choose("build:" + sanctum + ":1")
	b.Choose("build:mimic-vault:1")
	tb.WantLog("Cerebellus places a room face down.", "Draculord builds Specter's Sanctum.",
		"Cerebellus discards Fear (Specter's Sanctum).", "Mimic Vault finds nothing to take.", "Round 1")
}

func TestBM9AHeroComesForEverySeatEvenIfOut(t *testing.T) {
	tb, a, _, _ := trio(t)
	a.FourWounds().Entrance("nick").Start(AtTheEntrance).NextRound()
	tb.WantLog("Draculord has 5 wounds and is out of the game.")
	tb.WantCount("comes to town", 3)
}

func TestBM9WhatIsLeftIsRevealedOrdinaryFirst(t *testing.T) {
	tb, _, _, _ := trio(t)
	tb.HeroDecks("hya", "nick").Town("boden").Start(Beginning).WantTown("boden", "nick", "hya")
}

func TestBM10TheGameStopsWithNoHeroLeft(t *testing.T) {
	tb, a, _ := duel(t)
	a.Dungeon(cave, lab).Entrance("nick")
	tb.HeroDecks().Start(AtTheEntrance).NextRound()
	a.WantWins(OutOfHeroes)
}

func TestBM10AStuckHeroGetsThreeEmptyRounds(t *testing.T) {
	tb, _, b := duel(t)
	tb.HeroDecks("boden").Start(Beginning) // nobody has a Fighter icon
	for range 3 {
		tb.NextRound().WantPlaying()
	}
	tb.NextRound()
	b.WantWins(OutOfHeroes)
}

func TestBM10AHeroAtAnEntranceKeepsItGoing(t *testing.T) {
	tb, a, _ := duel(t)
	a.Entrance("nick")
	tb.HeroDecks().Start(Ending).WantPlaying()
}

func TestBM10NoGameExceedsFourteenRounds(t *testing.T) {
	for players := MinPlayers; players <= MaxPlayers; players++ {
		simulator := randomSimulator(t, players)
		for seed := range uint64(2000) {
			if played, err := simulator.Play(engine.SeedOf(seed)); err != nil || played.Rounds > 14 {
				t.Fatalf("%d players, seed %d: %d rounds, %v", players, seed, played.Rounds, err)
			}
		}
	}
}

func TestBM11BestScoreThenLowestXP(t *testing.T) {
	tb, a, b, c := trio(t)
	a.Souls("hya", "nick").Wounds("boden")
	b.Souls("katelyn")
	c.Souls("frankov", "tempros").Wounds("antonius", "tieg")
	tb.HeroDecks().Start(Ending)
	b.WantWins(OutOfHeroes)
	b.WantReads("You win: level at 2 on souls minus wounds, and XP breaks the tie!")
}

func TestBM12UnlimitedLivesEndsWithTheDecks(t *testing.T) {
	tb, a, b := duel(t, "unlimited_lives")
	a.NineSouls().Souls("nick")
	tb.HeroDecks("boden").Start(Ending).WantPlaying()
	tb.NextRound().WantTown("boden")
	a.WantWins(OutOfHeroes)
	a.WantScore(10, 0)
	b.WantScore(0, 0)
}

func TestBM13AHeroDiesOnLeavingTheRoom(t *testing.T) {
	for _, c := range []struct {
		room, spell   string
		souls, wounds int16
	}{
		{cave, "assassin", 0, 1},              // -2, and then 1
		{"beast-menagerie", "assassin", 1, 0}, // -3, and then 0
		{"beast-menagerie", "fear", 0, 0},
	} {
		tb, a, b := duel(t)
		b.Holding(c.spell)
		a.Dungeon("dracolich-lair", c.room).Entrance("nick").Start(AtTheEntrance).Reach(c.room)
		a.WantScore(0, 0)
		b.Play("cast:" + c.spell + ":nick")
		tb.Finish()
		a.WantScore(c.souls, c.wounds)
	}
}

func TestBM14ANewStashCannotSwayTheBait(t *testing.T) {
	tb, a, b := duel(t)
	b.Dungeon(lab)
	a.Dungeon(lab).Holding("jackpot-stash")
	tb.Town("tieg").Start(Building)
	a.Build("jackpot-stash:2")
	tb.passUntil("the Stash could be used", func() bool { return len(a.offers()) > 1 })
	b.WantEntrance("tieg")
	a.WantOffers("use:", "jackpot-stash:2")
}

func TestBM15DamageIsFixedOnEntry(t *testing.T) {
	tb, a, b := duel(t)
	b.Holding("freeze")
	a.Dungeon(cave, sanctum).Holding("giant-size", "giant-size").Entrance("hya").Start(AtTheEntrance).Reach(cave)
	a.Play("cast:giant-size:0:2").WantHealth(8)
	b.Play("cast:freeze:0:2").WantHealth(8)
	a.Play("cast:giant-size:0:1").Choose("pass")
	b.Choose("pass")
	tb.WantHealth(3) // no window lay between the rooms
}
