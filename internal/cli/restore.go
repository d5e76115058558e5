package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/lair/lair/internal/store"
)

func restoreCommand() *cobra.Command {
	var flags backupFlags
	cmd := &cobra.Command{
		Use:   "restore FILE",
		Short: "Check a backup, and put it in an empty database of either kind",
		Long:  "Check a backup, and put it in an empty database of either kind. A FILE of - is standard input.",
		Args:  backupFile("a backup's file"),
		RunE:  func(cmd *cobra.Command, args []string) error { return failed(restore(cmd, args[0], flags)) },
	}
	flags.add(cmd, "replace all that the database holds")
	return cmd
}

func restore(cmd *cobra.Command, path string, flags backupFlags) error {
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	in := cmd.InOrStdin()
	if path == standardStream {
		path = "standard input"
	} else {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		in = file
	}
	backup, err := store.Unpack(ctx, in)
	if err != nil {
		return fmt.Errorf("nothing was restored from %s: %w", path, err)
	}
	defer backup.Close()
	switch err := backup.Restore(ctx, flags.db, flags.force); {
	case errors.Is(err, store.ErrNotEmpty):
		return fmt.Errorf("%w; name another database with --db, or replace all of that with --force", err)
	case errors.Is(err, store.ErrInUse):
		return fmt.Errorf("%w; stop every Lair on that database first", err)
	case err != nil:
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Restored %s to %s, as they were at %s.\n",
		holdings(backup.Summary), store.Redact(flags.db), backup.Made.Format("2006-01-02 15:04:05 MST"))
	if backup.Mended > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "Rows that were damaged before the backup, and had to be altered or left out: %d.\n", backup.Mended)
	}
	return nil
}
