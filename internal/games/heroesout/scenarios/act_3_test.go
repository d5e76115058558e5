package scenarios_test

import (
	"slices"
	"testing"

	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
	tt "github.com/lair/lair/internal/games/heroesout/tabletest"
)

// 28. Pest Control, KHO-30.
//
//	graveyard 1 - beast-trainer 2 - workshop 2 - blacksmith 3 - vault - study 3 - apothecary 2 - sewers 1
//	cells 1 - library 3 - vault; vortex 2 - study

// KHO-4.
func TestIn28RetypedRoomsCountForSummonsStartsAndAmbushes(t *testing.T) {
	tt.New(t, "28", "imps").WantTypes("graveyard", ho.Crossbones).Reveal("mage-eye").Want("vortex: mage", "study: mage", "graveyard:")
	tt.Deal(t, "28", "gnolls").WantOptions("room:graveyard", "room:beast-trainer", "room:sewers").Begin()
}

func TestAnyPlayersPotionStopsAnInfestation(t *testing.T) {
	tb := tt.New(t, "28", "imps gnolls")
	gnolls := tb.Seat(1).Holding("act-potion, axe")
	tb.Reveal("infestation")
	gnolls.WantAsked(scenarios.SpendPotion).WantOptions("card:act-potion", "pass").Choose("card:act-potion")
	gnolls.WantHand("axe").Want("graveyard:", "beast-trainer: egg", "sewers:")
}

func TestAnInfestationLaysAnEggInACrossbonesRoomWithFewerThanTwo(t *testing.T) {
	tb := tt.New(t, "28", "imps").Seat(0).Holding("act-potion").Reveal("infestation").Choose("pass", "room:beast-trainer").Want("beast-trainer: 2 egg")
	tb.Reveal("infestation").Choose("pass").WantOptions("room:graveyard", "room:sewers").Choose("room:sewers").Want("sewers: egg")
}

func TestWithNoEggLeftAnInfestationResolvesAnotherCard(t *testing.T) {
	tt.New(t, "28", "imps").Put("graveyard: 2 egg", "sewers: 2 egg").Reveal("infestation", "mage-eye").Want("beast-trainer: egg", "study: mage")
}

func TestAnEggBlocksOnlyTheRoomsActionAndCannotBeCarriedOrRemovedInWave1(t *testing.T) {
	tb := tt.New(t, "28", "skeletons").Put("sewers: skeleton, egg").Seat(0).Holding("act-potion").Play("skeletons-1")
	tb.WantRefused("act:use", "move:egg", "rule").WantOffered("act:bone:sewers", "act:complete-portal:sewers")
}

func TestEachEggHatchesAFaerieThatInspiresItsRoomBeforeEveryBossCard(t *testing.T) {
	tb := tt.New(t, "28", "imps").Put("beast-trainer: rogue", "study: 2 egg").Wave2().BossCard("for-the-queen")
	tb.Want("beast-trainer: egg, rogue, wild-faerie", "study: 2 egg, 2 wild-faerie").WantTreasure("beast-trainer", 0)
	tb.AskTies().BossCard("drain-magic").WantOptions("room:beast-trainer", "room:study").Choose("room:study") // only one Faerie is left
	tb.WantTreasure("study", 0).Want("beast-trainer: egg", "workshop: rogue, wild-faerie")
}

func TestEnemyFaeriesAreImmuneToRangedAttacks(t *testing.T) {
	tb := tt.New(t, "28", "imps").Boss("study: wild-faerie, imp", "vault: imp").Play("banner").WantRefused("ranged").Play("crossbow").WantRefused("swarm")
	tb.Play("axe", "melee:wild-faerie").Want("study: imp")
}

// KHO-9.
func TestAPotionRemovesAnEggBesideYourMonsterAndTheLastWins(t *testing.T) {
	tb := tt.New(t, "28", "imps").Boss("workshop: imp", "beast-trainer: egg")
	tb.Seat(0).Holding("act-potion, move-potion").WantRefused("rule").Play("mole", "move:imp:beast-trainer", "rule:pesticide:act-potion")
	tb.Want("beast-trainer: imp, egg").WantEnding(ho.Unfinished).Choose("rule:move-potion").WantEnding(ho.BossDefeated).WantEarned("pack-f")
}

// 29. The Ultimate Price, KHO-31.
//
//	vortex 1 - graveyard 2 - beast-trainer 2 - workshop 3 - vault - apothecary 3 - sewers 2
//	library 2 - study 3 - vault - blacksmith 3 - builder 2 - cells 1

// KHO-4.
func TestASkeletonCardSummonsTwoAndEachAttackRaisesAnotherExhausted(t *testing.T) {
	tb := tt.New(t, "29", "imps").Put("builder: 2 imp").Reveal("skeleton-eye").Want("builder: 2 undead, imp", "graveyard: undead", "study:")
	tb.Put("vault: 2 undead").Reveal("rookie-eye").Choose("room:builder").WantEvents(ho.Placed, 2) // KHO-10: there are six
}

func TestRigorMortisSummonsTwoSkeletonsOrWakesTheirRooms(t *testing.T) {
	tb := tt.New(t, "29", "imps").Reveal("rigor-mortis").Want("vortex: necromancer, undead", "graveyard: undead")
	tb.Clear("vortex").Put("graveyard: rogue", "library: 2 mage").Reveal("rigor-mortis").Want("vortex:").WantTreasure("graveyard", 0).WantTreasure("library", 2)
}

func TestWave2Of29ClosesTheVortexAndLeavesTheJewelThere(t *testing.T) {
	tb := tt.New(t, "29", "imps").Put("vortex: imp").Seat(0).Discarded("axe").Play("grub").WantOffered("act:use:vortex").Wave2()
	tb.WantRefused("act:use").Want("vortex: imp, jewel").WantGuild("0 rigor-mortis, 4 skeleton").WantEarned()
}

func TestTheWitchesBecomeCynthiaWhoKeepsOneFigureAndTheirLoot(t *testing.T) {
	tb := tt.New(t, "29", "imps witches").Put("study: witch.w1", "vault: witch")
	cynthia := tb.Seat(1).Holding("witches-1, axe").Discarded("mole")
	tb.Wave2()
	cynthia.WantAsked(scenarios.WhichWitch).Choose("figure:witch@study").Want("study: cynthia.w1", "vault:").WantEarned("pack-c").WantHands(0, 5)
	var others []ho.Card
	for _, card := range slices.Concat(cynthia.Own().Hand.List(), cynthia.Own().Deck.List()) {
		if tb.Rules.Cards[card].Kind != ho.Scroll {
			others = append(others, card)
		}
	}
	ids := slices.Sorted(slices.Values(tb.IDs(others)))
	tt.Equal(tb, "her cards", [7]string(ids), [7]string{"axe", "cynthia-1", "cynthia-1", "cynthia-2", "cynthia-3", "cynthia-4", "mole"})
	tt.Equal(tb, "her cards with two Scrolls", cynthia.WantDiscards("").Own().Deck.Size+5, 9)
}

func TestCynthiaStartsWithHerFiveCardsAndTwoScrolls(t *testing.T) {
	tb := tt.New(t, "29", "cynthia")
	kinds := map[ho.CardKind]int{}
	for _, card := range tb.Seat(0).Own().Deck.List() {
		kinds[tb.Rules.Cards[card].Kind]++
	}
	tt.Equal(tb, "her own cards, Scrolls and other kinds", [3]int{kinds[ho.Tactics], kinds[ho.Scroll], len(kinds) - 2}, [3]int{5, 2, 0})
}

func TestEndingYourOwnTurnBesideTheJewelCostsAMonsterOrACard(t *testing.T) {
	tb := tt.New(t, "29", "imps gnolls").Boss("vortex: 2 imp, gnoll", "vault: imp", "study: mindless-reaper").BossCard("undead-parade")
	tb.Seat(0).WantAsked(scenarios.JewelsPrice).WantOptions("figure:imp@vortex", "card:imps-1", "card:imps-2").Choose("figure:imp")
	tb.Want("vortex: imp, gnoll, jewel").BossCard("undead-parade").Seat(1).Choose("card:gnolls-1").WantHands(5, 4).WantEvents(ho.CardDestroyed, 1)
}

func TestTheReaperEntersTheVortexAndTakesTheJewelAlongWhichKeepsTrapsOffHim(t *testing.T) {
	tb := tt.New(t, "29", "imps").Wave2().Plundered("vortex").Put("graveyard: trap").BossCard("undead-parade")
	tb.Want("vortex:", "graveyard: mindless-reaper, jewel")
}

func TestTheReaperCanBeHurtOnlyOnceTheJewelIsCarriedOff(t *testing.T) {
	tb := tt.New(t, "29", "imps").Boss("vortex: mindless-reaper, 2 imp").Play("moomootaur").WantRefused("melee")
	tb.Choose("move:imp:jewel:graveyard", "melee:mindless-reaper").Want("vortex: mindless-reaper.w1, imp")
}

func TestOneHeroFetchesTheJewelBeforeTheBossStepMeetingNothing(t *testing.T) {
	tb := tt.New(t, "29", "imps").Boss("vortex: rogue, mage", "graveyard: trap, imp", "study: mindless-reaper, trap").AskTies().BossCard("undead-parade")
	tb.WantOptions("figure:rogue", "figure:mage").Choose("figure:mage").Want("vortex: rogue", "graveyard: trap, imp", "study: mindless-reaper, mage, jewel, trap")
	tb.BossCard("undead-parade").WantEvents(ho.Forced, 2) // the hero and the Jewel, once
}

// 30. The Forever King, KHO-32 and KHO-33.
//
//	cells 1 - sewers 2 - apothecary 2 - blacksmith 3 - vault; beast-trainer 1 - workshop 2 - blacksmith
//	library 2 - study 3 - vault - graveyard 3 - workshop

// freed has the first player free the Dragon, who stands with the Key in the Beast Trainer.
func freed(t *testing.T, clans string) *tt.Table {
	t.Helper()
	tb := tt.New(t, "30", clans).Clear("cells")
	tb.Put("beast-trainer: key, " + tb.Rules.Kinds[tb.Rules.Clans[tb.Seat(0).Own().Clan].Figure].ID)
	return tb.Play(acts, "act:rule:caged-dragon")
}

func TestEveryMonsterStartsInTheCellsWithTheCratesAndTheKey(t *testing.T) {
	tt.Deal(t, "30", "imps werewolf").Want("cells: 4 imp, werewolf, puppy, 6 crate, key").WantEarned("pack-k")
}

func TestAnOpportunityAttackIsOneDamageADepartureAndTheLoadStaysBehind(t *testing.T) {
	tb := tt.New(t, "30", "witches").Put("study: witch, 3 rogue, coin").Play("haste-scroll", "move:witch:vault").Want("vault: witch.w1")
	tb.Choose("move:witch:study", "move:witch:coin:vault").Want("study: 3 rogue, coin", "vault:")
}

func TestAnOpportunityAttackCoversPortalsAndCanBeDefended(t *testing.T) {
	tb := tt.New(t, "30", "imps").Put("library: 2 imp, rogue").Portals("library", "sewers")
	tb.Seat(0).Holding("swords").Play("mole", "move:imp:sewers", "defend:swords", "move:imp@library:sewers").Want("library: rogue", "sewers: imp")
}

func TestACrateHidesAMonsterButIsItsOneLoad(t *testing.T) {
	tb := tt.New(t, "30", "imps").Put("cells: 2 imp, rogue").Play("mole").WantRefused("move:crate:key", "move:key:crate")
	tb.Choose("move:imp:crate:sewers", "move:imp@cells:key:sewers").Want("cells: rogue, 5 crate, key", "sewers: imp, crate")
}

func TestOpportunityAttacksGoOnInWave2ButABossMakesNone(t *testing.T) {
	tb := tt.New(t, "30", "imps").Boss("study: mad-dragon, imp", "graveyard: rogue, imp").Play("mole", "move:imp@study:vault", "move:imp@graveyard:vault")
	tb.Want("vault: imp", "graveyard: rogue")
}

func TestEpicTrainingPromotesAClassOnTheBoardTooAndThenDrawsAndResolves(t *testing.T) {
	tb := tt.New(t, "30", "imps gnolls").Put("vault: rookie, warrior").LastCards("forever-king", "warrior-eye").Reveal()
	tb.WantOptions("class:warrior", "class:rogue", "class:archer", "class:mage", "class:rookie").Choose("class:warrior")
	tb.Want("vault: rookie, epic-warrior", "study: epic-warrior").WantHands(6, 1)

	tb = tt.New(t, "30", "imps", "epic=all").Put("vault: rookie").LastCards("forever-king", "forever-king", "mage-eye").Reveal()
	tb.Want("vault: champion", "study: epic-mage")
}

func TestOneActWithTheKeyFreesTheDragonForHerCardsAndAHandOfSeven(t *testing.T) {
	tb := tt.New(t, "30", "imps").Clear("cells").Put("beast-trainer: imp", "workshop: key").Play(acts).WantRefused("act:rule")
	imps := tb.Choose("act:move:imp:workshop", "act:move:imp:key:beast-trainer", "act:rule:caged-dragon").Seat(0)
	imps.WantDeck("4 imps-1, 3 imps-2, 3 imps-3, 3 dragon-1, 2 dragon-2, 5 dragon-3").Want("beast-trainer: imp, dragon, key")
	tb.Play("grub").WantRefused("act:rule").EndTurn().WantHands(7).Choose("discard-and-end").WantHands(7)
}

func TestDragonCardsMoveOnlyHerYourOwnOnlyYourClanAndLootEither(t *testing.T) {
	tb := freed(t, "imps").Play("dragon-2").WantRefused("move:imp", "ambush").WantOffered("move:dragon:workshop")
	tb.Play("imps-2").WantRefused("move:dragon", "act:move:dragon").WantOffered("move:imp:workshop")
	tb.Play("mole", "move:imp:workshop", "move:dragon:workshop")
}

func TestADragonStillCagedGoesMadAndBurnsOutTheBeastTrainer(t *testing.T) {
	tb := tt.New(t, "30", "imps").Clear("cells").Put("beast-trainer: imp, rogue, key, bone").Offer("mole, tiger")
	imps := tb.Seat(0).Discarded("grub")
	tb.Wave2().Want("beast-trainer: key, bone").WantGuild("0 forever-king")
	g := tb.Game()
	beast := func(card ho.Card) bool { return g.Cards[card].Kind == ho.Beast || card == ho.NoCard }
	tt.Equal(tb, "a Beast or a gap in the Loot", slices.ContainsFunc(slices.Concat(g.Offered[:], g.Loot.List()), beast), false)
	tt.Equal(tb, "the room has an action", g.HasAction(tb.Room("beast-trainer")), false)
	imps.WantDiscards("grub").Put("beast-trainer: imp").Play(acts).WantRefused("act:rule")
	tb.BossCard("scorched-earth").Want("beast-trainer: mad-dragon, key")
}

func TestAllSixPuppiesInHerRoomCalmTheMadDragon(t *testing.T) {
	tb := tt.New(t, "30", "puppies").Boss("study: mad-dragon, 4 puppy", "vault: 2 puppy").Play("mole", "move:puppy@vault:study").WantEnding(ho.Unfinished)
	tb.Choose("move:puppy@vault:study").WantEnding(ho.DragonCalmed).WantEarned("pack-k", "pack-i")
	tt.New(t, "30", "werewolf").Wave2().Put("beast-trainer: 6 puppy").BossCard("scorched-earth").WantEnding(ho.DragonCalmed)
}

func TestAFreedDragonBringsTheVampiricKingWhoEntersAtTheKeyAndTakesIt(t *testing.T) {
	tb := freed(t, "imps").Clear("beast-trainer").Put("library: key, rogue", "beast-trainer: imp").Wave2().WantGuild("0 forever-king")
	tb.BossCard("bloodlust").Want("library: vampiric-king, rogue", "beast-trainer: imp").WantTreasure("library", 0)
}
