package store_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/store/storetest"
)

// fingerprint is a file's bytes, or the identity and last writer of every row and table in a PostgreSQL schema.
func fingerprint(t *testing.T, address string) []byte {
	t.Helper()
	if !store.IsPostgres(address) {
		text, _ := os.ReadFile(address)
		return text
	}
	db := storetest.SQL(t, address)
	defer db.Close()
	var text []byte
	must(t, db.QueryRow(`SELECT string_agg(concat(oid, xmin, query_to_xml(format('SELECT ctid, xmin, * FROM %I', relname), true, true, '')), '' ORDER BY oid)
		FROM pg_class WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r'`).Scan(&text))
	return text
}

func wantRefusedUntouched(t *testing.T, address, want string) {
	t.Helper()
	before := fingerprint(t, address)
	_, err := store.Open(t.Context(), address)
	if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "--db") {
		t.Errorf("%s gives %v, want %q and the way out", address, err, want)
	}
	if !bytes.Equal(fingerprint(t, address), before) {
		t.Errorf("%s was changed", address)
	}
}

func TestAnUnusableDatabaseIsRefusedUntouched(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		foreign, newer := kind.Address(t), kind.Address(t)
		storetest.Exec(t, foreign, `CREATE TABLE recipes (name TEXT)`)
		wantRefusedUntouched(t, foreign, "another program")
		must(t, storetest.Open(t, newer).Close())
		storetest.Exec(t, newer, `INSERT INTO lair_schema (version_id, is_applied) VALUES (999, TRUE)`)
		storetest.Exec(t, newer, `INSERT INTO contents VALUES ('unused', 'which opening would collect')`)
		wantRefusedUntouched(t, newer, "a newer Lair")
	})
	dir := t.TempDir()
	notes := filepath.Join(dir, "notes")
	must(t, os.WriteFile(notes, []byte(strings.Repeat("some words\n", 20)), 0o600))
	wantRefusedUntouched(t, notes, "not a database")
	wantRefusedUntouched(t, filepath.Join(notes, "lair.db"), "cannot be used")
	wantRefusedUntouched(t, dir, "folder")
}

func TestServersMayStartAtOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		address := kind.Address(t)
		var servers sync.WaitGroup
		for range 5 {
			servers.Go(func() {
				if s, err := store.Open(t.Context(), address); err != nil {
					t.Error(err)
				} else {
					_ = s.Close()
				}
			})
		}
		servers.Wait()
		if twice := count(t, address, `(SELECT 1 FROM lair_schema GROUP BY version_id HAVING count(*) > 1) AS twice`); twice != 0 {
			t.Errorf("%d migrations ran twice", twice)
		}
	})
}

func TestAPasswordIsNeverShown(t *testing.T) {
	t.Chdir(t.TempDir())
	network := storetest.NewProxy(t, storetest.Postgres.Address(t))
	host := network.URL[strings.LastIndex(network.URL, "@")+1 : strings.LastIndex(network.URL, "/")]
	for address, want := range map[string]string{
		"postgres://lair:sesame@HOST/postgres":                   "password authentication failed",
		"postgresql://HOST/postgres?user=lair&password=sesame":   "password authentication failed",
		"postgres://lair:sesame@HOST/postgres?sslmode=sometimes": "sslmode",
		"postgres://lair:12/sesame@HOST/postgres":                "%2F",
		"postgres://lair:open@sesame@HOST/postgres":              "%40",
		"postgres://lair:%sesame@HOST/postgres":                  "%25",
		"postgres:/lair:sesame@HOST/postgres":                    "postgres://",
		"mysql://lair:sesame@HOST/lair":                          "postgres://",
		"host=HOST password=sesame":                              "postgres://",
	} {
		address = strings.Replace(address, "HOST", host, 1)
		_, err := store.Open(t.Context(), address)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error()+store.Redact(address), "sesame") {
			t.Errorf("%s gives %v, want %q and no password", address, err, want)
		}
	}
}
