package table

import (
	"slices"

	"github.com/lair/lair/internal/engine"
)

// Decision is a question with the id that an answer must quote.
type Decision struct {
	ID string `json:"id"`
	engine.Question
	// Tie marks a question that the seat's ties setting can answer.
	Tie bool `json:"tie,omitempty"`
	// SharedWith lists the other seats that could answer instead.
	SharedWith []engine.Seat `json:"shared_with,omitempty"`
}

// Decision is what seat is being asked, or nil.
func (m *Moment) Decision(seat engine.Seat) (*Decision, error) {
	if seat == engine.Spectator || m.Seats[seat].Decision == "" {
		return nil, nil
	}
	question, err := m.Journal.Match.Question(seat, m.Names())
	decision := &Decision{ID: m.Seats[seat].Decision, Question: question, Tie: m.isTie()}
	if !m.isSeparate() {
		decision.SharedWith = (m.Journal.Match.Waiting() &^ engine.Only(seat)).List()
	}
	if m.canYield() {
		label := "Let the bots choose"
		if bots := m.botsWaiting().List(); len(bots) == 1 {
			label = "Let " + m.Seats[bots[0]].Name + " choose"
		}
		decision.Options = append(decision.Options, engine.Option{ID: engine.YieldID, Label: label})
	}
	return decision, err
}

// offered lists the ids with which a person's seat may answer.
func (m *Moment) offered(seat engine.Seat) []string {
	_, options := m.Journal.Match.Options(seat)
	if m.canYield() {
		return append(options, engine.YieldID)
	}
	return options
}

func (m *Moment) isTie() bool      { return slices.Contains(m.Game.Ties, m.Journal.Match.Prompt()) }
func (m *Moment) isSeparate() bool { return slices.Contains(m.Game.Separate, m.Journal.Match.Prompt()) }
func (m *Moment) canYield() bool   { return m.botsWaiting() != 0 && !m.isSeparate() }

func (m *Moment) botsWaiting() (bots engine.Seats) {
	for _, seat := range m.Journal.Match.Waiting().List() {
		if m.Seats[seat].IsBot() {
			bots |= engine.Only(seat)
		}
	}
	return bots
}

// peopleWaiting lists the people's seats that could answer, less those that have yielded to a bot.
func (m *Moment) peopleWaiting() engine.Seats {
	people := m.Journal.Match.Waiting() &^ m.botsWaiting()
	if m.canYield() {
		people &^= m.Journal.Yielded()
	}
	return people
}

// peopleAsked is peopleWaiting, less those who leave this tie to the table.
func (m *Moment) peopleAsked() engine.Seats {
	people := m.peopleWaiting()
	for _, seat := range people.List() {
		if m.Seats[seat].SettleTies && m.isTie() {
			people &^= engine.Only(seat)
		}
	}
	return people
}

// firstOf is the one of seats that the rules list first, as in a simulation.
func (m *Moment) firstOf(seats engine.Seats) engine.Seat {
	order := m.Journal.Match.Order()
	return order[slices.IndexFunc(order, seats.Has)]
}
