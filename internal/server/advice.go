package server

import (
	"net/http"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

func (s *server) adviceRoutes() []route {
	return []route{
		{http.MethodPost, "/tables/{id}/hints", s.hint, "The option that search prefers, from that seat's knowledge. The table is told.", "HintWanted", "Hint", http.StatusOK},
		{http.MethodGet, "/tables/{id}/chances", s.getChances, "Each side's chances through a finished game, and its turning points.", "", "Chances", http.StatusOK},
	}
}

func (s *server) hint(w http.ResponseWriter, r *http.Request) error {
	t, caller, err := s.visit(r)
	if err != nil {
		return err
	}
	if err := caller.Require(); err != nil {
		return err
	}
	var body struct{ Decision string }
	if err := readJSON(w, r, &body); err != nil {
		return err
	}
	if body.Decision == "" {
		return table.Refuse(table.Invalid, "a hint needs a decision; take its id from the table's decision")
	}
	hint, err := t.Hint(r.Context(), caller, body.Decision)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, hint)
}

func (s *server) chancesOf(r *http.Request) (*table.Moment, *table.Chances, error) {
	t, _, err := s.visit(r)
	if err != nil {
		return nil, nil, err
	}
	chances, err := t.Chances(r.Context())
	return t.Now(), chances, err
}

func (s *server) getChances(w http.ResponseWriter, r *http.Request) error {
	_, chances, err := s.chancesOf(r)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, chances)
}

func (s *server) chancesPage(w http.ResponseWriter, r *http.Request) error {
	now, chances, err := s.chancesOf(r)
	if err != nil {
		return err
	}
	page := &ui.ChancesPage{ID: now.ID, Game: now.Game.Name}
	for _, side := range chances.Sides {
		name := names.Join(names.Of(side, func(seat engine.Seat) string { return nameWithAlias(now, seat) }))
		if len(side) > 1 && len(chances.Sides) == 1 {
			name = "The team"
		}
		page.Sides = append(page.Sides, name)
	}
	for _, chapter := range chances.Chapters {
		chart := ui.Chart{Title: chapter.Title, RoundName: chapter.RoundName}
		for _, point := range chapter.Points {
			chart.Points = append(chart.Points, ui.ChartPoint(point))
		}
		for _, turn := range chapter.TurningPoints {
			chart.Turns = append(chart.Turns, ui.ChartTurn(turn))
		}
		page.Charts = append(page.Charts, chart)
	}
	writeHTML(w, http.StatusOK, page.Page())
	return nil
}

// nameWithAlias names a seat so that it can be found in the log.
func nameWithAlias(now *table.Moment, seat engine.Seat) string {
	if screen, ok := ui.Able[ui.Aliaser](screenOf(now)); ok {
		if alias := screen.Alias(ui.Scene{Seat: engine.Spectator, View: now.Journal.Match.View(engine.Spectator)}, seat); alias != "" {
			return alias + " (" + now.Seats[seat].Name + ")"
		}
	}
	return now.Seats[seat].Name
}
