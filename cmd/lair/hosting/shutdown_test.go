package hosting_test

import (
	"fmt"
	"net/http"
	"syscall"
	"testing"

	"github.com/lair/lair/internal/store/storetest"
)

func TestShutdownUnderLoadIsGraceful(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		db := kind.Address(t)
		s := serve(t, db)
		everyone := newCrowd(s, 6)
		quiet, err := s.create(setups[0])
		must(t, err)
		seen, err := s.look(quiet, "")
		must(t, err)
		polled := make(chan error, 1)
		go func(s *server) {
			polled <- s.call(http.MethodGet, fmt.Sprint(quiet.path, "?after=", seen.Version), "", nil, nil)
		}(s)
		everyone.play(s, 100, func() { s.stop(syscall.SIGTERM) })
		if err := <-polled; err != nil && statusOf(err) != http.StatusServiceUnavailable {
			t.Errorf("a waiting poll got no answer: %v", err)
		}

		s = serve(t, db)
		for _, at := range everyone.sittings() {
			at.unanswered = nil // so resume fails if a move was made but never answered
		}
		everyone.resume(s)
		everyone.wantEveryMoveOnce(s)
	})
}
