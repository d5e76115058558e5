package bossmonster

import "math"

// Pull is how the players' dungeons compete for one hero.
type Pull struct {
	Leader Seat
	Tied   bool
	// Best and Second count icons, or souls for the Fool.
	Best, Second int
}

// Pulls gives the contest for each thing that a hero can seek.
func (r *Rules) Pulls(s *State) (pulls [FewestSouls + 1]Pull) {
	for i := range pulls {
		pulls[i].Best, pulls[i].Second = math.MinInt16, math.MinInt16
	}
	for _, seat := range s.InOrder() {
		for treasure, icons := range r.Treasures(&s.Players[seat]) {
			pulls[treasure].enter(seat, icons)
		}
		pulls[FewestSouls].enter(seat, -int(s.Players[seat].Souls))
	}
	fool := &pulls[FewestSouls]
	fool.Best, fool.Second = -fool.Best, -fool.Second
	return pulls
}

func (p *Pull) enter(seat Seat, strength int) {
	leader := p.Leader
	if strength > p.Best {
		leader = seat
	}
	p.Leader, p.Best, p.Second = leader, max(p.Best, strength), max(p.Second, min(p.Best, strength))
	p.Tied = p.Best == p.Second
}

func (g *Game) bait() {
	pulls := g.Pulls(&g.State)
	for i := int8(0); i < g.Town.Length; {
		hero := g.Town.Heroes[i]
		pull := &pulls[g.heroes[hero].Seeks]
		if pull.Tied {
			g.Count(countTiedBait)
			g.tell(&Event{Kind: Stayed, Hero: hero, Amount: int16(pull.Best)})
			i++
			continue
		}
		g.Town.removeAt(int(i))
		g.Players[pull.Leader].Entrance.push(hero)
		g.tell(&Event{Kind: Lured, Seat: pull.Leader, Hero: hero, Amount: int16(pull.Best), Total: int16(pull.Second)})
	}
	g.enter(AtTheEntrance, g.Order[0])
}
