package tactics

import (
	"slices"

	ho "github.com/lair/lair/internal/games/heroesout"
)

// node is where a line has led.
type node struct {
	state ho.State
	mark
}

type mark struct {
	last int // in steps, or -1
	at   fingerprint
	// earned is for deeds that leave no trace in the position, and score includes it.
	earned, score float64
	// rank also counts the cards still to be played.
	rank      float64
	held      holding
	drew, won bool
}

// appraisal is a board's score, and how well the seat's monsters stand to strike at the goal, from 0 to 1.
type appraisal struct{ score, aim float64 }

// result is the board that an option leads to.
type result struct {
	board uint64
	appraisal
}

func (m *mark) rate(board appraisal) {
	m.score = board.score + m.earned
	m.rank = m.score + m.held.unplayed + float64(board.aim*m.held.blows) + float64(weight.Insight*float64(count(m.drew)))
}

// final is the worth of ending the turn here.
func (m *mark) final() float64 { return m.score + m.held.kept }

// beam keeps the few best nodes, best first.
type beam struct {
	nodes []*node
	spare []*node
	width int
}

func (b *beam) reset(width int) {
	b.spare, b.nodes, b.width = append(b.spare, b.nodes...), b.nodes[:0], width
}

func (b *beam) wants(m *mark) bool {
	if len(b.nodes) == b.width && m.rank <= b.nodes[b.width-1].rank+tiny {
		return false
	}
	twin := b.find(m.at)
	return twin < 0 || m.rank > b.nodes[twin].rank+tiny
}

func (b *beam) find(at fingerprint) int {
	return slices.IndexFunc(b.nodes, func(n *node) bool { return n.at == at })
}

func (b *beam) add(state *ho.State, m mark) {
	out := b.find(m.at)
	if out < 0 && len(b.nodes) == b.width {
		out = b.width - 1
	}
	if out >= 0 {
		b.spare = append(b.spare, b.nodes[out])
		b.nodes = slices.Delete(b.nodes, out, out+1)
	}
	var n *node
	if last := len(b.spare) - 1; last >= 0 {
		n, b.spare = b.spare[last], b.spare[:last]
	} else {
		n = new(node)
	}
	n.state, n.mark = *state, m
	at := len(b.nodes)
	for at > 0 && b.nodes[at-1].rank+tiny < m.rank {
		at--
	}
	b.nodes = slices.Insert(b.nodes, at, n)
}
