package ui

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
)

// LogLines draws lines of the log, for a table's page.
func LogLines(lines []engine.LogLine) g.Node { return logLines(lines, "#"+RulePrefix) }

// logLines makes each line a link that is no tab stop: log.js gives them the arrow keys.
func logLines(lines []engine.LogLine, rules string) g.Node {
	return g.Map(lines, func(line engine.LogLine) g.Node {
		text := g.Text(line.Text)
		if line.Ref != "" {
			text = A(Href(rules+line.Ref), TabIndex("-1"), text)
		}
		return Li(g.If(line.Tone != engine.Plain, Class(string(line.Tone))), text)
	})
}

// LogPage is a table's whole log. It is served beside the table's rules.
func LogPage(game string, lines []engine.LogLine) g.Node {
	return page("Log · "+game+" · Lair", "log.js", nil,
		Main(Class("lobby"), Section(Class("panel"), H1(g.Text(game+": the whole log")), Ol(ID("log"), TabIndex("0"), logLines(lines, "rules#")))))
}
