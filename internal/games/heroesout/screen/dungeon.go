package screen

import (
	"cmp"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

// dungeon draws the map. Rooms and passages share a grid, whose gaps are the walls.
func (p *painter) dungeon() g.Node {
	scenario, threats := p.Scenarios[p.game.Scenario], p.threats(&p.game.State)
	var walls, rooms, passages g.Group
	depths := p.game.Depths()
	for room := range p.game.InOrder(p.game.Built) {
		place := &p.game.Places[room]
		walls = append(walls, Div(Class("wall"), square(place.Row, place.Column)))
		rooms = append(rooms, p.room(room, threats[room]))
		for next := range place.Exits.All {
			if beyond := &p.game.Places[next]; beyond.Row+beyond.Column > place.Row+place.Column {
				passages = append(passages, passage(place, beyond.Row > place.Row, depths[room]-depths[next]))
			}
		}
	}
	return Div(Class("viewport"), Data("map", scenario.ID),
		Div(ui.Classes("map", ui.When(p.game.At(0, scenario.Map.Columns-1) != ho.Nowhere, "cornered")), ui.InlineStyle("--rows:%d;--columns:%d", scenario.Map.Rows, scenario.Map.Columns), p.sites(), walls, passages, rooms))
}

func square(row, column int8) g.Node { return ui.InlineStyle("grid-area:%d/%d", row+1, column+1) }

// passage leads east or south from a room. Its arrow points the way that heroes charge.
func passage(from *ho.Place, south bool, descent int8) g.Node {
	return Div(ui.Classes("passage", ui.When(south, "south"), ui.When(descent < 0, "back")), Data("ask", key("topic", "passage")), square(from.Row, from.Column), g.If(descent != 0, sprite("mark-way")))
}

func (p *painter) building() bool {
	for room := range p.game.Built.All {
		if p.RoomDefs[room].Work == ho.Build && p.game.HasAction(room) {
			return p.game.Unbuilt.Size > 0
		}
	}
	return false
}

// sites draws the free squares of a map that can be built on.
func (p *painter) sites() (sites g.Group) {
	if !p.building() {
		return nil
	}
	m := &p.Scenarios[p.game.Scenario].Map
	for row := range m.Rows {
		for column := range m.Columns {
			if thing := ho.SiteThing(row, column); p.game.At(row, column) == ho.Nowhere {
				sites = append(sites, Div(Class("site"), square(row, column), p.pickable(thing), about(key("topic", "site")),
					g.If(p.offered[thing], sprite(roomSprite(p.RoomDefs[p.game.Building])))))
			}
		}
	}
	return sites
}

func (p *painter) room(room ho.Room, threat threat) g.Node {
	def, place, lit := p.RoomDefs[room], &p.game.Places[room], p.lit(room)
	pick := p.pickable
	if p.asks(ho.WhereToSummon) {
		pick = p.weighty
	}
	return Div(ui.Classes("room", ui.When(lit, "lit")), square(place.Row, place.Column), pick(p.RoomThing(room)), ui.Place(def.Name),
		about(p.roomKey(room, threat)), g.If(lit && p.event.Figure.Kind == 0, Data("spotlight", "")),
		Div(Class("floor"), g.If(p.offered[p.DropThing(room)], p.pickable(p.DropThing(room))), floorOf(roomSprite(def)),
			Div(Class("fixtures"), p.treasure(room), threat.mark(), p.portal(room)),
			p.crowd(room), Div(Class("tokens"), p.tokens(room), p.wants(room)), p.plate(room), p.flourish(room)))
}

func floorOf(art string) g.Node {
	return ui.InlineStyle("background-image:url(%s)", ui.AssetURL(owner, art+".png"))
}

// lit reports whether the beat is about a room.
func (p *painter) lit(room ho.Room) bool {
	e := &p.event
	if e.Kind == ho.GuildRevealed {
		return p.game.Places[room].Types.Has(p.GuildCards[e.Guild].Type)
	}
	return room == cmp.Or(e.Room, e.Target.Room, e.Figure.Room)
}

func (p *painter) roomKey(room ho.Room, threat threat) string {
	var notes []string
	place := &p.game.Places[room]
	if place.Types != ho.FewOf(p.RoomDefs[room].Type) {
		notes = append(notes, "In this scenario its type is "+names.Join(names.Of(slices.Collect(place.Types.All), func(t ho.RoomType) string { return title(t) }))+".")
	}
	switch {
	case room == p.game.Story.Sealed:
		notes = append(notes, "Nothing can enter until a room is built beside it.")
	case p.RoomDefs[room].Work != ho.NoWork && !p.game.HasAction(room):
		notes = append(notes, "Its action cannot be used now.")
	}
	if room == p.game.Story.Quiet {
		notes = append(notes, "No swarm may start here.")
	}
	return keyWithSteps("room", p.RoomDefs[room].ID, notes, p.told(threat.events))
}

func (p *painter) treasure(room ho.Room) g.Node {
	value, hoard := p.game.Places[room].Treasure, int8(0)
	if value == 0 {
		return Span()
	}
	notes := []string{fmt.Sprintf("It takes %s to plunder this one.", names.Count(int(value), "active hero"))}
	for _, count := range p.game.Hoard {
		hoard += count
	}
	if hoard > 0 {
		notes = append(notes, fmt.Sprintf("%d more lie under it, the lowest first.", hoard))
	}
	chest := "token-chest"
	if value == ho.VaultTreasure {
		chest, notes = "token-vault-chest", append(notes, "If it goes, the monsters lose.")
	}
	return Span(Class("treasure"), about(key("topic", "treasure", notes...)), sprite(chest), B(g.Textf("%d", value)), g.If(hoard > 0, Small(g.Textf("+%d", hoard))))
}

func (p *painter) portal(room ho.Room) g.Node {
	switch p.game.Places[room].Portal {
	case ho.Incomplete:
		return Span(Class("portal"), p.pickable(p.PortalThing(room)), ui.Depicts("Unfinished portal"), about(key("topic", "unfinished-portal")), sprite("token-portal-incomplete"))
	case ho.Completed:
		return Span(Class("portal open"), ui.Why(p.PortalThing(room)), ui.Depicts("Open portal"), about(key("topic", "portal")), sprite("token-portal"))
	}
	return Span()
}

func (p *painter) tokens(room ho.Room) (tokens g.Group) {
	for i, count := range p.game.Places[room].Tokens {
		if token := ho.Token(i); count > 0 {
			tokens = append(tokens, Span(Class("token"), p.pickable(p.TokenThing(token, room)), ui.Depicts(names.Count(int(count), token.String())),
				g.Iff(p.offered[p.TokenThing(token, room)], func() g.Node { return Data("next", p.afterToken(token, room)) }),
				about(key("token", token.String())), sprite(tokenSprite(token)), g.If(count > 1, B(g.Textf("%d", count)))))
		}
	}
	return tokens
}

func (p *painter) afterToken(token ho.Token, room ho.Room) string {
	for _, option := range p.Question.Options {
		if slices.Index(option.Things, p.TokenThing(token, room)) > 0 && option.Things[0] != p.mover {
			return "Pick who carries it, and the room to take it to"
		}
	}
	return "Pick the room to take it to"
}

func tokenSprite(token ho.Token) string {
	if token == ho.Flag {
		return "token-event"
	}
	return "token-" + token.String()
}

// wants marks a room that a rule in force wants something brought to.
func (p *painter) wants(room ho.Room) (marks g.Group) {
	for _, goal := range p.game.Goals(nil) {
		if goal.Later || goal.Room != room || goal.Kind != ho.Deliver && goal.Kind != ho.DeliverAndAct {
			continue
		}
		wanted := tokenSprite(goal.Token)
		if goal.Token == ho.NoToken {
			wanted = kindSprite(p.Kinds[goal.Figure])
		}
		marks = append(marks, Span(Class("wanted"), about(key("rule", p.RuleDefs[goal.Rule].ID)), g.Text("bring"), icon(wanted)))
	}
	return marks
}

// plate is a room's types, name and action.
func (p *painter) plate(room ho.Room) g.Node {
	def, types := p.RoomDefs[room], p.game.Places[room].Types
	pick := p.pickable
	if room == p.Cells {
		pick = p.weighty
	}
	return Div(ui.Classes("plate", ui.When(room == p.Cells, "optional")), pick(p.ActionThing(room)),
		Span(ui.Classes("types", ui.When(types.Len() > 1, "several")), g.Map(slices.Collect(types.All), typeIcon)),
		Span(ui.Classes("name", ui.When(len(def.Name) > 9, "lengthy")), g.Text(def.Name)),
		Span(ui.Classes("work", ui.When(!p.game.HasAction(room), "closed")), work(def)))
}

func typeIcon(symbol ho.RoomType) g.Node { return icon("type-" + symbol.String()) }

// work draws a room's action: what it makes, or what it turns into what.
func work(def *ho.RoomDef) g.Node {
	switch def.Work {
	case ho.Make:
		return g.Group{g.Text("+"), icon(tokenSprite(def.Token))}
	case ho.Craft:
		return g.Group{icon(tokenSprite(def.Token)), g.Text("›"), icon(kindSprites[def.Crafts])}
	case ho.Experiment:
		return g.Group{icon("card-guild"), g.Text("›"), icon("icon-gain")}
	case ho.Build:
		return g.Group{icon(tokenSprite(def.Token)), g.Text("›"), icon("token-chest")}
	case ho.OwnWork:
		return g.Group{g.If(def.Token != ho.NoToken, g.Group{icon(tokenSprite(def.Token)), g.Text("›")}), icon("icon-act")}
	case ho.Vortex:
		return icon("icon-destroy")
	}
	return nil
}

// flourish floats a word over the room where a beat happens.
func (p *painter) flourish(room ho.Room) g.Node {
	e, word := &p.event, ""
	switch e.Kind {
	case ho.Wounded, ho.Defeated:
		word = "−1"
	case ho.Healed:
		word = fmt.Sprint("+", e.Number)
	case ho.Defended:
		word = "Defended"
	case ho.Unhurt:
		word = "Immune"
	case ho.Inspired:
		word = "Inspired!"
	case ho.Plundered, ho.Opened:
		word = "Plundered!"
	}
	return g.If(word != "" && p.lit(room), B(Class("flourish"), g.Text(word)))
}
