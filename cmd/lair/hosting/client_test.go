package hosting_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"

	"github.com/lair/lair/internal/engine"
)

var client = &http.Client{Timeout: patience, Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

// refusal is an answer that is no success. Any other error from a call means that no answer came.
type refusal struct {
	status int
	body   string
}

func (r refusal) Error() string { return fmt.Sprintf("%d %s", r.status, r.body) }

func statusOf(err error) int {
	refused, _ := errors.AsType[refusal](err)
	return refused.status
}

// call makes a request of the API. Any of token, body and into may be empty.
func (s *server) call(method, path, token string, body, into any) error {
	var sent bytes.Buffer
	if raw, isRaw := body.([]byte); isRaw {
		sent.Write(raw)
	} else if body != nil {
		if err := json.NewEncoder(&sent).Encode(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequest(method, s.url+"/api/v1"+path, &sent)
	if err != nil {
		return err
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	switch {
	case err != nil:
		return err
	case response.StatusCode >= 300:
		return refusal{response.StatusCode, string(answer)}
	case into == nil:
		return nil
	}
	return json.Unmarshal(answer, into)
}

// sight is a table as a token sees it. Its view holds that seat's hand.
type sight struct {
	Version  int
	View     json.RawMessage
	Decision *struct {
		ID, Prompt string
		Options    []struct{ ID, Label string }
	}
	Result *json.RawMessage
}

type move struct {
	Decision string `json:"decision"`
	Option   string `json:"option"`
}

// anyMove answers the decision at random, and never leaves it to a bot.
func (s sight) anyMove() move {
	for {
		if option := s.Decision.Options[rand.N(len(s.Decision.Options))].ID; option != "yield" {
			return move{s.Decision.ID, option}
		}
	}
}

// setups has a table of each game for two people.
var setups = []string{
	`{"game": "bm", "seats": [{"player": "human"}, {"player": "human"}, {"player": "greedy"}]}`,
	`{"game": "ktho", "scenario": "21", "seats": [{"player": "human"}, {"player": "human"}]}`,
	`{"game": "md2", "scenario": "a", "seats": [{"player": "human"}, {"player": "human"}]}`,
}

// game is a table with its tokens.
type game struct {
	path, host string
	tokens     []string
}

// everyone is a token that holds every person's seat.
func (g game) everyone() string { return strings.Join(g.tokens, ",") }

func (s *server) create(setup string) (game, error) {
	return s.makeTable("/tables", json.RawMessage(setup))
}

// open makes a table that goes on from a record.
func (s *server) open(record *engine.Record) game {
	s.t.Helper()
	g, err := s.makeTable("/records", record)
	must(s.t, err)
	return g
}

func (s *server) makeTable(route string, body any) (game, error) {
	var made struct {
		ID    string
		Host  string `json:"host_token"`
		Seats []struct{ Token string }
	}
	err := s.call(http.MethodPost, route, "", body, &made)
	g := game{path: "/tables/" + made.ID, host: made.Host}
	for _, seat := range made.Seats {
		if seat.Token != "" {
			g.tokens = append(g.tokens, seat.Token)
		}
	}
	return g, err
}

func (s *server) look(g game, token string) (seen sight, err error) {
	err = s.call(http.MethodGet, g.path, token, nil, &seen)
	return seen, err
}

func (s *server) move(g game, token string, m move) (seen sight, err error) {
	err = s.call(http.MethodPost, g.path+"/moves", token, m, &seen)
	return seen, err
}

// lookFromEachSeat gives every person's hand and prompt.
func (s *server) lookFromEachSeat(g game) (sights []sight) {
	s.t.Helper()
	for _, token := range g.tokens {
		seen, err := s.look(g, token)
		must(s.t, err)
		sights = append(sights, seen)
	}
	return sights
}

// recordedMoves lists the moves that people made, as the table's record has them. The export is logged, which moves its version.
func (s *server) recordedMoves(g game) (moves []move) {
	s.t.Helper()
	var record struct{ Entries []engine.Entry }
	must(s.t, s.call(http.MethodGet, g.path+"/record", g.everyone(), nil, &record))
	for _, entry := range slices.DeleteFunc(record.Entries, func(e engine.Entry) bool { return e.Choice == nil || e.Decision() == "" }) {
		moves = append(moves, move{entry.Decision(), entry.Choice.Option})
	}
	return moves
}
