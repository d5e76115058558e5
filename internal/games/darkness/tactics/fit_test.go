package tactics

import (
	"encoding/json"
	"flag"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
)

var (
	fitGames   = flag.Int("fit", 0, "remake chances.json from so many of greedy's games of each quest and party")
	checkGames = flag.Int("check", 12, "measure the chances and the Horsemen on so many other games of each")
)

// unusedSeed is the first of those on which nothing was tuned or fitted.
const unusedSeed = 20261225

// outcome is a position's signs, and 1 if greedy went on to win that quest.
type outcome struct {
	signs
	won float64
}

// outcomes samples greedy's games: each round's first question, and one in so many of the others.
func outcomes(t *testing.T, parties []int, firstSeed uint64, games int) (all []outcome) {
	const oneIn, campaignLength = 25, 8
	for _, scenario := range md.Scenarios() {
		for _, heroes := range parties {
			rules, n := load(t, engine.Setup{Scenario: scenario.ID, Players: heroes}), games
			if scenario.Campaign {
				n /= campaignLength
			}
			thinker := newGreedy(rules)
			for seed := range uint64(n) {
				var last md.State
				pending, asked := len(all), 0
				settle := func(won bool) {
					for ; pending < len(all); pending++ {
						all[pending].won = when(won, 1)
					}
				}
				played := play(t, rules, policy(func(turn *engine.Turn[md.State, md.Option]) int {
					view := turn.View()
					attempts := view.Attempts()
					if len(attempts) > len(last.Attempts()) {
						settle(attempts[len(attempts)-1].Won)
					}
					if asked++; (view.Quest != 0 || len(attempts) == 0) && (view.Rounds != last.Rounds || asked%oneIn == 1) {
						thinker.State, all = *view, append(all, outcome{})
						thinker.readSigns(&all[len(all)-1].signs)
					}
					last = *view
					return thinker.Choose(turn)
				}), firstSeed+seed)
				settle(played.Result.Ending == md.EndingVictory)
			}
		}
	}
	return all
}

func TestFitChances(t *testing.T) {
	if *fitGames == 0 {
		t.Skip("-fit N remakes chances.json")
	}
	all, fit := outcomes(t, []int{1, 2, 3, 4, 6}, 0, *fitGames), omens{}
	for _, part := range []string{settingUp, exploring, dueling, inTheHall} {
		fit[part] = regress(slices.DeleteFunc(slices.Clone(all), func(o outcome) bool { return o.part != part }))
	}
	data, err := json.MarshalIndent(fit, "", "  ")
	if err == nil {
		err = os.WriteFile("chances.json", append(data, '\n'), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// regress fits a logistic regression by Newton's method, with a ridge that settles signs which overlap.
func regress(outcomes []outcome) map[string]float64 {
	const ridge, steps, sweeps = 2, 9, 20_000
	column := map[string]int{}
	for _, o := range outcomes {
		for _, sign := range o.shown {
			if _, known := column[sign.name]; !known {
				column[sign.name] = len(column)
			}
		}
	}
	n := len(column)
	weights, row := make([]float64, n), make([]float64, n)
	for range steps {
		slope, curve, step := make([]float64, n), make([]float64, n*n), make([]float64, n)
		for _, o := range outcomes {
			clear(row)
			for _, sign := range o.shown {
				row[column[sign.name]] += sign.size
			}
			chance := 1 / (1 + math.Exp(-dot(row, weights)))
			for i, x := range row {
				slope[i] += (o.won - chance) * x
				for j, y := range row {
					curve[i*n+j] += chance * (1 - chance) * x * y
				}
			}
		}
		for range sweeps { // Gauss-Seidel
			for i := range step {
				step[i] += (slope[i] - ridge*(weights[i]+step[i]) - dot(curve[i*n:][:n], step)) / (curve[i*n+i] + ridge)
			}
		}
		for i := range weights {
			weights[i] += step[i]
		}
	}
	named := map[string]float64{}
	for name, i := range column {
		named[name] = math.Round(weights[i]*1000) / 1000
	}
	return named
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

// A change of content or of greedy that fails this calls for -fit.
func TestChancesComeTrue(t *testing.T) {
	const bands = 5
	var count, said, won [bands]float64
	var brier, wins float64
	all := outcomes(t, []int{2, 4}, unusedSeed, *checkGames)
	for _, o := range all {
		chance := fitted().chance(&o.signs)
		band := min(int(chance*bands), bands-1)
		count[band], said[band], won[band] = count[band]+1, said[band]+chance, won[band]+o.won
		brier, wins = brier+(chance-o.won)*(chance-o.won)/float64(len(all)), wins+o.won/float64(len(all))
	}
	// Positions of one game share its end, so the games set the error.
	slack := 0.03 + 0.5/math.Sqrt(float64(*checkGames))
	for band, n := range count {
		t.Logf("%6.0f positions given %2.0f%% were won in %2.0f%%", n, 100*said[band]/n, 100*won[band]/n)
		if n == 0 || math.Abs(said[band]-won[band])/n > slack {
			t.Errorf("band %d is out by more than %.0f points", band+1, 100*slack)
		}
	}
	flat := wins * (1 - wins)
	if t.Logf("Brier score %.3f; a constant has %.3f", brier, flat); brier > 0.95*flat {
		t.Error("the chances say little more than a constant")
	}
}
