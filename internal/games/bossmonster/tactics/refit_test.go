package tactics

import (
	"flag"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
)

var refit = flag.Bool("refit", false, "fit network.txt again, which takes some minutes")

// hindsight is how much a position's target owes to the target of the next, and not to the network's opinion of that: TD(λ).
const hindsight = 0.6

// pupil is a network that learns.
type pupil struct {
	network
	rng      engine.Rand
	setups   []*bm.Rules
	games    []*bm.Game
	features []*features
	moments  []moment
	// surprise sums minus the log of the winner's estimated chance, and ignorance the same for even chances.
	surprise, ignorance float64
}

// moment is the start of one turn.
type moment struct {
	seats  []bm.Seat
	inputs [bm.MaxPlayers][]input
}

func newPupil(t *testing.T) *pupil {
	t.Helper()
	p := &pupil{network: network{rows: make([]row, 1), index: map[string]int{}}, rng: engine.NewRand(engine.SeedOf(1)), setups: syllabus(t)}
	p.output = p.randomRow(0.3)
	p.output[0] = 0.5
	for _, rules := range p.setups {
		p.games = append(p.games, &bm.Game{Rules: rules})
		p.features = append(p.features, newFeatures(rules, newTraits(rules), func(name string) int {
			if p.index[name] == 0 {
				p.index[name], p.rows = len(p.rows), append(p.rows, p.randomRow(0.05))
			}
			return p.index[name]
		}))
	}
	return p
}

func (p *pupil) randomRow(size float32) (r row) {
	for i := range r {
		r[i] = size * float32(p.rng.IntN(2001)-1000) / 1000
	}
	return r
}

// study goes through a game from its end, and moves each estimate towards what followed.
func (p *pupil) study(t *testing.T, l *lesson, rate float32) {
	t.Helper()
	f, turns := p.features[l.Setup], 0
	result := l.replay(t, p.games[l.Setup], func(s *bm.State) {
		if turns++; turns > len(p.moments) {
			p.moments = append(p.moments, moment{})
		}
		m := &p.moments[turns-1]
		m.seats = append(m.seats[:0], s.InOrder()...)
		f.survey(s)
		for _, seat := range m.seats {
			m.inputs[seat] = append(m.inputs[seat][:0], f.describe(s, seat)...)
		}
	})
	target, winner := result.Chances(), result.Winners.List()[0]
	for _, m := range slices.Backward(p.moments[:turns]) {
		var hidden [bm.MaxPlayers]row
		var ratings [bm.MaxPlayers]float32
		for _, seat := range m.seats {
			ratings[seat] = p.rate(m.inputs[seat], &hidden[seat])
		}
		chances := chancesBy(&ratings, m.seats)
		p.surprise, p.ignorance = p.surprise-math.Log(chances[winner]), p.ignorance+math.Log(float64(len(m.seats)))
		for _, seat := range m.seats {
			p.correct(m.inputs[seat], &hidden[seat], rate*float32(target[seat]-chances[seat]))
			target[seat] = hindsight*target[seat] + (1-hindsight)*chances[seat]
		}
	}
}

// correct takes one step of gradient descent.
func (p *pupil) correct(inputs []input, hidden *row, step float32) {
	var blame row
	for i, value := range hidden {
		if i == 0 || value > 0 {
			blame[i] = step * p.output[i]
			p.output[i] += step * value
		}
	}
	for _, in := range inputs {
		if in.row != 0 {
			weights := &p.rows[in.row]
			for i := range blame {
				weights[i] += blame[i] * in.value
			}
		}
	}
}

// loss is the surprise since it was last asked for, as a share of ignorance's.
func (p *pupil) loss() float64 {
	loss := p.surprise / p.ignorance
	p.surprise, p.ignorance = 0, 0
	return loss
}

func (p *pupil) text() string {
	var text strings.Builder
	line := func(name string, weights *row) {
		text.WriteString(name)
		for _, weight := range weights {
			fmt.Fprint(&text, " ", int(math.Round(float64(weight)*1000)))
		}
		text.WriteString("\n")
	}
	line(outputName, &p.output)
	for _, name := range slices.Sorted(maps.Keys(p.index)) {
		line(name, &p.rows[p.index[name]])
	}
	return text.String()
}

func greedyLessons(t *testing.T, setups []*bm.Rules, games int) []lesson {
	t.Helper()
	lessons := make([]lesson, games)
	for n := range lessons {
		l := &lessons[n]
		l.Setup, l.Number = n%len(setups), uint64(n)
		l.record(t, &bm.Game{Rules: setups[l.Setup]}, NewGreedy(setups[l.Setup]).Choose)
	}
	return lessons
}

// TestRefit learns from games of quick play, which are cheap, mixed with games between greedy
// bots, which use every card. Run it after a change to the features or the cards.
func TestRefit(t *testing.T) {
	if !*refit {
		t.Skip("pass -refit to fit the network again")
	}
	const greedyGames, heldOut, passes = 60_000, 3000, 4
	p := newPupil(t)
	var players []*quick
	for _, rules := range p.setups {
		players = append(players, newQuick(rules))
	}
	lessons, cheap := greedyLessons(t, p.setups, greedyGames), lesson{Number: greedyGames}
	var loss float64
	for pass := range passes {
		for n := range lessons[heldOut:] {
			done := (float32(pass) + float32(n)/(greedyGames-heldOut)) / passes
			rate := 0.008 * (1.02 - done)
			for range count(pass < passes-1) {
				cheap.Number++
				cheap.Setup = p.rng.IntN(len(p.setups))
				game := p.games[cheap.Setup]
				cheap.record(t, game, func(turn *engine.Turn[bm.State, bm.Option]) int {
					return players[cheap.Setup].choose(&game.State, turn)
				})
				p.study(t, &cheap, rate)
			}
			p.study(t, &lessons[heldOut+n], rate)
		}
		studied := p.loss()
		for n := range heldOut {
			p.study(t, &lessons[n], 0)
		}
		loss = p.loss()
		t.Logf("pass %d: loss %.4f, and %.4f on the games held out", pass+1, studied, loss)
	}
	if loss >= 1 {
		t.Fatalf("the network is no better than a guess: loss %.4f", loss)
	}
	if err := os.WriteFile("network.txt", []byte(p.text()), 0o600); err != nil {
		t.Fatal(err)
	}
}
