package ui

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
)

// hint is the button that asks for one, or else the advised move, which it plays.
func (t *Turn) hint() g.Node {
	own := t.Own()
	if own.Advice == nil {
		return g.If(t.CanHint && len(own.choices()) > 1, Button(Class("quiet"), Data("ask-hint", ""), Data("idle", ""),
			Title("Shows the hard bot's move. Everyone is told that you took a hint."), g.Text("Hint")))
	}
	index := slices.IndexFunc(own.Options, func(o engine.Option) bool { return o.ID == own.Advice.Option })
	if index < 0 {
		return nil
	}
	option := own.Options[index]
	chance := Percent(min(max(own.Advice.Chance, 0.01), 0.99)) // an estimate is never sure
	return Button(Class("hinted-move"), Data("option", option.ID), Data("advises", strings.Join(option.Things, " ")),
		Small(g.Text("Hint ("+chance+" to win): ")), g.Text(option.Label))
}
