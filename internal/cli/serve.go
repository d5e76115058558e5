package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/server"
	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/table"
)

func serveCommand(catalogue games.Catalogue) *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the games, print their address and open the browser",
		Args:  noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := readEnvironment(cmd.Flags()); err != nil {
				return err
			}
			options, err := flags.check()
			if err != nil {
				return err
			}
			logger, err := flags.logger(cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			slog.SetDefault(logger)
			return failed(serve(cmd, catalogue, flags, options))
		},
	}
	flags.register(cmd.Flags())
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { flag.Usage += " (" + variableOf(flag) + ")" })
	return cmd
}

func serve(cmd *cobra.Command, catalogue games.Catalogue, flags serveFlags, options []server.Option) error {
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C does not wait
	listener, err := net.Listen("tcp", flags.addr)
	if err != nil {
		return fmt.Errorf("%w; if Lair is already running, open http://%s, or else choose another address with --addr", err, flags.addr)
	}
	defer listener.Close()
	db, err := store.Open(ctx, flags.db)
	if err != nil {
		return err
	}
	defer db.Close()
	tables := table.NewManager(db, catalogue)
	defer tables.Close()
	if err := servePacks(tables, flags.packs, cmd.Flags().Changed("pack")); err != nil {
		return err
	}
	tables.Resume(ctx)
	go server.PaceCollector(ctx)

	owner := cmp.Or(flags.ownerToken, table.NewToken())
	web := server.New(tables, append(append(options, networkOptions(listener)...), server.OwnedBy(owner))...)
	announce(cmd, flags, listener, owner)
	if err := web.Serve(ctx, listener.(*net.TCPListener)); err != nil {
		return err
	}
	if err := tables.Checkpoint(context.WithoutCancel(ctx)); err != nil {
		return err
	}
	slog.Info("stopped, with every game saved")
	return nil
}

// announce says where Lair is. With JSON logs, standard error gets nothing else.
func announce(cmd *cobra.Command, flags serveFlags, listener net.Listener, owner string) {
	out, hints, address := cmd.OutOrStdout(), cmd.ErrOrStderr(), addressOf(listener)
	if flags.logFormat == jsonLogs {
		hints = io.Discard
		slog.Info("serving", "address", address, "public_url", flags.publicURL, "db", store.Redact(flags.db))
	}
	fmt.Fprintf(out, "Lair is at %s\n", address)
	if flags.publicURL != "" {
		address = flags.publicURL
		fmt.Fprintf(out, "Players reach it at %s\n", address)
	} else {
		printShared(out, hints, sharedAddresses(listener), flags.lan)
	}
	hosted := flags.publicURL != "" || flags.logFormat == jsonLogs || os.Getenv("JOURNAL_STREAM") != ""
	switch {
	case flags.ownerToken != "":
		fmt.Fprintf(hints, "The owner's link is %s%s followed by LAIR_OWNER_TOKEN.\n", address, server.OwnerPath)
	case hosted && !isTerminal(out):
		slog.Warn("there is no owner's link, since printing one would put it in the log; set LAIR_OWNER_TOKEN to have one")
	default:
		fmt.Fprintf(out, "The owner's link, to keep private, lists every table and recovers lost seats: %s%s%s\n", address, server.OwnerPath, owner)
	}
	fmt.Fprintf(hints, "Games are saved in %s. Ctrl-C stops the server.\n", store.Redact(flags.db))
	if !flags.noBrowser && flags.publicURL == "" {
		go openBrowser(address, hints)
	}
}

func addressOf(listener net.Listener) string {
	address := *listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	return "http://" + address.String()
}

func openBrowser(address string, errOut io.Writer) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if browser.OpenURL(address) != nil {
		fmt.Fprintln(errOut, "No browser could be opened; open that address yourself.")
	}
}
