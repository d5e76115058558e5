package bossmonster

import (
	"testing"

	"github.com/lair/lair/internal/engine"
)

func TestHandsAndDecksShowOnlyTheirCounts(t *testing.T) {
	tb, a, b := duel(t)
	a.Holding(cave, lab, "fear").Dungeon(sanctum + "/" + hatchery).Souls("nick").Wounds("hya")
	tb.Discards("freeze").Start(Building)
	a.Build(cave + ":2")
	for _, seat := range []Seat{b.seat, engine.Spectator} {
		view := tb.position.View(seat)
		seen := &view.Players[a.seat]
		rooms, spells := tb.rules.HandSize(seen)
		tb.Want("the hand", []any{tb.cardIDs(seen.Hand), rooms, spells}, "[[] 1 1]")
		tb.Want("the decks", []int{view.RoomDeck.Cards.Len(), view.RoomDeck.Len(), view.SpellDeck.Cards.Len(), view.SpellDeck.Len()}, []int{0, 71, 0, 29})
		tb.Want("the face-down room", seen.Slots[1].FaceDown, Unknown)
		tb.Want("the buried room", tb.rules.Card(seen.Slots[0].Buried[0]).ID, hatchery)
		tb.Want("the discards", tb.cardIDs(view.Discards), "[freeze]")
		tb.Want("scored heroes", []int{seen.SoulHeroes.Len(), seen.WoundHeroes.Len()}, []int{1, 1})
		tb.Want("the generator", view.Chance, engine.Rand{})
	}
	a.WantReads("You place Neanderthal Cave face down.")
	b.WantReads("Draculord places a room face down.")
}

func TestADrawIsSecret(t *testing.T) {
	tb, a, b := duel(t)
	tb.Deck(Rooms, cave).Start(Beginning)
	a.WantReads("You draw Neanderthal Cave.")
	b.WantReads("Draculord draws a room.")
	tb.WantCount("Neanderthal", 0)
}

func TestARecoveredCardStaysKnownUntilPlayed(t *testing.T) {
	tb, a, b := duel(t)
	a.Dungeon("dark-altar").Holding(cave, lab)
	tb.Discards(cave).Start(Building)
	a.Play("use:dark-altar:1:" + cave)
	b.WantKnows(a, cave)
	a.Build(cave + ":1")
	b.WantKnows(a, cave) // or placing it would show which room it is
	tb.To(AtTheEntrance)
	b.WantKnows(a) // and nothing of the second copy
}

func TestAStolenCardIsSeenByTwo(t *testing.T) {
	tb, a, b, c := trio(t)
	b.Holding("fear")
	a.Dungeon(cave, "succubus-spa").Entrance("nick").Start(AtTheEntrance)
	a.Asked(PromptTarget).Choose("pick:1", "steal-spell:1")
	b.WantKnows(a, "fear")
	c.WantKnows(a)
	a.WantReads("You steal Fear from Cerebellus (Succubus Spa).")
	c.WantReads("Draculord steals a spell from Cerebellus (Succubus Spa).")
	tb.WantCount("Fear", 0)
}

func TestOnlyTheSearcherSeesTheDeckAndOnlyThen(t *testing.T) {
	tb, me, rival := aboutToLevel(t, "cleopatra", 2)
	tb.Deck(Rooms, "the-crushinator", cave)
	seenBy := func(p player) []string { return tb.cardIDs(tb.position.View(p.seat).RoomDeck.Cards) }
	me.LevelUp().Asked(PromptTarget)
	tb.Want("the searcher sees", seenBy(me), []string{cave, "the-crushinator"})
	tb.Want("the rival sees", seenBy(rival), "[]")
	me.Choose("decline")
	tb.Want("the searcher then sees", seenBy(me), "[]")
}

func TestAPlayerWithNothingToPlayIsStillAsked(t *testing.T) {
	_, a, b := duel(t)
	a.Holding("jeopardy").Start(Building)
	a.Choose("cast:jeopardy")
	b.WantNext(PromptRespond).WantPrompt("Draculord casts Jeopardy.")
}
