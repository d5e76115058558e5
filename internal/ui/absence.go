package ui

import (
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
)

// Order is a standing order in the menu.
type Order struct {
	engine.OrderSpec
	Given bool
}

func standingOrders(orders []Order) g.Node {
	return g.If(len(orders) > 0, FieldSet(Class("stacked"), Legend(g.Text("Standing orders, so that nobody waits for my reactions")),
		g.Map(orders, func(order Order) g.Node {
			return Label(Input(Type("checkbox"), Name("orders"), Value(order.ID), g.If(order.Given, Checked())), g.Text(order.Text))
		})))
}

// mostMissed is how many lines someone who comes back is shown.
const mostMissed = 40

// Missed tells someone who comes back what happened meanwhile. It is nil if nothing did.
func Missed(table string, lines []engine.LogLine) g.Node {
	if len(lines) == 0 {
		return nil
	}
	if len(lines) > mostMissed {
		lines = slices.DeleteFunc(lines, func(line engine.LogLine) bool { return line.Tone == engine.Minor })
	}
	earlier := max(len(lines)-mostMissed, 0)
	return Div(Class("interruption missed"),
		H2(g.Text("While you were away")), Button(Data("caught-up", ""), g.Text("Got it")),
		Ol(TabIndex("0"), Aria("label", "What you missed"),
			g.If(earlier > 0, Li(A(Href("/t/"+table+"/log"), Target("_blank"), g.Text("Read what came before in the whole log")))),
			LogLines(lines[earlier:])))
}
