package heroesout_test

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
	"github.com/lair/lair/internal/games/heroesout/tabletest"
	"github.com/lair/lair/internal/names"
)

type table = tabletest.Table

// wordCase is a special rule, and a play that shows it at work. That starts on the base map with an Imp
// in the Study, a Ratkin in the Workshop for the second seat, and the rule in force.
type wordCase struct {
	rule string
	play func(tb *table, use func(answers ...string) *table)
}

// byAct is a rule that the Imp can use in the Study.
func byAct(actions string) string { return "when: act, room: study, do: [" + actions + "]" }

func rooms(list string) []string { return strings.Split(list, ";") }

// changes is a case that lays some rooms out, uses the actions, and checks some rooms.
func changes(actions, before, after string, answers ...string) wordCase {
	return wordCase{byAct(actions), func(tb *table, use func(...string) *table) {
		tb.Put(rooms(before)...)
		use(answers...).Want(rooms(after)...)
	}}
}

func wantTally(tb *table, want int8) {
	tabletest.Equal(tb, "the tally", tb.Game().Story.Counters[1], want)
}

var actionCases = []wordCase{
	changes("{action: put, token: bone, n: 2}", "", "study: imp, 2 bone"),
	changes("{action: take, token: coin, n: 2}", "study: 3 coin", "study: imp, coin"),
	changes("{action: take, token: coin, all: true, in: everywhere}", "study: 3 coin;cells: coin", "study: imp;cells:"),
	changes("{action: take, token: coin, then: [{action: put, token: frog}], else: [{action: put, token: bone}]}", "study: coin", "study: imp, frog"),
	changes("{action: take, token: coin, then: [{action: put, token: frog}], else: [{action: put, token: bone}]}", "", "study: imp, bone"),
	changes("{if: [{token: coin, at-least: 2}], then: [{action: put, token: frog}], else: [{action: put, token: bone}]}", "study: coin", "study: imp, coin, bone"),
	changes("{action: put, token: frog, if: [{token: coin, at-most: 1}]}, {action: put, token: bone, if: [{token: coin, at-most: 0}]}", "study: coin", "study: imp, coin, frog"),
	changes("{action: summon, figure: warrior, room: sewers}", "sewers: coin", "sewers: warrior"),
	changes("{action: summon, figure: warrior, room: sewers, exhausted: true}", "sewers: trap", "sewers: warrior, trap"),
	changes("{action: summon, figure: imp, n: 9}", "", "study: 4 imp"),
	changes("{action: move, token: coin, n: 2, to: {room: cells}}", "study: 3 coin", "study: imp, coin;cells: 2 coin"),
	changes("{action: move, figure: mage, room: graveyard, n: 2}", "graveyard: mage", "graveyard:;vault: mage"),
	changes("{action: move, who: heroes, toward: {room: workshop}}", "study: mage", "vault: mage"),
	changes("{action: move, who: heroes, to: {in: next-door, pick: chosen}}", "study: mage", "library: mage", "room:library"),
	changes("{action: remove, who: heroes, one: true}", "study: mage, rogue", "study: imp, mage", "figure:rogue"),
	changes("{action: remove, figure: warrior}", "study: epic-warrior, rogue", "study: imp, rogue"),
	changes("{action: damage, who: enemies, n: 2}", "study: champion, mage, fleeing-gnoll", "study: imp, champion.w2, fleeing-gnoll.w2"),
	changes("{action: damage, who: monsters, room: cells}", "cells: dragon, mage", "cells: dragon.w1, mage"),
	changes("{action: heal, figure: dragon, n: 2}", "study: dragon.w3", "study: imp, dragon.w1"),
	changes("{action: wake, who: heroes, room: cells}", "cells: mage, dragon", "cells: mage, dragon.w1"),
	changes("{action: wake, who: heroes, room: cells}, {action: exhaust, figure: mage, room: cells}", "cells: mage, rogue, dragon", "cells: mage, rogue, dragon.w1"),
	changes("{action: charge, who: heroes, room: cells}", "cells: mage, rogue;apothecary: trap", "cells:;apothecary: rogue"),
	changes("{action: attack, who: heroes, room: cells, n: 2}", "cells: mage, dragon", "cells: mage, dragon.w2"),
	changes("{action: attack, who: monsters}", "study: mage", "study: imp"),
	changes("{action: shoot, who: heroes, room: cells}", "cells: mage;apothecary: dragon", "apothecary: dragon.w1"),
	changes("{action: shoot, who: monsters}", "study: rogue;library: mage", "study: imp, rogue;library:"),
	changes("{action: promote, figure: warrior}", "cells: warrior", "cells: epic-warrior"),
	{byAct("{action: open-portal}"), func(_ *table, use func(...string) *table) { use().WantPortals("study") }},
	{byAct("{action: close-portal, room: vault}"), func(tb *table, use func(...string) *table) {
		tb.Portals("vault", "library")
		use().WantPortals("library")
	}},
	{byAct("{action: close-room, in: next-door}, {action: open-room, room: vault}"), func(tb *table, use func(...string) *table) {
		g := use().Game()
		tabletest.Equal(tb, "the Library's and the Vault's actions", [2]bool{g.HasAction(tb.Room("library")), g.HasAction(g.Vault)}, [2]bool{false, true})
	}},
	{byAct("{action: retype, into: skull}"), func(_ *table, use func(...string) *table) { use().WantTypes("study", ho.Skull) }},
	{byAct("{action: open-treasure}"), func(tb *table, use func(...string) *table) {
		tb.Put("study: coin")
		use().WantTreasure("study", 0).Want("study: imp")
	}},
	{byAct("{action: draw, n: 2}"), func(_ *table, use func(...string) *table) { use().WantHands(2, 0) }},
	{byAct("{action: draw, players: everyone}"), func(_ *table, use func(...string) *table) { use().WantHands(1, 1) }},
	{byAct("{action: draw, players: there, room: workshop}"), func(_ *table, use func(...string) *table) { use().WantHands(0, 1) }},
	{"when: heroes-done, do: [{action: discard, players: active}]", func(tb *table, _ func(...string) *table) {
		tb.Seat(0).Holding("4 imps-1, imps-3").Seat(1).Holding("ratkin-1").EndTurn().Choose("card:imps-3").WantHands(4, 1).Seat(0).WantDiscards("imps-3")
	}},
	{byAct("{action: destroy}"), func(tb *table, use func(...string) *table) {
		tb.Seat(0).Discarded("imps-1, imps-3")
		use("card:imps-1").Seat(0).WantDiscards("imps-3")
	}},
	{byAct("{action: gain, kind: equipment}"), func(tb *table, use func(...string) *table) {
		tb.Offer("axe, boots")
		tabletest.Equal(tb, "the cards gained", tb.IDs([]ho.Card{use("card:axe").Events(ho.CardGained)[0].Card})[0], "axe")
	}},
	{byAct("{action: resolve-guild}"), func(tb *table, use func(...string) *table) {
		tb.Guild("mage-crossbones")
		use().Want("sewers: mage", "beast-trainer: mage")
	}},
	{byAct("{action: jail}"), func(tb *table, use func(...string) *table) {
		tb.Guild("rogue-eye")
		use().Want("cells: rogue")
	}},
	{byAct("{action: burn, n: 3}"), func(_ *table, use func(...string) *table) { use().WantEvents(ho.GuildBurned, 3) }},
	{byAct("{action: boss-card}"), func(tb *table, use func(...string) *table) {
		tb.Boss("graveyard: raging-troll").BossDeck("charge")
		use().Want("sewers: raging-troll")
	}},
	{byAct("{action: damage, who: boss, n: 3}, {action: heal, who: boss}"), func(tb *table, use func(...string) *table) {
		tb.Boss("graveyard: raging-troll")
		use().Want("graveyard: raging-troll.w2")
	}},
	{byAct("{action: count, counter: tally, n: 5}, {action: reset, counter: tally}, {action: count, counter: tally, n: 3}, {action: count, counter: tally, n: -1}"),
		func(_ *table, use func(...string) *table) { wantTally(use(), 2) }},
	{byAct("{action: win}"), func(_ *table, use func(...string) *table) { use().WantEnding(ho.GoalMet) }},
	{byAct("{action: lose}"), func(_ *table, use func(...string) *table) { use().WantEnding(ho.GoalFailed) }},
}

// crowd is the position in which rooms are selected and things counted.
func crowd(tb *table) {
	tb.Boss("graveyard: raging-troll.w4", "cells: mage, rogue, 2 coin", "library: mage, coin").Portals("vault", "library").
		Plundered("laboratory", "beast-trainer", "graveyard", "sewers", "apothecary", "cells", "workshop", "blacksmith")
}

// selects is a case in which a selector should give these rooms.
func selects(where, want string, answers ...string) wordCase {
	return wordCase{byAct("{action: put, token: flag, " + where + "}"), func(tb *table, use func(...string) *table) {
		crowd(tb)
		g := use(answers...).Game()
		got := names.Of(slices.Collect(g.Holding(ho.Flag).All), func(room ho.Room) string { return g.RoomDefs[room].ID })
		slices.Sort(got)
		tabletest.Equal(tb, "the rooms, as "+strings.Join(got, " "), regexp.MustCompile("^("+want+")$").MatchString(strings.Join(got, " ")), true)
	}}
}

func counts(count string, want int8) wordCase {
	return wordCase{byAct("{action: count, counter: tally, per: {" + count + "}}"), func(tb *table, use func(...string) *table) {
		crowd(tb)
		wantTally(use(), want)
	}}
}

var selectorCases = []wordCase{
	selects("in: here", "study"), selects("in: next-door", "library vault"), selects("in: boss-room", "graveyard"),
	selects("in: beside-boss", "beast-trainer sewers"), selects("in: portals", "library vault"), selects("in: treasures", "library study vault"),
	selects("in: guarded", "study workshop"), selects("in: unguarded, type: swords", "blacksmith"), selects("in: raided", "cells library"),
	selects("holding: coin, pick: each", "cells library"), selects("with: rogue", "cells"), selects("in: raided, pick: chosen", "library", "room:library"),
	selects("in: raided, pick: random", "cells|library"), selects("in: raided, pick: nearest", "library"), selects("in: everywhere, pick: farthest", "laboratory"),
	counts("token: coin, in: everywhere", 3), counts("figure: mage, in: everywhere", 2), counts("who: enemies, in: everywhere", 4),
	counts("of: rooms, in: everywhere", 11), counts("of: treasure, in: next-door", 5), counts("of: wave", 2), counts("of: turn", 1),
	counts("of: players", 2), counts("of: guild-cards", 16), counts("of: boss-health", 11),
}

// happens is a case in which a moment should come so many times.
func happens(moment string, want int8, play func(*table)) wordCase {
	return wordCase{moment + ", do: [{action: count, counter: tally}]", func(tb *table, _ func(...string) *table) {
		wantTally(tb, 0)
		play(tb)
		wantTally(tb, want)
	}}
}

func twoTurns(tb *table) { tb.EndTurn().EndTurn() }

// around is a case that marks the boss's room at a moment, as he charges from the Graveyard.
func around(moment, want string) wordCase {
	return wordCase{moment + ", do: [{action: put, token: flag}]", func(tb *table, _ func(...string) *table) {
		tb.Boss("graveyard: raging-troll").BossCard("charge").Want(rooms(want)...)
	}}
}

var momentCases = []wordCase{
	happens("when: turn-begins", 2, twoTurns),
	happens("when: turn-ends, if: [{who: heroes, in: everywhere, at-most: 0}]", 1, func(tb *table) { tb.Reveal("mage-crossbones").PerPhase(0).EndTurn() }),
	happens("when: heroes-done, if: [{who: heroes, in: everywhere}]", 1, func(tb *table) { tb.EndTurn().Reveal("mage-crossbones") }),
	happens("when: wave-ends", 1, func(tb *table) { tb.Wave2() }),
	{"wave: 2, when: begins, do: [{action: put, token: flag, room: cells}]", func(tb *table, _ func(...string) *table) { tb.Want("cells:").Wave2().Want("cells: flag") }},
	happens("when: card, card: assembling-the-troll", 1, func(tb *table) { tb.Put("laboratory: crate").Reveal("assembling-the-troll") }),
	happens("when: arrives, who: heroes, room: sewers", 1, func(tb *table) { tb.Reveal("mage-crossbones") }),
	happens("when: arrives, figure: imp", 1, func(tb *table) { tb.Play("imps-1", "move:imp:library") }),
	happens("when: hurt", 1, func(tb *table) { tb.Put("sewers: dragon", "beast-trainer: gnoll").Reveal("mage-crossbones") }),
	happens("when: defeated, who: monsters", 1, func(tb *table) { tb.Put("sewers: dragon", "beast-trainer: gnoll").Reveal("mage-crossbones") }),
	happens("when: attacks", 2, func(tb *table) { tb.Put("sewers: dragon", "beast-trainer: gnoll").Reveal("mage-crossbones") }),
	happens("when: plundered", 1, func(tb *table) { tb.Put("beast-trainer: rogue").Reveal("mage-crossbones") }),
	happens("when: room-used, room: library", 1, func(tb *table) {
		tb.Put("library: imp", "vault: imp").Play("imps-2", "act:use:vault", "act:use:library")
	}),
	happens("when: free, token: coin", 1, func(tb *table) { tb.Put("study: coin").Choose("rule").WantRefused("rule").Want("study: imp") }),
	happens("when: free, kind: equipment", 1, func(tb *table) {
		tb.Seat(0).Holding("axe, imps-1").Choose("rule").WantRefused("rule").Seat(0).WantHand("imps-1")
	}),
	around("when: before-boss-card", "graveyard: flag"),
	around("when: after-boss-card", "sewers: raging-troll, flag"),
	{"when: arrives, who: heroes, do: [{action: damage, who: it}]", func(tb *table, _ func(...string) *table) {
		tb.Put("sewers: rogue").Reveal("mage-crossbones").Want("sewers: rogue", "beast-trainer:")
	}},
	{"when: time-up, do: [{action: win}]", func(tb *table, _ func(...string) *table) {
		tb.Boss("graveyard: raging-troll").Seat(0).Holding("imps-1").LastCards().BossCard("charge").WantEnding(ho.GoalMet)
	}},
	{"when: ever, if: [{figure: imp, room: library}], do: [{action: lose}]", func(tb *table, _ func(...string) *table) {
		tb.EndTurn().EndTurn().WantEnding(ho.Unfinished).Play("imps-1", "move:imp:library").WantEnding(ho.GoalFailed)
	}},
	{"immune: {figure: mage, if: [{token: book}]}", func(tb *table, _ func(...string) *table) {
		tb.Put("study: mage, rogue, book", "library: mage, imp").Play("imps-1").WantRefused("melee:mage@study").WantOffered("melee:rogue", "melee:mage@library")
	}},
}

// asks is a case in which a goal only informs the bots and the page.
func asks(aim string, want ho.GoalKind) wordCase {
	return wordCase{"goals: [{" + aim + "}]", func(tb *table, _ func(...string) *table) {
		goals := tb.Game().Goals(nil)
		tabletest.Equal(tb, "the goal is stated", slices.ContainsFunc(goals, func(goal ho.Goal) bool { return goal.Kind == want && goal.Room == tb.Room("cells") }), true)
	}}
}

func decides(aim string, want ho.Ending, play func(*table)) wordCase {
	return wordCase{"goals: [{decides: true, " + aim + "}]", func(tb *table, _ func(...string) *table) {
		play(tb.EndTurn().EndTurn().WantEnding(ho.Unfinished))
		tb.WantEnding(want)
	}}
}

var goalCases = []wordCase{
	decides("aim: deliver, token: key, room: library", ho.GoalMet, func(tb *table) { tb.Put("study: key").Play("imps-1", "move:imp:key:library") }),
	decides("aim: slay, figure: mage", ho.GoalMet, func(tb *table) { tb.Put("study: mage").Play("imps-1", "melee:mage") }),
	decides("aim: keep-out, figure: mage, room: sewers", ho.GoalFailed, func(tb *table) { tb.Reveal("mage-crossbones") }),
	decides("aim: protect, figure: gnoll", ho.GoalFailed, func(tb *table) { tb.Put("sewers: gnoll").Reveal("mage-crossbones") }),
	asks("aim: deliver-and-act, token: key, room: cells", ho.DeliverAndAct),
	asks("aim: sacrifice, kind: beast, room: cells", ho.Sacrifice),
	asks("aim: separate, token: key, room: cells", ho.Separate),
	asks("aim: stand-by, token: key, room: cells", ho.StandBy),
}

var wordCases = slices.Concat(actionCases, selectorCases, momentCases, goalCases)

func TestEachWordDoesWhatItSays(t *testing.T) {
	// Each case has a scenario of its own, which is 21 with one more rule.
	var rules, hosts strings.Builder
	for i, c := range wordCases {
		fmt.Fprintf(&rules, "  - {id: case-%d, name: Case, %s}\n", i, c.rule)
		fmt.Fprintf(&hosts, "  - {id: case-%d, name: Case, summary: A case, goal: None, bosses: [troll], map: *base,"+
			" rules: [unsettling-vibes, do-it-yourself, its-alive, case-%[1]d]}\n", i)
	}
	packed := tabletest.With(t, "anchors: [&base "+tabletest.BaseMap()+"]\nnumbers: {supply: {flag: 20}}\ncounters: [{id: tally}]\n"+
		"special-rules:\n"+rules.String()+"scenarios:\n"+hosts.String())
	for i, c := range wordCases {
		t.Run(c.rule, func(t *testing.T) {
			tb := packed.New(t, fmt.Sprint("case-", i), "imps ratkin").Put("study: imp", "workshop: ratkin").
				Edit(func(g *ho.Game) { g.Story.Counters = ho.Counters{} })
			c.play(tb, func(answers ...string) *table { return tb.Play("imps-3", "act:rule").Choose(answers...) })
			text := packed.RuleDefs[len(packed.RuleDefs)-len(wordCases)+i].Text
			if !strings.HasPrefix(c.rule, "goals: [{aim") && !strings.HasSuffix(text, ".") || strings.Contains(text, "  ") {
				t.Errorf("it reads %q", text)
			}
		})
	}
}

// vocabulary is the words of scripts, by the key that takes them.
var vocabulary = map[string][]string{
	"action": ho.NoDeed.Names(), "when": ho.NoMoment.Names(), "in": ho.NoArea.Names(), "pick": ho.EachRoom.Names(), "who": ho.Whoever.Names(),
	"players": ho.UsualPlayers.Names(), "of": ho.NoMeasure.Names(), "aim": ho.Deliver.Names(),
}

func TestEveryWordHasACase(t *testing.T) {
	written := strings.Join(names.Of(wordCases, func(c wordCase) string { return c.rule }), ",")
	for key, words := range vocabulary {
		for _, word := range words {
			// Content cannot write connect, which only a built-in effect states.
			if word != "none" && word != "connect" && !regexp.MustCompile(`\b`+key+": "+word+`[,}]`).MatchString(written) {
				t.Errorf("no case has %s: %s", key, word)
			}
		}
	}
}

func manual(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../../../docs/packs-keep-the-heroes-out.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheManualListsEveryWord(t *testing.T) {
	text, library := manual(t), scenarios.Library()
	lists := append(slices.Collect(maps.Values(vocabulary)), ho.NoVerb.Names()[:ho.Echolocate+1], ho.NoTrait.Names(), ho.NoFeat.Names(), ho.NoToken.Names(),
		ho.NoType.Names(), ho.NoKind.Names(), ho.NoSide.Names(), ho.NoTreasure.Names(), ho.NoRole.Names(), ho.NoWork.Names()[:ho.OwnWork],
		slices.Collect(maps.Keys(library.Rules)), slices.Collect(maps.Keys(library.BossCards)))
	for _, word := range slices.Concat(lists...) {
		if word != "none" && !regexp.MustCompile("`"+word+"[`:]").MatchString(text) {
			t.Errorf("the manual lacks `%s`", word)
		}
	}
}
