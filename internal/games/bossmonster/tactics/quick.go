package tactics

import (
	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
)

// quick plays playouts by rules of thumb, without a forecast. It is handed whole
// states, and reads of them only what the seat that it plays for could see.
type quick struct {
	*bm.Rules
	traits *traits
	// greedy lends its prices and its outlook.
	greedy *greedy

	state *bm.State
	seat  bm.Seat
	me    *bm.Player
	site  site
}

func newQuick(rules *bm.Rules) *quick {
	return &quick{Rules: rules, traits: newTraits(rules), greedy: &greedy{Rules: rules, workspace: &workspace{prices: newPrices(rules)}}}
}

func (q *quick) sit(state *bm.State, seat bm.Seat) {
	q.state, q.seat, q.me = state, seat, &state.Players[seat]
}

func (q *quick) choose(state *bm.State, turn *engine.Turn[bm.State, bm.Option]) int {
	q.sit(state, turn.Seat)
	options := turn.Options
	switch turn.Prompt {
	case bm.PromptAct:
		if state.Stage == bm.Building {
			return q.prepareBait(options)
		}
		return q.contest(options)
	case bm.PromptRespond:
		return q.respond(options)
	case bm.PromptBuild, bm.PromptFirstRoom, bm.PromptBuildNow:
		q.survey()
		return best(options, q.buildScore)
	case bm.PromptTarget:
		return best(options, q.targetScore)
	case bm.PromptDestroy:
		return best(options, q.destroyScore)
	case bm.PromptOrder:
		return best(options, q.greedy.orderScore)
	case bm.PromptClassic, bm.PromptDiscard, bm.PromptDraw, bm.PromptSteal:
		return best(options, q.handScore)
	}
	return 0
}

// price is a card's worth in the seat's hand.
func (q *quick) price(card bm.Card) int {
	price := q.greedy.prices.inHand[card]
	switch {
	case q.traits[card].advanced && !q.greedy.fits(q.me, card):
		return price * misfitShare / 100
	case q.me.Length < bm.MaxSlots && q.Matching(bm.OrdinaryRooms).Has(card):
		return price + slotFiller/4
	}
	return price
}

func (q *quick) handScore(option bm.Option) int {
	switch option.Verb {
	case bm.Discard:
		return -q.price(option.Card)
	case bm.Steal:
		return q.price(option.Card)
	case bm.DrawRoom, bm.StealRoom:
		if rooms, _ := q.HandSize(q.me); rooms < 2 {
			return drawnSpell + 1
		}
		return drawnRoom
	case bm.DrawSpell, bm.StealSpell:
		return drawnSpell
	}
	return 0
}

func (q *quick) targetScore(option bm.Option) int {
	switch target := option.Target; target.Kind {
	case bm.InTheDiscards, bm.InTheDeck:
		return q.price(target.Card)
	case bm.APlayer:
		return soul + int(q.state.Players[target.Seat].Net())
	case bm.AHero:
		hero, rooms := q.Hero(target.Hero), planned(q.me)
		if q.traits[q.state.Resolving].effect.Action == bm.Summon && hero.Health > q.traits.damage(&rooms) {
			return -soul*hero.Worth - hero.Health
		}
		return soul*hero.Worth + hero.Health
	case bm.ARoom:
		owner := &q.state.Players[target.Seat]
		if helps := q.traits[q.state.Resolving].effect.Action == bm.BoostRoom; helps != (target.Seat == q.seat) {
			return -1 - q.Damage(owner, target.Slot-1)
		}
		return 1 + q.Damage(owner, target.Slot-1)
	case bm.TwoRooms:
		return -1
	}
	return 0
}

// destroyScore gives up the room that is missed least, and one that a hero has passed before any other.
func (q *quick) destroyScore(option bm.Option) int {
	rooms, slot := shown(q.me), &q.me.Slots[option.Slot-1]
	score := -q.greedy.prices.inPlay[option.Card]
	if rooms[option.Slot-1] = bm.NoCard; slot.Buried[0] != bm.NoCard {
		rooms[option.Slot-1] = slot.Buried[slot.BuriedCount()-1]
		score += roomInPlay
	}
	if hero := &q.state.Intruder; hero.Hero != bm.NoHero && q.state.Active == q.seat && option.Slot > hero.At {
		score += soul
	}
	return score + printedDamage*q.traits.damage(&rooms)
}
