package bossmonster

import (
	"slices"

	"github.com/lair/lair/internal/engine"
)

// The ways that a game ends.
const (
	TenSouls     = "ten-souls"
	LastStanding = "last-standing"
	AllFell      = "all-fell"
	BestScore    = "best-score"
	OutOfHeroes  = "out-of-heroes"
)

// patientTurns is how many turns without a new hero end the game (BM-10).
const patientTurns = 3

func (g *Game) scoreSoul(how EventKind, seat Seat, hero Hero, cause Card) {
	p, worth := &g.Players[seat], int16(g.heroes[hero].Worth)
	p.SoulHeroes.Add(hero)
	p.Souls, p.Scored = p.Souls+worth, true
	g.Count(g.coverage.heroes[hero])
	g.tell(&Event{Kind: how, Seat: seat, Hero: hero, Cause: cause, Amount: worth, Total: p.Souls})
	if g.scoresAtOnce() && g.hasWon(seat) { // BM-1
		g.win(WonBySouls, seat, TenSouls)
	}
}

func (g *Game) loseSoul(seat Seat, hero Hero) {
	g.Players[seat].SoulHeroes.Remove(hero)
	g.Players[seat].Souls -= int16(g.heroes[hero].Worth)
}

func (g *Game) scoreWound(seat Seat, hero Hero, health int) {
	p, worth := &g.Players[seat], int16(g.heroes[hero].Worth)
	p.WoundHeroes.Add(hero)
	p.Wounds += worth
	g.Count(g.coverage.heroes[hero])
	g.noteRooms(seat, OnWound, NoCard, hero)
	g.tell(&Event{Kind: Wounded, Seat: seat, Hero: hero, Amount: int16(health), Total: p.Wounds})
	if g.scoresAtOnce() && g.hasFallen(seat) { // BM-2
		if g.eliminate(seat); g.Standing == 1 {
			g.win(WonBySurviving, g.Order[0], LastStanding)
		}
	}
}

func (r *Rules) scoresAtOnce() bool {
	return !r.UnlimitedLives && !r.EndOfTurnScoring && !r.AnniversaryEnding
}

func (g *Game) hasWon(seat Seat) bool { return int(g.Players[seat].Souls) >= g.Numbers.SoulsToWin }
func (g *Game) hasFallen(seat Seat) bool {
	return int(g.Players[seat].Wounds) >= g.Numbers.WoundsToFall
}

// eliminate takes a player out, with their waiting heroes and pending actions.
func (g *Game) eliminate(seat Seat) {
	p := &g.Players[seat]
	p.Out = true
	g.Standing = int8(len(slices.DeleteFunc(g.InOrder(), func(s Seat) bool { return s == seat })))
	for _, hero := range p.Entrance.List() {
		g.GoneHeroes.Add(hero)
	}
	p.Entrance = Queue{}
	for i := g.Depth - 1; i >= 0; i-- {
		if g.Stack[i].Seat == seat {
			g.unstack(i, &g.Gone)
		}
	}
	g.TriggerCount = int8(len(slices.DeleteFunc(g.Triggers[:g.TriggerCount], func(t Trigger) bool { return t.Seat == seat })))
	g.Count(countElimination)
	g.tell(&Event{Kind: Eliminated, Seat: seat, Total: p.Wounds})
}

func (g *Game) testEndOfTurn() {
	if g.EndOfTurnScoring {
		g.scoreAtEndOfTurn()
	}
	if g.AnniversaryEnding && g.those(g.hasWon)|g.those(g.hasFallen) != 0 {
		g.winOnScore(g.standing(), BestScore)
	}
	if !g.OrdinaryDeck.Empty() || !g.EpicDeck.Empty() {
		return
	}
	waiting := g.Town.Length > 0 || g.those(func(seat Seat) bool { return g.Players[seat].Entrance.Length > 0 }) != 0
	if g.UnlimitedLives || !waiting || g.EmptyTurns >= patientTurns { // BM-10, BM-12
		g.winOnScore(g.standing(), OutOfHeroes)
	}
}

// scoreAtEndOfTurn tests wounds first, and then souls (BM-1).
func (g *Game) scoreAtEndOfTurn() {
	fallen := g.those(g.hasFallen)
	if fallen == g.standing() {
		g.winOnScore(fallen, AllFell)
	}
	for seat := range Seat(g.Seats) {
		if fallen.Has(seat) {
			g.eliminate(seat)
		}
	}
	winners := g.those(g.hasWon)
	for _, seat := range g.InOrder() {
		if winners == engine.Only(seat) {
			g.win(WonBySouls, seat, TenSouls)
		}
	}
	if winners != 0 {
		g.winOnScore(winners, TenSouls)
	}
	if g.Standing == 1 {
		g.win(WonBySurviving, g.Order[0], LastStanding)
	}
}

func (g *Game) standing() engine.Seats { return g.those(func(Seat) bool { return true }) }

// those is the players still in the game who pass a test.
func (g *Game) those(test func(Seat) bool) (seats engine.Seats) {
	for _, seat := range g.InOrder() {
		if test(seat) {
			seats |= engine.Only(seat)
		}
	}
	return seats
}

// winOnScore gives the game to the best souls minus wounds. A tie goes to the
// lowest XP (BM-11), or to the highest under the anniversary ending.
func (g *Game) winOnScore(contenders engine.Seats, ending string) {
	best, how := engine.Spectator, WonOnScore
	for _, seat := range g.InOrder() {
		switch {
		case !contenders.Has(seat):
		case best == engine.Spectator || g.Players[seat].Net() > g.Players[best].Net():
			best, how = seat, WonOnScore
		case g.Players[seat].Net() == g.Players[best].Net():
			if how = WonOnXP; !g.AnniversaryEnding {
				best = seat
			}
		}
	}
	g.win(how, best, ending)
}

// Net is souls minus wounds.
func (p *Player) Net() int16 { return p.Souls - p.Wounds }

func (g *Game) win(how EventKind, seat Seat, ending string) {
	g.tell(&Event{Kind: how, Seat: seat, Amount: g.Players[seat].Net(), Total: g.Players[seat].Souls})
	g.End(engine.Result{Winners: engine.Only(seat), Ending: ending})
}
