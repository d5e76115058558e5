package screen

import (
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	ho "github.com/lair/lair/internal/games/heroesout"
)

// tray holds what a question offers that is not on the table.
func (p *painter) tray() g.Node {
	if p.Question == nil {
		return nil
	}
	var clans, plans g.Group
	for clan := range p.Clans {
		if p.offered[p.ClanThing(ho.Clan(clan))] {
			clans = append(clans, p.clanTile(ho.Clan(clan)))
		}
	}
	for _, room := range p.faceUpRooms() {
		if def := p.RoomDefs[room]; p.offered[p.PlanThing(room)] {
			plans = append(plans, Div(Class("plan"), p.pickable(p.PlanThing(room)), about(key("room", def.ID)), sprite(roomSprite(def)),
				Div(Class("plate"), typeIcon(def.Type), Span(Class("name"), g.Text(def.Name)), Span(Class("work"), work(def)))))
		}
	}
	return g.Group{
		g.If(len(clans) > 0, Div(Class("clans"), clans)), shelf("Rooms", plans),
		shelf("Your deck", p.cardsIn(ho.InDeck)), shelf("Your discard pile", p.cardsIn(ho.InDiscard)), shelf("Gifts", p.cardsIn(ho.InDeal)),
	}
}

func shelf(name string, things g.Group) g.Node {
	return g.If(len(things) > 0, Div(Class("shelf"), H3(g.Text(name)), things))
}

func (p *painter) cardsIn(zone ho.Zone) (cards g.Group) {
	for card := range p.Cards {
		if thing := p.CardThing(ho.Card(card), zone); p.offered[thing] {
			cards = append(cards, p.card(ho.Card(card), nil, p.pickCard(thing)))
		}
	}
	return cards
}

func (p *painter) clanTile(clan ho.Clan) g.Node {
	def := p.Clans[clan]
	return Div(Class("clan"), p.weighty(p.ClanThing(clan)), about(key("clan", def.ID)), sprite(kindSprite(p.Kinds[def.Figure])),
		Div(Header(B(g.Text(def.Name)), Small(g.Text(roleName(def.Role)))), p.muster(def), P(g.Text(def.Ability.Text))))
}

func roleName(role ho.Role) string { return strings.ReplaceAll(title(role), "-", " ") }

// muster is a clan's figures, and where they start.
func (s screen) muster(def *ho.ClanDef) g.Node {
	figure, minion := s.Kinds[def.Figure], s.Kinds[def.Minion]
	return Small(Class("muster"), g.Textf("%d × %d", figure.Count, figure.Health), icon("token-heart"),
		g.If(def.Minion != 0, g.Group{g.Textf(" + %d", minion.Count), icon(kindSprite(minion))}), g.Textf(" · %d start in ", def.Start), typeIcon(def.StartIn))
}
