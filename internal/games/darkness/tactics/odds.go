package tactics

import (
	"math"

	md "github.com/lair/lair/internal/games/darkness"
)

// bell is a sum of dice, known by its mean and variance. A plan weighs hundreds of rolls, so it
// reads their odds from a triangle of the same spread, which is far cheaper than Box.OddsOf.
type bell struct{ mean, variance float64 }

func (x *bell) add(other bell, times float64) {
	x.mean += float64(other.mean * times)
	x.variance += float64(other.variance * math.Abs(times))
}

// beyond gives the chance of exceeding a threshold, and the mean excess over it.
func (x bell) beyond(threshold float64) (chance, excess float64) {
	width := math.Sqrt(6*x.variance) + tiny
	switch z := (x.mean - threshold) / width; {
	case z <= -1:
		return 0, 0
	case z >= 1:
		return 1, x.mean - threshold
	case z < 0:
		return (1 + z) * (1 + z) / 2, width * (1 + z) * (1 + z) * (1 + z) / 6
	default:
		return 1 - float64((1-z)*(1-z)/2), width * (z + float64((1-z)*(1-z)*(1-z)/6))
	}
}

// positive is the mean, counting anything below 0 as 0.
func (x bell) positive() float64 {
	_, excess := x.beyond(0)
	return excess
}

// against gives the chance that a group survives these Wounds, and the Health that it then has.
func (x bell) against(health float64) (survives, left float64) {
	kills, _ := x.beyond(health - 0.5)
	if kills > 0.99 {
		return 0, 1
	}
	_, wasted := x.beyond(health)
	return 1 - kills, min(max((health-x.positive()+wasted)/(1-kills), 1), health)
}

// dice is what the content's dice come to.
type dice struct {
	value              [md.Black + 1]bell
	scratch, paw, face float64
	// bossOdds is the chance of each Boss action.
	bossOdds []float64
}

func (b *greedy) studyDice() {
	for color := md.Yellow; color <= md.Black; color++ {
		var sum, squares float64
		for _, side := range b.DieDef(color).Faces {
			sum += float64(side.Value) / md.Sides
			squares += float64(side.Value) * float64(side.Value) / md.Sides
			b.scratch += when(side.Scratch, 1.0/md.Sides)
			b.paw += when(side.Paw, 1.0/md.Sides)
			b.face += when(side.Face, 1.0/md.Sides)
		}
		b.value[color] = bell{sum, max(squares-float64(sum*sum), 0)}
	}
	b.bossOdds = make([]float64, len(b.Boss.Actions))
	for paws := range b.bossOdds {
		b.bossOdds[paws] = atLeast(paws, int(b.Boss.Roll[md.Black]), b.paw) - when(paws+1 < len(b.bossOdds), atLeast(paws+1, int(b.Boss.Roll[md.Black]), b.paw))
	}
}

// net is a pool's Swords less its Shields.
func (d *dice) net(pool md.Pool) (sum bell) {
	for color := md.Yellow; color < md.Black; color++ {
		if n := float64(pool[color]); color.Defends() {
			sum.add(d.value[color], -n)
		} else {
			sum.add(d.value[color], n)
		}
	}
	return sum
}

func (d *dice) scratches(black float64) bell {
	return bell{black * d.scratch, black * d.scratch * (1 - d.scratch)}
}

// atLeast is the exact chance that n or more of some dice show a symbol, if each does with some chance.
func atLeast(n, dice int, chance float64) float64 {
	switch {
	case n > dice:
		return 0
	case n <= 0:
		return 1
	}
	return float64(chance*atLeast(n-1, dice-1, chance)) + float64((1-chance)*atLeast(n, dice-1, chance))
}

// forecast gives a planned combat's Swords less Shields, and the Wounds that the Hero takes besides plain Scratches.
func (d *dice) forecast(c *md.Combat) (through bell, sting float64) {
	noPaw, noScratch := 1.0, 1.0
	for range c.Pool[md.Black] {
		noPaw, noScratch = noPaw*(1-d.paw), noScratch*(1-d.scratch)
	}
	add := func(bonus md.Bonus, chance float64) {
		through.mean += float64(chance * float64(bonus.Swords-bonus.Shields))
		sting += float64(chance * float64(bonus.Wounds))
	}
	through = d.net(c.Pool)
	add(c.Sure, 1)
	add(c.OnPaw, 1-noPaw)
	add(c.OnFace, d.face*float64(c.Pool[md.Shadow]))
	if rerolls := float64(c.Rerolls) * weight.Reroll; c.EnemyAttacks {
		through.mean -= float64(rerolls)
	} else {
		through.mean += float64(rerolls)
	}
	sting += float64((1-noScratch)*float64(c.FirstScratch-min(c.IgnoredScratches, 1))) + when(c.PawMatters && c.OnPaw == md.Bonus{}, (1-noPaw)*weight.Paw)
	return through, sting
}

// swordsOf is what an effect adds to an attack, in Swords.
func (b *greedy) swordsOf(effect md.Effect) (swords float64) {
	for i := range effect {
		switch action, n := &effect[i], float64(effect[i].N); action.Op {
		case md.OpSwords:
			swords += n
		case md.OpPierce:
			swords += float64(n * weight.Pierce)
		case md.OpDice:
			swords += b.net(action.Dice).mean
		case md.OpRerolls:
			swords += float64(n * weight.Reroll)
		case md.OpFire:
			swords += float64(n * b.net(b.Numbers.Fire).mean)
		case md.OpPoison:
			swords += float64(n * weight.Poison)
		case md.OpWounds:
			swords -= n
		}
	}
	return swords
}
