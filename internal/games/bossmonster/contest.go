package bossmonster

import "slices"

// The search for plays that work together is bounded, since a table waits for it.
const (
	mostPlays = 3
	mostTries = 1500 // for one option
)

// contest is a seat's attempt to change the fate of the hero that a window is
// about: to stop its own wound, or to deny an opponent the soul.
type contest struct {
	hero  Hero
	owner Seat
	// fatal is whether the hero would bring the seat down, or give an opponent the game.
	fatal bool
	held  Cards
	tries int
	// Each depth of the search has its own oracles.
	walkers, triers [mostPlays + 1]*Oracle
}

// NextHero is the hero that an adventure window is about, if any.
func (s *State) NextHero() Hero {
	if p := &s.Players[s.Active]; s.Intruder.Hero == NoHero && !p.Barred {
		return p.Entrance.Heroes[0]
	}
	return s.Intruder.Hero
}

// openContest is false if the next hero's fate already suits the seat.
func (s *Scales) openContest(view *State) bool {
	c, p := &s.contest, &view.Players[view.Active]
	c.hero, c.owner, c.held = view.NextHero(), view.Active, view.Players[s.seat].Hand
	if worth := s.heroes[c.hero].Worth; c.owner == s.seat {
		c.fatal = !s.UnlimitedLives && int(p.Wounds)+worth >= s.Numbers.WoundsToFall
	} else {
		c.fatal = !s.UnlimitedLives && int(p.Souls)+worth >= s.Numbers.SoulsToWin
	}
	return !s.suits(view)
}

func (s *Scales) suits(state *State) bool {
	c := &s.contest
	s.oracle.From(state).Forecast(&s.after)
	fate, _ := s.after.Of(c.hero)
	if p := &state.Players[c.owner]; c.owner != s.seat {
		return fate.Outcome != Dies && !p.SoulHeroes.Has(c.hero)
	}
	return fate.Outcome != Survives && !state.Players[c.owner].WoundHeroes.Has(c.hero)
}

// changesFate holds if the action wins the contest, alone or as a needed part of
// a few plays, and its card could not do so in a later window of the hero's walk.
func (s *Scales) changesFate(view *State, action Option) bool {
	s.contest.tries = 0
	plays := 1
	for !s.wins(view, action, plays) {
		if plays == mostPlays || !s.opens(action) || s.canWin(view, plays) {
			return false
		}
		plays++
	}
	s.contest.tries = 0
	for s.ahead.From(view); s.ahead.follow(s.contest.hero); {
		if slices.ContainsFunc(s.ahead.Actions(s.seat), func(later Option) bool {
			sameUse := later.Card == action.Card && (later.Target.Kind == ARoom || later.Target == action.Target)
			return sameUse && s.wins(s.ahead.State(), later, plays)
		}) {
			return false
		}
	}
	return true
}

// wins reports whether some run of at most plays, starting with action, wins the contest.
func (s *Scales) wins(state *State, action Option, plays int) bool {
	s.contest.tries++
	if s.lastHope(action) {
		return true
	}
	trier, payments := s.spare(&s.contest.triers[plays]), 1
	if s.cards[action.Card].Ability.Cost.Pay == DestroyOther {
		payments = s.ActiveRooms(&state.Players[s.seat], Rooms) - 1 // what each uncovers differs
	}
	for trier.payment = 1; trier.payment <= payments; trier.payment++ {
		tried := trier.From(state).Try(s.seat, action).State()
		if s.suits(tried) || plays > 1 && s.opens(action) && s.canWin(tried, plays-1) {
			return true
		}
	}
	return false
}

// canWin tries the plays that add up, in this window and the rest of the hero's.
func (s *Scales) canWin(state *State, plays int) bool {
	c := &s.contest
	walker := s.spare(&c.walkers[plays]).From(state)
	for more := true; more && c.tries < mostTries; more = walker.follow(c.hero) {
		for _, action := range walker.Actions(s.seat) {
			recovered := action.Verb == Cast && !c.held.Has(action.Card) && !s.lastHope(action)
			if (recovered || s.addsUp(action)) && s.wins(walker.State(), action, plays) {
				return true
			}
		}
	}
	return false
}

func (s *Scales) spare(oracle **Oracle) *Oracle {
	if *oracle == nil {
		*oracle = s.NewOracle()
	}
	return *oracle
}

// addsUp reports whether the action tips the hero's health the seat's way.
func (s *Scales) addsUp(action Option) bool {
	ability := &s.cards[action.Card].Ability
	switch {
	case action.Target.Kind == ARoom && action.Target.Seat != s.contest.owner:
		return false
	case s.contest.owner != s.seat:
		return ability.doesAny(Strengthen, FreezeRoom, DestroyRoom, ReturnToHand)
	}
	return ability.doesAny(BoostRoom, BoostDungeon, DamageHero, Exhaust, Weaken, PushBack, Restart)
}

// opens reports whether the action could be the first of several plays. Recovering a
// spell costs a room, which is too dear for an opponent's soul unless it is the last.
func (s *Scales) opens(action Option) bool {
	recovers := action.Target.Kind == InTheDiscards && s.castable[AdventurePhase].Has(action.Target.Card)
	return s.addsUp(action) || recovers && (s.contest.owner == s.seat || s.contest.fatal)
}

// lastHope holds, with the game at stake, for drawing a spell or taking back a soul.
func (s *Scales) lastHope(action Option) bool {
	c := &s.contest
	return c.fatal && slices.ContainsFunc(s.cards[action.Card].Ability.Do, func(e Effect) bool {
		draws := (e.Action == DrawCards || e.Action == AllDraw) && e.Cards == Spells
		return draws || e.Action == Revive && action.Target.Seat == c.owner && s.scoresAtOnce()
	})
}
