package heroesout_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine/enginetest"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
	"github.com/lair/lair/internal/games/heroesout/tabletest"
)

func TestAPackRewritesAnEntryOfEveryKind(t *testing.T) {
	for kind, c := range map[string]struct {
		pack string
		play func(t *testing.T, p tabletest.Packed)
	}{
		"a number": {"numbers: {hand: 7}", func(t *testing.T, p tabletest.Packed) { p.Base(t, "imps").EndTurn().WantHands(7) }},
		"a clan's card": {"clans: [{id: faeries, deck: [{id: faeries-1, sides: [[bone, bone]]}]}]", func(t *testing.T, p tabletest.Packed) {
			p.Base(t, "faeries").Put("study: faerie").Play("faeries-1", "bone", "bone").Want("study: faerie, 2 bone")
		}},
		"a clan's deck and start": {"clans: [{id: spiders, start: 5, start-in: gem, deck: {replace: [{id: spin, copies: 6, sides: [[act]]}]}}]", func(t *testing.T, p tabletest.Packed) {
			p.Deal(t, "21", "spiders").Begin().Want("vault: 5 spider").Seat(0).WantHand("5 spin").WantDeck("spin")
		}},
		"an ability": {"clans: [{id: gorgon, ability: {do: [{action: remove, who: heroes}]}}]", func(t *testing.T, p tabletest.Packed) {
			p.Base(t, "gorgon").Put("study: gorgon, champion").Play("imps-3", "act:ability").Want("study: gorgon")
		}},
		"a Gadget": {`loot: [{id: whistle, sides: [[frog, then, trap]]}]`, func(t *testing.T, p tabletest.Packed) {
			p.Base(t, "imps").Put("study: imp").Play("whistle", "frog", "trap").Want("study: imp, frog, trap")
		}},
		"a monster": {"figures: [{id: stone-troll, health: 2, triggers: [{when: hurt, do: [{action: put, token: bone}]}]}]", func(t *testing.T, p tabletest.Packed) {
			p.Base(t, "imps").Put("sewers: stone-troll").Reveal("mage-crossbones").Want("sewers: stone-troll.w1, mage, bone").
				Reveal("rogue-crossbones").Want("sewers: mage, rogue, bone")
		}},
		"a Junk-bot": {"figures: [{id: battle-bot, traits: [junk-bot], triggers: [{when: turn-ends, do: [{action: shoot, who: it}]}]}]", func(t *testing.T, p tabletest.Packed) {
			p.Base(t, "imps").Put("study: battle-bot", "library: mage").EndTurn().Want("library:")
		}},
		"an enemy": {"figures: [{id: rookie, traits: [lone], triggers: [{when: defeated, do: [{action: put, token: trap, n: 2}]}]}]", func(t *testing.T, p tabletest.Packed) {
			p.Base(t, "imps").Put("study: imp, rookie").Play("imps-1", "melee:rookie").Want("study: imp, 2 trap")
		}},
		"an event card": {"guild: [{id: assembling-the-troll, do: [{action: summon, figure: rogue, room: sewers}]}]", func(t *testing.T, p tabletest.Packed) {
			p.Base(t, "imps").Put("laboratory: crate").Reveal("assembling-the-troll").Want("sewers: rogue", "laboratory: crate")
		}},
		"the Guild deck": {"special-rules: [{id: do-it-yourself, add-cards: {assembling-the-troll: 5}}]\nguild: [{id: mage, per-type: 2}]", func(t *testing.T, p tabletest.Packed) {
			p.Base(t, "imps").WantGuild("5 assembling-the-troll, 8 mage, 4 rogue")
		}},
		"a Boss card": {"bosses: [{id: troll, deck: [{id: throw, do: [{action: put, token: bone, in: next-door}]}]}]", func(t *testing.T, p tabletest.Packed) {
			p.Base(t, "imps").Boss("graveyard: raging-troll").BossCard("throw").Want("sewers: bone", "beast-trainer: bone")
		}},
		"a Boss deck": {"bosses: [{id: troll, deck: {remove: [throw, feed-the-troll], charge: {copies: 7}}}]", func(t *testing.T, p tabletest.Packed) {
			tb := p.Base(t, "imps").Boss("graveyard: raging-troll").EndTurn().Want("sewers: raging-troll")
			tabletest.Equal(tb, "the Boss deck", tb.Game().Battle.Deck.Size, 7)
		}},
		"a special rule": {"special-rules: [{id: clumsy-troll, do: [{action: move, token: crate, all: true, room: graveyard, to: {in: here}}]}]", func(t *testing.T, p tabletest.Packed) {
			p.New(t, "21", "imps").Wave2().Want("laboratory: 5 crate", "graveyard:")
		}},
		"start tokens": {"special-rules: [{id: special-delivery, place: [{token: crate, n: 2, room: study}]}]", func(t *testing.T, p tabletest.Packed) {
			p.New(t, "21", "imps").Want("study: 2 crate", "graveyard:")
		}},
		"a room": {"rooms: [{id: library, do: [{action: draw, n: 2}]}]", func(t *testing.T, p tabletest.Packed) {
			p.Base(t, "imps").Put("library: imp, book").Play("imps-3", "act:use:library").Want("library: imp").WantHands(2)
		}},
		"a chest": {"treasure-effects: {ransack: {do: [{action: put, token: frog}]}}", func(t *testing.T, p tabletest.Packed) {
			p.Base(t, "imps").Put("beast-trainer: rogue, coin").Reveal("mage-crossbones").Want("beast-trainer: rogue, mage, coin, frog")
		}},
		"a map": {`scenarios: [{id: "21", map: {passages: {add: [[study, apothecary]]}}}]`, func(t *testing.T, p tabletest.Packed) {
			p.Base(t, "imps").Put("study: imp").Play("imps-1", "move:imp:apothecary").Want("apothecary: imp")
		}},
	} {
		t.Run(kind, func(t *testing.T) { c.play(t, tabletest.With(t, c.pack)) })
	}
}

func TestTextsFollowWhatAPackChanges(t *testing.T) {
	box := tabletest.With(t, `
figures:
  - {id: raging-troll, health: 18}
  - {id: warrior, summoned: {does: strikes, n: 2}}
  - {id: rogue, summoned: {does: loots}, text: A thief.}
  - {id: mage, health: 2}
clans: [{id: faeries, ability: {passive: splits}}]
bosses: [{id: troll, deck: [{id: throw, do: [{action: heal, who: boss, per: {token: bone, in: next-door}}]}, {id: charge, do: [{action: damage, who: monsters}]}, {id: nap, name: Nap, do: bite, n: 2}]}]
special-rules:
  - {id: special-delivery, place: [{token: crate, n: 2, room: study}]}
  - {id: mecha-spiders, n: 3}
  - {id: its-alive, remove: []}
  - {id: superfan, do: [{action: draw, if: [{who: enemies, in: guarded, at-least: 2}]}]}
`)
	texts := map[string]string{"goal": box.Bosses[1].Goal}
	for _, def := range box.Kinds {
		texts[def.ID] = def.Text
	}
	for _, def := range box.Clans {
		texts["clan "+def.ID] = def.Ability.Text
	}
	for _, def := range box.RuleDefs {
		texts[def.ID] = def.Text
	}
	for _, def := range box.BossCards {
		texts[def.ID] = def.Text
	}
	for id, want := range map[string]string{
		"goal":             "Deal 18 damage to the Troll before the Guild deck runs out.",
		"warrior":          "When summoned, it makes 2 extra melee attacks.",
		"rogue":            "A thief.",
		"mage":             "When summoned in the Cells, wakes every hero there.",
		"clan faeries":     "A melee wound brings it a minion.",
		"throw":            "Heal the boss by 1 for each bone in any room next door.",
		"charge":           "Deal 1 damage to each monster in the boss's room.",
		"nap":              "It works like Bite. Its number is 2.",
		"special-delivery": "Five crates start in the Graveyard. Monsters carry them like resources. Changed by a pack: The Study starts with 2 crates.",
		"mecha-spiders":    "Before each Boss card, two Mecha Spiders are summoned in the Guardians' room. Changed by a pack: Its number is 3.",
		"its-alive":        "The Assembling the Troll cards and the crates in the Laboratory leave the game. Taken out by a pack: Every crate in the Laboratory is removed.",
		"superfan": "The Warrior cards leave the Guild deck. The Guild deck gains 4 Fanclub cards. " +
			"For each Fanclub card: if there are 2 or more enemies in any room with a monster, draw 1 card.",
	} {
		if texts[id] != want {
			t.Errorf("%s reads\n%q, want\n%q", id, texts[id], want)
		}
	}
}

// many is a list of entries with numbered ids.
func many(count int, keys string) string {
	var entries []string
	for i := range count {
		entries = append(entries, fmt.Sprintf("{id: extra-%d, name: Extra, %s}", i, keys))
	}
	return strings.Join(entries, ", ")
}

func TestAFaultNamesItsPlaceAndItsCause(t *testing.T) {
	rule := func(keys string) string {
		return "special-rules:\n  - {id: added, name: Added, " + keys + "}\nscenarios: [{id: h1, rules: {add: added}}]"
	}
	// The mark ¶ stands where the fault should be placed.
	for _, c := range []struct{ pack, cause string }{
		{rule("do: [{action: ¶sumon}]"), `unknown action "sumon"; did you mean "summon"?`},
		{rule("do: [{action: summon, figure: ¶warior, room: vault}]"), `unknown figure "warior"; did you mean "warrior"?`},
		{rule("when: ¶turn-end, do: [{action: draw}]"), `did you mean "turn-ends"?`},
		{rule("do: ¶quarantin"), `unknown effect "quarantin"; did you mean "quarantine"?`},
		{rule("do: [{action: draw, ¶plaeyrs: active}]"), `did you mean "players"?`},
		{"loot: [{id: whistle, sides: [¶[mele]]}]", `did you mean "melee"?`},
		{"clans: [{id: ¶spidrs, start: 2}]", `did you mean "spiders"?`},
		{rule("do: [¶{action: put, room: vault}]"), "put needs token to be set"},
		{rule("do: [{action: damage, who: ¶it}]"), `this moment has no figure to be "it"`},
		{"special-rules: [{id: added, name: Added, do: [{action: put, token: coin, room: vortex}]}]\nscenarios: [{id: '21', rules: {add: ¶added}}]",
			"needs the vortex, which is not on this map"},

		{"scenarios:\n  - id: '21'\n    map: {rooms: {add: [¶{room: vortex, row: 0, column: 4}]}}", "the vortex is unreachable: no passages lead from it to the Vault"},
		{"scenarios: [{id: '21', map: {passages: {add: [[vault, ¶cells]]}}}]", "the vault and the cells, which do not touch"},

		{"figures: [{id: spider, count: ¶31}]", "30"},
		{"figures: [{id: raging-troll, health: ¶300}]", "300"},
		{"loot: [{id: whistle, sides: [¶[move, move, move, move, move, move]]}]", "has 6 icons, and the most is 5"},
		{"clans: [{id: imps, ¶deck: [{id: imps-1, copies: 24}]}]", "has 30 cards, and must have from 1 to 24"},
		{"counters: [" + many(15, "") + ", ¶{id: last}]", "counters has 16 entries, and the most is 15"},
		{"special-rules: [{id: added, name: Added, add-cards: {mage: 20}}]\nscenarios: [{id: '21', ¶rules: [added]}]", "its Guild deck can hold 108 cards, and the most is 96"},

		{rule("when: arrives, figure: rogue, ¶do: [{action: summon, figure: rogue}]"), "it loops: it sets off itself without end"},
		{"figures:\n  - {id: rogue, triggers: [{when: defeated, ¶do: [{action: summon, figure: mage}]}]}\n" +
			"  - {id: mage, triggers: [{when: arrives, do: [{action: damage, figure: rogue}]}]}", "it loops: it sets off figures.mage.triggers.1, which sets off itself"},
		{rule("when: ¶free, do: [{action: draw}]"), "it loops: a free action needs a cost"},
		{rule("when: ¶ever, do: [{action: draw}]"), "it loops: ever is checked again and again"},
		{"clans: [{id: imps, ability: {do: ¶act}}]", "it loops: an act that gives an act"},
		{"bosses: [{id: troll, ¶deck: {replace: [{id: again, name: Again, do: [{action: boss-card}]}]}}]", "it loops: every card resolves another Boss card"},
	} {
		before, after, _ := strings.Cut(c.pack, "¶")
		want := content.Place{File: "pack.yaml", Line: 1 + strings.Count(before, "\n"), Column: len(before) - strings.LastIndex(before, "\n")}
		_, err := tabletest.Lay(ho.BuiltIn(), before+after)
		if !slices.ContainsFunc(content.FaultsOf(err), func(f content.Fault) bool { return f.Place == want && strings.Contains(f.Message, c.cause) }) {
			t.Errorf("%s\ngives %v\nwant %q at %d:%d", c.pack, err, c.cause, want.Line, want.Column)
		}
	}
}

func TestAChainThatOnlyMightLoopIsCutShort(t *testing.T) {
	tb := tabletest.With(t, `
figures:
  - id: mage
    triggers: [{when: arrives, if: [{of: wave}], do: [{action: remove, who: it}, {action: summon, figure: mage, n: 2}]}]
`).Base(t, "imps").Reveal("mage-crossbones")
	if summoned := len(tb.Events(ho.Summoned)); summoned < 12 || summoned > 300 {
		t.Errorf("%d Mages were summoned", summoned)
	}
}

func TestGreedyWinsTheExampleWithItsClan(t *testing.T) {
	const games = 20
	rules, err := scenarios.Load(tabletest.Example(), setupOf("royal-audit 2 clans=snapchests"))
	if err != nil {
		t.Fatal(err)
	}
	if wins, err := playMany(rules, rules, "greedy", 2, games); err != nil || wins < games/5 {
		t.Errorf("greedy won %d of %d: %v", wins, games, err)
	}
	if _, err := playMany(lasting{rules}, rules, "search:4", 2, 1); err != nil {
		t.Error(err)
	}
	enginetest.Run(t, enginetest.Subject[ho.State, ho.Option, ho.Event]{Rules: lasting{rules}, Players: 2, Scramble: scrambler(rules), Thorough: *thorough}, 1, 2)
}

func TestTheManualsPacksPlay(t *testing.T) {
	setups := []string{"21 2 clans=spiders", "21 2 clans=moles", "short-cut 2"}
	packs := regexp.MustCompile("(?s)```yaml\n(game: ktho\n.*?)```").FindAllStringSubmatch(manual(t), -1)
	if len(packs) != len(setups) {
		t.Fatalf("the manual has %d packs", len(packs))
	}
	for i, setup := range setups {
		rules, err := tabletest.With(t, packs[i][1]).Bind(setupOf(setup))
		if err == nil {
			_, err = playMany(lasting{rules}, rules, "greedy", 2, 2)
		}
		if err != nil {
			t.Errorf("%s: %v", setup, err)
		}
	}
}
