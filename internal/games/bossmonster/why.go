package bossmonster

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// inquiry puts the rules' own tests to one seat's view, to find which of them a thing fails.
type inquiry struct {
	*Game
	reader Reader
	seat   Seat
	// prompt is empty while the seat is not asked.
	prompt engine.Prompt
}

var noObstacle engine.Line

func because(anchor, format string, args ...any) engine.Line {
	return engine.Line{Text: names.Capital(fmt.Sprintf(format, args...)), Ref: anchor}
}

// WhyNot says what keeps the reader from picking a thing next. It is empty if nothing does, or if the question is not about such things.
func (r *Rules) WhyNot(reader Reader, prompt engine.Prompt, thing string, picked []string) engine.Line {
	q := inquiry{&Game{State: *reader.View, Rules: r}, reader, reader.Seat, prompt}
	held, target := q.held(thing), q.targetNamed(thing)
	switch {
	case q.Players[q.seat].Out:
		return because("wounds", "you are out of the game.")
	case held != NoCard:
		return q.whyNotPlay(held)
	case strings.HasPrefix(thing, "boss:") && prompt != PromptBoss:
		return because("option-i_choose_you", "you have chosen your boss, and the others are still choosing.")
	case prompt == PromptTarget:
		return q.whyNotAim(q.Resolving, Option{Verb: Pick}, thing)
	case prompt == PromptDestroy && target.Kind == ARoom:
		return q.whyNotDestroy(target)
	case len(picked) > 0:
		return q.whyNotFollow(picked[0], thing)
	case target.Kind == Nothing:
		return noObstacle
	case prompt == PromptFirstRoom, prompt == PromptClassic:
		return because("setup", "the game is being set up. Pick a card from your hand.")
	case !q.inWindow():
		return noObstacle
	case target.Kind == ARoom:
		return q.whyNotUse(target)
	case target.Kind == AHero:
		return because("adventure", "heroes go their own way, and no card that you can play now aims at this one.")
	case target.Kind == ACastSpell:
		return because("windows", "you have nothing that can cancel it now.")
	}
	return because("spells", "no card that you can play now aims at this player.")
}

// inWindow is true where cards are played freely, or would be if the seat were asked.
func (q inquiry) inWindow() bool {
	return q.prompt == "" || q.prompt == PromptBuild || q.prompt == PromptAct || q.prompt == PromptRespond
}

func (q inquiry) held(thing string) Card {
	for card := range q.Players[q.seat].Hand.All {
		if q.CardThing("hand", card) == thing && !q.Players[q.seat].Aside.Has(card) {
			return card
		}
	}
	return NoCard
}

// targetNamed finds a player, slot, hero or declared card by its name on the page.
func (q inquiry) targetNamed(thing string) Target {
	for seat := range Seat(q.Seats) {
		if SeatThing(seat) == thing {
			return Target{Kind: APlayer, Seat: seat}
		}
		for i := range int8(MaxSlots) {
			if SlotThing(seat, i+1) == thing {
				return roomTarget(seat, i, q.Players[seat].Slots[i].Room)
			}
		}
	}
	for hero := range q.heroesInUse.All {
		if q.HeroThing(hero) == thing {
			return Target{Kind: AHero, Hero: hero}
		}
	}
	for _, declared := range q.Stack[:q.Depth] {
		if q.CardThing("stack", declared.Card) == thing {
			return Target{Kind: ACastSpell, Seat: declared.Seat, Card: declared.Card}
		}
	}
	return Target{}
}

func (q inquiry) whyNotPlay(card Card) engine.Line {
	def := q.cards[card]
	switch {
	case q.prompt == PromptClassic:
		if !slices.ContainsFunc(q.Listed(func() { q.offerClassicDiscards(q.seat) }), func(o Option) bool { return q.cards[o.Card] == def }) {
			return because("setup", "this is your last ordinary room, and you need one to open your dungeon.")
		}
	case q.prompt == PromptDiscard:
		if wanted := q.discardsFor(q.Resolving); !q.filters[wanted].Has(card) {
			return because(q.cardLink(q.Resolving), "%s takes only %s.", q.cards[q.Resolving].Name, wanted.plural())
		}
	case def.IsRoom() && (q.inWindow() || q.prompt == PromptFirstRoom || q.prompt == PromptBuildNow):
		return q.whyNotBuild(card)
	case q.prompt == PromptFirstRoom, q.prompt == PromptBuildNow:
		return because("building", "a spell is no room, and only a room can be built now.")
	case q.inWindow():
		return q.whyNotDeclare(card, Option{Verb: Cast, Card: card})
	}
	return noObstacle
}

func (q inquiry) discardsFor(source Card) Filter {
	ability := &q.cards[source].Ability
	if at := slices.IndexFunc(ability.Do, func(e Effect) bool { return e.Action == DiscardChosen || e.Action == OpponentsDiscard }); at >= 0 && ability.Cost.Pay != DiscardCards {
		return ability.Do[at].Cards
	}
	return ability.Cost.Cards
}

func (q inquiry) whyNotBuild(card Card) engine.Line {
	p, def := &q.Players[q.seat], q.cards[card]
	var only Cards
	only.Add(card)
	switch {
	case !q.inWindow() || q.mayPlace(q.seat) && q.Depth == 0:
	case q.Stage == FirstRooms && p.HasFaceDown():
		return because("setup", "you have placed your first room already.")
	case q.Stage < Beginning && q.Active != q.seat:
		return because("setup", "it is not your turn: first rooms are placed in XP order.")
	case q.Stage != Building:
		return because("building", "rooms are built in the Build phase, and it is not that phase now.")
	case q.NoBuilding:
		return because("building", "a spell has stopped all building for this round.")
	case p.BuildClosed || p.Placements == 0:
		return because("building", "you have had your build for this round.")
	case q.Active != q.seat:
		return because("order", "it is not your turn: %s builds before you.", q.Who(q.reader, q.Active))
	default:
		return because("windows", "%s must resolve before you can build.", q.cards[q.Top().Card].Name)
	}
	switch {
	case len(q.Listed(func() { q.offerBuilds(q.seat, only) })) > 0:
		return q.whyNotAsked()
	case def.Advanced:
		return because("advanced-rooms", "an advanced room needs a matching treasure: you have no ordinary room with %s that it can cover.", treasuresOf(def, " or "))
	}
	return because("building", "your dungeon is full, and none of its rooms can be covered now.")
}

func treasuresOf(def *CardDef, between string) string {
	return strings.Join(slices.Compact(names.Of(def.Treasure, func(t Treasure) string { return names.Capital(t.String()) })), between)
}

// whyNotAsked never says who is being asked, which would show who holds an answer.
func (q inquiry) whyNotAsked() engine.Line {
	if q.prompt != "" {
		return noObstacle
	}
	return because("windows", "it is not your turn to act. Lair stops for you when this could matter.")
}

func (q inquiry) whyNotFollow(first, thing string) engine.Line {
	card, room := q.held(first), q.targetNamed(first)
	switch {
	case q.cards[card].IsRoom():
		return q.whyNotPlace(card, q.targetNamed(thing))
	case card != NoCard:
		return q.whyNotAim(card, Option{Verb: Cast, Card: card}, thing)
	case room.Kind == ARoom && room.Card != NoCard:
		return q.whyNotAim(room.Card, Option{Verb: Use, Card: room.Card, Slot: room.Slot}, thing)
	}
	return noObstacle
}

func (q inquiry) whyNotPlace(card Card, place Target) engine.Line {
	if place.Kind != ARoom || place.Seat != q.seat {
		return because("building", "a room goes in one of the glowing places of your own dungeon.")
	}
	def, under, slot := q.cards[card], q.cards[place.Card], &q.Players[q.seat].Slots[place.Slot-1]
	switch isNew := place.Slot > q.Players[q.seat].Length; {
	case isNew && def.Advanced:
		return because("advanced-rooms", "an advanced room cannot open a new place. It goes over an ordinary room with %s.", treasuresOf(def, " or "))
	case isNew:
		return noObstacle
	case !slot.Active():
		return q.whyIdle(place)
	case slot.BuriedCount() == maxBuried:
		return because("building", "this pile of rooms is as high as it can be.")
	case !def.Advanced || q.Supports(place.Card, card):
		return noObstacle
	case q.matchable(place.Card) != 0:
		return because("advanced-rooms", "an advanced room needs a matching treasure: %s has %s, and %s has %s.",
			def.Name, treasuresOf(def, " and "), under.Name, treasuresOf(under, " and "))
	case under.Advanced && !q.AdvancedOnAdvanced:
		return because("advanced-rooms", "an advanced room goes over an ordinary one, and %s is advanced.", under.Name)
	}
	return because(q.cardLink(place.Card), "%s takes no advanced room.", under.Name)
}

// whyIdle is for a slot whose room does not work.
func (q inquiry) whyIdle(room Target) engine.Line {
	switch slot := &q.Players[room.Seat].Slots[room.Slot-1]; {
	case slot.FaceDown != NoCard:
		return because("reveal", "a room lies face down here, so nothing in this place works until the reveal.")
	case slot.Frozen:
		return because("destroying", "%s is frozen until the round ends.", q.cards[slot.Room].Name)
	}
	return because("building", "there is no room here yet. A new one is built from your hand, on your turn in the Build phase.")
}

func (q inquiry) whyNotDestroy(room Target) engine.Line {
	switch {
	case room.Seat != q.seat:
		return because("destroying", "the room must be one of your own.")
	case !q.Players[q.seat].Slots[room.Slot-1].Active():
		return q.whyIdle(room)
	case room.Card == q.Resolving:
		return because(q.cardLink(room.Card), "%s takes another room as its price, not itself.", q.cards[room.Card].Name)
	}
	return noObstacle
}

func (q inquiry) whyNotUse(room Target) engine.Line {
	p, def := &q.Players[room.Seat], q.cards[room.Card]
	switch cost := def.Ability.Cost; {
	case !p.Slots[room.Slot-1].Active():
		return q.whyIdle(room)
	case room.Seat != q.seat:
		return because("abilities", "this room is %s, and no card that you can play now aims at it.", q.Whose(q.reader, room.Seat))
	case def.Ability.When == Never:
		return because("abilities", "%s has no ability. It deals its damage by itself.", def.Name)
	case !q.activated.Has(room.Card):
		return because("abilities", "%s works by itself, so there is nothing to use.", def.Name)
	case q.Spent(&q.State, room.Card):
		return because("abilities", "%s works once a round, and has been used.", def.Name)
	case !q.canPay(p, room.Card) && cost.Pay == DestroyOther:
		return because(q.cardLink(room.Card), "its price is another of your rooms, and you have none that works.")
	case !q.canPay(p, room.Card):
		payable := p.Hand.And(&q.filters[cost.Cards])
		return because(q.cardLink(room.Card), "its price is %d of the %s in your hand, and you hold %d.", cost.Amount, cost.Cards.plural(), payable.Len())
	}
	return q.whyNotDeclare(room.Card, Option{Verb: Use, Card: room.Card, Slot: room.Slot})
}

// whyNotDeclare has what spells and used rooms share: the moment, the conditions and a target.
func (q inquiry) whyNotDeclare(card Card, option Option) engine.Line {
	def := q.cards[card]
	unmet := slices.IndexFunc(def.Ability.Needs, func(need Need) bool { return !q.meets(need, q.seat, card) })
	switch {
	case q.Stage != Building && q.Stage != AtTheEntrance && q.Stage != InTheDungeon:
		return because("windows", "spells and rooms are used only in the Build phase and the Adventure.")
	case def.Kind == Spell && !q.castable[q.phase()].Has(card):
		return because("spells", "%s is cast in the %s phase, and this is the %s phase.", def.Name, names.Capital(def.Phases[0].String()), names.Capital(q.phase().String()))
	case q.Depth == maxStack:
		return because("windows", "too many plays are waiting to resolve.")
	case q.Plays >= maxPlays:
		return because("windows", "a round holds at most %d plays, and this one is full.", maxPlays)
	case q.Depth > 0 && !q.cancels.Has(card) && !q.answersFreely():
		return because("windows", "you have no priority over %s %s, so only a cancel could answer it.", q.Whose(q.reader, q.Top().Seat), q.cards[q.Top().Card].Name)
	case slices.Contains(def.Ability.Needs, YetToBuild) && q.Players[q.seat].BuildClosed:
		return because(q.cardLink(card), "it must be played before your turn to build is over.")
	case unmet >= 0:
		return because(q.cardLink(card), "it can be played only if %s.", needs[def.Ability.Needs[unmet]].phrase)
	case len(q.Listed(func() { q.offerTargets(q.seat, card, option) })) == 0:
		return because(q.cardLink(card), "it has no target: it needs %s.", aimText(&def.Ability))
	}
	return q.whyNotAsked()
}

// answersFreely reports whether the seat may answer the top of the stack with more than a cancel.
func (q inquiry) answersFreely() bool {
	for seat := range q.priority {
		if seat == q.Top().Seat || seat == q.seat {
			return q.AnniversaryTiming || seat != q.Top().Seat && !q.cancels.Has(q.Top().Card)
		}
	}
	return false
}

func (q inquiry) whyNotAim(source Card, option Option, thing string) engine.Line {
	for _, o := range q.Listed(func() { q.offerTargets(q.seat, source, option) }) {
		if things := q.Things(&q.State, q.seat, o); slices.Contains(things, thing) {
			return noObstacle
		} else if o.Target.Kind == APlayer && SeatThing(o.Target.Seat) == thing {
			return because(q.cardLink(source), "choose the player with the buttons under the question.")
		}
	}
	def, target := q.cards[source], q.targetNamed(thing)
	aim := def.Ability.Target
	switch {
	case aim == NoTarget:
		return because(q.cardLink(source), "%s takes no target. Confirm it, or cancel.", def.Name)
	case target.Kind == ARoom && aim >= ThisRoom && aim <= RoomPair && !q.Players[target.Seat].Slots[target.Slot-1].Active():
		return q.whyIdle(target)
	case target.Kind == AHero && aim.isIntruder() && q.atAnEntrance(target.Hero):
		return because("adventure", "%s is still at the entrance, which is outside the dungeon.", q.heroes[target.Hero].Name)
	}
	return because(q.cardLink(source), "%s needs %s.", def.Name, aimText(&def.Ability))
}

func (q inquiry) atAnEntrance(hero Hero) bool {
	return slices.ContainsFunc(q.InOrder(), func(seat Seat) bool { return slices.Contains(q.Players[seat].Entrance.List(), hero) })
}
