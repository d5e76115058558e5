// Package storetest gives tests fresh databases of either kind.
package storetest

import (
	"crypto/rand"
	"database/sql"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lair/lair/internal/store"
)

// Kind is a kind of database.
type Kind string

// The kinds.
const (
	SQLite   Kind = "sqlite"
	Postgres Kind = "postgres"
)

// Kinds lists them.
var Kinds = []Kind{SQLite, Postgres}

// Each runs a test on each kind of database.
func Each(t *testing.T, test func(*testing.T, Kind)) {
	t.Helper()
	for _, kind := range Kinds {
		t.Run(string(kind), func(t *testing.T) { test(t, kind) })
	}
}

// Address names an empty database for store.Open or --db. On PostgreSQL that is a schema, which is much quicker to make than a database.
func (k Kind) Address(t testing.TB) string {
	t.Helper()
	if k == SQLite {
		return filepath.Join(t.TempDir(), "lair.db")
	}
	address, name := server(t), freshName()
	Exec(t, address.String(), "CREATE SCHEMA "+name)
	return withSetting(address, "search_path", name).String()
}

// PostgresURL names an empty PostgreSQL database that no other test shares.
func PostgresURL(t testing.TB) string {
	t.Helper()
	address, name := server(t), freshName()
	Exec(t, address.String(), "CREATE DATABASE "+name)
	address.Path = "/" + name
	return address.String()
}

// Open opens an empty database until the test ends.
func (k Kind) Open(t testing.TB) *store.Store {
	t.Helper()
	return Open(t, k.Address(t))
}

// Open opens a database until the test ends.
func Open(t testing.TB, address string) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), address)
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// SQL connects to a database behind the store's back. The caller closes it.
func SQL(t testing.TB, address string) *sql.DB {
	t.Helper()
	driver, name := "pgx", address
	if !store.IsPostgres(address) {
		driver, name = "sqlite", "file:"+(&url.URL{Path: filepath.ToSlash(address)}).EscapedPath()+"?_pragma=busy_timeout(5000)"
	}
	db, err := sql.Open(driver, name)
	must(t, err)
	return db
}

// Exec runs a statement behind the store's back, as to damage a table.
func Exec(t testing.TB, address, statement string, args ...any) {
	t.Helper()
	db := SQL(t, address)
	defer db.Close()
	_, err := db.Exec(statement, args...)
	must(t, err)
}

func freshName() string { return "test_" + strings.ToLower(rand.Text()) }

func withSetting(address *url.URL, name, value string) *url.URL {
	settings := address.Query()
	settings.Set(name, value)
	address.RawQuery = settings.Encode()
	return address
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
