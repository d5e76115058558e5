package gamestest

import (
	"fmt"
	"testing/fstest"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/ui"
)

const style = `
.errand .ground { height: 100%; --map-least: 0.6 }
.errand .cells { display: grid; grid-template-columns: repeat(16, 80px); grid-auto-rows: 80px }
.errand .cell { border: 1px solid var(--edge); background: var(--raised) }
.errand .runner { display: inline-block; width: 30px; height: 30px; fill: var(--good) }
`

func look() ui.Look {
	return ui.Look{
		Files:  fstest.MapFS{"style.css": {Data: []byte(style)}},
		Screen: func(ruleset engine.Ruleset) ui.Screen { return screen{ruleset.Rules().(*rules)} },
	}
}

// screen nests runners, which are SVG, in cells. Cells of the top row are quick once previewed.
type screen struct{ *rules }

func (s screen) Draw(scene ui.Scene) ui.Board {
	view := scene.View.(*State)
	var cells g.Group
	for cell := range int16(columns * rows) {
		var runners g.Group
		for seat := range s.players {
			if view.At[seat] == cell {
				active := seat == view.Active && (scene.Question == nil || scene.Question.Kind != "next")
				runners = append(runners, runner(seat, active))
			}
		}
		if cell == columns {
			runners = append(runners, Span(Data("plays", "rest"), Data("hint", "Step or rest."), g.Text("Bed")))
		}
		cells = append(cells, Div(Class("cell"), Data("thing", fmt.Sprint("cell:", cell)), g.If(cell < columns, Data("quick", "previewed")), runners))
	}
	return ui.Board{
		Status:  g.Textf("Round %d", view.Round),
		Regions: []ui.Region{{ID: "ground", Class: "ground", Content: Div(Class("ground"), Data("map", "field"), Div(Class("cells"), cells))}},
		Ending:  g.Text("Over"),
	}
}

func runner(seat engine.Seat, active bool) g.Node {
	name := fmt.Sprint("runner:", seat)
	return SVG(Class("runner"), Data("piece", name), g.El("circle", g.Attr("cx", "15"), g.Attr("cy", "15"), g.Attr("r", "14"),
		Data("thing", name), Data("quick", ""), g.If(active, g.Group{Data("chosen", ""), Data("spotlight", "")})))
}

func (s screen) Preview(_ ui.Scene, option any) g.Node { return P(g.Text(s.OptionID(option.(Move)))) }
func (screen) About(string) g.Node                     { return nil }

func (screen) Role(_ ui.Scene, seat engine.Seat) string {
	return []string{"Red", "Green", "Blue", "Gold"}[seat]
}
