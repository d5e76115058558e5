package heroesout_test

import (
	"testing"

	ho "github.com/lair/lair/internal/games/heroesout"
	tt "github.com/lair/lair/internal/games/heroesout/tabletest"
)

func TestTheIconsOfASideComeInAnyOrderAndAreSharedAmongMonsters(t *testing.T) {
	tb := tt.Base(t, "imps").Put("vault: imp", "study: imp, 2 rogue")
	tb.Play("moomootaur", "melee:rogue", "move:imp@vault:sewers").WantRefused("melee", "move")
	tb.Choose("draw").Want("study: imp, rogue", "sewers: imp").WantHands(1)
}

func TestOnlyOneSideOfACardIsUsed(t *testing.T) {
	tb := tt.Base(t, "imps").Put("vault: imp, rogue")
	tb.Play("imps-1").WantOffered("ambush:workshop", "melee:rogue").Choose("move:imp:study").WantRefused("ambush")
	tb.Play("tiger", "draw").WantOffered("move:imp:vault") // either side could have drawn
	tb.Choose("move:imp:vault").WantRefused("melee")
}

func TestAChainNeedsItsFirstIconAndStaysInThatRoom(t *testing.T) {
	tb := tt.Base(t, "gnolls").Put("vault: gnoll", "study: gnoll, rogue").Play("gnolls-2").WantRefused("coin")
	tb.Choose("melee:rogue").WantRefused("coin:vault").Choose("coin:study").Want("study: gnoll, coin")

	tb.Put("sewers: rogue").Play("spyglass", "ranged:rogue:from-vault").WantRefused("move:gnoll@study").Choose("move:gnoll@vault:blacksmith")
	tb.Play("roller", "move:gnoll@blacksmith:workshop").WantRefused("trap:study").Choose("trap:workshop").Want("workshop: gnoll, trap")
}

func TestAChainBreaksIfItsMoveIsNeverMade(t *testing.T) {
	tb := tt.New(t, "30", "imps").Put("study: imp, rogue", "vault: imp")
	tb.Play("roller", "move:imp@study:vault").Want("study: rogue", "vault: imp").WantRefused("trap")
}

func TestAMoveFollowsAPassagePastAnyEnemyWithOneLoad(t *testing.T) {
	tb := tt.Base(t, "gnolls").Put("study: gnoll, rogue, 2 coin, trap", "vault: mage").Play("haste-scroll")
	tb.WantRefused("move:apothecary", "move:blacksmith") // through a wall, and two rooms off
	tb.Choose("move:gnoll:coin:vault", "move:gnoll:study", "move:gnoll:trap:library")
	tb.Want("vault: mage, coin", "study: rogue, coin", "library: gnoll, trap")
}

func TestCompletedPortalsLinkRoomsForMovesOnly(t *testing.T) {
	tb := tt.Base(t, "gnolls").Put("library: gnoll, book", "graveyard: rogue").Portals("graveyard")
	tb.Play("gnolls-1").WantRefused("move:graveyard").Choose("act:complete-portal:library").WantRefused("move:vault")
	tb.Play("banner").WantRefused("ranged")
	tb.Play("crossbow", "move:gnoll:book:graveyard").Want("graveyard: gnoll, book, rogue")
}

func TestHeroesNeverUsePortals(t *testing.T) {
	tb := tt.Base(t, "imps").Portals("library", "vault").Plundered("library")
	tb.Reveal("rookie-hats").Choose("room:library").Want("study: rookie", "vault:")
}

func TestThePortalIconMakesOrCompletesOnePortalInARoom(t *testing.T) {
	tb := tt.Base(t, "gnolls").Put("study: gnoll", "vault: gnoll")
	tb.Play("fire-scroll").WantRefused("portal:library").Choose("portal:study")
	tb.Play("toil-scroll").WantRefused("portal:study").Choose("portal:vault").WantPortals("study", "vault")
	tt.Equal(tb, "portals left", tb.Game().PortalsLeft, 6)
}

func TestThereAreOnlyTenPortals(t *testing.T) {
	tb := tt.Base(t, "gnolls").Portals("laboratory", "beast-trainer", "sewers", "apothecary", "cells", "workshop", "blacksmith")
	tb.Put("study: gnoll", "vault: gnoll").Play("fire-scroll").WantRefused("portal:study").WantOffered("portal:vault")
}

func TestMeleeReachesOnlyItsOwnRoomAndRangedOnlyAdjacentOnes(t *testing.T) {
	tb := tt.Base(t, "imps").Put("study: imp, rogue", "library: mage", "apothecary: archer", "blacksmith: warrior")
	tb.Play("axe").WantRefused("melee:mage").WantOffered("melee:rogue")
	tb.Play("fire-scroll").WantRefused("ranged:rogue", "ranged:archer", "ranged:warrior").Choose("ranged:mage").Want("library:")
}

func TestTokensGoToARoomWithYourMonsterWhileTheSupplyLasts(t *testing.T) {
	tb := tt.Base(t, "gnolls").Put("study: gnoll", "vault: 4 coin, 3 trap")
	tb.Play("plenty-scroll").WantRefused("coin:vault").Choose("coin:study", "frog:study", "book:study", "bone:study")
	tb.Play("mimic").WantRefused("coin")
	tb.Play("spring-box", "trap:study", "trap:study").Want("study: gnoll, coin, frog, book, bone, 2 trap")
	tb.Play("imps-3").WantRefused("trap")
}

func TestAnAmbushFillsRoomsOfItsTypeFromTheLair(t *testing.T) {
	tb := tt.Base(t, "ratkin").Play("ratkin-3").WantRefused("ambush:vault")
	tb.Choose("ambush:library", "room:apothecary").Want("library: ratkin", "apothecary: ratkin")
	tb.Play("ratkin-3", "ambush:library", "pass").Want("library: 2 ratkin")
	tb.Put("vault: 5 ratkin").Play("shadows-scroll", "ambush:library").Want("library: 3 ratkin").Play("bones-scroll").WantRefused("ambush")
}

func TestAnAmbushWithNoRoomOfItsTypeGoesToTheVault(t *testing.T) {
	tb := tt.Base(t, "imps").Edit(func(g *ho.Game) {
		for room := range g.OfType(ho.Swords).All {
			g.Places[room].Types = ho.FewOf(ho.Skull)
		}
	})
	tb.Play("imps-1", "ambush:vault").Want("vault: imp")
}

func TestADefeatedMonsterComesBackUnhurt(t *testing.T) {
	tb := tt.Base(t, "dragon").Put("study: dragon.w4").Reveal("rogue-eye").Want("study: rogue")
	tb.Play("dragon-2", "ambush:vault").Want("vault: dragon")
}

func TestPayingSummonsUpToThreeInThatRoom(t *testing.T) {
	tb := tt.Base(t, "gnolls").Put("study: gnoll, coin", "vault: gnoll", "library: coin").Play("gnolls-3")
	tb.WantRefused("summon", "pay:vault", "pay:library").Choose("pay:coin:study").WantRefused("summon:vault", "summon:4").WantOffered("summon:study:1")
	tb.Choose("summon:study:3").Want("study: 4 gnoll")
}

func TestASwarmsMoversSplitUpAndEachCarries(t *testing.T) {
	tb := tt.Base(t, "ratkin").Put("vault: 4 ratkin, 2 coin", "library: ratkin")
	tb.Play("ratkin-1", "swarm:move:vault").WantRefused("move:ratkin@library")
	tb.Choose("move:ratkin:coin:study", "move:ratkin:coin:sewers", "move-all:blacksmith")
	tb.Want("vault:", "study: ratkin, coin", "sewers: ratkin, coin", "blacksmith: 2 ratkin", "library: ratkin")
}

func TestASwarmsCountIsFixedAtTheStart(t *testing.T) {
	tb := tt.Base(t, "ratkin").Put("vault: 2 ratkin").Play("shovel", "swarm:act:vault", "act:summon:vault", "act:summon:vault")
	tb.Want("vault: 4 ratkin").WantRefused("act")
}

func TestASwarmShootsOrSetsTrapsOnceForEachMonster(t *testing.T) {
	tb := tt.Base(t, "ratkin").Put("vault: 3 ratkin", "study: 2 rogue", "sewers: 2 mage")
	tb.Play("crossbow", "swarm:ranged:vault", "ranged:rogue", "ranged:mage", "ranged:mage").Want("study: rogue", "sewers:")
	tb.Play("banner", "swarm:trap:vault", "trap:vault", "trap:vault", "trap:vault").Want("vault: 3 ratkin, 3 trap")
}

func TestSiftingTakesTheTopThreeThatShowTheIconAnywhere(t *testing.T) {
	imps := tt.Base(t, "imps").Seat(0).Deck("imps-1, imps-2, swords, axe")
	imps.Play("melee-potion", "sift:melee").WantHand("imps-1, swords").WantDiscards("imps-2").WantDeck("axe")
}

func TestAmbushSummonAndMinionAreOneSymbolToASift(t *testing.T) {
	wolf := tt.Base(t, "werewolf").Seat(0).Deck("werewolf-3, gnolls-3, imps-1")
	wolf.Play("ambush-potion", "sift:ambush").WantHand("werewolf-3, gnolls-3, imps-1")
}

// E3.
func TestASearchTakesOneCardOrNoneAndShufflesEitherWay(t *testing.T) {
	tb := tt.Base(t, "imps")
	imps := tb.Seat(0).Deck("imps-1, oculord, crossbow").Play("spyglass", "search:ranged")
	tb.WantOptions("card:oculord", "card:crossbow").Choose("card:oculord")
	imps.WantHand("oculord").WantDeck("imps-1, crossbow")
	tt.Equal(tb, "cards in a known order", imps.Own().Deck.Top, 0)

	imps = tt.Base(t, "imps").Seat(0).Discarded("oculord").Play("spyglass", "search:ranged").WantHand("")
	tt.Equal(tb, "cards in a known order", imps.Own().Deck.Top, 0)
}

// E4.
func TestTheFirstGadgetSummonsAndThenActs(t *testing.T) {
	tb := tt.Base(t, "imps").Put("vault: imp", "library: imp").Play("whistle").WantRefused("act")
	tb.Choose("summon:imp:vault").WantRefused("search", "act:use:library").Choose("act:use:vault")
	tb.Want("vault: 2 imp, coin").WantRefused("act")
}

func TestDestroyTakesACardFromHandOrDiscardsOutOfTheGame(t *testing.T) {
	imps := tt.Base(t, "imps").Seat(0).Deck("imps-1").Holding("swords").Discarded("boots").Play("shredder", "destroy")
	imps.WantOptions("card:swords", "card:boots:discarded").Choose("card:swords")
	imps.WantHand("").WantDiscards("boots").WantDeck("imps-1")
}

func TestBanishDiscardsTheTopGuildCardUnresolved(t *testing.T) {
	tb := tt.Base(t, "imps").Guild("warrior-swords").Play("trapdoor", "banish").Want("workshop:", "cells:")
	tt.Equal(tb, "cards left", tb.Game().GuildLeft(), 18)
}

func TestAnotherClansCardWorksAsYourOwn(t *testing.T) {
	tt.Base(t, "imps").Play("witches-2", "ambush:library").Want("library: imp")
}

// Defending.

func TestAnyPlayerWithAMonsterInTheRoomMayDefendOutOfTurn(t *testing.T) {
	tb := tt.Base(t, "imps gnolls ratkin").Put("study: imp, gnoll", "vault: ratkin")
	gnolls, ratkin := tb.Seat(1).Holding("swords"), tb.Seat(2).Holding("shield")
	tb.Reveal("rogue-eye").Choose("figure:imp")
	gnolls.WantAsked(ho.Defending).Choose("defend:swords").WantDiscards("swords").Want("study: imp, gnoll, rogue")
	tb.Reveal("rookie-eye").Choose("room:study", "figure:imp").Want("study: rogue, rookie") // nobody else is asked
	ratkin.WantHand("shield")
}

func TestADefenceMayBeDeclinedAndCancelsOnlyOneDamage(t *testing.T) {
	tb := tt.Base(t, "imps dragon").Put("study: dragon, 2 mage")
	tb.Seat(1).Holding("swords, shield").Reveal("rogue-eye").Choose("pass", "defend:swords", "defend:shield")
	tb.Want("study: dragon.w1, 2 mage, rogue")
}

func TestTheRestOfTheDefendingSideResolvesAtOnce(t *testing.T) {
	tb := tt.Base(t, "imps witches").Put("study: witch", "library: mage")
	witches := tb.Seat(1).Holding("witches-3")
	tb.Reveal("rogue-eye").Choose("defend:witches-3").WantOptions("draw", "pass").Choose("draw")
	witches.WantHand("witches-1").Want("study: witch, rogue")

	tb = tt.Base(t, "imps lizardfolk").Put("study: 2 lizardfolk", "vault: lizardfolk")
	tb.Seat(1).Holding("lizardfolk-2").Reveal("rogue-eye").Choose("defend:lizardfolk-2").WantOptions("swarm:move:study", "pass")
	tb.Choose("swarm:move:study", "move-all:library").Want("study: rogue", "library: 2 lizardfolk")
}

func TestAChainAfterDefendCannotBePlayedWithoutADefence(t *testing.T) {
	tt.Base(t, "slimes").Put("vault: slime").Play("slimes-1").WantRefused("summon", "defend")
}

// Piggyback Riders.

func TestPiggybackIsOffByDefault(t *testing.T) {
	tt.Base(t, "gnolls").Put("vault: 2 gnoll").Play("mole").WantRefused("move:gnoll:gnoll")
}

func TestPiggybackCarriesOneMonsterThatIsNoBiggerAndNotHugeInsteadOfAToken(t *testing.T) {
	tb := tt.Base(t, "gnolls imps dragon", "piggyback=true").Put("vault: 2 gnoll, imp, dragon, coin, rogue")
	tb.Play("mole").WantOffered("move:gnoll:imp:study").WantRefused("move:gnoll:dragon", "move:gnoll:rogue", "move:gnoll:gnoll:coin")
	tb.Choose("move:gnoll:gnoll:study").Want("study: 2 gnoll").Put("vault: gnoll")
	tb.EndTurn().Play("haste-scroll").WantRefused("move:imp:gnoll")
	tb.EndTurn().Play("dragon-2", "move:dragon:gnoll:sewers").Seat(0).Choose("yes").Want("sewers: dragon, gnoll")

	tt.Base(t, "dragon cthulhu", "piggyback=true").Put("vault: dragon, cthulhu").Play("mole").WantRefused("move:dragon:cthulhu")
}

func TestARefusedRideCostsNoIconAndIsNotOfferedAgainThatTurn(t *testing.T) {
	tb := tt.Base(t, "gnolls imps", "piggyback=true").Put("vault: 2 gnoll, imp")
	tb.Play("gnolls-1", "move:gnoll:imp:study").Seat(1).WantAsked(ho.Consent).Choose("pass")
	tb.WantRefused("move:gnoll:imp").Choose("move:gnoll:study").Want("study: gnoll")

	tb.EndTurn().EndTurn().Play("boots", "swarm:move:vault", "move:gnoll:imp:study", "pass", "move:gnoll:study").Want("vault: imp")
}
