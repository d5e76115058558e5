package table

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// Order is one of a game's standing orders, and whether a seat has given it.
type Order struct {
	engine.OrderSpec
	Given bool `json:"given"`
}

// Orders lists the game's standing orders for a seat, once the game has begun.
func (m *Moment) Orders(seat engine.Seat) (orders []Order) {
	if m.Journal.Match == nil || seat == engine.Spectator {
		return nil
	}
	given := strings.Fields(m.Seats[seat].Orders)
	for _, spec := range m.Journal.Match.Orders() {
		orders = append(orders, Order{spec, slices.Contains(given, spec.ID)})
	}
	return orders
}

// SetOrders replaces a seat's standing orders. They answer an open question too. Nobody else is told.
func (t *Table) SetOrders(ctx context.Context, caller Caller, seat int, typed []string) (*Moment, error) {
	return t.set(ctx, caller, seat, func(d *draft, s *Seat) error {
		if d.Journal.Match == nil {
			return errors.New("standing orders are given once the game has begun")
		}
		known := names.Of(d.Journal.Match.Orders(), func(o engine.OrderSpec) string { return o.ID })
		var given []string
		for _, id := range typed {
			index, err := names.Find("standing order", id, known)
			if err != nil {
				return err
			}
			given = append(given, known[index])
		}
		slices.Sort(given)
		s.Orders = strings.Join(slices.Compact(given), " ")
		return nil
	})
}

// ordered is what a person's standing orders answer, if anything.
func (m *Moment) ordered(seat engine.Seat) (option string, ok bool) {
	if m.Seats[seat].Orders == "" {
		return "", false
	}
	return m.Journal.Match.Obey(seat, strings.Fields(m.Seats[seat].Orders))
}

func (m *Moment) seatsWithOrders() (seats engine.Seats) {
	for i, seat := range m.Seats {
		if seat.Orders != "" && !seat.IsBot() {
			seats |= engine.Only(engine.Seat(i))
		}
	}
	return seats
}
