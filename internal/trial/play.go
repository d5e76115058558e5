package trial

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
)

// A game with more decisions than this is taken to loop. The longest built-in ones have a small fraction of them.
const (
	longestGame     = 20_000
	longestCampaign = 200_000
)

// loopingCount is how often something must have taken effect in a failed game to be taken for a loop.
const loopingCount = 200

// failure is a game that failed.
type failure struct {
	setup *setup
	bot   string
	// game counts from 1, as in a simulation of that setup and bot with the usual seed.
	game   int
	err    error
	counts map[*subject]int
}

// play plays a setup's next game, and gives its length in decisions.
func (t *trial) play(ctx context.Context, s *setup, player string) (decisions int) {
	simulator, err := s.ruleset.Simulator(slices.Repeat([]string{player}, s.Players))
	if err != nil {
		t.failures = append(t.failures, failure{s, player, 1, err, nil})
		return 0
	}
	simulator.StopWith(ctx)
	if simulator.Limit(longestGame); s.campaign {
		simulator.Limit(longestCampaign)
	}
	played, err := simulator.Play(engine.SeedOf(1).Derive(uint64(s.played[player])))
	if ctx.Err() != nil {
		return 0
	}
	if s.played[player]++; player == bot.RandomName {
		t.report.Random++
	} else {
		t.report.Greedy++
	}
	counts := map[*subject]int{}
	for i, count := range simulator.Tally() {
		if e := s.effects[i]; e != nil && count > 0 {
			e.seen, counts[e.of] = true, max(counts[e.of], count)
		}
	}
	if err != nil {
		t.failures = append(t.failures, failure{s, player, s.played[player], err, counts})
		return played.Decisions
	}
	for sub := range counts {
		sub.survived++
	}
	return max(played.Decisions, 1)
}

// blame makes one fault of the failures that have the same suspect.
func (t *trial) blame() {
	var paths []string
	for _, f := range t.failures {
		path, how := t.suspect(f)
		if slices.Contains(paths, path) {
			continue
		}
		paths = append(paths, path)
		cause := f.err
		if fault, ok := errors.AsType[*engine.Fault](cause); ok {
			cause = fmt.Errorf("%v", fault.Cause)
		}
		t.report.Faults.AddAt(t.game.Locate(path), path, "%s: %v; to see it, give these packs to lair sim %s %s --bots %s --games %d",
			how, cause, t.game.Alias, f.setup.flags(), f.bot, f.game)
	}
}

// suspect gives the path of the entry that is likeliest to have caused a failure, and says why.
// That is one that ran wild in the game, or else one whose games fail more often than not, or else what the setup is about.
func (t *trial) suspect(f failure) (path, how string) {
	var busiest, deadliest *subject
	worst := 0.5
	for _, s := range t.subjects {
		if f.counts[s] >= max(loopingCount, f.counts[busiest]+1) {
			busiest = s
		}
		failed := 0
		for _, other := range t.failures {
			failed += min(other.counts[s], 1)
		}
		if share := float64(failed) / float64(max(failed+s.survived, 1)); f.counts[s] > 0 && share > worst {
			deadliest, worst = s, share
		}
	}
	switch {
	case busiest != nil:
		return busiest.path, fmt.Sprintf("this loops, and took effect %d times in a game that failed", f.counts[busiest])
	case deadliest != nil:
		return deadliest.path, "most games in which this takes effect fail"
	case f.setup.about != nil:
		return f.setup.about.path, "a game of this failed"
	case len(t.subjects) == 1:
		return t.subjects[0].path, "a game with this change failed"
	}
	return "", "a game with these packs failed"
}
