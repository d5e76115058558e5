package ui

import (
	"strconv"
	"time"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/names"
)

// Company is the other people at a table. It changes apart from the game, so it is no Region.
type Company struct {
	People   []Person
	Watching int
	// CanSpeak allows chat and pointing. Spectators only listen.
	CanSpeak       bool
	LongestMessage int
}

// Person is someone who has a seat.
type Person struct {
	Name string
	// Away says why a bot has their seat, if one does.
	Away                 string
	Own, Online, Awaited bool
}

// List says who is online and who is awaited. It is empty for someone who plays alone.
func (c Company) List() g.Node {
	alone := c.Watching == 0
	var items g.Group
	for _, person := range c.People {
		alone = alone && person.Own
		presence := "offline"
		if person.Online {
			presence = "online"
		}
		items = append(items, Li(Classes(presence, When(person.Awaited, "awaited")),
			g.El("bdi", g.Text(person.Name)), Small(g.If(person.Online, Class("unseen")), g.Text(" "+presence)),
			g.If(person.Away != "", Small(g.Text(" "+person.Away))), g.If(person.Awaited, Small(Class("tag"), g.Text(" to play")))))
	}
	return g.If(!alone, g.Group{items, g.If(c.Watching > 0, Li(Class("watching"), g.Text(names.Count(c.Watching, "spectator"))))})
}

func (c Company) strip() g.Node {
	return Section(Class("company"), Aria("label", "At the table"),
		Ul(ID("present"), TabIndex("0"), Aria("label", "Who is here"), c.List()),
		g.If(c.CanSpeak, Button(ID("point"), Class("quiet"), Aria("pressed", "false"), Title("Show the others something on the table (or Alt-click it)"), g.Text("Point"))),
		Button(ID("toggle-chat"), Class("quiet"), Aria("expanded", "false"), Aria("controls", "chat"), g.Text("Chat"), Span(ID("unread"))),
		Button(Class("quiet"), Data("open", "players"), g.Text("Players")))
}

func (c Company) chat() g.Node {
	return g.Group{
		Section(ID("chat"), Aria("label", "Chat"), Hidden(""),
			Div(ID("chat-scroll"), Role("log"), TabIndex("0"), Aria("label", "Messages"), Ol(ID("messages"))),
			g.If(!c.CanSpeak, P(Class("hint"), g.Text("Only players can write here."))),
			g.If(c.CanSpeak, Form(ID("say"),
				Input(Type("text"), Name("text"), Required(), AutoComplete("off"), MaxLength(strconv.Itoa(c.LongestMessage)), g.Attr("enterkeyhint", "send"),
					Aria("label", "Your message"), Aria("describedby", "chat-limit")),
				Button(g.Text("Send")),
				Small(ID("chat-limit"), g.Textf("Up to %d characters. Spectators can read it.", c.LongestMessage))))),
		P(ID("heard"), Role("status")),
	}
}

// ChatLine draws a message. The script words its time, in the reader's zone.
func ChatLine(number int, name, text string, sent time.Time, own bool) g.Node {
	return Li(Data("number", strconv.Itoa(number)), g.If(own, Class("mine")),
		Strong(g.El("bdi", g.Text(name))), g.Text(" "), Time(DateTime(sent.Format(time.RFC3339))), P(g.Attr("dir", "auto"), g.Text(text)))
}
