package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/mattn/go-isatty"
	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/farm"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/sim"
)

// simFlags are the flags of sim, some of which go straight into its batch.
type simFlags struct {
	setup               setupFlags
	batch               sim.Batch
	vary                []string
	json, paths         bool
	csv, html, failures string
	db                  string
	farm                *farm.Farm // set with db
}

func simCommand(catalogue games.Catalogue) *cobra.Command {
	var f simFlags
	cmd := &cobra.Command{
		Use:   "sim GAME",
		Short: "Play many games between bots and report on them",
		Example: `  lair sim bm --bots greedy,random --games 2000
  lair sim ktho --bots greedy --vary difficulty=family,hardcore --html report.html
  lair sim bm --bots greedy --vary rules.souls-to-win=10,8,12`,
		Args: oneArgument("one game, such as bm"),
		RunE: func(cmd *cobra.Command, args []string) error {
			game, err := f.setup.packs.game(catalogue, args[0])
			if err != nil {
				return err
			}
			if f.paths {
				return failed(printVaryNames(cmd.OutOrStdout(), game))
			}
			if err := f.plan(cmd, game); err != nil {
				return err
			}
			if f.db != "" {
				if f.farm, err = openFarm(cmd, f.db, catalogue); err != nil {
					return err
				}
				defer f.farm.Close()
			}
			return f.simulate(cmd)
		},
	}
	f.setup.register(cmd, catalogue, bot.RandomName, "1")
	flags := cmd.Flags()
	flags.IntVar(&f.batch.Games, "games", 1000, "how many games to play, for each value of --vary")
	flags.IntVar(&f.batch.Jobs, "jobs", runtime.GOMAXPROCS(0), "how many games to play at once")
	flags.BoolVar(&f.batch.FixedSeats, "no-rotate", false, "keep each bot in the seat where --bots lists it")
	flags.StringArrayVar(&f.vary, "vary", nil, "compare `NAME=A,B,C` on the same seeds: an option, a content number, bots, players or scenario")
	flags.BoolVar(&f.paths, "paths", false, "list the names that --vary takes, and play nothing")
	flags.BoolVar(&f.json, "json", false, "print JSON, with coverage in full")
	flags.StringVar(&f.csv, "csv", "", "write a row for each game to this `FILE`")
	flags.StringVar(&f.html, "html", "", "write a report with charts to this `FILE`")
	flags.StringVar(&f.failures, "failures", "lair-failures", "save the records of failed games in this `FOLDER`")
	flags.StringVar(&f.db, "db", "", "leave the games to the workers of this postgres:// `URL`")
	return cmd
}

// plan checks the call and completes the batch.
func (f *simFlags) plan(cmd *cobra.Command, game *games.Game) (err error) {
	switch batch := f.batch; {
	case batch.Games < 1:
		return fmt.Errorf("--games is %d, and must be 1 or more", batch.Games)
	case len(f.vary) > 1:
		return errors.New("--vary is given twice; compare one thing at a time")
	}
	if err := checkJobs(f.batch.Jobs); err != nil {
		return err
	}
	for _, flag := range []string{"seed", "csv", "html", "failures", "db"} {
		if given := cmd.Flags().Lookup(flag); given.Changed && given.Value.String() == "" {
			return fmt.Errorf("--%s is empty; give it a value or leave it out", flag)
		}
	}
	if err := f.batch.Seed.UnmarshalText([]byte(f.setup.seed)); err != nil {
		return err
	}
	f.batch.Game = &game.Definition
	base := draft{cmd: cmd, game: game, flags: f.setup, content: game.Content}
	if len(f.vary) == 1 {
		f.batch.Vary, f.batch.Variants, err = base.vary(f.vary[0])
		return err
	}
	only, err := base.variant()
	f.batch.Variants = []sim.Variant{only}
	return err
}

func (f *simFlags) simulate(cmd *cobra.Command) error {
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	context.AfterFunc(ctx, stop) // so that a second Ctrl-C ends the process

	files, err := createAll(f.csv, f.html)
	if err != nil {
		return err
	}
	rows, page := files[0], files[1]
	if rows != nil {
		defer rows.Close()
		f.batch.CSV = rows
	}
	if page != nil {
		defer page.Close()
	}
	erase := f.showProgress(cmd.ErrOrStderr())
	report, err := f.run(ctx, func(state string) { erase(); fmt.Fprintln(cmd.ErrOrStderr(), state) })
	if erase(); report == nil {
		return failed(err)
	}

	report.Packs = packNames(f.batch.Game.Content)
	faults := []error{err}
	if rows != nil {
		faults = append(faults, rows.Close())
	}
	if err := report.SaveFailures(f.failures); err != nil {
		faults = append(faults, fmt.Errorf("the failed games cannot be saved: %w; name another folder with --failures", err))
	}
	if page != nil {
		faults = append(faults, report.WriteHTML(page, f.batch.Game.Name, commandLine(cmd)), page.Close())
	}
	return failed(errors.Join(append(faults, f.print(cmd.OutOrStdout(), report), f.shortfall(report))...))
}

func (f *simFlags) run(ctx context.Context, tell func(string)) (*sim.Report, error) {
	if f.farm != nil {
		return f.farm.Run(ctx, f.batch, tell)
	}
	return sim.Run(ctx, f.batch)
}

func (f *simFlags) print(out io.Writer, report *sim.Report) error {
	if f.json {
		return printJSON(out, report)
	}
	_, err := io.WriteString(out, report.Text())
	return err
}

// shortfall says if any game failed or was not played.
func (f *simFlags) shortfall(report *sim.Report) (err error) {
	count, first := 0, sim.Failure{}
	for _, value := range report.Values() {
		if count == 0 && value.Errors > 0 {
			first = value.Failures[0]
		}
		count += value.Errors
	}
	if count > 0 {
		err = fmt.Errorf("%s failed, such as game %d: %s", names.Count(count, "game"), first.Game, first.Error)
	}
	if first.File != "" {
		err = fmt.Errorf("%w; see it with lair replay %s", err, first.File)
	}
	if report.Interrupted {
		err = errors.Join(err, fmt.Errorf("stopped after %d of %d games", report.Games, f.batch.Games))
	}
	return err
}

// showProgress draws a bar while the batch runs, if out is a terminal.
func (f *simFlags) showProgress(out io.Writer) (erase func()) {
	if file, ok := out.(*os.File); !ok || !isatty.IsTerminal(file.Fd()) && !isatty.IsCygwinTerminal(file.Fd()) {
		return func() {}
	}
	each := int64(len(f.batch.Variants))
	bar := progressbar.NewOptions64(int64(f.batch.Games)*each, progressbar.OptionSetWriter(out), progressbar.OptionSetWidth(24),
		progressbar.OptionShowCount(), progressbar.OptionShowIts(), progressbar.OptionSetItsString("games"),
		progressbar.OptionThrottle(50*time.Millisecond), progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())
	// A bar that cannot be drawn is no reason to stop.
	f.batch.Progress = func(games int) { _ = bar.Set64(int64(games) * each) }
	return func() { _ = bar.Clear() }
}

// commandLine is the call without the flags that have no bearing on its results.
func commandLine(cmd *cobra.Command) string {
	words := append([]string{cmd.CommandPath()}, cmd.Flags().Args()...)
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		value := flag.Value.String()
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			value = strings.Join(list.GetSlice(), ",")
		}
		switch flag.Name {
		case "jobs", "json", "csv", "html", "failures", "db":
		case "pack":
			for _, file := range flag.Value.(pflag.SliceValue).GetSlice() {
				words = append(words, "--pack", strconv.Quote(file))
			}
		case "no-rotate":
			words = append(words, "--no-rotate="+value)
		default:
			if strings.ContainsAny(value, " '\"") {
				value = strconv.Quote(value)
			}
			words = append(words, "--"+flag.Name, value)
		}
	})
	return strings.Join(words, " ")
}
