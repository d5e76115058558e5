package hosting_test

import (
	"testing"

	"golang.org/x/sys/unix"

	"github.com/lair/lair/internal/store/storetest"
)

// A limit on the size of its files fails a server's writes as a full disk does, and needs no privileges.
func TestAServerOutlastsAFullDisk(t *testing.T) {
	s := serve(t, storetest.SQLite.Address(t))
	var usual unix.Rlimit
	must(t, unix.Prlimit(s.cmd.Process.Pid, unix.RLIMIT_FSIZE, nil, &usual))
	limit := func(size uint64) func() {
		return func() {
			must(t, unix.Prlimit(s.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: usual.Max}, nil))
		}
	}
	outlast(t, s, limit(0), limit(usual.Cur), "disk is full")
}
