package store

import "github.com/lair/lair/internal/engine"

// number reads an integer or a boolean without failing. SQLite lets a column hold anything, and one damaged row must not end a query.
type number struct {
	value   int64
	damaged bool
}

func (n *number) Scan(stored any) error {
	*n = number{}
	switch stored := stored.(type) {
	case int64:
		n.value = stored
	case bool:
		if stored {
			n.value = 1
		}
	default:
		n.damaged = true
	}
	return nil
}

type grantRow struct{ seats, host number }

func (g grantRow) grant() Grant { return Grant{engine.Seats(g.seats.value), g.host.value != 0} }

func (g grantRow) damaged() bool {
	return g.seats.damaged || g.host.damaged || int64(g.grant().Seats) != g.seats.value
}
