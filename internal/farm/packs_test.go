package farm_test

import (
	"testing"

	"github.com/lair/lair/internal/store/storetest"
)

func TestAWorkerPlaysAPackThatItWasNeverGiven(t *testing.T) {
	t.Parallel()
	const line = "sim bm --games 200 --pack ../../examples/drowned-vaults.yaml --vary eel-pool.damage=1,4"
	url := storetest.PostgresURL(t)
	startWorker(t, url)
	simulate(t, line, "--db", url).wantSameAs(simulate(t, line))
}
