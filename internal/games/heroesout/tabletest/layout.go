package tabletest

import (
	"slices"
	"strconv"
	"strings"

	ho "github.com/lair/lair/internal/games/heroesout"
)

// expand reads a list such as "2 imp, coin" as a word for each thing.
func expand(list string) (things []string) {
	for item := range strings.SplitSeq(list, ",") {
		switch words := strings.Fields(item); len(words) {
		case 0:
		case 1:
			things = append(things, words[0])
		default:
			count, err := strconv.Atoi(words[0])
			if err != nil || len(words) > 2 {
				panic("tabletest: cannot read " + item)
			}
			things = append(things, slices.Repeat(words[1:], count)...)
		}
	}
	return things
}

// Put adds tokens from the supply and spare figures to rooms, as in "library: 2 gnoll, champion.w1, coin".
// A hero or boss is exhausted unless it is marked ".active", and a monster stands unless it is marked ".down".
func (tb *Table) Put(rooms ...string) *Table {
	tb.t.Helper()
	return tb.Edit(func(g *ho.Game) {
		for _, line := range rooms {
			name, things, _ := strings.Cut(line, ":")
			for _, thing := range expand(things) {
				if room := tb.Room(name); !g.Built.Has(room) || !tb.put(g, thing, room) {
					tb.fail("there is no %s to put in the %s", thing, name)
				}
			}
		}
	})
}

func (tb *Table) put(g *ho.Game, thing string, room ho.Room) bool {
	if token := slices.Index(ho.NoToken.Names(), thing); token > 0 {
		return g.Put(ho.Token(token), room)
	}
	words := strings.Split(thing, ".")
	f := g.Stand(tb.kind(words[0]), room)
	if f == nil {
		return false
	}
	f.Down = g.Raids(f)
	for _, mark := range words[1:] {
		wounds, err := strconv.ParseInt(strings.TrimPrefix(mark, "w"), 10, 8)
		switch {
		case mark == "active" || mark == "down":
			f.Down = mark == "down"
		case err != nil:
			return false
		default:
			f.Wounds = int8(wounds)
		}
	}
	return true
}

// Clear takes every figure and token out of some rooms.
func (tb *Table) Clear(rooms ...string) *Table {
	tb.t.Helper()
	return tb.Edit(func(g *ho.Game) {
		for _, name := range rooms {
			room := tb.Room(name)
			for token := range g.Supply {
				g.TakeAll(ho.Token(token), room)
			}
			for f := range g.Each(g.Where(func(f *ho.Figure) bool { return f.Room == room })) {
				g.Remove(f)
			}
		}
	})
}

// Plundered takes the treasures out of some rooms.
func (tb *Table) Plundered(rooms ...string) *Table {
	tb.t.Helper()
	return tb.Edit(func(g *ho.Game) {
		for _, name := range rooms {
			g.Places[tb.Room(name)].Treasure = 0
		}
	})
}

// Chests gives every unopened chest one effect.
func (tb *Table) Chests(effect ho.Treasure) *Table {
	tb.t.Helper()
	return tb.Edit(func(g *ho.Game) {
		for i := range g.Chests {
			var only ho.Effects
			only[effect] = g.Chests.Of(int8(i + 1))
			g.Chests[i] = only
		}
	})
}

// Portals puts a completed portal in some rooms.
func (tb *Table) Portals(rooms ...string) *Table {
	tb.t.Helper()
	return tb.Edit(func(g *ho.Game) {
		for _, name := range rooms {
			place := &g.Places[tb.Room(name)]
			if place.Portal == ho.NoPortal {
				g.PortalsLeft--
			}
			place.Portal = ho.Completed
		}
	})
}

// Cards.

// takeCard takes a card from a player's deck or the Loot, or else from outside the game.
func (tb *Table) takeCard(g *ho.Game, seat ho.Seat, id string) ho.Card {
	card, p := tb.card(id), &g.Players[seat]
	for _, pile := range []*ho.Pile[ho.Card]{&p.Deck, &g.Loot, &g.Scrolls, &g.Gadgets} {
		if slices.Contains(pile.List(), card) {
			pile.Remove(card)
			g.RefillOffer()
			return card
		}
	}
	if place := slices.Index(g.Offered[:], card); place >= 0 {
		g.Offered[place] = ho.NoCard
		g.RefillOffer()
	} else {
		g.CardsInGame++
	}
	return card
}

// Holding adds cards to the hand, as in "2 imps-1, swords".
func (p Player) Holding(cards string) Player {
	p.t.Helper()
	p.Edit(func(g *ho.Game) {
		for _, id := range expand(cards) {
			g.Players[p.seat].Hand.Add(p.takeCard(g, p.seat, id))
		}
	})
	return p
}

// Discarded adds cards to the discard pile.
func (p Player) Discarded(cards string) Player {
	p.t.Helper()
	p.Edit(func(g *ho.Game) {
		for _, id := range expand(cards) {
			g.Players[p.seat].Discard.Add(p.takeCard(g, p.seat, id))
		}
	})
	return p
}

// Deck leaves only these cards in the deck, from the top down.
func (p Player) Deck(cards string) Player {
	p.t.Helper()
	p.Edit(func(g *ho.Game) {
		var deck ho.Pile[ho.Card]
		for _, id := range slices.Backward(expand(cards)) {
			deck.PutOnTop(p.takeCard(g, p.seat, id))
		}
		g.CardsInGame -= int16(g.Players[p.seat].Deck.Size)
		g.Players[p.seat].Deck = deck
	})
	return p
}

// Offer deals these cards into the offer, and others of the Loot deck into the places left.
func (tb *Table) Offer(cards string) *Table {
	tb.t.Helper()
	return tb.Edit(func(g *ho.Game) {
		var chosen []ho.Card
		for _, id := range expand(cards) {
			chosen = append(chosen, tb.takeCard(g, 0, id))
		}
		for i, card := range chosen {
			g.Loot.ShuffleIn(g.Offered[i])
			g.Offered[i] = card
		}
	})
}

// The Guild and the boss.

// PerPhase sets how many Guild cards a Heroes phase turns up.
func (tb *Table) PerPhase(cards int8) *Table {
	difficulty := *tb.Rules.Difficulty
	difficulty.Cards = []int8{cards, cards}
	tb.Rules.Difficulty = &difficulty
	return tb
}

// Guild stacks cards on the Guild deck, from the top down. Only a Rookie may come from outside the game.
func (tb *Table) Guild(cards ...string) *Table {
	tb.t.Helper()
	return tb.Edit(func(g *ho.Game) {
		var stack []ho.GuildCard
		for _, id := range cards {
			card := tb.guildCard(id)
			switch stack = append(stack, card); {
			case slices.Contains(g.Guild.Deck.List(), card):
				g.Guild.Deck.Remove(card)
			case slices.Contains(g.Guild.Discard.List(), card):
				g.Guild.Discard.Remove(card)
			case g.GuildCards[card].Padding:
				g.Guild.InGame++
			default:
				tb.fail("the Guild has no %s left", id)
			}
		}
		for _, card := range slices.Backward(stack) {
			g.Guild.Deck.PutOnTop(card)
		}
	})
}

// LastCards leaves only these cards in the Guild deck.
func (tb *Table) LastCards(cards ...string) *Table {
	tb.t.Helper()
	return tb.Edit(func(g *ho.Game) {
		for g.GuildLeft() > 0 {
			g.Burn()
		}
	}).Guild(cards...)
}

// Wave2 ends wave 1 here and now, and plays to the next question.
func (tb *Table) Wave2() *Table {
	tb.t.Helper()
	tb.LastCards().at()
	return tb
}

// Boss skips to a turn of wave 2 after the boss's entry, with what Put describes added.
func (tb *Table) Boss(rooms ...string) *Table {
	tb.t.Helper()
	if tb.Game().Wave == 1 {
		tb.Wave2()
	}
	return tb.Edit(func(g *ho.Game) {
		g.Battle.Lair = g.BossRoom()
		g.Battle.Entered = true
		for card, def := range g.BossCards {
			for i := int8(0); def.Boss == g.Battle.Boss && i < def.Copies; i++ {
				g.Battle.Deck.ShuffleIn(ho.BossCard(card))
			}
		}
	}).Put(rooms...)
}

// BossDeck stacks cards on the Boss deck, from the top down. Before the boss has entered they are extra copies.
func (tb *Table) BossDeck(cards ...string) *Table {
	tb.t.Helper()
	return tb.Edit(func(g *ho.Game) {
		for _, id := range slices.Backward(cards) {
			card := lookUp[ho.BossCard](tb, g.BossCards, id, func(def *ho.BossCardDef) string { return def.ID })
			if g.BossCards[card].Boss != g.Battle.Boss {
				tb.fail("%s is another boss's card", id)
			}
			if at := slices.Index(g.Battle.Deck.Shuffled(), card); at >= 0 {
				g.Battle.Deck.RemoveAt(int(g.Battle.Deck.Top) + at)
			}
			g.Battle.Deck.PutOnTop(card)
		}
	})
}
