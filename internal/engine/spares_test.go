package engine

import "testing"

type scratchGame struct {
	Play[int, int]
	state, scratch int
}

func (g *scratchGame) Current() *int           { return &g.state }
func (g *scratchGame) Engine() *Play[int, int] { return &g.Play }
func (*scratchGame) Step()                     {}

type rulesOf struct {
	Rules[int, int, int]
	make func() Game[int, int, int]
}

func (r rulesOf) NewGame() Game[int, int, int] { return r.make() }

func TestASpareGameIsAsGoodAsNew(t *testing.T) {
	rules := rulesOf{make: func() Game[int, int, int] { return &scratchGame{scratch: 1} }}
	s := sparesFor[int, int, int](rules)
	used := s.take(rules).(*scratchGame)
	used.state, used.scratch, used.Cached = 5, 5, true
	used.Offer(0, 5)
	if s.put(used); used.state != 0 || used.scratch != 1 || used.Cached || len(used.options) != 0 {
		t.Errorf("it is kept as %+v", used)
	}

	type wrapped struct{ *scratchGame }
	if sparesFor[int, int, int](rulesOf{make: func() Game[int, int, int] { return &wrapped{new(scratchGame)} }}) != nil {
		t.Error("games that would share their state are lent")
	}
}
