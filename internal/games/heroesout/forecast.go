package heroesout

import "github.com/lair/lair/internal/engine"

// sketch plays one piece of the rules in place of a game.
type sketch struct {
	*Game
	play func(*Game)
}

func (s sketch) Step() {
	s.play(s.Game)
	s.End(engine.Result{})
}

// Foresee runs some rules on a copy of a view, with nobody defending and every other
// choice the automatic one, and gives the events up to the first that chance decides.
func (r *Rules) Foresee(view *State, seat Seat, play func(*Game)) (events []Event) {
	g, rng := r.On(view), engine.NewRand(engine.SeedOf(0))
	r.Guess(&g.State, seat, &rng)
	certain := true
	// A fault only cuts the forecast short.
	_, _ = engine.Playout(sketch{g, play}, func(Seat, engine.Prompt, []Option) int {
		if !certain {
			return engine.Halt
		}
		return 0
	}, func(to engine.Seats, e Event) {
		if certain && g.State.Chance != view.Chance {
			if certain = false; e.Kind == Plundered {
				events = append(events, Event{Kind: Plundered, Room: e.Room, Number: e.Number})
			}
		}
		if certain && to.Has(seat) && e.Kind != Noted {
			events = append(events, e)
		}
	})
	return events
}

// ForeseeArrival says what one more hero, with no show-off, would set going in a room.
func (r *Rules) ForeseeArrival(view *State, seat Seat, room Room) []Event {
	return r.Foresee(view, seat, func(g *Game) {
		for _, class := range g.Classes {
			if g.Spare(class) > 0 && !g.Kinds[class].Is(Frees) {
				if f := g.Stand(class, room); f != nil {
					g.arriveQuietly(f)
					g.Resolve()
				}
				return
			}
		}
	})
}

func (g *Game) arriveQuietly(f *Figure) {
	if g.arrive(f, forcedIn); f.Alive() && !f.Down && f.Room == g.Cells {
		f.Down = true
		g.Tell(Event{Kind: Jailed, Figure: *f})
	} else if f.Alive() && !f.Down {
		g.Inspire(f.Room)
	}
}
