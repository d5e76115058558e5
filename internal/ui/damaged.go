package ui

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// RescueField says what the owner's form is to do with a damaged table.
const RescueField = "rescue"

// The values of RescueField.
const (
	RescueRecord  = "record"
	RescueRemains = "remains"
	RescueDelete  = "delete"
)

// DamagedPage stands in for a table that cannot be opened.
type DamagedPage struct {
	ID, Cause string
	// Host is set for a visitor who may export and delete it, and HasRecord if a part of it still plays.
	Host, HasRecord bool
}

// Page draws it.
func (p DamagedPage) Page() g.Node {
	return page("A damaged game · Lair", "forms.js", nil,
		Main(Class("lobby"), Header(Class("masthead"), logo()),
			Section(Class("panel problem"), H1(g.Text("This game cannot be opened")),
				P(g.Text(p.Cause+" No other game is affected.")), p.advice(),
				Div(Class("row"),
					g.If(p.Host && p.HasRecord, p.download("button primary", RescueRecord, "Export the record")),
					g.If(p.Host, p.download("button", RescueRemains, "Export the raw data")),
					A(Class("button"), Href("/"), g.Text("Go to the lobby")),
					g.If(p.Host, deleteForm(Action("/t/"+p.ID+"/delete")))))))
}

func (p DamagedPage) advice() g.Node {
	switch {
	case !p.Host:
		return P(g.Text("Its host, or whoever runs this Lair, can export what is left of it and carry on from there."))
	case p.HasRecord:
		return P(g.Text("The record holds the game up to the damage. To carry on from there, export it and choose “Open a saved record…” in the lobby. " +
			"The raw data is all that is stored, for mending by hand."))
	}
	return P(g.Text("No part of it can be played. The raw data is all that is stored, for mending by hand, and a backup of this Lair may hold the game whole."))
}

func (p DamagedPage) download(class, what, label string) g.Node {
	return A(Class(class), Href("/api/v1/tables/"+p.ID+"/"+what), g.Text(label))
}

func (t OwnedTable) damagedRow() g.Node {
	button := func(what, label string) g.Node { return Button(Name(RescueField), Value(what), g.Text(label)) }
	return Li(t.summary(), deleteForm(hidden(TableField, t.ID), hidden(RescueField, RescueDelete)),
		Form(Class("recover"), Method("post"), hidden(TableField, t.ID), button(RescueRecord, "Export the record"), button(RescueRemains, "Export the raw data")))
}
