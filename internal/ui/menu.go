package ui

import (
	"cmp"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// Settings is what the visitor can change at a table.
type Settings struct {
	Stops, Ties string
	CanExport   bool
}

func (t *TablePage) menu(settings g.Node) g.Node {
	var paces, variants g.Group
	for _, pace := range []string{"slow", "normal", "fast", "instant"} {
		paces = append(paces, radio("pace", pace, names.Capital(pace), false))
	}
	for _, spec := range t.Game.InForce(t.Setup) {
		variants = append(variants, Li(Strong(g.Text(Variant(spec, t.Setup)+". ")), g.Text(spec.Summary)))
	}
	scenario := t.Game.Scenario(t.Setup)
	return Div(Class("prose"),
		g.If(scenario.ID != "", P(Strong(g.Text(scenario.Name+". ")), g.Text(scenario.Summary))),
		Button(Data("open", "players"), g.Text("Players: bots, links and resigning")),
		FieldSet(Legend(g.Text("Pace at which moves play out")), paces),
		settings,
		g.If(len(variants) > 0, g.Group{H3(g.Text("Variants in play")), Ul(variants)}),
		tablePacks(t.ID, t.Packs, H3),
		P(Class("hint"), g.Text("Every move is saved as you make it. You can close this page and carry on from the lobby.")),
		Div(Class("row"), Button(Data("open", "help"), g.Text("How to play")), A(Class("button"), Href("/"), g.Text("Lobby"))))
}

// Variant names an option that is in force, with its value unless it is a switch.
func Variant(spec engine.OptionSpec, setup engine.Setup) string {
	return variant(spec, setup.Options[spec.ID])
}

func variant(spec engine.OptionSpec, value string) string {
	if value == tickedValue(spec) {
		return spec.Name
	}
	return spec.Name + ": " + cmp.Or(switchLabels[value], value)
}

func (t *TablePage) settings() g.Node {
	s, playing := t.Settings, t.Turn.Seat != engine.Spectator && !t.Turn.Over
	return g.Group{
		g.If(playing && len(t.Game.Ties) > 0, FieldSet(Legend(g.Text("When the rules leave a tie to the players")),
			radio("ties", "ask", "Ask me", s.Ties == "ask"),
			radio("ties", "settle", "Let Lair settle ties", s.Ties == "settle"))),
		g.If(playing && !t.Game.NoWindows, FieldSet(Class("stacked"), Legend(g.Text("When I could respond out of turn, stop for me")),
			radio("stops", "matters", "Only at the last moment that it could matter", s.Stops == "matters"),
			radio("stops", "every-window", "Every time", s.Stops == "every-window"),
			radio("stops", "pass-round", "Not for the rest of this round", s.Stops == "pass-round"))),
		P(Class("links"), A(Href("/t/"+t.ID+"/log?as="+seatNumber(t.Turn.Seat)), Target("_blank"), g.Text("Read the whole log")),
			g.If(s.CanExport, A(Href("/api/v1/tables/"+t.ID+"/record"), Download("lair-"+t.ID+".json"), g.Text("Export this game's record")))),
	}
}
