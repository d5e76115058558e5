package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/table"
)

func playCommand(catalogue games.Catalogue) *cobra.Command {
	var flags setupFlags
	var save string
	var people int
	cmd := &cobra.Command{
		Use:   "play GAME",
		Short: "Play with bots in the terminal",
		Args:  oneArgument("one game, such as bm"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if people < 1 {
				return fmt.Errorf("--people is %d, and must be 1 or more; lair sim plays bots alone", people)
			}
			game, err := flags.packs.game(catalogue, args[0])
			if err != nil {
				return err
			}
			plan, err := flags.resolve(cmd, game, people)
			if err != nil {
				return err
			}
			return play(cmd, catalogue, plan, save)
		},
	}
	flags.register(cmd, catalogue, bot.GreedyName, "")
	cmd.Flags().IntVar(&people, "people", 1, "how many of the first seats you play yourself")
	cmd.Flags().StringVar(&save, "save", "", "keep the record in this file; if it exists, go on with the game in it")
	return cmd
}

func play(cmd *cobra.Command, catalogue games.Catalogue, plan plan, save string) error {
	db, err := store.Open(cmd.Context(), store.InMemory)
	if err != nil {
		return failed(err)
	}
	defer db.Close()
	// The game with its packs comes first, and so is the one found. A saved record brings its own content.
	tables, token := table.NewManager(db, append(games.Catalogue{plan.game}, catalogue...)), table.NewToken()
	defer tables.Close()
	created, err := startOrResume(cmd, tables, plan, save, token)
	if err != nil {
		return err
	}
	for _, name := range packNames(created.Now().Game.Content) {
		fmt.Fprintf(cmd.OutOrStdout(), "Playing with the pack %s.\n", name)
	}
	t := terminal{
		table: created.Table, caller: created.Now().Identify(token), save: save,
		in: bufio.NewScanner(cmd.InOrStdin()), out: cmd.OutOrStdout(), errOut: cmd.ErrOrStderr(),
	}
	return failed(t.run(cmd.Context()))
}

func startOrResume(cmd *cobra.Command, tables *table.Manager, plan plan, save, token string) (*table.Created, error) {
	ctx := cmd.Context()
	if save != "" {
		if record, err := readRecord(save); err == nil {
			fmt.Fprintf(cmd.ErrOrStderr(), "Going on with the game in %s, as it was set up. For a new one, name another file.\n", save)
			created, err := tables.Import(ctx, record, token)
			return created, failed(err)
		} else if !errors.Is(err, os.ErrNotExist) {
			return nil, failed(err)
		}
	}
	seats := slices.Repeat([]engine.Player{{Player: engine.Human}}, plan.setup.Players-len(plan.bots))
	for _, name := range plan.bots {
		seats = append(seats, engine.Player{Player: name})
	}
	spec := table.Spec{Game: plan.game.ID, Scenario: plan.setup.Scenario, Options: plan.setup.Options, Seed: plan.seed, Seats: seats}
	created, err := tables.Create(ctx, spec, token)
	if refusal, ok := errors.AsType[*table.Refusal](err); ok && refusal.Reason == table.Invalid {
		return nil, err
	}
	return created, failed(err)
}
