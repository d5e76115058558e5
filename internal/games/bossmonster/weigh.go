package bossmonster

import (
	"slices"

	"github.com/lair/lair/internal/engine"
)

// Weigh finds the options for which this is the last window where they could
// matter. What can be played at any time waits for the seat's own build.
func (r *Rules) Weigh(view *State, seat Seat, prompt engine.Prompt, options []Option) (engine.Urgency, []Option) {
	if len(options) == 1 {
		return engine.Idle, nil
	}
	if prompt != PromptAct && prompt != PromptRespond {
		return engine.OwnTurn, nil
	}
	if pressing := r.NewScales().Pressing(view, seat, options[1:]); len(pressing) > 0 {
		return engine.LastChance, pressing
	}
	return engine.Idle, nil
}

// Scales weigh a window's options, on one goroutine.
type Scales struct {
	*Rules
	oracle, ahead *Oracle
	before, after Forecast
	seat          Seat
}

// NewScales makes scales that can be used again and again.
func (r *Rules) NewScales() *Scales {
	return &Scales{Rules: r, oracle: r.NewOracle(), ahead: r.NewOracle()}
}

// Pressing picks out the actions whose last useful window this is.
func (s *Scales) Pressing(view *State, seat Seat, actions []Option) (pressing []Option) {
	s.seat = seat
	test := s.changesFate
	if view.Depth > 0 {
		test = s.answersStack
	} else if view.Stage == Building {
		test = s.swaysBait
	}
	for _, action := range actions {
		if test(view, action) {
			pressing = append(pressing, action)
		}
	}
	return pressing
}

// lead is how far seat's souls minus wounds will be ahead of the opponents' together.
func (s *Scales) lead(f *Forecast) (lead int) {
	for seat := range Seat(s.Seats) {
		if net := f.Souls[seat] - f.Wounds[seat]; seat == s.seat {
			lead += net * s.Seats
		} else {
			lead -= net
		}
	}
	return lead
}

// answersStack holds for a cancel, and for what the stack is about to take away.
func (s *Scales) answersStack(view *State, action Option) bool {
	if s.cancels.Has(action.Card) {
		return true
	}
	settled := s.oracle.From(view).Settle()
	heroGone := view.Intruder.Hero != settled.State().Intruder.Hero
	kept := slices.ContainsFunc(settled.Actions(s.seat), func(o Option) bool { return o.Card == action.Card })
	if view.Top().Seat == s.seat || kept && !heroGone {
		return false
	}
	if !heroGone {
		return true
	}
	settled.Forecast(&s.before)
	s.oracle.From(view).Try(s.seat, action).Settle().Forecast(&s.after)
	return s.lead(&s.after) > s.lead(&s.before)
}

// swaysBait holds in the turn's last build window, for what must come before the reveal.
func (s *Scales) swaysBait(view *State, action Option) bool {
	def := s.cards[action.Card]
	if def.Ability.Does(ExtraPlacement) {
		return view.Active == s.seat && !view.NoBuilding && view.Players[s.seat].Hand.Meets(&s.filters[Rooms])
	}
	if _, more := view.after(view.Active); more {
		return false
	}
	rivalBuilds := slices.ContainsFunc(view.InOrder(), func(other Seat) bool {
		return other != s.seat && view.Players[other].HasFaceDown()
	})
	if def.Ability.Does(StopBuilding) {
		return rivalBuilds
	}
	s.oracle.From(view).Forecast(&s.before)
	s.oracle.From(view).Try(s.seat, action).Forecast(&s.after)
	if fate, _ := s.after.Of(action.Target.Hero); def.Ability.Does(Summon) && rivalBuilds && fate.Outcome == Dies {
		return true // a face-down room could yet lure that hero away
	}
	canWait := def.Kind != Spell || s.castable[AdventurePhase].Has(action.Card)
	return s.lead(&s.after) > s.lead(&s.before) && (!canWait || s.luresDiffer())
}

func (s *Scales) luresDiffer() bool {
	return slices.ContainsFunc(s.before.Fates(), func(was Fate) bool {
		now, _ := s.after.Of(was.Hero)
		return now.Seat != was.Seat
	})
}

// NextHero is the hero that an adventure window is about, if any.
func (s *State) NextHero() Hero {
	if p := &s.Players[s.Active]; s.Intruder.Hero == NoHero && !p.Barred {
		return p.Entrance.Heroes[0]
	}
	return s.Intruder.Hero
}

// changesFate holds if the action helps against the next hero, and its card
// would not help as much in any later window of that hero's walk.
func (s *Scales) changesFate(view *State, action Option) bool {
	hero := view.NextHero()
	if hero == NoHero {
		return false
	}
	help := s.help(view, hero, action)
	if help <= 0 {
		return false
	}
	g, matched := &s.ahead.From(view).game, false
	g.Imagine(func(seat Seat, prompt engine.Prompt, later []Option) int {
		if seat == s.seat && prompt == PromptAct && g.Intruder.Hero == hero {
			matched = matched || slices.ContainsFunc(later, func(o Option) bool {
				return o.Card == action.Card && s.help(&g.State, hero, o) >= help
			})
		}
		return 0
	}, func() {
		if g.Stage == AtTheEntrance {
			g.admitHero()
		} else {
			g.exitRoom()
		}
		for g.Stage == InTheDungeon {
			g.moveHero()
		}
	})
	return !matched
}

// decisive is the help of an action that changes a hero's fate.
const decisive = 1000

// help measures an action against one hero. In the seat's own dungeon damage
// that falls short counts too, since another card may make up the rest.
func (s *Scales) help(view *State, hero Hero, action Option) int {
	owner := view.Active
	s.oracle.From(view).Forecast(&s.before)
	was, _ := s.before.Of(hero)
	if (owner == s.seat) != (was.Outcome == Survives) {
		return 0
	}
	if s.cards[action.Card].Ability.Does(Revive) {
		winning := int(view.Players[owner].Souls)+s.heroes[hero].Worth >= s.Numbers.SoulsToWin
		if winning && action.Target.Seat == owner {
			return decisive
		}
	}
	s.oracle.From(view).Try(s.seat, action)
	for again := true; again && owner != s.seat && action.Verb == Cast; { // two Assassins may do what one cannot
		again = false
		for _, next := range s.oracle.Actions(s.seat) {
			if s.cards[next.Card] == s.cards[action.Card] && next.Target == action.Target {
				s.oracle.Try(s.seat, next)
				again = true
				break
			}
		}
	}
	wounded := s.oracle.State().Players[owner].WoundHeroes.Has(hero)
	s.oracle.Forecast(&s.after)
	now, inPlay := s.after.Of(hero)
	switch {
	case wounded && owner == s.seat:
		return 0
	case !inPlay || now.Outcome != was.Outcome:
		return decisive
	case owner == s.seat:
		return was.Health - now.Health
	}
	return 0
}
