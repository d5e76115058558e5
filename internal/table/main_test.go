package table

import (
	"flag"
	"fmt"
	"log/slog"
	"os"
	"testing"

	"github.com/lair/lair/internal/store/storetest"
)

// database is the kind that the tests are running on.
var database storetest.Kind

// TestMain runs every test on each kind of database.
func TestMain(m *testing.M) {
	flag.Parse()
	if !testing.Verbose() { // many tests cause faults on purpose
		slog.SetDefault(slog.New(slog.DiscardHandler))
	}
	for _, database = range storetest.Kinds {
		if code := m.Run(); code != 0 {
			fmt.Println("The database was", database)
			os.Exit(code)
		}
		if flag.Lookup("test.bench").Value.String() != "" {
			break
		}
	}
}
