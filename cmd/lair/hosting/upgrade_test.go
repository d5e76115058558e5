package hosting_test

import (
	"bytes"
	"context"
	"net"
	"net/http"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	routes "github.com/lair/lair/internal/server"
	"github.com/lair/lair/internal/store/storetest"
	"github.com/lair/lair/internal/table"
)

// serveCorrected is a later Lair, in which a Hero has two actions whatever the content says.
func serveCorrected(t *testing.T, db string) *server {
	catalogue := games.All()
	game, err := catalogue.Find("md2")
	must(t, err)
	load := game.Load
	game.Revision++
	game.Load = func(content []byte, setup engine.Setup) (engine.Ruleset, error) {
		return load(bytes.Replace(content, []byte("\n    actions: 3\n"), []byte("\n    actions: 2\n"), 1), setup)
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(t, err)
	tables := table.NewManager(storetest.Open(t, db), catalogue)
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- routes.New(tables).Serve(ctx, listener) }()
	t.Cleanup(func() {
		client.CloseIdleConnections()
		stop()
		must(t, <-stopped)
		tables.Close()
	})
	return &server{t: t, url: "http://" + listener.Addr().String()}
}

// roundBegan is the index of the latest snapshot.
func roundBegan(entries []engine.Entry) (index int) {
	for i, entry := range entries {
		if entry.Snapshot != nil {
			index = i
		}
	}
	return index
}

func lateInARound(j *engine.Journal) bool {
	return j.Match.Round() > 1 && len(j.Entries())-roundBegan(j.Entries()) > 12
}

func TestACorrectedRuleUnderASavedGame(t *testing.T) {
	darkness, err := games.All().Find("md2")
	must(t, err)
	played := recordUntil(t, darkness, "a", lateInARound)

	t.Run("after a clean stop the game goes on where it was", func(t *testing.T) {
		db := storetest.SQLite.Address(t)
		old := serve(t, db)
		g := old.open(played)
		log, sights := old.log(g), old.lookFromEachSeat(g)
		old.stop(os.Interrupt)

		later := serveCorrected(t, db)
		if now := later.log(g); !slices.Equal(now, log) {
			t.Errorf("the log was %q, and is %q", log, now)
		}
		for seat, now := range later.lookFromEachSeat(g) {
			must(t, sights[seat].keptIn(now, "the table"))
		}
		later.playOn(g, 10)
	})

	t.Run("after a kill it goes on from the first move that differs, and says so", func(t *testing.T) {
		db := storetest.SQLite.Address(t)
		old := serve(t, db)
		g := old.open(played)
		log := old.log(g)
		old.kill()

		later := serveCorrected(t, db)
		var record engine.Record
		now := later.log(g)
		must(t, later.call(http.MethodGet, g.path+"/record", g.everyone(), nil, &record))
		note := slices.IndexFunc(record.Entries, func(e engine.Entry) bool { return e.Rewind != nil })
		if note < len(played.Entries) || !strings.Contains(strings.Join(now, "\n"), correction) {
			t.Fatalf("the players are not told, or the record has lost entries: %q", now)
		}
		// The round's first moves play as they did, so they stand.
		if to, began := *record.Entries[note].Rewind, roundBegan(played.Entries); to <= began+1 || to >= len(played.Entries) {
			t.Errorf("the game was set back to entry %d, in a round from %d to %d", to, began, len(played.Entries))
		}
		earlier := slices.Index(log, "Round 2")
		if earlier < 0 || !slices.Equal(now[:earlier], log[:earlier]) {
			t.Errorf("the first round read %q, and now reads %q", log, now)
		}
		later.playOn(g, 10)
	})
}

func TestARecordOfANewerLairIsRefused(t *testing.T) {
	boss, err := games.All().Find("bm")
	must(t, err)
	s := serve(t, storetest.SQLite.Address(t))
	for _, age := range []func(*engine.Record){func(r *engine.Record) { r.Format++ }, func(r *engine.Record) { r.Revision++ }} {
		record := recordUntil(t, boss, "", inMidPrompt)
		age(record)
		if err := s.call(http.MethodPost, "/records", "", record, nil); statusOf(err) != http.StatusUnprocessableEntity || !strings.Contains(err.Error(), "upgrade Lair") {
			t.Errorf("got %v", err)
		}
	}
}

func TestAFinishedGameStaysFinishedUnderACorrectedRule(t *testing.T) {
	db := storetest.SQLite.Address(t)
	old := serve(t, db)
	g, err := old.create(`{"game": "md2", "scenario": "a", "seed": 1, "seats": [{"player": "greedy"}, {"player": "greedy"}]}`)
	must(t, err)
	ended := old.awaitSight(g, g.host, func(s sight) bool { return s.Result != nil })
	g.tokens = []string{g.host}
	log := old.log(g)
	old.kill()

	later := serveCorrected(t, db)
	now, err := later.look(g, g.host)
	if must(t, err); !reflect.DeepEqual(now.Result, ended.Result) || !slices.Equal(later.log(g), log) {
		t.Fatalf("the result was %v, and is %v; or the log has changed", ended.Result, now.Result)
	}
	if reflect.DeepEqual(now.View, ended.View) {
		t.Fatal("the correction does not touch the game's end")
	}
	page := strings.Replace(g.path, "/tables/", "/t/", 1)
	for _, path := range []string{page, page + "/replay", "/api/v1" + g.path + "/chances"} {
		response, err := client.Get(later.url + path)
		must(t, err)
		if must(t, response.Body.Close()); response.StatusCode != http.StatusOK {
			t.Errorf("%s answers %d", path, response.StatusCode)
		}
	}
}
