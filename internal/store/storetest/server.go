package storetest

import (
	"bufio"
	"crypto/rand"
	_ "embed" // the script
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

//go:embed postgres.sh
var script string

const socketName = ".s.PGSQL.5432"

var errMissing = errors.New("PostgreSQL is not installed; run make test, which installs it, or set LAIR_TEST_POSTGRES to the folder that holds initdb")

// lifeline is the script's input. It closes when this process ends, however that happens, and the script then cleans up.
var lifeline io.Closer

var started = sync.OnceValues(func() (url.URL, error) {
	address, err := start()
	if errors.Is(err, errMissing) {
		fmt.Fprintln(os.Stderr, "SKIPPED: the tests on PostgreSQL, since", err)
	}
	return address, err
})

// server gives the address of this process's own PostgreSQL, or skips the test if none is installed.
func server(t testing.TB) *url.URL {
	t.Helper()
	address, err := started()
	if errors.Is(err, errMissing) && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	must(t, err)
	return &address
}

func findPrograms() (string, error) {
	if folder := os.Getenv("LAIR_TEST_POSTGRES"); folder != "" {
		return folder, nil
	}
	debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // the pattern is valid
	slices.Reverse(debian)
	for _, name := range append([]string{"initdb"}, debian...) {
		if path, err := exec.LookPath(name); err == nil {
			path, err = filepath.EvalSymlinks(path)
			return filepath.Dir(path), err
		}
	}
	return "", errMissing
}

func start() (url.URL, error) {
	programs, err := findPrograms()
	if err != nil {
		return url.URL{}, err
	}
	password := rand.Text()
	cmd := exec.Command("sh", "-c", script)
	cmd.Dir, cmd.Env = "/", []string{"PATH=" + programs + ":" + os.Getenv("PATH"), "PASSWORD=" + password, "LC_ALL=C"}
	if err := detach(cmd); err != nil {
		return url.URL{}, err
	}
	if lifeline, err = cmd.StdinPipe(); err != nil {
		return url.URL{}, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return url.URL{}, err
	}
	cmd.Stderr = cmd.Stdout
	if err := cmd.Start(); err != nil {
		return url.URL{}, err
	}
	said := bufio.NewReader(out)
	first, _ := said.ReadString('\n') // anything but the folder is a failure
	folder, ready := strings.CutPrefix(strings.TrimSpace(first), "ready ")
	if !ready {
		_ = lifeline.Close()
		rest, _ := io.ReadAll(said)
		return url.URL{}, fmt.Errorf("the PostgreSQL in %s did not start:\n%s%s", programs, first, rest)
	}
	// Every setting is given, so that no PG… variable can lead a test elsewhere.
	settings := url.Values{"host": {folder}, "port": {"5432"}, "sslmode": {"disable"}}
	return url.URL{Scheme: "postgres", User: url.UserPassword("lair", password), Path: "/postgres", RawQuery: settings.Encode()}, nil
}
