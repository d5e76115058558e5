package screen

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/ui"
)

// A Zone's side and the margin around a map, in the map's own pixels.
const (
	zoneSize = 128
	margin   = 14
)

func corner(zone md.Zone) (x, y int) {
	return margin + zone.Column()*zoneSize, margin + zone.Row()*zoneSize
}

func middle(zone md.Zone) (x, y int) {
	x, y = corner(zone)
	return x + zoneSize/2, y + zoneSize/2
}

func at(x, y int) g.Node { return ui.InlineStyle("left:%dpx;top:%dpx", x, y) }

// squaresOf yields a map's squares, Abyss included.
func squaresOf(m *md.Map) iter.Seq[md.Zone] {
	return func(yield func(md.Zone) bool) {
		for i := range m.Height * m.Width {
			if zone := md.ZoneAt(i/m.Width, i%m.Width); m.Cells[zone].Ground != md.OffMap && !yield(zone) {
				return
			}
		}
	}
}

func (p *painter) dungeon() g.Node {
	m := p.Map()
	width, height := m.Width*zoneSize+2*margin, m.Height*zoneSize+2*margin
	var zones, doors g.Group
	goals := p.GoalZones(md.Nobody)
	for zone := range squaresOf(m) {
		zones = append(zones, p.zone(zone, goals.Has(zone)))
		for _, d := range []md.Direction{md.East, md.South} {
			if m.Cells[zone].Edges[d] == md.Door {
				doors = append(doors, p.door(zone, d))
			}
		}
	}
	layer := func(class string, shapes g.Node) g.Node {
		return SVG(Class(class), Width(fmt.Sprint(width)), Height(fmt.Sprint(height)), Aria("hidden", "true"), shapes)
	}
	return Div(Data("map", fmt.Sprint(p.Quest, p.Hall.Entered)), p.hint(),
		Div(Class("floor-plan"), ui.InlineStyle("width:%dpx;height:%dpx", width, height),
			zones, layer("walls", g.Group{p.rings(), p.walls()}), doors, layer("aims", p.aim())))
}

func (p *painter) floor(zone md.Zone) string {
	if !p.Walkable(zone) {
		return "abyss"
	}
	return floorOf(&p.Map().Cells[zone], p.Hall.Entered)
}

func floorOf(cell *md.Cell, inHall bool) string {
	light := "-light"
	if cell.Shadow {
		light = "-shadow"
	}
	switch {
	case !cell.Ground.Walkable():
		return "abyss"
	case inHall:
		return "hall" + light
	case cell.Ground == md.Bridge:
		return "bridge" + ui.When(cell.Edges[md.North] != md.Wall, "-v")
	case cell.Chamber != 0:
		return "chamber" + light
	}
	return "corridor" + light
}

func (p *painter) zone(zone md.Zone, goal bool) g.Node {
	x, y := corner(zone)
	place := ui.InlineStyle("left:%dpx;top:%dpx;background-image:url(%s)", x, y, ui.AssetURL(owner, "floor-"+p.floor(zone)+".png"))
	if !p.Walkable(zone) {
		return Div(Class("zone abyss"), place, ui.AskRule("term-abyss"))
	}
	hidden, shadow := p.Hidden.Has(zone), p.InShadow(zone)
	tokens := p.tokens(zone)
	figures, cost := p.figures(zone, len(tokens) > 0), p.walkCost(zone)
	return Div(ui.Classes("zone", ui.When(hidden, "unrevealed"), ui.When(zone == p.Barred, "barred"), ui.When(figures == nil, "bare"), ui.When(p.Hall.Entered, "hall"), ui.When(cost != nil, "walk")),
		place, thing(md.ZoneThing(zone)), previewed, ui.Place("Zone "+zone.String()), g.If(hidden, aboutTerm("unrevealed")),
		ui.AskRule(map[bool]string{true: "term-shadow", false: "term-light"}[shadow]),
		g.If(p.event.Kind == md.DoorOpened && p.event.Zone == zone, Data("spotlight", "")),
		p.carouselMark(zone),
		Span(Class("name"), g.Text(zone.String()), g.If(shadow, sprite("icon-shadow", aboutTerm("shadow")))),
		g.If(len(tokens) > 0, Div(Class("tokens"), tokens)), figures,
		g.If(goal && p.marksGoal(zone), sprite("token-objective", Class("goal"), aboutQuest(p.QuestDef(p.Quest)))),
		cost)
}

// marksGoal leaves out the marks that would say nothing: on every Enemy, or on a whole Chamber.
func (p *painter) marksGoal(zone md.Zone) bool {
	switch p.Goal().Kind {
	case md.Bosses, md.Clear:
		return false
	case md.Slay, md.Hunt:
		return p.Goal().Quarry != 0 && !p.Hidden.Has(zone)
	case md.Reveal:
		return slices.Contains(p.Map().Cells[zone].Edges[:], md.Door)
	}
	return true
}

// walkCost tags a Zone with what the Hero's walk there would take.
func (p *painter) walkCost(zone md.Zone) g.Node {
	option, ok := p.offered(func(o md.Option) bool {
		return o.Zone == zone && (o.Verb == md.Walk && !o.Hero.IsSpirit() || o.Verb == md.PickZone && p.prompt == md.PromptMove)
	})
	if !ok {
		return nil
	}
	path := p.PathOf(option)
	return Span(Class("cost"), ui.AskRule("moving"), g.If(path.Wounds > 0, B(Class("bad"), g.Textf("−%d", path.Wounds), icon("health"))),
		g.If(path.Traps > 0, tokenIcon("spike-trap")), number(path.Actions), icon("action"))
}

func (p *painter) walls() g.Node {
	outline := wallsOf(p.Map(), p.Hall.Fallen)
	return g.Group{shape("mortar", outline), shape("stone", outline)}
}

// wallsOf outlines every wall once, but for the fallen rings'. A door leaves a gap in the middle of its wall.
func wallsOf(m *md.Map, fallen int8) string {
	const jamb = 36
	var outline strings.Builder
	for zone := range squaresOf(m) {
		for d := range md.Directions {
			cell, next := &m.Cells[zone], zone.Toward(d)
			drawnAlready := next < zone && m.Cells[next].Ground == md.Floor
			if cell.Ground != md.Floor || cell.Ring < fallen || cell.Edges[d] == md.Gap || drawnAlready {
				continue
			}
			x, y := corner(zone)
			along, skip := "h", fmt.Sprintf("m%d 0", zoneSize-2*jamb)
			switch d {
			case md.South:
				y += zoneSize
			case md.East:
				x += zoneSize
				fallthrough
			case md.West:
				along, skip = "v", fmt.Sprintf("m0 %d", zoneSize-2*jamb)
			}
			if cell.Edges[d] == md.Door {
				fmt.Fprintf(&outline, "M%d %d%s%d%s%s%d", x, y, along, jamb, skip, along, jamb)
			} else {
				fmt.Fprintf(&outline, "M%d %d%s%d", x, y, along, zoneSize)
			}
		}
	}
	return outline.String()
}

func shape(class, outline string) g.Node { return g.El("path", Class(class), g.Attr("d", outline)) }

func (p *painter) door(zone md.Zone, d md.Direction) g.Node {
	x, y := middle(zone)
	way := "h"
	if d == md.East {
		x, way = x+zoneSize/2, "v"
	} else {
		y += zoneSize / 2
	}
	if p.IsOpen(zone, d) {
		return sprite("door-open-"+way, Class("door ajar "+way), at(x, y), ui.AskRule("term-door"))
	}
	return sprite("door-closed-"+way, Class("door "+way), at(x, y), thing(md.DoorThing(zone, zone.Toward(d))), previewed, aboutTerm("door"), Aria("label", "Door"))
}

// aim joins an attacker to its target, or an Enemy to the Hero whom it is after.
func (p *painter) aim() g.Node {
	h, e, class := p.Combat.Hero, p.Combat.Enemy, "friendly"
	switch {
	case p.event.Kind == md.EnemyStepped && p.event.Hero != md.Nobody:
		h, e, class = p.event.Hero, p.event.Enemy, "hostile chasing"
	case !p.Combat.Open:
		return nil
	case p.Combat.EnemyAttacks:
		class = "hostile"
	}
	from, to := p.Heroes[h].Zone, p.Enemies[e].Zone
	if from == to || from == md.NoZone || to == md.NoZone {
		return nil
	}
	x1, y1 := middle(from)
	x2, y2 := middle(to)
	return shape(class, fmt.Sprintf("M%d %dL%d %d", x1, y1, x2, y2))
}
