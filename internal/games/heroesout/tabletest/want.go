package tabletest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
)

// Equal fails unless a value is as wanted.
func Equal[T comparable](tb *Table, what string, got, want T) {
	tb.t.Helper()
	if got != want {
		tb.fail("%s: got %v, want %v", what, got, want)
	}
}

func (tb *Table) wantList(what string, got, want []string) {
	tb.t.Helper()
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		tb.fail("%s: got %v, want %v; %s", what, got, want, tb.pending())
	}
}

// Want checks all that is in some rooms, written as for Put. "study:" is an empty Study.
func (tb *Table) Want(rooms ...string) *Table {
	tb.t.Helper()
	g := tb.Game()
	for _, line := range rooms {
		name, things, _ := strings.Cut(line, ":")
		var got []string
		room := tb.Room(name)
		Equal(tb, "the "+name+" is on the map", g.Built.Has(room), true)
		for f := range g.Each(g.Where(func(f *ho.Figure) bool { return f.Room == room })) {
			got = append(got, written(g, f))
		}
		for token, count := range g.Places[room].Tokens {
			got = append(got, slices.Repeat([]string{ho.Token(token).String()}, int(count))...)
		}
		tb.wantList("the "+name, got, expand(things))
	}
	return tb
}

func written(g *ho.Game, f *ho.Figure) string {
	word := g.Def(f).ID
	if f.Wounds > 0 {
		word += fmt.Sprint(".w", f.Wounds)
	}
	switch {
	case g.Raids(f) && !f.Down:
		word += ".active"
	case !g.Raids(f) && f.Down:
		word += ".down"
	}
	return word
}

// WantTreasure checks the value of a room's treasure, which is 0 once it is gone.
func (tb *Table) WantTreasure(room string, value int8) *Table {
	tb.t.Helper()
	Equal(tb, "the treasure of the "+room, tb.Game().Places[tb.Room(room)].Treasure, value)
	return tb
}

// WantTypes checks a room's types.
func (tb *Table) WantTypes(room string, types ...ho.RoomType) *Table {
	tb.t.Helper()
	Equal(tb, "the types of the "+room, tb.Game().Places[tb.Room(room)].Types, ho.FewOf(types...))
	return tb
}

// WantPortals checks which rooms have a completed portal.
func (tb *Table) WantPortals(rooms ...string) *Table {
	tb.t.Helper()
	var got []string
	for room := range tb.Game().Portals().All {
		got = append(got, tb.Rules.RoomDefs[room].ID)
	}
	tb.wantList("the completed portals", got, rooms)
	return tb
}

// WantEvents checks how often something has happened since the table was laid out.
func (tb *Table) WantEvents(kind ho.EventKind, count int) *Table {
	tb.t.Helper()
	Equal(tb, "events of the kind "+kind.Names()[kind], len(tb.Events(kind)), count)
	return tb
}

// Events lists what has happened of one kind, as a spectator saw it.
func (tb *Table) Events(kind ho.EventKind) []ho.Event {
	tb.t.Helper()
	tb.at()
	return slices.DeleteFunc(slices.Clone(tb.events), func(e ho.Event) bool { return e.Kind != kind })
}

// Questions.

// WantAsked checks the pending question, and that this player is the first to get it.
func (p Player) WantAsked(prompt engine.Prompt) Player {
	p.t.Helper()
	if p.asked().seat != p.seat || p.position.Prompt != prompt {
		p.fail("seat %d is not asked %q: %s", p.seat, prompt, p.pending())
	}
	return p
}

// WantOptions checks that these moves, and no others, answer the pending question.
func (tb *Table) WantOptions(moves ...string) *Table {
	tb.t.Helper()
	p := tb.asked().WantOffered(moves...)
	if len(tb.position.Options(p.seat)) != len(moves) {
		tb.fail("want only %v: %s", moves, tb.pending())
	}
	return tb
}

// WantOffered checks that some moves are on offer to the player asked.
func (tb *Table) WantOffered(moves ...string) *Table {
	tb.t.Helper()
	return tb.asked().WantOffered(moves...).Table
}

// WantOffered checks that some moves are on offer to this player.
func (p Player) WantOffered(moves ...string) Player {
	p.t.Helper()
	for _, move := range moves {
		if len(p.fitting(move)) == 0 {
			p.fail("%s is not on offer to seat %d: %s", move, p.seat, p.pending())
		}
	}
	return p
}

// WantRefused checks that the player asked has no option that one of these moves fits.
func (tb *Table) WantRefused(moves ...string) *Table {
	tb.t.Helper()
	return tb.asked().WantRefused(moves...).Table
}

// WantRefused checks that this player has no option that one of these moves fits.
func (p Player) WantRefused(moves ...string) Player {
	p.t.Helper()
	for _, move := range moves {
		for part := range strings.SplitSeq(move, ":") {
			if name, _, _ := strings.Cut(part, "@"); !p.isWord(name) { // a misspelt move would always be refused
				p.fail("no option could have the part %q", part)
			}
		}
		if len(p.fitting(move)) > 0 {
			p.fail("%s is on offer to seat %d: %s", move, p.seat, p.pending())
		}
	}
	return p
}

func (tb *Table) isWord(word string) bool {
	r := tb.Rules
	_, err := strconv.Atoi(strings.ReplaceAll(word, "-", ""))
	return err == nil || word == "task-bot" ||
		slices.Contains(slices.Concat(ho.NoVerb.Names(), ho.NoToken.Names(), ho.NoUpgrade.Names()), word) ||
		slices.ContainsFunc(r.RoomDefs, func(def *ho.RoomDef) bool { return def.ID == strings.TrimPrefix(word, "from-") }) ||
		slices.ContainsFunc(r.Kinds, func(def *ho.KindDef) bool { return def.ID == word }) ||
		slices.ContainsFunc(r.Cards, func(def *ho.CardDef) bool { return def.ID == word }) ||
		slices.ContainsFunc(r.Clans, func(def *ho.ClanDef) bool { return def.ID == word }) ||
		slices.ContainsFunc(r.RuleDefs, func(def *ho.RuleDef) bool { return def.ID == word }) ||
		slices.ContainsFunc(r.GuildCards, func(def *ho.GuildDef) bool { return def.ID == word })
}

// Cards.

// Own is a copy of the player's state, to look at.
func (p Player) Own() *ho.Player {
	p.t.Helper()
	return &p.Game().Players[p.seat]
}

// IDs names some cards.
func (tb *Table) IDs(cards []ho.Card) (ids []string) {
	for _, card := range cards {
		ids = append(ids, tb.Rules.Cards[card].ID)
	}
	return ids
}

// WantHand checks the whole hand.
func (p Player) WantHand(cards string) Player {
	p.t.Helper()
	p.wantList(fmt.Sprint("the hand of seat ", p.seat), p.IDs(p.Own().Hand.List()), expand(cards))
	return p
}

// WantDiscards checks the whole discard pile.
func (p Player) WantDiscards(cards string) Player {
	p.t.Helper()
	p.wantList(fmt.Sprint("the discard pile of seat ", p.seat), p.IDs(p.Own().Discard.List()), expand(cards))
	return p
}

// WantDeck checks what is in the deck, in any order.
func (p Player) WantDeck(cards string) Player {
	p.t.Helper()
	p.wantList(fmt.Sprint("the deck of seat ", p.seat), p.IDs(p.Own().Deck.List()), expand(cards))
	return p
}

// WantHands checks how many cards each player holds, from the first seat on.
func (tb *Table) WantHands(sizes ...int8) *Table {
	tb.t.Helper()
	for seat, size := range sizes {
		Equal(tb, fmt.Sprint("cards in the hand of seat ", seat), tb.Game().Players[seat].Hand.Size, size)
	}
	return tb
}

// WantOffer checks every card that can be crafted.
func (tb *Table) WantOffer(cards string) *Table {
	tb.t.Helper()
	tb.wantList("the offer", tb.IDs(slices.Collect(tb.Game().OnOffer)), expand(cards))
	return tb
}

// WantGuild checks how many Guild cards of some families are in the game, as in "3 prisoner, 0 warrior".
func (tb *Table) WantGuild(families string) *Table {
	tb.t.Helper()
	g := tb.Game()
	for item := range strings.SplitSeq(families, ",") {
		words, count := strings.Fields(item), 0
		family := lookUp[ho.Family](tb, g.Families, words[1], func(def *ho.FamilyDef) string { return def.ID })
		for _, card := range slices.Concat(g.Guild.Deck.List(), g.Guild.Discard.List()) {
			if g.GuildCards[card].Family == family {
				count++
			}
		}
		Equal(tb, words[1]+" cards", strconv.Itoa(count), words[0])
	}
	return tb
}

// Endings.

// WantEnding checks how the latest scenario ended, or with Unfinished that none has.
func (tb *Table) WantEnding(want ho.Ending) *Table {
	tb.t.Helper()
	got := ho.Unfinished
	for _, e := range tb.Events(ho.ScenarioEnded) {
		got = e.Ending
	}
	Equal(tb, "the ending", got.Names()[got], want.Names()[want])
	return tb
}

// Result is how the whole game ended.
func (tb *Table) Result() engine.Result {
	tb.t.Helper()
	if tb.at().Result == nil {
		tb.fail("the game goes on: %s", tb.pending())
	}
	return *tb.position.Result
}

// WantEarned checks the packs and rewards that the game has opened. Bosses met for mixes are left out.
func (tb *Table) WantEarned(unlocks ...string) *Table {
	tb.t.Helper()
	earned := tb.Rules.Unlocked(&tb.at().State)
	tb.wantList("the unlocks earned", slices.DeleteFunc(earned, func(id string) bool { return strings.HasPrefix(id, "met-") }), unlocks)
	return tb
}
