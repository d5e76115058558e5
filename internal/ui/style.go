package ui

import (
	"fmt"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// InlineStyle stands in for a style attribute, which the Content-Security-Policy bars. styles.js applies it before the paint.
func InlineStyle(format string, args ...any) g.Node {
	return Data("style", fmt.Sprintf(format, args...))
}

// StyleThing styles a thing in another region, for as long as this node is on the page.
func StyleThing(thing, format string, args ...any) g.Node {
	return Span(Hidden(""), Data("style-thing", thing), Data("declarations", fmt.Sprintf(format, args...)))
}
