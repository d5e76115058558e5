package ui

import (
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
)

// The fields of the owner's form that recovers a seat.
const (
	TableField    = "table"
	LostSeatField = "seat"
)

// Owner is the page of whoever runs the server.
type Owner struct {
	Tables []OwnedTable
	// Link is the one that has just been made, if any.
	Link *LinkCard
}

// OwnedTable is any of the server's tables, with the names of the seats that people have had.
type OwnedTable struct {
	LobbyTable
	People []Named
}

// Named is a seat and its player's name.
type Named struct {
	Seat engine.Seat
	Name string
}

// Page draws it.
func (o Owner) Page() g.Node {
	var link g.Node
	if o.Link != nil {
		link = Div(Class("panel"), o.Link.Draw())
	}
	return page("Owner · Lair", "owner.js", nil,
		Main(Class("lobby"), Header(Class("masthead"), logo()), link,
			Section(Class("panel"), H1(g.Text("Every table on this Lair")),
				P(g.Text("If a player has lost their device or its cookies, recover the seat: you get a link that gives it to them again, "+
					"and the table's log says so once it is used. Keep this page's address to yourself. Unless LAIR_OWNER_TOKEN fixes it, it changes whenever Lair starts.")),
				g.If(len(o.Tables) == 0, P(Class("hint"), g.Text("There are no tables yet."))),
				Ul(Class("tables"), g.Map(o.Tables, OwnedTable.row)))))
}

func (t OwnedTable) row() g.Node {
	if t.Damaged {
		return t.damagedRow()
	}
	return Li(t.summary(), A(Class("button"), Href("/t/"+t.ID), g.Text("Open")),
		g.If(len(t.People) > 0, Form(Class("recover"), Method("post"), hidden(TableField, t.ID), g.Map(t.People, func(person Named) g.Node {
			return Button(Name(LostSeatField), Value(strconv.Itoa(int(person.Seat))), g.Textf("Recover %s's seat", person.Name))
		}))))
}
