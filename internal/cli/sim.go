package cli

import (
	"errors"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/sim"
)

const mostJobs = 1024

func simCommand(catalogue games.Catalogue) *cobra.Command {
	var flags setupFlags
	var batch sim.Batch
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "sim GAME",
		Short:   "Play many games between bots and report on them",
		Example: "  lair sim bm --bots greedy,random --games 2000",
		Args:    oneArgument("one game, such as bm"),
		RunE: func(cmd *cobra.Command, args []string) error {
			plan, err := flags.resolve(cmd, catalogue, args[0], 0)
			switch {
			case err != nil:
				return err
			case batch.Games < 1:
				return fmt.Errorf("--games is %d, and must be 1 or more", batch.Games)
			case batch.Jobs < 1 || batch.Jobs > mostJobs:
				return fmt.Errorf("--jobs is %d, and must be from 1 to %d", batch.Jobs, mostJobs)
			case plan.seed == nil:
				return errors.New("--seed is empty; give a number")
			}
			batch.Game, batch.Scenario, batch.Bots, batch.Seed = plan.game.ID, plan.setup.Scenario, plan.bots, *plan.seed
			if batch.Ruleset, err = plan.game.Load(plan.game.Content, plan.setup); err != nil {
				return err
			}
			return failed(simulate(cmd, batch, asJSON))
		},
	}
	flags.register(cmd, catalogue, bot.RandomName, "1")
	cmd.Flags().IntVar(&batch.Games, "games", 1000, "how many games to play")
	cmd.Flags().IntVar(&batch.Jobs, "jobs", runtime.GOMAXPROCS(0), "how many games to play at once")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON, with coverage in full")
	return cmd
}

func simulate(cmd *cobra.Command, batch sim.Batch, asJSON bool) error {
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	report, err := sim.Run(ctx, batch)
	if err != nil {
		return err
	}
	if asJSON {
		err = printJSON(cmd.OutOrStdout(), report)
	} else {
		_, err = fmt.Fprint(cmd.OutOrStdout(), report.Text())
	}
	switch {
	case report.Errors > 0:
		return fmt.Errorf("%d of the games failed; the first was %s", report.Errors, report.FirstError)
	case report.Games < batch.Games:
		return fmt.Errorf("stopped after %d of %d games", report.Games, batch.Games)
	}
	return err
}
