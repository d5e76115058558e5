package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/lair/lair/internal/engine"
)

// Report is what `lair sim --json` prints. Its own Results are those of the first variant.
type Report struct {
	Game string `json:"game"`
	// Packs names those that made the content. The caller sets it.
	Packs []string `json:"packs,omitempty"`
	Results
	Seconds float64     `json:"seconds"`
	Seed    engine.Seed `json:"seed"`
	Rotated bool        `json:"rotated"`
	// Interrupted is set if fewer games were played than were asked for.
	Interrupted bool        `json:"interrupted,omitempty"`
	Vary        *Comparison `json:"vary,omitempty"`
}

// Comparison is the results for each value of something.
type Comparison struct {
	Name   string `json:"name"`
	Values []Case `json:"values"`
}

// Case is one variant's results.
type Case struct {
	Value      string      `json:"value"`
	Difference *Difference `json:"difference,omitempty"`
	Results
}

// Results is how one variant's games went. Rates and lengths are of the games that finished.
type Results struct {
	Scenario  string            `json:"scenario,omitempty"`
	Options   map[string]string `json:"options,omitempty"`
	Games     int               `json:"games"`
	Errors    int               `json:"errors"`
	Decisions int               `json:"decisions"`
	Digest    string            `json:"digest"`
	// Seats has an entry for each bot as listed, wherever it sat, and Positions one for each place at the table.
	Seats     []BotRate `json:"seats"`
	Positions []Rate    `json:"positions"`
	// Together is true if every game was won by all its seats or by none.
	Together bool `json:"together"`
	// By holds the results for each kind of role, such as clan, best first.
	By         map[string][]RoleRate `json:"by"`
	Endings    map[string]int        `json:"endings"`
	MeanRounds float64               `json:"mean_rounds"`
	Rounds     Length                `json:"rounds"`
	Coverage   map[string]int        `json:"coverage"`
	// Failures is the first few of the games that Errors counts.
	Failures []Failure `json:"failures,omitempty"`
}

// BotRate is how a bot did.
type BotRate struct {
	Bot string `json:"bot"`
	Rate
}

// RoleRate is how the games with one clan, class or boss went.
type RoleRate struct {
	ID    string `json:"id"`
	Games int    `json:"games"`
	Rate
}

// Values lists every variant's results, even if there is only one.
func (r *Report) Values() []Case {
	if r.Vary == nil {
		return []Case{{Results: r.Results}}
	}
	return r.Vary.Values
}

func (r *collector) report() *Report {
	var values []Case
	for _, t := range r.totals {
		values = append(values, Case{t.variant.Value, t.versusFirst.difference(), t.results()})
	}
	report := &Report{
		Game: r.batch.Game.ID, Results: values[0].Results, Seed: r.batch.Seed, Seconds: float64(time.Since(r.started).Milliseconds()) / 1000,
		Rotated: !r.batch.FixedSeats, Interrupted: values[0].Games < r.batch.Games,
	}
	if r.batch.Vary != "" {
		report.Vary = &Comparison{r.batch.Vary, values}
	}
	return report
}

func (t *totals) results() Results {
	finished, setup := t.games-t.errors, t.variant.Setup
	s := Results{
		Scenario: setup.Scenario, Options: setup.Options, Games: t.games, Errors: t.errors, Decisions: t.decisions,
		Digest: fmt.Sprintf("%016x%016x", t.digest[0], t.digest[1]), Together: finished > 0 && !t.divided,
		By: map[string][]RoleRate{}, Endings: t.endings, Rounds: lengthOf(t.lengths), Coverage: map[string]int{}, Failures: t.failures,
	}
	s.MeanRounds = s.Rounds.Mean
	for i, bot := range t.variant.Bots {
		s.Seats = append(s.Seats, BotRate{bot, rate(t.botWins[i], finished)})
		s.Positions = append(s.Positions, rate(t.seatWins[i], finished))
	}
	for key, score := range t.byRole {
		if key.id != "" {
			s.By[key.kind] = append(s.By[key.kind], RoleRate{key.id, score.games, rate(score.wins, score.games)})
		}
	}
	for _, rates := range s.By {
		slices.SortFunc(rates, func(a, b RoleRate) int { return cmp.Or(cmp.Compare(b.WinRate, a.WinRate), strings.Compare(a.ID, b.ID)) })
	}
	for i, name := range t.variant.Ruleset.Coverage() {
		s.Coverage[name] += t.tally[i]
	}
	return s
}
