package screen

import (
	"cmp"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/ui"
)

// party lists the players, with their piles and the hands that the viewer may see.
func (p *painter) party() g.Node {
	var members g.Group
	for i := range p.Seats { // in turn order, from the viewer on
		members = append(members, p.member((max(p.Seat, 0)+i)%p.Seats))
	}
	return g.Group{g.Iff(p.MasterSeat != ho.Nobody, p.master), members}
}

func (p *painter) member(seat engine.Seat) g.Node {
	player := &p.game.Players[seat]
	if player.Clan == 0 {
		return Div(Class("member out"), Header(B(g.Text(p.who(seat))), Small(g.Text(cmp.Or(ui.When(player.SitsOut, "sits out"), "choosing…")))))
	}
	clan := p.Clans[player.Clan]
	onTurn := p.game.Stage == ho.PlayStep && slices.Contains(slices.Collect(p.game.OnTurn), seat)
	keys := []string{key("clan", clan.ID, p.standing(seat)...)}
	var hand g.Group
	for _, card := range player.Hand.List() {
		keys, hand = append(keys, p.cardKey(card)), append(hand, chip(p.Cards[card], about(p.cardKey(card))))
	}
	return Div(ui.Classes("member", seatClass(seat), ui.When(onTurn, "on-turn"), ui.When(player.Eliminated, "out")),
		Header(about(keys...), Data("title", p.who(seat)), sprite(kindSprite(p.Kinds[clan.Figure])), B(g.Text(p.who(seat))), Small(g.Text(clan.Name))),
		Div(Class("piles"),
			Span(about(key("topic", "lair")), g.Text("Lair "), B(g.Textf("%d", p.game.Spare(clan.Figure)))),
			p.pile("deck", "Deck", player.DeckSize(), &player.Deck), p.pile("discard", "Discard", player.Discard.Size, &player.Discard)),
		g.If(p.Seat != engine.Spectator && p.game.Partner(seat) == p.Seat, Small(Class("partner"), g.Text("Your Partner: you share a turn"))),
		g.If(seat != p.Seat && len(hand) > 0, Div(Class("held"), hand)))
}

func (p *painter) standing(seat engine.Seat) (notes []string) {
	player := &p.game.Players[seat]
	if partner := p.game.Partner(seat); partner != ho.Nobody {
		notes = append(notes, "Partner: "+p.who(partner)+".")
	}
	if player.Borrowed != 0 {
		notes = append(notes, "Borrowed: "+p.Clans[player.Borrowed].Ability.Text)
	}
	if player.Ally != 0 {
		notes = append(notes, "Also plays the "+p.Clans[player.Ally].Name+".")
	}
	if player.Eliminated {
		notes = append(notes, "Eliminated.")
	}
	return notes
}

// pile counts a pile, and enlarges to its cards.
func (p *painter) pile(topic, name string, size int8, pile *ho.Pile[ho.Card]) g.Node {
	cards := slices.Sorted(slices.Values(pile.List()))
	var notes, keys []string
	for _, card := range slices.Compact(slices.Clone(cards)) {
		keys = append(keys, p.cardKey(card, fmt.Sprintf("%d in this pile.", copiesOf(card, cards))))
	}
	if size != pile.Size {
		notes = append(notes, "The hidden hand is among the cards listed.")
	}
	return Span(about(append([]string{key("topic", topic, notes...)}, keys...)...), Data("title", name), g.Text(name+" "), B(g.Textf("%d", size)))
}

func (p *painter) master() g.Node {
	m := &p.game.Guild.Master
	var held, upgrades g.Group
	for _, each := range m.Hand {
		if each.Card == ho.UnknownGuildCard {
			held = append(held, icon("card-guild"))
		} else if each.Card != 0 && p.Seat != p.MasterSeat {
			held = append(held, Span(Class("chip"), g.Text(p.game.GuildName(each.Card))))
		}
	}
	for upgrade, class := range m.Upgraded {
		if class != 0 {
			upgrades = append(upgrades, Span(Class("chip"), Title(ho.Upgrade(upgrade).Text()), icon(kindSprite(p.Kinds[class])), g.Text(title(ho.Upgrade(upgrade)))))
		}
	}
	return Div(ui.Classes("member master", ui.When(p.game.Stage == ho.HeroesPhase, "on-turn")), about(key("topic", "master")),
		Header(sprite("guild-master"), B(g.Text(p.who(p.MasterSeat))), Small(g.Text("Guild Master"))),
		Div(Class("piles"), Span(icon("token-gold"), g.Text(" Gold "), B(g.Textf("%d", m.Gold))), Span(held)), Div(Class("held"), upgrades))
}
