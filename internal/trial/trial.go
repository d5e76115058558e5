// Package trial plays games with a pack's content, to find the faults that reading it cannot. It knows no game.
package trial

import (
	"context"
	"slices"
	"strings"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/names"
)

// DefaultGames is how many random games a trial plays unless it is told otherwise.
const DefaultGames = 300

const (
	// One greedy game follows this many random ones. Random players lose too early to meet late content.
	randomPerGreedy = 25
	// While some content has not taken effect, a trial goes on for up to this many further decisions for each game asked for.
	searchPerGame = 1000
	mostFailures  = 12
)

// Report is what a trial found.
type Report struct {
	Random int `json:"random_games"`
	Greedy int `json:"greedy_games"`
	Setups int `json:"setups"`
	// Stopped is set if the context ended the trial early.
	Stopped bool `json:"stopped,omitempty"`
	// Faults are setups that do not load and games that fail or loop, and Warnings the content that never took effect.
	Faults   content.Faults `json:"faults"`
	Warnings content.Faults `json:"warnings"`
}

// Played says in words how much was tried.
func (r *Report) Played() string {
	return names.Count(r.Random, "random game") + " and " + names.Count(r.Greedy, "greedy game") + " over " + names.Count(r.Setups, "setup")
}

type trial struct {
	game *games.Game
	// subjects are the entries that the packs add or change.
	subjects []*subject
	setups   []*setup
	failures []failure
	report   Report
}

// Run tries a game that came from WithPacks, on the caller's goroutine. It plays that many random games and some greedy
// ones, always the same, unless ctx ends first; it then returns within a few decisions and reports on what was played.
func Run(ctx context.Context, game *games.Game, randomGames int) *Report {
	t := &trial{game: game, report: Report{Faults: content.Faults{}, Warnings: content.Faults{}}}
	t.plan(ctx)
	t.report.Setups = len(t.setups)
	going := func() bool { return ctx.Err() == nil && len(t.setups) > 0 && len(t.failures) < mostFailures }
	if len(t.setups) > 0 {
		randomGames = max(randomGames, len(t.setups))
	}
	for n := 0; n < randomGames && going(); n++ {
		if t.play(ctx, t.setups[n%len(t.setups)], bot.RandomName); n%randomPerGreedy == 0 {
			// Counting from the end spreads the few greedy games over the setups with the most players first.
			t.play(ctx, t.setups[len(t.setups)-1-n/randomPerGreedy%len(t.setups)], bot.GreedyName)
		}
	}
	for left, n := randomGames*searchPerGame, 0; left > 0 && going() && len(t.failures) == 0; n++ {
		promising := slices.DeleteFunc(slices.Clone(t.setups), func(s *setup) bool { return !s.hasUnseen() })
		if len(promising) == 0 {
			break
		}
		next := promising[n%len(promising)]
		left -= t.play(ctx, next, bot.GreedyName) + t.play(ctx, next, bot.RandomName)
	}
	t.report.Stopped = ctx.Err() != nil
	t.blame()
	if len(t.report.Faults) == 0 && t.report.Random >= randomGames {
		t.warn()
	}
	return &t.report
}

func (t *trial) warn() {
	for _, s := range t.subjects {
		if s.orphan && !t.isTried(s) {
			t.report.Warnings.AddAt(t.game.Locate(s.path), s.path, "nothing names it, so no game has it")
		}
		unseen := slices.DeleteFunc(slices.Clone(s.effects), func(e *effect) bool { return e.seen })
		if len(unseen) == 0 {
			continue
		}
		what := "it"
		if len(unseen) < len(s.effects) {
			what = names.Join(names.Of(unseen, func(e *effect) string { return e.name }))
		}
		t.report.Warnings.AddAt(t.game.Locate(s.path), s.path, "%s never took effect in %s", what, names.Count(t.report.Random+t.report.Greedy, "game"))
	}
}

// isTried reports whether some setup is about an entry, or can show it or a part of it.
func (t *trial) isTried(entry *subject) bool {
	return slices.ContainsFunc(t.setups, func(s *setup) bool { return s.about == entry }) ||
		slices.ContainsFunc(t.subjects, func(s *subject) bool { return len(s.effects) > 0 && strings.HasPrefix(s.path+".", entry.path+".") })
}
