package store

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"
	"github.com/jackc/pgx/v5/pgxpool"
)

// InMemory is the address of a database that lasts as long as its Store.
const InMemory = ":memory:"

// DefaultPath is the database in the user's data folder.
func DefaultPath() string { return filepath.Join(xdg.DataHome, "lair", "lair.db") }

// IsPostgres reports whether an address is a PostgreSQL URL.
func IsPostgres(address string) bool {
	return strings.HasPrefix(address, "postgres://") || strings.HasPrefix(address, "postgresql://")
}

// IsPartOf reports whether a path names a SQLite database's file, or one that SQLite keeps beside it.
func IsPartOf(path, address string) bool {
	return slices.ContainsFunc([]string{"", "-wal", "-shm", "-journal"}, func(suffix string) bool {
		part := address + suffix // which need not exist yet
		return sameFile(path, part) || filepath.Base(path) == filepath.Base(part) && sameFile(filepath.Dir(path), filepath.Dir(part))
	})
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, err2 := os.Stat(b)
	return err == nil && err2 == nil && os.SameFile(first, second)
}

// isFile is false for whatever was meant to name a server, so that no file is named after a password.
func isFile(address string) bool {
	for _, start := range []string{"postgres:", "postgresql:", "host=", "dbname=", "user="} {
		if strings.HasPrefix(address, start) {
			return false
		}
	}
	return !strings.Contains(address, "://") && !strings.Contains(address, "password=")
}

// parseURL refuses a URL in which part of a password could be taken for something else.
func parseURL(address string) (*url.URL, bool) {
	_, rest, isURL := strings.Cut(address, "://")
	if at := strings.LastIndex(rest, "@"); !isURL || at >= 0 && strings.ContainsAny(rest[:at], "/?#@") {
		return nil, false
	}
	parsed, err := url.Parse(address)
	return parsed, err == nil
}

// ParsePostgres reads a PostgreSQL URL. Neither its errors nor those of connecting with its result show the password.
func ParsePostgres(address string) (*pgxpool.Config, error) {
	if _, ok := parseURL(address); !ok {
		return nil, errors.New("its URL cannot be read; in a password, write % @ / ? # as %25 %40 %2F %3F %23")
	}
	config, err := pgxpool.ParseConfig(address)
	if err != nil { // which may quote the password
		return nil, errors.New("its URL, or a PG… variable, has a setting that is not valid, such as a port, an sslmode or a certificate's file")
	}
	return config, nil
}

// Redact gives an address as it may be printed: a URL loses its password and its settings.
func Redact(address string) string {
	if isFile(address) {
		return address
	}
	parsed, ok := parseURL(address)
	if !ok {
		return "(address not shown)"
	}
	shown := url.URL{Scheme: parsed.Scheme, Host: parsed.Host, Path: parsed.Path}
	if parsed.User != nil {
		shown.User = url.User(parsed.User.Username())
	}
	return shown.String()
}
