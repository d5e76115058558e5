package darkness_test

import (
	"slices"
	"testing"

	. "github.com/lair/lair/internal/games/darkness" //nolint:revive // the tests read like the rules
)

// rider is a Skirmish with an unprotected Horseman of tier 3, where P is 2.
func rider(t *testing.T, id, where string) *table {
	t.Helper()
	return pair(t).tough().monster(id, where, 3)
}

// cursed is a Horseman's own quest with one Punishment showing. The Heroes stand apart, in Light.
func cursed(t *testing.T, quest, punishment string) *table {
	t.Helper()
	light := map[string][]string{"a": {"F2", "H3"}, "b": {"F2", "E2"}, "c": {"G2", "C2"}, "d": {"E3", "G3"}}[quest]
	tb := newTable(t, quest, "ranger", "paladin").at(light...).tough().showing(punishment)
	tb.Reinforcements = [len(tb.Reinforcements)]bool{}
	return tb
}

func (tb *table) tokens(h HeroID) []int8 { return []int8{tb.Heroes[h].Plague, tb.Heroes[h].Famine} }

func TestPlaguesPunishments(t *testing.T) {
	tb := cursed(t, "a", "miasma").do("end-turn")
	tb.want("alone in Light", tb.Heroes[0].Plague, 0).at("F2", "F2").do("end-turn").want("with company", tb.Heroes[1].Plague, 1)
	tb = cursed(t, "a", "miasma").at("D4").do("end-turn")
	tb.want("in Shadow", tb.Heroes[0].Plague, 1)

	tb = cursed(t, "a", "fever")
	tb.Heroes[0].Plague = 5
	tb.do("end-turn").want("Fever", tb.lost(0), 2)

	tb = cursed(t, "a", "open-sores").mob("demons", "F2", "rusty-axe").dice("orange=3 blue=2").nextPunishment("fever").endRound()
	tb.want("without Plague", tb.firstSums(), "3 against 2").want("with it", tb.sums(), "3 against 1").want("Plague", tb.Heroes[0].Plague, 2)
	tb = cursed(t, "a", "open-sores").mob("demons", "F2", "rusty-axe").dice("blue=2").endRound()
	tb.want("with no Wound", tb.Heroes[0].Plague, 0)

	tb = cursed(t, "a", "pestilence")
	tb.Heroes[1].Plague = 2
	tb.endRound().want("Plague", []int8{tb.Heroes[0].Plague, tb.Heroes[1].Plague}, "[1 3]").want("Wounds", []int{tb.lost(0), tb.lost(1)}, "[1 2]")
}

func TestFaminesPunishments(t *testing.T) {
	tb := cursed(t, "b", "empty-larder").do("recover", "end-turn", "end-turn")
	tb.want("Empty Larder", []int8{tb.Heroes[0].Famine, tb.Heroes[1].Famine}, "[0 1]")

	for famine, swords := range map[int8]int{0: 4, 2: 2, 5: 1} {
		tb = cursed(t, "b", "withering").wear(0, "common-sword").monster("ghoul", "F2", 3).dice("yellow=2")
		tb.Heroes[0].Famine = famine
		tb.act("attack:ghoul").want("Withering", tb.sums(), against(swords, 0))
	}

	tb = cursed(t, "b", "exhaustion").monster("ghoul", "F2", 3).dice("yellow=1m")
	tb.Heroes[0].Mana, tb.Heroes[1].Famine = 0, 3
	tb.act("attack:ghoul").Heroes[0].Famine = 1
	tb.act("attack:ghoul").want("Exhaustion's Mana", tb.Heroes[0].Mana, 1).do("end-turn").want("and actions", tb.Turn.Actions, 2)

	tb = cursed(t, "b", "growing-hunger")
	tb.Heroes[1].Famine, tb.Heroes[1].Mana = 2, 2
	tb.endRound().want("Mana", []int8{tb.Heroes[0].Mana, tb.Heroes[1].Mana}, "[2 0]").want("Wounds", []int{tb.lost(0), tb.lost(1)}, "[0 1]")
}

func TestWarsPunishments(t *testing.T) { // MD2-11
	tb := cursed(t, "c", "bloodlust").mob("demons", "G2", "rusty-axe").mob("undead", "E3", "rusty-axe").nextPunishment("banner-of-strife")
	tb.group("undead").Frost = 9
	tb.endRound().want("Bloodlust", tb.sums(), "2 against 0").want("the nearest Mob is marked", tb.Marked, tb.enemy("demons"))
	tb.act("attack:demons").want("its Shield", tb.sums(), "1 against 1").events = nil
	tb.Darkness = 1
	tb.nextPunishment("forced-march").endRound().want("Banner of Strife", len(tb.targets()), 3).want("its Sword", tb.sums(), "2 against 0")
	tb.want("the token stays", tb.Marked, tb.enemy("demons")).weaken("demons").dice("yellow=2").act("attack:demons").want("until the Leader dies", tb.Marked, 0)

	tb = cursed(t, "c", "forced-march").at("G2", "G2").mob("demons", "C3", "rusty-axe").mob("undead", "D1", "rusty-rod").endRound()
	tb.want("Forced March", tb.group("demons").Zone, "F2").want("it stops once able to attack", tb.group("undead").Zone, "F2")

	tb = cursed(t, "c", "war-command").mob("demons", "G2", "rusty-axe").endRound()
	tb.want("an extra activation", len(tb.targets()), 4).want("marked", tb.Marked, tb.enemy("demons"))
	tb = cursed(t, "c", "war-command").nextCard("undead").endRound()
	tb.want("with no Mob, one spawns and waits", tb.group("undead").Zone, "C3").want("marked", tb.Marked, tb.enemy("undead"))
}

func TestThePartyBreaksATieForTheWarToken(t *testing.T) {
	tb := cursed(t, "c", "war-command").mob("demons", "F2", "rusty-axe").mob("undead", "B2", "rusty-axe")
	tb.asksTies = true
	tb.endPhase().do("enemy:war").want("prompt", tb.asked(), PromptMark).do("enemy:undead").want("marked", tb.Marked, tb.enemy("undead"))
}

func TestDeathsPunishments(t *testing.T) {
	tb := cursed(t, "d", "grave-chill").mob("demons", "B5", "rusty-axe").mob("undead", "H6", "rusty-axe").weaken("demons").nextPunishment("open-graves")
	tb.Heroes[0].Health = 1
	tb.do("use:health-potion").want("Grave Chill", tb.Heroes[0].Health, 3).want("at least 1", tb.HealPoints(0, 1), 1)
	tb.tough().endRound().want("Open Graves", []int8{tb.group("demons").Minions, tb.group("undead").Minions}, "[1 2]")

	tb = cursed(t, "d", "reapers-toll").monster("ghoul", "E3", 3).dice("black=scratch").act("attack:ghoul")
	tb.want("Reaper's Toll", tb.lost(0), 3)

	tb = cursed(t, "d", "death-upon-us").dice("black=both,0")
	tb.Heroes[0].Health = 29
	tb.endRound().want("Death Upon Us!", []int{tb.lost(0), tb.lost(1)}, "[2 3]")
}

func TestHorsemensTacticsAndPaws(t *testing.T) {
	tb := rider(t, "plague", "E3").dice("black=paw")
	tb.Heroes[1].Plague = 3
	tb.endRound().want("Plague's target", tb.targets(), "[1]").want("sums", tb.sums(), "7 against 0").want("Paw", tb.Heroes[1].Plague, 4)

	tb = rider(t, "famine", "B3").dice("black=paw")
	tb.Heroes[1].Famine, tb.group("famine").Wounds = 3, 9
	tb.endRound().want("Famine's target", tb.targets(), "[1]").want("it Heals", tb.group("famine").Wounds, 5).want("Paw", tb.Heroes[1].Famine, 4)

	tb = rider(t, "war", "D3").dice("black=paw").endRound()
	tb.want("War charges", tb.group("war").Zone, "A3").want("with its Paw", tb.sums(), "9 against 0").act("attack:war").want("defending", tb.sums(), "1 against 2")

	tb = rider(t, "death", "E3").dice("orange=0 black=paw")
	tb.Heroes[1].Health = 3
	tb.endRound().want("Death's target", tb.targets(), "[1]").want("Wounds, with its Paw", tb.heard(HeroWounded)[0].Amount, 8)
	tb = rider(t, "death", "A3").dice("black=paw").act("attack:death")
	tb.want("no Wound when it defends", tb.lost(0), 0).endRound().want("any reach", len(tb.targets()), 2)
}

func TestHorsemenAttackACrowdAllAtOnce(t *testing.T) {
	for _, id := range []string{"plague", "famine", "death"} {
		tb := newTable(t, "skirmish", "ranger", "paladin", "rogue").tough().at("A3", "A3", "B3").monster(id, "E3", 1).endRound()
		tb.want(id+"'s targets", slices.Sorted(slices.Values(tb.targets())), "[0 1 2]")
	}
}

func TestTheSpecialActionIsTheWholeActivation(t *testing.T) { // MD2-6
	tb := newTable(t, "skirmish plague=true", "ranger", "paladin").tough().monster("plague", "E3", 1).showing("pestilence").endRound()
	tb.want("attacks", len(tb.targets()), 0).want("Plague", tb.Heroes[0].Plague, 1)
	tb.showing("pestilence").at("D2", "D2").nextDoor("silence").do("open:E2").at("C2").events = nil
	tb.Roamed = false
	tb.nextDoor("silence").nextCard("plague").act("open:B2").want("an extra activation ignores it", tb.Heroes[0].Plague, 1).logs("Plague is drawn again")
}

func TestPunishmentDecks(t *testing.T) { // MD2-7
	tb := newTable(t, "d", "ranger")
	var since []string
	greaters := 0
	for range 40 {
		tb.Darkness = 1
		tb.endRound()
		id := tb.PunishmentDef(tb.group("death").Showing).ID
		tb.want("no card comes twice before a reshuffle", slices.Contains(since, id), false)
		if since = append(since, id); id == "death-upon-us" {
			since, greaters = nil, greaters+1
		}
		tb.tough()
	}
	tb.want("the Greater card comes at least every fourth round", greaters >= 10, true)
	tb.showing("death-upon-us").Heroes[0].XP = 5
	tb.endPhase().want("it shows through the Level Up Phase", tb.ShowsGreater(tb.enemy("death")), true)
}

func TestAHorsemansArrivalAndDeath(t *testing.T) { // MD2-8, MD2-39
	tb := newTable(t, "skirmish first_horseman=famine plague=true", "ranger", "paladin").tough().monster("plague", "E1", 1)
	tb.Darkness = 4
	tb.endRound().want("the first drawn", tb.group("famine").Zone, "E3").want("unprotected", tb.Protected(tb.enemy("famine")), false)
	drawn := tb.heard(PunishmentDrawn)
	tb.want("Plague draws first", []Enemy{drawn[0].Enemy, drawn[1].Enemy}, []Enemy{tb.enemy("plague"), tb.enemy("famine")})
	tb.Heroes[1].Plague, tb.Heroes[1].Famine = 2, 2
	tb.showing("empty-larder").at("E3").weaken("famine").act("attack:famine").want("tokens", tb.tokens(1), "[2 0]").want("XP", tb.Heroes[0].XP, 5).want("Treasure", len(tb.heard(Found)), 2)
	tb.want("Punishments", len(slices.Collect(tb.Punishments)), 1).want("its cards are shuffled", tb.Punished.Len(), 1)
	tb.Darkness, tb.Heroes[0].XP = 4, 0
	tb.tough().nextCard("famine").endRound().want("it can return", tb.group("famine").Zone, "E3")

	tb = rider(t, "war", "A3").mob("demons", "E1", "rusty-axe").weaken("war")
	tb.Marked = tb.enemy("demons")
	tb.act("attack:war").want("the War token goes with War", tb.Marked, 0)
}

func TestOnlyChosenHorsemenRoam(t *testing.T) {
	for setup, want := range map[string]string{"skirmish": "[]", "skirmish war=true death=true": "[death war]", "final": "[]", "b": "[famine]"} {
		tb := newTable(t, setup, "ranger")
		for e := range tb.Groups {
			tb.RemoveGroup(e)
		}
		seen := []string{}
		for tb.Barred = NoZone; len(tb.heard(Spawned)) < 12; {
			tb.Darkness = 4
			for e := range tb.tough().endRound().Groups {
				if tb.RemoveGroup(e); tb.EnemyDef(e).IsHorseman {
					seen = append(seen, tb.EnemyID(e))
				}
			}
		}
		slices.Sort(seen)
		tb.want(setup, slices.Compact(seen), want)
	}
}

func TestHealingTokensAway(t *testing.T) { // MD2-9
	tb := rider(t, "plague", "E1").monster("famine", "E1", 1)
	hero := &tb.Heroes[0]
	hero.Health, hero.Plague, hero.Famine = 29, 2, 1
	tb.do("use:health-potion").want("ways", tb.ids(), "[heal:1:plague-2 heal:1:plague-1:famine-1 heal:plague-2:famine-1]").do("heal:1:plague-2")
	tb.do("recover").want("at full Health", tb.tokens(0), "[0 0]")
	hero.Plague, hero.XP = 1, 5
	tb.endRound().want("a level is no Heal", hero.Plague, 1)
}

func TestTheTokensRunOut(t *testing.T) { // MD2-10
	tb := cursed(t, "a", "pestilence")
	tb.asksTies, tb.Heroes[0].Plague = true, 24
	tb.endPhase().want("prompt", tb.asked(), PromptScarce).do("hero:1").want("Plague", []int8{tb.Heroes[0].Plague, tb.Heroes[1].Plague}, "[24 1]")
}

func TestAHeroOrdersTurnEndEffects(t *testing.T) { // MD2-40
	for choice, want := range map[string]int{"accept": 0, "decline": 1} {
		tb := cursed(t, "a", "fever").at("F2", "F2").do("end-turn", "consecrate:green:F2")
		tb.asksTies, tb.Heroes[1].Plague = true, 2
		if tb.do("end-turn", choice); choice == "decline" {
			tb.do("heal:plague-1")
		}
		tb.want("Wounds", len(tb.heard(HeroWounded)), want)
	}
}

func TestHorsemanSkills(t *testing.T) {
	skilled := func(id string) *table { return hero(t, "ranger").teach(0, id+"-skill").foe("A3") }
	tb := skilled("plague").monster("plague", "E1", 1).nextPunishment("fever").act("attack:ghoul", "use:plague-skill")
	tb.want("Poison", tb.group("ghoul").Poison, 1).do("attack:ghoul").refuses("use:plague-skill").Heroes[0].Plague = 1
	tb.endRound().want("Plague", tb.Heroes[0].Plague, 0).do("attack:ghoul").offers("use:plague-skill")

	tb = skilled("famine").monster("famine", "E1", 1).nextPunishment("withering")
	tb.Heroes[0].Health, tb.Heroes[0].Mana = 20, 0
	tb.dice("yellow=0").act("attack:ghoul").want("no Wound", tb.Heroes[0].Mana, 0).dice("yellow=1").act("attack:ghoul", "attack:ghoul")
	tb.want("once a round", []int8{tb.Heroes[0].Health, tb.Heroes[0].Mana}, "[21 1]").Heroes[0].Famine = 2
	tb.endRound().want("Famine", tb.Heroes[0].Famine, 1)

	tb = skilled("war").dice("red=4").act("attack:ghoul", "use:war-skill")
	tb.want("War", tb.sums(), "5 against 0").do("attack:ghoul").refuses("use:war-skill")

	tb = skilled("death")
	tb.Heroes[0].Health = 2
	tb.endRound().want("once a quest", []int{len(tb.heard(Survived)), int(tb.heard(HeroWounded)[0].Total), len(tb.heard(KnockedOut))}, "[1 1 1]")
}
