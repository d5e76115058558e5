package tactics

import bm "github.com/lair/lair/internal/games/bossmonster"

const (
	horizon   = 5  // turns that the outlook covers
	maxDamage = 31 // a stronger dungeon is priced as this one
)

// outlook prices luring the heroes who are still in the decks, by what they
// seek and a dungeon's present damage.
type outlook struct {
	decks  [2]bm.Heroes
	worth  [maxDamage + 1][bm.TreasureKinds]int
	priced [maxDamage + 1]bool
}

// survey starts afresh when the hero decks have changed.
func (o *outlook) survey(view *bm.State) {
	if decks := [...]bm.Heroes{view.OrdinaryDeck, view.EpicDeck}; decks != o.decks {
		*o = outlook{decks: decks}
	}
}

// luring is what a dungeon would gain from every coming hero of each class.
// It may expect to have grown by the time that the later ones arrive.
func (g *greedy) luring(damage int) *[bm.TreasureKinds]int {
	o := &g.outlook
	damage = min(max(damage, 0), maxDamage)
	worth := &o.worth[damage]
	if o.priced[damage] {
		return worth
	}
	o.priced[damage] = true
	left, weight := [...]int{o.decks[0].Len(), o.decks[1].Len()}, 100
	for turn := 1; turn <= horizon; turn++ {
		weight = weight * patience / 100
		arrivals := g.Seats
		for i := range o.decks {
			drawn := min(arrivals, left[i])
			if drawn == 0 {
				continue
			}
			arrivals, left[i] = arrivals-drawn, left[i]-drawn
			size := o.decks[i].Len()
			for hero := range o.decks[i].All {
				if def := g.Hero(hero); def.Seeks < bm.TreasureKinds {
					worth[def.Seeks] += g.visitWorth(def, damage, turn) * weight * drawn / (100 * size)
				}
			}
		}
	}
	return worth
}

// visitWorth prices a hero's visit some turns from now, from a sure wound up to a sure soul.
func (g *greedy) visitWorth(hero *bm.HeroDef, damage, turns int) int {
	spare := 100*(damage-hero.Health) + growth*turns + 50
	kill := min(max(50+spare*50/(doubt+doubtPerTurn*turns), 0), 100)
	wound := comingWound
	if g.UnlimitedLives || g.AnniversaryEnding {
		wound = soul
	}
	return hero.Worth * (kill*soul - (100-kill)*wound) / 100
}

// lureChance is how likely, in percent, a lead in icons is to hold for later turns.
func lureChance(lead int) int {
	return [...]int{0, lureTwoBehind, lureBehind, lureLevel, lureAhead, lureTwoAhead, 95}[min(max(lead, -3), 3)+3]
}

// addProspects credits each dungeon with what later turns should bring it.
func (g *greedy) addProspects(s *bm.State, standing *[bm.MaxPlayers]int) {
	pulls := g.Pulls(s)
	for _, seat := range s.InOrder() {
		p := &s.Players[seat]
		damage := g.totalDamage(p)
		coming, worth := *g.luring(damage), 0
		for _, fate := range g.forecast.Fates() {
			def := g.Hero(fate.Hero)
			if fate.Outcome == bm.StaysInTown && def.Seeks < bm.TreasureKinds {
				coming[def.Seeks] += g.visitWorth(def, damage, 1) * townShare / 100
			} else if fate.Outcome == bm.Waits && fate.Seat == seat {
				worth += g.visitWorth(def, damage, 1) * waitingShare
			}
		}
		for treasure, icons := range g.Treasures(p) {
			rival := pulls[treasure].Best
			if icons == rival {
				rival = pulls[treasure].Second
			}
			worth += coming[treasure] * lureChance(icons-rival)
		}
		standing[seat] += worth/100 + damagePoint*min(damage, enoughDamage)
	}
}
