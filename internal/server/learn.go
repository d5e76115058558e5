package server

import (
	"net/http"

	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

func (s *server) learn(w http.ResponseWriter, r *http.Request) error {
	return s.fromLobby(w, r, func(token string) (*table.Created, error) {
		return s.tables.CreateGuided(r.Context(), r.PathValue("game"), token)
	})
}

func (s *server) guides() (guides []ui.LobbyGuide) {
	for _, game := range s.tables.Games() {
		if game.Guide != nil {
			guides = append(guides, ui.LobbyGuide{Game: game.ID, Name: game.Name, Pitch: game.Guide.Pitch})
		}
	}
	return guides
}

// addCoach gives a guided game's learner its advice.
func addCoach(page *ui.TablePage, now *table.Moment) error {
	advice, err := now.Coaching(page.Turn.Seat)
	if advice != nil {
		page.Coach = &ui.Coach{Advice: *advice, Position: now.Journal.Moves()}
		page.Turn.CanHint = false // two advisers would disagree
	}
	return err
}
