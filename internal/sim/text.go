package sim

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/lair/lair/internal/names"
)

const mostUnusedShown = 12

// Text is the report for a person. A comparison comes last, where a terminal leaves it in view.
func (r *Report) Text() string {
	var text strings.Builder
	out := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	for _, name := range r.Packs {
		fmt.Fprintf(out, "With the pack %s\n", name)
	}
	for _, value := range r.Values() {
		if r.Vary != nil {
			fmt.Fprintf(out, "== %s=%s ==\n\n", r.Vary.Name, value.Value)
		}
		fmt.Fprintf(out, "%s of %s: %s, %s\n", names.Count(value.Games, "game"), strings.TrimSpace(r.Game+" "+value.Scenario),
			names.Count(value.Decisions, "decision"), names.Count(value.Errors, "error"))
		if value.finished() > 0 {
			value.writeWins(out, r.Rotated)
			value.writeGames(out)
		}
		for _, failure := range value.Failures {
			fmt.Fprintf(out, "\nGame %d failed: %s\n", failure.Game, failure.Error)
			if failure.File != "" {
				fmt.Fprintf(out, "  lair replay %s\n", failure.File)
			}
		}
		fmt.Fprintf(out, "Digest %s\n\n", value.Digest)
	}
	if r.Vary != nil && r.Games > 0 {
		r.Vary.write(out)
	}
	fmt.Fprintf(out, "Took %.2f s.\n", r.Seconds)
	_ = out.Flush() // a Builder cannot fail
	return text.String()
}

func (s *Results) writeWins(out io.Writer, rotated bool) {
	row := func(name string, r Rate) { fmt.Fprintf(out, "%s\t%6s\t%s", name, percent(r.WinRate), r.interval()) }
	if team := s.Seats[0]; s.Together {
		fmt.Fprintf(out, "\nThe team (%s) wins %s, with a 95%% interval of %s\n", s.bots(), percent(team.WinRate), team.interval())
	} else {
		fmt.Fprint(out, "\nBot\t  Wins\t95% interval\n")
		for _, seat := range s.Seats {
			row(seat.Bot, seat.Rate)
			fmt.Fprintln(out)
		}
	}
	if rotated && !s.Together {
		fmt.Fprint(out, "\nSeat\t  Wins\t95% interval\n")
		for seat, position := range s.Positions {
			row(fmt.Sprint(seat), position)
			fmt.Fprintln(out)
		}
	}
	for _, kind := range s.roleKinds() {
		fmt.Fprintf(out, "\n%s\t  Wins\t95%% interval\t  Games\n", names.Capital(kind))
		for _, role := range s.By[kind] {
			row(role.ID, role.Rate)
			fmt.Fprintf(out, "\t%7d\n", role.Games)
		}
	}
}

func (s *Results) writeGames(out io.Writer) {
	fmt.Fprint(out, "\nEnding\t Share\t  Games\n")
	for _, ending := range mostFirst(s.Endings) {
		fmt.Fprintf(out, "%s\t%6s\t%7d\n", ending, percent(share(s.Endings[ending], s.finished())), s.Endings[ending])
	}
	fmt.Fprintf(out, "\nLength: %s.\n%s.\n", s.Rounds.spread(), s.covered())
	switch unused := s.unused(); {
	case len(unused) > mostUnusedShown:
		fmt.Fprintf(out, "Never: %s and %d more, which --json and --html list\n", strings.Join(unused[:mostUnusedShown], ", "), len(unused)-mostUnusedShown)
	case len(unused) > 0:
		fmt.Fprintf(out, "Never: %s\n", strings.Join(unused, ", "))
	}
}

func (c *Comparison) write(out io.Writer) {
	fmt.Fprintf(out, "== %s, on the same seeds ==\n\nWins are %s. Changes are from %s, in points and in rounds, with 95%% intervals.\n\n",
		c.Name, c.whose(), c.Values[0].Value)
	fmt.Fprint(out, "Value\t  Wins\t95% interval\tChange\tRounds\tChange\n")
	for _, v := range c.Values {
		wins, rounds := "-", "-"
		if d := v.Difference; d != nil {
			wins, rounds = bracketed(d.WinRate.points()), bracketed(d.Rounds.rounds())
		}
		fmt.Fprintf(out, "%s\t%6s\t%s\t%s\t%6.2f\t%s\n", v.Value, percent(v.Seats[0].WinRate), v.Seats[0].interval(), wins, v.Rounds.Mean, rounds)
	}
	fmt.Fprintln(out)
	for _, v := range c.Values[1:] {
		fmt.Fprintln(out, c.verdict(v))
	}
}

func bracketed(mean, interval string) string { return mean + " (" + interval + ")" }
