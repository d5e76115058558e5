package engine

import (
	"encoding/json"
	"errors"
	"slices"
)

// Match is a Position with the game's types erased. It never changes.
type Match interface {
	Thinker

	// Waiting lists the seats that may answer the pending question.
	Waiting() Seats
	// Order is Waiting in the order that the rules list the seats.
	Order() []Seat
	Prompt() Prompt
	// Options gives the prompt and ids that seat is offered.
	Options(seat Seat) (Prompt, []string)
	// Pass gives the id of the pass, if the pending question is a window.
	Pass() (id string, ok bool)
	Urgency(seat Seat) Urgency
	// MidAction reports whether seat's question belongs to an action that it has begun.
	MidAction(seat Seat) bool
	Orders() []OrderSpec
	// Obey gives the answer of the first of some standing orders to cover seat's question.
	Obey(seat Seat, orders []string) (id string, ok bool)
	// Question words seat's options for a person.
	Question(seat Seat, names []string) (Question, error)
	// Option is the game's own value for an id that seat is offered, or nil.
	Option(seat Seat, id string) any
	Choose(seat Seat, id string) (Match, Outcome, error)

	View(seat Seat) any
	Round() int
	Result() *Result
	// Unlocked lists what the game has opened for a box so far.
	Unlocked() []string
	Snapshot() (Snapshot, error)
}

// Question is a pending decision as one seat sees it.
type Question struct {
	Kind    Prompt   `json:"kind"`
	Prompt  string   `json:"prompt"`
	Options []Option `json:"options"`
	Urgency Urgency  `json:"-"`
}

// Option is one answer to a Question.
type Option struct {
	ID     string          `json:"id"`
	Label  string          `json:"label"`
	Things []string        `json:"things,omitempty"`
	Detail json.RawMessage `json:"detail,omitempty"`
	Pass   bool            `json:"pass,omitempty"`
	// Pressing marks an option whose last chance this is.
	Pressing bool `json:"pressing,omitempty"`
}

// Outcome is what happened between one question and the next.
type Outcome struct {
	Events []Logged
	// Beats holds, for each of Events that is a beat, the views just after it.
	Beats   []func(Seat) any
	Barrier Barrier
	// Snapshot is the first checkpoint of a new round, if one began.
	Snapshot *Snapshot
}

// Barrier is why undo cannot pass a choice. The empty one lets it pass.
type Barrier string

// The barriers that a choice can raise.
const (
	ChanceUsed  Barrier = "chance"
	SecretShown Barrier = "shown"
)

type match[S any, O, E comparable] struct {
	*ruleset[S, O, E]
	position *Position[S, O, E]
}

// observe advances a position, recording its events and watching for barriers.
func (r *ruleset[S, O, E]) observe(before, checkpoint *S, advance func(Observer[S, E]) (*Position[S, O, E], error)) (Match, Outcome, error) {
	var outcome Outcome
	var failed error
	encode := func(value any) json.RawMessage {
		raw, err := r.rules.Codec().Encode(value)
		failed = errors.Join(failed, err)
		return raw
	}
	var secrets [MaxSeats + 1]int
	watchSecrets := func(state *S) {
		for seat := Spectator; int(seat) < r.players; seat++ {
			left := r.rules.Secrets(state, seat)
			if left < secrets[seat+1] {
				outcome.Barrier = SecretShown
			}
			secrets[seat+1] = left
		}
	}
	watchSecrets(before)
	round := r.rules.Round(checkpoint)
	position, err := advance(Observer[S, E]{
		Event: func(state *S, to Seats, event E) {
			watchSecrets(state)
			var beat func(Seat) any
			if r.rules.Beat(event) {
				then := *state
				beat = func(seat Seat) any { return viewOf(r.rules, &then, seat) }
			}
			outcome.Events = append(outcome.Events, Logged{to, encode(&event)})
			outcome.Beats = append(outcome.Beats, beat)
		},
		Checkpoint: func(state *S) {
			if now := r.rules.Round(state); now != round {
				round, outcome.Snapshot = now, &Snapshot{Round: now, State: encode(state)}
			}
		},
	})
	if err = errors.Join(err, failed); err != nil {
		return nil, Outcome{}, err
	}
	watchSecrets(&position.State)
	if *r.rules.Chance(before) != *r.rules.Chance(&position.State) {
		outcome.Barrier = ChanceUsed
	}
	return &match[S, O, E]{r, position}, outcome, nil
}

func (m *match[S, O, E]) find(seat Seat, id string) (Offer[O], bool) {
	for _, offer := range m.position.Offers {
		if offer.Seat == seat && m.rules.OptionID(offer.Option) == id {
			return offer, true
		}
	}
	return Offer[O]{}, false
}

func (m *match[S, O, E]) Choose(seat Seat, id string) (Match, Outcome, error) {
	offer, ok := m.find(seat, id)
	if !ok {
		return nil, Outcome{}, ErrNotOffered
	}
	return m.observe(&m.position.State, &m.position.checkpoint, func(observer Observer[S, E]) (*Position[S, O, E], error) {
		return m.position.Choose(offer, observer)
	})
}

func (m *match[S, O, E]) Option(seat Seat, id string) any {
	if offer, ok := m.find(seat, id); ok {
		return offer.Option
	}
	return nil
}

func (m *match[S, O, E]) Waiting() (seats Seats) {
	for _, offer := range m.position.Offers {
		seats |= Only(offer.Seat)
	}
	return seats
}

func (m *match[S, O, E]) Order() (seats []Seat) {
	for _, offer := range m.position.Offers {
		if !slices.Contains(seats, offer.Seat) {
			seats = append(seats, offer.Seat)
		}
	}
	return seats
}

func (m *match[S, O, E]) Prompt() Prompt { return m.position.Prompt }

func (m *match[S, O, E]) Unlocked() []string {
	if unlocker, ok := m.rules.(Unlocker[S]); ok {
		return unlocker.Unlocked(&m.position.State)
	}
	return nil
}

func (m *match[S, O, E]) Options(seat Seat) (Prompt, []string) {
	var ids []string
	for _, option := range m.position.Options(seat) {
		ids = append(ids, m.rules.OptionID(option))
	}
	return m.position.Prompt, ids
}

func (m *match[S, O, E]) Pass() (string, bool) {
	if !m.position.Window {
		return "", false
	}
	return m.rules.OptionID(m.position.Offers[0].Option), true
}

func (m *match[S, O, E]) weigh(seat Seat) (urgency Urgency, pressing []O) {
	urgency = OwnTurn // and so it stays if weighing fails: the seat is simply asked
	if m.position.Window {
		_, _ = unwind(func() {
			urgency, pressing = m.rules.Weigh(m.position.View(seat), seat, m.position.Prompt, m.position.Options(seat))
		})
	}
	return urgency, pressing
}

func (m *match[S, O, E]) Urgency(seat Seat) Urgency {
	urgency, _ := m.weigh(seat)
	return urgency
}

func (m *match[S, O, E]) Question(seat Seat, names []string) (Question, error) {
	reader, prompt := Reader[S]{seat, m.position.View(seat), names}, m.position.Prompt
	urgency, pressing := m.weigh(seat)
	question := Question{Kind: prompt, Prompt: m.rules.PromptText(reader, prompt, pressing), Urgency: urgency}
	for i, option := range m.position.Options(seat) {
		detail, err := m.rules.Codec().Publish(&option)
		if err != nil {
			return question, err
		}
		question.Options = append(question.Options, Option{
			ID:       m.rules.OptionID(option),
			Label:    m.rules.Label(reader, prompt, option),
			Things:   m.rules.Things(reader.View, seat, option),
			Detail:   detail,
			Pass:     m.position.Window && i == 0,
			Pressing: slices.Contains(pressing, option),
		})
	}
	return question, nil
}

func (m *match[S, O, E]) View(seat Seat) any { return m.position.View(seat) }
func (m *match[S, O, E]) Round() int         { return m.rules.Round(&m.position.State) }
func (m *match[S, O, E]) Result() *Result    { return m.position.Result }

func (m *match[S, O, E]) Snapshot() (Snapshot, error) {
	checkpoint := &m.position.checkpoint
	state, err := m.rules.Codec().Encode(checkpoint)
	return Snapshot{Round: m.rules.Round(checkpoint), Since: len(m.position.choices), State: state}, err
}
