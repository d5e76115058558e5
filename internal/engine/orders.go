package engine

import "slices"

// OrderSpec is a standing order: an answer that a person may leave with the table, so that nobody waits for it.
type OrderSpec struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// StandingOrder is an order and how it answers.
type StandingOrder[S any, O comparable] struct {
	OrderSpec
	// Answer gives the index of an option, or false if the order does not cover the question.
	Answer func(view *S, seat Seat, prompt Prompt, options []O) (int, bool)
}

// Orderly is Rules that offer standing orders. Where several cover a question, the first listed answers.
type Orderly[S any, O comparable] interface {
	StandingOrders() []StandingOrder[S, O]
}

func (r *ruleset[S, O, E]) standingOrders() []StandingOrder[S, O] {
	if orderly, ok := r.rules.(Orderly[S, O]); ok {
		return orderly.StandingOrders()
	}
	return nil
}

func (m *match[S, O, E]) Orders() (specs []OrderSpec) {
	for _, order := range m.standingOrders() {
		specs = append(specs, order.OrderSpec)
	}
	return specs
}

func (m *match[S, O, E]) Obey(seat Seat, orders []string) (id string, ok bool) {
	view, options := m.position.View(seat), m.position.Options(seat)
	for _, order := range m.standingOrders() {
		if !slices.Contains(orders, order.ID) {
			continue
		}
		if index, covered := order.Answer(view, seat, m.position.Prompt, options); covered {
			return m.rules.OptionID(options[index]), true
		}
	}
	return "", false
}
