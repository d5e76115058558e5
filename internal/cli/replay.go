package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
)

func replayCommand(catalogue games.Catalogue) *cobra.Command {
	var verify bool
	var seat int
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Print a record's log",
		Args:  oneArgument("one record file"),
		RunE: func(cmd *cobra.Command, args []string) error {
			record, err := readRecord(args[0])
			if err != nil {
				return failed(err)
			}
			if cmd.Flags().Changed("seat") && (seat < 0 || seat >= len(record.Players)) {
				return fmt.Errorf("--seat is %d, and this record's seats are 0 to %d", seat, len(record.Players)-1)
			}
			if err := replay(cmd, catalogue, record, engine.Seat(seat), verify); err != nil {
				return failed(fmt.Errorf("%s: %w", args[0], err))
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&verify, "verify", false, "print the log only if the game, played again from its seed, gives every recorded event")
	cmd.Flags().IntVar(&seat, "seat", int(engine.Spectator), "print the log as this seat knew it, counting from 0, not as a spectator did")
	return cmd
}

func readRecord(path string) (*engine.Record, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%w; give the path of an exported record", err)
	}
	record, err := engine.ReadRecord(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return record, nil
}

// replay prints as much of the log as can be read, even of a record that is damaged.
func replay(cmd *cobra.Command, catalogue games.Catalogue, record *engine.Record, seat engine.Seat, verify bool) error {
	fault := catalogue.Verify(record)
	if verify && fault != nil {
		return fault
	}
	if errors.Is(fault, games.ErrOlderRules) {
		fault = nil
	}
	_, ruleset, err := catalogue.Bind(record.Header, []byte(record.Content))
	if err != nil {
		return fault
	}
	journal, err := engine.Resume(ruleset, record.Entries)
	if err != nil {
		return engine.Damaged(err)
	}
	printLog(cmd.OutOrStdout(), journal.Log(seat, engine.Names(record.Players), 0))
	if verify {
		fmt.Fprintf(cmd.ErrOrStderr(), "Verified: %d choices lead to the recorded events, snapshots and result.\n", journal.Moves())
	}
	return fault
}

func printLog(out io.Writer, lines []engine.LogLine) {
	for _, line := range lines {
		if line.Tone == engine.Heading {
			fmt.Fprintf(out, "\n== %s ==\n", line.Text)
		} else {
			fmt.Fprintln(out, line.Text)
		}
	}
}
