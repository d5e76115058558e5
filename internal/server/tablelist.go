package server

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

// lobbyLists gives the lobby's lists of tables, with which its script keeps them fresh.
func (s *server) lobbyLists(w http.ResponseWriter, r *http.Request) error {
	rows, err := s.lobbyRows(r, cookieToken(r))
	if err == nil {
		writeHTML(w, http.StatusOK, ui.Lobby{Tables: rows}.Lists())
	}
	return err
}

// lobbyRows lists a visitor's tables, first those where it is their turn.
func (s *server) lobbyRows(r *http.Request, token string) ([]ui.LobbyTable, error) {
	summaries, err := s.tables.List(r.Context(), token)
	var asking, others []ui.LobbyTable
	for _, summary := range summaries {
		if row := lobbyRow(summary); row.YourTurn {
			asking = append(asking, row)
		} else {
			others = append(others, row)
		}
	}
	return slices.Concat(asking, others), err
}

func isAsked(t table.Summary) bool {
	return slices.ContainsFunc(t.Grant.Seats.List(), func(seat engine.Seat) bool {
		return int(seat) < len(t.Seats) && t.Seats[seat].Decision != ""
	})
}

func lobbyRow(t table.Summary) ui.LobbyTable {
	row := ui.LobbyTable{ID: t.ID, When: ago(time.Since(t.Updated)), Over: t.Result != nil, CanDelete: t.Grant.Host}
	if t.Game == nil {
		row.Title, row.Detail, row.State, row.Damaged = "A damaged game", "Table "+t.ID, "It cannot be opened", true
		if t.GameName != "" {
			row.Title += " of " + t.GameName
		}
		return row
	}
	var variants []string
	for _, spec := range t.Game.InForce(t.Setup) {
		variants = append(variants, " · "+ui.Variant(spec, t.Setup))
	}
	for _, name := range t.Packs {
		variants = append(variants, " · "+name)
	}
	row.Title, row.Detail = t.Game.Name, names.Count(len(t.Seats), "player")
	if scenario := cmp.Or(t.Scenario, t.Game.Scenario(t.Setup).Name); scenario != "" {
		row.Title += " · " + scenario
	}
	if others := engine.FirstSeats(len(t.Seats)) &^ t.Grant.Seats &^ t.OpenSeats(); others != 0 {
		row.Detail = "With " + t.NamesOf(others)
	}
	row.Detail += strings.Join(variants, "")
	if t.Setup.Guided {
		row.Title, row.Detail = t.Game.Name+" · Guided game", "With a coach"
	}
	row.YourTurn = isAsked(t)
	row.State = stateOf(t)
	switch {
	case t.Round > 0 && len(t.Game.Scenarios) == 0: // a campaign's rounds run on, so the number would not match the page's
		row.When = fmt.Sprintf("Round %d · %s", t.Round, row.When)
	case t.Round == 0 && t.OpenSeats() == 0:
		row.When = "Setup · " + row.When
	}
	return row
}

func stateOf(t table.Summary) string {
	held := t.Grant.Seats
	var resigned engine.Seats
	for i, seat := range t.Seats {
		if seat.Resigned {
			resigned |= engine.Only(engine.Seat(i))
		}
	}
	switch {
	case held != 0 && held&^resigned == 0:
		return "You resigned"
	case t.Result != nil && t.Result.Winners&held&^resigned != 0:
		return "You won"
	case t.Result != nil && held != 0:
		return "You lost"
	case t.Result != nil:
		return "Over"
	case t.OpenSeats() != 0:
		return "Waiting for " + names.Count(len(t.OpenSeats().List()), "friend") + " to join"
	case isAsked(t):
		return "Your move"
	case held != 0 && held&t.People() == 0:
		return "A bot plays for you"
	case t.Awaited&^held != 0:
		return "Waiting for " + t.NamesOf(t.Awaited&^held)
	}
	return "Waiting for others"
}

func ago(age time.Duration) string {
	switch {
	case age < time.Minute:
		return "just now"
	case age < time.Hour:
		return names.Count(int(age.Minutes()), "minute") + " ago"
	case age < 24*time.Hour:
		return names.Count(int(age.Hours()), "hour") + " ago"
	}
	return names.Count(int(age.Hours()/24), "day") + " ago"
}
