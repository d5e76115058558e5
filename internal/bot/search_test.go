package bot_test

import (
	"context"
	"errors"
	"math"
	"testing"
	"time"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
)

type tactics = bot.Tactics[toy.State, toy.Option, toy.Event]

// watched is plain tactics that count their playouts.
type watched struct {
	tactics
	branch   int
	playouts int
	each     func()
}

func (w *watched) Tuning() bot.Tuning { return bot.Tuning{Playouts: 50, Doubt: 1, Branch: w.branch} }

func (w *watched) Begin(candidate int) {
	if w.playouts++; w.each != nil {
		w.each()
	}
	w.tactics.Begin(candidate)
}

// toyGame's search starts from adding, and so does its greedy.
func toyGame() (engine.Ruleset, *watched) {
	rules := &toy.Rules{}
	w := &watched{tactics: bot.Plain(rules, toy.Add), branch: 8}
	return engine.Erase(rules, 2, bot.All(rules, func() engine.Bot[toy.State, toy.Option] { return toy.Add }, func() tactics { return w })), w
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// at is seat 0's turn at a total, with no objection left.
func at(t *testing.T, ruleset engine.Ruleset, total int16) engine.Match {
	t.Helper()
	state := toy.State{Total: total, Secret: [2]int8{1, 2}, Objected: [2]bool{true, true}}
	match, _, err := ruleset.Restore(must(new(toy.Rules).Codec().Encode(&state)))
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func thinking(deadline time.Time) engine.Thinking {
	return engine.Thinking{Rand: new(engine.NewRand(engine.SeedOf(1))), Deadline: deadline}
}

func TestSearchPlaysItsBudget(t *testing.T) {
	past, far := time.Now().Add(-time.Second), time.Now().Add(time.Hour)
	for _, c := range []struct {
		bot      string
		deadline time.Time
		want     int
	}{
		{"search:1", time.Time{}, 1}, {"search:77", time.Time{}, 77}, {"search:77", past, 77},
		{"search", time.Time{}, 50}, {"search", far, 500}, {"search", past, 0},
	} {
		ruleset, w := toyGame()
		id := must(at(t, ruleset, 0).Think(t.Context(), c.bot, 0, thinking(c.deadline)))
		if w.playouts != c.want || c.want < 4 && id != "add" {
			t.Errorf("%s until %v chose %s after %d playouts, want %d", c.bot, c.deadline, id, w.playouts, c.want)
		}
	}
}

// Two short of the goal, adding loses to any answer, and a roll wins two times in three.
func TestSearchLeavesItsFirstChoiceForABetterOne(t *testing.T) {
	ruleset, _ := toyGame()
	if id := must(at(t, ruleset, toy.Goal-2).Think(t.Context(), "search:300", 0, thinking(time.Time{}))); id != "roll" {
		t.Errorf("it chose %s", id)
	}
}

// A playout's random opponent overlooks its win one time in three, and the tree's learns not to.
func TestTheTreeLearnsTheOpponentsAnswer(t *testing.T) {
	chance := func(branch int) float64 {
		ruleset, w := toyGame()
		w.branch = branch
		total, mind := 0.0, new(engine.Mind)
		how := thinking(time.Now().Add(time.Hour))
		how.Mind = mind
		for range 20 {
			total += must(at(t, ruleset, toy.Goal-2).Advise(t.Context(), 0, how)).Chance / 20
		}
		return total
	}
	const truth, naive = 2.0 / 3, 0.75
	if flat, deep := chance(0), chance(4); math.Abs(flat-naive) > 0.025 || math.Abs(deep-truth) > 0.025 {
		t.Errorf("the chance is %.3f without the tree and %.3f with it, want %.3f and %.3f", flat, deep, naive, truth)
	}
}

func TestLateAdviceStillHasAnEstimate(t *testing.T) {
	ruleset, _ := toyGame()
	advice := must(at(t, ruleset, toy.Goal-1).Advise(t.Context(), 0, thinking(time.Now().Add(-time.Second))))
	if advice != (engine.Advice{Option: "add", Chance: 1}) {
		t.Errorf("%+v", advice)
	}
	if _, err := at(t, ruleset, 0).Advise(t.Context(), 1, thinking(time.Time{})); err == nil {
		t.Error("a seat that is not asked got advice")
	}
}

func TestSearchStopsWhenCancelled(t *testing.T) {
	for name, play := range map[string]func(context.Context, engine.Ruleset) error{
		"at a table": func(ctx context.Context, ruleset engine.Ruleset) error {
			_, err := at(t, ruleset, 0).Think(ctx, "search:100000", 0, thinking(time.Time{}))
			return err
		},
		"in a simulation": func(ctx context.Context, ruleset engine.Ruleset) error {
			simulator := must(ruleset.Simulator([]string{"search:100000", "random"}))
			simulator.StopWith(ctx)
			_, err := simulator.Play(engine.SeedOf(1))
			return err
		},
	} {
		ruleset, w := toyGame()
		ctx, cancel := context.WithCancel(t.Context())
		w.each = cancel
		if err := play(ctx, ruleset); !errors.Is(err, context.Canceled) || w.playouts != 1 {
			t.Errorf("%s it ended after %d playouts with %v", name, w.playouts, err)
		}
	}
}

func TestOddsAreCloseToTheExponential(t *testing.T) {
	for score := -10.0; score <= 10; score += 0.5 {
		if ratio := bot.Odds(score) / math.Exp(score); math.Abs(ratio-1) > 0.001 {
			t.Errorf("the odds of %v are off by a factor of %v", score, ratio)
		}
	}
}

// meddler is a sandbox that uses chance before each step.
type meddler struct {
	engine.Game[toy.State, toy.Option, toy.Event]
}

func (m meddler) Step() {
	m.Current().Chance.IntN(2)
	m.Game.Step()
}

func TestAForkThatStraysInItsReplayIsAFault(t *testing.T) {
	rules := &toy.Rules{}
	position := must(engine.Open(rules, &toy.State{Secret: [2]int8{1, 2}}, engine.Observer[toy.State, toy.Event]{}))
	forker, rng := engine.NewForker(rules, meddler{rules.NewGame()}, nil, func() bool { return true }), engine.NewRand(engine.SeedOf(1))
	if _, _, err := forker.Fork(position.Turn(t.Context(), 0, &rng), engine.Halt, &rng); err == nil {
		t.Error("it went unnoticed")
	}
}
