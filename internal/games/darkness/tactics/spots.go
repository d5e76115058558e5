package tactics

import md "github.com/lair/lair/internal/games/darkness"

// spot is what a Zone offers the Hero whose turn is being planned.
type spot struct {
	// place is the worth of ending the turn there, and post the part of it that only a fit Hero can use.
	place, post float64
	// What the end of the turn brings: Wounds, Healing, tokens, and more tokens unless the Hero has Recovered.
	wounds, heal, tokens, hunger float64

	blows  []blow
	shots  []shot
	crowd  int
	door   md.Zone
	trade  float64
	routes md.Routes
	routed bool
}

// shot is an attack that could be made from a Zone.
type shot struct {
	foe     *foe
	item    md.Item
	hand    int
	through bell
	sting   float64
}

// post is a Zone from which the Hero could attack.
type post struct {
	zone  md.Zone
	worth float64
}

// spotAt studies a Zone once for each question.
func (b *greedy) spotAt(zone md.Zone) *spot {
	if b.spots[zone] == nil {
		b.spots[zone] = new(spot)
	}
	s := b.spots[zone]
	if b.studied.Has(zone) {
		return s
	}
	b.studied.Add(zone)
	home := b.hero.Zone
	b.hero.Zone = zone
	s.blows, s.shots = b.foreseeBlows(s.blows[:0]), b.shotsOf(b.me, s.shots[:0])
	s.crowd, s.door, s.trade, s.routed = b.FiguresIn(zone), b.doorAhead(zone), b.tradeGain(zone), false
	b.foreseeTurnEnd(s)
	b.hero.Zone = home

	s.post = -weight.Close * weight.Alert
	for _, p := range b.posts {
		s.post = max(s.post, p.worth-float64(weight.Close*float64(b.Distance(zone, p.zone))))
	}
	if s.post += float64(weight.Close * weight.Alert); b.Hall.Entered {
		s.post *= weight.Post
	}
	s.place = -weight.Errand * float64(b.way[zone]-b.way[home])
	if b.engaged {
		s.place *= min(weight.Distracted+float64(b.overdue()), 1)
	}
	if b.gathers() && b.Goal().Spots.Has(zone) {
		s.place += b.progressGain()
	}
	s.place -= float64(weight.Pinned * float64(s.crowd) * (1 + when(len(s.shots) == 0, 2)))
	for h := range b.Standing {
		if h != b.me {
			s.place -= b.fear * weight.Together * float64(max(b.Distance(zone, b.Heroes[h].Zone)-1, 0)) / float64(b.Party-1)
		}
	}
	return s
}

func (b *greedy) routesFrom(zone md.Zone) *md.Routes {
	s := b.spotAt(zone)
	if !s.routed {
		home := b.hero.Zone
		b.hero.Zone, s.routed = zone, true
		b.FindRoutes(b.me, b.stride, 0, &s.routes)
		b.hero.Zone = home
	}
	return &s.routes
}

// shotsOf appends the attacks that a Hero or Spirit could make from where it stands.
func (b *greedy) shotsOf(h md.HeroID, shots []shot) []shot {
	hand := 0
	for item := range b.Weapons(h) {
		reach, _ := b.Weapon(h, item)
		for i := range b.foes {
			if f := &b.foes[i]; b.Reaches(reach, b.Heroes[h].Zone, f.zone) {
				c := b.PlanAttack(h, f.id, item)
				through, sting := b.forecast(&c)
				shots = append(shots, shot{f, item, hand, through, sting})
			}
		}
		hand++
	}
	return shots
}

// findPosts lists where the Hero could attack with its best weapon.
func (b *greedy) findPosts() {
	b.posts = b.posts[:0]
	var weapon md.Item
	for item := range b.Weapons(b.me) {
		if weapon == 0 || b.appraise(b.me, item).worth > b.appraise(b.me, weapon).worth {
			weapon = item
		}
	}
	reach, _ := b.Weapon(b.me, weapon)
	for i := range b.foes {
		at := b.foes[i].zone
		seen := b.InSight(at)
		for zone := range seen.All {
			if b.Reaches(reach, zone, at) {
				b.posts = append(b.posts, post{zone, when(b.InShadow(zone), weight.Shadow)})
			}
		}
	}
}

func (b *greedy) foreseeTurnEnd(s *spot) {
	s.wounds, s.heal, s.tokens, s.hunger = 0, 0, 0, 0
	b.Abilities(b.me, md.OnTurnEnd, func(a *md.Ability) {
		if a.Optional || !a.If.NotRecovered && !b.Holds(a, b.me) {
			return
		}
		times := timesPer(a, b.hero.Plague, b.hero.Famine)
		s.wounds += float64(times * float64(a.Do.Amount(md.OpWounds, 0)))
		s.heal += float64(times * float64(a.Do.Amount(md.OpHeal, 0)))
		tokens := b.fear * times * (float64(weight.Plague*float64(a.Do.Amount(md.OpPlague, 0))) + float64(weight.Famine*float64(a.Do.Amount(md.OpFamine, 0))))
		s.hunger += when(a.If.NotRecovered, tokens)
		s.tokens += when(!a.If.NotRecovered, tokens)
	})
}
