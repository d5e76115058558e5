package bossmonster

import (
	"math/bits"
	"slices"

	"github.com/lair/lair/internal/engine"
)

// window lets the players act until all pass in a row. A room's window also
// closes once its hero is gone.
func (g *Game) window() {
	for g.someoneActs() {
		for g.Depth > 0 {
			if !g.someoneResponds() {
				g.resolveTop()
			}
		}
		if g.Stage == InTheDungeon && g.Intruder.Hero == NoHero {
			return
		}
	}
}

// priority yields the active player, and then the rest in XP order.
func (g *Game) priority(yield func(Seat) bool) {
	if !g.Players[g.Active].Out && !yield(g.Active) {
		return
	}
	for _, seat := range g.InOrder() {
		if seat != g.Active && !yield(seat) {
			return
		}
	}
}

func (s *State) mayPlace(seat Seat) bool {
	return s.Stage == Building && seat == s.Active && s.Players[seat].Placements > 0 && !s.NoBuilding
}

func (g *Game) someoneActs() bool {
	active, others := g.present()
	if g.stockHolds() && !g.stock.any.has(others) && !g.stock.seats[g.Active].has(active) && !g.mayPlace(g.Active) {
		return false
	}
	seats := g.mightAct(active, others)
	if seats.Has(g.Active) && !g.Players[g.Active].Out {
		if g.acts(g.Active, active) {
			return true
		}
		seats = g.mightAct(active, others)
	}
	if seats&^engine.Only(g.Active) == 0 {
		return false
	}
	for _, seat := range g.InOrder() {
		if seats.Has(seat) && seat != g.Active {
			if g.acts(seat, others) {
				return true
			}
			seats = g.mightAct(active, others)
		}
	}
	return false
}

func (g *Game) acts(seat Seat, now moment) bool {
	prompt, placing := PromptAct, g.mayPlace(seat)
	if placing {
		if prompt = PromptBuild; g.Counting() {
			g.countRefusals(seat)
		}
	}
	choice := g.Window(prompt, seat, Option{}, func() {
		if placing {
			g.offerBuilds(seat, g.Players[seat].Hand)
		}
		if !g.stockHolds() || g.stock.seats[seat].has(now) {
			g.offerActions(seat, now)
		}
	})
	switch choice.Verb {
	case Pass:
		return false
	case Build:
		g.Players[seat].Placements--
		g.place(seat, choice.Card, choice.Slot)
	default:
		g.declare(seat, choice)
	}
	return true
}

// someoneResponds offers the top item to the other players. Anyone may cancel a
// spell; only those ahead of its owner may do anything else, and not to a cancel.
func (g *Game) someoneResponds() bool {
	owner, spell := g.Top().Seat, g.cards[g.Top().Card].Kind == Spell
	ahead := !g.cancels.Has(g.Top().Card)
	if !spell && owner == g.Active && !g.AnniversaryTiming {
		return false // nobody is ahead, and there is nothing to cancel
	}
	for seat := range g.priority {
		if seat == owner {
			ahead = false
		}
		free := ahead || g.AnniversaryTiming
		if !free && (seat == owner || !spell) {
			continue // everyone knows that this seat can do nothing
		}
		now := g.momentOf(seat)
		if !free {
			now |= onlyCancels
		}
		if g.mightRespond(seat, now) && g.responds(seat, now) {
			return true
		}
	}
	return false
}

func (g *Game) responds(seat Seat, now moment) bool {
	choice := g.Window(PromptRespond, seat, Option{}, func() { g.offerActions(seat, now) })
	if choice.Verb != Pass {
		g.Count(countResponse)
		g.declare(seat, choice)
	}
	return choice.Verb != Pass
}

func (s *State) phase() Phase {
	if s.Stage == Building {
		return BuildPhase
	}
	return AdventurePhase
}

func (g *Game) offerActions(seat Seat, now moment) {
	if g.Depth == maxStack || g.Plays >= maxPlays {
		return
	}
	p, ready := &g.Players[seat], &g.readiness
	if castable := &ready.spells[now]; p.Hand.Meets(castable) {
		var last *CardDef
		for i := range castable {
			for word := p.Hand[i] & castable[i]; word != 0; word &= word - 1 {
				card := Card(i<<6 + bits.TrailingZeros64(word))
				if def := g.cards[card]; def != last && (len(def.Ability.Needs) == 0 || g.meetsNeeds(seat, card)) {
					last = def
					g.offerAimed(offering{seat, Cast, card, 0, card}, &def.Ability)
				}
			}
		}
	}
	if ready.ofRooms(p).has(now) {
		for i := range p.Length {
			if slot := &p.Slots[i]; ready.cards[slot.Room].has(now) && g.usable(p, slot) && g.meetsNeeds(seat, slot.Room) {
				g.offerAimed(offering{seat, Use, slot.Room, i + 1, slot.Room}, &g.cards[slot.Room].Ability)
			}
		}
	}
}

func (g *Game) usable(p *Player, slot *Slot) bool {
	return slot.Active() && !g.spent(slot.Room) && g.canPay(p, slot.Room)
}

// Spent reports whether a once-a-turn ability has had its turn.
func (r *Rules) Spent(s *State, card Card) bool {
	ability := &r.cards[card].Ability
	return s.Used.Has(card) && ability.Once && (!ability.FirstPrintUnlimited || !r.FirstPrintCrushinator)
}

func (g *Game) spent(card Card) bool { return g.Spent(&g.State, card) }

func (g *Game) spend(card Card) {
	if g.cards[card].Ability.Once {
		g.Used.Add(card)
	}
}

func (g *Game) canPay(p *Player, card Card) bool {
	switch cost := &g.cards[card].Ability.Cost; cost.Pay {
	case DestroyOther:
		return p.Length > 1 && g.ActiveRooms(p, Rooms) > 1
	case DiscardCards:
		payable := p.Hand.And(&g.filters[cost.Cards])
		return cost.Amount == 0 || !payable.Empty() && payable.Len() >= cost.Amount
	}
	return true
}

// declare puts an action on the stack and pays for it. Its target is already
// fixed, so nothing that it pays can be that target (BM-22).
func (g *Game) declare(seat Seat, choice Option) {
	card, kind := choice.Card, RoomUsed
	if choice.Verb == Cast {
		card, kind = g.takeFromHand(seat, card), SpellCast
	}
	g.spend(card)
	g.Stack[g.Depth] = Declared{seat, card, choice.Target}
	g.Depth++
	g.Plays++
	g.Resolving = card
	g.tell(&Event{Kind: kind, Seat: seat, Card: card, Target: choice.Target})
	switch cost := &g.cards[card].Ability.Cost; cost.Pay {
	case Sacrifice:
		g.destroy(seat, choice.Slot-1, card)
	case DestroyOther:
		g.destroyChosen(seat, card, card)
	case DiscardCards:
		g.discardChosen(seat, cost.Cards, cost.Amount, card, false)
	}
	g.Resolving = NoCard
}

func (g *Game) resolveTop() {
	action := *g.Top()
	g.Resolving = action.Card
	if g.stillValid(&action) && g.meetsNeeds(action.Seat, action.Card) {
		if g.cards[action.Card].Ability.asks() {
			g.tell(&Event{Kind: Moved}) // its question may come before any other event
		}
		g.carryOut(action)
		if g.cards[action.Card].Kind == Spell {
			g.noteRooms(action.Seat, OnSpellResolved, NoCard, NoHero)
		}
	} else {
		g.tell(&Event{Kind: Fizzled, Seat: action.Seat, Card: action.Card})
	}
	g.Resolving = NoCard
	g.unstack(g.Depth-1, &g.Discards)
	g.tell(&Event{Kind: Moved})
	g.leaveRuins()
	g.resolveTriggers()
}

// unstack removes an item from the stack. A spell's card goes to a pile.
func (g *Game) unstack(index int8, pile *Cards) {
	if card := g.Stack[index].Card; g.cards[card].Kind == Spell {
		pile.Add(card)
	}
	g.Depth = int8(len(slices.Delete(g.Stack[:g.Depth], int(index), int(index)+1)))
}

func (g *Game) stackIndex(spell Card) int8 {
	return int8(slices.IndexFunc(g.Stack[:g.Depth], func(d Declared) bool { return d.Card == spell }))
}
