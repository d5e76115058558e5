package screen

import (
	"fmt"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/ui"
)

// market is the Loot on offer and the Builder's rooms. Between scenarios a Chronicle's route takes its place.
func (p *painter) market() g.Node {
	if p.game.Stage <= ho.ChoosingClans || p.Result != nil && p.Campaign {
		return p.route()
	}
	var wares g.Group
	for _, card := range append(p.game.Offered[:], p.game.Scrolls.FaceUp(), p.game.Gadgets.FaceUp()) {
		if card != ho.NoCard {
			wares = append(wares, p.ware(card))
		}
	}
	return g.Group{
		g.If(len(wares) > 0, Header(H2(about(key("topic", "offer")), g.Text("Loot")),
			g.If(p.offered[ho.RefreshThing], Span(Class("refresh optional"), p.weighty(ho.RefreshThing), about(key("topic", "offer")), g.Text("Refresh"))))),
		wares, p.plans(),
	}
}

func (p *painter) ware(card ho.Card) g.Node {
	def := p.Cards[card]
	price, note := p.price(def.Kind)
	return Div(Class("ware kind-"+def.Kind.String()), p.pickCard(p.CardThing(card, ho.InOffer)), about(p.cardKey(card, note)), ui.Place(def.Name),
		sprite(p.cardSprite(def)), B(g.Text(def.Name)), chip(def), price)
}

// price says what a kind of card costs, and where.
func (p *painter) price(kind ho.CardKind) (g.Node, string) {
	for room := range p.game.Built.All {
		switch def := p.RoomDefs[room]; {
		case !p.game.HasAction(room):
		case def.Work == ho.Craft && def.Crafts == kind:
			return Small(ui.Classes("price", ui.When(p.game.Places[room].Tokens[def.Token] > 0, "paid")), icon(tokenSprite(def.Token)), Span(g.Text("in "+def.Name))),
				fmt.Sprintf("To craft it, bring %s to the %s and use an act there.", ho.TokenName(def.Token), def.Name)
		case def.Work == ho.Experiment && kind == ho.Tactics:
			return Small(Class("price"), icon("card-guild"), Span(g.Text("in "+def.Name))),
				fmt.Sprintf("To take it, use an act in the %s, which sends a Guild card to the Cells.", def.Name)
		}
	}
	for f := range p.game.Everyone {
		if p.Def(f).Is(ho.Tinkers) && kind == ho.Gadget {
			return Small(Class("price"), icon("token-trap"), Span(g.Text("at "+p.Def(f).Name))), p.Def(f).Text
		}
	}
	return Small(Class("price"), Span(g.Text("not craftable now"))), "No room can craft it now."
}

func (p *painter) faceUpRooms() []ho.Room { return p.game.Unbuilt.Cards[:p.game.Unbuilt.Top] }

func (p *painter) plans() g.Node {
	return g.If(p.building(), g.Group{Header(H2(g.Text("To build"))), Div(Class("plans"), g.Map(p.faceUpRooms(), func(room ho.Room) g.Node {
		def := p.RoomDefs[room]
		return Div(Class("plate"), about(key("room", def.ID)), typeIcon(def.Type), Span(Class("name"), g.Text(def.Name)), Span(Class("work"), work(def)))
	}))})
}
