// Package hosting_test runs real lair processes on both databases, and kills, stops and restores them.
package hosting_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"regexp"
	"sync"
	"testing"
	"time"

	"github.com/lair/lair/internal/cli"
)

// TestMain lets the tests run their own binary as lair.
func TestMain(m *testing.M) {
	if os.Getenv("RUN_AS_LAIR") != "" {
		os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	os.Exit(m.Run())
}

// patience is far longer than anything takes, so that a busy machine fails no test.
const patience = 2 * time.Minute

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually tries until there is no error.
func eventually(t testing.TB, try func() error) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(5 * time.Millisecond) {
		if err := try(); err == nil {
			return
		} else if time.Now().After(deadline) || t.Failed() {
			t.Fatal(err)
		}
	}
}

func lair(args ...string) *exec.Cmd {
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env = append(os.Environ(), "RUN_AS_LAIR=1", "LAIR_NO_RATE_LIMIT=true")
	return cmd
}

// run runs a command that must exit with a code, and gives what it printed.
func run(t testing.TB, code int, args ...string) string {
	t.Helper()
	cmd := lair(args...)
	said, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil || cmd.ProcessState.ExitCode() != code {
		t.Fatalf("lair %v: %v, want exit %d\n%s", args, err, code, said)
	}
	return string(said)
}

// server is a lair process. Each listens on a new port.
type server struct {
	t   testing.TB
	url string
	cmd *exec.Cmd
	// exited is closed once it has gone.
	exited chan struct{}

	mutex sync.Mutex
	said  bytes.Buffer
}

// serve starts a server, which is killed when the test ends.
func serve(t testing.TB, db string, flags ...string) *server {
	t.Helper()
	s := &server{t: t, exited: make(chan struct{})}
	s.cmd = lair(append([]string{"serve", "--no-browser", "--addr", "127.0.0.1:0", "--db", db}, flags...)...)
	s.cmd.Stdout, s.cmd.Stderr = s, s
	must(t, s.cmd.Start())
	go func() {
		_ = s.cmd.Wait() // stop reads the exit code
		close(s.exited)
	}()
	t.Cleanup(s.kill)
	s.url = s.awaitOutput(`Lair is at (http://\S+)\n`)
	return s
}

func (s *server) Write(text []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.said.Write(text)
}

// output is all that it has printed and logged.
func (s *server) output() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.said.String()
}

// awaitOutput gives what the pattern's last group matches.
func (s *server) awaitOutput(pattern string) (found string) {
	s.t.Helper()
	eventually(s.t, func() error {
		if match := regexp.MustCompile(pattern).FindStringSubmatch(s.output()); match != nil {
			found = match[len(match)-1]
			return nil
		}
		select {
		case <-s.exited:
			s.t.Fatalf("the server has exited:\n%s", s.output())
		default:
		}
		return errors.New("the server never printed " + pattern + ":\n" + s.output())
	})
	return found
}

// kill gives the server no chance to tidy up.
func (s *server) kill() {
	_ = s.cmd.Process.Kill() // it may have gone already
	<-s.exited
}

// stop sends a signal, and wants a clean exit.
func (s *server) stop(signal os.Signal) {
	s.t.Helper()
	must(s.t, s.cmd.Process.Signal(signal))
	select {
	case <-s.exited:
	case <-time.After(patience):
		s.t.Fatalf("the server does not stop:\n%s", s.output())
	}
	if code := s.cmd.ProcessState.ExitCode(); code != 0 {
		s.t.Fatalf("the server exited with %d:\n%s", code, s.output())
	}
}
