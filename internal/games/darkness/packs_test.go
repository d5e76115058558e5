package darkness_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/content"
	. "github.com/lair/lair/internal/games/darkness" //nolint:revive // the tests read like the rules
	"github.com/lair/lair/internal/games/darkness/packtest"
)

// packCase is a pack, and a scene that shows it at work. A Ranger and a Paladin play it.
type packCase struct {
	name, setup, pack string
	play              func(tb *table)
}

func playCases(t *testing.T, cases []packCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			c.play(newTableWith(t, packtest.With(t, c.pack), c.setup, "ranger", "paladin"))
		})
	}
}

// rewrites are named by the kind of entry that they change, as houseKinds spells it.
var rewrites = []packCase{
	{"rules.ours", "skirmish", "rules: {ours: {unarmed: 3R}}", func(tb *table) {
		tb.Heroes[0].Gear[MainHand] = 0
		tb.foe("A3").dice("red=4").act("attack:ghoul").want("sums", tb.sums(), "12 against 0")
	}},
	{"levels.campaign", "campaign/b", "levels: {campaign: {1: {xp: 2, health: 4}}}", func(tb *table) {
		tb.Heroes[0].XP = 2
		tb.endRound().want("level and Health", []int8{tb.Heroes[0].Level, tb.Heroes[0].MaxHealth}, "[2 9]")
	}},
	{"darkness.front", "skirmish", "darkness: {front: {2: {abilities: [{target: each-hero, do: {wounds: 2}}]}}}", func(tb *table) {
		tb.endRound().want("Wounds", tb.lost(1), 2)
	}},
	{"darkness.back", "skirmish", "darkness: {back: [{abilities: [{do: {party-xp: 2}}]}]}", func(tb *table) {
		tb.Darkness = 9
		tb.endRound().endRound().want("XP", tb.Heroes[1].XP, 4)
	}},
	{"jobs", "campaign/b", "jobs: [{id: bounty, leaders: 0, within: 2, xp: 6}]", func(tb *table) {
		tb.Campaign.Job = Find[Job](tb.JobDefs, "bounty")
		tb.win().until("ready").logs("Each Hero gains 6 XP (Job)")
	}},
	{"classes", "skirmish", "classes: [{id: ranger, health: 9, mechanism: rage}]", func(tb *table) {
		tb.Heroes[0].Rage = 1
		tb.offers("stance").want("Health", tb.Heroes[0].Health, 9)
	}},
	{"classes.skills", "skirmish", "classes: [{id: ranger, skills: [{id: light-step, abilities: [{when: free, cost: {mana: 2}, target: group-near, do: {damage: 5}}]}]}]", func(tb *table) {
		tb.foe("B3").act("use:light-step").want("Wounds and Mana", []any{tb.group("ghoul").Wounds, tb.Heroes[0].Mana}, "[5 1]")
	}},
	{"arrows", "skirmish", "arrows: [{id: one-mark, quick: {poison: 2}}]", func(tb *table) {
		tb.archer(1).act("attack:ghoul", "shoot").want("Poison", tb.group("ghoul").Poison, 2)
	}},
	{"items", "skirmish", "items: [{id: rare-ring, abilities: [{when: after-attack, do: {heal: 4}}]}]", func(tb *table) {
		tb.wear(0, "rare-ring").foe("A3").Heroes[0].Health = 10
		tb.do("attack:ghoul").refuses("use:rare-ring").settle().want("Health", tb.Heroes[0].Health, 14)
	}},
	{"door-cards", "skirmish", "door-cards: [{id: silence, abilities: [{when: chamber-filled, target: new-mobs, do: {poison: 2}}]}]", func(tb *table) {
		tb.at("D2").nextDoor("silence").nextCard("demons").do("open:E2").want("Poison", tb.group("demons").Poison, 2)
	}},
	{"tiers", "skirmish", "tiers: {1: {power: 4, mob: {health: 7}}}", func(tb *table) {
		tb.mob("gargoyles", "A3", "rusty-axe").dice("black=paw").act("attack:gargoyles")
		tb.want("Health", tb.group("gargoyles").Health, 7).want("sums", tb.sums(), "1 against 4")
	}},
	{"mobs", "skirmish", "mobs: [{id: demons, abilities: [{when: paw, do: {famine: 1}}]}]", func(tb *table) {
		tb.mob("demons", "A3", "rusty-axe").dice("black=paw,0").act("attack:demons").want("Famine", tb.Heroes[0].Famine, 1)
	}},
	{"monsters", "skirmish", "monsters: [{id: ghoul, tactics: [{heroes: anywhere, do: {pull: true, famine: 2}}]}]", func(tb *table) {
		tb.at("A3", "E1").foe("C3").endPhase().want("Zone and Famine", []any{tb.Heroes[0].Zone, tb.Heroes[0].Famine}, "[C3 2]")
		tb.logs("Always: place the target in its Zone and those Heroes gain 2 Famine.")
	}},
	{"horsemen", "a", "horsemen: [{id: plague, special: [{target: each-hero, do: {lose-mana: 2}}]}]", func(tb *table) {
		tb.showing("pestilence").endRound().want("Mana and Plague", []int8{tb.Heroes[0].Mana, tb.Heroes[0].Plague}, "[1 0]")
	}},
	{"horsemen.punishments", "a", "horsemen: [{id: plague, punishments: [{id: fever, abilities: [{when: move, do: {wounds: 2}}]}]}]", func(tb *table) {
		tb.showing("fever").do("walk:D3").want("Wounds", tb.lost(0), 2)
	}},
	{"horsemen.skill", "campaign/c", "horsemen: [{id: war, skill: {abilities: [{when: always, do: {max-health: 7}}]}}]", func(tb *table) {
		tb.win().embark("a").want("Health", tb.Heroes[0].MaxHealth+tb.Heroes[1].MaxHealth, 5+6+7)
	}},
	{"boss", "final", "boss: {one-shot: {health: 3}, actions: [{abilities: [{target: each-hero, do: {wounds: 2}}]}]}", func(tb *table) {
		tb.enterHall().at("C3", "C3").endRound().want("Health", tb.group("war").Health, 6).want("three actions", tb.lost(0), 6)
	}},
	{"boss.track", "final", "boss: {track: {2: {abilities: [{do: {lifebringers: 3}}]}}}", func(tb *table) {
		tb.enterHall().endRound().want("Lifebringers", tb.Lifebringers, 4)
	}},
	{"tiles", "d", `tiles: [{id: F1A, rows: ["Sa S. Lb", "S. S. S.", "## S. ##"]}]`, func(tb *table) {
		shadows := func(tb *table) (n int) {
			for zone := range Zone(ZoneCount) {
				if tb.InShadow(zone) {
					n++
				}
			}
			return n
		}
		tb.want("more Shadow", shadows(tb)-shadows(newTable(tb.t, "d", "ranger")), 2)
	}},
	{"maps", "skirmish", "maps: [{id: skirmish, start: C3, doors: [[B3, B2], [D2, E2]], bear-traps: [B3]}]", func(tb *table) {
		tb.dice("orange=2").act("walk:B3").offers("open:B2").want("traps", tb.Tokens.BearTraps.Len(), 0).logs("Bear Trap")
	}},
	{"hall", "final", "hall: {horsemen: [B1, F2, E6, A5], arrows: ['v<<<<<', 'vv<<<^', 'vv>v^^', 'vv^<^^', 'v>>>^^', '>>>>>^']}", func(tb *table) {
		tb.enterHall().want("start", tb.riders(), "[B1 F2 E6 A5]").endRound().want("8 steps backward", tb.riders()[0], "C6")
	}},
	{"quests", "skirmish", "quests: [{id: skirmish, objectives: [{kind: reach, at: [B3], name: Run}], rules: []}]", func(tb *table) {
		tb.act("walk:B3").ended(EndingVictory)
	}},
	{"quests.rules", "skirmish", "quests: [{id: skirmish, rules: [{id: the-lair-wakes, text: null, abilities: [{when: objective, if: {objective: 2}, target: each-hero, do: {burn: 1}}]}]}]", func(tb *table) {
		tb.Progress = 1
		tb.at("D2").nextDoor("silence").act("open:E2").want("Fire and XP", []int8{tb.Heroes[1].Fire, tb.Heroes[1].XP}, "[1 0]").want("a monster", tb.Roamed, false)
	}},
}

func TestEveryHouseKindCanBeRewritten(t *testing.T) {
	kinds := map[string]bool{}
	houseKinds(parsed(t, string(BuiltIn())), "", kinds)
	for kind := range kinds {
		if !slices.ContainsFunc(rewrites, func(c packCase) bool { return c.name == kind }) {
			t.Errorf("no case rewrites an entry of %s", kind)
		}
	}
	playCases(t, rewrites)
}

// houseKinds notes the paths, less their ids and places, at which something is marked house.
func houseKinds(node *content.Node, path string, kinds map[string]bool) {
	if node.Word("source") == "house" {
		kinds[path] = true
	}
	for _, child := range node.Children {
		houseKinds(child, content.Below(path, child.Key), kinds)
	}
}

func (tb *table) ended(ending string) {
	tb.t.Helper()
	if tb.asked(); tb.result == nil || tb.result.Ending != ending {
		tb.t.Errorf("the result is %v, want a %s\n%s", tb.result, ending, tb.log())
	}
}

func TestTheExampleQuestFromStartToEnd(t *testing.T) {
	tb := newTableWith(t, packtest.Example(t), packtest.ExampleQuest, "ranger", "paladin").tough()
	for _, door := range [][2]string{{"C6", "B6"}, {"G6", "H6"}} {
		tb.at(door[0]).nextDoor("silence").act("open:"+door[1]).want("an Ember", tb.group("gloom-moths").Carries, true).slay("gloom-moths")
	}
	tb.want("Embers", tb.Heroes[0].Carried, 2).deed("last-light-2", "D1").deed("last-light-2", "F1")
	tb.want("one lantern", strings.Count(tb.log(), "gains the Keeper's Lantern"), 1).want("Mother Dusk", tb.group("mother-dusk").Zone, "E1")
	tb.want("a rule in the quest's words", tb.RuleText(tb.RuleDef(Find[Rule](tb.RuleDefs, "too-hot-to-hold"))),
		"Attack: +1 Sword per Ember carried. Turn end, while carrying an Ember: take 1 Wound.")
	tb.slay("mother-dusk").ended(EndingVictory)
}

func TestAFaultHasItsPlaceAndCause(t *testing.T) {
	quest := "quests:\n- id: q\n  name: Q\n  map: skirmish\n  objectives:\n  - {kind: survive, name: Wait}\n  rules:\n  - id: r\n    name: R\n    abilities:\n    - "
	many := func(section, entry string, n int) string {
		for i := range n {
			section += "\n- " + strings.ReplaceAll(entry, "#", string([]byte{byte('a' + i/26), byte('a' + i%26)}))
		}
		return section
	}
	for _, c := range []struct{ pack, place, cause string }{
		{"mobs:\n- id: demon\n  health: 2", "2:7", `did you mean "demons"?`},
		{"mobs:\n- id: demons\n  helth: 2", "3:3", `did you mean "health"?`},
		{quest + "{when: round-ed, do: {party-xp: 1}}", "11:14", `did you mean "round-end"?`},
		{quest + "{when: setup, do: {party-pp: 1}}", "11:26", `did you mean "party-xp"?`},
		{quest + "{when: setup, spawn: [{enemy: goul}]}", "11:37", `did you mean "ghoul"?`},
		{quest + "{when: progress, give: rare-rng}", "11:30", `did you mean "rare-ring"?`},
		{"quests:\n- id: a\n  map: skirmsh", "3:8", `did you mean "skirmish"?`},
		{"classes:\n- id: wizard\n  skills:\n  - {id: flame-1, replaces: sprak}", "4:29", `did you mean "spark"?`},

		{"maps:\n- id: skirmish\n  doors: [[B2, C2]]", "3:3", "no way leads from the start to Zone F1, even with every door open: its Chamber needs a door"},
		{"maps:\n- id: skirmish\n  tiles: {add: [{tile: 7A, at: A7}]}", "3:3", "no way leads from the start to Zone A7"},
		{quest + "{when: setup, spawn: [{enemy: ghoul, at: H8}]}", "11:48", "Zone H8 has no floor on the map skirmish"},
		{"quests:\n- id: skirmish\n  objectives: {1: {count: 3}}", "3:16", "the quest needs 3 Chambers by now, and has 2"},

		{"mobs:\n- {id: demons, copies: 21}", "2:24", "is 21, and must be from 0 to 20"},
		{many("mobs:", "{id: m#, name: M}", 20), "", "there is room for 63 Enemies, where a Mob counts twice, and these count 64"},
		{many("door-cards:", "{id: d#, name: D, copies: 1}", 22), "23:3", "there can be at most 31 kinds of Door card, and this is one of 32"},
		{"darkness: {back: [" + strings.Repeat("{}, ", 16) + "]}", "1:", "of 24 spaces in all at most"},
		{quest + "{when: setup, do: {spawn-monster: 2}}", "11:", "spawn-monster takes no amount; write true"},
		{"boss: {one-shot: {treasure: 2}}", "1:29", "nothing holds Treasure in the Hall"},

		{quest + "{when: spawned, spawn: [{enemy: demons}]}", "11:7", "it can set itself off again, for ever"},
		{quest + "{when: progress, do: {advance: 1}}", "11:7", "it can set itself off again, for ever"},
		{"mobs:\n- id: demons\n  abilities: [{when: killed, spawn: [{enemy: ghoul}]}]\nmonsters:\n- id: ghoul\n  abilities: [{when: spawned, spawn: [{enemy: demons}]}]",
			"3:15", "it and monsters.ghoul.abilities.1 can set each other off for ever"},
		{"items:\n- id: rare-ring\n  abilities: [{when: after-attack, do: {actions: 1}}]", "3:15", "a turn need never end; give it a limit"},
		{"items:\n- id: health-potion\n  abilities: [{when: consume, give: health-potion}]", "3:15", "it can bring back the potion that it uses up"},
	} {
		t.Run(c.cause, func(t *testing.T) {
			t.Parallel()
			_, err := packtest.Lay(c.pack)
			if !slices.ContainsFunc(content.FaultsOf(err), func(f content.Fault) bool {
				return f.Line > 0 && strings.HasPrefix(f.Error(), "pack.yaml:"+c.place) && strings.Contains(f.Message, c.cause)
			}) {
				t.Errorf("got %v, want it at %s", err, c.place)
			}
		})
	}
}
