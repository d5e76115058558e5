package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/pack"
	"github.com/lair/lair/internal/trial"
)

// checkReport is what `lair pack check --json` prints.
type checkReport struct {
	Faults   content.Faults `json:"faults"`
	Warnings content.Faults `json:"warnings"`
	// Games lists those whose packs could be laid.
	Games []checkedGame `json:"games"`
}

type checkedGame struct {
	Game   string         `json:"game"`
	Packs  []pack.Summary `json:"packs"`
	Random int            `json:"random_games"`
	Greedy int            `json:"greedy_games"`
	Setups int            `json:"setups"`
}

func checkCommand(catalogue games.Catalogue) *cobra.Command {
	var asJSON, strict bool
	var count int
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "Report a pack's faults and changes, and try it in play",
		Long:  "Report a pack's faults and changes, and try it in play. Several packs for one game are laid in order.",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return fmt.Errorf("check takes one or more files; see %s --help", cmd.CommandPath())
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, files []string) error {
			if count < 0 {
				return fmt.Errorf("--games is %d, and must be 0 or more", count)
			}
			packs, err := packFiles(files).read()
			if err != nil && !errors.As(err, new(content.Faults)) {
				return err
			}
			ctx, stop := untilInterrupted(cmd)
			defer stop()
			out := bufio.NewWriter(cmd.OutOrStdout())
			if asJSON {
				out = bufio.NewWriter(io.Discard)
			}
			report := checkReport{Faults: append(content.Faults{}, content.FaultsOf(err)...), Warnings: content.Faults{}, Games: []checkedGame{}}
			report.check(ctx, catalogue, packs, count, out)
			if report.print(out); asJSON {
				err = printJSON(cmd.OutOrStdout(), report)
			} else {
				err = out.Flush()
			}
			return failed(errors.Join(err, report.verdict(ctx, strict)))
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&count, "games", trial.DefaultGames, "how many random games to play; 0 plays none")
	flags.BoolVar(&strict, "strict", false, "fail on a warning too")
	flags.BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

// check lays each game's packs and tries them, telling out as it goes.
func (r *checkReport) check(ctx context.Context, catalogue games.Catalogue, packs []*pack.Pack, count int, out *bufio.Writer) {
	byGame, faults := sortByGame(catalogue, packs)
	r.Faults = append(r.Faults, faults...)
	for _, game := range catalogue {
		if len(byGame[game]) == 0 {
			continue
		}
		laid, err := game.WithPacks(byGame[game]...)
		if r.Faults.Take("", err); err != nil {
			continue
		}
		checked := checkedGame{Game: game.ID, Packs: append([]pack.Summary{}, pack.Applied(laid.Content)...)}
		printChanges(out, game, checked.Packs)
		if count > 0 && len(checked.Packs) > 0 {
			_ = out.Flush() // the writer keeps its error for the last call
			tried := trial.Run(ctx, laid, count)
			checked.Random, checked.Greedy, checked.Setups = tried.Random, tried.Greedy, tried.Setups
			r.Faults, r.Warnings = append(r.Faults, tried.Faults...), append(r.Warnings, tried.Warnings...)
			fmt.Fprintf(out, "Played %s.\n", tried.Played())
		}
		r.Games = append(r.Games, checked)
	}
}

func printChanges(out io.Writer, game *games.Game, summaries []pack.Summary) {
	if len(summaries) == 0 {
		fmt.Fprintf(out, "This changes nothing in %s.\n", game.Name)
	}
	for _, summary := range summaries {
		fmt.Fprintf(out, "%s makes %s to %s:\n", content.Printable(summary.Name), names.Count(len(summary.Changes)+summary.More, "change"), game.Name)
		for _, change := range summary.Changes {
			fmt.Fprintf(out, "  %s\n", content.Printable(change.String()))
		}
		if summary.More > 0 {
			fmt.Fprintf(out, "  and %d more\n", summary.More)
		}
	}
}

func (r *checkReport) print(out io.Writer) {
	for _, fault := range r.Faults {
		fmt.Fprintln(out, content.Printable(fault.Error()))
	}
	for _, warning := range r.Warnings {
		warning.Path = "warning: " + warning.Path
		fmt.Fprintln(out, content.Printable(warning.Error()))
	}
	if len(r.Faults) == 0 {
		fmt.Fprintf(out, "No faults, %s.\n", names.Count(len(r.Warnings), "warning"))
	}
}

func (r *checkReport) verdict(ctx context.Context, strict bool) error {
	switch {
	case len(r.Faults) > 0:
		return errors.New(names.Count(len(r.Faults), "fault") + " found")
	case ctx.Err() != nil:
		return errors.New("stopped before the games were over")
	case strict && len(r.Warnings) > 0:
		return errors.New(names.Count(len(r.Warnings), "warning") + " found")
	}
	return nil
}
