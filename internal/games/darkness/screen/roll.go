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

// die draws one side of a die.
func die(color md.Color, face md.DieFace, more ...g.Node) g.Node {
	symbol := "sword"
	if color.Defends() {
		symbol = "shield"
	}
	text := md.Title(md.NameOf(color)) + " die: " + face.Text(color)
	return Span(Class("die "+md.NameOf(color)), Title(text), ui.Depicts(text), g.Group(more),
		g.If(face.Value > 0, g.Group{B(number(face.Value)), icon(symbol)}), repeat(face.Mana, icon("mana")),
		g.If(face.Face, icon("face")), g.If(face.Scratch, icon("scratch")), g.If(face.Paw, icon("paw")))
}

// roll is the strip under the map: the latest dice or find, or else the map's legend.
func (p *painter) roll() g.Node {
	switch {
	case p.event.Kind == md.Found:
		def := p.ItemDef(p.event.Item)
		return Div(Class("find"), about("item:"+def.ID), Span(Class("item "+md.NameOf(def.Rarity)), sprite(itemSprite(def))), P(B(g.Text(def.Name+". ")), g.Text(def.Text())))
	case p.Combat.Enemy != 0:
		return p.combat()
	case p.Dice[0].Color != md.NoColor:
		return Div(Class("combat"), ui.AskRule("combat"), Small(g.Text("Last roll")), p.dice(), P(Class("sums"), g.Text(names.Capital(p.Symbols().Text()))))
	}
	return p.legend()
}

func (p *painter) legend() g.Node {
	entry := func(id, picture, text string) g.Node { return Li(aboutTerm(id), sprite(picture), g.Text(text)) }
	ground, features := "corridor", g.Group{entry("unrevealed", "floor-unrevealed", "Unrevealed"), entry("door", "door-closed-h", "Door")}
	if p.Hall.Entered {
		ground, features = "hall", g.Group{Li(aboutTerm("carousel"), B(Class("bad"), g.Text("✖")), g.Text("Carousel stop")), entry("carousel", "token-carousel-outer", "Its way")}
	}
	return Ul(Class("legend"), entry("light", "floor-"+ground+"-light", "Light"), entry("shadow", "floor-"+ground+"-shadow", "Shadow: +1 die"),
		features, Li(ui.AskRule("turn"), icon("action"), g.Text("Actions")))
}

func (p *painter) dice() g.Node {
	var shown []md.Die
	for d := range p.Showing {
		shown = append(shown, *d)
	}
	slices.SortStableFunc(shown, func(a, b md.Die) int { return int(a.Color) - int(b.Color) })
	return Div(ui.Classes("dice", ui.When(len(shown) > 9, "many"), ui.When(p.event.Kind == md.Rolled, "thrown")), g.Map(shown, func(d md.Die) g.Node {
		return die(d.Color, p.FaceOf(d), about("die:"+md.NameOf(d.Color)),
			g.If(d.Rerolled, g.Group{Data("rerolled", ""), ui.Why(md.RerolledThing)}), g.If(!d.Rerolled, g.Group{thing(md.DieThing(d)), previewed}))
	}))
}

func (p *painter) combat() g.Node {
	c := &p.Combat
	attacker, defender := sprite(p.heroSprite(c.Hero)), sprite(enemySprite(p.EnemyDef(c.Enemy)))
	if c.EnemyAttacks {
		attacker, defender = defender, attacker
	}
	sides := Span(Class("sides"), attacker, g.Text("▸"), defender)
	switch {
	case p.Dice[0].Color != md.NoColor:
		return Div(Class("combat"), ui.AskRule("combat"), sides, p.dice(), p.sums())
	case !c.EnemyAttacks && p.Mechanism(c.Hero) == md.ByArrows:
		return Div(Class("combat"), ui.AskRule("combat"), sides, p.arrows())
	}
	return Div(Class("combat"), ui.AskRule("combat"), sides, pool(c.Pool))
}

func (p *painter) sums() g.Node {
	c, roll := &p.Combat, p.Symbols()
	out := c.Outcome(roll)
	var notes []string
	note := func(holds bool, text string) {
		if holds {
			notes = append(notes, text)
		}
	}
	note(out.Swords != int(roll.Swords), fmt.Sprintf("Swords %+d", out.Swords-int(roll.Swords)))
	note(out.Shields != int(roll.Shields), fmt.Sprintf("Shields %+d", out.Shields-int(roll.Shields)))
	note(c.PawMatters && (roll.Paws > 0 || c.SurePaw), strings.TrimSuffix(md.AbilitiesText(p.EnemyDef(c.Enemy).Paws, p.Power(c.Enemy)), "."))
	onFace := func(a *md.Ability) bool { return a.When == md.OnFace }
	for _, skill := range p.skillsWith(c.Hero, onFace) {
		note(roll.Face && !c.EnemyAttacks, "Face: "+effectOf(p.SkillDef(skill), onFace))
	}
	note(c.Open && c.Rerolls > 0, names.Count(int(c.Rerolls), "reroll")+" left")
	wounds, tone := out.ToEnemy, "good"
	if c.EnemyAttacks {
		wounds, tone = out.ToHero, "bad"
	}
	return Div(Class("sums"),
		P(B(number(out.Swords)), icon("sword"), g.Text(" vs "), B(number(out.Shields)), icon("shield"), g.Text(" "),
			Strong(Class(ui.When(wounds > 0, tone)), g.Text(names.Count(wounds, "Wound"))),
			g.If(!c.EnemyAttacks && out.ToHero > 0, Strong(Class("bad"), g.Textf(", %d back", out.ToHero)))),
		Small(g.Text(names.Capital(strings.Join(notes, " · ")))))
}

// arrows shows the Ranger's draw, and what one more Arrow would make of it.
func (p *painter) arrows() g.Node {
	c, marks := &p.Combat, p.Marks()
	var drawn g.Group
	for arrow, n := range c.Arrows.All {
		drawn = append(drawn, repeat(n, p.arrow(arrow)))
	}
	var chances [md.Overdraw + 1]float64
	quiver := p.Quiver(c.Hero)
	for arrow, n := range quiver.All {
		chances[p.ShotAt(c.Hero, marks+int(p.ArrowDef(arrow).Marks))] += float64(n) / float64(quiver.Sum())
	}
	return g.Group{Div(Class("cells"), drawn), Div(Class("sums"),
		P(B(g.Text(names.Count(marks, "mark"))), g.Text(": "+p.ShotAt(c.Hero, marks).Text())),
		g.If(marks < int(p.Numbers.Bullseye), Small(g.Textf("One more: %s bullseye, %s overdraw", percent(chances[md.BullseyeShot]), percent(chances[md.Overdraw])))))}
}
