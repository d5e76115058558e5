package enginetest

import (
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
)

func toySubject(flaws toy.Flaws) Subject[toy.State, toy.Option, toy.Event] {
	return Subject[toy.State, toy.Option, toy.Event]{
		Rules: &toy.Rules{Flaws: flaws}, Players: 2, Thorough: 1,
		Scramble: func(s *toy.State, seat engine.Seat, rng *engine.Rand) {
			for owner := range engine.Seat(2) {
				if !s.Knows(seat, owner) {
					s.Secret[owner] = toy.Secret(rng)
				}
			}
		},
	}
}

func TestASoundGamePasses(t *testing.T) { Run(t, toySubject(toy.Flaws{}), 1, 2, 3, 4, 5) }

func TestFlawsAreCaught(t *testing.T) {
	for want, flaws := range map[string]toy.Flaws{
		"view shows something hidden":                  {ViewLeaks: true},
		"can be undone, but it shows something hidden": {PeekIsNoSecret: true},
		"view with no event":                           {SilentAdd: true},
		"the rules failed: a flaw":                     {PanicsOnPeek: true},
		"past its budget":                              {LoopsOnPeek: true},
	} {
		if err := Check(toySubject(flaws), 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v, want %q", flaws, err, want)
		}
	}
}
