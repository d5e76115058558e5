package engine

import (
	"encoding/json"
	"errors"
	"slices"
	"sync"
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
	// PublicView is that as JSON for players' programs.
	PublicView(seat Seat) (json.RawMessage, error)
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

	// A table asks for these several times at each question, so each is worked out once.
	spelt, weighed sync.Once
	ids            []string // of the offers
	urgency        Urgency
	pressing       []O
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
	return &match[S, O, E]{ruleset: r, position: position}, outcome, nil
}

func (m *match[S, O, E]) id(offer int) string {
	m.spelt.Do(func() {
		m.ids = make([]string, len(m.position.Offers))
		for i, offer := range m.position.Offers {
			m.ids[i] = m.rules.OptionID(offer.Option)
		}
	})
	return m.ids[offer]
}

func (m *match[S, O, E]) find(seat Seat, id string) (Offer[O], bool) {
	for i, offer := range m.position.Offers {
		if offer.Seat == seat && m.id(i) == id {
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
	return m.observe(&m.position.State, m.position.checkpoint, func(observer Observer[S, E]) (*Position[S, O, E], error) {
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
	for i, offer := range m.position.Offers {
		if offer.Seat == seat {
			ids = append(slices.Grow(ids, len(m.position.Offers)-i), m.id(i))
		}
	}
	return m.position.Prompt, ids
}

func (m *match[S, O, E]) Pass() (string, bool) {
	if !m.position.Window {
		return "", false
	}
	return m.id(0), true
}

// borrowView is View for a caller who puts it back in views.
func (m *match[S, O, E]) borrowView(seat Seat) *S {
	view, ok := m.views.Get().(*S)
	if !ok {
		return m.position.View(seat)
	}
	var empty S
	*view = empty
	m.rules.View(&m.position.State, seat, view)
	return view
}

func (m *match[S, O, E]) PublicView(seat Seat) (json.RawMessage, error) {
	view := m.borrowView(seat)
	defer m.views.Put(view)
	return m.rules.Codec().Publish(view)
}

func (m *match[S, O, E]) weigh(seat Seat) (urgency Urgency, pressing []O) {
	if !m.position.Window || seat != m.position.Offers[0].Seat {
		return m.weighAfresh(seat)
	}
	m.weighed.Do(func() { m.urgency, m.pressing = m.weighAfresh(seat) })
	return m.urgency, m.pressing
}

func (m *match[S, O, E]) weighAfresh(seat Seat) (urgency Urgency, pressing []O) {
	urgency = OwnTurn // and so it stays if weighing fails: the seat is simply asked
	if m.position.Window {
		view := m.borrowView(seat)
		defer m.views.Put(view)
		_, _ = unwind(func() {
			urgency, pressing = m.rules.Weigh(view, seat, m.position.Prompt, m.position.Options(seat))
		})
	}
	return urgency, pressing
}

func (m *match[S, O, E]) Urgency(seat Seat) Urgency {
	urgency, _ := m.weigh(seat)
	return urgency
}

func (m *match[S, O, E]) Question(seat Seat, names []string) (Question, error) {
	reader, prompt := Reader[S]{seat, m.borrowView(seat), names}, m.position.Prompt
	defer m.views.Put(reader.View)
	urgency, pressing := m.weigh(seat)
	question := Question{Kind: prompt, Prompt: m.rules.PromptText(reader, prompt, pressing), Urgency: urgency}
	_, ids := m.Options(seat)
	options := m.position.Options(seat)
	question.Options = slices.Grow(question.Options, len(options))
	for i, option := range options {
		detail, err := m.rules.Codec().Publish(&options[i])
		if err != nil {
			return question, err
		}
		question.Options = append(question.Options, Option{
			ID:       ids[i],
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
	checkpoint := m.position.checkpoint
	state, err := m.rules.Codec().Encode(checkpoint)
	return Snapshot{Round: m.rules.Round(checkpoint), Since: len(m.position.choices), State: state}, err
}
