package sim

import (
	"maps"
	"math"
	"slices"
)

// z is the normal quantile of a 95% interval.
const z = 1.959964

func round4(x float64) float64 { return math.Round(x*1e4)/1e4 + 0 } // adding 0 turns -0 into 0

func share(part, whole int) float64 { return round4(float64(part) / float64(max(whole, 1))) }

// Rate is a share of wins.
type Rate struct {
	WinRate float64    `json:"win_rate"`
	CI95    [2]float64 `json:"ci95"`
}

func rate(wins, games int) Rate { return Rate{share(wins, games), wilson(wins, games)} }

// wilson is the 95% Wilson score interval, which stays sound near 0 and 1.
func wilson(wins, games int) [2]float64 {
	if games == 0 {
		return [2]float64{0, 1}
	}
	n, rate := float64(games), float64(wins)/float64(games)
	middle, spread := rate+z*z/(2*n), z*math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n))
	return [2]float64{round4(max(middle-spread, 0) / (1 + z*z/n)), round4((middle + spread) / (1 + z*z/n))}
}

// Length is how many rounds the finished games took.
type Length struct {
	Mean   float64 `json:"-"`
	SD     float64 `json:"sd"`
	Min    int     `json:"min"`
	P10    int     `json:"p10"`
	Median int     `json:"median"`
	P90    int     `json:"p90"`
	Max    int     `json:"max"`
	// Games counts them by their rounds.
	Games map[int]int `json:"games"`
}

func lengthOf(counts map[int]int) Length {
	lengths := slices.Sorted(maps.Keys(counts))
	var all moments
	for _, rounds := range lengths {
		all.add(rounds, counts[rounds])
	}
	percentile := func(percent int) int {
		seen := 0
		for _, rounds := range lengths {
			if seen += counts[rounds]; seen*100 >= percent*all.n {
				return rounds
			}
		}
		return 0
	}
	return Length{round4(all.mean()), round4(all.sd()), percentile(0), percentile(10), percentile(50), percentile(90), percentile(100), counts}
}

// moments sums whole numbers, exactly.
type moments struct{ n, sum, squares int }

func (m *moments) add(value, times int) {
	m.n, m.sum, m.squares = m.n+times, m.sum+value*times, m.squares+value*value*times
}

func (m moments) mean() float64 { return float64(m.sum) / float64(max(m.n, 1)) }

func (m moments) sd() float64 {
	return math.Sqrt(max(float64(m.squares)-float64(m.sum)*m.mean(), 0) / float64(max(m.n-1, 1)))
}

// Difference is a variant less the first, over the seeds that both finished.
type Difference struct {
	Pairs int `json:"pairs"`
	// Gained and Lost count the seeds where the first listed bot won only here, and only in the first variant.
	Gained  int      `json:"gained"`
	Lost    int      `json:"lost"`
	WinRate Estimate `json:"win_rate"`
	Rounds  Estimate `json:"rounds"`
}

// Estimate is a mean with its 95% interval.
type Estimate struct {
	Mean float64    `json:"mean"`
	CI95 [2]float64 `json:"ci95"`
}

// Clear reports whether the interval leaves zero out.
func (e Estimate) Clear() bool { return e.CI95[0] > 0 || e.CI95[1] < 0 }

type pairs struct {
	gained, lost int
	rounds       moments
}

func (p *pairs) add(wonThere, wonHere bool, moreRounds int) {
	p.rounds.add(moreRounds, 1)
	switch {
	case wonHere && !wonThere:
		p.gained++
	case wonThere && !wonHere:
		p.lost++
	}
}

// difference is nil for fewer than two pairs, which have no spread.
func (p pairs) difference() *Difference {
	n := p.rounds.n
	if n < 2 {
		return nil
	}
	// Agresti and Min's interval adds half a game to each of the four kinds of pair, so it keeps a width when no pair differs.
	padded, net := float64(n+2), float64(p.gained-p.lost)
	middle, spread := net/padded, z*math.Sqrt(float64(p.gained+p.lost+1)-net*net/padded)/padded
	mean, margin := p.rounds.mean(), student(n-1)*p.rounds.sd()/math.Sqrt(float64(n))
	return &Difference{
		Pairs: n, Gained: p.gained, Lost: p.lost,
		WinRate: Estimate{share(p.gained-p.lost, n), [2]float64{round4(max(middle-spread, -1)), round4(min(middle+spread, 1))}},
		Rounds:  Estimate{round4(mean), [2]float64{round4(mean - margin), round4(mean + margin)}},
	}
}

// student is the t quantile of a 95% interval: from a table, and then within 0.2% by its series.
func student(freedom int) float64 {
	if few := [...]float64{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306}; freedom <= len(few) {
		return few[freedom-1]
	}
	v := float64(freedom)
	return z + (z*z*z+z)/(4*v) + (5*z*z*z*z*z+16*z*z*z+3*z)/(96*v*v)
}
