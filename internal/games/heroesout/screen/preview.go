package screen

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/ui"
)

// Preview names an option, and says what follows from it.
func (s screen) Preview(scene ui.Scene, option any) g.Node {
	p := s.painter(scene)
	o, ok := option.(ho.Option)
	if !ok {
		return nil
	}
	headline := P(Class("headline"), g.Text(s.Label(p.reader, "", o)))
	if o.Verb == ho.PlayCard {
		headline = P(Class("headline"), g.Text("Play "+p.cardName(o.Card)))
	}
	return Div(Class("foresight"), headline, Div(Class("follows"), p.consequences(o)))
}

func (p *painter) consequences(o ho.Option) g.Node {
	switch {
	case o.Verb == ho.PickClan:
		return g.Group{Span(g.Text(p.Clans[o.Clan].Ability.Text)), p.deckOf(o.Clan)}
	case o.Verb == ho.PlayCard:
		return g.Group{chip(p.Cards[o.Card]), g.If(len(p.usableIcons(o.Seat)) > 0, Span(Class("bad"), g.Text("The unused icons of the card in play are lost.")))}
	case o.Verb == ho.UseCells:
		return g.Textf("The top Guild card's hero goes to the Cells and you draw %d. That is one card less in this wave; a Mage frees the prisoners.", p.Numbers.CellsDraw)
	case o.Verb == ho.Refresh:
		return g.Text("Discard a card to replace any of the offer. You can play no more cards this turn.")
	case o.Card != ho.NoCard && o.Verb != ho.UseRule:
		return chip(p.Cards[o.Card])
	case o.Verb == ho.PickRoom && p.game.Stage == ho.HeroesPhase && p.summoning():
		return g.Text(strings.Join(p.told(p.threats(&p.game.State)[o.Room].events), " "))
	case o.Verb == ho.PickGuild:
		return p.arrivals(p.GuildCards[o.Guild])
	case p.game.Stage == ho.PlayStep && p.game.Swarm.Left == 0 && slices.Contains(p.turnOptions(o.Seat), o):
		return p.aftermath(o)
	}
	return nil
}

// summoning is true while the latest Guild card may be waiting for its hero's room.
func (p *painter) summoning() bool {
	def := p.GuildCards[p.game.Guild.Latest]
	return def.Hero != 0 && !def.Event
}

func (p *painter) turnOptions(seat engine.Seat) []ho.Option {
	game := p.On(&p.game.State)
	if p.asks(ho.AfterDefending) { // a defence has its icons even when the turn's plays are over
		game.Players[seat].Refreshed = false
	}
	return game.Listed(func() { game.OfferTurn(seat) })
}

// arrivals says what a Guild card's heroes would do in each of their rooms.
func (p *painter) arrivals(card *ho.GuildDef) (marks g.Group) {
	threats := p.threats(&p.game.State)
	for room := range p.game.InOrder(p.game.OfType(card.Type)) {
		marks = append(marks, Span(g.Text(p.RoomDefs[room].Name+" "), threats[room].mark()))
	}
	return marks
}

// aftermath plays an option on a copy, and tells what comes of it and which rooms' marks change.
func (p *painter) aftermath(o ho.Option) g.Node {
	var after *ho.State
	events := untilTheEnd(p.Foresee(&p.game.State, p.Seat, func(game *ho.Game) {
		game.Do(o)
		state := game.State
		after = &state
	}))
	events = slices.DeleteFunc(events, func(e ho.Event) bool { // the headline says these
		return e.Kind == ho.Moved || e.Kind == ho.PortalOpened || e.Kind == ho.Placed && !p.IsEnemy(&e.Figure) || e.Kind == ho.Attacked && e.Figure.Kind == 0
	})
	lines := p.told(events)
	parts := g.Group{g.If(len(lines) > 0, Span(g.Text(strings.Join(lines, " "))))}
	if after == nil || after.Chance != p.game.State.Chance || after.Chapter != p.game.Chapter {
		return parts
	}
	was, now := p.threats(&p.game.State), p.threats(after)
	for room := range p.game.InOrder(p.game.Built) {
		if was[room].outcome != now[room].outcome && now[room].outcome != unforeseen {
			parts = append(parts, Span(Class("change"), g.Text(p.RoomDefs[room].Name), was[room].mark(), g.Text("→"), now[room].mark()))
		}
	}
	return parts
}
