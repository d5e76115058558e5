package darkness_test

import (
	"fmt"
	"testing"

	. "github.com/lair/lair/internal/games/darkness" //nolint:revive // the tests read like the rules
)

// trial is a pack whose only quest is on the Skirmish's map, where the Darkness brings nothing.
func trial(objectives, abilities string) string {
	return fmt.Sprintf(`darkness: {front: [{}], back: [{}]}
quests: {replace: [{id: trial, name: Trial, map: skirmish, objectives: [%s], rules: [{id: rule, name: Rule, label: Do it, mp: 1, abilities: [%s]}]}]}
`, objectives, abilities)
}

// ruled is a case with one special rule.
func ruled(name, abilities string, play func(*table)) packCase {
	return packCase{name, "trial", trial("{kind: survive, count: 9, name: Wait}", abilities), play}
}

// aimed is a case with some objectives, whose progress is paid for with 1 XP.
func aimed(name, objectives string, play func(*table)) packCase {
	return packCase{name, "trial", trial(objectives, "{when: progress, do: {party-xp: 1}}"), play}
}

// swords attacks a group with a fresh action, and gives the Swords. Alone, the Sword has 1, and 2 in Shadow.
func (tb *table) swords(id string) int16 {
	tb.t.Helper()
	tb.Turn.Actions = 3
	combats := tb.act("attack:" + id).heard(CombatResolved)
	return combats[len(combats)-1].Amount
}

// wordCases play the words that no built-in card has.
var wordCases = []packCase{
	ruled("setup and place", `{when: setup, place: [{token: chest, at: [C3]}, {token: greater-chest, at: [C1]}, {token: fountain, at: [D1]},
  {token: spike-trap, at: [D2]}, {token: bear-trap, at: [D3]}]}`, func(tb *table) {
		tb.at("C3").act("take").want("a Chest", len(tb.heard(Found)), 1).at("C1").act("take").want("and a Greater one", len(tb.heard(Found)), 3).at("D1").Heroes[0].Health = 1
		tb.offers("drink").want("traps", []bool{tb.Tokens.SpikeTraps.Has(zone("D2")), tb.Tokens.BearTraps.Has(zone("D3"))}, "[true true]")
	}),
	ruled("rounds", `{when: round-start, if: {from-round: 3}, do: {lifebringers: 1}}, {when: round-end, if: {every: 2}, do: {party-xp: 1}},
  {when: round-end, if: {heroes: 3}, do: {lose: true}}, {when: round-end, if: {heroes: 2, from-round: 5}, do: {lose: true}}`, func(tb *table) {
		for _, want := range []string{"[1 0]", "[2 1]", "[3 1]", "[4 2]"} {
			tb.endRound().want("Lifebringers and XP", []int8{tb.Lifebringers, tb.Heroes[0].XP}, want)
		}
		tb.endRound().ended(EndingDefeat)
	}),
	ruled("a deed", "{when: deed, if: {at: [C3]}, limit: round, do: {xp: 2, find: 2, carry: 1}}", func(tb *table) {
		items := tb.ItemCount(0)
		tb.refuses("deed").deed("rule", "C3").refuses("deed").want("XP", []int8{tb.Heroes[0].XP, tb.Heroes[1].XP}, "[2 0]")
		tb.want("items found", len(tb.heard(Found)), 2).want("kept", tb.ItemCount(0) > items, true).want("carried", tb.Heroes[0].Carried, 1).endRound().offers("deed")
	}),
	ruled("a Chest", "{when: chest-taken, if: {tiers: [1]}, do: {wounds: 2}}, {when: chest-taken, if: {tiers: [2, 3]}, do: {wounds: 1}}", func(tb *table) {
		tb.at("A2").act("take").want("Wounds", tb.lost(0), 2)
	}),
	ruled("counts", "{when: attack, per: plague, do: {swords: 1}}, {when: attack, per: carried, do: {swords: 3}}", func(tb *table) {
		tb.foe("A3").want("with none", tb.swords("ghoul"), 1)
		tb.Heroes[0].Plague, tb.Heroes[0].Carried = 2, 2
		tb.want("with two of each", tb.swords("ghoul"), 9)
	}),
	ruled("figures", "{when: attack, per: figure, do: {swords: 1}}", func(tb *table) {
		tb.foe("A3").mob("demons", "A3", "rusty-axe").want("a monster and three Demons", tb.swords("ghoul"), 5)
	}),
	ruled("conditions on the Hero", "{when: attack, if: {melee: true}, do: {swords: 2}}, {when: attack, if: {in-light: true}, do: {swords: 4}}, {when: attack, if: {carrying: true}, do: {swords: 8}}", func(tb *table) {
		tb.foe("A3").want("Melee in Light", tb.swords("ghoul"), 7).wear(0, "wand").at("B3").want("Magic in Shadow", tb.swords("ghoul"), 2)
		tb.Heroes[0].Carried = 1
		tb.want("carrying", tb.swords("ghoul"), 10)
	}),
	ruled("conditions on the Enemy", "{when: attack, if: {mob: true}, do: {swords: 1}}, {when: attack, if: {monster: true}, do: {swords: 2}}, {when: attack, if: {enemy: andra}, do: {swords: 4}}", func(tb *table) {
		tb.foe("A3").monster("andra", "A3", 3).mob("demons", "A3", "cruel-axe")
		tb.want("Swords", []int16{tb.swords("demons"), tb.swords("ghoul"), tb.swords("andra")}, "[2 3 7]")
	}),
	ruled("who attacks", "{when: combat, if: {hero-attacks: true}, do: {swords: 2, shields: 2}}", func(tb *table) {
		tb.at("A3", "E1").foe("A3").want("attack", tb.swords("ghoul"), 3).endRound().want("defense", tb.sums(), "4 against 0")
	}),
	ruled("every Enemy", "{when: deed, target: each-enemy, do: {damage: 1}}", func(tb *table) {
		tb.foe("E1").mob("demons", "D1", "rusty-axe").deed("rule", "A3").want("Wounds", []int16{tb.group("ghoul").Wounds, tb.group("demons").MinionWounds}, "[1 1]")
	}),
	{"a new Mob", "trial", trial("{kind: seize, name: Rob}, {kind: survive, name: Wait}", "{when: deed, spawn: [{enemy: wasps, at: E1, carries: true}]}") + `
mobs: [{id: wasps, name: Wasps, abilities: [
  {when: spawned, target: each-hero, do: {lose-mana: 1}}, {when: activation, target: each-hero, do: {famine: 1}}, {when: killed, spawn: [{enemy: ghoul}]}]}]`, func(tb *table) {
		tb.tough().deed("rule", "A3").want("Zone and Mana", []any{tb.group("wasps").Zone, tb.Heroes[0].Mana}, "[E1 2]").endRound().want("Famine", tb.Heroes[1].Famine, 1)
		fell := tb.group("wasps").Zone
		tb.slay("wasps").want("what was in them", tb.group("ghoul").Zone, fell).want("seized", []int8{tb.Heroes[0].Carried, tb.Objective}, "[1 1]")
	}},
	{"a set and a gift", "trial", trial("{kind: survive, name: Wait}", "{when: deed, give: crown}") + `
items:
  - {id: crown, name: Crown, reserved: true, copies: 1, rarity: rare, kind: head, set: Royal, abilities: [{when: attack, if: {set-pieces: 2}, do: {swords: 5}}]}
  - {id: rare-armor, set: royal}`, func(tb *table) {
		tb.deed("rule", "A3").deed("rule", "A3").want("one copy", len(tb.heard(Found)), 1).Wear(0, tb.item("crown"))
		tb.foe("A3").want("one piece", tb.swords("ghoul"), 1).Heroes[0].Gear[Body] = 0
		tb.wear(0, "rare-armor").want("two", tb.swords("ghoul"), 6)
	}},

	aimed("collect and deliver", "{kind: collect, at: [C3, D1], name: Fetch, label: Take, mp: 2, guarded: true}, {kind: deliver, count: 2, at: [A3], name: Bring, label: Give, action: true}", func(tb *table) {
		tb.foe("C3").at("C3").refuses("deed").RemoveGroup(tb.enemy("ghoul"))
		tb.deed("trial-1", "C3").want("MP", tb.Turn.MP, 0).refuses("deed").deed("trial-1", "D1").want("carried", tb.Heroes[0].Carried, 2)
		tb.deed("trial-2", "A3").want("actions and XP", []int8{tb.Turn.Actions, tb.Heroes[1].XP}, "[2 3]").deed("trial-2", "A3").ended(EndingVictory)
	}),
	aimed("hunt", "{kind: hunt, enemy: demons, name: Hunt}", func(tb *table) {
		tb.mob("satyrs", "A3", "rusty-axe").slay("satyrs").want("progress", tb.Progress, 0).mob("demons", "A3", "rusty-axe").slay("demons").ended(EndingVictory)
	}),
	aimed("reach and leave", "{kind: reach, at: [B3], name: Scout}, {kind: leave, at: [B3, C3], name: Go}", func(tb *table) {
		tb.act("walk:B3", "walk:C3", "end-turn").want("objective", tb.Objective, 1).act("walk:B3").ended(EndingVictory)
	}),
	aimed("survive", "{kind: survive, count: 2, name: Wait}", func(tb *table) {
		tb.endRound().want("progress", tb.Progress, 1).endRound().ended(EndingVictory)
	}),
	aimed("an objective's clock", "{kind: survive, name: Wait}, {kind: reach, at: [E1], within: 2, name: Run}", func(tb *table) {
		tb.endRound().endRound().want("round", tb.Rounds, 3).endRound().ended(EndingDefeat)
	}),
	{"special", "trial", trial("{kind: survive, name: Wait}, {kind: special, count: 3, name: Pray}", "{when: objective, if: {objective: 2}, do: {advance: 1}}, {when: deed, if: {objective: 2}, do: {advance: 2}}"), func(tb *table) {
		tb.refuses("deed").endRound().want("progress", tb.Progress, 1).deed("rule", "A3").ended(EndingVictory)
	}},
	{"a quest's clock", "skirmish", "quests: [{id: skirmish, within: 2}]", func(tb *table) { tb.endRound().endRound().ended(EndingDefeat) }},
	{"a built-in rule", "trial", "quests: [{id: trial, name: Trial, map: c, horseman: death, objectives: [{kind: defeat, name: Kill}], rules: [{id: rider, name: Rider, uses: lord, tier: 1, text: He waits.}]}]", func(tb *table) {
		tb.want("Health", tb.group("death").Health, 12).slay("death").ended(EndingVictory)
	}},
	{"the campaign's route", "campaign/skirmish", "quests: [{id: skirmish, campaign: true}, {id: a, campaign: false}]", func(tb *table) {
		tb.fail().until("quest").offers("quest:b", "quest:skirmish").refuses("quest:a")
	}},
	{"Jobs", "campaign/c", "jobs: [{id: rush, name: Rush, xp: 2, every-chest: true, within: 2}]", func(tb *table) {
		tb.Campaign.Job = Find[Job](tb.JobDefs, "rush")
		start := tb.State
		for _, c := range []struct {
			rounds int16
			looted bool
			paid   int
		}{{2, true, 1}, {3, true, 0}, {2, false, 0}} {
			tb.halt()
			if tb.State, tb.events = start, nil; c.looted {
				tb.Tokens.Chests, tb.Tokens.GreaterChests = Zones{}, Zones{}
			}
			tb.Rounds, tb.AllRounds = c.rounds, c.rounds
			tb.win().until("ready").want(fmt.Sprint(c), len(tb.heard(JobPaid)), c.paid)
		}
	}},
	{"a Boss action", "final", "boss: {actions: [{abilities: [{do: {damage: 4}}]}]}", func(tb *table) {
		tb.enterHall().endRound().want("three Horsemen act", []int16{tb.group("war").Wounds, tb.group("death").Wounds}, "[4 0]")
	}},
}

func TestTheWordsThatOnlyPacksUse(t *testing.T) { playCases(t, wordCases) }
