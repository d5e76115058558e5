package bossmonster

import (
	"strconv"
	"strings"

	"github.com/lair/lair/internal/engine"
)

// The questions. The first four, and PromptBuildNow, are windows.
const (
	PromptMulligan engine.Prompt = "mulligan"
	PromptBuild    engine.Prompt = "build"
	PromptAct      engine.Prompt = "act"
	PromptRespond  engine.Prompt = "respond"

	PromptBoss      engine.Prompt = "boss"
	PromptClassic   engine.Prompt = "classic"
	PromptFirstRoom engine.Prompt = "first-room"
	PromptDraw      engine.Prompt = "draw"
	PromptOrder     engine.Prompt = "order"
	PromptMay       engine.Prompt = "may"
	PromptTarget    engine.Prompt = "target"
	PromptDiscard   engine.Prompt = "discard"
	PromptDestroy   engine.Prompt = "destroy"
	PromptBuildNow  engine.Prompt = "build-now"
	PromptSteal     engine.Prompt = "steal"
)

// Option is one answer to a question.
type Option struct {
	Verb Verb
	Card Card
	// Slot is where Card stands or will be built, from 1 beside the boss; 0 is none.
	Slot   int8
	Target Target
}

// Verb is what an option does.
type Verb uint8

// The verbs.
const (
	Pass Verb = iota
	Decline
	Accept
	Mulligan
	KeepBoss
	Build
	Cast
	Use
	Resolve
	Pick
	Discard
	Destroy
	DrawRoom
	DrawSpell
	Steal
	StealRoom
	StealSpell
)

// Names lists the verbs as option ids spell them.
func (Verb) Names() []string {
	return []string{
		"pass", "decline", "accept", "mulligan", "boss", "build", "cast", "use", "resolve", "pick",
		"discard", "destroy", "draw-room", "draw-spell", "steal", "steal-room", "steal-spell",
	}
}

// Target is what an ability is aimed at.
type Target struct {
	Kind TargetKind
	Seat Seat
	// Slot and Other count from 1 beside the boss, as they stood when it was aimed.
	Slot, Other int8
	Card        Card
	Hero        Hero
}

// TargetKind says which of a target's fields count.
type TargetKind uint8

// The kinds of target.
const (
	Nothing       TargetKind = iota
	APlayer                  // Seat
	ARoom                    // Seat, Slot, Card
	TwoRooms                 // Seat, Slot, Other
	AHero                    // Hero, and Seat if it is in a dungeon or scored
	ACastSpell               // Seat, Card
	InTheDiscards            // Card
	InTheDeck                // Card
)

// Names lists the kinds as saves spell them.
func (TargetKind) Names() []string {
	return []string{"none", "player", "room", "two-rooms", "hero", "spell", "discarded", "deck"}
}

func number[T ~int8](n T) string { return strconv.Itoa(int(n)) }

// OptionID is the verb, then its card and slot, then its target: "build:dark-altar:2",
// "cast:freeze:1:3" (seat 1's third slot), "use:bottomless-pit:2:nick".
func (r *Rules) OptionID(o Option) string {
	parts := []string{o.Verb.Names()[o.Verb]}
	if o.Card != NoCard {
		parts = append(parts, r.cards[o.Card].ID)
	}
	if o.Slot != 0 {
		parts = append(parts, number(o.Slot))
	}
	switch t := o.Target; t.Kind {
	case APlayer:
		parts = append(parts, number(t.Seat))
	case ARoom:
		parts = append(parts, number(t.Seat), number(t.Slot))
	case TwoRooms:
		parts = append(parts, number(t.Seat), number(t.Slot), number(t.Other))
	case AHero:
		parts = append(parts, r.heroes[t.Hero].ID)
	case ACastSpell, InTheDiscards:
		parts = append(parts, r.cards[t.Card].ID)
	case InTheDeck:
		parts = append(parts, "deck", r.cards[t.Card].ID)
	}
	return strings.Join(parts, ":")
}

// The names of the things that options refer to.

// CardThing names a card in a zone: "hand", "boss", "stack", "discard", "deck" or "shown".
func (r *Rules) CardThing(zone string, card Card) string { return zone + ":" + r.cards[card].ID }

// HeroThing names a hero, wherever it is.
func (r *Rules) HeroThing(hero Hero) string { return "hero:" + r.heroes[hero].ID }

// SlotThing names a slot, from 1 beside the boss.
func SlotThing(seat Seat, slot int8) string { return "slot:" + number(seat) + ":" + number(slot) }

// SeatThing names a player.
func SeatThing(seat Seat) string { return "seat:" + number(seat) }

// Things lists what a player picks for an option: the card, and then its place or target.
func (r *Rules) Things(_ *State, seat Seat, o Option) []string {
	var things []string
	switch o.Verb {
	case KeepBoss:
		things = append(things, r.CardThing("boss", o.Card))
	case Build, Cast, Discard:
		things = append(things, r.CardThing("hand", o.Card))
	case Steal:
		things = append(things, r.CardThing("shown", o.Card))
	}
	if o.Slot != 0 {
		things = append(things, SlotThing(seat, o.Slot))
	}
	switch t := o.Target; t.Kind {
	case APlayer:
		if len(things) > 0 { // with no card to start from, plain buttons are quicker
			return append(things, SeatThing(t.Seat))
		}
	case ARoom:
		if t.Card != o.Card { // a room that aims at itself is picked once
			return append(things, SlotThing(t.Seat, t.Slot))
		}
	case TwoRooms:
		return append(things, SlotThing(t.Seat, t.Slot), SlotThing(t.Seat, t.Other))
	case AHero:
		return append(things, r.HeroThing(t.Hero))
	case ACastSpell:
		return append(things, r.CardThing("stack", t.Card))
	case InTheDiscards:
		return append(things, r.CardThing("discard", t.Card))
	case InTheDeck:
		return append(things, r.CardThing("deck", t.Card))
	}
	return things
}
