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
	scales, spare := r.spareScales.Get().(*Scales)
	if !spare {
		scales = r.NewScales()
	}
	pressing := scales.Pressing(view, seat, options[1:])
	r.spareScales.Put(scales)
	if len(pressing) > 0 {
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
	contest       contest
}

// NewScales makes scales that can be used again and again.
func (r *Rules) NewScales() *Scales {
	return &Scales{Rules: r, oracle: r.NewOracle(), ahead: r.NewOracle()}
}

// Pressing picks out the actions whose last useful window this is.
func (s *Scales) Pressing(view *State, seat Seat, actions []Option) (pressing []Option) {
	s.seat = seat
	var test func(*State, Option) bool
	switch {
	case view.Depth > 0:
		test = s.answersStack
	case view.Stage == Building:
		test = s.swaysBait
	case view.NextHero() == NoHero:
		test = s.changesEnding
	case s.openContest(view):
		test = s.changesFate
	default:
		return nil
	}
	for _, action := range actions {
		if test(view, action) {
			pressing = append(pressing, action)
		}
	}
	return pressing
}

// lead is how far seat's souls minus wounds will be ahead of the opponents' together.
// Winning or falling outweighs any of that.
func (s *Scales) lead(f *Forecast) (lead int) {
	const decisive = 1000
	for seat := range Seat(s.Seats) {
		if net := f.Souls[seat] - f.Wounds[seat]; seat == s.seat {
			lead += net * s.Seats
		} else {
			lead -= net
		}
	}
	return lead + decisive*s.verdict(f)
}

// verdict counts the wins and falls that suit seat, less those that do not.
func (s *Scales) verdict(f *Forecast) (verdict int) {
	for seat := range Seat(s.Seats) {
		weight := -1
		if seat == s.seat {
			weight = s.Seats
		}
		if f.Won.Has(seat) {
			verdict += weight
		} else if f.Fallen.Has(seat) {
			verdict -= weight
		}
	}
	return verdict
}

// answersStack holds for a cancel, for a spell that the stack is about to take
// from the hand, and for what does more good before the stack resolves than after.
func (s *Scales) answersStack(view *State, action Option) bool {
	if top := view.Top(); top.Seat == s.seat {
		return false
	} else if g := &s.oracle.From(view).game; s.cancels.Has(action.Card) {
		return g.stillValid(top) && g.meetsNeeds(top.Seat, top.Card)
	}
	settled := s.ahead.From(view).Settle()
	if action.Verb == Cast && !settled.State().Players[s.seat].Hand.Has(action.Card) {
		return true
	}
	s.oracle.From(view).Try(s.seat, action).Settle().Forecast(&s.after)
	s.oracle.From(settled.State()).Forecast(&s.before)
	if s.lead(&s.after) <= s.lead(&s.before) {
		return false
	}
	return !slices.ContainsFunc(settled.Actions(s.seat), func(later Option) bool {
		if later.Card != action.Card {
			return false
		}
		s.oracle.From(settled.State()).Try(s.seat, later).Forecast(&s.before)
		return s.lead(&s.before) >= s.lead(&s.after)
	})
}

// swaysBait holds in the turn's last build window, for what must come before the reveal.
func (s *Scales) swaysBait(view *State, action Option) bool {
	def := s.cards[action.Card]
	if def.Ability.Does(ExtraPlacement) {
		g := &s.oracle.From(view).game
		return view.Active == s.seat && !view.NoBuilding && len(g.Listed(func() { g.offerBuilds(s.seat, g.Players[s.seat].Hand) })) > 0
	}
	if !view.ActiveIsLast() {
		return false
	}
	rivalBuilds := slices.ContainsFunc(view.InOrder(), func(other Seat) bool {
		return other != s.seat && view.Players[other].HasFaceDown()
	})
	if def.Ability.Does(StopBuilding) {
		return rivalBuilds
	}
	s.compare(view, action)
	if fate, _ := s.after.Of(action.Target.Hero); def.Ability.Does(Summon) && rivalBuilds && fate.Outcome == Dies {
		return true // a face-down room could yet lure that hero away
	}
	canWait := def.Kind != Spell || s.castable[AdventurePhase].Has(action.Card)
	return s.lead(&s.after) > s.lead(&s.before) && (!canWait || s.luresDiffer())
}

// compare forecasts the turn without the action and with it.
func (s *Scales) compare(view *State, action Option) {
	s.oracle.From(view).Forecast(&s.before)
	s.oracle.From(view).Try(s.seat, action).Forecast(&s.after)
}

func (s *Scales) luresDiffer() bool {
	return slices.ContainsFunc(s.before.Fates(), func(was Fate) bool {
		now, _ := s.after.Of(was.Hero)
		return now.Seat != was.Seat
	})
}

// missesBuild holds for a spell that no hero's fate calls for, and that cannot be cast at the seat's own build.
func (s *Scales) missesBuild(card Card) bool {
	def := s.cards[card]
	return def.Kind == Spell && !s.castable[BuildPhase].Has(card) && !def.Ability.Target.isIntruder() &&
		slices.ContainsFunc(def.Ability.Do, func(e Effect) bool {
			switch e.Action {
			case BuildNow, DestroyRoom, ReturnToHand, OpponentsDestroy, Summon, KillHero, Heal, Revive, Banish:
				return true
			}
			return e.Action.onCards()
		})
}

// changesEnding holds as a dungeon closes, for what would bring its boss down or has had no
// other stop, and as the last one closes, for whatever changes who wins or falls.
func (s *Scales) changesEnding(view *State, action Option) bool {
	if view.Active == s.seat && s.missesBuild(action.Card) {
		return true
	}
	s.compare(view, action)
	fells := (s.after.Fallen &^ s.before.Fallen).Has(view.Active)
	return s.verdict(&s.after) > s.verdict(&s.before) && (fells || view.ActiveIsLast())
}
