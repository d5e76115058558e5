package screen

import (
	"cmp"
	"fmt"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/ui"
)

// questToken gives the picture of a quest's Objective tokens or of what Heroes carry, and the rule that explains it.
func (p *painter) questToken(carried bool) (picture string, key g.Node) {
	quest := p.QuestDef(p.Quest)
	look, ok := map[string][2]string{
		"a": {"hostage", "sick-hostages"}, "b": {"scroll", "scroll-fragments"},
		"d": {"weapon-fragment", "ancient-weapons"}, "final": {"stone", "apocalypse-stones"},
	}[quest.ID]
	switch {
	case !ok:
		return "token-objective", aboutQuest(quest)
	case carried && quest.ID == "a":
		look = [2]string{"antidote", "antidote-chambers"}
	}
	return "token-" + look[0], about("rule:" + look[1])
}

// playsOr is plays for a thing that can otherwise be asked why not.
func (p *painter) playsOr(thing string, matches func(md.Option) bool) g.Node {
	if plays := p.plays(matches); plays != nil {
		return plays
	}
	return ui.Why(thing)
}

// tokens draws what lies in a Zone. Those that the Hero can use where it stands can be clicked.
func (p *painter) tokens(zone md.Zone) (tokens g.Group) {
	m, on := p.Map(), &p.Tokens
	does := func(verb md.Verb) g.Node {
		return p.playsOr(md.FixtureThing(verb, zone), func(o md.Option) bool { return o.Verb == verb && p.Heroes[p.Turn.Hero].Zone == zone })
	}
	add := func(there bool, name string, more ...g.Node) {
		if there {
			tokens = append(tokens, sprite("token-"+name, aboutTerm(name), g.Group(more)))
		}
	}
	if on.Objectives.Has(zone) {
		picture, key := p.questToken(false)
		tokens = append(tokens, sprite(picture, key, does(md.DoDeed)))
	}
	if on.Caches.Has(zone) {
		tokens = append(tokens, sprite(p.questToken(true)))
	}
	if on.Time.Has(zone) {
		tokens = append(tokens, sprite("token-time", about("rule:reforging"), does(md.DoDeed)))
	}
	chest := does(md.TakeTreasure)
	if p.ChestsBarred() {
		chest = g.Group{Class("shut"), ui.Why(md.FixtureThing(md.TakeLoot, zone))}
	}
	add(on.Chests.Has(zone), "chest", chest)
	add(on.GreaterChests.Has(zone), "chest-greater", chest)
	for rarity, n := range p.Piles[zone].All {
		tokens = append(tokens, repeat(n, sprite("token-treasure-"+md.NameOf(p.DeckOf(rarity)), aboutTerm("treasure"), does(md.TakeTreasure)))...)
	}
	add(on.Spawns.Has(zone), "spawn")
	add(on.Loot.Has(zone), "loot")
	add(on.Fountains.Has(zone), "fountain", does(md.Drink))
	add(m.Cells[zone].Forge, "forge", does(md.UseForge))
	add(m.Cells[zone].Pillar, "pillar")
	add(on.SpikeTraps.Has(zone), "spike-trap")
	add(on.BearTraps.Has(zone), "bear-trap")
	if !p.Hall.Entered {
		for portal := range p.Portals {
			add(portal == zone, "portal"+ui.When(portal == m.MonsterPortal, "-monster"))
		}
	}
	for h := range p.Party {
		for blessing := md.RedBlessing; blessing <= md.GreenBlessing; blessing++ {
			if p.Heroes[h].Blessings[blessing] == zone {
				name := "blessing-" + md.NameOf(blessing)
				tokens = append(tokens, sprite("token-"+name, Data("piece", name), about(p.blessingKeys(h, blessing)...)))
			}
		}
	}
	return tokens
}

// condition is a token on a figure, with its count.
func condition(name string, n int8) g.Node {
	picture := map[string]string{"snared": "token-bear-trap", "guard": "icon-shield"}[name]
	return g.If(n > 0, Span(Class("condition"), aboutTerm(name), ui.Depicts(fmt.Sprint(n, " ", name)),
		sprite(cmp.Or(picture, "token-"+name)), g.If(n > 1, B(number(n)))))
}

func (p *painter) carried(n int8) g.Node {
	return g.If(n > 0, Span(Class("condition"), sprite(p.questToken(true)), g.If(n > 1, B(number(n)))))
}

func (p *painter) heroConditions(h md.HeroID) g.Node {
	hero := &p.Heroes[h]
	return Span(Class("conditions"), p.carried(hero.Carried), condition("fire", hero.Fire), condition("frost", hero.Frost),
		condition("plague", hero.Plague), condition("famine", hero.Famine), condition("snared", hero.Snared), condition("guard", hero.Guard))
}

func (p *painter) enemyConditions(e md.Enemy) g.Node {
	group := &p.Enemies[e]
	return Span(Class("conditions"), g.If(group.Carries, p.carried(1)), g.If(p.Marked == e, condition("war", 1)),
		condition("fire", group.Fire), condition("frost", group.Frost), condition("poison", group.Poison))
}
