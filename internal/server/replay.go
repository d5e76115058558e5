package server

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

// replayedEvents is about how many events a replay's log tells of.
const replayedEvents = 120

// spectatorName is how ?as= asks for nobody's view.
const spectatorName = "spectator"

func (s *server) replayRoutes() []route {
	return []route{
		{http.MethodGet, "/tables/{id}/replay", s.getStep, "A finished game just after one move, from any seat's view.", "", "Step", http.StatusOK},
		{http.MethodPost, "/tables/{id}/play-on", s.playOn, "Start a new table that goes on from a move of a finished game.", "PlayOn", "Tokens", http.StatusCreated},
	}
}

func (s *server) replayOf(r *http.Request) (*table.Replay, table.Caller, error) {
	t, caller, err := s.visit(r)
	if err != nil {
		return nil, caller, err
	}
	replay, err := t.Now().Replay()
	return replay, caller, err
}

// stepWanted is the move and the view that a request names: by default the start, from the caller's own seat.
func stepWanted(r *http.Request, replay *table.Replay, caller table.Caller) (*table.Step, error) {
	move, err := number("move", cmp.Or(r.URL.Query().Get("move"), "0"))
	if err != nil {
		return nil, err
	}
	seat := replay.SeatOf(caller)
	if as := r.URL.Query().Get("as"); as == spectatorName {
		seat = engine.Spectator
	} else if as != "" {
		n, err := strconv.Atoi(as)
		if err != nil || n < 0 || n >= len(replay.Seats) {
			return nil, refuse(http.StatusBadRequest, "as is %q, and must be %s or a seat from 0 to %d", as, spectatorName, len(replay.Seats)-1)
		}
		seat = engine.Seat(n)
	}
	return replay.Step(move, seat)
}

type stepAnswer struct {
	Move   int                 `json:"move"`
	Moves  int                 `json:"moves"`
	Round  int                 `json:"round"`
	Rounds []engine.RoundStart `json:"rounds"`
	Seat   *engine.Seat        `json:"seat"`
	View   json.RawMessage     `json:"view"`
	Choice *table.Chosen       `json:"choice"`
	Log    []string            `json:"log"`
	Result *engine.Result      `json:"result"`
	Stale  bool                `json:"stale,omitempty"`
}

func (s *server) getStep(w http.ResponseWriter, r *http.Request) error {
	replay, caller, err := s.replayOf(r)
	if err != nil {
		return err
	}
	step, err := stepWanted(r, replay, caller)
	if err != nil {
		return err
	}
	answer := stepAnswer{
		Move: step.Move, Moves: replay.Last(), Round: step.Match.Round(), Rounds: replay.Rounds,
		Choice: step.Choice, Log: []string{}, Result: step.Match.Result(), Stale: step.Stale,
	}
	if step.Seat != engine.Spectator {
		answer.Seat = &step.Seat
	}
	for _, line := range step.Lines {
		answer.Log = append(answer.Log, line.Text)
	}
	if answer.View, err = step.Ruleset.PublishView(step.Match.View(step.Seat)); err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, answer)
}

func (s *server) playOn(w http.ResponseWriter, r *http.Request) error {
	replay, _, err := s.replayOf(r)
	if err != nil {
		return err
	}
	var body struct {
		Move  *int            `json:"move"`
		Seats []engine.Player `json:"seats"`
	}
	if err := readJSON(w, r, &body); err != nil {
		return err
	}
	if body.Move == nil {
		return table.Refuse(table.Invalid, "playing on needs a move, from 0 to %d", replay.Last()-1)
	}
	created, err := s.tables.PlayOn(r.Context(), replay, *body.Move, body.Seats, "")
	if err != nil {
		return err
	}
	return writeCreated(w, created)
}

func (s *server) playOnFromPage(w http.ResponseWriter, r *http.Request) error {
	replay, _, err := s.replayOf(r)
	if err != nil {
		return err
	}
	r.Body = http.MaxBytesReader(w, r.Body, largestBody)
	if err := r.ParseForm(); err != nil {
		return unreadable(err)
	}
	move, err := number("the move", r.PostForm.Get(ui.MoveField))
	if err != nil {
		return err
	}
	players := replay.Players()
	for seat, was := range players {
		if chosen := r.PostForm.Get(ui.SeatField + strconv.Itoa(seat)); chosen != was.Player {
			players[seat] = engine.Player{Player: chosen}
		}
	}
	created, err := s.tables.PlayOn(r.Context(), replay, move, players, browserToken(w, r))
	if err != nil {
		return err
	}
	http.Redirect(w, r, "/t/"+created.Now().ID, http.StatusSeeOther)
	return nil
}

func (s *server) replayAsked(r *http.Request) (*ui.ReplayPage, error) {
	replay, caller, err := s.replayOf(r)
	if err != nil {
		return nil, err
	}
	step, err := stepWanted(r, replay, caller)
	if err != nil {
		return nil, err
	}
	scene := ui.Scene{Seat: step.Seat, View: step.Match.View(step.Seat), Players: replay.Players(), Result: step.Match.Result()}
	log := step.Log(step.Seat, replay.Names(), min(step.Recent(step.Seat, replayedEvents), replay.Entry(step.Move)))
	page := &ui.ReplayPage{
		ID: replay.ID, Game: &replay.Game.Definition, Players: replay.Players(), Held: caller.Seats, Seat: step.Seat,
		Move: step.Move, Last: replay.Last(), Rounds: replay.Rounds, Stale: step.Stale,
		Board: screenOf(replay.Moment).Draw(scene), Earlier: log[:len(log)-len(step.Lines)], Lines: step.Lines,
	}
	if step.Choice != nil {
		page.Choice = replay.Seats[step.Choice.Seat].Name + ": " + step.Choice.Label
	}
	return page, nil
}

func (s *server) replayPage(w http.ResponseWriter, r *http.Request) error {
	page, err := s.replayAsked(r)
	if err != nil {
		return err
	}
	writeHTML(w, http.StatusOK, page.Page())
	return nil
}

// replayRegions gives a replay's script the parts of the page for another move or view.
func (s *server) replayRegions(w http.ResponseWriter, r *http.Request) error {
	page, err := s.replayAsked(r)
	if err != nil {
		return err
	}
	regions := map[string]string{}
	for _, region := range page.Regions() {
		regions[region.ID] = ui.Render(region.Content)
	}
	return writeJSON(w, http.StatusOK, regions)
}
