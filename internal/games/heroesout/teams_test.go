package heroesout_test

import (
	"testing"

	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	tt "github.com/lair/lair/internal/games/heroesout/tabletest"
)

// Partners in Crime.

// E7.
func TestSixPartnersAreThreeDuosAndFiveAreTwoAndASingle(t *testing.T) {
	tb := tt.Deal(t, "21", "dragon imps gnolls witches ratkin lizardfolk").Begin().WantHands(3, 3, 3, 3, 3, 3).PerPhase(0)
	for _, leader := range []ho.Seat{0, 2, 4, 0} {
		tb.Seat(leader).WantAsked(ho.YourTurn)
		tb.Seat(leader + 1).WantOffered("end").EndTurn()
	}
	tb = tt.Deal(t, "21", "dragon imps gnolls witches ratkin").Begin().WantHands(3, 3, 3, 3, 5)
	tt.Equal(tb, "the single's partner", tb.Game().Partner(4), ho.Nobody)
}

// E7.
func TestPartnersChooseClansOfDifferentRoles(t *testing.T) {
	tb := tt.Deal(t, "21", "any any any any", "partners=true")
	tb.Seat(0).Choose("clan:dragon")
	tb.Seat(1).WantRefused("clan:gnolls", "clan:bats").WantOffered("clan:imps", "clan:ratkin")
	tb.Seat(2).WantOffered("clan:gnolls")
}

func duo(t *testing.T, scenario, clans string) (tb *tt.Table, first, second tt.Player) {
	t.Helper()
	tb = tt.New(t, scenario, clans, "partners=true")
	return tb, tb.Seat(0), tb.Seat(1)
}

// KHO-18.
func TestADuoPlaysInAnyOrderEachWithTheirOwnMonstersAndHasOneHeroesPhase(t *testing.T) {
	tb, imps, gnolls := duo(t, "21", "imps gnolls")
	tb.Put("vault: imp, gnoll").Guild("mage-swords").PerPhase(1)
	gnolls.Play("mole").WantRefused("move:imp").Choose("move:gnoll:study")
	imps.Play("tiger", "move:imp:sewers", "end").WantRefused("play", "end")
	gnolls.Choose("move:gnoll:library").WantEvents(ho.GuildRevealed, 0)
	gnolls.Choose("end").WantEvents(ho.GuildRevealed, 1).WantHands(3, 3)
}

// KHO-18.
func TestADuoHasOneUseOfTheCellsAndDividesItsDraws(t *testing.T) {
	tb, imps, gnolls := duo(t, "21", "imps gnolls")
	tb.Guild("rogue-eye")
	gnolls.Choose("cells").WantOptions("number:0", "number:1", "number:2", "number:3").Choose("number:1").WantHands(2, 1)
	imps.WantRefused("cells")
}

func TestOnlyOnePartnerOfEachDuoDrawsOrDiscardsForTheScenario(t *testing.T) {
	tb, _, gnolls := duo(t, "21", "imps gnolls ratkin")
	tb.Clear("graveyard").Put("laboratory: crate").Reveal("assembling-the-troll")
	gnolls.Choose("seat:1").WantHands(3, 4, 1)
	tb.Seat(2).Holding("4 ratkin-1").Reveal("assembling-the-troll").Choose("seat:0", "card:imps-1").WantHands(2, 4, 4)
}

func TestPartnersCannotSeeEachOthersHands(t *testing.T) {
	tb, imps, _ := duo(t, "21", "imps gnolls ratkin")
	imps.Holding("swords")
	for viewer, want := range map[ho.Seat]string{0: "swords", 1: "unknown", 2: "swords"} {
		var view ho.State
		tb.Rules.View(&tb.Game().State, viewer, &view)
		tt.Equal(tb, "the card seen", tb.IDs(view.Players[0].Hand.List())[0], want)
	}
}

func TestAPartnerIsAskedToDefendEvenWithNoSuchCard(t *testing.T) {
	tb, imps, _ := duo(t, "21", "imps gnolls")
	tb.Put("study: imp").Reveal("mage-eye")
	imps.WantAsked(ho.Defending).WantOptions("pass").Choose("pass").Want("study: mage")
}

// KHO-18.
func TestAPartnersHandBonusesAreRelative(t *testing.T) {
	tb, _, _ := duo(t, "22", "imps gnolls")
	tb.Put("study: gnoll").EndTurn().WantHands(3, 4)
	tb, imps, _ := duo(t, "30", "imps gnolls")
	tb.Clear("cells").Put("beast-trainer: imp, key")
	imps.Play("imps-3", "act:rule:caged-dragon").EndTurn().WantHands(5, 3)
}

// KHO-18.
func TestTheDuoWithTheSmallestClanGoesFirst(t *testing.T) {
	tt.Deal(t, "21", "imps lizardfolk ratkin dragon", "partners=true").Begin().Seat(2).WantAsked(ho.YourTurn)
}

// One against all, KHO-36.

// master seats a Guild Master who holds the first three of these cards. The rest are stacked on the deck.
func master(t *testing.T, clans string, cards ...string) (*tt.Table, tt.Player) {
	t.Helper()
	tb := tt.Base(t, clans, "guild-master=true").Edit(func(g *ho.Game) {
		for i, held := range g.Guild.Master.Hand[:3] {
			g.Guild.Deck.ShuffleIn(held.Card)
			g.Guild.Master.Hand[i] = ho.Held{}
		}
	})
	return tb.Guild(cards...), tb.Seat(tb.Rules.MasterSeat)
}

func TestTheGuildMasterPlaysFromAHandOfThreeThatIsToppedUp(t *testing.T) {
	tb, gm := master(t, "imps", "mage-eye", "rogue-swords", "archer-hats", "warrior-crossbones")
	tb.PerPhase(2).EndTurn()
	gm.WantAsked(ho.PlayGuildCard).WantOptions("guild:mage-eye", "guild:rogue-swords", "guild:archer-hats")
	gm.Choose("guild:rogue-swords").WantOptions("guild:mage-eye", "guild:archer-hats", "guild:warrior-crossbones")
	gm.Choose("guild:warrior-crossbones").Want("workshop: rogue", "sewers: warrior")
}

func TestTheGuildMastersHandIsSecret(t *testing.T) {
	tb, _ := master(t, "imps", "mage-eye", "rogue-swords", "archer-hats")
	for viewer, want := range map[ho.Seat]string{0: "unknown", 1: "mage-eye", engine.Spectator: "unknown"} {
		var view ho.State
		tb.Rules.View(&tb.Game().State, viewer, &view)
		tt.Equal(tb, "the card seen", tb.Rules.GuildCards[view.Guild.Master.Hand[0].Card].ID, want)
	}
}

func TestTwoHeroCardsInARowMayNotShareATypeUnlessOneIsARookie(t *testing.T) {
	tb, gm := master(t, "imps", "mage-swords", "rogue-swords", "rookie-swords", "archer-hats", "archer-swords")
	tb.PerPhase(3).EndTurn()
	gm.Choose("guild:mage-swords").WantRefused("guild:rogue-swords").Choose("guild:rookie-swords")
	tb.Seat(0).Choose("room:blacksmith") // the monster players still choose
	gm.Choose("guild:rogue-swords").PerPhase(1).EndTurn()
	gm.Choose("pass", "guild:archer-swords") // no upgrade, and a new phase
}

func TestWithNoLegalCardTheGuildMasterShowsTheirHandAndPlaysAny(t *testing.T) {
	tb, gm := master(t, "imps", "mage-swords", "rogue-swords", "archer-swords", "warrior-swords")
	tb.PerPhase(2).EndTurn()
	gm.Choose("guild:mage-swords").WantEvents(ho.GuildShown, 3).WantOptions("guild:rogue-swords", "guild:archer-swords", "guild:warrior-swords")
	gm.Choose("guild:rogue-swords")
}

func TestOtherDrawsAndPeeksUseTheDeckAndThenTheGuildMastersHand(t *testing.T) {
	tb, gm := master(t, "gorgon", "rogue-eye", "rogue-swords", "rogue-hats", "archer-eye")
	tb.Put("vault: gorgon").Choose("cells").Want("cells: archer").Seat(0).Choose("discard-and-end")
	tb.Edit(func(g *ho.Game) { g.Guild.Discard.Absorb(&g.Guild.Deck) }).Play("grub", "act:oracle")
	tt.Equal(tb, "the class seen", tb.Rules.Kinds[tb.Events(ho.GuildSeen)[0].Class].ID, "rogue")
	tb.Choose("cells").Want("cells: archer, rogue").Play("trapdoor", "banish").WantEvents(ho.WaveBegan, 0).PerPhase(1).EndTurn()
	gm.Choose("guild").WantEvents(ho.WaveBegan, 1) // the deck and the hand are both empty
}

func TestPlunderEarnsGoldThatBuysEachUpgradeOnceAndOneForAClass(t *testing.T) {
	tb, gm := master(t, "imps", "mage-eye", "rogue-swords", "archer-hats")
	tb.Put("study: 2 rogue", "graveyard: rogue").PerPhase(1).EndTurn()
	gm.Choose("guild:mage-eye")
	tt.Equal(tb, "gold", tb.Game().Guild.Master.Gold, 3+2)
	tb.Edit(func(g *ho.Game) { g.Guild.Master.Gold++ }).PerPhase(0).EndTurn()
	gm.WantAsked(ho.BuyUpgrade).Choose("buy:tough:rookie").WantRefused("buy:tough", "buy:rookie", "buy:raging-troll").Choose("buy:nimble:mage")
	tt.Equal(tb, "gold", tb.Game().Guild.Master.Gold, 0)
}

func upgraded(t *testing.T, upgrade, clans string) (*tt.Table, tt.Player) {
	t.Helper()
	tb, gm := master(t, clans, "mage-eye", "rogue-swords", "archer-hats")
	tb.Edit(func(g *ho.Game) { g.Guild.Master.Gold = 3 }).EndTurn().Choose("buy:" + upgrade + ":mage").PerPhase(1)
	return tb, gm
}

func TestAToughClassHasOneMoreHealth(t *testing.T) {
	tb, _ := upgraded(t, "tough", "imps")
	tb.Put("study: imp, mage, rogue").Play("ward-scroll", "melee:mage", "melee:rogue").Want("study: imp, mage.w1")
}

func TestAFierceClassDealsTwoSeparateHits(t *testing.T) {
	tb, gm := upgraded(t, "fierce", "dragon")
	tb.Put("study: dragon").Seat(0).Holding("swords").EndTurn()
	gm.Choose("guild:mage-eye").Table.Choose("defend:swords").Want("study: dragon.w1, mage")
}

func TestANimbleClassIgnoresTraps(t *testing.T) {
	tb, gm := upgraded(t, "nimble", "imps")
	tb.Put("study: trap").EndTurn()
	gm.Choose("guild:mage-eye").Want("study: mage, trap")
}

func TestTheGuildMasterWinsOnlyIfTheMonstersLose(t *testing.T) {
	tb, gm := master(t, "imps gnolls", "mage-eye", "rogue-swords", "archer-hats")
	tb.Plundered("study").Put("vault: 3 rogue").PerPhase(1).EndTurn()
	gm.Choose("guild:mage-eye").WantEnding(ho.VaultPlundered)
	tt.Equal(tb, "the winners", tb.Result().Winners, engine.Only(2))

	tb = tt.Base(t, "imps gnolls", "guild-master=true").Boss("vault: imp, raging-troll.w14").Play("axe", "melee:raging-troll")
	tt.Equal(tb, "the winners", tb.Result().Winners, engine.Only(0)|engine.Only(1))
}
