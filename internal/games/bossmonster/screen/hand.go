package screen

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
	"github.com/lair/lair/internal/ui"
)

func (p *painter) hand() g.Node {
	if p.Seat == engine.Spectator || p.Result != nil {
		return nil
	}
	player := &p.view.Players[p.Seat]
	if player.Out {
		return P(Class("hint"), g.Text("You are out of the game. The others play on to the end."))
	}
	var cards g.Group
	for boss := range player.BossChoices.All {
		cards = append(cards, heldCard(p.Card(boss), p.CardThing("boss", boss)))
	}
	for card := range player.Hand.All {
		if !player.Aside.Has(card) {
			cards = append(cards, heldCard(p.Card(card), p.CardThing("hand", card)))
		}
	}
	if len(cards) == 0 {
		return P(Class("held empty hint"), g.Text("Your hand is empty."))
	}
	return cards
}

func heldCard(def *bm.CardDef, thing string) g.Node {
	next := aiming(def)
	if def.IsRoom() {
		next = g.Group{Data("next", def.Name+": now pick its place in your dungeon"), Data("ghost", ui.AssetURL(owner, artOf(def)+".png"))}
	}
	return held(def.ID, def.Name, Data("thing", thing), ui.Described(describe(def)), next, cardFace(def))
}

func held(id, name string, card ...g.Node) g.Node {
	return Div(Class("held"),
		Button(about(id), g.Group(card)),
		Button(Class("enlarge"), about(id), TabIndex("-1"), Aria("label", "Enlarge "+name), g.Text("+")))
}

// tray lays out the things on offer that are not on the table: cards in a pile
// or an opponent's hand, and heroes that are scored or in a deck.
func (p *painter) tray() g.Node {
	if p.Question == nil {
		return nil
	}
	var laid []string
	var tray g.Group
	for _, option := range p.Question.Options {
		for _, thing := range option.Things {
			if slices.Contains(laid, thing) {
				continue
			}
			laid = append(laid, thing)
			switch zone, id, _ := strings.Cut(thing, ":"); zone {
			case "discard", "deck", "shown":
				tray = append(tray, Div(Class("labelled"), heldCard(p.cardDef(id), thing), Small(g.Text(zoneNames[zone]))))
			case "hero":
				if place := p.placeOffTable(id); place != "" {
					def := p.heroDef(id)
					card := held(id, def.Name, Data("thing", thing), ui.Described(option.Label), heroFace(def))
					tray = append(tray, Div(Class("labelled"), card, Small(g.Text(place))))
				}
			}
		}
	}
	return tray
}

var zoneNames = map[string]string{"discard": "in the discards", "deck": "in the room deck", "shown": "in their hand"}

// placeOffTable says where a hero is, or nothing if it stands on the table.
func (p *painter) placeOffTable(id string) string {
	in := func(heroes *bm.Heroes) bool { return slices.Contains(p.heroIDs(heroes), id) }
	if in(&p.view.OrdinaryDeck) || in(&p.view.EpicDeck) {
		return "in the hero deck"
	}
	for _, seat := range p.view.InOrder() {
		if player := &p.view.Players[seat]; in(&player.SoulHeroes) {
			return p.Whose(p.reader, seat) + " soul"
		} else if in(&player.WoundHeroes) {
			return p.Whose(p.reader, seat) + " wound"
		}
	}
	return ""
}

func (p *painter) heroIDs(heroes *bm.Heroes) (ids []string) {
	for hero := range heroes.All {
		ids = append(ids, p.Hero(hero).ID)
	}
	return ids
}

func (p *painter) cardIDs(cards *bm.Cards) (ids []string) {
	for card := range cards.All {
		ids = append(ids, p.Card(card).ID)
	}
	return ids
}
