package ui

import (
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// Teller is a Screen whose rules' Summary does not suit a screen reader, as when it draws a map.
type Teller interface {
	// InWords is the scene as lines of text. An indented line belongs to the one above.
	InWords(scene Scene) string
}

// InWords lays a view's text out for reading: a line with indented ones under it heads a list.
func InWords(text string) g.Node {
	var parts g.Group
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for len(lines) > 0 {
		end := 1
		for end < len(lines) && strings.HasPrefix(lines[end], " ") {
			end++
		}
		if end == 1 {
			parts = append(parts, P(g.Text(lines[0])))
		} else {
			parts = append(parts, H3(g.Text(lines[0])), Ul(g.Map(lines[1:end], func(line string) g.Node { return Li(g.Text(strings.TrimSpace(line))) })))
		}
		lines = lines[end:]
	}
	return parts
}

// shortcuts come first in the page, and show only under the keyboard.
func shortcuts() g.Node {
	return Nav(Class("shortcuts"), Aria("label", "Shortcuts"),
		Button(Data("to-question", ""), g.Text("Go to the question")), inWordsButton())
}

func inWordsButton() g.Node { return Button(Data("in-words", ""), g.Text("The table in words")) }

// spoken is what a screen reader hears of the game, and the dialog with the table in words.
func spoken() g.Node {
	return g.Group{
		Div(ID("announcer"), Class("unseen"), Role("status"), Aria("atomic", "false")),
		dialog("words", "The table in words", Div(ID("in-words"), Class("prose"), TabIndex("0"))),
	}
}
