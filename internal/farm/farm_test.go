package farm_test

import (
	"context"
	"encoding/json"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/lair/lair/internal/cli"
	"github.com/lair/lair/internal/farm"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/sim"
	"github.com/lair/lair/internal/store/storetest"
)

const asLair = "LAIR_TEST_AS_COMMAND"

// The test binary doubles as lair, so that a worker is a real process that can be killed.
func TestMain(m *testing.M) {
	if os.Getenv(asLair) != "" {
		os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	os.Exit(m.Run())
}

func startWorker(t *testing.T, url string) *exec.Cmd {
	t.Helper()
	worker := exec.CommandContext(t.Context(), os.Args[0], "worker", "--jobs", "2")
	worker.Env = append(os.Environ(), asLair+"=1", "LAIR_DB="+url)
	if err := worker.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = worker.Wait() })
	return worker
}

// simulation is one call of lair sim, which runs beside the test.
type simulation struct {
	*testing.T
	folder string
	stop   func()
	exit   chan int
	out    strings.Builder

	mutex sync.Mutex
	said  string
}

func simulate(t *testing.T, line string, more ...string) *simulation {
	ctx, stop := context.WithTimeout(t.Context(), 3*time.Minute)
	s := &simulation{T: t, folder: t.TempDir(), stop: stop, exit: make(chan int, 1)}
	args := append(strings.Fields(line), "--json", "--csv", filepath.Join(s.folder, "csv"), "--html", filepath.Join(s.folder, "html"))
	go func() { s.exit <- cli.Run(ctx, append(args, more...), nil, &s.out, s) }()
	return s
}

func (s *simulation) Write(text []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.said += string(text)
	return len(text), nil
}

func (s *simulation) awaitSaying(text string) {
	s.Helper()
	s.await("the run to say "+text, func() bool {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		return strings.Contains(s.said, text)
	})
}

func (s *simulation) report(wantExit int) (report sim.Report) {
	s.Helper()
	if exit := <-s.exit; exit != wantExit || json.Unmarshal([]byte(s.out.String()), &report) != nil {
		s.Fatalf("exit %d: %s%s", exit, s.said, &s.out)
	}
	report.Seconds = 0
	return report
}

func (s *simulation) file(name string) string {
	text, err := os.ReadFile(filepath.Join(s.folder, name))
	if err != nil {
		s.Fatal(err)
	}
	return string(text)
}

func (s *simulation) wantSameAs(local *simulation) {
	s.Helper()
	if got, want := s.report(0), local.report(0); !reflect.DeepEqual(got, want) || s.file("csv") != local.file("csv") {
		s.Errorf("the report or its rows differ from a local run's:\n%+v\n%+v", got, want)
	}
}

func (s *simulation) await(what string, done func() bool) {
	s.Helper()
	for ; !done(); time.Sleep(5 * time.Millisecond) {
		if len(s.exit) > 0 {
			s.Fatalf("the run ended while waiting for %s: %s", what, s.said)
		}
	}
}

// counter counts rows of the queue, which are none until it has been made.
func counter(t *testing.T, url string) func(rows string) int {
	db := storetest.SQL(t, url)
	t.Cleanup(func() { db.Close() })
	return func(rows string) (count int) {
		_ = db.QueryRow(`SELECT count(*) FROM lair_farm.` + rows).Scan(&count)
		return count
	}
}

const inPlay = `river_job WHERE state = 'running' AND (args->>'games')::int >= 30`

func TestTheReportEqualsALocalRunsThoughAWorkerIsKilled(t *testing.T) {
	t.Parallel()
	const line = "sim bm --bots greedy,random --games 3000 --seed 9 --vary souls-to-win=10,6"
	url := storetest.PostgresURL(t)
	count, victim, run := counter(t, url), startWorker(t, url), simulate(t, line, "--db", url)
	run.await("both jobs to be in play", func() bool { return count(inPlay) >= 2 })
	if err := victim.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	startWorker(t, url)
	startWorker(t, url)
	run.wantSameAs(simulate(t, line))
	if count(`river_job WHERE priority = 1`) == 0 {
		t.Error("no stretch was queued again, so the kill tested nothing")
	}
	if left := count("runs") + count("results"); left != 0 || strings.Contains(run.file("html"), "postgres") {
		t.Errorf("%d rows are left behind, or the page names the database", left)
	}
}

func TestARunOutlastsALostDatabaseAndAWorkerThatLeaves(t *testing.T) {
	t.Parallel()
	const line = "sim bm --bots random --players 4 --games 40000"
	url := storetest.PostgresURL(t)
	count, network := counter(t, url), storetest.NewProxy(t, url)
	leaver, run := startWorker(t, network.URL), simulate(t, line, "--db", network.URL)
	run.await("a stretch to be in play", func() bool { return count(inPlay) > 0 })
	network.Cut()
	run.awaitSaying("The database does not answer")
	network.Restore()
	done := count(`river_job WHERE state = 'completed'`)
	run.await("the worker to go on", func() bool { return count(`river_job WHERE state = 'completed'`) > done })
	// A cut can also leave a job taken by a live worker that never heard of it.
	run.await("a job to be mislaid", func() bool { return mislay(t, url) })
	startWorker(t, url)
	if leaver.Process.Signal(os.Interrupt) == nil { // Windows cannot
		if err := leaver.Wait(); err != nil {
			t.Errorf("the worker did not leave cleanly: %v", err)
		}
	}
	run.wantSameAs(simulate(t, line))
}

func TestAWorkerDoesNotTakeARunForOneFromBeforeTheDatabaseWasEmptied(t *testing.T) {
	t.Parallel()
	url := storetest.PostgresURL(t)
	db := storetest.SQL(t, url)
	defer db.Close()
	startWorker(t, url)
	for _, line := range []string{"sim bm --bots random --games 5 --seed 1", "sim bm --bots random --games 5 --seed 2"} {
		simulate(t, line, "--db", url).wantSameAs(simulate(t, line))
		if _, err := db.Exec(`TRUNCATE lair_farm.runs RESTART IDENTITY CASCADE`); err != nil {
			t.Fatal(err)
		}
	}
}

func mislay(t *testing.T, url string) bool {
	db := storetest.SQL(t, url)
	defer db.Close()
	return db.QueryRow(`UPDATE lair_farm.river_job SET state = 'running', attempt = 1, attempted_by = array(SELECT id FROM lair_farm.workers)
		WHERE state = 'available' AND id = (SELECT max(id) FROM lair_farm.river_job) RETURNING id`).Scan(new(int64)) == nil
}

func TestARunLeavesOutOtherBuildsAndCanBeStopped(t *testing.T) {
	t.Parallel()
	url := storetest.PostgresURL(t)
	other, err := farm.Open(t.Context(), url, games.All())
	if err != nil {
		t.Fatal(err)
	}
	other.Build = "v0.0.1"
	left := make(chan struct{})
	go func() { _ = other.Work(t.Context(), 1, slog.New(slog.DiscardHandler)); close(left) }()
	t.Cleanup(func() { <-left; other.Close() })

	count, run := counter(t, url), simulate(t, "sim bm", "--db", url)
	run.awaitSaying("Waiting for a worker; start one with lair worker and the same --db. Workers of the build v0.0.1 are left out")
	run.await("stretches to be queued", func() bool { return count("river_job") > 0 })
	run.stop()
	if report := run.report(1); report.Games != 0 || !report.Interrupted || count("runs") != 0 || count(`river_job WHERE attempt > 0`) != 0 {
		t.Errorf("games were played, or the run is still queued: %+v", report)
	}
}

func TestAWrongDatabaseIsRefusedWithoutItsPassword(t *testing.T) {
	t.Parallel()
	newer, unreachable := storetest.PostgresURL(t), storetest.NewProxy(t, storetest.PostgresURL(t))
	queue, err := farm.Open(t.Context(), newer, games.All())
	if err != nil {
		t.Fatal(err)
	}
	queue.Close()
	storetest.Exec(t, newer, `INSERT INTO lair_farm.goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`)
	unreachable.Cut()
	for url, want := range map[string]string{
		"lair.db":                            "give --db a URL",
		newer:                                "a newer Lair",
		unreachable.URL + "&password=s3cret": "cannot be used",
		"postgres://lair:s3cret/x@/lair":     "cannot be",
	} {
		for _, command := range []string{"worker", "sim bm"} {
			var said strings.Builder
			exit := cli.Run(t.Context(), append(strings.Fields(command), "--db", url), nil, &said, &said)
			if exit == 0 || !strings.Contains(said.String(), want) || strings.Contains(said.String(), "s3cret") {
				t.Errorf("%s --db %s: exit %d, %s", command, url, exit, &said)
			}
		}
	}
}
