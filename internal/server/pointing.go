package server

import (
	"fmt"
	"html/template"
	"net/http"
	"strings"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

// target is something on the table, by any of the names that a page may know it by (see ui.Screen).
type target struct {
	Thing string `json:"thing,omitempty"`
	Piece string `json:"piece,omitempty"`
	// About is shared by like things, of which this is the Nth, from 0.
	About string `json:"about,omitempty"`
	Nth   int    `json:"nth,omitempty"`
	// Map is a place on the map, as shares of its width and height.
	Map []float64 `json:"map,omitempty"`
}

type pointing struct {
	Name string `json:"name"`
	target
}

func (s *server) point(w http.ResponseWriter, r *http.Request) error {
	return withBody(s, w, r, func(t *table.Table, caller table.Caller, at target) error {
		now := t.Now()
		if at.Map != nil && (len(at.Map) != 2 || min(at.Map[0], at.Map[1]) < 0 || max(at.Map[0], at.Map[1]) > 1) {
			return table.Refuse(table.Invalid, "map is [x, y], each from 0 to 1")
		}
		if at.keepPublic(now); at.Thing+at.Piece+at.About == "" && at.Map == nil {
			return table.Refuse(table.Invalid, "that is not on the table for all to see, so it cannot be pointed at")
		}
		_, name := now.Speaker(caller)
		s.presence.point(now.ID, pointing{name, at})
		w.WriteHeader(http.StatusNoContent)
		return nil
	})
}

// keepPublic leaves only the first name that a spectator's board has. Another could give a face-down
// card away, even one that is public because a copy lies open.
func (at *target) keepPublic(now *table.Moment) {
	var board strings.Builder
	if match := now.Journal.Match; match != nil {
		scene := ui.Scene{Seat: engine.Spectator, View: match.View(engine.Spectator), Players: now.Players(), Result: now.Result}
		for _, region := range screenOf(now).Draw(scene).Regions {
			board.WriteString(ui.Render(region.Content))
		}
	}
	named := false
	for i, name := range []*string{&at.Thing, &at.Piece, &at.About} {
		attribute := fmt.Sprintf(` data-%s="%s"`, []string{"thing", "piece", "about"}[i], template.HTMLEscapeString(*name))
		if named || !strings.Contains(board.String(), attribute) {
			*name = ""
		}
		named = named || *name != ""
	}
	if at.About == "" {
		at.Nth = 0
	}
	if !strings.Contains(board.String(), ` data-map="`) {
		at.Map = nil
	}
}
