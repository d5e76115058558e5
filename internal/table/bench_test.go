package table

import (
	"slices"
	"testing"
	"time"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/store"
)

func benchTable(b *testing.B, game, scenario string, players ...string) *Created {
	db, err := store.Open(b.Context(), b.TempDir()+"/lair.db")
	if err != nil {
		b.Fatal(err)
	}
	tables := NewManager(db, games.All())
	b.Cleanup(func() { tables.Close(); db.Close() })
	spec := Spec{Game: game, Scenario: scenario, Seed: new(engine.SeedOf(3))}
	for _, player := range players {
		spec.Seats = append(spec.Seats, engine.Player{Player: player})
	}
	created, err := tables.Create(b.Context(), spec, "")
	if err != nil {
		b.Fatal(err)
	}
	return created
}

func awaitBots(b *testing.B, t *Table) {
	for now := t.Now(); now.BotsDue; now = t.Now() {
		if _, err := now.Next(b.Context()); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkHardBotsTurn plays one seat as greedy would, and times each wait for the other, a hard bot.
func BenchmarkHardBotsTurn(b *testing.B) {
	const turns = 20
	for _, setup := range [][2]string{{"bm", ""}, {"ktho", "21"}, {"md2", "a"}} {
		b.Run(setup[0], func(b *testing.B) {
			var waits []time.Duration
			for b.Loop() {
				t := benchTable(b, setup[0], setup[1], engine.Human, "hard")
				awaitBots(b, t.Table)
				for now, enough := t.Now(), len(waits)+turns; now.Result == nil && len(waits) < enough; now = t.Now() {
					option, _ := now.Journal.Match.BotChoice("greedy", 0, now.botRand()) // Move refuses a failure
					start := time.Now()
					moved, err := t.Move(b.Context(), now.Identify(t.SeatTokens[0]), now.Seats[0].Decision, option)
					if err != nil {
						b.Fatal(err)
					}
					if awaitBots(b, t.Table); moved.BotsDue {
						waits = append(waits, time.Since(start))
					}
				}
			}
			slices.Sort(waits)
			b.ReportMetric(float64(waits[len(waits)/2].Milliseconds()), "median-ms/wait")
			b.ReportMetric(float64(waits[len(waits)-1].Milliseconds()), "longest-ms/wait")
		})
	}
}

// BenchmarkLookingBack goes to moves all over a whole campaign, and charts it.
func BenchmarkLookingBack(b *testing.B) {
	t := benchTable(b, "md2", "campaign", "greedy", "greedy", "greedy", "greedy")
	awaitBots(b, t.Table)
	b.Run("step", func(b *testing.B) {
		for move := 0; b.Loop(); move += 997 {
			replay, _ := t.Now().Replay()
			if _, err := replay.Step(move%replay.Last(), 0); err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(float64(replay.Last()), "moves")
		}
	})
	b.Run("chart", func(b *testing.B) {
		for b.Loop() {
			t.chart.Store(nil)
			if _, err := t.Chances(b.Context()); err != nil {
				b.Fatal(err)
			}
		}
	})
}
