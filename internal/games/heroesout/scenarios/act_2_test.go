package scenarios_test

import (
	"testing"

	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
	tt "github.com/lair/lair/internal/games/heroesout/tabletest"
)

// 25. Gilded Loyalty, KHO-26.
//
//	cells 1 - library 2 - study 2 - apothecary 3 - vault; guardians 1 - sewers 2 - apothecary
//	builder 2 - blacksmith 3 - vault - workshop 3 - beast-trainer 2 - graveyard 1

func unhired(t *testing.T, clans string) *tt.Table {
	t.Helper()
	return tt.New(t, "25", clans).Wave2()
}

// hired has paid for the Imps and for one of each of their cards.
func hired(t *testing.T, clans string) *tt.Table {
	t.Helper()
	return tt.New(t, "25", clans).Put("builder: 3 coin").Wave2().Choose("yes", "guild:get-em-boys", "guild:slash-them")
}

func TestIn25TheCellsAreSkullYetJailAndTheBuilderNeverWorks(t *testing.T) {
	tb := tt.New(t, "25", "gnolls").WantTypes("cells", ho.Skull).WantTypes("guardians", ho.Special).Guild("rogue-eye")
	tb.Choose("cells").Want("cells: rogue").WantTreasure("cells", 1)
	for range 2 {
		tt.Equal(tb, "the Builder has an action", tb.Game().HasAction(tb.Room("builder")), false)
		tb.Clear("cells").Wave2()
	}
}

func TestAfterEachTurnAnImpComesToARoomOfTheNextFlagOrASpecialOne(t *testing.T) {
	rooms := map[ho.RoomType][2]string{
		ho.Swords: {"blacksmith", "workshop"}, ho.Hats: {"library", "apothecary"}, ho.Eye: {"study", "graveyard"}, ho.Crossbones: {"sewers", "beast-trainer"},
	}
	tb := tt.New(t, "25", "gnolls ratkin")
	for round := range 2 {
		var seen ho.Few[ho.RoomType]
		for turn := range 4 {
			flag := tb.EndTurn().Events(ho.FlagRevealed)[4*round+turn].Type
			seen.Add(flag)
			tb.Seat(ho.Seat(turn%2)).WantAsked(scenarios.WhereImpGoes).WantOptions("room:builder", "room:guardians", "room:"+rooms[flag][0], "room:"+rooms[flag][1])
			tb.Choose("room:builder").Want("builder: guild-imp").Clear("builder")
		}
		tt.Equal(tb, "different flags in four turns", seen.Len(), 4)
	}
}

// KHO-10.
func TestAnImpActsBeforeTheHeroesPhaseAndAFifthIsSkipped(t *testing.T) {
	tb := tt.New(t, "25", "gnolls").Put("builder: gnoll", "vault: 3 guild-imp").EndTurn().Choose("room:builder").Want("builder: guild-imp")
	tb.EndTurn().WantEvents(ho.Summoned, 1).WantEvents(ho.Inspired, 0)
}

func TestTheImpsCardsServeTheGuildInWave1(t *testing.T) {
	tb := tt.New(t, "25", "gnolls").Reveal("get-em-boys", "rogue-swords", "mage-hats").Choose("room:builder")
	tb.Want("workshop: rogue", "library: mage", "builder: guild-imp").WantEvents(ho.GuildRevealed, 3)
	tb = tt.New(t, "25", "gnolls").Reveal("slash-them", "rogue-swords", "mage-hats").Choose("room:builder").Want("workshop:", "library:")
	tt.Equal(tb, "cards left", tb.Game().GuildLeft(), 20-3)
}

func TestWithNoCoinSpentTheImpsAndTheirCardsLeave(t *testing.T) {
	for coins, answers := range map[string][]string{"": nil, "coin": {"pass"}} {
		tb := tt.New(t, "25", "gnolls").Put("builder:"+coins, "vault: 2 guild-imp, 2 coin").Wave2().Choose(answers...)
		tb.Want("builder:"+coins, "vault: 2 coin").WantGuild("0 get-em-boys, 0 slash-them").BossCard("bite").WantEvents(ho.FlagRevealed, 0)
	}
}

func TestTheFirstCoinHiresTheImpsWhereTheyStandAndEachOtherKeepsACard(t *testing.T) {
	tb := tt.New(t, "25", "gnolls").Put("builder: 5 coin", "vault: 2 guild-imp").Wave2().Choose("yes", "guild:slash-them", "guild:slash-them")
	tb.WantOptions("guild:get-em-boys", "pass").Choose("pass").Want("builder: 2 coin", "vault: 2 imp").WantGuild("0 get-em-boys, 2 slash-them")
	tb.BossCard("bite").Choose("room:guardians").Want("guardians: imp")
}

func TestHiredImpsObeyEveryPlayerOnTheirTurnJoinSwarmsAndHaveNoAbility(t *testing.T) {
	tb := hired(t, "gnolls ratkin").Put("vault: gnoll, 2 imp, 4 rogue").Play("swords", "swarm:melee:vault").Want("vault: gnoll, 2 imp, rogue")
	tb.Play("mole", "move:imp:workshop").Play("grub").WantRefused("act:move").Choose("act:use:workshop").BossCard("bite").Choose("room:builder")
	tb.Seat(1).Play("tiger", "move:imp@workshop:beast-trainer")
}

func TestHiredImpsLetNobodyDefendOutOfTurn(t *testing.T) {
	tb := hired(t, "gnolls ratkin").Put("sewers: imp").BossDeck("bite")
	tb.Seat(1).Holding("swords").Reveal("mage-crossbones").Choose("room:builder").Want("sewers: mage")
}

func TestTheImpsCardsServeThePlayersOnceHired(t *testing.T) {
	tb := hired(t, "gnolls").Put("vault: 2 imp", "sewers: imp").BossDeck("bite").Reveal("get-em-boys").Choose("room:builder")
	tb.Want("vault: 2 imp, trap", "sewers: imp, trap", "builder: imp, trap").WantEvents(ho.GuildRevealed, 1)
	tb = hired(t, "gnolls").Put("vault: 2 imp, 3 rogue", "sewers: imp, mage").BossDeck("bite").Reveal("slash-them").Choose("room:builder")
	tb.Want("vault: 2 imp, rogue", "sewers: imp").WantEvents(ho.GuildBurned, 0)
}

// KHO-27.
func TestABatChargesAlonePastTreasuresInspiresEachRoomAndStopsInTheVault(t *testing.T) {
	tb := unhired(t, "gnolls").Boss("library: starved-vampire", "study: 2 rogue", "apothecary: 2 mage", "vault: 3 archer").BossCard("bats")
	tb.Want("library: starved-vampire", "study: 2 rogue", "apothecary: 2 mage", "vault: 3 archer, wild-bat")
	tb.WantTreasure("library", 2).WantTreasure("study", 0).WantTreasure("apothecary", 3).WantTreasure("vault", 4)
}

// KHO-27.
func TestABatDiesOnATrapAndIsNotHeldByTheCells(t *testing.T) {
	unhired(t, "gnolls").Put("study: trap").BossCard("bats").Want("cells: starved-vampire", "study:")
}

// 26. Safety Drill.
//
//	apothecary 1 - sewers 2 - guardians 2 - workshop 3 - vault; cells 1 - workshop
//	graveyard 2 - beast-trainer 3 - vault - blacksmith 3 - study 2 - library 1

// KHO-4: a retyped room keeps its action.
func TestIn26TheGuardiansHaveAllFourTypesAndStillGiveGadgets(t *testing.T) {
	tb := tt.New(t, "26", "imps").WantTypes("guardians", ho.Swords, ho.Hats, ho.Eye, ho.Crossbones)
	tb.Put("guardians: imp, trap").Play("imps-3", "act:use:guardians").WantEvents(ho.CardGained, 1)
}

// KHO-28.
func TestTheCauldronTakesAFrogWithNoMonsterThereOrEveryoneDestroysACard(t *testing.T) {
	tb := tt.New(t, "26", "imps gnolls ratkin").Put("apothecary: frog").Reveal("magic-cauldron").Want("apothecary: cauldron").WantHands(6, 1, 1)
	tb.Seat(2).Discarded("axe").Wave2().BossDeck("march").Reveal("magic-cauldron").Choose("card:axe:discarded", "card:imps-2")
	tb.WantHands(5, 4, 1).WantEvents(ho.CardDestroyed, 3)
}

func TestTwoShroomsComeToTheApothecaryBeforeEveryBossCard(t *testing.T) {
	tb := tt.New(t, "26", "imps").Wave2().BossCard("suicide-squad").Want("apothecary: cauldron, wild-shroom", "sewers: wild-shroom")
	tb.BossCard("suicide-squad").WantEvents(ho.Summoned, 4)
}

// KHO-10.
func TestPlayersChooseWhereTheLastShroomGrows(t *testing.T) {
	tb := tt.New(t, "26", "imps").Boss("vault: 5 wild-shroom").Portals("graveyard", "study").AskTies().BossCard("magic-growth")
	tb.WantOptions("room:graveyard", "room:study").Choose("room:study").Want("graveyard:", "study: wild-shroom")
}

// KHO-9.
func TestSevenBeastsOverloadTheCauldronAndACardCanServeTwice(t *testing.T) {
	tb := tt.New(t, "26", "imps").Boss("apothecary: imp")
	imps := tb.Seat(0).Deck("").Holding("mole, grub, tiger, mimic, treant, oculord, fire-scroll").Play("axe").WantRefused("melee", "rule:fire-scroll")
	imps.Choose("rule:mole").Play("raven", "draw", "rule:mole", "rule:grub", "rule:tiger", "rule:mimic", "rule:treant").WantEnding(ho.Unfinished)
	imps.Choose("rule:oculord").WantEnding(ho.BossDefeated).WantEarned("pack-e")
}

// 27. Under Siege, KHO-29.
//
//	guardians 1 - builder 2 - graveyard 2 - beast-trainer 3 - vault - study 3 - library 2
//	workshop 2 - blacksmith 3 - vault - apothecary 3 - sewers 2 - cells 1

func TestKingBruceResolvesThreeCardsAndEveryoneDraws(t *testing.T) {
	tb := tt.New(t, "27", "imps gnolls").Reveal("king-bruce", "rookie-swords", "rookie-eye", "rookie-hats")
	tb.Choose("room:workshop", "room:study", "room:library").Want("workshop: rookie", "study: rookie", "library: rookie").WantHands(6, 1)
}

func TestABureaucratCardSummonsTwoAndThenOneMoreWhereverOneIsStillExhausted(t *testing.T) {
	tb := tt.New(t, "27", "imps").Put("workshop: bureaucrat", "study: bureaucrat, rogue", "sewers: mage").Reveal("slimy-bureaucrat-swords")
	tb.Want("builder: bureaucrat", "workshop: 2 bureaucrat", "study: 2 bureaucrat, rogue", "sewers: mage", "blacksmith:")
	tb.WantTreasure("workshop", 0).WantTreasure("study", 0)
}

// KHO-10.
func TestWithNoBureaucratLeftTheirCardInspiresTheirRooms(t *testing.T) {
	tb := tt.New(t, "27", "imps").Put("workshop: 2 bureaucrat", "study: 3 bureaucrat", "apothecary: 3 bureaucrat").Reveal("slimy-bureaucrat-eye")
	tb.Want("builder:").WantTreasure("workshop", 0).WantTreasure("study", 0)
}

func TestAScenarioHerosCardDoesNothingInTheCells(t *testing.T) {
	tt.New(t, "27", "imps").Seat(0).Holding("axe").Guild("slimy-bureaucrat-eye").Choose("cells").Want("cells:").WantHands(1)
}

func TestTheMergerClearsTheSlimesAndFlipsTheGuardiansWithAllInThem(t *testing.T) {
	tb := tt.New(t, "27", "imps").Put("guardians: imp, rogue, bureaucrat, trap", "vault: bureaucrat").Portals("guardians")
	imps := tb.Seat(0).Discarded("whistle, axe")
	tb.Wave2().WantGuild("0 king-bruce, 4 slimy-bureaucrat").Want("vortex: imp, rogue, trap", "vault:").WantPortals("vortex").WantTreasure("vortex", 1)
	tt.Equal(tb, "Gadgets on offer", tb.Game().Gadgets.Size, 0)
	imps.Play("imps-2").WantOffered("move:imp:builder").Choose("act:use:imp:vortex", "card:axe:discarded").WantDiscards("whistle")
	tb.BossCard("absorb").Want("vortex: rogue", "builder: merged-slime.w1")
}

func TestEachMeleeAttackOnTheKingSlimeLeavesAnExhaustedBureaucrat(t *testing.T) {
	tb := tt.New(t, "27", "imps").Boss("study: merged-slime, 2 imp, trap", "vault: imp")
	tb.Play("swords", "swarm:melee:study", "melee:merged-slime", "melee:merged-slime").Play("banner", "ranged:merged-slime")
	tb.Want("study: merged-slime.w3, 2 imp, 2 bureaucrat, trap")
}
