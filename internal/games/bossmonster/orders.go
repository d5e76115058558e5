package bossmonster

import (
	"slices"

	"github.com/lair/lair/internal/engine"
)

// StandingOrders lists the windows that a player may give up in advance. None of them skips a build.
func (*Rules) StandingOrders() []engine.StandingOrder[State, Option] {
	pass := func(id, text string, when func(view *State, seat Seat, prompt engine.Prompt) bool) engine.StandingOrder[State, Option] {
		return engine.StandingOrder[State, Option]{
			OrderSpec: engine.OrderSpec{ID: id, Text: text},
			Answer: func(view *State, seat Seat, prompt engine.Prompt, _ []Option) (int, bool) {
				return 0, (prompt == PromptAct || prompt == PromptRespond) && when(view, seat, prompt)
			},
		}
	}
	return []engine.StandingOrder[State, Option]{
		pass("pass-unless-targeted", "Out of turn, pass unless my hero, room, spell or hand is targeted",
			func(view *State, seat Seat, _ engine.Prompt) bool { return view.Active != seat && !view.aimedAt(seat) }),
		pass("never-respond", "Never answer a spell or an ability",
			func(_ *State, _ Seat, prompt engine.Prompt) bool { return prompt == PromptRespond }),
		pass("pass-all", "Pass everything but my builds, even with a hero in my dungeon",
			func(*State, Seat, engine.Prompt) bool { return true }),
	}
}

// aimedAt reports whether another player's action on the stack targets seat or something of its own.
func (s *State) aimedAt(seat Seat) bool {
	for _, declared := range s.Stack[:s.Depth] {
		switch target := declared.Target; {
		case declared.Seat == seat || target.Seat != seat:
		case target.Kind == AHero && slices.Contains(s.Town.List(), target.Hero):
		case target.Kind != Nothing && target.Kind != InTheDiscards && target.Kind != InTheDeck:
			return true
		}
	}
	return false
}
