package screen

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	ho "github.com/lair/lair/internal/games/heroesout"
)

func cover() g.Node {
	room := func(id string, figures ...string) g.Node {
		return Span(floorOf("room-"+id), g.Map(figures, func(name string) g.Node { return sprite(name) }))
	}
	return Div(Class("cover "+owner), room("vault", "figure-dragon"), room("blacksmith", "figure-imp", "figure-slime"), room("library", "figure-witch", "figure-skeleton"),
		room("graveyard", "hero-warrior", "hero-rogue"), room("cells", "hero-archer", "hero-mage"))
}

func help() g.Node {
	item := func(title string, text ...g.Node) g.Node { return Li(Strong(g.Text(title+" ")), g.Group(text)) }
	mark := func(o outcome, text string) g.Node { return Li(threat{outcome: o}.mark(), g.Text(" "+text)) }
	verb := func(v ho.Verb) g.Node {
		return Li(icon("icon-"+v.String()), Strong(g.Text(" "+title(v)+". ")), g.Text(iconTexts[v]))
	}
	return g.Group{
		P(g.Text("You are the monsters, and you win or lose together. Heroes break in after every turn and make for the Vault "), icon("token-vault-chest"),
			g.Text(". Keep them from its treasure through two waves of Guild cards, and meet the scenario's goal before the second runs out.")),
		H3(g.Text("Your turn")),
		P(g.Text("Play as many cards as you like, one at a time. Use the icons on one side of each, in any order and with any of your monsters. Keep or discard the rest, and draw back up to a full hand.")),
		Ul(g.Map([]ho.Verb{ho.Move, ho.Melee, ho.Ranged, ho.Act, ho.Defend}, verb),
			item("Loot", g.Text("makes your deck stronger. Make a resource in one room, carry it to the room that crafts with it, and act there.")),
			item("The Cells", g.Text("give you three more cards once a turn, for a hero in jail and a shorter wave."))),
		H3(g.Text("The heroes")),
		P(g.Text("A Guild card brings a hero to each room of its type. He springs any trap, and wakes the exhausted heroes "), icon("token-sleep"),
			g.Text(" there. Then each active hero "), icon("mark-active"), g.Text(" does the first of these that he can:")),
		Ol(
			item("Attack", g.Text("a monster in his room, and be exhausted.")),
			item("Plunder", g.Text("its treasure "), icon("token-chest"), g.Text(", if there are as many active heroes as its number.")),
			item("Wait,", g.Text("exhausted, if there are too few.")),
			item("Charge", g.Text("a room toward the Vault, along the arrows, waking the heroes there."))),
		P(g.Text("So exhausted heroes pile up, and one newcomer can set them all running. Each room's mark says the worst that would come of one more:")),
		Ul(mark(trapped, "A trap kills him."), mark(waits, "He is exhausted, and does no harm."), mark(hits, "A monster is attacked."), mark(kills, "A monster is defeated."),
			mark(plunders, "A treasure is plundered, and what it holds may make things worse."), mark(loses, "You lose.")),
		H3(g.Text("On this page")),
		Ul(
			item("To play,", g.Text("pick a card, and then what glows: a monster and its room, an enemy, a room's name plate, a portal or Loot. Undo takes a slip back.")),
			item("To carry", g.Text("a token with a move, pick the token and then the room.")),
			item("To read about anything,", g.Text("point at it, or right-click or hold it. Its mark says whether it is from the book, sourced elsewhere, or a house design.")),
			item("The map", g.Text("zooms with the wheel or a pinch.")),
			item("Esc", g.Text("skips the other players' moves, or drops what you picked."))),
	}
}
