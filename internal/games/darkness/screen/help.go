package screen

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

func cover() g.Node {
	line := func(side, kind string, ids ...string) g.Node {
		return Span(Class(side), g.Map(ids, func(id string) g.Node { return sprite(kind + "-" + id) }))
	}
	return Div(Class("cover massive-darkness-2"),
		line("md2-heroes", "hero", "ranger", "wizard", "berserker", "paladin"), line("md2-riders", "horseman", "war", "plague", "famine", "death"))
}

func help() g.Node {
	item := func(title string, text ...g.Node) g.Node { return Li(Strong(g.Text(title+" ")), g.Group(text)) }
	return g.Group{
		P(g.Text("The Heroes win or lose together. Meet the quest's objectives "), tokenIcon("objective"),
			g.Text(" in order. A Hero at 0 Health is KO'd, and stands up next round for a Lifebringer token "), tokenIcon("lifebringer"),
			g.Text("; if none is left, the quest is lost. Lair plays the Enemies.")),
		H3(g.Text("A round")),
		Ol(
			item("Heroes", g.Text("take a turn each, in any order, of three actions "), icon("action"), g.Text(" (four for a lone Hero).")),
			item("Enemies", g.Text("act twice each: they attack if they can, and otherwise step toward the nearest Hero. Monsters and Horsemen have tricks, on their cards.")),
			item("Level Up.", g.Text("Kills and objectives give XP, which buys levels and skills. New Enemies grow with the highest level.")),
			item("Darkness", g.Text("moves one space along its track, bringing more Enemies. Do not dawdle."))),
		H3(g.Text("Actions")),
		Ul(
			item("Move:", g.Text("2 movement points (MP). One buys a step, opens a door or takes Treasure. Leaving a Zone costs a reaction Wound for each Enemy figure in it.")),
			item("Attack:", g.Text("Melee reaches your Zone, Magic yours or the next, and Ranged any other in a straight line of sight.")),
			item("Recover", g.Text("2 Health or Mana, or "), Strong(g.Text("Trade and equip")), g.Text(" in your Zone. Potions are free."))),
		H3(g.Text("Combat")),
		Ul(
			item("Swords", icon("sword"), g.Text(" less Shields "), icon("shield"), g.Text(" are Wounds. Minions fall before their Leader. Once the dice are rolled, you are offered whatever could still change the result.")),
			item("Shadow.", g.Text("Attack from a dark Zone "), icon("shadow"), g.Text(" to add the purple die. Its Face "), icon("face"), g.Text(" fires your Shadow ability.")),
			item("Black dice", g.Text("are the Enemy's, whoever attacks. A Scratch "), icon("scratch"), g.Text(" wounds you through any Shield, and a Paw "), icon("paw"), g.Text(" fires its ability.")),
			item("A Horseman", g.Text("draws a Punishment each round, which holds until the next. In its own quest it is beyond harm until the last objective."))),
		H3(g.Text("On this page")),
		Ul(
			item("To walk,", g.Text("point at an outlined Zone to see the way and its cost, and click. On a touch screen, a first tap shows and a second does.")),
			item("To attack,", g.Text("point at a glowing Enemy for the exact odds, and click. To use the weaker of two weapons, pick it first.")),
			item("Skills and potions", g.Text("glow on your dashboard when you can use them.")),
			item("To read about anything,", g.Text("point at it, or right-click or hold it. Each card is marked book, sourced or house, for where its values come from.")),
			item("The map", g.Text("pans by dragging, and zooms by wheel or pinch. Esc skips the other moves, and the menu sets their pace."))),
	}
}
