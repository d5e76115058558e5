package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/server"
	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/table"
)

const shutdownGrace = 5 * time.Second

type serveFlags struct {
	addr, db                    string
	noBrowser, lan, noRateLimit bool
}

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
			host, port, err := net.SplitHostPort(flags.addr)
			if _, notPort := strconv.ParseUint(port, 10, 16); err != nil || notPort != nil {
				return fmt.Errorf("--addr %q is not a host and a port; write it like 127.0.0.1:7420", flags.addr)
			}
			if flags.lan && isLoopback(host) {
				flags.addr = net.JoinHostPort("", port)
			}
			if flags.db == "" {
				return errors.New("--db is empty; give a file's path")
			}
			return failed(serve(cmd, catalogue, flags))
		},
	}
	cmd.Flags().StringVar(&flags.addr, "addr", "127.0.0.1:7420", "the address to listen on (LAIR_ADDR)")
	cmd.Flags().StringVar(&flags.db, "db", store.DefaultPath(), "the file or postgres:// URL that keeps the games (LAIR_DB)")
	cmd.Flags().BoolVar(&flags.lan, "lan", false, "let other devices on your network join, and print the address for them (LAIR_LAN)")
	cmd.Flags().BoolVar(&flags.noBrowser, "no-browser", false, "do not open a browser (LAIR_NO_BROWSER)")
	cmd.Flags().BoolVar(&flags.noRateLimit, "no-rate-limit", false, "lift the limits on each client's requests, connections and tables (LAIR_NO_RATE_LIMIT)")
	return cmd
}

// readEnvironment takes each flag that was not given from its LAIR_ variable.
func readEnvironment(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(flag *pflag.Flag) {
		name := "LAIR_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && !flag.Changed && flag.Value.Set(value) != nil {
			err = fmt.Errorf("%s is %q, which is not a %s", name, value, flag.Value.Type())
		}
	})
	return err
}

func serve(cmd *cobra.Command, catalogue games.Catalogue, flags serveFlags) error {
	ctx, stop := untilInterrupted(cmd)
	defer stop()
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
	tables.Resume(ctx)
	owner, shared := table.NewToken(), sharedAddresses(listener)
	options := []server.Option{server.OwnedBy(owner)}
	if len(shared) > 0 {
		options = append(options, server.ReachableAt(shared[0]))
	}
	if flags.noRateLimit {
		options = append(options, server.Unlimited())
	}
	web := &http.Server{
		Handler:           server.New(tables, options...),
		ReadHeaderTimeout: 10 * time.Second,
		BaseContext:       func(net.Listener) context.Context { return ctx }, // ends polls and sockets at Ctrl-C
	}
	stopped := make(chan error, 1)
	go func() { stopped <- web.Serve(listener) }()

	address := addressOf(listener)
	fmt.Fprintf(cmd.OutOrStdout(), "Lair is at %s\n", address)
	printShared(cmd, shared, flags.lan)
	fmt.Fprintf(cmd.OutOrStdout(), "The owner's link, to keep private, lists every table and recovers lost seats: %s%s%s\n", address, server.OwnerPath, owner)
	fmt.Fprintf(cmd.ErrOrStderr(), "Games are saved in %s. Ctrl-C stops the server.\n", store.Redact(flags.db))
	if !flags.noBrowser {
		go openBrowser(address, cmd.ErrOrStderr())
	}
	select {
	case err := <-stopped:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if web.Shutdown(grace) != nil {
		_ = web.Close() // every move that was answered is on disk already
	}
	return tables.Checkpoint(context.WithoutCancel(ctx))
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
