// Package cli is the commands. Results go to standard output, and progress and
// errors to standard error.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/version"
)

// The exit codes.
const (
	exitSuccess   = 0
	exitFailure   = 1
	exitWrongCall = 2
)

// failure is an error in a call that was made correctly. Any other error is a wrong call.
type failure struct{ error }

func failed(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

// Run runs one command line and returns its exit code.
func Run(ctx context.Context, args []string, in io.Reader, out, errOut io.Writer) int {
	return run(ctx, games.All(), args, in, out, errOut)
}

func run(ctx context.Context, catalogue games.Catalogue, args []string, in io.Reader, out, errOut io.Writer) int {
	root := serveCommand(catalogue)
	root.Use, root.Short = "lair", "Lair referees dungeon board games. With no command it serves them to your browser."
	root.SilenceErrors, root.SilenceUsage = true, true
	root.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		return unknownCommand(cmd, args[0])
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.AddCommand(serveCommand(catalogue), gamesCommand(catalogue), playCommand(catalogue), replayCommand(catalogue), simCommand(catalogue))
	root.AddCommand(workerCommand(catalogue), packCommand(catalogue))
	root.SetHelpCommand(helpCommand(root))
	root.Version = version.Name()
	root.SetVersionTemplate(fmt.Sprintf("lair {{.Version}} (%s, %s/%s)\n", runtime.Version(), runtime.GOOS, runtime.GOARCH))
	root.AddCommand(backupCommand(), restoreCommand())
	root.SetArgs(append([]string{}, args...)) // nil would mean the process's own
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(errOut)

	err := root.ExecuteContext(ctx)
	if err == nil {
		return exitSuccess
	}
	fmt.Fprintf(errOut, "lair: %v\n", err)
	if errors.As(err, new(failure)) {
		return exitFailure
	}
	return exitWrongCall
}

// helpCommand refuses an unknown topic, which cobra's own lets succeed.
func helpCommand(root *cobra.Command) *cobra.Command {
	return &cobra.Command{
		Use:   "help [COMMAND]",
		Short: "Describe a command",
		RunE: func(_ *cobra.Command, args []string) error {
			topic, unknown, err := root.Find(args)
			if err != nil {
				return err
			} else if len(unknown) > 0 && topic.HasSubCommands() {
				return unknownCommand(topic, unknown[0])
			}
			topic.InitDefaultHelpFlag()
			topic.InitDefaultVersionFlag()
			return topic.Help()
		},
	}
}

func unknownCommand(parent *cobra.Command, typed string) error {
	return fmt.Errorf("unknown command %q; %s", typed, names.Advice(typed, names.Of(parent.Commands(), (*cobra.Command).Name)))
}

// oneArgument says what is missing, which cobra's own check does not.
func oneArgument(what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("%s takes %s; see %s --help", cmd.Name(), what, cmd.CommandPath())
		}
		return nil
	}
}

func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("%s takes only flags, not %q; see %s --help", cmd.Name(), args[0], cmd.CommandPath())
	}
	return nil
}

// untilInterrupted ends at Ctrl-C or when the terminal closes, for commands that have something to finish first.
func untilInterrupted(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(cmd.Context(), signals...)
}

func printJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return failed(encoder.Encode(value))
}
