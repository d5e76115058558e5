package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

var ringNames = [md.InnerRing + 1]string{"outer", "middle", "inner"}

// rings outlines each standing ring of the Hall in its color.
func (p *painter) rings() g.Node {
	var rings g.Group
	for ring := int(p.Hall.Fallen); p.Hall.Entered && ring <= md.InnerRing; ring++ {
		const inset = 9
		x, y := corner(md.ZoneAt(ring, ring))
		side := (p.Map().Width-2*ring)*zoneSize - 2*inset
		rings = append(rings, shape("ring "+ringNames[ring], fmt.Sprintf("M%d %dh%dv%dh%dz", x+inset, y+inset, side, side, -side)))
	}
	return rings
}

// carouselMark is a Zone's arrow, and a warning if a Horseman would stop there.
func (p *painter) carouselMark(zone md.Zone) g.Node {
	if !p.Hall.Entered {
		return nil
	}
	cell := &p.Map().Cells[zone]
	return g.Group{
		sprite("token-carousel-"+ringNames[cell.Ring], Class("carousel"), ui.InlineStyle("rotate:%ddeg", 90*quartersTo(cell.Arrow)), aboutTerm("carousel")),
		g.If(p.ridersTo(zone) > 0, Span(Class("doom"), aboutTerm("carousel"), g.Text("✖"))),
	}
}

// quartersTo is the quarter turns that point an arrow, which is drawn to the east, some way.
func quartersTo(way md.Direction) int {
	return map[md.Direction]int{md.South: 1, md.West: 2, md.North: 3}[way]
}

// ridersTo counts the Horsemen that the next Doom Carousel brings to a Zone.
func (p *painter) ridersTo(zone md.Zone) (riders int) {
	for e := range p.Groups {
		if p.IsBoss(e) && p.CarouselFrom(p.Enemies[e].Zone) == zone {
			riders++
		}
	}
	return riders
}

// bosses is the Boss dashboard.
func (p *painter) bosses() g.Node {
	if !p.Hall.Entered {
		return nil
	}
	next, _ := p.NextBoss()
	return g.Group{
		g.Map(p.HorsemanDefs, func(def *md.EnemyDef) g.Node {
			e := def.Enemy
			if !p.InPlay(e) {
				return Div(Class("boss slain"), ui.AskRule("enemy-"+def.ID), sprite(enemySprite(def)), Div(Strong(g.Text(def.Name)), Small(g.Text(" slain"))))
			}
			return Div(ui.Classes("boss", ui.When(e == next, "next")), p.enemyHandle(e), sprite(enemySprite(def)),
				Div(Strong(g.Text(def.Name)), Small(g.Text(" "+def.Reach.Text()+ui.When(e == next, ", acts next"))), p.enemyHealth(e)),
				p.punishment(e))
		}),
		Div(Class("boss-actions"), aboutTerm("strike"), p.cards.bossActions()),
	}
}

func (s screen) bossActions() g.Node {
	lines := g.Group{P(g.Textf("The Horsemen share %s a round, in rotation. Each rolls ", names.Count(int(s.BossActions()), "action")), pool(s.Boss.Roll))}
	for paws, action := range s.Boss.Actions {
		parts := []string{ui.When(action.Carousel, "Doom Carousel"), ui.When(action.Strike, "Strike"+ui.When(action.SurePaw, " with its Paw")),
			md.AbilitiesText(action.Abilities, s.BossSide().Power)}
		parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
		lines = append(lines, P(B(g.Text(names.Count(paws, "Paw")+": ")), g.Text(cmp.Or(strings.Join(parts, ", then "), "nothing"))))
	}
	return lines
}
