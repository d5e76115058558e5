package server

import (
	"net/http"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

func playersOf(now *table.Moment, caller table.Caller) ui.Players {
	players := ui.Players{
		Bots: now.Game.Bots, Gathering: now.Journal.Match == nil, LongestName: table.LongestName,
		SharesDevice: now.SharesDevice(caller), Covers: now.Covers(caller), Rematch: now.Rematch,
	}
	for i, s := range now.Seats {
		seat := engine.Seat(i)
		own := caller.Seats.Has(seat)
		players.Seats = append(players.Seats, ui.PlayerSeat{
			Player: s.Player, Seat: seat, Own: own, EverHuman: s.EverHuman, Resigned: s.Resigned, Asked: now.Asked(caller).Has(seat),
			CanChange: own || caller.Host, CanTake: now.CanTake(caller, seat), CanInvite: caller.Host && now.IsFree(seat),
		})
	}
	return players
}

// inSight narrows a caller to the seat that its page looks through, if the page covers the others.
func inSight(now *table.Moment, caller table.Caller, seat engine.Seat) table.Caller {
	if now.Covers(caller) {
		caller.Seats &= engine.Only(seat)
	}
	return caller
}

func waitingText(now *table.Moment, caller table.Caller) string {
	awaited := now.Awaited &^ caller.Seats
	if bot, ok := now.Thinking(); ok {
		return now.Seats[bot].Name + " is thinking…"
	}
	switch {
	case now.Journal.Match == nil:
		return "The game begins once every seat is taken: " + names.Count(len(now.OpenSeats().List()), "seat") + " to go."
	case awaited != 0:
		return "Waiting for " + now.NamesOf(awaited) + "…"
	case caller.Seats == 0:
		return "Waiting for the players…"
	}
	return "Waiting for the other players…"
}

// addCompany gives a page the parts that its frames never change.
func (s *server) addCompany(r *http.Request, t *table.Table, caller table.Caller, page *ui.TablePage) {
	page.Company = s.companyOf(t.Now(), caller)
	if page.Players.Gathering && caller.Known() {
		token, _ := tokenOf(r)
		// If the last seat has just been taken, the page is about to load again.
		if card, _, err := s.makeLink(r, t, token, linkOrder{Kind: string(table.Invite)}); err == nil {
			page.Invite = card.Draw()
		}
	}
}
