package heroesout

import (
	"slices"

	"github.com/lair/lair/internal/engine"
)

// StandingOrders lists the reactions that a player may settle in advance. Refusals to defend come first, and so prevail.
func (r *Rules) StandingOrders() []engine.StandingOrder[State, Option] {
	type answer = func(view *State, seat Seat, prompt engine.Prompt, options []Option) (int, bool)
	order := func(id, text string, answer answer) engine.StandingOrder[State, Option] {
		return engine.StandingOrder[State, Option]{OrderSpec: engine.OrderSpec{ID: id, Text: text}, Answer: answer}
	}
	refuse := func(when func(view *State, seat Seat) bool) answer {
		return func(view *State, seat Seat, prompt engine.Prompt, _ []Option) (int, bool) {
			return 0, prompt == Defending && when(view, seat)
		}
	}
	return []engine.StandingOrder[State, Option]{
		order("never-defend-traps", "Never defend against traps",
			refuse(func(view *State, _ Seat) bool { return view.Blow.Harm == TrapHarm })),
		order("defend-only-mine", "Pass unless my own monster is hit",
			refuse(func(view *State, seat Seat) bool { return r.On(view).Owner(view.Blow.Victim.Kind) != seat })),
		order("never-defend", "Never defend", refuse(func(*State, Seat) bool { return true })),
		order("always-defend", "Otherwise defend with my first card that can, and leave its other icons unused",
			func(_ *State, _ Seat, prompt engine.Prompt, options []Option) (int, bool) {
				if prompt == AfterDefending {
					return withVerb(options, Pass)
				}
				index, ok := withVerb(options, Defend)
				return index, ok && prompt == Defending
			}),
		order("always-consent", "Let the others carry and throw my monsters",
			func(_ *State, _ Seat, prompt engine.Prompt, options []Option) (int, bool) {
				index, ok := withVerb(options, Yes)
				return index, ok && prompt == Consent
			}),
	}
}

func withVerb(options []Option, verb Verb) (int, bool) {
	index := slices.IndexFunc(options, func(o Option) bool { return o.Verb == verb })
	return index, index >= 0
}
