package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/table"
)

const longestPoll = 25 * time.Second

// route is one operation of the API, for the router and for openapi.json.
type route struct {
	method, path string
	handle       handler
	summary      string
	// body and answer name schemas.
	body, answer string
	status       int
}

func (s *server) routes() []route {
	const get, post, put = http.MethodGet, http.MethodPost, http.MethodPut
	return append([]route{
		{get, "/openapi.json", s.openAPI, "This description.", "", "Object", http.StatusOK},
		{get, "/games", s.listGames, "The games, with their options and bots, as the server's packs leave them.", "", "Games", http.StatusOK},
		{post, "/tables", s.createTable, "Start a table. The game begins once no seat is open.", "NewTable", "Tokens", http.StatusCreated},
		{get, "/tables/{id}", s.getTable, "A table as the caller sees it.", "", "Table", http.StatusOK},
		{http.MethodDelete, "/tables/{id}", s.deleteTable, "Delete a table as its host, or a damaged one as the server's owner.", "", "", http.StatusNoContent},
		{post, "/tables/{id}/moves", s.move, "Answer a decision. Sending an applied move again changes nothing.", "Move", "Table", http.StatusOK},
		{post, "/tables/{id}/undo", s.undo, "Take back the caller's latest choice, or its whole action.", "Undo", "Table", http.StatusOK},
		{get, "/tables/{id}/log", s.getLog, "The log as the caller may know it.", "", "Log", http.StatusOK},
		{get, "/tables/{id}/record", s.getRecord, "The record. While the game runs, only for a caller who holds every person's seat, or a seat in a game with open hands. Of a damaged table, its host or the server's owner gets the part that still plays.", "", "Record", http.StatusOK},
		{get, "/tables/{id}/remains", s.getRemains, "All that is stored of a damaged table, for its host or the server's owner.", "", "Remains", http.StatusOK},
		{put, "/tables/{id}/seats/{n}", s.setPlayer, "Hand a seat to a bot or a person, as the host or that seat.", "Player", "Table", http.StatusOK},
		{put, "/tables/{id}/seats/{n}/stops", s.setStops, "Choose when the table stops for a seat in response windows.", "Stops", "Table", http.StatusOK},
		{put, "/tables/{id}/seats/{n}/ties", s.setTies, "Choose whether the table settles a seat's ties.", "Ties", "Table", http.StatusOK},
		{put, "/tables/{id}/seats/{n}/orders", s.setOrders, "Replace a seat's standing orders.", "Orders", "Table", http.StatusOK},
		{get, "/boxes/{name}", s.getBox, "What play has opened in a box. One that no table has added to is empty.", "", "Box", http.StatusOK},
		{post, "/records", s.importRecord, "Start a new table that goes on from a record.", "Record", "Tokens", http.StatusCreated},
	}, slices.Concat(s.rewindRoutes(), s.adviceRoutes(), s.replayRoutes(), s.friendRoutes(), s.packRoutes())...)
}

var wildcard = regexp.MustCompile(`\{\w+\}`)

func (s *server) noRoute(w http.ResponseWriter, r *http.Request) error {
	var allowed []string
	for _, route := range s.routes() {
		if matched, _ := regexp.MatchString("^"+apiRoot+wildcard.ReplaceAllString(route.path, "[^/]+")+"$", r.URL.Path); matched {
			allowed = append(allowed, route.method)
		}
	}
	if len(allowed) == 0 {
		return refuse(http.StatusNotFound, "there is no such route; %s/openapi.json lists them", apiRoot)
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	return refuse(http.StatusMethodNotAllowed, "this route takes %s, not %s", strings.Join(allowed, " or "), r.Method)
}

func (s *server) listGames(w http.ResponseWriter, _ *http.Request) error {
	return writeJSON(w, http.StatusOK, s.tables.UsualGames().Listings())
}

// scalar is a string that may also be written as a bare number or boolean.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(s))
	}
	if string(data) != "null" {
		*s = scalar(data)
	}
	return nil
}

func (s *server) createTable(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Game     string            `json:"game"`
		Scenario scalar            `json:"scenario"`
		Options  map[string]scalar `json:"options"`
		Seed     *engine.Seed      `json:"seed"`
		Box      string            `json:"box"`
		Packs    []string          `json:"packs"`
		Seats    []engine.Player   `json:"seats"`
	}
	if err := readJSON(w, r, &body); err != nil {
		return err
	}
	spec := table.Spec{Game: body.Game, Scenario: string(body.Scenario), Options: map[string]string{}, Seed: body.Seed, Seats: body.Seats, Box: body.Box, Packs: body.Packs}
	for name, value := range body.Options {
		spec.Options[name] = string(value)
	}
	created, err := s.tables.Create(r.Context(), spec, "")
	if err != nil {
		return err
	}
	return writeCreated(w, created)
}

func (s *server) importRecord(w http.ResponseWriter, r *http.Request) error {
	record, err := readRecord(http.MaxBytesReader(w, r.Body, largestRecord))
	if err != nil {
		return err
	}
	created, err := s.tables.Import(r.Context(), record, "")
	if err != nil {
		return err
	}
	return writeCreated(w, created)
}

func (s *server) getTable(w http.ResponseWriter, r *http.Request) error {
	t, caller, err := s.visit(r)
	if err != nil {
		return err
	}
	now := t.Now()
	if r.URL.Query().Has("after") {
		after, err := number("after", r.URL.Query().Get("after"))
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(r.Context(), longestPoll)
		defer cancel()
		for now.Version(caller) <= after && ctx.Err() == nil {
			if _, err := now.Next(ctx); err != nil && !errors.Is(err, ctx.Err()) {
				return err
			}
			now = t.Now()
			if caller, err = callerAt(now, r); err != nil { // the seat may have been moved meanwhile
				return err
			}
		}
	}
	return writeTable(w, now, caller, "")
}

func (s *server) deleteTable(w http.ResponseWriter, r *http.Request) error {
	token, _ := tokenOf(r)
	if err := s.deleteFor(r.Context(), r.PathValue("id"), token); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

// edit reads a body, applies it to the request's table, and answers with the table.
func edit[Body any](s *server, w http.ResponseWriter, r *http.Request, apply func(*table.Table, table.Caller, Body) (*table.Moment, string, error)) error {
	return withBody(s, w, r, func(t *table.Table, caller table.Caller, body Body) error {
		now, newToken, err := apply(t, caller, body)
		if err != nil {
			return err
		}
		return writeChanged(w, r, now, caller, newToken)
	})
}

func writeChanged(w http.ResponseWriter, r *http.Request, now *table.Moment, caller table.Caller, newToken string) error {
	if r.Header.Get("Prefer") == "return=minimal" { // a page hears of the change on its live connection
		w.WriteHeader(http.StatusNoContent)
		return nil
	}
	return writeTable(w, now, caller, newToken)
}

// withBody runs a request that needs a token and a JSON body.
func withBody[Body any](s *server, w http.ResponseWriter, r *http.Request, apply func(*table.Table, table.Caller, Body) error) error {
	t, caller, err := s.visit(r)
	if err != nil {
		return err
	}
	if err := caller.Require(); err != nil {
		return err
	}
	var body Body
	if err := readJSON(w, r, &body); err != nil {
		return err
	}
	return apply(t, caller, body)
}

func (s *server) move(w http.ResponseWriter, r *http.Request) error {
	var body struct{ Decision, Option string }
	unfit := readJSON(w, r, &body)
	if unfit == nil && (body.Decision == "" || body.Option == "") {
		unfit = table.Refuse(table.Invalid, "a move needs both decision and option; take their ids from the table's decision")
	}
	identify := func(now *table.Moment) (table.Caller, error) { return callerAt(now, r) }
	if unfit == nil {
		if now, caller, err := s.tables.MoveAtOnce(r.Context(), r.PathValue("id"), identify, body.Decision, body.Option); err != nil {
			return err
		} else if now != nil {
			return writeChanged(w, r, now, caller, "")
		}
	}
	t, caller, err := s.visit(r)
	if err = cmp.Or(err, caller.Require(), unfit); err != nil {
		return err
	}
	now, err := t.Move(r.Context(), caller, body.Decision, body.Option)
	if err != nil {
		return err
	}
	return writeChanged(w, r, now, caller, "")
}

func (s *server) undo(w http.ResponseWriter, r *http.Request) error {
	type request struct {
		Version *int
		Action  bool
	}
	return edit(s, w, r, func(t *table.Table, caller table.Caller, body request) (*table.Moment, string, error) {
		if body.Version == nil {
			return nil, "", table.Refuse(table.Invalid, "an undo needs the version of the table that you last saw")
		}
		undo := t.Undo
		if body.Action {
			undo = t.UndoAction
		}
		now, err := undo(r.Context(), caller, *body.Version)
		return now, "", err
	})
}

func (s *server) setPlayer(w http.ResponseWriter, r *http.Request) error {
	return edit(s, w, r, func(t *table.Table, caller table.Caller, body engine.Player) (*table.Moment, string, error) {
		seat, err := number("the seat", r.PathValue("n"))
		if err != nil {
			return nil, "", err
		}
		browser, sent := tokenOf(r)
		if sent {
			browser = ""
		}
		return t.SetPlayer(r.Context(), caller, seat, body, browser)
	})
}

func (s *server) setStops(w http.ResponseWriter, r *http.Request) error {
	return edit(s, w, r, func(t *table.Table, caller table.Caller, body struct{ Stops string }) (*table.Moment, string, error) {
		seat, err := number("the seat", r.PathValue("n"))
		if err != nil {
			return nil, "", err
		}
		now, err := t.SetStops(r.Context(), caller, seat, body.Stops)
		return now, "", err
	})
}

func (s *server) setTies(w http.ResponseWriter, r *http.Request) error {
	return edit(s, w, r, func(t *table.Table, caller table.Caller, body struct{ Ties string }) (*table.Moment, string, error) {
		seat, err := number("the seat", r.PathValue("n"))
		if err != nil {
			return nil, "", err
		}
		now, err := t.SetTies(r.Context(), caller, seat, body.Ties)
		return now, "", err
	})
}

func (s *server) getBox(w http.ResponseWriter, r *http.Request) error {
	box, err := s.tables.Box(r.Context(), r.PathValue("name"))
	if err != nil {
		return err
	}
	return writeBox(w, r.PathValue("name"), box, s.tables.Games())
}

func (s *server) getLog(w http.ResponseWriter, r *http.Request) error {
	t, caller, err := s.visit(r)
	if err != nil {
		return err
	}
	return writeLog(w, t.Now(), caller)
}

func (s *server) getRecord(w http.ResponseWriter, r *http.Request) error {
	id := r.PathValue("id")
	t, err := s.tables.GetToExport(r.Context(), id)
	if errors.Is(err, table.ErrDamaged) {
		token, _ := tokenOf(r)
		return s.writeSalvage(w, r, id, token)
	} else if err != nil {
		return err
	}
	caller, err := callerAt(t.Now(), r)
	if err != nil {
		return err
	}
	record, err := t.Export(r.Context(), caller)
	if err != nil {
		return err
	}
	return writeDownload(w, id, record)
}
