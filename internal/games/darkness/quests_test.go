package darkness_test

import (
	"slices"
	"testing"

	. "github.com/lair/lair/internal/games/darkness" //nolint:revive // the tests read like the rules
)

// modes runs a test as a one-shot and in the campaign, with the XP of each.
func modes(t *testing.T, quest string, xp, campaignXP int, test func(tb *table, xp int)) {
	t.Run("one-shot", func(t *testing.T) { test(newTable(t, quest, "ranger", "paladin"), xp) })
	t.Run("campaign", func(t *testing.T) { test(newTable(t, "campaign/"+quest, "ranger", "paladin"), campaignXP) })
}

// deed does a quest's deed in a Zone, with the turn's actions made whole first.
func (tb *table) deed(rule, where string) *table {
	tb.t.Helper()
	tb.at(where).Turn.Actions = 3
	return tb.act("deed:" + rule)
}

// slay kills a group with the first Hero's Sword.
func (tb *table) slay(id string) *table {
	tb.t.Helper()
	tb.weaken(id).at(tb.group(id).Zone.String()).dice("yellow=2 orange=3 red=4").Turn.Actions = 3
	return tb.act("attack:" + id)
}

// unbar skips to a quest's last objective.
func (tb *table) unbar() *table {
	tb.Progress = 0
	tb.Objective, tb.Barred = int8(len(tb.QuestDef(tb.Quest).Objectives)-1), NoZone
	return tb
}

func TestMapsHoldTheBookletsComponents(t *testing.T) {
	// Tiles, doors, Spawns, Objectives, Chests, Greater Chests, Fountains, Forges, Pillars, Spike Traps, Bear Traps, Bridges, Portals.
	for id, want := range map[string]string{
		"a": "[5 9 4 2 1 1 2 1 2 4 2 2 2]", "b": "[4 11 4 4 2 0 1 1 1 2 2 2 2]", "c": "[2 3 0 0 2 1 0 1 0 2 0 2 2]",
		"d": "[5 7 4 4 2 0 2 4 3 0 0 1 2]", "final": "[2 6 4 4 0 2 2 2 1 0 0 2 2]",
	} {
		tb := newTable(t, id, "ranger")
		m := tb.Map()
		tb.want(id, []int{
			len(m.Tiles), len(m.Doors), len(m.Spawns), len(m.Objectives), len(m.Chests), len(m.GreaterChests), len(m.Fountains),
			len(m.Forges), len(m.Pillars), len(m.SpikeTraps), len(m.BearTraps), len(m.Bridges), len(m.Portals),
		}, want)
	}
}

func TestTheHorsemansTier(t *testing.T) { // MD2-2
	for quest, health := range map[string]int{"a": 52, "b": 60, "c": 44, "d": 72} {
		tb := newTable(t, quest, "ranger", "paladin")
		lord := tb.Enemies[tb.QuestDef(tb.Quest).Lord]
		tb.want(quest, []any{lord.Tier, lord.Health, lord.Zone, tb.DungeonTier()}, []any{3, health, tb.Map().Horseman, 1})
		for level, tier := range map[int8]int{1: 3, 3: 4, 5: 5, 6: 6, 9: 6} {
			tb = seated(t, "campaign", "ranger")
			for tb.asked() != PromptQuest {
				tb.choose(0)
			}
			tb.Heroes[0].Level = level
			tb.do("quest:"+quest).want("campaign tier", tb.Enemies[tb.QuestDef(tb.Quest).Lord].Tier, tier)
		}
	}
}

func TestAProtectedHorseman(t *testing.T) { // MD2-4
	for quest, next := range map[string]string{"a": "I5", "b": "B5", "c": "B2", "d": "H5"} {
		tb := newTable(t, quest, "ranger", "paladin").at(next, next).wear(0, "wand").give(0, "rare-bomb")
		tb.Reinforcements[2] = false
		lord, lair := tb.EnemyID(tb.QuestDef(tb.Quest).Lord), tb.Map().Horseman.String()
		tb.refuses("attack:"+lord, "walk:"+lair, "use:rare-bomb").do("end-turn").refuses("consecrate:blue:" + lair)
		tb.endRound().want("it does nothing", len(tb.heard(Activated)), 0).want("but draws", len(tb.heard(PunishmentDrawn)), 1)
		tb.unbar().offers("attack:"+lord, "walk:"+lair, "use:rare-bomb")
	}
	tb := seated(t, "a", "ranger")
	for tb.asked() != PromptTurn {
		tb.choose(0)
	}
	tb.want("Punishments from round 1", len(tb.heard(PunishmentDrawn)), 1)
}

func TestTheQuestHorsemansOtherCards(t *testing.T) { // MD2-3
	draw := func(tb *table) *table {
		tb.Darkness = 4
		return tb.tough().nextCard("famine").endRound()
	}
	tb := draw(newTable(t, "b", "ranger"))
	tb.want("it is drawn again without it", tb.EnemyDef(tb.heard(Spawned)[0].Enemy).IsHorseman, false)
	tb = draw(newTable(t, "b", "ranger").unbar())
	tb.want("unprotected, it activates", len(tb.heard(Activated)), 2).want("spawns", len(tb.heard(Spawned)), 0)
}

func TestQuestA(t *testing.T) { // MD2-5, MD2-12, MD2-13, MD2-15
	modes(t, "a", 7, 12, func(tb *table, xp int) {
		tb.at("D2").nextCard("demons").do("open:D1").want("no Door card", len(tb.heard(DoorCardDrawn)), 0).want("Loot", tb.Piles[zone("D1")].Sum(), 1)
		tb.want("carrier", []any{tb.group("demons").Carries, tb.group("demons").Zone, tb.GoalZones(0)}, []any{true, "E1", SetOf([]Zone{zone("E1"), zone("A3")})})
		tb.slay("demons").want("Antidote", tb.Heroes[0].Carried, 1).Heroes[0].Health = 1
		tb.at("F1").refuses("drink").at("H1").refuses("deed")
		tb.at("C3").mob("undead", "I5", "rusty-axe").nextCard("undead", "satyrs").do("open:B3").want("a name in play is redrawn", tb.group("satyrs").Carries, true)
		tb.slay("satyrs").want("objective", tb.Goal().Kind, Deliver)

		tb.Heroes[0].XP, tb.Heroes[1].XP, tb.Heroes[1].Health, tb.Heroes[1].Plague = 0, 0, 3, 2
		tb.at("H1", "H1").group("undead").Zone = zone("H1")
		tb.deed("sick-hostages", "H1").want("1 MP", tb.Turn.MP, 1).want("fully Healed", []int{tb.lost(0), tb.lost(1), int(tb.Heroes[1].Plague)}, "[0 0 0]")
		tb.want("XP", tb.Heroes[1].XP, xp).refuses("deed").want("still protected", tb.Barred, "I6").RemoveGroup(tb.enemy("undead"))
		tb.deed("sick-hostages", "E6").want("Antidotes", tb.Heroes[0].Carried, 0).want("protection", tb.Barred, NoZone)
		tb.nextPunishment("fever").endRound().want("it activates that round", tb.heard(Activated)[0].Enemy, tb.enemy("plague"))
		tb.slay("plague").logs("The party wins Quest A")
	})
}

func TestAnAntidoteMobMayBeADuplicate(t *testing.T) { // MD2-13
	tb := newTable(t, "a", "ranger").at("D2")
	for _, def := range tb.MobDefs {
		tb.monster(def.ID, "I5", 2)
	}
	tb.events = nil
	twin := tb.nextCard("undead").do("open:D1").heard(Spawned)[0].Enemy
	tb.want("twin", tb.EnemyID(twin), "undead-2").want("carries", tb.Enemies[twin].Carries, true)
	tb.at("E2").nextCard("undead").nextDoor("silence").act("open:E3").want("the older one activates", tb.heard(Activated)[0].Enemy, tb.enemy("undead"))
}

func TestQuestTokensAreTradedButNeverLost(t *testing.T) { // MD2-14
	tb := newTable(t, "d", "ranger", "paladin").at("E2", "E2")
	tb.Heroes[1].Carried, tb.Heroes[1].Health = 1, 0
	tb.do("trade").refuses("give:sword:1", "give:sword:0:1").do("give:token:1:0").want("carried", tb.Heroes[0].Carried, 1)
	tb.do("forge").want("what can be forged", tb.ids(), "[discard:health-potion discard:sword discard:leather-armor]")
}

func TestQuestB(t *testing.T) { // MD2-15, MD2-16
	modes(t, "b", 3, 6, func(tb *table, xp int) {
		tb.Heroes[0].Famine, tb.Heroes[1].Famine = 3, 2
		tb.at("C1", "C1").mob("demons", "C1", "rusty-axe").refuses("deed").RemoveGroup(tb.enemy("demons"))
		tb.deed("scroll-fragments", "C1").want("1 MP", tb.Turn.MP, 1).want("Famine", []int8{tb.Heroes[0].Famine, tb.Heroes[1].Famine}, "[0 2]")
		tb.want("XP", tb.Heroes[1].XP, xp).want("carried", tb.Heroes[0].Carried, 0).refuses("deed")
		tb.deed("scroll-fragments", "A3").deed("scroll-fragments", "E3").want("protected", tb.Barred, "A5").deed("scroll-fragments", "B4")
		tb.slay("famine").logs("The party wins Quest B")
	})
}

func TestQuestC(t *testing.T) { // MD2-18, MD2-19
	modes(t, "c", 3, 8, func(tb *table, xp int) {
		tb.at("E1").nextDoor("silence").do("open:E2").want("no Mob, but a Door card", []int{len(tb.heard(Spawned)), len(tb.heard(DoorCardDrawn))}, "[0 1]")
		tb.at("E2").act("take").want("the Loot but not the Chest", []any{len(tb.heard(Found)), tb.Tokens.Chests.Has(zone("E2"))}, "[1 true]").refuses("take")
		tb.give(0, "legendary-bomb", "legendary-bomb").mob("satyrs", "E2", "rusty-axe").act("use:legendary-bomb").want("Minions count", tb.Progress, 3)
		tb.mob("satyrs", "E2", "rusty-axe").act("use:legendary-bomb").want("surplus kills are ignored", []any{tb.Goal().Name, tb.Progress}, "[Spoils of War 0]")
		tb.Heroes[1].XP, tb.events = 0, nil
		tb.act("take").want("XP", tb.Heroes[1].XP, xp).want("and its Treasure", len(tb.heard(Found)), 1).Turn.Actions = 3
		tb.at("G3").act("take").want("protected", tb.Barred, "A2").at("G1").act("take").want("XP", tb.Heroes[1].XP, 3*xp)
		tb.slay("war").logs("The party wins Quest C")
	})
}

func TestTheLastChestCanBeLeftForLater(t *testing.T) { // MD2-19
	tb := newTable(t, "c", "ranger", "paladin").at("E1").nextDoor("silence").do("open:E2").at("E2")
	tb.Objective = 1
	tb.offers("take").refuses("take-loot").Progress = 2
	tb.act("take-loot").want("found", len(tb.heard(Found)), 1).want("War stays sealed", tb.Barred, "A2").refuses("take-loot").act("take").want("until then", tb.Barred, NoZone)
}

func TestWarReinforcements(t *testing.T) { // MD2-17
	tb := newTable(t, "c", "ranger")
	var mobs []int
	for range 13 {
		tb.group("war").Showing, tb.events = 0, nil
		mobs = append(mobs, 0)
		for e := range tb.endRound().Groups {
			if tb.EnemyDef(e).IsMob && tb.Enemies[e].Zone == zone("C3") {
				mobs[len(mobs)-1]++
			}
			if !tb.Protected(e) {
				tb.RemoveGroup(e)
			}
		}
	}
	tb.want("Mobs on spaces 2 on", mobs, "[1 1 1 0 1 1 1 0 0 0 0 0 0]")
}

func TestQuestD(t *testing.T) { // MD2-12, MD2-15, MD2-20
	modes(t, "d", 3, 6, func(tb *table, xp int) {
		tb.at("E2").refuses("deed").want("an ordinary use before reforging", tb.CanForgeAt(zone("E2")), !tb.IsCampaign)
		tb.at("H1").mob("demons", "H1", "rusty-axe").deed("ancient-weapons", "H1").want("1 action", []int8{tb.Turn.Actions, tb.Turn.MP, tb.Heroes[0].Carried}, "[2 0 1]")
		tb.at("E2").group("demons").Zone = zone("E2")
		tb.refuses("deed").RemoveGroup(tb.enemy("demons"))
		tb.deed("reforging", "E2").want("1 MP", tb.Turn.MP, 1).want("XP", tb.Heroes[1].XP, xp).offers("forge")
		tb.want("the item's tier", tb.ItemDef(tb.heard(Found)[0].Item).Tier, map[bool]int{false: 3, true: 1}[tb.IsCampaign])
		tb.deed("ancient-weapons", "I4").deed("ancient-weapons", "A5").deed("ancient-weapons", "D6").at("E2").refuses("deed")
		tb.deed("reforging", "I1").deed("reforging", "H4").want("protected", tb.Barred, "I5")
		for _, def := range tb.ItemDefs {
			for def.Tier > 0 && tb.Held[tb.item(def.ID)] < def.Copies {
				tb.give(1, def.ID)
			}
		}
		tb.Discards = Items{}
		tb.deed("reforging", "D5").want("it counts with no card left", tb.Barred, NoZone).slay("death").logs("The party wins Quest D")
	})
}

func TestSkirmish(t *testing.T) {
	tb := pair(t).at("D2").nextDoor("silence").nextCard("demons").do("open:E2").at("C2").nextDoor("silence").nextCard("undead").nextCard("ghoul").do("open:B2")
	tb.want("XP", tb.Heroes[1].XP, 3).want("monster", tb.group("ghoul").Zone, "E3").slay("demons").slay("undead").want("result", tb.result == nil, true)
	tb.slay("ghoul").want("winners", tb.result.Winners.List(), "[0 1]")

	tb = pair(t).at("D2").nextDoor("silence").nextCard("demons").do("open:E2").at("C2").nextDoor("silence").nextCard("undead")
	tb.Roamed = true
	tb.do("open:B2").want("no second monster", len(tb.heard(Spawned)), 2)
}

func TestVictoryIsImmediate(t *testing.T) { // MD2-29
	tb := newTable(t, "a", "ranger", "paladin").unbar().dice("black=scratch")
	tb.Heroes[0].Health, tb.Heroes[1].Health, tb.Lifebringers = 1, 0, 0
	tb.slay("plague").want("ending", tb.result.Ending, EndingVictory)
}

// hall plays to the first turn in the Hall, with every Hero in C3 and no Punishment showing or token held.
func hall(t *testing.T, setup string, classes ...string) *table {
	t.Helper()
	return newTable(t, setup, classes...).enterHall()
}

// enterHall breaks the Final Quest's last Stone, and clears the stage.
func (tb *table) enterHall() *table {
	tb.Progress = 3
	tb.deed("apocalypse-stones", "A2").tough().events = nil
	for h := range tb.Party {
		tb.Heroes[h].Plague, tb.Heroes[h].Famine, tb.Heroes[h].XP = 0, 0, 0
	}
	for e := range tb.Groups {
		tb.Enemies[e].Showing = 0
	}
	return tb
}

func (tb *table) riders() (zones []Zone) {
	for _, horseman := range tb.HorsemanDefs {
		zones = append(zones, tb.Enemies[horseman.Enemy].Zone)
	}
	return zones
}

func TestEnteringTheHall(t *testing.T) { // MD2-15, MD2-21, MD2-27, MD2-33, MD2-35
	modes(t, "final", 1, 2, func(tb *table, tokens int) {
		tb.at("F3").nextDoor("silence").nextCard("demons").do("open:G3").want("Loot", tb.Piles[zone("G3")].Sum(), 2-tokens).want("a Mob's Treasure", tb.group("demons").Treasure.Sum(), 1)
		tb.deed("apocalypse-stones", "G3").want("1 action", []int8{tb.Turn.Actions, tb.Turn.MP}, "[2 0]").want("XP", tb.Heroes[1].XP, 7)
		tb.deed("apocalypse-stones", "G1").deed("apocalypse-stones", "E2").at("A2")
		paladin := &tb.Heroes[1]
		paladin.Health, paladin.Mana, paladin.Done, paladin.Blessings[BlueBlessing], tb.Heroes[0].Fire = 0, 0, true, zone("A2"), 2
		tb.events = nil
		tb.do("deed").want("the center", tb.ids(), "[zone:C3 zone:D3 zone:C4 zone:D4]").do("zone:D4", "zone:C3").settle()
		tb.want("Zones", []Zone{tb.Heroes[0].Zone, paladin.Zone}, "[D4 C3]").want("Horsemen", tb.riders(), "[A1 F1 F6 A6]").want("the Mob is gone", tb.InPlay(tb.enemy("demons")), false)
		tb.want("refilled", []any{tb.lost(1), paladin.Mana == paladin.MaxMana, tb.Lifebringers, tb.Heroes[0].Fire, paladin.Blessings}, []any{0, true, 1, 0, Blessings{}})
		tb.want("tokens", tb.tokens(1), []int{tokens, tokens}).want("levelled", paladin.Level > 1, true).want("a whole turn", tb.Turn.Actions, 3)
		tb.want("no Enemy or Darkness Phase", len(tb.heard(EnemyPhaseBegan))+len(tb.heard(DarknessAdvanced)), 0).want("Punishments", len(tb.heard(PunishmentDrawn)), 4)
		tb.want("dashboard", []any{tb.group("war").Health, tb.StatsOf(tb.enemy("plague")).Attack, tb.Darkness}, map[int]string{1: "[36 1Y1O 1]", 2: "[100 3Y2O3R 1]"}[tokens])
	})
}

func TestBossActions(t *testing.T) { // MD2-28
	tb := hall(t, "final", "ranger", "paladin").at("C1", "C3").dice("black=0").endRound()
	tb.want("three Carousels, and a fourth on space 2", tb.riders(), "[F4 C6 A3 D1]").want("Wounds where one ends", []int{tb.lost(0), tb.lost(1)}, "[1 0]")

	tb = hall(t, "final", "ranger", "paladin").at("C3", "D4").dice("black=paw,0")
	tb.asksTies = true
	tb.endPhase().want("Plague drags the nearest into reach", tb.ids(), "[zone:C1 zone:A3]").do("zone:A3").want("no reaction", tb.lost(0), 2)
	tb.asksTies = false
	tb.settle().want("then Famine", tb.heard(Targeted)[1].Enemy, tb.enemy("famine")).events = nil
	tb.endRound().want("the rotation resumes", []Enemy{tb.heard(Targeted)[0].Enemy, tb.heard(Targeted)[1].Enemy}, []Enemy{tb.enemy("death"), tb.enemy("plague")})

	tb = hall(t, "final", "ranger").at("C5").dice("black=paw")
	tb.group("war").Poison = 2
	tb.endRound().want("a lone Hero faces three actions", len(tb.targets()), 3).want("only the track turns the Carousel", len(tb.heard(CarouselTurned)), 1).want("Poison", tb.group("war").Wounds, 2)
}

func TestTwoPawsMakeTheStrikesPawSure(t *testing.T) {
	for roll, plague := range map[string]int{"paw": 1, "paw,0": 0} {
		tb := hall(t, "final", "ranger", "paladin").at("C5", "C5").dice("black=" + roll)
		tb.asksTies = true
		tb.endPhase().want("the Strike waits for its target", tb.asked(), PromptTarget).dice("black=0").asksTies = false
		tb.do("hero:0").want("Plague, with no Paw in the combat", tb.Heroes[0].Plague, plague)
	}
}

func TestTheBossTrack(t *testing.T) { // MD2-22, MD2-23, MD2-27
	modes(t, "final", 1, 2, func(tb *table, power int) {
		tb = hall(tb.t, map[int]string{1: "final", 2: "campaign/final"}[power], "ranger", "paladin")
		var spaces []int8
		for round := range 10 {
			tb.tough().at("C3", "C3").events = nil
			for e := range tb.Groups {
				tb.Enemies[e].Showing, tb.Enemies[e].Frost = 0, 9
			}
			tb.Heroes[0].Plague, tb.Heroes[0].Famine = 0, 0
			spaces = append(spaces, tb.endRound().Darkness)
			tb.want("a card each", len(tb.heard(PunishmentDrawn)), 4)
			for _, drawn := range tb.heard(PunishmentDrawn) {
				tb.want("Greater", tb.PunishmentDef(drawn.Cause.Punishment).Greater, false)
			}
			if round%5 == 4 {
				tb.want("space 6", []any{tb.tokens(0), tb.lost(0)}, []any{"[1 1]", power})
			}
			if tb.want("a Mob, only if none is in play", len(tb.heard(Spawned)) == 1, round == 1); round == 1 {
				mob := tb.Enemies[tb.heard(Spawned)[0].Enemy]
				tb.want("the Mob", []any{mob.Tier, mob.Treasure.Sum(), mob.Zone}, []any{1 + power, 0, tb.group("war").Zone})
			}
		}
		tb.want("spaces", spaces, "[2 3 4 5 1 2 3 4 5 1]")
	})
}

func TestTheRingsCollapse(t *testing.T) { // MD2-24, MD2-25, MD2-27, MD2-28
	tb := hall(t, "final", "ranger", "paladin").at("A1", "C6").mob("demons", "F3", "rusty-axe")
	paladin := &tb.Heroes[1]
	paladin.Health, paladin.Blessings, tb.Heroes[0].Plague, tb.Heroes[0].Famine = 0, Blessings{BlueBlessing: zone("A2"), GreenBlessing: zone("B3")}, 2, 2
	tb.slay("plague").want("no XP", tb.Heroes[0].XP, 0).want("its tokens go", tb.tokens(0), "[0 2]").want("Horsemen", tb.riders(), "[none E2 E5 B5]")
	tb.want("the rest", []Zone{tb.Heroes[0].Zone, paladin.Zone, tb.group("demons").Zone}, "[B2 C5 E3]").want("blessings", paladin.Blessings, Blessings{GreenBlessing: zone("B3")})
	tb.refuses("walk:A2").want("the blue arrows", tb.CarouselFrom(zone("E2")), "C2").want("the turn goes on", tb.IsTurnOf(0), true)
	tb.slay("war").want("Horsemen", tb.riders(), "[none D3 none C4]").want("the black arrows", tb.CarouselFrom(zone("D3")), "C4")
	tb.slay("famine").want("the third death", []any{tb.Hall.Fallen, tb.group("death").Zone}, "[2 C4]")
	tb.slay("demons").want("a Mob gives XP", tb.Heroes[0].XP, 3).slay("death").want("ending", tb.result.Ending, EndingVictory)
}

func TestTwoHorsemenDyingTogether(t *testing.T) { // MD2-26
	tb := hall(t, "final", "ranger", "paladin").weaken("plague").weaken("death")
	tb.group("plague").Poison, tb.group("death").Fire = 1, 1
	tb.endRound().want("rings", tb.Hall.Fallen, 2).want("the living share the actions", tb.heard(Rolled)[1].Enemy, tb.enemy("famine"))
}

func TestGoalZonesFollowTheObjective(t *testing.T) {
	goals := func(tb *table, h HeroID) []Zone {
		zones := tb.GoalZones(h)
		return slices.Collect(zones.All)
	}
	tb := newTable(t, "a", "ranger", "paladin")
	tb.Objective, tb.Heroes[1].Carried = 1, 1
	tb.want("without an Antidote", goals(tb, 0), "[]").want("with one", goals(tb, 1), "[H1 E6]").unbar().want("the Horseman", goals(tb, 0), "[I6]")
	tb = newTable(t, "c", "ranger").mob("demons", "E1", "rusty-axe")
	tb.want("Enemies, but no protected one", goals(tb, 0), "[E1]").Objective = 1
	tb.want("Chests", goals(tb, 0), "[G1 E2 G3]")
	tb = newTable(t, "d", "ranger")
	tb.want("fragments", goals(tb, 0), "[H1 I4 A5 D6]").want("and Forges", len(goals(tb, Nobody)), 8)
	tb = newTable(t, "final", "ranger")
	tb.want("Stones", goals(tb, 0), "[G1 A2 E2 G3]").want("Bosses", goals(hall(t, "final", "ranger"), 0), "[A1 F1 A6 F6]").want("Chambers", len(goals(pair(t), 0)), 8)
}
