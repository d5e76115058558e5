package bossmonster

import (
	"slices"
	"testing"

	"github.com/lair/lair/internal/engine"
)

// Each WantStops lists every stop in the rest of the round, so it also shows where there is none.

const revealing = "The rooms are about to be revealed. Last chance for "

// threatened has Acacia come through Draculord's dungeon with 1 health to spare.
func threatened(t *testing.T, cards ...string) (*table, player) {
	t.Helper()
	tb, a, _ := duel(t)
	a.Dungeon(lab, sanctum, lab, "succubus-spa").Holding(cards...).Entrance("acacia")
	return tb, a
}

// watching has Acacia die in the last of Draculord's rooms, at 0 health, while Cerebellus holds cards.
func watching(t *testing.T, cards ...string) (tb *table, draculord, cerebellus player) {
	t.Helper()
	tb, a, b := duel(t)
	a.Dungeon(lab, cave, sanctum).Entrance("acacia")
	return tb, a, b.Holding(cards...)
}

func (p player) WantRoundStops(prompts ...string) {
	p.t.Helper()
	p.Start(Building)
	p.WantStops(prompts...)
}

func TestStopsForAnnihilatorBeforeTheLastTrap(t *testing.T) {
	_, a := threatened(t, "annihilator")
	a.WantRoundStops("Acacia (3 health) is about to enter your Dark Laboratory. Last chance for Annihilator.")
}

func TestStopsForGiantSizeBeforeTheLastMonster(t *testing.T) {
	_, a := threatened(t, "giant-size")
	a.WantRoundStops("Acacia (2 health) is about to enter your Succubus Spa. Last chance for Giant Size.")
}

func TestStopsForExhaustionInTheLastRoom(t *testing.T) {
	_, a := threatened(t, "exhaustion")
	a.WantRoundStops("Acacia (1 health) is about to reach you. Last chance for Exhaustion.")
}

func TestStopsForTeleportationInTheLastRoom(t *testing.T) {
	_, a := threatened(t, "teleportation")
	a.WantRoundStops("Acacia (1 health) is about to reach you. Last chance for Teleportation.")
}

func TestStopsForCaveInInTheLastRoom(t *testing.T) {
	_, a := threatened(t, "cave-in")
	a.WantRoundStops("Acacia (1 health) is about to reach you. Last chance for Cave-In.")
}

func TestStopsForFearBeforeAWoundOrARivalsSoul(t *testing.T) {
	_, a := threatened(t, "fear")
	a.WantRoundStops("Acacia (1 health) is about to reach you. Last chance for Fear.")
	_, _, b := watching(t, "fear")
	b.WantRoundStops("Acacia is about to die in Draculord's dungeon. Last chance for Fear.")
}

func TestStopsForAssassinAsTheHeroDies(t *testing.T) {
	_, _, b := watching(t, "assassin")
	b.WantRoundStops("Acacia is about to die in Draculord's dungeon. Last chance for Assassin.")
}

func TestStopsForFreezeBeforeTheLastRoomThatCounts(t *testing.T) {
	_, _, b := watching(t, "freeze")
	b.WantRoundStops("Acacia (2 health) is about to enter Draculord's Specter's Sanctum. Last chance for Freeze.")
}

func TestStopsForFreezeWhenItSwaysTheBait(t *testing.T) {
	tb, a, b := duel(t)
	b.Dungeon("golem-factory")
	a.Dungeon(cave, lab).Holding("freeze")
	tb.Town("boden")
	a.WantRoundStops(revealing + "Freeze.")
}

func TestStopsForTrepidationBeforeAHeroWhoWouldDie(t *testing.T) {
	_, a, b := watching(t, "trepidation")
	a.Souls("hya").Entrance("johnny")
	b.WantRoundStops("Acacia is about to enter Draculord's dungeon. Last chance for Trepidation.")
}

func TestStopsForCounterspellAtEachSpellThatWouldWork(t *testing.T) {
	_, a, b := watching(t, "counterspell")
	a.Holding("kobold-strike").Start(Building)
	a.Choose("cast:kobold-strike")
	b.WantNext(PromptRespond).WantStops("Draculord casts Kobold Strike. Last chance for Counterspell.")

	tb, a, b := duel(t)
	b.Holding("freeze")
	a.Dungeon("jackpot-stash").Holding("counterspell").Start(Building)
	b.Choose("cast:freeze:0:1")
	a.Choose("use:jackpot-stash:1").WantNext(PromptRespond).WantStops()
	tb.WantCount("Freeze does nothing", 1)
}

func TestStopsForAllSeeingEyeAtASpell(t *testing.T) {
	_, a, b := watching(t, "kobold-strike")
	b.Dungeon("all-seeing-eye")
	a.Holding("giant-size").Start(AtTheEntrance)
	a.Choose("cast:giant-size:0:1")
	b.WantStops("Draculord casts Giant Size on their own Specter's Sanctum. Last chance for All-Seeing Eye.")
}

func TestStopsForKoboldStrikeOnlyIfARivalBuilds(t *testing.T) {
	_, a, _ := duel(t)
	a.Holding("kobold-strike").WantRoundStops()

	_, a, b, _ := trio(t)
	b.Holding(cave)
	a.Holding("kobold-strike").Start(Building)
	b.Build(cave + ":1")
	a.WantStops(revealing + "Kobold Strike.")
}

func TestStopsForMotivationAfterPlacingIfARoomFits(t *testing.T) {
	for room, stops := range map[string][]string{lab: {"Your turn to build is ending. Last chance for Motivation."}, "ligers-den": nil} {
		_, a, b := duel(t)
		b.Dungeon(sanctum)
		a.Holding("motivation", cave, room).Start(Building)
		a.Build(cave + ":1").WantStops(stops...)
	}
}

func TestStopsForPrincessInPerilIfAHeroIsWorthTaking(t *testing.T) {
	for hero, stops := range map[string][]string{"joman-chimm": {revealing + "Princess in Peril."}, "jesta": nil} {
		tb, a, _ := duel(t)
		tb.Town(hero)
		a.Dungeon(cave, sanctum).Holding("princess-in-peril").WantRoundStops(stops...)
	}
}

func TestStopsForZombieAttackIfTheZombieWouldLive(t *testing.T) {
	for hero, stops := range map[string][]string{"nick": {revealing + "Zombie Attack."}, "the-fool": nil} {
		_, a, b := duel(t)
		b.Dungeon(cave, sanctum).Souls(hero)
		a.Holding("zombie-attack").WantRoundStops(stops...)
	}
}

func TestStopsForJeopardyOnlyAsALastHope(t *testing.T) {
	_, a := threatened(t, "jeopardy")
	a.WantRoundStops()
	_, a = threatened(t, "jeopardy")
	a.FourWounds().WantRoundStops("Acacia (1 health) is about to reach you. Last chance for Jeopardy.")
}

func TestStopsForSoulHarvestOnlyAsALastHope(t *testing.T) {
	_, _, b := watching(t, "soul-harvest")
	b.Souls("nick").WantRoundStops()
	_, a, b := watching(t, "soul-harvest")
	a.NineSouls()
	b.Souls("nick").WantRoundStops("Acacia is about to die in Draculord's dungeon. Last chance for Soul Harvest.")
}

func TestStopsForWitchsKitchenOnlyAsALastHope(t *testing.T) {
	for wounds, stops := range map[int][]string{1: nil, 2: {"Nick (2 health) is about to reach you. Last chance for Witch's Kitchen."}} {
		_, a, _ := duel(t)
		a.Dungeon("witchs-kitchen", lab).Holding(cave).Entrance("nick").Wounds([]string{"hya", "tempros"}[:wounds]...).WantRoundStops(stops...)
	}
}

func TestStopsForDarkAltarIfADiscardWouldStopAWound(t *testing.T) {
	for discard, stops := range map[string][]string{"cave-in": {"Hya (7 health) is about to reach you. Last chance for Dark Altar."}, "giant-size": nil} {
		tb, a, _ := duel(t)
		tb.Discards(discard, lab)
		a.Dungeon("dark-altar", cave).Entrance("hya").WantRoundStops(stops...)
	}
}

func TestStopsForDarkAltarAgainstARivalOnlyToSaveTheGame(t *testing.T) {
	tb, _, b := watching(t)
	tb.Discards("fear")
	b.Dungeon("dark-altar").WantRoundStops()
	tb, a, b := watching(t)
	tb.Discards("fear")
	a.NineSouls()
	b.Dungeon("dark-altar").WantRoundStops("Acacia is about to die in Draculord's dungeon. Last chance for Dark Altar.")
}

func TestStopsForDracolichLairOnlyAtYourOwnBuild(t *testing.T) {
	tb, a, _ := duel(t)
	tb.Discards(sanctum)
	a.Dungeon("dracolich-lair").Holding(cave, lab).Entrance("hya").WantRoundStops()
}

func TestStopsForTortureChamberOnlyIfItUncoversAKill(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon(lab, "torture-chamber").Entrance("nick").WantRoundStops()
	_, a, _ = duel(t)
	a.Dungeon(lab, "torture-chamber/"+cave).Entrance("nick")
	a.WantRoundStops("Nick (3 health) is about to enter your Torture Chamber. Last chance for Torture Chamber.")
}

func TestStopsForBottomlessPitIfTheHeroWouldSurvive(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon(lab, "bottomless-pit", cave).Entrance("nick", "hya")
	a.WantRoundStops("Hya (9 health) is about to enter your Neanderthal Cave. Last chance for Bottomless Pit.")
}

func TestStopsForBoulderRampIfItsRoomsAreEnough(t *testing.T) {
	for hero, stops := range map[string][]string{
		"hya":          {"Hya (10 health) is about to reach you. Last chance for Boulder Ramp."},
		"cecil-leoran": nil,
	} {
		_, a, _ := duel(t)
		a.Dungeon(hatchery, hatchery, "boulder-ramp").Entrance(hero).WantRoundStops(stops...)
	}
}

func TestStopsForTheCrushinatorWhileTheBonusIsEnough(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon(lab, sanctum, "the-crushinator").Entrance("delatorious")
	a.WantRoundStops("Delatorious (7 health) is about to enter your Specter's Sanctum. Last chance for The Crushinator.")
}

func TestStopsForTheCrushinatorIfItsCostUncoversEnough(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon("the-crushinator", lab, sanctum+"/beast-menagerie").Entrance("hya")
	a.WantRoundStops("Hya (9 health) is about to enter your Dark Laboratory. Last chance for The Crushinator.")
}

func TestStopsForJackpotStashIfItWinsAHero(t *testing.T) {
	for hero, stops := range map[string][]string{"tieg": {revealing + "Jackpot Stash."}, "mitchell": nil} {
		tb, a, b := duel(t)
		tb.Town(hero)
		b.Dungeon(lab, cave)
		a.Dungeon(lab, cave, "jackpot-stash").WantRoundStops(stops...)
	}
}

func TestStopsForZombiePrisonBeforeAWinningSoul(t *testing.T) {
	_, a, b := watching(t)
	a.NineSouls()
	b.Dungeon("zombie-prison").WantRoundStops("Acacia is about to die in Draculord's dungeon. Last chance for Zombie Prison.")

	_, a, b = watching(t)
	a.Souls("nick")
	b.Dungeon("zombie-prison").WantRoundStops()
}

func TestStopsForZombiePrisonIfTheZombieWouldFellItsBoss(t *testing.T) {
	_, a, b, _ := trio(t)
	a.FourWounds().Souls("nick")
	b.Dungeon("zombie-prison").WantRoundStops("No more heroes will enter Draculord's dungeon. Last chance for Zombie Prison.")
}

func TestStopsForZombiePrisonAsTheEndingHasIt(t *testing.T) {
	for variant, stops := range map[string][]string{
		"end_of_turn_scoring": {"No more heroes will enter your dungeon. Last chance for Zombie Prison."},
		"unlimited_lives":     nil,
	} {
		_, a, b := duel(t, variant)
		a.NineSouls().Dungeon(cave, lab).Entrance("nick")
		b.Dungeon("zombie-prison").WantRoundStops(stops...)
	}
}

func TestNoStopForCardsThatCannotChangeAFate(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon(lab, sanctum).Holding("giant-size", "exhaustion", "freeze", "assassin").Entrance("hya").WantRoundStops()

	_, a, _ = watching(t)
	a.Holding("giant-size", "annihilator", "exhaustion", "cave-in", "fear", "teleportation").WantRoundStops()

	_, a, b := duel(t)
	a.Dungeon(cave, cave, cave).Entrance("the-fool")
	b.Holding("assassin", "freeze", "giant-size").WantRoundStops()
}

func TestStopsForCardsThatOnlyWorkTogether(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon(sanctum, lab).Holding("giant-size", "exhaustion").Entrance("delatorious").Start(AtTheEntrance)
	a.WantUrgency(engine.LastChance).Play("cast:giant-size:0:2")
	a.WantStops("Delatorious (2 health) is about to reach you. Last chance for Exhaustion.")

	_, a, b := duel(t)
	a.Dungeon(cave, cave, cave).Entrance("nick")
	b.Holding("assassin", "freeze").WantRoundStops("Nick is about to die in Draculord's dungeon. Last chance for Assassin and Freeze.")
}

func TestASpellDrawnOnTheWayIsNotCountedOn(t *testing.T) {
	_, a, b := duel(t)
	a.Dungeon(cave, cave, cave).Entrance("nick")
	b.Dungeon("ligers-den").Holding("assassin").WantRoundStops()
}

func TestStopsToAnswerWhatWouldTakeTheChanceAway(t *testing.T) {
	_, a, b := duel(t)
	b.Holding("freeze")
	a.Dungeon("bottomless-pit").Entrance("hya").Start(AtTheEntrance).Reach("bottomless-pit")
	b.Choose("cast:freeze:0:1")
	a.WantStops("Cerebellus casts Freeze on your Bottomless Pit. Last chance for Bottomless Pit.")

	tb, a, b := watching(t, "fear")
	a.Holding("cave-in", "giant-size").Start(AtTheEntrance).Reach(sanctum)
	b.Choose("cast:fear:acacia")
	a.WantStops("Cerebellus casts Fear on Acacia. Last chance for Cave-In.")
	tb.WantCount("runs back to town", 1)

	_, a, b = duel(t)
	b.Holding("freeze")
	a.Dungeon(sanctum, hatchery).Holding("exhaustion").Entrance("tieg").Start(AtTheEntrance).Reach(hatchery)
	b.Choose("cast:freeze:0:2")
	a.WantStops("Cerebellus casts Freeze on your Specter's Sanctum. Last chance for Exhaustion.")
}

func TestStopsBeforeJeopardyTakesASpell(t *testing.T) {
	tb, a, b := duel(t)
	b.Holding("jeopardy")
	a.Dungeon(cave).Holding("giant-size")
	tb.Deck(Spells, "motivation", "motivation").Start(AtTheEntrance)
	b.Choose("cast:jeopardy")
	a.WantStops("Cerebellus casts Jeopardy. Last chance for Giant Size.")
}

func TestNoStopToAnswerWithWhatIsUselessOrCanWait(t *testing.T) {
	_, a, b := duel(t)
	b.Holding("freeze")
	a.Dungeon(cave, "torture-chamber").Holding("giant-size").Start(AtTheEntrance)
	b.Choose("cast:freeze:0:2")
	a.WantStops()

	tb, a, b := watching(t, "assassin")
	a.Holding("exhaustion").Start(AtTheEntrance).Reach(sanctum)
	b.Choose("cast:assassin:acacia")
	a.WantStops("Acacia (3 health) is about to reach you. Last chance for Exhaustion.")
	tb.WantCount("Acacia reaches", 1)
}

func TestOwnChoicesAlwaysWait(t *testing.T) {
	_, a, b := duel(t)
	b.Holding("jeopardy")
	a.Holding("construction-zone", cave).Start(Building)
	a.WantUrgency(engine.OwnTurn).Build("construction-zone:1").WantUrgency(engine.Idle)
	b.Wait().WantUrgency(engine.Idle).Asked(PromptBuild).WantUrgency(engine.OwnTurn)
	a.Asked(PromptBuildNow).WantUrgency(engine.OwnTurn)
}

// suited plays on for real with everyone passing, and reports whether hero's fate suits the player.
func (p player) suited(from *engine.Position[State, Option, Event], hero Hero, stopped *bool) bool {
	p.t.Helper()
	owner, at := p.state.Active, from
	for at.Result == nil && at.State.Active == owner && at.State.NextHero() == hero && at.State.Stage != Ending {
		if options := at.Options(p.seat); stopped != nil && len(options) > 0 {
			urgency, _ := p.rules.Weigh(at.View(p.seat), p.seat, at.Prompt, options)
			*stopped = *stopped || urgency == engine.LastChance
		}
		var err error
		if at, err = at.Choose(at.Offers[0], engine.Observer[State, Event]{}); err != nil {
			p.t.Fatal(err)
		}
	}
	if owner == p.seat {
		return !at.State.Players[owner].WoundHeroes.Has(hero)
	}
	return !at.State.Players[owner].SoulHeroes.Has(hero)
}

func TestNobodyIsPassedByAPlayThatWouldChangeAFate(t *testing.T) {
	chances := 0
	atRandomQuestions(t, 150, func(p player) {
		hero, stopped := p.state.NextHero(), false
		if p.position.Prompt != PromptAct || p.state.Stage == Building || hero == NoHero || len(p.position.Offers) == 1 ||
			p.suited(p.position, hero, &stopped) {
			return
		}
		if i := slices.IndexFunc(p.position.Offers[1:], func(offer engine.Offer[Option]) bool {
			next, err := p.position.Choose(offer, engine.Observer[State, Event]{})
			return err == nil && p.suited(next, hero, nil)
		}); i >= 0 {
			if chances++; !stopped {
				t.Errorf("no stop for %s in\n%s", p.offers()[i+1], p.rules.Summary(p.reader(p.state, p.seat)))
			}
		}
	})
	if chances < 200 {
		t.Errorf("only %d chances came up", chances)
	}
}
