package darkness_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/enginetest"
	. "github.com/lair/lair/internal/games/darkness" //nolint:revive // the tests read like the rules
	"github.com/lair/lair/internal/games/darkness/quests"
)

func rulesFor(t testing.TB, scenario string, heroes int, options map[string]string) *Rules {
	t.Helper()
	rules, err := Load(BuiltIn(), engine.Setup{Players: heroes, Scenario: scenario, Options: options}, quests.SpecialRules())
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func subject(rules *Rules, thorough int) enginetest.Subject[State, Option, Event] {
	nothingIsHidden := func(*State, engine.Seat, *engine.Rand) {} // but the generator, which the suite replaces itself
	return enginetest.Subject[State, Option, Event]{Rules: rules, Players: int(rules.Party), Scramble: nothingIsHidden, Thorough: thorough}
}

func TestEngineSuite(t *testing.T) {
	for i, scenario := range Scenarios() {
		for heroes := MinPlayers; heroes <= MaxPlayers; heroes++ {
			t.Run(fmt.Sprint(scenario.ID, "/", heroes), func(t *testing.T) {
				t.Parallel()
				thorough := 60
				if scenario.Campaign {
					thorough = 600
				}
				enginetest.Run(t, subject(rulesFor(t, scenario.ID, heroes, nil), thorough), uint64(10*i+heroes))
			})
		}
	}
}

// midway is the rules with another first checkpoint, since random play seldom gets far by itself.
type midway struct {
	*Rules
	start State
}

func (m midway) Reset(s *State, chance engine.Rand) {
	*s = m.start
	s.Chance = chance
}

var everyClass = []string{"wizard", "paladin", "berserker", "rogue", "ranger", "shaman"}

// veterans gives every Hero all its skills, a Horseman's too, and some gear.
func (tb *table) veterans() *table {
	for h := range tb.Party {
		for _, skill := range tb.ClassDef(tb.Heroes[h].Class).Skills {
			if skill.Level > 0 {
				tb.teach(h, skill.ID)
			}
		}
		tb.Teach(h, tb.HorsemanDefs[h%4].Skill.Skill)
		tb.wear(h, []string{"epic-wand", "rare-sword", "epic-sword", "legendary-sword", "epic-bow", "rare-staff"}[h])
		tb.give(h, []string{"rare-bomb", "common-boots", "rare-ring", "rare-shield", "common-boots", "legendary-amulet"}[h])
		tb.Heroes[h].Elements = Tally[Element]{0, 4, 4, 4, 4}
	}
	return tb
}

func TestEngineSuiteFromMidway(t *testing.T) {
	for name, arrange := range map[string]func(*testing.T) *table{
		"every Horseman roams": func(t *testing.T) *table {
			tb := newTable(t, "skirmish plague=true famine=true war=true death=true", everyClass...).veterans().mob("satyrs", "C3", "iron-rod")
			return tb.monster("plague", "E1", 1).monster("famine", "E3", 1).monster("war", "C1", 1).monster("death", "D2", 1)
		},
		"the Hall": func(t *testing.T) *table {
			return hall(t, "campaign/final", everyClass...).veterans().weaken("plague").weaken("war").at("A1", "F6", "A1", "F6")
		},
		"rewards and town": func(t *testing.T) *table {
			tb := newTable(t, "campaign/b", everyClass[:3]...)
			tb.Heroes[0].XP = 40
			return tb.win()
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tb := arrange(t)
			suite := subject(tb.Rules, 60)
			suite.Rules = midway{tb.Rules, tb.State}
			enginetest.Run(t, suite, 1, 2)
		})
	}
}

// gentle is content whose Enemies die at a touch.
func gentle() []byte {
	text := regexp.MustCompile(`health: \d+, defense`).ReplaceAll(BuiltIn(), []byte("health: 1, defense"))
	return regexp.MustCompile(`defense: \w+, (attack: \w+, black|treasure)`).ReplaceAll(text, []byte("$1"))
}

// Whole campaigns reach every stage and level, so this also words all that comes up in them.
func TestGentleCampaignsAreWonWithEverythingInPlace(t *testing.T) {
	for _, heroes := range []int{2, 6} {
		rules, err := Load(gentle(), engine.Setup{Players: heroes, Scenario: "campaign"}, quests.SpecialRules())
		if err != nil {
			t.Fatal(err)
		}
		game, rng := rules.NewGame().(*Game), engine.NewRand(engine.SeedOf(uint64(heroes)))
		rules.Reset(&game.State, rng.Split())
		reader, worded := Reader{View: &game.State, Names: seatNames}, map[string]int{}
		reads := func(kind string, text func() string) {
			if worded[kind]++; worded[kind] <= 5 {
				if got := text(); strings.ContainsAny(got, "{%") || strings.Contains(got, "  ") || got == "" && !strings.HasPrefix(kind, "event") {
					t.Errorf("%s reads %q", kind, got)
				}
			}
		}
		result, err := engine.Playout(game, func(_ engine.Seat, prompt engine.Prompt, options []Option) int {
			if err := rules.Check(&game.State); err != nil {
				t.Errorf("at %s: %v", prompt, err)
				return engine.Halt
			}
			game.Lifebringers = MaxPlayers // so that even random play gets there
			index := slices.IndexFunc(options, func(o Option) bool {
				return o.Verb == DoDeed || o.Verb == OpenDoor || o.Verb == TakeTreasure || prompt == PromptAbandon
			})
			if index < 0 {
				index = rng.IntN(len(options))
			}
			reads(string(prompt), func() string { return rules.PromptText(reader, prompt, nil) })
			reads(string(prompt)+NameOf(options[index].Verb), func() string { return rules.Label(reader, prompt, options[index]) })
			return index
		}, func(_ engine.Seats, e Event) {
			reads("event "+NameOf(e.Kind), func() string { return rules.Describe(reader, e).Text })
		})
		if err != nil || result == nil || result.Ending != EndingVictory {
			t.Errorf("%d Heroes: %v, %v", heroes, result, err)
		}
	}
}

func randomSimulator(t testing.TB, rules *Rules) engine.Simulator {
	t.Helper()
	bots := engine.Bots[State, Option]{bot.RandomName: bot.Random[State, Option]}
	simulator, err := engine.Erase(rules, int(rules.Party), bots).Simulator(slices.Repeat([]string{bot.RandomName}, int(rules.Party)))
	if err != nil {
		t.Fatal(err)
	}
	return simulator
}

func TestRandomPlayDoesNotAllocate(t *testing.T) {
	for _, scenario := range Scenarios() {
		simulator, seed := randomSimulator(t, rulesFor(t, scenario.ID, MaxPlayers, nil)), uint64(0)
		allocations := testing.AllocsPerRun(20, func() {
			seed++
			if _, err := simulator.Play(engine.SeedOf(seed)); err != nil {
				t.Fatal(err)
			}
		})
		if allocations != 0 {
			t.Errorf("a game of %s makes %v allocations", scenario.ID, allocations)
		}
	}
}

// An op is one whole game of Quest A with four Heroes. A decision is a choice among two or more options.
func BenchmarkRandomPlay(b *testing.B) {
	simulator, decisions, seed := randomSimulator(b, rulesFor(b, "a", 4, nil)), 0, uint64(0)
	b.ReportAllocs()
	for b.Loop() {
		seed++
		played, err := simulator.Play(engine.SeedOf(seed))
		if err != nil {
			b.Fatal(err)
		}
		decisions += played.Decisions
	}
	b.ReportMetric(float64(decisions)/b.Elapsed().Seconds(), "decisions/s")
	b.ReportMetric(float64(decisions)/float64(seed), "decisions/op")
}
