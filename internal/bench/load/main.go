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
	scripts  []*script
}

var runs = []struct {
	name string
	run  func(*bench, context.Context, *server) error
}{{"busy", (*bench).busy}, {"live", (*bench).live}, {"campaign", (*bench).campaign}}

func main() {
	var b bench
	flag.StringVar(&b.postgres, "db", "", "the URL of a PostgreSQL database that holds nothing of value, in place of SQLite")
	flag.StringVar(&b.binary, "binary", "", "a lair to measure, in place of one built from this checkout")
	flag.DurationVar(&b.duration, "time", 40*time.Second, "how long the busy and live runs each last")
	only := flag.String("runs", "busy,live,campaign", "the runs to make")
	flag.Parse()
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
