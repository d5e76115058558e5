package tactics

import (
	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
)

// ending is who will have won or fallen by the end of the turn.
type ending struct{ winners, fallen engine.Seats }

func (e ending) worthTo(seat bm.Seat) int {
	switch {
	case e.winners.Has(seat):
		return victory
	case e.winners != 0 || e.fallen.Has(seat):
		return -victory
	}
	return 0
}

// ending reads the forecast by the way that this game ends.
func (g *greedy) ending(s *bm.State) (end ending) {
	var everyone, rich, hurt engine.Seats
	for _, seat := range g.view.InOrder() {
		everyone |= engine.Only(seat)
		if g.forecast.Souls[seat] >= g.Numbers.SoulsToWin {
			rich |= engine.Only(seat)
		}
		if g.forecast.Wounds[seat] >= g.Numbers.WoundsToFall {
			hurt |= engine.Only(seat)
		}
	}
	lastTurn := s.OrdinaryDeck.Empty() && s.EpicDeck.Empty() && (g.UnlimitedLives || !g.heroesRemain())
	switch {
	case g.UnlimitedLives || rich|hurt == 0:
	case g.AnniversaryEnding:
		lastTurn = true
	case !g.EndOfTurnScoring:
		end = g.race(everyone)
	case hurt == everyone:
		lastTurn = true
	default:
		end = ending{winners: g.bestScore(rich &^ hurt), fallen: hurt}
		if left := everyone &^ hurt; alone(left) {
			end.winners = left
		}
	}
	if lastTurn && end.winners == 0 {
		end.winners = g.bestScore(everyone &^ end.fallen)
	}
	return end
}

func alone(seats engine.Seats) bool { return seats&(seats-1) == 0 }

func (g *greedy) heroesRemain() bool {
	for _, fate := range g.forecast.Fates() {
		if fate.Outcome == bm.StaysInTown || fate.Outcome == bm.Waits {
			return true
		}
	}
	return false
}

// race is the ending where the first to a limit settles the matter (BM-1).
func (g *greedy) race(everyone engine.Seats) ending {
	end := ending{winners: g.forecast.Won, fallen: g.forecast.Fallen & everyone}
	if left := everyone &^ end.fallen; end.winners == 0 && alone(left) {
		end.winners = left
	}
	return end
}

// bestScore is the contender with the most souls minus wounds (BM-11).
func (g *greedy) bestScore(contenders engine.Seats) (winner engine.Seats) {
	most := never
	for _, seat := range g.view.InOrder() {
		net := g.forecast.Souls[seat] - g.forecast.Wounds[seat]
		if contenders.Has(seat) && (net > most || net == most && !g.AnniversaryEnding) {
			winner, most = engine.Only(seat), net
		}
	}
	return winner
}
