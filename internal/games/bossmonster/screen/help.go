package screen

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

func cover() g.Node {
	scene := func(wall, art string) g.Node { return Span(Class("scene "+wall), sprite(art)) }
	return Div(Class("cover boss-monster"),
		Span(Class("scene wall-town party"), sprite("hero-mitchell"), sprite("hero-nick"), sprite("hero-frankov")),
		scene("wall-fighter", "room-goblin-armory"), scene("wall-mage", "room-witchs-kitchen"),
		scene("wall-cleric", "room-dracolich-lair"), scene("wall-boss", "boss-king-croak"))
}

func help() g.Node {
	item := func(title string, text ...g.Node) g.Node { return Li(Strong(g.Text(title+" ")), g.Group(text)) }
	return g.Group{
		P(g.Text("You are the boss at the end of a dungeon. Heroes who die in it give you souls "), icon("soul"),
			g.Text(", and heroes who get through give you wounds "), icon("wound"),
			g.Text(". Ten souls win; five wounds put you out. An epic hero counts twice either way.")),
		H3(g.Text("A round")),
		Ol(
			item("Heroes arrive", g.Text("in town, one for each player, and you draw a room.")),
			item("Build", g.Text("one room face down, highest XP first: as a new room at the front (up to five), or over an old one. "+
				"An advanced room, framed in gold, must cover an ordinary room that shares a treasure with it.")),
			item("Bait.", g.Text("Each hero goes to the dungeon with the most of the treasure it seeks: Cleric "), icon("cleric"),
				g.Text(", Fighter "), icon("fighter"), g.Text(", Mage "), icon("mage"), g.Text(" or Thief "), icon("thief"),
				g.Text(". On a tie it stays in town.")),
			item("Adventure.", g.Text("Heroes walk in one by one, and each room's damage "), icon("damage"),
				g.Text(" comes off their health "), icon("health"), g.Text("."))),
		H3(g.Text("Also")),
		Ul(
			item("Spells", g.Text("are cast while building "), icon("build"), g.Text(" or adventuring "), icon("adventure"),
				g.Text(", on anyone's turn. Lair stops for you at the last moment that one could matter; the menu changes that.")),
			item("Level Up.", g.Text("The first time that you have five rooms, your boss's ability fires.")),
			item("Rooms", g.Text("are monsters "), icon("monster"), g.Text(" or traps "), icon("trap"),
				g.Text(". To recover a card is to take it from the discards; to sacrifice a room is to destroy it, uncovering the one below."))),
		H3(g.Text("On this page")),
		Ul(
			item("To play,", g.Text("pick a glowing card or room, then its place or target. Read the forecast, and confirm.")),
			item("To read a card,", g.Text("point at it, press its +, or right-click or hold it.")),
			item("The arrow keys", g.Text("move among the things that glow, and Enter picks one.")),
			item("Esc", g.Text("skips the other players' moves, or drops what you picked."))),
	}
}
