package bossmonster

import (
	"testing"

	"github.com/lair/lair/internal/engine"
)

// keepHands passes the mulligan windows.
func (tb *table) keepHands() {
	tb.t.Helper()
	tb.passUntil("the hands were kept", func() bool { return tb.position.Prompt != PromptMulligan })
}

func TestVariantClassicDiscardsTwoOfSeven(t *testing.T) {
	tb, a, b := duel(t, "classic")
	tb.Start(DealingHands).keepHands()
	for _, p := range []player{a, a, b, b} {
		p.Choose(p.offers()[0])
	}
	a.WantNext(PromptFirstRoom)
	tb.Want("hands and discards", []int{a.own().Hand.Len(), b.own().Hand.Len(), tb.state.Discards.Len()}, []int{5, 5, 4})
}

func TestVariantIChooseYouIsSecretAndBeforeTheDeal(t *testing.T) {
	tb := unseated(t, 1, 4, "i_choose_you").Start(DealingBosses)
	offered, kept := map[string]bool{}, []string{}
	for seat := range Seat(4) {
		p := tb.Seat(seat)
		p.WantHandSize(0, 0)
		offers := p.offers()
		offered[offers[0]], offered[offers[1]] = true, true
		if seat > 0 {
			tb.Want("seat 0's boss, as seen", tb.position.View(seat).Players[0].Boss, Unknown)
			tb.WantCount("XP", 0)
		}
		p.Choose(offers[1])
		kept = append(kept, offers[1])
	}
	tb.Want("different bosses dealt", len(offered), 8)
	for seat, id := range kept {
		tb.Want("the boss kept", "boss:"+tb.rules.Card(tb.state.Players[seat].Boss).ID, id)
	}
}

func TestVariantUnlimitedLivesEliminatesNobody(t *testing.T) {
	tb, a, b := duel(t, "unlimited_lives")
	b.Souls("boden", "tieg")
	a.NineSouls().FourWounds().Entrance("katelyn")
	tb.HeroDecks().Start(AtTheEntrance).NextRound()
	a.WantScore(9, 6)
	a.WantWins(OutOfHeroes)
}

func TestVariantHardModeLeavesOutTheWeak(t *testing.T) {
	for players, ordinary := range map[int]int{2: 9, 3: 13, 4: 17} {
		tb := newTable(t, players, "hard_mode")
		tb.Want("ordinary heroes", tb.state.OrdinaryDeck.Len(), ordinary)
		for hero := range tb.state.OrdinaryDeck.All {
			tb.Want("a hero has 4 health", tb.rules.Hero(hero).Health == 4, false)
		}
	}
}

func TestVariantMachinationsRewardsARoundWithoutASoul(t *testing.T) {
	tb, a, b, c := trio(t, "machinations")
	c.Entrance("boden")
	a.Dungeon(cave, lab).Entrance("nick").Start(AtTheEntrance)
	b.Asked(PromptDraw).WantOffers("", "draw-room", "draw-spell", "decline").Choose("draw-spell").WantHandSize(0, 1)
	c.WantNext(PromptDraw).Choose("decline")
	c.WantHandSize(1, 0) // the new round's room
	tb.WantLog("Cerebellus draws a spell.", "Round 2")
}

func TestVariantMachinationsComesAfterGorgona(t *testing.T) {
	tb, me, rival := aboutToLevel(t, "gorgona", 2, "machinations")
	rival.Holding("freeze")
	tb.Town("the-fool")
	me.LevelUp()
	rival.Play("cast:freeze:0:1").Asked(PromptDraw)
	me.WantScore(1, 0)
	rival.Choose("draw-room").WantNext(PromptBuild)
}

func TestVariantEndOfTurnScoringCanBeUndone(t *testing.T) {
	tb, a, b := duel(t, "end_of_turn_scoring")
	b.Dungeon("zombie-prison")
	a.NineSouls().Dungeon(cave, lab).Entrance("nick")
	tb.HeroDecks().Start(AtTheEntrance).Finish()
	a.WantScore(10, 0)
	b.Play("use:zombie-prison:1:nick").NextRound().Finish().WantPlaying()
	tb.NextRound()
	a.WantWins(TenSouls)
}

func TestVariantAnniversaryEndingGoesByScoreThenHighestXP(t *testing.T) {
	tb, a, b, c := trio(t, "anniversary_ending")
	c.Souls("katelyn", "frankov")
	b.NineSouls().FourWounds().Entrance("nick")
	a.Souls("nate", "kerberos").Start(AtTheEntrance).Finish().WantPlaying()
	tb.NextRound().WantCount("out of the game", 0)
	a.WantWins(BestScore)
}

func TestVariantAnniversaryEndingLetsTheWoundedWin(t *testing.T) {
	tb, a, _ := duel(t, "anniversary_ending")
	a.NineSouls().FourWounds().Wounds("nick")
	tb.Start(Ending)
	a.WantWins(BestScore)
}

func TestVariantAnniversaryTimingLetsAnyoneAnswer(t *testing.T) {
	tb, a, b := duel(t, "anniversary_timing")
	b.Holding("fear")
	a.Dungeon("bottomless-pit").Holding("jeopardy").Entrance("hya").Start(AtTheEntrance).Reach("bottomless-pit")
	a.Choose("use:bottomless-pit:1:hya").WantNext(PromptRespond).WantOffers("cast:", "jeopardy")
	b.Play("cast:fear:hya").WantTown("hya")
	tb.WantLog("Draculord's Bottomless Pit does nothing: its target or condition no longer holds.")
}

func TestVariantAnniversaryTimingHitsAtOnce(t *testing.T) {
	_, a, _ := duel(t, "anniversary_timing")
	a.Dungeon(cave, sanctum, lab, "the-crushinator").Holding("giant-size", "giant-size").Entrance("hya").Start(AtTheEntrance).Reach(cave)
	a.Play("cast:giant-size:0:3").WantHealth(8)
	a.Play("cast:giant-size:0:4").WantHealth(5)
	a.Play("use:the-crushinator:1", "destroy:"+lab+":2").WantHealth(3)
}

func TestVariantAdvancedOnAdvancedStillNeedsAMatch(t *testing.T) {
	_, a, _ := duel(t, "advanced_on_advanced")
	a.Dungeon("dracolich-lair", "ligers-den").Holding("all-seeing-eye").Start(Building)
	a.WantOffers("build:all-seeing-eye:", "1")
}

func TestVariantOptionalFirstRoomMayBeSkipped(t *testing.T) {
	_, a, b := duel(t, "optional_first_room")
	b.Holding(cave)
	a.Holding(cave).Start(FirstRooms)
	a.Choose("decline")
	b.Choose("build:" + cave + ":1").WantDungeon(cave)
	a.WantNext(PromptBuild).WantDungeon()
}

func TestVariantSeededDiscardTurnsSixCards(t *testing.T) {
	tb, _, _ := duel(t, "seeded_discard")
	tb.Start(DealingHands).keepHands()
	rooms, spells := tb.rules.HandSize(&Player{Hand: tb.state.Discards})
	tb.Want("rooms and spells discarded", []int{rooms, spells}, []int{4, 2})
}

func TestVariantFirstPrintCrushinatorAddsUp(t *testing.T) {
	_, a, _ := duel(t, "first_print_crushinator")
	a.Dungeon(lab, lab, "witchs-kitchen", "the-crushinator").Holding(cave, cave).Start(AtTheEntrance)
	a.Play("use:the-crushinator:1", "destroy:"+lab+":4").Play("use:the-crushinator:1", "destroy:"+lab+":3").WantDamage(5, 6)
	a.Play("use:witchs-kitchen:2").WantNo("use:witchs-kitchen")
}

func TestOnlyTheEndingsExcludeEachOther(t *testing.T) {
	game := engine.Definition{MinPlayers: MinPlayers, MaxPlayers: MaxPlayers, Options: Options()}
	ending := map[string]bool{"unlimited_lives": true, "end_of_turn_scoring": true, "anniversary_ending": true}
	for i, first := range Options() {
		for _, second := range Options()[:i] {
			_, err := game.Resolve(engine.Setup{Players: 2, Options: map[string]string{first.ID: "true", second.ID: "true"}})
			if (err != nil) != (ending[first.ID] && ending[second.ID]) || first.Default != "false" {
				t.Errorf("%s with %s: %v", first.ID, second.ID, err)
			}
		}
	}
}
