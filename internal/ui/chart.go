package ui

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// ChancesPage charts each side's chances through a finished game.
type ChancesPage struct {
	ID, Game string
	Sides    []string
	Charts   []Chart
}

// Aliaser is a Screen whose log calls seats by other names than their players'.
type Aliaser interface {
	// Alias is empty until the seat has one.
	Alias(scene Scene, seat engine.Seat) string
}

// Chart is one scenario's course.
type Chart struct {
	Title string
	// RoundName is the game's word for a round.
	RoundName string
	Points    []ChartPoint
	Turns     []ChartTurn
}

// ChartPoint is each side's chance just after a move.
type ChartPoint struct {
	Move, Round int
	Chances     []float64
}

// ChartTurn is a turning point.
type ChartTurn struct {
	Move, Round, Side int
	From, To          float64
	Text              string
}

// Percent words a chance. Only a settled game has 0% or 100%.
func Percent(chance float64) string {
	percent := math.Round(chance * 100)
	if chance > 0 && chance < 1 {
		percent = min(max(percent, 1), 99)
	}
	return fmt.Sprintf("%.0f%%", percent)
}

// Page draws the whole page.
func (p *ChancesPage) Page() g.Node {
	var charts g.Group
	for _, chart := range p.Charts {
		charts = append(charts, p.section(chart))
	}
	return page("Turning points · "+p.Game+" · Lair", "", nil,
		Main(Class("lobby chances"),
			Header(Class("masthead"), logo()),
			Section(Class("panel"), H1(g.Text(p.Game+": turning points")),
				P(Class("hint"), g.Text("Each side's chance of winning after every move, as the hard bot judges it with every card on view."+
					When(len(p.Charts) > 1, " Each scenario is judged by itself."))),
				g.If(len(p.Charts) == 0, P(g.Text("The game ended before a scenario began."))),
				Div(Class("row"),
					A(Class("button primary"), Href("/t/"+p.ID+"/replay"), g.Text("Replay")),
					A(Class("button"), Href("/t/"+p.ID), g.Text("Back to the table")))),
			charts))
}

func (p *ChancesPage) section(chart Chart) g.Node {
	var keys, turns g.Group
	for side, name := range p.Sides {
		keys = append(keys, Li(SVG(Aria("hidden", "true"), shape("line", "x1", 0, "x2", 44, "y1", 6, "y2", 6, "class", sideClass(side))), g.Text(name)))
	}
	for _, turn := range chart.Turns {
		turns = append(turns, Li(
			P(Strong(g.Text(p.swing(chart, turn))), g.Text(" "+turn.Text)),
			A(Class("button"), Href(ReplayURL(p.ID, turn.Move)), g.Textf("See move %d", turn.Move))))
	}
	return Section(Class("panel"),
		g.If(chart.Title != "", H2(A(Href(ReplayURL(p.ID, chart.Points[0].Move)), g.Text(chart.Title)))),
		Ul(Class("keys"), keys),
		p.plot(chart),
		g.If(len(turns) > 0, Ol(Class("turning-points"), Aria("label", "Turning points"), turns)),
		g.If(len(turns) == 0, P(g.Text("No "+chart.RoundName+" changed the chances much."))),
		Details(Summary(g.Text("The chart as a table")), p.table(chart)))
}

func (p *ChancesPage) swing(chart Chart, turn ChartTurn) string {
	return fmt.Sprintf("%s: %s from %s to %s.", chart.round(turn.Round), p.Sides[turn.Side], Percent(turn.From), Percent(turn.To))
}

func (c Chart) round(round int) string {
	if round == 0 {
		return "Setup"
	}
	return fmt.Sprint(names.Capital(c.RoundName), " ", round)
}

// sideClass gives a side its dashes as well as its colour.
func sideClass(side int) string { return fmt.Sprint("course course-", side%4) }

// shape is an SVG element with attributes in pairs, and then any children.
func shape(name string, parts ...any) g.Node {
	var nodes g.Group
	for i := 0; i < len(parts); i++ {
		if child, ok := parts[i].(g.Node); ok {
			nodes = append(nodes, child)
		} else {
			nodes = append(nodes, g.Attr(parts[i].(string), fmt.Sprint(parts[i+1])))
			i++
		}
	}
	return g.El(name, nodes)
}

// plot places everything by percentages, so that it stretches while its words keep their size.
func (p *ChancesPage) plot(chart Chart) g.Node {
	first, last := chart.Points[0].Move, chart.Points[len(chart.Points)-1].Move
	across := func(move int) float64 { return 100 * float64(move-first) / float64(max(last-first, 1)) }
	share := func(percent float64) string { return fmt.Sprintf("%.1f%%", percent) }
	var grid, lines, marks g.Group
	for _, level := range []float64{0, 50, 100} {
		y := share(100 - level)
		grid = append(grid, shape("line", "x1", 0, "x2", "100%", "y1", y, "y2", y),
			shape("text", "x", -6, "y", y, "dy", 4, "text-anchor", "end", g.Textf("%.0f%%", level)))
	}
	const labelGap = 7
	labelled := math.Inf(-1)
	for _, start := range chart.roundStarts() {
		if x := across(start.Move); x-labelled >= labelGap && start.Round > 0 {
			labelled = x
			grid = append(grid, shape("line", "x1", share(x), "x2", share(x), "y1", 0, "y2", "100%"),
				shape("text", "x", share(x), "y", "100%", "dy", 16, "text-anchor", "middle", g.Text(strconv.Itoa(start.Round))))
		}
	}
	grid = append(grid, shape("text", "x", "50%", "y", "100%", "dy", 32, "text-anchor", "middle", g.Text(names.Capital(chart.RoundName))))
	for side := range p.Sides {
		course := names.Of(chart.thinned(), func(point ChartPoint) string {
			return fmt.Sprintf("%.1f,%.1f", across(point.Move), 100-100*point.Chances[side])
		})
		lines = append(lines, shape("polyline", "points", strings.Join(course, " "), "class", sideClass(side)))
	}
	const markSize = 12 // percent, on a phone
	left, top := math.Inf(-1), 0.0
	for n, turn := range chart.Turns {
		down := 100 - 100*chart.chanceAt(turn.Move, turn.Side)
		if across(turn.Move)-left < markSize && math.Abs(down-top) < markSize { // it would cover the one before
			down = top + math.Copysign(markSize, 50-top)
		}
		left, top = across(turn.Move), down
		x, y := share(left), share(top)
		marks = append(marks, shape("a", "href", ReplayURL(p.ID, turn.Move), "aria-label", fmt.Sprintf("Turning point %d. %s", n+1, p.swing(chart, turn)),
			shape("title", g.Text(turn.Text)),
			shape("circle", "cx", x, "cy", y, "r", 12), shape("text", "x", x, "y", y, "dy", 5, "text-anchor", "middle", g.Text(strconv.Itoa(n+1)))))
	}
	return Div(Class("plot"), SVG(Role("group"), Aria("label", "Chances by "+chart.RoundName+". The same figures follow as a table."),
		shape("g", "class", "axes", "aria-hidden", "true", grid),
		shape("svg", "viewBox", "0 0 100 100", "preserveAspectRatio", "none", "aria-hidden", "true", lines),
		shape("g", "class", "marks", marks)))
}

func (c Chart) chanceAt(move, side int) float64 {
	for _, point := range c.Points {
		if point.Move == move {
			return point.Chances[side]
		}
	}
	return 0
}

// thinned leaves as many points as a line can show, with both ends and every turning point.
func (c Chart) thinned() (points []ChartPoint) {
	const most = 120
	stride := len(c.Points)/most + 1
	for i, point := range c.Points {
		keep := i%stride == 0 || i == len(c.Points)-1
		for _, turn := range c.Turns {
			keep = keep || point.Move == turn.Move || point.Move == turn.Move-1
		}
		if keep {
			points = append(points, point)
		}
	}
	return points
}

func (c Chart) roundStarts() (starts []ChartPoint) {
	for i, point := range c.Points {
		if i == 0 || point.Round != c.Points[i-1].Round {
			starts = append(starts, point)
		}
	}
	return starts
}

func (p *ChancesPage) table(chart Chart) g.Node {
	row := func(name string, point ChartPoint) g.Node {
		return Tr(Th(Scope("row"), A(Href(ReplayURL(p.ID, point.Move)), g.Text(name))),
			g.Map(point.Chances, func(chance float64) g.Node { return Td(g.Text(Percent(chance))) }))
	}
	return Table(
		THead(Tr(Th(Scope("col"), g.Text("At the start of")), g.Map(p.Sides, func(side string) g.Node { return Th(Scope("col"), g.Text(side)) }))),
		TBody(g.Map(chart.roundStarts(), func(point ChartPoint) g.Node { return row(chart.round(point.Round), point) }),
			row("The end", chart.Points[len(chart.Points)-1])))
}
