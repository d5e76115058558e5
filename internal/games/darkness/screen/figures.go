package screen

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

// footprint is a figure's size in its sprite's pixels, with its health bar.
type footprint struct{ width, height float64 }

// scaleFor is the largest size of a sprite's pixel at which some figures fit a Zone, in rows.
func scaleFor(figures []footprint, height float64) float64 {
	const width, least = zoneSize - 6, 1
	for _, scale := range []float64{3, 2.5, 2, 1.75, 1.5, 1.25} {
		var x, top, row float64
		for _, f := range figures {
			if x+f.width*scale > width {
				x, top, row = 0, top+row, 0
			}
			x, row = x+f.width*scale, max(row, f.height*scale)
		}
		if top+row <= height {
			return scale
		}
	}
	return least
}

// figures draws everyone in a Zone, or is nil if nobody is there.
func (p *painter) figures(zone md.Zone, underTokens bool) g.Node {
	var drawn g.Group
	var sizes []footprint
	for e := range p.Groups {
		if p.Enemies[e].Zone == zone {
			node, size := p.enemyFigure(e)
			drawn, sizes = append(drawn, node), append(sizes, size)
		}
	}
	for h := range md.IceSpirit + 1 {
		if p.Heroes[h].Zone == zone {
			drawn, sizes = append(drawn, p.heroFigure(h)), append(sizes, footprint{16, 23})
		}
	}
	if len(drawn) == 0 {
		return nil
	}
	height := float64(zoneSize - 6)
	if underTokens {
		height -= 14
	}
	return Div(Class("figures"), ui.InlineStyle("--px:%gpx", scaleFor(sizes, height)), drawn)
}

// focus is who the page should keep in view: an Enemy, or else a Hero.
func (p *painter) focus() (md.HeroID, md.Enemy) {
	switch e := p.event; e.Kind {
	case md.Stepped, md.Placed, md.HeroWounded, md.Healed, md.KnockedOut, md.Revived, md.TurnBegan, md.Found, md.LeveledUp:
		return e.Hero, 0
	case md.Summoned:
		return e.To, 0
	case md.DoorOpened:
		return md.Nobody, 0
	}
	switch {
	case p.InPlay(p.event.Enemy):
		return md.Nobody, p.event.Enemy
	case p.Combat.Open:
		return p.Combat.Hero, 0
	case p.InPlay(p.Asking.Enemy):
		return md.Nobody, p.Asking.Enemy
	case p.inTurn():
		return p.Turn.Hero, 0
	}
	return p.own(), 0
}

func (p *painter) heroFigure(h md.HeroID) g.Node {
	hero, event := &p.Heroes[h], &p.event
	focus, _ := p.focus()
	var note g.Node
	switch {
	case event.Hero != h:
	case event.Kind == md.HeroWounded:
		note = Span(Class("blow"), g.Textf("−%d", event.Amount))
	case event.Kind == md.Healed:
		note = Span(Class("blow good"), g.Textf("+%d", event.Amount))
	case event.Kind == md.LeveledUp:
		note = Span(Class("why"), g.Textf("Level %d!", event.Amount))
	case event.Kind == md.Targeted, event.Kind == md.EnemyStepped:
		note = Span(Class("why"), g.Text(names.Capital(event.Why.Text())))
	}
	return Div(ui.Classes("figure hero", ui.When(h.IsSpirit(), "spirit"), ui.When(hero.Health == 0, "fallen"), ui.When(p.IsTurnOf(h), "acting-now"),
		ui.When(h == p.own(), "own"), ui.When(p.Combat.Open && p.Combat.EnemyAttacks && p.Combat.Hero == h, "targeted")),
		Data("piece", md.HeroThing(h)), p.heroHandle(h), g.If(h == focus, Data("spotlight", "")),
		sprite(p.heroSprite(h)), meter("health", int(hero.Health), int(hero.MaxHealth), 1), p.heroConditions(h),
		g.If(hero.Health == 0, Span(Class("ko"), g.Text("KO"))), note)
}

// heroHandle makes an element stand for a Hero or Spirit, to pick or to read about.
func (p *painter) heroHandle(h md.HeroID) g.Node {
	hero := &p.Heroes[h]
	handle := g.Group{thing(md.HeroThing(h)), ui.Place(p.name(h)), Data("title", p.name(h)), g.If(p.prompt != md.PromptXP, quick)}
	if h.IsSpirit() {
		return append(handle, about("skill:"+p.SkillDef(hero.Spirit).ID), Data("next", "Pick a Zone or an Enemy for the Spirit"))
	}
	keys := []string{"class:" + p.ClassDef(hero.Class).ID}
	for _, item := range hero.Gear {
		if item != 0 {
			keys = append(keys, "item:"+p.ItemDef(item).ID)
		}
	}
	for item := range hero.Pack.All {
		keys = append(keys, "item:"+p.ItemDef(item).ID)
	}
	for skill := range hero.Skills.All {
		keys = append(keys, "skill:"+p.SkillDef(skill).ID)
	}
	return append(handle, about(keys...))
}

func (p *painter) enemyFigure(e md.Enemy) (g.Node, footprint) {
	def, group := p.EnemyDef(e), &p.Enemies[e]
	kind, size := "monster", footprint{24, 30}
	switch {
	case def.IsHorseman:
		kind, size = "horseman", footprint{32, 38}
	case group.Minions > 0:
		kind, size = "mob with-minions", footprint{28, 26}
	case def.IsMob:
		kind, size = "mob", footprint{20, 26}
	}
	_, focus := p.focus()
	return Div(ui.Classes("figure enemy", kind, ui.When(p.Protected(e), "protected"), ui.When(e == focus, "acting-now"),
		ui.When(p.Combat.Open && !p.Combat.EnemyAttacks && p.Combat.Enemy == e, "targeted")),
		Data("piece", p.EnemyThing(e)), p.enemyHandle(e), g.If(e == focus, Data("spotlight", "")),
		sprite(enemySprite(def)),
		g.If(group.Minions > 0, g.Group{sprite(minionSprite(def), Class("minion")), B(Class("minions"), g.Textf("×%d", group.Minions))}),
		p.enemyHealth(e), p.enemyConditions(e),
		g.If(p.event.Kind == md.EnemyWounded && p.event.Enemy == e, Span(Class("blow dealt"), g.Textf("−%d", p.event.Amount)))), size
}

func (p *painter) enemyHandle(e md.Enemy) g.Node {
	return g.Group{thing(p.EnemyThing(e)), p.aboutEnemy(e), ui.Place(p.EnemyDef(e).Name), previewed}
}

func (p *painter) enemyHealth(e md.Enemy) g.Node {
	group, left := &p.Enemies[e], max(p.HealthLeft(e), 0)
	figures := 1 + int(group.Minions)
	return meter("foe", left, int(group.Health)*figures, figures, B(number(left)))
}
