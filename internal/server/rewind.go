package server

import (
	"net/http"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

func (s *server) rewindRoutes() []route {
	return []route{
		{http.MethodPut, "/tables/{id}/rewinds", s.allowRewinds, "Choose, as the host, whether people may agree to rewind past a roll or a draw.", "Rewinds", "Table", http.StatusOK},
		{http.MethodPost, "/tables/{id}/rewind", s.askRewind, "Ask to take back the caller's latest action, whatever has happened since.", "AskRewind", "Table", http.StatusOK},
		{http.MethodPut, "/tables/{id}/rewind", s.answerRewind, "Agree to a request to rewind, or end it.", "AnswerRewind", "Table", http.StatusOK},
	}
}

func (s *server) allowRewinds(w http.ResponseWriter, r *http.Request) error {
	return edit(s, w, r, func(t *table.Table, caller table.Caller, body struct{ Allowed *bool }) (*table.Moment, string, error) {
		if body.Allowed == nil {
			return nil, "", table.Refuse(table.Invalid, `the body needs "allowed", true or false`)
		}
		now, err := t.AllowRewinds(r.Context(), caller, *body.Allowed)
		return now, "", err
	})
}

func (s *server) askRewind(w http.ResponseWriter, r *http.Request) error {
	type request struct {
		Version *int
		Allow   bool
	}
	return edit(s, w, r, func(t *table.Table, caller table.Caller, body request) (*table.Moment, string, error) {
		if body.Version == nil {
			return nil, "", table.Refuse(table.Invalid, `the body needs "version", the table's as you last saw it`)
		}
		now, err := t.AskRewind(r.Context(), caller, *body.Version, body.Allow)
		return now, "", err
	})
}

func (s *server) answerRewind(w http.ResponseWriter, r *http.Request) error {
	type answer struct {
		ID    string
		Agree *bool
	}
	return edit(s, w, r, func(t *table.Table, caller table.Caller, body answer) (*table.Moment, string, error) {
		if body.Agree == nil {
			return nil, "", table.Refuse(table.Invalid, `the body needs "agree", true or false`)
		}
		now, err := t.AnswerRewind(r.Context(), caller, body.ID, *body.Agree)
		return now, "", err
	})
}

// rewindAnswer is an open request as the API gives it. The entries that it counts would show hidden passes.
type rewindAnswer struct {
	ID      string        `json:"id"`
	Seat    engine.Seat   `json:"seat"`
	Awaited []engine.Seat `json:"awaited"`
}

func openRewind(now *table.Moment) *rewindAnswer {
	request, open := now.OpenRewind()
	if !open {
		return nil
	}
	return &rewindAnswer{request.ID, request.Seat, append([]engine.Seat{}, now.YetToAgree().List()...)}
}

func rewindingOf(now *table.Moment, caller table.Caller, seat engine.Seat) ui.Rewinding {
	_, impossible := now.RewindPoint(caller)
	rewinding := ui.Rewinding{Allowed: now.Rewinds, Host: caller.Host, Possible: impossible == nil, Alone: now.People()&^caller.Seats == 0}
	request, open := now.OpenRewind()
	if !open {
		return rewinding
	}
	voter, awaited := caller.Seats&now.People() != 0, now.YetToAgree()
	// Nobody is awaited once the last who was has left their seat to a bot.
	shown := &ui.RewindRequest{ID: request.ID, By: now.Seats[request.Seat].Name, CanRefuse: voter, CanAgree: voter && (awaited == 0 || awaited&caller.Seats != 0)}
	for _, other := range awaited.List() {
		shown.Awaited = append(shown.Awaited, now.Seats[other].Name)
	}
	now.Journal.Narrate(seat, now.Names(), request.Point, func(_, event int, line engine.LogLine) {
		if shown.Before == "" && event >= 0 {
			shown.Before = line.Text
		}
	})
	rewinding.Request = shown
	return rewinding
}
