package heroesout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	ho "github.com/lair/lair/internal/games/heroesout"
	tt "github.com/lair/lair/internal/games/heroesout/tabletest"
)

func TestSetupDealsHandsAndTheOfferAndLetsPlayersSpreadTheirFigures(t *testing.T) {
	tb := tt.Deal(t, "h1", "imps gnolls")
	tb.Seat(0).WantAsked(ho.ChooseStart).WantOptions("room:workshop", "room:blacksmith")
	tb.Seat(0).Choose("room:workshop", "room:workshop", "room:workshop", "room:blacksmith")
	tb.Seat(1).Choose("room:sewers", "room:beast-trainer")
	tb.Want("workshop: 3 imp", "blacksmith: imp", "sewers: gnoll", "beast-trainer: gnoll").WantHands(5, 5).WantPortals()
	g := tb.Game()
	tt.Equal(tb, "the offer", len(slices.Collect(g.OnOffer)), 5)
	tt.Equal(tb, "the Loot deck", g.Loot.Size, 27)
	tt.Equal(tb, "a deck", g.Players[0].Deck.Size, 5)
	tb.WantGuild("4 warrior, 4 rogue, 4 archer, 4 mage, 4 rookie, 2 librarian")
}

func TestAClanIsChosenOnlyOnce(t *testing.T) {
	tb := tt.Deal(t, "h1", "any any any")
	tb.Seat(1).Choose("clan:imps")
	tb.Seat(0).WantRefused("clan:imps", "pass").Choose("clan:witches")
	tb.Seat(2).WantRefused("clan:imps", "clan:witches", "clan:cynthia").WantOffered("clan:dragon")
}

func TestTheLaboratoryMixesInTheCardsOfAnIdleBaseClan(t *testing.T) {
	tb := tt.Deal(t, "21", "imps gnolls slimes ratkin").Begin()
	g, clans := tb.Game(), map[ho.Clan]int{}
	for _, card := range slices.Concat(g.Loot.List(), g.Offered[:]) {
		clans[g.Cards[card].Clan]++
	}
	tt.Equal(tb, "Loot cards", clans[0], 32)
	delete(clans, 0)
	tt.Equal(tb, "clans mixed in", len(clans), 1)
	for clan, cards := range clans {
		tt.Equal(tb, "its cards", cards, 10)
		tt.Equal(tb, "it is an idle base clan", g.Clans[clan].Base && g.Available(clan), true)
	}
}

func TestTheSmallestClanGoesFirstAndMinionsDoNotCount(t *testing.T) {
	tb := tt.Deal(t, "21", "imps werewolf witches").Begin().PerPhase(0)
	for _, seat := range []ho.Seat{1, 2, 0} {
		tb.Seat(seat).WantAsked(ho.YourTurn).EndTurn()
	}
}

func TestPlayersSettleATieForTheFirstTurn(t *testing.T) {
	tb := tt.Deal(t, "21", "dragon cthulhu").AskTies().WantOptions("seat:0", "seat:1").Choose("seat:1")
	tb.Seat(1).WantAsked(ho.YourTurn)
}

// KHO-2: harder levels have more Rookies, and any count from 0 to 12 is allowed.
func TestDifficultySetsTheGuildCardsOfEachWaveAndTheRookies(t *testing.T) {
	for _, c := range []struct {
		options               string
		wave1, wave2, rookies int
	}{
		{"difficulty=family", 1, 2, 4}, {"difficulty=challenging", 2, 2, 8}, {"difficulty=hardcore", 2, 3, 12},
		{"difficulty=hardcore rookies=0", 2, 3, 0}, {"rookies=7", 1, 2, 7}, {"rookies=12", 1, 2, 12},
	} {
		for _, clans := range []string{"imps", "imps gnolls ratkin skeletons"} {
			t.Run(c.options+" "+clans, func(t *testing.T) {
				tb := tt.Deal(t, "h1", clans, strings.Fields(c.options)...).WantGuild(fmt.Sprint(c.rookies, " rookie"))
				difficulty := tb.Rules.Difficulty
				tb.Strip().Rules.Difficulty = difficulty
				tb.Guild("mage-eye", "mage-swords").EndTurn().WantEvents(ho.GuildRevealed, c.wave1)
				tb.Wave2().Guild("rogue-hats", "rogue-eye", "warrior-swords").EndTurn().WantEvents(ho.GuildRevealed, c.wave1+c.wave2)
			})
		}
	}
}

func TestCleanUpDiscardsThePlayAreaKeepsTheHandAndDrawsUpToFive(t *testing.T) {
	tb := tt.Base(t, "imps gnolls")
	imps := tb.Seat(0).Holding("swords, boots, axe").Play("axe").WantDiscards("")
	imps.EndTurn()
	imps.WantDiscards("axe").WantHand("swords, boots, 3 imps-1")
	tb.Seat(1).WantAsked(ho.YourTurn)
}

func TestAPlayerMayDiscardTheirHandAsTheirTurnEnds(t *testing.T) {
	tt.Base(t, "imps gnolls").Seat(0).Holding("swords, boots").Choose("discard-and-end").WantDiscards("swords, boots").WantHand("4 imps-1, imps-2")
}

func TestAHandOverFiveIsKept(t *testing.T) {
	tt.Base(t, "imps gnolls").Seat(0).Holding("4 imps-1, 3 imps-2").EndTurn().WantHands(7)
}

func TestCardsLostAfterCleanUpAreNotReplacedUntilTheNext(t *testing.T) {
	tb := tt.Base(t, "imps")
	tb.Reveal("assembling-the-troll").Choose("card:imps-2").WantHands(4)
	tb.PerPhase(0).EndTurn().WantHands(5)
}

func TestAnEmptyDeckIsRefilledFromTheDiscardsButNeverThePlayArea(t *testing.T) {
	imps := tt.Base(t, "imps").Seat(0).Deck("").Discarded("tiger")
	imps.Play("mole", "draw").WantHand("tiger").WantDiscards("")
	imps.Play("tiger").WantRefused("draw")
	imps.EndTurn()
	imps.WantHand("mole, tiger")
}

func TestUnusedIconsLapseWhenTheNextCardIsPlayedOrTheCellsAreUsed(t *testing.T) {
	tb := tt.Base(t, "gnolls").Put("vault: gnoll").Guild("rogue-eye")
	tb.Play("mole").WantOffered("move:gnoll:study").Play("swords").WantRefused("move")
	tb.Play("grub").WantOffered("draw").Choose("cells").WantRefused("draw")
}

func TestRefreshingBuriesChosenCardsForADiscard(t *testing.T) {
	tb := tt.Base(t, "imps").Offer("swords, boots, axe, mole, tiger")
	imps := tb.Seat(0).Holding("imps-1, imps-2, imps-3")
	tb.Edit(func(g *ho.Game) { g.Loot.Top = g.Loot.Size })
	next := tb.IDs(tb.Game().Loot.List())
	imps.Choose("refresh", "card:imps-1").WantRefused("pass")
	imps.Choose("card:swords", "card:mole", "pass").WantDiscards("imps-1").WantOffer("boots, axe, tiger," + next[0] + "," + next[1])
	loot := tb.IDs(tb.Game().Loot.List())
	tt.Equal(tb, "the bottom of the Loot deck", strings.Join(loot[len(loot)-2:], " "), "swords mole")

	imps.WantRefused("play", "cells") // the Play step is over
	imps.Choose("refresh", "card:imps-2", "card:boots", "card:axe", "card:tiger", "card:"+next[0], "card:"+next[1])
	imps.WantOffer(strings.Join(next[2:7], ","))
}

func TestAfterARefreshCardsCanStillBeDiscarded(t *testing.T) {
	imps := tt.Base(t, "imps").Offer("mole").Seat(0).Holding("swords, boots, axe")
	imps.Choose("refresh", "card:swords", "card:mole", "pass", "discard:boots").WantHand("axe").WantDiscards("swords, boots")
}

func TestRefreshingNeedsACardInHand(t *testing.T) { tt.Base(t, "imps").WantRefused("refresh") }

func TestAPlayerWithNoMonsterReturnsByAmbush(t *testing.T) {
	tb := tt.Base(t, "imps").EndTurn().Play("imps-1").WantRefused("move", "melee")
	tb.Choose("ambush:workshop").Want("workshop: imp")
}

func TestAnEliminatedSeatLosesItsTurnButKeepsItsHeroesPhase(t *testing.T) {
	tb := tt.Base(t, "imps gnolls")
	tb.Seat(1).Deck("3 gnolls-2")
	tb.Reveal("rogue-crossbones", "rogue-swords").WantEvents(ho.Eliminated, 1).WantEvents(ho.GuildRevealed, 2)
	tb.Seat(0).WantAsked(ho.YourTurn).WantHands(5, 0)
}

func TestAFigureOrAnAmbushCardAnywhereKeepsAPlayerIn(t *testing.T) {
	tb := tt.Base(t, "imps gnolls ratkin").Put("vault: gnoll")
	tb.Seat(1).Deck("")
	tb.Seat(2).Deck("").Discarded("bones-scroll")
	tb.EndTurn().WantEvents(ho.Eliminated, 0)
}

func TestTheGameIsLostOnceEveryPlayerIsEliminated(t *testing.T) {
	tt.Base(t, "imps").Seat(0).Deck("3 imps-2").EndTurn().WantEnding(ho.AllEliminated)
}

func TestEliminatedPlayersDoNotWinByHoldingOut(t *testing.T) {
	tb := tt.New(t, "h1", "imps").Wave2().LastCards("rogue-eye").Put("study: imp")
	tb.Seat(0).Deck("3 imps-2").Reveal().WantEnding(ho.AllEliminated)
}

// The Cells.

func TestTheCellsJailAHeroOfAnyTypeForThreeCardsOnceATurn(t *testing.T) {
	tb := tt.Base(t, "imps").Put("cells: rogue").Guild("warrior-swords", "rogue-hats")
	tb.Choose("cells").Want("cells: rogue, warrior", "workshop:").WantTreasure("cells", 1).WantHands(3).WantRefused("cells")
	tb.EndTurn().Choose("cells").WantHands(8)
}

func TestAScenarioCardInTheCellsDrawsNothingAndSpendsTheUse(t *testing.T) {
	tb := tt.Base(t, "imps").Guild("assembling-the-troll")
	tb.Seat(0).Holding("swords").Choose("cells").WantHand("swords").WantRefused("cells").Want("cells:")
}

func TestAJailedHeroStillShowsOff(t *testing.T) {
	tt.Base(t, "imps").Put("apothecary: imp").Guild("archer-eye").Choose("cells").Want("apothecary:", "cells: archer")
}

func TestAMageFreesTheCellsInTheMiddleOfATurnAfterTheDraw(t *testing.T) {
	tb := tt.Base(t, "slimes").Put("cells: 2 rogue", "apothecary: slime").Guild("mage-eye").Choose("cells")
	tb.Seat(0).WantAsked(ho.Defending).WantHand("3 slimes-1") // one plundered, and the others charged
	tb.Choose("pass").WantTreasure("cells", 0).Want("cells: rogue", "apothecary: rogue, mage")
}

func TestRookieAndEpicCardsAreHeroCardsInTheCells(t *testing.T) {
	tt.Base(t, "imps").Guild("rookie-eye").Choose("cells").Want("cells: rookie").WantHands(3)
	tt.Base(t, "imps", "champions=true").Guild("rookie-eye").Choose("cells").Want("cells: champion").WantHands(3)
	tt.Base(t, "imps", "epic=all").Guild("rogue-eye").Choose("cells").Want("cells: epic-rogue").WantHands(3)
}

// Waves.

func TestWave2BeginsInTheMiddleOfAPhaseWhichGoesOnFromTheNewDeck(t *testing.T) {
	tb := tt.New(t, "22", "imps").LastCards("rogue-eye").PerPhase(2).EndTurn()
	tb.WantEvents(ho.WaveBegan, 1).WantEvents(ho.GuildRevealed, 2).WantEvents(ho.BossEntered, 0) // the phase began in wave 1
	tt.Equal(tb, "cards left", tb.Game().GuildLeft(), 15)
	tb.BossCard("sing-with-me").WantEvents(ho.BossEntered, 1).WantEvents(ho.BossCardDrawn, 1)
}

func TestTheCellsABanishOrTheLaboratoryCanEndWave1(t *testing.T) {
	for name, use := range map[string]func(*tt.Table){
		"cells":      func(tb *tt.Table) { tb.Choose("cells") },
		"banish":     func(tb *tt.Table) { tb.Play("trapdoor", "banish") },
		"laboratory": func(tb *tt.Table) { tb.Play("imps-3", "act:use:witches-1") },
		"a swarm's first act": func(tb *tt.Table) {
			tb.Play("shovel", "swarm:act", "act:use:witches-1").WantOffered("act:use:witches-2").Choose("pass")
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := tt.Base(t, "imps").Put("laboratory: 2 imp").Offer("witches-1, witches-2").LastCards("rogue-eye")
			use(tb)
			tb.WantEvents(ho.WaveBegan, 1).BossCard("throw").WantEvents(ho.BossEntered, 1)
		})
	}
}

func TestNestedDrawsFromAnEmptyDeckDoNothing(t *testing.T) {
	tb := tt.New(t, "h1", "imps").Clear("library").LastCards("librarian").Reveal()
	tb.WantEvents(ho.GuildRevealed, 1).WantEvents(ho.WaveBegan, 1)
}

func TestAnEmptyDeckInWave2EndsTheGameOnceTheTurnIsOver(t *testing.T) {
	tb := tt.Base(t, "imps").Boss("workshop: raging-troll").LastCards("rogue-eye").Choose("cells")
	tb.WantEnding(ho.Unfinished).BossCard("throw").WantEvents(ho.BossCardDrawn, 1).WantEnding(ho.OutOfTime).WantEarned()
}

func TestHoldingOutWinsAScenarioWithNoBoss(t *testing.T) {
	for _, scenario := range []string{"h1", "h2", "h3"} {
		tb := tt.New(t, scenario, "imps ratkin").Wave2().LastCards("rogue-swords").Reveal().WantEnding(ho.HeldOut)
		tt.Equal(tb, "everyone wins", tb.Result().Winners.Has(0) && tb.Result().Winners.Has(1), true)
	}
}
