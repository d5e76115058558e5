package heroesout_test

import (
	"testing"

	ho "github.com/lair/lair/internal/games/heroesout"
	tt "github.com/lair/lair/internal/games/heroesout/tabletest"
)

// rookieIn summons one hero with no show-off, which inspires its room.
func rookieIn(tb *tt.Table, room string) *tt.Table {
	symbol := tb.Game().Places[tb.Room(room)].Types.Nth(0)
	return tb.Reveal("rookie-" + symbol.String()).Choose("room:" + room)
}

func TestAHeroCardSummonsOneInEachRoomOfItsTypeAndBothArriveBeforeEitherActs(t *testing.T) {
	tb := tt.Base(t, "imps").Plundered("workshop").Reveal("mage-swords")
	tb.Want("workshop:", "blacksmith: 2 mage").WantTreasure("blacksmith", 3).WantEvents(ho.Waited, 2)
}

func TestExhaustionNeverWearsOff(t *testing.T) {
	tt.Base(t, "imps").Put("library: imp, 3 rogue").EndTurn().Reveal("mage-swords").Want("library: imp, 3 rogue")
}

func TestWithNoTokenLeftACardInspiresEveryRoomOfThatClass(t *testing.T) {
	tb := tt.Base(t, "imps").Put("graveyard: rogue, mage", "vault: 3 rogue", "study: rogue", "workshop: 2 mage").Reveal("rogue-hats")
	tb.Want("library:", "apothecary:").WantTreasure("graveyard", 0).WantTreasure("workshop", 2)
}

func TestTheLastTokenGoesToOneRoomAndTheOtherSummonInspires(t *testing.T) {
	tb := tt.Base(t, "imps").Put("graveyard: 2 mage", "vault: 2 mage").AskTies().Reveal("mage-swords")
	tb.WantOptions("room:workshop", "room:blacksmith").Choose("room:workshop").Want("workshop: mage", "blacksmith:").WantTreasure("graveyard", 0)
}

func TestALastTokenThatDiesOnATrapIsSummonedAgain(t *testing.T) {
	tb := tt.Base(t, "imps").Put("graveyard: 2 mage", "vault: 2 mage", "workshop: trap").Reveal("mage-swords")
	tb.Want("workshop:", "blacksmith: mage").WantTreasure("graveyard", 2)
}

// KHO-4.
func TestARoomWithAllFourTypesAlwaysTakesOneOfACardsTwoHeroes(t *testing.T) {
	tb := tt.New(t, "22", "imps").AskTies().Reveal("mage-swords").WantOptions("room:workshop", "room:blacksmith").Choose("room:blacksmith")
	tb.Want("builder: mage", "blacksmith: mage", "workshop:")
	tb.Reveal("rookie-swords").WantOptions("room:workshop", "room:blacksmith", "room:builder").Choose("room:workshop")
	tb.Play("imps-1", "ambush:builder").Want("builder: mage, imp")
	tt.Deal(t, "22", "imps").WantOptions("room:workshop", "room:blacksmith", "room:builder").Begin()
}

// Showing off.

func TestAWarriorDiscardsUpToTwoResourcesThatThePlayersPick(t *testing.T) {
	tb := tt.Base(t, "imps").Put("study: coin, frog, book, crate", "graveyard: bone").AskTies().Reveal("warrior-eye")
	tb.WantOptions("token:coin", "token:frog", "token:book").Choose("token:book", "token:coin").Want("study: warrior, frog, crate", "graveyard: warrior")
}

func TestARogueDisarmsOneTrapAndAnotherStillHits(t *testing.T) {
	tt.Base(t, "imps").Put("study: 3 trap", "graveyard: trap").Reveal("rogue-eye").Want("study: trap", "graveyard: rogue")
}

// KHO-5.
func TestAnArcherShootsOnlyOneRoomNearerTheVault(t *testing.T) {
	tb := tt.Base(t, "imps").Put("vault: 2 imp", "library: imp", "beast-trainer: imp").Reveal("archer-eye")
	tb.Want("vault: imp", "library: imp", "beast-trainer: imp", "study: archer", "graveyard: archer")
}

// KHO-5. In 30 the Workshop has two ways to the Vault.
func TestAnArcherPrefersARoomWithAMonster(t *testing.T) {
	tt.New(t, "30", "imps").Put("graveyard: imp").AskTies().Reveal("archer-swords").Want("graveyard:")
	tb := tt.New(t, "30", "imps").Put("graveyard: imp", "blacksmith: imp, trap").AskTies().Reveal("archer-swords")
	tb.WantOptions("room:blacksmith", "room:graveyard").Choose("room:graveyard").Want("graveyard:", "blacksmith: imp")
}

// ARRIVE.

func TestTrapsHitUntilTheHeroDiesAndThenItInspiresNobody(t *testing.T) {
	tb := tt.Base(t, "imps", "epic=warrior").Put("study: 3 trap, 3 rogue", "graveyard: trap, rogue").Reveal("warrior-eye")
	tb.Want("study: trap, 3 rogue", "graveyard: epic-warrior.w1, rogue").WantTreasure("study", 3).WantTreasure("graveyard", 0)
}

func TestEachOfAChargingBandMeetsTheTrapsInTurn(t *testing.T) {
	tb := tt.Base(t, "imps").Plundered("workshop").Put("workshop: 2 rogue", "blacksmith: 2 trap")
	rookieIn(tb, "workshop").Want("workshop:", "blacksmith: rookie")
}

// RESOLVE.

func TestEachPointOfMonsterHealthStopsOneHero(t *testing.T) {
	tb := tt.Base(t, "dragon imps").Put("workshop: dragon.w2, imp, 4 rogue")
	rookieIn(tb, "workshop").WantOptions("figure:dragon", "figure:imp").Choose("figure:dragon", "figure:imp")
	tb.Want("workshop: 4 rogue, rookie").WantTreasure("workshop", 2) // the fifth hero waits
}

func TestATreasureStopsAGroupSmallerThanItsValue(t *testing.T) {
	rookieIn(tt.Base(t, "imps").Put("study: rogue"), "study").Want("study: rogue, rookie").WantTreasure("study", 3)
}

func TestPlunderingExhaustsExactlyTheTreasuresValueAndTheRestChargeOn(t *testing.T) {
	tb := tt.Base(t, "imps").Put("study: 4 mage").Reveal("rogue-eye")
	tb.Want("study: 3 mage", "vault: mage, rogue").WantTreasure("study", 0).WantTreasure("vault", 4)
}

func TestOneNewcomerWakesAPileThatRunsSeveralRoomsAndTakesTheVault(t *testing.T) {
	tb := tt.Base(t, "imps").Plundered("beast-trainer", "graveyard", "sewers").Put("beast-trainer: rogue", "graveyard: mage", "vault: archer")
	rookieIn(tb, "beast-trainer").WantEvents(ho.Charged, 3).WantEnding(ho.VaultPlundered)
	tt.Equal(tb, "the winners", tb.Result().Winners, 0)
}

func TestTheEnemyNearestTheVaultActsFirstAndTheActivePlayerBreaksTies(t *testing.T) {
	tb := tt.Base(t, "imps").Put("graveyard: imp", "study: imp").AskTies().Reveal("mage-eye")
	tt.Equal(tb, "the first attack", tb.Events(ho.Attacked)[0].Figure.Room, tb.Room("study"))

	tb = tt.Base(t, "gnolls imps").Put("library: imp", "apothecary: imp").AskTies().Reveal("mage-hats")
	tb.Seat(0).WantAsked(ho.WhoActs).Choose("figure:mage@library")
	tt.Equal(tb, "the first attack", tb.Events(ho.Attacked)[0].Figure.Room, tb.Room("library"))
}

func TestTheAutomaticChoiceIsTheFirstRoomInReadingOrder(t *testing.T) {
	tb := tt.Base(t, "imps").Put("library: imp", "apothecary: imp").Reveal("mage-hats")
	tt.Equal(tb, "the first attack", tb.Events(ho.Attacked)[0].Figure.Room, tb.Room("apothecary"))
}

func TestPlayersChooseBetweenEquallyShortWays(t *testing.T) {
	tb := tt.New(t, "30", "imps").Plundered("workshop").AskTies()
	rookieIn(tb, "workshop").WantOptions("room:blacksmith", "room:graveyard").Choose("room:graveyard").Want("graveyard: rookie")
}

// Treasures.

func TestRansackDiscardsOneResource(t *testing.T) {
	rookieIn(tt.Base(t, "imps").Put("library: 2 book, crate"), "library").Want("library: rookie, book, crate")
}

// KHO-6: an impossible discard is skipped.
func TestACurseCostsEachPlayerACardOfTheirChoice(t *testing.T) {
	tb := tt.Base(t, "imps gnolls ratkin").Chests(ho.Curse)
	gnolls := tb.Seat(1).Holding("swords, boots")
	rookieIn(tb, "library").Seat(0).Choose("card:imps-2")
	gnolls.Choose("card:boots").WantHand("swords").WantHands(4, 1, 0)
}

func TestHealWakesThePlunderersAgain(t *testing.T) {
	rookieIn(tt.Base(t, "imps").Chests(ho.Rally), "library").Want("library:", "study: rookie")
}

func TestAPrisonerSendsACardToTheCells(t *testing.T) {
	tb := tt.Base(t, "imps").Chests(ho.Prisoner).Reveal("rookie-hats", "warrior-eye").Choose("room:library")
	tb.Want("cells: warrior", "study:").WantHands(5)
}

func TestAnOpenedChestIsGoneForGood(t *testing.T) {
	tb := rookieIn(tt.Base(t, "imps"), "library")
	tt.Equal(tb, "chests of value 1", tb.Game().Chests.Of(1), 3)
}

// Rookies, Epic heroes and Champions.

// E1.
func TestARookieComesAloneWhereThePlayersChooseAndLeavesAResource(t *testing.T) {
	tb := tt.Base(t, "ratkin").Put("workshop: ratkin").Reveal("rookie-swords")
	tb.WantOptions("room:workshop", "room:blacksmith").Choose("room:blacksmith").Want("workshop: ratkin", "blacksmith: rookie")
	tb.Play("claws", "move:ratkin:blacksmith", "melee:rookie").WantOptions("token:coin", "token:bone", "token:frog", "token:book")
	tb.Choose("token:coin").Want("blacksmith: ratkin, coin")
}

// KHO-7.
func TestARookieOrChampionDropsAResourceHoweverItDies(t *testing.T) {
	tb := rookieIn(tt.Base(t, "imps gnolls").Put("study: trap", "vault: 5 coin"), "study")
	tb.Seat(0).WantAsked(ho.LeaveWhich).WantRefused("token:coin").Choose("token:frog").Want("study: frog")
	rookieIn(tt.Base(t, "imps", "champions=true").Put("study: 4 trap"), "study").Choose("token:book").Want("study: trap, book")
}

// KHO-7.
func TestChampionsShareTheRookiesFiveTokensAndShieldNobodyFromTraps(t *testing.T) {
	tt.Base(t, "imps", "champions=true").Put("cells: 3 champion", "vault: 2 champion").Plundered("cells").
		Reveal("rookie-eye").Want("study:", "graveyard:").WantEvents(ho.NoneLeft, 1)
	tt.Base(t, "imps").Put("study: champion, trap").Reveal("mage-eye").Want("study: champion")
}

// E6.
func TestTheChampionShieldsHisRoom(t *testing.T) {
	tb := tt.Base(t, "gnolls").Put("library: 2 gnoll, champion, epic-archer, epic-mage", "study: gnoll")
	tb.Play("swords", "swarm:melee:library").Want("library: 2 gnoll, champion.w2, epic-archer, epic-mage")
	tb.Play("fire-scroll").WantRefused("ranged:epic-mage", "ranged:epic-archer")
	tb.Choose("ranged:champion", "token:coin", "ranged:epic-archer", "ranged:epic-mage").Want("library: 2 gnoll, coin")
}

func TestTheChampionShieldsABossButNoOtherRoom(t *testing.T) {
	tb := tt.Base(t, "imps").Boss("study: raging-troll, champion", "sewers: rogue", "vault: imp")
	tb.Play("fire-scroll").WantRefused("ranged:raging-troll").WantOffered("ranged:rogue")
}

func TestOneClassOrAllCanBeEpic(t *testing.T) {
	tt.Base(t, "imps", "epic=mage").Reveal("mage-eye").Reveal("rogue-eye").Want("study: epic-mage, rogue")
	tt.Base(t, "imps", "epic=all").Reveal("mage-eye").Reveal("rookie-eye").Choose("room:study").Want("study: epic-mage, rookie")
}

func TestAnEpicWarriorTakesOneResourceAndMakesAnExtraAttackOnACharge(t *testing.T) {
	tb := tt.Base(t, "dragon", "epic=warrior").Plundered("study").Put("study: 2 coin", "vault: dragon").Reveal("warrior-eye")
	tb.Want("study: coin", "vault: dragon.w2, epic-warrior")
}

func TestAnEpicRogueDisarmsATrapWhenSummonedAndOnEachCharge(t *testing.T) {
	tb := tt.Base(t, "imps", "epic=rogue").Plundered("library", "study").Put("library: trap", "study: trap", "vault: trap").Reveal("rogue-hats")
	tb.Want("library:", "study:", "vault: epic-rogue")
}

// KHO-5.
func TestAnEpicArcherShootsOnceWhenSummonedAndOncePerCharge(t *testing.T) {
	tb := tt.Base(t, "imps dragon", "epic=archer").Plundered("library").Put("study: imp", "vault: dragon").Reveal("archer-hats")
	tb.Want("study: epic-archer", "vault: dragon.w1")
}

func TestAnEpicMageClosesPortalsAsHeChargesAndFreesTheCells(t *testing.T) {
	tb := tt.Base(t, "imps", "epic=mage").Portals("library", "study").Plundered("library").Reveal("mage-hats").WantPortals("library")
	tt.Equal(tb, "the Study's portal", tb.Game().Places[tb.Room("study")].Portal, ho.Incomplete)
	tb.Put("cells: rogue").Guild("mage-eye").Choose("cells").WantTreasure("cells", 0)
}

func TestARegularHeroDoesNotShowOffOnACharge(t *testing.T) {
	tt.Base(t, "imps").Plundered("library").Put("study: coin").Reveal("warrior-hats").Want("study: warrior, coin")
	tt.Base(t, "imps").Plundered("library").Put("study: trap").Reveal("rogue-hats").Want("study:")
	tt.Base(t, "imps").Plundered("library").Put("vault: imp").Reveal("archer-hats").Want("vault: imp")
}

// Bosses with a figure, KHO-8.

func TestABossEntersWithoutBeingJailedAndInspiresItsRoom(t *testing.T) {
	tb := tt.New(t, "25", "gnolls").Wave2().Put("cells: rogue").BossCard("bite")
	tb.Want("cells: rogue", "library: starved-vampire").WantTreasure("cells", 0)
}

func TestABossCountsAsOneHeroAndWakesWithItsRoomOnlyInTheBossStep(t *testing.T) {
	tb := tt.Base(t, "imps").Boss("study: raging-troll, rogue").BossDeck("feed-the-troll").Reveal("mage-eye").Choose("card:imps-1")
	tt.Equal(tb, "enemies that waited before the Boss step", tb.Events(ho.Waited)[0].Number, 2)
	tb.WantTreasure("study", 0).Want("study: raging-troll, rogue, mage")
}

func TestABossTakesTrapDamageAndIsCaughtByWebs(t *testing.T) {
	tb := tt.Base(t, "spiders").Boss("study: raging-troll", "vault: 2 trap, spider.down")
	tb.BossCard("charge").Want("vault: raging-troll.w2, spider")
}

func TestABossCardGoesToTheBottomOfItsDeckOfTen(t *testing.T) {
	tb := tt.Base(t, "imps").Boss("vault: raging-troll").BossCard("charge")
	deck := tb.Game().Battle.Deck
	tt.Equal(tb, "the bottom card", tb.Rules.BossCards[deck.Cards[9]].ID, "charge")
	tt.Equal(tb, "the deck", [2]int8{deck.Size, deck.Bottom}, [2]int8{10, 1})
}
