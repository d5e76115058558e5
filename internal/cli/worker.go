package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/lair/lair/internal/farm"
	"github.com/lair/lair/internal/games"
)

const mostJobs = 1024

func workerCommand(catalogue games.Catalogue) *cobra.Command {
	var db string
	var jobs int
	cmd := &cobra.Command{
		Use:     "worker",
		Short:   "Play the simulations that lair sim --db queues, until stopped",
		Example: "  lair worker --db postgres://lair@host/lair",
		Args:    noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := errors.Join(readEnvironment(cmd.Flags()), checkJobs(jobs)); err != nil {
				return err
			}
			queue, err := openFarm(cmd, db, catalogue)
			if err != nil {
				return err
			}
			defer queue.Close()
			ctx, stop := untilInterrupted(cmd)
			defer stop()
			return failed(queue.Work(ctx, jobs, slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))))
		},
	}
	cmd.Flags().StringVar(&db, "db", "", "the postgres:// `URL` of the queue (LAIR_DB)")
	cmd.Flags().IntVar(&jobs, "jobs", runtime.GOMAXPROCS(0), "how many games to play at once (LAIR_JOBS)")
	return cmd
}

func checkJobs(jobs int) error {
	if jobs < 1 || jobs > mostJobs {
		return fmt.Errorf("--jobs is %d, and must be from 1 to %d", jobs, mostJobs)
	}
	return nil
}

func openFarm(cmd *cobra.Command, db string, catalogue games.Catalogue) (*farm.Farm, error) {
	queue, err := farm.Open(cmd.Context(), db, catalogue)
	if errors.Is(err, farm.ErrNotPostgres) {
		return nil, err
	}
	return queue, failed(err)
}
