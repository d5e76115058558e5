package bossmonster

import (
	"fmt"
	"slices"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// PromptText words a question.
func (r *Rules) PromptText(reader Reader, prompt engine.Prompt, pressing []Option) string {
	v := reader.View
	source := r.cards[v.Resolving]
	switch prompt {
	case PromptBoss:
		return "Choose your boss"
	case PromptMulligan:
		return fmt.Sprintf("Keep this hand? One with %d advanced rooms, or %[1]d rooms of one treasure, may be redrawn", r.Numbers.MulliganAt)
	case PromptClassic:
		return "Classic: discard " + names.Count(r.Numbers.ClassicDiscards-v.Players[reader.Seat].Aside.Len(), "card")
	case PromptFirstRoom:
		return "Build your first room"
	case PromptBuild:
		return "Build a room"
	case PromptAct, PromptRespond:
		return r.situation(reader) + r.lastChance(pressing)
	case PromptDraw:
		if v.Stage == Ending {
			return "Machinations: you gained no soul this round, so you may draw"
		}
		return "Draw a room or a spell"
	case PromptOrder:
		return "Which ability comes first?"
	case PromptDiscard:
		return source.Name + ": discard a card"
	case PromptDestroy:
		return source.Name + ": destroy one of your rooms"
	case PromptBuildNow:
		return source.Name + ": you may build a room at once"
	case PromptSteal:
		return source.Name + ": choose what to steal"
	}
	return source.Name + ". " + source.Text
}

// situation says what will happen if everyone passes.
func (r *Rules) situation(reader Reader) string {
	v := reader.View
	hero, dungeon := v.NextHero(), r.Whose(reader, v.Active)
	name := r.heroes[hero].Name
	switch {
	case v.Depth > 0:
		top, kind := v.Top(), RoomUsed
		if r.cards[top.Card].Kind == Spell {
			kind = SpellCast
		}
		return r.Describe(reader, Event{Kind: kind, Seat: top.Seat, Card: top.Card, Target: top.Target}).Text
	case v.Stage == Building && v.ActiveIsLast():
		return "The rooms are about to be revealed."
	case v.Stage == Building:
		return names.Capital(dungeon) + " turn to build is ending."
	case hero == NoHero:
		return "No more heroes will enter " + dungeon + " dungeon."
	case v.Intruder.Hero == NoHero:
		return name + " is about to enter " + dungeon + " dungeon."
	case r.Health(v, hero) <= 0:
		return name + " is about to die in " + dungeon + " dungeon."
	}
	p := &v.Players[v.Active]
	ahead := "reach " + r.Who(reader, v.Active)
	if next := p.roomBelow(v.Intruder.At); next >= 0 {
		ahead = "enter " + dungeon + " " + r.cards[p.Slots[next].Room].Name
	}
	return fmt.Sprintf("%s (%d health) is about to %s.", name, r.Health(v, hero), ahead)
}

func (r *Rules) lastChance(pressing []Option) string {
	if len(pressing) == 0 {
		return ""
	}
	cards := names.Of(pressing, func(o Option) string { return r.cards[o.Card].Name })
	slices.Sort(cards)
	return " Last chance for " + names.Join(slices.Compact(cards)) + "."
}

// Label words an option.
func (r *Rules) Label(reader Reader, prompt engine.Prompt, o Option) string {
	card := r.cards[o.Card].Name
	switch o.Verb {
	case Pass, Decline:
		if prompt == PromptMulligan && !r.canKeep(&reader.View.Players[reader.Seat].Hand) {
			return "Draw a new hand: this one has no ordinary room"
		}
		return passLabel(prompt)
	case Accept:
		return "Yes, do it"
	case Mulligan:
		return "Draw a new hand"
	case KeepBoss:
		return "Play as " + card
	case Build:
		if covered := reader.View.Players[reader.Seat].Slots[o.Slot-1].Room; covered != NoCard {
			return "Build " + card + " over " + r.roomText(reader, reader.Seat, o.Slot)
		}
		return "Build " + card + " as a new room"
	case Cast:
		return "Cast " + card + r.aimedAt(reader, o.Target)
	case Use:
		if o.Target.Card == o.Card {
			return "Use " + r.roomText(reader, reader.Seat, o.Slot) + " on itself"
		}
		return "Use " + r.roomText(reader, reader.Seat, o.Slot) + r.aimedAt(reader, o.Target)
	case Resolve:
		if r.cards[o.Card].Ability.When == OnLevelUp {
			return "Level Up"
		}
		return card
	case Pick:
		return r.pickLabel(reader, o.Target)
	case Discard:
		return "Discard " + card
	case Destroy:
		return "Destroy " + r.roomText(reader, reader.Seat, o.Slot)
	case DrawRoom:
		return "Draw a room"
	case DrawSpell:
		return "Draw a spell"
	case Steal:
		return "Steal " + card
	}
	rooms, spells := r.HandSize(&reader.View.Players[o.Target.Seat])
	if o.Verb == StealRoom {
		return fmt.Sprintf("Steal a room (%d in hand)", rooms)
	}
	return fmt.Sprintf("Steal a spell (%d in hand)", spells)
}

func passLabel(prompt engine.Prompt) string {
	switch prompt {
	case PromptDiscard:
		return "Discard nothing: you hold no such card"
	case PromptMulligan:
		return "Keep this hand"
	case PromptBuild, PromptFirstRoom, PromptBuildNow:
		return "Build nothing"
	case PromptAct, PromptRespond:
		return "Pass"
	}
	return "No, thanks"
}

// roomText names a room, with its place if the dungeon shows two of that name.
func (r *Rules) roomText(reader Reader, seat Seat, slot int8) string {
	p := &reader.View.Players[seat]
	def := r.cards[p.Slots[slot-1].Room]
	for i := range p.Length {
		if i != slot-1 && r.cards[p.Slots[i].Room] == def {
			return fmt.Sprintf("%s (room %d)", def.Name, p.Length-slot+1)
		}
	}
	return def.Name
}

func (r *Rules) aimedAt(reader Reader, t Target) string {
	switch t.Kind {
	case Nothing:
		return ""
	case ARoom:
		return " on " + r.Whose(reader, t.Seat) + " " + r.roomText(reader, t.Seat, t.Slot)
	case InTheDiscards:
		return " to recover " + r.cards[t.Card].Name
	case AHero:
		if reader.View.Players[t.Seat].SoulHeroes.Has(t.Hero) {
			return " on " + r.Whose(reader, t.Seat) + " soul " + r.heroText(t.Hero)
		}
		if t.Hero != reader.View.Intruder.Hero {
			return " on " + r.heroText(t.Hero)
		}
	}
	return " on " + r.targetText(reader, t)
}

func (r *Rules) pickLabel(reader Reader, t Target) string {
	switch t.Kind {
	case TwoRooms:
		return "Swap " + r.Whose(reader, t.Seat) + " " + r.roomText(reader, t.Seat, t.Other) + " and " + r.roomText(reader, t.Seat, t.Slot)
	case InTheDeck, InTheDiscards:
		return "Take " + r.cards[t.Card].Name + " from the " + pileName(t)
	case ARoom:
		return "Pick " + r.Whose(reader, t.Seat) + " " + r.roomText(reader, t.Seat, t.Slot)
	case AHero:
		if reader.View.heroDeck(r.heroes[t.Hero]).Has(t.Hero) {
			return "Pick " + r.heroText(t.Hero) + " from the deck"
		}
		return "Pick " + r.heroText(t.Hero)
	}
	return "Pick " + r.targetText(reader, t)
}

// heroText gives what a player needs to choose among heroes.
func (r *Rules) heroText(hero Hero) string {
	def := r.heroes[hero]
	return fmt.Sprintf("%s (%s, %d health)", def.Name, def.Class(), def.Health)
}
