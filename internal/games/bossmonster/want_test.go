package bossmonster

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// Want compares two values by how they print.
func (tb *table) Want(what string, got, want any) {
	tb.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		tb.fail("%s: got %v, want %v", what, got, want)
	}
}

func sorted(items []string) []string { return slices.Sorted(slices.Values(items)) }

func (tb *table) cardIDs(cards Cards) (ids []string) {
	for card := range cards.All {
		ids = append(ids, tb.rules.Card(card).ID)
	}
	return sorted(ids)
}

func (tb *table) heroIDs(queue *Queue) []string {
	return names.Of(queue.List(), func(hero Hero) string { return tb.rules.Hero(hero).ID })
}

func (tb *table) WantTown(heroes ...string) {
	tb.t.Helper()
	tb.Want("the town", tb.heroIDs(&tb.state.Town), heroes)
}

func (tb *table) WantDiscards(cards ...string) {
	tb.t.Helper()
	tb.Want("the discards", tb.cardIDs(tb.state.Discards), sorted(cards))
}

// WantHealth is of the hero inside a dungeon.
func (tb *table) WantHealth(health int) {
	tb.t.Helper()
	if tb.state.Intruder.Hero == NoHero {
		tb.fail("no hero is inside a dungeon")
	}
	tb.Want("the hero's health", tb.rules.Health(tb.state, tb.state.Intruder.Hero), health)
}

func (tb *table) WantPlaying() {
	tb.t.Helper()
	tb.Want("the game is over", tb.over(), false)
}

// WantLog looks for these lines, in this order, in what a spectator reads.
func (tb *table) WantLog(lines ...string) {
	tb.t.Helper()
	tb.Seat(engine.Spectator).WantReads(lines...)
}

// WantCount counts the spectator's lines that hold some words.
func (tb *table) WantCount(words string, count int) {
	tb.t.Helper()
	tb.Want("lines with "+words, strings.Count(strings.Join(tb.logs[engine.Spectator], "\n"), words), count)
}

func (p player) WantReads(lines ...string) {
	p.t.Helper()
	left := p.logs[p.seat]
	for _, line := range lines {
		i := slices.Index(left, line)
		if i < 0 {
			p.t.Fatalf("seat %d does not read %q in its place:\n%s", p.seat, line, strings.Join(p.logs[p.seat], "\n"))
		}
		left = left[i+1:]
	}
}

func (p player) WantHand(cards ...string) {
	p.t.Helper()
	p.Want("the hand", p.cardIDs(p.own().Hand), sorted(cards))
}

func (p player) WantHandSize(rooms, spells int) {
	p.t.Helper()
	gotRooms, gotSpells := p.rules.HandSize(p.own())
	p.Want("rooms and spells in hand", []int{gotRooms, gotSpells}, []int{rooms, spells})
}

// WantKnows is which of another's cards this player can name.
func (p player) WantKnows(other player, cards ...string) {
	p.t.Helper()
	seen := &p.position.View(p.seat).Players[other.seat]
	known := seen.Hand
	known.AddAll(&seen.ShownTo[p.seat])
	p.Want("the cards known", p.cardIDs(known), sorted(cards))
}

// WantDungeon is written as Dungeon is, and as a spectator sees it: "?" is a face-down room.
func (p player) WantDungeon(rooms ...string) {
	p.t.Helper()
	var got []string
	seen := &p.position.View(engine.Spectator).Players[p.seat]
	for _, slot := range slices.Backward(seen.Slots[:seen.Length]) {
		var pile []string
		for _, card := range slices.Backward(append(slot.Buried[:slot.BuriedCount()], slot.Room, slot.FaceDown)) {
			if card == Unknown {
				pile = append(pile, "?")
			} else if card != NoCard {
				pile = append(pile, p.rules.Card(card).ID)
			}
		}
		got = append(got, strings.Join(pile, "/"))
	}
	p.Want("the dungeon", got, rooms)
}

// WantDamage is of the active rooms, from the entrance.
func (p player) WantDamage(damage ...int) {
	p.t.Helper()
	var got []int
	for i := p.own().Length - 1; i >= 0; i-- {
		if p.own().Slots[i].Active() {
			got = append(got, p.rules.Damage(p.own(), i))
		}
	}
	p.Want("the rooms' damage", got, damage)
}

func (p player) WantTreasure(cleric, fighter, mage, thief int) {
	p.t.Helper()
	p.Want("the treasure", p.rules.Treasures(p.own()), []int{cleric, fighter, mage, thief})
}

func (p player) WantEntrance(heroes ...string) {
	p.t.Helper()
	p.Want("the entrance", p.heroIDs(&p.own().Entrance), heroes)
}

func (p player) WantScore(souls, wounds int16) {
	p.t.Helper()
	p.Want("souls and wounds", []int16{p.own().Souls, p.own().Wounds}, []int16{souls, wounds})
}

func (p player) WantWins(ending string) {
	p.t.Helper()
	p.Want("the result", p.position.Result, &engine.Result{Winners: engine.Only(p.seat), Ending: ending})
}

// WantNext is that the pending question is this one, and is this player's.
func (p player) WantNext(prompt engine.Prompt) player {
	p.t.Helper()
	p.WantPlaying()
	p.Want("who is asked what", []any{p.position.Offers[0].Seat, p.position.Prompt}, []any{p.seat, prompt})
	return p
}

// WantOffers is how this player's next options that start with prefix go on: all of them.
func (p player) WantOffers(prefix string, rests ...string) player {
	p.t.Helper()
	var got []string
	for _, id := range p.Wait().offers() {
		if rest, ok := strings.CutPrefix(id, prefix); ok {
			got = append(got, rest)
		}
	}
	p.Want("offers of "+prefix, fmt.Sprintf("%q", sorted(got)), fmt.Sprintf("%q", sorted(rests)))
	return p
}

// WantNo is that none of this player's next options starts with prefix.
func (p player) WantNo(prefix string) player {
	p.t.Helper()
	return p.WantOffers(prefix)
}

func (p player) WantLabel(id, label string) {
	p.t.Helper()
	option := p.option(id)
	p.Want("the label", p.rules.Label(p.reader(p.state, p.seat), p.position.Prompt, option), label)
}

func (p player) WantPrompt(text string) {
	p.t.Helper()
	p.Wait()
	p.Want("the prompt", p.rules.PromptText(p.reader(p.state, p.seat), p.position.Prompt, nil), text)
}

func (p player) WantUrgency(want engine.Urgency) player {
	p.t.Helper()
	urgency, _ := p.rules.Weigh(p.Wait().position.View(p.seat), p.seat, p.position.Prompt, p.position.Options(p.seat))
	p.Want("the urgency", urgency, want)
	return p
}

// WantStops passes to the end of the round, and lists each last chance that this player gets.
func (p player) WantStops(prompts ...string) {
	p.t.Helper()
	var got []string
	round := p.state.Turn
	p.passUntil("the next round", func() bool {
		if p.over() || p.state.Turn > round {
			return true
		}
		if reader := p.reader(p.state, p.seat); p.asked() {
			if urgency, pressing := p.rules.Weigh(reader.View, p.seat, p.position.Prompt, p.position.Options(p.seat)); urgency == engine.LastChance {
				got = append(got, p.rules.PromptText(reader, p.position.Prompt, pressing))
			}
		}
		return false
	})
	p.Want("the stops", fmt.Sprintf("%q", got), fmt.Sprintf("%q", prompts))
}
