// Command load drives a real server over loopback, and prints the load figures of docs/performance.md beside their targets.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"time"
)

// bench is what the runs share.
type bench struct {
	folder, binary string
	// postgres is a database's URL. Without one, each run has a new SQLite file in folder.
	postgres string
	duration time.Duration
	pace     time.Duration
	scripts  []*script
}

type run struct {
	name string
	run  func(*bench, context.Context, *server) error
}

var runs = []run{{"busy", (*bench).busy}, {"live", (*bench).live}, {"watched", (*bench).watched}, {"campaign", (*bench).campaign}}

func main() {
	var b bench
	flag.StringVar(&b.postgres, "db", "", "the URL of a PostgreSQL database that holds nothing of value, in place of SQLite")
	flag.StringVar(&b.binary, "binary", "", "a lair to measure, in place of one built from this checkout")
	flag.DurationVar(&b.duration, "time", 40*time.Second, "how long each run but the campaign lasts")
	flag.DurationVar(&b.pace, "pace", 5*time.Second, "how often each table of the live and watched runs moves")
	only := flag.String("runs", "busy,live,watched,campaign", "the runs to make")
	flag.Parse()
	for name := range strings.SplitSeq(*only, ",") {
		if !slices.ContainsFunc(runs, func(r run) bool { return r.name == name }) || b.pace <= 0 || b.duration < b.pace {
			fmt.Fprintln(os.Stderr, "load: -runs takes busy, live, watched and campaign, and -time must be at least -pace, which is above 0")
			os.Exit(2)
		}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := b.measure(ctx, strings.Split(*only, ","))
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func (b *bench) measure(ctx context.Context, only []string) (err error) {
	// The temporary folder may be in memory, where a sync costs nothing.
	if b.folder, err = os.MkdirTemp(".", ".load-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.folder)
	if b.binary == "" {
		b.binary = filepath.Join(b.folder, "lair")
		if output, err := exec.CommandContext(ctx, "go", "build", "-o", b.binary, "./cmd/lair").CombinedOutput(); err != nil {
			return fmt.Errorf("building ./cmd/lair: %w: %s", err, output)
		}
	}
	if b.scripts, err = rehearseMix(ctx); err != nil {
		return err
	}
	debug.SetGCPercent(1000) // the client shares the server's cores
	fmt.Printf(columns, "Measure", "Figure", "Target", "")
	for _, r := range runs {
		if !slices.Contains(only, r.name) {
			continue
		}
		s, err := b.serve(ctx, r.name)
		if err == nil {
			err = s.stopAfter(r.run(b, ctx, s))
		}
		if err != nil {
			return fmt.Errorf("the %s run: %w", r.name, err)
		}
	}
	return nil
}

const columns = "%-58s %12s %14s  %s\n"

func report(measure, format string, figure any) {
	fmt.Printf(columns, measure, fmt.Sprintf(format, figure), "", "")
}

func reportAgainst(measure, format string, figure float64, target string, met bool) {
	verdict := "SHORT"
	if met {
		verdict = "met"
	}
	fmt.Printf(columns, measure, fmt.Sprintf(format, figure), target, verdict)
}
