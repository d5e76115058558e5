package darkness_test

import (
	"testing"

	. "github.com/lair/lair/internal/games/darkness" //nolint:revive // the tests read like the rules
)

// The Skirmish's row 3 is a corridor from A3 to E3, where B3, D3 and E3 are Shadow. A Ranger with a
// Sword adds nothing to a combat, and neither does an attacking Paladin.
func pair(t *testing.T) *table {
	t.Helper()
	return newTable(t, "skirmish", "ranger", "paladin")
}

func TestSetup(t *testing.T) {
	tb := seated(t, "skirmish", "any", "wizard", "any")
	tb.refuses("class:wizard").do("class:rogue").refuses("class:rogue").do("class:berserker")
	tb.refuses("learn:backstab-2", "learn:mastermind").do("learn:backstab-1", "learn:mend-1", "learn:fury-1")
	tb.do("item:bow", "item:mana-potion", "item:wand", "item:health-potion", "item:sword", "item:health-potion", "turn-amulet:3", "stance:provoke")
	tb.want("prompt", tb.asked(), PromptTurn).want("Lifebringers", tb.Lifebringers, 2).want("bag", tb.Stock, Treasure{Common: 15, Rare: 5})
	tb.want("Darkness", tb.Darkness, 1).want("starting Mob", tb.FiguresIn(zone("D3")), 4).want("start", tb.Heroes[2].Zone, "A3")
	tb.want("armor", tb.Defense(0), "1B").want("amulet", tb.Heroes[1].Amulet, 3).want("stance", tb.Heroes[2].Stance, Provoke)
	tb.want("Health and Mana", []int8{tb.Heroes[0].Health, tb.Heroes[0].Mana, tb.Heroes[2].Health}, "[5 3 8]")
}

func TestALoneHero(t *testing.T) {
	tb := newTable(t, "skirmish", "ranger")
	tb.want("actions", tb.Turn.Actions, 4).want("Health", tb.Heroes[0].Health, 7).want("Lifebringers", tb.Lifebringers, 1)
}

func TestThePartyChoosesWhoGoesNext(t *testing.T) {
	tb := newTable(t, "skirmish", "ranger", "paladin", "wizard")
	tb.asksTies = true
	tb.do("end-turn").refuses("hero:0").do("hero:2").want("turn", tb.Turn.Hero, 2)
	tb.do("end-turn").want("turn", tb.Turn.Hero, 1).do("end-turn").want("round", tb.Rounds, 2).offers("hero:0")
}

func TestWalkingBeginsMovesAsNeeded(t *testing.T) {
	tb := pair(t)
	tb.want("label", tb.label("walk:D3"), "Walk to D3 (3 MP, 2 actions)").refuses("walk:B2", "walk:A3")
	tb.do("walk:D3").want("actions and MP", []int8{tb.Turn.Actions, tb.Turn.MP}, "[1 1]")
	tb.Heroes[0].Mana--
	tb.do("recover").want("MP after another action", tb.Turn.MP, 0)
}

func TestAWalkAvoidsTrapsAndEnemiesWhenNoLonger(t *testing.T) {
	tb := pair(t).at("C3")
	tb.do("walk:D2").want("trap", tb.Trapped(zone("C2")), true)
	tb = pair(t).at("C3").mob("demons", "D3", "rusty-axe")
	tb.want("label", tb.label("walk:D2"), "Walk to D2 (2 MP, 1 action, 1 trap)").want("label", tb.label("walk:E3"), "Walk to E3 (2 MP, 1 action, 3 reaction Wounds)")
}

func TestReaction(t *testing.T) {
	tb := pair(t).mob("demons", "A3", "rusty-axe")
	tb.do("walk:B3").want("Wounds", tb.lost(0), 3).want("Zone", tb.Heroes[0].Zone, "B3")
	tb = pair(t).mob("demons", "A3", "rusty-axe")
	tb.Heroes[0].Health = 3
	tb.do("walk:C3").want("a KO cancels the step", tb.Heroes[0].Zone, "A3").want("and ends the turn", tb.Turn.Hero, 1)
}

func TestSightAndReach(t *testing.T) {
	tb := newTable(t, "d", "ranger")
	for _, c := range []struct {
		from, to string
		sees     bool
	}{
		{"D3", "I3", true}, {"D1", "D3", true}, {"C1", "C3", true}, {"C3", "C5", true}, {"C2", "C5", false}, // over Abyss, up to a Pillar and not past it
		{"B5", "D5", false}, {"D4", "E4", false}, {"H3", "H2", false}, {"C1", "D3", false}, {"E1", "G1", false}, {"C1", "C1", true},
	} {
		tb.want(c.from+" sees "+c.to, tb.Sees(zone(c.from), zone(c.to)), c.sees).want(c.to+" sees "+c.from, tb.Sees(zone(c.to), zone(c.from)), c.sees)
	}
	for reach, want := range map[Reach]string{Melee: "[true false false]", Magic: "[true true false]", Ranged: "[false true true]", AnyReach: "[true true true]"} {
		from := zone("D3")
		tb.want(reach.Text(), []bool{tb.Reaches(reach, from, from), tb.Reaches(reach, from, zone("E3")), tb.Reaches(reach, from, zone("F3"))}, want)
	}
	tb.want("around the Abyss", tb.Distance(zone("D1"), zone("D3")), 4).want("through a closed door", tb.Distance(zone("H3"), zone("H2")), Far)
	var withDoors [ZoneCount]int8
	tb.DistancesWithDoors(zone("H3"), &withDoors)
	tb.want("MP with the door", withDoors[zone("H1")], 3)
	tb.at("H3").nextDoor("silence").do("open:H2").want("an open door", tb.Distance(zone("H3"), zone("H2")), 1).want("sight", tb.Sees(zone("H3"), zone("H1")), true)
}

func TestAttackingNeedsReach(t *testing.T) {
	tb := pair(t).mob("demons", "A3", "rusty-axe").mob("undead", "C3", "rusty-axe")
	tb.offers("attack:demons:sword").refuses("attack:undead")
	tb.wear(0, "bow").offers("attack:undead:bow").refuses("attack:demons")
	tb.Heroes[0].Gear[MainHand] = 0
	tb.want("bare hands", tb.label("attack:demons"), "Attack the Demons with bare hands").act("attack:demons").want("sums", tb.sums(), "1 against 0")
}

func TestPools(t *testing.T) {
	tb := pair(t).at("B3", "A3").mob("demons", "B3", "rusty-maul")
	demons := tb.enemy("demons")
	tb.want("from Shadow", tb.PlanAttack(0, demons, tb.item("sword")).Pool, "1Y1S1B2K").want("from Light", tb.PlanAttack(1, demons, tb.item("sword")).Pool, "1Y1B2K")
	tb.want("defense", tb.PlanDefense(0, demons).Pool, "1Y1O1B2K")
	tb.wear(0, "epic-armor").wear(0, "epic-shield").wear(0, "epic-helm").want("the cap on blue", tb.PlanDefense(0, demons).Pool, "1Y1O5B2K")
}

func TestCombatSymbols(t *testing.T) {
	tb := pair(t).mob("gargoyles", "A3", "rusty-axe").dice("yellow=1m blue=2 black=scratch")
	tb.Heroes[0].Mana = 0
	tb.act("attack:gargoyles").want("Mana", tb.Heroes[0].Mana, 1).want("Scratches", tb.lost(0), 2).want("Shields stop it", tb.HealthLeft(tb.enemy("gargoyles")), 6)
	tb.dice("yellow=2 blue=0 black=paw").act("attack:gargoyles").want("two Paws fire once", tb.sums(), "2 against 1")

	tb = pair(t).at("A3", "E3").mob("demons", "A3", "rusty-axe").dice("orange=1m blue=2 black=scratch,0")
	tb.Heroes[0].Mana = 0
	tb.endRound().want("a Scratch in each attack", tb.lost(0), 2).want("an Enemy's Mana symbols", tb.Heroes[0].Mana, 0)
}

func TestAHeroCanKillAndFallInOneCombat(t *testing.T) {
	tb := pair(t).monster("ghoul", "A3", 1).weaken("ghoul").dice("black=scratch")
	tb.Heroes[0].Health = 1
	tb.act("attack:ghoul").want("stands", tb.Stands(0), false).want("XP", tb.Heroes[0].XP, 5).want("items", tb.ItemCount(0), 5).want("ally's XP", tb.Heroes[1].XP, 4)
}

func TestWoundsFillMinionsFirstAndKillsPay(t *testing.T) {
	tb := pair(t).wear(0, "common-sword").mob("demons", "A3", "rusty-maul").dice("yellow=2")
	demons := tb.group("demons")
	tb.act("attack:demons").want("4 Wounds on figures of 3", []any{demons.Minions, demons.MinionWounds, demons.Wounds}, "[1 1 0]").want("XP", tb.Heroes[0].XP, 1)
	tb.act("attack:demons").want("8 Wounds", []any{demons.Minions, demons.MinionWounds, demons.Wounds}, "[0 0 2]")
	tb.do("attack:demons", "equip:rusty-maul").settle().want("XP", []int8{tb.Heroes[0].XP, tb.Heroes[1].XP}, "[5 2]")
	tb.want("the item and 1 Treasure", tb.ItemCount(0), 5).want("the token is back", tb.Bag, tb.Stock)
}

func TestARerollTakesAnyDieOnce(t *testing.T) {
	tb := pair(t).wear(0, "legendary-sword").monster("ghoul", "A3", 3).dice("yellow=0>2 orange=3 red=4 blue=2>0,0 black=scratch>0,0")
	tb.do("attack:ghoul").offers("reroll:yellow-1", "reroll:blue-6", "reroll:black-3").refuses("reroll:blue-1", "reroll:black-1")
	tb.do("reroll:blue-6").refuses("reroll:blue").do("reroll:black-3").want("prompt", tb.asked(), PromptTurn).want("sums", tb.sums(), "11 against 0").want("Wounds", tb.lost(0), 0)
}

func TestOnlyAbilitiesThatCouldMatterAreOffered(t *testing.T) {
	attack := func(dice string, weak bool) *table {
		tb := newTable(t, "skirmish", "berserker").monster("ghoul", "A3", 1).dice(dice)
		if weak {
			tb.weaken("ghoul")
		}
		return tb.do("attack:ghoul")
	}
	attack("yellow=1 blue=1", false).offers("use:heavy-blow")
	attack("yellow=0 blue=1", false).refuses("use:heavy-blow", "accept")
	attack("yellow=1 blue=0", true).refuses("use:heavy-blow", "accept")
	tb := newTable(t, "skirmish", "wizard").monster("ghoul", "A3", 1).dice("blue=2")
	tb.endPhase().want("nothing to ward off", tb.asked(), PromptTurn)
}

func TestRecover(t *testing.T) {
	tb := pair(t).refuses("recover")
	tb.Heroes[0].Health, tb.Heroes[0].Mana = 1, 0
	tb.do("recover").offers("split:2", "split:mana-2").do("split:1:mana-1").want("Health and Mana", []int8{tb.Heroes[0].Health, tb.Heroes[0].Mana}, "[2 1]")
	tb.Heroes[0].Mana = 3
	tb.do("recover").want("with full Mana it all Heals", tb.Heroes[0].Health, 4)
}

func TestRevealingAChamber(t *testing.T) {
	tb := pair(t).at("D2").nextDoor("silence").nextCard("satyrs")
	tb.do("open:E2").want("Mob", tb.group("satyrs").Zone, "F3").want("Minions", tb.group("satyrs").Minions, 2).want("its Treasure", tb.group("satyrs").Treasure.Sum(), 1)
	tb.want("its item's tier", tb.ItemDef(tb.group("satyrs").Weapon).Tier, 1).want("MP kept", tb.Turn.MP, 1).refuses("open:E2")
	tb.at("F1").do("take").want("items", tb.ItemCount(0), 4).refuses("take")
}

func TestASecondDoorTriggersNothing(t *testing.T) {
	tb := newTable(t, "b", "ranger").at("E2").nextDoor("silence").do("open:E3")
	tb.at("F4").do("open:F3").want("Door cards", len(tb.heard(DoorCardDrawn)), 1).want("spawns", len(tb.heard(Spawned)), 1)
}

func TestLootGoesByPartySize(t *testing.T) { // MD2-33
	classes := []string{"ranger", "paladin", "wizard", "berserker", "rogue", "shaman"}
	for heroes, want := range map[int]int{1: 1, 2: 1, 3: 2, 4: 2, 5: 3, 6: 3} {
		tb := newTable(t, "skirmish", classes[:heroes]...).at("D2").nextDoor("silence").do("open:E2")
		tb.want("Loot", tb.Piles[zone("F1")].Sum(), want).want("Lifebringers", tb.Lifebringers, want)
	}
}

func TestDoorCards(t *testing.T) {
	for id, check := range map[string]func(*table){
		"silence":        func(tb *table) { tb.want("Health", tb.Heroes[0].Health, 3) },
		"darts":          func(tb *table) { tb.want("Health", tb.Heroes[0].Health, 1) },
		"hoard":          func(tb *table) { tb.want("Treasure", tb.Piles[zone("E2")].Sum(), 1) },
		"ambush":         func(tb *table) { tb.want("Mob", tb.group("demons").Zone, "F2") },
		"caught-napping": func(tb *table) { tb.want("Frost", tb.group("demons").Frost, 1) },
		"shrine":         func(tb *table) { tb.want("Health", []int8{tb.Heroes[0].Health, tb.Heroes[1].Health}, "[5 3]") },
		"ley-line":       func(tb *table) { tb.want("Mana", tb.Heroes[0].Mana, 3) },
		"hex":            func(tb *table) { tb.want("Health and Mana", []int8{tb.Heroes[0].Health, tb.Heroes[0].Mana}, "[3 0]") },
		"flame-ward":     func(tb *table) { tb.want("Fire", tb.Heroes[0].Fire, 1) },
		"old-lore":       func(tb *table) { tb.want("XP", tb.Heroes[1].XP, 1) },
	} {
		t.Run(id, func(t *testing.T) {
			tb := pair(t).at("D2", "D2").nextDoor(id).nextCard("demons").dice("orange=2")
			tb.Heroes[0].Health, tb.Heroes[0].Mana, tb.Heroes[1].Health = 3, 1, 1
			check(tb.do("open:E2"))
		})
	}
	tb := pair(t).at("D2").nextDoor("hex")
	tb.Heroes[0].Mana = 0
	tb.do("open:E2").want("Hex with no Mana", tb.lost(0), 1)
	tb.at("C2").do("open:B2").want("an empty deck is reshuffled", len(tb.heard(DoorCardDrawn)), 2)
}

func TestTraps(t *testing.T) {
	tb := pair(t).dice("orange=2").do("walk:C2")
	tb.want("Spike Trap", tb.lost(0), 2).want("removed", tb.Trapped(zone("C2")), false)

	bear := func(dice string) *table { return newTable(t, "b", "ranger", "paladin").at("D2").dice(dice) }
	tb = bear("orange=3").do("walk:D3")
	tb.want("a Bear Trap takes 1 action and no MP", []int8{tb.Turn.Actions, tb.Turn.MP}, "[1 1]")
	tb = bear("orange=0").do("walk:D3")
	tb.want("a miss", tb.Turn.Actions, 2)
	tb = bear("orange=1").nextPunishment("withering")
	tb.Turn.Actions = 1
	tb.do("walk:D3").endRound().want("with none left, the next turn's", tb.Turn.Actions, 2)
}

func TestChestsGiveTheBestOfTheirDraw(t *testing.T) {
	tb := pair(t).at("A2")
	tb.Bag, tb.Stock = Treasure{Common: 1, Epic: 1}, Treasure{Common: 1, Epic: 1}
	tb.act("take").logs("gains the Epic").want("found", len(tb.heard(Found)), 1).want("bag", tb.Bag, tb.Stock).refuses("take")

	tb = newTable(t, "final", "ranger").at("B2")
	tb.Bag, tb.Stock = Treasure{Common: 1, Rare: 1, Epic: 1}, Treasure{Common: 1, Rare: 1, Epic: 1}
	tb.act("take").logs("gains the Epic").logs("gains the Rare").want("found", len(tb.heard(Found)), 2)
}

func TestAnEmptyBagGivesItsLowestRarity(t *testing.T) {
	tb := pair(t).at("A2")
	tb.Bag, tb.Stock, tb.Piles[zone("E3")] = Treasure{}, Treasure{Rare: 1, Epic: 1}, Treasure{Rare: 1, Epic: 1}
	tb.act("take").logs("gains the Rare").want("bag", tb.Bag.Sum(), 0)
}

func TestEnemiesPreventInteracting(t *testing.T) { // MD2-15
	tb := pair(t).at("A2").offers("take").mob("demons", "A2", "rusty-axe").refuses("take")
	tb.Heroes[0].Health = 1
	tb.at("B3").offers("drink").mob("undead", "B3", "rusty-axe").refuses("drink")
	newTable(t, "b", "ranger").at("C2").offers("forge").mob("demons", "C2", "rusty-axe").refuses("forge")
}

func TestAFountainHealsAgainAndAgain(t *testing.T) {
	tb := pair(t).at("B3").tough()
	tb.Heroes[0].Health = 10
	tb.do("drink", "drink").want("Health", tb.Heroes[0].Health, 18).want("actions", tb.Turn.Actions, 1)
}

func TestForge(t *testing.T) {
	for _, c := range []struct{ setup, lowest, want string }{
		{"b", "rusty-axe", "Rare"}, {"b", "iron-axe", "Epic"}, {"b", "cruel-axe", "Epic"}, {"campaign/b", "cruel-axe", "Legendary"},
	} {
		tb := newTable(t, c.setup, "ranger").at("C2").give(0, "epic-ring", "epic-helm", c.lowest)
		tb.act("forge", "discard:epic-ring", "discard:epic-helm", "discard:"+c.lowest).logs("gains the "+c.want).want("MP", tb.Turn.MP, 1)
		tb.want("discards", tb.Discards[tb.item(c.lowest)], 1).offers("forge")
	}
}

func TestTradeAndEquip(t *testing.T) { // MD2-38
	tb := newTable(t, "skirmish", "ranger", "paladin", "wizard").at("A3", "A3", "B3").give(1, "common-greatsword", "common-armor").wear(0, "common-shield")
	tb.do("trade").refuses("give:sword:0:2", "give:sword:2:0").do("give:common-greatsword:1:0").refuses("give:common-greatsword:0:1")
	tb.do("equip:common-greatsword:0", "equip:common-armor:1", "give:common-shield:0:1", "equip:common-shield:1", "ready")
	tb.want("actions", tb.Turn.Actions, 2).want("hands", tb.Heroes[0].Gear[MainHand:Head], []Item{tb.item("common-greatsword"), 0}).want("defense", tb.Defense(1), "2B")
	tb.want("a new maximum adds no Health", []int8{tb.Heroes[1].Health, tb.Heroes[1].MaxHealth}, "[6 7]")
	tb.Heroes[1].Health = 7
	tb.do("trade", "give:common-armor:1:0", "ready").want("a lower one caps it", tb.Heroes[1].Health, 6)
}

func TestItems(t *testing.T) {
	fight := func(ids ...string) *table {
		tb := pair(t).monster("ghoul", "A3", 3)
		for _, id := range ids {
			tb.wear(0, id)
		}
		return tb
	}
	tb := fight("common-ring").act("attack:ghoul", "use:common-ring")
	tb.want("Common Ring", tb.sums(), "2 against 0").want("Mana", tb.Heroes[0].Mana, 2)
	tb = fight("rare-ring").dice("orange=3").act("attack:ghoul", "use:rare-ring")
	tb.want("Rare Ring", tb.sums(), "4 against 0")
	tb = fight("legendary-ring").dice("red=4").act("attack:ghoul")
	tb.want("Legendary Ring", tb.sums(), "6 against 0")
	tb = fight("rare-sword").dice("orange=0>3").act("attack:ghoul", "use:rare-sword:orange-1")
	tb.want("a paid reroll", tb.sums(), "3 against 0").want("Mana", tb.Heroes[0].Mana, 2)
	tb = fight("epic-wand").give(0, "sword")
	tb.Wear(0, tb.item("sword"))
	tb.do("attack:ghoul:sword").want("only the weapon used gives its reroll", tb.asked(), PromptTurn)
	tb = fight("legendary-amulet").dice("black=scratch").act("attack:ghoul")
	tb.want("Legendary Amulet", tb.lost(0), 1).want("Recover", tb.RecoverPoints(0), 4)
	tb = fight("rare-shield").at("A3", "E3").dice("blue=0>2,0")
	tb.endPhase().do("reroll:blue-1").want("Rare Shield", tb.heard(CombatResolved)[0].Total, 2)
	tb = fight("legendary-helm", "common-amulet")
	tb.want("maximums", []int8{tb.Heroes[0].MaxHealth, tb.Heroes[0].MaxMana}, "[6 5]")
	for boots, want := range map[string]int{"common-boots": 6, "rare-boots": 7, "epic-boots": 7, "legendary-boots": 9} {
		tb = pair(t).wear(0, boots)
		tb.want(boots, tb.MovePoints(), want).do("walk:B3").want(boots+" after a step", tb.MovePoints(), want-1)
	}
	tb = pair(t).wear(0, "common-boots").do("use:common-boots")
	tb.want("Common Boots begin a Move", []int8{tb.Turn.Actions, tb.Turn.MP}, "[2 3]").refuses("use:common-boots")
}

func TestPotionsAndBombsAreFree(t *testing.T) {
	tb := pair(t).refuses("use:health-potion").give(0, "legendary-mana-potion", "rare-bomb").monster("ghoul", "B3", 3).monster("andra", "C3", 3).tough()
	tb.Heroes[0].Health, tb.Heroes[0].Mana = 1, 0
	tb.refuses("use:rare-bomb:andra").do("use:health-potion", "use:legendary-mana-potion", "use:rare-bomb:ghoul")
	tb.want("Health, Mana and actions", []int8{tb.Heroes[0].Health, tb.Heroes[0].Mana, tb.Turn.Actions}, "[7 3 3]")
	tb.want("Bomb", tb.group("ghoul").Wounds, 4).want("items", tb.ItemCount(0), 2)
}

func TestConditionsOnAHero(t *testing.T) {
	tb := pair(t).dice("orange=2,1")
	tb.Heroes[1].Fire, tb.Heroes[1].Frost = 2, 2
	tb.do("end-turn").want("Fire", tb.lost(1), 3).want("actions", tb.Turn.Actions, 1).want("tokens", tb.Heroes[1].Fire+tb.Heroes[1].Frost, 0)
}

func TestKOAndLifebringers(t *testing.T) { // MD2-29
	tb := newTable(t, "a", "ranger", "paladin").at("D3", "H3").mob("demons", "D3", "rusty-axe").nextPunishment("fever")
	hero := &tb.Heroes[0]
	hero.Health, hero.Mana, hero.Plague, hero.Frost = 1, 0, 2, 0
	tb.endRound().want("attacks", tb.targets(), "[0]").want("Lifebringers", tb.Lifebringers, 0)
	tb.want("Health, Mana and Plague", []int8{hero.Health, hero.Mana, hero.Plague}, "[5 3 0]")
	hero.Health = 0
	tb.want("the round goes on", tb.asked(), PromptTurn).want("turn", tb.Turn.Hero, 1)
	tb.endRound().want("result", *tb.result, "{0 defeat}")
}

func TestLevels(t *testing.T) {
	tb := pair(t)
	hero := &tb.Heroes[0]
	hero.XP, tb.Heroes[1].XP, tb.Heroes[1].Health = 17, 5, 0
	tb.endPhase().do("learn:deadeye-1").refuses("learn:deadeye-1", "learn:piercing-2", "learn:deadeye-3").do("learn:deadeye-2")
	tb.want("level, XP, Health and Mana", []int8{hero.Level, hero.XP, hero.Health, hero.Mana}, "[3 2 6 4]").want("the lower rank", hero.Skills.Has(tb.skill("deadeye-1")), false)
	tb.want("a KO'd Hero", []int8{tb.Heroes[1].Level, tb.Heroes[1].Health}, "[2 0]").want("bag", tb.Stock, Treasure{Common: 15, Rare: 7, Epic: 1})
	tb.settle().want("tier", tb.DungeonTier(), 2)
	hero.XP = 59
	tb.monster("ghoul", "A3", 1).weaken("ghoul").act("attack:ghoul").want("the XP track ends", hero.XP, 59)
	tb.endRound().want("one-shots stop at 5", []int8{hero.Level, hero.XP}, "[5 24]")
}

func TestAPickIsForTheLevelThatEarnedIt(t *testing.T) { // MD2-41
	tb := pair(t).teach(0, "deadeye-1")
	tb.Heroes[0].XP = 15
	tb.endPhase().refuses("learn:deadeye-2").do("learn:piercing-1").offers("learn:deadeye-2")
}

func TestTheDarknessTrack(t *testing.T) { // MD2-34
	classes := []string{"ranger", "paladin", "wizard", "berserker", "rogue"}
	for heroes, portals := range map[int]string{2: "[E3]", 3: "[E3 E1]", 5: "[E3 E1 C1]"} {
		tb := newTable(t, "skirmish", classes[:heroes]...).nextCard("demons", "undead", "satyrs")
		tb.Darkness = 2
		var zones []Zone
		for _, event := range tb.endRound().heard(Spawned) {
			zones = append(zones, event.Zone)
		}
		tb.want("Portals", zones, portals).want("a new Mob waits", len(tb.heard(Activated)), 0)
	}
	tb := pair(t)
	var brings []string
	for range 17 {
		tb.events = nil
		what := "-"
		for e := range tb.endRound().Groups {
			what = map[bool]string{true: "mob", false: "monster"}[tb.EnemyDef(e).IsMob]
			tb.RemoveGroup(e)
		}
		for _, event := range tb.heard(BagGrew) {
			what = NameOf(Rarity(event.Index))
		}
		brings = append(brings, what)
	}
	tb.want("spaces 2 on", brings, "[- mob rare monster epic mob epic monster - - - monster - - - monster -]")
}

func TestATradeCapsOnlyByTheFinalGear(t *testing.T) { // MD2-38
	tb := pair(t).wear(0, "common-helm").wear(1, "epic-helm")
	tb.Heroes[0].Mana, tb.Heroes[1].Mana = 4, 5
	tb.do("trade", "give:common-helm:0:1", "give:epic-helm:1:0", "equip:epic-helm:0", "equip:common-helm:1", "ready")
	tb.want("Mana", []int8{tb.Heroes[0].Mana, tb.Heroes[1].Mana}, "[4 5]")
}
