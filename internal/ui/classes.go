package ui

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// Classes is a class attribute of the names that are not empty.
func Classes(list ...string) g.Node {
	return Class(strings.Join(slices.DeleteFunc(list, func(name string) bool { return name == "" }), " "))
}

// When is a text if a condition holds, and otherwise empty.
func When(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
