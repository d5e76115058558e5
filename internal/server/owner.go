package server

import (
	"net/http"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

// ownerPage lists every table. Its forms make the link that recovers a seat, and rescue a damaged table.
func (s *server) ownerPage(w http.ResponseWriter, r *http.Request) (err error) {
	if !s.isOwner(r.PathValue("token")) {
		return table.Refuse(table.Forbidden, "this is not the owner's link; it changes each time Lair starts, unless LAIR_OWNER_TOKEN fixes it")
	}
	var page ui.Owner
	if r.Method == http.MethodPost {
		if err := readForm(w, r); err != nil {
			return err
		}
		if r.PostForm.Has(ui.RescueField) {
			return s.rescueAsOwner(w, r)
		}
		if page.Link, err = s.recoverSeat(r); err != nil {
			return err
		}
	}
	summaries, err := s.tables.ListAll(r.Context())
	if err != nil {
		return err
	}
	for _, summary := range summaries {
		row := ui.OwnedTable{LobbyTable: lobbyRow(summary)}
		for i, seat := range summary.Seats {
			if seat.EverHuman {
				row.People = append(row.People, ui.Named{Seat: engine.Seat(i), Name: seat.Name})
			}
		}
		page.Tables = append(page.Tables, row)
	}
	writeHTML(w, http.StatusOK, page.Page())
	return nil
}

func (s *server) recoverSeat(r *http.Request) (*ui.LinkCard, error) {
	seat, err := number("the seat", r.PostForm.Get(ui.LostSeatField))
	if err != nil {
		return nil, err
	}
	t, err := s.tables.Get(r.Context(), r.PostForm.Get(ui.TableField))
	if err != nil {
		return nil, err
	}
	card, _, err := s.makeLink(r, t, s.owner, linkOrder{string(table.Recover), &seat})
	return &card, err
}
