package tactics

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/enginetest"
	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/games/darkness/packtest"
	"github.com/lair/lair/internal/games/darkness/quests"
)

func TestGreedyWinsTheExampleQuest(t *testing.T) {
	const games = 30
	text := packtest.Example(t)
	for _, heroes := range []int{2, 4, 6} {
		rules, wins := packtest.Load(t, text, packtest.ExampleQuest, heroes), 0
		for seed := range uint64(games) {
			if play(t, rules, NewGreedy(rules), seed).Result.Ending == md.EndingVictory {
				wins++
			}
		}
		if wins < games/5 || wins == games {
			t.Errorf("%d Heroes won %d of %d games", heroes, wins, games)
		}
	}
}

func TestSearchWinsTheExampleQuest(t *testing.T) {
	rules := packtest.Load(t, packtest.Example(t), packtest.ExampleQuest, 2)
	for seed := range uint64(8) {
		search := bot.Search(rules, NewSearch(rules))
		if search.Fix(4); play(t, rules, search, seed).Result.Ending == md.EndingVictory {
			return
		}
	}
	t.Error("it lost on every seed")
}

func TestGreedyMeetsEveryKindOfObjective(t *testing.T) {
	for _, objectives := range []string{
		"{kind: collect, at: [A1, F1], label: Take, guarded: true}, {kind: deliver, count: 2, at: [C3], label: Give, action: true}",
		"{kind: visit, at: [C1, E3], label: Pray, mp: 2}", "{kind: slay, count: 4}", "{kind: hunt, count: 2}", "{kind: plunder}",
		"{kind: reach, at: [F1]}", "{kind: leave, at: [F2]}", "{kind: survive, count: 3}", "{kind: special}", "{kind: seize}",
	} {
		t.Run(objectives, func(t *testing.T) {
			rules := packtest.Load(t, packtest.With(t, fmt.Sprintf(`quests: [{id: trial, name: Trial, map: skirmish, within: 12, objectives: [%s], rules: [
  {id: lever, name: Lever, label: Pull, mp: 1, abilities: [{when: deed, if: {at: [F1]}, do: {advance: %t}, place: [{token: fountain, at: [C3]}]}]},
  {id: thief, name: Thief, abilities: [{when: setup, spawn: [{enemy: satyrs, at: E1, carries: true}]}]}]}]`,
				strings.ReplaceAll(objectives, "{kind", "{name: Goal, kind"), strings.Contains(objectives, "special"))), "trial", 3)
			if !slices.ContainsFunc([]uint64{1, 2, 3, 4, 5, 6}, func(seed uint64) bool {
				return play(t, rules, NewGreedy(rules), seed).Result.Ending == md.EndingVictory
			}) {
				t.Error("it lost on every seed")
			}
		})
	}
}

// FuzzContentThatLoads wants any content that passes the checks to be played without a panic, a lost piece or an endless round.
func FuzzContentThatLoads(f *testing.F) {
	for seed := range uint64(3) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		text := packtest.Mutant(t, seed)
		scenarios, _, _ := md.Offered(text, quests.SpecialRules())
		for i, scenario := range scenarios {
			seed := seed + uint64(i)
			rules := packtest.Load(t, text, scenario.ID, 1+int(seed%md.MaxPlayers))
			t.Run(scenario.ID, func(t *testing.T) {
				watch(t, rules, bot.Random[md.State, md.Option](), seed)
				watch(t, rules, NewGreedy(rules), seed)
				watch(t, rules, careless(rules, 4), seed+1)
				if i == 1 {
					search := bot.Search(rules, NewSearch(rules))
					search.Fix(2)
					watch(t, rules, search, seed)
					enginetest.Run(t, enginetest.Subject[md.State, md.Option, md.Event]{
						Rules: rules, Players: int(rules.Party), Thorough: 20, Scramble: func(*md.State, engine.Seat, *engine.Rand) {},
					}, seed)
				}
			})
		}
	})
}

// watch plays the first rounds of a game, and checks each position.
func watch(t *testing.T, rules *md.Rules, everyone player, seed uint64) {
	t.Helper()
	const rounds, longestRound = 14, 5000
	round, asked := int16(0), 0
	var watcher player = policy(func(turn *engine.Turn[md.State, md.Option]) int {
		view := turn.View()
		if asked++; view.AllRounds != round {
			round, asked = view.AllRounds, 0
		}
		if err := rules.Check(view); err != nil || asked > longestRound {
			t.Errorf("seed %d, after %d questions in round %d, at %s: %v", seed, asked, round, turn.Prompt, err)
			return engine.Halt
		}
		if round > rounds {
			return engine.Halt
		}
		return everyone.Choose(turn)
	})
	if searcher, ok := everyone.(engine.Searcher[md.State, md.Option]); ok {
		watcher = adviser{searcher, watcher.Choose}
	}
	simulator, err := engine.Erase(rules, int(rules.Party), engine.Bots[md.State, md.Option]{"": func() player { return watcher }}).Simulator(make([]string, rules.Party))
	if err == nil {
		_, err = simulator.Play(engine.SeedOf(seed))
	}
	if fault, ok := errors.AsType[*engine.Fault](err); ok {
		t.Errorf("seed %d: %v\n%s", seed, fault, fault.Stack)
	}
}
