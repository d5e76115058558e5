package engine

import (
	"errors"
	"slices"
)

// Offer is an option and the seat that may take it.
type Offer[O comparable] struct {
	Seat   Seat
	Option O
}

// Position is a checkpoint plus the choices made since. It never changes:
// choosing runs the step again from the checkpoint and gives a new Position.
type Position[S any, O, E comparable] struct {
	rules      Rules[S, O, E]
	spares     *spares[S, O, E]
	checkpoint *S // which the positions of one step share
	choices    []Offer[O]

	// State is the true state at the pending question, or at the end.
	State  S
	Prompt Prompt
	Window bool
	Offers []Offer[O]
	Result *Result
}

// Observer hears what is new while a position advances. Either function may be nil.
type Observer[S any, E comparable] struct {
	Event      func(state *S, to Seats, event E)
	Checkpoint func(state *S)
}

// Open plays from a checkpoint to its first question.
func Open[S any, O, E comparable](rules Rules[S, O, E], checkpoint *S, observer Observer[S, E]) (*Position[S, O, E], error) {
	return open(rules, nil, checkpoint, observer)
}

func open[S any, O, E comparable](rules Rules[S, O, E], spares *spares[S, O, E], checkpoint *S, observer Observer[S, E]) (*Position[S, O, E], error) {
	position := &Position[S, O, E]{rules: rules, spares: spares, checkpoint: new(*checkpoint)}
	return position, position.advance(observer)
}

// Choose answers the pending question and plays to the next.
func (p *Position[S, O, E]) Choose(offer Offer[O], observer Observer[S, E]) (*Position[S, O, E], error) {
	if !slices.Contains(p.Offers, offer) {
		return nil, ErrNotOffered
	}
	next := &Position[S, O, E]{rules: p.rules, spares: p.spares, checkpoint: p.checkpoint, choices: append(slices.Clip(p.choices), offer)}
	return next, next.advance(observer)
}

// ErrNotOffered refuses a choice that the pending question does not hold.
var ErrNotOffered = errors.New("that option is not on offer")

// Options lists what seat is offered.
func (p *Position[S, O, E]) Options(seat Seat) []O {
	var options []O
	for _, offer := range p.Offers {
		if offer.Seat == seat {
			options = append(options, offer.Option)
		}
	}
	return options
}

// View is what seat may see.
func (p *Position[S, O, E]) View(seat Seat) *S { return viewOf(p.rules, &p.State, seat) }

func viewOf[S any, O, E comparable](rules Rules[S, O, E], state *S, seat Seat) *S {
	view := new(S)
	rules.View(state, seat, view)
	return view
}

func (p *Position[S, O, E]) advance(observer Observer[S, E]) error {
	game := p.spares.take(p.rules)
	defer p.spares.put(game)
	state, play := game.Current(), game.Engine()
	*state = *p.checkpoint
	left, shared := p.choices, true
	play.script = replaying(play, &left, func() int { return Halt })
	play.listen = func(to Seats, event E) {
		if len(left) == 0 && observer.Event != nil {
			observer.Event(state, to, event)
		}
	}
	why, err := play.run(game.Step, func() {
		if len(left) > 0 {
			panic("a step asked less when it was run again")
		}
		if shared {
			p.checkpoint, shared = new(S), false
		}
		*p.checkpoint, p.choices = *state, nil
		if observer.Checkpoint != nil {
			observer.Checkpoint(state)
		}
	})
	p.State = *state
	if why == ended {
		result := play.result
		p.Result = &result
		return nil
	}
	p.Prompt, p.Window = play.prompt, play.window
	p.Offers = slices.Grow(p.Offers, len(play.options))
	for i, option := range play.options {
		p.Offers = append(p.Offers, Offer[O]{play.seats[i], option})
	}
	return err
}

// replaying answers with the choices that are left, and after them with then.
func replaying[O, E comparable](play *Play[O, E], left *[]Offer[O], then func() int) func() int {
	return func() int {
		if len(*left) == 0 {
			return then()
		}
		choice := (*left)[0]
		*left = (*left)[1:]
		for i, option := range play.options {
			if option == choice.Option && play.seats[i] == choice.Seat {
				return i
			}
		}
		panic("a step asked something else when it was run again")
	}
}
