package bossmonster

import "github.com/lair/lair/internal/engine"

// View adds what seat may see to an empty state. A field that is not copied
// here stays secret.
func (r *Rules) View(s *State, seat Seat, v *State) {
	v.Turn, v.Stage, v.Active, v.Order, v.Standing = s.Turn, s.Stage, s.Active, s.Order, s.Standing
	v.Discards, v.Gone = s.Discards, s.Gone
	v.OrdinaryDeck, v.EpicDeck, v.Town, v.GoneHeroes = s.OrdinaryDeck, s.EpicDeck, s.Town, s.GoneHeroes
	v.Intruder, v.EmptyTurns = s.Intruder, s.EmptyTurns
	v.Stack, v.Depth, v.Triggers, v.TriggerCount, v.Resolving = s.Stack, s.Depth, s.Triggers, s.TriggerCount, s.Resolving
	v.Used, v.HealthBonus, v.NoBuilding, v.Plays = s.Used, s.HealthBonus, s.NoBuilding, s.Plays

	v.SpellDeck.Hidden = int16(s.SpellDeck.Len())
	if seat != engine.Spectator && s.Players[seat].Searching {
		v.RoomDeck = s.RoomDeck
	} else {
		v.RoomDeck.Hidden = int16(s.RoomDeck.Len())
	}
	for other := range Seat(r.Seats) {
		if other == seat {
			v.Players[seat] = s.Players[seat]
		} else {
			r.viewOpponent(s, other, seat, &v.Players[other])
		}
	}
}

func (r *Rules) viewOpponent(s *State, other, seat Seat, v *Player) {
	p := &s.Players[other]
	if v.Boss = p.Boss; s.Stage == DealingBosses && p.Boss != NoCard {
		v.Boss = Unknown
	}
	v.Out, v.LeveledUp, v.Searching = p.Out, p.LeveledUp, p.Searching
	rooms, spells := r.HandSize(p)
	v.HiddenRooms, v.HiddenSpells, v.HiddenAside = int16(rooms), int16(spells), int16(p.Aside.Len())
	if seat != engine.Spectator {
		v.ShownTo[seat] = p.ShownTo[seat]
	}
	v.Slots, v.Length, v.Entrance = p.Slots, p.Length, p.Entrance
	for i := range v.Length {
		if v.Slots[i].FaceDown != NoCard {
			v.Slots[i].FaceDown = Unknown
		}
	}
	v.SoulHeroes, v.WoundHeroes, v.Souls, v.Wounds = p.SoulHeroes, p.WoundHeroes, p.Souls, p.Wounds
	v.Placements, v.BuildClosed, v.DamageBonus = p.Placements, p.BuildClosed, p.DamageBonus
	v.Doublings, v.ExtraIcons, v.Barred, v.Scored = p.Doublings, p.ExtraIcons, p.Barred, p.Scored
}

// HandSize counts a hand, in a state or a view.
func (r *Rules) HandSize(p *Player) (rooms, spells int) {
	held := p.Hand.And(&r.filters[Spells])
	return p.Hand.Len() - held.Len() + int(p.HiddenRooms), held.Len() + int(p.HiddenSpells)
}

// Secrets counts the cards that seat cannot place.
func (r *Rules) Secrets(s *State, seat Seat) int {
	count := s.SpellDeck.Len()
	if seat == engine.Spectator || !s.Players[seat].Searching {
		count += s.RoomDeck.Len()
	}
	for other := range Seat(r.Seats) {
		if p := &s.Players[other]; other != seat {
			held := p.held()
			if count += held.Len() + p.BossChoices.Len(); seat != engine.Spectator {
				count -= p.ShownTo[seat].Len()
			}
		}
	}
	return count
}

// held is the player's hand and face-down rooms, which others cannot tell apart.
func (p *Player) held() Cards {
	held := p.Hand
	for i := range p.Length {
		held.Add(p.Slots[i].FaceDown)
	}
	held.Remove(NoCard)
	return held
}

// Guess deals the cards that seat has not seen into the places where it knows there are some.
func (r *Rules) Guess(v *State, seat Seat, rng *engine.Rand) {
	unseen := r.filters[AnyCard]
	placed, _ := r.placedCards(v)
	unseen.RemoveAll(&placed)
	for other := range r.Seats {
		for i := range r.Seats {
			unseen.RemoveAll(&v.Players[other].ShownTo[i])
		}
	}
	rooms, spells, bosses := unseen.And(&r.filters[Rooms]), unseen.And(&r.filters[Spells]), r.bosses
	if seat != engine.Spectator {
		bosses.RemoveAll(&v.Players[seat].BossChoices)
	}
	for other := range Seat(r.Seats) {
		if other == seat {
			continue
		}
		p := &v.Players[other]
		if v.Stage == DealingBosses {
			p.BossChoices.Add(bosses.Take(rng))
			p.BossChoices.Add(bosses.Take(rng))
			if p.Boss == Unknown {
				p.Boss = p.BossChoices.Pick(rng)
			}
		}
		var inHand Cards
		if seat != engine.Spectator {
			p.Hand, inHand = p.ShownTo[seat], v.Players[seat].Inspecting
		}
		r.guessHand(p, &inHand, &rooms, &spells, rng)
	}
	v.RoomDeck.Cards.AddAll(&rooms)
	v.SpellDeck.Cards.AddAll(&spells)
	v.RoomDeck.Hidden, v.SpellDeck.Hidden = 0, 0
}

// guessHand fills a hand that holds the cards known of, then takes its face-down rooms from it, sparing those seen inHand.
func (r *Rules) guessHand(p *Player, inHand, rooms, spells *Cards, rng *engine.Rand) {
	wantRooms, wantSpells, aside := int(p.HiddenRooms), int(p.HiddenSpells), p.HiddenAside
	p.HiddenRooms, p.HiddenSpells, p.HiddenAside = 0, 0, 0
	for i := range p.Length {
		if p.Slots[i].FaceDown == Unknown {
			wantRooms++
		}
	}
	haveRooms, haveSpells := r.HandSize(p)
	for range wantRooms - haveRooms {
		p.Hand.Add(rooms.Take(rng))
	}
	for range wantSpells - haveSpells {
		p.Hand.Add(spells.Take(rng))
	}
	for i := range p.Length {
		if slot := &p.Slots[i]; slot.FaceDown == Unknown {
			fitting := p.Hand.And(&r.filters[Rooms])
			fitting.RemoveAll(inHand)
			for card := range fitting.All {
				if def := r.cards[card]; def.Advanced && def.types&r.cards[slot.Room].types == 0 && fitting.Len() > 1 {
					fitting.Remove(card)
				}
			}
			slot.FaceDown = fitting.Pick(rng)
			p.Hand.Remove(slot.FaceDown)
		}
	}
	for left := p.Hand; aside > 0; aside-- {
		p.Aside.Add(left.Take(rng))
	}
}
