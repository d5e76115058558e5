package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lair/lair/internal/store"
)

// standardStream is the file name that means standard output or input.
const standardStream = "-"

// backupFlags are those of both backup and restore.
type backupFlags struct {
	db    string
	force bool
}

func (f *backupFlags) add(cmd *cobra.Command, forced string) {
	cmd.Flags().StringVar(&f.db, "db", store.DefaultPath(), "the file or postgres:// URL that keeps the games (LAIR_DB)")
	cmd.Flags().BoolVar(&f.force, "force", false, forced)
	// Only --db has a variable, since nothing in the environment should be able to force.
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if !cmd.Flags().Changed("db") {
			f.db = cmp.Or(os.Getenv("LAIR_DB"), f.db)
		}
		if f.db == "" || f.db == store.InMemory {
			return errors.New("--db names no database; give a file's path or a postgres:// URL")
		}
		return nil
	}
}

// backupFile is oneArgument, and keeps a URL that lacks its --db from being printed or used as a file's name.
func backupFile(what string) cobra.PositionalArgs {
	return cobra.MatchAll(oneArgument(what), func(cmd *cobra.Command, args []string) error {
		if args[0] == "" || store.IsPostgres(args[0]) {
			return fmt.Errorf("%s takes %s, and the database goes after --db", cmd.Name(), what)
		}
		return nil
	})
}

func backupCommand() *cobra.Command {
	var flags backupFlags
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Write every game, box, chat and pack to a file, even during play",
		Long:  "Write every game, box, chat and pack to a file, even during play. A FILE of - is standard output.",
		Args:  backupFile("the file to write"),
		RunE:  func(cmd *cobra.Command, args []string) error { return failed(backup(cmd, args[0], flags)) },
	}
	flags.add(cmd, "replace FILE if it exists")
	return cmd
}

func backup(cmd *cobra.Command, path string, flags backupFlags) (err error) {
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	var summary store.Summary
	write := func(out io.Writer) (err error) {
		summary, err = store.Backup(ctx, flags.db, out)
		return err
	}
	report := cmd.OutOrStdout()
	switch {
	case path == standardStream:
		err, report, path = write(cmd.OutOrStdout()), cmd.ErrOrStderr(), "standard output"
	case store.IsPartOf(path, flags.db):
		err = errors.New("that is the database itself; name another file")
	default:
		err = writeWhole(path, flags.force, write)
	}
	if err != nil {
		return fmt.Errorf("no backup was written to %s: %w", path, err)
	}
	fmt.Fprintf(report, "Backed up %s from %s to %s.\n", holdings(summary), store.Redact(flags.db), path)
	if len(summary.Lost) > 0 {
		return fmt.Errorf("the database's file is damaged, so that backup lacks some of: %s. It has all else; to be rid of the damage, stop Lair, back up again, and restore to a new file",
			strings.Join(summary.Lost, ", "))
	}
	return nil
}

func holdings(summary store.Summary) string {
	count := func(table, noun string) string {
		if summary.Rows[table] != 1 {
			noun += "s"
		}
		return fmt.Sprintf("%d %s", summary.Rows[table], noun)
	}
	return fmt.Sprintf("%s, %s, %s and %s", count("tables", "table"), count("messages", "chat message"), count("unlocks", "unlock"), count("packs", "pack"))
}

// writeWhole makes a private file that appears only once all of it is on disk.
func writeWhole(path string, replace bool, write func(io.Writer) error) error {
	if err := checkWritable(path, replace); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*.part")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if err := write(file); err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close(), checkWritable(path, replace)); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = errors.Join(folder.Sync(), folder.Close()) // not every system can sync a folder
	}
	return nil
}

func checkWritable(path string, replace bool) error {
	switch existing, err := os.Lstat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !existing.Mode().IsRegular():
		return errors.New("it is a folder, a link or a device; name a file, or - for standard output")
	case !replace:
		return errors.New("it exists; name another file, or replace it with --force")
	}
	return nil
}
