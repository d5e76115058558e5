package tactics

import bm "github.com/lair/lair/internal/games/bossmonster"

// judge scores the oracle's position for the bot, as it will be once the turn
// is over. It leaves the turn's forecast in g.forecast.
func (g *greedy) judge() int {
	s := g.oracle.State()
	var standing [bm.MaxPlayers]int
	for _, seat := range s.InOrder() {
		standing[seat] = g.buildsToCome(s, seat)
	}
	g.oracle.Forecast(&g.forecast)
	end := g.ending(s)
	for _, seat := range s.InOrder() {
		makeLasting(&s.Players[seat])
	}
	g.addProspects(s, &standing)
	g.addDeathAbilities(s, &standing)
	for _, seat := range g.view.InOrder() {
		if p := &s.Players[seat]; end.fallen.Has(seat) {
			standing[seat] = -fallen
		} else {
			standing[seat] += g.scoreWorth(seat) + g.dungeonWorth(p) + g.holdings(seat, p)
		}
	}
	return g.lead(&standing) + end.worthTo(g.seat)
}

// lead weighs the bot against its opponents: half the strongest, half their average.
func (g *greedy) lead(standing *[bm.MaxPlayers]int) int {
	total, strongest := 0, never
	for _, seat := range g.view.InOrder() {
		if seat != g.seat {
			total += standing[seat]
			strongest = max(strongest, standing[seat])
		}
	}
	return standing[g.seat] - (strongest+total/max(int(g.view.Standing)-1, 1))/2*rivalry/100
}

// scoreWorth prices souls and wounds. Where they end the game, each counts for more than the last.
func (g *greedy) scoreWorth(seat bm.Seat) int {
	souls, wounds := g.forecast.Souls[seat], g.forecast.Wounds[seat]
	if g.UnlimitedLives || g.AnniversaryEnding {
		return soul * (souls - wounds)
	}
	win, fall := g.Numbers.SoulsToWin, g.Numbers.WoundsToFall
	return souls*(firstSoul+soulRise*souls/win) - wounds*(firstWound+woundRise*wounds*wounds/(fall*fall))
}

// buildsToCome prices this turn's builds that a forecast cannot see.
func (g *greedy) buildsToCome(s *bm.State, seat bm.Seat) int {
	p := &s.Players[seat]
	switch {
	case s.Stage != bm.Building || s.NoBuilding:
		return 0
	case seat == g.seat:
		return int(p.Placements) * g.placementWorth(p)
	}
	worth := int(p.Placements) * coveringBuild
	for i := range p.Length {
		if slot := &p.Slots[i]; slot.FaceDown != bm.NoCard && slot.Room == bm.NoCard {
			worth += newSlotBuild
		} else if slot.FaceDown != bm.NoCard {
			worth += coveringBuild
		}
	}
	return worth
}

// addDeathAbilities credits the rooms that heroes will die in, which a forecast leaves out.
func (g *greedy) addDeathAbilities(s *bm.State, standing *[bm.MaxPlayers]int) {
	var fired bm.Cards
	for _, fate := range g.forecast.Fates() {
		ability := &g.Card(fate.Room).Ability
		if ability.When != bm.OnDeath || !ability.SetOffBy(g.Hero(fate.Hero)) || g.Spent(s, fate.Room) || ability.Once && fired.Has(fate.Room) {
			continue
		}
		if ability.Target != bm.OwnWound || g.forecast.Wounds[fate.Seat] > 0 {
			fired.Add(fate.Room)
			standing[fate.Seat] += abilityWorth(ability)
		}
	}
}
