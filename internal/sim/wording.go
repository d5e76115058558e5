package sim

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/lair/lair/internal/names"
)

// This file holds what the text and the page say alike.

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func (r Rate) interval() string { return fmt.Sprintf("%.1f to %.1f%%", 100*r.CI95[0], 100*r.CI95[1]) }

func (e Estimate) points() (mean, interval string) {
	return fmt.Sprintf("%+.1f", 100*e.Mean), fmt.Sprintf("%+.1f to %+.1f", 100*e.CI95[0], 100*e.CI95[1])
}

func (e Estimate) rounds() (mean, interval string) {
	return fmt.Sprintf("%+.2f", e.Mean), fmt.Sprintf("%+.2f to %+.2f", e.CI95[0], e.CI95[1])
}

func (l Length) spread() string {
	return fmt.Sprintf("mean %.1f rounds (SD %.1f), median %d, middle 80%% %d to %d, range %d to %d",
		l.Mean, l.SD, l.Median, l.P10, l.P90, l.Min, l.Max)
}

func (s *Results) finished() int { return s.Games - s.Errors }

func (s *Results) bots() string {
	return strings.Join(names.Of(s.Seats, func(seat BotRate) string { return seat.Bot }), ", ")
}

// roleKinds lists the kinds of role, those with the most to compare first.
func (s *Results) roleKinds() []string {
	return slices.SortedFunc(maps.Keys(s.By), func(a, b string) int { return cmp.Or(len(s.By[b])-len(s.By[a]), strings.Compare(a, b)) })
}

func mostFirst(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) })
}

func (s *Results) unused() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.Coverage)), func(name string) bool { return s.Coverage[name] > 0 })
}

func (s *Results) covered() string {
	return fmt.Sprintf("%d of %d cards, abilities and rules took effect", len(s.Coverage)-len(s.unused()), len(s.Coverage))
}

// whose says whose wins a comparison counts.
func (c *Comparison) whose() string {
	if slices.ContainsFunc(c.Values, func(v Case) bool { return !v.Together }) {
		return "the first listed bot's"
	}
	return "the team's"
}

// verdict says in a sentence what a value changes.
func (c *Comparison) verdict(v Case) string {
	if v.Difference == nil {
		return fmt.Sprintf("With %s: too few games to compare.", v.Value)
	}
	if v.Digest == c.Values[0].Digest {
		return fmt.Sprintf("With %s: every choice and result is the same as with %s.", v.Value, c.Values[0].Value)
	}
	say := func(e Estimate, more, less, same string) string {
		switch {
		case !e.Clear():
			return same
		case e.Mean > 0:
			return more
		}
		return less
	}
	return fmt.Sprintf("With %s: %s, and %s.", v.Value,
		say(v.Difference.WinRate, "more wins", "fewer wins", "no clear change in wins"),
		say(v.Difference.Rounds, "longer games", "shorter games", "no clear change in length"))
}
