package server

import (
	"net/http"
	"strconv"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

func (s *server) setOrders(w http.ResponseWriter, r *http.Request) error {
	return edit(s, w, r, func(t *table.Table, caller table.Caller, body struct{ Orders []string }) (*table.Moment, string, error) {
		seat, err := number("the seat", r.PathValue("n"))
		if err != nil {
			return nil, "", err
		}
		if body.Orders == nil {
			return nil, "", table.Refuse(table.Invalid, `the body needs "orders", a list of ids that may be empty`)
		}
		now, err := t.SetOrders(r.Context(), caller, seat, body.Orders)
		return now, "", err
	})
}

func ordersOf(now *table.Moment, seat engine.Seat) (orders []ui.Order) {
	for _, order := range now.Orders(seat) {
		orders = append(orders, ui.Order(order))
	}
	return orders
}

// missed gives what happened since a seat's person last chose or watched.
func (s *server) missed(w http.ResponseWriter, r *http.Request) error {
	t, caller, err := s.visit(r)
	if err != nil {
		return err
	}
	now := t.Now()
	var lines []engine.LogLine
	if seat := now.LookThrough(caller, seatWanted(r)); seat != engine.Spectator {
		seen, _ := strconv.Atoi(r.URL.Query().Get("seen")) // a browser that has lost count has seen nothing
		if from, returning := now.Journal.Unseen(seat, seen); returning {
			lines = now.Journal.Log(seat, now.Names(), from)
		}
	}
	writeHTML(w, http.StatusOK, ui.Missed(now.ID, lines))
	return nil
}
