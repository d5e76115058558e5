package bossmonster

import (
	"errors"
	"fmt"
)

// placedCards is every room and spell whose place the state names, and how many places that is.
func (r *Rules) placedCards(s *State) (cards Cards, places int) {
	pile := func(more *Cards) {
		cards.AddAll(more)
		places += more.Len()
	}
	one := func(card Card) {
		cards.Add(card)
		places++
	}
	pile(&s.RoomDeck.Cards)
	pile(&s.SpellDeck.Cards)
	pile(&s.Discards)
	pile(&s.Gone)
	for _, action := range s.Stack[:s.Depth] {
		if r.cards[action.Card].Kind == Spell {
			one(action.Card)
		}
	}
	for seat := range r.Seats {
		p := &s.Players[seat]
		held := p.held()
		pile(&held)
		for i := range p.Length {
			slot := &p.Slots[i]
			if slot.Room != NoCard {
				one(slot.Room)
			}
			for _, card := range slot.Buried[:slot.BuriedCount()] {
				one(card)
			}
		}
	}
	return cards, places
}

// Check reports a card or hero that is lost or doubled, or a score that is off.
func (r *Rules) Check(s *State) error {
	if err := r.checkRanges(s); err != nil {
		return err
	}
	cards, count := r.placedCards(s)
	if all := &r.filters[AnyCard]; cards != *all || count != all.Len() {
		return fmt.Errorf("%d rooms and spells (%d different) are in play, not %d", count, cards.Len(), all.Len())
	}
	for seat := range r.Seats {
		p := &s.Players[seat]
		if r.worth(&p.SoulHeroes) != int(p.Souls) || r.worth(&p.WoundHeroes) != int(p.Wounds) {
			return fmt.Errorf("seat %d's score does not match its heroes", seat)
		}
		held := p.held()
		for _, shown := range p.ShownTo {
			if shown.And(&held) != shown {
				return fmt.Errorf("seat %d is known to hold a card that it does not", seat)
			}
		}
	}
	return r.checkHeroes(s)
}

// checkRanges guards the counts and indices that a snapshot from outside could get wrong.
func (r *Rules) checkRanges(s *State) error {
	within := func(value int8, most int) bool { return value >= 0 && int(value) <= most }
	seated := func(seat Seat) bool { return within(int8(seat), r.Seats-1) }
	sound := seated(s.Active) && s.Standing > 0 && within(s.Standing, r.Seats) && within(s.Town.Length, MaxHeroes) &&
		within(s.Depth, maxStack) && within(s.TriggerCount, maxTriggers) && within(s.Intruder.At, MaxSlots) &&
		s.RoomDeck.Hidden == 0 && s.SpellDeck.Hidden == 0
	for seat := range r.Seats {
		p := &s.Players[seat]
		sound = sound && seated(s.Order[seat]) && within(p.Length, MaxSlots) && within(p.Entrance.Length, MaxHeroes) &&
			p.HiddenRooms == 0 && p.HiddenSpells == 0 && (s.Stage == DealingBosses || r.bosses.Has(p.Boss))
	}
	if !sound {
		return errors.New("a seat, a count or a boss is out of range")
	}
	return nil
}

func (r *Rules) worth(heroes *Heroes) (total int) {
	for hero := range heroes.All {
		total += r.heroes[hero].Worth
	}
	return total
}

func (r *Rules) checkHeroes(s *State) error {
	var found Heroes
	count := 0
	pile := func(heroes *Heroes) {
		found.AddAll(heroes)
		count += heroes.Len()
	}
	line := func(heroes ...Hero) {
		for _, hero := range heroes {
			found.Add(hero)
		}
		count += len(heroes)
	}
	pile(&s.OrdinaryDeck)
	pile(&s.EpicDeck)
	pile(&s.GoneHeroes)
	line(s.Town.List()...)
	if s.Intruder.Hero != NoHero {
		line(s.Intruder.Hero)
	}
	for seat := range r.Seats {
		pile(&s.Players[seat].SoulHeroes)
		pile(&s.Players[seat].WoundHeroes)
		line(s.Players[seat].Entrance.List()...)
	}
	if found != r.heroesInUse || count != found.Len() {
		return errors.New("a hero is lost or in two places")
	}
	return nil
}
