// Command bench runs the benchmarks behind docs/performance.md, and prints their medians beside the targets.
package main

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

// figure is one row. Where its benchmark has several parts, the row is the worst of them.
type figure struct {
	name             string
	pkg, benchmark   string
	benchtime, cores string
	measure
	target float64
}

// measure is one of a benchmark's metrics, and how to show it.
type measure struct {
	metric       string
	scale        float64
	format       string
	moreIsBetter bool
}

var (
	decisions    = measure{"decisions/s", 1e6, "%.2f M/s", true}
	microseconds = measure{"ns/op", 1e3, "%.2f µs", false}
	milliseconds = measure{"ns/op", 1e6, "%.1f ms", false}
	speedup      = measure{"speedup", 1, "%.2f times", true}
)

var figures = []figure{
	{"Random decisions: Boss Monster, 4 players", "bossmonster", "RandomPlay/4-players", "1s", "1", decisions, 2},
	{"Random decisions: scenario 21, 2 players", "heroesout", "RandomPlay", "1s", "1", decisions, 0.7},
	{"Random decisions: Quest A, 4 Heroes", "darkness", "RandomPlay", "1s", "1", decisions, 0.4},
	{"A fork: Boss Monster", "", "Fork/boss-monster", "300ms", "1", microseconds, 5},
	{"A fork: Keep the Heroes Out!", "", "Fork/keep-the-heroes-out", "300ms", "1", microseconds, 5},
	{"A fork: Massive Darkness 2", "", "Fork/massive-darkness-2", "300ms", "1", microseconds, 5},
	{"A greedy game: Boss Monster, 4 players", "", "GreedyOneShot/boss-monster", "100x", "1", milliseconds, 100},
	{"A greedy game: Keep the Heroes Out!, 2 players", "", "GreedyOneShot/keep-the-heroes-out", "20x", "1", milliseconds, 100},
	{"A greedy game: Massive Darkness 2, 4 Heroes", "", "GreedyOneShot/massive-darkness-2", "20x", "1", milliseconds, 100},
	{"--jobs 2 against --jobs 1, digests equal", "", "Jobs", "1x", "2", speedup, 1.7},
}

const columns = "%-48s %11s %11s  %-7s %s\n"

func main() {
	count := flag.Int("count", 5, "how many times to run each benchmark")
	flag.Parse()
	fmt.Printf(columns, "Measure", "Median", "Target", "", "Range")
	for _, f := range figures {
		output, err := f.run(context.Background(), *count)
		row := ""
		if err == nil {
			row, err = f.row(output)
		}
		if err != nil {
			fmt.Fprintf(os.Stderr, "bench: %s: %v\n%s", f.name, err, output)
			os.Exit(1)
		}
		fmt.Print(row)
	}
}

func (f figure) run(ctx context.Context, count int) ([]byte, error) {
	pattern := "^Benchmark" + strings.Replace(f.benchmark+"/", "/", "$/", 1)
	return exec.CommandContext(ctx, "go", "test", "./internal/games/"+f.pkg, "-run", "^$", "-bench", strings.TrimSuffix(pattern, "/"),
		"-benchtime", f.benchtime, "-cpu", f.cores, "-count", strconv.Itoa(count)).CombinedOutput()
}

// parts reads the output of go test: each benchmark's results, in rising order.
func (m measure) parts(output []byte) map[string][]float64 {
	parts := map[string][]float64{}
	for line := range bytes.Lines(output) {
		fields := strings.Fields(string(line))
		if i := slices.Index(fields, m.metric); i > 1 {
			if value, err := strconv.ParseFloat(fields[i-1], 64); err == nil {
				parts[fields[0]] = append(parts[fields[0]], value/m.scale)
				slices.Sort(parts[fields[0]])
			}
		}
	}
	return parts
}

func (m measure) beats(a, b float64) bool {
	return m.moreIsBetter && a >= b || !m.moreIsBetter && a < b
}

func median(sorted []float64) float64 { return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2 }

func (f figure) row(output []byte) (string, error) {
	parts, worst := f.parts(output), ""
	if len(parts) == 0 {
		return "", fmt.Errorf("no benchmark gave %s", f.metric)
	}
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		if worst == "" || f.beats(median(parts[worst]), median(parts[name])) {
			worst = name
		}
	}
	runs, verdict := parts[worst], "MISSED"
	if f.beats(median(runs), f.target) {
		verdict = "met"
	}
	show := func(value float64) string { return fmt.Sprintf(f.format, value) }
	spread := strings.Fields(show(runs[0]))[0] + " to " + strings.Fields(show(runs[len(runs)-1]))[0]
	if len(parts) > 1 {
		spread += fmt.Sprintf(", in %s, the slowest of %d", worst[strings.LastIndex(worst, "/")+1:], len(parts))
	}
	return fmt.Sprintf(columns, f.name, show(median(runs)), show(f.target), verdict, spread), nil
}
