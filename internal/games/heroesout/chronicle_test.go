package heroesout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	ho "github.com/lair/lair/internal/games/heroesout"
	tt "github.com/lair/lair/internal/games/heroesout/tabletest"
)

// lose has a crowd take the Vault in the scenario that is being set up.
func lose(tb *tt.Table) *tt.Table {
	return tb.Strip().Put("vault: 4 rogue.active").EndTurn().WantEnding(ho.VaultPlundered)
}

// winLast wins the scenario that is being set up, which is the last of an Act.
func winLast(tb *tt.Table) *tt.Table {
	switch tb.Strip().Seat(0).Holding("axe"); scenarioOf(tb) {
	case "24":
		tb.Boss().Clear("vault").Put("vault: 6 lost-puppy", "study: father-werewolf").LastCards().BossCard("uproar")
	case "h3":
		tb.Wave2().LastCards().EndTurn()
	case "27":
		tb.Boss("vault: imp, merged-slime.w14").Play("axe", "melee")
	case "30":
		tb.Boss("vault: imp, mad-dragon.w24").Play("axe", "melee")
	}
	return tb
}

func scenarioOf(tb *tt.Table) string { return tb.Rules.Scenarios[tb.Game().Scenario].ID }

// reach loses scenarios until one is being set up.
func reach(tb *tt.Table, scenario string) *tt.Table {
	for scenarioOf(tb) != scenario {
		lose(tb)
	}
	return tb
}

func TestAChronicleMovesOnThroughItsScenariosWinOrLose(t *testing.T) {
	for chronicle, want := range map[string]string{
		"act-1": "21 22 23 24", "act-2": "25 26 27", "act-3": "28 29 30", "holiday": "h1 h2 h3", "chronicle": "21 22 23 24 25 26 27 28 29 30",
	} {
		tb := tt.Deal(t, chronicle, "any")
		for scenario := range strings.FieldsSeq(want) {
			tt.Equal(tb, "the scenario", scenarioOf(tb), scenario)
			lose(tb.Choose("clan:ratkin"))
		}
		tt.Equal(tb, "the result", tb.Result().Ending, "chronicle-lost")
	}
}

func TestEachLossInAnActAddsTwoRookiesUpToTwelve(t *testing.T) {
	for difficulty, counts := range map[string][]int{"family": {4, 6, 8, 10, 4, 6}, "challenging": {8, 10, 12, 12, 8, 10}} {
		tb := tt.Deal(t, "chronicle", "ratkin", "difficulty="+difficulty)
		for _, rookies := range counts {
			lose(tb.WantGuild(fmt.Sprint(rookies, " rookie")))
		}
		tb.Begin()
	}
}

func TestAWinAddsNoRookiesAndItsPackOpensForTheNextScenario(t *testing.T) {
	tb := tt.Deal(t, "act-1", "any any", "new-box").WantRefused("clan:stone-troll", "clan:spiders").WantOffered("clan:cthulhu")
	tb.Choose("clan:imps", "clan:gnolls").Strip().Clear("graveyard").Seat(0).Discarded("swords")
	tb.Boss("vault: imp, raging-troll.w14").Play("axe", "melee").WantEarned("pack-a").WantGuild("4 rookie").WantRefused("clan:spiders")
	tb.Choose("clan:stone-troll", "clan:imps").Strip().Want("vault:") // clans change hands, and decks start afresh
	tb.Seat(1).WantDeck("4 imps-1, 3 imps-2, 3 imps-3").WantDiscards("")
}

func TestAPlayerMaySitOutAScenarioAndComeBackButSomeoneMustPlay(t *testing.T) {
	tb := tt.Deal(t, "act-1", "any any any")
	tb.Seat(0).Choose("pass")
	tb.Seat(2).Choose("pass")
	tb.Seat(1).WantRefused("pass").Choose("clan:imps").Strip().EndTurn().Seat(1).WantAsked(ho.YourTurn).WantHands(0, 5, 0)
	lose(tb).Seat(0).Choose("clan:imps")
}

func TestASeatChoosesWhereItsFixedClanIsBarred(t *testing.T) {
	reach(tt.Deal(t, "act-1", "gnolls"), "24").WantRefused("clan:gnolls").Choose("clan:imps").Begin()
}

// KHO-1.
func TestWinningTheLastScenarioOfAnActEarnsItsReward(t *testing.T) {
	for _, c := range []struct{ act, last, reward string }{
		{"act-1", "24", "pack-g"}, {"act-2", "27", "junk-bots"}, {"act-3", "30", "epic-levels"}, {"holiday", "h3", "secret-santa"},
	} {
		t.Run(c.act, func(t *testing.T) {
			earns := func(tb *tt.Table) bool { return slices.Contains(tb.Rules.Unlocked(&tb.Game().State), c.reward) }
			start := func(scenario string) *tt.Table {
				tb := tt.Deal(t, scenario, "imps", "new-box")
				if scenarioOf(tb) == "25" {
					tb.Choose("clan:ratkin")
				}
				return reach(tb, c.last)
			}
			tb := winLast(start(c.act))
			tt.Equal(tb, "a won Act earns it", earns(tb), true)
			tt.Equal(tb, "the result", tb.Result().Ending, "chronicle-won")
			tb = lose(start(c.act))
			tt.Equal(tb, "a lost Act earns it", earns(tb), false)
			tb = winLast(start(c.last))
			tt.Equal(tb, "a one-shot earns it", earns(tb) || tb.Result().Winners == 0, false)
		})
	}
}

// KHO-1.
func TestARewardAppliesFromTheNextScenarioUnlessItIsSwitchedOff(t *testing.T) {
	for option, gadgets := range map[string]int8{"gadget-blueprints=true": 12, "gadget-blueprints=false": 6} {
		tb := winLast(reach(tt.Deal(t, "chronicle", "ratkin", "new-box", option), "24"))
		tt.Equal(tb, "Gadgets in 25 with "+option, tb.Begin().Game().Gadgets.Size, gadgets)
	}
}

func TestANewBoxHasNoRewards(t *testing.T) {
	tb := tt.Deal(t, "21", "imps", "new-box").Seat(0).WantAsked(ho.ChooseStart).Strip().Want("blacksmith:").Offer("swords").Put("blacksmith: imp, coin")
	tb.Play("imps-3", "act:use:swords").Seat(0).WantDiscards("swords")
	tb = tt.New(t, "27", "imps", "new-box")
	tt.Equal(tb, "Gadgets", tb.Game().Gadgets.Size, 6)
}

func TestOneSwitchOpensEveryPack(t *testing.T) {
	tt.Deal(t, "h1", "any", "new-box", "unlock=all").WantOffered("clan:stone-troll", "clan:bats", "clan:cynthia")
}

func TestEpicLevelsPutsNewLootOnTopOfTheDeck(t *testing.T) {
	tb := tt.Base(t, "imps", "epic-levels=true").Offer("swords").Put("blacksmith: imp, coin")
	tb.Seat(0).Play("grub", "act:use:swords", "draw").WantHand("swords").WantDiscards("")
}

// giveGift answers Secret Santa with the second card dealt.
func giveGift(tb *tt.Table, giver ho.Seat) (gift string, others []string) {
	dealt := tb.IDs(tb.Seat(giver).WantAsked(ho.ChooseGift).Game().Dealt[:])
	tb.WantOptions("card:"+dealt[0], "card:"+dealt[1], "card:"+dealt[2]).Choose("card:" + dealt[1])
	return dealt[1], []string{dealt[0], dealt[2]}
}

func TestSecretSantaGivesOneOfThreeLootCardsToThePlayerOnTheRight(t *testing.T) {
	tb := tt.Deal(t, "h1", "imps gnolls ratkin", "secret-santa=true")
	var gifts [3]string
	for giver := range ho.Seat(3) {
		gift, others := giveGift(tb, giver)
		gifts[(giver+2)%3] = gift
		loot := tb.IDs(tb.Game().Loot.List())
		tt.Equal(tb, "the others go under the Loot deck", slices.Contains(loot[len(loot)-2:], others[0]) && slices.Contains(loot[len(loot)-2:], others[1]), true)
	}
	tb.Strip()
	for seat, gift := range gifts {
		p := tb.Seat(ho.Seat(seat))
		tt.Equal(tb, "cards in the deck", p.Own().Deck.Size, 11)
		tb.Edit(func(g *ho.Game) {
			for range 11 {
				g.Draw(ho.Seat(seat))
			}
		})
		tt.Equal(tb, "the gift is among them", slices.Contains(tb.IDs(p.Own().Hand.List()), gift), true)
	}
}

func TestAGiftIsHiddenFromWhoeverGetsItAndASoloPlayerKeepsTheirOwn(t *testing.T) {
	tb := tt.Deal(t, "h1", "imps gnolls", "secret-santa=true")
	giveGift(tb, 0)
	var view ho.State
	tb.Rules.View(&tb.Game().State, 1, &view)
	tt.Equal(tb, "the gift as its receiver sees it", view.Players[1].Gift, ho.Unknown)
	tb.Begin()

	tb = tt.Deal(t, "h1", "imps", "secret-santa=true")
	gift, _ := giveGift(tb, 0)
	p := tb.Strip().Seat(0).Own()
	tt.Equal(tb, "the gift is kept", slices.Contains(tb.IDs(append(p.Deck.List(), p.Gift)), gift), true)
}

func TestASearchFindsAGift(t *testing.T) {
	tb := tt.Deal(t, "h1", "imps vampire", "secret-santa=true")
	gift, _ := giveGift(tb, 0)
	tb.Strip().EndTurn().Put("vault: vampire, book").Play("vampire-4", "act:fetch", "card:"+gift).Seat(1).WantHand(gift)
}
