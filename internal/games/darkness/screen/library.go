package screen

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

// Library draws the maps and tiles, which the reference leaves out.
func (s screen) Library() []ui.Chapter {
	maps, tiles := ui.Chapter{Title: "Maps"}, ui.Chapter{Title: "Tiles"}
	for _, m := range s.Maps {
		var quests []string
		finale := false
		for _, quest := range s.QuestDefs {
			if quest.Map == m {
				quests, finale = append(quests, quest.Name), finale || quest.Finale
			}
		}
		tilesLaid := names.Of(m.Tiles, func(placed md.Placement) string { return placed.Tile })
		maps.Entries = append(maps.Entries, planEntry("map", "Map: "+md.Title(m.ID), names.Join(quests), m, finale,
			P(Class("aside"), g.Textf("Laid from %s.", names.Join(tilesLaid)))).From("maps."+m.ID, m.Source))
	}
	maps.Entries = append(maps.Entries, planEntry("map", "The Apocalypse Hall", "With its Carousel arrows", s.HallMap, true).From("hall", s.HallDef.Source))
	for _, tile := range s.TileDefs {
		tiles.Entries = append(tiles.Entries, planEntry("tile", "Tile "+tile.ID, "Before it is turned", tile.Drawn(), false).From("tiles."+tile.ID, tile.Source))
	}
	return []ui.Chapter{maps, tiles}
}

func planEntry(kind, title, subtitle string, m *md.Map, spoiler bool, more ...g.Node) ui.Entry {
	return ui.CardEntry("plan-"+kind, m.ID, title, spoiler,
		card{name: title, kind: subtitle, sprite: "token-start", class: "of-" + kind, source: m.Source}.with(plan(m, title), g.Group(more)))
}

// plan is a map as it is set up, drawn small.
func plan(m *md.Map, title string) g.Node {
	var floors, doors, marks g.Group
	picture := func(name string, x, y, side int, more ...g.Node) g.Node {
		return g.El("image", Href(ui.AssetURL(owner, name+".png")), g.Attr("x", fmt.Sprint(x)), g.Attr("y", fmt.Sprint(y)),
			Width(fmt.Sprint(side)), Height(fmt.Sprint(side)), g.Group(more))
	}
	hall := len(m.Tiles) == 0 && m.Height > 3
	for zone := range squaresOf(m) {
		cell := &m.Cells[zone]
		x, y := corner(zone)
		floors = append(floors, picture("floor-"+floorOf(cell, hall), x, y, zoneSize))
		if len(m.Tiles) > 0 && cell.Ground.Walkable() {
			marks = append(marks, g.El("text", g.Attr("x", fmt.Sprint(x+12)), g.Attr("y", fmt.Sprint(y+36)), g.Text(zone.String())))
		}
		const side = 56
		tokens := setUpIn(m, zone)
		for i, token := range tokens {
			marks = append(marks, picture("token-"+token, x+zoneSize-side-8-i*(zoneSize-side-16)/max(len(tokens)-1, 1), y+zoneSize-side-10, side,
				g.El("title", g.Text(md.Title(token)))))
		}
		midX, midY := middle(zone)
		if hall {
			marks = append(marks, picture("token-carousel-"+ringNames[cell.Ring], midX-side/2, midY-side/2, side,
				g.Attr("transform", fmt.Sprintf("rotate(%d %d %d)", 90*quartersTo(cell.Arrow), midX, midY))))
		}
		if cell.Edges[md.East] == md.Door {
			doors = append(doors, shape("leaf", fmt.Sprintf("M%d %dv%d", x+zoneSize, midY-side/2, side)))
		}
		if cell.Edges[md.South] == md.Door {
			doors = append(doors, shape("leaf", fmt.Sprintf("M%d %dh%d", midX-side/2, y+zoneSize, side)))
		}
	}
	return SVG(Class("plan"), Role("img"), Aria("label", title), g.Attr("viewBox", fmt.Sprintf("0 0 %d %d", m.Width*zoneSize+2*margin, m.Height*zoneSize+2*margin)),
		floors, shape("stone", wallsOf(m, 0)), doors, marks)
}

// setUpIn names the tokens that a map starts with in a Zone.
func setUpIn(m *md.Map, zone md.Zone) (tokens []string) {
	var portals []md.Zone
	for _, portal := range m.Portals {
		portals = append(portals, portal.At)
	}
	kinds := strings.Fields("start horseman mob-start portal-monster portal spawn loot objective chest chest-greater fountain forge pillar spike-trap bear-trap")
	for i, zones := range [][]md.Zone{
		{m.Start}, {m.Horseman}, {m.FirstMob}, {m.MonsterPortal}, portals, m.Spawns, m.Loot, m.Objectives,
		m.Chests, m.GreaterChests, m.Fountains, m.Forges, m.Pillars, m.SpikeTraps, m.BearTraps,
	} {
		if slices.Contains(zones, zone) {
			tokens = append(tokens, kinds[i])
		}
	}
	return tokens
}
