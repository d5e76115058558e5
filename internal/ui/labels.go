package ui

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// Depicts names an element for a screen reader, in place of whatever it holds.
func Depicts(label string) g.Node { return g.Group{Role("img"), Aria("label", label)} }

// Place names an element whose contents a screen reader should read too.
func Place(label string) g.Node { return g.Group{Role("group"), Aria("label", label)} }

// Described adds to a button's own text what its pictures say. A label would replace
// that text, which is what people say to press it by voice.
func Described(text string) g.Node { return Aria("description", text) }
