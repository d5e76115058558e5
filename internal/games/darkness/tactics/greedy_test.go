package tactics

import (
	"fmt"
	"slices"
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/games/darkness/quests"
)

type player = engine.Bot[md.State, md.Option]

// policy makes a function a player.
type policy func(*engine.Turn[md.State, md.Option]) int

func (p policy) Choose(turn *engine.Turn[md.State, md.Option]) int { return p(turn) }

func load(t testing.TB, setup engine.Setup) *md.Rules {
	t.Helper()
	rules, err := md.Load(md.BuiltIn(), setup, quests.SpecialRules())
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// play runs a whole game with one player in every seat.
func play(t testing.TB, rules *md.Rules, everyone player, seed uint64) engine.Played {
	t.Helper()
	bots := engine.Bots[md.State, md.Option]{"": func() player { return everyone }}
	simulator, err := engine.Erase(rules, int(rules.Party), bots).Simulator(make([]string, rules.Party))
	if err != nil {
		t.Fatal(err)
	}
	played, err := simulator.Play(engine.SeedOf(seed))
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	return played
}

// careless is greedy, but for one choice in so many, which it makes at random. It never abandons a quest.
func careless(rules *md.Rules, oneIn int) player {
	thinker, gambler := NewGreedy(rules), bot.Random[md.State, md.Option]()
	return policy(func(turn *engine.Turn[md.State, md.Option]) int {
		if index := gambler.Choose(turn); turn.Rand.IntN(oneIn) == 0 && turn.Options[index].Verb != md.Abandon {
			return index
		}
		return thinker.Choose(turn)
	})
}

func TestFourHeroesWinEveryScenario(t *testing.T) {
	for _, scenario := range md.Scenarios() {
		rules := load(t, engine.Setup{Players: 4, Scenario: scenario.ID})
		won := func(seed uint64) bool {
			return play(t, rules, NewGreedy(rules), seed).Result.Ending == md.EndingVictory
		}
		if !slices.ContainsFunc([]uint64{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, won) {
			t.Errorf("greedy lost %s on every seed", scenario.ID)
		}
	}
}

func TestEveryPartyFinishesWithoutDawdlingOrGivingUp(t *testing.T) {
	const mostRounds = 60
	for i, scenario := range md.Scenarios() {
		for heroes := md.MinPlayers; heroes <= md.MaxPlayers; heroes++ {
			if scenario.Campaign && heroes > 2 {
				continue
			}
			t.Run(fmt.Sprint(scenario.ID, "/", heroes), func(t *testing.T) {
				rules := load(t, engine.Setup{Players: heroes, Scenario: scenario.ID})
				thinker := NewGreedy(rules)
				play(t, rules, policy(func(turn *engine.Turn[md.State, md.Option]) int {
					index := thinker.Choose(turn)
					if view := turn.View(); turn.Options[index].Verb == md.Abandon || view.Rounds > mostRounds {
						t.Errorf("it chose %s in round %d", rules.OptionID(turn.Options[index]), view.Rounds)
						return engine.Halt
					}
					return index
				}), uint64(10*i+heroes))
			})
		}
	}
}

// A table makes a new bot for each question, and its people leave positions that the bot would not.
func TestItRemembersNothingBetweenQuestions(t *testing.T) {
	for _, scenario := range []string{"c", "d", "final"} {
		rules := load(t, engine.Setup{Players: 6, Scenario: scenario})
		fresh := policy(func(turn *engine.Turn[md.State, md.Option]) int { return careless(rules, 12).Choose(turn) })
		if kept, remade := play(t, rules, careless(rules, 12), 7), play(t, rules, fresh, 7); kept != remade {
			t.Errorf("in %s one bot played %+v, and a new one for each question %+v", scenario, kept, remade)
		}
	}
}

// An op is one whole game with four Heroes.
func BenchmarkGreedy(b *testing.B) {
	for _, scenario := range md.Scenarios() {
		b.Run(scenario.ID, func(b *testing.B) {
			rules, seed := load(b, engine.Setup{Players: 4, Scenario: scenario.ID}), uint64(0)
			thinker := NewGreedy(rules)
			for b.Loop() {
				seed++
				play(b, rules, thinker, seed)
			}
		})
	}
}
