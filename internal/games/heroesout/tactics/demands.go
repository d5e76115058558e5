package tactics

import (
	"cmp"
	"slices"

	ho "github.com/lair/lair/internal/games/heroesout"
)

// demand is a wish for some tokens in a room.
type demand struct {
	token ho.Token
	room  ho.Room
	most  int8
	worth float64
	// keep is the share of that worth left for each step to go. after counts the steps that follow delivery.
	keep  float64
	after int8
}

func (j *judge) readDemands(g *ho.Game) {
	j.demands = j.demands[:0]
	j.wanted = ho.FewOf(ho.Trap, ho.Junk, ho.Ticket, ho.Jewel, ho.Crate, ho.Key, j.clans[j.seat].Ability.Cost)
	var gains [ho.Gadget + 1]float64
	j.starved = !j.offering.Empty() && j.drawsLeft > 0
	for card := range g.OnOffer {
		kind := g.Cards[card].Kind
		gains[kind] = max(gains[kind], j.gain(j.seat, card))
		j.starved = j.starved && !j.offering.Has(kind)
	}
	j.stock = g.Supply
	for room := range g.Built.All {
		for token, n := range g.Places[room].Tokens {
			j.stock[token] += n
		}
		switch def := g.RoomDefs[room]; {
		case !g.HasAction(room):
		case def.Work == ho.Make:
			j.makers[def.Token] = room
		case def.Work == ho.OwnWork && def.Token != ho.NoToken:
			j.demands = append(j.demands, demand{def.Token, room, 1, weight.Delivery, weight.Haul, 1})
		case def.Work == ho.Craft:
			j.craftable.Add(def.Crafts)
			j.bestGain = max(j.bestGain, gains[def.Crafts])
			worth := max(gains[def.Crafts], weight.Prospect*j.drawsLeft) // something may yet turn up
			if j.offering.Has(def.Crafts) {
				worth = max(worth, 0.04*weight.Offering*j.drawsLeft)
			}
			j.demands = append(j.demands, demand{def.Token, room, 2, worth, weight.Haul, 1})
		}
	}
	for _, goal := range j.goals {
		j.demandFor(g, goal)
	}
	j.demandForBoss(g)
	slices.SortStableFunc(j.demands, func(a, b demand) int { return cmp.Compare(b.worth, a.worth) })
	for _, d := range j.demands {
		j.wanted.Add(d.token)
	}
}

func (j *judge) demandFor(g *ho.Game, goal ho.Goal) {
	switch {
	case goal.Kind == ho.Deliver && goal.Token != ho.NoToken:
		worth, rule := weight.Delivery, g.RuleDefs[goal.Rule]
		if rule.Card == 0 { // it is not for an event, but for the whole of wave 2
			worth = weight.Build
		} else if goal.N <= 2 {
			worth *= 2
		}
		j.demands = append(j.demands, demand{goal.Token, goal.Room, goal.N, worth, weight.Errand, 0})
	case goal.Kind == ho.DeliverAndAct:
		j.demands = append(j.demands, demand{goal.Token, goal.Room, goal.N, weight.Unlock, weight.Errand, 1})
	case goal.Kind == ho.Connect:
		for room := range g.Built.All {
			if def := g.RoomDefs[room]; def.Work == ho.Build {
				j.demands = append(j.demands, demand{def.Token, room, gap(g, goal.Room), weight.Build, weight.Haul, 1})
			}
		}
	}
}

// demandForBoss wants the token in the boss's room without which a Boss card resolves another Guild card.
func (j *judge) demandForBoss(g *ho.Game) {
	feed, cards := demand{room: g.BossRoom(), most: 1, keep: weight.Errand}, nextBossCards(g)
	for _, card := range cards {
		if effect := &g.BossCards[card].Effect; effect.Do == "wants-or-guild" || effect.Do == "read-and-relent" {
			feed.token, feed.worth = effect.Token, feed.worth+weight.Feed/float64(len(cards))
		} else if wish := effect.Script.Do; len(wish) > 0 && wish[0].Action == ho.DoTake && !wish[0].Where.Given() && len(wish[0].Else) > 0 {
			feed.token, feed.worth = wish[0].Token, feed.worth+weight.Feed/float64(len(cards))
		}
	}
	if feed.worth > 0 {
		j.demands = append(j.demands, feed)
	}
}

// supplies gives each demand the nearest tokens that a greater one has not claimed.
func (j *judge) supplies(g *ho.Game) (score float64) {
	t := &j.tally
	for token := range t.lying {
		t.lying[token] = j.stock[token] - g.Supply[token]
	}
	var claimed [ho.MaxRooms]ho.Tokens
	for i := range j.demands {
		d := &j.demands[i]
		steps, worth, left := &t.moves[d.room], d.worth, d.most
		for ; left > 0 && t.lying[d.token] > 0; left-- {
			from := ho.Nowhere
			for _, room := range t.byDistance[d.room] {
				if g.Places[room].Tokens[d.token] > claimed[room][d.token] {
					from = room
					break
				}
			}
			if from == ho.Nowhere {
				break
			}
			claimed[from][d.token]++
			t.lying[d.token]--
			value := worth * power(d.keep, steps[from]+d.after)
			if score += float64(value); steps[from]+d.after > 0 {
				t.work[from] += weight.Fetch * value / float64(claimed[from][d.token])
			}
			if d.after > 0 {
				worth *= weight.Second
			}
		}
		if maker := j.makers[d.token]; left > 0 && maker != ho.Nowhere && g.Supply[d.token] > 0 {
			t.work[maker] += float64(weight.Fetch * worth * power(d.keep, steps[maker]+d.after+1))
		}
	}
	return score
}

func power(base float64, exponent int8) float64 {
	result := 1.0
	for range exponent {
		result *= base
	}
	return result
}
