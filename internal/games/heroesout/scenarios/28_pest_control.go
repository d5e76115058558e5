package scenarios

import (
	"slices"

	ho "github.com/lair/lair/internal/games/heroesout"
)

func pestControl() (rules, bossCards) {
	hooks := rules{
		"infest": {Event: magicTicks, Goals: func(_ *game, r *rule, goals []ho.Goal) []ho.Goal {
			return append(goals, ho.Goal{Kind: ho.Sacrifice, Cards: r.Kind, N: 1})
		}},
		"quarantine": {Blocks: func(g *game, r *rule, room ho.Room) bool { return g.Places[room].Tokens[r.Token] > 0 }},
		"nest": {Begins: func(g *game, r *rule) {
			for range r.N {
				g.Put(r.Token, g.Farthest(g.Holding(r.Token)))
			}
		}},
		"hatch": {BeforeBossCard: hatchEggs},
		"pesticide": {
			Frees: func(g *game, r *rule, seat ho.Seat) { offerDiscards(g, r, seat, g.Holding(r.Token)) },
			Does: func(g *game, r *rule, o ho.Option) {
				g.Discard(o.Seat, o.Card)
				g.Take(r.Token, o.Room)
				g.TokenClaimed(r.Token)
			},
			Goals: func(g *game, r *rule, goals []ho.Goal) []ho.Goal {
				vital := slices.Contains(g.Bosses[g.ComingBoss()].Rules, r.Rule)
				if g.Holding(r.Token).Empty() && g.Wave == 1 {
					return append(goals, ho.Goal{Kind: ho.Sacrifice, Cards: r.Kind, N: 1, Vital: vital})
				}
				for room := range g.Holding(r.Token).All {
					goals = append(goals, ho.Goal{Kind: ho.Sacrifice, Cards: r.Kind, Room: room, N: g.Places[room].Tokens[r.Token], Vital: vital})
				}
				return goals
			},
		},
		"last-token": {TokenTaken: func(g *game, r *rule, token ho.Token) {
			if token == r.Token && g.Holding(token).Empty() {
				g.Apply(r)
				g.DefeatBoss()
			}
		}},
	}
	return hooks, bossCards{"drain": drain}
}

func magicTicks(g *game, r *rule, _ *ho.GuildDef) {
	for seat := range g.Standing {
		choice, _ := g.AskHand(seat, SpendPotion, func() {
			g.AddCards(&g.Players[seat].Hand, ho.InHand, func(card *ho.CardDef) bool { return card.Kind == r.Kind })
			g.Add(ho.Option{Verb: ho.Pass})
		})
		if choice.Verb != ho.Pass {
			g.Discard(seat, choice.Card)
			return
		}
	}
	rooms := g.RoomsWhere(func(place *ho.Place) bool { return place.Types.Has(r.Type) && place.Tokens[r.Token] < r.N })
	if g.Supply[r.Token] == 0 || rooms.Empty() {
		g.DrawAndResolve()
	} else {
		g.Put(r.Token, g.PickRoom(WhereEggGoes, rooms))
	}
}

// hatchEggs inspires first, so that a Faerie caught in a web stays caught. If Faeries run short, the players pick the eggs (KHO-30).
func hatchEggs(g *game, r *rule) {
	g.Apply(r)
	rooms, eggs := g.Holding(r.Token), int8(0)
	var unhatched [ho.MaxRooms]int8
	for room := range rooms.All {
		unhatched[room] = g.Places[room].Tokens[r.Token]
		eggs += unhatched[room]
	}
	g.InspireAll(rooms)
	for ; eggs > 0 && g.Spare(r.Figure) > 0; eggs-- {
		room := g.First(rooms)
		if g.Spare(r.Figure) < eggs {
			room = g.PickRoom(WhichEggs, rooms)
		}
		if unhatched[room]--; unhatched[room] == 0 {
			rooms.Remove(room)
		}
		g.Summon(r.Figure, room)
	}
}

// drain costs a player one card however many rooms qualify (KHO-30).
func drain(g *game, e *ho.Effect) {
	rooms := roomsOf(g, e.Figure)
	for seat := range g.EachPlayer(ho.WhoLoses, func(seat ho.Seat) bool { return withMonsterIn(g, seat, rooms) }) {
		if !g.DiscardMatching(seat, func(card *ho.CardDef) bool { return slices.ContainsFunc(e.Icons, card.Shows) }) {
			for range e.N {
				g.DiscardOne(seat)
			}
		}
	}
}
