// Package sim plays batches of games between bots and reports on them.
package sim

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/lair/lair/internal/engine"
)

// Batch is a run of games. The nth game's seed depends only on Seed and n.
type Batch struct {
	Game     string
	Scenario string
	Ruleset  engine.Ruleset
	Bots     []string // by seat
	Games    int
	Seed     engine.Seed
	Jobs     int
}

// Report is what `lair sim --json` prints.
type Report struct {
	Game      string       `json:"game"`
	Scenario  string       `json:"scenario,omitempty"`
	Games     int          `json:"games"`
	Errors    int          `json:"errors"`
	Decisions int          `json:"decisions"`
	Seconds   float64      `json:"seconds"`
	Digest    string       `json:"digest"`
	Rounds    float64      `json:"mean_rounds"`
	Seats     []SeatReport `json:"seats"`
	// Together is true if every game was won by all its seats or by none.
	Together bool           `json:"together"`
	Endings  map[string]int `json:"endings"`
	Coverage map[string]int `json:"coverage"`
	// FirstError is about the lowest-numbered game that failed.
	FirstError string `json:"first_error,omitempty"`
}

// SeatReport is one seat's share of the games that finished.
type SeatReport struct {
	Bot     string     `json:"bot"`
	WinRate float64    `json:"win_rate"`
	CI95    [2]float64 `json:"ci95"`
}

// totals only ever adds, so the order of the games cannot matter.
type totals struct {
	games, errors, decisions, rounds int
	wins                             [engine.MaxSeats]int
	winners                          map[engine.Seats]bool
	endings                          map[string]int
	digest                           [2]uint64
	firstFailed                      int
	firstError                       error
}

func newTotals() totals { return totals{endings: map[string]int{}, winners: map[engine.Seats]bool{}} }

// Run plays the batch. If ctx ends first, it reports on the games played so far.
func Run(ctx context.Context, batch Batch) (*Report, error) {
	started := time.Now()
	simulators := make([]engine.Simulator, min(batch.Jobs, batch.Games))
	for i := range simulators {
		var err error
		if simulators[i], err = batch.Ruleset.Simulator(batch.Bots); err != nil {
			return nil, err
		}
	}
	parts := make([]totals, len(simulators))
	var claimed atomic.Int64
	var workers sync.WaitGroup
	for i, simulator := range simulators {
		workers.Go(func() {
			part := newTotals()
			for ctx.Err() == nil {
				n := int(claimed.Add(1)) - 1
				if n >= batch.Games {
					break
				}
				played, err := simulator.Play(batch.Seed.Derive(uint64(n)))
				part.add(n, played, err)
			}
			parts[i] = part
		})
	}
	workers.Wait()
	report := batch.report(parts, simulators)
	report.Seconds = math.Round(time.Since(started).Seconds()*1000) / 1000
	return report, nil
}

func (t *totals) add(n int, played engine.Played, err error) {
	var game [16]byte
	binary.BigEndian.PutUint64(game[:], uint64(n))
	binary.BigEndian.PutUint64(game[8:], played.Digest)
	hash := sha256.Sum256(game[:])
	t.digest[0] += binary.BigEndian.Uint64(hash[:])
	t.digest[1] += binary.BigEndian.Uint64(hash[8:])
	t.games++
	t.decisions += played.Decisions
	if err != nil {
		if t.errors++; t.firstError == nil {
			t.firstFailed, t.firstError = n, err
		}
		return
	}
	t.rounds += played.Rounds
	t.winners[played.Result.Winners] = true
	t.endings[played.Result.Ending]++
	for seat := range engine.Seat(engine.MaxSeats) {
		if played.Result.Winners.Has(seat) {
			t.wins[seat]++
		}
	}
}

func (t *totals) merge(part *totals) {
	t.games, t.errors = t.games+part.games, t.errors+part.errors
	t.decisions, t.rounds = t.decisions+part.decisions, t.rounds+part.rounds
	t.digest[0], t.digest[1] = t.digest[0]+part.digest[0], t.digest[1]+part.digest[1]
	for seat, wins := range part.wins {
		t.wins[seat] += wins
	}
	maps.Copy(t.winners, part.winners)
	for ending, count := range part.endings {
		t.endings[ending] += count
	}
	if part.firstError != nil && (t.firstError == nil || part.firstFailed < t.firstFailed) {
		t.firstFailed, t.firstError = part.firstFailed, part.firstError
	}
}

func (b *Batch) report(parts []totals, simulators []engine.Simulator) *Report {
	all := newTotals()
	for i := range parts {
		all.merge(&parts[i])
	}
	finished := all.games - all.errors
	report := &Report{
		Game: b.Game, Scenario: b.Scenario, Together: finished > 0, Games: all.games, Errors: all.errors, Decisions: all.decisions,
		Digest: fmt.Sprintf("%016x%016x", all.digest[0], all.digest[1]),
		Rounds: share(all.rounds, finished), Endings: all.endings, Coverage: map[string]int{},
	}
	if all.firstError != nil {
		report.FirstError = fmt.Sprintf("game %d (seed %v): %v", all.firstFailed+1, b.Seed.Derive(uint64(all.firstFailed)), all.firstError)
	}
	for winners := range all.winners {
		report.Together = report.Together && (winners == 0 || len(winners.List()) == len(b.Bots))
	}
	for seat, bot := range b.Bots {
		report.Seats = append(report.Seats, SeatReport{bot, share(all.wins[seat], finished), wilson(all.wins[seat], finished)})
	}
	for i, name := range b.Ruleset.Coverage() {
		for _, simulator := range simulators {
			report.Coverage[name] += simulator.Tally()[i]
		}
	}
	return report
}

func round4(x float64) float64 { return math.Round(x*1e4) / 1e4 }

func share(part, whole int) float64 { return round4(float64(part) / float64(max(whole, 1))) }

// wilson is the 95% Wilson score interval, which stays sound near 0 and 1.
func wilson(wins, games int) [2]float64 {
	if games == 0 {
		return [2]float64{0, 1}
	}
	const z = 1.959964
	n, rate := float64(games), float64(wins)/float64(games)
	middle, spread := rate+z*z/(2*n), z*math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n))
	return [2]float64{round4(max(middle-spread, 0) / (1 + z*z/n)), round4((middle + spread) / (1 + z*z/n))}
}
