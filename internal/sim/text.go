package sim

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/lair/lair/internal/names"
)

// Text is the report for a person.
func (r *Report) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s of %s in %.2f s: %s, %.1f rounds a game, %s\n\n",
		names.Count(r.Games, "game"), strings.TrimSpace(r.Game+" "+r.Scenario), r.Seconds, names.Count(r.Decisions, "decision"), r.Rounds, names.Count(r.Errors, "error"))
	r.writeWins(&text)
	fmt.Fprintf(&text, "\n%-24s %7s\n", "Ending", "Games")
	for _, ending := range slices.Sorted(maps.Keys(r.Endings)) {
		fmt.Fprintf(&text, "%-24s %7d\n", ending, r.Endings[ending])
	}
	unused := slices.DeleteFunc(slices.Sorted(maps.Keys(r.Coverage)), func(name string) bool { return r.Coverage[name] > 0 })
	fmt.Fprintf(&text, "\n%d of %d cards, abilities and rules took effect.\n", len(r.Coverage)-len(unused), len(r.Coverage))
	if len(unused) > 0 {
		fmt.Fprintf(&text, "Never: %s\n", strings.Join(unused, ", "))
	}
	fmt.Fprintf(&text, "Digest %s\n", r.Digest)
	return text.String()
}

func (r *Report) writeWins(text *strings.Builder) {
	if r.Together {
		s, bots := r.Seats[0], names.Of(r.Seats, func(s SeatReport) string { return s.Bot })
		fmt.Fprintf(text, "The team (%s) wins %.1f%%, with a 95%% interval of %.1f to %.1f%%\n", strings.Join(bots, ", "), 100*s.WinRate, 100*s.CI95[0], 100*s.CI95[1])
		return
	}
	fmt.Fprintf(text, "%-5s %-10s %7s   %s\n", "Seat", "Bot", "Wins", "95% interval")
	for seat, s := range r.Seats {
		fmt.Fprintf(text, "%-5d %-10s %6.1f%%   %.1f to %.1f%%\n", seat, s.Bot, 100*s.WinRate, 100*s.CI95[0], 100*s.CI95[1])
	}
}
