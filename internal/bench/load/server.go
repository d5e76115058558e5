package main

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/lair/lair/internal/store"
)

// server is a lair process, and its database, which the benchmark stocks with games under way.
type server struct {
	process *exec.Cmd
	address string
	db      string
}

func (b *bench) serve(ctx context.Context, run string) (*server, error) {
	s := &server{db: cmp.Or(b.postgres, filepath.Join(b.folder, run+".db"))}
	s.process = exec.CommandContext(ctx, b.binary, "serve", "--addr", "127.0.0.1:0", "--db", s.db, "--no-browser", "--no-rate-limit")
	log, err := os.Create(filepath.Join(b.folder, run+".log"))
	if err != nil {
		return nil, err
	}
	defer log.Close()
	s.process.Stderr = log
	output, err := s.process.StdoutPipe()
	if err == nil {
		err = s.process.Start()
	}
	if err != nil {
		return nil, err
	}
	line, _ := bufio.NewReader(output).ReadString('\n') // any failure leaves no address
	_, address, found := strings.Cut(line, "http://")
	if s.address = strings.TrimSpace(address); !found {
		said, _ := os.ReadFile(log.Name()) // it only adds to the message
		return nil, s.stopAfter(fmt.Errorf("the server did not start: %s", said))
	}
	return s, nil
}

// stopAfter shuts the server down, once a run has ended with some error or none.
func (s *server) stopAfter(err error) error {
	began := time.Now()
	if err = errors.Join(err, s.process.Process.Signal(os.Interrupt), s.process.Wait()); err == nil {
		report("  Shutting down, with a snapshot of each table", "%.1f s", time.Since(began).Seconds())
	}
	return err
}

// stock stores a copy of a save for each player.
func (s *server) stock(ctx context.Context, players []*player) error {
	db, err := store.Open(ctx, s.db)
	if err != nil {
		return err
	}
	defer db.Close()
	return each(ctx, players, 32, func(ctx context.Context, p *player) error {
		copied := *p.from.Table
		p.table = strings.ToLower(rand.Text()[:16])
		copied.ID, copied.Version = p.table, 0
		return db.Create(ctx, &copied)
	})
}

// cpuTime is how much the server has used, as Linux counts it.
func (s *server) cpuTime() (time.Duration, error) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.process.Process.Pid))
	if err != nil {
		return 0, err
	}
	const user, system, tick = 11, 12, 10 * time.Millisecond
	fields := strings.Fields(string(stat[strings.LastIndex(string(stat), ")")+1:]))
	inUser, err := strconv.Atoi(fields[user])
	inSystem, err2 := strconv.Atoi(fields[system])
	return time.Duration(inUser+inSystem) * tick, errors.Join(err, err2)
}

// cpuDuring is how much time the server uses while work runs.
func (s *server) cpuDuring(work func() error) (time.Duration, error) {
	before, err := s.cpuTime()
	if err == nil {
		err = work()
	}
	after, failed := s.cpuTime()
	return after - before, cmp.Or(err, failed)
}

// peakMegabytes is the most that the server has had resident.
func (s *server) peakMegabytes() (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	if err != nil {
		return 0, err
	}
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, err = fmt.Sscan(rest, &kibibytes)
	return kibibytes * 1024 / 1e6, err
}
