package table

import (
	"context"
	"fmt"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/store"
)

// SetPlayer hands a seat to a bot or a person. It returns a token if the seat had none.
// browser, unless empty, is the caller's token, and takes the seat itself if CanTake allows.
func (t *Table) SetPlayer(ctx context.Context, caller Caller, seat int, typed engine.Player, browser string) (moment *Moment, token string, err error) {
	moment, err = t.change(ctx, func(d *draft) error {
		if err := d.checkSeat(seat); err != nil {
			return err
		}
		if _, err := caller.Pick(seat); err != nil && !caller.Host {
			return err
		}
		s, held := &d.Seats[seat], engine.Only(engine.Seat(seat))
		player, err := resolvePlayer(d.Game, seat, typed)
		opening := player.Player == engine.OpenSeat
		if typed.Name == "" && s.EverHuman && !opening {
			player.Name = s.Name
		}
		switch {
		case err != nil:
			return err
		case player == s.Player:
			return errUnchanged
		case opening && d.Journal.Match != nil:
			return Refuse(Conflict, "a seat cannot be opened once the game has begun; hand it to a bot instead")
		case s.Resigned && !player.IsBot():
			return Refuse(Conflict, "%s has resigned, which is for good; a rematch gives the seat back", s.Name)
		}
		takes := browser != "" && player.Player == engine.Human && d.CanTake(caller, engine.Seat(seat))
		switch {
		case opening && s.EverHuman, s.IsBot() && !s.EverHuman && !player.IsBot():
			d.vacate(held)
			token, s.EverHuman = NewToken(), false
			d.grant(token, store.Grant{Seats: held})
		case player.IsBot() && !s.EverHuman, takes && s.isOpen():
			d.vacate(held) // or an invitation that nobody took would show the seat's hand
		}
		if takes {
			if own := d.SeatOf(caller); own != engine.Spectator {
				s.SettleTies = d.Seats[own].SettleTies
			}
			d.grant(browser, store.Grant{Seats: held})
		}
		note := seatNote(seat, player)
		if player.Player == s.Player.Player {
			note = fmt.Sprintf("%s is now called %s.", s.Name, player.Name)
		}
		attended := d.attended()
		s.Player, s.EverHuman = player, s.EverHuman || player.Player == engine.Human
		d.Journal.Note(note)
		if attended && !d.attended() && d.Result == nil {
			return t.manager.roomForBots(ctx)
		}
		return nil
	})
	return moment, token, err
}

// CanTake reports whether caller may sit down in an open seat or a bot's. The host may, unless it is another person's.
func (m *Moment) CanTake(caller Caller, seat engine.Seat) bool {
	s := m.Seats[seat]
	return caller.Host && m.IsFree(seat) && !s.EverHuman || caller.Seats.Has(seat) && s.Player.Player != engine.Human && !s.Resigned
}

// IsFree reports whether a newcomer could sit in a seat without seeing another person's hand.
func (m *Moment) IsFree(seat engine.Seat) bool {
	s := m.Seats[seat]
	return s.isOpen() || s.IsBot() && !s.Resigned && (!s.EverHuman || m.OpenHands())
}

func seatNote(seat int, player engine.Player) string {
	switch {
	case player.IsBot():
		return fmt.Sprintf("The %s bot takes over seat %d (%s).", player.Player, seat+1, player.Name)
	case player.Player == engine.OpenSeat:
		return fmt.Sprintf("Seat %d is open.", seat+1)
	}
	return fmt.Sprintf("%s takes seat %d.", player.Name, seat+1)
}

// Share gives a browser's token all that caller holds. With settleTies, the table settles those seats' ties from now on.
func (t *Table) Share(ctx context.Context, caller Caller, browser string, settleTies bool) error {
	if err := caller.Require(); err != nil {
		return err
	}
	_, err := t.change(ctx, func(d *draft) error {
		if held := d.Identify(browser); held.With(caller.Grant) == held.Grant {
			return errUnchanged
		}
		d.grant(browser, caller.Grant)
		for _, seat := range caller.Seats.List() {
			if s := &d.Seats[seat]; settleTies && !s.SettleTies {
				s.SettleTies = true
				s.Private++
			}
		}
		return nil
	})
	return err
}
