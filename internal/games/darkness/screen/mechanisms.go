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

// mechanism is the part of a dashboard that is a class's own, and the skills that it shows.
func (p *painter) mechanism(h md.HeroID) (g.Node, []md.Skill) {
	switch p.Mechanism(h) {
	case md.ByAmulet:
		return p.amulet(h)
	case md.ByBlessings:
		return p.blessings(h)
	case md.ByRage:
		return p.rage(h), nil
	case md.ByTokens:
		return p.tokenBag(h), nil
	case md.ByArrows:
		return p.quiver(h), nil
	case md.ByElements:
		return p.elements(h), nil
	}
	return nil, nil
}

func (p *painter) askMechanism(h md.HeroID) g.Node {
	switch p.Mechanism(h) {
	case md.NoMechanism:
		return nil
	case md.ByTokens:
		return ui.AskRule("rogue-tokens")
	}
	return ui.AskRule(md.NameOf(p.Mechanism(h)))
}

// gist is a class's dashboard in a few icons, for the rest of the party.
func (p *painter) gist(h md.HeroID) (icons g.Group) {
	hero := &p.Heroes[h]
	switch p.Mechanism(h) {
	case md.ByAmulet:
		return g.Group{sprite(fmt.Sprint("icon-amulet-", max(hero.Amulet, 1)), Class("icon"), Title(p.SkillDef(p.Spell(h, hero.Amulet)).Name))}
	case md.ByRage:
		return g.Group{sprite("icon-"+md.NameOf(hero.Stance), Class("icon"), Title(md.Title(md.NameOf(hero.Stance)))), icon("rage"), number(hero.Rage)}
	case md.ByTokens:
		for token, n := range hero.Ready.All {
			icons = append(icons, repeat(n, icon(md.NameOf(token))))
		}
	case md.ByBlessings:
		for blessing, zone := range hero.Blessings {
			icons = append(icons, g.If(zone != md.NoZone, tokenIcon("blessing-"+md.NameOf(md.Blessing(blessing)))))
		}
	case md.ByElements:
		for element := md.FireElement; element <= md.EarthElement; element++ {
			icons = append(icons, pips(md.NameOf(element), hero.Elements[element], p.Numbers.ElementTrack))
		}
	}
	return icons
}

// skillsWith lists a Hero's skills that have such an ability.
func (p *painter) skillsWith(h md.HeroID, has func(*md.Ability) bool) (skills []md.Skill) {
	for skill := range p.Heroes[h].Skills.All {
		if slices.ContainsFunc(p.SkillDef(skill).Abilities, has) {
			skills = append(skills, skill)
		}
	}
	return skills
}

func (p *painter) skillKeys(skills []md.Skill) []string {
	return names.Of(skills, func(skill md.Skill) string { return "skill:" + p.SkillDef(skill).ID })
}

func (p *painter) amulet(h md.HeroID) (g.Node, []md.Skill) {
	now := max(p.Heroes[h].Amulet, 1)
	var spells []md.Skill
	var quadrants g.Group
	for _, quadrant := range []int8{4, 1, 3, 2} { // in reading order, the first being north-east
		spell := p.Spell(h, quadrant)
		def, turnsTo := p.SkillDef(spell), p.plays(func(o md.Option) bool { return p.prompt == md.PromptAmulet && o.Amount == quadrant })
		if spell == 0 {
			quadrants = append(quadrants, Div(ui.Classes("quadrant", ui.When(quadrant == now, "now")), turnsTo, Small(g.Text("No spell"))))
			continue
		}
		spells = append(spells, spell)
		var price md.Cost
		for _, a := range def.Abilities {
			if a.Quadrant == quadrant {
				price = p.Price(h, a)
			}
		}
		quadrants = append(quadrants, Div(ui.Classes("quadrant", ui.When(quadrant == now, "now")), thing(p.SkillThing(spell)), previewed, about("skill:"+def.ID),
			Title(def.Text()), Data("next", def.Name+": pick its target"), turnsTo,
			Strong(g.Text(def.Name)), Small(sprite(skillSprite(def), Class("icon")), g.Text(" "+price.Text())), p.shortcuts(p.SkillThing(spell))))
	}
	return Div(Class("mechanism amulet"), p.askMechanism(h), quadrants,
		Span(Class("hub"), thing(md.AmuletThing), previewed, Title("Turn the amulet"), ui.Depicts("Turn the amulet"), sprite(fmt.Sprint("icon-amulet-", now)))), spells
}

func (p *painter) blessingSkills(h md.HeroID, blessing md.Blessing) []md.Skill {
	return p.skillsWith(h, func(a *md.Ability) bool { return a.Blessing == blessing })
}

func (p *painter) blessingKeys(h md.HeroID, blessing md.Blessing) []string {
	return p.skillKeys(p.blessingSkills(h, blessing))
}

func (p *painter) blessings(h md.HeroID) (g.Node, []md.Skill) {
	hero := &p.Heroes[h]
	var rows g.Group
	var shown []md.Skill
	for blessing := md.RedBlessing; blessing <= md.GreenBlessing; blessing++ {
		skills, token := p.blessingSkills(h, blessing), tokenIcon("blessing-"+md.NameOf(blessing))
		if len(skills) == 0 {
			rows = append(rows, Div(Class("blessing locked"), Span(token, g.Text("Needs a skill"))))
			continue
		}
		shown = append(shown, skills...)
		effects := names.Of(skills, func(skill md.Skill) string {
			return effectOf(p.SkillDef(skill), func(a *md.Ability) bool { return a.Blessing == blessing })
		})
		where := "in hand"
		if zone := hero.Blessings[blessing]; zone != md.NoZone {
			where = "on " + zone.String()
		}
		_, canBless := p.offered(func(o md.Option) bool { return o.Verb == md.Bless && o.Blessing == blessing })
		rows = append(rows, Div(Class("blessing"),
			Span(thing(md.BlessingThing(blessing)), about(p.skillKeys(skills)...), Data("next", "Pick a Zone in sight for the token"),
				token, Strong(g.Text(names.Capital(strings.Join(effects, ", ")))), Small(g.Text(where))),
			g.If(canBless, Span(Class("bless"), thing(md.BlessThing(blessing)), previewed, g.Text("Bless"))),
			g.If(hero.Blessed == blessing, Span(Class("bless good"), g.Textf("Blessed +%d", p.Numbers.BlessBonus)))))
	}
	return Div(Class("mechanism blessings"), p.askMechanism(h), rows), shown
}

func (p *painter) stanceSkills(h md.HeroID, stance md.Stance) []md.Skill {
	return p.skillsWith(h, func(a *md.Ability) bool { return a.Stance == stance })
}

func (p *painter) rage(h md.HeroID) g.Node {
	hero := &p.Heroes[h]
	var stances g.Group
	for stance := md.BloodRage; stance <= md.Provoke; stance++ {
		stances = append(stances, Div(ui.Classes("cell", ui.When(stance == hero.Stance, "now")), thing(md.StanceThing(stance)), previewed,
			about(p.skillKeys(p.stanceSkills(h, stance))...), icon(md.NameOf(stance)), g.Text(md.Title(md.NameOf(stance)))))
	}
	return Div(Class("mechanism"), p.askMechanism(h),
		P(Class("gauge"), icon("rage"), Strong(g.Textf("Rage %d", hero.Rage)), pips("rage", hero.Rage, p.RageLimit(h))), Div(Class("cells"), stances))
}

func (p *painter) tokenBag(h md.HeroID) g.Node {
	hero, bag := &p.Heroes[h], p.TokenBag(h)
	aboutToken := func(token md.Token) g.Node {
		return about(p.skillKeys(p.skillsWith(h, func(a *md.Ability) bool { return a.Token == token }))...)
	}
	var ready, left g.Group
	for token, n := range hero.Ready.All {
		ready = append(ready, repeat(n, Div(Class("cell"), aboutToken(token), icon(md.NameOf(token)), g.Text(md.Title(md.NameOf(token))),
			p.playsOr(md.TokenThing(token), func(o md.Option) bool { return o.Verb == md.SpendToken && o.Token == token }))))
	}
	for token, n := range bag.All {
		left = append(left, Span(aboutToken(token), icon(md.NameOf(token)), number(n)))
	}
	return Div(Class("mechanism"), p.askMechanism(h), Div(Class("cells"), ready, g.If(len(ready) == 0, Small(g.Text("No token is ready until the next round.")))),
		P(Class("gauge"), Small(g.Text("In the bag")), left, g.If(len(left) == 0, Small(g.Text("nothing: it refills")))))
}

func (p *painter) arrow(arrow md.Arrow, more ...g.Node) g.Node {
	def := p.ArrowDef(arrow)
	return Div(Class("cell arrow"), about("arrow:"+def.ID), ui.Depicts(def.Name), Span(repeat(def.Marks, icon("arrow"))), g.Group(more))
}

func (p *painter) quiver(h md.HeroID) g.Node {
	quiver := p.Quiver(h)
	var kinds g.Group
	for i := range p.ArrowDefs {
		kinds = append(kinds, p.arrow(md.Arrow(i+1), g.Textf("%d left", quiver[i+1])))
	}
	return Div(Class("mechanism"), p.askMechanism(h), P(Class("gauge"), Strong(g.Text("Arrows")), Small(g.Textf("a bullseye is %d marks", p.Numbers.Bullseye))),
		Div(Class("cells"), kinds))
}

func (p *painter) elements(h md.HeroID) g.Node {
	var tracks, spirits g.Group
	for element := md.FireElement; element <= md.EarthElement; element++ {
		name := md.NameOf(element)
		keys := p.skillKeys(p.skillsWith(h, func(a *md.Ability) bool { return a.Cost.Elements[element] > 0 }))
		tracks = append(tracks, Div(Class("cell"), about(keys...), p.playsOr(md.ElementThing(element), func(o md.Option) bool { return o.Verb == md.Raise && o.Element == element }),
			icon(name), g.Text(md.Title(name)), pips(name, p.Heroes[h].Elements[element], p.Numbers.ElementTrack)))
	}
	for spirit := range p.SpiritsOf(h).All {
		hero := &p.Heroes[spirit]
		spirits = append(spirits, Div(Class("cell"), p.heroHandle(spirit),
			Span(sprite(p.heroSprite(spirit), Class("icon")), g.Textf(" %d/%d", hero.Health, hero.MaxHealth), icon("health")),
			g.If(p.IsTurnOf(h) && !p.Turn.SpiritActed[spirit-md.FlameSpirit], Small(g.Text("has a free action")))))
	}
	return Div(Class("mechanism"), p.askMechanism(h), Div(Class("cells"), tracks), g.If(len(spirits) > 0, Div(Class("cells"), spirits)))
}
