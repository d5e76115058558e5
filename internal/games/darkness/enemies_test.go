package darkness_test

import (
	"testing"

	. "github.com/lair/lair/internal/games/darkness" //nolint:revive // the tests read like the rules
)

func TestAMobStepsUntilItCanAttack(t *testing.T) {
	tb := pair(t).mob("demons", "D3", "rusty-axe").endRound()
	tb.want("two steps", tb.group("demons").Zone, "B3").logs("The Demons step to C3, toward Nahias, the nearest.")
	tb.endRound().want("a step and an attack", tb.targets(), "[0]")
	tb = pair(t).mob("demons", "C3", "rusty-rod").endRound()
	tb.want("Magic", tb.group("demons").Zone, "B3").want("attacks", len(tb.targets()), 1)
	tb = pair(t).mob("demons", "E3", "rusty-sling").endRound()
	tb.want("Ranged", tb.group("demons").Zone, "E3").want("attacks", len(tb.targets()), 2)
	tb = pair(t).at("A1", "A1").mob("demons", "C2", "rusty-axe").endRound()
	tb.want("Enemies open no doors", tb.group("demons").Zone, "C2")
	tb = pair(t).at("C1", "C1").mob("demons", "C3", "rusty-axe").endRound()
	tb.want("and spring no traps", tb.Trapped(zone("C2")), true).want("Zone", tb.group("demons").Zone, "C1")
}

func TestTargetsAndTheirReasons(t *testing.T) {
	for reason, arrange := range map[string]func(*table){
		"the only target":                  func(tb *table) { tb.at("D1", "B3") },
		"the nearest":                      func(tb *table) { tb.at("A3", "B3").Heroes[0].Level = 3 },
		"the highest level of the nearest": func(tb *table) { tb.Heroes[1].Level, tb.Heroes[0].XP = 2, 4 },
		"the most XP of the nearest":       func(tb *table) { tb.Heroes[1].XP = 1 },
	} {
		tb := pair(t).mob("demons", "E3", "rusty-sling")
		arrange(tb)
		tb.endRound().logs("The Demons attack Sir Ronen, " + reason + ".")
	}
	tb := pair(t).mob("demons", "E3", "rusty-sling").mob("undead", "E1", "rusty-axe")
	tb.asksTies = true
	tb.endPhase().want("order", tb.ids(), "[enemy:demons enemy:undead]").do("enemy:demons").want("tie", tb.ids(), "[hero:0 hero:1]")
	tb.do("hero:1").logs("The Demons attack Sir Ronen, a tie that the party settled.")
}

func TestEqualSteps(t *testing.T) {
	tb := pair(t).at("C3", "C3").mob("demons", "D2", "rusty-axe")
	tb.asksTies = true
	tb.endPhase().want("the party's choice", tb.ids(), "[zone:C2 zone:D3]")
	tb = pair(t).at("C1", "E1").mob("demons", "D2", "rusty-axe")
	tb.asksTies = true
	tb.endPhase().want("a tie of targets is a choice of steps", tb.ids(), "[zone:D1 zone:C2]")
	tb = pair(t).at("A3", "A3").mob("demons", "D2", "rusty-sling")
	tb.asksTies = true
	tb.endPhase().want("a step that gives a shot is no tie", tb.group("demons").Zone, "D3")
}

func TestARangedMobBacksOff(t *testing.T) {
	tb := pair(t).at("C3", "D1").mob("demons", "C3", "rusty-sling").endRound()
	tb.want("Zone", tb.group("demons").Zone, "C2").want("attacks", tb.targets(), "[0]").logs("back off")
	tb = newTable(t, "c", "ranger").at("E2").mob("demons", "E2", "rusty-sling").nextPunishment("forced-march").endRound()
	tb.want("with no room it attacks as Melee", tb.targets(), "[0 0]")
}

func TestConditionsOnAGroup(t *testing.T) {
	tb := pair(t).mob("demons", "A3", "rusty-axe").dice("orange=2")
	demons := tb.group("demons")
	demons.Fire, demons.Burner, demons.Poison, demons.Frost = 1, 1, 2, 1
	tb.tough().endRound().want("Health", tb.HealthLeft(tb.enemy("demons")), 5).want("attacks", len(tb.targets()), 1)
	tb.want("Fire, Frost and Poison", []int8{demons.Fire, demons.Frost, demons.Poison}, "[0 0 2]").want("the kill is the poisoner's", tb.Heroes[0].XP, 1)
	tb = pair(t).monster("ghoul", "A3", 1).weaken("ghoul")
	tb.group("ghoul").Fire, tb.group("ghoul").Burner = 1, 1
	tb.endRound().want("the dead do not act", len(tb.targets()), 0).logs("Sir Ronen kills the Ghoul")
}

func TestANameInPlayActivatesInstead(t *testing.T) { // MD2-37
	tb := pair(t).at("D2", "A3").mob("demons", "D2", "rusty-axe").nextCard("demons").nextDoor("silence")
	tb.group("demons").Poison = 1
	tb.act("open:E2").want("attacks", tb.targets(), "[0 0]").want("Poison", tb.HealthLeft(tb.enemy("demons")), 8).want("the turn resumes", tb.IsTurnOf(0), true)
	tb.want("no second Mob", tb.FiguresIn(zone("F3")), 0).endRound().want("it has its own activation too", len(tb.targets()), 4)
}

func TestAMobWithNoItemLeft(t *testing.T) { // MD2-36
	tb := pair(t).at("D2").nextCard("demons").nextDoor("silence")
	for _, def := range tb.ItemDefs {
		if def.Tier == 1 {
			tb.give(1, def.ID, def.ID)
		}
	}
	tb.do("open:E2").want("weapon", tb.ItemDef(tb.group("demons").Weapon).ID, "rusty-axe")
	tb.weaken("demons").at("F3").act("attack:demons").want("only its Treasure drops", len(tb.heard(Found)), 1)
}

func TestCardsFollowTheDungeonLevel(t *testing.T) { // MD2-1
	for level, tier := range map[int8]int8{1: 1, 2: 1, 3: 2, 4: 2, 5: 3, 6: 4, 7: 4, 8: 5, 9: 5, 10: 6} {
		tb := newTable(t, "campaign/b", "ranger", "paladin").at("E2").nextDoor("silence")
		tb.Heroes[1].Level = level
		tb.nextCard("gargoyles").do("open:E1").want("tier", tb.group("gargoyles").Tier, tier).want("item", tb.ItemDef(tb.group("gargoyles").Weapon).Tier, tier)
		tb.want("Health", tb.group("gargoyles").Health, []int{0, 2, 4, 5, 7, 9, 11}[tier])
	}
	tb := pair(t)
	for _, horseman := range tb.HorsemanDefs {
		tb.want(horseman.ID, []int{len(horseman.Cards), len(horseman.Punishments)}, "[6 4]")
	}
}

// Each is of tier 3, where P is 2, and rolls a Paw. Unchanged, its attack is 3 against 1 and the Hero's 1 against 3.
func TestMobs(t *testing.T) {
	for _, c := range []struct {
		id                   string
		health               int
		attacking, defending string
		check                func(tb *table, attacked bool)
	}{
		{"demons", 6, "5 against 1", "1 against 3", nil},
		{"gargoyles", 5, "3 against 1", "1 against 5", nil},
		{"infernal-imps", 4, "3 against 0", "1 against 3", nil},
		{"satyrs", 5, "4 against 1", "1 against 3", nil},
		{"fallen-angels", 5, "3 against 1", "1 against 3", func(tb *table, _ bool) { tb.want("Mana", tb.heard(ManaChanged)[0].Amount, -2) }},
		{"fire-entities", 5, "3 against 1", "1 against 3", func(tb *table, _ bool) { tb.want("Fire, once", len(tb.heard(Afflicted)), 1).logs("1 Fire") }},
		{"skeletons", 5, "3 against 1", "1 against 3", func(tb *table, attacked bool) { tb.want("Minions", tb.group("skeletons").Minions == 2, attacked) }},
		{"undead", 6, "3 against 1", "1 against 3", func(tb *table, attacked bool) { tb.want("Frost, once", len(tb.heard(Afflicted)) == 1, attacked) }},
	} {
		t.Run(c.id, func(t *testing.T) {
			for _, attacked := range []bool{true, false} {
				tb := pair(t).tough().at("A3", "E1").mob(c.id, "A3", "cruel-axe").dice("blue=1 black=paw")
				tb.want("Health", tb.group(c.id).Health, c.health).group(c.id).Minions = 1
				if attacked {
					tb.endRound().want("attacking", tb.sums(), c.attacking)
				} else {
					tb.act("attack:"+c.id, "attack:"+c.id).want("defending", tb.sums(), c.defending)
				}
				if c.check != nil {
					c.check(tb, attacked)
				}
			}
		})
	}
	tb := pair(t).mob("satyrs", "E3", "rusty-axe").mob("infernal-imps", "E1", "rusty-axe").endRound()
	tb.want("Satyrs take 2 steps", tb.group("satyrs").Zone, "A3").want("Imps have at least 2 Health", tb.group("infernal-imps").Health, 2)
}

func TestSatyrsStopOnceTheyCouldAttack(t *testing.T) { // MD2-42
	tb := pair(t).mob("satyrs", "C3", "rusty-rod").endRound()
	tb.want("Zone", tb.group("satyrs").Zone, "B3")
}

func TestAReturnedMinionShieldsAHurtLeader(t *testing.T) {
	tb := newTable(t, "d", "ranger", "paladin").mob("demons", "I3", "rusty-axe").weaken("demons").nextPunishment("open-graves").endRound()
	tb.want("Health", tb.HealthLeft(tb.enemy("demons")), 4).at("G3").act("attack:demons")
	tb.want("the Minion is hit", []int16{tb.group("demons").MinionWounds, tb.group("demons").Wounds}, "[1 2]")
}

func TestTheGhoul(t *testing.T) {
	tb := pair(t).monster("ghoul", "A3", 1)
	tb.want("Health", tb.group("ghoul").Health, 10).want("Treasure", tb.group("ghoul").Treasure.Sum(), 2).endRound().want("each once", tb.targets(), "[0 1]")
	tb = pair(t).monster("ghoul", "D3", 1).endRound()
	tb.want("it leaps", tb.group("ghoul").Zone, "A3").want("attacks", len(tb.targets()), 1)
	tb = pair(t).monster("ghoul", "E3", 1).endRound()
	tb.want("from further it walks", tb.group("ghoul").Zone, "C3")
	tb = pair(t).at("A3", "E1").monster("ghoul", "A3", 1).endRound()
	tb.want("with one Hero it attacks twice", tb.targets(), "[0 0]")
	tb = pair(t).monster("ghoul", "A3", 1).dice("yellow=2 black=paw").act("attack:ghoul")
	tb.want("its Paw Heals it", tb.group("ghoul").Wounds, 1)
}

func TestAndra(t *testing.T) {
	tb := pair(t).monster("andra", "A3", 1).dice("black=paw").endRound()
	tb.want("attacks", tb.targets(), "[0]").want("she backs off", tb.group("andra").Zone, "B3").want("Paw", tb.sums(), "3 against 0")
	tb = newTable(t, "skirmish", "ranger", "paladin", "wizard").at("A3", "C3", "B3").monster("andra", "E3", 1).endRound()
	tb.want("the two best", tb.targets(), "[1 2]")
}

func TestLydian(t *testing.T) {
	tb := pair(t).monster("lydian", "B3", 1)
	tb.Heroes[1].Mana = 0
	tb.endRound().want("attacks", tb.targets(), "[1]").want("sums", tb.sums(), "3 against 0")
	tb = pair(t).at("A3", "C1").mob("demons", "A3", "rusty-axe").monster("lydian", "E3", 1).dice("black=paw")
	tb.group("demons").Frost = 2
	tb.endRound().want("he pulls", tb.Heroes[0].Zone, "E3").want("no reaction", tb.lost(0), 2).want("Paw", tb.Heroes[0].Mana, 2)
}

func TestYtheria(t *testing.T) {
	tb := pair(t).monster("ytheria", "D1", 1).mob("demons", "E1", "rusty-axe").mob("undead", "E3", "rusty-axe").weaken("demons").weaken("undead").endRound()
	tb.want("Minions", []int8{tb.group("demons").Minions, tb.group("undead").Minions}, "[1 0]").want("one action", tb.group("ytheria").Zone, "C1")
	tb = pair(t).monster("ytheria", "E3", 1).endRound()
	tb.want("Move 3", tb.group("ytheria").Zone, "B3").want("attacks", len(tb.targets()), 0)
	tb.at("B3").dice("black=paw").act("attack:ytheria").want("Paw", tb.sums(), "2 against 1")
}
