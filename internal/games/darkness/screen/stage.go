package screen

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

// stage covers the map for a choice that needs cards, and is the whole page between quests.
func (p *painter) stage() g.Node {
	if p.Quest == 0 {
		return p.camp()
	}
	if content := p.choice(); content != nil {
		return Div(Class("overlay"), content)
	}
	return nil
}

// choice lays out the pending question, if it is not one for the map.
func (p *painter) choice() g.Node {
	h := p.Asking.Hero
	switch {
	case p.prompt == md.PromptEquip:
		return p.comparison()
	case p.prompt == md.PromptGrant && p.Asking.Item != 0:
		return display("A reward: pick the Hero who gains it", Div(ui.AskRule("campaign"), p.cards.itemCard(p.Asking.Item)))
	case p.prompt == md.PromptGrant:
		return display("The Horseman's skill: pick the Hero who gains it", Div(ui.AskRule("campaign"), p.cards.skillCard(p.Asking.Cause.Skill)))
	case p.prompt == md.PromptDiscard && p.Quest != 0:
		return display("The Forge: pick what to melt down", p.kit(h))
	case p.prompt == md.PromptTrade:
		var kits g.Group
		for other := range p.Party {
			if p.Heroes[other].Zone == p.Heroes[h].Zone {
				kits = append(kits, p.kit(other))
			}
		}
		return display("Trade and equip", kits)
	}
	var offers g.Group
	for _, o := range p.options {
		if face := p.offer(o); face != nil {
			offers = append(offers, Div(Class("offer"), thing(p.OfferThing(o)), quick, ui.AskRule(p.offerAnchor(o)), g.If(len(offers) == 0, Data("spotlight", "")), face))
		}
	}
	if len(offers) == 0 {
		return nil
	}
	return display(p.offerTitle(), offers, g.If(p.advice() != "", P(Class("advice"), g.Text(p.advice()))))
}

// advice is what a newcomer should know before choosing a skill or a weapon.
func (p *painter) advice() string {
	h := p.own()
	switch {
	case p.prompt == md.PromptSkill && p.mustering(), p.prompt == md.PromptOpener:
		return p.ClassDef(p.Heroes[h].Class).Name + ". " + p.Mechanism(h).Text()
	case p.prompt != md.PromptGear || !p.ItemDef(p.options[0].Item).IsWeapon():
		return ""
	case p.Mechanism(h) == md.ByArrows:
		return "Arrows need a Ranged weapon."
	case p.skillsWith(h, func(a *md.Ability) bool { return a.If.Magic }) != nil:
		return "Attack spells need a Magic weapon."
	}
	return ""
}

func display(title string, content ...g.Node) g.Node {
	return Section(Class("display"), H2(g.Text(title)), Div(Class("spread"), g.Group(content)))
}

func (p *painter) offerTitle() string {
	h := p.own()
	switch name, first := p.name(h), p.options[0]; {
	case first.Verb == md.PickClass:
		return "Choose your Hero"
	case first.Verb == md.Learn:
		return fmt.Sprintf("%s learns a skill at level %d", name, p.Heroes[h].Level-p.Heroes[h].Picks+1)
	case first.Verb == md.PickJob:
		return "Take a Job for the next quest"
	case first.Verb == md.TurnAmulet:
		return "Which spell does " + name + "'s amulet start on?"
	case first.Verb == md.TakeStance:
		return "Which stance does " + name + " start in?"
	case p.ItemDef(first.Item).IsWeapon():
		return name + " takes a weapon"
	default:
		return name + " takes a potion"
	}
}

// offer is the card that stands for an option, if one does.
func (p *painter) offer(o md.Option) g.Node {
	switch {
	case o.Verb == md.PickClass:
		return p.cards.classCard(o.Class)
	case o.Verb == md.Learn:
		return p.cards.skillCard(o.Skill)
	case o.Verb == md.PickItem:
		return p.cards.itemCard(o.Item)
	case o.Verb == md.PickJob:
		return p.cards.jobCard(o.Job)
	case p.prompt != md.PromptOpener:
		return nil
	case o.Verb == md.TurnAmulet:
		return p.cards.skillCard(p.Spell(o.Hero, o.Amount))
	}
	name, skills := md.NameOf(o.Stance), p.stanceSkills(o.Hero, o.Stance)
	return card{name: md.Title(name), kind: "Stance", sprite: "icon-" + name, source: p.Numbers.BaseNumbers.Source}.with(
		paragraphs(names.Of(skills, func(skill md.Skill) string { return p.SkillDef(skill).Text() })...))
}

func (p *painter) offerAnchor(o md.Option) string {
	return map[md.Verb]string{
		md.PickClass: "class-" + p.ClassDef(o.Class).ID, md.Learn: "abilities", md.PickItem: "items", md.PickJob: "town", md.TurnAmulet: "amulet", md.TakeStance: "rage",
	}[o.Verb]
}

// comparison sets a find beside what it would displace.
func (p *painter) comparison() g.Node {
	var worn []md.Item
	for _, o := range p.options {
		if o.Verb != md.Equip {
			continue
		}
		for _, old := range p.Displaced(o.Hero, o.Item, o.Slot) {
			if old != 0 && !slices.Contains(worn, old) {
				worn = append(worn, old)
			}
		}
	}
	labeled := func(label string, item md.Item, marks ...g.Node) g.Node {
		return Div(Class("offer"), ui.AskRule("items"), g.Group(marks), Small(g.Text(label)), p.cards.itemCard(item))
	}
	return display(p.name(p.Asking.Hero)+" finds an item", labeled("Found", p.Asking.Item, Data("spotlight", "")),
		g.Map(worn, func(item md.Item) g.Node { return labeled("Equipped now", item) }))
}
