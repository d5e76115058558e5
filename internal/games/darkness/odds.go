package darkness

// mostWounds is the last entry of a Spread, which also holds anything greater.
const mostWounds = 79

// Spread is the chance of each number of Wounds.
type Spread [mostWounds + 1]float64

// AtLeast is the chance of n or more.
func (s *Spread) AtLeast(n int) (chance float64) {
	for _, p := range s[clamp(n, 0, len(s)):] {
		chance += p
	}
	return chance
}

// Mean is the average, counting no more than most.
func (s *Spread) Mean(most int) (mean float64) {
	for n, p := range s {
		mean += float64(p * float64(min(n, most)))
	}
	return mean
}

// Odds is the exact chances of a combat's first roll, with no rerolls and nothing more added.
type Odds struct {
	ToEnemy, ToHero Spread
	Paw, Face       float64
}

// marks is the chance of each total of one symbol, without and with another: Swords and the Face,
// Shields alone, or Scratches and a Paw.
type marks struct {
	chance [2][mostWounds + 1]float64
	most   int
}

func (m *marks) roll(faces []DieFace) {
	var next marks
	for flagged := range m.chance {
		for total, p := range m.chance[flagged][:m.most+1] {
			for _, face := range faces {
				sum, flag := min(total+int(face.Value), mostWounds), flagged
				if face.Scratch {
					sum++
				}
				if face.Face || face.Paw {
					flag = 1
				}
				next.chance[flag][sum] += p / Sides
				next.most = max(next.most, sum)
			}
		}
	}
	*m = next
}

func (m *marks) each(visit func(total int16, flagged bool, p float64)) {
	for flagged := range m.chance {
		for total, p := range m.chance[flagged][:m.most+1] {
			if p > 0 {
				visit(int16(total), flagged == 1, p)
			}
		}
	}
}

// OddsOf works out a planned combat. It allocates nothing.
func (b *Box) OddsOf(c *Combat) (odds Odds) {
	var attack, defense, black marks
	attack.chance[0][0], defense.chance[0][0], black.chance[0][0] = 1, 1, 1
	for color := Yellow; color <= Black; color++ {
		into := &attack
		if color.Defends() {
			into = &defense
		} else if color == Black {
			into = &black
		}
		for range c.Pool[color] {
			into.roll(b.dice[color].Faces)
		}
	}
	attack.each(func(swords int16, face bool, pAttack float64) {
		defense.each(func(shields int16, _ bool, pDefense float64) {
			black.each(func(scratches int16, paw bool, pBlack float64) {
				roll, p := Roll{Swords: swords, Shields: shields, Scratches: scratches, Face: face}, pAttack*pDefense*pBlack
				if paw || c.SurePaw {
					roll.Paws = 1
					odds.Paw += float64(p)
				}
				if face {
					odds.Face += float64(p)
				}
				out := c.Outcome(roll)
				odds.ToEnemy[min(out.ToEnemy, mostWounds)] += float64(p)
				odds.ToHero[min(out.ToHero, mostWounds)] += float64(p)
			})
		})
	})
	return odds
}
