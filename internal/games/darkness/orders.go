package darkness

import "github.com/lair/lair/internal/engine"

// StandingOrders lists the reactions that a player may settle in advance. Each takes a question's first option.
func (*Rules) StandingOrders() []engine.StandingOrder[State, Option] {
	order := func(id, text string, covered engine.Prompt, when func(view *State, seat engine.Seat) bool) engine.StandingOrder[State, Option] {
		return engine.StandingOrder[State, Option]{
			OrderSpec: engine.OrderSpec{ID: id, Text: text},
			Answer: func(view *State, seat engine.Seat, prompt engine.Prompt, _ []Option) (int, bool) {
				return 0, prompt == covered && when(view, seat)
			},
		}
	}
	defending := func(own bool) func(*State, engine.Seat) bool {
		return func(view *State, seat engine.Seat) bool {
			return view.Combat.EnemyAttacks && (view.SeatOf(view.Combat.Hero) == seat) == own
		}
	}
	outOfTurn := func(view *State, seat engine.Seat) bool {
		inTurn := view.Stage == HeroTurn || view.Stage == Trading
		return !inTurn || view.SeatOf(view.Turn.Hero) != seat
	}
	return []engine.StandingOrder[State, Option]{
		order("pass-unless-targeted", "When an Enemy attacks, pass unless my Hero is targeted", PromptCombat, defending(false)),
		order("keep-defense", "Keep my defense rolls as they fall", PromptCombat, defending(true)),
		order("decline-abilities", "Outside my turn, decline optional abilities", PromptMay, outOfTurn),
		order("heal-health-first", "Outside my turn, spend healing on Health before tokens", PromptHeal, outOfTurn),
	}
}

// Prolongs makes a Trade one action for undo, though each item moves in a step of its own.
func (*Rules) Prolongs(prompt engine.Prompt) bool { return prompt == PromptTrade }
