package heroesout

import (
	"fmt"
	"strings"

	"github.com/lair/lair/internal/names"
)

// Summary is a view as plain text.
func (r *Rules) Summary(reader Reader) string {
	g := r.On(reader.View)
	lines := []string{
		fmt.Sprintf("%s: wave %d, %s left", r.Scenarios[g.Scenario].Title(), g.Wave, names.Count(int(g.GuildLeft()), "Guild card")),
		"Goal: " + g.GoalText(),
	}
	if left, full := g.BossHealth(); full > 0 {
		lines = append(lines, fmt.Sprintf("%s: %d of %d", r.Bosses[g.Battle.Boss].Name, left, full))
	}
	for room := range g.InOrder(g.Built) {
		lines = append(lines, "  "+g.RoomSummary(room))
	}
	var offer []string
	for card := range g.OnOffer {
		offer = append(offer, r.cardSummary(card))
	}
	lines = append(lines, "Offer: "+strings.Join(offer, ", "))
	for seat := range r.Seats {
		if p := &g.Players[seat]; p.Clan != 0 {
			lines = append(lines, fmt.Sprintf("%s (%s; deck %d, discards %d): %s", reader.Names[seat], r.Clans[p.Clan].Name,
				p.DeckSize(), p.Discard.Size, strings.Join(names.Of(p.Hand.List(), r.cardSummary), ", ")))
		}
	}
	return strings.Join(lines, "\n")
}

func (r *Rules) cardSummary(card Card) string {
	if def := r.Cards[card]; def.Kind > Tactics {
		return fmt.Sprintf("%s (%s) [%s]", def.Name, def.Kind, def.Text())
	}
	return r.CardName(card)
}

// RoomSummary is a room, its contents and its passages as one line.
func (g *Game) RoomSummary(room Room) string {
	place := &g.Places[room]
	var types, contents, exits []string
	for symbol := range place.Types.All {
		types = append(types, symbol.String())
	}
	if place.Treasure > 0 {
		contents = append(contents, fmt.Sprint("treasure ", place.Treasure))
	}
	if place.Portal != NoPortal {
		contents = append(contents, place.Portal.Names()[place.Portal]+" portal")
	}
	for token, count := range place.Tokens {
		if count > 0 {
			contents = append(contents, names.Count(int(count), Token(token).String()))
		}
	}
	for f := range g.Everyone {
		if name := strings.TrimPrefix(g.described(*f), "the "); f.Room == room && f.Down && g.IsEnemy(f) {
			contents = append(contents, "exhausted "+name)
		} else if f.Room == room {
			contents = append(contents, name)
		}
	}
	for next := range g.InOrder(place.Exits) {
		exits = append(exits, g.RoomDefs[next].Name)
	}
	if len(contents) == 0 {
		contents = append(contents, "empty")
	}
	if len(exits) == 0 {
		exits = append(exits, "nowhere")
	}
	return fmt.Sprintf("%s (%s): %s. Leads to %s.", g.RoomDefs[room].Name, strings.Join(types, ", "), strings.Join(contents, ", "), names.Join(exits))
}
