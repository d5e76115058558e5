package sim

import (
	"fmt"
	"math"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/names"
)

// Charts place things across by percent and down by pixels, so that their text keeps its size at any width.
const (
	rowHeight  = 26
	plotHeight = 160
	mostBins   = 40
)

// mark is one row of a chart.
type mark struct {
	name, text, detail string
	value              float64
	interval           *[2]float64
	hollow             bool
}

func rateMark(name string, r Rate) mark {
	return mark{name: name, text: percent(r.WinRate), detail: r.interval(), value: r.WinRate, interval: &r.CI95}
}

func changeMark(name string, e Estimate, word func(Estimate) (string, string)) mark {
	text, detail := word(e)
	return mark{name: name, text: text, detail: detail, value: e.Mean, interval: &e.CI95, hollow: !e.Clear()}
}

// shape is an SVG element with its attributes, as names and values in turn.
func shape(element, class string, attributes ...any) g.Node {
	nodes := g.Group{Class(class)}
	for i := 0; i < len(attributes); i += 2 {
		nodes = append(nodes, g.Attr(attributes[i].(string), fmt.Sprint(attributes[i+1])))
	}
	return g.El(element, nodes)
}

func across(share float64) string { return fmt.Sprintf("%.2f%%", 100*share) }

func upright(class string, at float64, top, bottom int) g.Node {
	return shape("line", class, "x1", across(at), "x2", across(at), "y1", top, "y2", bottom)
}

func whisker(low, high float64) g.Node {
	const middle = rowHeight / 2
	return g.Group{
		shape("line", "whisker", "x1", across(low), "x2", across(high), "y1", middle, "y2", middle),
		upright("whisker", low, middle-4, middle+4), upright("whisker", high, middle-4, middle+4),
	}
}

// rowChart is a table, which gives each drawing its text form.
func rowChart(marks []mark, draw func(mark) g.Node) g.Node {
	return Table(Class("chart"), g.Map(marks, func(m mark) g.Node {
		return Tr(
			Th(g.Attr("scope", "row"), g.Text(m.name)),
			Td(Class("drawing"), SVG(Aria("hidden", "true"), Width("100%"), Height(fmt.Sprint(rowHeight)), draw(m))),
			Td(Class("value"), g.Text(m.text)), Td(Class("detail"), g.Text(m.detail)),
		)
	}))
}

// barChart draws shares from 0 to 1, with a line at mean unless that is 0.
func barChart(marks []mark, mean float64) g.Node {
	return rowChart(marks, func(m mark) g.Node {
		return g.Group{
			shape("rect", "track", "y", 5, "width", "100%", "height", rowHeight-10),
			shape("rect", "bar", "y", 5, "width", across(m.value), "height", rowHeight-10),
			g.If(mean > 0, upright("mean", mean, 0, rowHeight)),
			g.Iff(m.interval != nil, func() g.Node { return whisker(m.interval[0], m.interval[1]) }),
		}
	})
}

// changeChart draws differences on either side of zero.
func changeChart(marks []mark) g.Node {
	reach := 1e-9
	for _, m := range marks {
		reach = max(reach, -m.interval[0], m.interval[1], math.Abs(m.value))
	}
	at := func(value float64) float64 { return 0.5 + 0.47*value/reach }
	return rowChart(marks, func(m mark) g.Node {
		dot := "dot"
		if m.hollow {
			dot = "dot hollow"
		}
		return g.Group{
			shape("rect", "track", "y", 5, "width", "100%", "height", rowHeight-10), upright("zero", 0.5, 0, rowHeight),
			whisker(at(m.interval[0]), at(m.interval[1])), shape("circle", dot, "cx", across(at(m.value)), "cy", rowHeight/2, "r", 4.5),
		}
	})
}

// roundStep is the least of 1, 2, 5, 10, 20 and so on that cuts a span into at most that many parts.
func roundStep(span, parts int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if step*parts >= span {
				return step
			}
		}
	}
}

func label(class, x string, y float64, text string) g.Node {
	return g.El("text", Class(class), g.Attr("x", x), g.Attr("y", fmt.Sprintf("%.1f", y)), g.Text(text))
}

// plot frames a drawing that spans the rounds from left to right, and the percents from 0 to top.
func plot(about string, left, right float64, top int, drawing g.Node) g.Node {
	var axes g.Group
	for level, step := 0, roundStep(top, 5); level <= top; level += step {
		y := plotHeight * (1 - float64(level)/float64(top))
		axes = append(axes, shape("line", "grid", "x1", 0, "x2", "100%", "y1", y, "y2", y), label("level", "-6", y+4, fmt.Sprint(level, "%")))
	}
	step := roundStep(int(right-left), 10)
	for round := int(math.Ceil(left/float64(step))) * step; float64(round) <= right; round += step {
		axes = append(axes, label("tick", across((float64(round)-left)/(right-left)), plotHeight+16, fmt.Sprint(round)))
	}
	return Div(Class("plot"), SVG(
		g.Attr("role", "img"), Aria("label", about), Width("100%"), Height(fmt.Sprint(plotHeight+36)),
		axes, drawing, label("tick", "50%", plotHeight+33, "rounds"),
	))
}

func histogram(l Length) g.Node {
	width := roundStep(l.Max-l.Min+1, mostBins)
	bins, all, most := make([]int, (l.Max-l.Min)/width+1), 0, 0
	for rounds, games := range l.Games {
		bin := (rounds - l.Min) / width
		bins[bin] += games
		all, most = all+games, max(most, bins[bin])
	}
	tallest := (100*most + all - 1) / all
	step := roundStep(tallest, 5)
	top := (tallest + step - 1) / step * step
	var bars g.Group
	for bin, games := range bins {
		height, each := plotHeight*100*share(games, all)/float64(top), 1/float64(len(bins))
		rounds := names.Count(l.Min+(bin+1)*width-1, "round")
		if width > 1 {
			rounds = fmt.Sprint(l.Min+bin*width, " to ", rounds)
		}
		bars = append(bars, g.El("g", TitleEl(g.Text(rounds+": "+names.Count(games, "game"))), shape("rect", "bar",
			"x", across((float64(bin)+0.08)*each), "width", across(0.84*each), "y", fmt.Sprintf("%.1f", plotHeight-height), "height", fmt.Sprintf("%.1f", height))))
	}
	left := float64(l.Min) - 0.5
	return plot("Games by length: "+l.spread(), left, left+float64(len(bins)*width), top, bars)
}

type series struct {
	name string
	Length
}

// curves draws how many of each series' games are over by each round.
func curves(all []series) g.Node {
	const styles = 6 // in report.css
	first, last := math.MaxInt, 1
	for _, s := range all {
		first, last = min(first, max(s.Min-1, 0)), max(last, s.Max)
	}
	var lines, legend g.Group
	for i, s := range all {
		games, over, points := 0, 0, []byte{}
		for _, count := range s.Games {
			games += count
		}
		for round := first; round <= last; round++ {
			over += s.Games[round]
			points = fmt.Appendf(points, "%d,%.3f ", round, 1-share(over, games))
		}
		class := fmt.Sprint("curve series-", i%styles)
		lines = append(lines, shape("polyline", class, "points", string(points)))
		legend = append(legend, Li(SVG(Aria("hidden", "true"), Width("28"), Height("10"), shape("line", class, "x2", 28, "y1", 5, "y2", 5)), g.Textf(" %s (median %d)", s.name, s.Median)))
	}
	drawing := SVG(Width("100%"), Height(fmt.Sprint(plotHeight)), g.Attr("viewBox", fmt.Sprint(first, " 0 ", last-first, " 1")), g.Attr("preserveAspectRatio", "none"), lines)
	return g.Group{plot("The share of games that are over by each round", float64(first), float64(last), 100, drawing), Ul(Class("legend"), legend)}
}
