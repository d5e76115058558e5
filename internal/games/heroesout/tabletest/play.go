package tabletest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
)

// AskTies leaves ties to the test. Otherwise the table takes their first option, as a player's setting can.
func (tb *Table) AskTies() *Table {
	tb.askTies = true
	return tb
}

func (tb *Table) pending() string {
	if tb.position.Result != nil {
		return "the game has ended in " + tb.position.Result.Ending
	}
	var ids []string
	for _, offer := range tb.position.Offers {
		ids = append(ids, fmt.Sprint(offer.Seat, "/", tb.Rules.OptionID(offer.Option)))
	}
	return fmt.Sprintf("%q offers %v", tb.position.Prompt, ids)
}

// fits reports whether a move names an option. After its verb it may leave out parts of
// the option's id, and a figure's room and state: "melee:mage" fits "melee:mage@cells.down".
func fits(move, id string) bool {
	wanted := strings.Split(move, ":")
	for i, part := range strings.Split(id, ":") {
		if len(wanted) > 0 && (part == wanted[0] || strings.HasPrefix(part, wanted[0]+"@") || strings.HasPrefix(part, wanted[0]+".")) {
			wanted = wanted[1:]
		} else if i == 0 {
			return false
		}
	}
	return len(wanted) == 0
}

// fitting lists the seat's options that a move fits with the least left out.
func (p Player) fitting(move string) (best []ho.Option) {
	p.t.Helper()
	parts := func(o ho.Option) int { return strings.Count(p.Rules.OptionID(o), ":") }
	for _, option := range p.at().Options(p.seat) {
		switch id := p.Rules.OptionID(option); {
		case id == move:
			return []ho.Option{option}
		case !fits(move, id):
		case len(best) == 0 || parts(option) < parts(best[0]):
			best = []ho.Option{option}
		case parts(option) == parts(best[0]):
			best = append(best, option)
		}
	}
	return best
}

// asked is the first seat that the pending question is put to.
func (tb *Table) asked() Player {
	tb.t.Helper()
	if len(tb.at().Offers) == 0 {
		tb.fail("nobody is asked: %s", tb.pending())
	}
	return tb.Seat(tb.position.Offers[0].Seat)
}

// Choose answers the next questions, whoever gets them.
func (tb *Table) Choose(moves ...string) *Table {
	tb.t.Helper()
	for _, move := range moves {
		tb.asked().Choose(move)
	}
	return tb
}

// Choose answers the next questions, which must be put to this player.
func (p Player) Choose(moves ...string) Player {
	p.t.Helper()
	for _, move := range moves {
		options := p.fitting(move)
		if len(options) != 1 {
			p.fail("%s fits %d options of seat %d: %s", move, len(options), p.seat, p.pending())
		}
		p.advance(engine.Offer[ho.Option]{Seat: p.seat, Option: options[0]})
	}
	return p
}

// Play has the active player play a card, and then makes some moves.
func (tb *Table) Play(card string, moves ...string) *Table {
	tb.t.Helper()
	tb.Seat(tb.state.Active).Play(card)
	return tb.Choose(moves...)
}

// Play plays a card, which is first put in the hand if it is not there, and then makes some moves.
func (p Player) Play(card string, moves ...string) Player {
	p.t.Helper()
	if !slices.Contains(p.state.Players[p.seat].Hand.List(), p.card(card)) {
		p.Holding(card)
	}
	return p.Choose("play:" + card).Choose(moves...)
}

// EndTurn ends the turn, for both Partners if there are two, with every hand kept.
func (tb *Table) EndTurn() *Table {
	tb.t.Helper()
	for turn := tb.Game().Turn; ; {
		if tb.Choose("end"); tb.position.Prompt != ho.YourTurn || tb.state.Turn != turn || tb.state.Stage != ho.PlayStep {
			return tb
		}
	}
}

// Reveal ends the turn with a Heroes phase of one card. Any others are stacked under it, for what it draws.
func (tb *Table) Reveal(cards ...string) *Table {
	tb.t.Helper()
	return tb.Guild(cards...).PerPhase(1).EndTurn()
}

// BossCard ends the turn with no Guild card, and with these on top of the Boss deck.
func (tb *Table) BossCard(cards ...string) *Table {
	tb.t.Helper()
	return tb.BossDeck(cards...).PerPhase(0).EndTurn()
}
