package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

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
	cmd := &cobra.Command{
		Use:   "play GAME",
		Short: "Play against bots in the terminal",
		Args:  oneArgument("one game, such as bm"),
		RunE: func(cmd *cobra.Command, args []string) error {
			plan, err := flags.resolve(cmd, catalogue, args[0], 1)
			if err != nil {
				return err
			}
			return failed(play(cmd, catalogue, plan, save))
		},
	}
	flags.register(cmd, catalogue, bot.GreedyName, "")
	cmd.Flags().StringVar(&save, "save", "", "keep the record in this file; if it exists, go on with the game in it")
	return cmd
}

func play(cmd *cobra.Command, catalogue games.Catalogue, plan plan, save string) error {
	db, err := store.Open(cmd.Context(), store.InMemory)
	if err != nil {
		return err
	}
	defer db.Close()
	token := table.NewToken()
	created, err := startOrResume(cmd, table.NewManager(db, catalogue), plan, save, token)
	if err != nil {
		return err
	}
	t := terminal{
		table: created.Table, caller: created.Now().Identify(token), save: save,
		in: bufio.NewScanner(cmd.InOrStdin()), out: cmd.OutOrStdout(), errOut: cmd.ErrOrStderr(),
	}
	return t.run(cmd.Context())
}

func startOrResume(cmd *cobra.Command, tables *table.Manager, plan plan, save, token string) (*table.Created, error) {
	ctx := cmd.Context()
	if save != "" {
		if record, err := readRecord(save); err == nil {
			fmt.Fprintf(cmd.ErrOrStderr(), "Going on with the game in %s, as it was set up. For a new one, name another file.\n", save)
			return tables.Import(ctx, record, token)
		} else if !errors.Is(err, os.ErrNotExist) {
			return nil, err
		}
	}
	seats := []engine.Player{{Player: engine.Human}}
	for _, name := range plan.bots {
		seats = append(seats, engine.Player{Player: name})
	}
	spec := table.Spec{Game: plan.game.ID, Scenario: plan.setup.Scenario, Options: plan.setup.Options, Seed: plan.seed, Seats: seats}
	return tables.Create(ctx, spec, token)
}

type terminal struct {
	table       *table.Table
	caller      table.Caller
	save        string
	in          *bufio.Scanner
	out, errOut io.Writer
	told        int // entries
}

func (t *terminal) run(ctx context.Context) error {
	for {
		now := t.table.Now()
		if err := t.keep(now); err != nil {
			return fmt.Errorf("the game cannot be saved: %w; name another file with --save", err)
		}
		seat := now.SeatOf(t.caller)
		printLog(t.out, now.Journal.Log(seat, now.Names(), t.told))
		t.told = len(now.Journal.Entries())
		decision, err := now.Decision(seat)
		if err != nil || decision == nil {
			return err
		}
		fmt.Fprintf(t.out, "\n%s\n%s\n", now.Journal.Ruleset.Summary(seat, now.Journal.Match.View(seat), now.Names()), decision.Prompt)
		for i, option := range decision.Options {
			fmt.Fprintf(t.out, "%3d. %s\n", i+1, option.Label)
		}
		if quit, err := t.answer(ctx, now, decision); quit {
			return err
		}
	}
}

// answer reads lines until one changes the game or quits it.
func (t *terminal) answer(ctx context.Context, now *table.Moment, decision *table.Decision) (quit bool, err error) {
	for {
		fmt.Fprintf(t.out, "1 to %d, u to undo, q to quit > ", len(decision.Options))
		if !t.in.Scan() {
			fmt.Fprintln(t.out)
			return true, t.in.Err()
		}
		typed := strings.ToLower(strings.TrimSpace(t.in.Text()))
		number, notNumber := strconv.Atoi(typed)
		switch {
		case typed == "q" || typed == "quit":
			return true, nil
		case typed == "u" || typed == "undo":
			_, err = t.table.Undo(ctx, t.caller, now.Version(t.caller))
		case notNumber != nil && strings.Contains(typed, ":"):
			_, err = t.table.Move(ctx, t.caller, decision.ID, typed)
		case number < 1 || number > len(decision.Options):
			err = fmt.Errorf("%q is not on offer; type a number from 1 to %d", typed, len(decision.Options))
		default:
			_, err = t.table.Move(ctx, t.caller, decision.ID, decision.Options[number-1].ID)
		}
		if err == nil {
			return false, nil
		}
		fmt.Fprintln(t.errOut, err)
	}
}

// keep replaces the saved record in one step, so that a crash leaves a whole one.
func (t *terminal) keep(now *table.Moment) error {
	if t.save == "" {
		return nil
	}
	data, err := json.Marshal(now.Record())
	if err != nil {
		return err
	}
	file, err := os.OpenFile(t.save+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), t.save)
}
