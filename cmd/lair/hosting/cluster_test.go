package hosting_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/coder/websocket"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/store/storetest"
)

// awaitSight polls until a token sees what is wanted.
func (s *server) awaitSight(g game, token string, wanted func(sight) bool) (seen sight) {
	s.t.Helper()
	seen.Version = -1
	eventually(s.t, func() error {
		after := seen.Version
		seen = sight{}
		if must(s.t, s.call(http.MethodGet, fmt.Sprint(g.path, "?after=", after), token, nil, &seen)); !wanted(seen) {
			return fmt.Errorf("%s stays at version %d:\n%s", g.path, seen.Version, s.output())
		}
		return nil
	})
	return seen
}

// raceMoves sends answers to one decision through every server at once, and gives the one that counted.
func raceMoves(t *testing.T, servers []*server, g game, token string, seen sight) (counted move, contested bool) {
	t.Helper()
	moves, errs := make([]move, len(servers)), make([]error, len(servers))
	var racing sync.WaitGroup
	for i, s := range servers {
		moves[i] = seen.anyMove()
		racing.Go(func() { _, errs[i] = s.move(g, token, moves[i]) })
	}
	racing.Wait()
	first := slices.Index(errs, nil)
	if first < 0 {
		t.Fatalf("no answer to %s counted: %v", seen.Decision.ID, errs)
	}
	for i, err := range errs {
		same := moves[i] == moves[first]
		if contested = contested || !same; same && err != nil || !same && statusOf(err) != http.StatusConflict {
			t.Fatalf("the moves %v were answered with %v", moves, errs)
		}
	}
	return moves[first], contested
}

func (s *server) wantSoundRecord(g game) *engine.Record {
	s.t.Helper()
	record := new(engine.Record)
	must(s.t, s.call(http.MethodGet, g.path+"/record", g.host, nil, record))
	must(s.t, games.All().Verify(record))
	return record
}

func TestTwoPlayersOnTwoServersFinishAGameThoughOneIsKilled(t *testing.T) {
	db := storetest.Postgres.Address(t)
	servers := []*server{serve(t, db), serve(t, db)} // one for each player
	g, err := servers[0].create(`{"game": "bm", "seats": [{"player": "human"}, {"player": "human"}, {"player": "search:4"}]}`)
	must(t, err)
	var acknowledged []move
	contests, killed := 0, false
	for servers[1].awaitSight(g, g.everyone(), func(s sight) bool { return s.Decision != nil || s.Result != nil }).Result == nil {
		for seat, token := range g.tokens {
			seen, err := servers[seat].look(g, token)
			if must(t, err); seen.Decision == nil {
				continue
			}
			if len(acknowledged) == 8 { // with a move on its way, which is then sent again
				sent, doomed := seen.anyMove(), servers[0]
				go func() { _, _ = doomed.move(g, token, sent) }()
				doomed.kill()
				_, err := servers[1].move(g, token, sent)
				must(t, err)
				acknowledged, servers[0], killed = append(acknowledged, sent), serve(t, db), true
				continue
			}
			counted, contested := raceMoves(t, slices.Concat(servers, servers), g, token, seen)
			if acknowledged = append(acknowledged, counted); contested {
				contests++
			}
		}
	}
	wantSameSights(t, [][]sight{servers[0].lookFromEachSeat(g)}, [][]sight{servers[1].lookFromEachSeat(g)})
	if recorded := servers[0].recordedMoves(g); !slices.Equal(recorded, acknowledged) || !killed || contests == 0 {
		t.Errorf("after %d contests the record has the moves\n%v, want\n%v", contests, recorded, acknowledged)
	}
	servers[1].wantSoundRecord(g)
}

func (s *server) metric(name string) float64 {
	s.t.Helper()
	response, err := client.Get(s.url + "/metrics")
	must(s.t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(s.t, err)
	value, err := strconv.ParseFloat(string(regexp.MustCompile(`\nlair_` + name + ` (.*)`).FindSubmatch(text)[1]), 64)
	must(s.t, err)
	return value
}

func TestAnotherServerMovesTheBotsOfOneThatDiesThinking(t *testing.T) {
	db := storetest.Postgres.Address(t)
	thinker, heir := serve(t, db), serve(t, db)
	g, err := thinker.create(`{"game": "bm", "seats": [{"player": "search:100000"}, {"player": "search:100000"}]}`)
	must(t, err)
	eventually(t, func() error {
		if thinker.metric("bots_thinking") == 0 {
			return errors.New("no bot thinks")
		}
		return nil
	})
	before, err := heir.look(g, "")
	must(t, err)
	heir.awaitSight(g, "", func(s sight) bool { return s.Version > before.Version })
	if heir.metric("bot_seconds_total")+heir.metric("bots_thinking") != 0 {
		t.Error("both servers think for one table")
	}

	thinker.kill()
	for seat := range 2 { // quicker bots, which still move in the background
		must(t, heir.call(http.MethodPut, fmt.Sprint(g.path, "/seats/", seat), g.host, engine.Player{Player: "search:2"}, nil))
	}
	heir.awaitSight(g, "", func(s sight) bool { return s.Result != nil })
	heir.wantSoundRecord(g) // which a move made twice would spoil
}

// openPage connects as a table's page does. await reads until a message holds a text, or the connection ends.
func (s *server) openPage(g game, token string) (await func(text string) error) {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), patience)
	s.t.Cleanup(cancel)
	address := s.url + strings.Replace(g.path, "/tables/", "/t/", 1) + "/live"
	socket, _, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPHeader: http.Header{"Authorization": {"Bearer " + token}}}) //nolint:bodyclose // Dial does
	must(s.t, err)
	s.t.Cleanup(func() { _ = socket.CloseNow() })
	socket.SetReadLimit(-1)
	must(s.t, socket.Write(ctx, websocket.MessageText, []byte(`{"heard": 0}`)))
	var heard strings.Builder
	return func(text string) error {
		for !strings.Contains(heard.String(), text) {
			_, message, err := socket.Read(ctx)
			if err != nil {
				return fmt.Errorf("waiting for %q: %w", text, err)
			}
			heard.Write(message)
		}
		return nil
	}
}

func TestAPageHearsOfAllThatHappensOnAnotherServerEvenAfterAnOutage(t *testing.T) {
	db := storetest.Postgres.Address(t)
	proxy := storetest.NewProxy(t, db)
	near, far := serve(t, db), serve(t, proxy.URL)
	g, err := near.create(setups[0])
	must(t, err)
	await := far.openPage(g, g.tokens[1])
	must(t, await(`"present"`))
	eventually(t, func() error {
		var company struct{ Online []int }
		if must(t, near.call(http.MethodGet, g.path+"/company", "", nil, &company)); !slices.Equal(company.Online, []int{1}) {
			return fmt.Errorf("the seats %v are online", company.Online)
		}
		return nil
	})

	for _, cut := range []bool{false, true} {
		name, words := fmt.Sprint("Named ", cut), fmt.Sprint("Said ", cut)
		if cut {
			proxy.Cut()
		}
		must(t, near.call(http.MethodPut, g.path+"/seats/0", g.host, engine.Player{Player: engine.Human, Name: name}, nil))
		must(t, near.call(http.MethodPost, g.path+"/chat", g.tokens[0], map[string]string{"text": words}, nil))
		for asked := ""; asked == ""; { // until the far player has a new decision
			seen, err := near.look(g, g.everyone())
			must(t, err)
			_, err = near.move(g, g.everyone(), seen.anyMove())
			must(t, err)
			if seen, err = near.look(g, g.tokens[1]); err == nil && seen.Decision != nil {
				asked = seen.Decision.ID
				proxy.Restore()
				must(t, errors.Join(await(asked), await(name), await(words)))
			}
		}
	}

	must(t, near.call(http.MethodDelete, g.path, g.host, nil, nil))
	if err := await("no message holds this"); websocket.CloseStatus(err) != 4404 {
		t.Errorf("the deleted table's page is not told to load again: %v", err)
	}
}
