package engine_test

import (
	"slices"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
)

// cutShort counts to three in steps that each end early, and then asks.
type cutShort struct {
	toy.Rules
	toy.State
	engine.Play[toy.Option, toy.Event]
}

func (c *cutShort) NewGame() engine.Game[toy.State, toy.Option, toy.Event] { return c }
func (c *cutShort) Current() *toy.State                                    { return &c.State }
func (c *cutShort) Engine() *engine.Play[toy.Option, toy.Event]            { return &c.Play }
func (*cutShort) Chance(s *toy.State) *engine.Rand                         { return &s.Chance }

func (c *cutShort) Step() {
	if c.Total < 3 {
		c.Total++
		c.EndStep()
		c.Total = toy.Goal
	}
	c.AskSecretly("turn", func() { c.Offer(0, toy.Add) })
}

func TestEndStepGoesStraightToACheckpoint(t *testing.T) {
	var totals []int16
	position, err := engine.Open(new(cutShort), new(toy.State), engine.Observer[toy.State, toy.Event]{
		Checkpoint: func(s *toy.State) { totals = append(totals, s.Total) },
	})
	if err != nil || position.Prompt != "turn" || !slices.Equal(totals, []int16{1, 2, 3}) {
		t.Errorf("got the checkpoints %v and the prompt %q: %v", totals, position.Prompt, err)
	}
}
