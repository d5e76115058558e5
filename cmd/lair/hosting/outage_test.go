package hosting_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/lair/lair/internal/store/storetest"
)

func wantHealth(s *server, want int) {
	s.t.Helper()
	eventually(s.t, func() error {
		response, err := client.Get(s.url + "/healthz")
		if err != nil {
			return err
		}
		defer response.Body.Close()
		if response.StatusCode != want {
			return fmt.Errorf("/healthz gives %d, want %d", response.StatusCode, want)
		}
		return nil
	})
}

// outlast plays through an outage, during which moves must be refused with its cause.
func outlast(t *testing.T, s *server, begin, end func(), cause string) {
	t.Helper()
	everyone, latecomer := newCrowd(s, 6), newCrowd(s, 1)[0]
	must(t, latecomer.step(s)) // which finds a decision
	everyone.play(s, 40, begin)
	if err := latecomer.step(s); statusOf(err) != http.StatusServiceUnavailable || !strings.Contains(err.Error(), cause) {
		t.Errorf("a move gives %v, want 503 and %q", err, cause)
	}
	wantHealth(s, http.StatusServiceUnavailable)

	end()
	wantHealth(s, http.StatusOK)
	everyone = append(everyone, latecomer)
	for _, p := range everyone {
		eventually(t, func() error { return p.latest().resume(s) })
	}
	everyone.play(s, 20, func() {})
	everyone.resume(s)
	everyone.wantEveryMoveOnce(s)
}

func TestAServerOutlastsALostDatabase(t *testing.T) {
	network := storetest.NewProxy(t, storetest.Postgres.Address(t))
	s := serve(t, network.URL)
	outlast(t, s, network.Cut, network.Restore, "the database does not answer")
	wantNoPassword(t, s.output(), network.URL)
}

func TestTwoServersShareASQLiteFile(t *testing.T) {
	db := storetest.SQLite.Address(t)
	servers := []*server{serve(t, db), serve(t, db)}
	everyone := newCrowd(servers[0], 3)
	for turn := range 4 {
		s := servers[turn%2]
		for _, p := range everyone {
			eventually(t, func() error { return p.latest().resume(s) })
		}
		everyone.play(s, 20, func() {})
	}
	everyone.wantEveryMoveOnce(servers[0])
}
