// Package farm spreads a simulation over the workers of one PostgreSQL database, through River.
//
// The run queues stretches of games, and collects their results in order as a local run does. A stretch's
// result depends on nothing but its games' numbers, so one that is played twice does no harm.
package farm

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/version"
)

const (
	// schema keeps the queue apart from a server's tables and their backups.
	schema = "lair_farm"
	// beatEvery is how often a process shows that it lives, and silence how long before it counts as dead.
	beatEvery = time.Second
	silence   = 4 * time.Second
	// These keep a database that hangs from being waited on for ever.
	queryTimeout   = 30 * time.Second
	leavingTimeout = 5 * time.Second
)

// ErrNotPostgres refuses an address that is not a PostgreSQL URL.
var ErrNotPostgres = errors.New("workers share a PostgreSQL database; give --db a URL such as postgres://lair@host/lair")

// Farm is a connection to the queue.
type Farm struct {
	pool  *pgxpool.Pool
	games games.Catalogue
	// Build tells apart builds of Lair, which may play a seed differently. A run uses only workers of its own.
	Build string
}

// Open connects to a database, and creates or upgrades the queue in it.
func Open(ctx context.Context, url string, catalogue games.Catalogue) (*Farm, error) {
	if !store.IsPostgres(url) {
		return nil, ErrNotPostgres
	}
	config, err := store.ParsePostgres(url)
	if err != nil {
		return nil, fmt.Errorf("--db cannot be used: %w", err)
	}
	config.ConnConfig.RuntimeParams["search_path"] = schema
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = queryTimeout
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	if err := migrate(ctx, pool); err != nil {
		pool.Close()
		return nil, fmt.Errorf("the database %s cannot be used: %w", store.Redact(url), err)
	}
	return &Farm{pool, catalogue, buildOf(catalogue)}, nil
}

// Close ends the connection.
func (f *Farm) Close() { f.pool.Close() }

func buildOf(catalogue games.Catalogue) string {
	var revisions []string
	for _, game := range catalogue {
		revisions = append(revisions, fmt.Sprint(game.Alias, " ", game.Revision))
	}
	return fmt.Sprintf("%s (rules %s)", version.Name(), strings.Join(revisions, ", "))
}

func (f *Farm) queue() string { return "sim-" + content.Hash([]byte(f.Build))[:16] }

func (f *Farm) newClient(config *river.Config) (*river.Client[pgx.Tx], error) {
	if config.Schema = schema; config.Logger == nil {
		config.Logger = slog.New(slog.DiscardHandler)
	}
	return river.NewClient(riverpgxv5.New(f.pool), config)
}

func (f *Farm) exec(ctx context.Context, statement string, args ...any) error {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	_, err := f.pool.Exec(ctx, statement, args...)
	return err
}
