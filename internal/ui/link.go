package ui

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// LinkCard is a link to hand to someone, or to another device.
type LinkCard struct {
	Title, Advice, URL string
	// Local is set if no other device can open it.
	Local bool
}

// Draw gives the link as a QR code, and as text to copy.
func (c LinkCard) Draw() g.Node {
	return Section(Class("link-card"), Aria("label", c.Title),
		H2(g.Text(c.Title)), P(g.Text(c.Advice)),
		g.If(!c.Local, qrCode(c.URL)),
		Div(Class("row"), Input(Type("text"), ReadOnly(), Value(c.URL), Aria("label", "The link")),
			Button(Type("button"), Data("copy", ""), Aria("live", "polite"), g.Text("Copy"))),
		g.If(c.Local, P(Class("caution"), g.Text("Only this computer can open this link. For phones and other computers, stop Lair and start it again as "),
			Code(g.Text("lair --lan")), g.Text(". Your games are kept."))))
}
