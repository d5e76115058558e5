package main

import (
	"io"
	"net/http/httptest"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/server"
	"github.com/lair/lair/internal/store"
	tables "github.com/lair/lair/internal/table"
)

func serve(t *testing.T) string {
	db, err := store.Open(t.Context(), store.InMemory)
	if err != nil {
		t.Fatal(err)
	}
	manager := tables.NewManager(db, games.All())
	running := httptest.NewServer(server.New(manager))
	t.Cleanup(func() {
		running.CloseClientConnections()
		running.Close()
		manager.Close()
		db.Close()
	})
	return running.URL
}

func TestItFinishesEachGame(t *testing.T) {
	address := serve(t)
	for _, game := range games.All() {
		var out strings.Builder
		if err := (&bot{server: address}).run(game.ID, "", &out); err != nil || !strings.Contains(out.String(), "The game ends by") {
			t.Errorf("%s: %v after %s", game.ID, err, &out)
		}
	}
}

func TestTwoOfThemShareATable(t *testing.T) {
	host := &bot{server: serve(t)}
	var made struct {
		ID    string
		Seats []struct{ Token string }
	}
	person := map[string]string{"player": "human"}
	if _, err := host.call("POST", "/tables", map[string]any{"game": "md2", "scenario": "a", "seats": []any{person, person}}, &made); err != nil {
		t.Fatal(err)
	}
	var playing errgroup.Group
	for _, seat := range made.Seats {
		playing.Go(func() error { return (&bot{host.server, made.ID, seat.Token}).run("", "", io.Discard) })
	}
	if err := playing.Wait(); err != nil {
		t.Error(err)
	}
}

func TestItSaysWhyItWasRefused(t *testing.T) {
	if err := (&bot{server: serve(t)}).run("chess", "", io.Discard); err == nil || !strings.Contains(err.Error(), `unknown game "chess"`) {
		t.Errorf("the error is %v", err)
	}
}
