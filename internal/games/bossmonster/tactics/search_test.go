package tactics

import (
	"fmt"
	"math"
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
)

func searching(rules *bm.Rules) engine.Ruleset {
	return engine.Erase(rules, rules.Seats, bot.All(rules,
		func() engine.Bot[bm.State, bm.Option] { return NewGreedy(rules) },
		func() bot.Tactics[bm.State, bm.Option, bm.Event] { return NewSearch(rules) }))
}

// searchWins plays a search against greedy bots, from each seat in turn.
func searchWins(t *testing.T, rules *bm.Rules, name string, games int) (wins int) {
	t.Helper()
	for seed := range games {
		bots := []string{bot.GreedyName, bot.GreedyName, bot.GreedyName, bot.GreedyName}[:rules.Seats]
		seat := seed % rules.Seats
		bots[seat] = name
		simulator, err := searching(rules).Simulator(bots)
		if err != nil {
			t.Fatal(err)
		}
		wins += count(play(t, simulator, seed).Result.Winners.Has(engine.Seat(seat)))
	}
	return wins
}

func TestSearchBeatsGreedy(t *testing.T) {
	t.Parallel()
	if wins := searchWins(t, load(t, bm.BuiltIn(), 2), "search:60", 80); wins < 50 {
		t.Errorf("won %d of 80 games, want 62%%", wins)
	}
}

func TestSearchHoldsItsOwnInEveryVariant(t *testing.T) {
	t.Parallel()
	wins, games := 0, 0
	for i, variant := range bm.Options() {
		players := 3 + i%2
		wins, games = wins+searchWins(t, load(t, bm.BuiltIn(), players, variant.ID), "search:36", players), games+players
	}
	if share := len(bm.Options()); wins < share {
		t.Errorf("won %d of %d games, and greedy's share is %d", wins, games, share)
	}
}

// The chart asks at any question, so this does too.
func TestEstimatesAreCalibrated(t *testing.T) {
	t.Parallel()
	rules := load(t, bm.BuiltIn(), 2)
	game, player, tactics, rng := &bm.Game{Rules: rules}, NewGreedy(rules), NewSearch(rules), engine.NewRand(engine.SeedOf(1))
	turn := engine.TurnIn(rules, &game.State, &rng)
	var fifths [5]struct{ count, expected, won float64 }
	for seed := range uint64(400) {
		var estimates []engine.Chances
		rules.Reset(&game.State, engine.NewRand(engine.SeedOf(seed)))
		result, err := engine.Playout(game, func(seat bm.Seat, prompt engine.Prompt, options []bm.Option) int {
			if rng.IntN(30) == 0 {
				estimates = append(estimates, tactics.Chances(&game.State))
			}
			turn.Seat, turn.Prompt, turn.Options = seat, prompt, options
			return player.Choose(turn)
		}, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, chances := range estimates {
			if math.Abs(chances[0]+chances[1]-1) > 1e-9 {
				t.Fatalf("seed %d: the chances are %v", seed, chances)
			}
			fifth := &fifths[min(int(5*chances[0]), 4)]
			fifth.count, fifth.expected, fifth.won = fifth.count+1, fifth.expected+chances[0], fifth.won+result.Chances()[0]
		}
	}
	for _, f := range fifths {
		line := fmt.Sprintf("%.0f positions given %.0f%% on average were won %.0f%% of the time", f.count, 100*f.expected/f.count, 100*f.won/f.count)
		if t.Log(line); f.count < 100 || math.Abs(f.expected-f.won)/f.count > 0.1 {
			t.Error("that is too few, or too far off")
		}
	}
}

func TestTheNetworkKnowsEveryFeature(t *testing.T) {
	rules := load(t, bm.BuiltIn(), 2)
	newFeatures(rules, newTraits(rules), func(name string) int {
		if fitted().index[name] == 0 {
			t.Errorf("%s has no weights; run TestRefit", name)
		}
		return 0
	})
}

func TestLayoutsDealTheDamageThatTheRulesDo(t *testing.T) {
	rules, rng := load(t, bm.BuiltIn(), 2), engine.NewRand(engine.SeedOf(1))
	traits, slow := newTraits(rules), &greedy{Rules: rules, workspace: &workspace{prices: newPrices(rules)}}
	for range 5000 {
		p, deck := bm.Player{Length: int8(1 + rng.IntN(bm.MaxSlots))}, *rules.Matching(bm.Rooms)
		for i := range p.Length {
			p.Slots[i].Room = deck.Take(&rng)
		}
		if rooms := shown(&p); traits.damage(&rooms) != slow.totalDamage(&p) {
			t.Fatalf("the rooms %v deal %d, not %d", rooms, slow.totalDamage(&p), traits.damage(&rooms))
		}
	}
}
