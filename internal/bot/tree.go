package bot

import (
	"math"

	"github.com/lair/lair/internal/engine"
)

const (
	// curiosity scales the bonus of an answer that has been tried little.
	curiosity = 0.1
	// loyalty is the chance by which an answer must seem better than the tactics' own.
	loyalty = 0.1
	// presumed is the number of average playouts that each answer is credited with from the start.
	presumed = 4
)

// tree holds the answers tried after each candidate. A node stands for a line of answers, whatever
// the hidden cards and the rolls: for an information set of the searching seat, or several.
type tree[O comparable] struct {
	nodes  []node[O] // the candidates come first
	branch int
	path   []int // of this playout
	// inside is false once the playout has left the tree.
	inside bool
}

type node[O comparable] struct {
	answer engine.Offer[O]
	// child and sibling index nodes, and are 0 for none.
	child, sibling int
	// offered counts the playouts in which the answer could have been given, which in
	// an information set are not all of its parent's.
	visits, offered int
	totals          engine.Chances
}

func (t *tree[O]) reset(candidates, branch int) {
	t.nodes, t.branch = append(t.nodes[:0], make([]node[O], candidates)...), branch
}

func (t *tree[O]) enter(candidate int) {
	t.path, t.inside = append(t.path[:0], candidate), t.branch > 0
}

// choose answers a playout's question. Outside the tree it takes the tactics' answer, usual.
func (t *tree[O]) choose(seat engine.Seat, options []O, usual int) int {
	at := t.path[len(t.path)-1]
	if t.inside = t.inside && t.nodes[at].visits >= t.branch; !t.inside {
		return usual
	}
	average := t.nodes[at].totals[seat] / float64(t.nodes[at].visits)
	choice, next, most := 0, 0, math.Inf(-1)
	for i, option := range options {
		child := t.child(at, engine.Offer[O]{Seat: seat, Option: option})
		n := &t.nodes[child]
		n.offered++
		score := (n.totals[seat] + float64(presumed*average)) / float64(n.visits+presumed)
		score += curiosity * math.Sqrt(float64(n.offered)) / float64((1+n.visits)*len(options))
		if i == usual {
			score += loyalty
		}
		if score > most+noticeable {
			choice, next, most = i, child, score
		}
	}
	t.path = append(t.path, next)
	return choice
}

// child finds or adds the node of an answer.
func (t *tree[O]) child(parent int, answer engine.Offer[O]) int {
	for at := t.nodes[parent].child; at != 0; at = t.nodes[at].sibling {
		if t.nodes[at].answer == answer {
			return at
		}
	}
	t.nodes = append(t.nodes, node[O]{answer: answer, sibling: t.nodes[parent].child})
	t.nodes[parent].child = len(t.nodes) - 1
	return len(t.nodes) - 1
}

func (t *tree[O]) learn(chances *engine.Chances) {
	for _, at := range t.path {
		n := &t.nodes[at]
		n.visits++
		for seat, chance := range chances {
			n.totals[seat] += chance
		}
	}
}
