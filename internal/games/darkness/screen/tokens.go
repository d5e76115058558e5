package screen

import (
	"cmp"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/ui"
)

// questToken gives the picture of a quest's Objective tokens or of what Heroes carry, and the rule that explains it.
func (p *painter) questToken(carried bool) (picture string, key g.Node) {
	quest, goal := p.QuestDef(p.Quest), p.Goal()
	looks := objectiveLooks
	if carried {
		looks = carriedLooks
	}
	picture, key = "token-objective", aboutQuest(quest)
	for _, rule := range quest.Rules {
		if look, ok := looks[rule.Uses]; ok && (carried || goal.Deed == nil) {
			picture, key = "token-"+look, about("rule:"+rule.ID)
		}
	}
	if carried || goal.Kind == md.Collect {
		picture = spriteOr("carried-"+quest.ID, picture)
	}
	if !carried { // the tokens on the map may be waiting for a later objective
		ahead := slices.IndexFunc(quest.Objectives[p.Objective:], func(goal *md.ObjectiveDef) bool { return goal.Kind.HasTokens() })
		picture = p.goalSprite(int(p.Objective)+max(ahead, 0), picture)
	}
	return picture, key
}

// The pictures of the tokens that the book's special rules bring.
var (
	objectiveLooks = map[string]string{"sick-hostages": "hostage", "scroll-fragments": "scroll", "ancient-weapons": "weapon-fragment", "apocalypse-stones": "stone"}
	carriedLooks   = map[string]string{"antidote-chambers": "antidote", "ancient-weapons": "weapon-fragment"}
)

// goalSprite is an objective's own picture, by its index, or usual if it has none.
func (p *painter) goalSprite(objective int, usual string) string {
	return spriteOr(fmt.Sprintf("objective-%s-%d", p.QuestDef(p.Quest).ID, objective+1), usual)
}

// deedTokens marks where a special rule's own deed can be done.
func (p *painter) deedTokens(zone md.Zone) (tokens g.Group) {
	for _, rule := range p.QuestDef(p.Quest).Rules {
		if !p.Hall.Entered && slices.ContainsFunc(rule.Abilities, func(a *md.Ability) bool { return a.When == md.OnDeed && a.If.Zones.Has(zone) && !p.Spent(a) }) {
			tokens = append(tokens, sprite(cardSprite(rule.ID, "token-scroll"), about("rule:"+rule.ID),
				p.plays(func(o md.Option) bool {
					return o.Verb == md.DoDeed && o.Rule == rule.Rule && p.Heroes[p.Turn.Hero].Zone == zone
				})))
		}
	}
	return tokens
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
		return p.playsOr(md.FixtureThing(verb, zone), func(o md.Option) bool {
			rule := p.RuleDef(o.Rule)
			return o.Verb == verb && p.Heroes[p.Turn.Hero].Zone == zone && (len(rule.Abilities) == 0 || rule.Uses != "")
		})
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
		tokens = append(tokens, sprite("token-time", about("rule:"+p.QuestDef(p.Quest).Follows("reforging").ID), does(md.DoDeed)))
	}
	tokens = append(tokens, p.deedTokens(zone)...)
	if kind := p.Goal().Kind; (kind == md.Arrive || kind == md.Leave) && p.Goal().Spots.Has(zone) {
		tokens = append(tokens, sprite(p.goalSprite(int(p.Objective), "token-exit"), aboutQuest(p.QuestDef(p.Quest))))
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
