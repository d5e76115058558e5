package screen

import (
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

// own is the Hero whose dashboard the page shows. A spectator follows the turns.
func (p *painter) own() md.HeroID {
	if p.scene.Seat == engine.Spectator {
		return p.Turn.Hero
	}
	return md.HeroID(p.scene.Seat)
}

func (p *painter) party() g.Node {
	var members g.Group
	for h := range p.Party {
		hero := &p.Heroes[h]
		members = append(members, Div(ui.Classes("member", ui.When(p.IsTurnOf(h), "acting-now"), ui.When(hero.Done, "done"), ui.When(hero.Health == 0, "fallen")),
			p.heroHandle(h), sprite(p.heroSprite(h)),
			P(Class("who"), Strong(g.Text(p.name(h))), Small(g.Textf("L%d", hero.Level)), p.heroConditions(h), p.turnState(h)),
			p.vitals(h, Span(Class("gist"), p.askMechanism(h), p.gist(h)))))
	}
	return members
}

func (p *painter) turnState(h md.HeroID) g.Node {
	switch hero := &p.Heroes[h]; {
	case hero.Health == 0:
		return Span(Class("state bad"), g.Text("KO"))
	case p.IsTurnOf(h):
		return Span(Class("state"), ui.AskRule("turn"), Title(names.Count(int(p.Turn.Actions), "action")+" left"), repeat(p.Turn.Actions, icon("action")))
	case hero.Done:
		return Span(Class("state"), Title("Has had its turn"), g.Text("✓"))
	}
	return nil
}

func (p *painter) vitals(h md.HeroID, more ...g.Node) g.Node {
	hero := &p.Heroes[h]
	return Div(Class("bars"),
		meter("health", int(hero.Health), int(hero.MaxHealth), 1, ui.AskRule("term-health"), icon("health"), B(g.Textf("%d/%d", hero.Health, hero.MaxHealth))),
		meter("mana", int(hero.Mana), int(hero.MaxMana), 1, ui.AskRule("term-mana"), icon("mana"), B(g.Textf("%d/%d", hero.Mana, hero.MaxMana))), g.Group(more))
}

// sheet is a Hero's dashboard.
func (p *painter) sheet() g.Node {
	h := p.own()
	class := p.ClassDef(p.Heroes[h].Class)
	mechanism, shown := p.mechanism(h)
	return g.Group{
		Header(about("class:"+class.ID), H2(g.Textf("%s the %s", class.Hero, class.Name)), p.experience(h)),
		mechanism, p.gear(h), p.skills(h, shown), P(Class("aside"), g.Text(class.Mechanism.Text())),
	}
}

func (p *painter) experience(h md.HeroID) g.Node {
	hero, next := &p.Heroes[h], p.NextLevel(h)
	if next == nil {
		return meter("xp", 1, 1, 1, ui.AskRule("levels"), B(g.Textf("Level %d, the highest", hero.Level)))
	}
	return meter("xp", int(min(hero.XP, next.XP)), int(next.XP), 1, ui.AskRule("levels"), B(g.Textf("Level %d · %d/%d XP", hero.Level, hero.XP, next.XP)))
}

var emptySlots = map[md.Slot]string{
	md.MainHand: "item-melee-one", md.OffHand: "item-shield", md.Head: "item-helm", md.Body: "item-armor", md.Feet: "item-boots", md.Trinket: "item-ring",
}

// gear shows a Hero's slots and Inventory, and the dice that they give.
func (p *painter) gear(h md.HeroID) g.Node {
	hero := &p.Heroes[h]
	var worn, pack, dice g.Group
	for slot := md.MainHand; slot <= md.Trinket; slot++ {
		if item := hero.Gear[slot]; item != 0 {
			worn = append(worn, p.item(h, item, 1))
		} else {
			worn = append(worn, Span(Class("item empty"), Title(md.Title(md.NameOf(slot))), sprite(emptySlots[slot])))
		}
	}
	if hero.Carried > 0 {
		picture, key := p.questToken(true)
		pack = append(pack, Span(Class("item"), thing(p.ItemThing(h, 0)), key, sprite(picture), g.If(hero.Carried > 1, B(number(hero.Carried)))))
	}
	for item := range hero.Pack.All {
		pack = append(pack, p.item(h, item, hero.Pack[item]))
	}
	for weapon := range p.Weapons(h) {
		reach, attack := p.Weapon(h, weapon)
		dice = append(dice, Span(Title(reachTexts[reach]), g.Text(reach.Text()+" "), pool(attack)))
	}
	return Div(Class("gear"), ui.Place("Items"), TabIndex("0"), ui.AskRule("items"), Div(Class("items"), worn),
		P(Class("might"), ui.AskRule("combat"), dice, Span(g.Text("Defense "), pool(p.Defense(h)))),
		g.If(len(pack) > 0, Div(Class("items pack"), Small(g.Text("Inventory")), pack)))
}

func (p *painter) item(h md.HeroID, item md.Item, copies int8) g.Node {
	def := p.ItemDef(item)
	next := "Equip it, or pick who gets it"
	if p.prompt == md.PromptTurn {
		next = "Pick its target"
	}
	picture := Span(Class("item "+md.NameOf(def.Rarity)), thing(p.ItemThing(h, item)), about("item:"+def.ID), Title(def.Name), ui.Depicts(def.Name),
		Data("next", def.Name+". "+next), g.If(p.prompt == md.PromptTurn || p.prompt == md.PromptDiscard, previewed), sprite(itemSprite(def)), g.If(copies > 1, B(number(copies))))
	if shortcuts := p.shortcuts(p.ItemThing(h, item)); shortcuts != nil {
		return Span(Class("with-aims"), picture, shortcuts)
	}
	return picture
}

// skills lists a Hero's skills, but for those that the class's dashboard has shown.
func (p *painter) skills(h md.HeroID, shown []md.Skill) g.Node {
	var list g.Group
	for skill := range p.Heroes[h].Skills.All {
		if !slices.Contains(shown, skill) {
			list = append(list, p.skill(h, skill))
		}
	}
	return Div(Class("skills"), ui.Place("Skills"), TabIndex("0"), list)
}

func (p *painter) skill(h md.HeroID, skill md.Skill) g.Node {
	def := p.SkillDef(skill)
	return Span(Class("skill"), previewed, g.If(h == p.own(), thing(p.SkillThing(skill))), about("skill:"+def.ID), Title(def.Text()),
		Data("next", def.Name+": pick its target"), sprite(skillSprite(def), Class("icon")), g.Text(def.Name),
		g.If(h == p.own(), p.shortcuts(p.SkillThing(skill))))
}
