package scenarios_test

import (
	"testing"

	ho "github.com/lair/lair/internal/games/heroesout"
	tt "github.com/lair/lair/internal/games/heroesout/tabletest"
)

// acts is a card with three act icons and nothing else on that side.
const acts = "toil-scroll"

// 21. DIY Stone Troll. The map is drawn at tabletest.Base.

func TestCratesAreCarriedLikeResourcesButWarriorsLeaveThem(t *testing.T) {
	tb := tt.New(t, "21", "imps").WantTypes("laboratory", ho.Skull).Put("graveyard: imp").Play("mole", "move:imp:crate:beast-trainer")
	tb.Reveal("warrior-eye").Want("graveyard: warrior, 4 crate", "beast-trainer: imp, crate")
}

func TestAssemblingTheTrollUsesTheCratesInTheLaboratoryForOneDraw(t *testing.T) {
	tb := tt.Base(t, "imps gnolls").Put("laboratory: 2 crate", "vault: crate").Reveal("assembling-the-troll")
	tb.Want("laboratory:", "vault: crate").WantHands(6, 1)
	tb.Reveal("assembling-the-troll").Choose("card:imps-2").WantHands(5, 4)
}

// KHO-19.
func TestOnlyCratesOutsideTheLaboratoryBringTheClumsyTrollsHeroes(t *testing.T) {
	tb := tt.Base(t, "imps").Put("laboratory: 2 crate, coin, trap", "beast-trainer: imp", "graveyard: 2 crate", "vault: crate").Wave2()
	tb.Want("graveyard:", "vault:", "beast-trainer: imp").WantGuild("0 assembling-the-troll").WantTreasure("laboratory", 1)
	g := tb.Game()
	heroes, lab := g.Heroes(tb.Room("laboratory")), g.Places[tb.Room("laboratory")]
	tt.Equal(tb, "exhausted heroes", g.Among(heroes, func(f *ho.Figure) bool { return f.Down }).Len(), 3)
	tt.Equal(tb, "the tokens", lab.Tokens, ho.Tokens{ho.Coin: 1, ho.Trap: 1})
	tt.Equal(tb, "cards left", g.GuildLeft(), 16-3)
}

func TestTheTrollEntersTheLaboratoryInspiresItAndTakesOneBossCard(t *testing.T) {
	tb := tt.Base(t, "imps").Wave2().Put("laboratory: rogue, bone").BossCard("feed-the-troll").WantEvents(ho.BossCardDrawn, 1)
	tb.Want("laboratory: rogue", "beast-trainer: raging-troll").WantTreasure("laboratory", 0)
}

// 22. The Gorgon's Groove.
//
//	cells 1 - builder 2 - workshop 3 - vault - apothecary 3 - sewers 2
//	graveyard 1 - beast-trainer 2 - workshop; library 1 - study 2 - blacksmith 3 - vault

func TestTheBuilderHasAllFourTypesAndNoActionIn22And27And29(t *testing.T) {
	for _, scenario := range []string{"22", "27", "29"} {
		tb := tt.New(t, scenario, "gnolls").WantTypes("builder", ho.Swords, ho.Hats, ho.Eye, ho.Crossbones)
		tt.Equal(tb, "the Builder has an action", tb.Game().HasAction(tb.Room("builder")), false)
	}
}

// KHO-20.
func TestEndingYourTurnWithTheGoldenTicketDrawsBackToSix(t *testing.T) {
	tb := tt.New(t, "22", "imps gnolls").Put("study: imp, gnoll").Play("crossbow", "move:imp:ticket:library").EndTurn().WantHands(6, 0)
	tb.EndTurn().WantHands(6, 5).Boss("sewers: diva-gorgon").BossDeck("sing-with-me").Choose("discard-and-end").WantHands(6, 5)
}

// KHO-20.
func TestFanclubSummonsTwoWarriorsAtTheTicketWhoBothShowOff(t *testing.T) {
	tt.New(t, "22", "imps").Put("study: 5 coin, 2 imp").Reveal("fanclub").Want("study: 2 warrior, ticket, coin")
	tt.New(t, "22", "imps").Clear("study").Put("cells: ticket, imp").Reveal("fanclub").Want("cells: 2 warrior, ticket, imp").WantTreasure("cells", 1)
}

func TestFanclubInTheCellsIsOneWarrior(t *testing.T) {
	tt.New(t, "22", "imps").Guild("fanclub").Choose("cells").Want("cells: warrior", "study: ticket").WantHands(3)
}

func TestTheGorgonEntersAtTheTicket(t *testing.T) {
	tb := tt.New(t, "22", "imps").Clear("study").Put("sewers: ticket, rogue").Wave2().WantGuild("4 fanclub").BossCard("sing-with-me")
	tb.Want("sewers: diva-gorgon, rogue, ticket").WantTreasure("sewers", 0)
}

// 23. Community Service.
//
//	cells 2 - library 3
//	             |
//	           vault - builder 3 . . . guardians 1

func planned(t *testing.T, clans string) *tt.Table {
	t.Helper()
	tb := tt.New(t, "23", clans)
	return tb.Edit(func(g *ho.Game) {
		for _, room := range []string{"blacksmith", "workshop", "apothecary", "study"} {
			g.Unbuilt.Remove(tb.Room(room))
			g.Unbuilt.PutOnTop(tb.Room(room))
		}
	})
}

// connected has built the Blacksmith, the Workshop and the Apothecary, in that order, from the Builder to the Guardians.
func connected(t *testing.T, clans string) *tt.Table {
	t.Helper()
	tb := planned(t, clans)
	tb.Put("builder:" + tb.Rules.Kinds[tb.Rules.Clans[tb.Seat(0).Own().Clan].Figure].ID)
	tb.Play(acts, "act:use:builder", "room:blacksmith", "site:1-3").Put("builder: coin")
	tb.Choose("act:use:builder", "room:workshop", "site:1-4").Put("builder: coin")
	return tb.Choose("act:use:builder", "room:apothecary", "site:1-5").Clear("builder")
}

// KHO-21, KHO-6.
func TestWave1EndingWithNoWayToTheGuardiansLoses(t *testing.T) {
	tt.New(t, "23", "imps").Wave2().WantEnding(ho.GateUnreached)
	connected(t, "imps").Wave2().WantEnding(ho.Unfinished).WantGuild("3 prisoner")
}

// KHO-21.
func TestEveryRoomBuiltBesideTheGuardiansGainsAPassageEvenInWave2(t *testing.T) {
	tb := connected(t, "imps").Wave2().Put("builder: imp, 2 coin", "guardians: imp").Play("grub", "act:use:builder", "room:study")
	tb.WantRefused("site:1-7").Choose("site:0-5:from-apothecary").WantTreasure("study", 2) // no treasure of 1 is left
	tb.Put("builder: 2 coin").Choose("act:use:builder")
	room := tb.Rules.RoomDefs[tb.Game().Unbuilt.Cards[0]].ID
	tb.Choose("room:"+room, "site:0-6:from-study").Play("mole").WantOffered("move:imp@guardians:"+room, "move:imp@guardians:apothecary")
}

// KHO-21.
func TestBuildingNeedsATreasureOfTheValuePaid(t *testing.T) {
	connected(t, "imps").Put("builder: imp, coin").Play("grub").WantRefused("act:use") // all four of value 1 are on the map
}

// KHO-21.
func TestNothingEntersTheGuardiansUntilTheyAreConnected(t *testing.T) {
	tb := tt.New(t, "23", "poltergeists").Portals("vault", "guardians").Put("vault: poltergeist").Play("poltergeists-3")
	tb.WantRefused("move:guardians", "act:haunt:guardians")
}

// KHO-21.
func TestTheVaultStandsInForAMissingSecondRoom(t *testing.T) {
	tb := tt.New(t, "23", "imps").Reveal("mage-swords").Want("builder: mage, coin", "vault: mage")
	tb.Reveal("rogue-hats").Want("builder: mage, rogue, coin", "library: rogue", "vault: mage")
	tb.Play("imps-1").WantOffered("ambush:builder", "ambush:vault").Play("witches-2").WantRefused("ambush:vault")
}

// KHO-22.
func TestTheOfferIsTheScrollPileAndFourCardsWithNoGadgets(t *testing.T) {
	tb := connected(t, "imps").Put("guardians: imp, trap").Play("grub").WantRefused("act:use")
	g, kinds := tb.Game(), map[bool]int{}
	for card := range g.OnOffer {
		kinds[g.Cards[card].Kind == ho.Scroll]++
	}
	tt.Equal(tb, "Scrolls and others on offer", [2]int{kinds[true], kinds[false]}, [2]int{1, 4})
	tt.Equal(tb, "the piles", [3]int8{g.Scrolls.Size, g.Gadgets.Size, g.Loot.Size}, [3]int8{7, 0, 24 - 4 - 1}) // a Scroll and a Beast were played
	top := g.Scrolls.FaceUp()
	tb.Seat(0).Holding("2 imps-1").Choose("refresh", "card:"+g.Cards[top].ID, "pass")
	tt.Equal(tb, "the bottom Scroll", tb.Game().Scrolls.Cards[6], top)
}

func TestTheVampireTradesEachBookInTheCellsForAScroll(t *testing.T) {
	tb := tt.New(t, "23", "imps gnolls").Put("cells: 2 book")
	top := tb.Rules.Cards[tb.Game().Scrolls.FaceUp()].ID
	tb.Reveal("prisoner").Choose("seat:1", "seat:0").Want("cells: jailed-vampire").Seat(1).WantDiscards(top).WantEvents(ho.CardGained, 2)
	tb.Reveal("prisoner", "rogue-eye", "warrior-eye").Want("cells: jailed-vampire, rogue, warrior")
}

// KHO-22.
func TestTheVampireTakesTheBooksEvenWithNoScrollLeft(t *testing.T) {
	tb := tt.New(t, "23", "imps gnolls").Put("cells: 2 book").Edit(func(g *ho.Game) { g.WithdrawLoot(ho.Scroll) })
	tb.Reveal("prisoner").Want("cells: jailed-vampire").WantEvents(ho.GuildJailed, 0)
}

// KHO-22.
func TestInWave2AMonsterThatArrivesSpringsOneTrapButNotItsOwn(t *testing.T) {
	tb := connected(t, "dragon imps").Put("vault: dragon, trap", "library: 2 trap").Play("mole", "move:dragon:library", "move:dragon:vault")
	tb.Want("vault: dragon, trap").Wave2().Play("haste-scroll", "move:dragon:trap:builder").Want("builder: dragon, trap")
	tb.Choose("move:dragon:vault", "move:dragon:library").Want("library: dragon.w1, trap")
	tb.BossCard("refresh").Play("imps-1", "ambush:builder").Want("builder:")
}

func TestTwoMechaSpidersComeBeforeEveryBossCard(t *testing.T) {
	tb := connected(t, "imps").Wave2().BossCard("clean-up").Want("guardians: mecha-spider", "apothecary: mecha-spider")
	tb.BossCard("clean-up").WantEvents(ho.Summoned, 4)
	tb.BossCard("clean-up").WantEvents(ho.Summoned, 5) // KHO-10: there are five Spiders
}

// E9, KHO-9.
func TestOnlyScrollsDiscardedInTheirRoomHurtTheGuardians(t *testing.T) {
	tb := connected(t, "imps").Wave2().Put("guardians: imp")
	imps := tb.Seat(0).Holding("fire-scroll, haste-scroll, wind-scroll, ward-scroll, bones-scroll, mole").WantRefused("rule") // they have not entered
	tb.Boss().Play("axe").WantRefused("melee", "swarm", "rule:mole").Choose("rule:iron-guardians:haste-scroll").WantRefused("move")
	left, _ := imps.WantDiscards("haste-scroll").Game().BossHealth()
	tt.Equal(tb, "health", left, 4)
	tb.Choose("play:mole", "move:imp:apothecary").WantRefused("rule").Choose("move:imp:guardians")
	tb.Choose("rule:fire-scroll", "rule:wind-scroll", "rule:ward-scroll").WantEnding(ho.Unfinished)
	tb.Choose("rule:bones-scroll").WantEnding(ho.BossDefeated).WantEarned("pack-o")
}

// 24. Family Ties.
//
//	cells 3 - vault - blacksmith 3 - workshop 3 - apothecary 2 - sewers 2 - beast-trainer 2 - graveyard 2 - library 1 - study 1

// stampede is wave 2 with only the figures given, and the Dragon.
func stampede(t *testing.T, clans string, rooms ...string) *tt.Table {
	t.Helper()
	return tt.New(t, "24", clans).Boss().Clear("vault").Put(rooms...)
}

func TestHeroesIgnoreTheChainedDragonAndTheGnolls(t *testing.T) {
	tt.New(t, "24", "imps").Put("cells: 2 rogue").Guild("mage-eye").Choose("cells").Want("cells: chained-dragon, 2 rogue, mage").WantTreasure("cells", 0)
	tb := stampede(t, "imps", "study: father-werewolf", "vault: fleeing-gnoll").Put("blacksmith: 2 rogue").BossDeck("uproar").Reveal("rookie-swords").Choose("room:blacksmith")
	tb.Want("blacksmith: 2 rogue, rookie, fleeing-gnoll").WantTreasure("blacksmith", 0)
}

// KHO-23.
func TestAnInvaderShufflesTheFlagsWhichStayPutAndThenAnotherCardIsResolved(t *testing.T) {
	tb := tt.New(t, "24", "imps").Put("workshop: imp").Play("mole").WantRefused("move:flag")
	var ofTheWorkshop ho.Few[ho.RoomType]
	for range 30 {
		tb.Reveal("invader", "rookie-hats").Choose("room:library").Want("library: rookie").Clear("library").Edit(func(g *ho.Game) {
			g.Places[tb.Room("library")].Treasure = 2
		})
		var types ho.Few[ho.RoomType]
		for _, room := range []string{"workshop", "apothecary", "graveyard", "beast-trainer"} {
			types = types.Or(tb.Game().Places[tb.Room(room)].Types)
		}
		tt.Equal(tb, "the flagged rooms' types", types, ho.FewOf(ho.Swords, ho.Hats, ho.Eye, ho.Crossbones))
		ofTheWorkshop = ofTheWorkshop.Or(tb.Game().Places[tb.Room("workshop")].Types)
	}
	tt.Equal(tb, "types that the Workshop has had", ofTheWorkshop.Len(), 4)
	before := tb.Game().OfType(ho.Swords)
	tt.Equal(tb, "the Swords rooms in wave 2", tb.Wave2().Game().OfType(ho.Swords), before)
}

func TestWave2Of24OpensPackDAndPutsSevenGnollsInTheVault(t *testing.T) {
	tb := tt.New(t, "24", "imps").WantEarned().Wave2().WantEarned("pack-d").WantGuild("0 invader, 2 traitor").Want("vault: 7 fleeing-gnoll")
	tb.WantTreasure("vault", 4).BossCard("uproar").Want("vault: 6 fleeing-gnoll", "blacksmith: fleeing-gnoll", "library: father-werewolf")
	tt.Equal(tb, "where the Werewolf entered", tb.Events(ho.BossEntered)[0].Room, tb.Room("study"))
}

// KHO-23.
func TestAGnollOnTheHatchEscapesOnlyWhenTheNextTurnEnds(t *testing.T) {
	tb := stampede(t, "imps", "vault: father-werewolf", "library: fleeing-gnoll").BossCard("uproar")
	tb.Want("study: fleeing-gnoll, hatch").WantEnding(ho.Unfinished).BossCard("uproar").WantEnding(ho.GnollEscaped)
}

// KHO-25.
func TestAPlayersAttackScattersTheOtherGnollsOnceAnIconAndTheySpringTraps(t *testing.T) {
	tb := stampede(t, "ratkin", "study: father-werewolf", "vault: 3 fleeing-gnoll, 2 ratkin", "blacksmith: trap")
	tb.Play("swords", "swarm:melee", "melee:fleeing-gnoll", "melee:fleeing-gnoll@vault.w1")
	tb.Want("vault: fleeing-gnoll.w2, 2 ratkin", "blacksmith: fleeing-gnoll.w1, fleeing-gnoll")
	tb.Play("banner", "ranged:fleeing-gnoll@blacksmith.w1").Want("blacksmith: fleeing-gnoll.w2", "workshop: fleeing-gnoll, flag")
}

func TestTheMostWoundedOfSomeFleeingGnollsMeetsATrapFirst(t *testing.T) {
	tb := stampede(t, "imps", "study: father-werewolf", "vault: 2 fleeing-gnoll, fleeing-gnoll.w2, imp", "blacksmith: trap")
	tb.Play("axe", "melee:fleeing-gnoll@vault").Want("blacksmith: lost-puppy, fleeing-gnoll")
}

// KHO-25.
func TestTheWerewolfStrikesWithoutScatteringOrElseStepsTowardTheNearestGnoll(t *testing.T) {
	tb := stampede(t, "imps", "blacksmith: father-werewolf, fleeing-gnoll", "vault: fleeing-gnoll").BossCard("uproar").Choose("figure:fleeing-gnoll@vault")
	tb.Want("blacksmith: father-werewolf, fleeing-gnoll.w1, fleeing-gnoll")
	stampede(t, "imps", "sewers: father-werewolf", "vault: fleeing-gnoll").BossCard("uproar").Want("apothecary: father-werewolf, flag")
}

// KHO-25.
func TestATraitorAttacksWhereItCanAndItsWholeRoomMovesOn(t *testing.T) {
	tb := stampede(t, "imps", "study: father-werewolf", "vault: fleeing-gnoll", "sewers: 2 fleeing-gnoll, 2 imp, lost-puppy", "blacksmith: lost-puppy")
	tb.BossDeck("uproar").Reveal("traitor").Choose("figure:fleeing-gnoll@vault")
	tb.Want("sewers: imp, lost-puppy", "beast-trainer: 2 fleeing-gnoll, flag", "blacksmith: fleeing-gnoll, lost-puppy") // puppies are no target of theirs
}

// KHO-25.
func TestPlayersMayDefendTheWerewolfAndLoseIfHeFalls(t *testing.T) {
	tb := stampede(t, "imps", "sewers: father-werewolf.w4, imp, 2 rogue", "vault: fleeing-gnoll")
	tb.Seat(0).Holding("swords").Reveal("mage-crossbones").Choose("figure:father-werewolf", "defend:swords", "figure:father-werewolf").WantEnding(ho.WerewolfFell)
}

// KHO-24.
func TestTheFirstSixGnollsLeaveAPuppyAndTheLastSendsTheWerewolfToTheVault(t *testing.T) {
	tb := stampede(t, "imps", "study: father-werewolf", "sewers: fleeing-gnoll.w2, imp", "blacksmith: fleeing-gnoll.w2, imp", "library: 5 lost-puppy")
	tb.Play("ward-scroll", "melee:fleeing-gnoll@sewers", "melee:fleeing-gnoll").Want("sewers: imp, lost-puppy", "blacksmith: imp", "vault: father-werewolf")
}

// KHO-25.
func TestAHeroDrivesAPuppyAwayFromTheVaultAndMonstersCarryItThroughPortals(t *testing.T) {
	tb := stampede(t, "imps", "vault: father-werewolf", "sewers: lost-puppy", "study: lost-puppy", "library: imp, lost-puppy").Portals("library", "vault")
	tb.Play("mole", "move:imp:lost-puppy:vault").Want("vault: father-werewolf, imp, lost-puppy").BossDeck("uproar", "uproar")
	tb.Reveal("rookie-crossbones").Choose("room:sewers").Want("sewers: rookie", "beast-trainer: lost-puppy, flag")
	tb.Reveal("rookie-eye").Choose("room:study").Want("study: rookie, lost-puppy, hatch")
}

// KHO-24.
func TestTheReunionNeedsAllSixPuppiesTheWerewolfAndTheDragonInTheVault(t *testing.T) {
	tb := stampede(t, "imps", "vault: father-werewolf, 5 lost-puppy", "blacksmith: imp, lost-puppy").Play("mole", "move:imp:lost-puppy:vault")
	tb.WantEnding(ho.Unfinished).BossCard("dragon-mama").WantEnding(ho.Reunion).WantEarned("pack-d", "pack-j")

	tb = stampede(t, "imps", "vault: father-werewolf, 5 lost-puppy", "blacksmith: imp, lost-puppy").BossCard("dragon-mama").WantEnding(ho.Unfinished)
	tb.Play("mole", "move:imp:lost-puppy:vault").WantEnding(ho.Reunion)
}

// KHO-24.
func TestWhenTheDeckEndsSixPuppiesInTheVaultWinWithoutPackJ(t *testing.T) {
	for puppies, ending := range map[string]ho.Ending{"6 lost-puppy": ho.PuppiesSafe, "5 lost-puppy": ho.OutOfTime} {
		tb := stampede(t, "imps", "vault: father-werewolf, "+puppies).LastCards("rogue-eye")
		tb.BossDeck("uproar").Reveal().WantEnding(ending).WantEarned("pack-d")
	}
}
